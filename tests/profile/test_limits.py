"""What a profile starts with, and the edges of what it accepts."""

import json
from copy import deepcopy
from dataclasses import asdict, replace
from datetime import date, timedelta
from fractions import Fraction
from functools import reduce
from pathlib import Path

import pytest

from game.engine.bankroll import Currency
from game.engine.parse import InputError
from game.engine.rules import FivePlusOne, Jackpot, Qualifier, casino
from game.learn.coach import Grade, Verdict
from game.learn.ideas import Idea
from game.learn.sprint import Medal
from game.profile import party
from game.profile.codec import DamagedError, decode, encode, snapshot
from game.profile.diary import Day, Diary
from game.profile.options import Options
from game.profile.preferences import Preferences
from game.profile.profile import Profile
from game.profile.saved import Saved, capture, restore
from game.profile.tables import HOUSE_TABLES, OwnTable
from game.profile.trophies import Trophy

SAMPLE = json.loads((Path(__file__).parents[1] / "data/profile-1.json").read_bytes())
TODAY, DAY = date(2026, 4, 1), "records.diary.days.2026-03-26"
GUEST = {"name": "Zoe", "character": None}
# For each place in the file: values that the game can write, and their nearest neighbours that it cannot.
EDGES = {
    "version": ([1], [0, "1", "one", None]),
    "settings.effects_volume": ([0, 100, 50.0], [-1, 101, 2.5, "5"]),
    "settings.music_volume": ([0, 100], [-1, 101]),
    "settings.window": ([[640, 360], [7680, 4320]], [[639, 360], [640, 359], [7681, 4320], [7680, 4321]]),
    "settings.muted": ([True], ["false", 0]),
    "purses.gold.balance": ([0, 2**64], [-1, 2**64 + 1]),
    "purses.gold.meters.100000": ([0], [-1]),
    "purses.chips": ([], [{"balance": 1}]),
    "progress.course.stars.ranks": ([0, 3], [-1, 4]),
    "progress.course.certificate.right": ([0, 20], [-1, 21]),
    "progress.course.certificate": (
        [None, {"right": 1, "asked": 1, "cost": "0"}],
        [{"right": 0, "asked": 0, "cost": "0"}],
    ),
    "progress.mastery.streak": ([0, 5], [-1, 6]),
    "progress.mastery.skills.pair.level": ([0, 5], [-1, 6]),
    "progress.mastery.skills.pair.shakiness": ([0, 1], [-0.1, 1.1]),
    "progress.schedule.rests.weak.days": ([0, 366], [-1, 367]),
    "progress.party.guests": (
        [[GUEST] * 7, [GUEST | {"name": "x" * 10}]],
        [[GUEST] * 8, [GUEST, GUEST | {"name": "x" * 11}]],
    ),
    "progress.party.typed": ([], [{"chips": "5"}]),
    "progress.casinos": (
        [[{"max_payout": 2}], [{"min_ante": 2500, "name": "x" * 20}], [{}, {"name": "Other"}]],
        [[{"max_payout": 1}], [{"min_ante": 2501}], [{"name": "x" * 21}], [{"name": "classic"}], [{}, {}]],
    ),
    "progress.budgets": (
        [{"Classic": {"ante": "15/2", "hours": "200", "pace": 1000, "risk": "0", "symbol": "€"}}],
        [{"Classic": bad} for bad in ({"ante": "1/3"}, {"hours": "0"}, {"pace": 0}, {"risk": "1"}, {"symbol": "x"})],
    ),
    "records.hands_played": ([0], [-1]),
    "records.best_sprint": ([0], [-1]),
    "records.table_run": ([0], [-1]),
    "records.currency": (["diamonds"], ["chips"]),
    f"{DAY}.mistakes": ([0, 15], [-1, 16]),
    f"{DAY}.cost": ([0], [-0.1]),
    DAY: ([{"decisions": 1}], [{"decisions": 0}]),
}


def with_value(place, value):
    *way, last = place.split(".")
    reduce(dict.get, way, plain := deepcopy(SAMPLE))[last] = value
    return json.dumps(plain).encode()


@pytest.mark.parametrize("place", EDGES)
def test_a_value_is_read_up_to_its_limit_and_no_further(place):
    good, bad = EDGES[place]
    for value in (*good, *bad):
        saved, repairs, _ = decode(with_value(place, value))
        assert decode(encode(snapshot(saved))) == (saved, {}, False)
        assert len(repairs) == any(value is one for one in bad)
        assert all(place.startswith(path) or path.startswith(place) for path in repairs)


def test_a_file_may_be_padded_to_four_megabytes():
    data = json.dumps(SAMPLE).encode()
    assert decode(data.ljust(4_000_000)) == decode(data)
    with pytest.raises(DamagedError, match="too large"):
        decode(data.ljust(4_000_001))


def test_a_file_with_nothing_in_it_is_a_new_player():
    new = Profile()
    assert decode(b'{"version": 1}').saved == replace(capture(new, Preferences(), Saved(), Options()), purses={})
    assert (new.hands_played, new.best_sprint, new.table_run, new.has_played) == (0, 0, 0, False)
    assert [purse.balance for purse in new.purses.values()] == [10_000, 1000, 1000]
    switched_on = {name: value for name, value in asdict(Preferences()).items() if value}
    assert switched_on == {"speed": "normal", "effects_volume": 100, "music_volume": 60, "window": (1280, 720)}
    assert not (Options().remember or Options().guest or Options().custom_start or party.Party().rounds)


@pytest.mark.parametrize(("speed", "seconds"), [("slow", 1.2), ("normal", 2), ("fast", 3.6), ("instant", float("inf"))])
def test_a_speed_paces_the_animation(speed, seconds):
    assert Preferences(speed).paced(2) == seconds


def test_a_restored_profile_starts_its_books_from_its_balance_and_a_staged_one_from_nothing():
    kept, staged = Profile(), Profile()
    restore(decode(json.dumps(SAMPLE).encode()).saved, kept, Options())
    restore(decode(json.dumps(SAMPLE).encode()).saved, staged, Options(custom_start=True))
    gold = kept.purses[Currency.GOLD]
    assert (gold.balance, gold.profit, kept.ledgers[Currency.GOLD].start, kept.has_played) == (12_345, 0, 12_345, True)
    assert (staged.mastery.streak, staged.mastery.best_streak, staged.unannounced) == (0, 0, [])
    assert Trophy.EXAM in staged.trophies and staged.has_played
    gold.meters = dict.fromkeys(range(40), 1)
    assert list(capture(kept, Preferences(), Saved(), Options()).purses[Currency.GOLD].meters) == list(range(8, 40))


def test_the_houses_tables_are_as_the_manual_lists_them():
    found = [(t.rules.raise_pays[:0:-1], t.rules.min_ante, t.rules.max_payout) for t in HOUSE_TABLES]
    usual, richer = (100, 50, 20, 7, 5, 4, 3, 2, 1), (100, 50, 25, 10, 7, 5, 3, 2, 1)
    assert found == [(usual, 1, None), (usual, 1, None), (richer, 1, None), (usual, 50, 25_000), (usual, 1, None)]
    own = casino(Qualifier.PAIR, richer, 900, Jackpot(20_000), FivePlusOne())
    assert OwnTable.of(own).rules == own


def test_a_diary_keeps_a_year_of_days_and_each_ideas_last_twenty_tries():
    diary, right = Diary(), Grade(Verdict.RIGHT, Idea.PAIR, Fraction(0))
    diary.add(replace(right, verdict=Verdict.FORCED), TODAY)
    assert (diary, diary.weakest(), right.by_the_rules) == (Diary(), [], False)
    for idea, cost in ((Idea.PAIR, 0), (Idea.PAIR, 1), (Idea.WEAK, 2), (Idea.RULE_1, 0)):
        diary.add(Grade(Verdict.WRONG if cost else Verdict.RIGHT, idea, Fraction(cost)), TODAY)
    day = diary.days[TODAY]
    assert (day, day.accuracy, day.cost_per_100, diary.weakest()) == (Day(4, 2, 3), Fraction(1, 2), 75, [Idea.WEAK])
    for later in range(1, 367):
        diary.add(right, TODAY + timedelta(later))
    assert (len(diary.days), TODAY in diary.days, diary.recent[Idea.PAIR]) == (366, False, [True] * 20)


def test_only_a_higher_sprint_is_a_new_best_and_2000_earns_its_trophy():
    profile = Profile()
    for score, medal, new, trophy in ((0, 0, False, False), (1999, 2, True, False), (1999, 1, False, False)):
        assert (profile.record_sprint(score, Medal(medal)), Trophy.SPRINT in profile.trophies) == (new, trophy)
    assert profile.record_sprint(2000) and profile.unannounced == [Trophy.SPRINT]
    assert (profile.best_sprint, profile.best_medal) == (2000, Medal.SILVER)


def test_starting_chips_run_from_the_minimum_to_a_million():
    assert [party.read_chips(typed, 5) for typed in ("5", "1m")] == [5, 1_000_000]
    for typed in ("4", "1000001"):
        with pytest.raises(InputError):
            party.read_chips(typed, 5)


def test_of_two_seats_with_one_name_the_later_person_must_change():
    computer = party.Guest("Rufus", party.CHARACTERS[1])
    guests = [party.Guest("Zoë"), party.Guest(" zoe\u0308"), party.Guest("rufus"), computer, party.Guest("HOUSE")]
    assert [bool(party.name_problem(guests, seat)) for seat in range(5)] == [False, True, True, False, True]


def test_under_every_payout_a_home_dealer_shows():
    assert all(party.house_rules(payouts, Qualifier.PAIR).dealer_always_shows for payouts in party.Payouts)

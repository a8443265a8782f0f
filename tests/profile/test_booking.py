"""What one hand changes on a profile, in its books and in its history line."""

import json
import os
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from random import Random

import pytest

from game.engine.action import FOLD, raise_by, swap
from game.engine.bankroll import Currency
from game.engine.deck import Shoe
from game.engine.parse import parse_deal
from game.engine.rules import FivePlusOne, Jackpot, SideBets, casino
from game.engine.settlement import Decision
from game.engine.table import Seat, Table
from game.learn.coach import Verdict, answer, feedback, nudge
from game.learn.ideas import Idea
from game.learn.mastery import MASTERED, Drill
from game.learn.spaced import Rest
from game.profile.history import History, line_for
from game.profile.mode import Mode
from game.profile.party import CHARACTERS
from game.profile.profile import Profile
from game.profile.session import TableSession
from game.profile.tables import CLASSIC, TableId
from game.strategy.side_bets import side_bets_cost
from tests.scenes import judge

PAIR, ROYAL = "9s 9h Kd 7c 3s / 2d 2c Kh 5s 4d", "As Ks Qs Js Ts / 2d 2c Kh 5s 4d"
GOLD, RAISE, TODAY = Currency.GOLD, raise_by(2), date(2026, 4, 1)


def play(profile, deal, *actions, mode=Mode.TABLE, rules=CLASSIC.rules, hints=0):
    purse = profile.purses[GOLD if mode is Mode.TABLE else Currency.CHIPS]
    session = TableSession(Table(rules, [Seat("You", purse)], Shoe(Random(1), [parse_deal(deal)])), profile, mode)
    assert session.hints == 0
    session.deal()
    session.hints = hints
    for action in actions:
        session.decide(action)
    return session.recorded_hands[0]


@pytest.mark.parametrize(
    ("mode", "rules", "counted", "studied"),
    [
        (Mode.TABLE, casino(), 1, 1),
        (Mode.PRACTICE, casino(), 1, 1),
        (Mode.TABLE, casino(shown=2), 1, 0),
        (Mode.HOME, casino(), 0, 0),
        (Mode.LESSON, casino(), 0, 0),
    ],
)
def test_a_mistake_is_booked_where_it_was_made_and_studied_only_from_the_standard_game(mode, rules, counted, studied):
    profile = Profile()
    profile.today, profile.schedule.rests[Idea.PAIR] = lambda: TODAY, Rest(TODAY, 7)
    play(profile, PAIR, FOLD, mode=mode, rules=rules)
    assert sum(len(ledger.entries) for ledger in profile.ledgers.values()) == len(profile.diary.days) == counted
    assert (len(profile.mastery.mistakes), profile.schedule.days_left(Idea.PAIR, TODAY)) == (studied, 7 - 6 * studied)
    assert (profile.hands_played, profile.has_played) == (1, True)


def test_a_hinted_hand_counts_only_against_the_player_and_news_is_told_once():
    profile = Profile()
    assert play(profile, PAIR, RAISE, mode=Mode.PRACTICE, hints=1).hinted and not profile.diary.days
    play(profile, PAIR, FOLD, mode=Mode.PRACTICE, hints=1)
    assert [day.mistakes for day in profile.diary.days.values()] == [1]
    skill, profile.mastery.drill = profile.mastery.skills[Idea.PAIR], Drill.MISTAKES
    skill.level, skill.proven = MASTERED - 2, profile.mastery.unproven(Idea.PAIR)
    recorded_hands = [play(profile, PAIR, RAISE, mode=Mode.PRACTICE) for _ in range(3)]
    assert [(one.newly_mastered, one.ended_drill) for one in recorded_hands] == [
        (False, True),
        (True, False),
        (False, False),
    ]


def test_a_slip_in_the_course_comes_back_in_practice_and_in_the_review():
    spot, profile = play(Profile(), PAIR, FOLD).record.view.spot, Profile()
    profile.today, profile.schedule.rests[Idea.PAIR] = lambda: TODAY + timedelta(1), Rest(TODAY, 7)
    profile.record_lesson_answer(spot, False, Decision.FOLD)
    assert (list(profile.mastery.mistakes), profile.schedule.rests[Idea.PAIR].days) == ([spot], 1)


def test_the_two_lines_of_the_chart_and_the_parts_of_the_split():
    profile, rules = Profile(), casino(max_payout=500, five_plus_one=FivePlusOne())
    profile.purses[GOLD].side_bets = bets = SideBets(False, 3)
    for deal, action in ((PAIR, RAISE), (PAIR, FOLD), (ROYAL, RAISE), (PAIR, RAISE)):
        play(profile, deal, action, rules=rules)
    ledger, edge, side = profile.ledgers[GOLD], Fraction(1, 20), side_bets_cost(rules, bets)
    balance, expected = ledger.paths([edge], 9)
    assert balance == (10_000, 10_027, 10_014, 13_524, 13_551) and ledger.paths([edge], 2)[0] == balance[::2]
    assert expected == pytest.approx([10_000 - hands * (10 * edge + side) for hands in range(5)])
    assert (ledger.side_staked, ledger.withheld, ledger.chosen_hands, ledger.forced) == (12, 1500, 0, 0)
    split, cost = ledger.split([edge]), judge.Table(cap=500).cost(PAIR.split()[:5], "2d", 10, False)
    assert (split.house, split.mistakes, split.side_bets, sum(split)) == (-2, -cost, -4 * side, 3551)
    assert split.rounded().mistakes == round(-cost, 1)


def test_a_hand_at_an_uncounted_table_is_expected_to_make_its_own_worth():
    profile = Profile()
    play(profile, PAIR, RAISE, rules=casino(raise_to=3))
    ledger = profile.ledgers[GOLD]
    assert (ledger.tables, ledger.chosen_hands) == ([], 1)
    assert ledger.paths([], 9)[1][1] == pytest.approx(10_000 + ledger.split([]).house)


def test_bets_follow_the_player_only_where_they_make_sense():
    profile = Profile()
    classic, jackpot, high = (
        profile.tables[one.value] for one in (TableId.CLASSIC, TableId.JACKPOT, TableId.HIGH_STAKES)
    )
    purse, placed = profile.purses[GOLD], SideBets(True)
    steps = ((jackpot, 60, placed), (jackpot, 60, placed), (classic, 60, ()), (high, 60, ()), (classic, 10, ()))
    for table, ante, side_bets in steps:
        purse.ante, purse.side_bets = 60, placed
        profile.sit_at(table)
        assert (purse.ante, purse.side_bets) == (ante, SideBets(*side_bets))
    assert [profile.ante_at(rules) for rules in (classic.rules, high.rules, casino(max_payout=8))] == [10, 50, 4]
    assert (profile.first_table, profile.casinos) == (classic, [])
    profile.sit_at(high)
    purse.balance = 3
    profile.reset_balances()
    assert (purse.balance, purse.ante) == (10_000, 50)


def test_a_computer_bets_its_usual_multiple_of_the_minimum_whatever_the_stakes():
    profile = Profile()
    for character, usual in zip(CHARACTERS, (3, 10, 4, 5, 2, 1, 2), strict=True):
        purse = replace(profile.purses[GOLD], balance=240)
        session = TableSession(
            Table(casino(), [Seat("", purse)], Shoe(Random(1))), profile, Mode.HOME, {0: character.temperament}
        )
        assert (purse.ante, session.lone_person) == (usual, None)
        session.set_stakes(20, 500)
        assert purse.ante == min(20 * usual, 80)


def test_a_history_line_has_the_further_fields_only_at_a_table_with_them():
    plain = line_for(Mode.TABLE, play(Profile(), ROYAL, RAISE).record)
    assert not {"shown", "dead", "swap"} & set(plain) and not any("capped" in bet for bet in plain["bets"])
    assert (plain["seat"], plain["table"]["raise_to"], plain["table"]["twists"]) == (1, 2, None)
    assert plain["table"]["raise_pays"] == (100, 50, 20, 7, 5, 4, 3, 2, 1, 1)
    profile, rules = Profile(), casino(max_payout=500, jackpot=Jackpot(), shown=2, dead=1, raise_to=4)
    profile.purses[GOLD].meters = {100_000: 12_345_678}
    line = line_for(Mode.TABLE, play(profile, ROYAL, RAISE, rules=rules).record)
    assert (line["shown"], len(line["dead"]), line["bets"][1]["capped"]) == (["2d", "2c"], 1, True)
    table = line["table"]
    assert (table["jackpot"]["meter"], table["raise_to"]) == (123_456, 4)


def test_a_history_file_is_an_ordinary_file_and_nothing_stays_open(tmp_path, monkeypatch):
    closed, close = [], os.close
    history, record = History(path := tmp_path / "h"), play(Profile(), PAIR, RAISE).record
    (usual := tmp_path / "usual").touch()
    assert path.stat().st_mode == usual.stat().st_mode
    monkeypatch.setattr(os, "close", lambda file: closed.append(close(file)))
    history.write(Mode.TABLE, record)
    assert len(closed) == 1 and json.loads(path.read_text())["version"] == 1


@pytest.mark.parametrize(
    ("deal", "hint"),
    [
        (PAIR, "Name your hand first"),
        ("As Kh Qd 7c 3s / 7d 2c 4h 5s 9d", "match the dealer's Seven"),
        ("As Kh Qd 7c 3s / Kd 2c 4h 5s 9d", "shows the King"),
        ("As Kh Qd Tc 3s / 5d 2c 4h 5s 9d", "Nothing matches the Five"),
    ],
)
def test_the_coach_points_at_what_matters_at_this_table(deal, hint):
    view = play(Profile(), deal, RAISE).record.view
    assert hint in nudge(view.spot) == nudge(view.spot, view.rules) and answer(view).startswith("Raise is best. R")
    assert "the fee" in nudge(view.spot, casino(swap_fee=Fraction(1)))
    assert "how often will the dealer" in nudge(view.spot, casino(raise_to=3))


def test_the_coach_says_where_a_table_overturns_the_rule_of_thumb_or_has_none():
    weak = "Qs 9h 7d 4c 2s / 3d 3c Kh 5s 4d"
    said = feedback(play(Profile(), weak, FOLD, rules=replace(casino(), unqualified_raise_pays=1)).record)
    assert (said.verdict, said.rule[:47]) == (Verdict.WRONG, "The rule of thumb fails here: Raise is better b")
    rules = casino(swap_fee=Fraction(1))
    assert feedback(play(Profile(), weak, FOLD, rules=rules).record).rule.startswith("No rule for swapping")
    recorded = play(Profile(), ROYAL, swap(parse_deal(ROYAL).hands[0][0]), FOLD, rules=rules)
    said = feedback(recorded.record)
    assert (said.headline, said.rule) == ("Wrong swap", "No rule for swapping fits, so keep your cards.")
    recorded = play(Profile(), ROYAL, swap(parse_deal(ROYAL).hands[0][0]), FOLD, rules=replace(rules, raise_to=3))
    assert feedback(recorded.record).rule.startswith("Swap A♠ averages +")
    assert answer(recorded.record.before_swap).startswith("Raise 3× is best. The dealer fails to qualify or loses 100%")


def test_computers_take_their_turns_and_stop_at_a_persons():
    profile = Profile()
    seats = [Seat("", replace(profile.purses[GOLD])) for _ in range(3)]
    computers = dict.fromkeys((0, 2), CHARACTERS[0].temperament)
    session = TableSession(Table(casino(), seats, Shoe(Random(1))), profile, Mode.HOME, computers)
    session.deal()
    assert (session.table.turn, session.lone_person, session.recorded_hands) == (1, 1, ())
    session.decide(FOLD)
    assert (session.table.turn, len(session.recorded_hands), profile.hands_played) == (None, 3, 1)

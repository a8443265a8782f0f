"""A profile survives bad values, new formats and new tuning, and a file that is not a profile is never touched."""

import json
from copy import deepcopy
from datetime import date
from functools import reduce
from pathlib import Path

import pytest

from game import cli
from game.engine.bankroll import Currency
from game.engine.rules import Jackpot
from game.profile import migrations
from game.profile.codec import decode, encode, snapshot
from game.profile.history import History
from game.profile.logbook import EarlierRecord, Record
from game.profile.manager import ProfileManager, usual_file
from game.profile.options import Options
from game.profile.store import Store
from game.profile.trophies import Trophy
from game.scenes.voyage.navigator import open_run
from game.voyage import effects, scoring
from game.voyage.charms import Charm
from game.voyage.chart import Port
from game.voyage.house_rules import HouseRule
from game.voyage.port_rules import PortRules
from game.voyage.run import Leg
from game.voyage.seeds import daily_seed
from game.voyage.ships import Level, Ship
from game.voyage.voyage import Voyage
from game.voyage.wares import Mark, Tool

# Made by playing the release 0f161af, and left in mid-hand, after a swap, at the Voyage's fourth port. Never remake it.
RELEASED = (Path(__file__).parents[1] / "data/profile-0f161af.json").read_bytes()
CURRENT = encode(snapshot(decode(RELEASED).saved))
PLAIN = json.loads(CURRENT)
DROPPED, DAY = object(), date(2026, 12, 29)


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "me.json").write_bytes(CURRENT)
    return file


@pytest.fixture
def launch(file):
    managers = []

    def launch(**options):
        managers.append(ProfileManager(Options(**{"profile_file": file} | options)))
        managers[-1].flush()
        return managers[-1]

    yield launch
    for manager in managers:
        manager.close()


def edited(changes):
    plain = deepcopy(PLAIN)
    for place, value in changes.items():
        *path, name = place.split(".")
        parent = reduce(lambda node, key: node[int(key) if key.isdigit() else key], path, plain)
        parent.pop(name, None) if value is DROPPED else parent.update({name: value})
    return json.dumps(plain).encode()


def copies(file):
    return [copy.read_bytes() for copy in sorted(file.parent.glob("*.old-*"))]


def sail_to_the_end(profile):
    voyage = Voyage(run := profile.logbook.run)
    while not run.over:
        if run.leg is Leg.RECEIPT:
            voyage.go_ashore()
        elif run.leg is Leg.HARBOUR:
            voyage.sail(voyage.fork[0])
        else:
            voyage.raise_() if run.hand else voyage.deal()
    return run


def test_the_released_profile_opens_whole_and_its_voyage_goes_on_from_the_start_of_its_port(launch, file):
    file.write_bytes(RELEASED)
    manager = launch()
    profile, log = manager.profile, manager.profile.logbook
    assert (profile.notices, manager.preferences.keys) == ([], {"r": ";"})
    assert (profile.purses[Currency.GOLD].balance, profile.hands_played) == (2_510, 63)
    assert (profile.course.stars, list(profile.course.places)) == ({"ranks": 3, "kickers": 2}, ["round"])
    assert (profile.casinos[0].max_payout, profile.casinos[0].jackpot) == (5_000, Jackpot(187_412))
    assert set(profile.trophies) == {Trophy.FIRST_STAR, Trophy.EARLIER_TRUE_COURSE} and len(profile.party.guests) == 4
    assert (log.earlier, log.earlier_days) == ({Level.EASY: EarlierRecord(1, 0, 3)}, {DAY: EarlierRecord(1, 0, 4)})
    assert log.knows(daily_seed(DAY)) and log.knows("94JRM6") and log.record(Ship.SLOOP, Level.EASY) == Record(1)
    run = open_run(profile).run
    assert (run.seed, run.level, run.carried_over, log.counts) == ("94JRM6", Level.EASY, True, True)
    assert [stop.port for stop in run.route] == [Port.PALM_HARBOUR, Port.MOON_LAGOON, Port.MANGO_BAY, Port.LANTERN_COVE]
    assert run.charms == log.met == [Charm.SEA_SERPENT, Charm.DINGHY, Charm.CONCH, Charm.FISHING_NET]
    assert (run.stop.rule, run.visit.hands_left, run.hand, run.ports_passed) == (HouseRule.DEAR_SWAPS, 10, None, 3)
    assert (run.pearls, open_run(profile).build.levels[:5]) == (14, [1, 4, 4, 4, 1])


@pytest.mark.parametrize(
    ("changes", "leg", "passed"),
    [
        ({"leg": "toll", "day": "2026-12-29"}, Leg.TABLE, 3),
        ({"leg": "harbour", "tolls_paid": [100, 285, 225, 300]}, Leg.RECEIPT, 4),
        ({"leg": "pick", "tolls_paid": [], "charms": {}, "route": [{"port": "palm_harbour"}]}, Leg.TABLE, 0),
        ({"leg": "won"}, None, 0),
        ({"leg": "wrecked"}, None, 0),
    ],
)
def test_a_released_voyage_goes_on_from_wherever_it_was_left(changes, leg, passed):
    plain = json.loads(RELEASED)
    plain["records"]["logbook"]["run"] |= changes
    saved, repairs, _ = decode(json.dumps(plain).encode())
    log = saved.records.logbook
    assert not repairs and log.knows("94JRM6") and (log.days == {DAY: Record(1)}) == ("day" in changes)
    assert (log.run and (Voyage(log.run).run.leg, log.run.ports_passed)) == (leg and (leg, passed))
    assert not log.run or sail_to_the_end(saved.records).over


def in_mid_hand():
    """The released profile, played on under today's rules."""
    saved = decode(RELEASED).saved
    voyage = Voyage(run := saved.records.logbook.run)
    run.tools, run.marks, run.overboard = [Tool.BOAT_HOOK, Tool.OAR], {run.deck[9]: Mark.BOOST}, [run.deck[0]]
    run.visit.toll *= 100
    while not run.best:
        voyage.deal()
        voyage.raise_()
    voyage.deal()
    voyage.swap(run.hand.cards[:2])
    voyage.use(Tool.BOAT_HOOK)
    return saved


def test_a_run_in_mid_hand_is_stored_whole_but_for_its_hidden_cards():
    saved = in_mid_hand()
    data, run = encode(snapshot(saved)), saved.records.logbook.run
    assert decode(data) == (saved, {}, False)
    stored = json.dumps(json.loads(data)["records"]["logbook"]["run"]["hand"])
    assert not any(str(card) in stored for card in run.shuffled()[1:5])


@pytest.mark.parametrize("tuning", [{"swaps": -1}, {"hands": 1, "raises": 1}, {"hold": 2}, {"planks": 0}, {"shown": 0}])
def test_new_tuning_costs_nothing_and_the_voyage_can_be_finished(monkeypatch, tuning):
    data = encode(snapshot(saved := in_mid_hand()))
    monkeypatch.setattr(effects, "PortRules", lambda **fields: PortRules(**fields or tuning))
    monkeypatch.setattr(scoring, "_rules_from", effects.rules_from)
    assert decode(data) == (saved, {}, False) and sail_to_the_end(saved.records).ports_passed >= 3


@pytest.mark.parametrize(
    ("place", "bad", "mended", "words"),
    [
        ("settings.music_volume", 150, 100, "settings.music_volume, which is now 100."),
        ("settings.music_volume", "30", 30, "which is now 30."),
        ("settings.speed", "Fast", "fast", 'which is now "fast".'),
        ("settings.speed", "warp", DROPPED, "settings.speed, which is dropped."),
        ("settings.muted", "True", True, "which is now true."),
        ("settings.keys.f", "F12", DROPPED, "settings.keys.f, which is dropped."),
        ("version", "2", 2, "version, which is now 2."),
        ("purses.diamonds.balance", -5, 0, "which is now 0."),
        ("purses.diamonds", {"balance": float("nan")}, {"balance": 1_000}, "purses.diamonds, which is dropped."),
        ("records.trophies.golden_goose", "2026-01-01", DROPPED, "golden_goose, which is dropped."),
        ("records.trophies.flush", "yesterday", DROPPED, "trophies.flush, which is dropped."),
        ("progress.casinos.0.max_payout", 1, DROPPED, "casinos.0.max_payout, which is dropped."),
        ("records.logbook.run.growth.gorgon", 10, DROPPED, "growth.gorgon, which is dropped."),
        ("records.logbook.run.seed", "no seed", DROPPED, "records.logbook.run, which is dropped."),
    ],
)
def test_one_bad_value_costs_only_itself(launch, file, place, bad, mended, words):
    file.write_bytes(data := edited({place: bad}))
    (manager := launch()).close()
    (notice,) = map(str, manager.profile.notices)
    assert words in notice and "me.json.old-1" in notice and copies(file) == [data]
    assert decode(file.read_bytes()).saved == decode(edited({place.removesuffix(".seed"): mended})).saved
    assert launch().profile.notices == [] and copies(file) == [data]


def test_several_bad_values_get_one_notice_and_forget_me_deletes_the_copy(launch, file):
    file.write_bytes(edited({"settings.music_volume": 150, "settings.keys": {"r": ";", "1": "a", "f": "22"}}))
    manager = launch()
    assert (manager.preferences.music_volume, manager.preferences.keys) == (100, {"r": ";"})
    assert "3 bad values" in str(manager.profile.notices[0])
    assert manager.forget() is None and list(file.parent.iterdir()) == []


def test_any_one_wrong_value_leaves_every_other_section_whole_and_a_voyage_that_can_be_finished():
    def places(node, path=()):
        yield path
        for key in node if isinstance(node, dict) else range(len(node))[-1:] if isinstance(node, list) else ():
            yield from places(node[key], (*path, key))

    sample = json.loads(encode(snapshot(in_mid_hand())))
    whole = snapshot(decode(json.dumps(sample).encode()).saved)
    sections = [(top, name) for top in whole if top != "version" for name in whole[top]]
    for number, (*path, last) in enumerate(place for place in places(sample) if len(place) > 1):
        for wrong in (None, -1, 1e300, "x", [], {"x": [1]}, 9)[number % 3 :: 3]:
            reduce(lambda node, key: node[key], path, changed := deepcopy(sample))[last] = wrong
            saved = decode(json.dumps(changed).encode()).saved
            found = snapshot(saved)
            differing = {(top, name) for top, name in sections if found[top].get(name) != whole[top][name]}
            assert differing <= {(*path, last)[:2]} and decode(encode(found)) == (saved, {}, False)
            assert "run" not in path or not saved.records.logbook.run or sail_to_the_end(saved.records).over


def test_a_file_is_not_rewritten_unless_its_copy_was_made(launch, file, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("shutil.copy", full)
    file.write_bytes(data := edited({"settings.music_volume": 150}))
    manager = launch()
    assert "No space" in manager.trouble and (manager.preferences.music_volume, file.read_bytes()) == (100, data)


@pytest.fixture
def two_more_versions(monkeypatch):
    """The first is numbered as the next real one would be."""
    first = migrations.latest_version() + 1
    doubled = {"records.hands_played": lambda hands: hands * 2, "records.absent.field": int}
    renamed = {"records": lambda old: old | {"best_sprint": old["hands_played"] + 1}, "settings.speed": str.lower}
    monkeypatch.setattr(migrations, "STEPS", migrations.STEPS | {first + 1: renamed, first: doubled})
    return first


def test_migrations_run_in_order_and_once_and_the_old_file_is_kept(two_more_versions, launch, file):
    for _ in range(2):
        (manager := launch()).close()
        assert (manager.profile.hands_played, manager.profile.best_sprint, manager.profile.notices) == (126, 127, [])
        assert (json.loads(file.read_bytes())["version"], copies(file)) == (two_more_versions + 1, [CURRENT])


def test_a_migration_starts_from_the_files_own_version(two_more_versions):
    plain = deepcopy(PLAIN)
    assert migrations.upgrade(plain, two_more_versions) == []
    assert (plain["records"]["hands_played"], plain["records"]["best_sprint"]) == (63, 64)


def test_a_value_that_a_migration_fails_on_costs_only_itself(two_more_versions):
    saved, repairs, _ = decode(edited({"settings.speed": 3}))
    assert (repairs, saved.settings.keys, saved.records.best_sprint) == ({"settings.speed": None}, {"r": ";"}, 127)


HISTORY_LINE = b'{"version": 1, "mode": "table", "currency": "gold", "ante": 10, "balance": 9990}\n'
FOREIGN = {
    "notes": b'{"version": 1, "name": "my notes"}\n',
    "settings of another program": b'{"version": 1, "settings": {"theme": "dark", "fullscreen": true, "font": 12}}',
    "a later version of notes": b'{"version": 7, "name": "my notes"}',
    "a history": HISTORY_LINE,
    "a longer history": HISTORY_LINE * 2,
    "an empty object": b"{}",
    "a list": b"[1]",
    "text": "Купить молоко\n".encode(),
    "notes that quote a profile": b"# My notes\n" + RELEASED,
    "a picture": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
}


@pytest.mark.parametrize("kind", FOREIGN)
def test_a_file_that_is_not_a_profile_is_refused_and_untouched(file, capsys, kind):
    file.write_bytes(FOREIGN[kind])
    assert cli.main(["--profile", str(file), "--history", f"{file}l"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "is not a profile" in line
    assert (file.read_bytes(), list(file.parent.iterdir())) == (FOREIGN[kind], [file])


def test_such_a_file_in_the_data_folder_is_untouched_and_play_goes_on(launch):
    usual_file().parent.mkdir()
    usual_file().write_bytes(HISTORY_LINE)
    manager = launch(profile_file=None)
    assert "profile.json is not a profile" in str(manager.profile.notices[0]) and manager.forget()
    assert [path.read_bytes() for path in usual_file().parent.iterdir()] == [HISTORY_LINE]


@pytest.mark.parametrize("flags", [[], ["--guest"], ["--remember"]])
def test_a_history_is_never_written_into_a_profile(file, capsys, flags):
    for history in (usual_file(), f"{usual_file()}.tmp", file):
        assert cli.main([*flags, "--history", str(history)]) == 2
        assert "is for a profile" in capsys.readouterr().err
    assert file.read_bytes() == CURRENT and not usual_file().parent.exists()


def test_a_second_copy_does_not_get_the_stored_voyage(launch, file):
    first, second = launch(), launch()
    assert first.profile.logbook.waiting and not second.profile.logbook.run
    assert "Voyage" in str(second.profile.notices[0]) and file.read_bytes() == CURRENT


def test_a_voyages_hand_is_saved_before_its_history_line(launch, file, monkeypatch):
    history, lines_at_each_save, write = file.with_name("history"), [], Store.write
    profile = launch(history=History(history)).profile
    monkeypatch.setattr(Store, "write", lambda *what: (write(*what), lines_at_each_save.append(history.read_text())))
    (voyage := open_run(profile)).deal()
    voyage.fold()
    assert lines_at_each_save == [""] and json.loads(history.read_text())["decision"] == "fold"
    assert decode(file.read_bytes()).saved.records.logbook.run.visit.hands_played == 1

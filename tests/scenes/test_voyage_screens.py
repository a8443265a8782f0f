"""The Voyage in the window: what it shows, and what it keeps."""

import json
from copy import deepcopy
from datetime import date, timedelta
from threading import Event
from unittest.mock import patch

import pytest

from game.engine.action import Move
from game.engine.words import signed
from game.platform import clipboard
from game.profile.codec import decode
from game.profile.logbook import MOST_DAYS, LevelRecord, Logbook
from game.profile.manager import ProfileManager
from game.profile.options import Options
from game.profile.store import Store
from game.profile.trophies import Trophy
from game.scenes.explorer.scene import Explorer
from game.scenes.table import deciding
from game.scenes.table.scene import TableScene
from game.scenes.voyage import dock, ending, hold, market, sailing
from game.scenes.voyage.table import port_table
from game.strategy.actions import actions_for, best_action
from game.strategy.explain_actions import action_averages, action_name
from game.ui import dialogs
from game.ui.canvas import Canvas, Viewport
from game.ui.intents import ACTIVATE, BACK
from game.views import keys
from game.views.charms import cue_of
from game.voyage.charms import Charm
from game.voyage.chart import HANDS, STAGES, Level, Port, Stop
from game.voyage.ending import ending_of
from game.voyage.house_rules import HouseRule
from game.voyage.replay import shares_of
from game.voyage.run import HOLD, OFFERED, Leg
from game.voyage.seeds import daily_seed
from game.voyage.voyage import Voyage
from tools.driver import Driver
from tools.legibility import faults
from tools.tours.voyage import choose, go_ashore, play_port, refit, run_of, sail_on

SMALL = (640, 360)


@pytest.fixture
def sail(start):
    def at_the_first_table(*charms, chips=50_000, speed="instant", flags=()):
        game = start("voyage", *flags, speed=speed)
        game.mean(keys.CONTINUE, keys.NUMBERS[0])
        game.settle()
        go_ashore(game)
        refit(game, chips, *charms)
        return game

    return at_the_first_table


@pytest.fixture
def remembered(counted_once, tmp_path):
    """With no --seed, which would keep the run out of the profile."""
    games = []

    def opened(name="me.json", content=None):
        if content is not None:
            (tmp_path / name).write_bytes(content)
        while games:
            games.pop().close()
        games.append(Driver("--start", "voyage", "--speed", "instant", "--profile", str(tmp_path / name), size=SMALL))
        return games[0]

    yield opened
    games.pop().close()


def type_seed(game, seed):
    game.mean(keys.SEED)
    game.type(seed)
    game.mean(ACTIVATE)


def by_mouse(game, action):
    if action.card:
        game.click(f"Pick {action.card.face}", keys.SWAP)
    elif action.move is Move.RAISE:
        if len(game.controller.board.view.rules.raises) > 1:
            game.click((deciding.Id.SIZE, action.multiple))
        game.click(keys.RAISE)
    else:
        game.click(keys.FOLD)


def test_a_whole_voyage_is_won_by_keys_and_mouse_in_turn_and_moves_no_other_chips(sail, tmp_path):
    game = sail(Charm.CANNON, flags=("--history", str(tmp_path / "hands.jsonl")))
    profile, run = game.context.profile, run_of(game)
    purses = deepcopy(profile.purses)
    while not run.over:
        work, decide = (game.click, by_mouse) if run.stage % 2 else (game.mean, choose)
        work(keys.DEAL)
        while view := game.controller.board.view:
            decide(game, best_action(view))
        play_port(game)
        work(keys.DEAL)
        if run.leg is Leg.HARBOUR:
            work(keys.CONTINUE, keys.NUMBERS[0])
    game.settle()
    assert run.leg is Leg.WON and profile.purses == purses
    assert run.chips == 50_000 + sum(hand.net for hand in run.hands) - sum(run.tolls_paid)
    assert f"{run.chips:,}" in game.text and "every choice you made was the best" in game.text
    assert profile.logbook.levels == {Level.EASY: LevelRecord(1, 1, STAGES, run.chips)}
    assert set(profile.trophies) == {Trophy.TRUE_COURSE, Trophy.VOYAGE}
    lines = [json.loads(line) for line in (tmp_path / "hands.jsonl").read_text().splitlines()]
    assert [(line["mode"], line["net"]) for line in lines] == [("voyage", hand.net) for hand in run.hands]
    game.click(keys.CONTINUE)
    assert game.on(sailing.FirstCharm).run.seed != run.seed and len(game.stage.scenes) == 3


def test_the_table_shows_the_toll_the_hands_left_and_what_each_charm_does(sail):
    game = sail(Charm.SPYGLASS, Charm.SUNSET, chips=900)
    game.mean(keys.DEAL, keys.FOLD)
    voyage = Voyage(run_of(game))
    facts = f"Toll {voyage.toll:,}", f"{voyage.chips - voyage.toll:,} to spare", f"{HANDS - 1} hands left"
    for words in (*facts, Charm.SPYGLASS.effect.now(voyage.now)):
        assert words in game.text and words in game.description
    game.hover((hold.Id.CHARM, Charm.SUNSET))
    assert Charm.SUNSET.effect.line in game.text
    game.mean(keys.CHARMS)
    assert Charm.SPYGLASS.effect.line in game.text and Charm.SUNSET.effect.line not in game.text


def test_nothing_moves_on_before_the_dealers_cards_are_seen(sail):
    game = sail(Charm.DRUM, Charm.COCONUT, Charm.TREASURE_CHEST, speed="fast")

    def hud():
        return [panel.situation(game.controller) for panel in game.stage.top.setup.panels[3:4]], hands_line()

    def hands_line():
        return [line for line in game.text.splitlines() if ("left" in line and "Ask" not in line) or "toll" in line]

    game.context.profile.logbook.seasoned = True
    for _ in range(HANDS):
        game.mean(keys.DEAL)
        game.settle()
        before, purse = hud(), game.controller.shown_balance(0)
        game.mean(keys.RAISE)
        for _ in game.frames(0.1):
            if not game.controller.board.seats[0].settlement:
                assert hud() == before and game.controller.shown_balance(0) <= purse
    assert f"+{run_of(game).interest:,}" in game.text and "Pay toll" in game.text


def test_charms_fire_in_turn_and_their_parts_stay_on_show(sail, monkeypatch):
    game, heard = sail(Charm.CORAL_HEART, Charm.ANCHOR, Charm.DOUBLOON, speed="fast"), []
    monkeypatch.setattr(game.stage.audio, "play", heard.append)
    run, parts = run_of(game), {}
    while len(parts) < 2:
        heard.clear()
        if run.leg is Leg.TOLL:
            sail_on(game)
        for intent in (keys.DEAL, keys.RAISE):
            game.mean(intent)
            game.settle()
        parts = shares_of(run, run.hands[-1]).parts
    assert [sound for sound in heard if sound in map(cue_of, Charm)] == list(map(cue_of, parts))
    assert {*map(signed, parts.values()), signed(run.hands[-1].net)} <= set(game.text.splitlines())


def test_the_parrot_names_the_best_action_until_her_advice_runs_out(sail):
    game = sail(Charm.HOOK)
    for _ in range(Level.EASY.terms.asks):
        game.mean(keys.DEAL)
        assert "averages" not in game.text
        game.mean(keys.ASK, keys.ASK)
        view = game.controller.board.view
        best, worth = best_action(view), action_averages(actions_for(view), view.ante)
        assert f"{action_name(view.rules, best)} averages {worth[best]}" in game.text
        game.mean(keys.FOLD)
    game.mean(keys.DEAL, keys.LEARNING, keys.ASK)
    assert "averages" not in game.text and "no more advice" in game.toast


def test_the_market_does_what_its_labels_say(sail):
    game = sail(Charm.HOOK)
    play_port(game)
    game.mean(keys.DEAL)
    voyage, run = game.on(market.Market).voyage, run_of(game)
    wanted, before = run.offer[1], game.text
    game.click((market.Id.BUY, wanted))
    assert wanted in run.charms and f"Leaves {run.chips:,}" in before and "Sold" in game.text
    chips, label = run.chips, game.widget((market.Id.SELL, Charm.HOOK)).label
    game.key_in((market.Id.SELL, Charm.HOOK))
    assert label == f"Sell for {run.chips - chips:,}" and list(run.charms) == [wanted]
    label = game.widget(keys.REDRAW).label
    game.mean(keys.REDRAW)
    assert label.endswith(f"leaving {run.chips:,}") and all(charm.effect.line in game.text for charm in run.offer)
    game.mean(keys.CONTINUE)
    for stop in voyage.fork:
        for words in (stop.port.title, stop.house_rule.effect.line, f"{voyage.toll_at(stop):,}"):
            assert words in game.text and words in game.description
    game.mean(BACK)
    game.on(market.Market)


def test_a_wreck_offers_no_refill_and_its_costliest_choices_open_in_the_explorer(sail, monkeypatch):
    game, copied = sail(chips=200), []
    monkeypatch.setattr(clipboard, "write", copied.append)
    while not run_of(game).over:
        game.mean(keys.DEAL, keys.FOLD)
    game.mean(keys.REFILL)
    assert "refill" not in game.text and run_of(game).chips < 200
    game.mean(keys.DEAL)
    game.settle()
    slips = ending_of(run_of(game)).costliest
    assert "Wrecked!" in game.text and slips
    for number, slip in enumerate(slips):
        game.click((ending.Id.SLIP, number))
        spot = game.on(Explorer).hand.spot
        assert (set(spot.hand), spot.shown) == (set(slip.view.spot.hand), slip.view.spot.shown)
        game.mean(BACK)
    game.mean(keys.SEED)
    assert copied == [run_of(game).seed]


def test_the_words_of_every_charm_and_house_rule_fit_wherever_they_are_shown(sail):
    game, charms, rules, found = sail(), list(Charm), list(HouseRule), []
    play_port(game)
    game.mean(keys.DEAL)
    trip, run = game.stage.top.trip, run_of(game)

    def read(scene):
        scene.timeline.skip()
        scene.draw(canvas := Canvas(Viewport((960, 540))), active=True)
        found.extend(faults(canvas))

    for first in range(0, len(charms), OFFERED):
        run.leg, run.offer = Leg.HARBOUR, (charms * 2)[first : first + OFFERED]
        run.charms = dict.fromkeys((charms * 2)[first + OFFERED :][:HOLD], 1_280)
        read(market.Market(trip))
        read(port_table(trip))
        run.charms = {}
        read(sailing.FirstCharm(trip))
    for rule in rules:
        with patch.object(Voyage, "fork", (Stop(Port.LANTERN_COVE, rule),)):
            read(market.Market(trip))
            read(sailing.Fork(trip))
        run.route[0] = Stop(Port.LANTERN_COVE, rule)
        read(port_table(trip))
    assert found == []


def test_the_chart_can_be_read_in_a_hand_but_not_sailed_by(sail):
    game = sail()
    game.mean(keys.DEAL, keys.CHART, keys.NUMBERS[0])
    assert all(stop.port.title in game.text for stop in game.on(sailing.Fork).voyage.fork)
    assert run_of(game).stage == 0 and "hands first" in game.toast
    game.mean(keys.CHART)
    assert game.on(TableScene).controller.board.view


def test_leaving_an_unsaved_run_asks_first_and_folds_nothing(sail):
    game = sail()
    game.mean(keys.DEAL)
    view = game.controller.board.view
    game.mean(BACK)
    assert "not saved" in game.on(dialogs.Confirm).situation()
    game.click(dialogs.Id.YES)
    assert game.stage.audio.music.intensity is None
    game.mean(BACK)
    assert game.widget(keys.VOYAGE).label == "Continue Voyage"
    game.mean(keys.VOYAGE)
    assert game.controller.board.view == view and game.stage.audio.music.intensity == 0


def test_whatever_is_on_screen_is_on_the_disk_and_resumes_the_same(remembered, tmp_path):
    game, files = remembered(), []
    type_seed(game, "kill me")
    run = run_of(game)

    def step(*intents):
        game.mean(*intents)
        content = (tmp_path / "me.json").read_bytes()
        assert decode(content).saved.records.logbook.run == run
        board = game.controller.board if isinstance(game.stage.top, TableScene) else None
        files.append((content, type(game.stage.top), board and board.view, board and game.controller.shown_balance(0)))

    for intents in ((keys.NUMBERS[0],), (keys.DEAL,), (keys.ASK,), (keys.NUMBERS[2], keys.SWAP), (keys.RAISE,)):
        step(*intents)
    play_port(game)
    step(keys.CHARMS)
    step(keys.DEAL)
    step(keys.REDRAW)
    for number, (content, scene, view, chips) in enumerate(files):
        again = remembered(f"{number}.json", content)
        again.on(scene)
        assert run_of(again) == decode(content).saved.records.logbook.run
        if scene is TableScene:
            assert (again.controller.board.view, again.controller.shown_balance(0)) == (view, chips)
            assert {sprite.card for sprite in again.controller.board.seats[0].cards} == set(
                view.spot.hand if view else ()
            )
        again.mean(BACK)
        again.on(dock.Dock)


@pytest.mark.parametrize(("field", "value"), [("chips", None), ("leg", "won"), ("seed", "no seed!"), ("route", [])])
def test_a_damaged_run_is_dropped_and_the_player_is_told(remembered, tmp_path, field, value):
    game = remembered()
    type_seed(game, "sound")
    game.mean(keys.NUMBERS[0], keys.DEAL)
    game.context.profile_manager.flush()
    plain = json.loads((tmp_path / "me.json").read_text())
    plain["records"]["logbook"]["run"][field] = value
    game = remembered("bad.json", json.dumps(plain).encode())
    assert "records.logbook.run" in game.text and (tmp_path / "bad.json.old-1").exists()
    assert game.widget(keys.CONTINUE).label == "Set sail"


def test_a_voyage_waits_for_a_new_profiles_first_write(tmp_path, monkeypatch):
    disk = Event()
    monkeypatch.setattr(Store, "write", lambda *_: disk.wait(10))
    profile_manager = ProfileManager(Options(profile_file=tmp_path / "me.json"))
    profile_manager.update(0, pressed=True)
    assert not profile_manager.chips_unsaved
    profile_manager.profile.logbook.start("NEW")
    profile_manager.update(0, pressed=True)
    assert profile_manager.chips_unsaved
    disk.set()
    profile_manager.close()
    assert not profile_manager.chips_unsaved


def test_only_cards_that_were_new_set_records(start):
    game, day = start("voyage"), date(2027, 3, 1)
    profile, log = game.context.profile, game.context.profile.logbook
    profile.today = lambda: day
    type_seed(game, " k7-pm 2x")
    assert (log.run.seed, log.counts, log.levels) == ("K7PM2X", False, {})
    for first in (True, False):
        go_ashore(game)
        game.mean(keys.DAILY)
        game.click(dialogs.Id.YES)
        assert (log.run.seed, log.counts, log.days) == (daily_seed(day), first, {day: LevelRecord(1)})


def test_daily_records_stay_bounded():
    log, days = Logbook(), [date(2027, 1, 1) + timedelta(number) for number in range(2 * MOST_DAYS)]
    for day in days:
        log.start_daily(day)
    assert list(log.days) == days[-MOST_DAYS:]


def test_a_seed_is_typed_by_mouse_and_the_rules_promise_no_refill(start):
    game = start("voyage")
    game.click(keys.SEED, "Keyboard", "G", "o", "7", "Done", "Set sail")
    assert game.context.profile.logbook.run.seed == "GO7"
    game.mean(keys.NUMBERS[0], keys.RULES)
    game.click("Limits")
    game.settle()
    assert "it has no refill" in game.text and "free refill." not in game.text

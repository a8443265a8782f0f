"""The Voyage from a sofa: by pad alone, and by what is said."""

import pytest

from game.scenes.voyage import market, sailing
from game.scenes.voyage.dock import Dock
from game.scenes.voyage.ending import EndingScene
from game.ui import dialogs
from game.views import keys
from game.voyage.charms import Charm
from game.voyage.chart import STAGES
from game.voyage.run import Leg
from tests.scenes.test_pad import steer, work
from tools.tours.voyage import play_port, run_of


@pytest.fixture
def aboard(start, plug):
    game = start("voyage", "--speech")
    pad = plug(game)
    pad.press("south", "south")
    game.settle()
    return game, pad


def hear(game, pad, *buttons):
    game.ear.heard()
    pad.press(*buttons)
    game.settle()
    return game.ear.heard()


def refit(game, pad, chips):
    """From the choice of a first charm to the first table, by way of the dock, where a purse can be changed."""
    pad.press("east")
    work(game, pad, dialogs.Id.YES)
    run_of(game).chips = chips
    pad.press("south", "south")
    game.settle()
    return run_of(game)


def test_a_voyage_is_sailed_from_the_title_to_its_end(start, plug, monkeypatch):
    # Drawing would take most of the time.
    monkeypatch.setattr("game.ui.display.Display.present", lambda *_: None)
    game = start(None)
    pad = plug(game)
    work(game, pad, keys.VOYAGE, keys.SEED)
    pad.press("south", "south", "start")
    work(game, pad, "Set sail")
    run = refit(game, pad, 90_000)
    pad.press("rt")
    work(game, pad, keys.NUMBERS[4])
    pad.press("lt", "rb")
    view = game.controller.board.view
    assert view.spot.swap and game.widget(keys.RAISE).label == f"Raise {view.raises[1] * view.ante}"
    pad.press("north")
    for stage in range(1, STAGES + 1):
        while run.leg is Leg.TABLE:
            pad.press("rt", "west")
        pad.press("south")
        if stage < STAGES:
            kept, bought = next(iter(run.charms)), run.offer[0]
            work(game, pad, (market.Id.BUY, bought), (market.Id.SELL, kept), keys.REDRAW)
            pad.press("rt", "east", "rt", "right", "south")
            game.settle()
            assert list(run.charms) == [bought] and run.stage == stage
    assert run.leg is Leg.WON and run.seed == "G" and game.on(EndingScene)
    pad.press("east")
    assert game.on(Dock)


def test_the_parrot_has_a_button_that_the_swap_does_not_take(aboard):
    game, pad = aboard
    assert "Ask the parrot, 5 left, button Select" in hear(game, pad, "rt")
    assert "averages" in hear(game, pad, "select") and not game.controller.board.view.spot.swap
    pad.press("start")
    assert "Learning mode" not in game.text


def test_a_dialog_that_closes_does_not_read_the_screen_again(aboard):
    game, pad = aboard
    assert "You hold" in hear(game, pad, "rt")
    hushes = game.ear.hushes
    assert hear(game, pad, "start").startswith("Menu.") and game.ear.hushes > hushes
    said = hear(game, pad, "east")
    assert said.startswith("Palm Harbour.") and "Fold, button West" in said and "You hold" not in said
    pad.press("start")
    work(game, pad, "Chart")
    assert "You hold" in hear(game, pad, "east")


def test_a_trade_and_a_port_are_heard_with_all_that_the_screen_weighs(aboard):
    game, pad = aboard
    play_port(game)
    run = run_of(game)
    said = hear(game, pad, "rt")
    voyage = game.on(market.Market).voyage

    def margins():
        return [f"{run.chips - voyage.toll_at(stop):,} to spare at {stop.port.title}" for stop in voyage.fork]

    assert f"is paid: 1 of {STAGES}." in said and "button, button" not in said
    assert all(margin in said for margin in margins())
    # This charm lowers the tolls too.
    run.offer[0] = game.stage.top._wares[0] = Charm.ROYAL_SEAL
    steer(game, pad, (market.Id.BUY, Charm.ROYAL_SEAL))
    promised = game.ear.said[-2:]
    said = hear(game, pad, "south")
    assert all(margin in " ".join(promised) and margin in said for margin in margins())
    assert Charm.ROYAL_SEAL.effect.line not in said
    pad.press("rt")
    said = hear(game, pad, "right")
    assert game.on(sailing.Fork) and voyage.fork[1].house_rule.effect.line in said


def test_a_wreck_is_heard_as_it_is_shown(start, plug):
    game = start("voyage", "--speech")
    pad = plug(game)
    pad.press("south")
    run = refit(game, pad, 230)
    while run.leg is Leg.TABLE:
        pad.press("rt", "west")
    said = hear(game, pad, "south")
    assert "Wrecked!" in said and f"0 of {STAGES} tolls paid." in said and "in chips on average" in said
    assert "you chose Fold, and the best was " in said

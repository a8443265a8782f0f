"""A whole Voyage by mouse alone, by pad alone and by ear alone. `test_voyage_shown.py` sails by the keys."""

import re

import pytest

from game.engine.hands import Category
from game.scenes.voyage import hold, market
from game.scenes.voyage.chart import ChartScene
from game.scenes.voyage.deck import DeckWorkScene, Id
from game.scenes.voyage.ending import EndingScene
from game.scenes.voyage.table import aboard
from game.views import keys
from game.voyage.run import Leg
from game.voyage.wares import Tool, Work
from tests.scenes.test_pad import work
from tools.tours.voyage import run_of


@pytest.fixture(autouse=True)
def undrawn(monkeypatch):
    """Drawing would take most of the time."""
    monkeypatch.setattr("game.ui.display.Display.present", lambda *_: None)


def make_strong(run):
    run.levels, run.pearls = {Category.HIGH_CARD: 300}, 200


def sail(game, use):
    """`use` works the controls that it is given, by whatever means."""
    use(keys.VOYAGE, keys.CONTINUE)
    make_strong(run := run_of(game))
    while not run.over:
        while run.leg is Leg.TABLE:
            use(keys.DEAL, *[(aboard.Id.TOOL, 0)] * (Tool.OAR in run.tools))
            use(*(keys.NUMBERS[4], keys.SWAP) * bool(game.stage.top.board.view.swaps_left), keys.RAISE)
        use(keys.DEAL, keys.CONTINUE)
        if run.leg is Leg.HARBOUR:
            run.tools = [Tool.OAR]
            charm, work_at = run.offer.charms[0], len(run.offer.wares) - 1
            use((market.Id.WARE, 0))
            if isinstance(game.stage.top, hold.TradeDialog):
                use((hold.Id.TRADE, 0))
            assert charm in run.charms
            if Work.OVERBOARD in run.offer.work and not run.overboard:
                use((market.Id.WARE, work_at))
                assert game.on(DeckWorkScene)
                use(Id.CARDS, keys.CONTINUE)
            use(keys.CONTINUE)
            if isinstance(game.stage.top, ChartScene):
                use(keys.NUMBERS[0])
    assert game.on(EndingScene) and run.leg is Leg.WON and len(run.overboard) == 1 and Tool.OAR not in run.tools


def each(game, act):
    def use(*targets):
        for target in targets:
            act(target)
            game.settle()

    return use


def test_by_mouse(start):
    game = start(None)
    sail(game, each(game, game.click))


def test_by_pad(start, plug):
    game = start(None)
    pad = plug(game)
    sail(game, each(game, lambda target: pad.press("rt") if target is keys.CONTINUE else work(game, pad, target)))


def test_a_pad_has_buttons_for_a_whole_hand(start, plug):
    game = start("voyage")
    pad = plug(game)
    pad.press("south", "rt", "right", "south", "select", "lt")
    assert run_of(game).hand.asked and len(run_of(game).hand.swaps[0].out) == 1
    pad.press("north", "rt", "west")
    assert run_of(game).visit.hands_played == 2


def test_by_ear(start):
    game = start("voyage", "--speech")
    said, everything = game.ear.heard(), ""

    def use(control):
        """Presses the key that was said to work the control."""
        nonlocal said, everything
        game.press(re.search(rf"(?:{control})[^;\n]*?, key (\w+)", said)[1].lower())
        game.settle()
        said = game.ear.heard()
        everything += said

    use("Set sail")
    make_strong(run_of(game))
    for _ in range(200):
        if "You made it!" in said:
            break
        if "You hold" in said:
            assert "If you Raise" in said and "percent" in said
            use("Raise, key|Raise(?=, key)")
        elif "Pearls. Common" in said:
            use("Set course|Try again")
        else:
            use(
                "Deal|Go on|To the market|Set course|Try again|"
                + "|".join(p.title for p in type(run_of(game).stop.port))
            )
    assert "You made it!" in said, said
    assert all(words in everything for words in ("You are paid", "Toll paid!", "The boss is", "Spare hands", "Prize"))

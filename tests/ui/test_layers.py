"""A kept layer must hold just what drawing it afresh would give."""

import pytest

from game.ui.canvas import Canvas
from game.ui.timeline import Loose, Timeline
from tools.hands import FULL_HOUSE, SEVEN_HANDS, TWO_PAIR

_EXTRAS = ("--jackpot", "187,412", "--five-plus-one", "5", "--learning")


@pytest.fixture
def reuses(monkeypatch):
    """Checks every reuse of a layer, and counts them."""
    checked, layer = [], Canvas.layer

    def checking(canvas, draw, revision):
        kept = canvas._last_layers.get(draw)
        layer(canvas, draw, revision)
        if canvas._layers[draw] is kept:
            afresh = Canvas(canvas.viewport, None, canvas.keymap)
            afresh._last_calls = kept.calls
            draw(afresh)
            assert [line.text for line in afresh.lines] == [line.text for line in kept.lines]
            assert afresh.stamps == kept.stamps
            checked.append(draw)

    monkeypatch.setattr(Canvas, "layer", checking)
    return checked


@pytest.mark.parametrize(
    ("screen", "flags", "deal", "presses"),
    [
        ("", (), (), "down tab m"),
        ("table", _EXTRAS, (FULL_HOUSE, TWO_PAIR), "3 j space r space f"),
        ("table", ("--swap-fee", "1/2", "--raise-to", "4", "--dead-cards", "6"), TWO_PAIR, "space 5 w r"),
        ("practice", (), TWO_PAIR, "space t f"),
        ("home", (), SEVEN_HANDS, "return space r"),
        ("voyage", (), (), "return 1 return space r"),
    ],
    ids=["title", "side bets", "choices", "practice", "home", "voyage"],
)
def test_a_kept_layer_is_never_out_of_date(start, reuses, screen, flags, deal, presses):
    game = start(screen, *flags, deal=deal, speed="normal")
    for key in presses.split():
        game.press(key)
        for _ in game.frames(1 / 25):
            pass
        game.wait(0.7)
    assert len(reuses) > 20


def test_only_what_is_not_loose_moves_the_revision_on():
    class Card(Loose):
        x = 0

    class Balance:
        x = 0

    def revisions(target):
        timeline = Timeline()
        timeline.tween(target, 1, x=1)
        return len({timeline.advance(0.1) or timeline.revision for _ in range(5)})

    assert (revisions(Card()), revisions(Balance())) == (1, 5)

"""The table's slow pictures and sounds, in pieces small enough to make ahead of need in spare frames."""

from collections.abc import Iterator
from functools import partial

from game.art import cards, felt
from game.engine.bankroll import Currency
from game.engine.cards import DECK, RANKS
from game.scenes.context import Context
from game.scenes.table.layout import Layout
from game.strategy.odds import patterns_behind
from game.ui.canvas import Canvas
from game.ui.widgets import Action

_SOUNDS = ("shuffle", "slide", "flip", "chip", "sweep", "win-small", "win-medium", "win-big", "firework")


def table_preparations(canvas: Canvas, context: Context, layout: Layout, currency: Currency) -> Iterator[Action]:
    viewport = canvas.viewport
    yield partial(felt.table, viewport, layout.outline, layout.corner, currency)
    for rank in RANKS:
        yield partial(patterns_behind, rank)
    yield partial(felt.dusk, viewport)
    for sound in _SOUNDS:
        yield partial(context.stage.audio.load, sound)
    for width in {layout.dealer.width, layout.seats[0].cards.width}:
        yield partial(cards.back, currency, canvas.px(width))
        for card in reversed(DECK):
            yield partial(cards.picture_of, canvas, card, width, context.preferences.four_colour)

"""The table's slow pictures and sounds, in pieces small enough to make ahead of need in spare frames."""

from collections.abc import Iterator
from functools import partial

from game.art import cards, dealer, felt
from game.engine.bankroll import Currency
from game.engine.cards import DECK, JACK, RANKS
from game.engine.hands import evaluate
from game.engine.settlement import Outcome, Settlement, settle, side_bets_of
from game.engine.spot import SeatView
from game.scenes.context import Context
from game.scenes.table import celebration, spectacle
from game.scenes.table.layout import DEALER, Layout
from game.scenes.table.tiers import Tier, occasion
from game.scenes.table.venue import Venue
from game.strategy.odds import patterns_behind
from game.ui.canvas import Canvas
from game.ui.widgets import Action
from game.views.hand import Deck


def table_preparations(
    canvas: Canvas, context: Context, layout: Layout, venue: Venue, currency: Currency
) -> Iterator[Action]:
    yield partial(felt.table, canvas.viewport, layout.shape, venue.dress_for(currency))
    yield from dealer.preparations(canvas, venue.dealer)
    for spread in (DEALER, layout.seats[0].cards):
        back = partial(cards.back, currency, canvas.px(spread.width))
        yield back
        for lean in set(spread.leans):
            yield partial(cards.lying, back(), lean)
            yield partial(cards.halo, canvas.px(spread.width), lean)
        # Only the pictured cards are slow to draw.
        for card in DECK:
            if card.rank >= JACK:
                yield partial(cards.picture_of, canvas, card, spread.width, context.preferences.four_colour)
    for rank in RANKS:
        yield partial(patterns_behind, rank)
    for sound in context.stage.audio.names():
        yield partial(context.stage.audio.load, sound)
    yield partial(felt.dusk, canvas.viewport)


def hand_preparations(canvas: Canvas, view: SeatView, deck: Deck) -> Iterator[Action]:
    """For the celebration that a hand in view would get by winning."""
    won = settle(view.rules, Outcome.WIN, evaluate(view.spot.hand).category, view.ante)
    hoped = occasion(Settlement(Outcome.WIN, won.bets + side_bets_of(view)), *view.spot)
    if hoped.tier >= Tier.GRAND:
        yield from spectacle.preparations(canvas, celebration.title_of(hoped), hoped.cards, deck)

"""The table's slow pictures and sounds, in pieces small enough to make ahead of need in spare frames."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from game.art import cards, chips, dealer, felt
from game.engine.bankroll import Currency
from game.engine.cards import DECK, JACK
from game.engine.hands import evaluate
from game.engine.settlement import Outcome, Settlement, settle, side_bets_of
from game.engine.spot import SeatView
from game.scenes.context import Context
from game.scenes.table import celebration, spectacle
from game.scenes.table.drawing import draw_empty_places, draw_setting
from game.scenes.table.layout import DEALER, Layout
from game.scenes.table.tiers import Tier, occasion
from game.scenes.table.venue import Venue
from game.strategy.actions import actions_for
from game.strategy.odds import load_counter
from game.ui.canvas import Canvas
from game.ui.widgets import Callback
from game.views.ambient import Ambient
from game.views.dealer import Dealer
from game.views.hand import CardStyle
from game.views.parrot import Mood, draw_perched


def table_preparations(
    canvas: Canvas, context: Context, layout: Layout, venue: Venue, currency: Currency
) -> Iterator[Callback]:
    yield partial(felt.table, canvas.viewport, layout.shape, venue.dress_for(currency))
    yield partial(draw_setting, canvas, layout, venue.dress_for(currency), Dealer(venue.dealer, Ambient()))
    yield partial(draw_empty_places, canvas, layout)
    yield partial(felt.dusk, canvas.viewport)
    # Only the pictured cards are slow to draw, and every smaller size comes with the largest.
    for card in DECK:
        if card.rank >= JACK:
            yield partial(cards.prepare, card, canvas.px(max(DEALER.width, layout.seats[0].cards.width)))
    for value in chips.RACK:
        yield partial(chips.draw_stack, canvas, value, (0, 0), layout.seats[0].chip, currency)
    yield from dealer.preparations(canvas, venue.dealer)
    for mood in get_args(Mood):
        yield partial(draw_perched, canvas, mood, (), layout.speech)
    # What is quick to make is the first to leave the cache, so it comes late.
    for spread in (DEALER, layout.seats[0].cards):
        back = partial(cards.back, currency, canvas.px(spread.width))
        yield back
        for lean in set(spread.leans):
            yield partial(cards.lying, back(), lean)
            yield partial(cards.halo, canvas.px(spread.width), lean)
    yield partial(context.stage.jobs.start, lambda _: load_counter())
    for sound in context.stage.audio.names():
        yield partial(context.stage.audio.load, sound)


def hand_preparations(canvas: Canvas, view: SeatView, deck: CardStyle) -> Iterator[Callback]:
    """For the celebration that a hand in view would get by winning."""
    # Booking the hand will need them.
    yield partial(actions_for, view)
    won = settle(view.rules, Outcome.WIN, evaluate(view.spot.hand).category, view.ante)
    hoped = occasion(Settlement(Outcome.WIN, won.bets + side_bets_of(view)), view.spot)
    if hoped.tier is Tier.BANNER:
        yield partial(spectacle.draw_banner, canvas, spectacle.WinBanner(celebration.title_of(hoped), 1), 0)
    if hoped.tier >= Tier.BANNER:
        for shower in celebration.sample_showers(deck.currency):
            yield partial(shower.pictures, canvas)
    if hoped.tier >= Tier.GRAND:
        yield from spectacle.preparations(canvas, celebration.title_of(hoped), hoped.cards, deck)

"""Paints the board: the felt's fittings, then the cards, chips and celebrations over the panels."""

import math

from game.art import cards, chips
from game.engine.bankroll import Currency
from game.engine.deck import Origin
from game.scenes.table.board import Board, CardSprite, HandBoard
from game.scenes.table.layout import Layout, Spread
from game.ui.canvas import Canvas, centred, replayed
from game.ui.theme import CREAM, GOLD, ICE, INK, NIGHT, bold, faded

_SHOE_WIDTH = 108
_ORIGINS = {Origin.SET_UP: "Set-up hand", Origin.SELECTED: "Selected deal"}


@replayed
def draw_fittings(canvas: Canvas, layout: Layout) -> None:
    canvas.art("table/shoe", layout.shoe, _SHOE_WIDTH)
    chips.draw_tray(canvas, centred(layout.tray, 78, 74))
    for spread in (layout.dealer, *(seat.cards for seat in layout.seats)):
        if spread.step > spread.width:
            for at in spread.places:
                cards.draw_slot(canvas, at, spread.width - 4)
        else:
            cards.draw_slot(canvas, spread.centre, spread.width - 4, spread.reach - 4)


def draw_cards(canvas: Canvas, layout: Layout, board: Board, currency: Currency, four_colour: bool) -> None:
    if board.origin in _ORIGINS:
        canvas.pill(_ORIGINS[board.origin], (layout.shoe[0] - 2, layout.shoe[1] + 66), bold(14, INK), ICE, 104)
    _draw_label(canvas, board.dealer, layout.dealer, layout.seats[0].label_size + 1, 520)
    for seat, place in zip(board.seats, layout.seats, strict=True):
        _draw_label(canvas, seat, place.cards, place.label_size, place.cards.reach + 14)
    sway = 7 * board.shake * math.sin(board.shake * 26)
    sprites = *board.leaving, *board.dealer.cards, *(sprite for seat in board.seats for sprite in seat.cards)
    # Under them all, or a halo would wash over its neighbour's index.
    for sprite in sprites:
        cards.draw_halo(canvas, (sprite.x + sway, sprite.y - sprite.lift), sprite.width, sprite.glow)
    for sprite in sprites:
        _draw_sprite(canvas, sprite, currency, four_colour, sway)


def draw_motion(canvas: Canvas, board: Board, currency: Currency) -> None:
    for flight in board.flights:
        with canvas.fading(flight.opacity):
            chips.draw_stack(canvas, flight.amount, (flight.x, flight.y), flight.width, currency)
    for shower in board.showers:
        shower.draw(canvas)


def _draw_label(canvas: Canvas, hand: HandBoard, spread: Spread, size: float, room: float) -> None:
    if hand.label:
        ink, fill = (INK, GOLD) if hand.winner else (CREAM, faded(NIGHT, 0.92))
        canvas.pill(hand.label, (spread.centre[0], spread.label_y), bold(size, ink), fill, room)


def _draw_sprite(canvas: Canvas, sprite: CardSprite, currency: Currency, four_colour: bool, sway: float) -> None:
    front = cards.picture_of(canvas, sprite.card, sprite.width, four_colour) if sprite.card else None
    with canvas.fading(sprite.opacity):
        cards.draw_card(
            canvas,
            front,
            cards.back(currency, canvas.px(sprite.width)),
            (sprite.x + sway, sprite.y - sprite.lift),
            turn=sprite.turn,
            lean=sprite.lean,
            dim=sprite.dim,
        )

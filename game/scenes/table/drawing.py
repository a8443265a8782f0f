"""Paints what every table has: the beach and its dealer, the fittings, the cards, and whatever is in the air."""

from game.art import cards, chips, felt
from game.art.felt import Dress
from game.engine.deck import Origin
from game.engine.hands import HandValue
from game.engine.rules import Rules
from game.language import Words, _, later
from game.scenes.table import spectacle
from game.scenes.table.board import Board
from game.scenes.table.layout import DEALER, SHOE, TRAY, Layout
from game.ui.canvas import Canvas, centred
from game.ui.theme import AQUA, CREAM, ICE, INK, NIGHT, bold, faded
from game.views.dead_cards import draw_dead_cards
from game.views.dealer import Dealer
from game.views.hand import CardStyle, draw_hand

SHOE_WIDTH, _TRAY_SIZE = 92, (68, 64)
_TAG_Y, _TAG_ROOM = 336, 122
ORIGINS: dict[Origin | None, Words] = {Origin.SET_UP: later("Set-up hand"), Origin.SELECTED: later("Selected deal")}


def draw_setting(canvas: Canvas, layout: Layout, dress: Dress, dealer: Dealer) -> None:
    canvas.stamp(felt.table(canvas.viewport, layout.shape, dress), 0, 0)
    felt.draw_sea_life(canvas, dress.sky, dealer.ambient.seconds)
    canvas.art("table/shoe", SHOE, SHOE_WIDTH)
    chips.draw_tray(canvas, centred(TRAY, *_TRAY_SIZE))
    dealer.draw_body(canvas)


def draw_empty_places(canvas: Canvas, layout: Layout) -> None:
    for at in DEALER.places:
        cards.draw_slot(canvas, at, DEALER.width - 4)
    for seat in layout.seats:
        if seat.cards.fan:
            x, y = seat.cards.centre
            canvas.art("cards/ace-wreath", (x - 7, y - 34), 170, opacity=0.4)
            canvas.art("suits/spades", (x, y - 6), 76, felt.PRINT, opacity=0.3)
        else:
            cards.draw_slot(canvas, seat.cards.centre, seat.cards.width - 4, seat.cards.reach - 4)


def _draw_tags(canvas: Canvas, rules: Rules, origin: Origin | None, dealer: HandValue | None) -> None:
    if origin in ORIGINS:
        canvas.pill(str(ORIGINS[origin]), (SHOE[0], _TAG_Y), bold(14, INK), ICE, 104, padding=1)
    if dealer and rules.qualifies(dealer):
        canvas.pill(_("Qualifies"), (TRAY[0] - 3, _TAG_Y), bold(15, CREAM), faded(NIGHT, 0.92), _TAG_ROOM)
    elif dealer:
        canvas.pill(_("Doesn't qualify"), (TRAY[0] - 3, _TAG_Y), bold(15, INK), AQUA, _TAG_ROOM, padding=1)


def draw_marks(canvas: Canvas, layout: Layout, rules: Rules, board: Board, deck: CardStyle) -> None:
    """The labels and dead cards beside the hands."""
    if board.origin is None:
        draw_empty_places(canvas, layout)
    _draw_tags(canvas, rules, board.origin, board.dealer.value)
    if board.dead and board.dead_in:
        draw_dead_cards(canvas, board.dead, layout.dead, deck.four_colour, board.dead_in)


def draw_cards(canvas: Canvas, board: Board, deck: CardStyle) -> None:
    board.draw_cards(canvas, deck)
    for number, seat in enumerate(board.seats):
        draw_hand(canvas, seat.cards, deck, board.sway if number == board.turn else 0)


def draw_motion(canvas: Canvas, board: Board, deck: CardStyle) -> None:
    for flight in board.flights:
        shown = flight.amount // board.unit
        chips.draw_stack(canvas, shown, (flight.x, flight.y), flight.width, deck.currency, flight.opacity)
    if board.spectacle:
        spectacle.draw_room(canvas, board.spectacle)
    for shower in board.showers:
        shower.draw(canvas)
    if board.banner:
        spectacle.draw_banner(canvas, board.banner, board.sway)
    if board.spectacle:
        spectacle.draw_spectacle(canvas, board.spectacle, deck, board.sway)

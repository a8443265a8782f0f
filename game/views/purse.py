"""A balance in the top left corner."""

from fractions import Fraction

from pygame import FRect

from game.art.chips import coin_art
from game.engine.bankroll import Currency
from game.engine.words import money
from game.ui import text
from game.ui.canvas import Canvas, Viewport
from game.ui.layout import Anchor, anchored
from game.ui.theme import AQUA, GOLD, ICE, NIGHT, bold, faded, heading

COLOURS = {Currency.GOLD: GOLD, Currency.DIAMONDS: ICE, Currency.CHIPS: AQUA}
_SIZE = (190, 44)


def purse_rect(viewport: Viewport) -> FRect:
    return anchored(viewport.bounds, Anchor.TOP_LEFT, _SIZE, 14)


def draw_caption(canvas: Canvas, words: str, under: FRect) -> None:
    canvas.pill(words, (under.centerx, under.bottom + 11), bold(14), faded(NIGHT, 0.6), padding=0.7)


def draw_purse(canvas: Canvas, currency: Currency, name: str, balance: int | Fraction, counting: bool) -> None:
    rect, words = purse_rect(canvas.viewport), money(balance)
    canvas.box(rect, faded(NIGHT, 0.94), rect.h / 2, COLOURS[currency], 2)
    canvas.art(coin_art(currency), (rect.x + 23, rect.centery), 30)
    draw_caption(canvas, name, rect)
    style = text.fitted("0" * len(words), heading(27, COLOURS[currency]), rect.w - 50)
    draw = canvas.figure if counting else canvas.text
    draw(words, (rect.right - 16, rect.centery), style, "right")

"""The cards that nobody gets: small, in order of rank, and as large as their room allows."""

import math

from pygame import FRect

from game.art import cards
from game.art.felt import PRINT, Box
from game.engine.cards import Cards, rank_index
from game.language import _
from game.ui.canvas import Canvas, centred
from game.ui.theme import CREAM, SMALLEST_TEXT, heading

_TITLE, _GAP, _WIDEST, _TALL = 20, 2, 36, 1.42


def in_order(dead: Cards) -> Cards:
    return tuple(sorted(dead, key=lambda card: (-card.rank, card.suit)))


def draw_dead_cards(canvas: Canvas, dead: Cards, place: Box, four_colour: bool, opacity: float = 1) -> None:
    room = FRect(place)

    def pitch(columns: int) -> float:
        return min(_WIDEST, room.w / columns, (room.h - _TITLE) / math.ceil(len(dead) / columns) / _TALL)

    # Of the layouts with the largest cards, take the one with the fewest rows, and fill them evenly.
    rows = math.ceil(len(dead) / max(range(len(dead), 0, -1), key=pitch))
    columns = math.ceil(len(dead) / rows)
    step = pitch(columns)
    grid = centred((room.centerx, room.centery + _TITLE / 2), step * columns, step * _TALL * rows)
    with canvas.fading(opacity):
        canvas.text(
            _("DEAD CARDS"), (grid.centerx, grid.y - _TITLE / 2 - 1), heading(15, PRINT), "centre", max(grid.w, 110)
        )
        for number, card in enumerate(in_order(dead)):
            row, column = divmod(number, columns)
            cell = FRect(grid.x + column * step, grid.y + row * step * _TALL, step, step * _TALL).inflate(-_GAP, -_GAP)
            ink = cards.suit_colour(card.suit, four_colour)
            canvas.box(cell, CREAM, step / 8)
            index = heading(max(SMALLEST_TEXT, round(step * 0.62)), ink)
            canvas.text(rank_index(card.rank), (cell.centerx, cell.y + cell.h * 0.29), index, "centre")
            canvas.art(cards.suit_art(card.suit), (cell.centerx, cell.y + cell.h * 0.74), step * 0.52, ink)

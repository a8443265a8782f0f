"""A QR code, in whole pixels so that a camera reads it at any size of window."""

import pygame
from pygame import Surface

from game.ui import shapes
from game.ui.canvas import Canvas, Point, centred
from game.ui.sprites import sprite
from game.ui.theme import NIGHT, WHITE


@sprite
def _squares(words: str, most_pixels: int) -> Surface:
    import segno

    rows = [list(row) for row in segno.make_qr(words, error="m").matrix_iter(border=0)]
    small = shapes.blank((len(rows), len(rows)), WHITE)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                small.set_at((x, y), NIGHT)
    # The standard asks for a clear margin of four squares.
    return pygame.transform.scale_by(small, max(1, most_pixels // (len(rows) + 8)))


def draw_qr_code(canvas: Canvas, words: str, at: Point, width: float) -> None:
    card = centred(at, width, width)
    canvas.box(card, WHITE, 16)
    canvas.image(_squares(words, canvas.px(width)), at)
    canvas.keep_clear(card)

"""A progress bar, shown in place of a figure that is still being counted."""

from pygame import FRect

from game.language import Words, later
from game.ui.canvas import Canvas, centred
from game.ui.theme import AQUA, MUTED, STEEL, body

_COUNTING = later("Counting every deal…")


def draw_progress(canvas: Canvas, rect: FRect, progress: float, words: Words = _COUNTING) -> None:
    canvas.text(str(words), (rect.centerx, rect.centery - 14), body(17, MUTED), "centre", rect.w)
    canvas.meter(centred((rect.centerx, rect.centery + 14), min(280, rect.w - 20), 8), round(progress, 2), AQUA, STEEL)

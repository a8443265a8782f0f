"""A progress bar, shown in place of a figure that is still being counted."""

from pygame import FRect

from game.ui.canvas import Canvas, centred
from game.ui.theme import AQUA, MUTED, STEEL, body


def draw_progress(canvas: Canvas, rect: FRect, progress: float, words: str = "Counting every deal…") -> None:
    canvas.text(words, (rect.centerx, rect.centery - 14), body(17, MUTED), "centre", rect.w)
    canvas.meter(centred((rect.centerx, rect.centery + 14), min(280, rect.w - 20), 8), round(progress, 2), AQUA, STEEL)

"""The coach as a character: Calypso the parrot, and her speech bubble."""

from collections.abc import Sequence
from typing import Literal

from pygame import FRect, Surface

from game.ui import shapes, text
from game.ui.canvas import Canvas, Point
from game.ui.sprites import sprite
from game.ui.theme import CREAM, SMALLEST_TEXT, Colour, Style

Mood = Literal["idle", "happy", "oops", "think", "cheer"]
Speech = Sequence[tuple[str, Style]]
# Dark enough to read on the bubble.
APPROVING: Colour = (6, 110, 88)
CORRECTING: Colour = (190, 30, 50)
ASIDE: Colour = (130, 84, 0)
_PADDING, _GAP = 14, 7


def draw_parrot(canvas: Canvas, mood: Mood, at: Point, width: float) -> None:
    canvas.art(f"coach/{mood}", at, width)


@sprite
def _tail(width: int, up: bool) -> Surface:
    outline = "M0 24L24 24L20 0Z" if up else "M0 0L24 0L20 24Z"
    return shapes.from_svg(f'<path d="{outline}" fill="{shapes.css(CREAM)}"/>', (width, width), "0 0 24 24")


def draw_bubble(canvas: Canvas, speech: Speech, room: FRect, tail_x: float, tail_up: bool) -> None:
    """As tall as its words need, at the end of `room` where the tail is. Long speeches are set smaller."""
    width = room.w - 2 * _PADDING

    def height(parts: Speech) -> float:
        return sum(text.height(words, style, width) + _GAP for words, style in parts) - _GAP + 2 * _PADDING

    while height(speech) > room.h and any(style.size > SMALLEST_TEXT for _, style in speech):
        speech = [(words, style._replace(size=max(SMALLEST_TEXT, style.size - 1))) for words, style in speech]
    rect = FRect(room.x, room.y, room.w, min(room.h, height(speech)))
    if not tail_up:
        rect.bottom = room.bottom
    canvas.box(rect, CREAM, 16)
    canvas.image(_tail(canvas.px(20), tail_up), (tail_x, rect.top - 9 if tail_up else rect.bottom + 9))
    y = rect.y + _PADDING
    for words, style in speech:
        y = _GAP + canvas.paragraph(words, FRect(rect.x + _PADDING, y, width, rect.bottom - y - 4), style)

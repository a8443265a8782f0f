"""The coach as a character: Calypso the parrot, and her speech bubble."""

from collections.abc import Sequence
from enum import Enum
from typing import Literal

from pygame import FRect, Surface

from game.art.felt import Box
from game.ui import shapes, text
from game.ui.canvas import Canvas, Point, centred
from game.ui.sprites import sprite
from game.ui.theme import CREAM, SMALLEST_TEXT, Colour, Style

Mood = Literal["idle", "happy", "oops", "think", "cheer"]
Speech = Sequence[tuple[str, Style]]
# Dark enough to read on the bubble.
APPROVING: Colour = (6, 110, 88)
CORRECTING: Colour = (190, 30, 50)
ASIDE: Colour = (130, 84, 0)
_PADDING, _GAP = 14, 7
_PERCH, _PERCHED_WIDTH = (922, 153), 108


def draw_parrot(canvas: Canvas, mood: Mood, at: Point, width: float) -> None:
    canvas.art(f"coach/{mood}", at, width)
    canvas.keep_clear(centred(at, width, width))


class Tail(Enum):
    """Which way a bubble points: its outline, and how far its middle lies from the bubble's edge."""

    UP = "M0 24L24 24L20 0Z", (0, -9)
    DOWN = "M0 0L24 0L20 24Z", (0, 9)
    LEFT = "M24 2L24 19L0 22Z", (-9, 0)


@sprite
def _tail(width: int, tail: Tail) -> Surface:
    return shapes.from_svg(f'<path d="{tail.value[0]}" fill="{shapes.css(CREAM)}"/>', (width, width), "0 0 24 24")


def draw_tail(canvas: Canvas, root: Point, tail: Tail) -> None:
    across, down = tail.value[1]
    canvas.image(_tail(canvas.px(20), tail), (root[0] + across, root[1] + down))


def draw_bubble(canvas: Canvas, speech: Speech, room: FRect, tail_x: float, tail_up: bool) -> None:
    """The bubble lies at the end of `room` that its tail points to."""
    rect = _draw_speech(canvas, speech, room, from_top=tail_up)
    draw_tail(canvas, (tail_x, rect.top if tail_up else rect.bottom), Tail.UP if tail_up else Tail.DOWN)


def draw_perched(canvas: Canvas, mood: Mood, speech: Speech, room: Box) -> None:
    """On the table's far rail, with her words beside her."""
    draw_parrot(canvas, mood, _PERCH, _PERCHED_WIDTH)
    if speech:
        rect = _draw_speech(canvas, speech, FRect(room), from_top=True)
        draw_tail(canvas, (rect.left, rect.top + 26), Tail.LEFT)


def _draw_speech(canvas: Canvas, speech: Speech, room: FRect, from_top: bool) -> FRect:
    """As tall as its words need. Long speeches are set smaller."""
    width = room.w - 2 * _PADDING

    def height(parts: Speech) -> float:
        return sum(text.height(words, style, width) + _GAP for words, style in parts) - _GAP + 2 * _PADDING

    speech = [(words, text.sized(style)) for words, style in speech]
    while height(speech) > room.h and any(style.size > SMALLEST_TEXT for _, style in speech):
        speech = [(words, style._replace(size=max(SMALLEST_TEXT, style.size - 1))) for words, style in speech]
    rect = FRect(room.x, room.y, room.w, min(room.h, height(speech)))
    if not from_top:
        rect.bottom = room.bottom
    canvas.box(rect, CREAM, 16)
    canvas.keep_clear(rect)
    y = rect.y + _PADDING
    for words, style in speech:
        y = _GAP + canvas.paragraph(words, FRect(rect.x + _PADDING, y, width, rect.bottom - y - 4), style)
    return rect


def in_lines(speech: Speech) -> str:
    """What a bubble holds, for `Scene.situation`."""
    return "\n".join(words for words, _ in speech)

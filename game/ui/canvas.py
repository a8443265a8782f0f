"""What scenes draw on. It takes stage units, and records a frame as a list of placed pictures, or stamps."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from pygame import FRect, Rect, Surface

from game.ui import shapes, text
from game.ui.keymap import USUAL, Keymap
from game.ui.theme import BLACK, HEIGHT, NIGHT, SMALLEST_TEXT, WHITE, WIDTH, Colour, Style, faded

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
Clip = tuple[int, int, int, int] | None
# A surface, its top left corner in pixels, its opacity, and the clip it is drawn under.
Stamp = tuple[Surface, int, int, int, Clip]
_BAND = 96
_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


@dataclass(frozen=True)
class Viewport:
    """Fits the stage into a window, centred. Scenery fills whatever is left over."""

    size: tuple[int, int]

    @cached_property
    def scale(self) -> float:
        return max(0.1, min(self.size[0] / WIDTH, self.size[1] / HEIGHT))

    @cached_property
    def origin(self) -> tuple[int, int]:
        return round((self.size[0] - WIDTH * self.scale) / 2), round((self.size[1] - HEIGHT * self.scale) / 2)

    @property
    def bounds(self) -> FRect:
        """The whole window, in stage units."""
        return FRect(self._bounds)

    @cached_property
    def _bounds(self) -> tuple[Point, Point]:
        return self.to_stage((0, 0)), (self.size[0] / self.scale, self.size[1] / self.scale)

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return self.origin[0] + round(point[0] * self.scale), self.origin[1] + round(point[1] * self.scale)

    def rect_in_pixels(self, rect: FRect) -> Rect:
        return Rect(self.to_pixels(rect.topleft), (round(rect.w * self.scale), round(rect.h * self.scale)))


class Line(NamedTuple):
    """A line of text as it was drawn, for tests and tools that read the screen."""

    text: str
    style: Style
    stamp: Stamp
    # The width it had to fit, in stage units.
    room: float | None
    # Whether it is a further line of the same paragraph.
    continues: bool
    # Whether it is on a tip or a toast, which lie over other text for a moment.
    floating: bool


class Canvas:
    def __init__(self, viewport: Viewport, keymap: Keymap = USUAL) -> None:
        self.viewport, self.keymap = viewport, keymap
        self.scale = viewport.scale
        self.bounds = viewport.bounds
        self.stamps: list[Stamp] = []
        self.lines: list[Line] = []
        # Paragraphs that were too long for their box even at the smallest size.
        self.overflows: list[str] = []
        # Where no popup may lie, such as on controls, cards and results; and where the popups do lie.
        self.kept_clear: list[FRect] = []
        self.popups: list[FRect] = []
        self._left, self._top = viewport.origin
        self._clip: Clip = None
        self._opacity = 1.0
        self._floating = False

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def image(self, picture: Surface, at: Point, opacity: float = 1.0) -> None:
        x = self._left + round(at[0] * self.scale - picture.width / 2)
        y = self._top + round(at[1] * self.scale - picture.height / 2)
        self.stamp(picture, x, y, opacity)

    def stamp(self, picture: Surface, x: int, y: int, opacity: float = 1.0) -> None:
        """Place a surface by window pixels."""
        opacity *= self._opacity
        if opacity > 0:
            self.stamps.append((picture, x, y, 255 if opacity >= 1 else int(255 * opacity), self._clip))

    def art(self, name: str, at: Point, width: float, tint: Colour | None = None, opacity: float = 1.0) -> None:
        self.image(shapes.artwork(name, self.px(width), tint), at, opacity)

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        edge_width: float = 1,
        to: Colour | None = None,
    ) -> None:
        width, height, corner, line = self.px(rect.w), self.px(rect.h), round(radius * self.scale), self.px(edge_width)
        x, y = self._left + round(rect.x * self.scale), self._top + round(rect.y * self.scale)
        cap = max(corner, line)
        if to or height < 2 * (cap + _BAND):
            self.stamp(shapes.box((width, height), corner, fill, to, edge, line), x, y)
            return
        # A tall box is two caps and one repeated band, which is quicker to make and to keep.
        short = shapes.box((width, 2 * cap + _BAND), corner, fill, None, edge, line)
        self.stamp(shapes.rows(short, 0, cap, False), x, y)
        for top in range(cap, height - cap, _BAND):
            band = shapes.rows(short, cap, min(_BAND, height - cap - top), fill is not None and len(fill) == 3)
            self.stamp(band, x, y + top)
        self.stamp(shapes.rows(short, cap + _BAND, cap, False), x, y + height - cap)

    def dot(self, at: Point, radius: float, fill: Colour | None, edge: Colour | None = None, width: float = 1) -> None:
        pixels = self.px(radius)
        self.image(shapes.box((2 * pixels, 2 * pixels), pixels, fill, None, edge, self.px(width)), at)

    def glow(self, rect: FRect, colour: Colour, radius: float, spread: float, opacity: float = 1.0) -> None:
        size = self.px(rect.w), self.px(rect.h)
        self.image(shapes.glow(size, self.px(radius), colour, self.px(spread)), rect.center, opacity)

    def panel(self, rect: FRect, edge: Colour | None = None) -> None:
        self.box(rect, NIGHT, 16, edge or faded(WHITE, 0.16), 2 if edge else 1)

    def cover(self, rect: FRect) -> None:
        """Something solid is about to be drawn here, so the lines beneath can no longer be read."""
        self.lines[:] = [line for line in self.lines if not rect.colliderect(self.area_of(line))]

    def area_of(self, line: Line) -> FRect:
        picture, x, y, _, _ = line.stamp
        return FRect(self.viewport.to_stage((x, y)), (picture.width / self.scale, picture.height / self.scale))

    def keep_clear(self, rect: FRect) -> None:
        """No tip, toast or notice will cover this."""
        self.kept_clear.append(rect)

    def veil(self, opacity: float) -> None:
        """Darken the whole window."""
        width, height = self.viewport.size
        # In bands of one small surface, to spare the memory of a whole window.
        band = shapes.box((width, height // 16 + 1), 0, faded(BLACK, round(opacity * 20) / 20), None, None, 1)
        for top in range(0, height, band.height):
            self.stamp(band, 0, top)

    def text(
        self,
        words: str,
        at: Point,
        style: Style,
        align: Align = "left",
        room: float | None = None,
        continues: bool = False,
    ) -> float:
        """Draw one line with the middle of its capitals at `at`, shrinking it to fit `room`. Returns its width."""
        if not words:
            return 0
        if room is not None:
            style = text.fitted(words, style, room)
        pixels, face = text.pixel_size(style, self.scale), text.face_for(words, style.face)
        picture = text.render(words, face, pixels, style.colour, style.shine)
        if room is not None and picture.width > room * self.scale:
            picture = text.narrowed(picture, int(room * self.scale))
        x = self._left + round(at[0] * self.scale - picture.width * _SHARE[align])
        y = self._top + round(at[1] * self.scale) - text.middle(face, pixels) - text.headroom(words, face, pixels)
        if self._opacity > 0:
            self.stamp(picture, x, y)
            self.lines.append(Line(words, style, self.stamps[-1], room, continues, self._floating))
        return picture.width / self.scale

    def figure(self, digits: str, at: Point, style: Style, align: Align = "centre") -> None:
        """A number that is counting, from a picture for each digit, so that its passing values are never rasterised."""
        pixels = text.pixel_size(style, self.scale)
        advances = [text.advance(digit, style.face, pixels) for digit in digits]
        x = self._left + round(at[0] * self.scale - sum(advances) * _SHARE[align])
        y = self._top + round(at[1] * self.scale) - text.middle(style.face, pixels)
        for digit, advance in zip(digits, advances, strict=True):
            picture = text.render(digit, style.face, pixels, style.colour, style.shine)
            self.stamp(picture, x - (picture.width - advance) // 2, y)
            x += advance

    def paragraph(self, words: str, rect: FRect, style: Style, align: Align = "left", centred: bool = False) -> float:
        """Wrap text into a box, shrinking it if it is too long. Returns where it ends."""
        style = text.sized(style)
        while text.height(words, style, rect.w) > rect.h + 1 and style.size > SMALLEST_TEXT:
            style = style._replace(size=style.size - 1)
        step, height = text.line_height(style), text.height(words, style, rect.w)
        if height > rect.h + 1:
            self.overflows.append(words)
        x, top = rect.x + rect.w * _SHARE[align], rect.centery - height / 2 if centred else rect.y
        for number, line in enumerate(text.wrap(words, style, rect.w)):
            self.text(line, (x, top + (number + 0.5) * step), style, align, rect.w, continues=number > 0)
        return top + height

    def row(self, label: str, value: str, rect: FRect, style: Style, value_style: Style) -> None:
        """A label on the left and its value on the right."""
        # The value may take half, and larger text no more than it would have had.
        half = min(rect.w / 2, text.width(value, value_style._replace(final=True)))
        used = self.text(value, rect.midright, value_style, "right", max(half, rect.w - text.width(label, style) - 8))
        self.text(label, rect.midleft, style, room=rect.w - used - 4)

    def pill(self, words: str, at: Point, style: Style, fill: Colour, room: float = 1200, padding: float = 1.6) -> None:
        """A label or a result, on a rounded strip. `padding` is in heights of the text."""
        style = text.fitted(words, style, room - style.size)
        rect = FRect(
            0,
            0,
            min(room, text.width(words, style) + style.size * padding),
            round(style.size * min(1.65, 0.65 + padding)),
        )
        rect.center = at
        self.box(rect, fill, rect.h / 2)
        self.keep_clear(rect)
        self.text(words, at, style, "centre", room)

    def meter(self, rect: FRect, share: float, colour: Colour, track: Colour) -> None:
        self.box(rect, track, rect.h / 2)
        if share > 0:
            self.box(FRect(rect.topleft, (max(rect.h, rect.w * min(1, share)), rect.h)), colour, rect.h / 2)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, pixels = self._clip, self.viewport.rect_in_pixels(rect)
        self._clip = (pixels.x, pixels.y, pixels.w, pixels.h)
        yield
        self._clip = before

    @contextmanager
    def floating(self) -> Iterator[None]:
        self._floating = True
        yield
        self._floating = False

    @contextmanager
    def fading(self, opacity: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= opacity
        yield
        self._opacity = before


def centred(at: Point, width: float, height: float) -> FRect:
    return FRect(at[0] - width / 2, at[1] - height / 2, width, height)

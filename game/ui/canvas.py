"""What scenes draw on. It takes stage units, and records a frame as a list of stamps for the compositor."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Concatenate, Literal, NamedTuple, ParamSpec, TypeVar, cast

from pygame import FRect, Rect, Surface

from game.ui import shapes, text
from game.ui.keymap import USUAL, Keymap
from game.ui.theme import BLACK, HEIGHT, NIGHT, SMALLEST_TEXT, WHITE, WIDTH, Colour, Style, faded

P = ParamSpec("P")
T = TypeVar("T")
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


_Calls = dict[object, tuple[list[Stamp], list[Line], list[str], object]]


class _Layer(NamedTuple):
    revision: Hashable
    stamps: list[Stamp]
    lines: list[Line]
    overflows: list[str]
    covers: list[Rect]
    # Its next revision starts from these.
    calls: _Calls


def replayed(draw: "Callable[Concatenate[Canvas, P], T]") -> "Callable[Concatenate[Canvas, P], T]":
    """For drawing that depends on its arguments alone: if the last frame made the same call, reuse its stamps."""

    @wraps(draw)
    def replay(canvas: "Canvas", /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (draw, args, canvas._clip, canvas._opacity, canvas._floating, *kwargs.items())
        call = canvas._last_calls.get(key)
        if call is None:
            stamps, lines, overflows = len(canvas.stamps), len(canvas.lines), len(canvas.overflows)
            result = draw(canvas, *args, **kwargs)
            call = canvas.stamps[stamps:], canvas.lines[lines:], canvas.overflows[overflows:], result
        else:
            canvas.stamps += call[0]
            canvas.lines += call[1]
            canvas.overflows += call[2]
        canvas._calls[key] = call
        return cast(T, call[3])

    return replay


class Canvas:
    def __init__(self, viewport: Viewport, last: "Canvas | None" = None, keymap: Keymap = USUAL) -> None:
        self.viewport: Viewport = viewport
        self.keymap: Keymap = keymap
        self._conditions: object = viewport, keymap, text.larger.get()
        self._calls: _Calls = {}
        self._layers: dict[object, _Layer] = {}
        last = last if last and last._conditions == self._conditions else None
        self._last_calls: _Calls = last._calls if last else {}
        self._last_layers: dict[object, _Layer] = last._layers if last else {}
        self._covers: list[Rect] = []
        self.scale = viewport.scale
        self.bounds = viewport.bounds
        self.stamps: list[Stamp] = []
        self.lines: list[Line] = []
        # Paragraphs that were too long for their box even at the smallest size.
        self.overflows: list[str] = []
        self._left, self._top = viewport.origin
        self._clip: Clip = None
        self._opacity = 1.0
        self._floating = False

    def layer(self, draw: "Callable[[Canvas], None]", revision: Hashable) -> None:
        """Reuses all that `draw` drew in the last frame, if that was at the same revision. None is never the same."""
        layer = self._last_layers.get(draw)
        if layer is None or revision is None or layer.revision != revision:
            sheet = Canvas(self.viewport, None, self.keymap)
            sheet._last_calls = layer.calls if layer else {}
            draw(sheet)
            layer = _Layer(revision, sheet.stamps, sheet.lines, sheet.overflows, sheet._covers, sheet._calls)
        self._layers[draw] = layer
        for area in layer.covers:
            self._cover(area)
        self.stamps += layer.stamps
        self.lines += layer.lines
        self.overflows += layer.overflows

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
        self._cover(Rect(self.viewport.to_pixels(rect.topleft), (self.px(rect.w), self.px(rect.h))))

    def _cover(self, area: Rect) -> None:
        self._covers.append(area)
        self.lines[:] = [line for line in self.lines if not area.colliderect(line.stamp[1:3], line.stamp[0].size)]

    def veil(self, opacity: float) -> None:
        """Darken the whole window."""
        width, height = self.viewport.size
        # In bands of one small surface, to spare the memory of a whole window.
        band = shapes.box((width, height // 8 + 1), 0, faded(BLACK, round(opacity * 20) / 20), None, None, 1)
        for top in range(0, height, band.height):
            self.stamp(band, 0, top)

    @replayed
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
        pixels = text.pixel_size(style, self.scale)
        picture = text.render(words, style.face, pixels, style.colour, style.shine)
        if room is not None and picture.width > room * self.scale:
            picture = text.narrowed(picture, int(room * self.scale))
        x = self._left + round(at[0] * self.scale - picture.width * _SHARE[align])
        y = self._top + round(at[1] * self.scale) - text.middle(style.face, pixels)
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

    @replayed
    def pill(self, words: str, at: Point, style: Style, fill: Colour, room: float = 1200, padding: float = 1.6) -> None:
        """`padding` is in heights of the text. A tight pill is lower too."""
        style = text.fitted(words, style, room - style.size)
        rect = FRect(
            0,
            0,
            min(room, text.width(words, style) + style.size * padding),
            round(style.size * min(1.65, 0.65 + padding)),
        )
        rect.center = at
        self.box(rect, fill, rect.h / 2)
        self.text(words, at, style, "centre", room)

    def meter(self, rect: FRect, share: float, colour: Colour, track: Colour) -> None:
        self.box(rect, track, rect.h / 2)
        if share > 0:
            self.box(FRect(rect.topleft, (max(rect.h, rect.w * min(1, share)), rect.h)), colour, rect.h / 2)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, pixels = self._clip, Rect(self.viewport.to_pixels(rect.topleft), (self.px(rect.w), self.px(rect.h)))
        self._clip = (pixels.x, pixels.y, pixels.w, pixels.h)
        yield
        self._clip = before

    @contextmanager
    def drifting(self, across: float, opacity: float) -> Iterator[None]:
        """Moves and fades pictures after they are listed, so that calls are replayed as if at rest. Not for text."""
        first, shift = len(self.stamps), round(across * self.scale)
        yield
        self.stamps[first:] = [
            (picture, x + shift, y, int(alpha * opacity), clip) for picture, x, y, alpha, clip in self.stamps[first:]
        ]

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

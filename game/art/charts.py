"""Line charts."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.language import number
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.sprites import sprite
from game.ui.theme import MUTED, NIGHT, SLATE, Colour, body, faded


class Series(NamedTuple):
    values: tuple[float, ...]
    colour: Colour
    width: float = 2
    dashed: bool = False


def span(series: Sequence[Series]) -> tuple[float, float]:
    low, high = min(min(line.values) for line in series), max(max(line.values) for line in series)
    return (low, high) if low < high else (low - 1, high + 1)


def height_of(value: float, rect: FRect, limits: tuple[float, float]) -> float:
    return rect.bottom - (value - limits[0]) / (limits[1] - limits[0]) * rect.h


@sprite
def _plot(size: tuple[int, int], margin: int, series: tuple[Series, ...], limits: tuple[float, float]) -> Surface:
    area, paths, scale = FRect((margin, margin), size), "", margin / 4
    for line in series:
        step = area.w / max(1, len(line.values) - 1)
        points = " ".join(
            f"{area.x + i * step:.1f},{height_of(v, area, limits):.1f}" for i, v in enumerate(line.values)
        )
        dashes = f' stroke-dasharray="{5 * scale:.1f} {5 * scale:.1f}"' if line.dashed else ""
        paths += (
            f'<polyline points="{points}" fill="none" stroke="{shapes.css(line.colour)}"'
            f' stroke-width="{line.width * scale:.1f}" stroke-linejoin="bevel"{dashes}/>'
        )
    return shapes.from_svg(paths, (size[0] + 2 * margin, size[1] + 2 * margin))


def draw_lines(canvas: Canvas, rect: FRect, series: Sequence[Series], limits: tuple[float, float]) -> None:
    canvas.image(_plot((canvas.px(rect.w), canvas.px(rect.h)), canvas.px(4), tuple(series), limits), rect.center)


def draw_scale(canvas: Canvas, rect: FRect, limits: tuple[float, float], room: float) -> None:
    """Level lines at round amounts, labelled in the room on the left."""
    rough = max(1, (limits[1] - limits[0]) / 5)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    for level in range(math.ceil(limits[0] / step) * step, math.floor(limits[1]) + 1, step):
        y = height_of(level, rect, limits)
        canvas.box(FRect(rect.x, y, rect.w, 1), SLATE)
        canvas.text(number(level).replace("-", "−"), (rect.x - 8, y), body(15, MUTED), "right", room - 8)


@sprite
def _threads(size: tuple[int, int], width: int, series: tuple[Series, ...], limits: tuple[float, float]) -> Surface:
    picture, area = shapes.blank(size, faded(NIGHT, 0)), FRect(0, 0, size[0] - 1, size[1] - 1)
    # pygame smooths only one-pixel lines, so a wider one is several, shifted across and shifted down.
    steps = [0.7 * copy for copy in range(1, width + 1)]
    shifts = [(0, 0), *((step, 0) for step in steps), *((0, -step) for step in steps)]
    for line in series:
        step = area.w / (len(line.values) - 1)
        points = [(index * step, height_of(value, area, limits)) for index, value in enumerate(line.values)]
        for right, down in shifts:
            pygame.draw.aalines(picture, line.colour, False, [(x + right, y + down) for x, y in points])
    return picture


def draw_threads(canvas: Canvas, rect: FRect, series: Sequence[Series], limits: tuple[float, float]) -> None:
    """Many thin lines, which would be slow as SVG."""
    canvas.image(_threads((canvas.px(rect.w), canvas.px(rect.h)), canvas.px(1), tuple(series), limits), rect.center)

"""The shape of the table as the player sees it, and its wooden rail."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface, transform

from game.ui import shapes
from game.ui.canvas import Point, Viewport
from game.ui.sprites import sprite
from game.ui.theme import WIDTH

RAIL_TOP, RAIL = 196, 24
_MIDDLE = WIDTH / 2
_FAR = RAIL_TOP + RAIL / 2
_CURVE_STEPS = 14
_BAND = 96


class Shape(NamedTuple):
    """The near rail: how low it runs in the middle, and how far it has risen at the stage's sides."""

    near: float
    rise: float


def _curve(start: complex, pull: complex, end: complex, steps: int = _CURVE_STEPS) -> list[complex]:
    shares = (step / steps for step in range(steps))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end for t in shares]


@cache
def outline(shape: Shape, inset: float = 0) -> list[Point]:
    """The rail's middle line, clockwise from the far right. The table widens towards the player, out of the stage."""
    side = complex(_MIDDLE, shape.near - shape.rise)
    slope = complex(1, -2 * shape.rise / _MIDDLE)
    corner, flare = complex(566, _FAR), side + 80 * slope
    along = (flare - corner) / abs(flare - corner)
    right = [
        *_curve(corner - 56, corner, corner + 56 * along),
        corner + 56 * along,
        *_curve(flare - 80 * along, flare, side),
        *_curve(side, complex(_MIDDLE / 2, shape.near), complex(0, shape.near), 2 * _CURVE_STEPS),
    ]
    ring = [*right, complex(0, shape.near), *(-point.conjugate() for point in reversed(right))]
    ways = [(b - a) / abs(b - a) for a, b in pairwise([ring[-1], *ring, ring[0]])]
    moved = (at + inset * 1j * (a + b) / abs(a + b) for at, (a, b) in zip(ring, pairwise(ways), strict=True))
    return [(_MIDDLE + point.real, point.imag) for point in moved]


def rail(viewport: Viewport, shape: Shape) -> list[tuple[Surface, tuple[int, int]]]:
    """The rail's pieces and their places in pixels. Long strokes are slow, so one side is made and mirrored."""
    (width, height), pieces = viewport.size, []
    top, bottom = (viewport.to_pixels((0, y))[1] for y in (RAIL_TOP - 2, shape.near + RAIL))
    for y in range(top, min(bottom, height), _BAND):
        left, right = _band_edges(viewport, shape, y)
        if left < right:
            pieces.append((_rail(viewport, shape, (left, y, right - left, _BAND)), (left, y)))
    for band, (x, y) in list(pieces):
        # An odd width has a middle column, which must not be laid twice.
        own = min(band.width, width // 2 - x)
        pieces.append((transform.flip(band.subsurface(0, 0, own, _BAND), True, False), (width - x - own, y)))
    return pieces


def _left_side(shape: Shape, inset: float) -> list[Point]:
    """From just past the middle of the near rail to just past the middle of the far one."""
    points = outline(shape, inset)
    return [*points[len(points) // 2 - 1 :], (_MIDDLE + 10, points[-1][1])]


def _band_edges(viewport: Viewport, shape: Shape, top: int) -> tuple[int, int]:
    """Between which columns a band of the window's left half holds any rail."""
    reach = 2 * RAIL * viewport.scale
    corners = [viewport.to_pixels(point) for point in _left_side(shape, 0)]
    crossing = [
        (a, b) for a, b in pairwise(corners) if min(a[1], b[1]) - reach < top + _BAND and max(a[1], b[1]) + reach > top
    ]
    columns = [x for ends in crossing for x, _ in ends] or [0]
    return max(0, int(min(columns) - reach)), min((viewport.size[0] + 1) // 2, int(max(columns) + reach))


@sprite
def _rail(viewport: Viewport, shape: Shape, area: tuple[int, int, int, int]) -> Surface:
    def line(inset: float, width: float, colour: str, opacity: float = 1) -> str:
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in _left_side(shape, inset))
        stroke = f'stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"'
        return f'<polyline points="{points}" fill="none" {stroke}/>'

    layers = (
        line(19, 12, "#000", 0.1),
        line(16, 6, "#000", 0.14),
        line(0, RAIL, "#2c120b"),
        line(-0.5, RAIL - 6, "#6e3319"),
        line(-2, 11, "#8a4522"),
        line(-4, 3.5, "#b5703c", 0.75),
        line(RAIL / 2, 3, "#e0aa45"),
        line(RAIL / 2 + 11, 1.2, "#ffe9b0", 0.22),
    )
    (x, y), (width, height), scale = viewport.to_stage(area[:2]), area[2:], viewport.scale
    return shapes.from_svg("".join(layers), (width, height), f"{x} {y} {width / scale} {height / scale}")

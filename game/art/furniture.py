"""The shape of the table as the player sees it, and its wooden rail."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface

from game.ui import shapes
from game.ui.canvas import Point, Viewport
from game.ui.theme import WIDTH

RAIL_TOP, RAIL = 196, 24
_MIDDLE = WIDTH / 2
_FAR = RAIL_TOP + RAIL / 2
_CURVE_STEPS = 14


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


def rail(viewport: Viewport, shape: Shape, top: int, height: int) -> Surface:
    """One band of the window, in pixels."""

    def line(inset: float, width: float, colour: str, opacity: float = 1) -> str:
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in outline(shape, inset))
        stroke = f'stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"'
        return f'<polygon points="{points}" fill="none" {stroke}/>'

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
    (x, y), scale, width = viewport.to_stage((0, top)), viewport.scale, viewport.size[0]
    return shapes.from_svg("".join(layers), (width, height), f"{x} {y} {width / scale} {height / scale}")

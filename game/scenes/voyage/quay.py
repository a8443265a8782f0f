"""The waterfront that the dock and each market stand on."""

import math

import pygame
from pygame import FRect, Surface

from game.art import scenery
from game.art.scenery import Sky
from game.ui import shapes
from game.ui.canvas import Canvas, Viewport
from game.ui.sprites import sprite
from game.ui.theme import BLACK, CREAM, Colour, faded, mix

HORIZON, EDGE, SUN = 330, 524, (930, 84)
_WOOD: tuple[Colour, ...] = ((104, 58, 40), (62, 32, 28), (34, 16, 18))
_BEAM: Colour = (150, 92, 52)
_PLANK, _STRIPES = 84, 16


@sprite
def waterfront(viewport: Viewport, sky: Sky) -> Surface:
    picture, bounds = scenery.seascape(viewport, HORIZON, SUN, sky), viewport.bounds
    for name, foot, width in (
        ("cloud-1", (1040, 190), 360),
        ("cloud-2", (640, 270), 320),
        ("far-island", (1190, HORIZON + 1), 260),
        ("far-island", (-120, HORIZON + 1), 300),
    ):
        scenery.stand(picture, viewport, name, foot, width)
    top = viewport.to_pixels((0, EDGE))[1]
    shapes.wash(picture, _WOOD, top)
    spread, planks = (bounds.bottom - HORIZON) / (EDGE - HORIZON), math.ceil(bounds.w / _PLANK / 2)
    for plank in range(-planks, planks + 1):
        far, near = (640 + plank * _PLANK, EDGE), (640 + plank * _PLANK * spread, bounds.bottom)
        pygame.draw.aaline(picture, (24, 10, 12), viewport.to_pixels(far), viewport.to_pixels(near))
    picture.fill(_BEAM, (0, top, picture.width, round(7 * viewport.scale)))
    return picture


@sprite
def _awning(size: tuple[int, int], colour: Colour) -> Surface:
    def stripe(number: int) -> str:
        cloth, x = (colour, CREAM)[number % 2], number * 54
        left, right = (24 + edge * (1 - 48 / (54 * _STRIPES)) for edge in (x, x + 54))
        return (
            f'<path d="M{left} 0H{right}L{x + 54} 30H{x}Z" fill="{shapes.css(cloth)}"/>'
            f'<path d="M{x} 29.5h54v6a27 16 0 0 1-54 0Z" fill="{shapes.css(mix(cloth, BLACK, 0.16))}"/>'
        )

    return shapes.from_svg("".join(map(stripe, range(_STRIPES))), size, f"0 0 {54 * _STRIPES} 52")


def draw_stall(canvas: Canvas, left: float, top: float, width: float, colour: Colour) -> None:
    canvas.box(FRect(left + 14, top + 30, width - 28, EDGE - top - 30), faded(BLACK, 0.35))
    for x in (left + 8, left + width - 22):
        canvas.box(FRect(x, top + 24, 14, EDGE - top - 16), _BEAM, 4, to=_WOOD[0])
    height = width * 52 / (54 * _STRIPES)
    canvas.image(_awning((canvas.px(width), canvas.px(height)), colour), (left + width / 2, top + height / 2))

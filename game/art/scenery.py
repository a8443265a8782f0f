"""The beach at dusk. It fills the whole window, whatever its shape."""

import math
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui import shapes
from game.ui.canvas import Canvas, Point, Viewport
from game.ui.sprites import sprite
from game.ui.theme import BLACK, NIGHT, WHITE, Colour, faded

# Each frond as (degrees above level, length); those past 90 degrees point left.
_FRONDS = ((-38, 0.8), (218, 0.82), (-8, 0.98), (188, 1.0), (24, 1.0), (158, 0.96), (54, 0.88), (128, 0.9), (86, 0.72))
_STRIP = 12
_GLINT_LENGTHS = (24, 44, 70)


class Sky(NamedTuple):
    """A sky and its sea. Each list of colours runs from top to bottom."""

    air: tuple[Colour, ...]
    sea: tuple[Colour, ...]
    # The sun or the moon, and its light on the air and the water.
    disc: tuple[Colour, ...]
    light: Colour
    # The disc's size against the usual, or 0 for none, and its middle's height over the horizon in radii.
    disc_size: float = 1
    disc_height: float = 0.45
    stars: int = 130
    # Clouds and far shores, in assets/skies.
    panorama: str | None = None
    # Added to the palms' leaves, which are silhouettes unless it is day.
    leaves: Colour = BLACK


DUSK = Sky(
    ((16, 19, 56), (44, 30, 90), (96, 46, 120), (200, 72, 122), (255, 160, 92)),
    ((128, 72, 128), (58, 56, 116), (22, 58, 96), (14, 42, 70), NIGHT),
    ((255, 244, 196), (255, 205, 120), (255, 150, 96)),
    (255, 214, 138),
)
MOONLIT = Sky(
    ((6, 10, 40), (12, 26, 78), (24, 52, 120), (48, 96, 166), (120, 176, 220)),
    ((44, 88, 150), (24, 54, 112), (14, 38, 84), (10, 28, 62), NIGHT),
    ((250, 253, 255), (214, 232, 252), (168, 200, 240)),
    (200, 228, 255),
)


def seascape(viewport: Viewport, horizon: float, sun: Point | None, sky: Sky = DUSK) -> Surface:
    """Sky, stars, sun and sea, on a new surface. `sun` is its place along the horizon, and its radius."""
    width, scale = viewport.size[0], viewport.scale
    line = viewport.to_pixels((0, horizon))[1]
    picture = shapes.opaque(viewport.size)
    shapes.wash(picture, sky.air, bottom=line)
    stars = Random(7)
    for _ in range(round(sky.stars * width / scale / 1280)):
        x, depth, size = stars.uniform(0, width), stars.random() ** 1.5, stars.choice((1, 1, 1.4, 2))
        radius = max(1, round(size * scale * 0.8))
        star = shapes.box((2 * radius, 2 * radius), radius, faded(WHITE, round(0.8 - 0.7 * depth, 1)), None, None, 1)
        picture.blit(star, (x, depth * line * 0.6))
    if sun and sky.disc_size:
        x, radius = viewport.to_pixels((sun[0], 0))[0], round(sun[1] * sky.disc_size * scale)
        haze = shapes.radial((radius * 6, radius * 4), faded(sky.light, 0.6), faded(sky.air[-1], 0))
        shapes.paste(picture, haze, x, line - radius * (sky.disc_height - 0.15))
        disc = shapes.gradient((radius * 2, radius * 2), sky.disc)
        shapes.paste(picture, shapes.round_corners(disc, radius), x, line - radius * sky.disc_height)
    shapes.wash(picture, sky.sea, line)
    return picture


def stand(picture: Surface, viewport: Viewport, name: str, foot: Point, width: float) -> None:
    """Paint a piece of scenery with the middle of its base at `foot`."""
    piece = shapes.artwork(f"scenery/{name}", round(width * viewport.scale))
    picture.blit(piece, piece.get_rect(midbottom=viewport.to_pixels(foot)))


@sprite
def _frond(reach: int, share: float, degrees: float) -> Surface:
    return pygame.transform.rotozoom(shapes.artwork("scenery/palm-frond", reach), degrees, share)


def _frond_offset(length: int, degrees: float) -> pygame.Vector2:
    """From the stem to the middle of the turned picture."""
    return pygame.Vector2(156, 30).rotate(-degrees) * length / 320


@sprite
def crown(reach: int) -> Surface:
    picture = shapes.blank((reach * 2.1, reach * 2.1))
    middle = picture.width / 2
    for degrees, share in _FRONDS:
        length, left = round(reach * share), degrees > 90
        tilt = 180 - degrees if left else degrees
        frond, offset = _frond(reach, share, tilt), _frond_offset(length, tilt)
        if left:
            frond, offset.x = pygame.transform.flip(frond, True, False), -offset.x
        shapes.paste(picture, frond, middle + offset.x, middle + offset.y)
    shapes.paste(picture, shapes.artwork("scenery/coconuts", round(reach * 0.24)), middle, middle + reach * 0.06)
    return picture


class Palm:
    """A palm whose crown is at `top`. It leans left unless it is mirrored."""

    def __init__(self, top: Point, height: float, reach: float, mirrored: bool = False) -> None:
        self.top, self.height, self.reach, self.mirrored = top, height, reach, mirrored

    def paint_trunk(self, picture: Surface, viewport: Viewport) -> None:
        trunk = shapes.artwork("scenery/palm-trunk", round(self.height * viewport.scale * 3 / 7))
        x, y = viewport.to_pixels(self.top)
        across = trunk.width * (0.7 if self.mirrored else 0.3)
        picture.blit(pygame.transform.flip(trunk, self.mirrored, False), (x - across, y - trunk.height * 2 / 70))

    def paint(self, picture: Surface, viewport: Viewport) -> None:
        self.paint_trunk(picture, viewport)
        shapes.paste(picture, crown(round(self.reach * viewport.scale)), *viewport.to_pixels(self.top))


@sprite
def _lit_crown(reach: int, leaves: Colour) -> Surface:
    picture = crown(reach).copy()
    picture.fill(leaves, special_flags=pygame.BLEND_RGB_ADD)
    return picture


def draw_crown(canvas: Canvas, palm: Palm, seconds: float, leaves: Colour = BLACK) -> None:
    """In upright strips that rise and fall, more towards the tips: far cheaper than turning each frond."""
    reach = canvas.px(palm.reach)
    x, y = canvas.viewport.to_pixels(palm.top)
    picture = crown(reach) if leaves == BLACK else _lit_crown(reach, leaves)
    for strip, left, top in _strips(picture, canvas.px(_STRIP)):
        out = left / reach
        wave = math.sin(seconds * 1.1 + palm.top[0] - abs(out) * 1.6) + 0.35 * math.sin(seconds * 2.3 + out * 4)
        canvas.stamp(strip, x + left, y + top + round(wave * out * abs(out) * reach * 0.03))


@lru_cache(maxsize=3)
def _strips(picture: Surface, width: int) -> list[tuple[Surface, int, int]]:
    """Each strip, trimmed, with its place measured from the middle of the picture."""
    strips = []
    for x in range(0, picture.width - width, width):
        ink = picture.subsurface(Rect(x, 0, width, picture.height)).get_bounding_rect().move(x, 0)
        if ink.height:
            strips.append((picture.subsurface(ink), ink.x - picture.width // 2, ink.y - picture.height // 2))
    return strips


@cache
def _glints() -> list[tuple[Point, int, float, float]]:
    """Each dash of light as its place below the sun, its length, its phase and its brightness."""
    rng, glints = Random(3), []
    for row in range(17):
        y, spread = 6 + row * (6 + row * 0.42), 100 + row * 22
        for _ in range(4):
            side, length, phase = rng.uniform(-1, 1), rng.choice(_GLINT_LENGTHS), rng.uniform(0, math.tau)
            glints.append(((side * spread, y), length, phase, (0.8 - row * 0.04) * (1.1 - abs(side) * 0.7)))
    return glints


def draw_glitter(
    canvas: Canvas, x: float, horizon: float, seconds: float, light: Colour, size: float = 1, depth: float = math.inf
) -> None:
    """The sun's path on the water, down to `depth` below the horizon."""
    height = canvas.px(2.5 * math.sqrt(size))
    dashes = {
        length: shapes.box((canvas.px(length * size), height), 1, light, None, None, 1) for length in _GLINT_LENGTHS
    }
    for (across, down), length, phase, brightness in _glints():
        if down * size > depth:
            return
        at = x + (across + 7 * math.sin(seconds * 0.6 + phase)) * size, horizon + down * size
        canvas.image(dashes[length], at, round(brightness * (0.55 + 0.45 * math.sin(seconds * 1.7 + phase)) * 16) / 16)

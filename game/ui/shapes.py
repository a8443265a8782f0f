"""Smooth-edged shapes as surfaces. Everything here is measured in pixels."""

from collections.abc import Sequence
from io import BytesIO
from itertools import product

import pygame
from pygame import SRCALPHA, Surface

from game.ui import assets
from game.ui.sprites import sprite
from game.ui.theme import WHITE, Colour, faded

Size = tuple[int, int]
_NO_ALPHA = (0xFF0000, 0xFF00, 0xFF, 0)


def blank(size: Sequence[float], colour: Colour = (0, 0, 0, 0)) -> Surface:
    surface = Surface((max(1, round(size[0])), max(1, round(size[1]))), SRCALPHA)
    if any(colour):
        surface.fill(colour)
    return surface


def opaque(size: Size) -> Surface:
    """Black, with no alpha channel. A surface in the window's own format has one on macOS, where blits leave holes."""
    return Surface(size, 0, 32, _NO_ALPHA)


def without_alpha(picture: Surface) -> Surface:
    return picture.convert(opaque((1, 1)))


def paste(onto: Surface, picture: Surface, x: float, y: float) -> None:
    onto.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def from_svg(elements: str, size: Size, view: str | None = None) -> Surface:
    width, height = max(1, size[0]), max(1, size[1])
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{view or f"0 0 {width} {height}"}">{elements}</svg>'
    )
    return pygame.image.load(BytesIO(source.encode()), "shape.svg").convert_alpha()


def load_artwork(name: str, width: int, tint: Colour | None = None) -> Surface:
    """An SVG file from the assets, at a width. A tint colours white artwork."""
    try:
        picture = pygame.image.load_sized_svg(assets.folder() / f"{name}.svg", (max(1, width), width * 8 + 8))
    except (OSError, pygame.error) as error:
        raise assets.AssetError(f"assets/{name}.svg") from error
    return tinted(picture.convert_alpha(), tint) if tint else picture.convert_alpha()


artwork = sprite(load_artwork)


def tinted(picture: Surface, colour: Colour) -> Surface:
    return masked(blank(picture.size, colour), picture)


def masked(picture: Surface, mask: Surface) -> Surface:
    picture.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def gradient(size: Size, stops: Sequence[Colour]) -> Surface:
    """Evenly spaced colours, top to bottom."""
    column = blank((1, len(stops)))
    for y, colour in enumerate(stops):
        column.set_at((0, y), colour)
    column = pygame.transform.smoothscale(column, (1, max(1, size[1])))
    return pygame.transform.scale(column, (max(1, size[0]), column.height))


def wash(picture: Surface, stops: Sequence[Colour], top: int = 0, bottom: int | None = None) -> Surface:
    """Paints a gradient right across a picture. Filling its rows is five times as quick as scaling one."""
    column = gradient((1, (picture.height if bottom is None else bottom) - top), stops)
    for y in range(column.height):
        picture.fill(column.get_at((0, y)), (0, top + y, picture.width, 1))
    return picture


@sprite
def _corner(radius: int, right: bool, low: bool) -> Surface:
    if right or low:
        return pygame.transform.flip(_corner(radius, False, False), right, low)
    quarter = from_svg(f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="#fff"/>', (radius, radius))
    # White even where it is clear, so that it changes nothing but alpha when it multiplies.
    quarter.blit(blank(quarter.size, faded(WHITE, 0)), (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return quarter


def round_corners(picture: Surface, radius: int) -> Surface:
    """Works on the corners alone, so that large boxes are as quick as small ones."""
    radius = min(radius, picture.width // 2, picture.height // 2)
    if radius > 0:
        for right, low in product((False, True), repeat=2):
            at = right * (picture.width - radius), low * (picture.height - radius)
            picture.blit(_corner(radius, right, low), at, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def ring(size: Size, radius: int, colour: Colour, width: int) -> Surface:
    outer = round_corners(blank(size, WHITE), radius)
    inner = blank((size[0] - 2 * width, size[1] - 2 * width), (0, 0, 0, 255))
    radius = min(radius, size[0] // 2, size[1] // 2)
    outer.blit(round_corners(inner, radius - width), (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    return tinted(outer, colour)


@sprite
def box(size: Size, radius: int, fill: Colour | None, to: Colour | None, edge: Colour | None, width: int) -> Surface:
    """A rounded box, filled flat or shading down `to` a second colour, with an edge of some width."""
    if fill is None:
        return ring(size, radius, edge or WHITE, width)
    picture = round_corners(gradient(size, (fill, to)) if to else blank(size, fill), radius)
    if edge:
        picture.blit(ring(size, radius, edge, width), (0, 0))
    return picture


@sprite
def rows(picture: Surface, top: int, height: int, opaque: bool) -> Surface:
    part = picture.subsurface(0, top, picture.width, height)
    return without_alpha(part) if opaque else part.copy()


@sprite
def glow(size: Size, radius: int, colour: Colour, spread: int) -> Surface:
    """A soft box that reaches `spread` beyond `size`. It is blurred small and enlarged, which is far quicker."""
    blur = 4
    shrink = max(1.0, spread / blur)
    small = blank((size[0] / shrink + 2 * blur, size[1] / shrink + 2 * blur), faded(colour, 0))
    core = round_corners(blank((small.width - 2 * blur, small.height - 2 * blur), colour), round(radius / shrink))
    small.blit(core, (blur, blur), special_flags=pygame.BLEND_RGBA_MAX)
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, blur // 2), blur // 2)
    return pygame.transform.smoothscale(small, (size[0] + 2 * spread, size[1] + 2 * spread))


def radial(size: Size, inner: Colour, outer: Colour, reach: float = 1.0) -> Surface:
    """An oval blend from the centre outwards, also made small and enlarged."""
    return pygame.transform.smoothscale(_small_radial(inner, outer, reach), size)


@sprite
def _small_radial(inner: Colour, outer: Colour, reach: float) -> Surface:
    half = 24
    quarter, start = blank((half, half)), pygame.Color(inner)
    for x, y in product(range(half), repeat=2):
        away = min(1.0, abs(complex(x + 0.5, y + 0.5)) / (half - 0.5) / reach)
        quarter.set_at((x, y), start.lerp(outer, away * away * (3 - 2 * away)))
    small = blank((2 * half, 2 * half))
    for left, up in product((False, True), repeat=2):
        at = half * (not left), half * (not up)
        small.blit(pygame.transform.flip(quarter, left, up), at, special_flags=pygame.BLEND_RGBA_MAX)
    return small if len(inner) == 4 else without_alpha(small)


def shaded(picture: Surface, light: Colour) -> Surface:
    """Puts a picture under a coloured light. Blitting a band does it ten times as fast as a blended fill."""
    band = Surface((picture.width, 32), picture.get_flags() & SRCALPHA, picture)
    band.fill(light)
    picture.fblits([(band, (0, top)) for top in range(0, picture.height, band.height)], pygame.BLEND_RGB_MULT)
    return picture

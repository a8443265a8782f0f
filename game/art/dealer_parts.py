"""The dealers' artwork: named SVG groups, dressed in one dealer's colours and rasterised about a joint."""

import cmath
import math
import re
from enum import StrEnum
from functools import cache
from weakref import WeakKeyDictionary
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame
from pygame import Rect, Surface

from game.ui import assets, shapes
from game.ui.canvas import Canvas

# Left, top, width and height.
Box = tuple[float, float, float, float]
# A dealer's own file comes first, so it can replace any part of these.
SHARED_FILES = ("expressions", "clothes", "arms")
_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_DECLARATION = re.compile(r"--([\w-]+):\s*([^;\s]+)")
# Where each trimmed picture's top left corner lies from its joint, in pixels.
_corners: WeakKeyDictionary[Surface, complex] = WeakKeyDictionary()


class Who(StrEnum):
    HOUSE = "house"
    MARISOL = "marisol"
    RUFUS = "rufus"
    BARNABY = "barnaby"
    ODETTE = "odette"
    KOFI = "kofi"
    INES = "ines"
    PEARL = "pearl"
    # The Voyage's bosses.
    WIDOW = "widow"
    SANDMAN = "sandman"
    COLLECTOR = "collector"
    ADMIRAL = "admiral"
    WITCH = "witch"
    MISER = "miser"
    DUCHESS = "duchess"
    JESTER = "jester"
    TEMPEST = "tempest"


@cache
def read(file: str) -> Element:
    try:
        return ElementTree.parse(assets.folder() / "dealers" / f"{file}.svg").getroot()
    except (OSError, ElementTree.ParseError) as error:
        raise assets.AssetError(f"assets/dealers/{file}.svg") from error


@cache
def _groups(who: Who) -> dict[str, Element]:
    return {group.get("id", ""): group for file in (*SHARED_FILES, who.value) for group in read(file)}


@cache
def _palette(who: Who) -> dict[str, str]:
    return dict(_DECLARATION.findall(read(who.value).get("style", "")))


@cache
def part(who: Who, name: str) -> str:
    """A group's markup, with `use` and `var()` written out, since the rasteriser knows neither."""
    try:
        markup = "".join(_markup(who, child) for child in _groups(who)[name])
        return _VARIABLE.sub(lambda variable: _palette(who)[variable[1]], markup)
    except KeyError as error:
        raise assets.AssetError(f"{error} in assets/dealers") from error


def _markup(who: Who, element: Element) -> str:
    tag, attributes = element.tag.rpartition("}")[2], dict(element.attrib)
    if tag == "use":
        tag, inside = "g", part(who, attributes.pop("href").removeprefix("#"))
    else:
        inside = "".join(_markup(who, child) for child in element)
    opening = " ".join([tag, *(f'{name}="{value}"' for name, value in attributes.items())])
    return f"<{opening}>{inside}</{tag}>" if inside else f"<{opening}/>"


def room(who: Who, name: str) -> Box:
    left, top, width, height = map(float, _groups(who)[name].attrib["data-box"].split())
    return left, top, width, height


def placed(markup: str, transform: str) -> str:
    return f'<g transform="{transform}">{markup}</g>'


def _pixels_for(box: Box, zoom: float) -> Rect:
    """The whole pixels that cover a box. All pictures share one grid about their joint, so patches line up."""
    left, top = math.floor(box[0] * zoom), math.floor(box[1] * zoom)
    return Rect(left, top, math.ceil((box[0] + box[2]) * zoom) - left, math.ceil((box[1] + box[3]) * zoom) - top)


def rasterise(markup: str, area: Rect, zoom: float) -> Surface:
    transform = f"translate({-area.x} {-area.y}) scale({zoom:.5f})"
    return shapes.from_svg(
        f'<g stroke-linecap="round" stroke-linejoin="round" transform="{transform}">{markup}</g>', area.size
    )


def trimmed(picture: Surface, corner: complex, margin: int = 0) -> Surface:
    """Cuts off a picture's empty edges, and remembers where its joint is for `pin`."""
    used = picture.get_bounding_rect().inflate(2 * margin, 2 * margin).clip(picture.get_rect())
    picture = picture.subsurface(used).copy()
    _corners[picture] = corner + complex(used.x, used.y)
    return picture


def cut_out(markup: str, box: Box, zoom: float, margin: int = 0) -> Surface:
    area = _pixels_for(box, zoom).inflate(2 * margin, 2 * margin)
    return trimmed(rasterise(markup, area, zoom), complex(area.x, area.y), margin)


def bled(picture: Surface) -> Surface:
    """Gives clear pixels the colour at the joint. Turning blends them in, and black ones would speckle a seam."""
    corner = _corners[picture]
    red, green, blue, _ = picture.get_at((round(-corner.real), round(-corner.imag)))
    with pygame.PixelArray(picture) as pixels:
        pixels.replace((0, 0, 0, 0), (red, green, blue, 0))
    return picture


def flipped(picture: Surface) -> Surface:
    """Upside down about its joint."""
    result = pygame.transform.flip(picture, False, True)
    _corners[result] = _corners[picture].conjugate() - picture.height * 1j
    return result


def turned(picture: Surface, degrees: float, shrink: float) -> tuple[Surface, complex]:
    """A picture turned clockwise about its joint, and its new corner."""
    # At an angle of exactly nothing, rotozoom scales by another method, about another point.
    result = pygame.transform.rotozoom(picture, -degrees or 0.01, shrink)
    # It turns about the middle of the pixel that is just past the picture's middle.
    pivot = _corners[picture] + complex(picture.width + 1, picture.height + 1) / 2
    return result, pivot * cmath.rect(shrink, math.radians(degrees)) - complex(result.width + 1, result.height + 1) / 2


def pin(canvas: Canvas, picture: Surface, joint: complex) -> None:
    """Stamps a trimmed picture with its joint at a place in the window, in pixels."""
    corner = joint + _corners[picture]
    canvas.stamp(picture, round(corner.real), round(corner.imag))

"""The dealers' artwork: named SVG groups, dressed in one dealer's colours and rasterised about a joint."""

import math
import re
from enum import Enum
from functools import cache
from weakref import WeakKeyDictionary
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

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
_corners: WeakKeyDictionary[Surface, tuple[int, int]] = WeakKeyDictionary()


class Who(Enum):
    HOUSE = "house"
    MARISOL = "marisol"
    RUFUS = "rufus"
    BARNABY = "barnaby"
    ODETTE = "odette"
    KOFI = "kofi"
    INES = "ines"
    PEARL = "pearl"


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


def pixels_for(box: Box, zoom: float) -> Rect:
    """The whole pixels that cover a box. All pictures share one grid about their joint, so patches line up."""
    left, top = math.floor(box[0] * zoom), math.floor(box[1] * zoom)
    return Rect(left, top, math.ceil((box[0] + box[2]) * zoom) - left, math.ceil((box[1] + box[3]) * zoom) - top)


def rasterise(markup: str, area: Rect, zoom: float) -> Surface:
    transform = f"translate({-area.x} {-area.y}) scale({zoom:.5f})"
    return shapes.from_svg(
        f'<g stroke-linecap="round" stroke-linejoin="round" transform="{transform}">{markup}</g>', area.size
    )


def trimmed(picture: Surface, area: Rect) -> Surface:
    """Cuts off the empty margins of a picture of `area`, and remembers where its joint is for `pin`."""
    used = picture.get_bounding_rect()
    picture = picture.subsurface(used).copy()
    _corners[picture] = area.x + used.x, area.y + used.y
    return picture


def cut_out(markup: str, box: Box, zoom: float) -> Surface:
    area = pixels_for(box, zoom)
    return trimmed(rasterise(markup, area, zoom), area)


def pin(canvas: Canvas, picture: Surface, x: int, y: int) -> None:
    """Stamps a trimmed picture with its joint at a window pixel."""
    left, top = _corners[picture]
    canvas.stamp(picture, x + left, y + top)

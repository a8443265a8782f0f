"""Palette and type. All sizes are in stage units: pixels of a 1280×720 window."""

from functools import lru_cache
from typing import Literal, NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Face = Literal["heading", "heavy", "regular", "semibold"]

WIDTH, HEIGHT = 1280, 720
SMALLEST_TEXT = 14

NIGHT: Colour = (10, 26, 43)
INK: Colour = (20, 33, 61)
CREAM: Colour = (255, 248, 232)
GOLD: Colour = (255, 200, 69)
CORAL: Colour = (255, 107, 90)
AQUA: Colour = (63, 224, 197)
MUTED: Colour = (169, 196, 204)
CARD_RED: Colour = (215, 38, 61)
SLATE: Colour = (30, 53, 75)
STEEL: Colour = (58, 86, 112)
ICE: Colour = (127, 216, 255)
SALMON: Colour = (255, 150, 135)
PINK: Colour = (255, 128, 186)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour
    # A lit gradient and a solid drop shadow, for the loudest words.
    shine: bool = False
    # Whether this size is final, so that the Larger text setting leaves it alone.
    final: bool = False


def body(size: float = 17, colour: Colour = CREAM) -> Style:
    return Style("regular", size, colour)


def bold(size: float = 17, colour: Colour = CREAM) -> Style:
    return Style("semibold", size, colour)


def heading(size: float = 24, colour: Colour = GOLD, shine: bool = False) -> Style:
    return Style("heading", size, colour, shine)


@lru_cache(maxsize=512)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))
    return red, green, blue


@lru_cache(maxsize=256)
def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(255 * opacity)


def tone(amount: float) -> Colour:
    """The colour of a gain, a loss or neither. The sign is always printed too."""
    return AQUA if amount > 0 else SALMON if amount < 0 else CREAM

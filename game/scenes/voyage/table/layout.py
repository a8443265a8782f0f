"""Where things lie on a port's table."""

from pygame import FRect

from game.art.cards import row_of
from game.scenes.table.layout import MIDDLE, SOLO
from game.ui.canvas import Point, centred

HAND = SOLO.seats[0].cards
PAYS = FRect(88, 240, 218, 250)
FORMULA_Y, VERDICT_Y, PROMPT_Y = 392, 458, 497
ENDINGS = FRect(326, 430, 660, 50)
SWAP = centred((MIDDLE, 410), 280, 66)
FORESEEN: Point = (928, 336)
CHARM_SIZE, TOOL_SIZE = 68, 56
RULE = FRect(12, 622, 316, 88)
PARROT, SPEECH = FRect(868, 100, 108, 122), (984, 84, 284, 150)


def charm_places(count: int) -> list[Point]:
    """In rows of three, each with room for a tag under it."""
    rows = (row_of((1106, 280 + 98 * row), 78, min(3, count - 3 * row)) for row in range(2))
    return [at for row in rows for at in row]


def tool_place(number: int) -> Point:
    """Beside Deal and not on its place, so that a double click on Deal cannot use a tool."""
    return 976 + 62 * number, 682

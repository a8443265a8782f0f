"""Rows, columns and anchors, in stage units."""

from enum import Enum

from pygame import FRect

from game.ui.canvas import Point

# From the window's edge, and between neighbours.
MARGIN, GAP = 16, 8


class Anchor(Enum):
    TOP_LEFT = 0, 0
    TOP_RIGHT = 1, 0
    BOTTOM_LEFT = 0, 1
    BOTTOM = 0.5, 1
    BOTTOM_RIGHT = 1, 1


def anchored(within: FRect, anchor: Anchor, size: Point, margin: float = MARGIN) -> FRect:
    room, (across, down) = within.inflate(-2 * margin, -2 * margin), anchor.value
    return FRect(room.x + across * (room.w - size[0]), room.y + down * (room.h - size[1]), *size)


def split(rect: FRect, count: int, gap: float = 6) -> list[FRect]:
    """Equal cells, side by side."""
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def stack(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    """Equal cells, top to bottom."""
    height = (rect.h - gap * (count - 1)) / count
    return [FRect(rect.x, rect.y + index * (height + gap), rect.w, height) for index in range(count)]


class Column:
    """Hands out rows from the top of a box."""

    def __init__(self, rect: FRect) -> None:
        self.rest = FRect(rect)

    def take(self, height: float, gap: float = 0) -> FRect:
        row = FRect(self.rest.topleft, (self.rest.w, height))
        self.rest = FRect(row.x, row.bottom + gap, row.w, self.rest.h - height - gap)
        return row

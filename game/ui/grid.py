"""Many cells that work as one widget: Tab passes over it, and the arrows move a cursor inside it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from game.language import later
from game.platform.inputs import ARROWS, Key
from game.ui.canvas import Canvas, Point
from game.ui.theme import BLACK, WHITE, faded
from game.ui.widgets import Hotspot, Look

Cell = tuple[int, int]


@dataclass
class Cursor:
    """Where a grid's cursor is, as (column, row). Its owner keeps it from frame to frame."""

    cell: Cell = (0, 0)


@dataclass
class Grid(Hotspot):
    takes_keys = True
    role = later("grid for the arrow keys")
    shape: Cell = (1, 1)
    cursor: Cursor = field(default_factory=Cursor)
    # Called when the cursor would step off the left or right edge. Returns whether it handled the step.
    overrun: Callable[[int], bool] | None = None

    def cell_rect(self, cell: Cell) -> FRect:
        width, height = self.rect.w / self.shape[0], self.rect.h / self.shape[1]
        return FRect(self.rect.x + cell[0] * width, self.rect.y + cell[1] * height, width, height)

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        if look.hovered or look.focused:
            rect = self.cell_rect(self.cursor.cell)
            canvas.box(rect.inflate(6, 6), None, 9, faded(BLACK, 0.7), 5)
            canvas.box(rect.inflate(4, 4), None, 8, WHITE, 2.5)

    def hover(self, at: Point) -> None:
        column = int((at[0] - self.rect.x) / self.rect.w * self.shape[0])
        row = int((at[1] - self.rect.y) / self.rect.h * self.shape[1])
        self._move((column, row))

    def drag(self, at: Point) -> None:
        self.hover(at)

    def key(self, key: Key) -> bool:
        if key.name not in ARROWS:
            return False
        (column, row), (across, down) = self.cursor.cell, ARROWS[key.name]
        return self._move((column + across, row + down)) or bool(across and self.overrun and self.overrun(across))

    def _move(self, cell: Cell) -> bool:
        inside = 0 <= cell[0] < self.shape[0] and 0 <= cell[1] < self.shape[1]
        if inside:
            self.cursor.cell = cell
        return inside

"""The pay table on a port's felt: each type's chips and odds, and its chance after the swap that is picked."""

from fractions import Fraction
from functools import lru_cache

from game.engine.cards import Cards
from game.engine.hands import Category
from game.scenes.voyage.table.board import PortBoard
from game.scenes.voyage.table.layout import PAYS
from game.scenes.voyage.table.words import chance
from game.ui.canvas import Canvas
from game.ui.layout import stack
from game.ui.theme import AQUA, CREAM, GOLD, INK, NIGHT, Colour, bold, faded
from game.voyage.forecast import HandView, type_chances

# Paler than ICE and GOLD, to read on every cloth.
_CHIPS: Colour = (190, 236, 255)
_ODDS: Colour = (255, 222, 130)
_chances = lru_cache(maxsize=32)(type_chances)


def picked_chances(view: HandView | None, picked: Cards) -> dict[Category, Fraction]:
    return _chances(view, picked) if view and picked else {}


def draw_pays(canvas: Canvas, board: PortBoard) -> None:
    chances, view = picked_chances(board.view, board.picked), board.scored
    held = view.score.value.category if view and not chances else None
    for category, row in zip(reversed(Category), stack(PAYS, len(Category)), strict=True):
        if category is held or category in chances:
            canvas.box(row.inflate(20, -2), faded(NIGHT, 0.85), 12, GOLD if category is held else None, 1.5)
        (chips, odds), level = board.build.pays(category), board.build.levels[category]
        used = canvas.text(category.label, row.midleft, bold(16), room=108)
        if level > 1:
            canvas.text(f"★{level}", (row.x + used + 4, row.centery), bold(14, _ODDS), room=32)
        canvas.text(str(chips), (row.right - 46, row.centery), bold(16, _CHIPS), "right", 28)
        canvas.text("×", (row.right - 37, row.centery), bold(15, CREAM), "centre")
        canvas.text(str(odds), (row.right - 28, row.centery), bold(16, _ODDS), room=30)
        if category in chances:
            canvas.pill(chance(chances[category]), (row.right + 46, row.centery), bold(15, INK), AQUA, 68, padding=0.85)

"""A trip's four steps, as the top bar shows them."""

from enum import Enum

from pygame import FRect

from game.language import plater
from game.scenes.screen import BAR
from game.ui.canvas import Canvas
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, STEEL, bold


class TripStep(Enum):
    TABLE = plater("step of a trip", "Table")
    PLAN = plater("step of a trip", "Plan")
    CARD = plater("step of a trip, the strategy card", "Card")
    REHEARSAL = plater("step of a trip", "Rehearse")


def draw_steps(canvas: Canvas, current: TripStep) -> None:
    y, here = canvas.bounds.top + BAR / 2, list(TripStep).index(current)
    for place, (step, cell) in enumerate(zip(TripStep, split(FRect(790, y, 480, 0), len(TripStep), 0), strict=True)):
        at, fill = (cell.x + 13, y), AQUA if place < here else GOLD if place == here else STEEL
        canvas.dot(at, 13, fill)
        if place < here:
            canvas.art("icons/check", at, 14, INK)
        else:
            canvas.text(str(place + 1), at, bold(16, INK if place == here else CREAM), "centre")
        canvas.text(str(step.value), (cell.x + 33, y), bold(18, GOLD if place == here else MUTED), room=cell.w - 40)

"""Learning mode: its switch, and the exact odds in place of another panel while somebody decides."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine.spot import SeatView
from game.scenes.screen import in_bar
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.ui.widgets import Toggle, Widget
from game.views import keys
from game.views.odds import draw_analysis


def learning_switch(play: Play) -> Widget:
    preferences = play.context.preferences
    return Toggle(
        "Learning",
        in_bar(play.stage, 852, 182),
        partial(setattr, preferences, "learning", not preferences.learning),
        on=preferences.learning,
        intent=keys.LEARNING,
        tip="Show the exact odds",
        anytime=True,
        size=18,
    )


def studied_view(play: Play) -> SeatView | None:
    return play.board.view if play.context.preferences.learning else None


class Learning(Panel):
    def __init__(self, otherwise: Panel) -> None:
        self._otherwise = otherwise

    def widgets(self, play: Play) -> Iterator[Widget]:
        if not studied_view(play):
            yield from self._otherwise.widgets(play)
        yield learning_switch(play)

    def draw(self, canvas: Canvas, play: Play) -> None:
        if view := studied_view(play):
            draw_analysis(canvas, view, FRect(play.layout.right))
        else:
            self._otherwise.draw(canvas, play)

"""One part of the table screen."""

from collections.abc import Iterable

from pygame import FRect

from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.ui.widgets import Widget


class Panel:
    """It books nothing, and reads the board for all that could give a result away."""

    def widgets(self, play: Play) -> Iterable[Widget]:
        return ()

    def draw(self, canvas: Canvas, play: Play) -> None:
        pass

    def wheel(self, play: Play, steps: int) -> None:
        pass

    def shown(self, play: Play) -> None:
        """A round's result is on the board."""

    def instead_of_deal(self, play: Play, rect: FRect) -> Widget | None:
        return None

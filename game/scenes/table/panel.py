"""One part of the table screen."""

from collections.abc import Iterable

from pygame import FRect

from game.scenes.table.controller import TableController
from game.ui.canvas import Canvas
from game.ui.widgets import Widget
from game.views.corner import CornerButton


class Panel:
    """A panel moves no chips. It reads the board, not the engine, so that it never shows a result early."""

    def widgets(self, controller: TableController) -> Iterable[Widget]:
        return ()

    def corner(self, controller: TableController) -> Iterable[CornerButton]:
        return ()

    def instead_of_deal(self, controller: TableController, rect: FRect) -> Widget | None:
        return None

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        """On the felt, under the cards."""

    def draw_over(self, canvas: Canvas, controller: TableController) -> None:
        """Over the cards and the dealer's arms."""

    def draw_last(self, canvas: Canvas, controller: TableController) -> None:
        """Over a celebration too."""

    def update(self, controller: TableController, dt: float) -> None:
        """`dt` is in real seconds, at any speed of play."""

    def wheel(self, controller: TableController, steps: int) -> None:
        pass

    def why_not_pad(self, controller: TableController, pad: int) -> str | None:
        """A pad has been pressed. Returns why it has to wait."""
        return None

    def opened(self, controller: TableController) -> None:
        """The player has sat down."""

    def shown(self, controller: TableController) -> None:
        """A round's result is on the board."""

    def commentary(self, controller: TableController) -> str:
        """The cards and results that the board shows so far, in the order that they came. Each is a line."""
        return ""

    def situation(self, controller: TableController) -> str:
        """What else it shows while the table is at rest. A line is said again when it changes."""
        return ""

    def details(self, controller: TableController) -> str:
        """What is said only on request."""
        return ""

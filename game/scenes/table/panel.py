"""One part of the table screen."""

from collections.abc import Hashable, Iterable

from pygame import FRect

from game.engine.events import Event
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.timeline import Script
from game.ui.widgets import Action, Widget
from game.views.corner import Round


class Panel:
    """It books nothing, and reads the board for all that could give a result away."""

    def widgets(self, play: Play) -> Iterable[Widget]:
        return ()

    def corner(self, play: Play) -> Iterable[Round]:
        return ()

    def instead_of_deal(self, play: Play, rect: FRect) -> Widget | None:
        return None

    def draw(self, canvas: Canvas, play: Play) -> None:
        """On the felt, under the cards."""

    def draw_over(self, canvas: Canvas, play: Play) -> None:
        """Over the cards and the dealer's arms."""

    def draw_last(self, canvas: Canvas, play: Play) -> None:
        """Over a celebration too."""

    def preparations(self, canvas: Canvas, play: Play) -> Iterable[Action]:
        return ()

    def behind(self, play: Play, widget: Hashable) -> Scene | None:
        return None

    def wheel(self, play: Play, steps: int) -> None:
        pass

    def why_not_pad(self, play: Play, pad: int) -> str | None:
        """A pad has been pressed. Returns why it has to wait."""
        return None

    def opened(self, play: Play) -> None:
        """The player has sat down."""

    def react(self, play: Play, event: Event) -> Script:
        """Its own part of a deal that has landed, or of a settlement whose chips are about to move."""
        yield from ()

    def shown(self, play: Play) -> None:
        """A round's result is on the board."""

    def commentary(self, play: Play) -> str:
        """The cards and results that the board shows so far, in the order that they came. Each is a line."""
        return ""

    def situation(self, play: Play) -> str:
        """What else it shows while the table is at rest. A line is said again when it changes."""
        return ""

    def details(self, play: Play) -> str:
        """What is said only on request."""
        return ""

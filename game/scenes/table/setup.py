"""What a way of playing hands to the table scene."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.events import HandRecord
from game.engine.table import Table
from game.scenes.table.layout import Layout
from game.strategy.strategies import Strategy
from game.ui.canvas import Canvas
from game.ui.widgets import Widget

if TYPE_CHECKING:
    from game.scenes.table.play import Play


class Panel:
    """One part of the table screen. It reads the board for all that could give a result away."""

    def widgets(self, play: "Play") -> Iterable[Widget]:
        return ()

    def draw(self, canvas: Canvas, play: "Play") -> None:
        pass

    def wheel(self, play: "Play", steps: int) -> None:
        pass

    def dealt(self, play: "Play") -> None:
        """A round has begun."""

    def settled(self, play: "Play", record: HandRecord) -> None:
        """A hand's result is on the board."""

    def instead_of_deal(self, play: "Play", rect: FRect) -> Widget | None:
        return None


@dataclass
class TableSetup:
    title: str
    table: Table
    layout: Layout
    panels: Sequence[Panel]
    # The mode that history lines carry; None writes none.
    mode: str | None
    computers: Mapping[int, Strategy] = field(default_factory=dict)
    # Whether the rules screen opens on the home game, with this table's rules.
    house_rules: bool = False
    way_back: str = "‹ Menu"
    # What is lost by leaving, if the player should be asked even between hands.
    farewell: Callable[[], str | None] = lambda: None

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.table.seats)) if seat not in self.computers]

    @property
    def lone_person(self) -> int | None:
        """With nobody to hide them from, a person's cards lie face up."""
        return self.people[0] if len(self.people) == 1 else None

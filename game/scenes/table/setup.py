"""What a way of playing hands to the table scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.language import Words, later
from game.profile.session import TableSession
from game.scenes.rules import Tab
from game.scenes.table.layout import Layout
from game.scenes.table.panel import Panel
from game.scenes.table.venue import Venue
from game.ui.scene import Scene

_MENU = later("Menu")


@dataclass
class TableSetup:
    title: Words
    session: TableSession
    layout: Layout
    venue: Venue
    panels: Sequence[Panel]
    rules_tab: Tab = Tab.CASINO
    # Stands in for the usual rules page, which reads the table's own rules and Ante.
    rules_page: Callable[[], Scene] | None = None
    way_back: Words = _MENU
    # What is lost by leaving, if the player should be asked even between hands.
    farewell: Callable[[], str | None] = lambda: None
    # Stands in for the usual way out.
    leave: Callable[[], None] | None = None

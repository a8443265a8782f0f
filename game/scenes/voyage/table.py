"""A port's table: its set-up, and what comes after its last hand."""

from collections.abc import Iterator

from pygame import FRect

from game.art.dealer import Expression
from game.profile.session import VoyageSession
from game.scenes.table.controller import TableController
from game.scenes.table.layout import SOLO
from game.scenes.table.pays import PayTable
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt
from game.scenes.table.venue import Venue
from game.scenes.voyage.adviser import Adviser
from game.scenes.voyage.hold import Hold
from game.scenes.voyage.sailing import Fork
from game.scenes.voyage.signboard import Signboard
from game.scenes.voyage.trip import Trip
from game.ui.theme import AQUA, CORAL
from game.ui.widgets import Button, Widget
from game.views import keys
from game.views.corner import CornerButton
from game.views.ports import look_of
from game.voyage.chart import FINALE
from game.voyage.run import Leg, Wreck

_FAREWELLS = {
    Wreck.TOLL: "Not enough for my toll. I am sorry.",
    Wreck.STAKE: "That purse won't cover a hand. I am sorry.",
}

_LIMITS = (
    "The port sets the Ante. These rules include its house rule and your charms, as they stand in this hand.",
    "One purse pays for bets, tolls and charms. It is not your Gold Coins or Diamonds, and it has no refill.",
    "The ship is wrecked when the purse cannot cover a toll, or an Ante with its smallest Raise.",
)


def port_table(trip: Trip) -> TableScene:
    port, session = trip.voyage.stop.port, VoyageSession(trip.voyage, trip.context.profile)
    panels = [Signboard(trip.voyage), _PortFelt(trip), PayTable(), Hold(trip.voyage), Adviser(trip.voyage)]
    setup = TableSetup(
        port.title, session, SOLO, Venue(*look_of(port)), panels, limits=_LIMITS, way_back="Dock", leave=trip.leave
    )
    return TableScene(trip.context, setup)


class _PortFelt(SoloFelt):
    """There is no refill here: an empty purse is a wreck."""

    def __init__(self, trip: Trip) -> None:
        self._trip = trip

    def opened(self, controller: TableController) -> None:
        voyage, port = self._trip.voyage, self._trip.voyage.stop.port
        if voyage.run.in_play:
            controller.catch_up(voyage.resumed)
        elif port is FINALE:
            controller.dealer.say("One toll to go. Nobody sails past me!", Expression.SLY)
        else:
            controller.dealer.say(f"Welcome to {port.title}!", Expression.SMILE)
        self.shown(controller)

    def shown(self, controller: TableController) -> None:
        run = self._trip.run
        if run.leg is Leg.TOLL:
            controller.dealer.say(f"That was the last hand. The toll is {self._trip.voyage.toll:,}.", Expression.SMILE)
        elif run.wreck in _FAREWELLS:
            controller.dealer.say(_FAREWELLS[run.wreck], Expression.SORRY)

    def situation(self, controller: TableController) -> str:
        run = self._trip.run
        if run.leg is Leg.TABLE:
            return super().situation(controller)
        farewell = run.wreck and _FAREWELLS.get(run.wreck)
        return f"Balance {controller.shown_balance(0):,}.\n{farewell or ''}"

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        yield from ()

    def corner(self, controller: TableController) -> Iterator[CornerButton]:
        if self._trip.voyage.fork and (controller.lagging or not self._trip.run.over):
            yield CornerButton(
                "Chart", FRect(), lambda: controller.stage.push(Fork(self._trip)), intent=keys.CHART, icon="chart"
            )

    def instead_of_deal(self, controller: TableController, rect: FRect) -> Widget | None:
        trip, wide = self._trip, rect.inflate(110, 0).move(-55, 0)
        if trip.run.leg is Leg.TOLL:
            label = f"Pay toll {trip.voyage.toll:,}"
            return Button(label, wide, trip.pay_toll, intent=keys.DEAL, colour=AQUA, size=28, radius=18, sound=None)
        if trip.run.over:
            return Button("See the log", wide, trip.go_on, intent=keys.DEAL, colour=CORAL, size=28, radius=18)
        return None

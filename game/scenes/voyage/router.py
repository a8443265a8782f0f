"""Which screen each leg of a run is played on."""

from functools import partial

from game.scenes.context import Context
from game.scenes.voyage.dock import Dock
from game.scenes.voyage.ending import EndingScene
from game.scenes.voyage.market import Market
from game.scenes.voyage.sailing import FirstCharm
from game.scenes.voyage.table import port_table
from game.scenes.voyage.trip import Trip
from game.ui.scene import Scene
from game.voyage.run import Leg, Run
from game.voyage.voyage import Voyage


def dock(context: Context) -> Dock:
    return Dock(context, partial(embark, context))


def open_voyage(context: Context) -> None:
    """The dock, and over it any run that waits."""
    context.stage.push(dock(context))
    if run := context.profile.logbook.waiting:
        embark(context, run)


def embark(context: Context, run: Run) -> None:
    Trip(context, Voyage(run), _scene_for).open()


def _scene_for(trip: Trip) -> Scene:
    match trip.run.leg:
        case Leg.PICK:
            return FirstCharm(trip)
        case Leg.TABLE | Leg.TOLL:
            return port_table(trip)
        case Leg.HARBOUR:
            return Market(trip)
        case Leg.WON | Leg.WRECKED:
            return EndingScene(trip)

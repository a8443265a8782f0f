"""Which screen each leg of a run is played on."""

from functools import partial

from game.scenes.context import Context
from game.scenes.voyage.chart import ChartScene
from game.scenes.voyage.deck import DeckScene
from game.scenes.voyage.dock import Dock
from game.scenes.voyage.ending import EndingScene
from game.scenes.voyage.market import Market
from game.scenes.voyage.navigator import Navigator, Screens, open_run
from game.scenes.voyage.receipt import ReceiptScene
from game.scenes.voyage.table.scene import PortScene
from game.ui.scene import Scene
from game.voyage.run import Leg


def dock(context: Context) -> Dock:
    return Dock(context, partial(embark, context))


def embark(context: Context) -> None:
    """Open the logbook's run."""
    voyage = open_run(context.profile)
    voyage.run.carried_over = False
    Navigator(context, voyage, Screens(_scene_for, ChartScene, DeckScene)).open()


def _scene_for(navigator: Navigator) -> Scene:
    match navigator.run.leg:
        case Leg.ARRIVING | Leg.TABLE:
            return PortScene(navigator)
        case Leg.RECEIPT:
            return ReceiptScene(navigator)
        case Leg.OUTFITTING | Leg.HARBOUR:
            return Market(navigator)
        case Leg.WON | Leg.SUNK:
            return EndingScene(navigator)

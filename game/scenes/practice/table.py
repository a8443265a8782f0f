"""The practice table's set-up."""

from game.engine.bankroll import Currency
from game.engine.table import Seat, Table
from game.scenes.context import Context
from game.scenes.practice.coach_panel import CoachPanel
from game.scenes.practice.progress_panel import ProgressPanel
from game.scenes.table.betting import Betting
from game.scenes.table.layout import SOLO
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt


def practice_table(context: Context) -> TableScene:
    table = Table(context.rules, [Seat("You", context.purses[Currency.CHIPS])], context.trainer)
    panels = [SoloFelt(), Betting(), CoachPanel(), ProgressPanel()]
    return TableScene(context, TableSetup("Practice", table, SOLO, panels, mode="practice"))

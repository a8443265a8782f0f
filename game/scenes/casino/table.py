"""The casino table's set-up."""

from game.engine.table import Seat, Table
from game.profile.mode import Mode
from game.profile.sitting import Sitting
from game.scenes.casino.purses import Purses
from game.scenes.casino.tally import Tally
from game.scenes.context import Context
from game.scenes.table.betting import Betting
from game.scenes.table.layout import SOLO
from game.scenes.table.learning import Learning
from game.scenes.table.pays import PayTable
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt


def casino_table(context: Context) -> TableScene:
    table = Table(
        context.profile.rules, [Seat("You", context.profile.purses[context.profile.currency])], context.chance.shoe
    )
    panels = [SoloFelt(), Betting(), PayTable(), Learning(Tally()), Purses()]
    return TableScene(context, TableSetup("Caribbean Stud", Sitting(table, context.profile, Mode.TABLE), SOLO, panels))

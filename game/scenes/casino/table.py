"""The casino table's set-up."""

from game.engine.table import Seat, Table
from game.profile.mode import Mode
from game.profile.sitting import Sitting
from game.scenes.casino.placard import Placard
from game.scenes.casino.purses import Purses
from game.scenes.casino.signs import Signs
from game.scenes.context import Context
from game.scenes.table.betting import Betting
from game.scenes.table.layout import SOLO
from game.scenes.table.learning import Learning
from game.scenes.table.pays import PayTable
from game.scenes.table.recent import Recent
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt
from game.scenes.table.venue import CASINO


def casino_table(context: Context) -> TableScene:
    profile, name = context.profile, "Caribbean Stud"
    table = Table(profile.rules, [Seat("You", profile.purses[profile.currency])], context.chance.shoe)
    panels = [SoloFelt(), Betting(), PayTable(), Signs(), Learning(Placard(name)), Recent(), Purses()]
    return TableScene(context, TableSetup(name, Sitting(table, profile, Mode.TABLE), SOLO, CASINO, panels))

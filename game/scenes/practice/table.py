"""The practice table's set-up."""

from game.engine.bankroll import Currency
from game.engine.table import Seat, Table
from game.learn.drills import Trainer
from game.profile.mode import Mode
from game.profile.sitting import Sitting
from game.scenes.context import Context
from game.scenes.practice.coach_panel import CoachPanel
from game.scenes.practice.progress_panel import ProgressPanel
from game.scenes.table.betting import Betting
from game.scenes.table.layout import SOLO
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt


def practice_table(context: Context) -> TableScene:
    trainer = Trainer(context.chance.drills, context.chance.shoe, context.profile.mastery, context.profile.rules)
    table = Table(context.profile.rules, [Seat("You", context.profile.purses[Currency.CHIPS])], trainer)
    panels = [SoloFelt(), Betting(), CoachPanel(), ProgressPanel()]
    return TableScene(context, TableSetup("Practice", Sitting(table, context.profile, Mode.PRACTICE), SOLO, panels))

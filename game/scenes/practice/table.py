"""The practice table's set-up."""

from dataclasses import replace

from game.engine.bankroll import Currency
from game.engine.table import Seat, Table
from game.learn.drills import Trainer
from game.profile.mode import Mode
from game.profile.sitting import Sitting
from game.scenes.context import Context
from game.scenes.practice.coach_panel import CoachPanel
from game.scenes.practice.progress_panel import ProgressPanel
from game.scenes.practice.sprint import SprintScene
from game.scenes.table.betting import Betting
from game.scenes.table.layout import SOLO
from game.scenes.table.pays import PayTable
from game.scenes.table.recent import Recent
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt
from game.scenes.table.venue import CLUBHOUSE


def practice_table(context: Context) -> TableScene:
    profile = context.profile
    # A drill chooses the very cards that side bets are paid on.
    rules = replace(profile.rules, jackpot=None, five_plus_one=None)
    trainer = Trainer(context.chance.drills, context.chance.shoe, profile.mastery, rules)
    table = Table(rules, [Seat("You", profile.purses[Currency.CHIPS])], trainer)
    panels = [SoloFelt(), Betting(), PayTable(), CoachPanel(), ProgressPanel(), Recent()]
    return TableScene(context, TableSetup("Practice", Sitting(table, profile, Mode.PRACTICE), SOLO, CLUBHOUSE, panels))


def sprint_scene(context: Context) -> SprintScene:
    """Opened by itself, it sits down at a practice table only to replay its misses."""

    def sit_down() -> None:
        scene = practice_table(context)
        context.stage.push(scene)
        scene.play.deal()

    return SprintScene(context, sit_down)

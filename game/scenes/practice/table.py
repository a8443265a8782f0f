"""The practice table's set-up."""

from dataclasses import replace
from functools import partial

from game.engine.bankroll import Currency
from game.engine.table import Seat, Table
from game.language import Message, Words, _, later
from game.learn.drills import DrillDealer
from game.profile.mode import Mode
from game.profile.session import TableSession
from game.profile.tables import CLASSIC, Listing
from game.scenes.casino.signs import Signs
from game.scenes.context import Context
from game.scenes.lobby.button import LobbyButton
from game.scenes.practice.coach_panel import CoachPanel
from game.scenes.practice.progress_panel import ProgressPanel
from game.scenes.practice.sprint import SprintScene
from game.scenes.table.betting import Betting
from game.scenes.table.controller import TableController
from game.scenes.table.layout import solo
from game.scenes.table.pays import PayTable
from game.scenes.table.recent import Recent
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt
from game.scenes.table.venue import CLUBHOUSE
from game.ui.canvas import Canvas

_MENU = later("Menu")


class _PaysUntilVerdict(PayTable):
    def draw(self, canvas: Canvas, controller: TableController) -> None:
        if not controller.shown:
            super().draw(canvas, controller)


def practice_table(context: Context, listing: Listing | None = None, way_back: Words = _MENU) -> TableScene:
    profile = context.profile
    listing = listing or profile.first_table
    sit = partial(practice_table, context, way_back=way_back)
    door, progress = (
        LobbyButton(listing, Message(lambda: _("Rules: {table}", table=listing.label)), sit),
        ProgressPanel(listing, sit),
    )
    # A drill chooses the very cards that side bets are paid on.
    rules = replace(listing.rules, jackpot=None, five_plus_one=None)
    trainer = DrillDealer(context.chance.drills, context.chance.shoe, profile.mastery, rules)
    table = Table(rules, [Seat("You", profile.purses[Currency.CHIPS])], trainer)
    panels = [SoloFelt(), Betting(), _PaysUntilVerdict(), Signs(), door, CoachPanel(), progress, Recent()]
    session = TableSession(table, profile, Mode.PRACTICE)
    return TableScene(
        context, TableSetup(later("Practice"), session, solo(rules), CLUBHOUSE, panels, way_back=way_back)
    )


def sprint_scene(context: Context) -> SprintScene:
    """Opened by itself, it sits down at a practice table only to replay its misses."""
    first = context.profile.first_table
    listing = first if first.rules.is_plain else CLASSIC

    def sit_down() -> None:
        scene = practice_table(context, listing)
        context.stage.push(scene)
        scene.controller.deal()

    return SprintScene(context, sit_down, listing)

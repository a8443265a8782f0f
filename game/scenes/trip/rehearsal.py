"""The rehearsal's table: the planned bets and nothing to change them, a count of hands, and no coach."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.bankroll import Currency
from game.language import _, later, plater
from game.profile.rehearsal import Rehearsal
from game.profile.tables import Listing
from game.scenes.casino.placard import draw_side_pays
from game.scenes.casino.signs import Signs
from game.scenes.context import Context
from game.scenes.rules import RulesScene
from game.scenes.table.controller import TableController
from game.scenes.table.layout import solo
from game.scenes.table.panel import Panel
from game.scenes.table.pays import PayTable
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt
from game.scenes.table.venue import Venue
from game.scenes.trip.outcome import OutcomeScene
from game.strategy.budget import Budget
from game.strategy.plan import Plan
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.scene import Scene
from game.ui.theme import AQUA, GOLD, NIGHT, STEEL, bold, faded
from game.ui.widgets import Button, Callback, Widget, shortcut
from game.views import keys
from game.views.purse import draw_caption, draw_purse, purse_rect

_SILENT = later("In a rehearsal the coach is silent until the end.")


class Trip(NamedTuple):
    """A counted plan, with the planner that made it."""

    listing: Listing
    venue: Venue
    budget: Budget
    plan: Plan
    bankroll: int
    planner: Scene

    @property
    def why_not_rehearse(self) -> str | None:
        needed = self.budget.written(self.plan.needed)
        return (
            _("One hand can cost {needed}, which is more than the bankroll.", needed=needed)
            if self.bankroll < self.plan.needed
            else None
        )


class _Visit(Panel):
    def __init__(self, rehearsal: Rehearsal, listing: Listing, finish: Callback) -> None:
        self._rehearsal, self._listing, self._finish = rehearsal, listing, finish

    def instead_of_deal(self, controller: TableController, rect: FRect) -> Widget | None:
        if not self._rehearsal.over:
            return None
        wide = rect.inflate(80, 0).move(-40, 0)
        return Button(
            _("How it went"), wide, self._finish, intent=keys.DEAL, colour=GOLD, size=28, radius=18, pause=0.6
        )

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        yield shortcut(keys.LEARNING, partial(controller.stage.say, str(_SILENT)))

    def _place(self, controller: TableController) -> str:
        rehearsal = self._rehearsal
        if rehearsal.broke and not controller.busy:
            return _("Broke at hand {number:,}", number=controller.table.rounds)
        return _("Hand {number:,} of {hands:,}", number=max(1, controller.table.rounds), hands=rehearsal.plan.hands)

    def situation(self, controller: TableController) -> str:
        if controller.table.rounds:
            return f"{self._place(controller)}."
        return _("A rehearsal at {table}.", table=self._listing.label) + f" {_SILENT}"

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        draw_side_pays(canvas, controller)

    def draw_last(self, canvas: Canvas, controller: TableController) -> None:
        plan, own = self._rehearsal.plan, purse_rect(canvas.viewport)
        balance = Fraction(controller.shown_balance(0), plan.unit)
        draw_purse(canvas, Currency.CHIPS, _("Rehearsal chips"), balance, controller.counting(0))
        rect = FRect(own.right + 8, own.y, 210, own.h)
        canvas.box(rect, faded(NIGHT, 0.94), rect.h / 2)
        canvas.text(self._place(controller), (rect.centerx, rect.y + 17), bold(18), "centre", rect.w - 30)
        canvas.meter(FRect(rect.x + 22, rect.y + 32, rect.w - 44, 5), controller.table.rounds / plan.hands, AQUA, STEEL)
        draw_caption(canvas, self._listing.label, rect)


def open_rehearsal(context: Context, trip: Trip) -> None:
    stage, plan = context.stage, trip.plan
    rehearsal = Rehearsal(plan, trip.bankroll, context.profile, context.chance.shoe)

    def back_to_plan() -> None:
        while stage.top is not trip.planner:
            stage.pop()

    def again() -> None:
        back_to_plan()
        open_rehearsal(context, trip)

    def finish() -> None:
        stage.pop()
        stage.push(OutcomeScene(context, rehearsal, trip.budget, again, back_to_plan))

    def leave() -> None:
        if not rehearsal.table.rounds:
            stage.pop()
        elif rehearsal.over:
            finish()
        else:
            message = _("You will see how the hands so far went.")
            if rehearsal.table.turn is not None:
                message = _("The hand in play will be folded. You will see how the hands so far went.")
            stage.push(Confirm(stage, _("End the rehearsal?"), message, _("Keep playing"), _("End it"), finish))

    limits = (later("A rehearsal has the planned bets on every hand, and chips of its own that are never refilled."),)
    rules_page = partial(RulesScene, context, rules=trip.listing.rules, ante=plan.ante // plan.unit, limits=limits)
    panels = [_Visit(rehearsal, trip.listing, finish), SoloFelt(), PayTable(), Signs()]
    setup = TableSetup(later("Rehearsal"), rehearsal, solo(plan.rules), trip.venue, panels)
    setup.rules_page, setup.way_back, setup.leave = rules_page, plater("verb", "End"), leave
    stage.push(TableScene(context, setup))

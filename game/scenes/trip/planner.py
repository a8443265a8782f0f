"""Plan a visit: from a bankroll to its chances, or from a risk to the bankroll that it needs."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.language import Message, _, current, later, pgettext
from game.platform.jobs import Job, Report
from game.profile.tables import Listing
from game.scenes.card import CardScene
from game.scenes.context import Context
from game.scenes.lobby import booth
from game.scenes.lobby.form import FormError
from game.scenes.screen import Screen
from game.scenes.trip import form
from game.scenes.trip.rehearsal import Trip, open_rehearsal
from game.scenes.trip.steps import TripStep, draw_steps
from game.strategy.budget import Budget
from game.strategy.plan import Visit, VisitError
from game.ui.canvas import Canvas, centred
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, SALMON, body
from game.ui.widgets import Button, Widget
from game.views import keys, visit_report
from game.views.progress import draw_progress

_FORM, _REPORT = FRect(20, 66, 388, 640), FRect(420, 66, 840, 570)
_INNER = _FORM.inflate(-40, -40)
_FIELDS, _NOTE = FRect(_INNER.topleft, (_INNER.w, 380)), FRect(_INNER.x, 484, _INNER.w, 206)
_COUNT = centred((_REPORT.centerx, _REPORT.centery + 80), 180, 52)
_REHEARSE, _CARD = FRect(728, 650, 240, 54), FRect(980, 648, 280, 58)
# A count starts once the typing has paused this long.
_PAUSE = 0.3


class Id(Enum):
    COUNT = auto()


def _count(budget: Budget, rules: Rules, meter: int | None, progress: Report) -> Visit | VisitError:
    from game.strategy.visit import visit_for

    try:
        return visit_for(budget, rules, meter, progress)
    except VisitError as error:
        return error


class VisitScene(Screen):
    title_room = 620.0

    def __init__(self, context: Context, listing: Listing) -> None:
        super().__init__(context, later("Plan a visit: {table}", table=Message(lambda: listing.label)))
        self._listing, self._meter = listing, context.profile.meter_at(listing.rules)
        self._budget = context.profile.budget_at(listing)
        self._form = form.BudgetForm(self._budget, listing.rules, _FIELDS, self._changed)
        self._language = current()
        self._job: Job[Visit | VisitError] | None = None
        self.focus = self._form.fields[0].id
        self._read(pause=0)

    def _changed(self) -> None:
        self._read(_PAUSE)
        self.context.profile.budgets[self._listing.name] = self._budget

    def _read(self, pause: float) -> None:
        self._stop()
        self._problem: FormError | None = None
        try:
            self._budget = self._form.read()
            self._wait: float | None = pause
        except FormError as error:
            self._problem = error

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._wait = None

    def closed(self) -> None:
        self._stop()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._language != current():
            # The fields hold numbers as the last language wrote them.
            self._language = current()
            self._form = form.BudgetForm(self._budget, self._listing.rules, _FIELDS, self._changed)
            self._read(pause=0)
        if self._wait is not None:
            self._wait -= dt
            if self._wait <= 0:
                count = partial(_count, self._budget, self._listing.rules, self._meter)
                self._job, self._wait = self.stage.jobs.start(count), None

    @property
    def result(self) -> Visit | VisitError | None:
        return self._job.result if self._job else None

    @property
    def _counting(self) -> bool:
        return self._wait is not None or (self._job is not None and self.result is None)

    @property
    def _trip(self) -> Trip | None:
        if self._fault() or not isinstance(result := self.result, Visit):
            return None
        plan = self._budget.plan(self._listing.rules, self._meter)
        return Trip(self._listing, booth.venue_of(self._listing), self._budget, plan, result.bankroll, self)

    def widgets(self) -> Iterator[Widget]:
        yield from self._form.widgets(self._problem)
        if self._counting:
            yield Button(pgettext("verb", "Stop"), _COUNT, self._stop, id=Id.COUNT)
        elif self.result is None and not self._problem:
            yield Button(pgettext("verb", "Count"), _COUNT, partial(self._read, 0), id=Id.COUNT, colour=GOLD)
        trip = self._trip
        why_not = None if trip else self._fault() or _("The visit is not counted yet.")
        short = trip.why_not_rehearse if trip else why_not
        yield Button(_("Rehearse"), _REHEARSE, self._rehearse, intent=keys.REHEARSE, why_not=short, colour=AQUA)
        yield Button(
            _("Strategy card"), _CARD, self._open_card, intent=keys.CARD, why_not=why_not, colour=GOLD, size=26
        )
        yield from super().widgets()

    def _open_card(self) -> None:
        if trip := self._trip:
            self.stage.push(_TripCard(self.context, trip))

    def _rehearse(self) -> None:
        if trip := self._trip:
            open_rehearsal(self.context, trip)

    def _fault(self) -> str | None:
        refusal = next((field.entry.refusal for field in self._form.fields if field.entry.refusal), None)
        fault = refusal or self._problem or (self.result if isinstance(self.result, VisitError) else None)
        return str(fault) if fault else None

    def _assumptions(self) -> str:
        return visit_report.assumptions(self._budget, self._budget.plan(self._listing.rules, self._meter))

    def situation(self) -> str:
        if isinstance(result := self.result, Visit) and not self._fault():
            return visit_report.words(self._budget, result)
        return self._fault() or (_("Counting.") if self._counting else _("Stopped."))

    def details(self) -> str:
        return "" if self._fault() else self._assumptions()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_steps(canvas, TripStep.PLAN)
        canvas.panel(_FORM)
        canvas.panel(_REPORT)
        self._form.draw(canvas)
        if not self._problem:
            canvas.paragraph(self._assumptions(), _NOTE, body(17, MUTED))
        if fault := self._fault():
            canvas.paragraph(fault, _REPORT.inflate(-80, -80), body(21, SALMON), "centre", centred=True)
        elif isinstance(result := self.result, Visit):
            visit_report.draw(canvas, self._budget, result, _REPORT.inflate(-48, -36))
        elif self._counting:
            draw_progress(canvas, _REPORT, self._job.progress if self._job else 0, _("Counting every way it can go…"))
        else:
            canvas.text(_("Stopped."), _REPORT.center, body(21, CREAM), "centre", _REPORT.w - 80)


class _TripCard(CardScene):
    """The table's card at the planned Ante, which leads on to the rehearsal."""

    def __init__(self, context: Context, trip: Trip) -> None:
        super().__init__(context, trip.plan.played_rules, trip.plan.ante)
        self._trip, self.focus = trip, keys.REHEARSE

    def way_on(self, rect: FRect) -> Widget:
        rehearse, why_not = partial(open_rehearsal, self.context, self._trip), self._trip.why_not_rehearse
        return Button(
            _("Rehearse the visit"), rect, rehearse, intent=keys.REHEARSE, why_not=why_not, colour=GOLD, size=26
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_steps(canvas, TripStep.CARD)

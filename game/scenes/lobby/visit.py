"""Plan a visit: from a bankroll to its chances, or from a risk to the bankroll that it needs."""

from collections.abc import Iterator
from enum import Enum, auto
from fractions import Fraction
from functools import partial

from pygame import FRect

from game.engine.parse import parse_percent, parse_within
from game.engine.rules import MAX_CHIPS, MAX_FIVE_PLUS_ONE, SideBets
from game.platform.jobs import Job, Report
from game.profile.tables import Listing
from game.scenes.context import Context
from game.scenes.lobby.form import FormError, Stepped, ladder
from game.scenes.screen import Screen
from game.strategy.plan import MAX_HANDS, USUAL_HANDS, Plan, Visit, VisitError, why_not_visit
from game.ui.canvas import Canvas, centred
from game.ui.layout import stack
from game.ui.theme import CREAM, GOLD, MUTED, SALMON, body, bold
from game.ui.widgets import Button, Toggle, Widget, choices
from game.views import visit_report
from game.views.progress import draw_progress

_FORM, _REPORT = FRect(20, 66, 388, 640), FRect(420, 66, 840, 640)
_INNER = _FORM.inflate(-40, -40)
_ASK, *_ROWS = stack(FRect(_INNER.topleft, (_INNER.w, 344)), 6, 16)
_NOTE = FRect(_INNER.x, 452, _INNER.w, 234)
_BUTTON = centred((_REPORT.centerx, _REPORT.centery + 80), 180, 52)
_LABEL = 128
# A count starts once the typing has paused this long.
_PAUSE = 0.3
_FIRST_ANTES = 50
_RISKS = ("0.1%", "0.5%", "1%", "2%", "5%", "10%", "20%", "30%", "50%")


class Id(Enum):
    GIVEN = auto()
    BANKROLL = auto()
    RISK = auto()
    ANTE = auto()
    HANDS = auto()
    JACKPOT = auto()
    FIVE_PLUS_ONE = auto()
    COUNT = auto()


def _amount(id: Id, label: str, value: int, lowest: int, highest: int) -> Stepped[int]:
    parse = partial(parse_within, lowest=lowest, highest=highest)
    return Stepped(id, label, f"{value:,}", parse, int, ladder(lowest, highest))


def _parse_stake(text: str) -> int:
    return parse_within(text, 0, MAX_FIVE_PLUS_ONE) if text.strip() else 0


def _count(plan: Plan, given: int | Fraction, progress: Report) -> Visit | VisitError:
    """From a bankroll, or from a risk."""
    from game.strategy.visit import visit, visit_at_risk

    try:
        return visit(plan, given, progress) if isinstance(given, int) else visit_at_risk(plan, given, progress)
    except VisitError as error:
        return error


class VisitScene(Screen):
    title_room = 700.0

    def __init__(self, context: Context, listing: Listing) -> None:
        super().__init__(context, f"Plan a visit: {listing.name}")
        profile, rules = context.profile, listing.rules
        self._rules, ante = rules, profile.ante_at(rules)
        self._meter = profile.meter_at(rules)
        self._given, self._jackpot = Id.BANKROLL, False
        self._bankroll = _amount(Id.BANKROLL, "Bankroll", _FIRST_ANTES * ante, 0, MAX_CHIPS)
        self._risk = Stepped(Id.RISK, "Risk of broke", "5%", parse_percent, Fraction, _RISKS)
        self._ante = _amount(Id.ANTE, "Ante", ante, rules.min_ante, rules.max_ante)
        self._hands = _amount(Id.HANDS, "Hands", USUAL_HANDS, 1, MAX_HANDS)
        self._stake = Stepped(Id.FIVE_PLUS_ONE, "5+1 stake", "0", _parse_stake, int, ladder(0, MAX_FIVE_PLUS_ONE))
        self._job: Job[Visit | VisitError] | None = None
        self.focus = Id.BANKROLL
        self._read(pause=0)

    def _read(self, pause: float = _PAUSE) -> None:
        self._stop()
        self._problem: FormError | None = None
        try:
            risk = self._risk.read() if self._given is Id.RISK else None
            given = self._bankroll.read() if risk is None else risk
            side_bets = SideBets(self._jackpot, self._stake.read())
            plan = Plan(self._rules, self._ante.read(), self._hands.read(), side_bets, self._meter)
            # The parser has checked every other field's limits.
            if refusal := why_not_visit(plan, risk=risk):
                raise FormError(Id.RISK, refusal)
            self._asked: tuple[Plan, int | Fraction] = plan, given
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
        if self._wait is not None:
            self._wait -= dt
            if self._wait <= 0:
                self._job, self._wait = self.stage.jobs.start(partial(_count, *self._asked)), None

    @property
    def result(self) -> Visit | VisitError | None:
        return self._job.result if self._job else None

    @property
    def _counting(self) -> bool:
        return self._wait is not None or (self._job is not None and self.result is None)

    @property
    def _fields(self) -> list[Stepped[int] | Stepped[Fraction]]:
        given = self._risk if self._given is Id.RISK else self._bankroll
        return [given, self._ante, self._hands, *[self._stake] * bool(self._rules.five_plus_one)]

    def widgets(self) -> Iterator[Widget]:
        questions = {Id.BANKROLL: "My chances", Id.RISK: "What to bring"}
        yield from choices(Id.GIVEN, _ASK, questions, self._given, self._ask_from)
        for field, row in zip(self._fields, _ROWS, strict=False):
            yield from field.widgets(FRect(row.x + _LABEL, row.y, row.w - _LABEL, row.h), self._read, self._problem)
        if self._rules.jackpot:
            row = _ROWS[len(self._fields)].inflate(24, 0)
            yield Toggle("Jackpot chip on each hand", row, self._flip_jackpot, id=Id.JACKPOT, on=self._jackpot)
        if self._counting:
            yield Button("Stop", _BUTTON, self._stop, id=Id.COUNT)
        elif self.result is None and not self._problem:
            yield Button("Count", _BUTTON, partial(self._read, 0), id=Id.COUNT, colour=GOLD)
        yield from super().widgets()

    def _ask_from(self, given: Id) -> None:
        self._given = given
        self._read(0)

    def _flip_jackpot(self) -> None:
        self._jackpot = not self._jackpot
        self._read(0)

    def _fault(self) -> str | None:
        refusal = next((field.entry.refusal for field in self._fields if field.entry.refusal), None)
        fault = refusal or self._problem or (self.result if isinstance(self.result, VisitError) else None)
        return str(fault) if fault else None

    def situation(self) -> str:
        if isinstance(result := self.result, Visit) and not self._fault():
            return visit_report.words(self._asked[0], result, self._given is Id.RISK)
        return self._fault() or ("Counting." if self._counting else "Stopped.")

    def details(self) -> str:
        return "" if self._fault() else visit_report.assumptions(self._asked[0])

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(_FORM)
        canvas.panel(_REPORT)
        for field, row in zip(self._fields, _ROWS, strict=False):
            canvas.text(field.label, row.midleft, bold(19), room=_LABEL - 8)
        result = self.result
        if not self._problem:
            canvas.paragraph(visit_report.assumptions(self._asked[0]), _NOTE, body(17, MUTED))
        if fault := self._fault():
            canvas.paragraph(fault, _REPORT.inflate(-80, -80), body(21, SALMON), "centre", centred=True)
        elif isinstance(result, Visit):
            inner = _REPORT.inflate(-48, -40)
            visit_report.draw(canvas, self._asked[0], result, self._given is Id.RISK, inner)
        elif self._counting:
            draw_progress(canvas, _REPORT, self._job.progress if self._job else 0, "Counting every way it can go…")
        else:
            canvas.text("Stopped.", _REPORT.center, body(21, CREAM), "centre")

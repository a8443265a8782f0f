"""The review: how much of a result was the house edge, how much mistakes, and how much luck."""

from collections.abc import Iterator
from enum import Enum, auto
from fractions import Fraction
from functools import partial

from pygame import FRect

from game.engine.bankroll import Currency
from game.engine.cards import faces
from game.engine.hands import arrange
from game.engine.words import counted, percent, signed
from game.learn.coach import Verdict, costliest_step
from game.learn.ideas import Idea
from game.learn.pays import bets_line
from game.platform.inputs import Wheel
from game.profile.ledger import Ledger, LedgerEntry
from game.scenes.context import Context
from game.scenes.explorer.scene import Explorer
from game.scenes.screen import Screen, in_bar
from game.strategy.explain import in_antes
from game.strategy.explain_actions import action_name
from game.ui import text
from game.ui.canvas import Canvas, centred
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, SALMON, SLATE, STEEL, body, bold, heading, tone
from game.ui.widgets import Flat, Hotspot, Look, Toggle, Widget, choices
from game.views import keys
from game.views.ledger import balance_in_words, draw_balance_chart, draw_split, split_in_words
from game.views.parrot import draw_parrot
from game.views.progress import draw_progress

_CHART, _SPLIT, _SKILL = FRect(20, 66, 620, 320), FRect(20, 398, 270, 308), FRect(302, 398, 338, 308)
_LIST = FRect(652, 66, 608, 640)
_ROWS, _ROW = 8, 66
_OTHER_TABLES = "More cards and choices"
_TABS = {Currency.GOLD: Currency.GOLD.label, Currency.DIAMONDS: Currency.DIAMONDS.label, Currency.CHIPS: "Practice"}
_VERDICTS = {
    Verdict.RIGHT: ("✓ right", AQUA),
    Verdict.NEAR_TIE: ("✓ near-tie", AQUA),
    Verdict.RULES_MISS: ("✓ near miss", AQUA),
    Verdict.FORCED: ("no choice", MUTED),
}


class Id(Enum):
    TAB = auto()
    FILTER = auto()
    ROW = auto()


class ReviewScene(Screen):
    def __init__(self, context: Context, currency: Currency) -> None:
        super().__init__(context, "Review")
        self._only_mistakes = False
        self._part_row = 0.0
        self._show(currency)
        self.focus = Id.TAB, currency

    @property
    def _ledger(self) -> Ledger:
        return self.context.profile.ledgers[self._currency]

    def _show(self, currency: Currency) -> None:
        self._currency, self._skipped = currency, 0
        entries = self._ledger.entries
        numbers = range(len(entries) - 1, -1, -1)
        self._listed = [n for n in numbers if entries[n].grade.mistake] if self._only_mistakes else numbers

    def _filter(self) -> None:
        self._only_mistakes = not self._only_mistakes
        self._show(self._currency)

    def _scroll(self, rows: int) -> None:
        self._skipped = max(0, min(len(self._listed) - _ROWS, self._skipped + rows))

    def wheel(self, wheel: Wheel) -> None:
        rows = int(self._part_row - wheel.scroll)
        self._part_row -= wheel.scroll + rows
        self._scroll(rows)

    def widgets(self) -> Iterator[Widget]:
        yield from choices(Id.TAB, in_bar(self.stage, 420, 440), _TABS, self._currency, self._show)
        if self._ledger.entries:
            switch = FRect(_LIST.right - 208, _LIST.y + 10, 196, 38)
            yield Toggle("Mistakes only", switch, self._filter, id=Id.FILTER, on=self._only_mistakes, size=17)
            for row, number in enumerate(self._listed[self._skipped : self._skipped + _ROWS]):
                rect, entry = (
                    FRect(_LIST.x + 12, _LIST.y + 56 + row * _ROW, _LIST.w - 24, _ROW - 4),
                    self._ledger.entries[number],
                )
                paint = partial(_draw_entry, number + 1, entry)
                yield Hotspot(
                    f"Hand {number + 1}",
                    rect,
                    partial(self._explore, entry),
                    id=(Id.ROW, row),
                    about=_entry_in_words(entry),
                    paint=paint,
                    radius=8,
                )
            newer, older = (FRect(x, _LIST.bottom - 52, 140, 38) for x in (_LIST.x + 12, _LIST.right - 152))
            first = "These are the newest hands." if not self._skipped else None
            last = "These are the oldest hands." if self._skipped + _ROWS >= len(self._listed) else None
            yield Flat("Newer", newer, partial(self._scroll, -_ROWS), intent=keys.PAGE_UP, why_not=first, repeats=True)
            yield Flat("Older", older, partial(self._scroll, _ROWS), intent=keys.PAGE_DOWN, why_not=last, repeats=True)
        yield from super().widgets()

    def _explore(self, entry: LedgerEntry) -> None:
        self.stage.push(Explorer.of(self.context, costliest_step(entry.record)[0]))

    def situation(self) -> str:
        ledger = self._ledger
        if not ledger.entries:
            sprint = f" Sprint: {ledger.right:,} of {ledger.decisions:,} right." * bool(ledger.decisions)
            return f"{_TABS[self._currency]}: no hands here yet. Play a few, and come back.{sprint}"
        lines = [f"{signed(ledger.running.net)} over {counted(len(ledger.entries), 'hand')}."]
        if (edges := self.context.figures.edges(ledger.tables)) is not None:
            lines += split_in_words(ledger, edges), balance_in_words(ledger, edges), _edge_note(ledger, edges)
        lines.append(f"{ledger.right:,} of {ledger.decisions:,} decisions right. {_weak_spot(ledger)}")
        listed = self._listed[self._skipped : self._skipped + _ROWS]
        lines.append(f"Listed: hands {listed[0] + 1:,} to {listed[-1] + 1:,}." if listed else "No mistakes at all.")
        return "\n".join(lines)

    def details(self) -> str:
        met, missed = self._ledger.met, self._ledger.missed
        return " ".join(f"{idea.value}: {met[idea] - missed[idea]:,} of {met[idea]:,}." for idea in Idea if met[idea])

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ledger = self._ledger
        if not ledger.entries:
            rect = centred((640, 360), 560, 300)
            canvas.panel(rect)
            draw_parrot(canvas, "think", (640, 310), 150)
            canvas.text("No hands here yet. Play a few, and come back.", (640, 430), bold(21), "centre")
            if ledger.decisions:
                canvas.text(f"Sprint: {ledger.right:,} of {ledger.decisions:,} right", (640, 468), body(19), "centre")
            return
        titles = f"Balance over {counted(len(ledger.entries), 'hand')}", "Where it came from", "Decisions", "Hands"
        for rect, title in zip((_CHART, _SPLIT, _SKILL, _LIST), titles, strict=True):
            canvas.panel(rect)
            canvas.text(title, (rect.x + 20, rect.y + 28), heading(23, AQUA))
        canvas.text("refills and resets left out", (_CHART.right - 20, _CHART.y + 29), body(15, MUTED), "right")
        note = "Choose a hand to explore it." if self._listed else "No mistakes at all."
        canvas.text(note, (_LIST.centerx, _LIST.bottom - 33), body(16, MUTED), "centre")
        self._draw_skill(canvas)
        edges = self.context.figures.edges(ledger.tables)
        if edges is None:
            draw_progress(canvas, _CHART, self.context.figures.edge(*ledger.tables[-1]).progress)
            return
        draw_balance_chart(
            canvas, ledger, edges, FRect(_CHART.x + 12, _CHART.y + 64, _CHART.w - 36, _CHART.h - 76), axis=92
        )
        draw_split(canvas, ledger, edges, FRect(_SPLIT.x + 20, _SPLIT.y + 48, _SPLIT.w - 40, 144), 18)
        note = _edge_note(ledger, edges)
        canvas.paragraph(note, FRect(_SPLIT.x + 20, _SPLIT.y + 204, _SPLIT.w - 40, 96), body(16, MUTED))

    def _draw_skill(self, canvas: Canvas) -> None:
        ledger, inner = self._ledger, _SKILL.inflate(-40, 0)
        if ledger.decisions:
            accuracy = f"{percent(Fraction(ledger.right, ledger.decisions), 0)} right"
            canvas.text(accuracy, (inner.right, inner.y + 28), bold(20), "right")
        ideas: list[Idea | None] = [*Idea, *[None] * (None in ledger.met)]
        for number, idea in enumerate(ideas):
            row, met = FRect(inner.x, inner.y + 52 + number * 195 / len(ideas), inner.w, 24), ledger.met[idea]
            right = met - ledger.missed[idea]
            canvas.row(
                idea.value if idea else _OTHER_TABLES,
                f"{right:,} of {met:,}" if met else "no hands yet",
                row,
                body(17),
                bold(16, CREAM if met else MUTED),
            )
            canvas.meter(
                FRect(row.x, row.bottom + 1, row.w, 6), right / max(1, met), AQUA, SALMON if right < met else SLATE
            )
        words, weak = _weak_spot(ledger), any(ledger.missed.values())
        canvas.paragraph(
            words, FRect(inner.x, inner.bottom - 56, inner.w, 44), bold(16, SALMON if weak else MUTED), centred=True
        )


def _weak_spot(ledger: Ledger) -> str:
    weakest = ledger.weakest()
    if ledger.missed[None] and ledger.cost[None] >= ledger.cost[weakest]:
        weakest = None
    if ledger.missed[weakest]:
        cost = ledger.cost[weakest]
        return f"Weak spot: “{weakest.value if weakest else _OTHER_TABLES}”" + (
            f" has cost {in_antes(cost)} chips." if cost else "."
        )
    return "No weak spot so far." + " Only near-ties have cost you." * any(ledger.cost.values())


def _entry_in_words(entry: LedgerEntry) -> str:
    record, view = entry.record, entry.record.view
    dealer = faces(record.dealer) if record.dealer else f"{faces(view.spot.shown)}, the rest hidden"
    swapped = f" {swap.out.face} out, {swap.drawn.face} in." if (swap := view.spot.swap) else ""
    verdict, _ = _VERDICTS.get(entry.grade.verdict) or (f"cost {in_antes(entry.grade.cost * view.ante)}", SALMON)
    return (
        f"{signed(record.settlement.net)}. {faces(arrange(view.spot.hand))}. Dealer: {dealer}. Ante {view.ante:,}, "
        f"{action_name(view.rules, record.action)}: {verdict}.{swapped} {bets_line(view.rules, record.settlement)}"
    )


def _edge_note(ledger: Ledger, edges: list[Fraction]) -> str:
    if ledger.uncounted_hands:
        return "With more cards or choices, each hand counts at its own worth, and not at the house edge."
    edge = " to ".join(dict.fromkeys(percent(share) for share in (min(edges), max(edges)))).replace("-", "−")
    if ledger.chosen_hands:
        return f"The house edge is {edge}, but a drill's selected hand counts at what its own cards are worth."
    notes = []
    if ledger.side_staked:
        share = -ledger.running.side_worth / ledger.side_staked
        notes.append(
            f"Side bets {'cost' if share >= 0 else 'gain'} {percent(abs(share))} of the {ledger.side_staked:,} staked."
        )
    if ledger.withheld:
        notes.append(f"The cap kept back {ledger.withheld:,}.")
    if ledger.forced and not notes:
        notes.append("A forced Fold is a good hand with too few chips left to Raise.")
    if notes:
        return " ".join([f"The house edge is {edge}.", *notes])
    return f"The house edge is {edge} of each Ante, even with perfect play. Luck goes either way."


def _draw_entry(number: int, entry: LedgerEntry, canvas: Canvas, rect: FRect, look: Look) -> None:
    record, view = entry.record, entry.record.view
    canvas.box(rect, STEEL if look.hovered else SLATE, 8)
    upper, lower = rect.y + 13, rect.y + 32
    canvas.text(f"{number:,}", (rect.x + 50, rect.centery), body(15, MUTED), "right")
    canvas.text(faces(arrange(view.spot.hand)), (rect.x + 64, upper), bold(18))
    dealer = faces(record.dealer) if record.dealer else f"{faces(view.spot.shown)}, the rest hidden"
    canvas.text(f"Dealer: {dealer}", (rect.x + 64, lower), body(15, MUTED))
    canvas.text(f"{action_name(view.rules, record.action)}, Ante {view.ante:,}", (rect.x + 304, upper), body(17))
    words, colour = _VERDICTS.get(entry.grade.verdict) or (f"✗ cost {in_antes(entry.grade.cost * view.ante)}", SALMON)
    used = canvas.text(words, (rect.x + 304, lower), bold(15, colour))
    if swap := view.spot.swap:
        canvas.text(f"{swap.out.face} out, {swap.drawn.face} in", (rect.x + 314 + used, lower), body(15, MUTED))
    net = record.settlement.net
    canvas.text(
        signed(net), (rect.right - 14, upper + 1 if view.spot.swap else rect.y + 22), bold(20, tone(net)), "right", 110
    )
    capped = any(bet.capped for bet in record.settlement.bets)
    bets = bets_line(view.rules, record.settlement)
    style = body(15, GOLD if capped else MUTED)
    indent = 64 if text.width(bets, style) < rect.w - 72 else 8
    canvas.text(bets, (rect.x + indent, rect.y + 50), style, room=rect.w - indent - 8)

"""The review: how much of a result was the house edge, how much mistakes, and how much luck."""

from collections.abc import Iterator
from enum import Enum, auto
from fractions import Fraction
from functools import partial

from pygame import FRect

from game.engine.bankroll import Currency
from game.engine.cards import faces
from game.engine.hands import arrange
from game.engine.words import percent, signed
from game.language import _, later, ngettext, number, pgettext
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
_OTHER_TABLES = later("More cards and choices")

_VERDICTS = {
    Verdict.RIGHT: (later("✓ right"), AQUA),
    Verdict.NEAR_TIE: (later("✓ near-tie"), AQUA),
    Verdict.RULES_MISS: (later("✓ near miss"), AQUA),
    Verdict.FORCED: (later("no choice"), MUTED),
}


class Id(Enum):
    TAB = auto()
    FILTER = auto()
    ROW = auto()


def _tabs() -> dict[Currency, str]:
    return {
        Currency.GOLD: Currency.GOLD.label,
        Currency.DIAMONDS: Currency.DIAMONDS.label,
        Currency.CHIPS: _("Practice"),
    }


class ReviewScene(Screen):
    def __init__(self, context: Context, currency: Currency) -> None:
        super().__init__(context, later("Review"))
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
        yield from choices(Id.TAB, in_bar(self.stage, 420, 440), _tabs(), self._currency, self._show)
        if self._ledger.entries:
            switch = FRect(_LIST.right - 208, _LIST.y + 10, 196, 38)
            yield Toggle(_("Mistakes only"), switch, self._filter, id=Id.FILTER, on=self._only_mistakes, size=17)
            for row, place in enumerate(self._listed[self._skipped : self._skipped + _ROWS]):
                rect, entry = (
                    FRect(_LIST.x + 12, _LIST.y + 56 + row * _ROW, _LIST.w - 24, _ROW - 4),
                    self._ledger.entries[place],
                )
                paint = partial(_draw_entry, place + 1, entry)
                yield Hotspot(
                    _("Hand {number}", number=place + 1),
                    rect,
                    partial(self._explore, entry),
                    id=(Id.ROW, row),
                    about=_entry_in_words(entry),
                    paint=paint,
                    radius=8,
                )
            newer, older = (FRect(x, _LIST.bottom - 52, 140, 38) for x in (_LIST.x + 12, _LIST.right - 152))
            first = _("These are the newest hands.") if not self._skipped else None
            last = _("These are the oldest hands.") if self._skipped + _ROWS >= len(self._listed) else None
            yield Flat(
                _("Newer"), newer, partial(self._scroll, -_ROWS), intent=keys.PAGE_UP, why_not=first, repeats=True
            )
            yield Flat(
                _("Older"), older, partial(self._scroll, _ROWS), intent=keys.PAGE_DOWN, why_not=last, repeats=True
            )
        yield from super().widgets()

    def _explore(self, entry: LedgerEntry) -> None:
        self.stage.push(Explorer.of(self.context, costliest_step(entry.record)[0]))

    def situation(self) -> str:
        ledger = self._ledger
        if not ledger.entries:
            empty = _("{purse}: no hands here yet. Play a few, and come back.", purse=_tabs()[self._currency])
            return f"{empty} {_sprint_score(ledger)}." if ledger.decisions else empty
        lines = [
            ngettext(
                "{net} over {count:,} hand.",
                "{net} over {count:,} hands.",
                len(ledger.entries),
                net=signed(ledger.running.net),
            )
        ]
        if (edges := self.context.figures.edges(ledger.tables)) is not None:
            lines += split_in_words(ledger, edges), balance_in_words(ledger, edges), _edge_note(ledger, edges)
        score = ngettext(
            "{right:,} of {count:,} decision right.",
            "{right:,} of {count:,} decisions right.",
            ledger.decisions,
            right=ledger.right,
        )
        lines.append(f"{score} {_weak_spot(ledger)}")
        listed = self._listed[self._skipped : self._skipped + _ROWS]
        lines.append(
            _("Listed: hands {first:,} to {last:,}.", first=listed[0] + 1, last=listed[-1] + 1)
            if listed
            else _("No mistakes at all.")
        )
        return "\n".join(lines)

    def details(self) -> str:
        met, missed = self._ledger.met, self._ledger.missed
        return " ".join(
            _("{idea}: {right:,} of {met:,}.", idea=idea.label, right=met[idea] - missed[idea], met=met[idea])
            for idea in Idea
            if met[idea]
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ledger = self._ledger
        if not ledger.entries:
            rect = centred((640, 360), 560, 300)
            canvas.panel(rect)
            draw_parrot(canvas, "think", (640, 310), 150)
            canvas.text(_("No hands here yet. Play a few, and come back."), (640, 430), bold(21), "centre", rect.w - 32)
            if ledger.decisions:
                canvas.text(_sprint_score(ledger), (640, 468), body(19), "centre", rect.w - 32)
            return
        titles = (
            ngettext("Balance over {count:,} hand", "Balance over {count:,} hands", len(ledger.entries)),
            _("Where it came from"),
            _("Decisions"),
            _("Hands"),
        )
        for rect, title, room in zip((_CHART, _SPLIT, _SKILL, _LIST), titles, (330, 230, 150, 360), strict=True):
            canvas.panel(rect)
            canvas.text(title, (rect.x + 20, rect.y + 28), heading(23, AQUA), room=room)
        canvas.text(_("refills and resets left out"), (_CHART.right - 20, _CHART.y + 29), body(15, MUTED), "right", 244)
        note = _("Choose a hand to explore it.") if self._listed else _("No mistakes at all.")
        canvas.text(note, (_LIST.centerx, _LIST.bottom - 33), body(16, MUTED), "centre", _LIST.w - 316)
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
            accuracy = _("{percent} right", percent=percent(Fraction(ledger.right, ledger.decisions), 0))
            canvas.text(accuracy, (inner.right, inner.y + 28), bold(20), "right", 142)
        ideas: list[Idea | None] = [*Idea, *[None] * (None in ledger.met)]
        for place, idea in enumerate(ideas):
            row, met = FRect(inner.x, inner.y + 52 + place * 195 / len(ideas), inner.w, 24), ledger.met[idea]
            right = met - ledger.missed[idea]
            canvas.row(
                idea.label if idea else str(_OTHER_TABLES),
                _("{right:,} of {met:,}", right=right, met=met) if met else _("no hands yet"),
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


def _sprint_score(ledger: Ledger) -> str:
    return _("Sprint: {right:,} of {decisions:,} right", right=ledger.right, decisions=ledger.decisions)


def _weak_spot(ledger: Ledger) -> str:
    weakest = ledger.weakest()
    if ledger.missed[None] and ledger.cost[None] >= ledger.cost[weakest]:
        weakest = None
    if ledger.missed[weakest]:
        idea, cost = weakest.value if weakest else _OTHER_TABLES, ledger.cost[weakest]
        if cost:
            return _("Weak spot: “{idea}” has cost {amount} chips.", idea=idea, amount=in_antes(cost))
        return _("Weak spot: “{idea}”.", idea=idea)
    if any(ledger.cost.values()):
        return _("No weak spot so far. Only near-ties have cost you.")
    return _("No weak spot so far.")


def _dealers_cards(entry: LedgerEntry) -> str:
    if entry.record.dealer:
        return _("Dealer: {cards}", cards=faces(entry.record.dealer))
    return _("Dealer: {cards}, the rest hidden", cards=faces(entry.record.view.spot.shown))


def _swap_made(entry: LedgerEntry) -> str:
    swap = entry.record.view.spot.swap
    return _("{old_card} out, {new_card} in", old_card=swap.out.face, new_card=swap.drawn.face) if swap else ""


def _cost(entry: LedgerEntry) -> str:
    return pgettext("a mistake's price", "cost {amount}", amount=in_antes(entry.grade.cost * entry.record.view.ante))


def _entry_in_words(entry: LedgerEntry) -> str:
    record, view = entry.record, entry.record.view
    verdict, __ = _VERDICTS.get(entry.grade.verdict) or (_cost(entry), SALMON)
    parts = (
        signed(record.settlement.net),
        faces(arrange(view.spot.hand)),
        _dealers_cards(entry),
        _(
            "Ante {ante:,}, {decision}: {verdict}",
            ante=view.ante,
            decision=action_name(view.rules, record.action),
            verdict=verdict,
        ),
        _swap_made(entry),
        bets_line(view.rules, record.settlement),
    )
    return ". ".join(filter(None, parts))


def _edge_note(ledger: Ledger, edges: list[Fraction]) -> str:
    if ledger.uncounted_hands:
        return _("With more cards or choices, each hand counts at its own worth, and not at the house edge.")
    least, most = (percent(share).replace("-", "−") for share in (min(edges), max(edges)))
    edge = least if least == most else pgettext("a range", "{least} to {most}", least=least, most=most)
    if ledger.chosen_hands:
        return _(
            "The house edge is {edge}, but a drill's selected hand counts at what its own cards are worth.", edge=edge
        )
    notes = []
    if ledger.side_staked:
        share = -ledger.running.side_worth / ledger.side_staked
        if share >= 0:
            notes.append(
                _(
                    "Side bets cost {percent} of the {amount:,} staked.",
                    percent=percent(share),
                    amount=ledger.side_staked,
                )
            )
        else:
            notes.append(
                _(
                    "Side bets gain {percent} of the {amount:,} staked.",
                    percent=percent(-share),
                    amount=ledger.side_staked,
                )
            )
    if ledger.withheld:
        notes.append(_("The cap kept back {amount:,}.", amount=ledger.withheld))
    if ledger.forced and not notes:
        notes.append(_("A forced Fold is a good hand with too few chips left to Raise."))
    if notes:
        return " ".join([_("The house edge is {edge}.", edge=edge), *notes])
    return _("The house edge is {edge} of each Ante, even with perfect play. Luck goes either way.", edge=edge)


def _draw_entry(place: int, entry: LedgerEntry, canvas: Canvas, rect: FRect, look: Look) -> None:
    record, view = entry.record, entry.record.view
    canvas.box(rect, STEEL if look.hovered else SLATE, 8)
    upper, lower = rect.y + 13, rect.y + 32
    canvas.text(number(place), (rect.x + 50, rect.centery), body(15, MUTED), "right")
    canvas.text(faces(arrange(view.spot.hand)), (rect.x + 64, upper), bold(18))
    canvas.text(_dealers_cards(entry), (rect.x + 64, lower), body(15, MUTED), room=234)
    played = _("{decision}, Ante {ante:,}", decision=action_name(view.rules, record.action), ante=view.ante)
    canvas.text(played, (rect.x + 304, upper), body(17), room=190)
    words, colour = _VERDICTS.get(entry.grade.verdict) or (f"✗ {_cost(entry)}", SALMON)
    used = canvas.text(str(words), (rect.x + 304, lower), bold(15, colour), room=160)
    canvas.text(_swap_made(entry), (rect.x + 314 + used, lower), body(15, MUTED), room=rect.w - 320 - used)
    net = record.settlement.net
    canvas.text(
        signed(net), (rect.right - 14, upper + 1 if view.spot.swap else rect.y + 22), bold(20, tone(net)), "right", 110
    )
    capped = any(bet.capped for bet in record.settlement.bets)
    bets = bets_line(view.rules, record.settlement)
    style = body(15, GOLD if capped else MUTED)
    indent = 64 if text.width(bets, style) < rect.w - 72 else 8
    canvas.text(bets, (rect.x + indent, rect.y + 52), style, room=rect.w - indent - 8)

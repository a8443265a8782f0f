"""The home game's set-up screen."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from pygame import FRect

from game.engine.bankroll import Currency
from game.engine.parse import InputError, parse_amount
from game.engine.rules import MAX_SEATS, Qualifier, Rules
from game.engine.words import sentence
from game.learn.rulebook import edge_summary
from game.scenes import keys
from game.scenes.context import Context
from game.scenes.home import party
from game.scenes.home.party import CHARACTERS, Character, Guest, Payouts
from game.scenes.home.seats import draw_portrait
from game.scenes.home.table import home_table
from game.scenes.rules import RulesScene
from game.scenes.screen import Screen, draw_progress, in_bar
from game.scenes.table.layout import ring
from game.scenes.table.preparing import table_preparations
from game.ui.canvas import Canvas
from game.ui.fields import Entry, Field
from game.ui.inputs import ACTIVATE
from game.ui.theme import AQUA, GOLD, MUTED, SALMON, SLATE, body, bold, heading
from game.ui.widgets import Action, Button, Flat, Widget, choices

_SEATS, _RULES = FRect(20, 66, 730, 640), FRect(762, 66, 498, 640)
_USUAL_SEATS = 4
_AMOUNTS = {"Starting chips": 1000, "Table minimum": 5, "Table maximum": 100}
_LADDER = [step * 10**power for power in range(7) for step in (1, 2, 5)]
_KINDS = {False: "Person", True: "Computer"}


@dataclass
class _Chair:
    entry: Entry
    character: Character | None

    @property
    def guest(self) -> Guest:
        return Guest(self.character.name if self.character else self.entry.value.strip(), self.character)


def _seat_row(number: int) -> FRect:
    return FRect(_SEATS.x + 18, _SEATS.y + 60 + number * 80, _SEATS.w - 36, 44)


def _rule_row(number: int) -> FRect:
    return FRect(_RULES.x + 20, _RULES.y + 60 + number * 52 + (36 if number >= len(_AMOUNTS) else 0), _RULES.w - 40, 42)


class HomeSetUp(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Home game")
        self._chairs: list[_Chair] = []
        set_up_hands = max((len(deal.hands) for deal in context.shoe.set_up), default=0)
        for _ in range(set_up_hands if set_up_hands > 1 else _USUAL_SEATS):
            self._add_chair()
        self._amounts = {label: Entry(f"{amount:,}", 11) for label, amount in _AMOUNTS.items()}
        self._qualifier, self._payouts = Qualifier.ACE_KING, Payouts.BONUS
        self.focus = "Start"

    @property
    def _rules(self) -> Rules:
        return party.house_rules(self._payouts, self._qualifier)

    def widgets(self) -> Iterator[Widget]:
        for number, chair in enumerate(self._chairs):
            yield from self._seat_widgets(number, chair)
        if len(self._chairs) < MAX_SEATS:
            row = _seat_row(len(self._chairs))
            yield Flat("+ Add a seat", FRect(row.x + 84, row.y, 200, row.h), self._add_chair)
        for number, (label, entry) in enumerate(self._amounts.items()):
            row = _rule_row(number)
            yield Flat(
                "−", FRect(row.x + 168, row.y, 44, row.h), partial(self._step, entry, -1), name=f"Less {label}", size=22
            )
            yield Field(
                label,
                FRect(row.x + 218, row.y, 190, row.h),
                self._on_enter,
                entry=entry,
                wrong=label in self._amount_problem()[1],
            )
            yield Flat(
                "+",
                FRect(row.right - 44, row.y, 44, row.h),
                partial(self._step, entry, 1),
                name=f"More {label}",
                size=22,
            )
        needs, pays = (FRect(row.x + 138, row.y, row.w - 138, row.h) for row in (_rule_row(3), _rule_row(4)))
        yield from choices(
            needs, {q: sentence(q.label) for q in Qualifier}, self._qualifier, partial(setattr, self, "_qualifier")
        )
        yield from choices(pays, {p: p.value for p in Payouts}, self._payouts, partial(setattr, self, "_payouts"))
        start = FRect(_RULES.x + 20, _RULES.bottom - 80, _RULES.w - 40, 60)
        yield Button("Start", start, self._start, intent=ACTIVATE, why_not=self._why_not_start(), colour=GOLD, size=28)
        yield Flat("Rules", in_bar(self.stage, 1166, 106), self._open_rules, intent=keys.RULES, filled=False, size=18)
        yield from super().widgets()

    def _seat_widgets(self, number: int, chair: _Chair) -> Iterator[Widget]:
        row, seat = _seat_row(number), f"seat {number + 1}"
        for kind in choices(
            FRect(row.x + 84, row.y, 200, row.h), _KINDS, bool(chair.character), partial(self._set_kind, chair)
        ):
            yield replace(kind, name=f"{kind.label} in {seat}")
        who = FRect(row.x + 298, row.y, 296, row.h)
        if chair.character:
            label = f"{chair.character.name} · {chair.character.strategy.title}"
            yield Flat(
                label, who, partial(self._next_character, chair), name=f"Player in {seat}", tip="Choose another player"
            )
        else:
            wrong = bool(self._seat_problem(number))
            yield Field(
                f"Name of {seat}", who, self._on_enter, entry=chair.entry, placeholder="Name", wrong=wrong, counter=True
            )
        why_not = "A table needs one seat at least." if len(self._chairs) == 1 else None
        yield Flat(
            "Remove",
            FRect(row.right - 88, row.y, 88, row.h),
            partial(self._remove, number),
            name=f"Remove {seat}",
            why_not=why_not,
            size=16,
        )

    @property
    def _on_enter(self) -> Action | None:
        return partial(setattr, self, "focus", "Start") if self.stage.by_keyboard else None

    def _free_character(self, after: int) -> Character | None:
        seated = [chair.character for chair in self._chairs]
        return next((who for who in (*CHARACTERS[after + 1 :], *CHARACTERS[: after + 1]) if who not in seated), None)

    def _add_chair(self) -> None:
        names = {chair.entry.value for chair in self._chairs}
        name = next(name for number in count(1) if (name := f"Player {number}") not in names)
        self._chairs.append(_Chair(Entry(name, party.NAME_LIMIT), self._free_character(-1) if self._chairs else None))
        if len(self._chairs) == MAX_SEATS:
            self.focus = "Start"

    def _remove(self, number: int) -> None:
        del self._chairs[number]
        if number == len(self._chairs):
            self.focus = "+ Add a seat"

    def _set_kind(self, chair: _Chair, computer: bool) -> None:
        chair.character = chair.character or self._free_character(-1) if computer else None

    def _next_character(self, chair: _Chair) -> None:
        assert chair.character
        chair.character = self._free_character(CHARACTERS.index(chair.character)) or chair.character

    @staticmethod
    def _step(entry: Entry, direction: int) -> None:
        amount = 0
        with suppress(InputError):
            amount = parse_amount(entry.value)
        rungs = [rung for rung in _LADDER[::direction] if (rung - amount) * direction > 0]
        entry.set(f"{rungs[0] if rungs else _LADDER[::direction][-1]:,}")

    def _read_amounts(self) -> tuple[int, int, int]:
        chips, minimum, maximum = (entry.value for entry in self._amounts.values())
        stakes = party.read_stakes(minimum, maximum)
        return party.read_chips(chips, stakes[0]), *stakes

    def _amount_problem(self) -> tuple[str | None, list[str]]:
        """What is wrong with the amounts, if anything, and the labels of the fields at fault."""
        chips, minimum, maximum = self._amounts
        entries = self._amounts
        checks: list[tuple[Action, list[str]]] = [
            (partial(parse_amount, entry.value), [label]) for label, entry in entries.items()
        ]
        stakes = partial(party.read_stakes, entries[minimum].value, entries[maximum].value)
        checks += [(stakes, [minimum, maximum]), (self._read_amounts, [chips])]
        for check, labels in checks:
            try:
                check()
            except InputError as error:
                return str(error), labels
        return None, []

    def _seat_problem(self, number: int) -> str | None:
        return party.name_problem([chair.guest for chair in self._chairs], number)

    def _why_not_start(self) -> str | None:
        seats = (
            f"Seat {number + 1}: {problem}"
            for number in range(len(self._chairs))
            if (problem := self._seat_problem(number))
        )
        return next(seats, None) or self._amount_problem()[0]

    def _start(self) -> None:
        chips, minimum, maximum = self._read_amounts()
        rules = replace(self._rules, min_ante=minimum, max_ante=maximum)
        self.stage.push(home_table(self.context, [chair.guest for chair in self._chairs], rules, chips))

    def _open_rules(self) -> None:
        self.stage.push(RulesScene(self.context, self._rules))

    def preparations(self, canvas: Canvas) -> Iterator[Action]:
        yield from table_preparations(canvas, self.context, ring(len(self._chairs)), Currency.CHIPS)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for rect, title in ((_SEATS, "Who is playing"), (_RULES, "House rules")):
            canvas.panel(rect)
            canvas.text(title, (rect.x + 20, rect.y + 30), heading(24, AQUA))
        canvas.text("in order, from the dealer's left", (_SEATS.right - 20, _SEATS.y + 31), body(16, MUTED), "right")
        for number, chair in enumerate(self._chairs):
            row = _seat_row(number)
            canvas.text(str(number + 1), (row.x + 8, row.centery), bold(18, MUTED), "centre")
            draw_portrait(canvas, chair.guest, number, (row.x + 48, row.centery), 52)
            refusal = chair.entry.refusal if self.focus == f"Name of seat {number + 1}" else None
            problem = refusal or self._seat_problem(number)
            note = sentence(chair.character.strategy.summary) if chair.character else ""
            canvas.text(
                problem or note,
                (row.x + 302, row.bottom + 14),
                body(16, SALMON if problem else MUTED),
                room=row.w - 296,
            )
        for number, label in enumerate((*self._amounts, "Dealer needs", "Payouts")):
            canvas.text(label, _rule_row(number).midleft, bold(19))
        problem = next((entry.refusal for entry in self._amounts.values() if entry.refusal), self._amount_problem()[0])
        canvas.text(
            problem or "", (_RULES.centerx, _rule_row(2).bottom + 22), body(17, SALMON), "centre", _RULES.w - 30
        )
        self._draw_edge(canvas, FRect(_RULES.x + 20, _rule_row(4).bottom + 16, _RULES.w - 40, 180))

    def _draw_edge(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, SLATE, 12)
        job = self.context.whole_game(self._rules)
        if job.result is None:
            draw_progress(canvas, rect, job.progress)
            return
        favours_players = job.result.perfect.house_edge < 0
        canvas.text(
            "The players have the edge" if favours_players else "The House has the edge",
            (rect.centerx, rect.y + 28),
            heading(24),
            "centre",
        )
        advice = (
            " For real decisions, choose Casino payouts."
            if job.result.perfect.raise_rate == 1
            else " Folding well matters."
        )
        words = edge_summary(self._rules, job.result) + advice
        canvas.paragraph(
            words, FRect(rect.x + 18, rect.y + 52, rect.w - 36, rect.h - 64), body(20), "centre", centred=True
        )

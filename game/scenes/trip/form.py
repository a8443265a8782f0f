"""The planner's form: a budget in money and hours."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.parse import InputError, parse_percent, parse_within
from game.engine.parse_visit import parse_hours, parse_money, spell_hours, symbol_in
from game.engine.rules import MAX_CHIPS, MAX_FIVE_PLUS_ONE, Rules
from game.engine.words import money
from game.language import _, number, pgettext
from game.scenes.lobby.form import FormError, Stepped, ladder
from game.strategy.budget import MAX_PACE, Budget, why_not_budget, why_not_length
from game.strategy.plan import MAX_HANDS
from game.ui.canvas import Canvas
from game.ui.layout import stack
from game.ui.theme import bold
from game.ui.widgets import Toggle, Widget, choices

_LABEL, _ROWS = 140, 7
_RISKS = (0.1, 0.5, 1, 2, 5, 10, 20, 30, 50)
_HOURS = (0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 16, 20)


class Id(Enum):
    FROM_RISK = auto()
    BANKROLL = auto()
    RISK = auto()
    ANTE = auto()
    IN_HOURS = auto()
    HOURS = auto()
    HANDS = auto()
    PACE = auto()
    JACKPOT = auto()
    FIVE_PLUS_ONE = auto()


def _count(id: Id, label: str, value: int, highest: int) -> Stepped[int]:
    return Stepped(id, label, number(value), partial(parse_within, lowest=1, highest=highest), int, ladder(1, highest))


def _in_percent(percentage: float | Fraction) -> str:
    return number(percentage, ".10g") + "%"


def _parse_stake(text: str) -> Fraction:
    return parse_money(text, 0, MAX_FIVE_PLUS_ONE) if text.strip() else Fraction(0)


class BudgetForm:
    def __init__(self, budget: Budget, rules: Rules, rect: FRect, changed: Callable[[], None]) -> None:
        self._budget, self._rules, self._changed = budget, rules, changed
        self._question, *self._rows = stack(rect, _ROWS, 12)

        def amount(id: Id, label: str, value: Fraction, lowest: int, highest: int) -> Stepped[Fraction]:
            parse = _parse_stake if id is Id.FIVE_PLUS_ONE else partial(parse_money, lowest=lowest, highest=highest)
            return Stepped(id, label, money(value, budget.symbol), parse, Fraction, ladder(lowest, highest))

        self._bankroll = amount(Id.BANKROLL, _("Bankroll"), budget.bankroll, 0, MAX_CHIPS)
        self._ante = amount(Id.ANTE, rules.terms.ante, budget.ante, rules.min_ante, rules.max_ante)
        self._stake = amount(Id.FIVE_PLUS_ONE, _("5+1 stake"), budget.five_plus_one, 0, MAX_FIVE_PLUS_ONE)
        risk = _in_percent(budget.risk * 100)
        self._risk = Stepped(Id.RISK, _("Risk of broke"), risk, parse_percent, Fraction, [*map(_in_percent, _RISKS)])
        self._hours = Stepped(
            Id.HOURS, _("Hours"), spell_hours(budget.hours), parse_hours, Fraction, [*map(number, _HOURS)]
        )
        self._hands = _count(Id.HANDS, _("Hands"), budget.hands, MAX_HANDS)
        self._pace = _count(Id.PACE, _("Hands an hour"), budget.pace, MAX_PACE)

    @property
    def _given(self) -> Stepped[Fraction]:
        return self._risk if self._budget.from_risk else self._bankroll

    @property
    def _length(self) -> Stepped[Any]:
        return self._hours if self._budget.in_hours else self._hands

    @property
    def fields(self) -> list[Stepped[Any]]:
        return [self._given, self._ante, self._length, self._pace, *[self._stake] * bool(self._rules.five_plus_one)]

    def read(self) -> Budget:
        """Raises FormError. The figures of the fields that are not on show stay as they were."""
        # Each field's id is named after its part of a budget.
        budget = replace(self._budget, **{field.id.name.lower(): field.read() for field in self.fields})
        if refusal := why_not_length(budget):
            raise FormError(Id.HOURS, refusal)
        if refusal := why_not_budget(budget, self._rules):
            raise FormError(Id.FIVE_PLUS_ONE if 0 < budget.five_plus_one < 1 else Id.RISK, refusal)
        self._budget = replace(budget, symbol=self._follow_symbol())
        return self._budget

    def _follow_symbol(self) -> str:
        """A currency's sign that is typed in one amount becomes that of the others."""
        amounts, old = (self._bankroll, self._ante, self._stake), self._budget.symbol
        typed = (symbol_in(field.entry.value) for field in amounts if field in self.fields)
        new = next((symbol for symbol in typed if symbol and symbol != old), old)
        for field in amounts:
            with suppress(InputError, FormError):
                if symbol_in(field.entry.value) == old != new:
                    field.entry.set(money(field.read(), new))
        return new

    def widgets(self, problem: FormError | None) -> Iterator[Widget]:
        budget, questions = self._budget, {False: _("My chances"), True: _("What to bring")}
        yield from choices(Id.FROM_RISK, self._question, questions, budget.from_risk, partial(self._set, "from_risk"))
        for field, row in zip(self.fields, self._rows, strict=False):
            if field is self._length:
                units, place = {True: _("Hours"), False: _("Hands")}, FRect(row.x, row.y + 2, _LABEL - 8, row.h - 4)
                yield from choices(
                    Id.IN_HOURS,
                    place,
                    units,
                    budget.in_hours,
                    partial(self._set, "in_hours"),
                    pgettext("of a visit", "Length"),
                )
            yield from field.widgets(FRect(row.x + _LABEL, row.y, row.w - _LABEL, row.h), self._changed, problem)
        if self._rules.jackpot:
            row, flip = self._rows[len(self.fields)].inflate(24, 0), partial(self._set, "jackpot", not budget.jackpot)
            yield Toggle(_("Jackpot chip on each hand"), row, flip, id=Id.JACKPOT, on=budget.jackpot)

    def draw(self, canvas: Canvas) -> None:
        for field, row in zip(self.fields, self._rows, strict=False):
            if field is not self._length:
                canvas.text(field.label, row.midleft, bold(19), room=_LABEL - 8)

    def _set(self, name: str, value: Any) -> None:
        self._budget = replace(self._budget, **{name: value})
        self._changed()

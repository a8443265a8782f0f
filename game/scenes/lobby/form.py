"""Typed values for the lobby's screens. An amount can also be stepped, for a player with only a mouse."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.engine.parse import InputError
from game.language import _, number
from game.ui.fields import Entry, Field
from game.ui.widgets import Callback, Flat, Widget

T = TypeVar("T")
_STEP, _GAP = 36, 4


class Step(Enum):
    DOWN = auto()
    UP = auto()


class FormError(Exception):
    def __init__(self, field: Enum, message: str) -> None:
        super().__init__(message)
        self.field = field


class TypedValue(Generic[T]):
    def __init__(self, id: Enum, label: str, text: str, parse: Callable[[str], T], limit: int = 24) -> None:
        self.id, self.label, self.entry, self._parse = id, label, Entry(text, limit), parse

    def read(self) -> T:
        try:
            return self._parse(self.entry.value)
        except InputError as error:
            raise FormError(self.id, _("{field}: {problem}", field=self.label, problem=error)) from error

    def field(self, rect: FRect, changed: Callback, problem: FormError | None, placeholder: str = "") -> Field:
        wrong = problem is not None and problem.field is self.id
        return Field(
            self.label, rect, id=self.id, entry=self.entry, changed=changed, wrong=wrong, placeholder=placeholder
        )


class Stepped(TypedValue[T]):
    def __init__(
        self,
        id: Enum,
        label: str,
        text: str,
        parse: Callable[[str], T],
        size: Callable[[T], Fraction | int],
        ladder: Sequence[str],
    ) -> None:
        """`ladder` is what the buttons step through, in order of `size`."""
        super().__init__(id, label, text, parse)
        self._size, self._ladder = size, ladder

    def widgets(
        self, rect: FRect, changed: Callback, problem: FormError | None, placeholder: str = ""
    ) -> Iterator[Widget]:
        room = rect.w - 2 * (_STEP + _GAP)
        yield self.field(FRect(rect.x, rect.y, room, rect.h), changed, problem, placeholder)
        steps = (
            (Step.DOWN, "−", _("Lower: {field}", field=self.label)),
            (Step.UP, "+", _("Higher: {field}", field=self.label)),
        )
        for place, (step, sign, name) in enumerate(steps):
            cell = FRect(rect.x + room + _GAP + place * (_STEP + _GAP), rect.y, _STEP, rect.h)
            move = partial(self._step, step, changed)
            yield Flat(
                sign,
                cell,
                move,
                id=(step, self.id),
                name=name,
                repeats=True,
                focusable=False,
                radius=8,
                size=22,
            )

    def _step(self, step: Step, changed: Callback) -> None:
        rungs, sign = (self._ladder, 1) if step is Step.UP else (self._ladder[::-1], -1)
        text = self._ladder[0]
        with suppress(FormError):
            now = self._size(self.read())
            text = next((rung for rung in rungs if sign * (self._size(self._parse(rung)) - now) > 0), self.entry.value)
        self.entry.set(text)
        changed()


def ladder(lowest: int, highest: int) -> list[str]:
    """Round amounts between two limits, which are its ends."""
    rounds = (tenths * 10**power // 10 for power in range(10) for tenths in (10, 15, 20, 25, 30, 40, 50, 75))
    return [number(amount) for amount in sorted({lowest, highest, *rounds}) if lowest <= amount <= highest]

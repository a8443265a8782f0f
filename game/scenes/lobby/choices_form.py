"""The part of "My casino" that adds cards and choices."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.parse import parse_fee, parse_multiple, parse_within
from game.engine.rules import MAX_DEAD, MAX_RAISE, MAX_SHOWN
from game.engine.words import spell_fee
from game.profile.tables import CLASSIC, OwnTable
from game.scenes.lobby.form import FormError, Stepped
from game.ui.canvas import Canvas
from game.ui.theme import bold
from game.ui.widgets import Callback, Widget

_LABEL = 164
_USUAL_RAISE = CLASSIC.rules.raise_multiple
_FEES = ("", "0", "0.25", "0.5", "0.75", "1", "1.5", "2", "3", "5", "10")


class Id(Enum):
    SHOWN = auto()
    DEAD = auto()
    SWAP = auto()
    RAISE = auto()


def _is_none(text: str) -> bool:
    return text.strip().lower() in ("", "none", "no", "off")


def _parse_dead(text: str) -> int:
    return 0 if _is_none(text) else parse_within(text, 0, MAX_DEAD)


def _parse_swap(text: str) -> Fraction | None:
    return None if _is_none(text) else Fraction(0) if text.strip().lower() == "free" else parse_fee(text)


def _counts(lowest: int, highest: int, step: int = 1) -> list[str]:
    return [str(count) for count in range(lowest, highest + 1, step)]


class ChoicesForm:
    def __init__(self, table: OwnTable) -> None:
        shown, fee = partial(parse_within, lowest=1, highest=MAX_SHOWN), table.swap_fee
        self._shown = Stepped(Id.SHOWN, "Dealer's up cards", str(table.shown), shown, int, _counts(1, MAX_SHOWN))
        dead = ["", *_counts(5, MAX_DEAD, 5)]
        self._dead = Stepped(Id.DEAD, "Dead cards", str(table.dead or ""), _parse_dead, int, dead)
        self._swap = Stepped[Fraction | None](
            Id.SWAP, "Swap fee, in Antes", "" if fee is None else spell_fee(fee), _parse_swap, _fee_order, _FEES
        )
        largest, raises = str(table.raise_to or _USUAL_RAISE), _counts(_USUAL_RAISE, MAX_RAISE)
        self._raise = Stepped(Id.RAISE, "Top Raise, in Antes", largest, parse_multiple, int, raises)
        self.fields: list[Stepped[Any]] = [self._shown, self._dead, self._swap, self._raise]

    def read(self) -> tuple[int, int, Fraction | None, int | None]:
        shown, dead, fee, largest = self._shown.read(), self._dead.read(), self._swap.read(), self._raise.read()
        return shown, dead, fee, None if largest == _USUAL_RAISE else largest

    def widgets(self, cells: Sequence[FRect], changed: Callback, problem: FormError | None) -> Iterator[Widget]:
        for field, cell in zip(self.fields, cells, strict=True):
            empty = "None" if field.id in (Id.DEAD, Id.SWAP) else ""
            yield from field.widgets(FRect(cell.x + _LABEL, cell.y, cell.w - _LABEL, cell.h), changed, problem, empty)

    def draw(self, canvas: Canvas, cells: Sequence[FRect]) -> None:
        for field, cell in zip(self.fields, cells, strict=True):
            canvas.text(field.label, cell.midleft, bold(18), room=_LABEL - 6)


def _fee_order(fee: Fraction | None) -> Fraction | int:
    """No swap comes before a free one."""
    return -1 if fee is None else fee

"""The part of a casino's form that is behind "More": rules that few real tables have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.parse import parse_multiple, parse_within
from game.engine.rules import MAX_DEAD, MAX_RAISE, MAX_SHOWN
from game.language import _, pgettext
from game.profile.tables import CLASSIC, OwnTable
from game.scenes.lobby.form import FormError, Stepped
from game.ui.canvas import Canvas
from game.ui.theme import MUTED, body, bold
from game.ui.widgets import Callback, Widget

_LABEL, _FIELD = 196, 190
_USUAL_RAISE = CLASSIC.rules.raise_multiple


class Id(Enum):
    SHOWN = auto()
    DEAD = auto()
    RAISE = auto()


def is_none(text: str) -> bool:
    shown = pgettext("an empty field", "None"), pgettext("no dead cards", "None")
    return text.strip().casefold() in ("", "none", "no", "off", *map(str.casefold, shown))


def _parse_dead(text: str) -> int:
    return 0 if is_none(text) else parse_within(text, 0, MAX_DEAD)


def _counts(lowest: int, highest: int, step: int = 1) -> list[str]:
    return [str(count) for count in range(lowest, highest + 1, step)]


class ChoicesForm:
    def __init__(self, table: OwnTable) -> None:
        shown = partial(parse_within, lowest=1, highest=MAX_SHOWN)
        self._shown = Stepped(Id.SHOWN, _("Dealer's up cards"), str(table.shown), shown, int, _counts(1, MAX_SHOWN))
        dead = ["", *_counts(5, MAX_DEAD, 5)]
        self._dead = Stepped(Id.DEAD, _("Dead cards"), str(table.dead or ""), _parse_dead, int, dead)
        largest, raises = str(table.raise_to or _USUAL_RAISE), _counts(_USUAL_RAISE, MAX_RAISE)
        self._raise = Stepped(Id.RAISE, _("Largest Raise"), largest, parse_multiple, int, raises)
        self.fields = [self._shown, self._dead, self._raise]

    def read(self, table: OwnTable) -> OwnTable:
        shown, dead, largest = self._shown.read(), self._dead.read(), self._raise.read()
        return replace(table, shown=shown, dead=dead, raise_to=None if largest == _USUAL_RAISE else largest)

    def widgets(self, rows: Sequence[FRect], changed: Callback, problem: FormError | None) -> Iterator[Widget]:
        for field, row in zip(self.fields, rows, strict=False):
            empty = pgettext("no dead cards", "None") if field is self._dead else ""
            yield from field.widgets(FRect(row.x + _LABEL, row.y, _FIELD, row.h), changed, problem, empty)

    def draw(self, canvas: Canvas, rows: Sequence[FRect]) -> None:
        notes = (
            pgettext("beside the number of up cards", "that lie face up"),
            pgettext("beside the number of dead cards", "shown, and dealt to nobody"),
            _("in Antes"),
        )
        for field, note, row in zip(self.fields, notes, rows, strict=False):
            canvas.text(field.label, row.midleft, bold(19), room=_LABEL - 10)
            left = _LABEL + _FIELD + 12
            canvas.text(note, (row.x + left, row.centery), body(16, MUTED), room=row.w - left)
        words = _("With any of these, each hand's odds are still exact, but the table has no house edge, plan or card.")
        canvas.paragraph(words, rows[len(notes)].union(rows[len(notes) + 1]).move(0, 12), body(18, MUTED))

"""The form for "My casino": the player enters a real table's rules, and its placard follows the typing."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any

from pygame import FRect

from game.art import cabana, felt
from game.art.dealer import Expression
from game.engine.hands import Category
from game.engine.parse import parse_amount, parse_pays, parse_within, pays_warning
from game.engine.rules import (
    FIVE_PLUS_ONE_HANDS,
    JACKPOT_HANDS,
    LEAST_METER,
    MAX_CHIPS,
    QUALIFIERS,
    RAISE_HANDS,
    STANDARD_PAYS,
    FivePlusOne,
    Jackpot,
    Qualifier,
)
from game.engine.validity import why_not_table
from game.engine.words import sentence
from game.learn.pays import pay_rows, pay_title, side_pay_tables
from game.profile.tables import RICHER_PAYS, ROYAL_200_PAYS, Listing, OwnTable, TableId
from game.scenes.context import Context
from game.scenes.lobby import booth
from game.scenes.lobby.choices_form import ChoicesForm
from game.scenes.lobby.form import FormError, Stepped, TypedValue, ladder
from game.scenes.lobby.placard import SIZE, Placard, draw_placard, placard_for
from game.scenes.screen import Screen
from game.strategy.whole_game import is_counted
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.layout import Column, split, stack
from game.ui.theme import CREAM, GOLD, MUTED, SALMON, Colour, body, bold
from game.ui.widgets import Button, Flat, Toggle, Widget, choices
from game.views.pay_table import print_pays

_PANEL, _FELT = FRect(20, 66, 720, 640), FRect(752, 66, 260, 640)
_PLACARD = FRect(1024, 364, SIZE[0], 342)
_INNER = _PANEL.inflate(-48, -40)
_LABEL, _HALF = 196, 208
_KNOWN_PAYS: dict[tuple[int, ...], str] = {
    STANDARD_PAYS: "Standard",
    RICHER_PAYS: "Richer",
    ROYAL_200_PAYS: "Royal pays 200",
}
_NO_CAP = ("", "none", "no", "off")
_PAYS_LIMIT = 160
_PRINTED_ROW, _SPADE = 23, 96


class Id(Enum):
    PAYS = auto()
    KNOWN_PAYS = auto()
    QUALIFIER = auto()
    CAP = auto()
    JACKPOT = auto()
    METER = auto()
    PRIZES = auto()
    FIVE_PLUS_ONE = auto()
    ODDS = auto()
    STANDARD = auto()
    DONE = auto()


_ROWS = stack(FRect(_INNER.topleft, (_INNER.w, 474)), 9, 12)
_PAYS, _KNOWN, _QUALIFIER, _CAP, _JACKPOT, _PRIZES, _BONUS = _ROWS[:7]
_CHOICES = [cell for row in _ROWS[7:] for cell in split(row, 2, 24)]
_MESSAGE, _FOOT = FRect(_INNER.x, 566, _INNER.w, 62), FRect(_INNER.x, _INNER.bottom - 54, _INNER.w, 54)


def _control(row: FRect, width: float | None = None) -> FRect:
    return FRect(row.x + _LABEL, row.y, width or row.w - _LABEL, row.h)


def _spelt(pays: Sequence[int]) -> str:
    return "-".join(map(str, pays))


def _pays(id: Id, label: str, pays: Sequence[int], hands: Sequence[Category]) -> TypedValue[tuple[int, ...]]:
    return TypedValue(id, label, _spelt(pays), partial(parse_pays, hands=hands), _PAYS_LIMIT)


def _parse_cap(text: str) -> int | None:
    return None if text.strip().lower() in _NO_CAP else parse_amount(text)


def _told(field: Widget, hands: Sequence[Category]) -> Widget:
    field.about = f"For {hands[0].label} down to {hands[-1].label}"
    return field


class OwnTableScene(Screen):
    """What is entered becomes the player's table on leaving, unless it has a fault."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, TableId.OWN.value)
        self._fill(context.profile.own_table)
        self._placard: Placard = placard_for(context, self._table.rules)
        self.focus = Id.PAYS

    def _fill(self, table: OwnTable) -> None:
        jackpot, bonus = table.jackpot or Jackpot(), table.five_plus_one or FivePlusOne()
        self._table, self._qualifier = table, table.qualifier
        self._offered = {Id.JACKPOT: bool(table.jackpot), Id.FIVE_PLUS_ONE: bool(table.five_plus_one)}
        self._pays = _pays(Id.PAYS, "Pay table", table.pays, RAISE_HANDS)
        self._prizes = _pays(Id.PRIZES, "Jackpot prizes", jackpot.pays, JACKPOT_HANDS)
        self._odds = _pays(Id.ODDS, "5+1 odds", bonus.pays, FIVE_PLUS_ONE_HANDS)
        cap, caps = "" if table.max_payout is None else f"{table.max_payout:,}", ["", *ladder(1000, 1_000_000)]
        self._cap = Stepped[int | None](Id.CAP, "Maximum payout", cap, _parse_cap, lambda amount: amount or 0, caps)
        meter = partial(parse_within, lowest=LEAST_METER, highest=MAX_CHIPS)
        self._meter = Stepped(Id.METER, "Meter", f"{jackpot.meter:,}", meter, int, ladder(LEAST_METER, 1_000_000))
        self._choices = ChoicesForm(table)
        self._read()

    def _read(self) -> None:
        self._problem: FormError | None = None
        try:
            pays, cap = self._pays.read(), self._cap.read()
            jackpot = Jackpot(self._meter.read(), self._prizes.read()) if self._offered[Id.JACKPOT] else None
            bonus = FivePlusOne(self._odds.read()) if self._offered[Id.FIVE_PLUS_ONE] else None
            table = OwnTable(pays, self._qualifier, cap, jackpot, bonus, *self._choices.read())
            # The parser has checked every other field's limits.
            if refusal := why_not_table(table.rules):
                raise FormError(Id.CAP, refusal)
            self._table = table
        except FormError as error:
            self._problem = error

    def widgets(self) -> Iterator[Widget]:
        read, problem = self._read, self._problem
        yield _told(self._pays.field(_control(_PAYS), read, problem, "Royal Flush down to One Pair"), RAISE_HANDS)
        yield from choices(
            Id.KNOWN_PAYS,
            _control(_KNOWN).inflate(0, -8).move(0, -10),
            _KNOWN_PAYS,
            self._table.pays,
            self._use_pays,
            "Pay table",
        )
        qualifiers = {qualifier: sentence(qualifier.label) for qualifier in QUALIFIERS}
        yield from choices(
            Id.QUALIFIER, _control(_QUALIFIER, 315), qualifiers, self._qualifier, self._use_qualifier, "Dealer needs"
        )
        yield from self._cap.widgets(_control(_CAP, 315), read, problem, "None")
        yield self._switch("Jackpot", _JACKPOT, Id.JACKPOT)
        if self._offered[Id.JACKPOT]:
            yield from self._meter.widgets(_control(_JACKPOT, 315), read, problem)
            yield _told(self._prizes.field(_control(_PRIZES, _HALF), read, problem), JACKPOT_HANDS)
        yield self._switch("5+1 bonus", _BONUS, Id.FIVE_PLUS_ONE)
        if self._offered[Id.FIVE_PLUS_ONE]:
            odds = self._odds.field(_control(_BONUS), read, problem, "Royal Flush down to Three of a Kind")
            yield _told(odds, FIVE_PLUS_ONE_HANDS)
        yield from self._choices.widgets(_CHOICES, read, problem)
        standard = FRect(_FOOT.x, _FOOT.y + 5, 180, 44)
        yield Flat("Standard rules", standard, partial(self._fill, OwnTable()), id=Id.STANDARD, size=18)
        done, why_not = FRect(_FOOT.right - 200, _FOOT.y, 200, _FOOT.h), str(problem) if problem else None
        yield Button("Done", done, self.stage.pop, id=Id.DONE, why_not=why_not, colour=GOLD, size=26)
        yield from super().widgets()

    def _switch(self, label: str, row: FRect, id: Id) -> Toggle:
        def flip() -> None:
            self._offered[id] = not self._offered[id]
            self._read()

        return Toggle(label, FRect(row.x - 12, row.y, _LABEL + 4, row.h), flip, id=id, on=self._offered[id])

    def _use_pays(self, pays: tuple[int, ...]) -> None:
        self._pays.entry.set(_spelt(pays))
        self._read()

    def _use_qualifier(self, qualifier: Qualifier) -> None:
        self._qualifier = qualifier
        self._read()

    def leave(self) -> None:
        if self._problem and not (self.typing and self.stage.input.by_keyboard):
            message = f"{self._problem} Leaving keeps the table as it was."
            self.stage.push(
                Confirm(self.stage, "Drop your changes?", message, "Correct it", "Drop them", self.stage.pop)
            )
        else:
            super().leave()

    def closed(self) -> None:
        if not self._problem:
            self.context.profile.own_table = self._table

    def update(self, dt: float) -> None:
        super().update(dt)
        placard = placard_for(self.context, self._table.rules)
        # Once the whole game is counted, a price takes a frame or two. The last one stays meanwhile, to avoid flicker.
        if placard.edge is not None or not placard.countable or not is_counted(self._table.qualifier):
            self._placard = placard

    def situation(self) -> str:
        return f"{self._message()[0]}\n{self._placard.words}"

    def _message(self) -> tuple[str, Colour]:
        table, profile = self._table, self.context.profile
        typed: list[TypedValue[Any]] = [
            self._pays,
            self._cap,
            self._meter,
            self._prizes,
            self._odds,
            *self._choices.fields,
        ]
        if problem := next((one.entry.refusal for one in typed if one.entry.refusal), self._problem):
            return str(problem), SALMON
        for field, paying, hands in (
            (self._pays, table, RAISE_HANDS),
            (self._prizes, table.jackpot, JACKPOT_HANDS),
            (self._odds, table.five_plus_one, FIVE_PLUS_ONE_HANDS),
        ):
            if paying and (warning := pays_warning(paying.pays, hands)):
                return f"Warning. {field.label}: {warning}", GOLD
        kept = "It is kept in your profile." if self.context.profile_manager.saving else "It lasts until you quit."
        if profile.has_flag_table:
            kept = "This table came from flags, so it lasts only for this run."
        return f"Copy the figures from your casino's felt, best hand first. {kept}", MUTED

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        cabana.draw_boardwalk(canvas, booth.BOARDWALK)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(_PANEL)
        for label, row in (("Pay table", _PAYS), ("Dealer qualifies with", _QUALIFIER), ("Maximum payout", _CAP)):
            canvas.text(label, row.midleft, bold(19), room=_LABEL - 10)
        notes = [("on the Raise", _control(_CAP, 315))]
        if self._offered[Id.JACKPOT]:
            notes += [("where the meter starts", _control(_JACKPOT, 315))]
            notes += [("Four of a Kind, Full House, Flush", _control(_PRIZES, _HALF))]
        for note, beside in notes:
            canvas.text(
                note, (beside.right + 12, beside.centery), body(16, MUTED), room=_INNER.right - beside.right - 4
            )
        for id, note, row in (
            (Id.JACKPOT, "A side bet of one chip on your own five cards", _JACKPOT),
            (Id.FIVE_PLUS_ONE, "A side bet on your cards and the up card", _BONUS),
        ):
            if not self._offered[id]:
                canvas.text(note, _control(row).move(8, 0).midleft, body(16, MUTED))
        self._choices.draw(canvas, _CHOICES)
        words, colour = self._message()
        canvas.paragraph(words, _MESSAGE, body(18, colour), centred=True)
        self._draw_felt(canvas)
        face = Expression.SORRY if self._problem else Expression.SMILE
        booth.draw_booth(canvas, Listing(TableId.OWN, self._table.rules), _PLACARD.centerx, True, face)
        if self._problem:
            canvas.panel(_PLACARD)
            words = "Finish or correct the table to see its edge."
            canvas.paragraph(words, _PLACARD.inflate(-40, -40), body(18, CREAM), "centre", centred=True)
        else:
            draw_placard(canvas, self._placard, (*_PLACARD.topleft, *_PLACARD.size), True)

    def _draw_felt(self, canvas: Canvas) -> None:
        rules, size = self._table.rules, (canvas.px(_FELT.w), canvas.px(_FELT.h))
        canvas.image(felt.cloth(size, canvas.px(16), booth.VENUES[TableId.OWN].dress.cloth), _FELT.center)
        canvas.box(_FELT, None, 16, felt.BRASS, 2)
        tables = [(pay_title(rules), tuple((label, odds) for _, label, odds in pay_rows(rules)))]
        tables += [(table.title, table.rows) for table in side_pay_tables(rules)]
        column = Column(_FELT.inflate(-36, -28))
        for title, rows in tables:
            box = column.take(_PRINTED_ROW * (len(rows) + 1.15), 18)
            print_pays(canvas, title, rows, (*box.topleft, *box.size), None, False)
        if column.rest.h > _SPADE:
            canvas.art("suits/spades", column.rest.center, _SPADE, felt.PRINT, 0.12)

"""The form for a casino of the player's own. It asks what a table's sign shows, and a placard follows the typing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from typing import Any

from pygame import FRect

from game.art import cabana, felt
from game.art.dealer import Expression
from game.engine.hands import Category
from game.engine.parse import parse_amount, parse_fee, parse_pays, parse_within, pays_warning
from game.engine.rules import (
    FIVE_PLUS_ONE_HANDS,
    JACKPOT_HANDS,
    LEAST_METER,
    MAX_ANTE,
    MAX_CHIPS,
    QUALIFIERS,
    RAISE_HANDS,
    STANDARD_PAYS,
    FivePlusOne,
    Jackpot,
    Qualifier,
)
from game.engine.validity import why_not_table
from game.engine.words import sentence, spell_fee
from game.language import Words, _, later, number, pgettext, plater
from game.learn.pays import pay_rows, pay_title, side_pay_tables
from game.profile.tables import (
    CASINO_NAME_LIMIT,
    CLASSIC,
    RICHER_PAYS,
    ROYAL_200_PAYS,
    Listing,
    OwnTable,
    TableId,
    free_name,
    table_key,
    table_label,
    why_not_name,
)
from game.scenes.context import Context
from game.scenes.lobby import booth
from game.scenes.lobby.choices_form import ChoicesForm, is_none
from game.scenes.lobby.form import FormError, Stepped, TypedValue, ladder
from game.scenes.lobby.placard import SIZE, Placard, draw_placard, placard_for
from game.scenes.screen import Screen
from game.strategy.whole_game import is_counted
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.layout import Column, stack
from game.ui.theme import CREAM, GOLD, MUTED, SALMON, Colour, body, bold
from game.ui.widgets import Button, Flat, Toggle, Widget, choices
from game.views.pay_table import print_pays

_PANEL, _FELT = FRect(20, 66, 720, 640), FRect(752, 66, 260, 640)
_PLACARD = FRect(1024, 364, SIZE[0], 342)
_INNER = _PANEL.inflate(-48, -40)
_LABEL, _HALF, _SHORT = 196, 208, 250
_KNOWN_PAYS: dict[tuple[int, ...], Words] = {
    STANDARD_PAYS: plater("pay table", "Standard"),
    RICHER_PAYS: plater("pay table", "Richer"),
    ROYAL_200_PAYS: later("Royal pays 200"),
}
_FEES = (0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10)
_PAYS_LIMIT = 160
_PRINTED_ROW, _SPADE = 23, 96


class Id(Enum):
    NAME = auto()
    MINIMUM = auto()
    PAYS = auto()
    KNOWN_PAYS = auto()
    QUALIFIER = auto()
    CAP = auto()
    JACKPOT = auto()
    METER = auto()
    PRIZES = auto()
    FIVE_PLUS_ONE = auto()
    ODDS = auto()
    SWAP = auto()
    MORE = auto()
    REMOVE = auto()
    DONE = auto()


_ROWS = stack(FRect(_INNER.topleft, (_INNER.w, 482)), 10, 8)
_NAME, _MINIMUM, _PAYS, _KNOWN, _QUALIFIER, _CAP, _SWAP, _JACKPOT, _PRIZES, _BONUS = _ROWS
_MESSAGE, _FOOT = FRect(_INNER.x, 574, _INNER.w, 54), FRect(_INNER.x, _INNER.bottom - 54, _INNER.w, 54)


def _control(row: FRect, width: float | None = None) -> FRect:
    return FRect(row.x + _LABEL, row.y, width or row.w - _LABEL, row.h)


def _spelt(pays: Sequence[int]) -> str:
    return "-".join(map(str, pays))


def _pays(id: Id, label: str, pays: Sequence[int], hands: Sequence[Category]) -> TypedValue[tuple[int, ...]]:
    return TypedValue(id, label, _spelt(pays), partial(parse_pays, hands=hands), _PAYS_LIMIT)


def _parse_cap(text: str) -> int | None:
    return None if is_none(text) else parse_amount(text)


def _parse_swap(text: str) -> Fraction | None:
    if text.strip().casefold() in ("free", pgettext("a swap's fee", "Free").casefold()):
        return Fraction(0)
    return None if is_none(text) else parse_fee(text)


def _fee_order(fee: Fraction | None) -> Fraction | int:
    """No swap comes before a free one."""
    return -1 if fee is None else fee


def _told(field: Widget, hands: Sequence[Category]) -> Widget:
    field.about = _("For {best_hand} down to {least_hand}", best_hand=hands[0].label, least_hand=hands[-1].label)
    return field


class OwnTableScene(Screen):
    """What is entered is kept on leaving, unless it has a fault."""

    def __init__(self, context: Context, edited: Callable[[str | None, str], None], of: Listing | None = None) -> None:
        """`edited` is told the casino's old name, and the table to choose. A table from flags is copied."""
        casinos = context.profile.casinos
        self._stored = next((one for one in casinos if of and one.name == of.name), None)
        super().__init__(context, later("Your casino") if self._stored else later("Add your casino"))
        self._others = [one.name for one in casinos if one is not self._stored]
        self._edited, self._place = edited, of.place if of and self._stored else len(casinos)
        self._first = self._stored or replace(OwnTable.of((of or CLASSIC).rules), name=free_name(self._others))
        self._more = False
        self._fill(self._first)
        self._placard: Placard = placard_for(context, self._listing)
        self.focus = Id.NAME

    @property
    def _listing(self) -> Listing:
        return Listing(TableId.OWN, self._table.rules, self._table.name, self._place)

    def _fill(self, table: OwnTable) -> None:
        self._name = TypedValue(Id.NAME, _("Name"), table_label(table.name), str.strip, CASINO_NAME_LIMIT)
        least = partial(parse_within, lowest=1, highest=MAX_ANTE)
        self._minimum = Stepped(Id.MINIMUM, _("Minimum bet"), number(table.min_ante), least, int, ladder(1, MAX_ANTE))
        fee = "" if table.swap_fee is None else spell_fee(table.swap_fee)
        self._swap = Stepped[Fraction | None](
            Id.SWAP, _("Swap fee"), fee, _parse_swap, _fee_order, ["", *map(number, _FEES)]
        )
        jackpot, bonus = table.jackpot or Jackpot(), table.five_plus_one or FivePlusOne()
        self._table, self._qualifier = table, table.qualifier
        self._offered = {Id.JACKPOT: bool(table.jackpot), Id.FIVE_PLUS_ONE: bool(table.five_plus_one)}
        self._pays = _pays(Id.PAYS, _("Pay table"), table.pays, RAISE_HANDS)
        self._prizes = _pays(Id.PRIZES, _("Jackpot prizes"), jackpot.pays, JACKPOT_HANDS)
        self._odds = _pays(Id.ODDS, _("5+1 odds"), bonus.pays, FIVE_PLUS_ONE_HANDS)
        cap, caps = "" if table.max_payout is None else number(table.max_payout), ["", *ladder(1000, 1_000_000)]
        self._cap = Stepped[int | None](Id.CAP, _("Maximum payout"), cap, _parse_cap, lambda amount: amount or 0, caps)
        meter = partial(parse_within, lowest=LEAST_METER, highest=MAX_CHIPS)
        self._meter = Stepped(Id.METER, _("Meter"), number(jackpot.meter), meter, int, ladder(LEAST_METER, 1_000_000))
        self._choices = ChoicesForm(table)
        self._read()

    def _read(self) -> None:
        self._problem: FormError | None = None
        try:
            # A usual name is shown in the player's language, and kept in English.
            name = table_key(self._name.read(), self._others)
            if refusal := why_not_name(name, self._others):
                raise FormError(Id.NAME, refusal)
            least, pays, cap, fee = self._minimum.read(), self._pays.read(), self._cap.read(), self._swap.read()
            jackpot = Jackpot(self._meter.read(), self._prizes.read()) if self._offered[Id.JACKPOT] else None
            bonus = FivePlusOne(self._odds.read()) if self._offered[Id.FIVE_PLUS_ONE] else None
            table = OwnTable(pays, self._qualifier, cap, jackpot, bonus, swap_fee=fee, min_ante=least, name=name)
            table = self._choices.read(table)
            # The parser has checked every other field's limits.
            if refusal := why_not_table(table.rules):
                raise FormError(Id.CAP, refusal)
            self._table = table
        except FormError as error:
            self._problem = error

    def widgets(self) -> Iterator[Widget]:
        yield from self._choices.widgets(_ROWS, self._read, self._problem) if self._more else self._sign()
        more, remove = (FRect(_FOOT.x + 178 * place, _FOOT.y + 5, 170, 44) for place in range(2))
        turn, tip = (
            partial(setattr, self, "_more", not self._more),
            _("Dead cards, further up cards, a choice of Raise"),
        )
        yield Flat(_("‹ The sign") if self._more else _("More ›"), more, turn, id=Id.MORE, about=tip, size=18)
        if self._stored:
            yield Flat(_("Remove"), remove, self._ask_to_remove, id=Id.REMOVE, size=18)
        done, why_not = FRect(_FOOT.right - 200, _FOOT.y, 200, _FOOT.h), str(self._problem) if self._problem else None
        yield Button(_("Done"), done, self._done, id=Id.DONE, why_not=why_not, colour=GOLD, size=26)
        yield from super().widgets()

    def _sign(self) -> Iterator[Widget]:
        read, problem = self._read, self._problem
        yield self._name.field(_control(_NAME), read, problem)
        yield from self._minimum.widgets(_control(_MINIMUM, _SHORT), read, problem)
        yield _told(self._pays.field(_control(_PAYS), read, problem, _("Royal Flush down to One Pair")), RAISE_HANDS)
        yield from choices(
            Id.KNOWN_PAYS,
            _control(_KNOWN).inflate(0, -6).move(0, -5),
            {pays: str(name) for pays, name in _KNOWN_PAYS.items()},
            self._table.pays,
            self._use_pays,
            _("Pay table"),
        )
        qualifiers = {qualifier: sentence(qualifier.label) for qualifier in QUALIFIERS}
        yield from choices(
            Id.QUALIFIER,
            _control(_QUALIFIER, _SHORT),
            qualifiers,
            self._qualifier,
            self._use_qualifier,
            _("Dealer needs"),
        )
        yield from self._cap.widgets(_control(_CAP, _SHORT), read, problem, pgettext("an empty field", "None"))
        yield from self._swap.widgets(_control(_SWAP, _SHORT), read, problem, _("No swap"))
        yield self._switch(_("Jackpot"), _JACKPOT, Id.JACKPOT)
        if self._offered[Id.JACKPOT]:
            yield from self._meter.widgets(_control(_JACKPOT, _SHORT), read, problem)
            yield _told(self._prizes.field(_control(_PRIZES, _HALF), read, problem), JACKPOT_HANDS)
        yield self._switch(_("5+1 bonus"), _BONUS, Id.FIVE_PLUS_ONE)
        if self._offered[Id.FIVE_PLUS_ONE]:
            odds = self._odds.field(_control(_BONUS), read, problem, _("Royal Flush down to Three of a Kind"))
            yield _told(odds, FIVE_PLUS_ONE_HANDS)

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
            message = _("{problem} Leaving keeps the table as it was.", problem=self._problem)
            self.stage.push(
                Confirm(self.stage, _("Drop your changes?"), message, _("Correct it"), _("Drop them"), self.stage.pop)
            )
        else:
            super().leave()

    def _done(self) -> None:
        """Even if nothing was changed, which Back takes as a new casino not being wanted."""
        self._keep()
        self.stage.pop()

    def _keep(self) -> None:
        self.context.profile.keep_casino(self._table, self._stored)
        self._edited(self._stored.name if self._stored else None, self._table.name)
        self._stored = self._first = self._table

    def _ask_to_remove(self) -> None:
        message = _(
            "“{name}” and the visit that you planned there will be forgotten.", name=table_label(self._first.name)
        )
        self.stage.push(
            Confirm(self.stage, _("Remove this casino?"), message, _("Keep it"), _("Remove it"), self._remove)
        )

    def _remove(self) -> None:
        self.context.profile.remove_casino(self._first)
        self._edited(self._first.name, CLASSIC.name)
        self._table = self._first
        self.stage.pop()

    def closed(self) -> None:
        super().closed()
        if not self._problem and self._table != self._first:
            self._keep()

    def update(self, dt: float) -> None:
        super().update(dt)
        placard = placard_for(self.context, self._listing)
        # Once the whole game is counted, a price takes a frame or two. The last one stays meanwhile, to avoid flicker.
        if placard.edge is not None or placard.instead or not is_counted(self._table.qualifier):
            self._placard = placard

    def situation(self) -> str:
        return f"{self._message()[0]}\n{self._placard.words}"

    def _message(self) -> tuple[str, Colour]:
        table = self._table
        typed: list[TypedValue[Any]] = [
            self._name,
            self._minimum,
            self._swap,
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
                return _("Warning. {field}: {warning}", field=field.label, warning=warning), GOLD
        kept = (
            _("It is kept in your profile.") if self.context.profile_manager.saving else _("It lasts until you quit.")
        )
        return _("Copy the figures from the table's sign, best hand first.") + " " + kept, MUTED

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        cabana.draw_boardwalk(canvas, booth.BOARDWALK)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(_PANEL)
        if self._more:
            self._choices.draw(canvas, _ROWS)
        else:
            self._draw_sign(canvas)
        words, colour = self._message()
        canvas.paragraph(words, _MESSAGE, body(18, colour), centred=True)
        self._draw_felt(canvas)
        face = Expression.SORRY if self._problem else Expression.SMILE
        booth.draw_booth(canvas, self._listing, _PLACARD.centerx, True, face)
        if self._problem:
            canvas.panel(_PLACARD)
            words = _("Finish or correct the table to see its edge.")
            canvas.paragraph(words, _PLACARD.inflate(-40, -40), body(18, CREAM), "centre", centred=True)
        else:
            draw_placard(canvas, self._placard, (*_PLACARD.topleft, *_PLACARD.size), True)

    def _draw_sign(self, canvas: Canvas) -> None:
        for label, row in (
            (_("Name"), _NAME),
            (_("Minimum bet"), _MINIMUM),
            (_("Pay table"), _PAYS),
            (_("Dealer qualifies with"), _QUALIFIER),
            (_("Maximum payout"), _CAP),
            (_("Swap fee"), _SWAP),
        ):
            canvas.text(label, row.midleft, bold(19), room=_LABEL - 10)
        notes = [(_("on the Ante"), _MINIMUM, _SHORT), (_("on the Raise"), _CAP, _SHORT)]
        notes.append((_("in Antes: 1 for Oasis Poker"), _SWAP, _SHORT))
        if self._offered[Id.JACKPOT]:
            notes += (_("on the meter"), _JACKPOT, _SHORT), (_("Four of a Kind, Full House, Flush"), _PRIZES, _HALF)
        else:
            notes.append((_("A side bet of one chip on your own five cards"), _JACKPOT, 0))
        if not self._offered[Id.FIVE_PLUS_ONE]:
            notes.append((_("A side bet on your cards and the up card"), _BONUS, 0))
        for note, row, beside in notes:
            left = _LABEL + beside + 12
            canvas.text(note, (row.x + left, row.centery), body(16, MUTED), room=row.w - left + 8)

    def _draw_felt(self, canvas: Canvas) -> None:
        rules, size = self._table.rules, (canvas.px(_FELT.w), canvas.px(_FELT.h))
        canvas.image(felt.cloth(size, canvas.px(16), booth.venue_of(self._listing).dress.cloth), _FELT.center)
        canvas.box(_FELT, None, 16, felt.BRASS, 2)
        tables = [(pay_title(rules), tuple((label, odds) for __, label, odds in pay_rows(rules)))]
        tables += [(table.title, table.rows) for table in side_pay_tables(rules)]
        column = Column(_FELT.inflate(-36, -28))
        for title, rows in tables:
            box = column.take(_PRINTED_ROW * (len(rows) + 1.15), 18)
            print_pays(canvas, title, rows, (*box.topleft, *box.size), None, False)
        if column.rest.h > _SPADE:
            canvas.art("suits/spades", column.rest.center, _SPADE, felt.PRINT, 0.12)

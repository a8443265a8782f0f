"""A table's placard: its exact edge, and the price of everything else on it."""

from fractions import Fraction
from typing import NamedTuple

from pygame import FRect

from game.art.felt import BRASS, Box
from game.engine.rules import STANDARD_PAYS, Rules
from game.engine.settlement import SIDE_BET_NAMES, BetKind
from game.engine.words import percent, sentence, spell_fee
from game.profile.tables import RICHER_PAYS, OwnTable
from game.scenes.context import Context
from game.strategy.side_bets import break_even_meter, prices
from game.ui.canvas import Canvas
from game.ui.layout import Column
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, NIGHT, STEEL, body, bold, faded, heading
from game.views.progress import draw_progress

SIZE = (236, 280)
_ROW = 25
_PAY_NAMES: dict[tuple[int, ...], str] = {STANDARD_PAYS: "Standard", RICHER_PAYS: "Richer"}


class PlacardRow(NamedTuple):
    label: str
    value: str
    # Whether it says more about the row above.
    detail: bool = False


class Placard(NamedTuple):
    # None while it is being counted.
    edge: Fraction | None
    progress: float
    under: str
    rows: tuple[PlacardRow, ...]
    countable: bool = True

    @property
    def words(self) -> str:
        edge = "Counting." if self.edge is None else f"{_whose(self.edge)} {percent(abs(self.edge))} {self.under}."
        if not self.countable:
            edge = f"The house edge is not counted: {self.under}."
        return " ".join([edge, *(f"{row.label}: {row.value}." for row in self.rows)])


def _whose(edge: Fraction) -> str:
    return "House edge" if edge >= 0 else "Your edge"


def _price(edge: Fraction) -> str:
    return f"{float(edge):,.2%} edge" if edge >= 0 else f"{float(-edge):,.2%} to you"


def _choices(rules: Rules) -> list[PlacardRow]:
    fee = "Free" if not rules.swap_fee else f"{spell_fee(rules.swap_fee)}× Ante"
    rows = {
        PlacardRow("Dealer shows", f"{rules.shown} cards"): rules.shown > 1,
        PlacardRow("Dead cards", str(rules.dead)): rules.dead > 0,
        PlacardRow("Swap", fee): rules.swap_fee is not None,
        PlacardRow("Raise", f"{rules.raise_sizes} Ante"): len(rules.raises) > 1,
    }
    return [row for row in rows if rows[row]]


def placard_for(context: Context, rules: Rules) -> Placard:
    """Under a maximum payout, the headline is the edge at the smallest Ante, and a row gives it at the largest."""
    antes = (rules.min_ante, rules.max_ante) if rules.is_plain else ()
    counts = [context.figures.edge(rules, ante) for ante in antes]
    most = counts[-1].result if counts else None
    pays = OwnTable.of(rules).pays
    rows = [
        PlacardRow("Ante", f"{rules.min_ante:,} to {rules.max_ante:,}"),
        PlacardRow("Pay table", _PAY_NAMES.get(pays, f"up to {max(pays):,}:1")),
        PlacardRow("Dealer needs", sentence(rules.qualifier.label)),
        *_choices(rules),
    ]
    under, unharmed = "of the Ante, played perfectly", rules.largest_unharmed_ante
    if unharmed is not None:
        rows += [
            PlacardRow("Maximum payout", f"{rules.max_payout:,}"),
            PlacardRow("Unharmed Ante", f"up to {unharmed:,}" if unharmed else "none", True),
        ]
        if unharmed < rules.max_ante and most is not None:
            under = (
                f"of an Ante up to {unharmed:,}" if unharmed >= rules.min_ante else f"of an Ante of {rules.min_ante:,}"
            )
            rows.append(PlacardRow(f"At {rules.max_ante:,}", _price(most), True))
    purse = context.profile.purses[context.profile.currency]
    meter = purse.meter(rules.jackpot) if rules.jackpot else None
    for kind, price in prices(rules, meter).items():
        rows.append(PlacardRow(SIDE_BET_NAMES[kind], _price(price.house_edge)))
        if kind is BetKind.JACKPOT and rules.jackpot:
            fair = round(break_even_meter(rules.jackpot))
            rows += [
                PlacardRow("Meter", f"{meter:,}", True),
                PlacardRow("Breaks even at", f"{fair:,}" if fair else "any meter", True),
            ]
    if not (rules.jackpot or rules.five_plus_one):
        rows.append(PlacardRow("Side bets", "None"))
    if not counts:
        # The choices take the room of the details.
        return Placard(None, 1, "each hand's odds are exact", tuple(row for row in rows if not row.detail), False)
    edge = None if most is None else counts[0].result
    return Placard(edge, counts[0].progress if edge is None else 1, under, tuple(rows))


def draw_placard(canvas: Canvas, placard: Placard, place: Box, chosen: bool, hovered: bool = False) -> None:
    rect = FRect(place)
    canvas.box(rect, NIGHT, 14, GOLD if chosen else CREAM if hovered else faded(BRASS, 0.45), 3 if chosen else 1.5)
    column = Column(rect.inflate(-28, -20))
    head = column.take(74, 5)
    if not placard.countable:
        canvas.text("HOUSE EDGE", (head.centerx, head.y + 9), bold(14, MUTED), "centre")
        canvas.text("Not counted", (head.centerx, head.y + 35), heading(28, CREAM), "centre", head.w)
        canvas.text(placard.under, (head.centerx, head.y + 62), body(15, MUTED), "centre", head.w)
    elif placard.edge is None:
        draw_progress(canvas, head, placard.progress)
    else:
        canvas.text(_whose(placard.edge).upper(), (head.centerx, head.y + 9), bold(14, MUTED), "centre")
        figure = heading(36, GOLD if placard.edge >= 0 else AQUA)
        canvas.text(f"{float(abs(placard.edge)):,.2%}", (head.centerx, head.y + 35), figure, "centre", head.w)
        canvas.text(placard.under, (head.centerx, head.y + 62), body(15, MUTED), "centre", head.w)
    canvas.box(column.take(1, 3), STEEL)
    step = min(_ROW, column.rest.h / len(placard.rows))
    size = 16 if step > 21 else 14
    for label, value, detail in placard.rows:
        row, indent = column.take(step), 10 * detail
        row = FRect(row.x + indent, row.y, row.w - indent, row.h)
        canvas.row(label, value, row, body(size, MUTED if detail else CREAM), bold(size, MUTED if detail else CREAM))

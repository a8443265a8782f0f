"""A table's placard: its exact edge and an hour's cost at the player's stakes, and the price of everything else."""

from fractions import Fraction
from typing import NamedTuple

from pygame import FRect

from game.art.felt import BRASS, Box
from game.engine.rules import STANDARD_PAYS, Rules
from game.engine.settlement import SIDE_BET_NAMES, BetKind
from game.engine.words import percent, sentence, spell_fee
from game.language import Words, _, ngettext, number, pgettext, plater, stated
from game.profile.tables import RICHER_PAYS, Listing, OwnTable
from game.scenes.context import Context
from game.strategy.side_bets import break_even_meter, prices, side_bets_cost
from game.strategy.whole_game import is_slow, why_not_countable
from game.ui.canvas import Canvas
from game.ui.layout import Column
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, NIGHT, STEEL, body, bold, faded, heading
from game.views.progress import draw_progress

SIZE = (236, 280)
_ROW, _MOST_ROWS = 25, 10
_PAY_NAMES: dict[tuple[int, ...], Words] = {
    STANDARD_PAYS: plater("pay table", "Standard"),
    RICHER_PAYS: plater("pay table", "Richer"),
}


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
    # What stands in place of an edge that is not being counted.
    instead: str = ""

    @property
    def words(self) -> str:
        if self.instead:
            edge = _("House edge: {not_counted}; {reason}.", not_counted=self.instead, reason=self.under)
        elif self.edge is None:
            edge = _("Counting.")
        elif self.edge >= 0:
            edge = _("House edge {percent} {of_the_ante}.", percent=percent(self.edge), of_the_ante=self.under)
        else:
            edge = _("Your edge {percent} {of_the_ante}.", percent=percent(-self.edge), of_the_ante=self.under)
        return " ".join([edge, *(stated(row.label, row.value) for row in self.rows)])


def _whose(edge: Fraction) -> str:
    return _("House edge") if edge >= 0 else _("Your edge")


def _price(edge: Fraction) -> str:
    return _("{percent:,.2%} edge", percent=edge) if edge >= 0 else _("{percent:,.2%} to you", percent=-edge)


def _choices(rules: Rules) -> list[PlacardRow]:
    fee = pgettext("a swap's fee", "Free") if not rules.swap_fee else _("{fee}× Ante", fee=spell_fee(rules.swap_fee))
    rows = {
        PlacardRow(_("Dealer shows"), ngettext("{count} card", "{count} cards", rules.shown)): rules.shown > 1,
        PlacardRow(_("Dead cards"), str(rules.dead)): rules.dead > 0,
        PlacardRow(pgettext("heading", "Swap"), fee): rules.swap_fee is not None,
        PlacardRow(rules.terms.raise_bet, _("{multiples} Ante", multiples=rules.raise_sizes)): len(rules.raises) > 1,
    }
    return [row for row in rows if rows[row]]


def is_slow_to_price(context: Context, listing: Listing) -> bool:
    plan = context.profile.budget_at(listing).plan(listing.rules)
    return not why_not_countable(listing.rules) and is_slow(plan.chip_rules, plan.ante)


def placard_for(context: Context, listing: Listing, count_if_slow: bool = False) -> Placard:
    """Its stakes are those of the last visit planned at the table, or else the table's minimum."""
    rules, budget, meter = listing.rules, context.profile.budget_at(listing), context.profile.meter_at(listing.rules)
    plan, rows = budget.plan(rules, meter), _rows(rules, meter)
    if why_not_countable(rules):
        # The choices take the room of the details.
        return Placard(
            None, 1, _("each hand's odds are exact"), tuple(row for row in rows if not row.detail), _("Not counted")
        )
    if not count_if_slow and is_slow_to_price(context, listing):
        return Placard(None, 0, _("a swap takes a while to count"), tuple(rows), _("Not counted yet"))
    job, ante = context.figures.edge(plan.chip_rules, plan.ante), budget.written(plan.ante)
    edge, hourly = job.result, _("counting")
    if edge is not None:
        cost = (edge * plan.ante + side_bets_cost(rules, plan.side_bets, meter)) * budget.pace
        hourly = budget.written(-cost, sign=True)
    particular = plan.chip_rules.priced_ante(plan.ante) != 1
    under = _("of an Ante of {ante}", ante=ante) if particular else _("of the Ante, played perfectly")
    return Placard(edge, job.progress, under, (PlacardRow(_("An hour at {ante}", ante=ante), hourly), *rows))


def _rows(rules: Rules, meter: int | None) -> list[PlacardRow]:
    pays = OwnTable.of(rules).pays
    rows = [
        PlacardRow(_("Minimum bet"), number(rules.min_ante)),
        PlacardRow(_("Pay table"), str(_PAY_NAMES.get(pays, _("up to {odds:,}:1", odds=max(pays))))),
        PlacardRow(_("Dealer needs"), sentence(rules.qualifier.label)),
        *_choices(rules),
    ]
    if (unharmed := rules.largest_unharmed_ante) is not None:
        rows.append(PlacardRow(_("Maximum payout"), number(rules.max_payout or 0)))
        if unharmed < rules.max_ante:
            cut = _("Antes over {amount:,}", amount=unharmed) if unharmed >= rules.min_ante else _("every Ante")
            rows.append(PlacardRow(pgettext("the maximum payout reduces the prizes of", "Cuts into"), cut, True))
    for kind, price in prices(rules, meter).items():
        rows.append(PlacardRow(str(SIDE_BET_NAMES[kind]), _price(price.house_edge)))
        if kind is BetKind.JACKPOT and rules.jackpot:
            fair = round(break_even_meter(rules.jackpot))
            rows += [
                PlacardRow(_("Meter"), number(meter or 0), True),
                PlacardRow(_("Breaks even at"), number(fair) if fair else _("any meter"), True),
            ]
    if not (rules.jackpot or rules.five_plus_one):
        rows.append(PlacardRow(_("Side bets"), pgettext("side bets", "None")))
    return rows if len(rows) < _MOST_ROWS else [row for row in rows if not row.detail]


def draw_placard(canvas: Canvas, placard: Placard, place: Box, chosen: bool, hovered: bool = False) -> None:
    rect = FRect(place)
    canvas.box(rect, NIGHT, 14, GOLD if chosen else CREAM if hovered else faded(BRASS, 0.45), 3 if chosen else 1.5)
    column = Column(rect.inflate(-28, -20))
    head = column.take(74, 5)
    if placard.instead:
        canvas.text(_("House edge").upper(), (head.centerx, head.y + 9), bold(14, MUTED), "centre", head.w)
        canvas.text(placard.instead, (head.centerx, head.y + 35), heading(28, CREAM), "centre", head.w)
        canvas.text(placard.under, (head.centerx, head.y + 62), body(15, MUTED), "centre", head.w)
    elif placard.edge is None:
        draw_progress(canvas, head, placard.progress)
    else:
        canvas.text(_whose(placard.edge).upper(), (head.centerx, head.y + 9), bold(14, MUTED), "centre", head.w)
        figure = heading(36, GOLD if placard.edge >= 0 else AQUA)
        canvas.text(number(abs(placard.edge), ",.2%"), (head.centerx, head.y + 35), figure, "centre", head.w)
        canvas.text(placard.under, (head.centerx, head.y + 62), body(15, MUTED), "centre", head.w)
    canvas.box(column.take(1, 3), STEEL)
    step = min(_ROW, column.rest.h / len(placard.rows))
    size = 16 if step > 21 else 14
    for label, value, detail in placard.rows:
        row, indent = column.take(step), 10 * detail
        row = FRect(row.x + indent, row.y, row.w - indent, row.h)
        canvas.row(label, value, row, body(size, MUTED if detail else CREAM), bold(size, MUTED if detail else CREAM))

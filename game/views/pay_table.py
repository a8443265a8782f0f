"""The pay table, on a panel or printed on the felt."""

from pygame import FRect

from game.art.felt import Box
from game.engine.hands import Category
from game.engine.rules import Rules
from game.language import _
from game.learn.pays import pay_rows, pay_title
from game.ui.canvas import Canvas
from game.ui.layout import Column
from game.ui.theme import BLACK, CREAM, GOLD, INK, MUTED, Colour, body, bold, faded, heading

_PRINTED_ROW = 23
_PRINTED_ODDS: Colour = (255, 216, 110)


def draw_pay_table(canvas: Canvas, rules: Rules, place: Box, lit: Category | None) -> None:
    rect = FRect(place)
    canvas.panel(rect)
    roomy, rows = rect.h > 400, pay_rows(rules)
    top, bottom, size = rect.y + (54 if roomy else 46), rect.bottom - (48 if roomy else 32), 19 if roomy else 17
    canvas.text(pay_title(rules), (rect.x + 18, rect.y + (28 if roomy else 26)), heading(24), room=rect.w - 36)
    step = (bottom - top) / len(rows)
    for number, (kinds, label, pays) in enumerate(rows):
        row = FRect(rect.x + 18, top + number * step, rect.w - 36, step)
        if lit in kinds:
            canvas.box(row.inflate(18, -2), GOLD, 8)
            canvas.row(label, pays, row, bold(size, INK), bold(size, INK))
        else:
            canvas.row(label, pays, row, body(size), bold(size, GOLD))
    limits = _("{bet} {lowest:,} to {highest:,}", bet=rules.terms.ante, lowest=rules.min_ante, highest=rules.max_ante)
    canvas.text(limits, (rect.centerx, (bottom + rect.bottom) / 2), body(16, MUTED), "centre", rect.w - 20)


def print_pays(
    canvas: Canvas, title: str, rows: tuple[tuple[str, str], ...], place: Box, lit: int | None, paid: bool
) -> None:
    """A pay table printed on the felt. The lit row is outlined while it can pay, and filled once it has."""
    column = Column(FRect(place))
    step = min(_PRINTED_ROW, column.rest.h / (len(rows) + 1.15))
    size = 16 if step > 21 else 15
    canvas.text(title.upper(), column.take(step * 1.15).center, heading(size + 2), "centre", column.rest.w + 20)
    for number, (label, pays) in enumerate(rows):
        row, ink = column.take(step), INK if number == lit and paid else None
        if number == lit:
            canvas.box(row.inflate(20, 0), GOLD if paid else faded(BLACK, 0.2), row.h / 2, GOLD, 1.5)
        canvas.row(label, pays, row, bold(size, ink or CREAM), bold(size, ink or _PRINTED_ODDS))

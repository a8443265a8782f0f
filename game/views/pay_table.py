"""The pay table, with the row of the hand in view lit."""

from pygame import FRect

from game.art.felt import Box
from game.engine.hands import Category
from game.engine.rules import Rules
from game.learn.pays import pay_rows, pay_title
from game.ui.canvas import Canvas, replayed
from game.ui.theme import GOLD, INK, MUTED, body, bold, heading


@replayed
def draw_pay_table(canvas: Canvas, rules: Rules, place: Box, lit: Category | None) -> None:
    rect = FRect(place)
    canvas.panel(rect)
    roomy, rows = rect.h > 400, pay_rows(rules)
    top, bottom, size = rect.y + (54 if roomy else 46), rect.bottom - (48 if roomy else 32), 19 if roomy else 17
    canvas.text(pay_title(rules), (rect.x + 18, rect.y + (28 if roomy else 26)), heading(24))
    step = (bottom - top) / len(rows)
    for number, (kinds, label, pays) in enumerate(rows):
        row = FRect(rect.x + 18, top + number * step, rect.w - 36, step)
        if lit in kinds:
            canvas.box(row.inflate(18, -2), GOLD, 8)
            canvas.row(label, pays, row, bold(size, INK), bold(size, INK))
        else:
            canvas.row(label, pays, row, body(size), bold(size, GOLD))
    limits = f"{rules.terms.ante} {rules.min_ante:,} to {rules.max_ante:,}"
    canvas.text(limits, (rect.centerx, (bottom + rect.bottom) / 2), body(16, MUTED), "centre", rect.w - 20)

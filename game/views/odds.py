"""The exact odds of a spot, drawn: shared by Learning mode, the coach, lessons and the explorer."""

from fractions import Fraction

from pygame import FRect

from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.engine.words import percent
from game.strategy.explain import SHOWDOWN_LABELS, decision_name, explain, worth
from game.strategy.odds import HOLDINGS, SHOWDOWNS, Odds, odds_for
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, MUTED, SLATE, body, bold, heading
from game.ui.widgets import split

_COLOURS = (AQUA, GOLD, MUTED, CORAL)
_BEST_FILL = (16, 70, 66)


def draw_chances(canvas: Canvas, result: Odds, rect: FRect, size: float = 17) -> None:
    """A bar, and a row for each outcome."""
    step = rect.h / 5
    x = rect.x
    for number, (outcome, count, colour) in enumerate(zip(SHOWDOWNS, result.counts, _COLOURS, strict=True)):
        width = rect.w * count / HOLDINGS
        if count:
            canvas.box(FRect(x, rect.y, width + 1, step - 7), colour)
        x += width
        row = FRect(rect.x + 17, rect.y + step * (number + 1), rect.w - 17, step)
        canvas.dot((rect.x + 5, row.centery), 5.5, colour)
        canvas.row(SHOWDOWN_LABELS[outcome], percent(Fraction(count, HOLDINGS)), row, body(size), bold(size))


def draw_values(canvas: Canvas, view: SeatView, rect: FRect, places: int = 1) -> None:
    """What each decision is worth on average."""
    result = odds_for(view)
    values = worth(result, view.ante, places)
    for cell, decision in zip(split(rect, 2, 8), (Decision.FOLD, Decision.RAISE), strict=True):
        best = decision is result.best
        canvas.box(cell, _BEST_FILL if best else SLATE, 10, AQUA if best else None, 2)
        label = decision_name(view.rules, decision) + (" · best" if best else "")
        canvas.text(
            label, (cell.centerx, cell.y + cell.h * 0.27), bold(15, AQUA if best else MUTED), "centre", cell.w - 8
        )
        canvas.text(
            values[decision], (cell.centerx, cell.y + cell.h * 0.67), bold(cell.h * 0.42, CREAM), "centre", cell.w - 12
        )


def draw_analysis(canvas: Canvas, view: SeatView, rect: FRect, unit: str = "chips", places: int = 1) -> None:
    """The whole panel. A short one drops its captions."""
    canvas.panel(rect)
    inner, roomy = rect.inflate(-32, -24), rect.h > 400
    title = canvas.text("Exact odds", (inner.x, inner.y + 14), heading(24, AQUA))
    if roomy:
        canvas.text(f"over all {HOLDINGS:,} dealer hands", (inner.x, inner.y + 40), body(16, MUTED))
    else:
        canvas.text(f"averages in {unit}", (inner.right, inner.y + 16), body(15, MUTED), "right", inner.w - title - 8)
    chances = FRect(inner.x, inner.y + (58 if roomy else 34), inner.w, 128 if roomy else 102)
    draw_chances(canvas, odds_for(view), chances, 17 if roomy else 16)
    values = FRect(inner.x, chances.bottom + (32 if roomy else 5), inner.w, 62 if roomy else 48)
    if roomy:
        canvas.text(f"On average, in {unit}", (inner.x, values.y - 14), body(16, MUTED))
    draw_values(canvas, view, values, places)
    words = explain(view.rules, view.spot, view.ante)
    if not view.can_raise:
        words += f" You cannot afford the {view.rules.terms.raise_bet}."
    top = values.bottom + (12 if roomy else 6)
    canvas.paragraph(words, FRect(inner.x, top, inner.w, inner.bottom - top + 4), body(17))

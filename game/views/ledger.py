"""A ledger, drawn: shared by the review and its small version at the table."""

from collections.abc import Sequence
from fractions import Fraction

from pygame import FRect

from game.art import charts
from game.art.charts import Series
from game.engine.words import signed
from game.profile.ledger import Ledger
from game.ui.canvas import Canvas
from game.ui.theme import GOLD, MUTED, STEEL, body, bold, tone

_LEGEND = 24


def draw_balance_chart(canvas: Canvas, ledger: Ledger, edges: Sequence[Fraction], rect: FRect, axis: float = 0) -> None:
    """`axis` is the room for amounts on the left, if any."""
    balance, expected = ledger.paths(edges, round(rect.w / 4))
    series = (Series(expected, MUTED, 1.5, dashed=True), Series(balance, GOLD, 2.2))
    plot, limits = FRect(rect.x + axis, rect.y, rect.w - axis, rect.h - _LEGEND - 8), charts.span(series)
    if axis:
        charts.draw_scale(canvas, plot, limits, axis)
    charts.draw_lines(canvas, plot, series, limits)
    y = rect.bottom - _LEGEND / 2
    canvas.box(FRect(plot.x, y - 1, 18, 3), GOLD)
    x = plot.x + 38 + canvas.text("Balance", (plot.x + 24, y), body(15, MUTED))
    for dash in range(3):
        canvas.box(FRect(x + dash * 7, y - 1, 4, 2), MUTED)
    canvas.text("Expected with perfect play" if axis else "Expected", (x + 24, y), body(15, MUTED))


def balance_in_words(ledger: Ledger, edges: Sequence[Fraction]) -> str:
    balance = [ledger.start, *(ledger.start + entry.running.net for entry in ledger.entries)]
    _, expected = ledger.paths(edges, 1)
    return (
        f"The balance went from {balance[0]:,.0f} to {balance[-1]:,.0f}, as low as {min(balance):,.0f} and as high as "
        f"{max(balance):,.0f}. Perfect play expects {expected[-1]:,.0f}."
    )


def split_in_words(ledger: Ledger, edges: Sequence[Fraction]) -> str:
    parts = "; ".join(f"{label} {signed(part, 1)}" for label, part in _parts(ledger, edges))
    return f"Where {signed(ledger.running.net)} came from: {parts}."


def _parts(ledger: Ledger, edges: Sequence[Fraction]) -> list[tuple[str, Fraction]]:
    split = ledger.split(edges).rounded()
    parts = [("Edge of the deals" if ledger.chosen_hands else "House edge", split.house)]
    parts += [("Side bets' edge", split.side_bets)] * bool(ledger.side_staked) + [("Mistakes", split.mistakes)]
    parts += [("Forced Folds", split.forced)] * bool(ledger.forced) + [("Luck", split.luck)]
    return parts


def draw_split(canvas: Canvas, ledger: Ledger, edges: Sequence[Fraction], rect: FRect, size: float) -> None:
    parts, net = _parts(ledger, edges), ledger.running.net
    step = rect.h / (len(parts) + 1)
    for number, (label, part) in enumerate(parts):
        row = FRect(rect.x, rect.y + number * step, rect.w, step)
        canvas.row(label, signed(part, 1), row, body(size), bold(size, tone(float(part))))
    total = FRect(rect.x, rect.bottom - step + 3, rect.w, step)
    canvas.box(FRect(total.x, total.y - 1, total.w, 1), STEEL)
    canvas.row("Result", signed(net, 1), total, bold(size), bold(size + 1, tone(net)))

"""A ledger, drawn: shared by the review and its small version at the table."""

from collections.abc import Sequence
from fractions import Fraction

from pygame import FRect

from game.art import charts
from game.art.charts import Series
from game.engine.words import signed
from game.language import _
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
    x = plot.x + 38 + canvas.text(_("Balance"), (plot.x + 24, y), body(15, MUTED), room=plot.w / 3)
    for dash in range(3):
        canvas.box(FRect(x + dash * 7, y - 1, 4, 2), MUTED)
    canvas.text(
        _("Expected with perfect play") if axis else _("Expected"),
        (x + 24, y),
        body(15, MUTED),
        room=plot.right - x - 24,
    )


def balance_in_words(ledger: Ledger, edges: Sequence[Fraction]) -> str:
    balance = [ledger.start, *(ledger.start + entry.running.net for entry in ledger.entries)]
    __, expected = ledger.paths(edges, 1)
    return _(
        "The balance went from {first:,.0f} to {last:,.0f}, as low as {lowest:,.0f} and as high as "
        "{highest:,.0f}. Perfect play expects {expected:,.0f}.",
        first=balance[0],
        last=balance[-1],
        lowest=min(balance),
        highest=max(balance),
        expected=expected[-1],
    )


def split_in_words(ledger: Ledger, edges: Sequence[Fraction]) -> str:
    parts = "; ".join(f"{label} {signed(part, 1)}" for label, part in _parts(ledger, edges))
    return _("Where {amount} came from: {parts}.", amount=signed(ledger.running.net), parts=parts)


def _parts(ledger: Ledger, edges: Sequence[Fraction]) -> list[tuple[str, Fraction]]:
    split = ledger.split(edges).rounded()
    parts = [(_("Edge of the deals") if ledger.chosen_hands else _("House edge"), split.house)]
    parts += [(_("Side bets' edge"), split.side_bets)] * bool(ledger.side_staked) + [(_("Mistakes"), split.mistakes)]
    parts += [(_("Forced Folds"), split.forced)] * bool(ledger.forced) + [(_("Luck"), split.luck)]
    return parts


def draw_split(canvas: Canvas, ledger: Ledger, edges: Sequence[Fraction], rect: FRect, size: float) -> None:
    parts, net = _parts(ledger, edges), ledger.running.net
    step = rect.h / (len(parts) + 1)
    for number, (label, part) in enumerate(parts):
        row = FRect(rect.x, rect.y + number * step, rect.w, step)
        canvas.row(label, signed(part, 1), row, body(size), bold(size, tone(float(part))))
    total = FRect(rect.x, rect.bottom - step + 3, rect.w, step)
    canvas.box(FRect(total.x, total.y - 1, total.w, 1), STEEL)
    canvas.row(_("Result"), signed(net, 1), total, bold(size), bold(size + 1, tone(net)))

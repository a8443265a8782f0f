"""A counted visit, drawn: its chances, and the spread of its results."""

import math

from pygame import FRect

from game.engine.words import percent
from game.language import _, ngettext, number, stated
from game.strategy.budget import Budget
from game.strategy.plan import Plan, Visit
from game.ui.canvas import Canvas
from game.ui.layout import Column, split
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, INK, MUTED, SLATE, STEEL, Colour, body, bold, heading

_BEHIND: Colour = (120, 146, 176)
_AXIS, _LEVELS, _TICKS = 52, 5, 8
# A figure's name, its value and the value's colour.
Figure = tuple[str, str, Colour]


def _headline(budget: Budget, visit: Visit) -> str:
    gaps = {"bankroll": budget.written(visit.bankroll), "ante": budget.written(budget.ante * budget.unit)}
    if budget.from_risk:
        return ngettext(
            "Bring {bankroll} for {count:,} hand at an Ante of {ante}",
            "Bring {bankroll} for {count:,} hands at an Ante of {ante}",
            budget.length,
            **gaps,
        )
    return ngettext(
        "With {bankroll}, over {count:,} hand at an Ante of {ante}",
        "With {bankroll}, over {count:,} hands at an Ante of {ante}",
        budget.length,
        **gaps,
    )


def _figures(budget: Budget, visit: Visit) -> list[Figure]:
    hourly = visit.per_hand * budget.pace
    return [
        (_("Gain per hour") if hourly > 0 else _("Cost per hour"), budget.written(abs(hourly)), GOLD),
        (_("Average result"), budget.written(visit.mean, sign=True), CREAM),
        (_("Ending ahead"), percent(visit.ahead), AQUA),
        (_("Going broke"), percent(visit.broke), CORAL),
    ]


def _likely(budget: Budget, visit: Visit) -> str:
    low, __, high = (budget.written(net, sign=True) for net in visit.percentiles.values())
    return _("Nine visits in ten end from {low} to {high}.", low=low, high=high)


def method(budget: Budget, visit: Visit) -> str:
    if visit.grain:
        step = budget.written(visit.grain)
        return _(
            "Close, not exact: too many balances to tell apart, so they were followed in steps of {step}.", step=step
        )
    return _("Counted exactly, not simulated. The plot leaves off the rarest results at either end.")


def assumptions(budget: Budget, plan: Plan) -> str:
    lines = [_("It assumes perfect play, and the same bets on every hand.")]
    if plan.side_bets.jackpot and plan.meter:
        lines.append(_("The meter stands still, at {meter:,}.", meter=plan.meter))
    needed = budget.written(plan.needed)
    lines.append(
        _(
            "Broke is under {needed} before a hand, which is the most that one can cost. Play stops there.",
            needed=needed,
        )
    )
    return "\n".join(lines)


def words(budget: Budget, visit: Visit) -> str:
    figures = " ".join(stated(name, value) for name, value, __ in _figures(budget, visit))
    return f"{_headline(budget, visit)}. {figures} {_likely(budget, visit)} {method(budget, visit)}"


def draw(canvas: Canvas, budget: Budget, visit: Visit, rect: FRect) -> None:
    column = Column(rect)
    canvas.text(_headline(budget, visit), column.take(40, 8).midleft, heading(28), room=rect.w)
    draw_figures(canvas, _figures(budget, visit), column.take(86, 16))
    draw_spread(canvas, budget, visit, _likely(budget, visit), column.rest)


def draw_figures(canvas: Canvas, figures: list[Figure], rect: FRect) -> None:
    for tile, (name, value, colour) in zip(split(rect, len(figures), 10), figures, strict=True):
        canvas.box(tile, SLATE, 12)
        canvas.text(name, (tile.centerx, tile.y + 21), bold(16, MUTED), "centre", tile.w - 16)
        canvas.text(value, (tile.centerx, tile.y + 56), heading(32, colour), "centre", tile.w - 16)


def draw_spread(
    canvas: Canvas, budget: Budget, visit: Visit, caption: str, rect: FRect, mark: int | None = None
) -> None:
    """`mark` is a result of the player's own, to point out."""
    column = Column(rect)
    _draw_legend(canvas, caption, column.take(24, 16 if mark is None else 44))
    plot = column.take(column.rest.h - 62, 38)
    _draw_bars(canvas, budget, visit, FRect(plot.x + _AXIS, plot.y, plot.w - _AXIS - 16, plot.h), mark)
    canvas.text(method(budget, visit), column.rest.center, body(16, GOLD if visit.grain else MUTED), "centre", rect.w)


def _draw_legend(canvas: Canvas, caption: str, row: FRect) -> None:
    x = row.right
    for label, colour in ((_("Ahead"), AQUA), (_("Behind or even"), _BEHIND), (_("Broke"), CORAL)):
        x -= canvas.text(label, (x, row.centery), body(16, MUTED), "right", row.w / 5) + 20
        canvas.box(FRect(x, row.centery - 7, 14, 14), colour, 3)
        x -= 18
    canvas.text(caption, row.midleft, bold(17), room=x - row.x)


def _round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)


def _draw_bars(canvas: Canvas, budget: Budget, visit: Visit, plot: FRect, mark: int | None) -> None:
    bars = visit.spread
    if not bars:
        return
    # With few bars the axis is padded, so that a lone bar does not fill it.
    margin = max(0, 9 - len(bars)) / 2 * (bars[0].high - bars[0].low + 1)
    low, high = bars[0].low - 0.5 - margin, bars[-1].high + 0.5 + margin
    tallest = max(bar.chance for bar in bars)

    def across(net: float) -> float:
        return plot.x + plot.w * (net - low) / (high - low)

    level = _round_step(tallest / _LEVELS)
    places = max(0, -math.floor(math.log10(level * 100) + 1e-9))
    for line in range(math.floor(tallest / level) + 1):
        y = plot.bottom - plot.h * line * level / tallest
        canvas.box(FRect(plot.x, y, plot.w, 1), SLATE if line else STEEL)
        canvas.text(number(line * level, f".{places}%"), (plot.x - 8, y), body(15, MUTED), "right")
    for bar in bars:
        left, right = across(bar.low - 0.5) + 1, across(bar.high + 0.5) - 1
        for chance, colour in ((bar.chance, AQUA if bar.low > 0 else _BEHIND), (bar.broke, CORAL)):
            if (height := round(plot.h * chance / tallest)) > 0:
                canvas.box(FRect(left, plot.bottom - height, right - left, height), colour)
    tick = max(1, round(_round_step((high - low) / _TICKS)))
    for net in range(math.ceil(low / tick) * tick, math.floor(high) + 1, tick):
        canvas.box(FRect(across(net), plot.bottom, 1, 6), MUTED)
        style = body(15, MUTED if net else CREAM)
        canvas.text(budget.written(net, sign=True), (across(net), plot.bottom + 18), style, "centre")
    if mark is not None:
        x = across(max(low, min(high, mark)))
        canvas.box(FRect(x - 1.5, plot.y - 10, 3, plot.h + 10), GOLD)
        at = max(plot.x + 40, min(plot.right - 70, x)), plot.y - 20
        canvas.pill(_("You: {amount}", amount=budget.written(mark, sign=True)), at, bold(17, INK), GOLD, 170)

"""A counted visit, drawn: its chances, and the spread of its results."""

import math

from pygame import FRect

from game.engine.words import counted, percent, signed
from game.strategy.plan import Plan, Visit
from game.ui.canvas import Canvas
from game.ui.layout import Column, split
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, MUTED, SLATE, STEEL, Colour, body, bold, heading

_BEHIND: Colour = (120, 146, 176)
_AXIS, _LEVELS, _TICKS = 52, 5, 9


def _headline(plan: Plan, visit: Visit, from_risk: bool) -> str:
    stay = f"{counted(plan.hands, 'hand')} at an Ante of {plan.ante:,}"
    return f"Bring {visit.bankroll:,} for {stay}" if from_risk else f"With {visit.bankroll:,}, over {stay}"


def _figures(visit: Visit) -> list[tuple[str, str, Colour]]:
    low, _, high = map(signed, visit.percentiles.values())
    return [
        ("Going broke", percent(visit.broke), CORAL),
        ("Ending ahead", percent(visit.ahead), AQUA),
        ("Average result", signed(visit.mean, 1), CREAM),
        ("Nine visits in ten", f"{low} to {high}", CREAM),
    ]


def _method(visit: Visit) -> str:
    if visit.grain:
        return f"Close, not exact: too many balances to tell apart, so they were followed in steps of {visit.grain:,}."
    return "Counted exactly, not simulated. The plot leaves off the rarest results at either end."


def assumptions(plan: Plan) -> str:
    meter = f" The meter stands still, at {plan.meter:,}." if plan.side_bets.jackpot and plan.meter else ""
    return (
        f"It assumes perfect play, and the same bets on every hand.{meter}\n\n"
        f"Broke is a balance under {plan.needed:,} before a hand, which cannot cover its bets and the Raise. "
        "Play stops there."
    )


def words(plan: Plan, visit: Visit, from_risk: bool) -> str:
    figures = " ".join(f"{name}: {value}." for name, value, _ in _figures(visit))
    middle = signed(list(visit.percentiles.values())[1])
    return f"{_headline(plan, visit, from_risk)}. {figures} The middle result: {middle}. {_method(visit)}"


def draw(canvas: Canvas, plan: Plan, visit: Visit, from_risk: bool, rect: FRect) -> None:
    column = Column(rect)
    canvas.text(_headline(plan, visit, from_risk), column.take(40, 10).midleft, heading(28), room=rect.w)
    tiles = column.take(86, 18)
    *narrow, wide, last = split(tiles, 5, 10)
    for tile, (name, value, colour) in zip([*narrow, wide.union(last)], _figures(visit), strict=True):
        canvas.box(tile, SLATE, 12)
        canvas.text(name, (tile.centerx, tile.y + 21), bold(16, MUTED), "centre")
        canvas.text(value, (tile.centerx, tile.y + 56), heading(32, colour), "centre", tile.w - 16)
    _draw_legend(canvas, column.take(24, 16))
    plot = column.take(column.rest.h - 62, 38)
    _draw_spread(canvas, visit, FRect(plot.x + _AXIS, plot.y, plot.w - _AXIS - 16, plot.h))
    note = body(16, GOLD if visit.grain else MUTED)
    canvas.text(_method(visit), column.rest.center, note, "centre", rect.w)


def _draw_legend(canvas: Canvas, row: FRect) -> None:
    canvas.text("How the visit ends, in chips won or lost", row.midleft, bold(17))
    x = row.right
    for label, colour in (("Ahead", AQUA), ("Behind or even", _BEHIND), ("Broke", CORAL)):
        x -= canvas.text(label, (x, row.centery), body(16, MUTED), "right") + 20
        canvas.box(FRect(x, row.centery - 7, 14, 14), colour, 3)
        x -= 18


def _round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)


def _draw_spread(canvas: Canvas, visit: Visit, plot: FRect) -> None:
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
    for number in range(math.floor(tallest / level) + 1):
        y = plot.bottom - plot.h * number * level / tallest
        canvas.box(FRect(plot.x, y, plot.w, 1), SLATE if number else STEEL)
        canvas.text(f"{number * level * 100:g}%", (plot.x - 8, y), body(15, MUTED), "right")
    for bar in bars:
        left, right = across(bar.low - 0.5) + 1, across(bar.high + 0.5) - 1
        for chance, colour in ((bar.chance, AQUA if bar.low > 0 else _BEHIND), (bar.broke, CORAL)):
            if (height := round(plot.h * chance / tallest)) > 0:
                canvas.box(FRect(left, plot.bottom - height, right - left, height), colour)
    tick = max(1, round(_round_step((high - low) / _TICKS)))
    for net in range(math.ceil(low / tick) * tick, math.floor(high) + 1, tick):
        canvas.box(FRect(across(net), plot.bottom, 1, 6), MUTED)
        canvas.text(signed(net), (across(net), plot.bottom + 18), body(15, MUTED if net else CREAM), "centre")

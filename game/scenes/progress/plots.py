"""Accuracy and the cost of mistakes, by day. Days without play are left out, so a break leaves no mark."""

import math
from collections.abc import Sequence
from datetime import date

from pygame import FRect

from game.art.charts import Series, draw_lines, height_of
from game.engine.words import percent
from game.language import _, number, pgettext, plater
from game.profile.diary import Day
from game.ui.canvas import Canvas
from game.ui.layout import split
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, MUTED, NIGHT, SALMON, SLATE, STEEL, body, bold, heading

COLUMNS = 12
_FEWEST_COLUMNS = 5
_MONTHS = (
    plater("month, cut short", "Jan"),
    plater("month, cut short", "Feb"),
    plater("month, cut short", "Mar"),
    plater("month, cut short", "Apr"),
    plater("month, cut short", "May"),
    plater("month, cut short", "Jun"),
    plater("month, cut short", "Jul"),
    plater("month, cut short", "Aug"),
    plater("month, cut short", "Sep"),
    plater("month, cut short", "Oct"),
    plater("month, cut short", "Nov"),
    plater("month, cut short", "Dec"),
)
Days = Sequence[tuple[date, Day]]


def day_name(day: date, today: date) -> str:
    return _("Today") if day == today else pgettext("date", "{day} {month}", day=day.day, month=_MONTHS[day.month - 1])


def cost_words(cost: float) -> str:
    return "0" if not cost else "<" + number(0.1) if cost < 0.05 else number(cost, ",.1f" if cost < 99.95 else ",.0f")


def draw_accuracy(canvas: Canvas, panel: FRect, days: Days, today: date) -> None:
    area, columns = _frame(canvas, panel, _("Accuracy"), _("the share of your decisions that were right"), days, today)
    if not days:
        return
    shares = tuple(100 * float(day.accuracy) for __, day in days)
    limits = min(80, 20 * math.floor(min(shares) / 20)), 100
    for level in (limits[0], sum(limits) // 2, 100):
        y = height_of(level, area, limits)
        canvas.box(FRect(area.x, y, area.w, 1), SLATE)
        canvas.text(percent(level / 100, 0), (area.x - 8, y), body(15, MUTED), "right")
    if len(days) > 1:
        line = FRect(columns[0].centerx, area.y, columns[-1].centerx - columns[0].centerx, area.h)
        draw_lines(canvas, line, [Series(shares, AQUA, 3)], limits)
    for index, ((when, day), share, column) in enumerate(zip(days, shares, columns, strict=True)):
        x, y = column.centerx, height_of(share, area, limits)
        canvas.dot((x, y), 7, GOLD if when == today else AQUA, NIGHT, 2)
        # Under a dip, where the line leaves room.
        around = shares[max(0, index - 1) : index + 2]
        dip = share * len(around) < sum(around) and y < area.bottom - 14
        canvas.text(percent(day.accuracy, 0), (x, y + (20 if dip else -20)), bold(15), "centre", column.w)


def draw_cost(canvas: Canvas, panel: FRect, days: Days, today: date) -> None:
    note = _("in Antes per 100 of your hands, near-ties included")
    area, columns = _frame(canvas, panel, _("Cost of mistakes"), note, days, today)
    if not days:
        return
    dearest = max(1, *(day.cost_per_100 for __, day in days))
    canvas.box(FRect(area.x, area.bottom, area.w, 1), STEEL)
    canvas.text("0", (area.x - 8, area.bottom), body(15, MUTED), "right")
    for (__, day), column in zip(days, columns, strict=True):
        height = max(4, area.h * day.cost_per_100 / dearest) if day.cost else 0
        if height:
            canvas.box(
                FRect(column.centerx - 16, area.bottom - height, 32, height), SALMON, min(5, height / 2), to=CORAL
            )
        at = column.centerx, area.bottom - height - 13
        canvas.text(cost_words(day.cost_per_100), at, bold(15, CREAM if day.cost else AQUA), "centre")


def _frame(canvas: Canvas, panel: FRect, title: str, note: str, days: Days, today: date) -> tuple[FRect, list[FRect]]:
    """The plot's area, and a column of it for each day."""
    canvas.panel(panel)
    used = canvas.text(title, (panel.x + 20, panel.y + 28), heading(23, AQUA), room=panel.w / 3)
    canvas.text(note, (panel.x + 34 + used, panel.y + 30), body(16, MUTED), room=panel.w - used - 54)
    area = FRect(panel.x + 62, panel.y + 76, panel.w - 80, panel.h - 114)
    columns = split(area, max(_FEWEST_COLUMNS, len(days)), 0)[: len(days)]
    for (when, __), column in zip(days, columns, strict=True):
        style = bold(15, GOLD) if when == today else body(15, MUTED)
        canvas.text(day_name(when, today), (column.centerx, area.bottom + 20), style, "centre", column.w - 2)
    if not days:
        words = _("Raise or Fold in a lesson, in practice or at the casino to start this plot.")
        canvas.art("islands/boat", (panel.centerx, panel.centery - 2), 90)
        canvas.text(words, (panel.centerx, area.bottom + 4), body(19, MUTED), "centre", area.w)
    return area, columns

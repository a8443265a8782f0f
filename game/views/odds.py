"""The exact odds of a spot, drawn: shared by Learning mode, the coach, lessons and the explorer."""

from fractions import Fraction

from pygame import FRect

from game.art.felt import Box
from game.engine.action import Action
from game.engine.settlement import Decision, Outcome
from game.engine.spot import SeatView
from game.engine.words import percent
from game.language import Words, _, plater
from game.strategy.explain import decision_averages, decision_name, explain
from game.strategy.odds import HOLDINGS, SHOWDOWNS, Odds, odds_for
from game.ui.canvas import Canvas
from game.ui.layout import Column, split, stack
from game.ui.theme import (
    AQUA,
    CORAL,
    CREAM,
    MUTED,
    NIGHT,
    SALMON,
    SLATE,
    SMALLEST_TEXT,
    WHITE,
    Colour,
    body,
    bold,
    faded,
    heading,
)
from game.views.actions import BEST_FILL, draw_actions_card, in_words

_CHIPS = plater("averages are in", "chips")
_NO_QUALIFY: Colour = (140, 240, 160)
# Both ways of winning are greens, and lie side by side in the bar.
_COLOURS = (_NO_QUALIFY, AQUA, MUTED, CORAL)


def odds_in_words(view: SeatView, unit: Words = _CHIPS, places: int = 1) -> str:
    if not view.rules.is_plain:
        return in_words(view)
    result = odds_for(view)
    values = ", ".join(
        f"{decision_name(view.rules, decision)} {value}"
        for decision, value in decision_averages(result, view.ante, places).items()
    )
    won, unqualified, higher, tie, lost = (
        percent(Fraction(count, sum(result.counts))) for count in (result.no_qualify + result.win, *result.counts)
    )
    return _(
        "{action} is best. Average result, in {unit}: {values}. You win {won}: the dealer doesn't qualify "
        "{unqualified}, and your hand is higher {higher}. Tie {tie}. Dealer wins {lost}.",
        action=decision_name(view.rules, result.best),
        unit=unit,
        values=values,
        won=won,
        unqualified=unqualified,
        higher=higher,
        tie=tie,
        lost=lost,
    )


def draw_chances(canvas: Canvas, result: Odds, rect: FRect, size: float = 17) -> None:
    """What a Raise leads to: a bar, and a row for each outcome. A dealer who does not qualify is a win."""

    def share(count: int) -> str:
        return percent(Fraction(count, sum(result.counts)))

    bar, won, *rows = stack(rect, 2 + len(SHOWDOWNS))
    x = bar.x
    for count, colour in zip(result.counts, _COLOURS, strict=True):
        width = bar.w * count / sum(result.counts)
        if count:
            canvas.box(FRect(x, bar.y + 2, width + 1, bar.h - 7), colour)
        x += width
    canvas.row(_("You win"), share(result.no_qualify + result.win), won, bold(size, AQUA), bold(size, AQUA))
    labels = (_("dealer doesn't qualify"), _("your hand is higher"), _("Tie"), _("Dealer wins"))
    for outcome, row, label, count, colour in zip(SHOWDOWNS, rows, labels, result.counts, _COLOURS, strict=True):
        part = outcome in (Outcome.NO_QUALIFY, Outcome.WIN)
        style = body(max(SMALLEST_TEXT, size - 1)) if part else bold(size, SALMON if outcome is Outcome.LOSE else MUTED)
        if part:
            canvas.dot((row.x + 7, row.centery), 4.5, colour)
        canvas.row(label, share(count), FRect(row.x + 17 * part, row.y, row.w - 17 * part, row.h), style, style)


def draw_odds_card(canvas: Canvas, view: SeatView, place: Box, marked: tuple[Action, ...] = ()) -> None:
    """The figures alone, to lie on the felt while the parrot explains."""
    if not view.rules.is_plain:
        draw_actions_card(canvas, view, place, marked)
        return
    rect = FRect(place)
    canvas.box(rect, faded(NIGHT, 0.9), 14, faded(WHITE, 0.2))
    column = Column(rect.inflate(-24, -16))
    canvas.text(_("Average result, in chips"), column.take(17, 3).center, body(14, MUTED), "centre", column.rest.w)
    draw_values(canvas, view, column.take(46, 5))
    draw_chances(canvas, odds_for(view), column.rest, 15)


def draw_values(canvas: Canvas, view: SeatView, rect: FRect, places: int = 1) -> None:
    """What each decision is worth on average."""
    result = odds_for(view)
    values = decision_averages(result, view.ante, places)
    for cell, decision in zip(split(rect, 2, 8), (Decision.FOLD, Decision.RAISE), strict=True):
        best = decision is result.best
        canvas.box(cell, BEST_FILL if best else SLATE, 10, AQUA if best else None, 2)
        label = decision_name(view.rules, decision)
        label = _("{action} · best", action=label) if best else label
        canvas.text(
            label, (cell.centerx, cell.y + cell.h * 0.27), bold(15, AQUA if best else MUTED), "centre", cell.w - 8
        )
        canvas.text(
            values[decision], (cell.centerx, cell.y + cell.h * 0.67), bold(cell.h * 0.42, CREAM), "centre", cell.w - 12
        )


def draw_analysis(canvas: Canvas, view: SeatView, rect: FRect, unit: Words = _CHIPS, places: int = 1) -> None:
    """The whole panel. A short one drops its captions."""
    canvas.panel(rect)
    inner, roomy = rect.inflate(-32, -24), rect.h > 400
    title = canvas.text(_("Exact odds"), (inner.x, inner.y + 14), heading(24, AQUA), room=inner.w * 0.6)
    if roomy:
        canvas.text(
            _("over all {holdings:,} dealer hands", holdings=HOLDINGS),
            (inner.x, inner.y + 40),
            body(16, MUTED),
            room=inner.w,
        )
    else:
        canvas.text(
            _("averages in {unit}", unit=unit),
            (inner.right, inner.y + 16),
            body(15, MUTED),
            "right",
            inner.w - title - 8,
        )
    chances = FRect(inner.x, inner.y + (58 if roomy else 34), inner.w, 138 if roomy else 114)
    draw_chances(canvas, odds_for(view), chances, 17 if roomy else 16)
    values = FRect(inner.x, chances.bottom + (32 if roomy else 5), inner.w, 62 if roomy else 48)
    if roomy:
        canvas.text(_("On average, in {unit}", unit=unit), (inner.x, values.y - 14), body(16, MUTED), room=inner.w)
    draw_values(canvas, view, values, places)
    words = explain(view.rules, view.spot, view.ante)
    if not view.can_raise:
        words += " " + (
            _("You cannot afford the Double-up.") if view.rules.terms.home else _("You cannot afford the Raise.")
        )
    top = values.bottom + (12 if roomy else 6)
    canvas.paragraph(words, FRect(inner.x, top, inner.w, inner.bottom - top + 4), body(17))

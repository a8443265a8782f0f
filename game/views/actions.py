"""Every action of a spot with its exact value, drawn: for tables that offer more than Raise or Fold."""

from collections.abc import Collection
from fractions import Fraction

from pygame import FRect

from game.art.felt import Box
from game.engine.action import Action, Move
from game.engine.spot import SeatView
from game.engine.words import percent
from game.language import _
from game.strategy.actions import ActionValue, actions_for
from game.strategy.explain_actions import action_averages, action_name
from game.strategy.odds import odds_for
from game.ui.canvas import Canvas
from game.ui.layout import Column
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, NIGHT, SALMON, WHITE, body, bold, faded

BEST_FILL = (16, 70, 66)
_CARD_ROWS, _TALLEST_ROW = 6, 32


def leaders(view: SeatView) -> list[ActionValue]:
    """The best action of each kind, best first."""
    found: dict[Move, ActionValue] = {}
    for one in actions_for(view):
        found.setdefault(one.action.move, one)
    return list(found.values())


def shortlist(view: SeatView, most: int, marked: Collection[Action] = ()) -> list[ActionValue]:
    """Best first. The best of each kind and the marked ones are never among those left out."""
    valued, leading = actions_for(view), leaders(view)
    kept = sorted(valued, key=lambda one: one not in leading and one.action not in marked)[:most]
    return [one for one in valued if one in kept]


def in_words(view: SeatView) -> str:
    values = action_averages(actions_for(view), view.ante)
    return _(
        "On average, in chips: {values}.",
        values=", ".join(f"{action_name(view.rules, one)} {values[one]}" for one in values),
    )


def draw_actions(
    canvas: Canvas,
    view: SeatView,
    listed: list[ActionValue],
    rect: FRect,
    places: int = 1,
    marked: Collection[Action] = (),
) -> None:
    best, values = actions_for(view)[0].ev, action_averages(actions_for(view), view.ante, places)
    column, step = Column(rect), min(_TALLEST_ROW, rect.h / len(listed))
    size = 18 if step > 26 else 16 if step > 21 else 15
    for action, ev in listed:
        row, style = column.take(step), bold(size, AQUA) if ev == best else body(size)
        if ev == best or action in marked:
            canvas.box(
                row.inflate(0, -1), BEST_FILL if ev == best else None, 7, GOLD if action in marked else None, 1.5
            )
        name = action_name(view.rules, action)
        name = _("{action} · best", action=name) if ev == best else name
        canvas.row(name, values[action], row.inflate(-16, 0), style, bold(size, AQUA if ev == best else CREAM))


def draw_actions_card(canvas: Canvas, view: SeatView, place: Box, marked: tuple[Action, ...] = ()) -> None:
    """A card of values for the felt. `marked` are the actions that the player is about to take, or took."""
    rect, result = FRect(place), odds_for(view)
    canvas.box(rect, faded(NIGHT, 0.9), 14, faded(WHITE, 0.2))
    column = Column(rect.inflate(-16, -14))
    canvas.text(_("Average result, in chips"), column.take(17, 3).center, body(14, MUTED), "centre", column.rest.w)
    draw_actions(canvas, view, shortlist(view, _CARD_ROWS, marked), column.take(column.rest.h - 24, 4), marked=marked)
    won, lost = (
        percent(Fraction(count, result.holdings), 1) for count in (result.no_qualify + result.win, result.lose)
    )
    canvas.row(
        _("A Raise wins {won}", won=won),
        _("loses {lost}", lost=lost),
        column.rest.inflate(-12, 0),
        body(14, AQUA),
        body(14, SALMON),
    )

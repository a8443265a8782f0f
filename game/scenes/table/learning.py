"""Learning mode: its switch, and the exact odds in place of another panel while somebody decides."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine.action import Action
from game.engine.spot import SeatView
from game.scenes.table.controller import TableController
from game.scenes.table.deciding import in_mind
from game.scenes.table.layout import Layout
from game.scenes.table.panel import Panel
from game.strategy.actions import best_action
from game.strategy.explain import explain
from game.strategy.explain_actions import action_name, action_reason
from game.ui.canvas import Canvas
from game.ui.theme import INK, body
from game.views import keys
from game.views.corner import CornerButton
from game.views.odds import draw_odds_card, odds_in_words
from game.views.parrot import draw_perched


def studied_view(controller: TableController) -> SeatView | None:
    return (
        controller.board.view
        if controller.context.preferences.learning
        and not controller.board.seats[controller.board.looking or 0].decision
        else None
    )


def _words(view: SeatView) -> str:
    short = f" You cannot afford the {view.rules.terms.raise_bet}." * (not view.can_raise)
    if not view.rules.is_plain:
        best = best_action(view)
        return f"{action_name(view.rules, best)} is best. {action_reason(view, best)}.{short}"
    return explain(view.rules, view.spot, view.ante) + short


def _draw_study(canvas: Canvas, view: SeatView, layout: Layout, marked: tuple[Action, ...]) -> None:
    draw_odds_card(canvas, view, layout.odds, marked)
    draw_perched(canvas, "think", ((_words(view), body(17, INK)),), layout.speech)


class Learning(Panel):
    def __init__(self, otherwise: Panel) -> None:
        self._otherwise = otherwise

    def corner(self, controller: TableController) -> Iterator[CornerButton]:
        preferences = controller.context.preferences
        switch = partial(setattr, preferences, "learning", not preferences.learning)
        tip = "Learning mode: the exact odds"
        yield CornerButton(
            "Odds",
            FRect(),
            switch,
            intent=keys.LEARNING,
            name="Learning",
            icon="odds",
            on=preferences.learning,
            tip=tip,
            anytime=True,
        )

    def situation(self, controller: TableController) -> str:
        view = studied_view(controller)
        return f"{_words(view)}\n{odds_in_words(view)}" if view else self._otherwise.situation(controller)

    def details(self, controller: TableController) -> str:
        return "" if studied_view(controller) else self._otherwise.details(controller)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        if view := studied_view(controller):
            _draw_study(canvas, view, controller.layout, in_mind(controller))
        else:
            self._otherwise.draw(canvas, controller)

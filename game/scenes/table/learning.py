"""Learning mode: its switch, the exact odds in place of another panel while somebody decides, and a mistake's cost."""

from collections.abc import Iterator

from pygame import FRect

from game.engine.action import Action
from game.engine.settlement import Outcome
from game.engine.spot import SeatView
from game.language import _, pgettext
from game.learn import coach
from game.scenes.table.controller import TableController
from game.scenes.table.deciding import in_mind
from game.scenes.table.layout import Layout
from game.scenes.table.panel import Panel
from game.strategy.actions import best_action
from game.strategy.explain import explain, in_antes
from game.strategy.explain_actions import action_name, action_reason
from game.ui.canvas import Canvas
from game.ui.theme import INK, body, heading
from game.views import keys
from game.views.corner import CornerButton
from game.views.odds import draw_odds_card, odds_in_words
from game.views.parrot import CORRECTING, Speech, draw_perched, in_lines


def studied_view(controller: TableController) -> SeatView | None:
    return (
        controller.board.view
        if controller.shows_odds and not controller.board.seats[controller.board.looking or 0].decision
        else None
    )


def mistakes_told(controller: TableController) -> Speech:
    """What the last round's wrong decisions cost. Among several people, a folded hand stays its owner's secret."""
    session = controller.session
    if not controller.shows_odds:
        return ()
    wrong = [hand for hand in controller.shown if hand.grade.mistake and hand.record.seat in session.people]
    if wrong and session.lone_person is not None:
        return (_("A mistake"), heading(22, CORRECTING)), (coach.feedback(wrong[0].record).remark, body(17, INK))
    costs = "; ".join(
        f"{controller.table.seats[hand.record.seat].name} {in_antes(hand.grade.cost * hand.record.view.ante)}"
        for hand in wrong
        if hand.record.settlement.outcome is not Outcome.FOLD
    )
    return ((_("Mistakes cost, in chips on average: {costs}.", costs=costs), body(17, INK)),) if costs else ()


def _words(view: SeatView) -> str:
    cannot = _("You cannot afford the Double-up.") if view.rules.terms.home else _("You cannot afford the Raise.")
    short = "" if view.can_raise else f" {cannot}"
    if not view.rules.is_plain:
        best = best_action(view)
        return (
            _("{decision} is best. {reason}.", decision=action_name(view.rules, best), reason=action_reason(view, best))
            + short
        )
    return explain(view.rules, view.spot, view.ante) + short


def _draw_study(canvas: Canvas, view: SeatView, layout: Layout, marked: tuple[Action, ...]) -> None:
    draw_odds_card(canvas, view, layout.odds, marked)
    draw_perched(canvas, "think", ((_words(view), body(17, INK)),), layout.speech)


class Learning(Panel):
    def __init__(self, otherwise: Panel) -> None:
        self._otherwise = otherwise

    def corner(self, controller: TableController) -> Iterator[CornerButton]:
        tip = (
            _("Let each guest see their odds") if controller.session.has_guests else _("Learning mode: the exact odds")
        )
        yield CornerButton(
            pgettext("chances", "Odds"),
            FRect(),
            controller.switch_odds,
            intent=keys.LEARNING,
            name=_("Learning"),
            icon="odds",
            on=controller.shows_odds,
            tip=tip,
            anytime=True,
        )

    def situation(self, controller: TableController) -> str:
        if view := studied_view(controller):
            return f"{_words(view)}\n{odds_in_words(view)}"
        return "\n".join(filter(None, (in_lines(mistakes_told(controller)), self._otherwise.situation(controller))))

    def details(self, controller: TableController) -> str:
        return "" if studied_view(controller) else self._otherwise.details(controller)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        if view := studied_view(controller):
            _draw_study(canvas, view, controller.layout, in_mind(controller))
        else:
            self._otherwise.draw(canvas, controller)
            if told := mistakes_told(controller):
                draw_perched(canvas, "oops", told, controller.layout.speech)

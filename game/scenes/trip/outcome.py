"""How a rehearsal went: where its result fell among the planned ones, and what its mistakes cost."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.art import cards
from game.engine.cards import faces
from game.engine.hands import arrange
from game.engine.words import percent
from game.language import _, later, ngettext, pgettext, stated
from game.learn.coach import costliest_step
from game.platform.jobs import Report
from game.profile.profile import RecordedHand
from game.profile.rehearsal import Rehearsal
from game.scenes.context import Context
from game.scenes.screen import Screen
from game.scenes.trip.steps import TripStep, draw_steps
from game.strategy.actions import best_action
from game.strategy.budget import Budget
from game.strategy.explain_actions import action_name
from game.strategy.plan import Plan, Visit
from game.ui.canvas import Canvas
from game.ui.layout import Column
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, SALMON, SLATE, body, bold, heading, tone
from game.ui.widgets import Button, Callback, Widget
from game.views import keys, visit_report
from game.views.parrot import draw_parrot
from game.views.progress import draw_progress

_SPREAD, _COACH = FRect(20, 66, 840, 640), FRect(872, 66, 388, 570)
_AGAIN, _DONE = FRect(872, 650, 212, 54), FRect(1094, 648, 166, 58)
_MOST_SHOWN, _CARD = 3, 44


class Standing(NamedTuple):
    visit: Visit
    # The share of such visits that end lower. For a result that is off the plot, it is the share below the plot's end.
    below: float
    off_the_plot: bool


def _count(plan: Plan, bankroll: int, net: int, progress: Report) -> Standing:
    from game.strategy.visit import share_below, visit

    planned = visit(plan, bankroll, lambda share: progress(share / 2))
    end = max((bar.high for bar in planned.spread), default=0) + 1
    return Standing(
        planned, share_below(plan, bankroll, min(net, end), lambda share: progress((1 + share) / 2)), net > end
    )


class OutcomeScene(Screen):
    title_room = 620.0

    def __init__(self, context: Context, rehearsal: Rehearsal, budget: Budget, again: Callback, done: Callback) -> None:
        super().__init__(context, later("How the rehearsal went"))
        self._rehearsal, self._budget, self._again, self._done = rehearsal, budget, again, done
        self._job = self.stage.jobs.start(partial(_count, rehearsal.compared_with, rehearsal.bankroll, rehearsal.net))
        self.focus = keys.CONTINUE

    def widgets(self) -> Iterator[Widget]:
        yield Button(_("Rehearse again"), _AGAIN, self._again, intent=keys.REHEARSE, colour=AQUA, size=22)
        yield Button(_("Done"), _DONE, self._done, intent=keys.CONTINUE, colour=GOLD, size=26, pause=0.6)
        yield from super().widgets()

    def closed(self) -> None:
        self._job.cancel()

    def _headline(self) -> str:
        rehearsal, written = self._rehearsal, self._budget.written
        hands, left = len(rehearsal.played), written(rehearsal.bankroll + rehearsal.net)
        if rehearsal.broke:
            return ngettext(
                "You went broke after {count:,} hand, with {left} left",
                "You went broke after {count:,} hands, with {left} left",
                hands,
                left=left,
            )
        return ngettext(
            "After {count:,} hand, your {bankroll} is {left}",
            "After {count:,} hands, your {bankroll} is {left}",
            hands,
            bankroll=written(rehearsal.bankroll),
            left=left,
        )

    def _figures(self, standing: Standing) -> list[visit_report.Figure]:
        net, written = self._rehearsal.net, self._budget.written
        return [
            (_("Your result"), written(net, sign=True), tone(net)),
            (_("Average result"), written(standing.visit.mean, sign=True), CREAM),
            (
                _("Cost of your mistakes"),
                written(self._rehearsal.cost_of_mistakes),
                SALMON if self._rehearsal.mistakes else AQUA,
            ),
        ]

    def _place(self, standing: Standing) -> str:
        hands, share = self._rehearsal.compared_with.hands, percent(standing.below, 1)
        if standing.off_the_plot:
            share = percent(math.floor(100 * standing.below) / 100, 0)
            return ngettext(
                "Played perfectly, at least {percent} of visits of {count:,} hand end lower than yours.",
                "Played perfectly, at least {percent} of visits of {count:,} hands end lower than yours.",
                hands,
                percent=share,
            )
        return ngettext(
            "Played perfectly, {percent} of visits of {count:,} hand end lower than yours.",
            "Played perfectly, {percent} of visits of {count:,} hands end lower than yours.",
            hands,
            percent=share,
        )

    def _verdict(self) -> str:
        wrong, played = len(self._rehearsal.mistakes), len(self._rehearsal.played)
        if not wrong:
            return ngettext(
                "No mistake in {count:,} hand. The rest was the cards.",
                "No mistake in {count:,} hands. The rest was the cards.",
                played,
            )
        cost = self._budget.written(self._rehearsal.cost_of_mistakes)
        hands = ngettext("{count:,} hand", "{count:,} hands", played)
        return ngettext(
            "{count:,} mistake in {hands} cost you {cost} on average.",
            "{count:,} mistakes in {hands} cost you {cost} on average.",
            wrong,
            hands=hands,
            cost=cost,
        )

    def _advice(self, hand: RecordedHand) -> str:
        (view, action), cost = (
            costliest_step(hand.record),
            self._budget.written(hand.grade.cost * hand.record.view.ante),
        )
        return _(
            "{best}, not {chosen}: {cost}",
            best=action_name(view.rules, best_action(view)),
            chosen=action_name(view.rules, action),
            cost=cost,
        )

    def situation(self) -> str:
        if (standing := self._job.result) is None:
            return _("Counting.")
        figures = " ".join(stated(name, value) for name, value, __ in self._figures(standing))
        lines = [f"{self._headline()}. {figures}", self._place(standing), self._verdict()]
        for hand in self._rehearsal.mistakes[:_MOST_SHOWN]:
            spot = costliest_step(hand.record)[0].spot
            lines.append(
                _(
                    "{cards} against {up_card}. {advice}.",
                    cards=faces(arrange(spot.hand)),
                    up_card=spot.up.face,
                    advice=self._advice(hand),
                )
            )
        return "\n".join(lines)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_steps(canvas, TripStep.REHEARSAL)
        canvas.panel(_SPREAD)
        self._draw_coach(canvas)
        if (standing := self._job.result) is None:
            draw_progress(canvas, _SPREAD, self._job.progress, _("Counting every way it could have gone…"))
            return
        column = Column(_SPREAD.inflate(-48, -36))
        canvas.text(self._headline(), column.take(40, 8).midleft, heading(28), room=column.rest.w)
        visit_report.draw_figures(canvas, self._figures(standing), column.take(86, 14))
        canvas.text(self._place(standing), column.take(30, 10).midleft, bold(21, GOLD), room=column.rest.w)
        visit_report.draw_spread(
            canvas, self._budget, standing.visit, _("How such visits end"), column.rest, self._rehearsal.net
        )

    def _draw_coach(self, canvas: Canvas) -> None:
        mistakes, column = self._rehearsal.mistakes, Column(_COACH.inflate(-32, -32))
        canvas.panel(_COACH)
        if not mistakes:
            draw_parrot(canvas, "cheer", (_COACH.centerx, _COACH.centery - 70), 230)
            words = FRect(column.rest.x, _COACH.centery + 80, column.rest.w, 130)
            canvas.paragraph(self._verdict(), words, bold(23), "centre")
            return
        head = column.take(116, 6)
        draw_parrot(canvas, "think", (head.x + 54, head.centery), 108)
        canvas.paragraph(self._verdict(), FRect(head.x + 120, head.y, head.w - 120, head.h), bold(21), centred=True)
        title = _("The costliest") if len(mistakes) > _MOST_SHOWN else _("What was better")
        canvas.text(title, column.take(28, 6).midleft, heading(21, AQUA), room=head.w)
        for hand in mistakes[:_MOST_SHOWN]:
            self._draw_mistake(canvas, hand, column.take(120, 8))

    def _draw_mistake(self, canvas: Canvas, hand: RecordedHand, rect: FRect) -> None:
        spot, four_colour, y = costliest_step(hand.record)[0].spot, self.context.preferences.four_colour, rect.y + 44
        canvas.box(rect, SLATE, 12)
        for card, at in zip(arrange(spot.hand), cards.row_of((rect.x + 130, y), _CARD + 3), strict=True):
            cards.draw_face(canvas, card, at, _CARD, four_colour)
        canvas.text(pgettext("beside the dealer's up card", "up"), (rect.right - 62, y), body(16, MUTED), "right", 44)
        cards.draw_face(canvas, spot.up, (rect.right - 36, y), _CARD, four_colour)
        canvas.text(self._advice(hand), (rect.x + 14, rect.bottom - 22), bold(18), room=rect.w - 28)

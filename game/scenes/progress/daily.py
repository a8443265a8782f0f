"""The daily review's screen: a hand at a time, with no clock and no chips."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.art import cards
from game.engine.cards import faces
from game.engine.hands import arrange, evaluate
from game.engine.settlement import Decision
from game.engine.words import hand_name
from game.language import _, later, ngettext, pgettext, stated
from game.learn import coach
from game.learn.coach import Grade, Verdict
from game.learn.ideas import Idea
from game.learn.spaced import DailyReview
from game.scenes.context import Context
from game.scenes.screen import Screen, in_bar
from game.strategy.explain import decision_name, in_antes, reason
from game.strategy.odds import odds_for
from game.ui.canvas import Canvas, centred
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, NIGHT, SALMON, STEEL, body, bold, faded, heading
from game.ui.timeline import Script, overshoot
from game.ui.widgets import Button, Widget
from game.views import keys
from game.views.decision_button import decision_button
from game.views.parrot import APPROVING, ASIDE, CORRECTING, Mood, Speech, draw_bubble, draw_parrot, in_lines
from game.views.scores import out_of, right_of

_FELT, _COACH = FRect(20, 66, 860, 548), FRect(900, 66, 360, 548)
_FELT_TOP, _FELT_FOOT, _RAIL = (16, 128, 118), (6, 78, 84), (122, 58, 30)
_DEALER_Y, _HAND_Y = 196, 446
_FOLD, _NEXT, _RAISE = FRect(130, 632, 300, 68), FRect(900, 632, 360, 68), FRect(470, 632, 300, 68)
_REPORT = centred((640, 340), 760, 540)


def review_day(days: int) -> str:
    if days < 2:
        return _("review tomorrow") if days else _("review today")
    return ngettext("review in {count} day", "review in {count} days", days)


class DailyScene(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, later("Daily review"))
        profile = context.profile
        self.review = DailyReview(context.chance.drills, profile.schedule, profile.mastery, profile.today())
        # The hand on show, or one past the last for the report.
        self.number = -1
        self.dealt = 0.0
        self._next()

    @property
    def finished(self) -> bool:
        return self.number == self.review.length

    @property
    def _grade(self) -> Grade | None:
        return self.review.grades[self.number] if self.number < len(self.review.grades) else None

    def widgets(self) -> Iterator[Widget]:
        if self.finished:
            done = centred((_REPORT.centerx, _NEXT.centery), 300, _NEXT.h)
            yield Button(_("Done"), done, self.stage.pop, intent=keys.CONTINUE, colour=GOLD, size=28)
        elif self._grade:
            yield Button(
                pgettext("the next hand", "Next"),
                _NEXT,
                self._next,
                intent=keys.CONTINUE,
                colour=GOLD,
                size=28,
                sound=None,
            )
        else:
            rules = self.review.view(self.number).rules
            for decision, rect in ((Decision.FOLD, _FOLD), (Decision.RAISE, _RAISE)):
                yield decision_button(
                    decision, decision_name(rules, decision), rect, partial(self._answer, decision), size=28
                )
        yield from super().widgets()

    def interrupt(self) -> bool:
        self.timeline.skip()
        return False

    def _answer(self, decision: Decision) -> None:
        self.review.move_to(self.context.profile.today())
        graded = self.review.answer(decision)
        self.context.profile.record_answer(self.review.spot(self.number), graded)
        if self.review.over:
            self.context.profile.record_review(self.review)
        self.stage.audio.play("wrong" if graded.mistake else "right")
        self.focus = keys.CONTINUE

    def _next(self) -> None:
        self.review.move_to(self.context.profile.today())
        self.number += 1
        self.stage.audio.play("star" if self.finished else "slide")
        if not self.finished:
            self.focus, self.dealt = None, 0
            self.timeline.play(self._deal())
            if self.context.preferences.reduced_motion or self.context.preferences.instant:
                self.timeline.skip()

    def _deal(self) -> Script:
        self.timeline.tween(self, 0.3, overshoot, dealt=1)
        yield 0.3

    def situation(self) -> str:
        if self.finished:
            ideas = (stated(idea.label, review_day(self._days_left(idea))) for idea in Idea)
            return " ".join((f"{self._score()}.", self._outlook(), *ideas))
        spot = self.review.spot(self.number)
        name = f"{hand_name(evaluate(spot.hand))}." if self._grade else ""
        hand = f"{self._place()}. " + _(
            "You hold {cards}. The dealer shows {up_card}.", cards=faces(spot.hand), up_card=spot.up.face
        )
        return "\n".join((hand, in_lines(self._speech()[1]), name))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        grades = self.review.grades
        for number, rect in enumerate(split(in_bar(self.stage, 400, 700), self.review.length, 0)):
            if number < len(grades):
                missed = grades[number].mistake
                canvas.dot(rect.center, 13, SALMON if missed else AQUA)
                canvas.art("icons/cross" if missed else "icons/check", rect.center, 15, INK)
            else:
                canvas.dot(rect.center, *((11, GOLD) if number == self.number else (6, STEEL)))
        if self.finished:
            self._draw_report(canvas)
            return
        canvas.text(self._place(), in_bar(self.stage, 1100, 160).midright, bold(18, MUTED), "right", 160)
        self._draw_cards(canvas)
        mood, speech = self._speech()
        draw_parrot(canvas, mood, (_COACH.centerx + 50, _COACH.bottom - 90), 190)
        draw_bubble(canvas, speech, FRect(_COACH.topleft, (_COACH.w, 340)), _COACH.centerx, tail_up=False)

    def _draw_cards(self, canvas: Canvas) -> None:
        spot, four_colour, x = self.review.spot(self.number), self.context.preferences.four_colour, _FELT.centerx
        canvas.box(_FELT, _RAIL, 44)
        canvas.box(_FELT.inflate(-24, -24), _FELT_TOP, 34, GOLD, 2, to=_FELT_FOOT)
        canvas.text(_("DEALER"), (x, _FELT.y + 38), heading(20, CREAM), "centre", 400)
        up, *hidden = cards.row_of((x, _DEALER_Y), 108)
        for at in hidden:
            cards.draw_back(canvas, at, 98)
        # Reading the hand is part of the task, so it is sorted and named only afterwards.
        hand = arrange(spot.hand) if self._grade else spot.hand
        with canvas.fading(min(1, self.dealt)):
            cards.draw_face(canvas, spot.up, up, 98, four_colour)
            for card, at in zip(hand, cards.row_of((x, _HAND_Y + 24 * (1 - self.dealt)), 156), strict=True):
                cards.draw_face(canvas, card, at, 146, four_colour)
        name = hand_name(evaluate(spot.hand)) if self._grade else _("Your hand")
        canvas.pill(name, (x, _FELT.bottom - 38), bold(19), faded(NIGHT, 0.8))

    def _speech(self) -> tuple[Mood, Speech]:
        view, graded = self.review.view(self.number), self._grade
        if graded is None:
            return "think", [
                (_("Raise or Fold?"), heading(26, INK)),
                (_("There is no clock, and no chips."), body(19, INK)),
            ]
        decision = decision_name(view.rules, odds_for(view).best)
        if graded.verdict is Verdict.RIGHT:
            headline, colour = _("Yes, {decision}!", decision=decision), APPROVING
        elif graded.mistake:
            headline, colour = _("{decision} is better", decision=decision), CORRECTING
        else:
            headline, colour = _("Close enough"), ASIDE
        cost = [
            (_("Your choice gives up {antes} Antes on average.", antes=in_antes(graded.cost)), bold(18, INK))
        ] * bool(graded.cost)
        why = (reason(view.rules, view.spot), body(18, INK)), (coach.rule_for(view), bold(18, colour))
        return "oops" if graded.mistake else "happy", [(headline, heading(26, colour)), *cost, *why]

    def _draw_report(self, canvas: Canvas) -> None:
        grades, inner = self.review.grades, _REPORT.inflate(-96, 0)
        canvas.panel(_REPORT, GOLD)
        draw_parrot(
            canvas, "happy" if any(one.mistake for one in grades) else "cheer", (inner.x + 76, inner.y + 96), 150
        )
        canvas.text(self._score(), (inner.x + 184, inner.y + 76), heading(52, shine=True), room=inner.w - 184)
        canvas.paragraph(self._outlook(), FRect(inner.x + 186, inner.y + 116, inner.w - 186, 56), body(19, MUTED))
        for number, idea in enumerate(Idea):
            row, met = FRect(inner.x, inner.y + 204 + number * 62, inner.w, 52), [g for g in grades if g.idea is idea]
            missed = sum(one.mistake for one in met)
            canvas.box(row, faded(STEEL, 0.35), 12)
            canvas.text(idea.label, (row.x + 18, row.centery), bold(21), room=280)
            canvas.text(review_day(self._days_left(idea)), (row.right - 18, row.centery), body(19), "right", 210)
            score = out_of(len(met) - missed, len(met)) if met else _("not asked")
            canvas.text(score, (row.centerx + 34, row.centery), bold(20, SALMON if missed else AQUA), "centre", 124)

    def _place(self) -> str:
        return _("Hand {number} of {hands}", number=self.number + 1, hands=self.review.length)

    def _score(self) -> str:
        return right_of(sum(not one.mistake for one in self.review.grades), self.review.length)

    def _outlook(self) -> str:
        """It says only what the days listed under it bear out."""
        missed = {one.idea for one in self.review.grades if one.mistake}
        known = {one.idea for one in self.review.grades} - missed
        if not missed:
            return _("You missed nothing. Here is when each idea comes back.")
        if known and max(map(self._days_left, missed)) < min(map(self._days_left, known)):
            return _("What you missed comes back sooner than what you knew.")
        return _("Here is when each idea comes back.")

    def _days_left(self, idea: Idea) -> int:
        profile = self.context.profile
        return profile.schedule.days_left(idea, profile.today())

"""The one runner that plays every lesson."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from random import Random

from pygame import FRect, Surface

from game.art import felt
from game.engine.bankroll import Currency
from game.learn.course.steps import (
    COURSE_RULES,
    Experiment,
    Kit,
    Lesson,
    Order,
    Question,
    Score,
    SetHand,
    Show,
    Step,
    StillCountingError,
)
from game.scenes.context import Context
from game.scenes.course.activities import ANSWERS, Activity, Asking, Ordering, Showing
from game.scenes.course.exhibit import FELT
from game.scenes.course.experiment import Experimenting
from game.scenes.course.report import draw_report, parting_words
from game.scenes.course.set_hand import Playing
from game.scenes.rules import rules_button
from game.scenes.screen import Screen, in_bar
from game.scenes.table.layout import SOLO
from game.scenes.table.preparing import table_preparations
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.theme import AQUA, GOLD, INK, MUTED, STEEL, body, bold, heading
from game.ui.timeline import Script, linear
from game.ui.widgets import Action, Button, Widget, split
from game.views import keys
from game.views.parrot import APPROVING, CORRECTING, Mood, draw_bubble, draw_parrot
from game.views.progress import draw_progress

_PARTING_MOODS: tuple[Mood, ...] = ("idle", "happy", "cheer")
_BUBBLE = FRect(16, 68, 368, 420)
# Clear of every answer button, so that a double click on an answer cannot pass over the reply.
_ONWARD = FRect(_BUBBLE.x, ANSWERS.y, 216, ANSWERS.h)


class Id(Enum):
    REPLAY = auto()


def _cloth(canvas: Canvas) -> Surface:
    return felt.cloth((canvas.px(FELT.w), canvas.px(FELT.h)), canvas.px(22), Currency.GOLD, dark=True)


class LessonScene(Screen):
    back_label = "‹ Map"

    def __init__(self, context: Context, lesson: Lesson, sail_on: Callable[[Lesson], None]) -> None:
        super().__init__(context, lesson.title)
        self.lesson, self._sail_on = lesson, sail_on
        self.arrival = self.stars = 0.0
        self._moving = False
        self._begin()

    def _begin(self) -> None:
        self.score = Score()
        # Each step has its own seed, so it comes out the same however long it waits for a figure.
        self._plan = [
            (maker, self.context.chance.lessons.random()) for maker in self.lesson.makers(self.context.chance.lessons)
        ]
        self._number = 0
        self._load()

    @property
    def finished(self) -> bool:
        return self._number == len(self._plan)

    def _load(self) -> None:
        self.step: Step | None = None
        self.activity: Activity | None = None
        maker, seed = self._plan[self._number]
        kit = Kit(Random(seed), COURSE_RULES, self.context.figures.whole_game(COURSE_RULES).result)
        try:
            self.step = maker(kit)
            self.activity = self._activity_for(self.step, kit)
        except StillCountingError:
            return
        # A question starts with no focus, so that a second press of Continue cannot answer it.
        self.focus = keys.CONTINUE if isinstance(self.step, Show | SetHand) else None
        self.arrival = float(self.context.preferences.reduced_motion)
        self.timeline.tween(self, 0.3, linear, arrival=1)

    def _activity_for(self, step: Step, kit: Kit) -> Activity:
        match step:
            case Show():
                return Showing(self.context, self.score, step)
            case Question():
                return Asking(self.context, self.score, step)
            case Order():
                return Ordering(self.context, self.score, step)
            case SetHand():
                return Playing(self.context, self.score, step, self._move_on)
            case Experiment():
                return Experimenting(self.context, self.score, step, kit.game)

    def _move_on(self) -> None:
        self._number += 1
        if not self.finished:
            self._load()
            return
        self.step, self.activity, self.focus, self.stars = None, None, keys.CONTINUE, 0
        self.context.profile.course.award(self.lesson.key, self.score.stars)
        self.timeline.play(self._award())

    def _award(self) -> Script:
        for star in range(self.score.stars):
            yield 0.15
            if not self.timeline.skipping:
                self.stage.audio.play("star")
            yield self.timeline.tween(self, 0.18, stars=star + 1)

    def _replay(self) -> None:
        self.timeline.skip()
        self._begin()

    def _next(self) -> None:
        self.stage.pop()
        self._sail_on(self.lesson)

    def widgets(self) -> Iterator[Widget]:
        if self.finished:
            replay, onward = split(ANSWERS.inflate(-240, 0), 2, 16)
            label = "On to practice" if self.lesson.exam else "Next island"
            yield Button(label, onward, self._next, intent=keys.CONTINUE, colour=GOLD)
            yield Button("Replay", replay, self._replay, id=Id.REPLAY, colour=AQUA)
        elif self.activity:
            if self.activity.done or self.activity.waiting_for:
                why_not = self.activity.waiting_for
                yield Button("Continue", _ONWARD, self._move_on, intent=keys.CONTINUE, why_not=why_not, colour=GOLD)
            yield from self.activity.widgets()
        yield rules_button(self.context, 1166)
        yield from super().widgets()

    def situation(self) -> str:
        activity = self.activity
        return "" if activity is None else activity.reply[1] if activity.reply else activity.text

    def interrupt(self) -> bool:
        return self.timeline.skip()

    def leave(self) -> None:
        if self.finished or not self.score.tasks:
            super().leave()
            return
        message = "You would start it again from the beginning."
        self.stage.push(Confirm(self.stage, "Leave this lesson?", message, "Keep learning", "Leave", self.stage.pop))

    @property
    def animating(self) -> bool:
        return super().animating or self._moving or not (self.activity or self.finished)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.activity:
            self._moving = self.activity.update(dt)
            if self.activity.done and self.focus not in {widget.id for widget in self.widgets()}:
                self.focus = keys.CONTINUE
        elif not self.finished:
            self._load()

    @staticmethod
    def pictures(canvas: Canvas, context: Context) -> Iterator[Action]:
        yield partial(felt.dusk, canvas.viewport)
        yield partial(_cloth, canvas)

    def preparations(self, canvas: Canvas) -> Iterator[Action]:
        yield from table_preparations(canvas, self.context, SOLO, Currency.CHIPS)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        bar = in_bar(self.stage, 470, 560)
        for number, rect in enumerate(split(FRect(bar.x, bar.centery - 5, bar.w, 10), len(self._plan), 5)):
            canvas.box(rect, AQUA if number < self._number else GOLD if number == self._number else STEEL, 5)
        if not self.finished:
            canvas.text(f"{self._number + 1} of {len(self._plan)}", (bar.right + 14, bar.centery), bold(17, MUTED))
        canvas.image(_cloth(canvas), FELT.center)
        canvas.box(FELT.inflate(4, 4), None, 24, felt.BRASS, 3)
        if self.finished:
            draw_report(canvas, self.lesson, self.score, self.stars, FELT)
            self._speak(canvas, _PARTING_MOODS[self.score.stars - 1], parting_words(self.lesson, self.score), None)
        elif self.activity:
            self.activity.draw(canvas, self.arrival)
            self._speak(canvas, "idle" if self.activity.done else "think", self.activity.text, self.activity.reply)
        else:
            draw_progress(canvas, FELT, self.context.figures.whole_game(COURSE_RULES).progress)

    @staticmethod
    def _speak(canvas: Canvas, mood: Mood, words: str, reply: tuple[bool, str] | None) -> None:
        speech = [(words, body(19 if reply else 23, INK))]
        if reply:
            right, said = reply
            mood, verdict, colour = (
                ("happy", "✓ Right!", APPROVING) if right else ("oops", "✗ Not quite. Try again.", CORRECTING)
            )
            speech += [(verdict, heading(25, colour)), (said, bold(21, INK))]
        draw_bubble(canvas, speech, _BUBBLE, 226, tail_up=False)
        draw_parrot(canvas, mood, (302, 590), 190)

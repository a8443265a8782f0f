"""The one screen that shows every lesson and test. The run decides what comes next."""

from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import felt
from game.language import Message, _, current, later, pgettext
from game.learn.course.exams import EXAM
from game.learn.course.lessons import LAST_EXAMINED, lesson_after
from game.learn.course.progress import Certificate
from game.learn.course.result import LessonResult
from game.learn.course.run import LessonRun
from game.learn.course.steps import (
    COURSE_RULES,
    Experiment,
    Lesson,
    Order,
    Question,
    SetHand,
    Show,
    SlowFigures,
    Step,
    StillCountingError,
)
from game.learn.course.table_questions import played_hand
from game.scenes.context import Context
from game.scenes.course.activities import ANSWERS, Activity, Asking, Ordering, Showing
from game.scenes.course.certificate import draw_certificate
from game.scenes.course.exhibit import FELT
from game.scenes.course.experiment import Experimenting
from game.scenes.course.report import draw_lesson_report, draw_stars, draw_test_report, parting_words, report_in_words
from game.scenes.course.set_hand import Playing
from game.scenes.rules import rules_button
from game.scenes.screen import Screen, in_bar
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.layout import split
from game.ui.theme import AQUA, CORAL, GOLD, INK, MUTED, STEEL, Style, body, bold, heading
from game.ui.timeline import Script, linear
from game.ui.widgets import Button, Callback, Flat, Widget, shortcut
from game.views import keys
from game.views.parrot import APPROVING, ASIDE, CORRECTING, Mood, draw_bubble, draw_parrot
from game.views.progress import draw_progress
from game.views.scores import out_of

_PARTING_MOODS: tuple[Mood, ...] = ("think", "idle", "happy", "cheer")
_BUBBLE = FRect(16, 68, 368, 420)
# Clear of every answer button, so that a double click on an answer cannot pass over the reply.
_ONWARD = FRect(_BUBBLE.x, ANSWERS.y, 216, ANSWERS.h)
_BACK = FRect(_BUBBLE.x, _ONWARD.y - 52, 140, 40)


class Id(Enum):
    REPLAY = auto()
    START_OVER = auto()
    MISSES = auto()
    MISTAKES = auto()
    NEXT = auto()
    EXAM = auto()


def draw_felt(canvas: Canvas) -> None:
    canvas.image(felt.cloth((canvas.px(FELT.w), canvas.px(FELT.h)), canvas.px(22), felt.Cloth.TEAL), FELT.center)
    canvas.box(FELT.inflate(4, 4), None, 24, felt.BRASS, 3)


def draw_coach(canvas: Canvas, mood: Mood) -> None:
    draw_parrot(canvas, mood, (302, 590), 190)


class LessonScene(Screen):
    back_label = later("‹ Map")

    def __init__(self, context: Context, lesson: Lesson, sail_on: Callable[[Lesson | None], None]) -> None:
        """`sail_on` opens a lesson, or practice when none is left."""
        super().__init__(context, Message(lambda: lesson.title))
        self.lesson, self._sail_on = lesson, sail_on
        self.arrival = self.stars = 0.0
        self._moving = False
        self._begin()

    def _begin(self) -> None:
        profile, figures = self.context.profile, self.context.figures
        counts = SlowFigures(lambda: figures.whole_game(COURSE_RULES).result, lambda: figures.course_visit.result)
        seed = self.context.chance.lessons.getrandbits(32)
        self.run = LessonRun(self.lesson, seed, profile.course, profile.record_lesson_answer, counts)
        self._opened_at = self.run.at
        self._load()

    @property
    def finished(self) -> bool:
        return self.run.at_report

    def _load(self) -> None:
        self._language = current()
        self.run.reword()
        self.step: Step | None = None
        self.activity: Activity | None = None
        if self.finished:
            self.focus = keys.CONTINUE
            return
        try:
            self.step = self.run.step
        except StillCountingError:
            return
        self.activity = self._activity_for(self.step)
        # A question starts with no focus, so that a second press of Continue cannot answer it.
        self.focus = keys.CONTINUE if isinstance(self.step, Show | SetHand) else None
        self.arrival = float(self.context.preferences.reduced_motion)
        self.timeline.tween(self, 0.3, linear, arrival=1)

    def _activity_for(self, step: Step) -> Activity:
        match step:
            case Show():
                return Showing(self.context, self.run, step)
            case Question():
                return Asking(self.context, self.run, step)
            case Order():
                return Ordering(self.context, self.run, step)
            case SetHand() if self.run.behind:
                return Showing(self.context, self.run, played_hand(step))
            case SetHand():
                return Playing(self.context, self.run, step, self._move_on)
            case Experiment():
                return Experimenting(self.context, self.run, step)

    def _go(self, move: Callback) -> None:
        self.timeline.skip()
        move()
        self._load()

    def _move_on(self) -> None:
        was_over = self.run.result is not None
        self._go(self.run.onward)
        if self.run.result and not was_over and (self.lesson.exam or not self.lesson.test):
            self.stars = 0
            self.timeline.play(self._award(self.run.result.stars))

    def _award(self, stars: int) -> Script:
        for star in range(stars):
            yield 0.15
            if not self.timeline.skipping:
                self.stage.audio.play("star")
            yield self.timeline.tween(self, 0.18, stars=star + 1)

    def _replay(self) -> None:
        self.timeline.skip()
        self.context.profile.course.places.pop(self.lesson.key, None)
        self._begin()

    def _next(self, lesson: Lesson | None = None) -> None:
        self.stage.pop()
        self._sail_on(lesson or lesson_after(self.lesson, self.context.profile.course))

    def _practise_misses(self) -> None:
        self.context.profile.mastery.replay(self.run.missed_spots)
        self._next()

    def widgets(self) -> Iterator[Widget]:
        run = self.run
        if self.finished and run.result:
            yield from self._endings(run.result)
        elif self.activity:
            if self.activity.done or self.activity.waiting_for:
                why_not = self.activity.waiting_for
                yield Button(_("Continue"), _ONWARD, self._move_on, intent=keys.CONTINUE, why_not=why_not, colour=GOLD)
            yield from self.activity.widgets()
        if run.can_go_back and not (self.finished and self.lesson.test):
            yield Flat(
                pgettext("one step of a lesson", "‹ Back"), _BACK, partial(self._go, run.back), intent=keys.STEP_BACK
            )
        if self._just_resumed:
            yield Flat(_("Start over"), _BACK.move(0, -48), self._replay, id=Id.START_OVER)
        if self.lesson.test and not run.result:
            yield shortcut(keys.RULES, lambda: None, why_not=_("The books are closed until this test is over."))
        else:
            yield rules_button(self.context, 1166)
        yield from super().widgets()

    @property
    def _just_resumed(self) -> bool:
        return self.run.resumed and self.run.at == self._opened_at and not self.run.result

    def _endings(self, result: LessonResult) -> Iterator[Widget]:
        """The buttons at a lesson's end. The last is the obvious next step."""
        ways: list[tuple[str, Callback, Id]] = [
            (pgettext("a lesson, once more", "Replay") if result.passed else _("Try again"), self._replay, Id.REPLAY)
        ]
        misses = _("Go over misses"), partial(self._go, self.run.go_over_misses), Id.MISSES
        if not self.lesson.exam:
            ways.insert(int(result.passed or self.lesson.test is not None), (_("Next island"), self._next, Id.NEXT))
        elif result.passed:
            ways.append((_("On to practice"), self._next, Id.NEXT))
        elif self.run.missed_spots:
            ways.append((_("Practise misses"), self._practise_misses, Id.MISTAKES))
        if self.lesson.test and result.tally.misses:
            ways.insert(0, misses)
        if self.lesson is LAST_EXAMINED and result.passed:
            ways.insert(1, (_("To the exam"), partial(self._next, EXAM), Id.EXAM))
        rects = split(ANSWERS.inflate(min(0, 312 * len(ways) - ANSWERS.w), 0), len(ways), 16)
        yield Button(ways[-1][0], rects[-1], ways[-1][1], intent=keys.CONTINUE, colour=GOLD)
        for (label, action, way), rect in zip(ways[:-1], rects, strict=False):
            yield Button(label, rect, action, id=way, colour=AQUA)

    @property
    def page(self) -> Hashable:
        return self.activity

    def situation(self) -> str:
        speech = [words for words, __ in self._speech()[1]]
        if self.finished and self.run.result:
            return "\n".join((report_in_words(self.run.result), *speech))
        if self.activity is None:
            return _("Counting.")
        # The narrator says only new lines, so a verdict shares a line with its reason, or a second one is lost.
        asked = speech.index(self.activity.text) + 1
        return "\n".join(
            (
                self._place and _("Step {one_of_many}.", one_of_many=self._place),
                *speech[:asked],
                " ".join(speech[asked:]),
                self.activity.on_felt,
            )
        )

    @property
    def _place(self) -> str:
        # A test's first step is its introduction, not a question.
        run, before = self.run, self.lesson.test is not None
        return out_of(run.at + 1 - before, len(run.turns) - before) if not self.finished and run.at >= before else ""

    def interrupt(self) -> bool:
        return self.timeline.skip()

    def leave(self) -> None:
        """A lesson keeps its place, so only a test has anything to lose."""
        if not self.lesson.test or self.run.result or len(self.run.marks) < 2:
            super().leave()
            return
        message = _("A test is taken in one go. You would start it again, with new cards.")
        self.stage.push(Confirm(self.stage, _("Leave this test?"), message, _("Carry on"), _("Leave"), self.stage.pop))

    @property
    def animating(self) -> bool:
        return super().animating or self._moving or not (self.activity or self.finished)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._moving = False
        if self._language != current():
            self._load()
        if self.activity:
            self._moving = self.activity.update(dt)
            if self.activity.done and self.focus not in {widget.id for widget in self.widgets()}:
                self.focus = keys.CONTINUE
        elif not self.finished:
            self._load()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._draw_steps(canvas)
        draw_felt(canvas)
        if self.finished and self.run.result:
            self._draw_result(canvas, self.run.result)
        elif self.activity:
            self.activity.draw(canvas, self.arrival)
        else:
            draw_progress(canvas, FELT, self.context.figures.whole_game(COURSE_RULES).progress)
            return
        mood, speech = self._speech()
        draw_bubble(canvas, speech, _BUBBLE, 226, tail_up=False)
        draw_coach(canvas, mood)
        if self._pad_has_no_lead:
            canvas.pill(_("Choose with the D-pad"), _ONWARD.center, bold(18), STEEL, _ONWARD.w)

    @property
    def _pad_has_no_lead(self) -> bool:
        """A question starts with no focus, and a pad has no buttons for numbered answers."""
        keymap, activity = self.stage.keymap, self.activity
        if not keymap.by_pad or self.focus is not None or not activity or activity.done or activity.waiting_for:
            return False
        return not any(widget.intent and keymap.button(widget.intent) for widget in activity.widgets())

    def _draw_steps(self, canvas: Canvas) -> None:
        run, bar = self.run, in_bar(self.stage, 470, 560)
        count = len(run.turns)
        for number, rect in enumerate(split(FRect(bar.x, bar.centery - 5, bar.w, 10), count, 5 if count < 20 else 3)):
            done = STEEL if number >= len(run.marks) else AQUA if run.marks[number] else CORAL
            canvas.box(rect, GOLD if number == run.at else done, 5)
        canvas.text(self._place, (bar.right + 14, bar.centery), bold(17, MUTED), room=100)
        if self.lesson.test and not run.result:
            canvas.text(_("Books closed"), in_bar(self.stage, 1140, 120).midright, bold(17, MUTED), "right", 124)

    def _draw_result(self, canvas: Canvas, result: LessonResult) -> None:
        if self.lesson.exam and result.passed:
            game = self.context.figures.whole_game(COURSE_RULES).result
            draw_certificate(canvas, Certificate(*result.tally, result.cost), game, FELT.inflate(-64, -48))
            draw_stars(canvas, self.stars, (FELT.centerx + 84, FELT.bottom - 116), 38)
        elif self.lesson.test:
            draw_test_report(canvas, result, self.lesson.test.pass_mark, FELT)
        else:
            draw_lesson_report(canvas, result, self.stars, FELT)

    def _speech(self) -> tuple[Mood, list[tuple[str, Style]]]:
        run, activity = self.run, self.activity
        if self.finished and run.result:
            return _PARTING_MOODS[run.result.stars], [(parting_words(run.result), body(23, INK))]
        if activity is None:
            return "think", []
        mood: Mood = "idle" if activity.done else "think"
        speech = [(activity.text, body(19 if activity.reply or activity.remark else 23, INK))]
        if not activity.reply and run.turns[run.at].returns:
            speech.insert(0, (_("This one got away before. Once more!"), bold(19, ASIDE)))
        elif not activity.reply and self._just_resumed:
            speech.insert(0, (_("You left off here."), bold(19, ASIDE)))
        if activity.reply:
            right, said = activity.reply
            wrong = "✗ " + _("A miss.") if activity.done else "✗ " + _("Not quite. Try again.")
            mood, verdict, colour = ("happy", "✓ " + _("Right!"), APPROVING) if right else ("oops", wrong, CORRECTING)
            speech += [(verdict, heading(25, colour)), (said, bold(21, INK))]
        speech.append((activity.remark, bold(21, INK)))
        return mood, [(words, style) for words, style in speech if words]

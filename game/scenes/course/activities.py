"""How each kind of step is played. The runner holds one activity at a time."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.bankroll import FIRST_ANTE
from game.engine.hands import evaluate
from game.engine.spot import SeatView
from game.language import _, pgettext
from game.learn.course.run import LessonRun
from game.learn.course.steps import COURSE_RULES, Answer, Order, Question, Score, Show
from game.scenes.context import Context
from game.scenes.course.aids import aid_in_words, draw_aid
from game.scenes.course.exhibit import AID, FELT, Exhibit, row_words
from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.layout import split
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, INK, NIGHT, WHITE, faded, heading
from game.ui.widgets import Button, Choice, Look, Widget, draw_hint
from game.views import keys
from game.views.decision_button import decision_button
from game.views.odds import draw_analysis, odds_in_words

ANSWERS = FRect(FELT.x, FELT.bottom + 18, FELT.w, 58)
_SORTING_SECONDS = 0.35


class Id(Enum):
    ANSWER = auto()


class Activity:
    """The base class only waits for Continue."""

    def __init__(self, context: Context, score: Score, text: str) -> None:
        self.context, self.score, self.text = context, score, text
        self.done = True
        # What the coach said to the last try, and whether it was right.
        self.reply: tuple[bool, str] | None = None
        # If set, Continue is shown before the step is done, and refuses with these words.
        self.waiting_for: str | None = None

    def widgets(self) -> Iterable[Widget]:
        return ()

    def draw(self, canvas: Canvas, arrival: float) -> None:
        pass

    @property
    def on_felt(self) -> str:
        """What `draw` shows, in words."""
        return ""

    def update(self, dt: float) -> bool:
        """Returns whether it is moving."""
        return False

    def respond(self, right: bool, words: str) -> None:
        self.reply = right, words
        self.context.stage.audio.play("right" if right else "wrong")

    @property
    def remark(self) -> str:
        """A comment from the coach that is neither "right" nor "wrong"."""
        return ""


class Showing(Activity):
    def __init__(self, context: Context, score: Score, step: Show) -> None:
        super().__init__(context, score, step.text)
        self._step = step

    @property
    def on_felt(self) -> str:
        step = self._step
        odds = odds_in_words(SeatView(COURSE_RULES, step.odds, FIRST_ANTE, True)) if step.odds else ""
        return "\n".join((Exhibit(step.rows).words, aid_in_words(step.aid), odds))

    def draw(self, canvas: Canvas, arrival: float) -> None:
        step = self._step
        Exhibit(step.rows, bool(step.aid or step.odds)).draw(canvas, self.context.preferences.four_colour, arrival)
        draw_aid(canvas, step.aid)
        if step.odds:
            draw_analysis(
                canvas,
                SeatView(COURSE_RULES, step.odds, FIRST_ANTE, True),
                AID,
                pgettext("averages are in", "chips, at Ante {ante}", ante=FIRST_ANTE),
            )


def _paint_target(intent: Intent | None, canvas: Canvas, rect: FRect, look: Look) -> None:
    canvas.box(rect, faded(WHITE, 0.1) if look.hovered else None, 14, GOLD if look.hovered else faded(WHITE, 0.35), 2)
    if intent:
        draw_hint(canvas, intent, (rect.x + 28, rect.y + 24), CREAM)


def _draw_mark(canvas: Canvas, rect: FRect, right: bool) -> None:
    colour, at = AQUA if right else CORAL, (rect.right - 8, rect.top + 8)
    canvas.box(rect, None, 14, colour, 4)
    canvas.dot(at, 16, colour, NIGHT, 2)
    canvas.art("icons/check" if right else "icons/cross", at, 19, INK)


class Asking(Activity):
    def __init__(self, context: Context, run: LessonRun, step: Question) -> None:
        super().__init__(context, run, step.text)
        self._run, self._step = run, step
        self._sorting = 1.0
        self._follow_run()

    @property
    def _exhibit(self) -> Exhibit:
        """Cards that can still be chosen stay where they are."""
        step = self._step
        answered = self.done or (self._run.tried and step.answers[0].place is None)
        return Exhibit(step.solved if step.solved and answered else step.rows, step.aid is not None)

    @property
    def _explaining(self) -> bool:
        """A test explains nothing until it is over."""
        return self._run.lesson.test is None or self._run.result is not None

    @property
    def remark(self) -> str:
        tried = self._run.tried
        if self.done and self._explaining and not tried[-1].right:
            right = self._step.right_answer
            return (
                _("You chose {answer}.", answer=tried[-1].label)
                + " "
                + (tried[-1].reply if right.decision else right.reply)
            )
        return ""

    @property
    def on_felt(self) -> str:
        answer = _("The answer: {answer}.", answer=self._step.right_answer.label) if self.remark else ""
        return "\n".join((answer, self._exhibit.words, aid_in_words(self._step.aid)))

    def _follow_run(self) -> None:
        tried, self.done = self._run.tried, self._run.solved
        if tried:
            self.reply = tried[-1].right, "" if self._run.lesson.test else tried[-1].reply

    def widgets(self) -> Iterator[Widget]:
        if self.done:
            return
        buttons = [answer for answer in self._step.answers if answer.row is None]
        rects = iter(split(ANSWERS.inflate(min(0, 260 * len(buttons) - ANSWERS.w), 0), len(buttons) or 1, 14))
        for number, answer in enumerate(self._step.answers):
            give, intent = partial(self._give, answer), None if answer.place is not None else keys.NUMBERS[number]
            if answer.row is not None:
                yield Choice(
                    answer.label,
                    self._rect(answer),
                    give,
                    id=(Id.ANSWER, number),
                    intent=intent,
                    about=row_words(self._exhibit.rows[answer.row]) if answer.place is None else "",
                    paint=partial(_paint_target, intent),
                    sound=None,
                )
                continue
            why_not = _("You tried that one. Choose another.") if answer in self._run.tried else None
            if answer.decision:
                yield decision_button(answer.decision, answer.label, next(rects), give, why_not, size=22)
            else:
                yield Button(
                    answer.label,
                    next(rects),
                    give,
                    id=(Id.ANSWER, number),
                    intent=intent,
                    why_not=why_not,
                    size=22,
                    sound=None,
                )

    def update(self, dt: float) -> bool:
        moving = self._sorting < 1
        self._sorting = min(1, self._sorting + self.context.preferences.paced(dt) / _SORTING_SECONDS)
        return moving

    def draw(self, canvas: Canvas, arrival: float) -> None:
        step, marked = self._step, self._run.tried
        self._exhibit.draw(canvas, self.context.preferences.four_colour, arrival, step.rows, self._sorting)
        draw_aid(canvas, step.aid)
        if self.done and self._explaining and step.right_answer not in marked:
            marked = [*marked, step.right_answer]
        if self.done and (last := marked[-1]).row is None:
            tick, fill = ("✓", AQUA) if last.right else ("✗", CORAL)
            canvas.pill(f"{tick} {last.label}", ANSWERS.center, heading(26, INK), fill, ANSWERS.w)
        for answer in marked:
            if answer.row is not None:
                _draw_mark(canvas, self._rect(answer), answer.right)

    def _rect(self, answer: Answer) -> FRect:
        assert answer.row is not None
        exhibit = self._exhibit
        if answer.place is None:
            return exhibit.row_rect(answer.row)
        card = self._step.rows[answer.row].cards[answer.place]
        return exhibit.card_rect(answer.row, exhibit.rows[answer.row].cards.index(card)).inflate(6, 6)

    def _give(self, answer: Answer) -> None:
        before = self._exhibit
        self._run.answer(answer)
        self.respond(answer.right, "")
        self._follow_run()
        if self._exhibit != before and not (
            self.context.preferences.reduced_motion or self.context.preferences.instant
        ):
            self._sorting = 0


class Ordering(Activity):
    def __init__(self, context: Context, run: LessonRun, step: Order) -> None:
        super().__init__(context, run, step.text)
        self._run, self._step, self._exhibit = run, step, Exhibit(step.rows)
        self.done = run.solved

    def widgets(self) -> Iterator[Widget]:
        for number, row in enumerate(() if self.done else self._step.rows):
            intent, why_not = (
                keys.NUMBERS[number],
                _("That hand has its place.") if number in self._run.chosen else None,
            )
            rect, paint = self._exhibit.row_rect(number), partial(_paint_target, intent)
            yield Choice(
                row.label,
                rect,
                partial(self._choose, number),
                intent=intent,
                about=row_words(row),
                why_not=why_not,
                paint=paint,
                sound=None,
            )

    def draw(self, canvas: Canvas, arrival: float) -> None:
        self._exhibit.draw(canvas, self.context.preferences.four_colour, arrival)
        for place, number in zip(
            (
                pgettext("place of a hand", "1st"),
                pgettext("place of a hand", "2nd"),
                pgettext("place of a hand", "3rd"),
                pgettext("place of a hand", "4th"),
            ),
            self._run.chosen,
            strict=False,
        ):
            rect = self._exhibit.row_rect(number)
            canvas.pill(place, (rect.x + 200, rect.centery), heading(26, INK), GOLD)

    @property
    def on_felt(self) -> str:
        return self._exhibit.words

    def _choose(self, number: int) -> None:
        refusal = self._run.choose(number)
        self.done = self._run.solved
        first, *others = (evaluate(self._step.rows[row].cards).category.label for row in self._run.chosen or [number])
        names = ", ".join((first, *(_("then {hand}", hand=hand) for hand in others)))
        onward = _("All in order.") if self.done else _("Which is next?")
        self.respond(refusal is None, refusal or f"{names}. {onward}")

"""One attempt at a lesson or a test, with no screen: its steps, repeats of missed ones, the score and the bookmark."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.language import current
from game.learn.course.asking import as_dealt, one_button_answers, shuffled
from game.learn.course.progress import Bookmark, Certificate, CourseProgress, ExamScore
from game.learn.course.result import LessonResult, TopicScore, cost_per_100_hands
from game.learn.course.steps import (
    COURSE_RULES,
    Answer,
    Lesson,
    Maker,
    Order,
    Question,
    SetHand,
    SlowFigures,
    Step,
    StepContext,
    Topic,
)

MOST_RETURNS = 3
_TRIES_FOR_NEW = 8
# A question whose right answer cannot move that far is asked anyway, and the topic's next one moves instead.
_TRIES_FOR_OTHER_BUTTON = 50
# Is told each first answer about a hand: whether it was right, and the decision if it was one.
Answered = Callable[[Spot, bool, Decision | None], None]


@dataclass(frozen=True)
class PlannedStep:
    maker: Maker
    # How many times this task has been missed before.
    returns: int = 0
    # The index of the step where it was last missed.
    missed_at: int | None = None


class LessonRun:
    """A lesson resumes from its bookmark. A test has none, or a player could leave to look an answer up."""

    def __init__(
        self, lesson: Lesson, seed: int, progress: CourseProgress, answered: Answered, counts: SlowFigures
    ) -> None:
        self.lesson, self._progress, self._answered, self._counts = lesson, progress, answered, counts
        kept = None if lesson.test else progress.places.get(lesson.key)
        self._place = Bookmark(kept.seed if kept else seed)
        self.turns = [PlannedStep(maker) for maker in lesson.makers(Random(self._place.seed))]
        self._planned = len(self.turns)
        for mark in kept.marks if kept else ():
            # A bookmark saved by another release may be longer than this lesson.
            if len(self.marks) < len(self.turns):
                self._mark(mark)
        self.resumed = bool(self.marks)
        # How many steps the player has got past, and the one on show. The report lies one beyond the last.
        self.passed = len(self.marks)
        self.at = min(self.passed, len(self.turns) - 1)
        self.result: LessonResult | None = None
        self._steps: list[Step] = []
        self._language = current()
        self._tried: dict[int, list[Answer]] = defaultdict(list)
        self._chosen: dict[int, list[int]] = defaultdict(list)

    @property
    def marks(self) -> list[bool]:
        return self._place.marks

    @property
    def at_report(self) -> bool:
        return self.at == len(self.turns)

    @property
    def step(self) -> Step:
        """Raises StillCountingError until the figures that it quotes are ready."""
        while len(self._steps) <= self.at:
            self._steps.append(self._make(len(self._steps)))
        return self._steps[self.at]

    @property
    def behind(self) -> bool:
        """Whether the step on show is one that the player has come back to."""
        return self.at < self.passed

    @property
    def tried(self) -> list[Answer]:
        step, tried = self.step, self._tried[self.at]
        return [step.right_answer] if isinstance(step, Question) and self.behind and not tried else tried

    @property
    def chosen(self) -> list[int]:
        step = self.step
        return step.solution if isinstance(step, Order) and self.behind else self._chosen[self.at]

    @property
    def solved(self) -> bool:
        """Whether the player may go on."""
        match self.step:
            case Question():
                return any(answer.right or self.lesson.test is not None for answer in self.tried)
            case Order(rows=rows):
                return len(self.chosen) == len(rows)
            case SetHand():
                return self.at < len(self.marks)
        return True

    @property
    def missed_spots(self) -> list[Spot]:
        missed = (step for step, right in zip(self._steps, self.marks, strict=False) if not right)
        return [step.spot for step in missed if isinstance(step, Question | SetHand) and step.spot]

    def reword(self) -> None:
        """Make the steps again in the language in use. Their seeds give the same cards and answers."""
        if self._language == current():
            return
        before, self._steps, self._language = self._steps, [], current()
        for number, old in enumerate(before):
            self._steps.append(new := self._make(number))
            if isinstance(old, Question) and isinstance(new, Question):
                self._tried[number] = [new.answers[old.answers.index(answer)] for answer in self._tried[number]]

    def answer(self, answer: Answer) -> None:
        if not self.solved:
            self._tried[self.at].append(answer)
            self.note(answer.right, answer.decision)

    def choose(self, row: int) -> str | None:
        """Put a row next in order. Returns why that is wrong, if it is."""
        step = self.step
        assert isinstance(step, Order)
        refusal = step.refusal(self.chosen, row)
        if refusal is None:
            self.chosen.append(row)
        if refusal or self.solved:
            self.note(refusal is None)
        return refusal

    def note(self, right: bool, decision: Decision | None = None) -> None:
        """Mark the step on show. Only the first try counts."""
        if self.at < len(self.marks):
            return
        step = self.step
        self._mark(right)
        if isinstance(step, Question | SetHand) and step.spot:
            self._answered(step.spot, right, decision)
        if not self.lesson.test:
            self._progress.places[self.lesson.key] = self._place

    def onward(self) -> None:
        if self.at_report or not self.solved:
            return
        self.note(True)
        self.passed = max(self.passed, self.at + 1)
        self.at = min(number for number in (*self._open_steps(), self.passed) if number > self.at)
        if self.at_report and not self.result:
            self._finish()

    @property
    def can_go_back(self) -> bool:
        return any(number < self.at for number in self._open_steps())

    def back(self) -> None:
        self.at = max((number for number in self._open_steps() if number < self.at), default=self.at)

    def go_over_misses(self) -> None:
        self.at = min(self._open_steps(), default=self.at)

    def _open_steps(self) -> list[int]:
        """The steps that can be looked at again. In a test those are only the misses, once it is over."""
        if not self.lesson.test:
            return list(range(self.passed))
        return [number for number, right in enumerate(self.marks) if self.result and not right]

    def _make(self, number: int) -> Step:
        # Each step has its own seed, so it comes out the same however long it waits for a figure.
        rng = Random(f"{self._place.seed} {number}")
        for _ in range(_TRIES_FOR_OTHER_BUTTON):
            step = self._deal(rng, self.turns[number])
            if not self._rewards_one_button(step):
                break
        return step

    def _rewards_one_button(self, step: Step) -> bool:
        """Whether this question would leave its topic with every right answer in one place."""
        # Fold and Raise keep their places, so it is a test's plan that asks for both.
        if not isinstance(step, Question) or not step.topic or step.right_answer.decision:
            return False
        earlier = [other for other in self._steps if isinstance(other, Question) and other.topic is step.topic]
        return bool(earlier) and one_button_answers([*earlier, step])

    def _deal(self, rng: Random, turn: PlannedStep) -> Step:
        missed = None if turn.missed_at is None else self._steps[turn.missed_at]
        for _ in range(_TRIES_FOR_NEW):
            step = turn.maker(StepContext(rng, COURSE_RULES, self._counts))
            # A question with no cards has few forms, and should come back in another.
            if not (isinstance(missed, Question) and not missed.rows and missed.text == step.text):
                break
        if not isinstance(step, Question):
            return step
        return shuffled(rng, as_dealt(rng, step) if self.lesson.read_own_cards else step)

    def _mark(self, right: bool) -> None:
        turn = self.turns[len(self.marks)]
        self.marks.append(right)
        if not right and not self.lesson.test and turn.returns < MOST_RETURNS:
            self.turns.append(PlannedStep(turn.maker, turn.returns + 1, len(self.marks) - 1))

    def _finish(self) -> None:
        self.result = result = self._result()
        progress, lesson = self._progress, self.lesson
        progress.places.pop(lesson.key, None)
        if lesson.test and lesson.test.skips:
            progress.tested_out += [
                key for key in lesson.test.skips if result.passed and key not in progress.tested_out
            ]
            return
        progress.award(lesson.key, result.stars)
        if lesson.exam:
            progress.last_exam = ExamScore(*result.tally, result.passed)
        if lesson.exam and result.passed:
            progress.certify(Certificate(*result.tally, result.cost))

    def _result(self) -> LessonResult:
        planned = zip(self._steps[: self._planned], self.marks, strict=False)
        tasks = [(step, right) for step, right in planned if isinstance(step, Question | Order | SetHand)]
        tally = TopicScore(sum(right for _, right in tasks), len(tasks))
        if not self.lesson.test:
            last_chances = zip(self.turns, self.marks, strict=True)
            return LessonResult(
                self.lesson, tally, all(right for turn, right in last_chances if turn.returns == MOST_RETURNS)
            )
        answers = [(step, self._tried[n][0]) for n, step in enumerate(self._steps) if isinstance(step, Question)]
        marks = {topic: [answer.right for step, answer in answers if step.topic is topic] for topic in Topic}
        topics = {topic: TopicScore(sum(found), len(found)) for topic, found in marks.items() if found}
        cost = cost_per_100_hands((step.spot, answer.cost) for step, answer in answers if step.spot)
        return LessonResult(self.lesson, tally, topics=topics, cost=cost)

"""The tours of the course: every lesson, and the tests failed and passed."""

from collections.abc import Callable

from game.engine.settlement import Decision
from game.learn.course.exams import EXAM, TEST_OUT
from game.learn.course.lessons import LESSONS
from game.learn.course.steps import Experiment, Order, Question, SetHand
from game.learn.ideas import by_the_rules
from game.learn.swings import System
from game.scenes.course import islands, runner
from game.scenes.course.runner import LessonScene
from game.ui.intents import BACK
from game.views import keys
from tools.driver import Driver, Stops, Target


def lesson_step(game: Driver, use: Callable[[Target], None], slip: bool) -> Stops:
    """Get through one step, working controls with `use`, after one wrong answer if `slip`."""
    scene = game.on(LessonScene)
    match step := scene.step:
        case Question():
            for answer in [*[a for a in step.answers if not a.right][:slip], step.right_answer]:
                if not scene.run.solved:
                    use(answer.label)
                    yield "right" if answer.right else "wrong"
        case Order():
            for row in step.solution:
                use(step.rows[row].label)
            yield "ordered"
        case Experiment():
            for system in System:
                use(system.label)
                game.settle()
                game.wait(1.3)
                yield system.name.lower()
        case SetHand():
            use("To the table")
            for right in (False, True)[not slip :]:
                use("Deal")
                game.settle()
                use(keys.RAISE if (by_the_rules(step.spot) is Decision.RAISE) == right else keys.FOLD)
                game.settle()
                yield "played" if right else "misplayed"
    use("Continue")


def _take(game: Driver, slips: Callable[[int], bool]) -> Stops:
    """`slips` is asked with each step's number. A task that has come back is got right."""
    scene = game.on(LessonScene)
    while not scene.finished:
        game.settle()
        at = scene.run.at
        yield f"{at + 1:02}"
        for state in lesson_step(game, game.click, slips(at + 1) and not scene.run.turns[at].returns):
            game.wait(0.4 * (not game.context.preferences.instant))
            yield f"{at + 1:02}-{state}"
    game.settle()
    yield "end"


def course(game: Driver) -> Stops:
    game.settle()
    yield "map"
    game.click(LESSONS[0].title)
    for number, lesson in enumerate(LESSONS[:-1], 1):
        for stop in _take(game, lambda step: step % 3 == 2):
            yield f"{number:02}-{lesson.key}-{stop}"
        game.click(keys.STEP_BACK)
        game.settle()
        yield f"{number:02}-{lesson.key}-back"
        game.click(keys.CONTINUE)
        result = game.on(LessonScene).run.result
        game.click(keys.CONTINUE if result and result.passed else runner.Id.NEXT)
    game.mean(BACK)
    game.settle()
    yield "map-finished"


def tests(game: Driver) -> Stops:
    game.settle()
    game.click(TEST_OUT.title)
    yield from (f"test-out-{stop}" for stop in _take(game, lambda step: step == 3))
    game.click(keys.CONTINUE)
    game.settle()
    game.click(keys.CONTINUE)
    game.settle()
    game.mean(BACK)
    game.settle()
    yield "map-tested-out"
    game.click(LESSONS[2].title)
    game.settle()
    yield "resumed"
    game.mean(BACK)
    game.settle()
    game.click(EXAM.title)
    yield from (f"failed-{stop}" for stop in _take(game, lambda step: step % 3 > 0))
    game.click(runner.Id.MISSES)
    while not game.on(LessonScene).finished:
        game.settle()
        yield f"miss-{game.on(LessonScene).run.at:02}"
        game.click(keys.CONTINUE)
    game.click(runner.Id.REPLAY)
    *_, end = _take(game, lambda step: step == 5)
    yield f"passed-{end}"
    game.mean(BACK)
    game.settle()
    yield "map-passed"
    game.click(islands.Id.CERTIFICATE)
    game.settle()
    yield "certificate"

from random import Random

import pytest

from game.engine.rules import casino, home
from game.learn.course.lessons import LESSONS
from game.learn.course.steps import Kit, Question
from game.learn.course.table_questions import clear_spot
from game.learn.ideas import Idea
from game.learn.search import NoExampleError
from tests.learn.course_judge import judge


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_every_step_is_true_in_many_deals_and_questions_vary(counted, lesson):
    game, runs = counted(casino()), []
    for seed in range(40):
        rng = Random(seed)
        steps = [maker(Kit(rng, casino(), game)) for maker in lesson.makers(rng)]
        for step in steps:
            judge(step, game)
        runs.append(repr([step for step in steps if isinstance(step, Question)]))
    assert len(set(runs)) >= (5 if lesson.key == "edge" else 40)


def test_a_search_for_an_example_that_does_not_exist_ends():
    with pytest.raises(NoExampleError):
        clear_spot(Kit(Random(1), home(), None), Idea.WEAK)

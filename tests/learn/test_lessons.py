from random import Random

import pytest

from game.engine.rules import casino
from game.learn.course.lessons import LESSONS
from game.learn.course.steps import Kit, Question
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

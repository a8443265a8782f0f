from functools import cache

import pytest

from game.engine.rules import casino
from game.learn.course.steps import SlowFigures
from game.learn.course.visit_figures import count_visit_figures


@pytest.fixture(scope="session")
def counts(counted):
    return SlowFigures(lambda: counted(casino()), cache(count_visit_figures))

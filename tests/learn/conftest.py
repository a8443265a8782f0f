import pytest

from game.engine.rules import casino
from game.learn.course.steps import Counts


@pytest.fixture(scope="session")
def counts(counted):
    return Counts(lambda: counted(casino()))

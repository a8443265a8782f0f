import pytest

pytest.register_assert_rewrite("tests.scenes.onlooker", "tests.scenes.solo_player")


@pytest.fixture
def eye(start, monkeypatch):
    """`eye.start` opens the real app, as `start` does, with somebody looking at it."""
    from tests.scenes.onlooker import Onlooker

    return Onlooker(start, monkeypatch)

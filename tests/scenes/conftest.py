import pytest

pytest.register_assert_rewrite("tests.scenes.onlooker", "tests.scenes.solo_player")


@pytest.fixture
def eye(start, monkeypatch):
    """`eye.start` opens the real app, as `start` does, with somebody looking at it."""
    from tests.scenes.onlooker import Onlooker

    return Onlooker(start, monkeypatch)


@pytest.fixture
def plug(start):
    from tools.virtual_pad import VirtualPad

    pads = []
    yield lambda game: pads.append(VirtualPad(game)) or pads[-1]
    for pad in pads:
        pad.unplug()

import pytest

from tools.phone import Phone


@pytest.fixture
def unhurried(monkeypatch):
    """A test taps faster than any thumb, and faster than the server allows."""
    monkeypatch.setattr("game.phones.server.MESSAGES_A_SECOND", 10**9)
    monkeypatch.setattr("game.phones.server.BYTES_A_SECOND", 10**9)


@pytest.fixture
def host(start):
    """Opens the set-up with phones on, on loopback."""
    return lambda *flags, **options: start(None, "--phones", "127.0.0.1:0", *flags, **options)


@pytest.fixture
def evening(host, unhurried):
    """Opens a table with these guests on phones, after `keep` of the set-up's own seats. Returns it and them."""

    def evening(*names, keep=0, clicks=(), chips=None, flags=(), **options):
        game = host(*flags, **options)
        own = sum(widget.label == "Remove" for widget in game.stage.top.widgets())
        game.click(*["Remove seat 2"] * (own - max(1, keep)))
        phones = [Phone(game, name) for name in names[:1]]
        game.click(*["Remove seat 1"] * (not keep), "House rules", *clicks)
        phones += [Phone(game, name) for name in names[1:]]
        if chips:
            game.click("Starting chips")
            game.type(chips)
        game.click("Start")
        game.settle()
        return game, *phones

    return evening

"""The tour's stops for a pad, and for changing the keys."""

from collections.abc import Iterator

from game.scenes import key_settings
from tools.driver import Driver
from tools.virtual_pad import VirtualPad


def by_pad(game: Driver) -> Iterator[str]:
    pad = VirtualPad(game)
    try:
        pad.press("down", "up")
        yield "title"
        for stop, buttons in (("betting", "south"), ("menu", "start"), ("decide", "east rt"), ("result", "north")):
            pad.press(*buttons.split())
            game.settle()
            yield stop
        game.press("escape")
        game.click("Home game")
        game.tab_to(next(widget.id for widget in game.stage.top.widgets() if widget.takes_text))
        pad.press("south", "south")
        game.settle()
        yield "typing"
        pad.press("start")
        game.click("Person in seat 2", "Start")
        pad.press("lt", "rb")
        game.settle()
        yield "seat"
    finally:
        pad.unplug()
    game.press("s")
    game.click("Change the keys", (key_settings.Id.KEY, "r"))
    game.press("p")
    game.settle()
    yield "clash"
    game.press("p")
    game.settle()
    yield "keys"

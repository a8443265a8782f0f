"""The stops at the title and the casino table."""

from tools.driver import Driver, Stops, press
from tools.hands import SHOWDOWNS


def menus(game: Driver) -> Stops:
    game.settle()
    yield "title"
    press(game, "s")
    yield "settings"
    game.click("Reset balances")
    yield "reset"
    press(game, "escape", "escape", "h")
    for tab in ("Casino game", "Home game"):
        game.click(tab)
        game.settle()
        for page in range(7):
            yield f"rules-{tab.split()[0].lower()}-{page}"
            press(game, "page down")


def table(game: Driver) -> Stops:
    game.settle()
    yield "empty"
    game.click("Ante controls")
    yield "drawer"
    press(game, "escape", "3", "3", "2", "a")
    game.type("2501")
    game.press("return")
    yield "amount"
    press(game, "escape", "space")
    yield "decide"
    press(game, "l")
    yield "learning"
    press(game, "c")
    yield "refused"
    press(game, "escape")
    yield "leaving"
    press(game, "escape", "l", "f")
    yield "fold"
    for name in SHOWDOWNS:
        press(game, "space", "r")
        yield name
    press(game, "l")
    yield "luck"
    press(game, "v")
    yield "review"
    game.click("Diamonds")
    yield "review-empty"
    press(game, "escape", "c", "4", "space")
    yield "diamonds"


def celebration(game: Driver) -> Stops:
    press(game, "space")
    game.press("r")
    game.wait(6)
    yield "fireworks"
    press(game, "z", "space")
    yield "big-deal"
    game.press("r")
    game.wait(2.7)
    yield "banner"


def side_bets(game: Driver) -> Stops:
    press(game, "j", "y", "delete", "y")
    yield "offered"
    press(game, "j", "3", "y", "2", "space")
    yield "decide"
    press(game, "r")
    yield "win"
    press(game, "x", "l", "space")
    yield "learning"
    press(game, "r")
    yield "jackpot"


def extremes(game: Driver) -> Stops:
    press(game, "x", "space")
    yield "decide"
    press(game, "r")
    yield "royal"
    press(game, "space")
    yield "near-tie"
    press(game, "f", "v")
    yield "review"


def short(game: Driver) -> Stops:
    game.settle()
    yield "warning"
    press(game, "space")
    yield "no-raise"
    press(game, "f", "a")
    game.type("19")
    press(game, "return", "space", "f")
    yield "refill"
    press(game, "c")
    yield "last-gems"

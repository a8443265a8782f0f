"""The stops at the home game."""

from tools.driver import Driver, Stops, press


def home(game: Driver) -> Stops:
    game.settle()
    yield "set-up"
    press(game, "return")
    yield "bets"
    press(game, "l", "space")
    yield "decide"
    press(game, "r")
    yield "settled"
    press(game, "space", "f")
    yield "mistake"
    press(game, "k")
    yield "stakes"
    press(game, "escape")
    game.click("End the evening", "End it")
    game.settle()
    yield "podium"


def full_house(game: Driver) -> Stops:
    for seat, name in enumerate(("WWWWWWWWWW", "Zoë Åström", "zoë åström"), 1):
        game.click(f"Person in seat {seat}", f"Name of seat {seat}")
        game.type(name)
    for label, amount in (("Starting chips", "1000000"), ("Table minimum", "100000")):
        game.click(label)
        game.type(amount)
    game.settle()
    yield "problems"
    for label, typed in (("Name of seat 3", "Joaquín"), ("Table maximum", "100000")):
        game.click(label)
        game.type(typed)
    game.click("Start")
    game.settle()
    yield "bets"
    press(game, "space")
    yield "turn"
    press(game, "l", "p")
    yield "peek"
    press(game, "r", "p", "r", "p", "f")
    yield "settled"
    press(game, "h")
    yield "rules"


def wordiest(game: Driver) -> Stops:
    """The longest explanation there is, in the smallest panel, with no chips to act on it."""
    game.click("Casino", "Starting chips")
    game.type("12")
    game.click("Start")
    press(game, "l", "space")
    yield "odds"

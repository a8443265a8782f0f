"""A walk through every screen and state. Each tour is a generator that yields a name wherever there is one to see."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from game.engine.settlement import Decision
from game.learn.ideas import by_the_rules
from game.scenes.practice.sprint import SprintScene
from game.scenes.progress.daily import DailyScene
from game.scenes.progress.page import Id, Tab
from tools.choices_tour import CHOICES, WORDIEST, choices, choices_crowded, choices_taught
from tools.course_tour import course, tests
from tools.driver import Driver
from tools.learner import study
from tools.lobby_tour import lobby, own_table
from tools.pad_tour import by_pad
from tools.voyage_tour import first_voyage, long_voyage

Stops = Iterator[str]
ROYAL = "As Ks Qs Js Ts / 2d 2h 5c 7d 9h"
CLOSE_CALL = "As Kh Jd 8c 3s / 8d Qc 9h 4s 2d"
TWO_PAIR = "Qh Qs Jd Jc 4s / Kd Kc 9h 7s 2d"
FULL_HOUSE = "Qh Js Qs Jd Qc / Kd 7s 9h Kc 2d"
SHOWDOWNS = {
    "win": TWO_PAIR,
    "kicker": "8h 8s Qc 7h 3c / 8d 8c Qs 5d 3s",
    "lose": "7s 7h 3d 3c Qs / 7d 7c 8h 8s 2d",
    "tie": "9s 9h Kd 7c 3s / 9d 9c Kh 7d 3h",
    "unqualified": "9c 8c 7c 6c 5c / Ad Qh Jc Td 9h",
    "royal": ROYAL,
}
SEVEN_HANDS = (
    "As Ks Qs Js Ts / 3s 3h 3d 8c 8d / Ah Kd Jc 7h 4d / 9h 9d Qc 6c 5s / 4s 4h 4c Kc 6d / Qh Jd 8h 6s 3c / "
    "Th Td 7s 7c Ac / 2d 2h 5c 7d 9s"
)


class Tour(NamedTuple):
    flags: Sequence[str]
    walk: Callable[[Driver], Stops]


def deals(*rounds: str) -> list[str]:
    return [word for cards in rounds for word in ("--deal", cards)]


def press(game: Driver, *names: str) -> None:
    for key in names:
        game.press(key)
        game.settle()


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
    game.type("2,501")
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


def explorer(game: Driver) -> Stops:
    press(game, "e")
    yield "hand"
    game.click("Type a hand")
    game.type("As Kh As")
    yield "bad-hand"
    game.click("Ace-King chart")
    for number, page in enumerate(("A-K-Q", "A-K-J", "A-K-10 and A-K-9", "A-K-8 and lower")):
        game.click(page)
        game.hover((700, 500))
        yield f"chart-{number}"
    game.click("Strategies")
    yield "strategies"


def practice(game: Driver) -> Stops:
    game.settle()
    yield "welcome"
    press(game, "space", "t")
    yield "nudge"
    press(game, "t")
    yield "answer"
    for name, key in (("near-miss", "r"), ("wrong", "r"), ("right", "r")):
        press(game, key)
        yield name
        press(game, "space")
    press(game, "f", "k")
    yield "drills"
    press(game, "escape", "g")
    yield "sprint-ready"
    press(game, "space")
    sprint = game.on(SprintScene).sprint
    for right in (*[True] * 9, False):
        press(game, "r" if (by_the_rules(sprint.spot) is Decision.RAISE) == right else "f")
    yield "sprint"
    press(game, "p")
    yield "sprint-paused"
    press(game, "p")
    while not sprint.over:
        press(game, "f" if by_the_rules(sprint.spot) is Decision.RAISE else "r")
    game.wait(1)
    yield "sprint-over"


def home(game: Driver) -> Stops:
    game.settle()
    yield "set-up"
    press(game, "return")
    yield "bets"
    press(game, "l", "space")
    yield "decide"
    press(game, "r")
    yield "settled"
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
    for label, amount in (("Starting chips", "1,000,000"), ("Table minimum", "100,000")):
        game.click(label)
        game.type(amount)
    game.settle()
    yield "problems"
    for label, typed in (("Name of seat 3", "Joaquín"), ("Table maximum", "100,000")):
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


def progress(game: Driver) -> Stops:
    game.click("Progress")
    game.settle()
    yield "empty"
    study(game.context.profile, 15, date(2026, 3, 28))
    press(game, "page up")
    yield "earlier"
    press(game, "page down")
    yield "plots"
    press(game, "space")
    scene = game.on(DailyScene)
    yield "daily"
    for number, spot in enumerate(scene.review.spots()):
        press(game, "r" if (by_the_rules(spot) is Decision.RAISE) == (number != 1) else "f")
        if number < 2:
            yield ("daily-right", "daily-wrong")[number]
        press(game, "space")
    yield "daily-report"
    press(game, "space", "escape", "return", "space", "r")
    game.wait(0.5)
    yield "banner"
    game.wait(9)
    press(game, "escape")
    game.click("Progress", (Id.TAB, Tab.TROPHIES))
    game.settle()
    yield "trophies"
    press(game, "page down")
    yield "more-trophies"


def remembering(game: Driver) -> Stops:
    keeper = game.context.keeper
    keeper.offered = False
    press(game, "return", "space", "f", "escape")
    game.click("Quit")
    yield "offer"
    press(game, "escape", "s")
    game.click("Remember me on this computer")
    yield "on"
    game.click("Forget me")
    yield "forget"
    game.click("Forget me")
    # A file where the folder should be.
    keeper.path.touch()
    keeper.path /= keeper.path.name
    game.click("Remember me on this computer")
    press(game, "escape")
    yield "notice"
    press(game, "z", "s")
    yield "trouble"


def tours() -> dict[str, Tour]:
    at_table, at_home = ("--start", "table"), ("--start", "home")
    extras = ("--max-payout", "5000", "--jackpot", "187,412", "--five-plus-one", "5")
    near_tie = "Ac Kd 7h 4s 2c / 7s Qc 9h 4d 2d"
    closest = "Ac Kd Qc 6d 2h / 4h Qs 9h 7s 2d"
    coached = deals(
        "As Kh Qd 7c 3s / 5d 5c 9h 4s 2d", "As Qh Jd 7c 3s / Kd Qc 9h 4s 2d", "2s 2h 5d 4c 3s / Ad Ac 9h 7s 6d"
    )
    return {
        "menu": Tour((), menus),
        "table": Tour((*at_table, *deals(CLOSE_CALL, *SHOWDOWNS.values())), table),
        "royal": Tour((*at_table, *deals(ROYAL, FULL_HOUSE)), celebration),
        "side": Tour((*at_table, *extras, *deals("Qs Qh Qd 9c 4s / Kd Kc 9h 7s 2d", ROYAL)), side_bets),
        "lobby": Tour(at_table, lobby),
        "own": Tour((*at_table, *deals(FULL_HOUSE)), own_table),
        "rich": Tour(
            (
                *at_table,
                "--learning",
                "--four-colour",
                "--balance",
                "999000000",
                "--diamonds",
                "999999999",
                *deals(ROYAL, near_tie),
            ),
            extremes,
        ),
        "poor": Tour((*at_table, "--learning", "--balance", "29", "--diamonds", "2", *deals(closest)), short),
        "explorer": Tour((), explorer),
        "choices": Tour(CHOICES, choices),
        "choices-taught": Tour((*CHOICES, "--start", "practice"), choices_taught),
        "choices-crowded": Tour(WORDIEST, choices_crowded),
        "practice": Tour(("--start", "practice", *coached), practice),
        "course": Tour(("--start", "learn"), course),
        "progress": Tour(deals(ROYAL), progress),
        "memory": Tour((), remembering),
        "exam": Tour(("--start", "learn"), tests),
        "voyage": Tour(("--start", "voyage"), first_voyage),
        "finale": Tour(("--start", "voyage"), long_voyage),
        "home": Tour(at_home, home),
        "wordy": Tour((*at_home, *deals(closest)), wordiest),
        "pad": Tour(deals(CLOSE_CALL, "As Ah 5d 4c 3s / Ks Kh 5c 4d 3h / Qs Qh 9d 7c 2s"), by_pad),
        "seven": Tour((*at_home, *deals(SEVEN_HANDS)), full_house),
    }


def visit(name: str, size: tuple[int, int], *flags: str) -> Iterator[tuple[str, Driver]]:
    tour = tours()[name]
    game = Driver("--seed", "1", *tour.flags, *flags, size=size)
    try:
        for stop in tour.walk(game):
            yield f"{name}-{stop}", game
    finally:
        game.close()

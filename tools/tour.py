"""The tours that walk through every screen and state, and the flags that each starts with."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.language import ENGLISH
from tools.driver import Driver, Stops
from tools.hands import CLOSE_CALL, FULL_HOUSE, ROYAL, SEVEN_HANDS, SHOWDOWNS, deals
from tools.tours.casino import celebration, extremes, menus, short, side_bets, table
from tools.tours.choices import CHOICES, WORDIEST, choices, choices_crowded, choices_taught
from tools.tours.course import course, tests
from tools.tours.home import full_house, home, wordiest
from tools.tours.lobby import lobby, own_table, swap_drill, trip
from tools.tours.pad import by_pad
from tools.tours.phones import with_phones
from tools.tours.study import explorer, mistake, practice, progress, remembering
from tools.tours.voyage import first_voyage, long_voyage


class Tour(NamedTuple):
    flags: Sequence[str]
    walk: Callable[[Driver], Stops]


def tours() -> dict[str, Tour]:
    at_table, at_home = ("--start", "table"), ("--start", "home")
    extras = ("--max-payout", "5000", "--jackpot", "187,412", "--five-plus-one", "5")
    near_tie = "Ac Kd 7h 4s 2c / 7s Qc 9h 4d 2d"
    closest = "Ac Kd Qc 6d 2h / 4h Qs 9h 7s 2d"
    flush_draw, weak = "Kh 9h 6h 2h 5c / 8d Jc 4s 3s 2d", "Qs 9h 7d 4c 2s / Kd Kc 8h 5s 3d"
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
        "trip": Tour(deals(flush_draw, FULL_HOUSE, *[CLOSE_CALL, weak] * 4, ROYAL), trip),
        "swaps": Tour(("--start", "practice", *deals(flush_draw)), swap_drill),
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
        "mistake": Tour((*at_table, "--learning", *deals(CLOSE_CALL, "As Qh Jd 7c 3s / Kd Qc 9h 4s 2d")), mistake),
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
        "phones": Tour(at_home, with_phones),
        "seven": Tour((*at_home, *deals(SEVEN_HANDS)), full_house),
    }


def visit(name: str, size: tuple[int, int], *flags: str, language: str = ENGLISH) -> Iterator[tuple[str, Driver]]:
    tour = tours()[name]
    game = Driver("--seed", "1", *tour.flags, *flags, size=size, language=language)
    try:
        for stop in tour.walk(game):
            yield f"{name}-{stop}", game
    finally:
        game.close()

"""The ports, the forks between them, and what each stage of a level costs."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.voyage.house_rules import AT_FORKS, HouseRule
from game.voyage.seeds import stream

ANTES = (20, 30, 40, 60, 80, 120, 160)
STAGES = len(ANTES)
HANDS = 8


class Level(Enum):
    EASY = "easy"
    MIDDLE = "middle"
    HARD = "hard"

    @property
    def terms(self) -> "LevelTerms":
        return LEVELS[self]


class LevelTerms(NamedTuple):
    name: str
    purse: int
    # Before house rules and charms.
    tolls: tuple[int, ...]
    # How many hands the parrot will advise on.
    asks: int


LEVELS = {
    Level.EASY: LevelTerms("Deckhand", 1400, (100, 150, 250, 400, 700, 1100, 2000), 5),
    Level.MIDDLE: LevelTerms("Mate", 1000, (100, 200, 300, 550, 1000, 1800, 4500), 3),
    Level.HARD: LevelTerms("Captain", 800, (150, 300, 500, 850, 1500, 2600, 5500), 2),
}


class Port(Enum):
    """The profile knows one by its name. Each has a dealer of its own."""

    PALM_HARBOUR = "Palm Harbour", "house"
    MANGO_BAY = "Mango Bay", "marisol"
    GULL_ROCK = "Gull Rock", "barnaby"
    ORCHID_QUAY = "Orchid Quay", "odette"
    DRUM_ISLAND = "Drum Island", "kofi"
    LANTERN_COVE = "Lantern Cove", "ines"
    MOON_LAGOON = "Moon Lagoon", "pearl"
    FIRE_MOUNTAIN = "Fire Mountain", "rufus"

    def __init__(self, title: str, dealer: str) -> None:
        self.title, self.dealer = title, dealer


FIRST_PORT, *_BETWEEN, FINALE = Port


@dataclass(frozen=True)
class Stop:
    port: Port
    house_rule: HouseRule


FIRST_STOP = Stop(FIRST_PORT, HouseRule.CALM)


def fork(seed: str, route: Sequence[Stop]) -> tuple[Stop, ...]:
    """Where a ship can sail next. A port that is passed by is offered again, under another house rule."""
    stage = len(route)
    if stage >= STAGES - 1:
        return (Stop(FINALE, HouseRule.STORM),) * (stage < STAGES)
    visited = {stop.port for stop in route}
    ports = [port for port in stream(seed, "ports").sample(_BETWEEN, len(_BETWEEN)) if port not in visited]
    rules = stream(seed, "house rules").sample(AT_FORKS, len(AT_FORKS))
    return tuple(map(Stop, ports[:2], rules[2 * (stage - 1) :]))

"""The ports, the forks between them, the bosses, and the toll at each."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from game.language import Message, later, nlater
from game.voyage.house_rules import AT_FORKS, Boss, HouseRule
from game.voyage.port_rules import PortRules
from game.voyage.seeds import stream
from game.voyage.ships import Level

PORTS = 7
PRIZE_PEARLS = 4
# Past the last port, each toll is this many times the one before.
_SAILING_ON = 2.5


class Port(Enum):
    """The profile knows one by its name. Each has a dealer of its own."""

    PALM_HARBOUR = later("Palm Harbour"), "house"
    MANGO_BAY = later("Mango Bay"), "marisol"
    GULL_ROCK = later("Gull Rock"), "barnaby"
    ORCHID_QUAY = later("Orchid Quay"), "odette"
    DRUM_ISLAND = later("Drum Island"), "kofi"
    LANTERN_COVE = later("Lantern Cove"), "ines"
    MOON_LAGOON = later("Moon Lagoon"), "pearl"
    FIRE_MOUNTAIN = later("Fire Mountain"), "rufus"

    def __init__(self, title: Message, dealer: str) -> None:
        self._title, self.dealer = title, dealer

    @property
    def title(self) -> str:
        return str(self._title)


class Prize(Enum):
    """For making a port's toll. All but Pearls are taken at its market."""

    PEARLS = nlater("{count} more Pearl.", "{count} more Pearls.", PRIZE_PEARLS)
    CHART = later("A free sea chart.")
    TOOL = later("A free tool.")
    WORK = later("Free work on the deck.")

    @property
    def words(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Stop:
    # From 1.
    number: int
    port: Port
    house_rule: HouseRule = HouseRule.CALM
    boss: Boss | None = None
    prize: Prize = Prize.PEARLS

    @property
    def rule(self) -> HouseRule | Boss:
        return self.boss or self.house_rule


FIRST_PORT, *_BETWEEN, LAST_PORT = Port
FIRST_STOP = Stop(1, FIRST_PORT)
_AT_FORKS = Prize.PEARLS, Prize.CHART, Prize.TOOL, Prize.WORK


def has_boss(number: int) -> bool:
    return number > 1 and number % 2 == 1


def _ports(seed: str) -> list[Port]:
    """The first two are the bosses' at ports 3 and 5, and the others are met at forks."""
    return stream(seed, "ports").sample(_BETWEEN, len(_BETWEEN))


def boss_stop(seed: str, number: int) -> Stop:
    """Every boss is met once before any is met again."""
    bosses, turn = stream(seed, "bosses").sample(list(Boss), len(Boss)), number // 2 - 1
    port = (*_ports(seed)[:2], LAST_PORT)[turn % 3]
    return Stop(number, port, boss=bosses[turn % len(bosses)], prize=Prize.CHART)


def fork(seed: str, route: Sequence[Stop]) -> tuple[Stop, ...]:
    """Where a ship can sail next. A port that is passed by is offered again, under another house rule."""
    number = len(route) + 1
    if number == 1:
        return (FIRST_STOP,)
    if has_boss(number):
        return (boss_stop(seed, number),)
    visited = [stop.port for stop in route]
    ports = sorted(_ports(seed)[2:], key=visited.count)[:2]
    rules = stream(seed, "house rules").sample(AT_FORKS, len(AT_FORKS))
    prizes = stream(seed, "prizes", number).sample(_AT_FORKS, 2)
    return tuple(
        Stop(number, ports[side], rules[(number - 2 + side) % len(rules)], prize=prizes[side]) for side in (0, 1)
    )


def toll_at(level: Level, stop: Stop, rules: PortRules) -> int:
    """The port's own toll is rounded to two figures. What the level and the charms do to it is then exact."""
    usual = level.tolls[min(stop.number, PORTS) - 1] * _SAILING_ON ** max(0, stop.number - PORTS)
    asked = int(usual * stop.rule.toll / 100)
    return round(asked, min(-1, 2 - len(str(asked)))) * (100 + rules.toll_rise) * (100 - rules.toll_cut) // 10_000

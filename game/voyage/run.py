"""A run as plain data. It holds what has happened, so that it still opens when a charm or a price has changed."""

import re
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from functools import lru_cache

from game.engine.cards import DECK, HAND_SIZE, Card, Cards
from game.engine.hands import Category
from game.language import later
from game.voyage.charms import Charm
from game.voyage.chart import FIRST_STOP, PORTS, Prize, Stop
from game.voyage.effects import rules_from
from game.voyage.seeds import SEED_PATTERN, stream
from game.voyage.ships import Level, Ship
from game.voyage.wares import SMALLEST_DECK, Mark, SeaChart, Tool, Ware, Work


class Leg(Enum):
    # A run that starts at a market, which `Voyage` stocks on opening it.
    OUTFITTING = auto()
    # The port's contest has yet to be set up, which `Voyage` does on opening the run.
    ARRIVING = auto()
    TABLE = auto()
    # The port's contest is over, and its Pearls are being counted.
    RECEIPT = auto()
    # The market and the chart are both open.
    HARBOUR = auto()
    # The last toll is made. The ship may sail on.
    WON = auto()
    SUNK = auto()


class Earning(Enum):
    TOLL = later("The toll")
    CONSOLATION = later("For the try")
    SPARE_HANDS = later("Spare hands")
    INTEREST = later("Interest on savings")
    PRIZE = later("The port's prize")

    @property
    def title(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Swap:
    out: Cards
    drawn: Cards


@dataclass
class Hand:
    """The hand in play. The cards that are still hidden are not stored: they follow from the seed."""

    cards: Cards
    swaps: list[Swap] = field(default_factory=list)
    # The cards that a Boat Hook has put first in the dealer's hand, in turn.
    hooked: list[Card] = field(default_factory=list)
    tools: list[Tool] = field(default_factory=list)
    asked: bool = False


@dataclass
class Visit:
    """One try at a port's toll."""

    toll: int = 0
    # How many tries at this port came before.
    tries: int = 0
    tally: int = 0
    # The hand in play is not yet counted in any of these.
    hands_played: int = 0
    hands_left: int = 0
    raises_spent: int = 0
    raises_left: int = 0
    paid: list[Category] = field(default_factory=list)
    earnings: dict[Earning, int] = field(default_factory=dict)
    # Whether beating its boss has mended a plank.
    mended: bool = False

    @property
    def made(self) -> bool:
        return self.tally >= self.toll

    @property
    def needed(self) -> int:
        return max(0, self.toll - self.tally)


@dataclass
class Offer:
    charms: list[Charm] = field(default_factory=list)
    charts: list[SeaChart] = field(default_factory=list)
    tools: list[Tool] = field(default_factory=list)
    work: list[Work] = field(default_factory=list)
    rerolls: int = 0
    # The port's prize, until it is taken.
    free: Prize | None = None

    @property
    def wares(self) -> list[Ware]:
        return [*self.charms, *self.charts, *self.tools, *self.work]


@dataclass(frozen=True)
class BestHand:
    port: int
    cards: Cards
    category: Category
    chips: int
    odds: int
    boost: float
    times: int
    pay: int


@dataclass
class Run:
    seed: str
    level: Level = Level.MIDDLE
    ship: Ship = Ship.SLOOP
    # Set for a daily Voyage.
    day: date | None = None
    leg: Leg = Leg.ARRIVING
    route: list[Stop] = field(default_factory=lambda: [FIRST_STOP])
    visit: Visit = field(default_factory=Visit)
    hand: Hand | None = None
    offer: Offer = field(default_factory=Offer)
    pearls: int = 0
    broken_planks: int = 0
    # From left to right in the hold.
    charms: list[Charm] = field(default_factory=list)
    # How many times each growing charm aboard has grown.
    growth: dict[Charm, int] = field(default_factory=dict)
    tools: list[Tool] = field(default_factory=list)
    # How many levels each type of hand has gained.
    levels: dict[Category, int] = field(default_factory=dict)
    marks: dict[Card, Mark] = field(default_factory=dict)
    overboard: list[Card] = field(default_factory=list)

    asked: int = 0
    tolls_missed: int = 0
    hands_played: int = 0
    hands_paid: dict[Category, int] = field(default_factory=dict)
    best: BestHand | None = None
    # Whether it was begun under the earlier Voyage's rules, until the player has been told so.
    carried_over: bool = False

    @property
    def stop(self) -> Stop:
        return self.route[-1]

    @property
    def untouched(self) -> bool:
        """Whether there is nothing in it to lose."""
        return not (self.hand or self.hands_played or self.charms or self.levels)

    @property
    def over(self) -> bool:
        return self.leg in (Leg.WON, Leg.SUNK)

    @property
    def ports_passed(self) -> int:
        return len(self.route) - (self.leg in (Leg.OUTFITTING, Leg.ARRIVING) or not self.visit.made)

    @property
    def won(self) -> bool:
        return self.ports_passed >= PORTS

    @property
    def score(self) -> tuple[int, int]:
        return self.ports_passed, self.best.pay if self.best else 0

    @property
    def usual_hand(self) -> Category | None:
        """The type that has been paid most often."""
        return max(self.hands_paid, key=lambda category: (self.hands_paid[category], category), default=None)

    @property
    def deck(self) -> Cards:
        return tuple(card for card in DECK if card not in self.overboard)

    def gain_level(self, category: Category) -> None:
        self.levels[category] = self.levels.get(category, 0) + 1

    def shuffled(self) -> Cards:
        """The deck of the hand in play, or of the next one: the dealer's five, the player's five, and the shoe."""
        order = _shuffle(self.seed, self.stop.number, self.visit.tries, self.visit.hands_played)
        return tuple(card for card in order if card not in self.overboard)


def new_run(seed: str, level: Level = Level.MIDDLE, ship: Ship = Ship.SLOOP, day: date | None = None) -> Run:
    pearls = rules_from((*level.in_force, ship)).first_pearls
    return Run(seed, level, ship, day, pearls=pearls, overboard=list(ship.overboard))


@lru_cache(maxsize=4)
def _shuffle(seed: str, *which: int) -> list[Card]:
    return stream(seed, "deck", *which).sample(DECK, len(DECK))


def is_valid(run: Run) -> bool:
    """Whether the parts of a stored run agree with one another. No price, toll or charm's effect is consulted."""
    return (
        re.fullmatch(SEED_PATTERN, run.seed) is not None
        and [stop.number for stop in run.route] == list(range(1, len(run.route) + 1) or [1])
        and len({*run.charms, *run.offer.charms}) == len(run.charms) + len(run.offer.charms)
        and len(run.deck) >= SMALLEST_DECK
        and (run.leg is not Leg.TABLE or min(run.visit.needed, run.visit.hands_left, run.visit.raises_left) > 0)
        and (run.hand is None or (run.leg is Leg.TABLE and _was_dealt(run, run.hand)))
    )


def _was_dealt(run: Run, hand: Hand) -> bool:
    """Whether every card that the hand has held came off its own deck, once."""
    deck = run.shuffled()
    taken = [*hand.cards, *hand.hooked, *(card for swap in hand.swaps for card in swap.out)]
    return len(hand.cards) == HAND_SIZE and sorted(taken) == sorted(deck[HAND_SIZE:][: len(taken)])

"""A run as plain data, and the rules, tolls and cards that follow from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from math import prod

from game.engine.deck import Deal, Shoe
from game.engine.rules import Rules, casino
from game.engine.settlement import Outcome
from game.voyage.charms import Charm, in_order
from game.voyage.chart import ANTES, FIRST_STOP, HANDS, Level, Stop
from game.voyage.effects import Effect, Moment
from game.voyage.house_rules import HouseRule
from game.voyage.seeds import stream

HOLD, OFFERED = 5, 3
_BASE = casino(swap_fee=Fraction(1, 2), raise_to=3)
_TOLL_STEP = 5


class Leg(Enum):
    PICK = auto()
    TABLE = auto()
    # The port's hands are played, and the purse covers its toll.
    TOLL = auto()
    # The toll is paid: the market and the fork are both open.
    HARBOUR = auto()
    WON = auto()
    WRECKED = auto()


class Wreck(Enum):
    # The purse cannot cover an Ante with its smallest Raise, so no hand can be won.
    STAKE = auto()
    TOLL = auto()


@dataclass
class Hand:
    """Enough to deal and play it again. Stages and hands are counted from 0."""

    stage: int
    number: int
    charms: tuple[Charm, ...]
    streak: int
    # Before the Ante.
    chips: int
    # The place of the card that was swapped.
    swapped: int | None = None
    # The Raise in Antes, or 0 for a Fold.
    multiple: int = 0
    # None while it is in play.
    outcome: Outcome | None = None
    net: int = 0
    asked: bool = False


@dataclass
class Run:
    seed: str
    level: Level
    # Between hands; a hand in play has not yet moved it.
    chips: int
    # Set for a daily Voyage.
    day: date | None = None
    leg: Leg = Leg.PICK
    wreck: Wreck | None = None
    route: list[Stop] = field(default_factory=lambda: [FIRST_STOP])
    tolls_paid: list[int] = field(default_factory=list)
    # What the Treasure Chest added after this port's last hand.
    interest: int = 0
    # Each with the price that it was had for.
    charms: dict[Charm, int] = field(default_factory=dict)
    offer: list[Charm] = field(default_factory=list)
    redraws: int = 0
    hands: list[Hand] = field(default_factory=list)

    @property
    def stage(self) -> int:
        return len(self.route) - 1

    @property
    def over(self) -> bool:
        return self.leg in (Leg.WON, Leg.WRECKED)

    @property
    def in_play(self) -> Hand | None:
        return self.hands[-1] if self.hands and self.hands[-1].outcome is None else None

    @property
    def asks_left(self) -> int:
        return self.level.terms.asks - sum(hand.asked for hand in self.hands)

    @property
    def coming_hand(self) -> Hand:
        """The hand in play, or else the one that a deal would start."""
        if hand := self.in_play:
            return hand
        number = streak = 0
        if self.hands:
            last = self.hands[-1]
            number = last.number + 1 if last.stage == self.stage else 0
            won = last.outcome in (Outcome.WIN, Outcome.NO_QUALIFY)
            streak = max(0, last.streak) + 1 if won else min(0, last.streak) - 1
        return Hand(self.stage, number, tuple(self.charms), streak, self.chips)

    def moment_of(self, hand: Hand) -> Moment:
        hands = hands_at(self.route[hand.stage].house_rule, hand.charms)
        return Moment(ANTES[hand.stage], hands - hand.number, hand.streak)

    def rules_of(self, hand: Hand) -> Rules:
        return rules_at(self.route[hand.stage].house_rule, hand.charms, self.moment_of(hand))


def new_run(seed: str, level: Level = Level.MIDDLE, day: date | None = None) -> Run:
    return Run(seed, level, level.terms.purse, day, offer=offer_at(seed, 0, 0, ()))


def offer_at(seed: str, stage: int, redraws: int, left_out: Iterable[Charm]) -> list[Charm]:
    """Before the port of that stage."""
    barred, rng = set(left_out), stream(seed, "offer", stage, redraws)
    # A rare charm comes out near the front half as often.
    shuffled = sorted(Charm, key=lambda charm: rng.random() * (2 if charm.effect.rare else 1))
    return [charm for charm in shuffled if charm not in barred][:OFFERED]


def deal_of(seed: str, hand: Hand) -> Deal:
    return _deal(seed, hand.stage, hand.number)


@lru_cache(maxsize=128)
def _deal(seed: str, stage: int, number: int) -> Deal:
    return Shoe(stream(seed, "deck", stage, number)).deal(1)


def _effects(house_rule: HouseRule, charms: Iterable[Charm]) -> list[Effect]:
    return [house_rule.effect, *(charm.effect for charm in in_order(charms))]


def hands_at(house_rule: HouseRule, charms: Iterable[Charm]) -> int:
    return HANDS + house_rule.effect.extra_hands + sum(charm.effect.extra_hands for charm in charms)


def toll_at(level: Level, stage: int, house_rule: HouseRule, charms: Iterable[Charm]) -> int:
    """Rounded down to a tidy figure."""
    toll = level.terms.tolls[stage] * prod(effect.toll_share for effect in _effects(house_rule, charms))
    return toll // _TOLL_STEP * _TOLL_STEP


@lru_cache(maxsize=2048)
def rules_at(house_rule: HouseRule, charms: tuple[Charm, ...], moment: Moment) -> Rules:
    rules = replace(_BASE, min_ante=moment.ante, max_ante=moment.ante)
    for effect in _effects(house_rule, charms):
        rules = effect.apply(rules, moment)
    return rules

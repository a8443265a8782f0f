"""The one scorer. It gives the steps that the screen counts out, the preview, and the parrot's averages."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.engine.cards import Card, Cards, card_set
from game.engine.hands import Category, HandValue
from game.strategy.hand_arrays import Ints, categories_of, value_of_strength
from game.voyage.charms import Charm
from game.voyage.effects import Bonus, EffectEnum, Moment, Stat, rules_from
from game.voyage.house_rules import Boss, HouseRule
from game.voyage.port_rules import PortRules
from game.voyage.ranking import rank_hands
from game.voyage.run import Run
from game.voyage.ships import Level, Ship
from game.voyage.wares import Mark, Tool, pay_table

Floats = NDArray[np.float64]
Source = Mark | Charm | Tool | HouseRule | Boss
_rules_from = lru_cache(maxsize=512)(rules_from)


@dataclass(eq=False)
class RankedHands:
    """Many hands at once, as they would be shown down."""

    # Card sets, less any void cards.
    cards: Ints
    strengths: Ints
    contents: Ints
    swapped: Ints

    def __post_init__(self) -> None:
        self.categories = categories_of(self.strengths)

    def held(self, cards: int) -> Ints:
        return np.asarray(np.bitwise_count(self.cards & cards), np.int64)


@dataclass(frozen=True, eq=False)
class Build:
    """All that decides what a hand is worth, apart from its cards."""

    level: Level
    ship: Ship
    rule: HouseRule | Boss
    charms: tuple[Charm, ...]
    growth: Mapping[Charm, int]
    gained: Mapping[Category, int]
    marks: Mapping[Card, Mark]
    # Those used in this hand.
    tools: tuple[Tool, ...]
    moment: Moment

    @cached_property
    def awake(self) -> tuple[Charm, ...]:
        return self.charms[_rules_from((self.rule,)).asleep :]

    @cached_property
    def rules(self) -> PortRules:
        """A boss has the last word, and a charm overrules a house rule."""
        rule: tuple[EffectEnum, ...] = (self.rule,)
        before, after = ((), rule) if isinstance(self.rule, Boss) else (rule, ())
        return _rules_from((*self.level.in_force, self.ship, *before, *self.awake, *self.tools, *after))

    @cached_property
    def levels(self) -> list[int]:
        """By category."""
        return [1 + self.gained.get(category, 0) * self.rules.charts_count for category in Category]

    @cached_property
    def pay_table(self) -> list[tuple[int, int]]:
        return pay_table(self.levels)

    def pays(self, category: Category) -> tuple[int, int]:
        return self.pay_table[category]

    def bonuses_of(self, charm: Charm) -> list[Bonus]:
        """As they stand now: grown, or mirrored."""
        if charm is Charm.MIRROR:
            place = self.awake.index(charm) if charm in self.awake else 0
            return self.bonuses_of(self.awake[place - 1]) if place else []
        if not charm.effect.growth:
            return charm.effect.bonuses
        grown = self.growth.get(charm, 0)
        return [one._replace(amount=(one.stat is Stat.BOOST) + one.amount * grown) for one in charm.effect.bonuses]

    def bonuses(self) -> Iterator[tuple[Source, Bonus]]:
        """In the order that they are counted out, within the adding and within the multiplying."""
        for mark in Mark:
            if marked := card_set(card for card, one in self.marks.items() if one is mark):
                yield from (
                    (mark, bonus._replace(each=marked)) for bonus in mark.effect.bonuses * self.rules.marks_count
                )
        yield from ((charm, bonus) for charm in self.awake for bonus in self.bonuses_of(charm))
        yield from ((tool, bonus) for tool in self.tools for bonus in tool.effect.bonuses)
        yield from ((self.rule, bonus) for bonus in self.rule.effect.bonuses)

    def rank(self, hands: Ints, swapped: ArrayLike) -> RankedHands:
        rules = self.rules
        return RankedHands(hands & ~rules.void, *rank_hands(hands, rules.bends, rules.void), np.asarray(swapped))


def build_of(run: Run, rule: HouseRule | Boss) -> Build:
    """A copy of the run as it stands, under a port's rule."""
    visit, hold = run.visit, _rules_from((run.ship,)).hold
    moment = Moment(
        visit.raises_left,
        visit.raises_spent,
        sum(1 << category for category in set(visit.paid)),
        run.pearls,
        sum(run.levels.values()),
        len(run.overboard),
        max(0, hold - len(run.charms)),
    )
    tools = tuple(run.hand.tools) if run.hand else ()
    charms = tuple(run.charms)
    return Build(run.level, run.ship, rule, charms, dict(run.growth), dict(run.levels), dict(run.marks), tools, moment)


def _amounts(bonus: Bonus, hands: RankedHands, moment: Moment) -> Floats:
    """What a bonus adds to each hand, or multiplies it by."""
    times = np.asarray(hands.held(bonus.each) if bonus.each else bonus.when(hands, moment), np.float64)
    return bonus.amount**times if bonus.stat is Stat.BOOST else bonus.amount * times


def tidy_boost(boost: ArrayLike) -> Floats:
    """Rounded up to a quarter, so that the figure on show is short and is the very one that is paid."""
    return np.asarray(np.ceil(np.multiply(boost, 4)) / 4)


def totals(build: Build, hands: RankedHands) -> dict[Stat, Floats]:
    chips, odds = np.array(build.pay_table, np.float64).T
    categories = hands.categories
    found = {Stat.CHIPS: chips[categories], Stat.ODDS: odds[categories]}
    found |= {Stat.BOOST: np.ones(len(categories)), Stat.PEARLS: np.zeros(len(categories))}
    for _, bonus in build.bonuses():
        combine = np.multiply if bonus.stat is Stat.BOOST else np.add
        combine(found[bonus.stat], _amounts(bonus, hands, build.moment), out=found[bonus.stat])
    return found | {Stat.BOOST: tidy_boost(found[Stat.BOOST])}


def worths(build: Build, hands: RankedHands) -> Floats:
    found = totals(build, hands)
    return found[Stat.CHIPS] * found[Stat.ODDS] * found[Stat.BOOST]


class Step(NamedTuple):
    source: Source
    stat: Stat
    amount: float
    # The cards that it counted.
    cards: Cards


@dataclass(frozen=True)
class Score:
    """What one hand is worth, and why."""

    value: HandValue
    # The chips and odds of its type, at its level.
    base: tuple[int, int]
    # Only those that change something: first all that add, then all that multiply.
    steps: tuple[Step, ...]
    chips: int
    odds: int
    boost: float
    pearls: int

    def pay(self, times: int = 1) -> int:
        return int(self.chips * self.odds * self.boost * times)


def score(build: Build, cards: Cards, swapped: int) -> Score:
    hands, steps = build.rank(np.array([card_set(cards)]), swapped), list[Step]()
    for source, bonus in build.bonuses():
        amount = _amounts(bonus, hands, build.moment).item()
        counted = tuple(card for card in cards if card_set([card]) & bonus.each & ~build.rules.void)
        if isinstance(source, Mark):
            steps += (Step(source, bonus.stat, bonus.amount, (card,)) for card in counted)
        elif amount != (bonus.stat is Stat.BOOST):
            steps.append(Step(source, bonus.stat, amount, counted))
    steps.sort(key=lambda step: step.stat is Stat.BOOST)
    value = value_of_strength(hands.strengths.item())
    chips, odds, boost, pearls = (amounts.item() for amounts in totals(build, hands).values())
    return Score(value, build.pays(value.category), tuple(steps), int(chips), int(odds), boost, int(pearls))

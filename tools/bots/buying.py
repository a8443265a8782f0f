"""Two ways to go through a market and choose the next port: at random, and well."""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from game.engine.cards import DECK, Cards
from game.voyage.charm_kinds import Kind
from game.voyage.charms import Charm
from game.voyage.chart import PORTS, Stop
from game.voyage.house_rules import Boss, HouseRule
from game.voyage.market import REROLL_PRICE, Held
from game.voyage.run import Run
from game.voyage.scoring import build_of
from game.voyage.voyage import Voyage
from game.voyage.wares import Mark, SeaChart, Tool, Ware, Work
from tools.bots.estimates import BITS, tallies, typical

# Values are logarithms of the tally, so 0.1 is about a tenth more. This is what a Pearl usually buys.
_PEARL = 0.03
_TOOLS = {Tool.FIRECRACKER: 0.12, Tool.WHETSTONE: 0.15, Tool.OYSTER: 0.13, Tool.BOOMERANG: 0.05, Tool.SANDGLASS: 0.05}
# How often each growing charm grows at a port, and the Pearls that each earning one brings there.
_GROWTH = {
    Charm.DRUM: 2,
    Charm.COCONUT: 4,
    Charm.HAMMOCK: 2,
    Charm.SANDCASTLE: 1.5,
    Charm.VOLCANO: 2,
    Charm.KRAKEN: 1.5,
}
_ORDER: dict[type, int] = {Charm: 2, SeaChart: 1}
_INCOME = {Charm.DOUBLOON: 4, Charm.LIFEBUOY: 2, Charm.TREASURE_CHEST: 5, Charm.HOURGLASS: 2}


class AtRandom:
    """Goes through the charms, the sea charts and the rest, each in a random order, and buys whatever it can."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def __call__(self, voyage: Voyage) -> Stop:
        market = voyage.market
        for ware in sorted(market.wares, key=lambda ware: self._rng.random() - _ORDER.get(type(ware), 0)):
            cards = self._rng.sample(voyage.run.deck, market.most_cards(ware)) if isinstance(ware, Work) else ()
            if not market.why_not_buy(ware, cards=tuple(cards)):
                market.buy(ware, cards=tuple(cards))
        return self._rng.choice(voyage.fork)


def value_of(run: Run, rule: HouseRule | Boss = HouseRule.CALM) -> float:
    """How strong a ship is, with what its charms will have grown and earned in the next ports."""
    to_come = max(1, PORTS - run.ports_passed)
    growth = {one: run.growth.get(one, 0) + round(_GROWTH.get(one, 0) * min(2, to_come / 2)) for one in run.charms}
    build = build_of(replace(run, growth=growth, pearls=min(run.pearls, 8)), rule)
    income = sum(_INCOME.get(charm, 0) for charm in run.charms) + 0.4 * list(run.marks.values()).count(Mark.PEARL)
    strength = tallies(build, typical(build)).max() / (100 - build.rules.toll_cut)
    return math.log(strength + 1e-3) + 0.03 * build.rules.shown + income * _PEARL * min(4, to_come - 1)


class _Purchase(NamedTuple):
    gain: float
    cost: int
    ware: Ware
    trade: Held | None = None
    cards: Cards = ()


class GoodBuyer:
    """Buys what adds most to its estimate for each Pearl. `only` holds it to one build.

    No person can weigh charms as finely as the estimate does. So for a whole run it rates each charm too high or too
    low, by a factor whose logarithm has the standard deviation `misjudging`.
    """

    def __init__(self, seed: int, misjudging: float, only: Collection[Ware] | None = None) -> None:
        rng = Random(seed)
        self._only, self._bias = only, {None: 0.0} | {charm: rng.gauss(0, misjudging) for charm in Charm}

    def __call__(self, voyage: Voyage) -> Stop:
        run, market = voyage.run, voyage.market
        last = voyage.fork[0].number >= PORTS
        while True:
            worthwhile = [one for one in self._purchases(voyage) if one.gain > (0.005 if last else one.cost * _PEARL)]
            if worthwhile:
                best = max(worthwhile, key=lambda one: one.gain / (one.cost + 2))
                market.buy(best.ware, best.trade, best.cards)
            elif run.pearls >= REROLL_PRICE + (3 if last else 5) and not market.why_not_reroll():
                market.reroll()
            else:
                break
        self._arrange(voyage)
        return max(voyage.fork, key=lambda stop: value_of(run, stop.rule) - math.log(stop.rule.toll))

    def _keeps_to_build(self, charms: list[Charm]) -> bool:
        """Two charms may be from outside the build, if they do not bend the hand."""
        others = [charm for charm in charms if self._only is not None and charm not in self._only]
        return len(others) <= 2 and all(charm.kind is not Kind.BEND for charm in others)

    def _purchases(self, voyage: Voyage) -> Iterator[_Purchase]:
        run, market = voyage.run, voyage.market
        now = value_of(run)
        for ware in market.wares:
            if market.why_not_take(ware):
                continue
            price = market.price(ware)
            match ware:
                case Charm():
                    for trade in run.charms if market.needs_trade(ware) else (None,):
                        charms = [*(one for one in run.charms if one is not trade), ware]
                        if self._keeps_to_build(charms) and not market.why_not_buy(ware, trade):
                            gain = value_of(replace(run, charms=_mirrored(run, charms))) - now
                            gain += self._bias[ware] - self._bias[trade]
                            yield _Purchase(gain, max(1, price - (market.resale(trade) if trade else 0)), ware, trade)
                case SeaChart() if self._only is None or ware in self._only:
                    levels = run.levels | {ware.category: run.levels.get(ware.category, 0) + 1}
                    yield _Purchase(value_of(replace(run, levels=levels)) - now, price, ware)
                case Tool() if not market.needs_trade(ware):
                    mends = ware is Tool.MALLET and run.broken_planks and ware not in run.tools
                    yield _Purchase(0.3 if mends else _TOOLS.get(ware, 0), price, ware)
                case Work():
                    cards = _cards_for(run, ware)[: market.most_cards(ware)]
                    marked = replace(run, marks=run.marks | dict.fromkeys(cards, ware.mark)) if ware.mark else None
                    gain = value_of(marked or replace(run, overboard=[*run.overboard, *cards])) - now
                    yield _Purchase(gain, price, ware, cards=cards)

    @staticmethod
    def _arrange(voyage: Voyage) -> None:
        """For the Mirror, and so that the Sandman gets the charm that will be missed least."""
        run = voyage.run
        orders = [_mirrored(run, run.charms)]
        if voyage.fork[0].boss is Boss.SANDMAN:
            orders += ([first, *(one for one in orders[0] if one is not first)] for first in run.charms)
        best = max(orders, key=lambda charms: value_of(replace(run, charms=charms), voyage.fork[0].rule))
        for place, charm in enumerate(list(best)):
            voyage.market.move(charm, place)


def _mirrored(run: Run, charms: list[Charm]) -> list[Charm]:
    """With the Mirror where it does most."""
    if Charm.MIRROR not in charms:
        return charms
    others = [charm for charm in charms if charm is not Charm.MIRROR]
    orders = ([*others[:place], Charm.MIRROR, *others[place:]] for place in range(len(charms)))
    return max(orders, key=lambda order: value_of(replace(run, charms=order)))


def _cards_for(run: Run, work: Work) -> Cards:
    """The lowest cards go overboard. Marks go on the unmarked cards that are most often in the build's good hands."""
    if not work.mark:
        return run.deck
    build = build_of(run, HouseRule.CALM)
    hands = typical(build)
    plan = tallies(build, hands).argmax()
    uses = np.sqrt(hands.worths[plan]) @ (hands.cards[plan, :, None] & BITS > 0)
    by_use = (DECK[place] for place in np.argsort(-uses))
    return tuple(card for card in by_use if card not in run.marks and card not in run.overboard)

"""A table with a swap, as its count sees it, and what that count gives."""

from fractions import Fraction
from math import gcd
from typing import NamedTuple

from game.engine.hands import Category
from game.engine.rules import Qualifier, Rules
from game.strategy.odds import HIDDEN, HOLDINGS, UNSEEN, Ending, showdown_nets
from game.strategy.swap_rules import SwapCase

# Here a deal includes the next card of the deck, whether it is drawn or not.
NEXT_CARDS = UNSEEN - HIDDEN
SPOT_DEALS = HOLDINGS * NEXT_CARDS


class SwapCounts(NamedTuple):
    # Under perfect play.
    deals: dict[Ending, int]
    # In Antes over those deals, after the fee.
    gains: dict[SwapCase, Fraction]


class SwapTable(NamedTuple):
    """All that the counts depend on. The chips are in lowest terms, so that tables with the same odds are equal."""

    qualifier: Qualifier
    ante: int
    # What a Raise nets, by the hand's category and the showdown.
    nets: tuple[tuple[int, ...], ...]
    # In Antes.
    fee: Fraction

    @classmethod
    def of(cls, rules: Rules, ante: int, fee: Fraction) -> "SwapTable":
        nets = [showdown_nets(rules, hand, ante) for hand in Category]
        unit = gcd(ante, *(net for row in nets for net in row))
        reduced = tuple(tuple(net // unit for net in row) for row in nets)
        return cls(rules.qualifier, ante // unit, reduced, fee)

"""How much of a fuss a settled hand deserves."""

from enum import IntEnum, auto
from math import comb
from typing import NamedTuple

from game.engine.cards import HAND_SIZE, Card, Cards
from game.engine.hands import Category, arrange, best_five, evaluate
from game.engine.settlement import BetKind, Fate, Outcome, Settlement
from game.strategy.side_bets import BEST_OF_FIVE, BEST_OF_SIX


class Tier(IntEnum):
    QUIET = auto()
    SMALL = auto()
    # The scoring cards pop one by one.
    POPPING = auto()
    BANNER = auto()
    # The room dims.
    GRAND = auto()
    ROYAL = auto()


# The least hand for each tier above the smallest.
_LADDER = (Category.TWO_PAIR, Category.STRAIGHT, Category.FOUR_OF_A_KIND, Category.ROYAL_FLUSH)


class Occasion(NamedTuple):
    tier: Tier
    # The bet that earned it, and the five cards that won that bet.
    kind: BetKind
    cards: Cards

    @property
    def category(self) -> Category:
        return evaluate(self.cards).category

    @property
    def one_in(self) -> int:
        """How rare the hand is."""
        if self.kind is BetKind.FIVE_PLUS_ONE:
            return round(comb(52, HAND_SIZE + 1) / BEST_OF_SIX[self.category])
        return round(comb(52, HAND_SIZE) / BEST_OF_FIVE[self.category])


def tier_of(category: Category) -> Tier:
    return Tier(Tier.SMALL + sum(category >= least for least in _LADDER))


def occasion(paid: Settlement, hand: Cards, up: Card) -> Occasion:
    """A hand that loses chips overall is never celebrated, whichever of its bets won."""
    hand = arrange(hand)
    if paid.net <= 0:
        return Occasion(Tier.QUIET, BetKind.ANTE, hand)
    own, found = tier_of(evaluate(hand).category), []
    if paid[BetKind.JACKPOT].fate is Fate.WON:
        found.append(Occasion(max(Tier.GRAND, own), BetKind.JACKPOT, hand))
    if paid.outcome is Outcome.WIN:
        found.append(Occasion(own, BetKind.RAISE, hand))
    if (six := paid[BetKind.FIVE_PLUS_ONE].hand) is not None:
        found.append(Occasion(tier_of(six), BetKind.FIVE_PLUS_ONE, arrange(best_five((*hand, up)))))
    return max(found, key=lambda each: each.tier, default=Occasion(Tier.SMALL, BetKind.ANTE, hand))

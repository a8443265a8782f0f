"""How large a celebration a settled hand gets."""

from enum import IntEnum, auto
from math import comb
from typing import NamedTuple

from game.engine.cards import HAND_SIZE, Cards
from game.engine.hands import Category, arrange, best_five, evaluate
from game.engine.settlement import BetKind, Fate, Outcome, Settlement
from game.engine.spot import Spot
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
    # Whether a swap made the hand, which is then less rare than `one_in` says.
    swapped: bool = False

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


def paid_for_its_cards(paid: Settlement) -> bool:
    """A charm can have the pay table pay a hand that the dealer did not qualify against."""
    return paid.outcome is Outcome.WIN or paid[BetKind.RAISE].odds > 1


def occasion(paid: Settlement, spot: Spot) -> Occasion:
    """A hand that loses chips overall is never celebrated, whichever of its bets won."""
    # Side bets are judged on the cards as dealt.
    hand, dealt = arrange(spot.hand), arrange(spot.as_dealt.hand)
    if paid.net <= 0:
        return Occasion(Tier.QUIET, BetKind.ANTE, hand)
    found = []
    if paid[BetKind.JACKPOT].fate is Fate.WON:
        found.append(Occasion(max(Tier.GRAND, tier_of(evaluate(dealt).category)), BetKind.JACKPOT, dealt))
    if paid_for_its_cards(paid):
        found.append(Occasion(tier_of(evaluate(hand).category), BetKind.RAISE, hand, bool(spot.swap)))
    if (six := paid[BetKind.FIVE_PLUS_ONE].hand) is not None:
        found.append(Occasion(tier_of(six), BetKind.FIVE_PLUS_ONE, arrange(best_five((*dealt, spot.up)))))
    return max(found, key=lambda each: each.tier, default=Occasion(Tier.SMALL, BetKind.ANTE, hand))

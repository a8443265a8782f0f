"""Counts every deal with one up rank at a table with a swap (see docs/mathematics.md)."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import floor

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import RANKS, Card, Suit, card_set
from game.engine.hands import SUITED, Category
from game.strategy.game_counts import raised_values
from game.strategy.hand_arrays import Ints, categories_of, leading_ranks_of
from game.strategy.odds import OUTCOMES, SHOWDOWNS, UNSEEN, Ending
from game.strategy.showdowns import count_showdowns
from game.strategy.spot_classes import OTHER_SUITS, hand_values
from game.strategy.strategies import Strategy
from game.strategy.swap_classes import swap_classes
from game.strategy.swap_rules import Discard, Holding, SwapCase
from game.strategy.swap_table import NEXT_CARDS, SPOT_DEALS, SwapCounts, SwapTable

Flags = NDArray[np.bool_]
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


class UpRankCount:
    """Every class of hands against one up card: as dealt, and as the hand after each discard.

    A value is in the table's chips, summed over deals.
    """

    def __init__(self, table: SwapTable, up_rank: int, progress: Callable[[float], None] = lambda _: None) -> None:
        self._table, self._up, self._classes = table, Card(up_rank, Suit.SPADES), swap_classes()
        self._hands = hands = self._classes.hands
        self._category = categories_of(hands.strengths)
        # A hand that holds the up card is neither dealt nor drawn, so all its counts and values are 0.
        self._possible = hands.cards & card_set([self._up]) == 0
        self._spots = len(Suit) * hands.sizes * self._possible

        # By showdown and hand.
        self._as_dealt = self._showdowns(hands.cards) * NEXT_CARDS
        # By showdown, discard and new hand.
        self._after = np.empty((len(SHOWDOWNS), 2 * len(RANKS), len(hands.cards)), np.int32)
        for index, rank in enumerate(RANKS):
            others = card_set(Card(rank, suit) for suit in OTHER_SUITS) & ~hands.cards
            gone = [hands.cards | others & -others, hands.cards | card_set([Card(rank, Suit.SPADES)])]
            self._after[:, 2 * index : 2 * index + 2] = self._showdowns(np.array(gone))
            progress((index + 1) / len(RANKS))

        nets = np.array(table.nets).T.take(self._category, axis=1)
        self._raise_as_dealt = (nets * self._as_dealt).sum(axis=0)
        self._raise_after = np.einsum("sh,sdh->dh", nets, self._after)
        self._fold_as_dealt = -table.ante * SPOT_DEALS * self._possible
        self._fold_after = self._fold_as_dealt // UNSEEN

    def _showdowns(self, gone: Ints) -> Ints:
        counts = count_showdowns(self._hands.strengths, gone, (self._up,), self._table.qualifier)
        return np.asarray(counts * self._possible)

    def swap_values(self, after: Ints) -> Ints:
        """A row for each hand: what swapping each card is worth before the fee. `after` is by discard and new hand."""
        classes = self._classes
        over_draws = np.array([values.take(classes.drawn).sum(axis=0) for values in after])
        # One of the draws is the discard itself, which would give the same hand back.
        same_hand = after[classes.discard, np.arange(len(classes.discard))[:, None]]
        return np.asarray(over_draws[classes.discard, classes.kept] - same_hand)

    def perfect_values(self) -> tuple[Ints, Ints]:
        """Of each hand with no swap, and of its swaps."""
        stay = np.maximum(self._raise_as_dealt, self._fold_as_dealt)
        return stay, self.swap_values(np.maximum(self._raise_after, self._fold_after))

    def perfect_deals(self) -> dict[Ending, int]:
        classes, table = self._classes, self._table
        stay, swaps = self.perfect_values()
        swapping = self._possible & (swaps.max(axis=1) - stay > floor(table.fee * table.ante * SPOT_DEALS))
        # In the order of the fields of `Ending`.
        deals = np.zeros((len(Category), len(Category), 2, len(Category), len(OUTCOMES)), np.int64)
        dealt_as = self._category, self._hands.best_of_six(self._up), swapping
        first_place = np.ravel_multi_index((*dealt_as, 0, 0), deals.shape)

        def add(dealt: Ints, final: Ints, counts: Ints, raised: Flags) -> None:
            places = first_place[dealt] + self._category[final] * len(OUTCOMES)
            for outcome, count in enumerate([*counts * raised, counts.sum(axis=0) * ~raised]):
                np.add.at(deals.reshape(-1), places + outcome, count)

        dealt = np.flatnonzero(~swapping)
        add(dealt, dealt, (self._as_dealt * self._spots)[:, dealt], (stay > self._fold_as_dealt)[dealt])

        dealt = np.flatnonzero(swapping)
        best = dealt, swaps[dealt].argmax(axis=1)
        discard, spots, raised = classes.discard[best], self._spots[dealt], self._raise_after > self._fold_after
        for final in classes.drawn[:, classes.kept[best]]:
            add(dealt, final, self._after[:, discard, final] * spots, raised[discard, final])
        # As in `swap_values`, the discard itself is taken out of the draws.
        add(dealt, dealt, self._after[:, discard, dealt] * -spots, raised[discard, dealt])
        return {
            Ending(Category(hand), Category(six), bool(swapped), Category(final), OUTCOMES[outcome]): count
            for (hand, six, swapped, final, outcome), count in zip(
                np.argwhere(deals).tolist(), deals[deals != 0].tolist(), strict=True
            )
        }

    def rule_gains(self, strategy: Strategy) -> dict[SwapCase, Fraction]:
        """What each swap that a rule can ask for gains, for a player who raises by this rule of thumb."""
        table = self._table
        raised = _raised_values(strategy)[RANKS.index(self._up.rank), self._hands.value]
        stay = np.where(raised, self._raise_as_dealt, self._fold_as_dealt)
        swaps = self.swap_values(np.where(raised, self._raise_after, self._fold_after))

        fits, ranks = _fitting_cards(), self._classes.ranks
        is_low = ranks <= self._up.rank
        rest_are_high = is_low.sum(axis=1)[:, None] == is_low
        fits = fits | {
            Discard.HIGH_STRAIGHT: fits[Discard.STRAIGHT] & rest_are_high,
            Discard.HIGH_SPARE: fits[Discard.SPARE] & rest_are_high,
        }
        offered = sum(fit.any(axis=1) * discard.value for discard, fit in fits.items())
        cases = self._holdings() << len(Discard) | offered
        # A rule takes the lowest card that fits; from a pair, the one that leaves a flush draw.
        order = 2 * ranks - fits[Discard.FLUSH]
        gains = {}
        for case in np.unique(cases).tolist():
            hands, (holding, kinds) = np.flatnonzero(cases == case), divmod(case, 1 << len(Discard))
            # As Python's integers, which enormous pays cannot overflow.
            spots = self._spots[hands].astype(object)
            fees = table.fee * SPOT_DEALS * spots.sum()
            for discard in Discard(kinds):
                card = np.where(fits[discard][hands], order[hands], np.inf).argmin(axis=1)
                gain = Fraction(spots @ (swaps[hands, card] - stay[hands]), table.ante)
                gains[SwapCase(Holding(holding), Discard(kinds), discard)] = gain - fees
        return gains

    def _holdings(self) -> Ints:
        category, is_low = self._category, leading_ranks_of(self._hands.strengths) < self._up.rank
        found = {
            Holding.NO_PAIR: category == Category.HIGH_CARD,
            Holding.LOW_PAIR: (category == Category.ONE_PAIR) & is_low,
            Holding.HIGH_PAIR: category == Category.ONE_PAIR,
            Holding.TWO_PAIR: category == Category.TWO_PAIR,
            Holding.THREE_OF_A_KIND: category == Category.THREE_OF_A_KIND,
        }
        return np.select(list(found.values()), list(found), Holding.STRAIGHT_OR_BETTER)


@cache
def _raised_values(strategy: Strategy) -> Flags:
    return raised_values(strategy, hand_values())


@cache
def _fitting_cards() -> dict[Discard, Flags]:
    """For each kind of discard that needs no up card, a row for each hand: which of its cards are of that kind."""
    classes = swap_classes()
    made = categories_of(classes.hands.strengths)[classes.drawn]
    straight_cards = np.isin(made, _STRAIGHTS).sum(axis=0)
    return {
        Discard.STRAIGHT_FLUSH: (made >= Category.STRAIGHT_FLUSH).sum(axis=0)[classes.kept] > 0,
        Discard.FLUSH: np.isin(made, list(SUITED)).sum(axis=0)[classes.kept] > 0,
        Discard.OPEN_STRAIGHT: (straight_cards > len(Suit))[classes.kept],
        Discard.STRAIGHT: (straight_cards > 0)[classes.kept],
        Discard.SPARE: (classes.ranks[:, :, None] == classes.ranks[:, None]).sum(axis=2) == 1,
    }


def count_up_rank(
    table: SwapTable, strategy: Strategy, up_rank: int, progress: Callable[[float], None] = lambda _: None
) -> SwapCounts:
    count = UpRankCount(table, up_rank, progress)
    return SwapCounts(count.perfect_deals(), count.rule_gains(strategy))

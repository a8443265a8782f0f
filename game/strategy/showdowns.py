"""Counts how the dealer's possible hands fare against many player's hands at once (see docs/mathematics.md).

Suits matter only to flushes. So the dealer's hands are first counted by their ranks, as if there were no flushes,
and then the few that are flushes are moved to where they belong.
"""

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.engine.cards import DECK, HAND_SIZE, RANKS, Cards, Suit, card_set
from game.engine.rules import Qualifier
from game.strategy.hand_arrays import RANK_BITS, Ints, in_suit, rank_copies, rank_keys, rank_patterns, strength

_COPIES = len(Suit) + 1
# By the cards of a rank that are gone, and the cards of it wanted: the ways to pick them.
_WAYS = np.array([[comb(len(Suit) - gone, wanted) for wanted in range(_COPIES)] for gone in range(_COPIES)], np.int16)
# Hands counted together: few enough for the work to stay in the processor's cache.
_BATCH = 256


class _DealerPatterns(NamedTuple):
    """The patterns of ranks that the dealer can have behind the shown cards, weakest first."""

    strengths: Ints
    # A pattern's hidden cards are a few picks, such as "two Kings". Each is a number: rank × _COPIES + copies.
    picks: Ints
    # The patterns that can be a flush: a bit for each hidden rank, and their strengths in mixed suits and in one.
    flush_ranks: Ints
    flush_unsuited: Ints
    flush_suited: Ints


def count_showdowns(strengths: ArrayLike, gone: ArrayLike, shown: Cards, qualifier: Qualifier) -> Ints:
    """For each player's hand, the dealer's holdings that do not qualify, lose to it, tie with it and beat it.

    `strengths` has what each hand is worth, which need not be what its cards would make.
    `gone` has a card set for each: the hand itself, discards, dead cards and cards taken out of the deck.
    `shown` is the dealer's face-up cards, from none to four.
    `strengths` and `gone` broadcast to one shape. The result has an array of that shape for each of the four outcomes.
    """
    player, seen = np.broadcast_arrays(np.asarray(strengths, np.int64), np.asarray(gone, np.int64) | card_set(shown))
    shape, player, seen = player.shape, player.ravel(), seen.ravel()
    patterns, floor = _dealer_patterns(*sorted(card.rank for card in shown)), strength(qualifier.floor)

    # Hands of equal strength with the same ranks gone are one group until suits are looked at. They sort weakest first.
    # One integer holds both, since a rank key fits in 32 bits.
    groups, group_of = np.unique(player << 32 | rank_keys(seen), return_inverse=True)
    group_strengths, ranks_gone = groups >> 32, rank_copies(groups & (1 << 32) - 1)
    # The least strengths with which the dealer qualifies, at least ties, and wins.
    limits = np.maximum(floor, [0 * groups, group_strengths, group_strengths + 1])
    batches = [slice(start, start + _BATCH) for start in range(0, len(groups), _BATCH)]
    below = np.hstack([_count_by_ranks(patterns, ranks_gone[batch], limits[:, batch]) for batch in batches])
    below = below.take(group_of, axis=1)

    for suit in Suit:
        if all(card.suit is suit for card in shown):
            below += _flush_correction(patterns, in_suit(seen, suit), limits, group_of)

    holdings = np.array([comb(len(DECK) - count, HAND_SIZE - len(shown)) for count in range(len(DECK) + 1)])
    total = holdings[ranks_gone.sum(axis=1)][group_of]
    return np.array([below[0], below[1] - below[0], below[2] - below[1], total - below[2]]).reshape(4, *shape)


@lru_cache(maxsize=128)
def _dealer_patterns(*shown_ranks: int) -> _DealerPatterns:
    every = rank_patterns()
    hidden = every.copies - np.array([shown_ranks.count(rank) for rank in RANKS])
    possible = np.flatnonzero(hidden.min(axis=1) >= 0)
    possible = possible[every.unsuited[possible].argsort()]
    hidden, unsuited, suited = hidden[possible], every.unsuited[possible], every.suited[possible]
    # A pattern with fewer ranks than hidden cards is padded with picks of no cards, which can be made in one way.
    ranks = np.argsort(-hidden, axis=1)[:, : HAND_SIZE - len(shown_ranks)]
    picks = ranks * _COPIES + np.take_along_axis(hidden, ranks, axis=1)
    flush = suited != unsuited
    return _DealerPatterns(unsuited, picks.T.copy(), hidden[flush] @ RANK_BITS, unsuited[flush], suited[flush])


def _count_by_ranks(patterns: _DealerPatterns, ranks_gone: Ints, limits: Ints) -> Ints:
    """The dealer's holdings below each limit, if no hand were a flush."""
    stops = patterns.strengths.searchsorted(limits)
    ways_to_pick = _WAYS[ranks_gone].reshape(len(ranks_gone), -1).T.copy()
    first, *others = patterns.picks[:, : stops.max()]
    # A row for each pattern and a column for each hand.
    ways: NDArray[np.int16] = ways_to_pick.take(first, axis=0)
    for pick in others:
        ways *= ways_to_pick.take(pick, axis=0)

    counts, summed, total = [], 0, np.zeros(len(ranks_gone), np.int64)
    for stop in stops:
        # The patterns that are below the limit for every hand need no mask, and count for the later limits too.
        total += ways[summed : stop.min()].sum(axis=0, dtype=np.int32)
        summed = stop.min()
        rest = np.arange(summed, stop.max())
        counts.append(total + (ways[rest] * (rest[:, None] < stop)).sum(axis=0, dtype=np.int32))
    return np.array(counts)


def _flush_correction(patterns: _DealerPatterns, suit_gone: Ints, limits: Ints, group_of: Ints) -> Ints:
    """What one suit's flushes add to the count below each limit, once they are ranked as flushes."""
    present = np.bincount(suit_gone) > 0
    distinct, row_of = np.flatnonzero(present), (present.cumsum() - 1)[suit_gone]
    # For each set of this suit's cards that is gone, a running total of the flushes that need none of them.
    possible = np.zeros((len(distinct), len(patterns.flush_ranks) + 1), np.int16)
    np.cumsum(distinct[:, None] & patterns.flush_ranks == 0, axis=1, dtype=np.int16, out=possible[:, 1:])
    as_flush, as_counted = (
        possible.take(row_of * possible.shape[1] + ranked.searchsorted(limits).take(group_of, axis=1))
        for ranked in (patterns.flush_suited, patterns.flush_unsuited)
    )
    return np.asarray(as_flush - as_counted, np.int64)

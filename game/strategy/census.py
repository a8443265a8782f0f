"""The odds of every spot in the game at once, with NumPy (see docs/mathematics.md).

It is the count of `odds.py` over classes of spots. Two spots have the same odds when they agree in the hand's value,
the up card's rank, and the ranks that the hand holds in the up card's suit: its blockers.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import ACE, HAND_SIZE, RANKS
from game.engine.hands import SUITED, HandValue, value_of_ranks
from game.engine.rules import Qualifier

Ints = NDArray[np.int64]
Progress = Callable[[float], None]
_BATCH = 256


@dataclass(frozen=True)
class Classes:
    """The classes of spots with one up rank. The arrays run in parallel, and count the dealer's holdings."""

    up_rank: int
    # An index into the sorted hand values.
    hand: Ints
    # How many (hand, up card) spots the class stands for.
    spots: Ints
    no_qualify: Ints
    win: Ints
    tie: Ints


def hand_values() -> list[HandValue]:
    """All 7,462, weakest first."""
    plain = [value_of_ranks(ranks) for ranks in combinations_with_replacement(RANKS, HAND_SIZE) if ranks[0] != ranks[4]]
    return sorted(plain + [value_of_ranks(ranks, suited=True) for ranks in combinations(RANKS, HAND_SIZE)])


def census(values: list[HandValue], qualifier: Qualifier, progress: Progress) -> Iterator[Classes]:
    ranks = np.array([value.ranks for value in values])
    held = (np.where(ranks == 1, ACE, ranks)[:, :, None] == np.array(RANKS)).sum(axis=1)
    suited = np.array([value.category in SUITED for value in values])
    floor = sum(value < qualifier.floor for value in values)
    hand, blockers, hands_per_class = _suit_classes(held, suited)
    by_ranks = _count_by_ranks(held, np.flatnonzero(~suited), floor, progress)

    # Every set of five different ranks, as a mask, with its value as a plain hand and as a flush. Both sort alike.
    as_flush = np.flatnonzero(suited)
    as_plain = np.flatnonzero(~suited & (held.max(axis=1) == 1))
    flush_masks = held[as_flush] @ (1 << np.arange(len(RANKS)))
    blocker_sets, blocker_set = np.unique(blockers, return_inverse=True)

    for up, up_rank in enumerate(RANKS):
        ups_left = 4 - held[hand, up]
        possible = (blockers >> up & 1 == 0) & (ups_left > 0)
        # In a class the up card's suit is fixed, so the hand must hold this rank in other suits only.
        own, own_blockers = hand[possible], blocker_set[possible]
        with_up = flush_masks >> up & 1 == 1
        live = (blocker_sets[:, None] & flush_masks[with_up]) == 0
        live_before = np.pad(live.cumsum(axis=1, dtype=np.int16), ((0, 0), (1, 0)))
        below = []
        for limit, counts in zip((np.full_like(own, floor), own, own + 1), by_ranks, strict=True):
            miscounted = live_before[own_blockers, np.searchsorted(as_plain[with_up], limit)]
            true_flushes = live_before[own_blockers, np.searchsorted(as_flush[with_up], limit)]
            below.append(counts[own, up] // ups_left[possible] - miscounted + true_flushes)
        no_qualify, weaker, no_stronger = below[0], np.maximum(below[1], below[0]), np.maximum(below[2], below[0])
        spots = 4 * hands_per_class[possible]
        yield Classes(up_rank, own, spots, no_qualify, weaker - no_qualify, no_stronger - weaker)
        progress(0.6 + 0.4 * (up + 1) / len(RANKS))


def _suit_classes(held: Ints, suited: NDArray[np.bool_]) -> tuple[Ints, Ints, Ints]:
    """Split each hand value by the ranks it holds in one given suit: (value, rank mask, number of hands)."""
    # A rank held n times: the ways to leave out the given suit, and to include it.
    without, including = np.array([1, 3, 3, 1, 0]), np.array([0, 1, 3, 3, 1])
    hand = np.arange(len(held))
    mask, ways = np.zeros_like(hand), np.ones_like(hand)
    for rank in range(len(RANKS)):
        copies = held[hand, rank]
        hand, mask = np.concatenate([hand, hand]), np.concatenate([mask, mask | 1 << rank])
        ways = np.concatenate([ways * without[copies], ways * including[copies]])
        hand, mask, ways = hand[ways > 0], mask[ways > 0], ways[ways > 0]
    # Five different ranks are a flush one way with all in the given suit, and three ways with none in it.
    in_suit = sum(mask >> rank & 1 for rank in range(len(RANKS)))
    flushes = (held.max(axis=1)[hand] == 1) * ((in_suit == HAND_SIZE) + 3 * (in_suit == 0))
    ways = np.where(suited[hand], flushes, ways - flushes)
    return hand[ways > 0], mask[ways > 0], ways[ways > 0]


def _count_by_ranks(held: Ints, dealers: Ints, floor: int, progress: Progress) -> Ints:
    """Ignoring flushes, the dealer's hands that fail to qualify, are weaker, and are no stronger: [3, hand, up rank].

    A dealer's hand is counted once for each of its cards that could be the up card.
    """
    choose = np.array([[comb(4 - taken, wanted) for wanted in range(5)] for taken in range(5)], dtype=np.float32)
    # The ways to deal a pattern are a product over ranks; a table for each half of the ranks makes it two look-ups.
    halves = []
    for half in (held[:, :6], held[:, 6:]):
        _, first, index = np.unique(half @ 5 ** np.arange(half.shape[1]), return_index=True, return_inverse=True)
        table = np.ones((len(first), len(first)), dtype=np.float32)
        for copies in half[first].T:
            table *= choose[copies][:, copies]
        halves.append((table, index))

    # Every sum stays under 2**24, so float32 is exact, and it has the fast matrix product.
    up_cards = held[dealers].astype(np.float32)
    counts = np.zeros((3, len(held), len(RANKS)), dtype=np.int64)
    for start in range(0, len(held), _BATCH):
        hands = np.arange(start, min(start + _BATCH, len(held)))
        relevant = dealers[dealers <= max(floor, hands[-1])]
        low, high = (table[index[hands]].take(index[relevant], axis=1) for table, index in halves)
        ways = low * high
        for row, limit in enumerate((np.array(floor), hands[:, None], hands[:, None] + 1)):
            counts[row, hands] = (ways * (relevant < limit)) @ up_cards[: len(relevant)]
        progress(0.6 * start / len(held))
    return counts

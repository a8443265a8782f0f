"""The odds of every spot in the game at once, with NumPy (see docs/mathematics.md).

It is the count of `odds.py` over classes of spots. Two spots have the same odds when they agree in the hand's value,
the up card's rank, and the ranks that the hand holds in the up card's suit: its blockers.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import ACE, HAND_SIZE, RANKS
from game.engine.hands import SUITED, Category, HandValue, value_of_ranks
from game.engine.rules import Qualifier

Ints = NDArray[np.int64]
Progress = Callable[[float], None]
_BATCH = 64
_BITS = 1 << np.arange(len(RANKS))


@dataclass(frozen=True)
class Classes:
    """The classes of spots with one up rank. The arrays run in parallel, and count the dealer's holdings."""

    up_rank: int
    # An index into the sorted hand values.
    hand: Ints
    # The category of the best five among the hand and the up card.
    best_of_six: Ints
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
    """Each up rank's classes, weakest hand first."""
    ranks = np.array([value.ranks for value in values])
    held = (np.where(ranks == 1, ACE, ranks)[:, :, None] == np.array(RANKS)).sum(axis=1)
    category = np.array([int(value.category) for value in values])
    suited = np.isin(category, SUITED)
    floor = bisect_left(values, qualifier.floor)
    hand, blockers, hands_per_class = _suit_classes(held, suited)
    by_ranks = _count_by_ranks(held, np.flatnonzero(~suited), floor, progress)
    plain_best, suited_best = _best_of_rank_sets()

    # Every set of five different ranks, as a mask, with its value as a plain hand and as a flush. Both sort alike.
    as_flush = np.flatnonzero(suited)
    as_plain = np.flatnonzero(~suited & (held.max(axis=1) == 1))
    flush_masks = (held[as_flush] @ _BITS).astype(np.int16)
    blocker_sets = np.flatnonzero(np.bincount(blockers)).astype(np.int16)
    blocker_set = np.searchsorted(blocker_sets, blockers)
    # The dealer's hands below each limit fail to qualify; or are also weaker; or are also no stronger.
    every = np.arange(len(values))
    limits = np.maximum(floor, [0 * every, every, every + 1])

    for up, up_rank in enumerate(RANKS):
        ups_left = 4 - held[:, up]
        # In a class the up card's suit is fixed, so the hand must hold this rank in other suits only.
        possible = np.flatnonzero(blockers >> up & 1 == 0)
        own = hand[possible]
        with_up = flush_masks >> up & 1 == 1
        live_before = np.zeros((with_up.sum() + 1, len(blocker_sets)), dtype=np.int16)
        for place, live in enumerate(flush_masks[with_up, None] & blocker_sets == 0):
            np.add(live_before[place], live, out=live_before[place + 1])
        column = blocker_set[possible]
        below = []
        for limit, counts in zip(limits, by_ranks, strict=True):
            miscounted, true_flushes = (
                live_before.take((np.searchsorted(order[with_up], limit) * len(blocker_sets))[own] + column)
                for order in (as_plain, as_flush)
            )
            below.append((counts[:, up] // np.maximum(ups_left, 1))[own] + (true_flushes - miscounted))
        no_qualify, weaker, no_stronger = below

        six = held + (np.arange(len(RANKS)) == up)
        unsuited = np.maximum(np.maximum(category, _best_of_groups(six)), plain_best[(six > 0) @ _BITS])
        best = np.maximum(unsuited[own], suited_best[blockers[possible] | 1 << up])
        spots = 4 * hands_per_class[possible]
        yield Classes(up_rank, own, best, spots, no_qualify, weaker - no_qualify, no_stronger - weaker)
        progress(0.4 + 0.6 * (up + 1) / len(RANKS))


def _best_of_rank_sets() -> tuple[Ints, Ints]:
    """For each mask of ranks, the straight that it holds, and the best hand that it makes all in one suit."""
    masks = np.arange(1 << len(RANKS))
    runs = [0b11111 << low for low in range(9)]
    straight = np.any([masks & run == run for run in (*runs, _BITS[-1] | 0b1111)], axis=0)
    flush = (masks[:, None] & _BITS > 0).sum(axis=1) >= HAND_SIZE
    suited = np.select([masks & runs[-1] == runs[-1], straight, flush], sorted(SUITED, reverse=True))
    return straight * int(Category.STRAIGHT), suited


def _best_of_groups(held: Ints) -> Ints:
    """The best hand that cards of equal rank make."""
    most, groups = held.max(axis=1), (held > 1).sum(axis=1)
    found = {
        Category.FOUR_OF_A_KIND: most > 3,
        Category.FULL_HOUSE: (most > 2) & (groups > 1),
        Category.THREE_OF_A_KIND: most > 2,
        Category.TWO_PAIR: groups > 1,
        Category.ONE_PAIR: groups > 0,
    }
    return np.select(list(found.values()), list(found))


def _suit_classes(held: Ints, suited: NDArray[np.bool_]) -> tuple[Ints, Ints, Ints]:
    """Split each hand value by the ranks it holds in one given suit: (value, rank mask, number of hands)."""
    # A rank held n times: the ways to leave out the given suit, and to include it.
    choices = np.array([[1, 0], [3, 1], [3, 3], [1, 3], [0, 1]])
    ways, mask = np.ones((len(held), 1), dtype=np.int64), np.zeros((len(held), 1), dtype=np.int64)
    for rank in np.argsort(-held, axis=1)[:, :HAND_SIZE].T:
        without, including = choices[held[np.arange(len(held)), rank]].T[:, :, None]
        ways, mask = np.hstack([ways * without, ways * including]), np.hstack([mask, mask | 1 << rank[:, None]])
    # Five different ranks are a flush three ways with none in the given suit, and one way with all in it.
    flushes = np.zeros_like(ways)
    flushes[held.max(axis=1) == 1, :: ways.shape[1] - 1] = 3, 1
    ways = np.where(suited[:, None], flushes, ways - flushes)
    return np.nonzero(ways)[0], mask[ways > 0], ways[ways > 0]


def _count_by_ranks(held: Ints, dealers: Ints, floor: int, progress: Progress) -> Ints:
    """Ignoring flushes, the dealer's hands that fail to qualify, are weaker, and are no stronger: [3, hand, up rank].

    A dealer's hand is counted once for each of its cards that could be the up card.
    """
    choose = np.array([[comb(4 - taken, wanted) for wanted in range(5)] for taken in range(5)], dtype=np.uint16)
    # The ways to deal a pattern are a product over ranks; a table for each half of the ranks makes it two look-ups.
    halves = []
    for half in (held[:, :6], held[:, 6:]):
        _, first, index = np.unique(half @ 5 ** np.arange(half.shape[1]), return_index=True, return_inverse=True)
        table = np.ones((len(first), len(first)), dtype=np.uint16)
        for copies in half[first].T:
            table *= choose[:, copies][copies]
        halves.append((table, index, index[dealers]))

    # Every sum stays under 2**24, so float32 is exact, and it has the fast matrix product.
    up_cards = held[dealers].astype(np.float32)
    counts = np.zeros((3, len(held), len(RANKS)), dtype=np.int64)
    failing = int(np.searchsorted(dealers, floor))
    for start in range(0, len(held), _BATCH):
        hands = np.arange(start, min(start + _BATCH, len(held)))
        # Dealers that fail, qualifying ones that are weaker than this whole batch, and those within it.
        beaten, stop = np.maximum(failing, np.searchsorted(dealers, (start, hands[-1] + 1)))
        low, high = (table[index[hands]].T.copy().take(theirs[:stop], axis=0) for table, index, theirs in halves)
        ways = (low * high).astype(np.float32)
        counts[0, hands] = no_qualify = ways[:failing].T @ up_cards[:failing]
        weaker = no_qualify + ways[failing:beaten].T @ up_cards[failing:beaten]
        for row in (1, 2):
            within = ways[beaten:] * (dealers[beaten:stop, None] < hands + row - 1)
            counts[row, hands] = weaker + within.T @ up_cards[beaten:stop]
        progress(0.4 * start / len(held))
    return counts

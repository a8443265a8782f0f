"""Every spot of the standard game, in classes that have the same odds (see docs/mathematics.md).

No suit is special, so the up card is taken to be a Spade. Two spots then have the same odds when they agree in the
hand's value, the up card's rank and the Spades in the hand.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from game.engine.cards import HAND_SIZE, RANKS, Card, Suit, card_set
from game.engine.hands import SUITED, Category, HandValue
from game.engine.rules import Qualifier
from game.strategy.hand_arrays import (
    RANK_BITS,
    RANKS_IN_SET,
    Ints,
    categories_of,
    in_suit,
    rank_copies,
    rank_keys,
    rank_patterns,
    strengths_of,
    value_of_strength,
)
from game.strategy.showdowns import count_showdowns

OTHER_SUITS = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)


@dataclass(frozen=True)
class SpotClasses:
    """The classes with one up rank, weakest hand first. Each array has an entry for each class."""

    up_rank: int
    # An index into `hand_values()`.
    hand: Ints
    # The category of the best five among the hand and the up card.
    best_of_six: Ints
    # How many spots the class stands for.
    spots: Ints
    # A row for each outcome of `count_showdowns`.
    counts: Ints


class HandClasses:
    """Classes of hands, weakest first, from a card set for each and how many hands it stands for."""

    def __init__(self, cards: Ints, sizes: Ints) -> None:
        strengths = strengths_of(cards)
        order = strengths.argsort()
        self.cards, self.sizes, self.strengths = cards[order], sizes[order], strengths[order]
        # The strengths of `hand_values()`, and each class's index into them.
        self.distinct, example, self.value = np.unique(self.strengths, return_index=True, return_inverse=True)
        self._ranks_held = rank_copies(rank_keys(self.cards[example]))

    def best_of_six(self, up: Card) -> Ints:
        """The category of the best five among each hand and the up card."""
        best_straight, best_suited = _best_of_rank_sets()
        six, suited = self._ranks_held + (np.array(RANKS) == up.rank), in_suit(self.cards | card_set([up]), up.suit)
        by_ranks = [categories_of(self.distinct), _best_of_groups(six), best_straight[(six > 0) @ RANK_BITS]]
        return np.asarray(np.maximum(np.max(by_ranks, axis=0)[self.value], best_suited[suited]))


def hand_values() -> list[HandValue]:
    """All 7,462, weakest first."""
    patterns = rank_patterns()
    return [value_of_strength(number) for number in sorted({*patterns.unsuited.tolist(), *patterns.suited.tolist()})]


def hand_classes() -> tuple[Ints, Ints]:
    """A card set for each class of hands with the same value and the same Spades, and how many hands it stands for."""
    cards, hands = [], []
    for size in range(HAND_SIZE + 1):
        spades = np.flatnonzero(RANKS_IN_SET.sum(axis=1) == HAND_SIZE - size)
        # The other cards, by how many of each rank. A rank's first is a Heart, its second a Diamond, its third a Club.
        ranks = np.array(list(combinations_with_replacement(RANKS, size)))
        copies = (ranks[:, :, None] == np.array(RANKS)).sum(axis=1)
        copies = copies[copies.max(axis=1) <= len(OTHER_SUITS)]
        others = sum((copies >= suit) @ RANK_BITS << suit * len(RANKS) for suit in OTHER_SUITS)
        suitings = np.array([comb(len(OTHER_SUITS), count) for count in range(len(Suit))])[copies].prod(axis=1)
        cards.append((spades[:, None] | others).ravel())
        hands.append(np.tile(suitings, len(spades)))
    # Five Hearts stand only for the three flushes. For the rest of their class, the lowest becomes a Diamond.
    all_hearts = copies.max(axis=1) == 1
    flushes = cards[-1][all_hearts]
    lowest = flushes & -flushes
    cards.append(flushes - lowest + (lowest << len(RANKS)))
    hands.append(suitings[all_hearts] - len(OTHER_SUITS))
    hands[-2][all_hearts] = len(OTHER_SUITS)
    return np.concatenate(cards), np.concatenate(hands)


def count_spot_classes(qualifier: Qualifier) -> Iterator[SpotClasses]:
    """For each up rank in turn."""
    hands = HandClasses(*hand_classes())
    for up_rank in RANKS:
        up = Card(up_rank, Suit.SPADES)
        possible = np.flatnonzero(hands.cards & card_set([up]) == 0)
        counts = count_showdowns(hands.strengths[possible], hands.cards[possible], (up,), qualifier)
        best, spots = hands.best_of_six(up)[possible], len(Suit) * hands.sizes[possible]
        yield SpotClasses(up_rank, hands.value[possible], best, spots, counts)


@cache
def _best_of_rank_sets() -> tuple[Ints, Ints]:
    """For each set of ranks, as bits: the category of any straight in it, and of its best hand if all one suit."""
    masks = np.arange(1 << len(RANKS))
    runs = [0b11111 << low for low in range(9)]
    straight = np.any([masks & run == run for run in (*runs, RANK_BITS[-1] | 0b1111)], axis=0)
    flush = RANKS_IN_SET.sum(axis=1) >= HAND_SIZE
    suited = np.select([masks & runs[-1] == runs[-1], straight, flush], sorted(SUITED, reverse=True))
    return straight * int(Category.STRAIGHT), suited


def _best_of_groups(held: Ints) -> Ints:
    """The best category that cards of equal rank make, for rows of how many of each rank are held."""
    most, groups = held.max(axis=1), (held > 1).sum(axis=1)
    found = {
        Category.FOUR_OF_A_KIND: most > 3,
        Category.FULL_HOUSE: (most > 2) & (groups > 1),
        Category.THREE_OF_A_KIND: most > 2,
        Category.TWO_PAIR: groups > 1,
        Category.ONE_PAIR: groups > 0,
    }
    return np.select(list(found.values()), list(found))

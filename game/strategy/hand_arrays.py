"""Cards and hand values as integers, so that NumPy can work on many hands at once.

A *card set* has a bit for each card: see `card_set` in game/engine/cards.py.
A *strength* is a `HandValue` as six hexadecimal digits, the category and then the ranks, so it compares alike.
A *rank key* says how many cards of each rank a set holds, as 13 digits in base 5.
"""

from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import HAND_SIZE, RANKS, Suit
from game.engine.hands import Category, HandValue, value_of_ranks

Ints = NDArray[np.int64]
RANK_BITS = 1 << np.arange(len(RANKS))
RANK_DIGITS = (len(Suit) + 1) ** np.arange(len(RANKS))
# For every set of cards within one suit: a 0 or 1 for each rank.
RANKS_IN_SET = np.arange(1 << len(RANKS))[:, None] >> np.arange(len(RANKS)) & 1
_KEY_OF_SET: Ints = RANKS_IN_SET @ RANK_DIGITS


class RankPatterns(NamedTuple):
    """Every way to choose five ranks, such as K-K-7-7-2, in order of rank key."""

    keys: Ints
    # A row for each pattern: how many of each rank it has.
    copies: Ints
    # Its strength in mixed suits, and in one suit. The two differ only for five different ranks.
    unsuited: Ints
    suited: Ints


def in_suit(cards: Ints, suit: Suit) -> Ints:
    """One suit's 13 bits of each card set."""
    return (cards >> suit * len(RANKS)) & ((1 << len(RANKS)) - 1)


def rank_keys(cards: Ints) -> Ints:
    spades, hearts, diamonds, clubs = (_KEY_OF_SET[in_suit(cards, suit)] for suit in Suit)
    return spades + hearts + diamonds + clubs


def rank_copies(keys: Ints) -> Ints:
    """A row for each rank key: how many of each rank it has."""
    return keys[:, None] // RANK_DIGITS % (len(Suit) + 1)


def strength(value: HandValue) -> int:
    """The value need not be one that five cards can have: a Flush may list four ranks, for example."""
    number = int(value.category)
    for rank in value.ranks:
        number = number << 4 | rank
    return number << 4 * (HAND_SIZE - len(value.ranks))


def categories_of(strengths: Ints) -> Ints:
    return strengths >> 20


def leading_ranks_of(strengths: Ints) -> Ints:
    """The rank that is compared first, such as a pair's."""
    return strengths >> 16 & 0xF


def value_of_strength(number: int) -> HandValue:
    """For the strength of five real cards."""
    ranks = number >> 16 & 0xF, number >> 12 & 0xF, number >> 8 & 0xF, number >> 4 & 0xF, number & 0xF
    return HandValue(Category(number >> 20), ranks)


@cache
def rank_patterns() -> RankPatterns:
    patterns = [ranks for ranks in combinations_with_replacement(RANKS, HAND_SIZE) if ranks[0] != ranks[-1]]
    keys = RANK_DIGITS[np.array(patterns) - RANKS.start].sum(axis=1)
    copies = rank_copies(keys)
    unsuited = np.array([strength(value_of_ranks(ranks)) for ranks in patterns])
    suited = unsuited.copy()
    for index in np.flatnonzero(copies.max(axis=1) == 1):
        suited[index] = strength(value_of_ranks(patterns[index], suited=True))
    order = keys.argsort()
    return RankPatterns(keys[order], copies[order], unsuited[order], suited[order])


def strengths_of(hands: Ints) -> Ints:
    """`evaluate` for many card sets, each of five cards."""
    patterns, keys = rank_patterns(), rank_keys(hands)
    found = patterns.keys.searchsorted(keys)
    one_suit = sum(in_suit(hands, suit) > 0 for suit in Suit) == 1
    return np.where(one_suit, patterns.suited[found], patterns.unsuited[found])

"""Ranks the player's hands, under the charms that bend what counts as one. The dealer's hand is never bent."""

from functools import lru_cache
from itertools import accumulate, product

import numpy as np

from game.engine.cards import ACE, HAND_SIZE, JACK, KING, RANKS, TEN, Card, Suit, card_set
from game.engine.hands import Category, HandValue
from game.strategy.hand_arrays import (
    RANK_BITS,
    RANK_DIGITS,
    Ints,
    categories_of,
    in_suit,
    rank_keys,
    rank_patterns,
    strength,
)
from game.voyage.port_rules import Bend


def _bits(*categories: Category) -> int:
    return sum(1 << category for category in categories)


_RANKS = np.array(RANKS)
_ACES = card_set(Card(ACE, suit) for suit in Suit)
_RANKS_THAT_PAIR = {Bend.FACES_PAIR: (_RANKS >= JACK) & (_RANKS <= KING), Bend.LOW_CARDS_PAIR: _RANKS <= 4}
_LESSER_TYPES = {
    Category.TWO_PAIR: _bits(Category.ONE_PAIR),
    Category.THREE_OF_A_KIND: _bits(Category.ONE_PAIR),
    Category.FULL_HOUSE: _bits(Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND),
    Category.FOUR_OF_A_KIND: _bits(Category.ONE_PAIR, Category.THREE_OF_A_KIND),
}
_CONTENTS = np.array([_bits(category) | _LESSER_TYPES.get(category, 0) for category in Category])
# A strength has a hexadecimal digit for each rank. This one times a rank is five of that rank.
_FIVE_ALIKE = 0x11111


def rank_hands(hands: Ints, bends: Bend, void: int = 0) -> tuple[Ints, Ints]:
    """For each card set: its strength, and a bit for each category that it contains. `void` cards make no Flush."""
    strengths, contents = _tables(bends)
    at = _are_flushes(hands & ~void, bends), rank_patterns().keys.searchsorted(rank_keys(hands))
    return strengths[at], contents[at]


def _are_flushes(hands: Ints, bends: Bend) -> Ints:
    wild = hands & _ACES * (Bend.ACES_SUIT_ANY in bends)
    spades, hearts, diamonds, clubs = suits = [np.bitwise_count(in_suit(hands - wild, suit)) for suit in Suit]
    longest = np.max([spades + clubs, hearts + diamonds] if Bend.COLOURS_ARE_SUITS in bends else suits, axis=0)
    return np.asarray(longest + np.bitwise_count(wild) >= HAND_SIZE - (Bend.FOUR_CARD_FLUSH in bends), np.int64)


@lru_cache(maxsize=64)
def _tables(bends: Bend) -> tuple[Ints, Ints]:
    """Strengths and contents for every pattern of ranks: a row without a Flush, and a row with one."""
    copies = rank_patterns().copies
    sets, tops = _best_sets(copies, bends), _tops_of_straights(copies, bends)
    runs = tops * _FIVE_ALIKE - 0x01234
    unsuited = np.maximum(sets, (tops > 0) * (_weakest(Category.STRAIGHT) + runs))
    contents = _CONTENTS[categories_of(sets)] | (tops > 0) * _bits(Category.STRAIGHT)

    # A Flush is ranked by all five cards. One that is also a Straight is a Straight Flush, whichever cards make each.
    rising = np.repeat(np.tile(_RANKS, len(copies)), copies.ravel()).reshape(-1, HAND_SIZE)
    flushes = _weakest(Category.FLUSH) + rising @ 16 ** np.arange(HAND_SIZE)
    royal = (copies[:, _RANKS >= TEN] == 1).all(axis=1)
    both = (tops > 0) * (np.where(royal, _weakest(Category.ROYAL_FLUSH), _weakest(Category.STRAIGHT_FLUSH)) + runs)
    suited = np.max([unsuited, flushes, both], axis=0)
    return np.array([unsuited, suited]), np.array([contents, contents | _bits(Category.FLUSH)])


def _weakest(category: Category) -> int:
    return strength(HandValue(category, ()))


def _best_sets(copies: Ints, bends: Bend) -> Ints:
    """Each pattern's strength once its cards have paired up. Cards that pair across ranks count as the highest."""
    copies, rows, patterns = copies.copy(), np.arange(len(copies)), rank_patterns()
    wild = copies[:, 0] * (Bend.TWOS_PAIR_WITH_ANY in bends)
    copies[:, 0] -= wild
    for bend, alike in _RANKS_THAT_PAIR.items():
        if bend in bends:
            held = copies * alike
            copies -= held
            copies[rows, ((held > 0) * _RANKS).argmax(axis=1)] += held.sum(axis=1)
    largest = (copies * 16 + _RANKS).argmax(axis=1)
    copies[rows, largest] += wild
    # Five of a kind is no pattern. It is the best Four of a Kind of its rank.
    ordinary = patterns.unsuited.take(patterns.keys.searchsorted(copies @ RANK_DIGITS), mode="clip")
    five = _weakest(Category.FOUR_OF_A_KIND) + _RANKS[largest] * _FIVE_ALIKE
    return np.where(copies.max(axis=1) == HAND_SIZE, five, ordinary)


def _tops_of_straights(copies: Ints, bends: Bend) -> Ints:
    """Each pattern's highest Straight, by its top rank, or 0 if it has none. A low Ace is rank 1."""
    length, steps = HAND_SIZE - (Bend.FOUR_CARD_STRAIGHT in bends), (1, 2) if Bend.STRAIGHT_SKIPS in bends else (1,)
    present, tops = (copies > 0) @ RANK_BITS, np.zeros(len(copies), np.int64)
    for start, *gaps in product(range(1, ACE), *[steps] * (length - 1)):
        run = list(accumulate(gaps, initial=start))
        if run[-1] <= ACE:
            needed = sum(RANK_BITS[rank - RANKS.start] for rank in run)
            tops = np.maximum(tops, run[-1] * (present & needed == needed))
    return tops

"""What five cards are worth."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from game.engine.cards import ACE, HAND_SIZE, KING, Card, Cards
from game.language import plater


class Category(IntEnum):
    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def label(self) -> str:
        return str(_CATEGORY_WORDS[self][0])

    @property
    def in_sentence(self) -> str:
        """With its article, if it takes one: 'a Flush', 'Two Pair'."""
        return str(_CATEGORY_WORDS[self][1])


_CATEGORY_WORDS = (
    (plater("hand", "High Card"), plater("hand, inside a sentence", "High Card")),
    (plater("hand", "One Pair"), plater("hand, inside a sentence", "One Pair")),
    (plater("hand", "Two Pair"), plater("hand, inside a sentence", "Two Pair")),
    (plater("hand", "Three of a Kind"), plater("hand, inside a sentence", "Three of a Kind")),
    (plater("hand", "Straight"), plater("hand, inside a sentence", "a Straight")),
    (plater("hand", "Flush"), plater("hand, inside a sentence", "a Flush")),
    (plater("hand", "Full House"), plater("hand, inside a sentence", "a Full House")),
    (plater("hand", "Four of a Kind"), plater("hand, inside a sentence", "Four of a Kind")),
    (plater("hand", "Straight Flush"), plater("hand, inside a sentence", "a Straight Flush")),
    (plater("hand", "Royal Flush"), plater("hand, inside a sentence", "a Royal Flush")),
)


class HandValue(NamedTuple):
    """Compares as poker hands do. `ranks` are the five ranks in the order they count; a low Ace is 1."""

    category: Category
    ranks: tuple[int, ...]

    @property
    def is_ace_king(self) -> bool:
        return self.category is Category.HIGH_CARD and self.ranks[:2] == (ACE, KING)


SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
_LOW_STRAIGHT = (ACE, 5, 4, 3, 2)
# By the number of different ranks, and the size of the largest group.
_GROUPED = {
    (4, 2): Category.ONE_PAIR,
    (3, 2): Category.TWO_PAIR,
    (3, 3): Category.THREE_OF_A_KIND,
    (2, 3): Category.FULL_HOUSE,
    (2, 4): Category.FOUR_OF_A_KIND,
}
_MADE_CARDS = {
    Category.HIGH_CARD: 1,
    Category.ONE_PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}


def value_of_ranks(ranks: Sequence[int], suited: bool = False) -> HandValue:
    falling = tuple(sorted(ranks, reverse=True))
    different = len(set(falling))
    if different < HAND_SIZE:
        grouped = tuple(sorted(falling, key=falling.count, reverse=True))
        return HandValue(_GROUPED[different, grouped.count(grouped[0])], grouped)
    if falling == _LOW_STRAIGHT:
        falling = (5, 4, 3, 2, 1)
    if falling[0] - falling[-1] != HAND_SIZE - 1:
        return HandValue(Category.FLUSH if suited else Category.HIGH_CARD, falling)
    if not suited:
        return HandValue(Category.STRAIGHT, falling)
    return HandValue(Category.ROYAL_FLUSH if falling[0] == ACE else Category.STRAIGHT_FLUSH, falling)


def evaluate(cards: Sequence[Card]) -> HandValue:
    if len(cards) != HAND_SIZE or len(set(cards)) != HAND_SIZE:
        raise ValueError(f"A hand is five different cards, not {' '.join(map(str, cards))}.")
    ranks, suits = zip(*cards, strict=True)
    return value_of_ranks(ranks, len(set(suits)) == 1)


def best_five(cards: Sequence[Card]) -> Cards:
    """The five of these cards that make the best hand."""
    return max(combinations(cards, HAND_SIZE), key=evaluate)


def arrange(cards: Sequence[Card]) -> Cards:
    """The cards in the order they count: made cards first, then kickers."""
    order = [ACE if rank == 1 else rank for rank in evaluate(cards).ranks]
    return tuple(sorted(cards, key=lambda card: (order.index(card.rank), card.suit)))


def made_count(value: HandValue) -> int:
    """How many of the arranged cards make the hand; the others are kickers."""
    return 2 if value.is_ace_king else _MADE_CARDS.get(value.category, HAND_SIZE)


def deciding_place(one: HandValue, other: HandValue) -> int | None:
    """Where two arranged hands of one category first differ; None if the category decides, or nothing does."""
    if one.category is not other.category:
        return None
    return next((place for place in range(HAND_SIZE) if one.ranks[place] != other.ranks[place]), None)


def kicker_place(one: HandValue, other: HandValue) -> int | None:
    """The index of the kicker that decides between two hands of the same name, such as two Pairs of Nines."""
    place = deciding_place(one, other)
    if one.category is Category.HIGH_CARD and one.ranks[0] == ACE:
        naming = 2
    else:
        naming = 1 if one.category is Category.FLUSH else made_count(one)
    return place if place is not None and place >= naming else None

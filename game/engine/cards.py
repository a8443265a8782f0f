"""Cards, and what their ranks and suits are called."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from game.language import plater

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = range(2, ACE + 1)
RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "shdc"
SUIT_SYMBOLS = "♠♥♦♣"
HAND_SIZE = 5
# Each rank alone, in the plural, with its article, and as a full house names it.
# French needs the last: it has "Paire d’As", but "Full aux As".
_RANK_WORDS = (
    (plater("rank", "Two"), plater("rank", "Twos"), plater("rank", "a Two"), plater("full house", "Twos")),
    (plater("rank", "Three"), plater("rank", "Threes"), plater("rank", "a Three"), plater("full house", "Threes")),
    (plater("rank", "Four"), plater("rank", "Fours"), plater("rank", "a Four"), plater("full house", "Fours")),
    (plater("rank", "Five"), plater("rank", "Fives"), plater("rank", "a Five"), plater("full house", "Fives")),
    (plater("rank", "Six"), plater("rank", "Sixes"), plater("rank", "a Six"), plater("full house", "Sixes")),
    (plater("rank", "Seven"), plater("rank", "Sevens"), plater("rank", "a Seven"), plater("full house", "Sevens")),
    (plater("rank", "Eight"), plater("rank", "Eights"), plater("rank", "an Eight"), plater("full house", "Eights")),
    (plater("rank", "Nine"), plater("rank", "Nines"), plater("rank", "a Nine"), plater("full house", "Nines")),
    (plater("rank", "Ten"), plater("rank", "Tens"), plater("rank", "a Ten"), plater("full house", "Tens")),
    (plater("rank", "Jack"), plater("rank", "Jacks"), plater("rank", "a Jack"), plater("full house", "Jacks")),
    (plater("rank", "Queen"), plater("rank", "Queens"), plater("rank", "a Queen"), plater("full house", "Queens")),
    (plater("rank", "King"), plater("rank", "Kings"), plater("rank", "a King"), plater("full house", "Kings")),
    (plater("rank", "Ace"), plater("rank", "Aces"), plater("rank", "an Ace"), plater("full house", "Aces")),
)
_SUIT_NAMES = (plater("suit", "spades"), plater("suit", "hearts"), plater("suit", "diamonds"), plater("suit", "clubs"))


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def label(self) -> str:
        return str(_SUIT_NAMES[self])


class Card(NamedTuple):
    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 2] + SUIT_LETTERS[self.suit]

    @property
    def face(self) -> str:
        """As printed on the card: 10♠."""
        return rank_index(self.rank) + SUIT_SYMBOLS[self.suit]


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)


def rank_index(rank: int) -> str:
    return "10" if rank == TEN else RANK_LETTERS[rank - 2]


def rank_name(rank: int) -> str:
    return str(_RANK_WORDS[rank - 2][0])


def rank_plural(rank: int) -> str:
    return str(_RANK_WORDS[rank - 2][1])


def a_rank(rank: int) -> str:
    return str(_RANK_WORDS[rank - 2][2])


def full_house_rank(rank: int) -> str:
    return str(_RANK_WORDS[rank - 2][3])


def faces(cards: Cards) -> str:
    return " ".join(card.face for card in cards)


def spelt(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def spell(cards: Cards) -> str:
    return " ".join(map(str, cards))


def card_set(cards: Iterable[Card]) -> int:
    """The cards as one number, with a bit for each: 13 for the Spades, Two first, then 13 for each other suit."""
    return sum(1 << card.suit * len(RANKS) + card.rank - RANKS.start for card in cards)

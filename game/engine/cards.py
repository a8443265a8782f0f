"""Cards, and what their ranks and suits are called."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = range(2, ACE + 1)
RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "shdc"
SUIT_SYMBOLS = "♠♥♦♣"
HAND_SIZE = 5
_RANK_NAMES = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace")


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3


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
    return _RANK_NAMES[rank - 2]


def rank_plural(rank: int) -> str:
    return "Sixes" if rank == 6 else rank_name(rank) + "s"


def a_rank(rank: int) -> str:
    return ("an " if rank in (8, ACE) else "a ") + rank_name(rank)


def faces(cards: Cards) -> str:
    return " ".join(card.face for card in cards)


def spelt(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def spell(cards: Cards) -> str:
    return " ".join(map(str, cards))


def card_set(cards: Iterable[Card]) -> int:
    """The cards as one number, with a bit for each: 13 for the Spades, Two first, then 13 for each other suit."""
    return sum(1 << card.suit * len(RANKS) + card.rank - RANKS.start for card in cards)

"""Where a round's cards come from."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import Protocol

from game.engine.cards import DECK, HAND_SIZE, Cards
from game.engine.spot import Spot


class Origin(Enum):
    """How a deal was made: by a fair shuffle, from cards given in advance, or around a spot that a drill chose."""

    SHUFFLED = "shuffled"
    SET_UP = "set_up"
    SELECTED = "selected"


@dataclass(frozen=True)
class Deal:
    hands: tuple[Cards, ...]
    # The up card first.
    dealer: Cards
    origin: Origin
    # What is left of the deck. Swaps come off its front and dead cards off its back, so neither changes the other.
    rest: Cards = ()


class DeckSource(Protocol):
    def deal(self, seats: int) -> Deal: ...


def complete_deal(rng: Random, fixed: Deal, seats: int) -> Deal:
    """Keep the cards that are fixed, and deal all others from a fresh shuffle of the rest."""
    hands = fixed.hands[:seats]
    taken = {card for cards in (*hands, fixed.dealer, fixed.rest) for card in cards}
    deck = [card for card in DECK if card not in taken]
    rng.shuffle(deck)

    def draw(count: int) -> Cards:
        return tuple(deck.pop() for _ in range(count))

    hands += tuple(draw(HAND_SIZE) for _ in range(seats - len(hands)))
    dealer = fixed.dealer + draw(HAND_SIZE - len(fixed.dealer))
    return Deal(hands, dealer, fixed.origin, (*fixed.rest, *reversed(deck)))


def selected(spot: Spot) -> Deal:
    """A deal that fixes only what the player sees, so the hidden cards stay fair."""
    return Deal((spot.hand,), spot.shown, Origin.SELECTED)


class Shoe:
    """Deals the rounds that were set up, then one freshly shuffled deck for each round."""

    def __init__(self, rng: Random, set_up: Iterable[Deal] = ()) -> None:
        self._rng = rng
        self.set_up = deque(set_up)

    def deal(self, seats: int) -> Deal:
        return complete_deal(self._rng, self.set_up.popleft() if self.set_up else Deal((), (), Origin.SHUFFLED), seats)

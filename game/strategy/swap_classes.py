"""Every hand in classes that a swap cannot tell apart, and the class that each draw leads to.

The up card is taken to be a Spade, as in `spot_classes.py`. The other suits are then alike, but for a flush draw.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from game.engine.cards import DECK, HAND_SIZE, RANKS, Suit
from game.strategy.hand_arrays import RANKS_IN_SET, Ints, in_suit, rank_keys
from game.strategy.spot_classes import OTHER_SUITS, HandClasses

_CARD_BITS = 1 << np.arange(len(DECK))


@dataclass(frozen=True)
class SwapClasses:
    hands: HandClasses
    # These three have a row for each class of hands, and a column for each of its five cards.
    ranks: Ints
    # What the card is to the dealer once it is discarded: twice its place in RANKS, and 1 more for a Spade.
    discard: Ints
    # The class of the other four cards.
    kept: Ints
    # A column for each class of four cards: the classes of hands that the 48 other cards make with it.
    drawn: Ints


@cache
def swap_classes() -> SwapClasses:
    fours = _every_set(HAND_SIZE - 1)
    four_keys, four_examples = np.unique(_class_keys(fours), return_index=True)
    fours = fours[four_examples]
    fives = _every_set(HAND_SIZE)
    _, examples, sizes = np.unique(_class_keys(fives), return_index=True, return_counts=True)
    hands = HandClasses(fives[examples], sizes)

    keys, held = _class_keys(hands.cards), _places(hands.cards)
    order, (suit, rank) = keys.argsort(), np.divmod(held, len(RANKS))
    return SwapClasses(
        hands,
        ranks=rank + RANKS.start,
        discard=2 * rank + (suit == Suit.SPADES),
        kept=four_keys.searchsorted(_class_keys(hands.cards[:, None] - _CARD_BITS[held])),
        drawn=order[keys[order].searchsorted(_class_keys(fours + _CARD_BITS[_places(~fours).T.copy()]))],
    )


def _every_set(size: int) -> Ints:
    """Every card set of this size, in rising order."""
    if size == 1:
        return _CARD_BITS
    smaller = _every_set(size - 1)
    return np.concatenate([smaller[: smaller.searchsorted(highest)] | highest for highest in _CARD_BITS])


def _places(sets: Ints) -> Ints:
    """A row for each card set: the places of its bits. All the sets must be of one size."""
    return np.column_stack([sets & bit > 0 for bit in _CARD_BITS]).nonzero()[1].reshape(len(sets), -1)


def _class_keys(sets: Ints) -> Ints:
    """Equal for card sets with the same ranks, the same Spades, and the same four or five cards of another suit."""
    if_four_or_more = np.arange(len(RANKS_IN_SET)) * (RANKS_IN_SET.sum(axis=1) >= HAND_SIZE - 1)
    long_suit = sum(if_four_or_more[in_suit(sets, suit)] for suit in OTHER_SUITS)
    return (rank_keys(sets) << len(RANKS) | in_suit(sets, Suit.SPADES)) << len(RANKS) | long_suit

"""The rules that a port is played by, once the level, the ship, its charms and the house rule have had their say."""

from dataclasses import dataclass
from enum import Flag, auto

from game.engine.rules import Qualifier
from game.engine.settlement import Outcome

# Savings earn one Pearl for this many.
INTEREST_ON = 5


class Bend(Flag):
    """A change to what counts as a hand, for the player alone."""

    NONE = 0
    FOUR_CARD_FLUSH = auto()
    # Hearts and Diamonds are one suit, and so are Spades and Clubs.
    COLOURS_ARE_SUITS = auto()
    ACES_SUIT_ANY = auto()
    FOUR_CARD_STRAIGHT = auto()
    STRAIGHT_SKIPS = auto()
    FACES_PAIR = auto()
    LOW_CARDS_PAIR = auto()
    TWOS_PAIR_WITH_ANY = auto()


@dataclass(frozen=True)
class PortRules:
    hands: int = 10
    raises: int = 4
    # How many swaps a hand has, and how many cards each can take.
    swaps: int = 1
    swap_size: int = 3
    # How many of the dealer's cards are face up, and how many of the shoe's.
    shown: int = 1
    foreseen: int = 0
    qualifier: Qualifier = Qualifier.ACE_KING
    # How many times a hand's worth is paid for beating the dealer, and when the dealer does not qualify.
    win_times: int = 3
    miss_times: int = 1
    loss_returns_raise: bool = False
    bends: Bend = Bend.NONE
    # A card set: these cards make no Flush, and no charm or mark counts them.
    void: int = 0
    charts_count: bool = True
    marks_count: int = 1
    # How many charms do nothing, from the left of the hold.
    asleep: int = 0
    # In percent.
    toll_cut: int = 0
    toll_rise: int = 0

    # The ship, and what happens between ports.
    hold: int = 5
    tool_places: int = 2
    planks: int = 3
    asks: int = 3
    first_pearls: int = 4
    toll_pearls: int = 3
    fold_pearls: int = 0
    most_interest: int = 3
    # Added to the price of a charm.
    dearer: int = 0

    def times(self, outcome: Outcome) -> int:
        return self.win_times if outcome is Outcome.WIN else self.miss_times if outcome is Outcome.NO_QUALIFY else 0

    def spends_raise(self, outcome: Outcome) -> bool:
        return outcome is Outcome.WIN or (outcome is Outcome.LOSE and not self.loss_returns_raise)

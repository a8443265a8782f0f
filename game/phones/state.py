"""All that one guest may know, as plain values. A phone's view is made from this and nothing else."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, Protocol

from game.engine.cards import Cards
from game.engine.rules import Rules
from game.engine.settlement import Decision, Settlement
from game.engine.spot import SeatView
from game.language import Message
from game.phones.commands import Command
from game.profile.party import Guest


class Standby(Enum):
    """Why a phone has no seat at a table to show."""

    NEEDS_CODE = auto()
    NEEDS_NAME = auto()
    REMOVED = auto()
    BEFORE_GAME = auto()
    NEXT_ROUND = auto()
    TABLE_CLOSED = auto()
    HOST_LEFT = auto()


class Placed(NamedTuple):
    """At the podium."""

    rank: int
    players: int
    profit: int


class NextBet(NamedTuple):
    amount: int
    highest: int
    leaves_no_raise: bool
    ready: bool
    sitting_out: bool
    # What a buy-in would add, or 0 if none is allowed.
    buy_in: int


class Hand(NamedTuple):
    view: SeatView
    # The up card alone, until the table has shown all five.
    dealer: Cards
    decision: Decision | None
    # None until the table has shown it.
    settlement: Settlement | None


class Seated(NamedTuple):
    round_id: str
    round_number: int
    # 0 for an open evening.
    rounds: int
    rules: Rules
    balance: int
    # The hand in play, or the last one until the guest turns to the next bet.
    hand: Hand | None
    # None while no bets are taken.
    next_bet: NextBet | None
    waiting_for: tuple[str, ...]
    odds_allowed: bool
    four_colour: bool


State = Standby | Placed | Seated


class Seating(Protocol):
    """The screen that the phones belong to now: the set-up, or the table."""

    def others(self) -> list[Guest]:
        """Those with a seat who are not on a phone."""

    def obey(self, name: str, command: Command) -> Message | None:
        """Returns a refusal, if the guest should be told of it."""

    def update(self, connected: Mapping[str, bool]) -> bool:
        """Seats new guests, and plays what they have decided. `connected` has every guest, in the order that they came.

        Returns whether it did anything.
        """

    def state(self, name: str) -> State: ...

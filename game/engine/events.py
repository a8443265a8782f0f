"""What the table reports. Events hold only what everyone may know; a seat's view adds its own cards."""

from dataclasses import dataclass

from game.engine.bankroll import Currency
from game.engine.cards import Card, Cards
from game.engine.deck import Origin
from game.engine.settlement import BetKind, Decision, Outcome, Settlement
from game.engine.spot import SeatView


@dataclass(frozen=True)
class AntePlaced:
    seat: int
    amount: int
    balance: int


@dataclass(frozen=True)
class SideBetPlaced:
    seat: int
    kind: BetKind
    amount: int
    balance: int


@dataclass(frozen=True)
class Dealt:
    seats: tuple[int, ...]
    up: Card
    origin: Origin


@dataclass(frozen=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True)
class Raised:
    seat: int
    amount: int
    balance: int


@dataclass(frozen=True)
class Folded:
    seat: int


@dataclass(frozen=True)
class Revealed:
    dealer: Cards


@dataclass(frozen=True)
class Settled:
    seat: int
    # None for a hand that folded.
    hand: Cards | None
    settlement: Settlement
    balance: int


@dataclass(frozen=True)
class MeterMoved:
    seat: int
    # In whole chips, for that seat's purse.
    meter: int


@dataclass(frozen=True)
class RoundEnded:
    pass


Event = AntePlaced | SideBetPlaced | Dealt | TurnBegan | Raised | Folded | Revealed | Settled | MeterMoved | RoundEnded


@dataclass(frozen=True, slots=True)
class HandRecord:
    """One seat's finished hand, as its owner saw it."""

    seat: int
    currency: Currency
    view: SeatView
    origin: Origin
    # None when the hidden cards were not shown.
    dealer: Cards | None
    settlement: Settlement
    balance: int

    @property
    def decision(self) -> Decision:
        return Decision.FOLD if self.settlement.outcome is Outcome.FOLD else Decision.RAISE

"""What the table reports. Events hold only what everyone may know; a seat's view adds its own cards."""

from dataclasses import dataclass

from game.engine.action import FOLD, Action, raise_by, swap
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
    # The dealer's cards that lie face up.
    shown: Cards
    origin: Origin
    dead: Cards = ()

    @property
    def up(self) -> Card | None:
        return self.shown[0] if self.shown else None


@dataclass(frozen=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True)
class Swapped:
    """The seat's view has the two cards, in `spot.swap`. It is still that seat's turn."""

    seat: int
    # The index of the card given up, in the hand as it was dealt.
    place: int
    fee: int
    balance: int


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


Event = (
    AntePlaced
    | SideBetPlaced
    | Dealt
    | TurnBegan
    | Swapped
    | Raised
    | Folded
    | Revealed
    | Settled
    | MeterMoved
    | RoundEnded
)


@dataclass(frozen=True, slots=True)
class HandRecord:
    """One seat's finished hand, as its owner saw it."""

    seat: int
    currency: Currency
    # What the seat knew when it raised or folded.
    view: SeatView
    origin: Origin
    # None when the hidden cards were not shown.
    dealer: Cards | None
    settlement: Settlement
    balance: int
    before_swap: SeatView | None = None

    @property
    def decision(self) -> Decision:
        return Decision.FOLD if self.settlement.outcome is Outcome.FOLD else Decision.RAISE

    @property
    def action(self) -> Action:
        """The Raise or Fold."""
        stake = self.settlement[BetKind.RAISE].stake
        return raise_by(stake // self.view.ante) if stake else FOLD

    @property
    def steps(self) -> tuple[tuple[SeatView, Action], ...]:
        """Each choice that was made, with what was known then."""
        last = self.view, self.action
        if self.before_swap and self.view.spot.swap:
            return (self.before_swap, swap(self.view.spot.swap.out)), last
        return (last,)

"""What the table shows. It lags behind the engine, so it knows nothing before the player has seen it."""

from dataclasses import dataclass, field

from game.art.dealer import Expression
from game.engine.cards import Card, Cards
from game.engine.deck import Origin
from game.engine.rules import Rules
from game.engine.settlement import BetKind, Decision, Settlement
from game.engine.spot import SeatView
from game.scenes.table.spectacle import Spectacle, WinBanner
from game.views.card_moves import CardBoard, HandBoard


@dataclass(eq=False)
class Flight:
    """Chips on the move."""

    amount: int
    x: float
    y: float
    width: float
    opacity: float = 1


@dataclass
class SeatBoard(HandBoard):
    balance: float = 0
    profit: int = 0
    # The chips that lie on each spot.
    stakes: dict[BetKind, int] = field(default_factory=dict)
    decision: Decision | None = None
    settlement: Settlement | None = None
    # The bets whose results are at their spots. Changing a bet clears them away.
    paid: tuple[BetKind, ...] = ()
    # How far the result has faded in, and how far its total has counted up.
    result_in: float = 0
    counted: float = 0
    face: Expression = Expression.CALM

    def new_round(self) -> None:
        self.cards, self.value, self.winner, self.face = [], None, False, Expression.CALM
        self.decision, self.settlement, self.paid, self.result_in, self.counted = None, None, (), 0, 0


@dataclass
class Board(CardBoard):
    seats: list[SeatBoard]
    house_profit: int = 0
    meter: float = 0
    origin: Origin | None = None
    turn: int | None = None
    # The seat whose cards are open for its decision, and what it sees.
    looking: int | None = None
    view: SeatView | None = None
    # What the seat on turn saw when it peeked. It can decide with its cards face down again.
    peeked: SeatView | None = None
    # What that seat is about to do: the card to swap, and the Raise in Antes if it has asked for more than the least.
    picked: Card | None = None
    multiple: int = 0
    # Those of the hand that lies here. On a Voyage, the table's may have moved on.
    rules: Rules | None = None
    # How many chips are shown as 1.
    unit: int = 1
    dead: Cards = ()
    dead_in: float = 0
    finished: bool = False
    flights: list[Flight] = field(default_factory=list)
    banner: WinBanner | None = None
    spectacle: Spectacle | None = None

    @property
    def deciding(self) -> SeatView | None:
        """The view of whoever may decide at this screen now."""
        return self.view or self.peeked

    @property
    def dealing(self) -> bool:
        return self.origin is not None and self.turn is None and not any(seat.decision for seat in self.seats)

    def reset(self) -> None:
        self.dealer, self.origin, self.finished = HandBoard(), None, False
        self.picked, self.multiple, self.rules, self.dead, self.dead_in = None, 0, None, (), 0
        for seat in self.seats:
            seat.new_round()

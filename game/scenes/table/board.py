"""What the table shows. It lags behind the engine, so it knows nothing before the player has seen it."""

from dataclasses import dataclass, field

from game.art.particles import Shower
from game.engine.cards import Card
from game.engine.deck import Origin
from game.engine.hands import HandValue
from game.engine.settlement import Decision, Settlement
from game.engine.spot import SeatView


@dataclass(eq=False)
class CardSprite:
    x: float
    y: float
    width: float
    # None until the card is turned over.
    card: Card | None = None
    turn: float = 0
    lean: float = 0
    lift: float = 0
    glow: float = 0
    dim: float = 0
    opacity: float = 1


@dataclass(eq=False)
class Flight:
    """Chips on the move."""

    amount: int
    x: float
    y: float
    width: float
    opacity: float = 1


@dataclass
class HandBoard:
    cards: list[CardSprite] = field(default_factory=list)
    label: str = ""
    # Known once all five cards are face up.
    value: HandValue | None = None
    winner: bool = False


@dataclass
class SeatBoard(HandBoard):
    balance: float = 0
    profit: int = 0
    ante: int = 0
    raised: int = 0
    decision: Decision | None = None
    settlement: Settlement | None = None
    # How far the result has faded in.
    result_in: float = 0

    @property
    def staked(self) -> int:
        return self.ante + self.raised

    def new_round(self, playing: bool) -> None:
        self.cards, self.label, self.value, self.winner = [], "", None, False
        self.decision, self.settlement, self.result_in = None, None, 0
        self.ante, self.raised = self.ante * playing, 0


@dataclass
class Board:
    seats: list[SeatBoard]
    dealer: HandBoard = field(default_factory=HandBoard)
    house_profit: int = 0
    origin: Origin | None = None
    turn: int | None = None
    # The seat whose cards are open for its decision, and what it sees.
    looking: int | None = None
    view: SeatView | None = None
    finished: bool = False
    leaving: list[CardSprite] = field(default_factory=list)
    flights: list[Flight] = field(default_factory=list)
    showers: list[Shower] = field(default_factory=list)
    shake: float = 0

    def reset(self) -> None:
        self.dealer, self.origin, self.finished = HandBoard(), None, False
        for seat in self.seats:
            seat.new_round(playing=False)

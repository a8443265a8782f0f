"""What a port's table shows. It lags behind the run, so that nothing gives a result away early."""

from dataclasses import dataclass, field

from game.engine.cards import Card
from game.views.card_moves import CardBoard, HandBoard
from game.voyage.forecast import HandView
from game.voyage.run import Visit
from game.voyage.scoring import Build, Step
from game.voyage.voyage import PlayedHand


@dataclass(eq=False)
class CountOut:
    """A paid hand's figures, as far as they have been counted."""

    chips: float
    odds: float
    boost: float = 1
    times: int = 1
    fired: list[Step] = field(default_factory=list)
    # What is firing now, if anything is. `pulse` runs from 1 down to 0 as it does.
    firing: Step | None = None
    pulse: float = 0
    # How loud the total is drawn, from 0 to 1, and how far it has flown to the tally.
    heat: float = 0
    flown: float = 0

    @property
    def total(self) -> int:
        return int(self.chips * self.odds * self.boost * self.times)


@dataclass(kw_only=True)
class PortBoard(CardBoard):
    build: Build
    visit: Visit
    tally: float
    pearls: int
    planks: int
    player: HandBoard = field(default_factory=HandBoard)
    # From the end of the deal until the result is known.
    view: HandView | None = None
    picked: tuple[Card, ...] = ()
    # From when the result is known until the next deal.
    played: PlayedHand | None = None
    count: CountOut | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        """The player's, from left to right."""
        return tuple(sprite.card for sprite in self.player.cards if sprite.card)

    @property
    def scored(self) -> HandView | None:
        """The hand that is being decided, or has been paid."""
        return self.played.view if self.played and self.count else self.view

    @property
    def steps(self) -> tuple[Step, ...]:
        """Those that would apply to the hand being decided, or have been counted out. An unpaid hand has none."""
        return tuple(self.count.fired) if self.count else self.view.score.steps if self.view else ()

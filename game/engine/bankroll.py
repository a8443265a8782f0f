"""A player's chips."""

from dataclasses import dataclass, field
from enum import Enum

from game.engine.rules import HUNDREDTHS, LEAST_METER, MAX_CHIPS, METER_FEED, NO_SIDE_BETS, Jackpot, SideBets
from game.language import ngettext, plater

FIRST_ANTE = 10
MAX_START = MAX_CHIPS


class Currency(Enum):
    GOLD = "gold"
    DIAMONDS = "diamonds"
    CHIPS = "chips"

    @property
    def label(self) -> str:
        return str(_CURRENCY_NAMES[self])

    def amount(self, count: int) -> str:
        match self:
            case Currency.GOLD:
                return ngettext("{count:,} Gold Coin", "{count:,} Gold Coins", count)
            case Currency.DIAMONDS:
                return ngettext("{count:,} Diamond", "{count:,} Diamonds", count)
            case Currency.CHIPS:
                return ngettext("{count:,} Chip", "{count:,} Chips", count)


_CURRENCY_NAMES = {
    Currency.GOLD: plater("currency", "Gold Coins"),
    Currency.DIAMONDS: plater("currency", "Diamonds"),
    Currency.CHIPS: plater("currency", "Chips"),
}


USUAL_START = {Currency.GOLD: 10_000, Currency.DIAMONDS: 1_000}


@dataclass
class Purse:
    """A balance in one currency, with the bets that stay from hand to hand."""

    currency: Currency
    balance: int
    # What a refill or a buy-in adds.
    refill: int
    ante: int = FIRST_ANTE
    # Whether it is topped up before every deal, so that it never runs out.
    bottomless: bool = False
    # Whether it takes a refill by itself when it cannot cover the next deal.
    buys_in: bool = False
    # Whether it can be refilled at all.
    refillable: bool = True
    # Every chip that was given and not won, the starting balance included.
    given: int = 0
    refills: int = 0
    side_bets: SideBets = NO_SIDE_BETS
    # Where each jackpot meter stands for this purse, in hundredths of a chip, by the meter's starting figure.
    meters: dict[int, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.given = self.balance

    @property
    def profit(self) -> int:
        return self.balance - self.given

    def give(self, amount: int) -> None:
        self.balance += amount
        self.given += amount

    def meter(self, jackpot: Jackpot) -> int:
        """In whole chips, as it is shown and paid."""
        return self._hundredths(jackpot) // HUNDREDTHS

    def move_meter(self, jackpot: Jackpot, prize: int) -> None:
        """After a hand with the jackpot chip on it."""
        moved = self._hundredths(jackpot) - prize * HUNDREDTHS + METER_FEED
        self.meters[jackpot.meter] = max(LEAST_METER * HUNDREDTHS, moved)

    def _hundredths(self, jackpot: Jackpot) -> int:
        return self.meters.get(jackpot.meter, jackpot.meter * HUNDREDTHS)

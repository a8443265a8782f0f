"""A player's chips."""

from dataclasses import dataclass
from enum import Enum

FIRST_ANTE = 10
MAX_START = 999_999_999


class Currency(Enum):
    GOLD = "gold"
    DIAMONDS = "diamonds"
    CHIPS = "chips"

    @property
    def label(self) -> str:
        return "Gold Coins" if self is Currency.GOLD else self.value.title()


USUAL_START = {Currency.GOLD: 10_000, Currency.DIAMONDS: 1_000}


@dataclass
class Purse:
    """A balance in one currency, with the Ante that stays from hand to hand."""

    currency: Currency
    balance: int
    # What a refill or a buy-in adds.
    refill: int
    ante: int = FIRST_ANTE
    # Topped up before every deal, so that it never runs out.
    bottomless: bool = False
    # Takes a refill by itself, but only at a deal that needs one.
    buys_in: bool = False
    # Every chip that was given and not won, the starting balance included.
    given: int = 0
    refills: int = 0

    def __post_init__(self) -> None:
        self.given = self.balance

    @property
    def profit(self) -> int:
        return self.balance - self.given

    def give(self, amount: int) -> None:
        self.balance += amount
        self.given += amount

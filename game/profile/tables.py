"""The casino's tables: four of the house's, and one that the player describes."""

from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from game.engine.rules import RAISE_HANDS, STANDARD_PAYS, FivePlusOne, Jackpot, Qualifier, Rules, casino

RICHER_PAYS = (100, 50, 25, 10, 7, 5, 3, 2, 1)
ROYAL_200_PAYS = (200, *STANDARD_PAYS[1:])


class TableId(Enum):
    CLASSIC = "Classic"
    JACKPOT = "Jackpot"
    CARNIVAL = "Carnival"
    HIGH_STAKES = "High stakes"
    OASIS = "Oasis Poker"
    OWN = "My casino"


class Listing(NamedTuple):
    id: TableId
    rules: Rules

    @property
    def name(self) -> str:
        return self.id.value


# The Jackpot and Carnival tables' jackpots start at the same amount, so they share one meter.
HOUSE_TABLES = (
    Listing(TableId.CLASSIC, casino()),
    Listing(TableId.JACKPOT, casino(jackpot=Jackpot())),
    Listing(TableId.CARNIVAL, casino(pays=RICHER_PAYS, jackpot=Jackpot(), five_plus_one=FivePlusOne())),
    Listing(TableId.HIGH_STAKES, replace(casino(max_payout=25_000), min_ante=50)),
    Listing(TableId.OASIS, casino(swap_fee=Fraction(1))),
)
CLASSIC, *_, OASIS = HOUSE_TABLES


@dataclass(frozen=True)
class OwnTable:
    """What the player has entered for "My casino"."""

    pays: tuple[int, ...] = STANDARD_PAYS
    qualifier: Qualifier = Qualifier.ACE_KING
    max_payout: int | None = None
    jackpot: Jackpot | None = None
    five_plus_one: FivePlusOne | None = None
    shown: int = 1
    dead: int = 0
    swap_fee: Fraction | None = None
    raise_to: int | None = None

    @classmethod
    def of(cls, rules: Rules) -> "OwnTable":
        pays = tuple(rules.raise_pays[hand] for hand in RAISE_HANDS)
        choices = rules.shown, rules.dead, rules.swap_fee, rules.raise_to
        return cls(pays, rules.qualifier, rules.max_payout, rules.jackpot, rules.five_plus_one, *choices)

    @property
    def rules(self) -> Rules:
        return casino(
            self.qualifier,
            self.pays,
            self.max_payout,
            self.jackpot,
            self.five_plus_one,
            shown=self.shown,
            dead=self.dead,
            swap_fee=self.swap_fee,
            raise_to=self.raise_to,
        )

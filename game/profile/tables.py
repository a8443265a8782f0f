"""The casino's tables: the house's, and those that the player describes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from game.engine.rules import RAISE_HANDS, STANDARD_PAYS, FivePlusOne, Jackpot, Qualifier, Rules, casino
from game.language import _, pgettext, plater
from game.language.letters import plain_name, too_long

RICHER_PAYS = (100, 50, 25, 10, 7, 5, 3, 2, 1)
ROYAL_200_PAYS = (200, *STANDARD_PAYS[1:])
CASINO_NAME_LIMIT = 20
# The name of a table that flags describe. Like every name here it is a key, which `table_label` translates.
FROM_FLAGS = "Custom table"


class TableId(Enum):
    CLASSIC = "Classic"
    JACKPOT = "Jackpot"
    CARNIVAL = "Carnival"
    HIGH_STAKES = "High stakes"
    OASIS = "Oasis Poker"
    OWN = "My casino"

    @property
    def label(self) -> str:
        """The value is a key, and stays in English."""
        return str(_NAMES[self])


_NAMES = {
    TableId.CLASSIC: plater("table", "Classic"),
    TableId.JACKPOT: plater("table", "Jackpot"),
    TableId.CARNIVAL: plater("table", "Carnival"),
    TableId.HIGH_STAKES: plater("table", "High stakes"),
    TableId.OASIS: plater("table", "Oasis Poker"),
    TableId.OWN: plater("table", "My casino"),
}


def table_label(name: str) -> str:
    """A name that the game gave is read in the player's language. One that the player typed stays as it is."""
    if name == FROM_FLAGS:
        return pgettext("table", "Custom table")
    usual = re.fullmatch(rf"{TableId.OWN.value}( \d+)?", name)
    return TableId.OWN.label + (usual[1] or "") if usual else name


class Listing(NamedTuple):
    id: TableId
    rules: Rules
    # These two are for a casino of the player's own: its name, and its place among them.
    own_name: str = ""
    place: int = 0

    @property
    def name(self) -> str:
        """No two tables have the same. It is a key, and `label` is what a player reads."""
        return self.own_name or self.id.value

    @property
    def label(self) -> str:
        return table_label(self.own_name) if self.own_name else self.id.label


# The Jackpot and Carnival tables' jackpots start at the same amount, so they share one meter.
HOUSE_TABLES = (
    Listing(TableId.CLASSIC, casino()),
    Listing(TableId.JACKPOT, casino(jackpot=Jackpot())),
    Listing(TableId.CARNIVAL, casino(pays=RICHER_PAYS, jackpot=Jackpot(), five_plus_one=FivePlusOne())),
    Listing(TableId.HIGH_STAKES, casino(max_payout=25_000, min_ante=50)),
    Listing(TableId.OASIS, casino(swap_fee=Fraction(1))),
)
CLASSIC, *__, OASIS = HOUSE_TABLES


@dataclass(frozen=True)
class OwnTable:
    """What the player has entered for a casino of their own."""

    pays: tuple[int, ...] = STANDARD_PAYS
    qualifier: Qualifier = Qualifier.ACE_KING
    max_payout: int | None = None
    jackpot: Jackpot | None = None
    five_plus_one: FivePlusOne | None = None
    shown: int = 1
    dead: int = 0
    swap_fee: Fraction | None = None
    raise_to: int | None = None
    min_ante: int = 1
    name: str = TableId.OWN.value

    @classmethod
    def of(cls, rules: Rules) -> "OwnTable":
        pays = tuple(rules.raise_pays[hand] for hand in RAISE_HANDS)
        choices = rules.shown, rules.dead, rules.swap_fee, rules.raise_to, rules.min_ante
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
            min_ante=self.min_ante,
        )


def why_not_name(name: str, others: Iterable[str]) -> str | None:
    """`others` are the names of the player's other casinos."""
    if not plain_name(name):
        return _("The casino needs a name.")
    if too_long(name, CASINO_NAME_LIMIT):
        return _("A casino's name has at most {casino_name_limit} characters.", casino_name_limit=CASINO_NAME_LIMIT)
    taken = *others, FROM_FLAGS, *(table.name for table in HOUSE_TABLES)
    return _("Another table has this name.") if plain_name(name) in map(plain_name, taken) else None


def table_key(typed: str, others: list[str]) -> str:
    """The reverse of `table_label`, so that what is kept does not depend on the language."""
    keys = {table.label: table.name for table in HOUSE_TABLES}
    keys |= {table_label(name): name for name in (FROM_FLAGS, *others)}
    usual = re.fullmatch(rf"{re.escape(TableId.OWN.label)}( \d+)?", typed)
    return TableId.OWN.value + (usual[1] or "") if usual else keys.get(typed, typed)


def free_name(others: list[str]) -> str:
    names = TableId.OWN.value, *(f"{TableId.OWN.value} {number}" for number in range(2, len(others) + 2))
    return next(name for name in names if not why_not_name(name, others))

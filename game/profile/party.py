"""Who sits at a home table, and the house rules they have agreed."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from game.engine.parse import InputError, parse_amount
from game.engine.rules import Qualifier, Rules, casino, home
from game.engine.table import Table, why_not_stakes
from game.strategy.strategies import STRATEGIES, Strategy

NAME_LIMIT = 10
MOST_CHIPS = 1_000_000
HOUSE = "House"


class Character(NamedTuple):
    name: str
    face: str
    strategy: Strategy
    # Their usual bet, in table minimums.
    boldness: int


CHARACTERS = tuple(
    Character(name, f"faces/{face}", STRATEGIES[strategy], boldness)
    for name, face, strategy, boldness in (
        ("Marisol", "marisol", "perfect", 3),
        ("Rufus", "rufus", "always", 10),
        ("Barnaby", "barnaby", "three-rules", 4),
        ("Odette", "odette", "akj83", 5),
        ("Kofi", "kofi", "match", 2),
        ("Inés", "ines", "pair", 1),
        ("Pearl", "pearl", "ace-king", 2),
    )
)


class Payouts(Enum):
    BONUS = "Bonus on"
    PLAIN = "Bonus off"
    CASINO = "Casino"


@dataclass(frozen=True)
class Guest:
    name: str
    # None for a person.
    character: Character | None = None


def house_rules(payouts: Payouts, qualifier: Qualifier) -> Rules:
    if payouts is Payouts.CASINO:
        return replace(casino(qualifier), dealer_always_shows=True)
    return home(qualifier, bonus=payouts is Payouts.BONUS)


def name_problem(guests: Sequence[Guest], number: int) -> str | None:
    def plain(name: str) -> str:
        return " ".join(unicodedata.normalize("NFC", name).casefold().split())

    name = plain(guests[number].name)
    if guests[number].character:
        return None
    if not name:
        return "This seat needs a name."
    if name == plain(HOUSE):
        return "That is the dealer's name."
    taken = (guest for other, guest in enumerate(guests) if other < number or guest.character)
    return "Another seat has this name." if any(plain(guest.name) == name for guest in taken) else None


def read_stakes(minimum: str, maximum: str) -> tuple[int, int]:
    stakes = parse_amount(minimum), parse_amount(maximum)
    if refusal := why_not_stakes(*stakes):
        raise InputError(refusal)
    return stakes


def read_chips(typed: str, minimum: int) -> int:
    chips = parse_amount(typed)
    if chips < minimum:
        raise InputError(f"Starting chips must cover the minimum, {minimum:,}.")
    if chips > MOST_CHIPS:
        raise InputError(f"Starting chips can be at most {MOST_CHIPS:,}.")
    return chips


def place_computer_bets(table: Table, guests: Sequence[Guest]) -> None:
    """A computer player buys in again when it must, and always keeps enough back to stay in."""
    rules = table.rules
    for seat, guest in enumerate(guests):
        if guest.character:
            if table.why_not_refill(seat) is None:
                table.refill(seat)
            table.set_ante(seat, min(rules.min_ante * guest.character.boldness, table.highest_with_raise(seat)))

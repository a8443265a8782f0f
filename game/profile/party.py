"""Who sits at a home table, and the house rules they have agreed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from game.engine.parse import InputError, parse_amount
from game.engine.rules import Qualifier, Rules, casino, home
from game.engine.validity import why_not_stakes
from game.language import ENGLISH, Message, _, later, plater, speaking
from game.language.letters import plain_name
from game.strategy import playing_styles
from game.strategy.playing_styles import PlayingStyle

NAME_LIMIT = 10
MOST_CHIPS = 1_000_000
HOUSE = plater("the dealer's side", "House")
EVENINGS = (0, 5, 10, 20, 50)


class Character(NamedTuple):
    # The name in the profile file, and of the character's pictures.
    key: str
    name: str
    temperament: PlayingStyle
    # What they say as they stay in, and as they go out.
    staying: Message
    leaving: Message


CHARACTERS = (
    Character("marisol", "Marisol", playing_styles.EXACT, later("The odds say in."), later("The odds say out.")),
    Character("rufus", "Rufus", playing_styles.RECKLESS, later("In! Always in!"), later("Out of chips, blast it!")),
    Character("barnaby", "Barnaby", playing_styles.STEADY, later("Steady. I'm in."), later("Too choppy for me.")),
    Character("odette", "Odette", playing_styles.BOLD, later("In, darling."), later("Not my colour.")),
    Character("kofi", "Kofi", playing_styles.HOPEFUL, later("Feels lucky. In!"), later("Next one, for sure.")),
    Character("ines", "Inés", playing_styles.TIMID, later("Oh... all right. In."), later("I'd rather not.")),
    Character("pearl", "Pearl", playing_styles.CAREFUL, later("I've checked. In."), later("Better safe. Out.")),
)


class Payouts(Enum):
    BONUS = auto()
    PLAIN = auto()
    CASINO = auto()


class Amount(Enum):
    CHIPS = auto()
    MINIMUM = auto()
    MAXIMUM = auto()


@dataclass(frozen=True)
class Guest:
    name: str
    # None for a person.
    character: Character | None = None


@dataclass(frozen=True)
class Party:
    """The home game's set-up form, as it was last left. It may be incomplete."""

    guests: tuple[Guest, ...] = ()
    typed: Mapping[Amount, str] = field(
        default_factory=lambda: {Amount.CHIPS: "1,000", Amount.MINIMUM: "5", Amount.MAXIMUM: "100"}
    )
    qualifier: Qualifier = Qualifier.ACE_KING
    payouts: Payouts = Payouts.BONUS
    # After this many rounds the evening ends; 0 leaves it open.
    rounds: int = 0


def house_rules(payouts: Payouts, qualifier: Qualifier) -> Rules:
    if payouts is Payouts.CASINO:
        return replace(casino(qualifier), dealer_always_shows=True)
    return home(qualifier, bonus=payouts is Payouts.BONUS)


def name_problem(guests: Sequence[Guest], number: int) -> str | None:
    name = plain_name(guests[number].name)
    if guests[number].character:
        return None
    if not name:
        return _("This seat needs a name.")
    with speaking(ENGLISH):
        in_english = str(HOUSE)
    if name in (plain_name(in_english), plain_name(str(HOUSE))):
        return _("That is the dealer's name.")
    taken = (guest for other, guest in enumerate(guests) if other < number or guest.character)
    return _("Another seat has this name.") if any(plain_name(guest.name) == name for guest in taken) else None


def read_stakes(minimum: str, maximum: str) -> tuple[int, int]:
    stakes = parse_amount(minimum), parse_amount(maximum)
    if refusal := why_not_stakes(*stakes):
        raise InputError(refusal)
    return stakes


def read_chips(typed: str, minimum: int) -> int:
    chips = parse_amount(typed)
    if chips < minimum:
        raise InputError(_("Starting chips must cover the minimum, {minimum:,}.", minimum=minimum))
    if chips > MOST_CHIPS:
        raise InputError(_("Starting chips can be at most {most_chips:,}.", most_chips=MOST_CHIPS))
    return chips

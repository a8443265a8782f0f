"""What charms, tools, ships, levels and house rules are made of. An effect's words are made from its numbers."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.engine.cards import DECK, Suit, card_set
from game.engine.hands import Category
from game.engine.rules import MAX_SHOWN
from game.engine.settlement import Outcome
from game.language import Message, Template, number
from game.voyage.port_rules import Bend, PortRules

if TYPE_CHECKING:
    # A profile loads this module at launch, and NumPy is slow to import.
    from numpy.typing import ArrayLike

    from game.strategy.hand_arrays import Ints

# As many as fit beside the shoe.
_MOST_FORESEEN = 4


class Stat(Enum):
    """The value names its gap in an effect's sentence. Boost multiplies, and the others add."""

    CHIPS = "chips"
    ODDS = "odds"
    BOOST = "boost"
    PEARLS = "pearls"


class Hands(Protocol):
    """What an effect may know of many hands at once. Each answer has an entry for each hand."""

    categories: "Ints"
    # A bit for each category that the hand contains.
    contents: "Ints"
    # How many cards were swapped to make it.
    swapped: "Ints"

    def held(self, cards: int) -> "Ints":
        """How many cards of this card set the hand holds."""


class Moment(NamedTuple):
    """What an effect may know of the run."""

    # With the hand in play, and its Raise.
    raises_left: int
    raises_spent: int
    # A bit for each category that has been paid at this port.
    paid_here: int
    pearls: int
    charts: int
    overboard: int
    empty_places: int


# How many times a bonus applies to each hand. True counts as once.
Count = Callable[[Hands, Moment], "ArrayLike"]


class Bonus(NamedTuple):
    stat: Stat
    # A boost is in quarters, which floating point holds exactly.
    amount: float
    when: Count = lambda hands, moment: 1
    # A card set. If it has any, the bonus applies once for each of them in the hand.
    each: int = 0


class Growth(NamedTuple):
    """The effect's bonuses start at nothing, and grow by their amount after each hand that `after` accepts."""

    # It is given the outcome, the hand's category and whether it was paid.
    after: Callable[[Outcome, Category, bool], bool]
    lost_on_defeat: bool = False


class More(NamedTuple):
    """Adds to a field of `PortRules`, which also names its gap in the sentence."""

    field: str
    amount: int


class Becomes(NamedTuple):
    field: str
    value: object


Part = Bonus | Growth | More | Becomes | Bend


class Effect:
    def __init__(self, title: Message, sentence: Template, *parts: Part) -> None:
        self.title, self._sentence, self._parts = title, sentence, parts
        self.bonuses = [part for part in parts if isinstance(part, Bonus)]
        self.changes_rules = any(isinstance(part, More | Becomes) for part in parts)
        self.bends = next((part for part in parts if isinstance(part, Bend)), Bend.NONE)
        self.growth = next((part for part in parts if isinstance(part, Growth)), None)

    @property
    def words(self) -> str:
        numbers = {bonus.stat.value: bonus.amount for bonus in self.bonuses}
        numbers |= {part.field: abs(part.amount) for part in self._parts if isinstance(part, More)}
        return self._sentence(**numbers)

    def change(self, fields: dict[str, Any]) -> None:
        for part in self._parts:
            if isinstance(part, More):
                fields[part.field] += part.amount
            elif isinstance(part, Becomes):
                fields[part.field] = part.value
        fields["bends"] |= self.bends


class EffectEnum(Enum):
    """Each member's value is its `Effect`. A profile stores a member's name, which also names its files."""

    @property
    def effect(self) -> Effect:
        effect: Effect = self._value_
        return effect

    @property
    def title(self) -> str:
        return str(self.effect.title)

    @property
    def words(self) -> str:
        return self.effect.words

    @property
    def file(self) -> str:
        return self.name.lower().replace("_", "-")


def rules_from(sources: Iterable[EffectEnum]) -> PortRules:
    """Where two set the same field, the later one has its way."""
    fields = dict(vars(PortRules()))
    for source in sources:
        source.effect.change(fields)
    rules = PortRules(**fields)
    return replace(
        rules,
        raises=max(1, rules.raises),
        swaps=max(0, rules.swaps),
        swap_size=max(1, rules.swap_size),
        shown=max(0, min(MAX_SHOWN, rules.shown)),
        foreseen=min(_MOST_FORESEEN, rules.foreseen),
    )


def figure(value: float) -> str:
    """As short as it can be written exactly: 1,200 or 1.25."""
    return number(int(value) if value == int(value) else value, ",")


# What effects are written with.


def of_ranks(*ranks: int) -> int:
    return card_set(card for card in DECK if card.rank in ranks)


def of_suits(*suits: Suit) -> int:
    return card_set(card for card in DECK if card.suit in suits)


def contains(category: Category) -> Count:
    return lambda hands, _: hands.contents >> category & 1

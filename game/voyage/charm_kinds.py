"""How charms are sorted, priced and offered."""

from enum import Enum, auto

from game.language import Message, Template, later
from game.voyage.effects import Effect, Part


class Kind(Enum):
    ADD = later("Adds")
    MULTIPLY = later("Multiplies")
    GROW = later("Grows")
    BEND = later("Bends the hand")
    SEE = later("Sees ahead")
    TABLE = later("Turns the table")
    EARN = later("Earns or echoes")

    @property
    def title(self) -> str:
        return str(self.value)


class Rarity(Enum):
    """Each has a price in Pearls, and a weight in a market's draw."""

    COMMON = later("Common"), 4, 10
    UNCOMMON = later("Uncommon"), 7, 7
    RARE = later("Rare"), 10, 3

    def __init__(self, title: Message, price: int, weight: int) -> None:
        self._title, self.price, self.weight = title, price, weight

    @property
    def title(self) -> str:
        return str(self._title)


class Need(Enum):
    """What a ship must have before a market offers it a charm, which would otherwise be a waste of Pearls."""

    NOTHING = auto()
    FLUSHES = auto()
    STRAIGHTS = auto()
    SETS = auto()
    CARDS_OVERBOARD = auto()
    LEVELS = auto()
    TWOS = auto()


class CharmEffect(Effect):
    def __init__(
        self, kind: Kind, rarity: Rarity, title: Message, sentence: Template, *parts: Part, needs: Need = Need.NOTHING
    ) -> None:
        super().__init__(title, sentence, *parts)
        self.kind, self.rarity, self.needs = kind, rarity, needs

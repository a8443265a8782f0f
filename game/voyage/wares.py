"""What a market sells besides charms: sea charts, tools and work on the deck."""

from collections.abc import Sequence
from enum import Enum
from itertools import accumulate

from game.engine.hands import Category
from game.language import Message, later, ngettext, ntemplate, template
from game.voyage.charms import Charm
from game.voyage.effects import Bonus, Effect, EffectEnum, More, Stat

# At level 1, by category from High Card up.
FIRST_CHIPS = (5, 10, 15, 15, 15, 15, 30, 40, 40, 60)
FIRST_ODDS = (1, 2, 4, 6, 8, 10, 14, 24, 30, 100)
LEVEL_CHIPS, LEVEL_ODDS = 8, 1
EXTRA_HANDS = 2
# What is left of the deck must cover two hands and every swap that charms and tools can give.
SMALLEST_DECK = 36


def pays_at(category: Category, level: int) -> tuple[int, int]:
    """Chips and odds."""
    return FIRST_CHIPS[category] + LEVEL_CHIPS * (level - 1), FIRST_ODDS[category] + LEVEL_ODDS * (level - 1)


def pay_table(levels: Sequence[int]) -> list[tuple[int, int]]:
    """By category. Each has at least the chips and the odds of every lesser one, so a better draw never pays less."""
    chips, odds = zip(*map(pays_at, Category, levels), strict=True)
    return list(zip(accumulate(chips, max), accumulate(odds, max), strict=True))


class SeaChart(Enum):
    PAIR = later("Chart of Pairs"), Category.ONE_PAIR
    TWO_PAIR = later("Chart of Two Pair"), Category.TWO_PAIR
    THREE = later("Chart of Threes"), Category.THREE_OF_A_KIND
    STRAIGHT = later("Chart of Straights"), Category.STRAIGHT
    FLUSH = later("Chart of Flushes"), Category.FLUSH

    def __init__(self, title: Message, category: Category) -> None:
        self._title, self.category = title, category

    @property
    def title(self) -> str:
        return str(self._title)

    @staticmethod
    def nearest(category: Category) -> "SeaChart":
        return min(SeaChart, key=lambda chart: abs(chart.category - category))


class Tool(EffectEnum):
    """An effect lasts for the hand that the tool is used in. `Voyage.use` does what an effect cannot say."""

    OAR = Effect(
        later("Oar"),
        ntemplate("This hand has {count} more swap.", "This hand has {count} more swaps.", count="swaps"),
        More("swaps", 1),
    )
    PERISCOPE = Effect(
        later("Periscope"),
        ntemplate(
            "The dealer shows {count} more card in this hand.",
            "The dealer shows {count} more cards in this hand.",
            count="shown",
        ),
        More("shown", 3),
    )
    FIRECRACKER = Effect(later("Firecracker"), template("×{boost} for this hand."), Bonus(Stat.BOOST, 3))
    OYSTER = Effect(
        later("Oyster"),
        ntemplate(
            "If this hand is paid, it earns {count} Pearl.",
            "If this hand is paid, it earns {count} Pearls.",
            count="pearls",
        ),
        Bonus(Stat.PEARLS, 7),
    )
    BOOMERANG = Effect(later("Boomerang"), template("Take back a Raise that you have spent."))
    BOAT_HOOK = Effect(later("Boat Hook"), template("Change the dealer's first card for the next one in the shoe."))
    BUCKET = Effect(
        later("Bucket"), template("Swap all five of your cards, and keep your usual swap."), More("swaps", 1)
    )
    SANDGLASS = Effect(
        later("Sandglass"),
        ntemplate("This port has {count} more hand.", "This port has {count} more hands.", count="hands"),
        More("hands", EXTRA_HANDS),
    )
    WHETSTONE = Effect(later("Whetstone"), template("The type of hand that you hold gains a level, for good."))
    MALLET = Effect(later("Mallet"), template("Mend a broken plank."))


class Mark(EffectEnum):
    CHIPS = Effect(later("Blue mark"), template("A marked card gives +{chips} chips."), Bonus(Stat.CHIPS, 12))
    ODDS = Effect(later("Gold mark"), template("A marked card gives +{odds} odds."), Bonus(Stat.ODDS, 4))
    BOOST = Effect(later("Pink mark"), template("A marked card gives ×{boost}."), Bonus(Stat.BOOST, 1.5))
    PEARL = Effect(
        later("Shell mark"),
        ntemplate(
            "A marked card earns {count} Pearl in a paid hand.",
            "A marked card earns {count} Pearls in a paid hand.",
            count="pearls",
        ),
        Bonus(Stat.PEARLS, 1),
    )


class Work(Enum):
    """Each has the most cards that it takes, and the mark that it puts on them."""

    CHIPS = later("Blue marks"), 2, Mark.CHIPS
    ODDS = later("Gold marks"), 2, Mark.ODDS
    BOOST = later("Pink marks"), 2, Mark.BOOST
    PEARL = later("Shell marks"), 3, Mark.PEARL
    OVERBOARD = later("Overboard"), 4, None

    def __init__(self, title: Message, cards: int, mark: Mark | None) -> None:
        self._title, self.cards, self.mark = title, cards, mark

    @property
    def title(self) -> str:
        return str(self._title)

    @property
    def words(self) -> str:
        if self.mark:
            return " ".join((ngettext("Mark {count} card.", "Mark {count} cards.", self.cards), self.mark.words))
        return ngettext(
            "Throw a card out of the deck, for both sides.",
            "Throw up to {count} cards out of the deck, for both sides.",
            self.cards,
        )


Ware = Charm | SeaChart | Tool | Work

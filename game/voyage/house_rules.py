"""A port's house rule, and the bosses' rules. One that hurts comes with a lower toll, and one that helps a higher."""

from game.engine.cards import Suit
from game.engine.hands import Category
from game.engine.rules import Qualifier
from game.language import Message, Template, joined, later, ntemplate, template
from game.voyage.effects import Becomes, Bonus, Effect, EffectEnum, More, Part, Stat, of_suits


class RuleEffect(Effect):
    def __init__(self, toll: int, title: Message, sentence: Template, *parts: Part) -> None:
        """`toll` is in percent of the usual."""
        super().__init__(title, sentence, *parts)
        self.toll = toll


class PortRule(EffectEnum):
    @property
    def toll(self) -> int:
        effect: RuleEffect = self.value
        return effect.toll


class HouseRule(PortRule):
    CALM = RuleEffect(100, later("Calm Water"), template("There is no house rule."))
    NEEDS_PAIR = RuleEffect(
        95, later("Picky Dealer"), template("The dealer needs a pair to qualify."), Becomes("qualifier", Qualifier.PAIR)
    )
    ALWAYS_IN = RuleEffect(
        110, later("Always In"), template("The dealer always qualifies."), Becomes("qualifier", Qualifier.ANY)
    )
    FOG = RuleEffect(
        95,
        later("Fog"),
        ntemplate("The dealer shows {count} card fewer.", "The dealer shows {count} cards fewer.", count="shown"),
        More("shown", -1),
    )
    CLEAR_WATER = RuleEffect(
        105,
        later("Clear Water"),
        ntemplate("The dealer shows {count} more card.", "The dealer shows {count} more cards.", count="shown"),
        More("shown", 2),
    )
    FLOTSAM = RuleEffect(
        130,
        later("Flotsam"),
        ntemplate(
            "You see {count} more card of the shoe.", "You see {count} more cards of the shoe.", count="foreseen"
        ),
        More("foreseen", 1),
    )
    DEAR_SWAPS = RuleEffect(
        75,
        later("Dear Swaps"),
        template("×{boost} if you swapped three or more cards."),
        Bonus(Stat.BOOST, 0.5, lambda hands, _: hands.swapped >= 3),
    )
    NO_SWAPS = RuleEffect(
        50,
        later("As Dealt"),
        joined(
            ntemplate("Each hand has {count} swap fewer.", "Each hand has {count} swaps fewer.", count="swaps"),
            ntemplate("The port has {count} more hand.", "The port has {count} more hands.", count="hands"),
        ),
        More("swaps", -1),
        More("hands", 4),
    )
    LOW_CEILING = RuleEffect(
        70,
        later("Low Ceiling"),
        ntemplate(
            "Beating the dealer pays the hand {count} time fewer.",
            "Beating the dealer pays the hand {count} times fewer.",
            count="win_times",
        ),
        More("win_times", -1),
    )
    DEEP_WATER = RuleEffect(
        115,
        later("Deep Water"),
        ntemplate("The port has {count} more Raise.", "The port has {count} more Raises.", count="raises"),
        More("raises", 2),
    )
    SHALLOWS = RuleEffect(
        80,
        later("Shallows"),
        ntemplate("The port has {count} Raise fewer.", "The port has {count} Raises fewer.", count="raises"),
        More("raises", -1),
    )
    TIGHT_FIST = RuleEffect(
        80,
        later("Tight Fist"),
        template("×{boost} for One Pair or less."),
        Bonus(Stat.BOOST, 0.5, lambda hands, _: hands.categories <= Category.ONE_PAIR),
    )
    EBB_TIDE = RuleEffect(
        75,
        later("Ebb Tide"),
        ntemplate("The port has {count} hand fewer.", "The port has {count} hands fewer.", count="hands"),
        More("hands", -3),
    )
    STORM = RuleEffect(
        135,
        later("High Winds"),
        ntemplate(
            "×{boost}, but the port has {count} hand fewer.",
            "×{boost}, but the port has {count} hands fewer.",
            count="hands",
        ),
        Bonus(Stat.BOOST, 2),
        More("hands", -4),
    )


class Boss(PortRule):
    WIDOW = RuleEffect(
        100,
        later("The Widow"),
        template("Hearts make no Flush, and charms and marks that add or multiply ignore them."),
        Becomes("void", of_suits(Suit.HEARTS)),
    )
    SANDMAN = RuleEffect(75, later("The Sandman"), template("The first charm in the hold sleeps."), More("asleep", 1))
    COLLECTOR = RuleEffect(
        70,
        later("The Collector"),
        template("×{boost} if this type of hand has been paid at the port before."),
        Bonus(Stat.BOOST, 0.25, lambda hands, moment: moment.paid_here >> hands.categories & 1),
    )
    ADMIRAL = RuleEffect(
        75,
        later("The Admiral"),
        ntemplate("The port has {count} Raise fewer.", "The port has {count} Raises fewer.", count="raises"),
        More("raises", -2),
    )
    WITCH = RuleEffect(
        70, later("The Sea Witch"), template("Every type of hand is back at level 1."), Becomes("charts_count", False)
    )
    MISER = RuleEffect(
        80,
        later("The Miser"),
        ntemplate(
            "Marks count for nothing, and beating the dealer pays the hand {count} time fewer.",
            "Marks count for nothing, and beating the dealer pays the hand {count} times fewer.",
            count="win_times",
        ),
        Becomes("marks_count", 0),
        More("win_times", -1),
    )
    DUCHESS = RuleEffect(
        85,
        later("The Duchess"),
        template("×{boost} for Two Pair or less."),
        Bonus(Stat.BOOST, 0.5, lambda hands, _: hands.categories <= Category.TWO_PAIR),
    )
    JESTER = RuleEffect(
        80,
        later("The Jester"),
        ntemplate("A swap takes {count} card fewer.", "A swap takes {count} cards fewer.", count="swap_size"),
        More("swap_size", -2),
    )
    TEMPEST = RuleEffect(
        75,
        later("The Tempest"),
        ntemplate("The port has {count} hand fewer.", "The port has {count} hands fewer.", count="hands"),
        More("hands", -4),
    )


# The first port is calm.
AT_FORKS = tuple(rule for rule in HouseRule if rule is not HouseRule.CALM)

"""A port's house rule, and the bosses' rules. One that hurts comes with a lower toll, and one that helps a higher."""

from game.engine.cards import Suit
from game.engine.hands import Category
from game.engine.rules import Qualifier
from game.language import Message, Template, later, template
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
    FOG = RuleEffect(95, later("Fog"), template("The dealer shows {shown} card fewer."), More("shown", -1))
    CLEAR_WATER = RuleEffect(
        105, later("Clear Water"), template("The dealer shows {shown} more cards."), More("shown", 2)
    )
    FLOTSAM = RuleEffect(
        130, later("Flotsam"), template("You see {foreseen} more card of the shoe."), More("foreseen", 1)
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
        template("Each hand has {swaps} swap fewer, but the port has {hands} more hands."),
        More("swaps", -1),
        More("hands", 4),
    )
    LOW_CEILING = RuleEffect(
        70,
        later("Low Ceiling"),
        template("Beating the dealer pays the hand {win_times} time fewer."),
        More("win_times", -1),
    )
    DEEP_WATER = RuleEffect(115, later("Deep Water"), template("The port has {raises} more Raises."), More("raises", 2))
    SHALLOWS = RuleEffect(80, later("Shallows"), template("The port has {raises} Raise fewer."), More("raises", -1))
    TIGHT_FIST = RuleEffect(
        80,
        later("Tight Fist"),
        template("×{boost} for One Pair or less."),
        Bonus(Stat.BOOST, 0.5, lambda hands, _: hands.categories <= Category.ONE_PAIR),
    )
    EBB_TIDE = RuleEffect(75, later("Ebb Tide"), template("The port has {hands} hands fewer."), More("hands", -3))
    STORM = RuleEffect(
        135,
        later("High Winds"),
        template("×{boost}, but the port has {hands} hands fewer."),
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
    ADMIRAL = RuleEffect(75, later("The Admiral"), template("The port has {raises} Raises fewer."), More("raises", -2))
    WITCH = RuleEffect(
        70, later("The Sea Witch"), template("Every type of hand is back at level 1."), Becomes("charts_count", False)
    )
    MISER = RuleEffect(
        80,
        later("The Miser"),
        template("Marks count for nothing, and beating the dealer pays the hand {win_times} time fewer."),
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
        80, later("The Jester"), template("A swap takes {swap_size} cards fewer."), More("swap_size", -2)
    )
    TEMPEST = RuleEffect(75, later("The Tempest"), template("The port has {hands} hands fewer."), More("hands", -4))


# The first port is calm.
AT_FORKS = tuple(rule for rule in HouseRule if rule is not HouseRule.CALM)

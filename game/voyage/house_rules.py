"""A port's house rule, as data. One that hurts comes with a lower toll, and one that helps with a higher."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from fractions import Fraction

from game.engine.rules import Qualifier, Rules
from game.voyage import effects as does
from game.voyage.effects import Effect, Moment, Now

_CEILING = 12


class HouseRule(Enum):
    CALM = "calm"
    NEEDS_PAIR = "needs-pair"
    ALWAYS_IN = "always-in"
    FOG = "fog"
    CLEAR_WATER = "clear-water"
    FLOTSAM = "flotsam"
    DEAR_SWAPS = "dear-swaps"
    NO_SWAPS = "no-swaps"
    LOW_CEILING = "low-ceiling"
    DEEP_WATER = "deep-water"
    SHALLOWS = "shallows"
    TIGHT_FIST = "tight-fist"
    EBB_TIDE = "ebb-tide"
    STORM = "storm"

    @property
    def effect(self) -> Effect:
        return _RULES[self]


# The first port is calm, and the last has the storm.
AT_FORKS = tuple(rule for rule in HouseRule if rule not in (HouseRule.CALM, HouseRule.STORM))


def _ceiling(rules: Rules, moment: Moment) -> Rules:
    return replace(rules, max_payout=_CEILING * moment.ante)


def _rule(toll: int, name: str, line: str, now: str | Callable[[Now], str], *changes: does.Change) -> Effect:
    """`toll` is in percent of the usual."""
    return Effect(name, line, does.says(now) if isinstance(now, str) else now, changes, toll_share=Fraction(toll, 100))


_RULES = {
    HouseRule.CALM: _rule(100, "Calm Water", "No house rule.", "No house rule"),
    HouseRule.NEEDS_PAIR: _rule(
        80,
        "Picky Dealer",
        "The dealer needs a pair to qualify.",
        "Dealer needs a pair",
        does.table(qualifier=Qualifier.PAIR),
    ),
    HouseRule.ALWAYS_IN: replace(
        _rule(
            190,
            "Always In",
            "The dealer qualifies with any hand, and you play two hands fewer.",
            "Dealer always qualifies",
            does.table(qualifier=Qualifier.ANY),
        ),
        extra_hands=-2,
    ),
    HouseRule.FOG: _rule(90, "Fog", "The dealer shows one card fewer.", does.now_shown, does.shows(-1)),
    HouseRule.CLEAR_WATER: _rule(110, "Clear Water", "The dealer shows one more card.", does.now_shown, does.shows(1)),
    HouseRule.FLOTSAM: _rule(
        100, "Flotsam", "You see 10 dead cards.", lambda now: f"{now.rules.dead} dead cards", does.deadens(10)
    ),
    HouseRule.DEAR_SWAPS: _rule(
        75, "Dear Swaps", "A swap costs half an Ante more.", does.now_fee, does.fee(Fraction(1, 2))
    ),
    HouseRule.NO_SWAPS: _rule(50, "As Dealt", "There are no swaps.", does.now_fee, does.table(swap_fee=None)),
    HouseRule.LOW_CEILING: _rule(
        60,
        "Low Ceiling",
        f"The Raise wins at most {_CEILING} Antes.",
        lambda now: f"The Raise wins at most {now.rules.max_payout:,}",
        _ceiling,
    ),
    HouseRule.DEEP_WATER: _rule(
        135, "Deep Water", "The smallest and the largest Raise are one Ante more.", does.now_raises, does.raises(1, 1)
    ),
    HouseRule.SHALLOWS: _rule(
        55, "Shallows", "The largest Raise is one Ante less.", does.now_raises, does.raises(largest=-1)
    ),
    HouseRule.TIGHT_FIST: _rule(
        75,
        "Tight Fist",
        "When the dealer does not qualify, the Ante pays 1 less to 1.",
        lambda now: f"No qualifier: Ante pays {now.rules.twists.unqualified_ante_pays}:1",
        does.unqualified_ante(-1),
    ),
    HouseRule.EBB_TIDE: replace(_rule(70, "Ebb Tide", "You play two hands fewer.", "Two hands fewer"), extra_hands=-2),
    HouseRule.STORM: _rule(
        100,
        "The Storm",
        "The dealer needs a pair, and every winning Raise pays 1 more to 1.",
        "Needs a pair; all pays +1",
        does.table(qualifier=Qualifier.PAIR),
        does.pays(1),
    ),
}

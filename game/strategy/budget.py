"""A visit in the player's own terms, money and hours, and the `Plan` in whole chips that is counted for it."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from game.engine.bankroll import FIRST_ANTE
from game.engine.parse_visit import MAX_HOURS, SYMBOLS
from game.engine.rules import CENTS, JACKPOT_STAKE, MAX_ANTE, MAX_CHIPS, MAX_FIVE_PLUS_ONE, Rules, SideBets
from game.engine.words import money
from game.language import ngettext
from game.strategy.plan import MAX_HANDS, USUAL_HANDS, Plan, why_not_visit

# In hands an hour.
USUAL_PACE, MAX_PACE = 50, 1000
_USUAL_ANTES = 50


@dataclass(frozen=True)
class Budget:
    """The planner remembers one for each table, with the figures of the questions that are not being asked too."""

    ante: Fraction = Fraction(FIRST_ANTE)
    bankroll: Fraction = Fraction(_USUAL_ANTES * FIRST_ANTE)
    # With `from_risk`, the bankroll is found from this chance of going broke.
    risk: Fraction = Fraction(5, 100)
    from_risk: bool = False
    # The length is `hours` if `in_hours`, and otherwise `hands`.
    hours: Fraction = Fraction(USUAL_HANDS, USUAL_PACE)
    hands: int = USUAL_HANDS
    in_hours: bool = True
    pace: int = USUAL_PACE
    jackpot: bool = False
    five_plus_one: Fraction = Fraction(0)
    symbol: str = "$"

    @property
    def is_valid(self) -> bool:
        """Whether each figure is one that the planner's form could have given."""
        amounts = (self.ante, MAX_ANTE), (self.bankroll, MAX_CHIPS), (self.five_plus_one, MAX_FIVE_PLUS_ONE)
        lengths = (self.hours, MAX_HOURS), (self.hands, MAX_HANDS), (self.pace, MAX_PACE)
        return (
            all(0 <= amount <= most and not amount * CENTS % 1 for amount, most in amounts)
            and all(0 < length <= most for length, most in lengths)
            and 0 <= self.risk < 1
            and self.symbol in SYMBOLS
        )

    def written(self, chips: float | Fraction, sign: bool = False) -> str:
        """Some of the plan's chips, as money."""
        return money(Fraction(chips) / self.unit, self.symbol, sign)

    @property
    def length(self) -> int:
        """In hands, to the nearest."""
        return math.floor(self.hours * self.pace + Fraction(1, 2)) if self.in_hours else self.hands

    @property
    def unit(self) -> int:
        amounts = self.ante, self.five_plus_one, 0 if self.from_risk else self.bankroll
        return CENTS if any(amount % 1 for amount in amounts) else 1

    @property
    def chips(self) -> int:
        """The bankroll, in the plan's chips."""
        return int(self.bankroll * self.unit)

    def plan(self, rules: Rules, meter: int | None = None) -> Plan:
        unit = self.unit
        side_bets = SideBets(self.jackpot, int(self.five_plus_one * unit), JACKPOT_STAKE * unit)
        return Plan(rules, int(self.ante * unit), self.length, side_bets, meter, unit)

    def fitted(self, rules: Rules) -> "Budget":
        """With only the bets that a table takes."""
        return replace(
            self,
            ante=max(Fraction(rules.min_ante), min(Fraction(rules.max_ante), self.ante)),
            jackpot=self.jackpot and bool(rules.jackpot),
            five_plus_one=self.five_plus_one * bool(rules.five_plus_one),
        )


def usual_ante(rules: Rules) -> int:
    """A table's minimum, if it has one."""
    return rules.min_ante if rules.min_ante > 1 else min(FIRST_ANTE, rules.max_ante)


def usual_budget(rules: Rules) -> Budget:
    return Budget(Fraction(usual_ante(rules)), Fraction(_USUAL_ANTES * usual_ante(rules)))


def why_not_length(budget: Budget) -> str | None:
    if budget.in_hours and not 1 <= budget.length <= MAX_HANDS:
        return ngettext(
            "At {count:,} hand an hour that is {length:,} hands. A visit has from 1 to {max_hands:,}.",
            "At {count:,} hands an hour that is {length:,} hands. A visit has from 1 to {max_hands:,}.",
            budget.pace,
            length=budget.length,
            max_hands=MAX_HANDS,
        )
    return None


def why_not_budget(budget: Budget, rules: Rules) -> str | None:
    given = (None, budget.risk) if budget.from_risk else (budget.chips, None)
    return why_not_length(budget) or why_not_visit(budget.plan(rules), *given)

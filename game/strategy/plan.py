"""A planned visit: so many hands at one Ante with the same side bets, perfect play, and a meter that stands still."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from game.engine.rules import MAX_CHIPS, NO_SIDE_BETS, Rules, SideBets
from game.engine.validity import why_not_ante_size, why_not_table
from game.language import _

USUAL_HANDS, MAX_HANDS = 200, 2000
LEAST_RISK = Fraction(1, 1_000_000)


class VisitError(ValueError):
    """A visit that cannot be counted. The message is one line that names the cause."""


@dataclass(frozen=True)
class Plan:
    rules: Rules
    ante: int
    hands: int
    side_bets: SideBets = NO_SIDE_BETS
    # Where the jackpot's meter stands, if not where the table starts it.
    meter: int | None = None
    # How many chips make 1 of the money on the table's sign: CENTS where any amount has cents. The bets, and every
    # amount of the `Visit`, are in these chips. `rules` and `meter` are as the sign has them.
    unit: int = 1

    @property
    def chip_rules(self) -> Rules:
        rules, unit = self.rules, self.unit
        if unit == 1:
            return rules
        whole, cents = divmod(self.ante, unit)
        # The fee on a whole Ante is rounded up to whole money, whether or not another amount has cents.
        fee = Fraction(rules.fee(whole), whole) if rules.swap_fee and not cents else rules.swap_fee
        stakes = replace(rules, min_ante=rules.min_ante * unit, max_ante=rules.max_ante * unit, unit=unit)
        return replace(stakes, max_payout=rules.max_payout and rules.max_payout * unit, swap_fee=fee)

    @property
    def played_rules(self) -> Rules:
        """In the plan's chips, with a jackpot that starts at the plan's meter."""
        rules = self.chip_rules
        return (
            replace(rules, jackpot=replace(rules.jackpot, meter=self.meter)) if rules.jackpot and self.meter else rules
        )

    def money(self, chips: float | Fraction) -> Fraction:
        return Fraction(chips) / self.unit

    @property
    def needed(self) -> int:
        """What the balance must cover before each hand."""
        return self.ante * (1 + self.rules.raise_multiple) + self.chip_rules.fee(self.ante) + self.side_bets.total


class ResultRange(NamedTuple):
    """The net results from `low` to `high`, both included: their chance, and the part of it that went broke."""

    low: int
    high: int
    chance: float
    broke: float


@dataclass(frozen=True)
class Visit:
    bankroll: int
    broke: float
    ahead: float
    # The next three describe the net result. The spread's ranges are equally wide, none straddles zero, and the
    # rarest results at each end are left off.
    mean: float
    percentiles: dict[int, int]
    spread: tuple[ResultRange, ...]
    # 0 if the count is exact to the chip. Otherwise balances were rounded to steps of this many chips.
    grain: int = 0
    # The average net of one hand.
    per_hand: Fraction = Fraction(0)


def why_not_visit(plan: Plan, bankroll: int | None = None, risk: Fraction | None = None) -> str | None:
    if not 1 <= plan.hands <= MAX_HANDS:
        return _("A visit has from 1 to {max_hands:,} hands, not {hands:,}.", max_hands=MAX_HANDS, hands=plan.hands)
    if bankroll is not None and not 0 <= bankroll <= MAX_CHIPS * plan.unit:
        return _("The bankroll must be from 0 to {max_chips:,}.", max_chips=MAX_CHIPS)
    if risk and not LEAST_RISK <= risk < 1:
        return _("The risk must be 0, or from {least_risk:.4%} to under 100%.", least_risk=float(LEAST_RISK))
    ante, stake = plan.money(plan.ante), plan.money(plan.side_bets.five_plus_one)
    if 0 < stake < 1:
        return _("The smallest stake on the 5+1 bonus is 1.")
    side_bets = SideBets(plan.side_bets.jackpot, math.ceil(stake))
    return why_not_table(plan.rules, math.ceil(ante), side_bets) or why_not_ante_size(plan.rules, math.floor(ante))

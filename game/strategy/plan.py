"""A planned visit: so many hands at one Ante with the same side bets, perfect play, and a meter that stands still."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.engine.rules import MAX_CHIPS, NO_SIDE_BETS, Rules, SideBets
from game.engine.validity import why_not_table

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

    @property
    def needed(self) -> int:
        """What the balance must cover before each hand."""
        return self.ante * (1 + self.rules.raise_multiple) + self.side_bets.total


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


def why_not_visit(plan: Plan, bankroll: int | None = None, risk: Fraction | None = None) -> str | None:
    if not 1 <= plan.hands <= MAX_HANDS:
        return f"A visit has from 1 to {MAX_HANDS:,} hands, not {plan.hands:,}."
    if bankroll is not None and not 0 <= bankroll <= MAX_CHIPS:
        return f"The bankroll must be from 0 to {MAX_CHIPS:,}."
    if risk and not LEAST_RISK <= risk < 1:
        return f"The risk must be 0, or from {float(LEAST_RISK):.4%} to under 100%."
    return why_not_table(plan.rules, plan.ante, plan.side_bets)

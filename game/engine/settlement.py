"""What a finished hand pays."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.engine.hands import Category, HandValue
from game.engine.rules import Rules


class Decision(Enum):
    RAISE = "raise"
    FOLD = "fold"


class Outcome(Enum):
    FOLD = "fold"
    NO_QUALIFY = "no_qualify"
    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


class Bet(NamedTuple):
    """One bet's fate. Odds of −1 lose the stake, and 0 return it."""

    stake: int
    odds: int

    @property
    def net(self) -> int:
        return self.stake * self.odds


NO_BET = Bet(0, 0)


@dataclass(frozen=True, slots=True)
class Settlement:
    outcome: Outcome
    ante: Bet
    raised: Bet = NO_BET
    # Its stake is the two bets above, not further chips.
    bonus: Bet = NO_BET

    @property
    def staked(self) -> int:
        return self.ante.stake + self.raised.stake

    @property
    def net(self) -> int:
        return self.ante.net + self.raised.net + self.bonus.net


def showdown(rules: Rules, player: HandValue, dealer: HandValue) -> Outcome:
    if not rules.qualifies(dealer):
        return Outcome.NO_QUALIFY
    if player == dealer:
        return Outcome.TIE
    return Outcome.WIN if player > dealer else Outcome.LOSE


def settle(rules: Rules, outcome: Outcome, category: Category, ante: int = 1) -> Settlement:
    raised = ante * rules.raise_multiple
    match outcome:
        case Outcome.FOLD:
            return Settlement(outcome, Bet(ante, -1))
        case Outcome.NO_QUALIFY:
            return Settlement(outcome, Bet(ante, 1), Bet(raised, rules.unqualified_raise_pays))
        case Outcome.WIN:
            bonus = Bet(ante + raised, rules.bonus_pays[category])
            return Settlement(outcome, Bet(ante, 1), Bet(raised, rules.raise_pays[category]), bonus)
        case Outcome.TIE:
            return Settlement(outcome, Bet(ante, 0), Bet(raised, 0))
        case Outcome.LOSE:
            return Settlement(outcome, Bet(ante, -1), Bet(raised, -1))

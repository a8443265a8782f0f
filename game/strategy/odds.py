"""The exact odds of one spot: how the dealer's possible hands fare against it, and what a Raise is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from game.engine.cards import card_set
from game.engine.hands import Category, evaluate
from game.engine.rules import Qualifier, Rules
from game.engine.settlement import Decision, Outcome, settle
from game.engine.spot import SeatView, Spot

# At the standard table: the dealer's face-down cards, the cards that they could be, and the ways to choose them.
HIDDEN = 4
UNSEEN = 46
HOLDINGS = comb(UNSEEN, HIDDEN)
FOLD_EV = Fraction(-1)
# Decisions closer than this, in Antes, are told as a near-tie.
NEAR_TIE = Fraction(1, 100)
SHOWDOWNS = (Outcome.NO_QUALIFY, Outcome.WIN, Outcome.TIE, Outcome.LOSE)
OUTCOMES = (*SHOWDOWNS, Outcome.FOLD)


class Ending(NamedTuple):
    """All that a deal's payment depends on. The side bets read the first two, which are of the cards as dealt."""

    dealt: Category
    best_of_six: Category
    swapped: bool
    hand: Category
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Odds:
    """Counts of the dealer's holdings, and the chips that the smallest Raise nets over all of them at some Ante."""

    no_qualify: int
    win: int
    tie: int
    lose: int
    raise_total: int
    ante: int

    @property
    def holdings(self) -> int:
        return sum(self.counts)

    @property
    def fold_ev(self) -> Fraction:
        return Fraction(-1)

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """In the order of SHOWDOWNS."""
        return self.no_qualify, self.win, self.tie, self.lose

    @property
    def raise_ev(self) -> Fraction:
        return Fraction(self.raise_total, self.holdings * self.ante)

    @property
    def best(self) -> Decision:
        return Decision.RAISE if self.raise_total > -self.holdings * self.ante else Decision.FOLD

    @property
    def margin(self) -> Fraction:
        return abs(self.raise_ev - self.fold_ev)

    @property
    def near_tie(self) -> bool:
        return self.margin < NEAR_TIE

    def value(self, decision: Decision) -> Fraction:
        return self.raise_ev if decision is Decision.RAISE else self.fold_ev


def count_spot(spot: Spot, qualifier: Qualifier) -> list[int]:
    """The dealer's holdings, in the order of SHOWDOWNS."""
    # Imported here to keep NumPy off the start-up path.
    from game.strategy.hand_arrays import strength
    from game.strategy.showdowns import count_showdowns

    counts = count_showdowns(strength(evaluate(spot.hand)), card_set(spot.seen), spot.shown, qualifier)
    return [int(count) for count in counts]


def load_counter() -> None:
    """Loads NumPy and the table of hand values, which would otherwise delay the first hand's odds."""
    from game.strategy.hand_arrays import rank_patterns

    rank_patterns()


def showdown_nets(rules: Rules, hand: Category, ante: int) -> list[int]:
    """The chips that the smallest Raise nets in each of SHOWDOWNS."""
    return [settle(rules, outcome, hand, ante).net for outcome in SHOWDOWNS]


def raise_total(rules: Rules, spot: Spot, counts: Sequence[int], ante: int, multiple: int) -> int:
    """The chips that a Raise nets over all the holdings."""
    hand = evaluate(spot.hand).category
    shown_down = zip(SHOWDOWNS, counts, strict=True)
    return sum(count * settle(rules, outcome, hand, ante, multiple).net for outcome, count in shown_down if count)


def count_odds(rules: Rules, spot: Spot, ante: int = 1) -> Odds:
    """`odds` is this with a cache, for callers that ask every frame."""
    no_qualify, win, tie, lose = counts = count_spot(spot, rules.qualifier)
    total = raise_total(rules, spot, counts, ante, rules.raise_multiple)
    return Odds(no_qualify, win, tie, lose, total, ante)


odds = lru_cache(maxsize=256)(count_odds)


def odds_for(view: SeatView) -> Odds:
    return odds(view.rules, view.spot, view.ante)

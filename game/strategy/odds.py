"""The exact odds of one spot, by counting the dealer's four hidden cards (see docs/mathematics.md).

Suits matter only to flushes. So the holdings are counted by their 1,820 patterns of ranks, as if there were no
flushes, and then the few that are flushes are moved to where they belong.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, reduce
from itertools import combinations_with_replacement, pairwise
from math import comb
from operator import itemgetter, mul, or_

from game.engine.cards import RANKS
from game.engine.hands import HandValue, evaluate, value_of_ranks
from game.engine.rules import Rules
from game.engine.settlement import Decision, Outcome, settle
from game.engine.spot import SeatView, Spot

HIDDEN = 4
UNSEEN = 46
HOLDINGS = comb(UNSEEN, HIDDEN)
FOLD_EV = Fraction(-1)
# Decisions closer than this, in Antes, are told as a near-tie.
NEAR_TIE = Fraction(1, 100)
SHOWDOWNS = (Outcome.NO_QUALIFY, Outcome.WIN, Outcome.TIE, Outcome.LOSE)
_PICKS = [(rank, count) for rank in RANKS for count in range(HIDDEN + 1)]


@dataclass(frozen=True, slots=True)
class Odds:
    """Counts of the dealer's holdings, and the chips that a Raise nets over all of them at some Ante."""

    no_qualify: int
    win: int
    tie: int
    lose: int
    raise_total: int
    ante: int

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """In the order of SHOWDOWNS."""
        return self.no_qualify, self.win, self.tie, self.lose

    @property
    def raise_ev(self) -> Fraction:
        return Fraction(self.raise_total, HOLDINGS * self.ante)

    @property
    def best(self) -> Decision:
        return Decision.RAISE if self.raise_total > -HOLDINGS * self.ante else Decision.FOLD

    @property
    def margin(self) -> Fraction:
        return abs(self.raise_ev - FOLD_EV)

    @property
    def near_tie(self) -> bool:
        return self.margin < NEAR_TIE

    def value(self, decision: Decision) -> Fraction:
        return self.raise_ev if decision is Decision.RAISE else FOLD_EV


@dataclass(frozen=True)
class Patterns:
    """Every pattern of hidden ranks behind one up card, weakest first. It depends on no player's hand."""

    values: list[HandValue]
    # A pattern is four picks such as "two of the Kings". Each column fetches one pick's ways for every pattern.
    columns: list[Callable[[Sequence[int]], Sequence[int]]]
    # The patterns that can be a flush, in the same order: what each is worth as a plain hand, and as a flush.
    as_plain: list[HandValue]
    as_flush: list[HandValue]
    # For each rank, a bit for each of those flushes that needs it among the hidden cards.
    flushes_with: dict[int, int]


@cache
def patterns_behind(up_rank: int) -> Patterns:
    possible = (ranks for ranks in combinations_with_replacement(RANKS, HIDDEN) if ranks.count(up_rank) < HIDDEN)
    ranked = sorted((value_of_ranks((up_rank, *ranks)), ranks) for ranks in possible)
    number = {pick: index for index, pick in enumerate(_PICKS)}
    # Pick 0 takes no card, which can be done one way: it pads the shorter patterns.
    picks = [([number[rank, ranks.count(rank)] for rank in set(ranks)] + [0] * HIDDEN)[:HIDDEN] for _, ranks in ranked]
    flushes = [(value, ranks) for value, ranks in ranked if len({up_rank, *ranks}) > HIDDEN]
    return Patterns(
        values=[value for value, _ in ranked],
        columns=[itemgetter(*column) for column in zip(*picks, strict=True)],
        as_plain=[value for value, _ in flushes],
        as_flush=[value_of_ranks((up_rank, *ranks), suited=True) for _, ranks in flushes],
        flushes_with={rank: sum(1 << n for n, (_, ranks) in enumerate(flushes) if rank in ranks) for rank in RANKS},
    )


def count_odds(rules: Rules, spot: Spot, ante: int = 1) -> Odds:
    """Count afresh. `odds` remembers recent answers, for callers that ask every frame."""
    patterns, player = patterns_behind(spot.up.rank), evaluate(spot.hand)

    def runs(values: list[HandValue]) -> list[slice]:
        """A sorted list's stretches of no qualifier, win, tie and loss."""
        qualifying = bisect_left(values, rules.qualifier.floor)
        cuts = 0, qualifying, bisect_left(values, player, qualifying), bisect_right(values, player, qualifying)
        return [slice(start, stop) for start, stop in pairwise((*cuts, len(values)))]

    seen = [card.rank for card in (*spot.hand, spot.up)]
    pick_ways = [comb(4 - seen.count(rank), count) for rank, count in _PICKS]
    a, b, c, d = (column(pick_ways) for column in patterns.columns)
    by_ranks = runs(patterns.values)
    # The longest run needs no counting: it is whatever the others leave.
    longest = max(by_ranks, key=lambda run: run.stop - run.start)
    counts = [
        0 if run is longest else sum(map(mul, map(mul, a[run], b[run]), map(mul, c[run], d[run]))) for run in by_ranks
    ]
    counts[by_ranks.index(longest)] = HOLDINGS - sum(counts)

    blocked = reduce(or_, (patterns.flushes_with[card.rank] for card in spot.hand if card.suit is spot.up.suit), 0)

    def live_flushes(run: slice) -> int:
        return int((((1 << run.stop) - (1 << run.start)) & ~blocked).bit_count())

    for outcome, (counted_in, belongs_in) in enumerate(
        zip(runs(patterns.as_plain), runs(patterns.as_flush), strict=True)
    ):
        counts[outcome] += live_flushes(belongs_in) - live_flushes(counted_in)

    no_qualify, win, tie, lose = counts
    nets = (settle(rules, outcome, player.category, ante).net for outcome in SHOWDOWNS)
    return Odds(no_qualify, win, tie, lose, sum(map(mul, counts, nets)), ante)


odds = lru_cache(maxsize=256)(count_odds)


def odds_for(view: SeatView) -> Odds:
    return odds(view.rules, view.spot, view.ante)


def best_legal(view: SeatView) -> Decision:
    return odds_for(view).best if view.can_raise else Decision.FOLD


def cost_of(view: SeatView, decision: Decision) -> Fraction:
    """What a decision gives up against the better legal one, in Antes."""
    return Fraction(0) if decision is best_legal(view) else odds_for(view).margin

"""The exact odds of one spot, by counting the dealer's four hidden cards (see docs/mathematics.md).

Suits matter only to flushes. So the holdings are counted by their 1,820 patterns of ranks, as if there were no
flushes, and then the few that are flushes are moved to where they belong.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb
from operator import itemgetter, mul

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
    """Counts of the dealer's holdings, and the Antes that a Raise nets over all of them."""

    no_qualify: int
    win: int
    tie: int
    lose: int
    raise_total: int

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """In the order of SHOWDOWNS."""
        return self.no_qualify, self.win, self.tie, self.lose

    @property
    def raise_ev(self) -> Fraction:
        return Fraction(self.raise_total, HOLDINGS)

    @property
    def best(self) -> Decision:
        return Decision.RAISE if self.raise_total > -HOLDINGS else Decision.FOLD

    @property
    def margin(self) -> Fraction:
        return abs(self.raise_ev - FOLD_EV)

    @property
    def near_tie(self) -> bool:
        return self.margin < NEAR_TIE

    def value(self, decision: Decision) -> Fraction:
        return self.raise_ev if decision is Decision.RAISE else FOLD_EV


@dataclass(frozen=True)
class _Patterns:
    """Every pattern of hidden ranks behind one up card, weakest first. It depends on no player's hand."""

    values: list[HandValue]
    # A pattern is four picks such as "two of the Kings". Each column fetches one pick's ways for every pattern.
    columns: list[Callable[[Sequence[int]], Sequence[int]]]
    # For four ranks that can make a flush: the pattern's place. `flush_values` is in the same order.
    flush_places: dict[tuple[int, ...], int]
    flush_values: list[HandValue]


@cache
def _patterns(up_rank: int) -> _Patterns:
    possible = (ranks for ranks in combinations_with_replacement(RANKS, HIDDEN) if ranks.count(up_rank) < HIDDEN)
    ranked = sorted((value_of_ranks((up_rank, *ranks)), ranks) for ranks in possible)
    number = {pick: index for index, pick in enumerate(_PICKS)}
    # Pick 0 takes no card, which can be done one way: it pads the shorter patterns.
    picks = [([number[pick] for pick in Counter(ranks).items()] + [0] * HIDDEN)[:HIDDEN] for _, ranks in ranked]
    places = {ranks: place for place, (_, ranks) in enumerate(ranked) if len({up_rank, *ranks}) > HIDDEN}
    return _Patterns(
        values=[value for value, _ in ranked],
        columns=[itemgetter(*column) for column in zip(*picks, strict=True)],
        flush_places=places,
        flush_values=[value_of_ranks((up_rank, *ranks), suited=True) for ranks in places],
    )


def count_odds(rules: Rules, spot: Spot) -> Odds:
    """Count afresh. `odds` remembers recent answers, for callers that ask every frame."""
    seen = (*spot.hand, spot.up)
    patterns = _patterns(spot.up.rank)
    seen_ranks = [card.rank for card in seen]
    pick_ways = [comb(4 - seen_ranks.count(rank), count) for rank, count in _PICKS]
    first, second, third, fourth = (column(pick_ways) for column in patterns.columns)
    ways = list(map(mul, map(mul, first, second), map(mul, third, fourth)))

    gone = {card.rank for card in seen if card.suit is spot.up.suit}
    flushes = [patterns.flush_places[ranks] for ranks in combinations((r for r in RANKS if r not in gone), HIDDEN)]
    for place in flushes:
        ways[place] -= 1

    player = evaluate(spot.hand)
    qualifying = bisect_left(patterns.values, rules.qualifier.floor)
    tying = max(qualifying, bisect_left(patterns.values, player))
    beating = max(qualifying, bisect_right(patterns.values, player))
    no_qualify, win, tie = sum(ways[:qualifying]), sum(ways[qualifying:tying]), sum(ways[tying:beating])
    if player >= patterns.flush_values[0]:
        as_flush = dict(zip(patterns.flush_places.values(), patterns.flush_values, strict=True))
        win += sum(as_flush[place] < player for place in flushes)
        tie += sum(as_flush[place] == player for place in flushes)

    counts = (no_qualify, win, tie, HOLDINGS - no_qualify - win - tie)
    nets = (settle(rules, outcome, player.category).net for outcome in SHOWDOWNS)
    return Odds(*counts, raise_total=sum(map(mul, counts, nets)))


odds = lru_cache(maxsize=256)(count_odds)


def best_legal(view: SeatView) -> Decision:
    return odds(view.rules, view.spot).best if view.can_raise else Decision.FOLD


def cost_of(view: SeatView, decision: Decision) -> Fraction:
    """What a decision gives up against the better legal one, in Antes."""
    return Fraction(0) if decision is best_legal(view) else odds(view.rules, view.spot).margin

"""The exact odds of one spot, by counting the dealer's hidden cards (see docs/mathematics.md).

Suits matter only to flushes. So the holdings are counted by their patterns of ranks (1,820 behind one up card), as
if there were no flushes, and then the few that are flushes are moved to where they belong.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial, reduce
from itertools import combinations_with_replacement, pairwise
from math import comb
from operator import itemgetter, mul, or_

from game.engine.cards import DECK, HAND_SIZE, RANKS, Suit
from game.engine.hands import Category, HandValue, evaluate, value_of_ranks
from game.engine.rules import Rules
from game.engine.settlement import Decision, Outcome, boost_for, fold_net, settle
from game.engine.spot import SeatView, Spot

# At the standard table.
HIDDEN = 4
UNSEEN = 46
HOLDINGS = comb(UNSEEN, HIDDEN)
FOLD_EV = Fraction(-1)
# Decisions closer than this, in Antes, are told as a near-tie.
NEAR_TIE = Fraction(1, 100)
SHOWDOWNS = (Outcome.NO_QUALIFY, Outcome.WIN, Outcome.TIE, Outcome.LOSE)
_PICKS = [(rank, count) for rank in RANKS for count in range(len(Suit) + 1)]
_PICK_NUMBERS = {pick: number for number, pick in enumerate(_PICKS)}
# By how many cards of a rank are seen: the ways to pick each number of the others.
_WAYS = [[comb(len(Suit) - seen, count) for count in range(len(Suit) + 1)] for seen in range(len(Suit) + 1)]


@dataclass(frozen=True, slots=True)
class Odds:
    """Counts of the dealer's holdings, and the chips that the smallest Raise nets over all of them at some Ante."""

    no_qualify: int
    win: int
    tie: int
    lose: int
    raise_total: int
    ante: int
    fold_net: int

    @property
    def holdings(self) -> int:
        return sum(self.counts)

    @property
    def fold_ev(self) -> Fraction:
        return Fraction(self.fold_net, self.ante)

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """In the order of SHOWDOWNS."""
        return self.no_qualify, self.win, self.tie, self.lose

    @property
    def raise_ev(self) -> Fraction:
        return Fraction(self.raise_total, self.holdings * self.ante)

    @property
    def best(self) -> Decision:
        return Decision.RAISE if self.raise_total > self.holdings * self.fold_net else Decision.FOLD

    @property
    def margin(self) -> Fraction:
        return abs(self.raise_ev - self.fold_ev)

    @property
    def near_tie(self) -> bool:
        return self.margin < NEAR_TIE

    def value(self, decision: Decision) -> Fraction:
        return self.raise_ev if decision is Decision.RAISE else self.fold_ev


@dataclass(frozen=True)
class Patterns:
    """Every pattern of hidden ranks behind the shown ones, weakest first. It depends on no player's hand."""

    values: list[HandValue]
    # A pattern is a few picks such as "two of the Kings". Each column fetches one pick's ways for every pattern.
    columns: list[Callable[[Sequence[int]], Sequence[int]]]
    # The patterns that can be a flush, in the same order: what each is worth as a plain hand, and as a flush.
    as_plain: list[HandValue]
    as_flush: list[HandValue]
    # For each rank, a bit for each of those flushes that needs it among the hidden cards.
    flushes_with: dict[int, int]


@lru_cache(maxsize=64)
def patterns_behind(*shown: int) -> Patterns:
    hidden = HAND_SIZE - len(shown)
    possible = (ranks for ranks in combinations_with_replacement(RANKS, hidden) if len({*shown, *ranks}) > 1)
    ranked = sorted((value_of_ranks(shown + ranks), ranks) for ranks in possible)
    # Pick 0 takes no card, which can be done one way: it pads the shorter patterns.
    picks = [([_PICK_NUMBERS[r, ranks.count(r)] for r in set(ranks)] + [0] * hidden)[:hidden] for _, ranks in ranked]
    flushes = [(value, ranks) for value, ranks in ranked if len({*shown, *ranks}) == HAND_SIZE]
    return Patterns(
        values=[value for value, _ in ranked],
        columns=[itemgetter(*column) for column in zip(*picks, strict=True)],
        as_plain=[value for value, _ in flushes],
        as_flush=[value_of_ranks(shown + ranks, suited=True) for _, ranks in flushes],
        flushes_with={rank: sum(1 << n for n, (_, ranks) in enumerate(flushes) if rank in ranks) for rank in RANKS},
    )


def count_showdowns(floor: HandValue, spot: Spot, player: HandValue) -> list[int]:
    """The dealer's holdings, in the order of SHOWDOWNS."""
    patterns, seen = patterns_behind(*sorted(card.rank for card in spot.shown)), spot.seen

    def runs(values: list[HandValue]) -> list[slice]:
        """A sorted list's stretches of no qualifier, win, tie and loss."""
        qualifying = bisect_left(values, floor)
        cuts = 0, qualifying, bisect_left(values, player, qualifying), bisect_right(values, player, qualifying)
        return [slice(start, stop) for start, stop in pairwise((*cuts, len(values)))]

    ranks = [card.rank for card in seen]
    pick_ways = [ways for rank in RANKS for ways in _WAYS[ranks.count(rank)]]
    columns = [column(pick_ways) for column in patterns.columns]

    def ways_in(run: slice) -> int:
        picks: list[Iterable[int]] = [column[run] for column in columns]
        return sum(reduce(partial(map, mul), picks))

    by_ranks = runs(patterns.values)
    # The longest run needs no counting: it is whatever the others leave.
    longest = max(by_ranks, key=lambda run: run.stop - run.start)
    counts = [0 if run is longest else ways_in(run) for run in by_ranks]
    counts[by_ranks.index(longest)] = comb(len(DECK) - len(seen), len(columns)) - sum(counts)

    suits = {card.suit for card in spot.shown}
    for suit in () if len(suits) > 1 else suits or Suit:
        live = ~reduce(or_, (patterns.flushes_with[card.rank] for card in seen if card.suit is suit), 0)
        for sign, values in ((-1, patterns.as_plain), (1, patterns.as_flush)):
            for outcome, run in enumerate(runs(values)):
                counts[outcome] += sign * (((1 << run.stop) - (1 << run.start)) & live).bit_count()
    return counts


def raise_total(
    rules: Rules, spot: Spot, counts: Sequence[int], ante: int, multiple: int, hand: Category | None = None
) -> int:
    """The chips that a Raise nets over all the holdings."""
    hand, boost = evaluate(spot.hand).category if hand is None else hand, boost_for(rules, spot)
    shown_down = zip(SHOWDOWNS, counts, strict=True)
    return sum(
        count * settle(rules, outcome, hand, ante, multiple, boost).net for outcome, count in shown_down if count
    )


def count_odds(rules: Rules, spot: Spot, ante: int = 1) -> Odds:
    """Count afresh. `odds` remembers recent answers, for callers that ask every frame."""
    player = evaluate(spot.hand)
    no_qualify, win, tie, lose = counts = count_showdowns(rules.qualifier.floor, spot, player)
    total = raise_total(rules, spot, counts, ante, rules.raise_multiple, player.category)
    return Odds(no_qualify, win, tie, lose, total, ante, fold_net(rules, ante))


odds = lru_cache(maxsize=256)(count_odds)


def odds_for(view: SeatView) -> Odds:
    return odds(view.rules, view.spot, view.ante)

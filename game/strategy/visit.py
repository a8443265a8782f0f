"""Counting a visit. This loads NumPy, so import it where it is used, off the start-up path."""

import math
import sys
from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from game.engine.rules import Rules
from game.engine.settlement import settle, settle_side_bets
from game.strategy.budget import Budget
from game.strategy.plan import Plan, ResultRange, Visit, VisitError, why_not_visit
from game.strategy.walk import FinalBalances, Walk
from game.strategy.whole_game import is_slow, perfect_deals

Progress = Callable[[float], None]
PERCENTILES = (5, 50, 95)
_BARS = 40


def hand_results(plan: Plan, progress: Progress = lambda _: None) -> dict[int, Fraction]:
    """The chance of each net of one hand. The side bets and the Raise share cards, so they are counted together."""
    rules, deals = plan.chip_rules, Counter[int]()
    for ending, count in perfect_deals(rules, plan.ante, progress).items():
        side = settle_side_bets(rules, plan.side_bets, ending.dealt, ending.best_of_six, plan.meter)
        main = settle(rules, ending.outcome, ending.hand, plan.ante).net - ending.swapped * rules.fee(plan.ante)
        deals[main + sum(bet.net for bet in side)] += count
    return {net: Fraction(count, deals.total()) for net, count in deals.items() if count}


def _first_count(plan: Plan, progress: Progress) -> tuple[dict[int, Fraction], Progress]:
    """One hand's results, and what is left of the progress for the walk."""
    share = 0.95 if is_slow(plan.chip_rules, plan.ante) else 0.1
    return hand_results(plan, _part(progress, 0, share)), _part(progress, share, 1)


def visit(plan: Plan, bankroll: int, progress: Progress = lambda _: None) -> Visit:
    """`progress` is called with 0 to 1 after each hand, and may raise to stop the count."""
    if refusal := why_not_visit(plan, bankroll):
        raise VisitError(refusal)
    results, progress = _first_count(plan, progress)
    return _visit(plan, results, bankroll, progress)


def visit_at_risk(plan: Plan, risk: Fraction, progress: Progress = lambda _: None) -> Visit:
    """The visit with the least bankroll that goes broke at most this share of the time."""
    if refusal := why_not_visit(plan, risk=risk):
        raise VisitError(refusal)
    results, progress = _first_count(plan, progress)
    bankroll = safe = _safe_bankroll(plan, results)
    if risk:
        bankroll = min(safe, plan.needed + Walk(results, plan.hands).least_room(float(risk), _part(progress, 0, 0.5)))
    found = _visit(plan, results, bankroll, _part(progress, 0.5, 1))
    # Where balances are rounded to a grid, the bankroll found can be slightly too small.
    step = max(1, found.grain)
    while found.broke > risk:
        found = _visit(plan, results, min(safe, found.bankroll + step), _part(progress, 1, 1))
        step *= 4
    return found


def visit_for(budget: Budget, rules: Rules, meter: int | None = None, progress: Progress = lambda _: None) -> Visit:
    plan = budget.plan(rules, meter)
    return visit_at_risk(plan, budget.risk, progress) if budget.from_risk else visit(plan, budget.chips, progress)


def share_below(plan: Plan, bankroll: int, net: int, progress: Progress = lambda _: None) -> float:
    """The chance that a visit ends with less than this net. It is slow for a net far above the likely ones."""
    results, progress = _first_count(plan, progress)
    walk = Walk(results, plan.hands)
    ending = walk.ending(bankroll - plan.needed, max(net + 1, walk.likely_ceiling()), progress)
    return float(ending.chances[ending.nets < net].sum())


def _part(progress: Progress, start: float, stop: float) -> Progress:
    return lambda share: progress(start + share * (stop - start))


def _safe_bankroll(plan: Plan, results: dict[int, Fraction]) -> int:
    """The bankroll that survives the worst result on every hand."""
    return plan.needed + max(0, -min(results)) * (plan.hands - 1)


def _visit(plan: Plan, results: dict[int, Fraction], bankroll: int, progress: Progress) -> Visit:
    per_hand = sum((net * chance for net, chance in results.items()), Fraction(0))
    if bankroll < plan.needed:
        spread = (ResultRange(0, 0, 1.0, 1.0),)
        return Visit(bankroll, 1.0, 0.0, 0.0, dict.fromkeys(PERCENTILES, 0), spread, per_hand=per_hand)
    walk = Walk(results, plan.hands)
    ceiling = walk.likely_ceiling()
    while (ending := walk.ending(bankroll - plan.needed, ceiling, progress)).chances.sum() < max(PERCENTILES) / 100:
        ceiling *= 4
    # Going broke may be too rare to count, but it is shown as 0 only if it is impossible.
    least = sys.float_info.min if bankroll < _safe_bankroll(plan, results) else 0.0
    return Visit(
        bankroll,
        broke=max(least, min(1.0, float(ending.broke.sum()))) if least else 0.0,
        ahead=max(0.0, 1 - float(ending.chances[ending.nets <= 0].sum())),
        # Whether a hand is played depends only on earlier ones, so each that is played adds one hand's average.
        mean=float(per_hand) * ending.hands_played,
        percentiles={percent: _quantile(ending, percent / 100) for percent in PERCENTILES},
        spread=_spread(ending, plan.ante, ceiling),
        grain=ending.grain,
        per_hand=per_hand,
    )


def _quantile(ending: FinalBalances, share: float) -> int:
    """The net result at this quantile, or the highest that was counted if the quantile lies beyond it."""
    return int(ending.nets[min(len(ending.nets) - 1, int(ending.chances.cumsum().searchsorted(share)))])


def _spread(ending: FinalBalances, ante: int, ceiling: int) -> tuple[ResultRange, ...]:
    low, high = _quantile(ending, 0.001), _quantile(ending, 0.995)
    # Results bunch two Antes apart. Bars of any other width would hold unequal numbers of bunches, and look ragged.
    width = 2 * ante * max(1, math.ceil((high - low) / (2 * ante * _BARS)))
    bars = []
    for top in range(-(-low // width) * width, min(high + width, ceiling), width):
        inside = slice(*ending.nets.searchsorted([top - width, top], side="right"))
        bars.append(
            ResultRange(top - width + 1, top, float(ending.chances[inside].sum()), float(ending.broke[inside].sum()))
        )
    return tuple(bars)

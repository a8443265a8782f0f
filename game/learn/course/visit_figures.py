"""The figures that the lesson about a real table quotes, which take time to count."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from game.engine.bankroll import FIRST_ANTE
from game.engine.rules import casino
from game.strategy.plan import Plan
from game.strategy.whole_game import perfect_play

MAX_PAYOUT = 5000
PLAN = Plan(casino(), FIRST_ANTE, hands=100)
_ANTES = (25, 100, 250, 500)
_BUDGETS = (100, 250, 400, 600)


@dataclass(frozen=True)
class VisitFigures:
    # By Ante, under MAX_PAYOUT.
    edges: dict[int, Fraction]
    # The chance of going broke during PLAN, by budget.
    broke: dict[int, float]


def count_visit_figures(progress: Callable[[float], None] = lambda _: None) -> VisitFigures:
    # Imported here to keep NumPy off the start-up path.
    from game.strategy.visit import visit

    capped = casino(max_payout=MAX_PAYOUT)
    edges = {ante: perfect_play(capped, ante, progress).house_edge for ante in _ANTES}
    return VisitFigures(edges, {budget: visit(PLAN, budget, progress).broke for budget in _BUDGETS})

"""The hands played in one currency, and their result split into edge, side bets, mistakes, forced Folds and luck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import mul
from typing import NamedTuple

from game.engine.deck import Origin
from game.engine.events import HandRecord
from game.engine.rules import Rules
from game.learn.coach import Grade, Verdict
from game.learn.ideas import Idea
from game.strategy.actions import actions_for
from game.strategy.side_bets import side_bets_cost
from game.strategy.whole_game import is_always_quick


class Split(NamedTuple):
    """In chips. The parts add up to the result exactly."""

    house: Fraction
    mistakes: Fraction
    # What Raises would have gained, had the balance covered them.
    forced: Fraction
    # What the side bets were expected to make, each at the meter of its deal.
    side_bets: Fraction
    luck: Fraction

    def rounded(self, places: int = 1) -> "Split":
        """For printing: luck takes up the rounding, so that the printed parts add up too."""
        parts = [round(part, places) for part in self[:-1]]
        return Split._make([*parts, sum(self) - sum(parts)])


class Running(NamedTuple):
    """Totals so far, kept with each hand so that nothing is ever summed again."""

    net: int = 0
    # The Antes of shuffled hands at each of the ledger's tables.
    antes: tuple[int, ...] = ()
    # The expected result of hands that no house edge applies to, each valued from its own cards: those that a drill
    # chose, and those at a table whose edge is not at hand.
    chosen_worth: Fraction = Fraction(0)
    side_worth: Fraction = Fraction(0)


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    record: HandRecord
    grade: Grade
    running: Running


class Ledger:
    """A method's `edges` are the house edges under perfect play, one for each of `tables`."""

    def __init__(self, start: int) -> None:
        self.start = start
        self.entries: list[LedgerEntry] = []
        # The rules and Ante of each table played. Under a maximum payout, the house edge depends on the Ante.
        self.tables: list[tuple[Rules, int]] = []
        self.running = Running()
        # Decisions, mistakes and their cost, by idea. Hands with extra cards or choices have no idea, and use None.
        self.met: Counter[Idea | None] = Counter()
        self.missed: Counter[Idea | None] = Counter()
        self.cost: dict[Idea | None, Fraction] = dict.fromkeys((*Idea, None), Fraction(0))
        self.forced = Fraction(0)
        self.chosen_hands = 0
        # How many of `chosen_hands` were played at a table whose edge is not at hand.
        self.uncounted_hands = 0
        self.side_staked = 0
        # What maximum payouts kept back from wins.
        self.withheld = 0

    def add(self, record: HandRecord, graded: Grade) -> None:
        view = record.before_swap or record.view
        net, antes, worth, side_worth = self.running
        priced = view.rules, view.rules.priced_ante(view.ante)
        has_edge = is_always_quick(*priced)
        if has_edge and priced not in self.tables:
            self.tables.append(priced)
            antes += (0,)
        at_best = actions_for(replace(view, can_raise=True, chips=None))[0].ev * view.ante
        if record.origin is Origin.SELECTED or not has_edge:
            worth += at_best
            self.chosen_hands += 1
            self.uncounted_hands += not has_edge
        else:
            table = self.tables.index(priced)
            antes = (*antes[:table], antes[table] + view.ante, *antes[table + 1 :])
        self.forced += at_best - actions_for(view)[0].ev * view.ante
        if view.side_bets.total:
            side_worth -= side_bets_cost(view.rules, view.side_bets, view.meter)
            self.side_staked += view.side_bets.total
        self.withheld += sum(bet.withheld for bet in record.settlement.bets)
        self.running = Running(net + record.settlement.net, antes, worth, side_worth)
        self.entries.append(LedgerEntry(record, graded, self.running))
        self.count(graded, view.ante, view.rules.is_plain)

    def count(self, graded: Grade, ante: int = 0, plain: bool = True) -> None:
        """Count a decision. With no Ante, as in Sprint, a mistake costs no chips."""
        idea = graded.idea if plain else None
        self.met[idea] += graded.verdict is not Verdict.FORCED
        self.missed[idea] += graded.mistake
        self.cost[idea] += graded.cost * ante

    @property
    def decisions(self) -> int:
        return self.met.total()

    @property
    def right(self) -> int:
        return self.decisions - self.missed.total()

    def split(self, edges: Sequence[Fraction]) -> Split:
        net, antes, worth, side = self.running
        house, mistakes = worth - sum(map(mul, edges, antes)), -sum(self.cost.values(), Fraction(0))
        return Split(house, mistakes, -self.forced, side, net - house - mistakes + self.forced - side)

    def paths(self, edges: Sequence[Fraction], points: int) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """The balance, refills aside, and its expected path under perfect play, at up to `points` hands."""
        count = len(self.entries)
        steps = min(count, points)
        sampled = [Running(), *(self.entries[count * step // steps - 1].running for step in range(1, steps + 1))]
        rates = [float(edge) for edge in edges]
        return (
            tuple(self.start + running.net for running in sampled),
            tuple(self.start + float(worth + side) - sum(map(mul, rates, antes)) for _, antes, worth, side in sampled),
        )

    def weakest(self) -> Idea | None:
        missed = (idea for idea in Idea if self.missed[idea])
        return max(missed, key=lambda idea: (self.cost[idea], self.missed[idea]), default=None)

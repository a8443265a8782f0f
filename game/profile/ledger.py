"""The hands played in one currency, and their result split into house edge, mistakes and luck."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.engine.deck import Origin
from game.engine.events import HandRecord
from game.learn.coach import Grade, Verdict, grade
from game.learn.ideas import Idea
from game.strategy.odds import best_legal, odds


class Split(NamedTuple):
    """In chips. The three parts add up to the result exactly."""

    house: Fraction
    mistakes: Fraction
    luck: Fraction

    def rounded(self, places: int = 1) -> "Split":
        """For printing: luck takes up the rounding, so that the printed parts add up too."""
        house, mistakes = round(self.house, places), round(self.mistakes, places)
        return Split(house, mistakes, sum(self) - house - mistakes)


class Running(NamedTuple):
    """Totals so far, kept with each hand so that nothing is ever summed again."""

    net: int = 0
    shuffled_antes: int = 0
    # Cards that a drill chose are not luck: such a hand is expected to make what its own spot is worth.
    chosen_worth: Fraction = Fraction(0)

    def expected(self, edge: Fraction) -> Fraction:
        return self.chosen_worth - edge * self.shuffled_antes


@dataclass(frozen=True, slots=True)
class Entry:
    record: HandRecord
    grade: Grade
    running: Running


class Ledger:
    def __init__(self, start: int) -> None:
        self.start = start
        self.entries: list[Entry] = []
        self.running = Running()
        self.met: Counter[Idea] = Counter()
        self.missed: Counter[Idea] = Counter()
        self.cost = dict.fromkeys(Idea, Fraction(0))
        self.chosen_hands = 0

    def add(self, record: HandRecord) -> None:
        view, graded = record.view, grade(record.view, record.decision)
        net, antes, worth = self.running
        if record.origin is not Origin.SELECTED:
            antes += view.ante
        else:
            worth += odds(view.rules, view.spot).value(best_legal(view)) * view.ante
            self.chosen_hands += 1
        self.running = Running(net + record.settlement.net, antes, worth)
        self.entries.append(Entry(record, graded, self.running))
        self.met[graded.idea] += graded.verdict is not Verdict.FORCED
        self.missed[graded.idea] += graded.mistake
        self.cost[graded.idea] += graded.cost * view.ante

    @property
    def decisions(self) -> int:
        return self.met.total()

    @property
    def right(self) -> int:
        return self.decisions - self.missed.total()

    def split(self, edge: Fraction) -> Split:
        house, mistakes = self.running.expected(edge), -sum(self.cost.values(), Fraction(0))
        return Split(house, mistakes, self.running.net - house - mistakes)

    def paths(self, edge: Fraction, points: int) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """The balance, refills aside, and its expected path under perfect play, at up to `points` hands."""
        count = len(self.entries)
        steps = min(count, points)
        sampled = [Running(), *(self.entries[count * step // steps - 1].running for step in range(1, steps + 1))]
        rate = float(edge)
        return (
            tuple(self.start + running.net for running in sampled),
            tuple(self.start + float(running.chosen_worth) - rate * running.shuffled_antes for running in sampled),
        )

    def weakest(self) -> Idea | None:
        return max((idea for idea in Idea if self.missed[idea]), key=self.cost.__getitem__, default=None)

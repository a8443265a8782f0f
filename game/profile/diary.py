"""How well the player decided, day by day and idea by idea. Its size is bounded."""

from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from game.learn.coach import Grade, Verdict
from game.learn.ideas import Idea

MOST_DAYS = 366
RECENT = 20


@dataclass(frozen=True)
class Day:
    decisions: int = 0
    mistakes: int = 0
    # What all the decisions gave up, in Antes.
    cost: float = 0

    @property
    def accuracy(self) -> Fraction:
        return Fraction(self.decisions - self.mistakes, self.decisions)

    @property
    def cost_per_100(self) -> float:
        return 100 * self.cost / self.decisions


@dataclass
class Diary:
    # Only days with a decision, the latest last.
    days: dict[date, Day] = field(default_factory=dict)
    # Whether each of an idea's last decisions was right.
    recent: dict[Idea, list[bool]] = field(default_factory=dict)

    def add(self, graded: Grade, today: date) -> None:
        if graded.verdict is Verdict.FORCED:
            return
        day = self.days.pop(today, Day())
        self.days[today] = Day(day.decisions + 1, day.mistakes + graded.mistake, day.cost + float(graded.cost))
        while len(self.days) > MOST_DAYS:
            del self.days[next(iter(self.days))]
        if not graded.rule_fails:
            self.recent[graded.idea] = [*self.recent.get(graded.idea, ()), not graded.mistake][-RECENT:]

    def weakest(self) -> Idea | None:
        """The idea with the largest share of recent misses."""
        shares = {idea: Fraction(tries.count(False), len(tries)) for idea, tries in self.recent.items() if tries}
        return max((idea for idea in Idea if shares.get(idea)), key=shares.__getitem__, default=None)

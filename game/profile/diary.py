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
    # Whether each of an idea's last answers was right.
    recent: dict[Idea, list[bool]] = field(default_factory=dict)

    def add(self, graded: Grade, today: date, plain: bool = True) -> None:
        """A decision. One at a table with further cards or choices is not `plain`, and belongs to no idea."""
        if graded.verdict is Verdict.FORCED:
            return
        day = self.days.pop(today, Day())
        self.days[today] = Day(day.decisions + 1, day.mistakes + graded.mistake, day.cost + float(graded.cost))
        while len(self.days) > MOST_DAYS:
            del self.days[next(iter(self.days))]
        if plain and not graded.rule_fails:
            self.note(graded.idea, not graded.mistake)

    def note(self, idea: Idea, right: bool) -> None:
        self.recent[idea] = [*self.recent.get(idea, ()), right][-RECENT:]

    def weakest(self) -> list[Idea]:
        """The ideas with the largest share of recent misses: several if they tie, and none if nothing was missed."""
        missed = {idea: tries for idea, tries in self.recent.items() if False in tries}
        shares = {idea: Fraction(tries.count(False), len(tries)) for idea, tries in missed.items()}
        return [idea for idea in Idea if idea in shares and shares[idea] == max(shares.values())]

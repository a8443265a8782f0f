"""What the player has mastered and missed, as plain data."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

from game.engine.hands import evaluate
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.learn.coach import Grade, Verdict
from game.learn.ideas import Idea, by_the_rules

MASTERED = 5
_MOST_MISTAKES = 50


class Drill(Enum):
    SMART = "Smart", "About half Ace-King. It follows your weak spots."
    REAL = "Real shuffles", "Just as at the table: most hands play themselves."
    ACE_KING = "Ace-King only", "Every hand is a true decision."
    RULE_1 = "Rule 1", "Ace-King against a Two to a Queen: do you match it?"
    RULE_2 = "Rule 2", "Ace-King against an Ace or King."
    RULE_3 = "Rule 3", "Ace-King-Queen with no match: the fourth card."
    MISTAKES = "My mistakes", "Hands you got wrong, until you get them right."

    def __init__(self, title: str, summary: str) -> None:
        self.title, self.summary = title, summary


@dataclass
class Skill:
    level: int = 0
    # The share of recent tries that needed help or went wrong.
    shakiness: float = 0

    def note(self, shaky: bool) -> None:
        self.shakiness += 0.25 * (shaky - self.shakiness)

    @property
    def weight(self) -> float:
        return (0.5 if self.level >= MASTERED else 1) + 5 * self.shakiness


def _likeness(spot: Spot) -> object:
    """The same for a spot in other suits."""
    return evaluate(spot.hand), spot.up.rank


@dataclass
class Mastery:
    drill: Drill = Drill.SMART
    skills: dict[Idea, Skill] = field(default_factory=lambda: {idea: Skill() for idea in Idea})
    streak: int = 0
    best_streak: int = 0
    mistakes: deque[Spot] = field(default_factory=lambda: deque(maxlen=_MOST_MISTAKES))
    # Missed ideas that Smart has yet to bring back, each from the side it was missed on.
    returning: dict[Idea, Decision] = field(default_factory=dict)

    def learn(self, spot: Spot, grade: Grade, hinted: bool) -> None:
        """Take in a practice hand, or a Sprint answer."""
        skill = self.skills[grade.idea]
        skill.note(shaky=grade.mistake or hinted)
        if grade.mistake:
            skill.level, self.streak = max(0, skill.level - 2), 0
            self.remember(spot, grade)
        elif not hinted:
            skill.level = min(MASTERED, skill.level + (grade.verdict is not Verdict.NEAR_TIE))
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            self._forget(spot)
            if self.drill is Drill.MISTAKES and not self.mistakes:
                self.drill = Drill.SMART

    def falter(self, idea: Idea) -> None:
        """Take in a slip in the course, so that Smart deals that idea more often."""
        self.skills[idea].note(shaky=True)

    def remember(self, spot: Spot, grade: Grade) -> None:
        """Keep a mistake, wherever it was made, for later practice."""
        if grade.mistake:
            self._forget(spot)
            self.mistakes.append(spot)
            self.returning.setdefault(grade.idea, by_the_rules(spot))

    def replay(self, spots: Sequence[Spot]) -> None:
        """Put these first in the drill of mistakes, and start it."""
        for spot in reversed(spots):
            self._forget(spot)
            self.mistakes.appendleft(spot)
        self.drill = Drill.MISTAKES

    def _forget(self, spot: Spot) -> None:
        for kept in [kept for kept in self.mistakes if _likeness(kept) == _likeness(spot)]:
            self.mistakes.remove(kept)

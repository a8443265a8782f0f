"""What the player has mastered and missed, as plain data."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

from game.engine.hands import evaluate
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.language import Words, later, plater
from game.learn.coach import Grade, Verdict
from game.learn.ideas import CASES, Case, Idea, by_the_rules, case_of, idea_of, proves_case

MASTERED = 5
_MOST_MISTAKES = 50


class Drill(Enum):
    SMART = plater("drill", "Smart"), later("About half Ace-King. It follows your weak spots.")
    REAL = later("Real shuffles"), later("Just as at the table: most hands play themselves.")
    ACE_KING = later("Ace-King only"), later("Every hand is a true decision.")
    RULE_1 = later("Rule 1"), later("Ace-King against a Two to a Queen: do you match it?")
    RULE_2 = later("Rule 2"), later("Ace-King against an Ace or King.")
    RULE_3 = later("Rule 3"), later("Ace-King with no match: a Queen, and the fourth card.")
    MISTAKES = later("My mistakes"), later("Hands you got wrong, until you get them right.")
    PAIR_OR_FOLD = later("Pair or fold"), later("No Ace-King: is it a pair or better, or a Fold?")
    SWAPS = later("Swaps"), later("Oasis Poker: is one card worth its fee, and which?")

    def __init__(self, title: Words, summary: Words) -> None:
        self._title, self._summary = title, summary

    @property
    def title(self) -> str:
        return str(self._title)

    @property
    def summary(self) -> str:
        return str(self._summary)


RULE_DRILLS = {Drill.RULE_1: Idea.RULE_1, Drill.RULE_2: Idea.RULE_2, Drill.RULE_3: Idea.RULE_3}


@dataclass
class Skill:
    level: int = 0
    # The share of recent tries that needed help or went wrong.
    shakiness: float = 0
    # The cases played right since they were last missed. Each missing case lowers the highest level by one.
    proven: list[Case] = field(default_factory=list)

    def note(self, shaky: bool) -> None:
        self.shakiness += 0.25 * (shaky - self.shakiness)

    @property
    def weight(self) -> float:
        return (0.5 if self.level >= MASTERED else 1) + 5 * self.shakiness


@dataclass
class Mastery:
    drill: Drill = Drill.SMART
    skills: dict[Idea, Skill] = field(default_factory=lambda: {idea: Skill() for idea in Idea})
    streak: int = 0
    best_streak: int = 0
    mistakes: deque[Spot] = field(default_factory=lambda: deque(maxlen=_MOST_MISTAKES))
    # Missed ideas that the Smart drill has yet to deal again, each with the decision that would have been right.
    returning: dict[Idea, Decision] = field(default_factory=dict)

    def learn(self, spot: Spot, grade: Grade, hinted: bool) -> None:
        """Record a practice hand, or a Sprint answer."""
        # A hand that its idea does not settle at this table counts only towards the streak.
        skill, case = Skill() if grade.rule_fails else self.skills[grade.idea], case_of(spot)
        skill.note(shaky=grade.mistake or hinted)
        if grade.mistake:
            skill.level, self.streak = max(0, skill.level - 2), 0
            skill.proven = [other for other in skill.proven if other is not case]
            self.remember(spot, grade)
        elif not hinted:
            if grade.by_the_rules and proves_case(spot) and case not in skill.proven:
                skill.proven.append(case)
            if grade.verdict is not Verdict.NEAR_TIE and skill.level < MASTERED - len(self.unproven(grade.idea)):
                skill.level += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            self._forget(spot)
            if self.drill is Drill.MISTAKES and not self.mistakes:
                self.drill = Drill.SMART

    def unproven(self, idea: Idea) -> list[Case]:
        """What the player has yet to get right before the idea can be mastered."""
        return [case for case in CASES[idea] if case not in self.skills[idea].proven]

    def note_lesson_mistake(self, spot: Spot) -> None:
        """The spot joins the mistakes, and the Smart drill deals its idea more often."""
        self.skills[idea_of(spot)].note(shaky=True)
        self._keep(spot)

    def remember(self, spot: Spot, grade: Grade) -> None:
        """Keep a mistake, wherever it was made, for later practice."""
        if grade.mistake and not grade.rule_fails:
            self._keep(spot)

    def replay(self, spots: Sequence[Spot]) -> None:
        """Put these first in the drill of mistakes, and start it."""
        for spot in reversed(spots):
            self._forget(spot)
            self.mistakes.appendleft(spot)
        self.drill = Drill.MISTAKES

    def practise(self, idea: Idea) -> None:
        """Start the drill for an idea. Where two ideas share a drill, this one is dealt more until it goes well."""
        self.drill = next((drill for drill, rule in RULE_DRILLS.items() if rule is idea), Drill.PAIR_OR_FOLD)
        self.skills[idea].shakiness = 1

    def _keep(self, spot: Spot) -> None:
        self._forget(spot)
        self.mistakes.append(spot)
        self.returning.setdefault(idea_of(spot), by_the_rules(spot))

    def _forget(self, spot: Spot) -> None:
        """Remove this spot from the mistakes, in whatever suits it was kept."""
        alike = [kept for kept in self.mistakes if kept.up.rank == spot.up.rank]
        for kept in [kept for kept in alike if evaluate(kept.hand) == evaluate(spot.hand)]:
            self.mistakes.remove(kept)

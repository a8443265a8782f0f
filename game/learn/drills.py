"""Practice: what the player has mastered, and which spot to deal next."""

from collections import deque
from dataclasses import dataclass
from enum import Enum
from random import Random

from game.engine.cards import Card, Suit
from game.engine.deck import Deal, Shoe, complete, selected
from game.engine.hands import evaluate
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.learn.coach import Grade, Verdict
from game.learn.ideas import ACE_KING_IDEAS, Idea, by_the_rules, spot_for

MASTERED = 5
_ACE_KING_SHARE = 0.5
# A missed idea returns this many hands later: long enough to need recalling, soon enough to stick.
_RETURNS_AFTER = (3, 6)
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


_ONE_RULE = {Drill.RULE_1: Idea.RULE_1, Drill.RULE_2: Idea.RULE_2, Drill.RULE_3: Idea.RULE_3}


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


class Trainer:
    """A deck source. It chooses only the player's hand and the up card; the hidden cards come from a fair shuffle."""

    def __init__(self, rng: Random, shoe: Shoe) -> None:
        self.drill = Drill.SMART
        self.skills = {idea: Skill() for idea in Idea}
        self.streak = self.best_streak = 0
        self.mistakes: deque[Spot] = deque(maxlen=_MOST_MISTAKES)
        self._rng, self._shoe = rng, shoe
        self._dealt = 0
        self._returning: dict[Idea, tuple[int, Decision]] = {}

    def deal(self, seats: int) -> Deal:
        if self._shoe.set_up or self.drill is Drill.REAL:
            return self._shoe.deal(seats)
        self._dealt += 1
        return complete(self._rng, selected(self._next_spot()), seats)

    def learn(self, spot: Spot, grade: Grade, hinted: bool) -> None:
        """Take in a practice hand."""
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
            due = self._dealt + self._rng.randint(*_RETURNS_AFTER)
            self._returning.setdefault(grade.idea, (due, by_the_rules(spot)))

    def replay(self, spots: list[Spot]) -> None:
        """Put these first in the drill of mistakes, and start it."""
        for spot in reversed(spots):
            self._forget(spot)
            self.mistakes.appendleft(spot)
        self.drill = Drill.MISTAKES

    def _forget(self, spot: Spot) -> None:
        for kept in [kept for kept in self.mistakes if _likeness(kept) == _likeness(spot)]:
            self.mistakes.remove(kept)

    def _next_spot(self) -> Spot:
        rng = self._rng
        if self.drill is Drill.MISTAKES and self.mistakes:
            self.mistakes.rotate(-1)
            return self._in_other_suits(self.mistakes[-1])
        if self.drill in _ONE_RULE:
            return spot_for(rng, _ONE_RULE[self.drill], rng.choice(list(Decision)))
        if self.drill is Drill.ACE_KING:
            return spot_for(rng, rng.choice(ACE_KING_IDEAS), rng.choice(list(Decision)))
        for idea, (due, decision) in self._returning.items():
            if due <= self._dealt:
                del self._returning[idea]
                return spot_for(rng, idea, decision, tempting=True)
        if rng.random() < _ACE_KING_SHARE:
            return spot_for(rng, self._weak_among(ACE_KING_IDEAS), rng.choice(list(Decision)))
        return spot_for(rng, self._weak_among((Idea.PAIR, Idea.WEAK)), tempting=rng.random() < 0.6)

    def _weak_among(self, ideas: tuple[Idea, ...]) -> Idea:
        return self._rng.choices(ideas, [self.skills[idea].weight for idea in ideas])[0]

    def _in_other_suits(self, spot: Spot) -> Spot:
        suits = self._rng.sample(list(Suit), len(Suit))
        *hand, up = (Card(card.rank, suits[card.suit]) for card in (*spot.hand, spot.up))
        return Spot(tuple(hand), up)

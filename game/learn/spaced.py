"""The daily review: each idea comes back after a rest that grows while it is remembered."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from random import Random

from game.engine.rules import casino
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.learn.coach import Grade, grade
from game.learn.drills import in_other_suits
from game.learn.ideas import CASES, Case, Idea, by_the_rules, case_of, idea_of, proves_case, spot_in
from game.learn.mastery import Mastery
from game.learn.search import find
from game.strategy.odds import odds

# In days, after each review in a row without a miss.
RESTS = (1, 3, 7, 14, 30, 60)
# Four hands for an idea, or three when all five are due. At 12 seconds each that is about three minutes.
_MOST_HANDS, _MOST_EACH = 16, 4
# Resting ideas are mixed in up to here, or a hand's idea would give its answer away.
_FEWEST_HANDS = 12


@dataclass(frozen=True)
class Rest:
    since: date
    days: int = RESTS[0]

    def days_left(self, today: date) -> int:
        """A clock that was put back must not hide an idea for years."""
        rested = (today - self.since).days
        return 0 if rested < -1 else max(0, self.days - rested)


@dataclass
class Schedule:
    # An idea that was never reviewed has none, and is due.
    rests: dict[Idea, Rest] = field(default_factory=dict)

    def days_left(self, idea: Idea, today: date) -> int:
        return self.rests[idea].days_left(today) if idea in self.rests else 0

    def due(self, today: date) -> list[Idea]:
        return [idea for idea in Idea if not self.days_left(idea, today)]

    def missed(self, idea: Idea, today: date) -> None:
        """Wherever it was missed, it is back by tomorrow, and its rests start again."""
        if idea in self.rests:
            self.rests[idea] = Rest(today, min(RESTS[0], self.days_left(idea, today)))

    def reviewed(self, idea: Idea, clean: bool, today: date) -> None:
        """Only a review that was due lengthens a rest, so cramming proves nothing. Being late costs nothing."""
        if not clean:
            self.rests[idea] = Rest(today)
        elif not self.days_left(idea, today):
            last = self.rests[idea].days if idea in self.rests else 0
            self.rests[idea] = Rest(today, next((days for days in RESTS if days > last), RESTS[-1]))


def _case(hand: Spot | Case) -> Case:
    return hand if isinstance(hand, Case) else case_of(hand)


class DailyReview:
    """One sitting, at the standard table. An idea is rescheduled with its last hand, so leaving early loses little."""

    def __init__(self, rng: Random, schedule: Schedule, mastery: Mastery, today: date) -> None:
        self._rng, self._schedule, self._today = rng, schedule, today
        self._rules = casino()
        due = schedule.due(today) or list(Idea)
        counts = dict.fromkeys(due, min(_MOST_EACH, _MOST_HANDS // len(due)))
        for idea in sorted(Idea, key=lambda idea: schedule.days_left(idea, today)):
            if idea not in counts and sum(counts.values()) < _FEWEST_HANDS:
                counts[idea] = 2
        # A case gets its cards when its turn comes, since counting the odds of them all would stall a frame.
        self._hands = [hand for idea, count in counts.items() for hand in self._plan(idea, count, mastery)]
        rng.shuffle(self._hands)
        self.length = len(self._hands)
        self.grades: list[Grade] = []

    @property
    def over(self) -> bool:
        return len(self.grades) == self.length

    def spots(self) -> Iterator[Spot]:
        return map(self.spot, range(self.length))

    def spot(self, number: int) -> Spot:
        hand = self._hands[number]
        if isinstance(hand, Case):
            hand = self._hands[number] = find(partial(spot_in, self._rng, hand), self._decisive)
        return hand

    def view(self, number: int) -> SeatView:
        return SeatView(self._rules, self.spot(number), 1, can_raise=True)

    def answer(self, decision: Decision) -> Grade:
        graded = grade(self.view(len(self.grades)), decision)
        self.grades.append(graded)
        if all(_case(hand).idea is not graded.idea for hand in self._hands[len(self.grades) :]):
            clean = not any(one.mistake for one in self.grades if one.idea is graded.idea)
            self._schedule.reviewed(graded.idea, clean, self._today)
        return graded

    def _plan(self, idea: Idea, count: int, mastery: Mastery) -> list[Spot | Case]:
        """The player's latest mistakes in other suits, then fresh hands, so that a rule is met from both sides."""
        own = [spot for spot in reversed(mastery.mistakes) if idea_of(spot) is idea][: count // 2]
        hands: list[Spot | Case] = [in_other_suits(self._rng, spot) for spot in own]
        while len(hands) < count:
            met = [_case(hand) for hand in hands]
            sides, cases = {case.decision for case in met}, self._rng.sample(CASES[idea], len(CASES[idea]))
            hands.append(min(cases, key=lambda case: (case.decision in sides, met.count(case))))
        return hands

    def _decisive(self, spot: Spot) -> bool:
        """In a near-tie either answer passes, which would prove nothing."""
        result = odds(self._rules, spot)
        return result.best is by_the_rules(spot) and not result.near_tie and proves_case(spot)

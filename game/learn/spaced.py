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

# The days that an idea rests. A miss leads to the first, and each review without one to the next.
RESTS = (1, 3, 7, 14, 30, 60)
# Four hands for an idea, or three when all five are due. At 12 seconds each that is about three minutes.
_MOST_HANDS, _MOST_EACH = 16, 4
# Resting ideas fill a review up to this many hands. With one idea alone, the answers could be guessed.
_FEWEST_HANDS = 12


@dataclass(frozen=True)
class Rest:
    since: date
    days: int = RESTS[0]

    def days_left(self, today: date) -> int:
        """A rest that starts in the future, because the clock was put back, counts as over."""
        rested = (today - self.since).days
        return 0 if rested < -1 else max(0, self.days - rested)


@dataclass
class Schedule:
    # An idea that was never reviewed or missed has no rest, and is due.
    rests: dict[Idea, Rest] = field(default_factory=dict)

    def days_left(self, idea: Idea, today: date) -> int:
        return self.rests[idea].days_left(today) if idea in self.rests else 0

    def due(self, today: date) -> list[Idea]:
        return [idea for idea in Idea if not self.days_left(idea, today)]

    def missed(self, idea: Idea, today: date) -> None:
        """An idea that is missed in any mode is due by tomorrow, and starts again from the shortest rest."""
        self.rests[idea] = Rest(today, min(RESTS[0], self.days_left(idea, today)))

    def reviewed(self, idea: Idea, clean: bool, today: date) -> None:
        """Only a review that was due lengthens a rest, so cramming proves nothing. Being late costs nothing."""
        if not clean:
            self.rests[idea] = Rest(today)
        elif not self.days_left(idea, today):
            last = self.rests[idea].days if idea in self.rests else RESTS[0]
            self.rests[idea] = Rest(today, next((days for days in RESTS if days > last), RESTS[-1]))


def _case(hand: Spot | Case) -> Case:
    return hand if isinstance(hand, Case) else case_of(hand)


class DailyReview:
    """One review, at the standard table. An idea is rescheduled after its last hand, so leaving early loses little."""

    def __init__(self, rng: Random, schedule: Schedule, mastery: Mastery, today: date) -> None:
        self._rng, self._schedule, self._today = rng, schedule, today
        self._rests_before = dict(schedule.rests)
        # The ideas whose last hand has been answered, each with whether it had no miss.
        self._finished: dict[Idea, bool] = {}
        self._rules = casino()
        due = schedule.due(today) or list(Idea)
        counts = dict.fromkeys(due, min(_MOST_EACH, _MOST_HANDS // len(due)))
        for idea in sorted(Idea, key=lambda idea: schedule.days_left(idea, today)):
            if idea not in counts and sum(counts.values()) < _FEWEST_HANDS:
                counts[idea] = 2
        # Cards are found for a hand only when it is shown, since counting all the hands' odds would stall a frame.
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
            self._finished[graded.idea] = clean
            self._schedule.reviewed(graded.idea, clean, self._today)
        return graded

    def move_to(self, today: date) -> None:
        """A review that runs past midnight counts as done on the new day, so the ideas already finished rest too."""
        if today == self._today:
            return
        self._today = today
        for idea, clean in self._finished.items():
            self._schedule.rests.pop(idea)
            if idea in self._rests_before:
                self._schedule.rests[idea] = self._rests_before[idea]
            self._schedule.reviewed(idea, clean, today)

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

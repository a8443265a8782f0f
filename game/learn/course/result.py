"""The score of a finished lesson or test."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from game.engine.cards import DECK, HAND_SIZE, RANKS, Suit
from game.engine.hands import value_of_ranks
from game.engine.spot import Spot
from game.learn.course.steps import Lesson, Topic
from game.learn.ideas import Case, case_for, case_of


class Mark(Enum):
    TICK = auto()
    # One miss is forgiven, but earns no tick.
    SLIP = auto()
    GAP = auto()


class TopicScore(NamedTuple):
    right: int
    asked: int

    @property
    def misses(self) -> int:
        return self.asked - self.right

    @property
    def mark(self) -> Mark:
        return Mark.GAP if self.misses > 1 else Mark.SLIP if self.misses else Mark.TICK


@dataclass(frozen=True)
class LessonResult:
    lesson: Lesson
    # First answers only: a missed task that is asked again does not count twice.
    tally: TopicScore
    # Whether every missed task was right at last, with new cards.
    mended: bool = True
    topics: dict[Topic, TopicScore] = field(default_factory=dict)
    # What the mistakes would cost, in Antes per 100 real hands.
    cost: Fraction = Fraction(0)

    @property
    def gaps(self) -> list[Topic]:
        return [topic for topic, tally in self.topics.items() if tally.mark is Mark.GAP]

    @property
    def passed(self) -> bool:
        if test := self.lesson.test:
            return self.tally.right >= test.pass_mark and not self.gaps
        return self.mended and 2 * self.tally.right >= self.tally.asked

    @property
    def stars(self) -> int:
        right, asked = self.tally
        if not self.passed:
            return 0
        if right == asked:
            return 3
        return 2 if (right > self.lesson.test.pass_mark if self.lesson.test else 3 * right >= 2 * asked) else 1


@cache
def case_shares() -> dict[Case, Fraction]:
    """How often a fair shuffle deals each case."""
    spots, suits = Counter[Case](), len(Suit)
    for ranks in combinations_with_replacement(RANKS, HAND_SIZE):
        hands = prod(comb(suits, ranks.count(rank)) for rank in set(ranks))
        flushes = suits if len(set(ranks)) == HAND_SIZE else 0
        for suited, count in ((False, hands - flushes), (True, flushes)):
            if not count:
                continue
            value = value_of_ranks(ranks, suited)
            if value.is_ace_king:
                for up in RANKS:
                    spots[case_for(value, up)] += count * (suits - ranks.count(up))
            else:
                spots[case_for(value, RANKS[0])] += count * (len(DECK) - HAND_SIZE)
    return {case: Fraction(count, spots.total()) for case, count in spots.items()}


def cost_per_100_hands(decisions: Iterable[tuple[Spot, Fraction]]) -> Fraction:
    """A test deals hard hands far too often, so each case's average cost is weighed by how often it really comes."""
    costs = defaultdict(list)
    for spot, cost in decisions:
        costs[case_of(spot)].append(cost)
    averages = {case: sum(paid, Fraction(0)) / len(paid) for case, paid in costs.items() if any(paid)}
    return 100 * sum((case_shares()[case] * average for case, average in averages.items()), Fraction(0))

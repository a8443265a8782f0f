"""Sprint: as many right decisions as fit in a minute."""

from enum import Enum
from random import Random

from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.language import later, plater
from game.learn.coach import Grade, grade
from game.learn.ideas import ACE_KING_IDEAS, Idea, drill_spot

SECONDS = 60
PENALTY = 5
COMBO_STEP = 3
TOP_MULTIPLIER = 5
_RIGHT_PER_LEVEL = 4
_POINTS = 10
_EASY = (Idea.PAIR, Idea.WEAK)
# What each level deals.
_LEVELS = (
    _EASY,
    (*_EASY, Idea.RULE_1),
    (*_EASY, Idea.RULE_1, Idea.RULE_1, Idea.RULE_2, Idea.RULE_2),
    (*_EASY, *ACE_KING_IDEAS, *ACE_KING_IDEAS),
    (*ACE_KING_IDEAS, Idea.RULE_3),
)


class Medal(Enum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @property
    def label(self) -> str:
        return str(_MEDAL_NAMES[self])


_MEDAL_NAMES = {
    Medal.NONE: later("No medal"),
    Medal.BRONZE: plater("medal", "Bronze"),
    Medal.SILVER: plater("medal", "Silver"),
    Medal.GOLD: plater("medal", "Gold"),
}


# The right answers that a medal needs, and the misses that it allows: few, so that guessing earns none.
MEDALS = {Medal.BRONZE: (16, 2), Medal.SILVER: (24, 1), Medal.GOLD: (32, 0)}


def best_of(*medals: Medal) -> Medal:
    return max(medals, key=lambda medal: medal.value)


class Sprint:
    def __init__(self, rng: Random, rules: Rules) -> None:
        self.seconds_left: float = SECONDS
        self.score = self.right = self.combo = 0
        self.misses: list[Spot] = []
        self._rng, self._rules = rng, rules
        self.spot = self._next_spot()

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0

    @property
    def level(self) -> int:
        return min(len(_LEVELS), 1 + self.right // _RIGHT_PER_LEVEL)

    @property
    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.combo // COMBO_STEP)

    @property
    def medal(self) -> Medal:
        earned = (
            medal for medal, (right, misses) in MEDALS.items() if self.right >= right and len(self.misses) <= misses
        )
        return best_of(Medal.NONE, *earned)

    def tick(self, dt: float) -> None:
        self.seconds_left = max(0, self.seconds_left - dt)

    def answer(self, decision: Decision) -> Grade:
        graded = grade(SeatView(self._rules, self.spot, 1, can_raise=True), decision)
        if graded.mistake:
            self.combo = 0
            self.misses.append(self.spot)
            self.tick(PENALTY)
        else:
            self.score += _POINTS * self.level * self.multiplier
            self.right += 1
            self.combo += 1
        self.spot = self._next_spot()
        return graded

    def _next_spot(self) -> Spot:
        idea = self._rng.choice(_LEVELS[self.level - 1])
        decision = self._rng.choice(list(Decision)) if idea in ACE_KING_IDEAS else None
        return drill_spot(self._rng, self._rules, idea, decision, tempting=self.level > 1)

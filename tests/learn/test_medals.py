from itertools import cycle
from random import Random

import pytest

from game.engine.rules import casino
from game.engine.settlement import Decision
from game.learn.ideas import by_the_rules
from game.learn.sprint import MEDALS, Medal, Sprint

RAISE, FOLD = Decision
MOST_MISSES = max(misses for _, misses in MEDALS.values())


@pytest.mark.parametrize("pattern", [(RAISE,), (FOLD,), (RAISE, FOLD), None], ids=["raise", "fold", "turns", "random"])
def test_blind_pressing_at_any_speed_earns_no_medal_even_if_it_stops_while_ahead(pattern):
    medals = set()
    for seed in range(150):
        rng = Random(seed)
        sprint, presses = Sprint(rng, casino()), cycle(pattern or rng.choices((RAISE, FOLD), k=99))
        while len(sprint.misses) <= MOST_MISSES:
            sprint.answer(next(presses))
            medals.add(sprint.medal)
    assert medals == {Medal.NONE}


@pytest.mark.parametrize(
    ("right", "misses", "medal"),
    [
        (15, 0, Medal.NONE),
        (16, 2, Medal.BRONZE),
        (40, 3, Medal.NONE),
        (24, 1, Medal.SILVER),
        (32, 1, Medal.SILVER),
        (32, 0, Medal.GOLD),
    ],
)
def test_a_medal_takes_speed_and_accuracy(right, misses, medal):
    sprint = Sprint(Random(1), casino())
    for _ in range(misses):
        sprint.answer(FOLD if by_the_rules(sprint.spot) is RAISE else RAISE)
    for _ in range(right):
        sprint.answer(by_the_rules(sprint.spot))
    assert sprint.medal is medal

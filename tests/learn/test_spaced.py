from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from game.engine.hands import evaluate
from game.engine.parse import parse_spot
from game.engine.settlement import Decision
from game.learn.ideas import ACE_KING_IDEAS, Idea, by_the_rules, idea_of
from game.learn.mastery import Mastery
from game.learn.spaced import DailyReview, Rest, Schedule

DAY = date(2026, 1, 1)


def sit(schedule, today, decide=by_the_rules, seed=1):
    review = DailyReview(Random(seed), schedule, Mastery(), today)
    for spot in review.spots():
        review.answer(decide(spot))
    return review


def rested(days=7):
    return Schedule(dict.fromkeys(Idea, Rest(DAY, days)))


def test_rests_grow_for_a_player_who_remembers():
    schedule, sat = Schedule(), []
    for day in range(180):
        if schedule.due(DAY + timedelta(day)):
            sat.append(day)
            sit(schedule, DAY + timedelta(day), seed=day)
    assert sat == [0, 3, 10, 24, 54, 114, 174]


def test_cramming_gains_nothing_and_a_long_absence_loses_nothing():
    sit(schedule := rested(), DAY + timedelta(2))
    assert schedule == rested()
    sit(schedule, later := DAY + timedelta(400))
    assert set(schedule.rests.values()) == {Rest(later, 14)}


def test_a_miss_anywhere_is_back_by_tomorrow():
    schedule = rested(30)
    schedule.missed(Idea.RULE_2, DAY)
    assert (schedule.due(DAY), schedule.due(DAY + timedelta(1))) == ([], [Idea.RULE_2])
    schedule.missed(Idea.RULE_2, DAY + timedelta(1))
    assert schedule.due(DAY + timedelta(1)) == [Idea.RULE_2]


def test_a_clock_put_back_hides_nothing():
    assert rested().due(DAY - timedelta(300)) == list(Idea)
    assert Rest(date.min).days_left(DAY) == Rest(date.max).days_left(DAY) == 0


@pytest.mark.parametrize("always", Decision)
def test_one_button_lengthens_no_rule_s_rest(always):
    for seed in range(10):
        sit(schedule := rested(), DAY + timedelta(7), lambda _: always, seed)
        assert [schedule.rests[idea].days for idea in ACE_KING_IDEAS] == [1, 1, 1]


@pytest.mark.parametrize("due", range(6))
def test_a_review_is_short_mixed_and_mostly_what_is_due(due):
    schedule = Schedule(dict.fromkeys(list(Idea)[due:], Rest(DAY, 7)))
    counts = Counter(map(idea_of, DailyReview(Random(due), schedule, Mastery(), DAY).spots()))
    assert 12 <= counts.total() <= 16 and len(counts) >= 3
    assert all(counts[idea] >= 3 for idea in schedule.due(DAY))


def test_the_player_s_own_mistake_comes_back():
    mastery, missed = Mastery(), parse_spot("As Kh Jd 8c 3s", "8d")
    mastery.mistakes.append(missed)
    spots = DailyReview(Random(1), Schedule(), mastery, DAY).spots()
    assert (evaluate(missed.hand), 8) in [(evaluate(spot.hand), spot.up.rank) for spot in spots]


@pytest.mark.parametrize("before_midnight", [0, 7, 14, 15])
@pytest.mark.parametrize("days", [0, 1, 3])
def test_a_review_that_passes_midnight_counts_for_the_new_day(before_midnight, days):
    schedule, wanted, tomorrow = rested(days), rested(days), DAY + timedelta(1)
    review = DailyReview(Random(1), schedule, Mastery(), DAY)
    for number, spot in enumerate(review.spots()):
        review.move_to(DAY if number < before_midnight else tomorrow)
        review.answer(by_the_rules(spot))
    review.move_to(tomorrow)
    sit(wanted, tomorrow)
    assert schedule == wanted and not schedule.due(tomorrow)

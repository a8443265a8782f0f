"""The sums behind stars, mastery, Sprint, the daily review and the swings, at their edges."""

from collections import Counter
from datetime import date, timedelta
from fractions import Fraction
from random import Random
from types import SimpleNamespace

import pytest

from game.engine.deck import Shoe
from game.engine.parse import parse_spot
from game.engine.rules import casino
from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.learn import swings
from game.learn.coach import grade
from game.learn.course.exams import EXAM
from game.learn.course.lessons import LESSONS
from game.learn.course.progress import Certificate, CourseProgress
from game.learn.course.result import LessonResult, TopicScore, cost_per_100_hands
from game.learn.course.steps import Topic
from game.learn.drills import DrillDealer
from game.learn.ideas import (
    Case,
    Idea,
    by_the_rules,
    case_of,
    drill_spot,
    idea_of,
    proves_case,
    rule_applied,
    spot_for,
    spot_in,
)
from game.learn.mastery import Drill, Mastery, Skill
from game.learn.spaced import DailyReview, Rest, Schedule
from game.learn.sprint import Medal, Sprint
from tests.scenes import judge

TODAY = date(2026, 4, 1)
PAIR, WEAK = parse_spot("9s 9h Kd 7c 3s", "2d"), parse_spot("Qs 9h 7d 4c 2s", "Kd")


def graded(spot, right=True):
    decision = next(one for one in Decision if (one is by_the_rules(spot)) == right)
    return grade(SeatView(casino(), spot, 1, True), decision)


@pytest.mark.parametrize(
    ("lesson", "asked", "stars"),
    [(LESSONS[0], 6, [0, 1, 2, 2, 3]), (LESSONS[0], 7, [0, 1, 2, 2, 3]), (EXAM, 30, [0, 1, 2, 2, 3])],
)
def test_stars_are_as_the_manual_gives_them(lesson, asked, stars):
    assert [LessonResult(lesson, TopicScore(right, asked)).stars for right in range(asked - 4, asked + 1)] == stars


def test_two_misses_in_a_topic_fail_an_exam_and_one_does_not():
    results = [LessonResult(EXAM, TopicScore(28, 30), topics={Topic.RANKS: TopicScore(right, 3)}) for right in (1, 2)]
    assert [result.passed for result in results] == [False, True]


def test_the_best_stars_and_the_cheaper_of_two_equal_passes_are_kept():
    progress = CourseProgress()
    progress.award("round", 0)
    assert not progress.done("round")
    for stars, best in ((1, 1), (3, 3), (2, 3)):
        progress.award("round", stars)
        assert progress.stars == {"round": best} and progress.done("round")
    for right, cost, best in ((28, 2, 2), (28, 3, 2), (28, 1, 1), (27, 0, 1), (29, 5, 5)):
        progress.certify(Certificate(right, 30, Fraction(cost)))
        assert progress.certificate.cost == best


def test_an_exams_cost_is_each_cases_average_times_how_often_it_is_dealt():
    straight = parse_spot("5s 6h 7d 8c 9s", "2d")
    cost = cost_per_100_hands([(straight, Fraction(3)), (straight, Fraction(0)), (PAIR, Fraction(0))])
    assert cost == 100 * Fraction(3, 2) * Fraction(10_200 + 5108 + 40, 2_598_960)
    assert LessonResult(EXAM, TopicScore(30, 30)).cost == cost_per_100_hands([]) == 0


@pytest.mark.parametrize("case", Case)
def test_a_case_deals_varied_spots_that_the_rules_settle_its_way(case):
    rng = Random(1)
    spots = [spot_in(rng, case) for _ in range(120)]
    hands = [[*map(str, spot.hand)] for spot in spots]
    for hand, spot in zip(hands, spots, strict=True):
        assert judge.by_the_rules(hand, str(spot.up)) == (case.idea.label, case.decision is Decision.RAISE)
        assert case.decision.value.title() in rule_applied(spot)
        assert case.idea is not Idea.RULE_3 or f"the {judge.NAMES[judge.ranks(hand)[3]]}, is" in rule_applied(spot)
    assert any(card[0] == "2" for hand in hands for card in hand)
    pairs = {judge.ranks(hand)[0] + 2 for hand in hands if judge.kind(hand) == "One Pair"}
    assert pairs == set({Case.SMALL_PAIR: range(2, 7), Case.GOOD_PAIR: range(7, 15)}.get(case, ()))
    if case is Case.STRAIGHT_OR_FLUSH:
        assert min(Counter(map(judge.kind, hands))[kind] for kind in ("Straight", "Flush")) > 40
        assert {"Straight, Five high", "Straight, Ace high"} <= set(map(judge.name, hands))


def test_tempting_spots_are_the_small_pairs_and_the_lone_aces():
    def share(idea, case, tempting):
        rng = Random(2)
        return sum(case_of(spot_for(rng, idea, tempting=tempting)) is case for _ in range(900)) / 900

    wanted = ((Idea.PAIR, Case.SMALL_PAIR, (1 / 3, 2 / 3)), (Idea.WEAK, Case.LONE_ACE, (1 / 2, 3 / 4)))
    for idea, case, shares in wanted:
        assert [share(idea, case, tempting) for tempting in (False, True)] == pytest.approx(shares, abs=0.04)
    assert {case_of(spot_for(Random(n), Idea.PAIR, first=[Case.GOOD_PAIR])) for n in range(9)} == {Case.GOOD_PAIR}


def test_a_drill_keeps_the_first_spot_that_bears_its_rule_out():
    for seed in range(8):
        assert drill_spot(Random(seed), casino(), Idea.PAIR) == spot_for(Random(seed), Idea.PAIR)


def test_a_hand_that_two_rules_raise_or_that_anyone_would_proves_nothing():
    spots = (("As Kh Qd 7c 3s", "3d"), ("As Kh Qd 7c 3s", "7d"), ("As Kh Jd 7c 3s", "3d"), ("5s 6s 7s 8s 9s", "2d"))
    assert [proves_case(parse_spot(*spot)) for spot in spots] == [False, True, True, False]


def test_a_level_rises_by_one_and_a_mistake_takes_two():
    mastery, levels = Mastery(), []
    skill = mastery.skills[Idea.PAIR]
    for right in (True, True, True, True, False, False, True):
        mastery.learn(PAIR, graded(PAIR, right), hinted=False)
        levels.append((skill.level, mastery.streak, mastery.best_streak, len(skill.proven)))
    assert levels == [(1, 1, 1, 1), (2, 2, 2, 1), (3, 3, 3, 1), (3, 4, 4, 1), (1, 0, 4, 0), (0, 0, 4, 0), (1, 1, 4, 1)]


def test_a_shaky_idea_weighs_more_and_a_mastered_one_half():
    mastery = Mastery()
    mastery.note_lesson_mistake(PAIR)
    mastery.learn(WEAK, graded(WEAK), hinted=True)
    mastery.learn(WEAK, graded(WEAK), hinted=False)
    assert [skill.weight for skill in mastery.skills.values()] == [2.25, 1.9375, 1, 1, 1]
    assert (Skill(5).weight, Skill(4).weight, mastery.returning) == (0.5, 1, {Idea.PAIR: Decision.RAISE})


def test_mistakes_are_the_last_fifty_each_once_and_a_replay_comes_first():
    mastery, rng = Mastery(), Random(1)
    for _ in range(80):
        mastery.note_lesson_mistake(spot_for(rng, Idea.WEAK))
    for spot in (PAIR, parse_spot("9d 9c Kh 7s 3h", "2s"), parse_spot("9d 9c Kh 7s 3h", "4s")):
        mastery.remember(spot, graded(spot, right=False))
    assert Counter(map(idea_of, mastery.mistakes)) == {Idea.WEAK: 48, Idea.PAIR: 2}
    mastery = Mastery()
    mastery.note_lesson_mistake(WEAK)
    mastery.replay([PAIR, WEAK])
    assert (list(mastery.mistakes), mastery.drill) == ([PAIR, WEAK], Drill.MISTAKES)


@pytest.mark.parametrize(
    ("right", "misses", "medal"),
    [(15, 0, "NONE"), (16, 2, "BRONZE"), (40, 3, "NONE"), (23, 0, "BRONZE"), (24, 1, "SILVER"), (40, 2, "BRONZE"),
     (31, 0, "SILVER"), (32, 0, "GOLD"), (40, 1, "SILVER")],
)  # fmt: skip
def test_a_medal_takes_enough_right_answers_and_few_enough_misses(right, misses, medal):
    sprint = Sprint(Random(1), casino())
    sprint.right, sprint.misses = right, [PAIR] * misses
    assert sprint.medal is Medal[medal] and len(Medal) == 4


def test_a_sprint_lasts_a_minute_and_each_level_deals_harder_ideas():
    dealt = {level: set() for level in range(1, 6)}
    for seed in range(12):
        sprint = Sprint(Random(seed), casino())
        for _ in range(20):
            dealt[sprint.level].add(idea_of(sprint.spot))
            sprint.answer(by_the_rules(sprint.spot))
    ideas = list(Idea)
    assert list(dealt.values()) == [*(set(ideas[:count]) for count in (2, 3, 4, 5)), set(ideas[2:])]
    sprint.tick(59.5)
    assert not sprint.over
    sprint.tick(2)
    assert (sprint.over, sprint.seconds_left) == (True, 0)


@pytest.mark.parametrize(("rested", "left"), [(-2, 0), (-1, 4), (0, 3), (2, 1), (3, 0), (9, 0)])
def test_the_days_left_of_a_rest(rested, left):
    assert Rest(TODAY, 3).days_left(TODAY + timedelta(rested)) == left


@pytest.mark.parametrize(
    ("due", "hands"), [*enumerate([[3] * 5, [4, 2, 2, 2, 2], [4, 4, 2, 2], [4] * 3, [4] * 4, [3] * 5])]
)
def test_a_review_gives_each_due_idea_its_hands_and_fills_up_with_others(due, hands):
    schedule = Schedule({idea: Rest(TODAY, 1 + number) for number, idea in enumerate(Idea) if number >= due})
    review = DailyReview(Random(due), schedule, Mastery(), TODAY)
    spots = list(review.spots())
    assert Counter(map(idea_of, spots)) == dict(zip(Idea, hands, strict=False))
    assert list(map(idea_of, spots)) != sorted(map(idea_of, spots), key=list(Idea).index)
    assert all(proves_case(spot) and graded(spot, right=False).mistake for spot in spots)
    assert {
        review.view(0).ante,
        *(len({by_the_rules(s) for s in spots if idea_of(s) is i}) for i in list(Idea)[:2]),
    } == {1}


@pytest.mark.parametrize(
    ("system", "antes"), [("FLAT", [10] * 6), ("CHASE", [10, 20, 20, 40, 10, 10]), ("PRESS", [10, 10, 10, 10, 20, 40])]
)
def test_each_betting_system_antes_as_its_name_says(counted, system, antes):
    nets = [-1, 0, -3, 1, 3, -1]
    rng, heard = SimpleNamespace(choices=lambda *_, k, **how: nets + [0] * (k - len(nets))), []
    found = swings.simulate(rng, casino(), counted(casino()).perfect, swings.System[system], 100, heard.append)
    balances = [1000 + sum(net * ante for net, ante in zip(nets[:n], antes, strict=False)) for n in (0, 2, 4, 6)]
    assert (list(found.average[:4]), len(found.average), len(found.paths)) == (balances, 51, 300)
    assert heard == sorted(heard) and 0.99 < heard[-1] <= 1


def test_a_simulated_player_always_keeps_a_raise_back(counted):
    rng = SimpleNamespace(choices=lambda *_, k, **how: [-3] * k)
    found = swings.simulate(rng, casino(), counted(casino()).perfect, swings.System.FLAT, 50, lambda _: None)
    assert (found.average[-1], found.anted, found.broke(casino()), found.ahead) == (1, 300 * 333, 300, 0)
    assert "150 went broke" in swings.Swings([(2,)] * 150 + [(3,)] * 150, 0).in_words(casino(), Fraction(0))
    assert "luck" not in swings.Swings([(1000,)] * 300, 0).in_words(casino(), Fraction(0))


def test_a_missed_idea_is_dealt_again_three_to_six_hands_later(monkeypatch):
    monkeypatch.setattr("game.learn.drills.drill_spot", lambda *_, **how: WEAK)
    waits = set()
    for seed in range(40):
        rng, mastery = Random(seed), Mastery()
        trainer = DrillDealer(rng, Shoe(rng), mastery, casino())
        trainer.deal(1)
        mastery.note_lesson_mistake(PAIR)
        waits.add(next(hands for hands in range(1, 99) if trainer.deal(1) and not mastery.returning))
    assert waits == {3, 4, 5, 6}


def test_the_drill_of_mistakes_goes_round_them_in_order():
    rng, mastery, spots = Random(1), Mastery(), [PAIR, WEAK, parse_spot("As Kh Qd 7c 3s", "7d")]
    mastery.replay(spots)
    trainer = DrillDealer(rng, Shoe(rng), mastery, casino())
    assert [trainer.deal(1).dealer[0].rank for _ in range(6)] == [spot.up.rank for spot in spots] * 2

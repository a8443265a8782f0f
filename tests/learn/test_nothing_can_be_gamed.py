from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest

from game.engine.deck import Shoe
from game.engine.rules import casino
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.learn.coach import grade
from game.learn.course.exams import EXAM, TEST_OUT
from game.learn.course.lessons import LESSONS
from game.learn.course.result import Mark
from game.learn.course.run import LessonRun
from game.learn.course.steps import Question, Topic
from game.learn.drills import DrillDealer
from game.learn.ideas import Idea
from game.learn.mastery import MASTERED, Drill, Mastery
from game.learn.sprint import Sprint
from game.strategy.odds import count_odds
from tests.learn.players import LAZY, all_steps, begin, button, deciding, take, three_rules

# test_ace_king_classes.py asks about the same spots, so one worker takes both.
pytestmark = [pytest.mark.usefixtures("each_class_is_counted_once"), pytest.mark.xdist_group("spots")]
SEEDS = range(200)
TWO_PERCENT = len(SEEDS) // 50
RULES = casino()
DEALT, ODDS = {}, cache(count_odds)


@pytest.fixture(autouse=True)
def each_step_is_dealt_once(monkeypatch):
    """A seed deals every player the same steps, and many of the same practice hands."""
    make = LessonRun._make

    def remembered(run, number):
        key = run.lesson.key, run._place.seed, number, run.turns[number].maker
        if key not in DEALT:
            DEALT[key] = make(run, number)
        return DEALT[key]

    monkeypatch.setattr(LessonRun, "_make", remembered)
    for module in ("game.strategy.odds", "game.learn.ideas"):
        monkeypatch.setattr(f"{module}.odds", ODDS)


def passes(lesson, counts, pick):
    return sum(take(begin(lesson, counts, seed), pick).passed for seed in SEEDS)


def test_the_three_rules_always_earn_full_marks_at_no_cost(counts):
    results = [take(begin(EXAM, counts, seed), deciding(three_rules)) for seed in SEEDS]
    assert {(result.passed, result.stars, result.cost) for result in results} == {(True, 3, 0)}


@pytest.mark.parametrize("name", LAZY)
def test_a_gap_in_strategy_fails_the_exam_even_if_all_else_is_known(counts, name):
    assert passes(EXAM, counts, deciding(LAZY[name][0])) < TWO_PERCENT


@pytest.mark.parametrize("test", [EXAM, TEST_OUT], ids=lambda test: test.key)
def test_neither_one_button_nor_guessing_passes_a_test(counts, test):
    rng = Random(1)
    for pick in (*map(button, range(4)), lambda question: rng.choice(question.answers)):
        assert passes(test, counts, pick) < TWO_PERCENT


@pytest.mark.parametrize("test", [EXAM, TEST_OUT], ids=lambda test: test.key)
def test_no_fixed_button_ever_earns_a_topics_tick(counts, test):
    results = [take(begin(test, counts, seed), button(number)) for seed in SEEDS for number in range(5)]
    assert {tally.mark for result in results for tally in result.topics.values()} == {Mark.SLIP, Mark.GAP}


@pytest.mark.parametrize("always", Decision)
def test_one_decision_for_every_hand_leaves_a_gap_in_every_topic_of_decisions(counts, always):
    gaps = {tuple(take(begin(EXAM, counts, seed), deciding(lambda _: always)).gaps) for seed in SEEDS}
    assert gaps == {(Topic.PAIR_OR_FOLD, Topic.RULE_1, Topic.RULE_2, Topic.RULE_3)}


@pytest.mark.parametrize("label", ["It qualifies", "It does not"])
def test_nor_does_one_word_earn_the_tick_for_qualifying(counts, label):
    def pick(question):
        return next((answer for answer in question.answers if answer.label == label), question.right_answer)

    assert {take(begin(EXAM, counts, seed), pick).topics[Topic.QUALIFYING].mark for seed in SEEDS} == {Mark.SLIP}


@pytest.mark.parametrize("lesson", LESSONS[:-1], ids=lambda lesson: lesson.key)
def test_no_question_keeps_its_right_answer_on_one_button(counts, lesson):
    buttons, runs = defaultdict(Counter), 60
    for seed in range(runs):
        for number, step in enumerate(all_steps(begin(lesson, counts, seed))):
            if isinstance(step, Question):
                buttons[number][step.answers.index(step.right_answer)] += 1
    assert buttons and max(max(found.values()) for found in buttons.values()) <= 0.8 * runs


def mastered(mastery):
    return {idea for idea, skill in mastery.skills.items() if skill.level == MASTERED}


def practise(mastery, rng, decide, hands):
    """Gives the ideas mastered after each hand."""
    trainer = DrillDealer(rng, Shoe(rng), mastery, RULES)
    for _ in range(hands):
        deal = trainer.deal(1)
        spot = Spot(deal.hands[0], deal.dealer[0])
        mastery.learn(spot, grade(SeatView(RULES, spot, 10, True), decide(spot)), hinted=False)
        yield mastered(mastery)


def sprint(mastery, rng, decide, seconds_each):
    game = Sprint(rng, RULES)
    while not game.over:
        spot = game.spot
        mastery.learn(spot, game.answer(decide(spot)), hinted=False)
        game.tick(seconds_each)
        yield mastered(mastery)


@pytest.mark.parametrize("name", LAZY)
def test_a_lazy_player_never_masters_an_idea_that_it_gets_wrong(name):
    """Practice, in each drill that deals the idea, and then a Sprint on top of what that has earned."""
    decide, wrong = LAZY[name]
    drills = [Drill.SMART, *(drill for drill in Drill if drill.name in {idea.name for idea in wrong})]
    gamed = 0
    for seed in SEEDS:
        mastery, rng = Mastery(drills[seed % len(drills)]), Random(seed)
        for idea in wrong:
            # As near as right answers to half of an idea can bring it.
            mastery.skills[idea].level = MASTERED - 1
        gamed += any(wrong & ideas for ideas in (*practise(mastery, rng, decide, 6), *sprint(mastery, rng, decide, 8)))
    assert gamed < TWO_PERCENT


@pytest.mark.parametrize("name", LAZY)
def test_nor_does_it_in_a_long_practice(name):
    decide, wrong = LAZY[name]
    assert set().union(*practise(Mastery(), Random(1), decide, 600)) == set(Idea) - wrong


def test_the_three_rules_always_master_everything():
    assert all(set(Idea) in practise(Mastery(), Random(seed), three_rules, 150) for seed in SEEDS)


def test_sprints_alone_can_master_everything():
    mastery, rng = Mastery(), Random(1)
    assert any(set(Idea) in sprint(mastery, rng, three_rules, 2) for _ in range(30))

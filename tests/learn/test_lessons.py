import re
from fractions import Fraction
from random import Random

import pytest

from game.engine.parse import parse_spot
from game.engine.rules import casino, home
from game.engine.spot import SeatView
from game.learn import swings
from game.learn.coach import rule_for
from game.learn.course.decision_questions import clear_spot
from game.learn.course.exams import TEST_OUT
from game.learn.course.lessons import LESSONS
from game.learn.course.real_table import REAL_TABLE
from game.learn.course.steps import Chart, Question, SetHand, Show, StepContext
from game.learn.ideas import Case
from game.learn.search import NoExampleError
from game.strategy.explain import reason
from game.strategy.odds import odds
from tests.learn.course_judge import judge
from tests.learn.players import all_steps, begin


@pytest.mark.parametrize("lesson", [*LESSONS, TEST_OUT], ids=lambda lesson: lesson.key)
def test_every_step_is_true_in_many_deals_and_questions_vary(counts, lesson):
    runs = []
    for seed in range(30):
        steps = all_steps(begin(lesson, counts, seed))
        for step in steps:
            judge(step, counts.game())
        runs.append(repr([step for step in steps if isinstance(step, Question)]))
    assert len(set(runs)) == 30


def test_a_search_for_an_example_that_does_not_exist_ends(counts):
    with pytest.raises(NoExampleError):
        clear_spot(StepContext(Random(1), home(), counts), Case.NO_ACE)


def words_of(step):
    words = [step.text]
    if isinstance(step, Question):
        words += [answer.reply for answer in step.answers]
    if isinstance(step, SetHand):
        # The table prints its odds.
        words += [step.advice, step.moral, "2:1"]
    if isinstance(step, Show) and step.odds:
        words.append("odds panel")
    return " ".join(words)


@pytest.mark.parametrize(
    ("term", "meaning"),
    [
        (r"\bdealer", "The aim of this game"),
        (r"\bAnte", "a bet, the Ante"),
        ("up card", "one of the dealer's: the up card"),
        ("kicker", "They are called kickers"),
        (r"\d:1", "pays two chips for each chip you bet"),
        ("even money", "1:1 is called even money"),
        ("odds panel", "counts every hand the dealer could hold"),
        (r"\d Antes", "We count costs in Antes"),
        ("block", "fewer for the dealer to make a pair with"),
        ("the House|edge", "That is the house edge"),
    ],
)
def test_a_term_is_explained_where_it_is_first_used(counts, term, meaning):
    words = (words_of(step) for lesson in LESSONS for step in all_steps(begin(lesson, counts)))
    assert meaning in next(said for said in words if re.search(term, said))


def test_a_pair_that_is_said_to_lose_does(counts):
    for seed in range(30):
        for step in all_steps(begin(LESSONS[5], counts, seed)):
            if "Raising this pair loses" in step.text:
                assert -1 < odds(casino(), step.odds).raise_ev < 0


def test_each_side_of_rule_3_has_its_own_reason():
    spots = [parse_spot(hand, "6d") for hand in ("As Kh Qd 9c 3s", "As Kh Qd 5c 3s", "As Kh Jd 9c 3s")]
    above, below, no_queen = (reason(casino(), spot) for spot in spots)
    assert ("Nine beats some" in above, "Five beats none" in below, "no Queen" in no_queen) == (True,) * 3
    assert "you have no Queen" in rule_for(SeatView(casino(), spots[2], 1, True))


@pytest.mark.parametrize(
    ("ends", "phrases"),
    [
        (
            [0] * 243 + [6000] * 57,
            ["Most went broke", "57 of 300 ended ahead", "was +140", "That gain is luck", "−150"],
        ),
        ([0] * 30 + [1000] * 270, ["30 went broke", "0 of 300", "was −100. In the long run it is −150"]),
        ([900] * 300, ["Nobody went broke"]),
    ],
)
def test_the_words_about_a_run_of_players_follow_its_figures(ends, phrases):
    words = swings.Swings([(1000, end) for end in ends], 300 * 3000).in_words(casino(), Fraction(1, 20))
    assert [phrase for phrase in phrases if phrase not in words] == []


def test_the_charts_of_the_real_table_show_the_published_figures(counts):
    charts = [step.aid for step in all_steps(begin(REAL_TABLE, counts)) if isinstance(step.aid, Chart)]
    shown = {bar.label: bar.figure for chart in charts for bar in chart.bars}
    published = {"Meter at 10,000": "61 chips", "Meter at 100,000": "35 chips", "Meter at 218,047": "0 chips"}
    published |= {"Ante 25": "5.22%", "Ante 100": "5.28%", "Ante 500": "6.07%"}
    assert published.items() <= shown.items()

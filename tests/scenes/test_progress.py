"""The progress page, the title's mark, and what is said of a decision after the hand."""

import re
from collections import Counter
from datetime import date, timedelta
from itertools import product

import pytest

from game.engine.parse import parse_spot
from game.engine.rules import casino
from game.engine.settlement import Decision
from game.learn.course.exams import EXAM
from game.learn.course.lessons import LESSONS
from game.learn.course.progress import Certificate, ExamScore
from game.learn.course.steps import Question, SetHand
from game.learn.ideas import Idea, by_the_rules, idea_of
from game.learn.spaced import Rest
from game.profile.codec import decode, encode, snapshot
from game.profile.saved import Saved
from game.scenes import title
from game.scenes.course.runner import LessonScene
from game.scenes.progress.daily import DailyScene
from game.strategy.odds import odds
from game.views import keys
from tests.learn.players import deciding, erring, take, take_step
from tools.driver import press
from tools.hands import CLOSE_CALL
from tools.learner import set_day

DAY = date(2027, 3, 1)


def open_lesson(game, key):
    game.stage.push(LessonScene(game.context, next(one for one in LESSONS if one.key == key), lambda _: None))
    game.settle()
    return game.on(LessonScene).run


def page(game):
    while len(game.stage.scenes) > 1:
        game.stage.pop()
    game.click(title.Id.PROGRESS)
    return game.text


def test_the_exam_counts_for_each_idea_and_in_the_plots(start):
    game = start(None)
    take(run := open_lesson(game, EXAM.key), deciding(lambda _: Decision.RAISE))
    text, (day,) = page(game), game.context.profile.diary.days.values()
    for idea, score in ((Idea.RULE_1, "2 of 4"), (Idea.RULE_2, "3 of 5"), (Idea.RULE_3, "2 of 6")):
        assert f"{score}\n{idea.label}" in text
    assert (day.decisions, day.mistakes) == (22, run.result.tally.misses)
    assert day.cost == pytest.approx(float(sum(odds(casino(), spot).margin for spot in run.missed_spots)))
    assert f"Exam not passed yet. Last try: {30 - day.mistakes} of 30." in text and "no score yet" not in text


@pytest.mark.parametrize("key", ["pair-or-fold", "ace-king", "three-rules"])
def test_a_lesson_counts_each_first_answer_once_and_no_correction(start, key):
    game, wanted = start(None), {}
    run = open_lesson(game, key)
    while not run.at_report:
        step, right = run.step, bool(run.turns[run.at].returns)
        if isinstance(step, Question):
            wanted.setdefault(idea_of(step.spot), []).append(right)
        take_step(run, (lambda question: question.right_answer) if right else erring)
    run.go_over_misses()
    take(run)
    assert wanted and game.context.profile.diary.recent == wanted


def test_a_lessons_hand_at_the_table_counts_only_the_first_time(start):
    game = start(None)
    run = open_lesson(game, "round")
    while not isinstance(run.step, SetHand):
        take_step(run)
    game.on(LessonScene)._load()
    game.settle()
    press(game, "space", "space", "f", "space", "r")
    diary = game.context.profile.diary
    assert diary.recent == {Idea.PAIR: [False]} and [day.mistakes for day in diary.days.values()] == [1]


@pytest.mark.parametrize("screen", ["table", "practice"])
def test_a_hand_with_a_swap_is_plotted_and_blamed_on_no_idea(start, screen):
    game = start(screen, "--swap-fee", "1", deal="As Ah Ad Ac 3s / 8d Qc 9h 4s 2d")
    press(game, "space", "f")
    profile = game.context.profile
    assert [day.mistakes for day in profile.diary.days.values()] == [1] and not profile.ideas_met


@pytest.mark.parametrize(
    ("best", "last", "words"),
    [
        (None, None, "Exam not passed yet."),
        (Certificate(28, 30, 0), None, "Exam passed with 28 of 30."),
        (Certificate(28, 30, 0), ExamScore(27, 30, True), "Exam passed with 28 of 30."),
        (Certificate(28, 30, 0), ExamScore(21, 30, False), "Exam passed with 28 of 30. Last try: 21, not passed."),
    ],
)
def test_the_stars_and_the_exam_are_shown_and_kept(start, best, last, words):
    game = start(None)
    course = game.context.profile.course
    course.stars, course.tested_out = {"round": 3, "qualify": 2}, ["ranks"]
    course.certificate, course.last_exam = best, last
    assert {"5 of 33 stars", "Skipped", words} <= set(page(game).splitlines()) and words in game.description
    saved = Saved()
    saved.progress.course = course
    assert decode(encode(snapshot(saved))).saved.progress.course == course


def days_listed(text):
    found = re.findall(r"^review (?:(today)|tomorrow|in (\d+) days)$", text, re.MULTILINE)
    return [0 if today else int(days or 1) for today, days in found]


@pytest.mark.parametrize(
    ("rest", "missed"), [*product([None, Rest(DAY, 0), Rest(DAY, 1)], [{Idea.RULE_2}]), (None, set()), (None, {*Idea})]
)
def test_what_is_said_after_a_review_is_true_of_the_days_beside_it(start, rest, missed):
    game = start(None)
    set_day(profile := game.context.profile, DAY)
    profile.schedule.rests = dict.fromkeys(Idea, rest) if rest else {}
    page(game)
    game.mean(keys.CONTINUE)
    for spot in game.on(DailyScene).review.spots():
        raises = (by_the_rules(spot) is Decision.RAISE) != (idea_of(spot) in missed)
        game.mean(keys.RAISE if raises else keys.FOLD, keys.CONTINUE)
    days = dict(zip(Idea, days_listed(game.text), strict=True))
    assert days == {idea: 1 if rest or idea in missed else 3 for idea in Idea}
    assert ("comes back sooner" in game.text) == (len(set(days.values())) > 1)
    assert ("You missed nothing" in game.text) == (not missed)
    text = page(game)
    assert days_listed(text) == list(days.values()) and "fresh" not in text
    assert f"The next review is due {'tomorrow' if missed else 'in 3 days'}." in text


@pytest.mark.parametrize(
    ("recent", "weakest", "due"),
    [
        ({}, "Your weakest idea will be named here.", "A short mix"),
        ({Idea.PAIR: [True]}, "None of these scores has a miss.", "1 idea is due."),
        ({Idea.PAIR: [False, True], Idea.WEAK: [False]}, "Your weakest idea is “Fold below Ace-King”.", "2 ideas are"),
        ({Idea.PAIR: [False], Idea.WEAK: [False] * 2}, "2 ideas are equally your weakest.", "2 ideas are due."),
    ],
)
def test_the_weakest_and_the_due_are_those_of_the_rows(start, recent, weakest, due):
    game = start(None)
    game.context.profile.diary.recent = recent
    text = page(game)
    assert weakest in text and due in text and days_listed(text) == [0] * len(recent)
    assert ("Practise" in text) == any(False in tries for tries in recent.values())


@pytest.mark.parametrize("idea", Idea)
def test_one_button_practises_the_weakest_idea_and_no_one_answer_does_for_it(start, idea):
    game, spots = start(None), []
    game.context.profile.diary.recent = {**{other: [True, False] for other in Idea}, idea: [False]}
    page(game)
    game.click(f"Practise “{idea.label}”")
    assert game.context.profile.mastery.drill.summary in game.text
    for _ in range(14):
        game.mean(keys.DEAL)
        spots.append(game.controller.table.view(0).spot)
        game.mean(keys.RAISE if by_the_rules(spots[-1]) is Decision.RAISE else keys.FOLD)
    assert Counter(map(idea_of, spots))[idea] > 7 and set(map(by_the_rules, spots)) == set(Decision)
    game.click("Back")
    assert "right lately" in game.text


def test_the_title_marks_a_due_review_with_a_dot_and_nothing_else(start):
    game = start(None, "--reduced-motion")
    profile = game.context.profile

    def look(days):
        set_day(profile, DAY + timedelta(days))
        game.press("z")
        return game.pixels(), game.text, len(game.stage.top.controls())

    newcomer = look(0)
    profile.schedule.rests = dict.fromkeys(Idea, Rest(DAY, 3))
    assert look(2) == newcomer and not game.widget(title.Id.PROGRESS).tip
    due = look(3)
    assert due[0] != newcomer[0] and due[1:] == newcomer[1:] and look(300) == due
    assert "A review is due." in game.widget(title.Id.PROGRESS).spoken(game.stage.keymap)


@pytest.mark.parametrize(("odds_on", "key"), list(product([True, False], "fr")))
def test_with_odds_on_a_wrong_decision_at_the_table_is_told_its_cost(start, odds_on, key):
    game = start("table", *["--learning"] * odds_on, deal=CLOSE_CALL)
    press(game, "space", key)
    cost = float(odds(casino(), parse_spot("As Kh Jd 8c 3s", "8d")).margin)
    words = f"Raise does better by {cost:.2f} Antes ({10 * cost:.2f} chips) on average."
    assert (words in game.text) == (words in game.description) == (odds_on and key == "f")
    press(game, "space")
    assert words not in game.text


def test_among_several_people_only_a_hand_that_was_shown_is_told_its_cost(start):
    game = start("home", deal="8s 6h 5d 3c 2c / Qh Qs Jd Jc 4s / 3s 3h 9d 7c 5s / Kd Kc 9h 7s 2d")
    game.click("Person in seat 2", "Person in seat 3", "Casino", "Start")
    press(game, "l", "space", "p", "r", "p", "f", "p", "r")
    cost = float(10 * odds(casino(), parse_spot("8s 6h 5d 3c 2c", "Kd")).margin)
    assert f"Mistakes cost, in chips on average: Player 1 {cost:.2f}." in game.text


def test_after_a_practice_hand_the_verdict_is_alone_until_the_odds_are_asked_for(start):
    game = start("practice", deal=[CLOSE_CALL] * 2)
    for _ in range(2):
        press(game, "space")
        assert "RAISE PAYS" in game.text and "Rule 3" in game.text
        press(game, "f")
        assert "Wrong Fold" in game.text and "Streak 0" in game.text and not game.controller.dealer.line
        assert [words for words in ("RAISE PAYS", "Rule 3", "Average result") if words in game.text] == []
        game.mean(keys.HINT)
        assert "Wrong Fold" in game.text and "Raise · best" in game.text and "Raise is best" in game.description

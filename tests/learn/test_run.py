"""A lesson's run: tasks that come back, Back, the kept place, and the tests."""

from copy import deepcopy
from fractions import Fraction

import pytest

from game.engine.hands import arrange, evaluate
from game.engine.words import hand_name
from game.learn.course.exams import EXAM, TEST_OUT
from game.learn.course.lessons import LESSONS
from game.learn.course.progress import Bookmark, Certificate, CourseProgress, ExamScore
from game.learn.course.result import case_shares
from game.learn.course.run import MOST_RETURNS
from game.learn.course.steps import Order, Question, SetHand, SlowFigures, StillCountingError, Topic
from game.learn.ideas import ACE_KING_IDEAS, Case, case_of
from game.profile.profile import Profile
from tests.learn.players import all_steps, begin, erring, knowing, take, take_step

BY_KEY = {lesson.key: lesson for lesson in LESSONS}
RULE_1 = BY_KEY["ace-king"]


def until(run, wanted):
    while not wanted(run.step):
        take_step(run)
    return run.step


def is_decision(step):
    return isinstance(step, Question) and step.kind == "decide"


def test_a_missed_task_comes_back_with_new_cards_and_joins_my_mistakes(counts):
    run = begin(RULE_1, counts, profile=(profile := Profile()))
    missed = until(run, is_decision)
    take_step(run, erring)
    again = all_steps(run)[-1]
    assert case_of(again.spot) is case_of(missed.spot) and again.spot != missed.spot
    assert (list(profile.mastery.mistakes), run.result.tally, run.result.stars) == ([missed.spot], (4, 5), 2)


def test_a_missed_order_and_a_misplayed_hand_come_back_too(counts):
    run = begin(BY_KEY["ranks"], counts)
    order = until(run, lambda step: isinstance(step, Order))
    assert run.choose(order.solution[-1]) and not run.solved
    assert [type(step) for step in all_steps(run)] == [Order, Order]
    run = begin(BY_KEY["round"], counts, profile=(profile := Profile()))
    hand = until(run, lambda step: isinstance(step, SetHand))
    run.note(False)
    again = all_steps(run)[-1]
    assert (again.advice, list(profile.mastery.mistakes)) == (hand.advice, [hand.spot]) and again.deal != hand.deal


def test_a_lesson_of_misses_ends_and_earns_nothing(counts):
    run = begin(RULE_1, counts, progress=(progress := CourseProgress()))
    result = take(run, erring)
    assert (run.marks.count(False), result.stars, progress) == (5 * (1 + MOST_RETURNS), 0, CourseProgress())


def test_a_task_that_is_never_put_right_withholds_the_star(counts):
    run = begin(RULE_1, counts)
    result = take(run, lambda question: (erring if question.kind == "match" else knowing)(question))
    assert (result.tally, result.stars) == ((4, 5), 0)


def test_back_shows_the_same_steps_and_changes_no_mark(counts):
    run = begin(RULE_1, counts)
    first = until(run, is_decision)
    assert (run.onward(), run.step) == (None, first)
    take_step(run, erring)
    waiting, marks = run.step, list(run.marks)
    run.back()
    run.answer(first.right_answer)
    assert (run.step, run.tried, run.solved) == (first, [erring(first), first.right_answer], True)
    while run.can_go_back:
        run.back()
    assert run.at == 0
    for _ in marks:
        run.onward()
    assert (run.step, run.solved, run.marks) == (waiting, False, marks)


@pytest.mark.parametrize("lesson", LESSONS[:-1], ids=lambda lesson: lesson.key)
def test_a_lesson_goes_on_from_its_kept_place_wherever_it_was_left(counts, lesson):
    run, kept = begin(lesson, counts, progress=(progress := CourseProgress())), []
    while not run.at_report:
        kept.append((deepcopy(progress), run.step))
        take_step(run, erring if run.at % 2 and not run.turns[run.at].returns else knowing)
    assert progress.places == {}
    for saved, step in kept[1:]:
        resumed = begin(lesson, counts, seed=99, progress=saved)
        assert resumed.step == step
        rest = take(resumed, lambda q, r=resumed: (erring if r.at % 2 and not r.turns[r.at].returns else knowing)(q))
        assert rest == run.result


def test_leaving_after_a_wrong_answer_does_not_undo_it(counts):
    run = begin(RULE_1, counts, progress=(progress := CourseProgress()))
    run.answer(erring(until(run, is_decision)))
    assert take(begin(RULE_1, counts, progress=progress)).tally == (4, 5)


def test_a_place_longer_than_its_lesson_still_opens(counts):
    progress = CourseProgress(places={RULE_1.key: Bookmark(3, [True] * 99)})
    assert take(begin(RULE_1, counts, progress=progress)).passed and not progress.places


def test_a_step_waits_for_its_figures_and_comes_out_the_same(counts):
    ready = []
    run = begin(RULE_1, SlowFigures(*(lambda count=count: count() if ready else None for count in counts)))
    with pytest.raises(StillCountingError):
        take_step(run)
    ready.append(True)
    assert run.step == begin(RULE_1, counts).step


@pytest.mark.parametrize("lesson", LESSONS[5:], ids=lambda lesson: lesson.key)
def test_from_lesson_6_on_hands_come_unsorted_and_unnamed(counts, lesson):
    for seed in range(10):
        questions = [step for step in all_steps(begin(lesson, counts, seed)) if isinstance(step, Question)]
        for question in questions:
            for row, solved in zip(question.rows, question.solved, strict=True):
                if len(row.cards) == 5:
                    assert row.cards != arrange(row.cards) == solved.cards
                    assert (row.note, row.lit, solved.note) == ("", None, hand_name(evaluate(row.cards)))


def test_the_exam_covers_every_hard_case_with_closed_books(counts):
    run = begin(EXAM, counts, progress=(progress := CourseProgress()))
    questions = []
    while not run.at_report:
        assert not run.can_go_back and not progress.places
        questions += [run.step] * isinstance(run.step, Question)
        take_step(run)
    unasked = set(Case) - {case_of(question.spot) for question in questions if question.spot}
    assert unasked in ({Case.GOOD_PAIR}, {Case.NO_ACE})
    assert {question.topic for question in questions} == set(Topic) - {Topic.KICKERS}
    assert {question.aid for question in questions} == {None}
    assert (progress.certificate, progress.stars) == (Certificate(30, 30, 0), {"exam": 3})


def test_an_exam_of_misses_earns_nothing_and_fills_my_mistakes(counts):
    run = begin(EXAM, counts, progress=(progress := CourseProgress()), profile=(profile := Profile()))
    assert (take(run, erring).tally, progress) == ((0, 30), CourseProgress(last_exam=ExamScore(0, 30, False)))
    assert list(profile.mastery.mistakes) == run.missed_spots and len(run.missed_spots) == 22


def missing(*topics):
    left = list(topics)

    def pick(question):
        if question.topic not in left:
            return knowing(question)
        left.remove(question.topic)
        return erring(question)

    return pick


@pytest.mark.parametrize(
    ("topics", "stars"),
    [
        ([Topic.RULE_3], 2),
        ([Topic.RULE_3, Topic.RANKS, Topic.PAIR_OR_FOLD], 1),
        ([Topic.RULE_3, Topic.RANKS, Topic.PAIR_OR_FOLD, Topic.PAYOUTS], 0),
        ([Topic.RULE_3, Topic.RULE_3], 0),
    ],
)
def test_the_pass_mark_and_going_over_the_misses(counts, topics, stars):
    run = begin(EXAM, counts, progress=(progress := CourseProgress()))
    assert (take(run, missing(*topics)).stars, progress.certificate is not None) == (stars, stars > 0)
    run.go_over_misses()
    assert sorted(step.topic.name for step in all_steps(run)) == sorted(topic.name for topic in topics)


def test_the_best_certificate_is_kept(counts):
    progress = CourseProgress()
    for topics in ([Topic.PAIR_OR_FOLD, Topic.RANKS], [Topic.PAIR_OR_FOLD], [Topic.RANKS], [Topic.RULE_1]):
        take(begin(EXAM, counts, progress=progress), missing(*topics))
    assert progress.certificate == Certificate(29, 30, 0)


def test_case_shares_agree_with_the_whole_game(counts):
    shares, game = case_shares(), counts.game()
    assert sum(share for case, share in shares.items() if case.idea in ACE_KING_IDEAS) == game.ace_king_share
    assert shares[Case.STRAIGHT_OR_FLUSH] == Fraction(10_200 + 5108 + 40, 2_598_960)
    assert 1 - shares[Case.LONE_ACE] - shares[Case.NO_ACE] == game.qualify_share


def test_the_measured_cost_of_folding_every_ace_king_is_near_its_exact_cost(counts):
    def pick(question):
        folds = question.spot and evaluate(question.spot.hand).is_ace_king
        return question.answers[0] if folds else knowing(question)

    totals = counts.game().totals
    measured = sum(take(begin(EXAM, counts, seed), pick).cost for seed in range(30)) / 30
    assert measured == pytest.approx(100 * (totals["pair"].house_edge - totals["perfect"].house_edge), rel=0.15)


@pytest.mark.parametrize(("topics", "skipped"), [([Topic.RANKS], ["ranks", "kickers"]), ([Topic.RANKS] * 2, [])])
def test_testing_out_skips_the_first_lessons_and_earns_no_stars(counts, topics, skipped):
    progress = CourseProgress()
    for _ in range(2):
        take(begin(TEST_OUT, counts, progress=progress), missing(*topics))
    assert progress == CourseProgress(tested_out=skipped)


def test_a_question_with_no_cards_comes_back_with_other_figures(counts):
    for seed in range(20):
        run = begin(BY_KEY["real-table"], counts, seed)
        missed = until(run, lambda step: isinstance(step, Question))
        take_step(run, erring)
        again = all_steps(run)[-1]
        assert again.kind == missed.kind and again.text != missed.text

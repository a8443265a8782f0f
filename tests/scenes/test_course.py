"""The course, through the real app."""

import pytest

from game.engine.hands import evaluate
from game.engine.rules import casino
from game.engine.words import hand_name
from game.language import speaking
from game.learn.course.exams import EXAM, TEST_OUT
from game.learn.course.lessons import LESSONS
from game.learn.course.steps import Question, SetHand
from game.learn.mastery import Drill
from game.profile.mode import Mode
from game.scenes.course import islands, runner
from game.scenes.course.islands import CourseMap
from game.scenes.course.runner import LessonScene
from game.ui.intents import BACK
from game.views import keys
from tests.learn.course_judge import judge
from tools.driver import press
from tools.pseudo import PSEUDO, accented
from tools.tours.course import lesson_step


def finish_lesson(game, use, slip=False, whole_game=None):
    """With `slip`, each task is missed once, and is right when it comes back."""
    scene = game.on(LessonScene)
    while not scene.finished:
        game.settle()
        step, run = scene.step, scene.run
        if whole_game:
            judge(step, whole_game)
        assert ("Once more!" in game.text) == bool(run.turns[run.at].returns)
        for state in lesson_step(game, use, slip and not run.turns[run.at].returns):
            if isinstance(step, Question):
                answer = next(answer for answer in step.answers if answer.right == (state == "right"))
                assert (answer.reply in game.text) == (scene.lesson.test is None)
                assert ("Continue" in game.text) == (answer.right or scene.lesson.test is not None)
    return scene.run.result


def go_to(game, kind):
    while not isinstance(game.on(LessonScene).step, kind):
        game.settle()
        list(lesson_step(game, game.click, slip=False))
    game.settle()
    return game.on(LessonScene).step


@pytest.mark.parametrize("by", ["click", "key_in"])
def test_the_whole_course_earns_a_certificate_and_leads_into_practice(start, counted, by):
    game = start("learn")
    use = getattr(game, by)
    use(islands.Id.CERTIFICATE)
    assert "Pass the final exam" in game.toast
    use(LESSONS[0].title)
    for lesson in LESSONS:
        assert game.on(LessonScene).lesson is lesson
        finish_lesson(game, use, whole_game=counted(casino()))
        assert ("5.22 Antes\nYour cost per 100 hands" in game.text) == lesson.exam
        use(keys.CONTINUE)
    assert (game.controller.session.mode, sum(game.context.profile.course.stars.values())) == (
        Mode.PRACTICE,
        3 * len(LESSONS),
    )
    game.mean(BACK)
    use(islands.Id.CERTIFICATE)
    assert "30 of 30 right" in game.text


def test_a_replay_deals_new_questions_and_keeps_the_best_stars(start):
    game = start("learn")
    game.click("Kickers and ties")
    first = game.on(LessonScene).step
    finish_lesson(game, game.click)
    game.click(runner.Id.REPLAY)
    assert game.on(LessonScene).step != first
    assert finish_lesson(game, game.click, slip=True).stars == 0 and "No star yet" in game.text
    assert game.context.profile.course.stars == {"kickers": 3}


def test_a_failed_exam_explains_its_misses_and_sends_them_to_practice(start):
    game = start("learn")
    game.click(EXAM.title)
    game.mean(keys.RULES)
    assert "books are closed" in game.toast
    finish_lesson(game, game.click, slip=True)
    assert "Not passed yet" in game.text and "0 of 30 right" in game.text
    assert (game.context.profile.course.stars, game.context.profile.course.certificate) == ({}, None)
    game.click(runner.Id.MISSES)
    step = game.on(LessonScene).step
    assert step.right_answer.reply in game.text
    game.click(*[keys.CONTINUE] * 30)
    missed = game.on(LessonScene).run.missed_spots
    game.click(keys.CONTINUE)
    mastery = game.context.profile.mastery
    assert (game.controller.session.mode, mastery.drill, list(mastery.mistakes)) == (
        Mode.PRACTICE,
        Drill.MISTAKES,
        missed,
    )


def test_leaving_the_exam_asks_and_keeps_no_place(start):
    game = start("learn")
    game.click(EXAM.title, keys.CONTINUE)
    list(lesson_step(game, game.click, slip=False))
    game.mean(BACK)
    game.click("Leave", EXAM.title)
    assert game.on(LessonScene).run.at == 0


def test_a_hand_is_named_only_once_it_is_answered(start):
    game = start("learn")
    game.click("Pair or fold")
    game.settle()
    step = go_to(game, Question)
    name = hand_name(evaluate(step.spot.hand))
    assert name not in game.text + game.description
    game.click(step.right_answer.label)
    assert name in game.text


def test_back_leaving_and_starting_over(start):
    game = start("learn")
    game.click("A round")
    hand = go_to(game, SetHand)
    list(lesson_step(game, game.click, slip=False))
    waiting = game.on(LessonScene).step
    game.mean(keys.STEP_BACK)
    assert hand.moral in game.text
    game.mean(BACK)
    assert game.on(CourseMap) and "Under way" in game.text
    game.click("A round")
    assert game.on(LessonScene).step == waiting and "You left off here" in game.text
    game.click(runner.Id.START_OVER)
    assert game.on(LessonScene).run.at == 0


@pytest.mark.parametrize(("slip", "then"), [(False, "round"), (True, "ranks")])
def test_testing_out_leads_to_the_first_lesson_still_needed(start, slip, then):
    game = start("learn")
    game.click(TEST_OUT.title)
    finish_lesson(game, game.click, slip)
    game.click(keys.CONTINUE)
    assert game.on(LessonScene).lesson.key == then
    game.mean(BACK)
    assert (game.text.count("Tested out"), TEST_OUT.title in game.text) == ((0, True) if slip else (2, False))


def test_a_double_click_on_continue_passes_over_nothing(start):
    game = start("learn", speed="normal")
    press(game, "return")
    game.click("Continue", times=2)
    assert game.on(LessonScene).run.at == 1 and "2 of " in game.text


def test_a_second_press_of_continue_answers_nothing(start):
    game = start("learn")
    game.press("return", *["space"] * 4, "return")
    scene = game.on(LessonScene)
    assert isinstance(scene.step, Question) and not scene.run.tried


def test_the_last_rule_leads_straight_to_the_exam(start):
    game = start("learn")
    game.click("Rules 2 and 3")
    finish_lesson(game, game.click)
    game.click(runner.Id.EXAM)
    assert game.on(LessonScene).lesson is EXAM


def test_a_profile_keeps_the_place_and_the_certificate(start, tmp_path):
    game = start("learn", profile=tmp_path / "profile.json")
    game.click(EXAM.title)
    finish_lesson(game, game.click)
    game.mean(BACK)
    game.click("Ace-King: rule 1")
    go_to(game, Question)
    list(lesson_step(game, game.click, slip=True))
    waiting, progress = game.on(LessonScene).step, game.context.profile.course
    game = start("learn", profile=tmp_path / "profile.json")
    assert game.context.profile.course == progress and progress.certificate
    game.click("Ace-King: rule 1")
    game.settle()
    assert game.on(LessonScene).step == waiting and len(game.context.profile.mastery.mistakes) == 1


def test_pressing_a_wrong_answer_again_puts_no_toast_over_the_right_one(start):
    game = start("learn")
    game.click(LESSONS[6].title)
    scene = game.on(LessonScene)
    while not isinstance(scene.step, Question) or len(scene.step.answers) != 2:
        list(lesson_step(game, game.click, slip=False))
        game.settle()
    wrong = next(answer.label for answer in scene.step.answers if not answer.right)
    game.click(wrong, wrong)
    (toast,) = game.frame.popups
    assert game.toast and toast.collidelist([widget.rect for widget in scene.controls()]) < 0


def test_a_lesson_under_way_follows_a_change_of_language(start):
    game = start("learn")
    game.stage.push(scene := LessonScene(game.context, LESSONS[0], lambda lesson: None))
    game.settle()
    while not isinstance(scene.step, Question):
        game.click("Continue")
        game.settle()
    asked = scene.step
    wrong = next(answer for answer in asked.answers if not answer.right)
    game.click(wrong.label)
    with speaking(PSEUDO):
        game.settle()
        assert scene.activity.text == accented(asked.text)
        assert scene.activity.reply == (False, accented(wrong.reply))
        assert [row.cards for row in scene.step.rows] == [row.cards for row in asked.rows]
        assert scene.run.tried == [scene.step.answers[asked.answers.index(wrong)]]

"""The stops in the explorer, practice and the progress pages, and being remembered."""

from datetime import date
from fractions import Fraction

from game.engine.settlement import Decision
from game.learn.course.progress import Certificate, ExamScore
from game.learn.ideas import by_the_rules
from game.scenes.practice.sprint import SprintScene
from game.scenes.progress.daily import DailyScene
from game.scenes.progress.page import Id, Tab
from tools.driver import Driver, Stops, press
from tools.learner import set_day, study


def explorer(game: Driver) -> Stops:
    press(game, "e")
    yield "hand"
    game.click("Type a hand")
    game.type("As Kh As")
    yield "bad-hand"
    game.click("Ace-King chart")
    for number, page in enumerate(("A-K-Q", "A-K-J", "A-K-10 and A-K-9", "A-K-8 and lower")):
        game.click(page)
        game.hover((700, 500))
        yield f"chart-{number}"
    game.click("Strategies")
    yield "strategies"


def practice(game: Driver) -> Stops:
    game.settle()
    yield "welcome"
    press(game, "space", "t")
    yield "nudge"
    press(game, "t")
    yield "answer"
    for name, key in (("near-miss", "r"), ("wrong", "r"), ("right", "r")):
        press(game, key)
        yield name
        press(game, "t")
        yield f"{name}-odds"
        press(game, "space")
    press(game, "f", "k")
    yield "drills"
    press(game, "escape", "g")
    yield "sprint-ready"
    press(game, "space")
    sprint = game.on(SprintScene).sprint
    for right in (*[True] * 9, False):
        press(game, "r" if (by_the_rules(sprint.spot) is Decision.RAISE) == right else "f")
    yield "sprint"
    press(game, "p")
    yield "sprint-paused"
    press(game, "p")
    while not sprint.over:
        press(game, "f" if by_the_rules(sprint.spot) is Decision.RAISE else "r")
    game.wait(1)
    yield "sprint-over"


def progress(game: Driver) -> Stops:
    game.click("Progress")
    game.settle()
    yield "empty"
    study(game.context.profile, 15, date(2026, 3, 28))
    course = game.context.profile.course
    course.tested_out, course.stars = ["ranks", "kickers"], {"round": 3, "qualify": 2, "payouts": 1, "exam": 2}
    course.certificate, course.last_exam = Certificate(28, 30, Fraction(1)), ExamScore(24, 30, passed=False)
    game.context.profile.award_standing()
    game.context.profile.unannounced.clear()
    press(game, "page up")
    yield "earlier"
    press(game, "page down")
    yield "plots"
    press(game, "space")
    scene = game.on(DailyScene)
    yield "daily"
    for number, spot in enumerate(scene.review.spots()):
        press(game, "r" if (by_the_rules(spot) is Decision.RAISE) == (number != 1) else "f")
        if number < 2:
            yield ("daily-right", "daily-wrong")[number]
        press(game, "space")
    yield "daily-report"
    press(game, "space", "p")
    yield "weakest"
    set_day(game.context.profile, date(2026, 3, 29))
    press(game, "escape", "escape")
    yield "review-due"
    press(game, "return", "space", "r")
    game.wait(0.5)
    yield "banner"
    game.wait(9)
    press(game, "escape")
    game.click("Progress", (Id.TAB, Tab.TROPHIES))
    game.settle()
    yield "trophies"
    press(game, "page down")
    yield "more-trophies"


def mistake(game: Driver) -> Stops:
    press(game, "space", "f")
    yield "fold"
    press(game, "space", "r")
    yield "raise"


def remembering(game: Driver) -> Stops:
    profile_manager = game.context.profile_manager
    profile_manager.offered = False
    press(game, "return", "space", "f", "escape")
    game.click("Quit")
    yield "offer"
    press(game, "escape", "s")
    game.click("Remember me on this computer")
    yield "on"
    game.click("Forget me")
    yield "forget"
    game.click("Forget me")
    # A file where the folder should be.
    profile_manager.path.touch()
    profile_manager.path /= profile_manager.path.name
    game.click("Remember me on this computer")
    press(game, "escape")
    yield "notice"
    press(game, "z", "s")
    yield "trouble"

"""Each trophy can be won, by what its words say and not before."""

from datetime import date, timedelta
from random import Random

from game.engine.deck import Shoe
from game.engine.parse import parse_deal, parse_spot
from game.engine.rules import casino
from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.engine.table import Seat, Table
from game.learn.coach import grade
from game.learn.course.lessons import LESSONS
from game.learn.course.progress import Certificate
from game.learn.ideas import by_the_rules
from game.learn.spaced import DailyReview
from game.profile.mode import Mode
from game.profile.profile import Profile
from game.profile.session import TableSession
from game.profile.trophies import SPRINT_SCORE, TABLE_RUN, Trophy
from tools.learner import set_day

DEALER = "2d 2h 6c 7d Jh"
RARE = {
    "9s 8h 7c 6d 5s": Trophy.STRAIGHT,
    "Ks 9s 7s 4s 3s": Trophy.FLUSH,
    "9s 9h 9c 4d 4s": Trophy.FULL_HOUSE,
    "9s 9h 9c 9d 4s": Trophy.FOUR_OF_A_KIND,
    "9s 8s 7s 6s 5s": Trophy.STRAIGHT_FLUSH,
    "As Ks Qs Js Ts": Trophy.ROYAL_FLUSH,
}


def play(profile, hand, decision=Decision.RAISE, mode=Mode.TABLE):
    shoe = Shoe(Random(1), [parse_deal(f"{hand} / {DEALER}")])
    session = TableSession(Table(casino(), [Seat("You", profile.purses[profile.currency])], shoe), profile, mode)
    session.deal()
    session.decide(decision)


def test_a_rare_hand_wins_its_own_trophy_once_and_only_at_the_casino():
    profile = Profile()
    for mode in (Mode.HOME, Mode.LESSON, Mode.PRACTICE):
        play(profile, "As Ks Qs Js Ts", mode=mode)
    for hand in [*RARE, *RARE]:
        play(profile, hand)
    assert profile.unannounced == list(RARE.values())


def test_a_mistake_starts_the_run_at_the_table_again():
    profile = Profile()
    for decision in [Decision.RAISE] * (TABLE_RUN - 1) + [Decision.FOLD] + [Decision.RAISE] * TABLE_RUN:
        assert not profile.trophies
        play(profile, "9s 9h Qc 4d 3s", decision)
    assert list(profile.trophies) == [Trophy.TABLE_RUN]


def test_the_course_s_trophies():
    profile = Profile()
    for stars, won in ((1, [Trophy.FIRST_STAR, Trophy.EVERY_LESSON]), (3, [Trophy.EVERY_STAR])):
        profile.unannounced.clear()
        for lesson in LESSONS:
            assert won[-1] not in profile.trophies
            profile.course.award(lesson.key, stars)
            profile.award_standing()
        assert profile.unannounced == won
    profile.course.certify(Certificate(20, 20, 0))
    profile.award_standing()
    assert profile.unannounced[-1] is Trophy.EXAM


def test_practice_s_trophies():
    profile = Profile()
    profile.record_sprint(SPRINT_SCORE - 1)
    assert not profile.trophies
    profile.record_sprint(SPRINT_SCORE)
    profile.mastery.replay([missed := parse_spot("As Kh Jd 8c 3s", "8d")])
    profile.record_answer(missed, grade(SeatView(casino(), missed, 1, True), Decision.RAISE))
    assert list(profile.trophies) == [Trophy.SPRINT, Trophy.MENDED]
    for day in (0, 1, 4, 11):
        assert Trophy.LONG_MEMORY not in profile.trophies
        set_day(profile, date(2026, 1, 1) + timedelta(day))
        review = DailyReview(Random(day), profile.schedule, profile.mastery, profile.today())
        for spot in review.spots():
            profile.record_answer(spot, review.answer(by_the_rules(spot)))
        profile.record_review(review)
    skill = {Trophy.ONE_IDEA, Trophy.EVERY_IDEA, Trophy.STREAK, Trophy.CLEAN_REVIEW, Trophy.LONG_MEMORY}
    assert set(profile.trophies) == {Trophy.SPRINT, Trophy.MENDED, *skill}

"""Trophies mark skill and rare hands. None depends on a stake, a balance or days in a row."""

from collections.abc import Collection, Iterator
from enum import Enum

from game.engine.deck import Origin
from game.engine.events import HandRecord
from game.engine.hands import Category, evaluate
from game.engine.settlement import Outcome
from game.learn.coach import Grade, Verdict
from game.learn.course.lessons import LESSONS
from game.learn.course.progress import CourseProgress
from game.learn.mastery import MASTERED, Mastery
from game.learn.spaced import RESTS, Schedule
from game.voyage.chart import PORTS
from game.voyage.run import Run
from game.voyage.ships import Level

STREAK, TABLE_RUN, SPRINT_SCORE, LONG_REST, ALL_STARS = 25, 50, 2_000, RESTS[3], 3
_EARLIER = "EARLIER_"


class Trophy(Enum):
    """A member's name is what the profile file stores, and also names its drawing in assets/trophies."""

    FIRST_STAR = "Landfall", "Earn a star in the course."
    EXAM = "Captain's Papers", "Pass the exam."
    EVERY_LESSON = "Chart Maker", "Finish every island of the course."
    EVERY_STAR = "True North", "Earn every star in the course."
    ONE_IDEA = "Pearl Diver", "Master an idea in practice."
    EVERY_IDEA = "At the Helm", "Master every idea."
    STREAK = "Steady Light", f"Get {STREAK} right in a row in practice."
    MENDED = "Rescued", "Clear the drill of your mistakes."
    SPRINT = "Flying Fish", f"Score {SPRINT_SCORE:,} in a Sprint."
    CLEAN_REVIEW = "Message Received", "Finish a daily review with no miss."
    LONG_MEMORY = "Old Turtle", f"Know an idea well enough to rest it {LONG_REST} days."
    TABLE_RUN = "Even Keel", f"Play {TABLE_RUN} table hands in a row with no mistake."
    WISE_FOLD = "Sharp Lookout", "Rightly fold Ace-King at the table."
    THIN_WIN = "By a Claw", "Raise Ace-King rightly, and win the showdown."
    STRAIGHT = "Stepping Stones", "Be dealt a Straight."
    FLUSH = "Big Wave", "Be dealt a Flush."
    FULL_HOUSE = "Beach House", "Be dealt a Full House."
    FOUR_OF_A_KIND = "Four Coconuts", "Be dealt Four of a Kind."
    STRAIGHT_FLUSH = "Eruption", "Be dealt a Straight Flush."
    ROYAL_FLUSH = "Sunken Crown", "Be dealt a Royal Flush."
    TRUE_COURSE = "Dead Reckoning", "Win a Voyage without missing a toll."
    VOYAGE = "Safe Harbour", "Make a Voyage's last toll."
    HARD_VOYAGE = "Storm Rider", f"Win a Voyage as {Level.HARD.title} or above."
    # These can no longer be won. They stay on the shelves of those who have them.
    EARLIER_TRUE_COURSE = "Dead Reckoning", "Earlier Voyage: a port with no mistake."
    EARLIER_VOYAGE = "Safe Harbour", "Earlier Voyage: paid the last toll."
    EARLIER_HARD_VOYAGE = "Storm Rider", f"Earlier Voyage: won as {Level.HARD.title}."

    def __init__(self, title: str, task: str) -> None:
        self.title, self.task = title, task

    @property
    def art(self) -> str:
        return "trophies/" + self.name.removeprefix(_EARLIER).lower().replace("_", "-")


def on_shelf(won: Collection[Trophy]) -> list[Trophy]:
    """Those that can be won, and those that have been."""
    return [trophy for trophy in Trophy if trophy in won or not trophy.name.startswith(_EARLIER)]


RARE_HANDS = {Trophy[category.name]: category for category in Category if category >= Category.STRAIGHT}


def for_hand(hand: HandRecord, graded: Grade) -> Iterator[Trophy]:
    """The trophies that a hand at the casino table earns. Cards that a drill chose earn none."""
    if hand.origin is Origin.SELECTED:
        return
    value, outcome = evaluate(hand.view.spot.as_dealt.hand), hand.settlement.outcome
    yield from (trophy for trophy, category in RARE_HANDS.items() if category is value.category)
    if (
        value.is_ace_king
        and not hand.before_swap
        and graded.verdict is Verdict.RIGHT
        and outcome in (Outcome.FOLD, Outcome.WIN)
    ):
        yield Trophy.WISE_FOLD if outcome is Outcome.FOLD else Trophy.THIN_WIN


def for_port(run: Run) -> dict[Trophy, bool]:
    """Which Voyage trophies are earned, just after a port's last hand."""
    won = run.visit.made and run.stop.number == PORTS
    return {
        Trophy.TRUE_COURSE: won and not run.tolls_missed,
        Trophy.VOYAGE: won,
        Trophy.HARD_VOYAGE: won and Level.HARD in run.level.in_force,
    }


def for_course(course: CourseProgress) -> dict[Trophy, bool]:
    earned = [course.stars.get(lesson.key, 0) for lesson in LESSONS]
    return {
        Trophy.FIRST_STAR: any(earned),
        Trophy.EXAM: course.certificate is not None,
        Trophy.EVERY_LESSON: all(course.done(lesson.key) for lesson in LESSONS),
        Trophy.EVERY_STAR: min(earned) == ALL_STARS,
    }


def for_practice(mastery: Mastery, schedule: Schedule) -> dict[Trophy, bool]:
    mastered = [skill.level == MASTERED for skill in mastery.skills.values()]
    return {
        Trophy.ONE_IDEA: any(mastered),
        Trophy.EVERY_IDEA: all(mastered),
        Trophy.STREAK: mastery.streak >= STREAK,
        Trophy.LONG_MEMORY: any(rest.days >= LONG_REST for rest in schedule.rests.values()),
    }

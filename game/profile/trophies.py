"""Trophies mark skill and rare hands. None depends on a stake, a balance or days in a row."""

from collections.abc import Collection, Iterator
from enum import Enum

from game.engine.deck import Origin
from game.engine.events import HandRecord
from game.engine.hands import Category, evaluate
from game.engine.settlement import Outcome
from game.language import Message, later
from game.learn.coach import Grade, Verdict
from game.learn.course.lessons import LESSONS
from game.learn.course.progress import CourseProgress
from game.learn.mastery import MASTERED, Mastery
from game.learn.spaced import RESTS, Schedule
from game.voyage.chart import PORTS
from game.voyage.run import Run
from game.voyage.ships import Level

STREAK, TABLE_RUN, SPRINT_SCORE, LONG_REST, ALL_STARS = 25, 50, 2_000, RESTS[3], 3
_HARD = Message(lambda: Level.HARD.title)
_EARLIER = "EARLIER_"


class Trophy(Enum):
    """A member's name is what the profile file stores, and also names its drawing in assets/trophies."""

    FIRST_STAR = later("Landfall"), later("Earn a star in the course.")
    EXAM = later("Captain's Papers"), later("Pass the exam.")
    EVERY_LESSON = later("Chart Maker"), later("Finish every island of the course.")
    EVERY_STAR = later("True North"), later("Earn every star in the course.")
    ONE_IDEA = later("Pearl Diver"), later("Master an idea in practice.")
    EVERY_IDEA = later("At the Helm"), later("Master every idea.")
    STREAK = later("Steady Light"), later("Get {streak} right in a row in practice.", streak=STREAK)
    MENDED = later("Rescued"), later("Clear the drill of your mistakes.")
    SPRINT = later("Flying Fish"), later("Score {sprint_score:,} in a Sprint.", sprint_score=SPRINT_SCORE)
    CLEAN_REVIEW = later("Message Received"), later("Finish a daily review with no miss.")
    LONG_MEMORY = (
        later("Old Turtle"),
        later("Know an idea well enough to rest it {long_rest} days.", long_rest=LONG_REST),
    )
    TABLE_RUN = later("Even Keel"), later("Play {table_run} table hands in a row with no mistake.", table_run=TABLE_RUN)
    WISE_FOLD = later("Sharp Lookout"), later("Rightly fold Ace-King at the table.")
    THIN_WIN = later("By a Claw"), later("Raise Ace-King rightly, and win the showdown.")
    STRAIGHT = later("Stepping Stones"), later("Be dealt a Straight.")
    FLUSH = later("Big Wave"), later("Be dealt a Flush.")
    FULL_HOUSE = later("Beach House"), later("Be dealt a Full House.")
    FOUR_OF_A_KIND = later("Four Coconuts"), later("Be dealt Four of a Kind.")
    STRAIGHT_FLUSH = later("Eruption"), later("Be dealt a Straight Flush.")
    ROYAL_FLUSH = later("Sunken Crown"), later("Be dealt a Royal Flush.")
    TRUE_COURSE = later("Dead Reckoning"), later("Win a Voyage without missing a toll.")
    VOYAGE = later("Safe Harbour"), later("Make a Voyage's last toll.")
    HARD_VOYAGE = later("Storm Rider"), later("Win a Voyage as {level} or above.", level=_HARD)
    # These can no longer be won. They stay on the shelves of those who have them.
    EARLIER_TRUE_COURSE = later("Dead Reckoning"), later("Earlier Voyage: a port with no mistake.")
    EARLIER_VOYAGE = later("Safe Harbour"), later("Earlier Voyage: paid the last toll.")
    EARLIER_HARD_VOYAGE = later("Storm Rider"), later("Earlier Voyage: won as {level}.", level=_HARD)

    def __init__(self, title: Message, task: Message) -> None:
        self._title, self._task = title, task

    @property
    def title(self) -> str:
        return str(self._title)

    @property
    def task(self) -> str:
        return str(self._task)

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

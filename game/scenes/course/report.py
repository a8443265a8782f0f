"""The end of a lesson: its stars, or a test's marks by topic."""

from pygame import FRect

from game.art.cards import row_of
from game.engine.words import counted
from game.learn.course.lessons import LAST_EXAMINED, LESSONS
from game.learn.course.result import LessonResult, Mark
from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import AQUA, GOLD, MUTED, SALMON, WHITE, body, bold, faded, heading

# Each mark's icon and colour, and how a topic with that mark is named.
_MARKS = {
    Mark.TICK: ("icons/check", AQUA, "{topic}"),
    Mark.SLIP: ("icons/dash", GOLD, "{topic}: a slip"),
    Mark.GAP: ("icons/cross", SALMON, "{topic}: a gap"),
}


def draw_stars(canvas: Canvas, earned: float, at: Point, size: float) -> None:
    """A fraction of a star is one that is still popping in."""
    for number, place in enumerate(row_of(at, size * 1.15, 3)):
        canvas.art("icons/star", place, size, faded(WHITE, 0.2))
        if earned > number:
            canvas.art("icons/star", place, size * round(min(1, earned - number) * 8) / 8)


def parting_words(result: LessonResult) -> str:
    lesson, test = result.lesson, result.lesson.test
    if test and not result.passed:
        gaps = result.gaps
        weak = {topic.lesson for topic in gaps or (t for t, tally in result.topics.items() if tally.misses)}
        islands = "\n".join(f"{n}. {other.title}" for n, other in enumerate(LESSONS, 1) if other.key in weak)
        why = "Two misses in one topic are a gap." if gaps else "Too many slips."
        return f"Not this time. {why} These islands will help:\n{islands}"
    if lesson.exam:
        opening = "You passed!" if result.tally.misses else "Full marks! The House gets no more than it must."
        return f"{opening} Your certificate will be on the map. Practice will make it second nature."
    if test:
        return "You know your hands! We can skip the first two islands."
    if not result.mended:
        return "One task kept getting away. A replay deals new cards, and Back shows my explanations again."
    if not result.passed:
        return "A rough crossing, but you got there. For a star, replay it and get half right first time."
    opening = ("You got there!", "Well sailed!", "Not one slip!")[result.stars - 1]
    if lesson is LAST_EXAMINED:
        return f"{opening} You now know all that the exam asks. Take it now, or sail on to what a casino really costs."
    return opening + " A replay deals new cards, and a clean run earns three stars." * bool(result.tally.misses)


def report_in_words(result: LessonResult) -> str:
    test, score = result.lesson.test, "{} of {}".format(*result.tally)
    stars = f" {counted(result.stars, 'star')}." * (result.passed and (not test or result.lesson.exam))
    if test is None:
        return f"{'Lesson complete' if result.passed else 'No star yet'}.{stars} Right first time: {score}."
    topics = "; ".join(
        f"{_MARKS[tally.mark][2].format(topic=topic.title)}, {tally.right} of {tally.asked}"
        for topic, tally in result.topics.items()
    )
    verdict = "Passed" if result.passed else "Not passed yet"
    return f"{verdict}.{stars} {score} right. The pass mark is {test.pass_mark}, with no gap. {topics}."


def draw_lesson_report(canvas: Canvas, result: LessonResult, stars: float, rect: FRect) -> None:
    card = rect.inflate(-200, -100)
    canvas.panel(card)
    title = "Lesson complete" if result.passed else "No star yet"
    canvas.text(title, (card.centerx, card.y + 60), heading(46, shine=True), "centre")
    draw_stars(canvas, stars, (card.centerx, card.y + 190), 110)
    row = FRect(card.x + 90, card.y + 320, card.w - 180, 40)
    canvas.row("Right first time", "{} of {}".format(*result.tally), row, body(22, MUTED), bold(26))


def draw_test_report(canvas: Canvas, result: LessonResult, pass_mark: int, rect: FRect) -> None:
    card = centred(rect.center, rect.w - 200, 170 + 38 * len(result.topics))
    canvas.panel(card)
    title = "Passed" if result.passed else "Not passed yet"
    canvas.text(title, (card.centerx, card.y + 50), heading(44, shine=True), "centre")
    score = "{} of {} right.".format(*result.tally) + f" The pass mark is {pass_mark}, with no gap."
    canvas.text(score, (card.centerx, card.y + 104), bold(21), "centre")
    for number, (topic, tally) in enumerate(result.topics.items()):
        row = FRect(card.x + 130, card.y + 138 + number * 38, card.w - 230, 36)
        icon, colour, label = _MARKS[tally.mark]
        canvas.art(icon, (row.x - 24, row.centery), 20, colour)
        canvas.row(label.format(topic=topic.title), "{} of {}".format(*tally), row, body(21), bold(22, colour))

"""The end of a lesson: its stars, or a test's marks by topic."""

from pygame import FRect

from game.art.cards import row_of
from game.language import _, ngettext
from game.learn.course.lessons import LAST_EXAMINED, LESSONS
from game.learn.course.result import LessonResult, Mark
from game.learn.course.steps import Topic
from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import AQUA, GOLD, MUTED, SALMON, WHITE, body, bold, faded, heading
from game.views.scores import out_of, right_of

_MARKS = {Mark.TICK: ("icons/check", AQUA), Mark.SLIP: ("icons/dash", GOLD), Mark.GAP: ("icons/cross", SALMON)}


def _marked(topic: Topic, mark: Mark) -> str:
    if mark is Mark.TICK:
        return topic.title
    return _("{topic}: a slip", topic=topic.title) if mark is Mark.SLIP else _("{topic}: a gap", topic=topic.title)


def _verdict(result: LessonResult) -> str:
    if result.lesson.test:
        return _("Passed") if result.passed else _("Not passed yet")
    return _("Lesson complete") if result.passed else _("No star yet")


def _test_score(result: LessonResult, pass_mark: int) -> str:
    return f"{right_of(*result.tally)}. " + _("The pass mark is {pass_mark}, with no gap.", pass_mark=pass_mark)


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
        why = _("Two misses in one topic are a gap.") if gaps else _("Too many slips.")
        return " ".join((_("Not this time."), why, _("These islands will help:"))) + f"\n{islands}"
    if lesson.exam:
        opening = _("You passed!") if result.tally.misses else _("Full marks! The House gets no more than it must.")
        return f"{opening} " + _("Your certificate will be on the map. Practice will make it second nature.")
    if test:
        return _("You know your hands! We can skip the first two islands.")
    if not result.mended:
        return _("One task kept getting away. A replay deals new cards, and Back shows my explanations again.")
    if not result.passed:
        return _("A rough crossing, but you got there. For a star, replay it and get half right first time.")
    opening = (_("You got there!"), _("Well sailed!"), _("Not one slip!"))[result.stars - 1]
    if lesson is LAST_EXAMINED:
        return f"{opening} " + _(
            "You now know all that the exam asks. Take it now, or sail on to what a casino really costs."
        )
    if result.tally.misses:
        return f"{opening} " + _("A replay deals new cards, and a clean run earns three stars.")
    return opening


def report_in_words(result: LessonResult) -> str:
    test, said = result.lesson.test, [f"{_verdict(result)}."]
    if result.passed and (not test or result.lesson.exam):
        said.append(ngettext("{count} star", "{count} stars", result.stars) + ".")
    if test is None:
        return " ".join((*said, _("Right first time: {score}.", score=out_of(*result.tally))))
    topics = "; ".join(f"{_marked(topic, tally.mark)}, {out_of(*tally)}" for topic, tally in result.topics.items())
    return " ".join((*said, _test_score(result, test.pass_mark), f"{topics}."))


def draw_lesson_report(canvas: Canvas, result: LessonResult, stars: float, rect: FRect) -> None:
    card = rect.inflate(-200, -100)
    canvas.panel(card)
    canvas.text(_verdict(result), (card.centerx, card.y + 60), heading(46, shine=True), "centre", card.w - 40)
    draw_stars(canvas, stars, (card.centerx, card.y + 190), 110)
    row = FRect(card.x + 90, card.y + 320, card.w - 180, 40)
    canvas.row(_("Right first time"), out_of(*result.tally), row, body(22, MUTED), bold(26))


def draw_test_report(canvas: Canvas, result: LessonResult, pass_mark: int, rect: FRect) -> None:
    card = centred(rect.center, rect.w - 200, 170 + 38 * len(result.topics))
    canvas.panel(card)
    canvas.text(_verdict(result), (card.centerx, card.y + 50), heading(44, shine=True), "centre", card.w - 40)
    canvas.text(_test_score(result, pass_mark), (card.centerx, card.y + 104), bold(21), "centre", card.w - 40)
    for number, (topic, tally) in enumerate(result.topics.items()):
        row = FRect(card.x + 130, card.y + 138 + number * 38, card.w - 230, 36)
        icon, colour = _MARKS[tally.mark]
        canvas.art(icon, (row.x - 24, row.centery), 20, colour)
        canvas.row(_marked(topic, tally.mark), out_of(*tally), row, body(21), bold(22, colour))

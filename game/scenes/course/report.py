"""The end of a lesson: its stars, and the exam's accuracy and cost."""

from fractions import Fraction

from pygame import FRect

from game.art.cards import row_of
from game.engine.words import percent
from game.learn.course.steps import Lesson, Score
from game.strategy.explain import in_antes
from game.ui.canvas import Canvas, Point
from game.ui.theme import MUTED, WHITE, body, bold, faded, heading


def draw_stars(canvas: Canvas, earned: float, at: Point, size: float) -> None:
    """A fraction of a star is one that is still popping in."""
    for number, place in enumerate(row_of(at, size * 1.15, 3)):
        canvas.art("icons/star", place, size, faded(WHITE, 0.2))
        if earned > number:
            canvas.art("icons/star", place, size * round(min(1, earned - number) * 8) / 8)


def parting_words(lesson: Lesson, score: Score) -> str:
    if lesson.exam and score.misses:
        ideas = "\n".join(f"• {idea.value}" for idea in score.missed_ideas)
        return f"Worth another look:\n{ideas}\n\nPractice will bring these up."
    if lesson.exam:
        return "Full marks! Now the House gets no more than it must. Practice will make it second nature."
    opening = ("A rough crossing.", "Well sailed!", "Not one slip!")[score.stars - 1]
    return opening + " A replay deals new cards, and a clean run earns three stars." * bool(score.misses)


def draw_report(canvas: Canvas, lesson: Lesson, score: Score, stars: float, rect: FRect) -> None:
    card = rect.inflate(-200, -100)
    canvas.panel(card)
    canvas.text(
        "Exam finished" if lesson.exam else "Lesson complete",
        (card.centerx, card.y + 60),
        heading(46, shine=True),
        "centre",
    )
    draw_stars(canvas, stars, (card.centerx, card.y + 180), 110)
    right = score.tasks - score.misses
    rows = [("Right first time", f"{right} of {score.tasks}")]
    if lesson.exam:
        rows += [
            ("Accuracy", percent(Fraction(right, score.tasks), 0)),
            ("Expected cost of your mistakes", f"{in_antes(score.cost)} Antes"),
        ]
    for number, (label, figure) in enumerate(rows):
        row = FRect(card.x + 90, card.y + (280 if lesson.exam else 310) + number * 44, card.w - 180, 40)
        canvas.row(label, figure, row, body(22, MUTED), bold(26))

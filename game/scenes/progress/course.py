"""The course on the progress page: each island's stars, and how the exam went."""

from pygame import FRect

from game.learn.course.lessons import LESSONS
from game.learn.course.progress import CourseProgress
from game.profile.trophies import ALL_STARS
from game.scenes.course.report import draw_stars
from game.ui.canvas import Canvas
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, bold, heading


def _stars(course: CourseProgress) -> str:
    won = sum(course.stars.get(lesson.key, 0) for lesson in LESSONS)
    return f"{won} of {ALL_STARS * len(LESSONS)} stars"


def _exam(course: CourseProgress) -> str:
    best, last = course.certificate, course.last_exam
    if best and last and not last.passed:
        return f"Exam passed with {best.right} of {best.asked}. Last try: {last.right}, not passed."
    if best:
        return f"Exam passed with {best.right} of {best.asked}."
    if last:
        return f"Exam not passed yet. Last try: {last.right} of {last.asked}."
    return "Exam not passed yet."


def course_in_words(course: CourseProgress) -> str:
    return f"Course: {_stars(course)}. {_exam(course)}"


def draw_course(canvas: Canvas, panel: FRect, course: CourseProgress) -> None:
    inner, y = panel.inflate(-40, 0), panel.y + 28
    canvas.panel(panel)
    used = canvas.text("Course", (inner.x, y), heading(23, AQUA), room=120)
    canvas.text(_stars(course), (inner.x + used + 14, y + 2), bold(17), room=170)
    colour = GOLD if course.certificate else CREAM if course.last_exam else MUTED
    canvas.text(_exam(course), (inner.right, y + 2), bold(17, colour), "right", inner.w - used - 194)
    for lesson, cell in zip(LESSONS, split(inner, len(LESSONS), 0), strict=True):
        x, done = cell.centerx, course.done(lesson.key)
        canvas.art(f"islands/{lesson.key}", (x, y + 44), 64, opacity=1 if done else 0.4)
        if done and lesson.key not in course.stars:
            canvas.text("Skipped", (x, y + 84), bold(14, AQUA), "centre", cell.w - 4)
        else:
            draw_stars(canvas, course.stars.get(lesson.key, 0), (x, y + 84), 16)

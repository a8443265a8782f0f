"""The course on the progress page: each island's stars, and how the exam went."""

from pygame import FRect

from game.language import _
from game.learn.course.lessons import LESSONS
from game.learn.course.progress import CourseProgress
from game.profile.trophies import ALL_STARS
from game.scenes.course.report import draw_stars
from game.ui.canvas import Canvas
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, bold, heading


def _stars(course: CourseProgress) -> str:
    won = sum(course.stars.get(lesson.key, 0) for lesson in LESSONS)
    return _("{stars} of {most} stars", stars=won, most=ALL_STARS * len(LESSONS))


def _exam(course: CourseProgress) -> str:
    best, last = course.certificate, course.last_exam
    if best and last and not last.passed:
        return _(
            "Exam passed with {right} of {asked}. Last try: {last_right}, not passed.",
            right=best.right,
            asked=best.asked,
            last_right=last.right,
        )
    if best:
        return _("Exam passed with {right} of {asked}.", right=best.right, asked=best.asked)
    if last:
        return _("Exam not passed yet. Last try: {last_right} of {asked}.", last_right=last.right, asked=last.asked)
    return _("Exam not passed yet.")


def course_in_words(course: CourseProgress) -> str:
    return _("Course: {progress}.", progress=_stars(course)) + f" {_exam(course)}"


def draw_course(canvas: Canvas, panel: FRect, course: CourseProgress) -> None:
    inner, y = panel.inflate(-40, 0), panel.y + 28
    canvas.panel(panel)
    used = canvas.text(_("Course"), (inner.x, y), heading(23, AQUA), room=120)
    canvas.text(_stars(course), (inner.x + used + 14, y + 2), bold(17), room=170)
    colour = GOLD if course.certificate else CREAM if course.last_exam else MUTED
    canvas.text(_exam(course), (inner.right, y + 2), bold(17, colour), "right", inner.w - used - 194)
    for lesson, cell in zip(LESSONS, split(inner, len(LESSONS), 0), strict=True):
        x, done = cell.centerx, course.done(lesson.key)
        canvas.art(f"islands/{lesson.key}", (x, y + 44), 64, opacity=1 if done else 0.4)
        if done and lesson.key not in course.stars:
            canvas.text(_("Skipped"), (x, y + 84), bold(14, AQUA), "centre", cell.w - 4)
        else:
            draw_stars(canvas, course.stars.get(lesson.key, 0), (x, y + 84), 16)

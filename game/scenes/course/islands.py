"""The course's map: an island for each lesson, all open from the start."""

import math
from collections.abc import Hashable, Iterator
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from random import Random

from pygame import FRect, Surface

from game.language import _, later, ngettext
from game.learn.course.exams import TEST_OUT
from game.learn.course.lessons import LESSONS
from game.learn.course.steps import COURSE_RULES, Lesson
from game.scenes.context import Context
from game.scenes.course.certificate import CertificateScene
from game.scenes.course.report import draw_stars
from game.scenes.course.runner import LessonScene
from game.scenes.explorer.scene import Explorer
from game.scenes.practice.table import practice_table
from game.scenes.screen import Screen, in_bar
from game.ui import shapes
from game.ui.canvas import Canvas, Point, Viewport, centred
from game.ui.sprites import sprite
from game.ui.theme import AQUA, CREAM, GOLD, INK, NIGHT, WHITE, body, bold, faded, heading
from game.ui.widgets import Button, Hotspot, Look, Widget
from game.views import keys
from game.views.parrot import draw_parrot
from game.views.scores import out_of

_ISLAND = 188
_COLUMNS = 6
_PANEL = FRect(20, 622, 1240, 84)


class Id(Enum):
    ISLAND = auto()
    CERTIFICATE = auto()
    TEST_OUT = auto()


def _place(number: int) -> Point:
    """Out along the top row, and back along the bottom. The certificate lies after the last island."""
    row, column = divmod(number, _COLUMNS)
    return 124 + 204 * (_COLUMNS - 1 - column if row else column), 168 + 268 * row + 26 * (column % 2)


def _berth(number: int) -> FRect:
    x, y = _place(number)
    return centred((x, y + 24), 196, 212)


@sprite
def _sea(viewport: Viewport) -> Surface:
    picture = shapes.wash(shapes.opaque(viewport.size), ((24, 130, 158), (14, 92, 132), (10, 54, 96)))
    rng, bounds, scale = Random(5), viewport.bounds, viewport.scale
    ripple = '<path d="M2 8q7-8 14 0t14 0t14 0" fill="none" stroke="#fff" stroke-opacity=".14" stroke-width="2.5"/>'
    wave = shapes.from_svg(ripple, (round(46 * scale), round(16 * scale)), "0 0 46 16")
    for __ in range(round(bounds.w * bounds.h / 14000)):
        picture.blit(wave, (rng.uniform(0, picture.width), rng.uniform(0, picture.height)))
    radius = max(1, round(3 * scale))
    dot = shapes.box((2 * radius, 2 * radius), radius, faded(WHITE, 0.55), None, None, 1)
    for (x, y), (to_x, to_y) in pairwise(map(_place, range(len(LESSONS) + 1))):
        for step in range(16):
            along = step / 16
            bow = math.sin(math.pi * along) * (112 if x == to_x else 0)
            shapes.paste(picture, dot, *viewport.to_pixels((x + (to_x - x) * along + bow, y + 26 + (to_y - y) * along)))
    return picture


class CourseMap(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, later("Learn"))
        self.focus = Id.ISLAND, (self._next() or LESSONS[0]).key
        context.figures.whole_game(COURSE_RULES)

    def _next(self) -> Lesson | None:
        """The first unfinished lesson after the furthest finished one, going round."""
        done = self.context.profile.course.done
        after = max((n + 1 for n, lesson in enumerate(LESSONS) if done(lesson.key)), default=0)
        return next((lesson for lesson in LESSONS[after:] + LESSONS[:after] if not done(lesson.key)), None)

    def widgets(self) -> Iterator[Widget]:
        progress = self.context.profile.course
        for number, lesson in enumerate(LESSONS):
            rect, paint = _berth(number), partial(self._draw_island, number)
            yield Hotspot(
                lesson.title,
                rect,
                partial(self._open, lesson),
                id=(Id.ISLAND, lesson.key),
                reading=self._standing(lesson),
                about=_("Lesson {number}.", number=number + 1) + f" {lesson.goal}",
                paint=paint,
                radius=20,
            )
        yield Hotspot(
            _("Certificate"),
            _berth(len(LESSONS)),
            lambda: self.stage.push(CertificateScene(self.context)),
            id=Id.CERTIFICATE,
            why_not=None if progress.certificate else _("Pass the final exam to earn it."),
            paint=self._draw_prize,
            radius=20,
        )
        if TEST_OUT.test and not all(map(progress.done, TEST_OUT.test.skips)):
            rect = FRect(_PANEL.right - 566, _PANEL.y + 16, 186, 54)
            yield Button(
                TEST_OUT.title, rect, partial(self._open, TEST_OUT), id=Id.TEST_OUT, about=TEST_OUT.goal, size=22
            )
        explore, practise = (
            FRect(_PANEL.right - 368, _PANEL.y + 16, 170, 54),
            FRect(_PANEL.right - 186, _PANEL.y + 16, 170, 54),
        )
        yield Button(
            _("Explorer"), explore, lambda: self.stage.push(Explorer(self.context)), intent=keys.EXPLORE, size=22
        )
        yield Button(
            _("Practice"),
            practise,
            lambda: self.stage.push(practice_table(self.context)),
            intent=keys.PRACTICE,
            colour=AQUA,
            size=22,
        )
        yield from super().widgets()

    def situation(self) -> str:
        stars, following = sum(self.context.profile.course.stars.values()), self._next()
        onward = _("Up next: {lesson}.", lesson=following.title) if following else _("Every island visited!")
        return (
            _(
                "A map of {islands} islands, each a lesson. You have {stars} of {most} stars.",
                islands=len(LESSONS),
                stars=stars,
                most=3 * len(LESSONS),
            )
            + f" {onward}"
        )

    def _standing(self, lesson: Lesson) -> str:
        progress = self.context.profile.course
        if lesson.key in progress.stars:
            return ngettext("{count} star", "{count} stars", progress.stars[lesson.key])
        if lesson.key in progress.places:
            return _("under way")
        return _("tested out") if lesson.key in progress.tested_out else ""

    def _open(self, lesson: Lesson) -> None:
        if lesson in LESSONS:
            self.focus = Id.ISLAND, lesson.key
        self.stage.push(LessonScene(self.context, lesson, self._sail_on))

    def _sail_on(self, lesson: Lesson | None) -> None:
        if lesson:
            self._open(lesson)
        else:
            self.stage.push(practice_table(self.context))

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(_sea(canvas.viewport), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        total = "★ " + out_of(sum(self.context.profile.course.stars.values()), 3 * len(LESSONS))
        canvas.text(total, in_bar(self.stage, 1060, 200).midright, bold(22), "right", 200)
        canvas.panel(_PANEL)
        draw_parrot(canvas, "happy" if self._next() else "cheer", (_PANEL.x + 52, _PANEL.centery - 2), 80)
        title, words = self._caption()
        canvas.text(title, (_PANEL.x + 104, _PANEL.y + 27), heading(23), room=556)
        canvas.text(words, (_PANEL.x + 104, _PANEL.y + 57), body(18), room=556)

    def _caption(self) -> tuple[str, str]:
        captions: dict[Hashable, tuple[str, str]] = {
            (Id.ISLAND, lesson.key): (lesson.title, lesson.goal) for lesson in LESSONS
        }
        captions[Id.TEST_OUT] = TEST_OUT.title, TEST_OUT.goal
        captions[Id.CERTIFICATE] = (
            _("Your certificate"),
            _("It proves that you can play, and says what your play costs."),
        )
        for widget in self.widgets():
            meant = (
                widget.id == self.focus
                if self.stage.input.by_keyboard
                else widget.rect.collidepoint(self.stage.input.pointer)
            )
            if meant and widget.id in captions:
                return captions[widget.id]
        if self._next():
            return _("Choose an island"), _("Follow the boat, or start anywhere. Each takes a few minutes.")
        return _("Every island visited!"), _("Practice with the coach makes it stick.")

    def _draw_island(self, number: int, canvas: Canvas, rect: FRect, look: Look) -> None:
        lesson, (x, y), progress = LESSONS[number], _place(number), self.context.profile.course
        up_next = lesson is self._next()
        if look.hovered:
            canvas.box(rect, faded(WHITE, 0.1), 20)
        canvas.art(f"islands/{lesson.key}", (x, y - 6 - 4 * look.hovered), _ISLAND)
        if up_next:
            canvas.art("islands/boat", (x - 72, y + 30), 62)
        ink, fill = (INK, GOLD) if up_next else (CREAM, faded(NIGHT, 0.88))
        canvas.pill(f"{number + 1}. {lesson.title}", (x, y + 78), bold(18, ink), fill, rect.w + 4)
        if lesson.key not in progress.stars and lesson.key in progress.places:
            canvas.pill(_("Under way"), (x, y + 110), bold(15, INK), CREAM, rect.w)
        elif lesson.key not in progress.stars and lesson.key in progress.tested_out:
            canvas.pill(_("✓ Tested out"), (x, y + 110), bold(15, INK), AQUA, rect.w)
        else:
            draw_stars(canvas, progress.stars.get(lesson.key, 0), (x, y + 110), 26)

    def _draw_prize(self, canvas: Canvas, rect: FRect, look: Look) -> None:
        (x, y), earned = _place(len(LESSONS)), self.context.profile.course.certificate is not None
        if look.hovered:
            canvas.box(rect, faded(WHITE, 0.1), 20)
        canvas.art("islands/certificate" if earned else "islands/bottle", (x, y - 6 - 4 * look.hovered), _ISLAND)
        ink, fill = (INK, GOLD) if earned else (CREAM, faded(NIGHT, 0.88))
        canvas.pill(_("Certificate"), (x, y + 78), bold(18, ink), fill, rect.w + 4)

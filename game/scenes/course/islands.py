"""The course's map: an island for each lesson, all open from the start."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from random import Random

from pygame import FRect, Surface

from game.learn.course.lessons import LESSONS
from game.learn.course.steps import COURSE_RULES, Lesson
from game.scenes.context import Context
from game.scenes.course.report import draw_stars
from game.scenes.course.runner import LessonScene
from game.scenes.explorer.scene import Explorer
from game.scenes.practice.table import practice_table
from game.scenes.screen import Screen, in_bar
from game.ui import shapes
from game.ui.canvas import Canvas, Point, Viewport, centred
from game.ui.sprites import sprite
from game.ui.theme import AQUA, CREAM, GOLD, INK, NIGHT, WHITE, body, bold, faded, heading
from game.ui.widgets import Action, Button, Hotspot, Look, Widget
from game.views import keys
from game.views.parrot import draw_parrot

_ISLAND = 196
_PANEL = FRect(20, 622, 1240, 84)


class Id(Enum):
    ISLAND = auto()


def _place(number: int) -> Point:
    """Out along the top row, and back along the bottom."""
    row, column = divmod(number, 5)
    return 148 + 246 * (4 - column if row else column), 172 + 268 * row + 26 * (column % 2)


@sprite
def _sea(viewport: Viewport) -> Surface:
    picture = shapes.gradient(viewport.size, ((24, 130, 158), (14, 92, 132), (10, 54, 96)), opaque=True)
    rng, bounds, scale = Random(5), viewport.bounds, viewport.scale
    ripple = '<path d="M2 8q7-8 14 0t14 0t14 0" fill="none" stroke="#fff" stroke-opacity=".14" stroke-width="2.5"/>'
    wave = shapes.from_svg(ripple, (round(46 * scale), round(16 * scale)), "0 0 46 16")
    for _ in range(round(bounds.w * bounds.h / 14000)):
        picture.blit(wave, (rng.uniform(0, picture.width), rng.uniform(0, picture.height)))
    radius = max(1, round(3 * scale))
    dot = shapes.box((2 * radius, 2 * radius), radius, faded(WHITE, 0.55), None, None, 1)
    for (x, y), (to_x, to_y) in pairwise(map(_place, range(len(LESSONS)))):
        for step in range(16):
            along = step / 16
            bow = math.sin(math.pi * along) * (116 if x == to_x else 0)
            shapes.paste(picture, dot, *viewport.to_pixels((x + (to_x - x) * along + bow, y + 26 + (to_y - y) * along)))
    return picture


class CourseMap(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Learn")
        self.focus = Id.ISLAND, (self._next() or LESSONS[0]).key
        context.figures.whole_game(COURSE_RULES)

    def _next(self) -> Lesson | None:
        """The first unfinished lesson after the furthest finished one, going round."""
        after = max(
            (n + 1 for n, lesson in enumerate(LESSONS) if lesson.key in self.context.profile.course.stars), default=0
        )
        return next(
            (
                lesson
                for lesson in LESSONS[after:] + LESSONS[:after]
                if lesson.key not in self.context.profile.course.stars
            ),
            None,
        )

    def widgets(self) -> Iterator[Widget]:
        for number, lesson in enumerate(LESSONS):
            x, y = _place(number)
            rect, paint = centred((x, y + 24), 216, 212), partial(self._draw_island, number)
            yield Hotspot(
                lesson.title, rect, partial(self._open, lesson), id=(Id.ISLAND, lesson.key), paint=paint, radius=20
            )
        explore, practise = (
            FRect(_PANEL.right - 424, _PANEL.y + 16, 190, 54),
            FRect(_PANEL.right - 222, _PANEL.y + 16, 206, 54),
        )
        yield Button("Explorer", explore, lambda: self.stage.push(Explorer(self.context)), intent=keys.EXPLORE, size=22)
        yield Button(
            "Practice",
            practise,
            lambda: self.stage.push(practice_table(self.context)),
            intent=keys.PRACTICE,
            colour=AQUA,
            size=22,
        )
        yield from super().widgets()

    def _open(self, lesson: Lesson) -> None:
        self.focus = Id.ISLAND, lesson.key
        self.stage.push(LessonScene(self.context, lesson, self._sail_on))

    def _sail_on(self, finished: Lesson) -> None:
        following = LESSONS.index(finished) + 1
        if following < len(LESSONS):
            self._open(LESSONS[following])
        else:
            self.stage.push(practice_table(self.context))

    def preparations(self, canvas: Canvas) -> Iterator[Action]:
        yield from LessonScene.pictures(canvas, self.context)

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(_sea(canvas.viewport), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        total = f"★ {sum(self.context.profile.course.stars.values())} of {3 * len(LESSONS)}"
        canvas.text(total, in_bar(self.stage, 1060, 200).midright, bold(22), "right")
        canvas.panel(_PANEL)
        draw_parrot(canvas, "happy" if self._next() else "cheer", (_PANEL.x + 52, _PANEL.centery - 2), 80)
        title, words = self._caption()
        canvas.text(title, (_PANEL.x + 104, _PANEL.y + 27), heading(23))
        canvas.text(words, (_PANEL.x + 104, _PANEL.y + 57), body(18), room=700)

    def _caption(self) -> tuple[str, str]:
        for lesson, island in zip(LESSONS, self.widgets(), strict=False):
            if island.id == self.focus if self.stage.by_keyboard else island.rect.collidepoint(self.stage.pointer):
                return lesson.title, lesson.goal
        if self._next():
            return "Choose an island", "Follow the boat, or start anywhere. Each takes about two minutes."
        return "Every island visited!", "Practice with the coach makes it stick."

    def _draw_island(self, number: int, canvas: Canvas, rect: FRect, look: Look) -> None:
        lesson, (x, y) = LESSONS[number], _place(number)
        up_next = lesson is self._next()
        if look.hovered:
            canvas.box(rect, faded(WHITE, 0.1), 20)
        canvas.art(f"islands/{lesson.key}", (x, y - 6 - 4 * look.hovered), _ISLAND)
        if up_next:
            canvas.art("islands/boat", (x - 80, y + 30), 62)
        ink, fill = (INK, GOLD) if up_next else (CREAM, faded(NIGHT, 0.88))
        canvas.pill(f"{number + 1}. {lesson.title}", (x, y + 78), bold(18, ink), fill)
        draw_stars(canvas, self.context.profile.course.stars.get(lesson.key, 0), (x, y + 110), 26)

"""A run's last sight, before its log: the ship sails into the sunset, or breaks up in a squall."""

import math
from dataclasses import dataclass
from random import Random

from pygame import FRect, Surface

from game.art import particles, scenery, skies
from game.art.scenery import Sky
from game.scenes.voyage.base import RunScreen
from game.ui import shapes
from game.ui.audio import LADDERS
from game.ui.canvas import Canvas, Viewport
from game.ui.sprites import sprite
from game.ui.theme import HEIGHT, NIGHT, SALMON, WIDTH, bold, faded, heading
from game.ui.timeline import Script, linear, overshoot
from game.views.ports import draw_port, draw_ship

_HORIZON, _SUN = 440, (1010, 120)
_SHIP, _DROPS = 340, 70
_FIREWORKS = ((170, 250), (1110, 200), (300, 90), (990, 80), (130, 420), (1170, 380))
_FIREWORK_SECONDS = 2.2


def _sky(won: bool) -> Sky:
    return skies.SUNSET if won else skies.SQUALL


@sprite
def _open_sea(viewport: Viewport, won: bool) -> Surface:
    return scenery.seascape(viewport, _HORIZON, _SUN if won else None, _sky(won))


@sprite
def _drop(height: int) -> Surface:
    streak = '<path d="M11 1L1 39" stroke="#fff" stroke-opacity=".45" stroke-width="1.6" stroke-linecap="round"/>'
    return shapes.from_svg(streak, (height * 3 // 10, height), "0 0 12 40")


def _draw_rain(canvas: Canvas, share: float) -> None:
    rng, bounds, drop = Random(3), canvas.bounds, _drop(canvas.px(40))
    for _ in range(_DROPS):
        fallen = (rng.random() + share * rng.uniform(3, 4)) % 1
        across = (rng.random() - fallen * 0.15) % 1
        canvas.image(drop, (bounds.x + across * bounds.w, bounds.y + fallen * bounds.h))


@dataclass(eq=False)
class EndingAnimation:
    screen: RunScreen
    headline: str
    account: str
    won: bool
    title_in: float = 0
    moved: float = 0

    def script(self) -> Script:
        timeline = self.screen.timeline
        timeline.tween(self, 0.45, overshoot, title_in=1)
        if not self.won:
            yield timeline.tween(self, 2.6, linear, moved=1)
        else:
            yield from self._celebrate()

    def _celebrate(self) -> Script:
        screen, notes = self.screen, LADDERS["count"]
        screen.timeline.tween(self, 4.2, linear, moved=1)
        screen.shower(particles.rain("icons/pearl", FRect(0, 0, WIDTH, HEIGHT), 100, 4.0))
        for note in range(notes):
            if note % 2 == 0:
                screen.shower(particles.firework(note // 2, _FIREWORKS[note // 2 % len(_FIREWORKS)]))
                screen.cue("firework")
            screen.climb("count", note)
            yield _FIREWORK_SECONDS / notes
        yield 2.0

    def draw(self, canvas: Canvas) -> None:
        won, middle, run = self.won, WIDTH / 2, self.screen.run
        canvas.stamp(_open_sea(canvas.viewport, won), 0, 0)
        draw_port(canvas, run.stop.port, (210, _HORIZON - 16), 300)
        if won:
            scenery.draw_glitter(canvas, _SUN[0], _HORIZON, self.screen.ambient.seconds, _sky(won).light, 1, 240)
            draw_ship(canvas, run.ship, (480 + 400 * self.moved, 540 + 6 * math.sin(12 * self.moved)), _SHIP)
        else:
            shudder = 18 * math.sin(50 * self.moved) * (1 - self.moved) ** 4
            draw_ship(canvas, run.ship, (middle + shudder, 480 + 30 * self.moved), _SHIP, wrecked=True)
            _draw_rain(canvas, self.moved)
        with canvas.fading(min(1, self.title_in)):
            style = heading(112, shine=True) if won else heading(112, SALMON, shine=True)
            canvas.text(self.headline, (middle, 110 - 70 * (1 - self.title_in)), style, "centre")
            canvas.pill(self.account, (middle, 210), bold(26), faded(NIGHT, 0.85))

"""What the Voyage's screens share: a sea that moves, and the purse in the top bar."""

import math

from game.art.particles import Shower
from game.platform.inputs import Input
from game.scenes.context import Context
from game.scenes.screen import Screen, in_bar
from game.scenes.voyage.trip import Trip
from game.ui.canvas import Canvas, Point
from game.ui.theme import AQUA, MUTED, NIGHT, bold, heading
from game.ui.timeline import Script, linear
from game.views.ambient import Ambient

# Clear of the corner where a trophy is announced.
_PURSE_X = 706


class SeaScreen(Screen):
    def __init__(self, context: Context, title: str) -> None:
        super().__init__(context, title)
        self.ambient = Ambient()
        self._showers: list[Shower] = []

    @property
    def calm(self) -> bool:
        return self.context.preferences.reduced_motion

    @property
    def animating(self) -> bool:
        return super().animating or self.ambient.changed

    def bob(self, height: float, phase: float = 0) -> float:
        return height * math.sin(self.ambient.seconds * 1.9 + phase)

    def perform(self, script: Script) -> None:
        self.timeline.play(script)
        self.timeline.advance(math.inf if self.calm else self.context.preferences.paced(0))

    def cue(self, sound: str) -> None:
        if not self.timeline.skipping:
            self.stage.audio.play(sound)

    def shower(self, shower: Shower) -> None:
        def fall() -> Script:
            self._showers.append(shower)
            yield self.timeline.tween(shower, shower.seconds, linear, elapsed=shower.seconds)
            self._showers.remove(shower)

        self.timeline.play(fall())

    def update(self, dt: float) -> None:
        super().update(dt)
        self.ambient.advance(dt, self.calm)

    def intercept(self, event: Input) -> bool:
        self.ambient.touch()
        return super().intercept(event)

    def covered(self) -> None:
        self.timeline.skip()

    def paint_over(self, canvas: Canvas) -> None:
        for shower in self._showers:
            shower.draw(canvas)


class RunScreen(SeaScreen):
    back_label = "‹ Dock"
    title_room = 480.0

    def __init__(self, trip: Trip, title: str) -> None:
        super().__init__(trip.context, title)
        self.trip, self.voyage, self.run = trip, trip.voyage, trip.run
        # It runs after the purse.
        self.chips = float(self.voyage.chips)

    @property
    def purse_at(self) -> Point:
        return in_bar(self.stage, _PURSE_X, 44).center

    def leave(self) -> None:
        self.trip.leave()

    def draw_purse(self, canvas: Canvas) -> None:
        rect = in_bar(self.stage, _PURSE_X, 190)
        canvas.text("Purse", (rect.x - 10, rect.centery), bold(17, MUTED), "right")
        canvas.box(rect, NIGHT, rect.h / 2, AQUA, 2)
        canvas.art("icons/coin", self.purse_at, 28)
        draw = canvas.figure if self.chips % 1 else canvas.text
        draw(f"{round(self.chips):,}", (rect.right - 16, rect.centery), heading(26, AQUA), "right")

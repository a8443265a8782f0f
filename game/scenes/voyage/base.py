"""What the Voyage's screens share: a sea that moves, and the Pearls and planks in the top bar."""

import math

from game.art.particles import Shower
from game.language import Words, later
from game.platform.inputs import Input
from game.scenes.context import Context
from game.scenes.screen import Screen, in_bar
from game.scenes.voyage.navigator import Navigator
from game.scenes.voyage.words import means_words
from game.ui.canvas import Canvas, Point
from game.ui.theme import CREAM, NIGHT, SLATE, STEEL, heading
from game.ui.timeline import Script, linear
from game.views.ambient import Ambient
from game.views.amounts import amount

# Clear of the corner where a trophy is announced.
_PEARLS_X, _PLANKS_X = 590, 740


class SeaScreen(Screen):
    def __init__(self, context: Context, title: Words) -> None:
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

    def climb(self, ladder: str, step: int) -> None:
        if not self.timeline.skipping:
            self.stage.audio.climb(ladder, step)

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
    back_label: Words = later("‹ Dock")
    title_room = 430.0

    def __init__(self, navigator: Navigator, title: str) -> None:
        super().__init__(navigator.context, title)
        self.navigator, self.voyage, self.run = navigator, navigator.voyage, navigator.run
        # As shown: they follow the run's after an animation.
        self.pearls, self.planks = float(self.run.pearls), self.voyage.planks

    @property
    def pearls_at(self) -> Point:
        return in_bar(self.stage, _PEARLS_X, 44).center

    def leave(self) -> None:
        self.navigator.leave()

    def means(self) -> str:
        return means_words(self.run.pearls, self.voyage.planks)

    def draw_means(self, canvas: Canvas) -> None:
        rect = in_bar(self.stage, _PEARLS_X, 130)
        canvas.box(rect, SLATE, rect.h / 2, STEEL, 2, to=NIGHT)
        canvas.art("icons/pearl", self.pearls_at, 32)
        canvas.text(amount(round(self.pearls)), (rect.right - 18, rect.centery), heading(27, CREAM), "right", 70)
        for plank in range(self.voyage.most_planks):
            at = _PLANKS_X + 20 + 42 * plank, rect.centery
            whole = plank < self.planks
            canvas.art("icons/plank" if whole else "icons/plank-broken", at, 40, opacity=1 if whole else 0.45)

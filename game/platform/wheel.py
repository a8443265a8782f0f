"""Tells a wheel's notches from a trackpad's stream of small events."""

import math

import pygame

from game.platform.inputs import Wheel

# Events under `_STROKE_GAP` seconds apart are one trackpad stroke, which steps once in `_STEP_EVERY` seconds.
_STROKE_GAP, _STEP_EVERY = 0.05, 0.15


class WheelReader:
    def __init__(self) -> None:
        self._since_event = self._since_step = math.inf
        self._travel = 0.0
        self._direction = 0

    def advance(self, dt: float) -> None:
        self._since_event += dt
        self._since_step += dt

    def read(self, event: pygame.Event) -> Wheel | None:
        scroll = getattr(event, "precise_y", 0) or event.y
        if not scroll:
            return None
        direction = 1 if (scroll > 0) != bool(getattr(event, "flipped", False)) else -1
        if direction != self._direction:
            self._travel, self._since_step = 0, math.inf
        self._travel += abs(scroll)
        alone = self._since_event >= _STROKE_GAP
        self._direction, self._since_event = direction, 0
        if (event.y or self._travel >= 1) and (alone or self._since_step >= _STEP_EVERY):
            self._travel = self._since_step = 0
            return Wheel(scroll, direction)
        return Wheel(scroll, 0)

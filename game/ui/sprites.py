"""The cache of everything that is rasterised. A cached surface is never drawn on again."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import ParamSpec
from weakref import WeakKeyDictionary, WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")
# Each pool's size in windows' worth of pixels, counting a small window as this many.
_BACKDROP_WINDOWS, _PIECE_WINDOWS = 5.2, 4.8
_LEAST_WINDOW = 1280 * 720
# What a surface costs besides its pixels, so that tiny ones are bounded too.
_OVERHEAD = 2048
# A full pool frees this much more than it must, so that it seldom has to sort.
_SLACK = 0.03
# In seconds a byte. It lets even the quickest piece stay for a while.
_LEAST_WORTH = 4e-9
# What went into a backdrop is seldom wanted again.
_PART_WORTH = 0.1


class OutOfTimeError(Exception):
    """This frame has rasterised all it has time for. What it made is kept, so the next one gets further."""


@dataclass(slots=True)
class _Kept:
    surface: Surface
    # The seconds that keeping it saves, for each byte.
    worth: float
    rank: float


class Pool:
    """Surfaces up to a budget in bytes. What is quickest to make again for its size goes first, unless it is in use.

    This is GreedyDual-Size: a use ranks a surface at its worth above a floor, which rises as others are dropped.
    """

    def __init__(self, budget: float, least_worth: float = 0) -> None:
        self._least_worth = least_worth
        self._kept: dict[object, _Kept] = {}
        self._floor = 0.0
        self.budget = budget
        self.bytes = 0

    @property
    def surfaces(self) -> list[Surface]:
        return [kept.surface for kept in self._kept.values()]

    def get(self, key: object) -> Surface | None:
        kept = self._kept.get(key)
        if kept is None:
            return None
        kept.rank = self._floor + kept.worth
        return kept.surface

    def add(self, key: object, surface: Surface, seconds: float = 1) -> None:
        """`seconds` is how long it took to make."""
        worth = seconds / _cost(surface) + self._least_worth
        # Of two that are worth the same, the one used last stays.
        self._floor += worth * 1e-6
        self._kept[key] = _Kept(surface, worth, self._floor + worth)
        self.bytes += _cost(surface)
        if self.bytes > self.budget:
            for other, kept in sorted(self._kept.items(), key=lambda item: item[1].rank):
                del self._kept[other]
                self._floor, self.bytes = max(self._floor, kept.rank), self.bytes - _cost(kept.surface)
                if self.bytes <= self.budget * (1 - _SLACK):
                    break


def _cost(surface: Surface) -> int:
    return surface.width * surface.height * 4 + _OVERHEAD


class SpriteCache:
    """Two pools, so that one new backdrop cannot push out hundreds of pieces."""

    def __init__(self) -> None:
        # Finds what has left the pools but is still held elsewhere, as by a covered scene.
        self._alive: WeakValueDictionary[object, Surface] = WeakValueDictionary()
        self._took: WeakKeyDictionary[Surface, float] = WeakKeyDictionary()
        # The seconds that this frame may still spend rasterising.
        self._time_left = math.inf
        self._depth = 0
        self.fit_window((0, 0))

    def fit_window(self, size: tuple[int, int]) -> None:
        """Artwork suits one size of window, so the old goes at once."""
        self._window = max(_LEAST_WINDOW, size[0] * size[1]) * 4 + _OVERHEAD
        self.pieces = Pool(_PIECE_WINDOWS * self._window, _LEAST_WORTH)
        self.backdrops = Pool(_BACKDROP_WINDOWS * self._window)
        # Held until the picture that they are for is finished, so that each of its slices gets further.
        self._parts: dict[object, Surface] = {}

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Once this much time has gone on rasterising, the next surface wanted raises OutOfTimeError."""
        self._time_left = seconds
        try:
            yield
        finally:
            self._time_left = math.inf

    def make(self, key: object, draw: Callable[[], Surface]) -> Surface:
        surface = self._alive.get(key)
        if surface is None:
            surface = self._alive[key] = self._timed(draw)
        self._parts[key] = surface
        if not self._depth:
            self._keep(surface)
        return surface

    def _timed(self, draw: Callable[[], Surface]) -> Surface:
        started, allowed = time.perf_counter(), self._time_left
        if allowed < 0:
            raise OutOfTimeError
        self._depth += 1
        try:
            surface = draw()
        finally:
            self._depth -= 1
        self._took[surface] = time.perf_counter() - started
        self._time_left = allowed - self._took[surface]
        return surface

    def _keep(self, finished: Surface) -> None:
        is_backdrop = _cost(finished) > self._window / 2
        for key, surface in self._parts.items():
            seconds = self._took[surface] * (_PART_WORTH if is_backdrop and surface is not finished else 1)
            (self.backdrops if _cost(surface) > self._window / 2 else self.pieces).add(key, surface, seconds)
        self._parts.clear()


CACHE = SpriteCache()


def sprite(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function draws, by its arguments."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        found = CACHE.pieces.get(key) or CACHE.backdrops.get(key)
        return found or CACHE.make(key, lambda: draw(*args, **kwargs))

    return cached

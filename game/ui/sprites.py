"""The cache of everything that is rasterised. A cached surface is never drawn on again."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")
# Each pool's size in windows' worth of pixels, counting a small window as this many.
_BACKDROP_WINDOWS, _PIECE_WINDOWS = 3.7, 3.8
_LEAST_WINDOW = 1280 * 720
# What a surface costs besides its pixels, so that tiny ones are bounded too.
_OVERHEAD = 2048


class OutOfTimeError(Exception):
    """This frame has rasterised all it has time for. What it made is kept, so the next one gets further."""


class Pool:
    """Surfaces up to a budget in bytes; the least recently used go first."""

    def __init__(self, budget: float) -> None:
        self.surfaces: OrderedDict[object, Surface] = OrderedDict()
        self.budget = budget
        self.bytes = 0

    def get(self, key: object) -> Surface | None:
        surface = self.surfaces.get(key)
        if surface is not None:
            self.surfaces.move_to_end(key)
        return surface

    def add(self, key: object, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.bytes += _cost(surface)
        while self.bytes > self.budget:
            self.bytes -= _cost(self.surfaces.popitem(last=False)[1])


def _cost(surface: Surface) -> int:
    return surface.width * surface.height * 4 + _OVERHEAD


class SpriteCache:
    """Backdrops have a pool of their own, so that a few of them cannot push out hundreds of cards and words."""

    def __init__(self) -> None:
        self.pieces = Pool(0)
        # Finds what has left the pools but is still held elsewhere, as by a covered scene.
        self._alive: WeakValueDictionary[object, Surface] = WeakValueDictionary()
        self._deadline = math.inf
        self._made = 0
        self.fit_window((0, 0))

    def fit_window(self, size: tuple[int, int]) -> None:
        self._window = max(_LEAST_WINDOW, size[0] * size[1]) * 4 + _OVERHEAD
        self.pieces.budget = _PIECE_WINDOWS * self._window
        # A backdrop suits one size of window, so the old ones go at once.
        self.backdrops = Pool(_BACKDROP_WINDOWS * self._window)

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Once this time is up and something has been made, the next surface wanted raises OutOfTimeError."""
        self._deadline, self._made = time.perf_counter() + seconds, 0
        try:
            yield
        finally:
            self._deadline = math.inf

    def make(self, key: object, draw: Callable[[], Surface]) -> Surface:
        surface = self._alive.get(key)
        if surface is None:
            if self._made and time.perf_counter() > self._deadline:
                raise OutOfTimeError
            surface = self._alive[key] = draw()
            self._made += 1
        (self.backdrops if _cost(surface) > self._window / 4 else self.pieces).add(key, surface)
        return surface


CACHE = SpriteCache()


def sprite(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function draws, by its arguments."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        return CACHE.pieces.get(key) or CACHE.backdrops.get(key) or CACHE.make(key, lambda: draw(*args, **kwargs))

    return cached

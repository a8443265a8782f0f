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
_BACKDROP_WINDOWS, _ARTWORK_WINDOWS, _PIECE_WINDOWS = 5.1, 2.6, 3.0
_SLOW_SECONDS = 0.003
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
    """Three pools, so that neither a few backdrops nor a stream of quick pieces can push out slow artwork."""

    def __init__(self) -> None:
        self.pieces, self.artwork = Pool(0), Pool(0)
        # Finds what has left the pools but is still held elsewhere, as by a covered scene.
        self._alive: WeakValueDictionary[object, Surface] = WeakValueDictionary()
        # The seconds that this frame may still spend rasterising.
        self._time_left = math.inf
        self.fit_window((0, 0))

    def fit_window(self, size: tuple[int, int]) -> None:
        self._window = max(_LEAST_WINDOW, size[0] * size[1]) * 4 + _OVERHEAD
        self.pieces.budget, self.artwork.budget = _PIECE_WINDOWS * self._window, _ARTWORK_WINDOWS * self._window
        # A backdrop suits one size of window, so the old ones go at once.
        self.backdrops = Pool(_BACKDROP_WINDOWS * self._window)

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Once this much time has gone on rasterising, the next surface wanted raises OutOfTimeError."""
        self._time_left = seconds
        try:
            yield
        finally:
            self._time_left = math.inf

    def make(self, key: object, draw: Callable[[], Surface]) -> Surface:
        surface, took = self._alive.get(key), 0.0
        if surface is None:
            started, allowed = time.perf_counter(), self._time_left
            if allowed < 0:
                raise OutOfTimeError
            surface = self._alive[key] = draw()
            took = time.perf_counter() - started
            self._time_left = allowed - took
        small = self.artwork if took > _SLOW_SECONDS else self.pieces
        (self.backdrops if _cost(surface) > self._window / 4 else small).add(key, surface)
        return surface


CACHE = SpriteCache()


def sprite(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function draws, by its arguments."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        found = CACHE.pieces.get(key) or CACHE.artwork.get(key) or CACHE.backdrops.get(key)
        return found or CACHE.make(key, lambda: draw(*args, **kwargs))

    return cached

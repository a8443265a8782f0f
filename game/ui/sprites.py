"""The cache of everything that is rasterised. A cached surface is never drawn on again."""

import heapq
import math
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from itertools import count
from typing import ParamSpec, cast
from weakref import WeakKeyDictionary, WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")
# Drawing that yields wherever it may be left until the next frame.
Steps = Generator[None, None, Surface]
# What drew it, and then the arguments.
_Key = tuple[object, ...]
# Each pool's size in windows' worth of pixels, counting a small window as this many.
_BACKDROP_WINDOWS, _PIECE_WINDOWS, _PASSING_WINDOWS = 6.1, 4.3, 1.0
_LEAST_WINDOW = 1280 * 720
# What a surface costs besides its pixels, so that tiny ones are bounded too.
_OVERHEAD = 2048
# In seconds a byte. It lets even the quickest piece stay for a while.
_LEAST_WORTH = 12e-9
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
        # A heap by rank. A use leaves its entry too low, which is put right only when it comes up.
        self._queue: list[tuple[float, int, object]] = []
        self._order = count()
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
        """`seconds` is how long it took to make. It stays, whatever else must go for it."""
        if self.get(key) is not None:
            return
        self.bytes += _cost(surface)
        while self.bytes > self.budget and self._queue:
            self._drop_lowest()
        worth = seconds / _cost(surface) + self._least_worth
        # Of two that are worth the same, the one used last stays.
        self._floor += worth * 1e-6
        self._kept[key] = _Kept(surface, worth, self._floor + worth)
        heapq.heappush(self._queue, (self._floor + worth, next(self._order), key))

    def _drop_lowest(self) -> None:
        rank, _, key = heapq.heappop(self._queue)
        while self._kept[key].rank > rank:
            rank, _, key = heapq.heappushpop(self._queue, (self._kept[key].rank, next(self._order), key))
        self._floor = max(self._floor, rank)
        self.bytes -= _cost(self._kept.pop(key).surface)


def _cost(surface: Surface) -> int:
    return surface.width * surface.height * 4 + _OVERHEAD


class SpriteCache:
    """Three pools, so that neither a new backdrop nor a run of new cards pushes out the pieces in daily use."""

    def __init__(self) -> None:
        # Finds what has left the pools but is still held elsewhere, as by a covered scene.
        self._alive: WeakValueDictionary[_Key, Surface] = WeakValueDictionary()
        self._took: WeakKeyDictionary[Surface, float] = WeakKeyDictionary()
        # The seconds that this frame may still spend rasterising.
        self._time_left = math.inf
        self._depth = 0
        self.passing_kinds: set[object] = set()
        self.fit_window((0, 0))

    def fit_window(self, size: tuple[int, int]) -> None:
        """Artwork suits one size of window, so the old goes at once."""
        self._window = max(_LEAST_WINDOW, size[0] * size[1]) * 4 + _OVERHEAD
        self.pieces = Pool(_PIECE_WINDOWS * self._window, _LEAST_WORTH)
        self.backdrops = Pool(_BACKDROP_WINDOWS * self._window, _LEAST_WORTH)
        self.passing = Pool(_PASSING_WINDOWS * self._window)
        # Held until the picture that they are for is finished, so that each of its slices gets further.
        self._parts: dict[_Key, Surface] = {}
        self._unfinished: dict[_Key, Steps] = {}

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Once this much time has gone on rasterising, the next surface wanted raises OutOfTimeError."""
        self._time_left = seconds
        try:
            yield
        finally:
            self._time_left = math.inf

    def make(self, key: _Key, draw: Callable[[], Surface]) -> Surface:
        surface = self._alive.get(key)
        if surface is None:
            surface = self._alive[key] = self._timed(draw)
        self._parts[key] = surface
        if not self._depth:
            self._keep(surface)
        return surface

    def finish(self, key: _Key, steps: Steps) -> Surface:
        """Goes on from where the last frame left this picture, if it did. A step is never broken off."""
        steps, self._unfinished = self._unfinished.get(key, steps), {}
        deadline, self._time_left = time.perf_counter() + self._time_left, math.inf
        try:
            next(steps)
            while time.perf_counter() < deadline:
                next(steps)
        except StopIteration as done:
            return cast(Surface, done.value)
        self._unfinished, self._time_left = {key: steps}, -1
        raise OutOfTimeError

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
            pool = self.passing if key[0] in self.passing_kinds else self.pieces
            (self.backdrops if _cost(surface) > self._window / 2 else pool).add(key, surface, seconds)
        self._parts.clear()


CACHE = SpriteCache()


def sprite(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function draws, by its arguments."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        found = CACHE.pieces.get(key) or CACHE.passing.get(key) or CACHE.backdrops.get(key)
        return found or CACHE.make(key, lambda: draw(*args, **kwargs))

    return cached


def in_steps(paint: Callable[P, Steps]) -> Callable[P, Surface]:
    """A sprite that is too slow to make in one frame."""

    @wraps(paint)
    def draw(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return CACHE.finish((paint, args, *kwargs.items()), paint(*args, **kwargs))

    return sprite(draw)


def passing(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """A sprite with so many variants that each is wanted for a while, and then seldom again."""
    CACHE.passing_kinds.add(draw)
    return sprite(draw)

"""One cache for everything that is rasterised, bounded in bytes. A cached surface is never drawn on again."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
_LEAST_BYTES = 40 << 20
_WINDOWS_WORTH = 7
# What a surface costs besides its pixels, so that tiny ones are bounded too.
_OVERHEAD = 2048


class SpriteCache:
    def __init__(self) -> None:
        self._surfaces: OrderedDict[object, Surface] = OrderedDict()
        self.bytes = 0
        self._budget = _LEAST_BYTES

    def fit_window(self, size: tuple[int, int]) -> None:
        self._budget = max(_LEAST_BYTES, _WINDOWS_WORTH * size[0] * size[1] * 4)

    def get(self, key: object) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def add(self, key: object, surface: Surface) -> Surface:
        self._surfaces[key] = surface
        self.bytes += _cost(surface)
        while self.bytes > self._budget:
            self.bytes -= _cost(self._surfaces.popitem(last=False)[1])
        return surface


def _cost(surface: Surface) -> int:
    return surface.width * surface.height * 4 + _OVERHEAD


CACHE = SpriteCache()


def sprite(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a function draws, by its arguments."""

    @wraps(make)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (make, args, *kwargs.items())
        return CACHE.get(key) or CACHE.add(key, make(*args, **kwargs))

    return cached

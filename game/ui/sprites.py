"""The one cache of pictures. Never draw on a picture that came from it."""

from collections.abc import Callable
from typing import ParamSpec

from cachetools import LRUCache, cached
from pygame import Surface

P = ParamSpec("P")
_MOST_BYTES = 220 * 2**20
# What a surface costs besides its pixels, so that tiny ones are bounded too.
_OVERHEAD = 2048

CACHE: LRUCache[object, Surface] = LRUCache(_MOST_BYTES, lambda picture: picture.width * picture.height * 4 + _OVERHEAD)


def sprite(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Keeps the picture that a function draws, for the next call with the same arguments."""
    return cached(CACHE, key=lambda *args, **kwargs: (draw, args, *kwargs.items()))(draw)

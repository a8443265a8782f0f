"""Keeps memory small, and its upkeep out of the frames."""

import gc
import sys
from contextlib import suppress
from functools import cache


@cache
def calm_the_collector() -> None:
    """A full collection stalls a frame for 60 ms. This leaves the loaded modules out of it, and makes it rare."""
    gc.freeze()
    gc.set_threshold(4000)


def release_freed_memory() -> None:
    """Left alone, glibc keeps some 40 MB of old artwork after resizes."""
    if sys.platform == "linux":
        # Some Pythons lack ctypes, and some C libraries lack the call. The game only uses more memory there.
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)

"""Hands freed memory back to the system. Left alone, glibc keeps some 40 MB of old artwork after resizes."""

import sys
from contextlib import suppress


def release_freed_memory() -> None:
    if sys.platform == "linux":
        # Some Pythons lack ctypes, and some C libraries lack the call. The game only uses more memory there.
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)

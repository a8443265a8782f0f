"""Finds an example by random trial, with a limit on the tries."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
# The rarest example that the game asks for turns up about once in twenty tries.
_TRIES = 1000


class NoExampleError(LookupError):
    """These rules have no such example, or too few to find."""


def find(attempt: Callable[[], T | None], wanted: Callable[[T], bool] = lambda _: True, tries: int = _TRIES) -> T:
    for _ in range(tries):
        if (found := attempt()) is not None and wanted(found):
            return found
    raise NoExampleError

"""Keeps C libraries from filling the terminal while SDL tries drivers that are not there."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_STDERR = 2


@contextmanager
def hushed() -> Iterator[None]:
    with ExitStack() as undo:
        # A process started without a console has no standard error.
        with suppress(OSError):
            kept = os.dup(_STDERR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, _STDERR)
            os.dup2(undo.enter_context(open(os.devnull, "wb")).fileno(), _STDERR)
        yield

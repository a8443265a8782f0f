"""Answers, warnings and failures on their way to the terminal."""

import errno
import os
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from game.language import ENGLISH, speaking

PROGRAM = "caribbean-stud"
FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def answer(text: str) -> int:
    try:
        # Plain ASCII, so that any terminal can show it.
        print(text.replace("−", "-"), flush=True)
    except OSError as error:
        # Python would try the same stream again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows calls a write to a closed pipe an invalid argument.
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return PIPE_CLOSED
        return fail(f"Cannot write the answer: {error.strerror}.", FAILED)
    return 0


def remark(line: object) -> None:
    with suppress(OSError), speaking(ENGLISH):
        print(f"{PROGRAM}: {line}", file=sys.stderr)


def fail(problem: object, status: int) -> int:
    remark(problem)
    return status


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 78, subsequent_indent=indent)


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    )


def why_no_pygame() -> str | None:
    """Imports pygame-ce, and says what is wrong if that fails."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    mend = 'Run "pip uninstall pygame pygame-ce", then "pip install pygame-ce".'
    try:
        import pygame
    except ImportError as error:
        return f"pygame-ce cannot be loaded ({error}). {mend}"
    return None if getattr(pygame, "IS_CE", False) else f"Plain pygame has overwritten pygame-ce. {mend}"


@contextmanager
def counting() -> Iterator[Callable[[float], None]]:
    """Shows the percentage done on standard error, if that is a terminal, and erases it afterwards."""
    watched, shown = bool(sys.stderr) and sys.stderr.isatty(), ""

    def show(line: str) -> None:
        nonlocal shown
        if watched and line != shown:
            print(f"\r{' ' * len(shown)}\r{line}", end="", file=sys.stderr, flush=True)
            shown = line

    try:
        yield lambda share: show(f"Counting: {share:.0%}")
    finally:
        show("")

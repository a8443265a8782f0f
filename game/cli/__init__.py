"""The `caribbean-stud` command. pygame is loaded only when a window or a picture is wanted."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parse_arguments
from game.cli.output import BAD_INPUT, INTERRUPTED, fail
from game.engine.parse import InputError
from game.profile.history import HistoryError


def main(argv: Sequence[str] | None = None) -> int:
    # The matrices are small: more threads only spin, and take a core from the window.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        # Each command is the module of its name. The others stay unloaded, which saves a tenth of a second.
        return int(import_module(f"game.cli.{arguments.command.value}").run(arguments))
    except (InputError, HistoryError) as error:
        return fail(error, BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED

"""The `caribbean-stud` command. pygame is loaded only when a window or a picture is wanted."""

import os
import sys
from collections.abc import Sequence

from game.cli import card, edge, odds, play, visit
from game.cli.arguments import parse_arguments
from game.cli.flags import Command
from game.cli.output import BAD_INPUT, INTERRUPTED, fail
from game.engine.parse import InputError
from game.profile.history import HistoryError

_RUN = {
    Command.PLAY: play.run,
    Command.ODDS: odds.run,
    Command.EDGE: edge.run,
    Command.VISIT: visit.run,
    Command.CARD: card.run,
}


def main(argv: Sequence[str] | None = None) -> int:
    # The matrices are small: more threads only spin, and take a core from the window.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        return _RUN[arguments.command](arguments)
    except (InputError, HistoryError) as error:
        return fail(error, BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED

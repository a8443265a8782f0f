"""The built program's entry point. Without a terminal, it shows errors and short answers in a message box."""

import io
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

from game import cli
from game.cli.output import FAILED, INTERRUPTED, PROGRAM, answer, why_no_pygame

SELF_CHECK, NOTICES = "--self-check", "NOTICES.txt"
_MOST_LINES = 12
_NO_CONSOLE = f"This program has no console to print in. Send the answer to a file:\n{PROGRAM} ... > answer.txt"


def main(words: list[str]) -> int:
    if words[:1] == [SELF_CHECK]:
        return _guarded(words)
    # A desktop on Linux or macOS gives no arguments, and a stream that nobody reads. Windows gives no stream.
    unread = sys.stderr is None or not (words or sys.stderr.isatty())
    output, remarks = io.StringIO(), io.StringIO()
    with redirect_stdout(sys.stdout or output), redirect_stderr(remarks if unread else sys.stderr):
        status = _guarded(words)
    if sys.stderr:
        with suppress(OSError):
            sys.stderr.write(remarks.getvalue())
    if status not in (0, INTERRUPTED) and remarks.getvalue():
        _show("\n".join(remarks.getvalue().removeprefix(f"{PROGRAM}: ").splitlines()[-_MOST_LINES:]))
    elif printed := output.getvalue().splitlines():
        _show("\n".join(printed) if len(printed) <= _MOST_LINES else _NO_CONSOLE)
    return status


def _guarded(words: list[str]) -> int:
    try:
        if words[:1] == [SELF_CHECK]:
            from tools.self_check import check

            return check(words[1:])
        if words == ["--notices"]:
            # The build puts the file beside this one. Any terminal can show ASCII.
            text = Path(__file__).with_name(NOTICES).read_text(encoding="utf-8")
            return answer(text.replace("©", "(c)").encode("ascii", "replace").decode())
        return cli.main(words)
    except SystemExit as ending:
        # argparse leaves this way after --help and --version.
        return int(ending.code or 0)
    except Exception:
        traceback.print_exc()
        return FAILED


def _show(message: str) -> None:
    if why_no_pygame() is None:
        import pygame

        with suppress(pygame.error):
            pygame.display.message_box("Caribbean Stud", message)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

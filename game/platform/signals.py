"""Signals that end the game. The handler only records them, and the loop quits between frames, never mid-save."""

import signal
from contextlib import ExitStack
from types import FrameType

# A hang-up is unknown on Windows, and Ctrl+Break everywhere else.
_ENDINGS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class EndSignals:
    def __init__(self) -> None:
        self.received: int | None = None
        self._undo = ExitStack()

    @property
    def interrupted(self) -> bool:
        """Whether it was Ctrl+C."""
        return self.received == signal.SIGINT

    def listen(self) -> None:
        for number in _ENDINGS:
            # A signal that the parent process ignores, as nohup does, stays ignored.
            if signal.getsignal(number) != signal.SIG_IGN:
                self._undo.callback(signal.signal, number, signal.signal(number, self._note))

    def close(self) -> None:
        self._undo.close()

    def _note(self, number: int, _: FrameType | None) -> None:
        self.received = self.received or number

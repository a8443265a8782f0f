"""The system's voice, or its screen reader if one is running. Starting one can take seconds, so it has a thread."""

from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Protocol

_LONGEST_GOODBYE = 0.3


class _Order(Enum):
    HUSH = auto()
    END = auto()


class Voice(Protocol):
    failed: bool

    def say(self, words: str) -> None: ...
    def hush(self) -> None: ...
    def close(self) -> None: ...


class SystemVoice:
    """No call waits for the system."""

    def __init__(self) -> None:
        # Whether there is no voice to be had, or it has gone away.
        self.failed = False
        self._queue: SimpleQueue[str | _Order] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="voice", daemon=True)
        self._thread.start()

    def say(self, words: str) -> None:
        """After whatever is being said."""
        self._queue.put(words)

    def hush(self) -> None:
        with suppress(Empty):
            while True:
                self._queue.get_nowait()
        self._queue.put(_Order.HUSH)

    def close(self) -> None:
        self.hush()
        self._queue.put(_Order.END)
        self._thread.join(_LONGEST_GOODBYE)

    def _serve(self) -> None:
        try:
            self._speak()
        except Exception:
            # Whatever a system's speech library does, the game goes on, and says that it has no voice.
            self.failed = True

    def _speak(self) -> None:
        import prism

        context = prism.Context()
        backend = context.create_best()
        while (order := self._queue.get()) is not _Order.END:
            if isinstance(order, str):
                backend.output(order)
            else:
                # Some voices refuse to stop when they are already silent.
                with suppress(prism.PrismError):
                    backend.stop()

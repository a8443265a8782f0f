"""The system's voice, or its screen reader if one is running. Starting one can take seconds, so it has a thread."""

from collections import deque
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple, Protocol

from game.language import tag
from game.platform.speech_backends import Backend, open_backend

_POLL_SECONDS, _CLOSE_SECONDS = 0.02, 0.3


class _Order(Enum):
    HUSH = auto()
    END = auto()


class _Phrase(NamedTuple):
    words: str
    language: str


class Voice(Protocol):
    failed: bool

    def say(self, words: str) -> None: ...
    def hush(self) -> None: ...
    def close(self) -> None: ...


class SystemVoice:
    """No call waits for the system, and no error of a speech library reaches the game."""

    def __init__(self) -> None:
        # Whether the last phrase could not be spoken. The next is tried all the same.
        self.failed = False
        self._orders: SimpleQueue[_Phrase | _Order] = SimpleQueue()
        # Only the thread touches these three.
        self._phrases: deque[_Phrase] = deque()
        self._language = ""
        self._backend: Backend | None = None
        self._thread = Thread(target=self._serve, name="voice", daemon=True)
        self._thread.start()

    def say(self, words: str) -> None:
        """Speak after whatever is being said."""
        self._orders.put(_Phrase(words, tag()))

    def hush(self) -> None:
        """Stop speaking, and forget the phrases that are waiting."""
        self._orders.put(_Order.HUSH)

    def close(self) -> None:
        self.hush()
        self._orders.put(_Order.END)
        self._thread.join(_CLOSE_SECONDS)

    def _serve(self) -> None:
        while True:
            try:
                order = self._orders.get(timeout=_POLL_SECONDS if self._phrases else None)
            except Empty:
                self._speak_phrases()
                continue
            if order is _Order.END:
                return
            if isinstance(order, _Phrase):
                self._phrases.append(order)
            else:
                self._phrases.clear()
                # Some voices cannot stop, or refuse to when they are already silent.
                with suppress(Exception):
                    if self._backend:
                        self._backend.stop()

    def _speak(self, backend: Backend, phrase: _Phrase) -> None:
        if phrase.language != self._language:
            self._language = phrase.language
            # The wrong accent is better than silence.
            with suppress(Exception):
                backend.ask_for(phrase.language)
        backend.speak(phrase.words)

    def _speak_phrases(self) -> None:
        # A screen reader that has restarted needs a new connection, so an error gets a second try.
        for _ in range(2):
            try:
                self._backend = self._backend or open_backend()
                while self._phrases and self._backend.is_ready():
                    self._speak(self._backend, self._phrases[0])
                    self._phrases.popleft()
                    self.failed = False
                return
            except Exception:
                if self._backend:
                    self._backend.close()
                self._backend, self._language = None, ""
        self._phrases.clear()
        self.failed = True

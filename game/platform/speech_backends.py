"""The libraries that can speak, behind one interface. Any call may raise once the voice has gone away."""

import ctypes
import sys
import time
from contextlib import suppress
from typing import Any, Protocol

_LIBSPEECHD = "libspeechd.so.2"
# From libspeechd.h. Phrases with the priority of a message wait for one another.
_THREADED_MODE, _MESSAGE_PRIORITY = 1, 2
# Windows' voice can report silence while it is still opening a phrase.
_OPENING_SECONDS = 0.25


class Backend(Protocol):
    def is_ready(self) -> bool:
        """Whether a phrase given now would be heard after the last one, and not in its place."""

    def ask_for(self, language: str) -> None:
        """A voice for a tag such as pt-BR, if there is one."""

    def speak(self, words: str) -> None: ...
    def stop(self) -> None: ...
    def close(self) -> None: ...


def open_backend() -> Backend:
    if sys.platform != "linux":
        import prism

        return Prism(context := prism.Context(), context.create_best())
    # Orca needs prismatoid, which is optional on Linux.
    with suppress(Exception):
        import prism

        return Prism(context := prism.Context(), context.create(prism.BackendId.ORCA))
    return SpeechDispatcher()


class Prism:
    """A screen reader or the system's voice, through prismatoid."""

    def __init__(self, context: object, backend: Any) -> None:
        self._context, self._backend = context, backend
        self._opening_until = 0.0
        self._stopped = False

    def is_ready(self) -> bool:
        # Windows' voice has no queue. A voice that cannot say whether it is speaking is left to queue for itself.
        if self._stopped or not self._backend.features.supports_is_speaking:
            return True
        return time.monotonic() >= self._opening_until and not self._backend.speaking

    def ask_for(self, language: str) -> None:
        # A screen reader keeps the voice that its user chose, and so does a system that already speaks the language.
        backend, code = self._backend, language.partition("-")[0]
        if backend.features.supports_set_voice:
            tags = [backend.get_voice_language(voice).replace("_", "-") for voice in range(backend.voices_count)]
            fitting = [voice for voice, tag in enumerate(tags) if tag.partition("-")[0] == code]
            if fitting and backend.voice not in fitting:
                backend.voice = max(fitting, key=lambda voice: tags[voice] == language)

    def speak(self, words: str) -> None:
        # VoiceOver cannot be stopped, only interrupted by the next phrase.
        self._backend.output(words, interrupt=self._stopped and not self._backend.features.supports_stop)
        self._stopped, self._opening_until = False, time.monotonic() + _OPENING_SECONDS

    def stop(self) -> None:
        self._stopped = True
        self._backend.stop()

    def close(self) -> None:
        del self._backend, self._context


class SpeechDispatcher:
    """Linux's speech server. It is called directly, because prismatoid's `stop` leaves its queue to be spoken."""

    def __init__(self) -> None:
        self._library = ctypes.CDLL(_LIBSPEECHD)
        self._library.spd_open.restype = ctypes.c_void_p
        self._connection = ctypes.c_void_p(self._library.spd_open(b"caribbean-stud", None, None, _THREADED_MODE))
        if not self._connection:
            raise ConnectionError("speech-dispatcher does not answer")

    def is_ready(self) -> bool:
        return True

    def ask_for(self, language: str) -> None:
        self._library.spd_set_language(self._connection, language.encode())

    def speak(self, words: str) -> None:
        if self._library.spd_say(self._connection, _MESSAGE_PRIORITY, words.encode()) < 0:
            raise ConnectionError("speech-dispatcher has gone away")

    def stop(self) -> None:
        self._library.spd_cancel(self._connection)

    def close(self) -> None:
        self._library.spd_close(self._connection)

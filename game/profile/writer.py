"""One profile file in use: reading it, writing it on another thread, and what to tell the player when that fails."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from game.profile import codec
from game.profile.codec import DamagedError, NewerError
from game.profile.saved import Saved
from game.profile.store import InUseError, Store

_PLAY_ON = "You can play on, but this sitting is not saved."
_IN_USE = f"Another copy of the game is using your profile. {_PLAY_ON}"
_NEWER = f"Your profile is from a newer version of the game, so it is left untouched. {_PLAY_ON}"


def _cause(error: OSError) -> str:
    return (error.strerror or type(error).__name__)[:50]


def _at_stake(plain: dict[str, Any]) -> object:
    return plain["purses"], plain["records"]["logbook"]["run"]


class ProfileWriter:
    def __init__(self, path: Path, notices: list[str]) -> None:
        self._store, self._notices = Store(path, codec.LARGEST_FILE), notices
        # Why nothing is being saved just now.
        self.trouble: str | None = None
        # Whether the file must be left alone for the rest of the run.
        self.barred = False
        self._pool = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        # The latest state, the one being written, and the one that the file holds.
        self._wanted: dict[str, Any] | None = None
        self._sent: dict[str, Any] | None = None
        self._written: dict[str, Any] | None = None
        self._told: set[str] = set()

    def load(self) -> Saved:
        """What the file holds, or a fresh start. From here on other copies of the game keep off it."""
        saved = Saved()
        try:
            if (data := self._store.read()) is not None:
                saved = codec.decode(data)
                self._written = codec.snapshot(saved)
        except OSError as error:
            self._bar(f"Your profile cannot be read: {_cause(error)}. {_PLAY_ON}")
        except NewerError:
            self._bar(_NEWER)
        except DamagedError as damage:
            self._set_aside(damage)
        else:
            self._claim()
        return saved

    @property
    def chips_unsaved(self) -> bool:
        """Whether a change of balance, or a step of a Voyage, is on its way to the disk."""
        if not (self._writing and self._wanted and self._sent):
            return False
        if self._written is None:
            # A new file's first write holds up no picture, unless a Voyage has begun meanwhile.
            return self._wanted["records"]["logbook"]["run"] is not None
        return not _at_stake(self._wanted) == _at_stake(self._sent) == _at_stake(self._written)

    def save(self, saved: Saved) -> None:
        """It returns at once. A state that is overtaken before its turn is never written."""
        if not self.barred:
            self._wanted = codec.snapshot(saved)
            self.follow()
            self._send()

    def follow(self) -> None:
        """Take in a write that has ended. One that failed is tried again at the next `save`."""
        if self._writing is None or not self._writing.done():
            return
        ended, self._writing = self._writing, None
        try:
            ended.result()
        except InUseError:
            self._bar(_IN_USE)
        except OSError as error:
            self._cannot_write(error)
        else:
            if self.trouble in self._notices:
                self._notices.remove(self.trouble)
            self._written, self.trouble = self._sent, None
            self._told.clear()
            self._send()

    def flush(self) -> None:
        while self._writing:
            wait([self._writing])
            self.follow()

    def delete(self) -> str | None:
        """Returns why it could not."""
        self.flush()
        try:
            self._store.delete()
        except InUseError:
            return "Another copy of the game is using your profile. Close both, then try again."
        except OSError as error:
            return f"Your profile cannot be deleted: {_cause(error)}."
        return None

    def close(self) -> None:
        self.flush()
        self._pool.shutdown()
        self._store.release()

    def _send(self) -> None:
        if self._writing is None and not self.barred and (plain := self._wanted) and plain != self._written:
            self._sent = plain
            self._writing = self._pool.submit(lambda: self._store.write(codec.encode(plain)))

    def _claim(self) -> None:
        try:
            self._store.claim()
        except InUseError:
            self._bar(_IN_USE)
        except OSError as error:
            self._cannot_write(error)

    def _set_aside(self, damage: DamagedError) -> None:
        found = f"Your profile is damaged ({damage})"
        try:
            name = self._store.set_aside().name
        except InUseError:
            self._bar(_IN_USE)
        except OSError as error:
            self._bar(f"{found} and cannot be set aside: {_cause(error)}. {_PLAY_ON}")
        else:
            self._notices.append(f"{found}. It is kept in its folder as {name[-48:]}, and you start afresh.")

    def _cannot_write(self, error: OSError) -> None:
        self._tell(f"Your profile cannot be saved: {_cause(error)}. You can play on, and the game will keep trying.")

    def _bar(self, trouble: str) -> None:
        self.barred = True
        self._tell(trouble)

    def _tell(self, trouble: str) -> None:
        self.trouble = trouble
        if trouble not in self._told:
            self._told.add(trouble)
            self._notices.append(trouble)

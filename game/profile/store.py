"""The profile on disk: one writer at a time, and never half a file."""

import glob
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from game.language import _


class InUseError(Exception):
    """Another copy of the game holds the file, or has written it since it was read."""


class Store:
    def __init__(self, path: Path, largest: int) -> None:
        # A link is followed, so that replacing the file leaves the link in place.
        self.path = Path(os.path.realpath(path))
        self._largest = largest
        self._draft = Path(f"{self.path}.tmp")
        self._lock = FileLock(f"{self.path}.lock", blocking=False, thread_local=False)
        self._seen: bytes | None = None

    def read(self) -> bytes | None:
        """None if there is no file. A file that is too large is read to one byte past the limit."""
        self._seen = self._contents()
        return self._seen

    def claim(self) -> None:
        """Lock the file against other copies of the game. The system frees the lock even after a kill."""
        if self._lock.is_locked:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout as error:
            raise InUseError from error
        if self._contents() != self._seen:
            self.release()
            raise InUseError

    def write(self, data: bytes) -> None:
        self.claim()
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise PermissionError(None, _("The file is read-only"))
        try:
            with self._draft.open("wb") as draft:
                draft.write(data)
                draft.flush()
                os.fsync(draft.fileno())
            with suppress(OSError):
                shutil.copymode(self.path, self._draft)
            self._draft.replace(self.path)
        except OSError:
            with suppress(OSError):
                self._draft.unlink()
            raise

    def set_aside(self) -> Path:
        """Rename a damaged file, so that a new one can take its place."""
        self.claim()
        return self.path.rename(self._unused_name("damaged"))

    def keep_copy(self) -> Path:
        """Copy the file, before it is rewritten with repairs or in a newer format."""
        self.claim()
        return Path(shutil.copy(self.path, self._unused_name("old")))

    def delete(self) -> None:
        if not self._lock.is_locked and not os.path.lexists(self.path):
            return
        self.claim()
        copies = self.path.parent.glob(f"{glob.escape(self.path.name)}.old-*")
        for file in (*(copy for copy in copies if copy.name.rpartition("-")[2].isdigit()), self._draft, self.path):
            file.unlink(missing_ok=True)
        self.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()

    def release(self) -> None:
        self._lock.release()

    def _unused_name(self, label: str) -> Path:
        names = (Path(f"{self.path}.{label}-{number}") for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def _contents(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(self._largest + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

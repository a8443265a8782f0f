"""The profile on disk: one writer at a time, and never half a file."""

import errno
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout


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
        """None if there is no file. One byte past the largest size is enough to refuse it."""
        self._seen = self._contents()
        return self._seen

    def claim(self) -> None:
        """Become the one writer. The system lets go of the lock however the game ends."""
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
            raise PermissionError(errno.EACCES, "The file is read-only")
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
        """Move the file to a name that nothing has."""
        self.claim()
        names = (Path(f"{self.path}.damaged-{number}") for number in count(1))
        return self.path.rename(next(name for name in names if not os.path.lexists(name)))

    def delete(self) -> None:
        if not self._lock.is_locked and not os.path.lexists(self.path):
            return
        self.claim()
        self._draft.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)
        self.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()

    def release(self) -> None:
        self._lock.release()

    def _contents(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(self._largest + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

"""Why a file could not be read or written, in the player's language."""

import errno

from game.language import Words, later

_CAUSES: dict[int | None, Words] = {
    errno.EACCES: later("Permission denied"),
    errno.EEXIST: later("File exists"),
    errno.EISDIR: later("Is a directory"),
    errno.ENAMETOOLONG: later("File name too long"),
    errno.ENOENT: later("No such file or directory"),
    errno.ENOSPC: later("No space left on device"),
    errno.ENOTDIR: later("Not a directory"),
    errno.EROFS: later("Read-only file system"),
}


def cause_of(error: OSError) -> Words:
    """A rarer cause keeps the system's own words."""
    return _CAUSES.get(error.errno) or (error.strerror or type(error).__name__)[:50]

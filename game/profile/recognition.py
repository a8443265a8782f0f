"""Tells a profile, whole or damaged, from any other file. The game must never change a file that is not its own."""

import json
import re
from dataclasses import fields
from typing import Any

from game.profile.preferences import Preferences
from game.profile.saved import Progress, Records, Saved

LARGEST_FILE = 4_000_000
# The names in a profile's top two levels. Another program's file may share a few, but not this many.
_NAMES = {one.name for kind in (Saved, Preferences, Progress, Records) for one in fields(kind)} | {"gold", "diamonds"}
# Only version 1 has this.
_NAMES.add("own_table")
_ENOUGH_NAMES = 8
# How every profile starts, without its spaces and its version number.
_OPENING = b'{"version":,"settings":{"speed"'
# Taking these out leaves the same text from UTF-8 and UTF-16.
_SPACES_AND_MARKS = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"


def version_of(plain: Any) -> int | None:
    """The number may have been put in quotes."""
    found = isinstance(plain, dict) and re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", str(plain.get("version")))
    return int(found[1]) if found else None


def is_profile(data: bytes) -> bool:
    text = data.translate(None, _SPACES_AND_MARKS)
    # An edit may have lost the first brace, or put a comment before it. Other text before it means another document.
    if text.startswith((b"{", b'"', b"//")) and sum(f'"{name}":'.encode() in text for name in _NAMES) >= _ENOUGH_NAMES:
        return True
    try:
        plain = json.loads(data)
    except (ValueError, RecursionError):
        # A profile may be cut short within its first lines, or to nothing.
        return _OPENING.startswith(re.sub(rb":\d+", b":", text)[: len(_OPENING)])
    if not version_of(plain):
        return False
    # A short profile, written by hand, has no names but the game's, or mostly the game's.
    names = [*plain, *(name for section in plain.values() if isinstance(section, dict) for name in section)]
    names.remove("version")
    return not names or 2 * sum(name in _NAMES for name in names) > len(names)

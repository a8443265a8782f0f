"""`Saved` to JSON and back. This says how the game's own values are spelt in the file."""

import json
import re
from datetime import date
from enum import Enum, IntEnum
from fractions import Fraction
from typing import Any, NamedTuple

from cattrs import Converter

from game.engine.cards import Card, spell
from game.engine.parse import parse_cards, parse_spot
from game.engine.spot import Spot
from game.language import later
from game.profile.migrations import latest_version, upgrade
from game.profile.party import CHARACTERS, Character
from game.profile.reader import Place, Reader
from game.profile.recognition import LARGEST_FILE, is_profile, version_of
from game.profile.saved import Saved

_LARGEST_NUMBER = 2**64
_CHARACTERS = {character.key: character for character in CHARACTERS}


class DamagedError(Exception):
    """The file is a profile, but not one that can be read. The message gives the cause."""


class NewerError(Exception):
    """The file is from a later version of the game."""


class ForeignError(Exception):
    """The file is not a profile."""


class Decoded(NamedTuple):
    saved: Saved
    # By place in the file: what each bad value was mended to, or None if it was dropped.
    repairs: dict[str, object]
    upgraded: bool


def _exactly(value: object, kind: type) -> Any:
    """cattrs by itself would read "false" as true, and 2.9 as 2."""
    if type(value) is not kind:
        raise TypeError
    return value


def _number(value: Any, kind: type) -> Any:
    if type(value) not in (int, float) or not abs(value) <= _LARGEST_NUMBER or (kind is int and value % 1):
        raise ValueError
    return kind(value)


def _words(value: object, kind: type) -> Any:
    """JSON text can hold a NUL or half of a surrogate pair, which no font can draw."""
    if re.search("[\\0\\ud800-\\udfff]", _exactly(value, kind)):
        raise ValueError
    return value


def _card(text: str, __: type) -> Card:
    (card,) = parse_cards(text)
    return card


def _converter() -> Converter:
    converter = Converter()
    write, read = converter.register_unstructure_hook, converter.register_structure_hook
    read(bool, _exactly)
    read(str, _words)
    read(int, _number)
    read(float, _number)
    # Enums are stored by name, since a value may be a label, and labels get reworded.
    for enum in (Enum, IntEnum):
        write(enum, lambda member: member.name.lower())
        read(enum, lambda name, kind: kind[name.upper()])
    write(date, date.isoformat)
    read(date, lambda text, __: date.fromisoformat(text))
    write(Fraction, str)
    read(Fraction, lambda text, __: Fraction(*map(int, text.split("/"))))
    write(Card, str)
    read(Card, _card)
    write(Spot, lambda spot: f"{spell(spot.hand)} / {spot.up}")
    read(Spot, lambda text, __: parse_spot(*text.split("/")))
    write(Character, lambda character: character.key)
    read(Character, lambda key, __: _CHARACTERS[key])
    return converter


_CONVERTER = _converter()


def snapshot(saved: Saved) -> dict[str, Any]:
    """Plain data that shares nothing with the game, so another thread may write it."""
    return {"version": latest_version(), **_CONVERTER.unstructure(saved)}


def encode(plain: dict[str, Any]) -> bytes:
    """In ASCII, which no editor's choice of code page can spoil."""
    return json.dumps(plain, indent=2, default=list).encode() + b"\n"


def decode(data: bytes) -> Decoded:
    if not is_profile(data):
        raise ForeignError
    if len(data) > LARGEST_FILE:
        raise DamagedError(later("it is far too large"))
    try:
        plain = json.loads(data)
    except json.JSONDecodeError as error:
        raise DamagedError(later("bad JSON at line {line}", line=error.lineno)) from error
    except (ValueError, RecursionError) as error:
        raise DamagedError(later("it is not JSON in UTF-8 or UTF-16")) from error
    version = version_of(plain) or latest_version()
    if version > latest_version():
        raise NewerError
    reader = Reader(_CONVERTER.structure)
    if plain.get("version") != version:
        reader.repairs["version"] = version
    reader.repairs |= dict.fromkeys(upgrade(plain, version))
    saved = reader.read(plain, Saved, Place())
    return Decoded(saved, reader.repairs, version < latest_version())

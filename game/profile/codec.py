"""`Saved` to JSON and back. cattrs walks the dataclasses; this says how the game's own values are spelt."""

import json
import re
from datetime import date
from enum import Enum
from fractions import Fraction
from typing import Any

from cattrs import BaseValidationError, Converter, transform_error

from game.engine.cards import Card, spell
from game.engine.parse import parse_cards, parse_spot
from game.engine.spot import Spot
from game.profile.party import CHARACTERS, Character
from game.profile.saved import VERSION, Saved, faults

LARGEST_FILE = 4_000_000
_LARGEST_NUMBER = 2**64
_CHARACTERS = {character.key: character for character in CHARACTERS}


class DamagedError(Exception):
    """It says where."""


class NewerError(Exception):
    pass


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
    """JSON can spell a null or half a character, and no font can draw them."""
    if re.search("[\\0\\ud800-\\udfff]", _exactly(value, kind)):
        raise ValueError
    return value


def _card(text: str, _: type) -> Card:
    (card,) = parse_cards(text)
    return card


def _converter() -> Converter:
    converter = Converter()
    write, read = converter.register_unstructure_hook, converter.register_structure_hook
    read(bool, _exactly)
    read(str, _words)
    read(int, _number)
    read(float, _number)
    # By name, since an enum's value may be a label, and labels get reworded.
    write(Enum, lambda member: member.name.lower())
    read(Enum, lambda name, kind: kind[name.upper()])
    write(date, date.isoformat)
    read(date, lambda text, _: date.fromisoformat(text))
    # JSON's keys are always text.
    converter.register_structure_hook_func(
        lambda kind: kind == dict[int, int], lambda pairs, _: {int(key): _number(pairs[key], int) for key in pairs}
    )
    write(Fraction, str)
    read(Fraction, lambda text, _: Fraction(*map(int, text.split("/"))))
    write(Card, str)
    read(Card, _card)
    write(Spot, lambda spot: f"{spell(spot.hand)} / {spot.up}")
    read(Spot, lambda text, _: parse_spot(*text.split("/")))
    write(Character, lambda character: character.key)
    read(Character, lambda key, _: _CHARACTERS[key])
    return converter


_CONVERTER = _converter()


def snapshot(saved: Saved) -> dict[str, Any]:
    """Plain data that shares nothing with the game, so another thread may write it."""
    plain: dict[str, Any] = _CONVERTER.unstructure(saved)
    return plain


def encode(plain: dict[str, Any]) -> bytes:
    """In ASCII, which no editor's choice of code page can spoil."""
    return json.dumps(plain, indent=2, default=list).encode() + b"\n"


def decode(data: bytes) -> Saved:
    if len(data) > LARGEST_FILE:
        raise DamagedError("it is far too large")
    try:
        plain = json.loads(data)
    except json.JSONDecodeError as error:
        raise DamagedError(f"bad JSON at line {error.lineno}") from error
    except (ValueError, RecursionError) as error:
        raise DamagedError("it is not JSON in UTF-8 or UTF-16") from error
    version = plain.get("version") if isinstance(plain, dict) else None
    if type(version) is not int or version < 1:
        raise DamagedError("it has no version number")
    if version > VERSION:
        raise NewerError
    try:
        saved = _CONVERTER.structure(plain, Saved)
    except BaseValidationError as error:
        raise DamagedError(_at(transform_error(error)[0].rpartition("@ $.")[2])) from error
    if place := next(faults(saved), None):
        raise DamagedError(_at(place))
    return saved


def _at(place: str) -> str:
    return f"a bad value in {ascii(place[:48])[1:-1]}"

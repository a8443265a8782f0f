"""Builds the saved dataclasses from plain JSON data, so that a bad value costs only itself.

A bad value is mended if its meaning is clear. Otherwise it is dropped, and its field takes its default. If the field
has no default, the object that holds it is dropped in turn.
"""

import json
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from game.engine.spot import Spot
from game.profile.limits import CHECKS, RANGES, USUAL_RANGE

_field_types = cache(get_type_hints)


class Place(NamedTuple):
    """Where a value is in the file, such as `purses.gold.balance`, and the pattern for it, `purses.*.balance`."""

    path: str = ""
    pattern: str = ""

    def child(self, key: object, pattern: str) -> "Place":
        return Place(f"{self.path}.{key}".lstrip("."), f"{self.pattern}.{pattern}".lstrip("."))


# By key: each part's JSON value, its type and its place.
Parts = dict[Any, tuple[Any, Any, Place]]


class Reader:
    def __init__(self, structure: Callable[[Any, Any], Any]) -> None:
        """`structure` turns one JSON value with no parts into a given type, or raises."""
        self._structure = structure
        # By path: what each bad value was mended to, or None if it was dropped.
        self.repairs: dict[str, object] = {}

    def read(self, plain: Any, kind: Any, place: Place) -> Any:
        """Raises if nothing can be made of the value."""
        origin, inner = get_origin(kind), get_args(kind)
        if origin is UnionType:
            return None if plain is None else self.read(plain, inner[0], place)
        if isinstance(kind, type) and is_dataclass(kind) and kind is not Spot:
            types = _field_types(kind)
            parts = {key: (value, types[key], place.child(key, key)) for key, value in plain.items() if key in types}
            return self._assemble(parts, lambda values: kind(**values), place)
        if origin in (dict, Mapping):
            return self._assemble(self._entries(plain, inner[0], inner[1], place), dict, place)
        if isinstance(plain, list) and (origin in (list, deque) or ... in inner):
            items = {number: (value, inner[0], place.child(number, "*")) for number, value in enumerate(plain)}
            return self._assemble(items, lambda values: origin(values.values()), place)
        if origin and not isinstance(plain, list):
            raise TypeError(place.path)
        return self._single(plain, kind, place)

    def _single(self, plain: Any, kind: Any, place: Place) -> Any:
        try:
            value = _checked(self._structure(plain, kind), place)
        except Exception:
            # Text may be a word in the wrong case, or a number or a truth value in quotes.
            meant = plain.strip().lower()
            with suppress(ValueError):
                meant = json.loads(meant)
            value = _checked(self._structure(meant, kind), place)
            self.repairs[place.path] = meant
        if kind in (int, float):
            least, most = RANGES.get(place.pattern, USUAL_RANGE)
            if not least <= value <= most:
                value = self.repairs[place.path] = min(max(value, least), most)
        return value

    def _assemble(self, parts: Parts, build: Callable[[Any], Any], place: Place) -> Any:
        """A dataclass, dictionary or list, from those of its parts that can be read and that go together."""
        values = {}
        for key, (plain, kind, where) in parts.items():
            try:
                values[key] = self.read(plain, kind, where)
            except Exception:
                self._drop(where)
        with suppress(Exception):
            return _checked(build(values), place)
        # Start with no part, and add each that does no harm. If even that start fails, the whole is dropped.
        kept: dict[Any, Any] = {}
        whole = _checked(build(kept), place)
        for key, value in values.items():
            try:
                whole = _checked(build(kept | {key: value}), place)
                kept[key] = value
            except Exception:
                self._drop(parts[key][2])
        return whole

    def _entries(self, plain: dict[str, Any], key_kind: Any, kind: Any, place: Place) -> Parts:
        parts = {}
        for text, value in plain.items():
            where = place.child(text, "*")
            try:
                # JSON's keys are always text.
                parts[self._structure(int(text) if key_kind is int else text, key_kind)] = value, kind, where
            except Exception:
                self._drop(where)
        return parts

    def _drop(self, place: Place) -> None:
        """Repairs made inside the value, which are the latest ones, no longer matter."""
        while self.repairs and next(reversed(self.repairs)).startswith(f"{place.path}."):
            self.repairs.popitem()
        self.repairs[place.path] = None


def _checked(value: Any, place: Place) -> Any:
    if place.pattern in CHECKS and not CHECKS[place.pattern](value):
        raise ValueError(place.path)
    return value

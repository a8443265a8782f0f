"""Numbered upgrades of the profile's format. They work on plain JSON data, so no older class has to be kept."""

from collections.abc import Callable
from typing import Any

# For each version after the first: the places that changed in it, each with a function from the old value to the new.
# For example, `2: {"records.best_sprint": lambda score: score * 10}`. Never edit a step that has been released.
STEPS: dict[int, dict[str, Callable[[Any], Any]]] = {}


def latest_version() -> int:
    return max(STEPS, default=1)


def upgrade(plain: dict[str, Any], version: int) -> list[str]:
    """Bring `plain` up to date, in place. A value that its step fails on is dropped; returns the places of those."""
    dropped = []
    for number in range(version + 1, latest_version() + 1):
        for place, convert in STEPS[number].items():
            *path, name = place.split(".")
            parent: Any = plain
            for key in path:
                parent = parent.get(key) if isinstance(parent, dict) else None
            if isinstance(parent, dict) and parent.get(name) is not None:
                try:
                    parent[name] = convert(parent.pop(name))
                except Exception:  # An edited file can hold anything at all.
                    dropped.append(place)
    return dropped

"""Numbered upgrades of the profile's format. They work on plain JSON data, so no older class has to be kept."""

from collections.abc import Callable
from typing import Any

from game.profile import voyage_upgrade

# Version 1 stored this as "My casino" until the player entered one.
_NO_CASINO = {"pays": [100, 50, 20, 7, 5, 4, 3, 2, 1], "qualifier": "ace_king", "shown": 1, "dead": 0}


def _list_casinos(progress: dict[str, Any]) -> dict[str, Any]:
    own = progress.pop("own_table", None) or {}
    entered = not isinstance(own, dict) or any(value != _NO_CASINO.get(name) for name, value in own.items())
    return {"casinos": [own] * entered} | progress


# For each version after the first: the places that changed in it, each with a function from the old value to the new.
# Never edit a step that has been released.
STEPS: dict[int, dict[str, Callable[[Any], Any]]] = {
    2: {
        "progress": _list_casinos,
        "records.logbook.run": voyage_upgrade.run,
        "records.logbook": voyage_upgrade.logbook,
        "records.trophies": voyage_upgrade.trophies,
    },
}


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

"""Splits a line into runs, each of one font, script and direction, in the order that they are seen."""

from functools import lru_cache
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from pygame import Font

from game.language.letters import LEFT_TO_RIGHT_MARK, has_right_to_left, letters
from game.ui import assets, fonts
from game.ui.theme import Face

# The fonts lack these, so each is a run of its own, drawn from artwork.
SYMBOLS = {"♠": "suits/spades", "♥": "suits/hearts", "♦": "suits/diamonds", "♣": "suits/clubs", "★": "icons/star"}
SYMBOLS |= {"✓": "icons/check", "✗": "icons/cross"}


class Shaping(NamedTuple):
    path: Path
    script: str
    right_to_left: bool


class Run(NamedTuple):
    text: str
    # Where it starts in the line as typed.
    start: int
    # None for the game's own font, from left to right.
    shaping: Shaping | None = None

    @property
    def right_to_left(self) -> bool:
        return self.shaping is not None and self.shaping.right_to_left

    def font(self, face: Face, pixels: int) -> Font:
        if self.shaping is None:
            return fonts.font(face, pixels)
        return fonts.shaping_font(self.shaping.path, pixels, self.shaping.script, self.shaping.right_to_left)


def is_plain(text: str, face: Face) -> bool:
    """Whether the game's own font and symbols can draw it all."""
    return text.isascii() or all(c in SYMBOLS or c in "\n\xa0" or fonts.in_own_font(c, face) for c in text)


@lru_cache(maxsize=4096)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    if text.isascii():
        return (Run(text, 0),) if text else ()
    parts = list(text) if is_plain(text, face) else letters(text)
    starts = [0, *accumulate(map(len, parts))]
    order = _order_seen(parts) if has_right_to_left(text) else [(place, 0) for place in range(len(parts))]

    def kind(seen: tuple[int, int]) -> tuple[Shaping | None, int, int | None]:
        place, level = seen
        alone = parts[place] in SYMBOLS or parts[place] == LEFT_TO_RIGHT_MARK
        return _shaping(parts[place], face, level % 2 == 1), level, place if alone else None

    found = []
    for (shaping, _, _), group in groupby(order, kind):
        places = [place for place, _ in group]
        start, end = starts[min(places)], starts[max(places) + 1]
        if text[start:end] != LEFT_TO_RIGHT_MARK:
            found.append(Run(text[start:end], start, shaping))
    return tuple(found)


def _shaping(letter: str, face: Face, right_to_left: bool) -> Shaping | None:
    """A letter that no font has is left to the game's own, which draws a box."""
    path = None if is_plain(letter, face) else fonts.installed_font(letter, face != "regular")
    if path is None and not right_to_left:
        return None
    return Shaping(path or assets.font_path(face), fonts.script_of(letter[0]), right_to_left)


def _order_seen(parts: list[str]) -> list[tuple[int, int]]:
    """Each letter's place as typed and its bidi level, odd for right to left, in a line that reads left to right."""
    from bidi import algorithm  # Loaded only for a name that needs it.

    # The steps of `get_display`, which keeps the levels to itself. Control characters are given no say in the order.
    line = "".join(part[0] if part[0].isprintable() or part == LEFT_TO_RIGHT_MARK else " " for part in parts)
    storage = algorithm.get_empty_storage() | {"base_level": 0, "base_dir": "L"}
    algorithm.get_embedding_levels(line, storage)
    for place, character in enumerate(storage["chars"]):
        character["place"] = place
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)
    return [(character["place"], character["level"]) for character in storage["chars"]]

"""Which font has a letter: one of the game's own, or else one that is installed."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Font

from game.language.letters import JOINERS, LEFT_TO_RIGHT_MARK
from game.ui import assets
from game.ui.theme import Face

# The usual sans-serif fonts of Linux, Windows and macOS, by how pygame's names for them start.
_USUAL = (
    *("notosanscjk", "dejavusans", "segoeui", "nirmala", "leelawadee", "microsoftyahei", "malgun", "yugothic"),
    *("geeza", "arialhb", "kohinoor", "thonburi", "hiragino", "applesdgothic", "arialunicode"),
)
# Pictures of one size and colour, and placeholders for every character.
_UNUSABLE = ("emoji", "lastresort")
_UNASSIGNED = "\u0378"
_PROBING_SIZE = 100


@lru_cache(maxsize=64)
def font(face: Face, pixels: int) -> Font:
    return Font(assets.font_path(face), max(1, pixels))


@lru_cache(maxsize=32)
def shaping_font(path: Path, pixels: int, script: str, right_to_left: bool) -> Font:
    typeface = Font(path, max(1, pixels))
    typeface.set_script(script)
    typeface.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return typeface


def script_of(character: str) -> str:
    """Its ISO 15924 code, such as Arab."""
    from fontTools import unicodedata  # Loaded only for a name that needs it.

    return str(unicodedata.script(character))


def needs_no_glyph(character: str) -> bool:
    """True of joiners and of the selectors that pick a form of a Chinese character."""
    selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return selector or character in JOINERS + LEFT_TO_RIGHT_MARK


@lru_cache(maxsize=4096)
def in_own_font(character: str, face: Face) -> bool:
    return character.isprintable() and (character.isascii() or _has(font(face, _PROBING_SIZE), character))


@lru_cache(maxsize=1024)
def installed_font(letter: str, bold: bool) -> Path | None:
    wanted = "".join(c for c in letter if not needs_no_glyph(c))
    if not wanted or not wanted.isprintable():
        return None
    for name in _likeliest_first(script_of(wanted[0])):
        path = pygame.font.match_font(name, bold)
        try:
            if path and _has(Font(path, _PROBING_SIZE), wanted):
                return Path(path)
        except (OSError, pygame.error):
            continue  # Systems also list fonts that are damaged, gone, or of a kind that SDL cannot read.
    return None


@lru_cache(maxsize=32)
def _likeliest_first(script: str) -> list[str]:
    """Opening a font takes time, so the search starts with those named for the script, then the usual ones."""
    from fontTools import unicodedata

    word = unicodedata.script_name(script).replace(" ", "").lower()

    def rank(name: str) -> tuple[bool, int, bool, int, str]:
        usual = next((place for place, start in enumerate(_USUAL) if name.startswith(start)), len(_USUAL))
        return not name.endswith(word), usual, "sans" not in name, len(name), name

    return sorted((name for name in pygame.font.get_fonts() if not any(part in name for part in _UNUSABLE)), key=rank)


def _has(typeface: Font, characters: str) -> bool:
    """A missing character measures exactly as an unassigned one does."""
    missing, *found = typeface.metrics(_UNASSIGNED + characters)
    return all(metrics and metrics != missing for metrics in found)

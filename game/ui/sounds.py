"""The sound effects that there are, and their recordings."""

import sys
from bisect import bisect_left
from itertools import accumulate

import pygame
from pygame import mixer

from game.ui import assets

# Only one fanfare plays at a time. While it does, the music drops to this share of its volume.
FANFARES = {
    "win-small": 0.7,
    "win-medium": 0.5,
    "win-big": 0.3,
    "win-huge": 0.12,
    "win-royal": 0.12,
    "honour": 0.3,
    "broke": 0.3,
    "podium": 0.12,
    "total-large": 0.5,
    "toll-made": 0.3,
    "boss": 0.3,
    "wreck": 0.12,
    "landfall": 0.12,
}
# Sounds that are a rising scale, and how many notes each has.
LADDERS = {"pop": 5, "count": 12, "chips": 16, "odds": 16, "boost": 16}
# `NAMES` are worth loading early. The Voyage's sounds and the charms' cues load when they are first played.
VOYAGE_NAMES = (
    *("swap", "tool", "chips", "odds", "boost", "slam", "total-small", "total-medium", "total-large"),
    *("toll-made", "toll", "plank", "pearl", "buy", "sell", "level-up", "mark", "overboard"),
    *("sail", "boss", "wreck", "landfall"),
)
NAMES = (
    *("shuffle", "slide", "flip", "chip", "sweep", "fold", "button", "refuse", "tick", "coins", "firework"),
    *("no-qualify", "push", "loss", "big-deal", "refill", "right", "wrong", "star", "turn", "medal"),
    *(name for name in (*LADDERS, *FANFARES) if name not in VOYAGE_NAMES),
)

RATE = 44_100
_FULL = 128
# For each high byte of a 16-bit sample, the most that the sample's size can be, in 128ths.
_LEVELS = bytes([*range(1, _FULL + 1), *range(_FULL, 0, -1)])


class Take:
    """One recording of a sound."""

    def __init__(self, sound: mixer.Sound) -> None:
        self.sound = sound
        self.seconds = sound.get_length()
        # A sample's high byte gives its level closely enough, and bytes are quick to search.
        levels = sound.get_raw()[sys.byteorder == "little" :: 2].translate(_LEVELS)
        # For each level, loudest first: the place of the last sample that is at least as loud.
        self._heard_until = list(accumulate((levels.rfind(level) for level in range(_FULL, 0, -1)), max))

    def peak_after(self, seconds: float) -> float:
        """An upper bound on every sample from this time on, from 0 to 1."""
        sample = 2 * int(max(0, seconds) * RATE)
        return max(1, _FULL - bisect_left(self._heard_until, sample)) / _FULL


def load_takes(name: str) -> list[Take]:
    """The files `name-1.ogg`, `name-2.ogg` and so on. A sound that cannot be read has none, and is silent."""
    paths = (assets.folder() / "sounds").glob(f"{name}-[0-9]*.ogg")
    in_order = sorted(paths, key=lambda path: (len(path.name), path.name))
    try:
        return [Take(sound) for sound in map(mixer.Sound, in_order) if sound.get_length()]
    except (pygame.error, OSError):
        return []

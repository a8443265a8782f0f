"""The player's settings. Each has a flag, and a profile keeps them all. The command line reads this without pygame."""

import math
from dataclasses import dataclass, field

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.8, "instant": math.inf}
USUAL_WINDOW = (1280, 720)
SMALLEST_WINDOW = (640, 360)
LARGEST_WINDOW = (7680, 4320)


def can_bind(key: str) -> bool:
    return key == "space" or (len(key) == 1 and key.isprintable() and not key.isdigit())


@dataclass
class Preferences:
    speed: str = "normal"
    effects_volume: int = 100
    music_volume: int = 60
    muted: bool = False
    # The window's size when it is not full screen.
    window: tuple[int, int] = USUAL_WINDOW
    fullscreen: bool = False
    four_colour: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    learning: bool = False
    # At the table and in practice, the hand stays unsorted and unnamed until the player has decided.
    read_own_cards: bool = False
    # Rebound keys, from the usual key to the player's. Assign a new dictionary; do not change this one in place.
    keys: dict[str, str] = field(default_factory=dict)
    speech: bool = False
    # A language's code. Empty, or one that the game lacks, follows the system.
    language: str = ""

    @property
    def instant(self) -> bool:
        return math.isinf(SPEEDS[self.speed])

    def paced(self, dt: float) -> float:
        """Animation time for `dt` of real time."""
        return math.inf if self.instant else dt * SPEEDS[self.speed]

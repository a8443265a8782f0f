"""Cues for the charms that nature made: creatures, plants, the land and the sky."""

from collections.abc import Iterator

from numpy.random import Generator

from tools.synth.dsp import Cue, fade
from tools.synth.effects import TABLE, WOOD, burst, knock
from tools.synth.instruments import (
    hand_drum,
    play_chimes,
    play_marimba,
    play_pan,
)
from tools.synth.notation import pitch
from tools.synth.props import (
    HUSK,
    NASAL,
    REED,
    Score,
    boom,
    bubble,
    glide,
    placed,
    play_strings,
    splash,
    thunder,
    whistle,
    wind,
)


def _gull(rng: Generator) -> Iterator[Cue]:
    for start, seconds in ((0, 0.26), (0.3, 0.12), (0.45, 0.12)):
        yield start, glide([900, 1400, 1320, 1150, 880], seconds, NASAL, (70, 0.025))


def _dolphin(_: Generator) -> Iterator[Cue]:
    """It chatters, and then whistles."""
    for click in range(6):
        yield 0.05 * click, 0.7 * glide([1900, 2500], 0.03, (1, 0.3))
    yield 0.33, 0.6 * glide([1700, 2900, 2200, 3300], 0.28)


def _shark_tooth(rng: Generator) -> Iterator[Cue]:
    """Something large comes closer, and snaps."""
    yield 0, 0.4 * hand_drum(rng, 131)
    yield from play_strings("F3:2 G3:2 F3:1 G3:1", 0.075, 0.05)
    yield 0.5, knock(rng, WOOD, 2.4, 1.0)


def _pufferfish(rng: Generator) -> Iterator[Cue]:
    """It swells in three gulps, and lets go."""
    for gulp, hertz in enumerate((260, 350, 470)):
        yield 0.12 * gulp, glide([hertz, 1.35 * hertz], 0.1, (1, 0.3))
    yield 0.4, 0.6 * glide([900, 700, 380], 0.3, REED, (38, 0.1))


def _volcano(rng: Generator) -> Iterator[Cue]:
    """A rumble, the blast, and falling stones."""
    yield 0, 0.4 * knock(rng, TABLE, 0.6, 0.3)
    yield 0, 0.3 * thunder(rng, 0.6)
    yield 0.36, boom(rng, 55, 0.1)
    for stone in range(4):
        yield 0.52 + 0.05 * stone, 0.25 * knock(rng, HUSK, rng.uniform(0.8, 1.8), 0.4)


SCORES: dict[str, Score] = {
    "gull": _gull,
    "turtle-shell": lambda rng: [
        (0, knock(rng, HUSK, 0.375, 0.4)),
        (0.04, 0.6 * fade(glide([175, 262, 349], 0.4, (1, 0.5, 0.2), (17, 0.12)), 0.005, 0.35)),
    ],
    "conch": lambda rng: [
        (0, glide([pitch("D4"), *[pitch("F4")] * 6], 0.58, (1, 0.55, 0.2, 0.08), (5.5, 0.006))),
        (0, 0.1 * wind(rng, 0.5, 700, 1100)),
    ],
    "twin-pearls": lambda _: play_chimes("A5+A6:1 A5+A6:1", 0.15, 0.07),
    "sea-serpent": lambda rng: [
        (0, 0.5 * burst(rng, 400, 2500, 0.001, 0.02)),
        (0, glide([87, 147, 131, 73], 0.5, (0.6, 1, 0.9, 0.8, 0.7, 0.5, 0.4, 0.3), (29, 0.13))),
        (0.25, 0.4 * wind(rng, 0.4, 3500, 6000)),
    ],
    "minnow": lambda _: [(0.065 * blip, bubble(hertz)) for blip, hertz in enumerate((700, 880, 780, 1050, 1400))],
    # A heartbeat, and a blush.
    "coral-heart": lambda rng: [
        (0, hand_drum(rng, 110)),
        (0.15, hand_drum(rng, 131)),
        *placed(0.6, play_pan(rng, "A4+F5:1", 0.1, 0.6, 0.16), 0.15),
    ],
    "coconut": lambda rng: [
        (start, level * knock(rng, HUSK, tuning, 0.15))
        for start, level, tuning in ((0, 1, 0.75), (0.18, 0.85, 1), (0.3, 0.7, 0.75), (0.38, 0.5, 1), (0.43, 0.3, 1))
    ],
    # A slow strum.
    "sunset": lambda _: play_strings("F3:1 C4:1 A4:1 C5:1 E5:1 G5:1", 0.04, 0.25),
    # A twinkle for each arm.
    "starfish": lambda _: play_chimes("C6:1 F6:1 D6:1 G6:1 F6:1", 0.1, 0.05),
    # A small whinny, and a gallop of bubbles.
    "seahorse": lambda _: [
        (0, glide([1100, 1500, 1250, 900], 0.3, (1, 0.3), (19, 0.09))),
        *((start, 0.8 * bubble(520)) for start in (0.36, 0.43, 0.5)),
    ],
    # Eight suckers let go.
    "octopus": lambda _: [(0.075 * arm, bubble(700 - 50 * arm + 90 * (arm % 2))) for arm in range(8)],
    # Castanets.
    "crab": lambda rng: [(0.045 * step, knock(rng, WOOD, 2.9 + step % 2, 0.4)) for step in (0, 1, 5, 6, 9, 10, 11)],
    # It wobbles, and stings.
    "jellyfish": lambda _: [
        (0, glide([330, 440, 392], 0.42, (1, 0.15), (11, 0.2))),
        (0.42, 0.4 * glide([2400, 1800], 0.14, NASAL[:2], (90, 0.2))),
    ],
    "dolphin": _dolphin,
    "shark-tooth": _shark_tooth,
    # Out of the water, over, and in again.
    "flying-fish": lambda rng: [
        (0, splash(rng, 0.12)),
        (0.03, 0.5 * glide([600, 1500, 1900, 1700, 1000], 0.45, (1,), (32, 0.04))),
        (0.48, splash(rng, 0.25)),
    ],
    "pufferfish": _pufferfish,
    "hummingbird": lambda _: [
        (0, 0.45 * glide([190, 240, 200, 260], 0.6, (1, 0.7, 0.4), (48, 0.15))),
        *((start, glide([3000, 4200, 3500], 0.06)) for start in (0.1, 0.2, 0.45)),
    ],
    # Two honks.
    "flamingo": lambda _: [(start, glide([330, 415, 370], 0.15, (0.3, 0.6, 1, 0.8, 0.5))) for start in (0, 0.32)],
    # A chop, and a ukulele.
    "pineapple": lambda rng: [
        (0, 0.6 * burst(rng, 900, 4500, 0.001, 0.015)),
        *placed(0.6, play_strings("G4+Bb4+D5:2 G4+Bb4+D5:1 A4+C5+F5:1", 0.1, 0.07), 0.12),
    ],
    # It drops from the tree, and is ripe.
    "mango": lambda rng: [
        (0, 0.5 * whistle(0.24, "D6", "A5", "D5")),
        (0.24, hand_drum(rng, 175)),
        *play_marimba(rng, "-:4 G4:1 Bb4:1", 0.1, 0.06),
    ],
    # A slide guitar opens it.
    "hibiscus": lambda _: [
        (0, glide([pitch(note) for note in (low, *[high] * 3)], 0.6, (1, 0.4, 0.2), (6, 0.008)))
        for low, high in (("F5", "A5"), ("A5", "C6"))
    ],
    # The fronds rustle over a lazy marimba.
    "palm-tree": lambda rng: [
        (0, 0.22 * wind(rng, 0.7, 2200, 4200)),
        *play_marimba(rng, "D5:3 Bb4:2 G4:1", 0.09, 0.07),
    ],
    "volcano": _volcano,
    # A note for each colour.
    "rainbow": lambda _: play_chimes("F5:1 G5:1 A5:1 C6:1 F6:1 A6:1 C7:1", 0.075, 0.07),
    # An owl.
    "full-moon": lambda _: [
        (0, whistle(0.13, "A4", "Bb4", "A4")),
        (0.3, glide([466, 494, 466, 415], 0.42, (1, 0.05), (13, 0.02))),
    ],
    # It breaks the surface, and roars.
    "kraken": lambda rng: [
        (0, splash(rng, 0.3)),
        (0.14, glide([58, 98, 110, 92, 52], 0.62, (0.4, 0.7, 1, 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4), (37, 0.2))),
    ],
}

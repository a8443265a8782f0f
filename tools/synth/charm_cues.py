"""A short cue for each charm, made of what its object is made of. Those with a pitch are in F major."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.random import Generator

from game.voyage.charms import Charm
from tools.synth.dsp import Cue, Signal, fade, mix, noise, reverberation
from tools.synth.effects import COIN, WOOD, burst, knock
from tools.synth.instruments import brass, hand_drum, marimba, play_brass, play_chimes, play_pan
from tools.synth.notation import pitch
from tools.synth.props import bell, boom, bubble, creak, glide, play_strings, splash, wind

Score = Callable[[Generator], Iterable[Cue]]
_SECONDS = 0.8
_IRON = ((233, 1.0, 0.09), (587, 0.8, 0.07), (1010, 0.6, 0.05), (1730, 0.4, 0.03))
_LINK = ((1500, 1.0, 0.008), (2700, 0.8, 0.008), (4100, 0.5, 0.005))
_HUSK = ((698, 1.0, 0.022), (1130, 0.25, 0.008))
_REED, _NASAL = (1, 0.1, 0.5, 0.1, 0.25), (0.5, 1, 0.8, 0.5, 0.25)


def _at(level: float, cues: Iterable[Cue], delay: float = 0) -> Iterator[Cue]:
    return ((start + delay, level * sound) for start, sound in cues)


def _whistle(seconds: float, *notes: str) -> Signal:
    return glide([pitch(note) for note in notes], seconds, (1, 0.08))


def _spyglass(rng: Generator) -> Iterator[Cue]:
    """Three brass tubes slide out, and the lens catches the light."""
    for tube in range(3):
        yield 0.075 * tube, 0.5 * knock(rng, _LINK, 0.7 + 0.2 * tube, 0.5)
        yield 0.075 * tube, 0.2 * glide([700 + 250 * tube, 1100 + 350 * tube], 0.07)
    yield 0.24, bell(pitch("C7"), 0.09)


def _lantern(rng: Generator) -> Iterator[Cue]:
    """A match, and a warm chord as the wick takes."""
    yield 0, 0.5 * burst(rng, 2000, 6000, 0.003, 0.025)
    yield 0.06, 0.35 * wind(rng, 0.25, 300, 900)
    for note in ("F4", "A4", "C5"):
        yield 0.12, 0.4 * fade(_whistle(0.45, note, note), 0.12, 0.3)


def _tide_chart(rng: Generator) -> Iterator[Cue]:
    """Paper unrolls."""
    for crackle in range(9):
        yield 0.03 * crackle, rng.uniform(0.3, 0.5) * burst(rng, 1200, 5200, 0.002, 0.008)
    yield from play_strings("C4:1 G4:1", 0.1, 0.12)


def _gull(rng: Generator) -> Iterator[Cue]:
    for start, seconds in ((0, 0.26), (0.3, 0.12), (0.45, 0.12)):
        yield start, glide([900, 1400, 1320, 1150, 880], seconds, _NASAL, (70, 0.025))


def _anchor(rng: Generator) -> Iterator[Cue]:
    """The chain runs out, and the iron lands."""
    for link in range(7):
        yield 0.032 * link, 0.4 * knock(rng, _LINK, 1.1 - 0.05 * link, 0.4)
    yield 0.24, knock(rng, _IRON, 0.75, 0.5)


def _powder_keg(rng: Generator) -> Iterator[Cue]:
    """A fuse, a bang and falling splinters."""
    yield 0, 0.25 * fade(noise(rng, 0.25, 3500, 7500), 0.002, 0.03)
    yield 0.24, boom(rng, 120, 0.07)
    for splinter in range(5):
        yield 0.34 + 0.055 * splinter, 0.2 * knock(rng, WOOD, rng.uniform(1.2, 2.4), 0.3)


def _dinghy(rng: Generator) -> Iterator[Cue]:
    """Two strokes of the oars."""
    for start in (0, 0.28):
        yield start, 0.7 * knock(rng, WOOD, 0.6, 0.2)
        yield start + 0.05, 0.7 * splash(rng, 0.2)


def _doubloon(rng: Generator) -> Iterator[Cue]:
    """A coin is flipped, and spins down."""
    yield 0, bell(pitch("F6"), 0.1)
    for bounce in range(11):
        yield 0.6 - 0.44 * 0.78**bounce, 0.5 * 0.88**bounce * knock(rng, COIN, 0.75, 0.1)


def _black_flag(rng: Generator) -> Iterator[Cue]:
    for flap in range(3):
        yield 0.06 * flap, 0.5 * burst(rng, 200, 1500, 0.003, 0.014)
    yield from _at(0.6, play_brass(rng, "A3:1 D3+A3+D4:4", 0.09, 1.0), 0.1)


def _treasure_chest(rng: Generator) -> Iterator[Cue]:
    yield 0, 0.7 * creak(rng, 0.22, 50, 130)
    for coin in range(8):
        yield 0.22 + 0.035 * coin, 0.5 * knock(rng, COIN, rng.choice((0.625, 0.75, 1)), 0.1)


def _hourglass(rng: Generator) -> Iterator[Cue]:
    yield 0, 0.07 * wind(rng, 0.6, 6000, 4500)
    for tick in range(4):
        yield 0.13 * tick, knock(rng, WOOD, 1.7 if tick % 2 else 2.25, 0.1)


SCORES: dict[Charm, Score] = {
    Charm.SPYGLASS: _spyglass,
    Charm.LANTERN: _lantern,
    # A boatswain's call.
    Charm.CROWS_NEST: lambda _: [(0, _whistle(0.5, "F6", "F6", "C7", "C7", "C7", "C7", "A6", "F6"))],
    Charm.TIDE_CHART: _tide_chart,
    Charm.HOOK: lambda rng: [
        (0, knock(rng, _LINK, 1, 0.4)),
        (0, 0.4 * glide([900, 3100], 0.11, (1, 0.4))),
        (0.1, 0.8 * bell(pitch("A6"), 0.07)),
    ],
    Charm.FISHING_NET: lambda rng: [
        *((0.022 * click, 0.4 * knock(rng, WOOD, 3, 0.5)) for click in range(8)),
        (0.18, splash(rng, 0.42)),
    ],
    Charm.GULL: _gull,
    Charm.ANCHOR: _anchor,
    Charm.CANNON: lambda rng: [(0, boom(rng, 70, 0.13)), (0.12, 0.08 * glide([1900, 900], 0.45))],
    Charm.POWDER_KEG: _powder_keg,
    Charm.DINGHY: _dinghy,
    # Rubber squeaks.
    Charm.LIFEBUOY: lambda _: [(0, glide([620, 930, 870], 0.11, _REED)), (0.15, glide([700, 1180, 1047], 0.17, _REED))],
    Charm.TURTLE_SHELL: lambda rng: [
        (0, knock(rng, _HUSK, 0.375, 0.4)),
        (0.04, 0.6 * fade(glide([175, 262, 349], 0.4, (1, 0.5, 0.2), (17, 0.12)), 0.005, 0.35)),
    ],
    Charm.CONCH: lambda rng: [
        (0, glide([pitch("D4"), *[pitch("F4")] * 6], 0.58, (1, 0.55, 0.2, 0.08), (5.5, 0.006))),
        (0, 0.1 * wind(rng, 0.5, 700, 1100)),
    ],
    Charm.DOUBLOON: _doubloon,
    Charm.BLACK_FLAG: _black_flag,
    Charm.TWIN_PEARLS: lambda _: play_chimes("A5+A6:1 A5+A6:1", 0.15, 0.07),
    # A prong at a time.
    Charm.TRIDENT: lambda _: [
        (0.085 * prong, bell(pitch(note), 0.16)) for prong, note in enumerate(("F4", "C5", "G5"))
    ],
    Charm.SEA_SERPENT: lambda rng: [
        (0, 0.5 * burst(rng, 400, 2500, 0.001, 0.02)),
        (0, glide([87, 147, 131, 73], 0.5, (0.6, 1, 0.9, 0.8, 0.7, 0.5, 0.4, 0.3), (29, 0.13))),
        (0.25, 0.4 * wind(rng, 0.4, 3500, 6000)),
    ],
    Charm.MINNOW: lambda _: [(0.065 * blip, bubble(hertz)) for blip, hertz in enumerate((700, 880, 780, 1050, 1400))],
    Charm.CROWN: lambda rng: [(0, 0.2 * bell(pitch("C6"), 0.05)), *play_brass(rng, "C5:1 C5:1 C5:1 F5+A5:4", 0.07, 1)],
    # A heartbeat, and a blush.
    Charm.CORAL_HEART: lambda rng: [
        (0, hand_drum(rng, 110)),
        (0.15, hand_drum(rng, 131)),
        *_at(0.6, play_pan(rng, "A4+F5:1", 0.1, 0.6, 0.16), 0.15),
    ],
    # The needle swings, and settles.
    Charm.COMPASS: lambda rng: [
        (0, 0.5 * knock(rng, _LINK, 1.3, 0.2)),
        (0, 0.6 * glide([784, 1400, 880, 1240, 960, 1110, 1020, 1047, 1047, 1047], 0.52)),
    ],
    Charm.DRUM: lambda rng: [
        (0.07 * step, hand_drum(rng, pitch(note))) for step, note in ((0, "C4"), (1, "C4"), (2, "F4"), (4, "F3"))
    ],
    Charm.COCONUT: lambda rng: [
        (start, level * knock(rng, _HUSK, tuning, 0.15))
        for start, level, tuning in ((0, 1, 0.75), (0.18, 0.85, 1), (0.3, 0.7, 0.75), (0.38, 0.5, 1), (0.43, 0.3, 1))
    ],
    # A slow strum.
    Charm.SUNSET: lambda _: play_strings("F3:1 C4:1 A4:1 C5:1 E5:1 G5:1", 0.04, 0.25),
    Charm.TREASURE_CHEST: _treasure_chest,
    # The stamp, and a clerk's horn.
    Charm.ROYAL_SEAL: lambda rng: [
        (0, knock(rng, WOOD, 0.3, 0.7)),
        (0, marimba(rng, pitch("F3"), 0.05)),
        (0.16, 0.5 * brass(rng, pitch("C4"), 0.08, 0.6)),
        (0.28, 0.5 * brass(rng, pitch("F4"), 0.2, 0.6)),
    ],
    Charm.HOURGLASS: _hourglass,
}


def cue(rng: Generator, charm: Charm) -> Signal:
    dry = mix(SCORES[charm](rng), _SECONDS)
    sound = dry + 0.15 * reverberation(rng, dry, 0.5)
    end = np.flatnonzero(np.abs(sound) > 0.01 * np.abs(sound).max())[-1]
    return fade(sound[:end], 0.0005, 0.12)

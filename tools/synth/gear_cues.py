"""Cues for the charms that people made: a ship's gear, treasure and instruments."""

from collections.abc import Iterator

from numpy.random import Generator

from tools.synth.dsp import Cue, fade, noise
from tools.synth.effects import COIN, TABLE, WOOD, burst, knock
from tools.synth.instruments import (
    brass,
    hand_drum,
    marimba,
    play_brass,
    play_chimes,
    play_marimba,
    play_pan,
    shaker,
)
from tools.synth.notation import pitch
from tools.synth.props import (
    IRON,
    LINK,
    REED,
    Score,
    bell,
    boom,
    bubble,
    creak,
    glide,
    placed,
    play_strings,
    splash,
    whistle,
    wind,
)


def _spyglass(rng: Generator) -> Iterator[Cue]:
    """Three brass tubes slide out, and the lens catches the light."""
    for tube in range(3):
        yield 0.075 * tube, 0.5 * knock(rng, LINK, 0.7 + 0.2 * tube, 0.5)
        yield 0.075 * tube, 0.2 * glide([700 + 250 * tube, 1100 + 350 * tube], 0.07)
    yield 0.24, bell(pitch("C7"), 0.09)


def _lantern(rng: Generator) -> Iterator[Cue]:
    """A match, and a warm chord as the wick takes."""
    yield 0, 0.5 * burst(rng, 2000, 6000, 0.003, 0.025)
    yield 0.06, 0.35 * wind(rng, 0.25, 300, 900)
    for note in ("F4", "A4", "C5"):
        yield 0.12, 0.4 * fade(whistle(0.45, note, note), 0.12, 0.3)


def _tide_chart(rng: Generator) -> Iterator[Cue]:
    """Paper unrolls."""
    for crackle in range(9):
        yield 0.03 * crackle, rng.uniform(0.3, 0.5) * burst(rng, 1200, 5200, 0.002, 0.008)
    yield from play_strings("C4:1 G4:1", 0.1, 0.12)


def _anchor(rng: Generator) -> Iterator[Cue]:
    """The chain runs out, and the iron lands."""
    for link in range(7):
        yield 0.032 * link, 0.4 * knock(rng, LINK, 1.1 - 0.05 * link, 0.4)
    yield 0.24, knock(rng, IRON, 0.75, 0.5)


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
    yield from placed(0.6, play_brass(rng, "A3:1 D3+A3+D4:4", 0.09, 1.0), 0.1)


def _treasure_chest(rng: Generator) -> Iterator[Cue]:
    yield 0, 0.7 * creak(rng, 0.22, 50, 130)
    for coin in range(8):
        yield 0.22 + 0.035 * coin, 0.5 * knock(rng, COIN, rng.choice((0.625, 0.75, 1)), 0.1)


def _hourglass(rng: Generator) -> Iterator[Cue]:
    yield 0, 0.07 * wind(rng, 0.6, 6000, 4500)
    for tick in range(4):
        yield 0.13 * tick, knock(rng, WOOD, 1.7 if tick % 2 else 2.25, 0.1)


def _ships_wheel(rng: Generator) -> Iterator[Cue]:
    """The spokes spin past, slow down, and catch."""
    for spoke in range(8):
        yield 0.02 * spoke + 0.006 * spoke**2, 0.7 * knock(rng, WOOD, 1.3 - 0.06 * spoke, 0.3)
    yield 0.54, knock(rng, TABLE, 1.1, 0.4)


def _message_bottle(rng: Generator) -> Iterator[Cue]:
    """The cork pops, and the wind blows across the neck."""
    yield 0, bubble(480)
    yield 0, 0.3 * burst(rng, 600, 3000, 0.001, 0.005)
    yield 0.22, 0.5 * fade(whistle(0.45, "D4", "D4"), 0.1, 0.1)
    yield 0.22, 0.08 * wind(rng, 0.45, 900, 900)


def _sandcastle(rng: Generator) -> Iterator[Cue]:
    """Two pats of the spade, and a toy trumpet."""
    for start in (0, 0.12):
        yield start, 0.5 * burst(rng, 300, 2600, 0.002, 0.016)
    yield 0.3, 0.5 * glide([pitch("C6")] * 2, 0.07, REED)
    yield 0.4, 0.5 * glide([pitch("F6")] * 2, 0.22, REED)


def _ghost_ship(rng: Generator) -> Iterator[Cue]:
    """Old timbers, and a wail in the rigging."""
    yield 0, 0.5 * creak(rng, 0.25, 40, 22)
    yield 0.08, 0.6 * fade(glide([440, 587, 880, 830, 660, 587], 0.68, (1, 0.1), (7, 0.03)), 0.15, 0.1)


SCORES: dict[str, Score] = {
    "spyglass": _spyglass,
    "lantern": _lantern,
    # A boatswain's call.
    "crows-nest": lambda _: [(0, whistle(0.5, "F6", "F6", "C7", "C7", "C7", "C7", "A6", "F6"))],
    "tide-chart": _tide_chart,
    "hook": lambda rng: [
        (0, knock(rng, LINK, 1, 0.4)),
        (0, 0.4 * glide([900, 3100], 0.11, (1, 0.4))),
        (0.1, 0.8 * bell(pitch("A6"), 0.07)),
    ],
    "fishing-net": lambda rng: [
        *((0.022 * click, 0.4 * knock(rng, WOOD, 3, 0.5)) for click in range(8)),
        (0.18, splash(rng, 0.42)),
    ],
    "anchor": _anchor,
    "cannon": lambda rng: [(0, boom(rng, 70, 0.13)), (0.12, 0.08 * glide([1900, 900], 0.45))],
    "powder-keg": _powder_keg,
    "dinghy": _dinghy,
    # Rubber squeaks.
    "lifebuoy": lambda _: [(0, glide([620, 930, 870], 0.11, REED)), (0.15, glide([700, 1180, 1047], 0.17, REED))],
    "doubloon": _doubloon,
    "black-flag": _black_flag,
    # A prong at a time.
    "trident": lambda _: [(0.085 * prong, bell(pitch(note), 0.16)) for prong, note in enumerate(("F4", "C5", "G5"))],
    "crown": lambda rng: [(0, 0.2 * bell(pitch("C6"), 0.05)), *play_brass(rng, "C5:1 C5:1 C5:1 F5+A5:4", 0.07, 1)],
    # The needle swings, and settles.
    "compass": lambda rng: [
        (0, 0.5 * knock(rng, LINK, 1.3, 0.2)),
        (0, 0.6 * glide([784, 1400, 880, 1240, 960, 1110, 1020, 1047, 1047, 1047], 0.52)),
    ],
    "drum": lambda rng: [
        (0.07 * step, hand_drum(rng, pitch(note))) for step, note in ((0, "C4"), (1, "C4"), (2, "F4"), (4, "F3"))
    ],
    "treasure-chest": _treasure_chest,
    # The stamp, and a clerk's horn.
    "royal-seal": lambda rng: [
        (0, knock(rng, WOOD, 0.3, 0.7)),
        (0, marimba(rng, pitch("F3"), 0.05)),
        (0.16, 0.5 * brass(rng, pitch("C4"), 0.08, 0.6)),
        (0.28, 0.5 * brass(rng, pitch("F4"), 0.2, 0.6)),
    ],
    "hourglass": _hourglass,
    "ships-bell": lambda _: [(start, bell(pitch("D5"), 0.13)) for start in (0, 0.11, 0.41, 0.52)],
    "ships-wheel": _ships_wheel,
    # She sings.
    "figurehead": lambda _: [
        (
            0,
            glide([440, 440, 587, 587, 523, 523, 523], 0.7, (0.7, 1, 0.15), (6, 0.015)),
        )
    ],
    # The screw turns, and a star is caught.
    "sextant": lambda rng: [
        *((0.07 * click, 0.5 * knock(rng, LINK, 1.5, 0.2)) for click in range(5)),
        *play_chimes("-:4 G6:1 D7:1", 0.1, 0.06),
    ],
    # A rung at a time.
    "rope-ladder": lambda rng: [
        (0, 0.3 * creak(rng, 0.12, 60, 90)),
        *play_marimba(rng, "F3:1 A3:1 C4:1 F4:1 A4:1", 0.115, 0.05),
    ],
    "message-bottle": _message_bottle,
    # The foghorn.
    "lighthouse": lambda rng: [
        (0, 0.4 * knock(rng, LINK, 0.6, 0.3)),
        (0, glide([pitch("C3")] * 2, 0.34, (0.7, 1, 0.8, 0.5, 0.3, 0.2))),
        (0.33, glide([pitch("F2")] * 2, 0.44, (0.5, 1, 0.9, 0.7, 0.5, 0.4, 0.2))),
    ],
    # A note, and the same note backwards.
    "mirror": lambda _: [(0, bell(pitch("G6"), 0.06)), (0.2, bell(pitch("G6"), 0.06)[::-1])],
    # It leaves the scabbard, and rings.
    "cutlass": lambda rng: [
        (0, 0.5 * knock(rng, LINK, 1.6, 0.6)),
        (0, 0.35 * wind(rng, 0.2, 2500, 6500)),
        (0.16, bell(pitch("F7"), 0.11)),
    ],
    # A rap on the lid, and it glugs.
    "barrel": lambda rng: [
        (0, knock(rng, TABLE, 1.2, 0.3)),
        *((0.14 + 0.11 * glug, bubble(200 + 35 * glug)) for glug in range(5)),
    ],
    "maracas": lambda rng: [
        (0, 0.6 * burst(rng, 3000, 7000, 0.001, 0.01)),
        *((0.085 * step, level * shaker(rng)) for step, level in ((0, 1), (2, 0.6), (3, 1), (5, 0.6), (6, 1))),
    ],
    "steel-pan": lambda rng: play_pan(rng, "C5:1 D5:1 F5:2 D5:1 G5+Bb5:1", 0.085, 1.0, 0.1),
    # It swings, and somebody snores.
    "hammock": lambda rng: [
        (0, 0.4 * creak(rng, 0.1, 70, 50)),
        (0.04, 0.6 * glide([62, 75, 70], 0.3, (0.4, 0.8, 1, 0.9, 0.7, 0.5), (31, 0.25))),
        (0.42, 0.35 * whistle(0.32, "A6", "F6", "C6")),
    ],
    "sandcastle": _sandcastle,
    "ghost-ship": _ghost_ship,
}

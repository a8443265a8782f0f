"""The whole band's tunes, from Two Pair up. All are in F major, like the music that they take over from."""

from collections.abc import Iterable, Iterator

from numpy.random import Generator

from tools.synth.dsp import Cue, Signal, fade, mix, reverberation
from tools.synth.instruments import (
    cowbell,
    cymbal,
    play_bass,
    play_brass,
    play_chimes,
    play_drums,
    play_marimba,
    play_pan,
    shaker,
)

Part = tuple[float, Iterable[Cue]]  # its level in the mix, and what it plays
# Half a bar of the calypso's 3 + 3 + 2.
CALYPSO_DRUMS = "F3:3 C4:3 C4:2 "


def band_of(rng: Generator, parts: Iterable[Part], seconds: float, release: float, hall: float = 1.1) -> Signal:
    dry = mix(((start, level * sound) for level, cues in parts for start, sound in cues), seconds)
    return fade(dry + 0.24 * reverberation(rng, dry, hall), 0.0005, release)


def shakes(rng: Generator, steps: range, sixteenth: float) -> Iterator[Cue]:
    for step in steps:
        yield step * sixteenth, (1 if step % 4 == 2 else 0.5) * shaker(rng)


def _bell(steps: range, sixteenth: float) -> Iterator[Cue]:
    return ((step * sixteenth, cowbell()) for step in steps if step % 8 in (0, 3, 6))


def crashes(rng: Generator, steps: Iterable[int], sixteenth: float) -> Iterator[Cue]:
    return ((step * sixteenth, cymbal(rng, 0.004, 0.3)) for step in steps)


def win_medium(rng: Generator) -> Signal:
    """Pan and marimba, with no horns: they are kept for the rarer hands."""
    beat = 0.085
    parts = (
        (1.0, play_pan(rng, "F4+A4:1 C5:1 F5:1 Bb4+G5:2 E5:1 F5+A5~:3 C5+F5:1", beat, 0.95, 0.21)),
        (0.5, play_marimba(rng, "F4:3 E4+G4:3 F4+A4:3 F4:1", beat, 0.12)),
        (0.6, play_bass("F3:3 C3:3 F2:6", beat)),
        (0.12, shakes(rng, range(10), beat)),
    )
    return band_of(rng, parts, 1.3, 0.35, hall=0.8)


def win_big(rng: Generator) -> Signal:
    """The pan runs up over three stabs from the horns."""
    beat = 0.095
    parts = (
        (1.0, play_pan(rng, "C5:1 F5:1 A5:1 Bb5:1 F5:1 Bb5:1 G5:1 Bb5:1 A5+C6~:5 F5+C6:1", beat, 1.0, 0.2)),
        (0.42, play_brass(rng, "F4+A4+C5:2 -:1 F4+Bb4+D5:2 -:1 G4+Bb4+E5:2 A4+C5+F5:7", beat, 0.85)),
        (0.7, play_bass("F2:3 Bb2:3 C3:2 F2:8", beat)),
        (0.5, play_drums(rng, "F3:3 C4:3 C4:1 C4:1 F3:5 F3:1", beat)),
        (0.16, shakes(rng, range(13), beat)),
        (0.12, crashes(rng, [8], beat)),
    )
    return band_of(rng, parts, 1.85, 0.4)


def win_huge(rng: Generator) -> Signal:
    """A carnival tune: half a bar each of F, B flat and C7, then home."""
    beat = 0.108
    lead = "C5:1 F5:1 G5:1 A5:2 F5:1 A5:2  Bb5:2 F5:1 D5:2 F5:1 Bb5:2  G5:1 A5:1 Bb5:1 C6:2 Bb5:1 G5:1 E5:1"
    horns = "F4+A4+C5:2 -:1 F4+A4+C5:2 -:1 A4+C5:2  F4+Bb4+D5:2 -:1 F4+Bb4+D5:2 -:1 Bb4+D5:2  G4+C5+E5:3 G4+Bb4+E5:5"
    ripple = "F4:1 A4:1 C5:1 A4:1 " * 2 + "F4:1 Bb4:1 D5:1 Bb4:1 " * 2 + "G4:1 Bb4:1 C5:1 E5:1 " * 2
    parts = (
        (1.0, play_pan(rng, lead + " F5+A5~:7 F5+C6:1", beat, 1.0, 0.22)),
        (0.4, play_brass(rng, horns + " F4+A4+C5+F5:9", beat, 0.9)),
        (0.3, play_marimba(rng, ripple + "F4+C5:1", beat, 0.09)),
        (0.7, play_bass("F2:3 A2:3 C3:2  Bb2:3 D3:3 Bb2:2  C3:3 G2:3 C3:2  F2:4 C3:3 F2:5", beat)),
        (0.5, play_drums(rng, CALYPSO_DRUMS * 2 + "F3:3 C4:2 C4:1 C4:1 C4:1 F3:7 F3:1", beat)),
        (0.2, _bell(range(25), beat)),
        (0.16, shakes(rng, range(31), beat)),
        (0.13, crashes(rng, [0, 24], beat)),
    )
    return band_of(rng, parts, 4.1, 0.6)


def win_royal(rng: Generator) -> Signal:
    """A herald's call, a parade, and a climb home by way of D flat and E flat, which no other tune uses."""
    beat = 0.105
    call = "F4+C5:1 F4+C5:1 F4+C5:1 A4+F5:3 A4+C5:1 A4+F5:1  C5+F5+A5:5 -:1 C5+G5:1 C5+A5:1 "
    parade = "D5+F5+Bb5:3 D5+F5:3 Bb4+D5:2  C5+E5+G5:3 Bb4+E5:3 G4+C5:2 "
    climb = "F4+Ab4+Db5+F5:4 G4+Bb4+Eb5+G5:4 F4+C5+F5+A5:12"
    pan = (
        "F4+C5:3 F5+A5:5  A5+C6~:6 -:2  Bb5:1 A5:1 Bb5:1 D6:2 Bb5:1 F5:2  G5:1 A5:1 Bb5:1 C6:2 G5:1 E5:1 G5:1 "
        "F5+Ab5~:4 G5+Bb5~:4 A5+C6~:10 F5+C6:1"
    )
    ripple = "-:16 " + "F4:1 Bb4:1 D5:1 Bb4:1 " * 2 + "G4:1 C5:1 E5:1 C5:1 " * 2 + "Db4~:4 Eb4~:4 F4~:10"
    drums = "F3:3 F3:5 F3:4 C4:1 C4:1 C4:1 C4:1 " + CALYPSO_DRUMS * 2 + "F3:2 C4:2 F3:1 C4:1 C4:1 C4:1 F3:10 F3:1"
    parts = (
        (0.52, play_brass(rng, call + parade + climb, beat, 1.0)),
        (0.3, play_brass(rng, "F3:3 F3:5 F3+C4:8 Bb3:8 C4:8 Db3+Ab3:4 Eb3+Bb3:4 F3+C4:12", beat, 0.75)),
        (0.85, play_pan(rng, pan, beat, 1.0, 0.24)),
        (0.3, play_marimba(rng, ripple, beat, 0.09)),
        (0.3, play_chimes("-:80 F5:1 A5:1 C6:1 F6:1 A6:1 C7:3 A6:2 F6:2 C7:2 A6:2 C7:4 F7:1", beat / 2, 0.22)),
        (0.75, play_bass("F2:3 F2:5 F2:6 A2:2  Bb2:3 D3:3 Bb2:2  C3:3 G2:3 C3:2  Db3:4 Eb3:4 F2:10 F2:6", beat)),
        (0.55, play_drums(rng, drums, beat)),
        (0.2, _bell(range(16, 32), beat)),
        (0.16, shakes(rng, range(16, 50), beat)),
        (0.14, [*crashes(rng, [8, 16, 40, 50], beat), (32 * beat, cymbal(rng, 8 * beat, 0.1))]),
    )
    return band_of(rng, parts, 6.2, 0.75, hall=1.6)


def podium(rng: Generator) -> Signal:
    """A prize-giving: slower than a win, with the horns on the tune."""
    beat = 0.125
    parts = (
        (0.6, play_brass(rng, "A4+C5:3 A4+C5:1 A4+F5:4 Bb4+D5:3 Bb4+F5:1 C5+E5:2 C5+G5:2 A4+C5+F5:8", beat, 0.8)),
        (0.7, play_pan(rng, "F4+A4:4 F5+A5~:4 F5+Bb5~:4 G5:1 A5:1 Bb5:1 G5:1 F5+A5~:6 F5+C6:1", beat, 0.9, 0.22)),
        (0.7, play_bass("F2:4 A2:4 Bb2:4 C3:4 F2:10", beat)),
        (0.5, play_drums(rng, CALYPSO_DRUMS + "F3:4 C4:1 C4:1 C4:1 C4:1 F3:1", beat)),
        (0.13, shakes(rng, range(22), beat)),
        (0.1, crashes(rng, [16], beat)),
    )
    return band_of(rng, parts, 3.5, 0.6, hall=1.4)


def honour(rng: Generator) -> Signal:
    """It sets out like a win, then B flat turns minor on the way home: what might have been."""
    beat = 0.13
    parts = (
        (1.0, play_pan(rng, "C5:1 F5:1 A5~:3 G5:2 F5:1 Db5:1 A4+C5:1", beat, 0.68, 0.3)),
        (0.4, play_brass(rng, "Bb3+D4+F4:5 Bb3+Db4+G4:4 A3+C4+F4:6", beat, 0.5)),
        (0.4, play_bass("Bb2:9 F2:7", beat)),
    )
    return band_of(rng, parts, 2.3, 0.6, hall=1.5)


def broke(rng: Generator) -> Signal:
    """A hand on the shoulder: it steps down gently, and ends by looking up."""
    beat = 0.15
    parts = (
        (1.0, play_marimba(rng, "F4+A4:2 E4+G4:2 D4+F4:3 C4+F4:1", beat, 0.22)),
        (0.8, play_pan(rng, "-:7 A4:1 C5:1", beat, 0.55, 0.28)),
        (0.45, play_bass("D3:4 Bb2:3 F2:5", beat)),
    )
    return band_of(rng, parts, 2.0, 0.55, hall=1.3)

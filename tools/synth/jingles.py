"""Steel-pan jingles and fanfares, in F major like the music they are heard over."""

from numpy.random import Generator

from tools.synth.dsp import Signal, fade, mix, reverberation
from tools.synth.instruments import bass, hand_drum, play_pan, shaker
from tools.synth.notation import parse

FANFARE_SIXTEENTH = 0.105
# Half a bar each of F, B flat and C7 in the calypso's 3 + 3 + 2, then home.
FANFARE_LEAD = (
    "C5:1 F5:1 G5:1 A5:2 F5:1 A5:2  Bb5:2 F5:1 D5:2 F5:1 Bb5:2  G5:1 A5:1 Bb5:1 C6:2 Bb5:1 G5:1 E5:1  F5+A5~:4 F5+C6:1"
)
FANFARE_CHORDS = "F4+A4:3 A4+C5:3 A4+C5:2  F4+D5:3 F4+Bb4:3 Bb4+D5:2  G4+E5:3 G4+E5:3 Bb4+C5:2  A4+C5~:4 F4+A4:1"
FANFARE_BASS = "F2:3 A2:3 C3:2  Bb2:3 D3:3 Bb2:2  C3:3 G2:3 C3:2  F2:3 C3:1 F2:5"


def _in_room(rng: Generator, dry: Signal, release: float) -> Signal:
    return fade(dry + 0.22 * reverberation(rng, dry, 0.8), 0.0005, release)


def _phrase(rng: Generator, score: str, *, sixteenth: float, force: float, ring: float, seconds: float) -> Signal:
    return _in_room(rng, mix(play_pan(rng, score, sixteenth, force, ring), seconds), 0.35 * seconds)


def no_qualify(rng: Generator) -> Signal:
    return _phrase(rng, "G4:1 A4+C5:1", sixteenth=0.13, force=0.7, ring=0.15, seconds=0.6)


def push(rng: Generator) -> Signal:
    # One note twice goes neither up nor down.
    return _phrase(rng, "G4:1 G4:1", sixteenth=0.15, force=0.55, ring=0.12, seconds=0.55)


def loss(rng: Generator) -> Signal:
    return _phrase(rng, "F4:1 D4:1", sixteenth=0.15, force=0.42, ring=0.12, seconds=0.55)


def win_small_arpeggio(rng: Generator) -> Signal:
    return _phrase(rng, "A4:1 C5:1 F5+A4:1", sixteenth=0.09, force=0.9, ring=0.19, seconds=0.72)


def win_small_skip(rng: Generator) -> Signal:
    return _phrase(rng, "C5:1 D5:1 F5+A5:1", sixteenth=0.09, force=0.9, ring=0.2, seconds=0.72)


def win_medium(rng: Generator) -> Signal:
    sixteenth = 0.095
    cues = list(play_pan(rng, "F4+A4:1 C5:1 F5:1 Bb4+G5:2 E5:1 F5+A5~:4 C5+F5:1", sixteenth, 0.95, 0.23))
    cues += [(note.step * sixteenth, 0.6 * bass(note.hertz, 0.4)) for note in parse("F3:3 C3:3 F2:4")]
    return _in_room(rng, mix(cues, 1.55), 0.35)


def win_big(rng: Generator) -> Signal:
    sixteenth = FANFARE_SIXTEENTH
    cues = list(play_pan(rng, FANFARE_LEAD, sixteenth, 1.0, 0.22))
    cues += [(start, 0.55 * sound) for start, sound in play_pan(rng, FANFARE_CHORDS, sixteenth, 0.8, 0.18)]
    cues += [(note.step * sixteenth, 0.7 * bass(note.hertz, note.steps * sixteenth)) for note in parse(FANFARE_BASS)]
    cues += [(step * sixteenth, (0.2 if step % 4 == 2 else 0.1) * shaker(rng)) for step in range(29)]
    drums = parse("F3:3 C4:3 C4:2 F3:3 C4:3 C4:2 F3:3 C4:2 C4:1 C4:1 C4:1 F3:4 F3:1")
    cues += [(note.step * sixteenth, 0.5 * hand_drum(rng, note.hertz)) for note in drums]
    return _in_room(rng, mix(cues, 3.65), 0.35)


def right_fourth(rng: Generator) -> Signal:
    return _phrase(rng, "C5:1 F5:1", sixteenth=0.07, force=0.7, ring=0.1, seconds=0.38)


def right_third(rng: Generator) -> Signal:
    return _phrase(rng, "F5:1 A5:1", sixteenth=0.07, force=0.7, ring=0.11, seconds=0.38)


def wrong(rng: Generator) -> Signal:
    # A step down that does not resolve asks "are you sure?" where a buzzer would scold.
    return _phrase(rng, "Bb4:1 A4:1 G4:1", sixteenth=0.1, force=0.45, ring=0.09, seconds=0.52)


def star(rng: Generator) -> Signal:
    return _phrase(rng, "F5:1 A5:1 C6:1 D6:1 F6+C6:1", sixteenth=0.055, force=0.75, ring=0.28, seconds=0.95)


def turn(rng: Generator) -> Signal:
    return _phrase(rng, "F4+C5:1", sixteenth=0.1, force=0.7, ring=0.14, seconds=0.48)

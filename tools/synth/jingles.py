"""Short jingles and the ladders' notes, in F major like the music they are heard over."""

from numpy.random import Generator

from tools.synth.dsp import Signal, fade, mix, reverberation
from tools.synth.instruments import chime, cymbal, marimba, play_chimes, play_marimba, play_pan, steel_pan
from tools.synth.notation import pitch

# Pentatonic, so that any run of them suits whatever chord the music or a fanfare is on.
POP_NOTES = ("F4", "A4", "C5", "D5", "F5")
COUNT_NOTES = ("F5", "G5", "A5", "C6", "D6", "F6", "G6", "A6", "C7", "D7", "F7", "G7")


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


def big_deal(rng: Generator) -> Signal:
    """A shimmer that ends unresolved, since nothing is won yet."""
    chimes = mix(play_chimes("C6:1 F6:1 G6:1 A6:1 C7:1 G6+D7:1", 0.042, 0.12), 0.8)
    air = mix([(0, cymbal(rng, 0.2, 0.1))], 0.8)
    return _in_room(rng, chimes + 0.05 * air + 0.5 * mix(play_pan(rng, "C5+G5:1", 0.1, 0.6, 0.2), 0.8), 0.3)


def refill(rng: Generator) -> Signal:
    run = play_marimba(rng, "F4:1 G4:1 A4:1 C5:1 D5:1 F5:1", 0.055, 0.08)
    return _in_room(rng, mix([*run, *play_pan(rng, "-:6 C5+A5:1", 0.055, 0.8, 0.18)], 0.9), 0.3)


def medal(rng: Generator) -> Signal:
    pan = mix(play_pan(rng, "C5+F5:2 C5+G5:1 F5+A5~:3 F5+C6:1", 0.085, 0.85, 0.22), 1.3)
    return _in_room(rng, pan + 0.55 * mix(play_chimes("F6:2 G6:1 A6:3 C7:1", 0.085, 0.2), 1.3), 0.4)


def pop(rng: Generator, note: str) -> Signal:
    hertz = pitch(note)
    return _in_room(rng, mix([(0, marimba(rng, hertz, 0.05)), (0, 0.6 * steel_pan(rng, hertz, 0.9, 0.07))], 0.3), 0.12)


def count(rng: Generator, note: str) -> Signal:
    # Dry, and over before the next, at sixteen a second.
    hertz = pitch(note)
    return fade(mix([(0, marimba(rng, hertz, 0.018)), (0, 0.8 * chime(hertz, 0.02))], 0.07), 0.0005, 0.03)

"""The count of a Voyage's hand: ticks that climb, the slam of a win, and the total flying to the bar."""

from numpy.random import Generator

from tools.synth.dsp import Signal, fade, mix, strike, timeline
from tools.synth.effects import CLAY, COIN, COIN_TUNINGS, TABLE, knock
from tools.synth.fanfares import Part, band_of, crashes
from tools.synth.instruments import chime, marimba, play_bass, play_brass, play_chimes, play_pan
from tools.synth.notation import pitch
from tools.synth.props import bell, boom, glide, wind

# The three ticks share these notes, so that one count can pass between them and keep rising.
NOTES = (*(f"{note}{octave}" for octave in (4, 5, 6) for note in "CDFGA"), "C7")
# When a total lands on the bar, whatever its size.
_FLIGHT = 0.3


def chips(rng: Generator, note: str) -> Signal:
    """Clay on wood."""
    return fade(mix([(0, marimba(rng, pitch(note), 0.035)), (0, 0.5 * knock(rng, CLAY, 1, 0.4))], 0.12), 0.0005, 0.05)


def odds(rng: Generator, note: str) -> Signal:
    """Gold, which rings."""
    return fade(mix([(0, bell(pitch(note), 0.07)), (0, 0.12 * knock(rng, COIN, 1, 0.2))], 0.2), 0.0005, 0.09)


def boost(rng: Generator, note: str) -> Signal:
    """A thump, and a bright voice that swoops up to the note."""
    hertz, seconds = pitch(note), 0.26
    harmonics = [0.55**number / (1 + (number * hertz / 4000) ** 4) for number in range(1, 7)]
    voice = glide([0.6 * hertz, *[hertz] * 7], seconds, harmonics) * strike(timeline(seconds), 0.002, 0.14)
    parts = [(0, voice), (0.03, 0.3 * chime(hertz, 0.06)), (0, 0.35 * knock(rng, TABLE, 0.8, 0.5))]
    return fade(mix(parts, seconds), 0.0005, 0.06)


def slam(rng: Generator) -> Signal:
    """The dealer is beaten, and the hand's worth is multiplied."""
    parts = (
        (1.0, [(0, boom(rng, 62, 0.09)), (0, knock(rng, TABLE, 1, 0.8))]),
        (0.5, play_brass(rng, "F3+C4+F4+C5:3", 0.08, 1.0)),
        (0.16, crashes(rng, [0], 0)),
    )
    return band_of(rng, parts, 0.7, 0.35, hall=0.7)


def _total(rng: Generator, landing: list[Part], coins: int, seconds: float) -> Signal:
    parts: tuple[Part, ...] = (
        (0.35, [(0, knock(rng, CLAY, 1, 0.4)), (0, 0.6 * glide([350, 520, 1050], _FLIGHT))]),
        (0.14, [(0, wind(rng, _FLIGHT + 0.05, 700, 4000))]),
        (0.3, [(_FLIGHT + 0.04 * coin, knock(rng, COIN, rng.choice(COIN_TUNINGS), 0.1)) for coin in range(coins)]),
        *((level, [(_FLIGHT + start, sound) for start, sound in cues]) for level, cues in landing),
    )
    return band_of(rng, parts, seconds, 0.3 * seconds, hall=0.7)


def total_small(rng: Generator) -> Signal:
    return _total(rng, [(0.8, play_pan(rng, "F5:1", 0.06, 0.8, 0.1))], 2, 0.62)


def total_medium(rng: Generator) -> Signal:
    landing: list[Part] = [
        (0.8, play_pan(rng, "F4+C5:1 F5:1 A5+C6:1", 0.06, 0.95, 0.16)),
        (0.6, play_bass("F2:6", 0.06)),
    ]
    return _total(rng, landing, 7, 0.95)


def total_large(rng: Generator) -> Signal:
    landing: list[Part] = [
        (0.9, [(0, boom(rng, 58, 0.12))]),
        (0.7, play_pan(rng, "F4+C5:1 F5:1 A5:1 C6:1 A5+F6~:6", 0.06, 1.0, 0.2)),
        (0.5, play_brass(rng, "F3+C4+A4+F5:10", 0.06, 1.0)),
        (0.25, play_chimes("-:4 F6:1 A6:1 C7:1 F7:1", 0.06, 0.15)),
        (0.14, crashes(rng, [0], 0)),
    ]
    return _total(rng, landing, 16, 1.5)

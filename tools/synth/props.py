"""Sounds of the sea and of a ship's gear, for the Voyage's cues to be built from."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from numpy.random import Generator

from tools.synth.dsp import RATE, Cue, Signal, fade, mix, noise, ramp, strike, timeline
from tools.synth.effects import WOOD, knock
from tools.synth.notation import parse, pitch

Score = Callable[[Generator], Iterable[Cue]]

IRON = ((233, 1.0, 0.09), (587, 0.8, 0.07), (1010, 0.6, 0.05), (1730, 0.4, 0.03))
LINK = ((1500, 1.0, 0.008), (2700, 0.8, 0.008), (4100, 0.5, 0.005))
HUSK = ((698, 1.0, 0.022), (1130, 0.25, 0.008))
# The levels of two voices' harmonics.
REED, NASAL = (1, 0.1, 0.5, 0.1, 0.25), (0.5, 1, 0.8, 0.5, 0.25)
# Ratio, level and share of the ring.
_BELL_MODES = ((1, 1.0, 1.0), (2, 0.6, 0.7), (2.4, 0.35, 0.5), (3, 0.3, 0.45), (4.2, 0.2, 0.3), (5.4, 0.12, 0.2))


def placed(level: float, cues: Iterable[Cue], delay: float = 0) -> Iterator[Cue]:
    return ((start + delay, level * sound) for start, sound in cues)


def glide(
    hertz: Sequence[float], seconds: float, harmonics: Sequence[float] = (1,), wobble: tuple[float, float] = (0, 0)
) -> Signal:
    """A voice that slides through the pitches. `wobble` is its vibrato's rate and depth."""
    time = timeline(seconds)
    line = np.interp(time, np.linspace(0, seconds, len(hertz)), hertz)
    phase = 2 * np.pi * np.cumsum(line * (1 + wobble[1] * np.sin(2 * np.pi * wobble[0] * time))) / RATE
    tone = np.zeros_like(time)
    for number, level in enumerate(harmonics, start=1):
        tone += level * np.sin(number * phase)
    return fade(tone / float(np.abs(tone).max()), 0.008, 0.4 * seconds)


def whistle(seconds: float, *notes: str) -> Signal:
    return glide([pitch(note) for note in notes], seconds, (1, 0.08))


def bell(hertz: float, ring: float) -> Signal:
    time = timeline(6 * ring)
    tone = np.zeros_like(time)
    for ratio, level, share in _BELL_MODES:
        softened = level / (1 + (ratio * hertz / 6000) ** 4)
        tone += softened * np.sin(2 * np.pi * ratio * hertz * time) * strike(time, 0.001, ring * share)
    return fade(0.6 * tone, 0.0005, ring)


def string(hertz: float, ring: float) -> Signal:
    """Gut, plucked a fifth of the way along."""
    time = timeline(5 * ring)
    tone = np.zeros_like(time)
    for number in range(1, min(12, int(6000 / hertz))):
        level = np.sin(number * np.pi / 5) / number**1.2
        tone += level * np.sin(2 * np.pi * number * hertz * time) * strike(time, 0.002, ring / number**0.6)
    return fade(tone, 0.0005, ring)


def play_strings(score: str, sixteenth: float, ring: float) -> Iterator[Cue]:
    for note in parse(score):
        yield note.step * sixteenth, string(note.hertz, ring)


def bubble(hertz: float) -> Signal:
    """Its pitch rises as it nears the surface."""
    return glide([hertz, 1.6 * hertz], 0.08) * np.exp(-timeline(0.08) / 0.03)


def wind(rng: Generator, seconds: float, first_hertz: float, last_hertz: float) -> Signal:
    progress = timeline(seconds) / seconds
    first, last = (noise(rng, seconds, 0.7 * hertz, 1.3 * hertz) for hertz in (first_hertz, last_hertz))
    return fade(first * (1 - progress) + last * progress, 0.4 * seconds, 0.6 * seconds)


def splash(rng: Generator, seconds: float) -> Signal:
    spray = 0.4 * noise(rng, seconds, 600, 4500) * strike(timeline(seconds), 0.015, seconds / 4)
    drops = ((rng.uniform(0, 0.7 * seconds), 0.4 * bubble(rng.uniform(400, 1300))) for _ in range(round(25 * seconds)))
    return fade(mix([(0, spray), *drops], seconds), 0.001, seconds / 4)


def boom(rng: Generator, hertz: float, decay: float) -> Signal:
    seconds = 6 * decay
    time = timeline(seconds)
    thud = np.sin(2 * np.pi * hertz * (time + 0.06 * (1 - np.exp(-time / 0.03)))) * strike(time, 0.002, decay)
    smoke = 0.5 * noise(rng, seconds, 90, 800) * strike(time, 0.002, decay)
    crack = 0.4 * noise(rng, seconds, 800, 4000) * strike(time, 0.001, decay / 6)
    return fade(np.tanh(1.5 * (thud + smoke + crack)), 0.0005, decay)


def creak(rng: Generator, seconds: float, first_rate: float, last_rate: float) -> Signal:
    """Wood that sticks and slips, so many times a second."""
    slips, start = [], 0.0
    while start < seconds:
        progress = start / seconds
        slips.append((start, knock(rng, WOOD, 0.9 + 0.5 * progress, 0.2)))
        start += 1 / (first_rate + (last_rate - first_rate) * progress)
    return 0.6 * mix(slips, seconds) * ramp(timeline(seconds)[::-1] / 0.04)


def thunder(rng: Generator, seconds: float) -> Signal:
    rolling = 1 + 0.45 * noise(rng, seconds, 3, 12)
    return fade(
        noise(rng, seconds, 50, 380) * rolling * strike(timeline(seconds), 0.05, seconds / 3), 0.001, seconds / 3
    )

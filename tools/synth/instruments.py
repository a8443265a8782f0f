"""The band: steel pan, marimba, horns, chimes, bass and percussion."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from tools.synth.dsp import RATE, Cue, Signal, fade, mix, noise, ramp, strike, timeline
from tools.synth.notation import parse

# Harmonic, level, seconds to bloom, share of the fundamental's ring. A pan maker tunes the octave and the twelfth
# into each note, and the steel passes energy up to them after the strike: that late swell is the pan's signature.
PAN_PARTIALS = (
    (1, 1.00, 0.003, 1.00),
    (2, 0.95, 0.038, 0.75),
    (3, 0.46, 0.055, 0.52),
    (4, 0.20, 0.045, 0.36),
    (5, 0.07, 0.030, 0.24),
    (6, 0.04, 0.030, 0.18),
)
PAN_UNTUNED_MODES = (2.67, 3.56, 4.73)
ROLL_STROKE_SECONDS = 0.072


def steel_pan(rng: Generator, hertz: float, force: float, ring: float) -> Signal:
    """One stroke. More `force` (0 to 1) is brighter as well as louder; `ring` is the decay time at A4."""
    decay = ring * (440 / hertz) ** 0.4
    time = timeline(6 * decay)
    # A note's tuning errors are hammered into the steel, so they are the same on every stroke.
    steel = np.random.default_rng(round(hertz))
    # The dent starts a few cents sharp and settles.
    cycles = hertz * (time + 0.005 * force * 0.03 * (1 - np.exp(-time / 0.03)))
    tone = np.zeros_like(time)
    for harmonic, level, bloom, share in PAN_PARTIALS:
        detune = 1 + steel.uniform(-0.0012, 0.0012) * min(harmonic - 1, 2)
        phase = 2 * np.pi * harmonic * detune * cycles + rng.uniform(0, 2 * np.pi)
        # A neighbouring note rings in sympathy a few hertz away, and the two beat.
        beat = 2 * np.pi * steel.uniform(1.6, 3.0) * harmonic**0.6 * time
        pair = np.sin(phase) + (0.12 if harmonic == 1 else 0.3) * np.sin(phase + beat)
        envelope = 0.2 * strike(time, 0.003, decay * share) + 0.8 * strike(time, bloom, decay * share)
        brightness = force ** (0.45 * (harmonic - 1)) / (1 + (harmonic * hertz / 4200) ** 4)
        tone += level * brightness * envelope * pair
    for ratio in PAN_UNTUNED_MODES:
        mode = hertz * ratio * steel.uniform(0.97, 1.03)
        tone += 0.12 * force / (1 + (mode / 3500) ** 4) * np.sin(2 * np.pi * mode * time) * strike(time, 0.002, 0.022)
    return force * fade(mix([(0, tone), (0, _mallet_thump(rng))], 6 * decay), 0.001, decay)


def _mallet_thump(rng: Generator) -> Signal:
    seconds = 0.1
    time = timeline(seconds)
    return (0.3 * np.sin(2 * np.pi * 165 * time) + 0.16 * noise(rng, seconds, 150, 1100)) * strike(time, 0.002, 0.012)


def play_pan(rng: Generator, score: str, sixteenth: float, force: float, ring: float) -> Iterator[Cue]:
    """Play a score with a player's unevenness. A pan cannot sustain, so long notes are rolled."""
    for note in parse(score):
        start = note.step * sixteenth + (rng.uniform(0, 0.007) if note.step else 0)
        yield start, steel_pan(rng, note.hertz, force * rng.uniform(0.9, 1), ring)
        strokes = int(note.steps * sixteenth / ROLL_STROKE_SECONDS) if note.rolled else 1
        for stroke in range(1, strokes):
            hand = 0.64 if stroke % 2 else 0.72
            weight = force * hand * (1 - 0.2 * stroke / strokes)
            late = stroke * ROLL_STROKE_SECONDS + rng.uniform(-0.005, 0.005)
            yield start + late, steel_pan(rng, note.hertz, weight, 0.5 * ring)


def bass(hertz: float, seconds: float) -> Signal:
    """A thumbed string, with enough overtones to be heard on a laptop."""
    time = timeline(seconds)
    tone = np.zeros_like(time)
    for harmonic, level in enumerate((1.0, 0.5, 0.22, 0.08), start=1):
        tone += level * np.sin(2 * np.pi * harmonic * hertz * time) * np.exp(-time * (1.4 + harmonic))
    return fade(tone, 0.012, 0.08)


def shaker(rng: Generator) -> Signal:
    seconds = 0.13
    return fade(noise(rng, seconds, 4000, 7500) * strike(timeline(seconds), 0.016, 0.024), 0.001, 0.02)


def hand_drum(rng: Generator, hertz: float) -> Signal:
    seconds = 0.3
    time = timeline(seconds)
    phase = 2 * np.pi * hertz * (time + 0.003 * (1 - np.exp(-time / 0.02)))
    skin = np.sin(phase) * strike(time, 0.002, 0.06) + 0.3 * np.sin(1.59 * phase) * strike(time, 0.002, 0.03)
    return fade(skin + 0.15 * noise(rng, seconds, 500, 2500) * strike(time, 0.001, 0.008), 0.001, 0.05)


def marimba(rng: Generator, hertz: float, ring: float) -> Signal:
    """A rosewood bar, undercut so that its overtones lie two octaves, and three and a third, above the note."""
    time = timeline(6 * ring)
    tone = 0.08 * noise(rng, 6 * ring, 400, 2400) * strike(time, 0.001, 0.004)
    for ratio, level, share in ((1, 1.0, 1.0), (4, 0.4, 0.3), (10, 0.12, 0.1)):
        softened = level / (1 + (ratio * hertz / 5000) ** 4)
        tone += softened * np.sin(2 * np.pi * ratio * hertz * time) * strike(time, 0.0015, ring * share)
    return fade(tone, 0.0005, ring)


def play_marimba(rng: Generator, score: str, sixteenth: float, ring: float) -> Iterator[Cue]:
    for note in parse(score):
        strokes = int(note.steps * sixteenth / ROLL_STROKE_SECONDS) if note.rolled else 1
        for stroke in range(strokes):
            weight = rng.uniform(0.5, 0.65) if stroke else rng.uniform(0.9, 1)
            yield note.step * sixteenth + stroke * ROLL_STROKE_SECONDS, weight * marimba(rng, note.hertz, ring)


def brass(rng: Generator, hertz: float, seconds: float, force: float) -> Signal:
    """Two horns on one note. The harder they blow, the more overtones: that is what makes it brass."""
    time = timeline(seconds + 0.06)
    accent = 0.72 + 0.28 * np.exp(-time / 0.09) + 0.2 * ramp((time - 0.25) / 0.6)
    breath = ramp(time / 0.028) * accent * ramp(time[::-1] / min(0.3, 0.05 + 0.2 * seconds))
    edge_hertz = 450 + 2100 * force * breath**2
    tone = np.zeros_like(time)
    for level, detune in ((1.0, -0.0015), (0.55, 0.003)):
        # The lips come up to the note from below, and a held one gains vibrato.
        vibrato = 0.004 * ramp((time - 0.2) / 0.3) * np.sin(2 * np.pi * rng.uniform(5, 6) * time)
        phase = 2 * np.pi * hertz * np.cumsum(1 + detune + vibrato - 0.025 * np.exp(-time / 0.022)) / RATE
        for harmonic in range(1, int(7000 / hertz) + 1):
            weight = level * harmonic**-0.55 / (1 + (harmonic * hertz / edge_hertz) ** 3)
            tone += weight * np.sin(harmonic * phase + rng.uniform(0, 2 * np.pi))
    return force * breath * tone


def play_brass(rng: Generator, score: str, sixteenth: float, force: float) -> Iterator[Cue]:
    for note in parse(score):
        yield note.step * sixteenth, brass(rng, note.hertz, (note.steps - 0.35) * sixteenth, force)


def play_bass(score: str, sixteenth: float) -> Iterator[Cue]:
    for note in parse(score):
        yield note.step * sixteenth, bass(note.hertz, note.steps * sixteenth)


def play_drums(rng: Generator, score: str, sixteenth: float) -> Iterator[Cue]:
    for note in parse(score):
        yield note.step * sixteenth, hand_drum(rng, note.hertz)


def chime(hertz: float, ring: float) -> Signal:
    time = timeline(6 * ring)
    overtone = 0.25 / (1 + (2.76 * hertz / 6000) ** 4) * np.sin(2 * np.pi * 2.76 * hertz * time)
    tone = np.sin(2 * np.pi * hertz * time) * strike(time, 0.002, ring) + overtone * strike(time, 0.002, ring / 3)
    return fade(tone, 0.0005, ring)


def play_chimes(score: str, sixteenth: float, ring: float) -> Iterator[Cue]:
    for note in parse(score):
        yield note.step * sixteenth, chime(note.hertz, ring)


def cowbell() -> Signal:
    """Tuned to C and F, so that it sits in every chord of the key."""
    time = timeline(0.25)
    modes = ((523.3, 0.7, 0.04), (698.5, 1.0, 0.035), (1570, 0.4, 0.02), (2095, 0.25, 0.012))
    tone = np.zeros_like(time)
    for hertz, level, decay in modes:
        tone += level * np.sin(2 * np.pi * hertz * time) * strike(time, 0.001, decay)
    return fade(tone, 0.0005, 0.05)


def cymbal(rng: Generator, swell: float, decay: float) -> Signal:
    """Struck if `swell` is a moment, rolled with soft sticks if it is longer."""
    seconds = swell + 5 * decay
    time = timeline(seconds)
    envelope = ramp(time / swell) ** 2 * np.exp(-np.maximum(time - swell, 0) / decay)
    return fade(noise(rng, seconds, 3200, 7500) * envelope, 0.001, decay)

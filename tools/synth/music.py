"""The background loop: a slow calypso in F major, with surf behind it."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from tools.synth.dsp import Cue, Signal, mix_loop, noise, reverberation, strike, timeline
from tools.synth.instruments import bass, play_pan, shaker
from tools.synth.notation import pitch

SIXTEENTH = 60 / 105 / 4
BAR = 16 * SIXTEENTH

# A chord and the melody over it, one bar a line.
TUNE = (
    # Verse: a question and its answer.
    ("F", "A4:3 C5:3 F5:4 E5:2 F5:2 C5:2"),
    ("Bb", "D5:3 F5:3 D5:8 Bb4:2"),
    ("C7", "G4:3 Bb4:3 E5:4 D5:2 C5:2 Bb4:2"),
    ("F", "A4:3 G4:3 C5~:6 -:4"),
    ("Dm", "A4:3 D5:3 F5:4 E5:2 F5:2 A5:2"),
    ("Gm", "G5:3 D5:3 Bb4:8 D5:2"),
    ("C7", "C5:3 E5:3 G5:2 E5:2 C5:1 D5:2 E5:3"),
    ("F", "F5~:6 -:4 C5:2 D5:2 F5:2"),
    # Bridge: long rolls, each a little lower.
    ("Bb", "D5+F5~:8 -:2 G5:1 F5:2 D5:3"),
    ("C7", "E5:3 G5:3 E5:10"),
    ("Am", "C5+E5~:8 -:2 F5:1 E5:2 C5:3"),
    ("Dm", "D5:3 F5:3 A4:10"),
    ("Gm", "Bb4+D5~:8 -:2 E5:1 D5:2 Bb4:3"),
    ("Am", "C5:3 E5:3 A5:6 G5:2 E5:2"),
    ("Bb", "F5:3 D5:3 Bb4:4 D5:2 F5:2 A5:2"),
    ("C7", "E5+G5~:6 -:4 C5:2 Bb4:2 G4:2"),
    # The verse again, ornamented, coming to rest low.
    ("F", "A4:3 C5:3 F5:2 F5:2 E5:1 F5:2 A5:3"),
    ("Bb", "F5:3 D5:3 Bb4+D5:8 Bb4:2"),
    ("C7", "G4:3 Bb4:3 E5:2 E5:2 D5:1 E5:2 G5:3"),
    ("Dm", "F5:3 E5:3 D5~:6 -:4"),
    ("Bb", "Bb4:3 D5:3 G5:4 F5:2 D5:2 Bb4:2"),
    ("F", "C5:3 F5:3 A4:8 C5:2"),
    ("C7", "Bb4:3 G4:3 C5:4 Bb4:1 A4:2 G4:3"),
    ("F", "F4+A4~:6 -:10"),
)
SECONDS = len(TUNE) * BAR

# The pair of notes that the second pan strums, and the bass's root, third and fifth.
CHORDS = {
    "F": ("A3+F4", ("F2", "A2", "C3")),
    "Gm": ("Bb3+G4", ("G2", "Bb2", "D3")),
    "Am": ("C4+E4", ("A2", "C3", "E2")),
    "Bb": ("D4+F4", ("Bb2", "D3", "F2")),
    "C7": ("Bb3+E4", ("C3", "E2", "G2")),
    "Dm": ("A3+F4", ("D3", "F2", "A2")),
}
STRUM = "-:2 {0}:3 {0}:1 {0}:4 {0}:3 {0}:3"
BASS_RHYTHM = ((0, 5, 0), (6, 2, 0), (8, 3, 1), (12, 3, 2))  # step, steps held, which note of the chord
SHAKER_ACCENTS = (0.7, 0.3, 1.0, 0.45)
WAVES = 7


def _melody(rng: Generator) -> Iterator[Cue]:
    for bar, (_, score) in enumerate(TUNE):
        # Each four-bar phrase leans towards its middle.
        force = (0.68, 0.72, 0.75, 0.64)[bar % 4]
        for start, sound in play_pan(rng, score, SIXTEENTH, force, 0.33):
            yield bar * BAR + start, sound


def _strum(rng: Generator) -> Iterator[Cue]:
    for bar, (chord, _) in enumerate(TUNE):
        for start, sound in play_pan(rng, STRUM.format(CHORDS[chord][0]), SIXTEENTH, 0.5, 0.12):
            yield bar * BAR + start, sound


def _bass_line() -> Iterator[Cue]:
    for bar, (chord, _) in enumerate(TUNE):
        for step, steps, degree in BASS_RHYTHM:
            sound = bass(pitch(CHORDS[chord][1][degree]), steps * SIXTEENTH)
            yield bar * BAR + step * SIXTEENTH, sound if step == 0 else 0.8 * sound


def _shaker_line(rng: Generator) -> Iterator[Cue]:
    for step in range(16 * len(TUNE)):
        # The beads start early to peak on the beat, and the off-beats drag for the lilt.
        start = (step + 0.1 * (step % 2)) * SIXTEENTH - 0.01
        yield start, SHAKER_ACCENTS[step % 4] * rng.uniform(0.8, 1) * shaker(rng)


def _surf(rng: Generator) -> Signal:
    """Waves that swell, break and hiss back, each rolling in from one side. Stereo."""
    time = timeline(13)
    arrivals = (np.arange(WAVES) + rng.uniform(0.1, 0.4, WAVES)) * SECONDS / WAVES
    sizes = rng.uniform(0.65, 1, WAVES)
    lags = rng.uniform(-0.25, 0.25, WAVES)
    # Low and high hertz, level, and the envelope of one wave in that band.
    layers = (
        (90, 450, 1.0, strike(time, 2.4, 2.0)),
        (350, 1600, 0.8, strike(np.maximum(time - 1.2, 0), 1.2, 1.3)),
        (1500, 4800, 0.45, strike(np.maximum(time - 1.8, 0), 1.8, 1.6)),
    )
    channels = np.zeros((2, len(timeline(SECONDS))))
    for channel, side in zip(channels, (-1, 1), strict=True):
        for low, high, level, wave in layers:
            waves = zip(arrivals + side * lags, np.outer(sizes, wave / wave.max()), strict=True)
            channel += level * noise(rng, SECONDS, low, high) * (0.12 + mix_loop(waves, SECONDS))
    return channels.T


def placed(track: Signal, balance: float) -> Signal:
    """Put a mono track between left (-1) and right (1)."""
    angle = (balance + 1) * np.pi / 4
    return np.outer(track, (np.cos(angle), np.sin(angle)))


def music(rng: Generator) -> Signal:
    melody = mix_loop(_melody(rng), SECONDS)
    strum = 0.4 * mix_loop(_strum(rng), SECONDS)
    shakes = 0.1 * mix_loop(_shaker_line(rng), SECONDS)
    low = 0.36 * mix_loop(_bass_line(), SECONDS)
    dry = placed(melody, 0.12) + placed(strum, -0.45) + placed(shakes, 0.5) + placed(low, 0)
    room = np.column_stack([reverberation(rng, melody + strum + shakes, 1.5, looped=True) for _ in range(2)])
    loop = dry + 0.22 * room + 0.07 * _surf(rng)
    # Cut in the lull before the first beat: Vorbis codes a file's two ends apart, and errs least where it is quiet.
    return np.roll(loop, len(timeline(0.04)), axis=0)

"""Signal building blocks: time, envelopes, filters, mixing and a room."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
Cue = tuple[float, Signal]  # start in seconds, mono sound


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def ramp(position: Signal) -> Signal:
    """Rise without corners from 0 at position 0 to 1 at position 1, and stay there."""
    return np.sin(np.clip(position, 0, 1) * np.pi / 2) ** 2


def strike(time: Signal, attack: float, decay: float) -> Signal:
    """The envelope of something hit; `decay` is its time constant."""
    return ramp(time / attack) * np.exp(-time / decay)


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    time = timeline(len(signal) / RATE)
    return signal * ramp(time / rise) * ramp(time[::-1] / fall)


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep `low` to `high` hertz. The filter is circular, so a loop stays a loop."""
    hertz = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-6)
    response = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    """Band-limited noise with an RMS of 1."""
    coloured = band(rng.standard_normal(frames(seconds)), low, high)
    return coloured / float(coloured.std())


def mix(cues: Iterable[Cue], seconds: float) -> Signal:
    """Add the cues up, cutting off whatever rings past the end."""
    track = np.zeros(frames(seconds))
    for start, sound in cues:
        span = track[frames(start) :][: len(sound)]
        span += sound[: len(span)]
    return track


def mix_loop(cues: Iterable[Cue], seconds: float) -> Signal:
    """Add the cues up, wrapping whatever rings past the end round to the start."""
    track = np.zeros(frames(seconds))
    for start, sound in cues:
        track[(frames(start) + np.arange(len(sound))) % len(track)] += sound
    return track


def reverberation(rng: Generator, dry: Signal, seconds: float, *, looped: bool = False) -> Signal:
    """The echoes alone of a room that falls by 60 dB in `seconds`, its highs sooner."""
    time = timeline(seconds)
    decay = seconds / np.log(1000)
    response = noise(rng, seconds, 200, 2000) * np.exp(-time / decay)
    response += 0.7 * noise(rng, seconds, 2000, 5000) * np.exp(-2 * time / decay)
    response *= ramp((time - 0.012) / 0.015)
    size = len(dry) if looped else len(dry) + len(response)
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(response, size), size)[: len(dry)]
    return wet * float(dry.std() / wet.std())

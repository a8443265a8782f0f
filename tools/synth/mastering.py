"""Last steps before encoding: tame the peaks, and clean the ends."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tools.synth.dsp import RATE, Signal, fade, frames, peak, ramp


@dataclass(frozen=True)
class Limiter:
    """Headroom is counted in peaks, so shaving off the highest buys loudness."""

    peak_kept: float
    seconds: float


# A limiter quick enough for clicks would distort a tone.
NOISE_LIMITER = Limiter(0.5, 0.003)
TONE_LIMITER = Limiter(0.6, 0.025)
# Many instruments at once make rare, high peaks, which can be cut further.
BAND_LIMITER = Limiter(0.42, 0.025)


def _limiter_gain(level: Signal, limiter: Limiter) -> Signal:
    """A gain that dips smoothly round each of the highest levels, and joins up end to start."""
    ceiling = limiter.peak_kept * peak(level)
    reach = frames(limiter.seconds) // 2
    needed = np.pad(ceiling / np.maximum(level, ceiling), 2 * reach, mode="wrap")
    held = sliding_window_view(needed, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    return np.convolve(held, window / window.sum(), mode="valid").astype(np.float64)


def _without_fizz(sound: Signal) -> Signal:
    """Roll off from 10 to 16 kHz. It is softer on the ear, and leaves the top clear to show any click in a mix."""
    hertz = np.fft.rfftfreq(2 * len(sound), 1 / RATE).astype(np.float64)
    return np.fft.irfft(np.fft.rfft(sound, 2 * len(sound)) * ramp((16_000 - hertz) / 6000))[: len(sound)]


def master_effect(sound: Signal, limiter: Limiter) -> Signal:
    sound = _without_fizz(sound)
    sound = sound * _limiter_gain(np.abs(sound), limiter)
    # A moment of silence at each end gives the codec's echoes room to die away inside the file.
    sound = np.pad(fade(sound, 0.0005, 0.02), (frames(0.003), frames(0.01)))
    # Subtracting the plain mean would leave a step at each end.
    window = np.hanning(len(sound))
    return sound - window * float(sound.sum() / window.sum())


def master_music(loop: Signal) -> Signal:
    gain = _limiter_gain(np.abs(loop).max(axis=1), BAND_LIMITER)
    return loop * gain[:, np.newaxis]

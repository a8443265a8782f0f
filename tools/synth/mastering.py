"""Last steps before encoding: tame the peaks, and clean the ends."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tools.synth.dsp import Signal, fade, frames, peak

# Headroom is counted in peaks, so shaving off the few highest buys loudness.
PEAK_KEPT = 0.7
# A limiter quick enough for clicks would distort a tone.
NOISE_LIMITER_SECONDS = 0.003
TONE_LIMITER_SECONDS = 0.025


def _limiter_gain(level: Signal, seconds: float) -> Signal:
    """A gain that dips smoothly round each of the highest levels, and joins up end to start."""
    ceiling = PEAK_KEPT * peak(level)
    reach = frames(seconds) // 2
    needed = np.pad(ceiling / np.maximum(level, ceiling), 2 * reach, mode="wrap")
    held = sliding_window_view(needed, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    return np.convolve(held, window / window.sum(), mode="valid").astype(np.float64)


def master_effect(sound: Signal, limiter_seconds: float) -> Signal:
    sound = sound * _limiter_gain(np.abs(sound), limiter_seconds)
    # The moment of silence in front gives the codec's pre-echo room to die away before the first sample.
    sound = np.pad(fade(sound, 0.0005, 0.02), frames(0.002))
    # Subtracting the plain mean would leave a step at each end.
    window = np.hanning(len(sound))
    return sound - window * float(sound.sum() / window.sum())


def master_music(loop: Signal) -> Signal:
    gain = _limiter_gain(np.abs(loop).max(axis=1), TONE_LIMITER_SECONDS)
    return loop * gain[:, np.newaxis]

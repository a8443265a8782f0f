"""A short cue for each charm, made of what its object is made of. Those with a pitch are in F major."""

import numpy as np
from numpy.random import Generator

from tools.synth import gear_cues, nature_cues
from tools.synth.dsp import Signal, band, fade, mix, reverberation

# By the name of the charm's drawing.
SCORES = gear_cues.SCORES | nature_cues.SCORES
_SECONDS = 0.8


def cue(rng: Generator, charm: str) -> Signal:
    dry = mix(SCORES[charm](rng), _SECONDS)
    # The codec turns the deepest rumble into an offset.
    sound = band(dry + 0.15 * reverberation(rng, dry, 0.5), 70, 16_000)
    end = np.flatnonzero(np.abs(sound) > 0.01 * np.abs(sound).max())[-1]
    return fade(sound[:end], 0.0005, 0.12)

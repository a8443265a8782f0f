"""Sounds of things: cards, chips, coins, wood and fireworks. Each call makes a new take."""

import numpy as np
from numpy.random import Generator

from tools.synth.dsp import Cue, Signal, fade, mix, noise, ramp, reverberation, strike, timeline

# Hertz, level and decay time of the modes of a struck object.
Modes = tuple[tuple[float, float, float], ...]
CLAY: Modes = ((880, 0.35, 0.007), (2150, 1.0, 0.0075), (3080, 0.7, 0.006), (4350, 0.45, 0.004), (5900, 0.2, 0.003))
WOOD: Modes = ((620, 1.0, 0.013), (1410, 0.45, 0.007), (2480, 0.15, 0.004))
COIN: Modes = ((2794, 1.0, 0.035), (4186, 0.5, 0.024), (6350, 0.18, 0.012))
# The coins ring on the notes of F major's pentatonic scale.
COIN_TUNINGS = (5 / 8, 3 / 4, 5 / 6, 1, 9 / 8)
TABLE: Modes = ((175, 1.0, 0.028), (352, 0.75, 0.02), (590, 0.4, 0.012))


def burst(rng: Generator, low: float, high: float, attack: float, decay: float) -> Signal:
    seconds = attack + 7 * decay
    return noise(rng, seconds, low, high) * strike(timeline(seconds), attack, decay)


def knock(rng: Generator, modes: Modes, tuning: float, grit: float) -> Signal:
    seconds = 7 * max(decay for _, _, decay in modes)
    time = timeline(seconds)
    contact = noise(rng, seconds, modes[0][0], 1.1 * modes[-1][0])
    sound = grit * contact * strike(time, 0.0005, 0.003)
    for hertz, level, decay in modes:
        phase = 2 * np.pi * hertz * tuning * rng.uniform(0.98, 1.02) * time + rng.uniform(0, 2 * np.pi)
        sound += level * np.sin(phase) * strike(time, 0.0008, decay)
    return sound


def _rub(rng: Generator, seconds: float, first_hertz: float, last_hertz: float) -> Signal:
    """Something dragged over felt: grainy noise whose colour shifts as it moves."""
    progress = timeline(seconds) / seconds
    first = noise(rng, seconds, first_hertz / 2, first_hertz * 1.4)
    last = noise(rng, seconds, last_hertz / 2, last_hertz * 1.4)
    grain = 1 + 0.2 * noise(rng, seconds, 30, 160)
    swell = (0.4 + 0.6 * ramp(progress / 0.25)) * grain
    return fade((first * (1 - progress) + last * progress) * swell, 0.003, 0.7 * seconds)


def shuffle(rng: Generator) -> Signal:
    """Two halves of the deck riffle together, speeding up, and are squared on the table."""
    cues: list[Cue] = [(0, 0.13 * _rub(rng, 0.36, 1400, 2800))]
    start = 0.0
    while start < 0.31:
        progress = start / 0.31
        colour = rng.uniform(0.85, 1.15) * (1 + 0.3 * progress)
        level = rng.uniform(0.7, 1) * (0.55 + 0.45 * np.sin(np.pi * progress))
        cues.append((start, level * burst(rng, 700 * colour, 3400 * colour, 0.0006, 0.003)))
        start += rng.uniform(0.8, 1.2) * (0.019 - 0.010 * progress)
    cues += [(0.355, 0.6 * burst(rng, 300, 2200, 0.001, 0.01)), (0.355, 0.35 * knock(rng, TABLE, 1.3, 0.2))]
    return mix(cues, 0.43)


def slide(rng: Generator) -> Signal:
    # Most of it is over within 70 ms, so that a quick deal is heard as separate cards.
    colour = rng.uniform(0.85, 1.15)
    edge = 0.7 * burst(rng, 900, 3800, 0.001, 0.003)
    rub = _rub(rng, 0.1, 2600 * colour, 1300 * colour) * np.exp(-timeline(0.1) / rng.uniform(0.045, 0.06))
    return mix([(0, edge), (0, 1.4 * rub)], 0.1)


def flip(rng: Generator) -> Signal:
    colour = rng.uniform(0.85, 1.15)
    snap = burst(rng, 1100 * colour, 4200 * colour, 0.001, 0.006)
    pat = burst(rng, 260 * colour, 1500 * colour, 0.002, 0.011)
    return mix([(0, snap), (rng.uniform(0.011, 0.017), 0.8 * pat)], 0.09)


def chip(rng: Generator) -> Signal:
    """A chip lands on a stack and rocks twice."""
    tuning = rng.uniform(0.9, 1.1)
    gap = rng.uniform(0.024, 0.038)
    bounces = ((0.0, 1.0), (gap, 0.5), (1.65 * gap, 0.18))
    cues = [(start, level * knock(rng, CLAY, tuning, 0.6)) for start, level in bounces]
    return mix([*cues, (0, 0.18 * knock(rng, TABLE, 1.7 * tuning, 0.2))], 0.13)


def sweep(rng: Generator) -> Signal:
    cues: list[Cue] = [(0, 0.16 * _rub(rng, 0.52, 600, 1100)), (0, 0.6 * knock(rng, CLAY, 0.95, 0.6))]
    for start in np.linspace(0.14, 1, 24) ** 1.5 * 0.46 + rng.uniform(-0.009, 0.009, 24):
        level = rng.uniform(0.4, 1) * (1 - 2.8 * abs(start - 0.17) ** 1.1)
        cues.append((start, level * knock(rng, CLAY, rng.uniform(0.78, 1.15), 0.5)))
    return mix(cues, 0.56)


def coins(rng: Generator) -> Signal:
    """A fountain: thick at first, then thinning as the last few land."""
    seconds = 1.2
    cues: list[Cue] = [(0, knock(rng, COIN, 0.75, 0.3))]
    for progress in np.linspace(0.02, 1, 38):
        start = 0.5 * (progress + progress**3) * 0.98 + rng.uniform(-0.008, 0.008)
        level = rng.uniform(0.55, 1) * (1 - 0.7 * progress**2)
        cues.append((start, level * knock(rng, COIN, rng.choice(COIN_TUNINGS), 0.3)))
    dry = mix(cues, seconds)
    return fade(dry + 0.2 * reverberation(rng, dry, 0.6), 0.0005, 0.15)


def button(rng: Generator) -> Signal:
    return mix([(0, knock(rng, WOOD, rng.uniform(0.93, 1.07), 0.15))], 0.08)


def tick(rng: Generator) -> Signal:
    # Higher than the button, so that it is not taken for a key press.
    return mix([(0, knock(rng, WOOD, 1.69, 0.2)), (0.016, 0.25 * knock(rng, WOOD, 2.1, 0.2))], 0.09)


def refuse(rng: Generator) -> Signal:
    return mix([(0, knock(rng, TABLE, 1.26, 0.12)), (0.115, 0.9 * knock(rng, TABLE, 1.0, 0.12))], 0.3)


def fold(rng: Generator) -> Signal:
    """Five cards are tossed away and patter down."""
    cues: list[Cue] = [(0, 0.4 * _rub(rng, 0.24, 2200, 650)), (0.17, 0.6 * knock(rng, TABLE, 1.0, 0.2))]
    cues += [(0.15 + 0.021 * card, 0.7 * 0.75**card * burst(rng, 300, 1900, 0.001, 0.008)) for card in range(5)]
    return mix(cues, 0.36)


def firework(rng: Generator) -> Signal:
    """A pop out over the water, then crackle."""
    seconds = 1.0
    cues: list[Cue] = [
        (0, burst(rng, 140, 1100, 0.002, 0.03)),
        (0, 1.1 * knock(rng, TABLE, rng.uniform(0.65, 0.95), 0.3)),
        (0, 0.3 * burst(rng, 60, 280, 0.02, 0.12)),
    ]
    for start in rng.triangular(0.1, 0.26, 0.9, 46):
        level = rng.uniform(0.1, 0.4) * (1 - start)
        cues.append((start, level * burst(rng, 1400, rng.uniform(3000, 5500), 0.0004, 0.0016)))
    # Saturation thickens the pop, which has to carry over the fanfare on very little headroom.
    dry = np.tanh(mix(cues, seconds))
    return fade(dry + 0.3 * reverberation(rng, dry, 1.1), 0.0005, 0.2)

"""The Voyage's music: one shanty that gains a player at each port, and turns to D minor for the finale."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.ui.music import FINALE, VOYAGE_SECONDS
from tools.synth import instruments as band
from tools.synth.dsp import Cue, Signal, fade, frames, mix_loop, reverberation
from tools.synth.music import placed
from tools.synth.notation import parse
from tools.synth.props import boom, play_strings, thunder

# A chord and the melody over it, one bar a line.
FAIR_WIND = (
    ("F", "C5:2 F5:2 F5:3 G5:1 A5:4 F5:4"),
    ("Bb", "Bb5:3 A5:1 G5:2 F5:2 D5:8"),
    ("F", "C5:2 F5:2 F5:3 G5:1 A5:3 G5:3 F5:2"),
    ("C", "G5:3 E5:3 C5:10"),
    ("Dm", "D5:2 F5:2 A5:3 A5:1 A5:4 F5:4"),
    ("Bb", "G5:3 F5:1 D5:2 F5:2 Bb4:6 D5:2"),
    ("C", "C5:3 E5:3 G5:2 A5:3 G5:3 E5:2"),
    ("F", "F5:4 C5:2 A4:2 F4:8"),
    ("Bb", "D5:6 F5:2 Bb5:6 A5:2"),
    ("F", "A5:3 F5:3 C5:10"),
    ("Gm", "Bb4:6 D5:2 G5:6 F5:2"),
    ("C", "E5:3 D5:3 C5:6 D5:2 E5:2"),
    ("Dm", "F5:3 E5:1 D5:2 F5:2 A5:8"),
    ("Bb", "Bb5:3 A5:1 G5:2 F5:2 D5:4 F5:4"),
    ("C", "G5:3 A5:3 G5:2 E5:2 C5:2 D5:2 E5:2"),
    ("F", "F5:16"),
)
STORM = (
    ("Dm", "A4:2 D5:2 D5:3 E5:1 F5:4 D5:4"),
    ("Gm", "G5:3 F5:1 E5:2 D5:2 Bb4:8"),
    ("Dm", "A4:2 D5:2 D5:3 E5:1 F5:3 E5:3 D5:2"),
    ("Am", "E5:3 C5:3 A4:10"),
    ("Bb", "Bb4:2 D5:2 F5:3 F5:1 F5:4 D5:4"),
    ("Gm", "G5:3 F5:1 D5:2 Bb4:2 G4:6 Bb4:2"),
    ("Am", "A4:3 C5:3 E5:2 F5:3 E5:3 C5:2"),
    ("Dm", "D5:4 A4:2 F4:2 D4:8"),
    ("Bb", "D5:6 F5:2 Bb5:8"),
    ("C", "G5:3 E5:3 C5:10"),
    ("Dm", "D5:6 F5:2 A5:8"),
    ("Am", "A5:3 G5:3 E5:6 C5:2 E5:2"),
    ("Bb", "F5:3 F5:3 F5:2 Bb5:8"),
    ("C", "G5:3 G5:3 G5:2 C6:8"),
    ("Am", "A5:3 G5:3 E5:2 A5:2 G5:2 F5:2 E5:2"),
    ("Dm", "D5:16"),
)
SIXTEENTH = VOYAGE_SECONDS / len(FAIR_WIND) / 16
BAR = 16 * SIXTEENTH
# Three notes of the chord, then the bass's root and fifth.
CHORDS = {
    "F": ("A3", "C4", "F4", "F2", "C3"),
    "Gm": ("Bb3", "D4", "G4", "G2", "D3"),
    "Am": ("A3", "C4", "E4", "A2", "E2"),
    "Bb": ("Bb3", "D4", "F4", "Bb2", "F2"),
    "C": ("G3", "C4", "E4", "C3", "G2"),
    "Dm": ("A3", "D4", "F4", "D3", "A2"),
}

Player = Callable[[Generator, str], Iterable[Cue]]


class Part(NamedTuple):
    intensities: range
    level: float
    balance: float
    player: Player
    # A bar, with gaps for the chord's notes and the melody. Several are played in turn.
    bars: tuple[str, ...]


def _strings(_: Generator, score: str) -> Iterable[Cue]:
    return play_strings(score, SIXTEENTH, 0.2)


def _marimba(rng: Generator, score: str) -> Iterable[Cue]:
    return band.play_marimba(rng, score, SIXTEENTH, 0.16)


def _pan(rng: Generator, score: str) -> Iterable[Cue]:
    return band.play_pan(rng, score, SIXTEENTH, 0.8, 0.28)


def _horns(rng: Generator, score: str) -> Iterable[Cue]:
    return band.play_brass(rng, score, SIXTEENTH, 0.75)


def _bass(_: Generator, score: str) -> Iterable[Cue]:
    return band.play_bass(score, SIXTEENTH)


def _drums(rng: Generator, score: str) -> Iterable[Cue]:
    return band.play_drums(rng, score, SIXTEENTH)


def _hits(sound: Callable[[Generator], Signal]) -> Player:
    """A player of one sound, whatever the note."""
    return lambda rng, score: ((note.step * SIXTEENTH, rng.uniform(0.7, 1) * sound(rng)) for note in parse(score))


def _from(first: int, last: int = FINALE) -> range:
    return range(first, last + 1)


_TUNE, _REST, _STAB = ("{tune}",), "-:16", "{0}+{1}+{2}"
_CONGAS, _FILL = "F3:3 C4:3 C4:2 F3:3 C4:3 C4:2", "F3:3 C4:3 C4:2 F3:2 F4:1 F4:1 C4:1 C4:1 A3:1 F3:1"
PARTS = (
    Part(_from(0, 5), 0.3, -0.4, _strings, ("{0}:2 {1}:2 {2}:2 {1}+{2}:4 {1}:2 {2}:2 {1}:2",)),
    Part(_from(0, 1), 0.7, 0.1, _marimba, _TUNE),
    Part(_from(0, 0), 0.3, 0, _bass, ("{3}:8 {4}:8",)),
    Part(_from(1, 4), 0.42, 0, _bass, ("{3}:5 -:1 {3}:2 {4}:3 -:1 {4}:4",)),
    Part(_from(1, 2), 0.07, 0.5, _hits(band.shaker), ("C4:2 " * 8,)),
    Part(_from(2), 0.75, 0.1, _pan, _TUNE),
    Part(_from(2), 0.42, -0.25, _drums, (_CONGAS, _CONGAS, _CONGAS, _FILL)),
    Part(_from(3), 0.075, 0.5, _hits(band.shaker), ("C4:1 " * 16,)),
    Part(_from(3), 0.2, 0.55, _marimba, ("{2}:1 {1}:1 {0}:1 {1}:1 " * 4,)),
    Part(_from(4, 5), 0.17, -0.5, _horns, (f"-:2 {_STAB}:2 -:2 {_STAB}:2 -:3 {_STAB}:2 -:1 {_STAB}:2",)),
    Part(_from(4), 0.14, 0.4, _hits(lambda _: band.cowbell()), ("C4:3 C4:3 C4:4 C4:2 C4:4",)),
    Part(_from(5), 0.46, 0, _bass, ("{3}:2 {3}:2 {4}:2 {3}:2 " * 2,)),
    Part(_from(5, 5), 0.22, -0.1, _horns, _TUNE),
    Part(_from(5), 0.3, 0, _hits(lambda rng: boom(rng, 55, 0.05)), ("C4:8 C4:8",)),
    Part(_from(5), 0.1, 0.2, _hits(lambda rng: band.cymbal(rng, 0.004, 0.35)), ("C4:16", _REST, _REST, _REST)),
    Part(_from(FINALE), 0.45, -0.1, _horns, _TUNE),
    Part(_from(FINALE), 0.22, -0.5, _horns, (f"{_STAB}:3 {_STAB}:3 {_STAB}:2 " * 2,)),
    Part(_from(FINALE), 0.45, 0.3, _drums, ("D3:2 D3:1 D3:1 A3:2 D3:2 " * 2,)),
    Part(_from(FINALE), 0.25, 0, _hits(lambda rng: thunder(rng, 3.5)), (_REST, _REST, _REST, "-:8 C4:8")),
)


def _played(rng: Generator, part: Part, song: tuple[tuple[str, str], ...]) -> Iterator[Cue]:
    for bar, (chord, tune) in enumerate(song):
        for start, sound in part.player(rng, part.bars[bar % len(part.bars)].format(*CHORDS[chord], tune=tune)):
            yield bar * BAR + start, sound


def shanty(rng: Generator, intensity: int) -> Signal:
    song = STORM if intensity == FINALE else FAIR_WIND
    dry = np.zeros((frames(VOYAGE_SECONDS), 2))
    for part in PARTS:
        if intensity in part.intensities:
            dry += placed(part.level * mix_loop(_played(rng, part, song), VOYAGE_SECONDS), part.balance)
    room = np.column_stack([reverberation(rng, side, 1.3, looped=True) for side in dry.T])
    # Vorbis codes a file's two ends apart, so cut in the lull before the first beat, and dip to silence there.
    loop = np.roll(dry + 0.2 * room, frames(0.04), axis=0)
    return np.column_stack([fade(side, 0.005, 0.005) for side in loop.T])

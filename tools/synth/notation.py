"""A small notation for tunes: `"A4:3 F4+C5:1 -:4 F5~:8"` is a note, a chord, a rest and a roll, in sixteenths."""

from dataclasses import dataclass

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


@dataclass(frozen=True)
class Note:
    step: int
    steps: int
    hertz: float
    rolled: bool


def pitch(name: str) -> float:
    """The frequency of a note such as `A4`, `Bb3` or `F#5`."""
    semitones = SEMITONES_FROM_A[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def parse(score: str) -> list[Note]:
    notes: list[Note] = []
    step = 0
    for word in score.split():
        chord, steps = word.split(":")
        if chord != "-":
            names = chord.rstrip("~").split("+")
            notes += [Note(step, int(steps), pitch(name), chord.endswith("~")) for name in names]
        step += int(steps)
    return notes

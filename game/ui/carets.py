"""Where a caret or a selection lies in a drawn line, which may run both ways. Distances are from its left edge."""

from collections.abc import Iterator

from game.ui import text
from game.ui.runs import Run, runs
from game.ui.theme import Style


def caret(line: str, index: int, style: Style, scale: float) -> float:
    """It stays with the letter before it."""
    if index == 0:
        return next((first for first, _ in _edges(line, 0, 1, style, scale)), 0)
    return next((last for _, last in _edges(line, index - 1, index, style, scale)), 0)


def selection(line: str, start: int, end: int, style: Style, scale: float) -> list[tuple[float, float]]:
    """The left and right of each stretch that it covers."""
    return [(min(edges), max(edges)) for edges in _edges(line, start, end, style, scale)]


def _edges(line: str, start: int, end: int, style: Style, scale: float) -> Iterator[tuple[float, float]]:
    """Where a part of the line starts and ends, in each run that holds some of it."""
    face, pixels, left = text.face_for(line, style.face), text.pixel_size(style, scale), 0.0
    for run in runs(line, face):
        width = text.run_width(run, face, pixels)
        if start < run.start + len(run.text) and end > run.start:
            first, last = (min(width, text.run_width(_up_to(run, index), face, pixels)) for index in (start, end))
            if run.right_to_left:
                first, last = width - first, width - last
            yield (left + first) / scale, (left + last) / scale
        left += width


def _up_to(run: Run, index: int) -> Run:
    part = run.text[: max(0, index - run.start)]
    # A joiner keeps the last Arabic letter in the form that it has within the word.
    return run._replace(text=part + "\u200d" if run.right_to_left and part and part != run.text else part)

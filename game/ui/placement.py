"""Finds room for a popup, so that it covers no control, card or result."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product

from pygame import FRect

from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import HEIGHT, WIDTH

_MARGIN = 3
_STEP = 20, 10


def place_popup(canvas: Canvas, sizes: Sequence[Point], at: Point, reach: float) -> FRect:
    """Within `reach` of `at` it keeps off all text too, if it can. Later popups keep off this one."""
    lines = map(canvas.area_of, canvas.lines)
    rect = (
        free_place(sizes, at, canvas.bounds, [*canvas.kept_clear, *lines], reach)
        or free_place(sizes, at, canvas.bounds, canvas.kept_clear)
        or centred(at, *sizes[0]).clamp(canvas.bounds)
    )
    canvas.popups.append(rect)
    canvas.keep_clear(rect)
    return rect


def free_place(
    sizes: Sequence[Point], at: Point, bounds: FRect, taken: Iterable[FRect], reach: float = math.inf
) -> FRect | None:
    """The box of one of these sizes that is nearest to `at` and touches nothing taken."""
    return _search(tuple(sizes), at, tuple(bounds), tuple(map(tuple, taken)), reach)


@lru_cache(maxsize=8)
def _search(
    sizes: tuple[Point, ...], at: Point, bounds: tuple[float, ...], taken: tuple[tuple[float, ...], ...], reach: float
) -> FRect | None:
    """Cached, since a popup asks again in every frame."""
    window = FRect(bounds).inflate(-2 * _MARGIN, -2 * _MARGIN)
    obstacles = [rect.inflate(2 * _MARGIN, 2 * _MARGIN) for rect in map(FRect, taken) if rect]
    boxes = [centred(at, *size) for size in dict.fromkeys(sizes)]
    for offset in _offsets():
        if math.hypot(*offset) > reach:
            break
        for box in boxes:
            if (moved := box.move(offset).clamp(window)).collidelist(obstacles) < 0:
                return moved
    return None


@cache
def _offsets() -> list[tuple[int, int]]:
    """Every step across the stage, nearest first."""
    steps = product(range(-WIDTH, WIDTH + 1, _STEP[0]), range(-HEIGHT, HEIGHT + 1, _STEP[1]))
    return sorted(steps, key=lambda step: math.hypot(*step))

"""The chart: the ports that were passed, those in sight, the tolls to come, and the ship."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, FRect, Surface

from game.ui import shapes
from game.ui.canvas import Canvas, Point, Viewport
from game.ui.sprites import sprite
from game.ui.theme import AQUA, CREAM, GOLD, INK, NIGHT, WHITE, Colour, bold, faded, heading
from game.views.ports import draw_port, draw_ship, island_of
from game.voyage.chart import FINALE, STAGES, Level, Port, Stop, fork
from game.voyage.run import Run

_LEFT, _PITCH, _MIDDLE, _BRANCH = 176, 166, 232, 78
_ISLAND, _SHIP, _DOTS, _SWAY = 140, 88, 11, 34
_BERTH = (-74, 6)
OPEN_SEA: Point = (50, _MIDDLE + 126)
_MIST: Colour = (13, 72, 108)
_WATER: tuple[Colour, ...] = ((28, 150, 168), (16, 104, 144), (12, 62, 106), (10, 34, 66))
_RIPPLE = '<path d="M2 8q7-8 14 0t14 0t14 0" fill="none" stroke="#fff" stroke-opacity=".15" stroke-width="2.5"/>'
_ROSE = (
    '<g fill="#fff" fill-opacity=".2"><path d="M50 0L57 43L100 50L57 57L50 100L43 57L0 50L43 43Z"/>'
    '<path d="M22 22L50 42L78 22L58 50L78 78L50 58L22 78L42 50Z"/></g>'
    '<circle cx="50" cy="50" r="33" fill="none" stroke="#fff" stroke-opacity=".2" stroke-width="1.5"/>'
)


def place_of(stage: int, branch: int | None = None) -> Point:
    """A port of a fork lies above or below the straight course."""
    return _LEFT + _PITCH * stage, _MIDDLE + (0 if branch is None else _BRANCH * (2 * branch - 1))


def place_in_fork(stage: int, stops: Sequence[Stop], stop: Stop) -> Point:
    return place_of(stage, stops.index(stop) if len(stops) > 1 and stop in stops else None)


def places(seed: str, route: Sequence[Stop]) -> list[Point]:
    later = (place_in_fork(stage, fork(seed, route[:stage]), route[stage]) for stage in range(1, len(route)))
    return [place_of(0), *later]


def berth(place: Point) -> Point:
    return place[0] + _BERTH[0], place[1] + _BERTH[1]


def along(start: Point, end: Point, share: float) -> Point:
    """A course leaves and arrives level, and dips a little on the way."""
    turn = share * share * (3 - 2 * share)
    dip = 16 * math.sin(math.pi * share)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * turn + dip


@sprite
def sea(viewport: Viewport) -> Surface:
    picture = shapes.wash(shapes.opaque(viewport.size), _WATER)
    rng, bounds, scale = Random(11), viewport.bounds, viewport.scale
    storm = shapes.radial((round(760 * scale), round(700 * scale)), (44, 14, 70, 225), (44, 14, 70, 0))
    shapes.paste(picture, storm, *viewport.to_pixels(place_of(STAGES - 1)))
    wave = shapes.from_svg(_RIPPLE, (round(46 * scale), round(16 * scale)), "0 0 46 16")
    for _ in range(round(bounds.w * bounds.h / 11000)):
        picture.blit(wave, (rng.uniform(0, picture.width), rng.uniform(0, picture.height)))
    rose = shapes.from_svg(_ROSE, (round(96 * scale),) * 2, "0 0 100 100")
    shapes.paste(picture, rose, *viewport.to_pixels((70, 114)))
    return picture


def draw_course(canvas: Canvas, start: Point, end: Point, colour: Colour, share: float = 1) -> None:
    for step in range(1, math.ceil(_DOTS * share)):
        canvas.dot(along(start, end, step / _DOTS), 3.5, colour)


def draw_island(canvas: Canvas, stop: Stop, at: Point, paid: bool = False, lit: bool = False) -> None:
    if lit:
        canvas.glow(FRect(at[0] - 44, at[1] - 14, 88, 56), faded(GOLD, 0.75), 28, 26)
    draw_port(canvas, stop.port, at, _ISLAND)
    ink, fill = (INK, GOLD) if lit else (AQUA if paid else CREAM, faded(NIGHT, 0.92))
    canvas.pill("✓ " * paid + stop.port.title, (at[0], at[1] + 62), bold(15, ink), fill, _PITCH - 8, padding=1.2)


@sprite
def _misty(port: Port, width: int) -> Surface:
    """An island's shape alone."""
    picture = shapes.load_artwork(island_of(port), width)
    picture.fill((0, 0, 0), special_flags=BLEND_RGB_MULT)
    picture.fill(_MIST, special_flags=BLEND_RGB_ADD)
    return picture


def _draw_ahead(canvas: Canvas, level: Level, last: tuple[Point, ...], first: int) -> None:
    """Stages that are not in sight yet. Their tolls move with house rules and charms."""
    ahead = {stage: place_of(stage) for stage in range(first, STAGES)}
    ahead = {stage: (x, y + _SWAY * (-1) ** stage * (stage < STAGES - 1)) for stage, (x, y) in ahead.items()}
    for end in ahead.values():
        for start in last:
            draw_course(canvas, start, end, faded(WHITE, 0.22))
        last = (end,)
    for stage, (x, y) in ahead.items():
        if stage == STAGES - 1:
            draw_port(canvas, FINALE, (x, y - 12), _ISLAND * 1.25)
            canvas.pill(FINALE.title, (x, y + 62), bold(15, GOLD), faded(NIGHT, 0.92), _PITCH - 8, padding=1.2)
            y += 28
        else:
            canvas.image(_misty(list(Port)[stage], canvas.px(_ISLAND)), (x, y))
            canvas.text("?", (x, y + 22), heading(28, CREAM), "centre")
        words = f"Toll near {level.terms.tolls[stage]:,}"
        canvas.pill(words, (x, y + 62), bold(15), faded(NIGHT, 0.7), _PITCH - 8, padding=1.2)


def draw_route(canvas: Canvas, run: Run, route: Sequence[Stop], in_sight: Sequence[Stop] = ()) -> None:
    """`route` is as much of the run's as has been sailed. The caller draws the ports in sight."""
    passed = places(run.seed, route)[: len(route)]
    last = tuple(place_in_fork(len(route), in_sight, stop) for stop in in_sight) or (passed[-1],)
    _draw_ahead(canvas, run.level, last, len(route) + bool(in_sight))
    for start, end in pairwise((OPEN_SEA, *map(berth, passed))):
        draw_course(canvas, start, end, GOLD)
    for stage, (stop, at) in enumerate(zip(route, passed, strict=True)):
        draw_island(canvas, stop, at, paid=stage < len(run.tolls_paid))


def draw_own_ship(canvas: Canvas, at: Point, rise: float, wrecked: bool = False) -> None:
    draw_ship(canvas, (at[0], at[1] - 18 + rise), _SHIP, wrecked=wrecked)

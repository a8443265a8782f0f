"""The chart's picture: the ports that were passed, those in sight, the bosses ahead, and the ship."""

import math
from collections.abc import Sequence
from itertools import pairwise, product
from random import Random

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, FRect, Surface

from game.art.dealer import Expression
from game.language import _
from game.scenes.voyage.port_card import draw_host
from game.ui import shapes
from game.ui.canvas import Canvas, Point, Viewport, centred
from game.ui.sprites import sprite
from game.ui.theme import AQUA, CREAM, GOLD, INK, NIGHT, SALMON, WHITE, Colour, bold, faded, heading
from game.views.ports import draw_port, draw_ship, island_of
from game.voyage.chart import PORTS, Port, Stop, fork
from game.voyage.voyage import Voyage

_LEFT, _PITCH, _MIDDLE, _BRANCH = 176, 166, 228, 80
_ISLAND, _SHIP, _DOTS = 140, 88, 11
_BERTH = (-78, 6)
_MIST: Colour = (13, 72, 108)
_WATER: tuple[Colour, ...] = ((28, 150, 168), (16, 104, 144), (12, 62, 106), (10, 34, 66))
_RIPPLE = '<path d="M2 8q7-8 14 0t14 0t14 0" fill="none" stroke="#fff" stroke-opacity=".15" stroke-width="2.5"/>'
_ROSE = (
    '<g fill="#fff" fill-opacity=".2"><path d="M50 0L57 43L100 50L57 57L50 100L43 57L0 50L43 43Z"/>'
    '<path d="M22 22L50 42L78 22L58 50L78 78L50 58L22 78L42 50Z"/></g>'
    '<circle cx="50" cy="50" r="33" fill="none" stroke="#fff" stroke-opacity=".2" stroke-width="1.5"/>'
)


class SeaChartView:
    """It shows seven ports' worth of sea, which moves along once a ship sails on past the seventh."""

    def __init__(self, voyage: Voyage, in_sight: Sequence[Stop] = ()) -> None:
        run = voyage.run
        self._voyage, self._in_sight = voyage, in_sight
        known = in_sight[0].number if in_sight else run.stop.number
        self._first = max(1, known - PORTS + 1)
        self._route, self._passed = run.route[self._first - 1 :], run.ports_passed
        self.bosses_ahead = [stop for stop in voyage.boss_stops if known < stop.number <= PORTS]
        self._at = {stop: self._place(stop.number) for stop in self.bosses_ahead}
        for stop in self._route:
            self._at[stop] = self._place_among(fork(run.seed, run.route[: stop.number - 1]), stop)
        self._at |= {stop: self._place_among(in_sight, stop) for stop in in_sight}
        # For each port beyond those in sight, where it may lie.
        bosses = {stop.number for stop in self.bosses_ahead}
        self._unknown = [
            [self._place(number, side) for side in ((0,) if number in bosses else (-1, 1))]
            for number in range(known + 1, PORTS + 1)
        ]

    def _place(self, number: int, side: int = 0) -> Point:
        return _LEFT + _PITCH * (number - self._first), _MIDDLE + _BRANCH * side

    def _place_among(self, stops: Sequence[Stop], stop: Stop) -> Point:
        """A port of a fork lies above or below the straight course."""
        return self._place(stop.number, 2 * stops.index(stop) - 1 if len(stops) > 1 and stop in stops else 0)

    def _berth(self, stop: Stop) -> Point:
        return self._at[stop][0] + _BERTH[0], self._at[stop][1] + _BERTH[1]

    def area_of(self, stop: Stop) -> FRect:
        return centred((self._at[stop][0], self._at[stop][1] + 14), _PITCH - 10, 196)

    def draw(
        self, canvas: Canvas, rise: float, lit: Stop | None = None, bound_for: Stop | None = None, sailed: float = 0
    ) -> None:
        """The ship bobs by `rise`, and has sailed this share of the way to the port it is bound for."""
        self._draw_sea(canvas, lit)
        self._draw_ship(canvas, rise, bound_for, sailed)
        # After the ship, which would otherwise cover a long name.
        for stop in self._at:
            self._draw_name(canvas, stop, stop == lit)

    def _draw_sea(self, canvas: Canvas, lit: Stop | None) -> None:
        nearest = [self._at[stop] for stop in self._in_sight or self._route[-1:]]
        for starts, ends in pairwise((nearest, *self._unknown)):
            for start, end in product(starts, ends):
                _draw_course(canvas, start, end, faded(WHITE, 0.22))
        berths = [self._berth(stop) for stop in self._route]
        for start, end in pairwise(berths):
            _draw_course(canvas, start, end, GOLD)
        for stop in self._in_sight:
            _draw_course(canvas, berths[-1], self._berth(stop), CREAM if stop == lit else faded(WHITE, 0.4))
        misty = (at for places in self._unknown if len(places) > 1 for at in places)
        for at, port in zip(misty, list(Port)[1:], strict=False):
            canvas.image(_misty(port, canvas.px(_ISLAND * 0.85)), at)
            canvas.text("?", (at[0], at[1] + 16), heading(28, CREAM), "centre")
        for stop in self._at:
            self._draw_stop(canvas, stop, stop == lit)

    def _draw_stop(self, canvas: Canvas, stop: Stop, lit: bool) -> None:
        (x, y), passed = self._at[stop], stop.number <= self._passed
        if lit:
            canvas.glow(FRect(x - 44, y - 14, 88, 56), faded(GOLD, 0.75), 28, 26)
        draw_port(canvas, stop.port, (x, y), _ISLAND)
        if stop.boss:
            draw_host(canvas, stop, Expression.SORRY if passed else Expression.SLY, (x + 34, y - 48), 33)

    def _draw_name(self, canvas: Canvas, stop: Stop, lit: bool) -> None:
        (x, y), passed = self._at[stop], stop.number <= self._passed
        name = stop.boss.title if stop.boss else stop.port.title
        ink = INK if lit else AQUA if passed else SALMON if stop.boss else CREAM
        fill, room = GOLD if lit else faded(NIGHT, 0.92), _PITCH - 6
        canvas.pill(f"✓ {name}" if passed else name, (x, y + 62), bold(15, ink), fill, room, padding=1.2)
        if stop in self.bosses_ahead:
            toll = _("Toll {toll:,}", toll=self._voyage.toll_at(stop))
            canvas.pill(toll, (x, y + 90), bold(15, GOLD), faded(NIGHT, 0.92), room, padding=1.2)

    def _draw_ship(self, canvas: Canvas, rise: float, bound_for: Stop | None, sailed: float) -> None:
        run, at = self._voyage.run, self._berth(self._route[-1])
        if bound_for:
            _draw_course(canvas, at, self._berth(bound_for), GOLD, sailed)
            at = _along(at, self._berth(bound_for), sailed)
        draw_ship(canvas, run.ship, (at[0], at[1] - 18 + rise), _SHIP, wrecked=not self._voyage.planks)


def _along(start: Point, end: Point, share: float) -> Point:
    """A course leaves and arrives level, and dips a little on the way."""
    turn = share * share * (3 - 2 * share)
    dip = 16 * math.sin(math.pi * share)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * turn + dip


@sprite
def sea(viewport: Viewport) -> Surface:
    picture = shapes.wash(shapes.opaque(viewport.size), _WATER)
    rng, bounds, scale = Random(11), viewport.bounds, viewport.scale
    storm = shapes.radial((round(760 * scale), round(700 * scale)), (44, 14, 70, 225), (44, 14, 70, 0))
    shapes.paste(picture, storm, *viewport.to_pixels((_LEFT + _PITCH * (PORTS - 1), _MIDDLE)))
    wave = shapes.from_svg(_RIPPLE, (round(46 * scale), round(16 * scale)), "0 0 46 16")
    for __ in range(round(bounds.w * bounds.h / 11000)):
        picture.blit(wave, (rng.uniform(0, picture.width), rng.uniform(0, picture.height)))
    rose = shapes.from_svg(_ROSE, (round(96 * scale),) * 2, "0 0 100 100")
    shapes.paste(picture, rose, *viewport.to_pixels((70, 114)))
    return picture


def _draw_course(canvas: Canvas, start: Point, end: Point, colour: Colour, share: float = 1) -> None:
    for step in range(1, math.ceil(_DOTS * share)):
        canvas.dot(_along(start, end, step / _DOTS), 3.5, colour)


@sprite
def _misty(port: Port, width: int) -> Surface:
    """An island's shape alone."""
    picture = shapes.load_artwork(island_of(port), width)
    picture.fill((0, 0, 0), special_flags=BLEND_RGB_MULT)
    picture.fill(_MIST, special_flags=BLEND_RGB_ADD)
    return picture

"""The end of a home evening."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.art import particles
from game.art.dealer import Expression
from game.engine.words import signed
from game.language import _, later, ngettext
from game.profile.party import Guest
from game.scenes.context import Context
from game.scenes.home.portraits import draw_portrait
from game.scenes.screen import Screen
from game.ui.canvas import Canvas, centred
from game.ui.intents import ACTIVATE
from game.ui.layout import split
from game.ui.theme import (
    GOLD,
    HEIGHT,
    INK,
    NIGHT,
    WHITE,
    WIDTH,
    Colour,
    bold,
    faded,
    heading,
    mix,
    tone,
)
from game.ui.timeline import Script, linear, overshoot
from game.ui.widgets import Button, Widget

_FLOOR, _STEP_WIDTH = 548, 220
# For the first three places: where its step stands. For each rank: how tall a step is, and its metal.
_ACROSS = (0, -1, 1)
_STEPS: tuple[tuple[float, Colour], ...] = ((210, GOLD), (160, (196, 208, 224)), (124, (226, 150, 98)))
_COINS_SECONDS = 3.2


class Placing(NamedTuple):
    guest: Guest
    seat: int
    rank: int
    profit: int


class Podium(Screen):
    def __init__(self, context: Context, placings: Sequence[Placing], rounds: int, house_profit: int) -> None:
        """`placings` come best first."""
        super().__init__(context, later("Home game"))
        self._placings, self._rounds, self._house_profit = placings, rounds, house_profit
        self.focus, self.risen = ACTIVATE, float(context.preferences.reduced_motion)
        self._coins = particles.rain("icons/coin", FRect(0, 0, WIDTH, HEIGHT), 70, _COINS_SECONDS)
        self.stage.audio.play("podium")
        if not context.preferences.reduced_motion:
            self.timeline.play(self._rise())

    def _rise(self) -> Script:
        yield self.timeline.tween(self, 0.7, overshoot, risen=1)
        if self._placings[0].profit > 0:
            yield self.timeline.tween(self._coins, _COINS_SECONDS, linear, elapsed=_COINS_SECONDS)

    def interrupt(self) -> bool:
        return self.timeline.skip()

    def widgets(self) -> Iterator[Widget]:
        yield Button(_("Done"), centred((WIDTH / 2, 676), 240, 56), self.leave, intent=ACTIVATE, colour=GOLD, size=26)
        yield from super().widgets()

    def _headline(self) -> str:
        first = [placing.guest.name for placing in self._placings if placing.rank == 1]
        return _("{name} takes the evening!", name=first[0]) if len(first) == 1 else _("Honours are shared!")

    def situation(self) -> str:
        places = (f"{each.rank}. {each.guest.name} {signed(each.profit)}" for each in self._placings)
        return f"{self._headline()} {', '.join(places)}."

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._coins.draw(canvas)
        canvas.text(self._headline(), (WIDTH / 2, 104), heading(58, shine=True), "centre", 1100)
        summary = ngettext(
            "After {count:,} round. The House: {profit}",
            "After {count:,} rounds. The House: {profit}",
            self._rounds,
            profit=signed(self._house_profit),
        )
        canvas.text(summary, (WIDTH / 2, 158), bold(20), "centre", 1100)
        for placing, across in zip(self._placings, _ACROSS, strict=False):
            self._draw_step(canvas, placing, WIDTH / 2 + across * (_STEP_WIDTH + 10))
        canvas.box(centred((WIDTH / 2, _FLOOR + 6), 3 * _STEP_WIDTH + 80, 14), (110, 56, 30), 7)
        others = self._placings[len(_ACROSS) :]
        cells = split(centred((WIDTH / 2, 600), 270 * len(others), 56), len(others) or 1, 12)
        for placing, cell in zip(others, cells, strict=False):
            canvas.box(cell, faded(NIGHT, 0.92), cell.h / 2)
            draw_portrait(canvas, placing.guest, placing.seat, (cell.x + 28, cell.centery), 48)
            canvas.text(f"{placing.rank}. {placing.guest.name}", (cell.x + 60, cell.y + 18), bold(18), room=cell.w - 72)
            canvas.text(signed(placing.profit), (cell.x + 60, cell.y + 40), bold(17, tone(placing.profit)))

    def _draw_step(self, canvas: Canvas, placing: Placing, x: float) -> None:
        rank = placing.rank
        height, metal = _STEPS[rank - 1]
        top = _FLOOR - height * self.risen
        with canvas.clipped(FRect(0, 0, WIDTH, _FLOOR)):
            canvas.box(FRect(x - _STEP_WIDTH / 2, top, _STEP_WIDTH, height + 40), mix(metal, WHITE, 0.35), 14, to=metal)
            canvas.text(str(rank), (x, top + 34), heading(48, INK), "centre")
            canvas.text(placing.guest.name, (x, top + 76), bold(23, INK), "centre", _STEP_WIDTH - 16)
            canvas.text(signed(placing.profit), (x, top + 104), heading(24, INK), "centre", _STEP_WIDTH - 16)
            face = Expression.SMILE if rank == 1 else Expression.SLY if placing.profit > 0 else Expression.CALM
            canvas.dot((x, top - 68), 66, metal)
            draw_portrait(canvas, placing.guest, placing.seat, (x, top - 68), 122, face)

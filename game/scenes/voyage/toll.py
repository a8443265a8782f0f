"""A toll being paid: coins leave the purse for the harbour master, who stamps the ship's papers."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.art.dealer import Expression, draw_portrait
from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, NIGHT, SLATE, bold, heading
from game.ui.timeline import Script, Timeline, linear, overshoot
from game.views.ports import look_of
from game.voyage.chart import STAGES
from game.voyage.run import Run

_PAPERS = centred((640, 370), 620, 330)
_MASTER = _PAPERS.x + 128, _PAPERS.y + 130
_COINS, _COIN_SHARE = 14, 0.4
PAYING_SECONDS = 1.0


@dataclass(eq=False)
class Receipt:
    run: Run
    paid: float = 0
    stamped: float = 0

    def script(self, timeline: Timeline, cue: Callable[[str], None]) -> Script:
        yield timeline.tween(self, PAYING_SECONDS, linear, paid=1)
        cue("star")
        yield timeline.tween(self, 0.25, overshoot, stamped=1)
        yield 0.9

    def draw(self, canvas: Canvas, purse: Point) -> None:
        port, toll, passed = self.run.route[-1].port, self.run.tolls_paid[-1], len(self.run.tolls_paid)
        look, x = look_of(port), _PAPERS.x + 416
        canvas.panel(_PAPERS, GOLD)
        canvas.dot(_MASTER, 88, look.dress.cloth.value[0], GOLD, 3)
        draw_portrait(canvas, look.dealer, Expression.SMILE if self.stamped else Expression.SLY, _MASTER, 168)
        canvas.text(f"The toll at {port.title}", (x, _PAPERS.y + 52), bold(22, MUTED), "centre", 350)
        draw = canvas.figure if self.paid < 1 else canvas.text
        draw(f"{round(toll * self.paid):,}", (x, _PAPERS.y + 118), heading(76, shine=True), "centre")
        if self.stamped:
            at = x, _PAPERS.y + 194 - 40 * (1 - self.stamped)
            canvas.pill(f"✓ Paid: {passed} of {STAGES}", at, heading(28, INK), AQUA)
        for stage in range(STAGES):
            at, done = (
                (_PAPERS.centerx + 72 * (stage - STAGES // 2), _PAPERS.bottom - 54),
                stage + (not self.stamped) < passed,
            )
            canvas.dot(at, 22, AQUA if done else SLATE)
            canvas.text("✓" if done else str(stage + 1), at, heading(22, NIGHT if done else CREAM), "centre")
        for coin in range(_COINS):
            flown = (self.paid - (1 - _COIN_SHARE) * coin / (_COINS - 1)) / _COIN_SHARE
            if 0 < flown < 1 and self.paid < 1:
                arc = (20 + 30 * (coin % 3)) * math.sin(math.pi * flown)
                at = (
                    purse[0] + (_MASTER[0] - purse[0]) * flown,
                    purse[1] + (_MASTER[1] + 70 - purse[1]) * flown**2 + arc,
                )
                canvas.art("icons/coin", at, 34)

"""After a port's last hand: the toll is stamped or a plank breaks, and the Pearls earned are counted line by line."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.art import particles
from game.art.dealer import Expression
from game.language import _, ngettext, stated
from game.scenes.voyage import quay
from game.scenes.voyage.base import RunScreen
from game.scenes.voyage.navigator import Navigator
from game.scenes.voyage.port_card import draw_host
from game.scenes.voyage.words import pearl_words
from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, INK, SALMON, SLATE, WHITE, bold, faded, heading
from game.ui.timeline import Script, ease_in_out, linear, overshoot
from game.ui.widgets import Button, Widget
from game.views import keys
from game.views.amounts import amount
from game.views.ports import look_of
from game.voyage.chart import PORTS

_PAPERS = centred((640, 338), 900, 500)
_LEFT = FRect(_PAPERS.x + 30, _PAPERS.y, 380, _PAPERS.h)
_LINES = FRect(_PAPERS.x + 470, _PAPERS.y + 78, 396, 260)
_ONWARD = centred((640, 646), 380, 72)
_ROW, _MOST_FLYING = 44, 8


@dataclass(eq=False)
class _Pearl:
    start: Point
    flown: float = 0


class ReceiptScene(RunScreen):
    def __init__(self, navigator: Navigator) -> None:
        self._visit = visit = navigator.run.visit
        super().__init__(navigator, _("The toll at {port}", port=navigator.run.stop.port.title))
        self.focus = keys.CONTINUE
        self._earnings = [(earning.title, count) for earning, count in visit.earnings.items() if count]
        self._flying: list[_Pearl] = []
        self.filled = self.stamped = 1.0
        self._listed = len(self._earnings)
        if navigator.under_way:
            self.perform(self._count())

    def _verdict(self) -> str:
        visit = self._visit
        if visit.made:
            return _("You won {tally:,} against a toll of {toll:,}.", tally=visit.tally, toll=visit.toll)
        return _(
            "You won {tally:,}, which is {needed:,} short of the toll of {toll:,}.",
            tally=visit.tally,
            needed=visit.needed,
            toll=visit.toll,
        )

    def _outlook(self) -> str:
        planks, number = self.voyage.planks, self.run.stop.number
        if self._visit.made:
            return (
                _("Port {number} of {ports} is passed.", number=number, ports=PORTS)
                if number <= PORTS
                else _("Port {number} is passed.", number=number)
            )
        if not planks:
            return _("No plank is left.")
        return ngettext(
            "One plank is left. Visit the market, then try this port again.",
            "{count} planks are left. Visit the market, then try this port again.",
            planks,
        )

    def _headline(self) -> str:
        return _("Toll paid!") if self._visit.made else _("A plank breaks!")

    def _mending(self) -> str:
        return _("A plank is mended.") if self._visit.mended else ""

    def situation(self) -> str:
        lines = (stated(title, pearl_words(count)) for title, count in self._earnings)
        return "\n".join((self._headline(), self._verdict(), self._mending(), self._outlook(), *lines, self.means()))

    def interrupt(self) -> bool:
        return self.timeline.skip()

    def widgets(self) -> Iterator[Widget]:
        ends = not self.voyage.planks or (self._visit.made and self.run.stop.number == PORTS)
        label = _("Go on") if ends else _("To the market")
        yield Button(label, _ONWARD, self._go_ashore, intent=keys.CONTINUE, colour=GOLD, size=34, radius=18)
        yield from super().widgets()

    def _go_ashore(self) -> None:
        self.voyage.go_ashore()
        self.navigator.go_on()

    def _count(self) -> Script:
        made, timeline = self._visit.made, self.timeline
        self.filled = self.stamped = self._listed = 0
        self.pearls -= sum(count for __, count in self._earnings)
        self.planks += (not made) - self._visit.mended
        yield timeline.tween(self, 0.55, ease_in_out, filled=1)
        self.cue("toll" if made else "plank")
        self.planks = self.voyage.planks
        if made:
            self.shower(particles.firework(0, (_LEFT.centerx, _PAPERS.y + 300)))
        yield timeline.tween(self, 0.3, overshoot, stamped=1) + 0.15
        for number, (__, count) in enumerate(self._earnings):
            self._listed = number + 1
            self.climb("count", 2 * number)
            flights = min(count, _MOST_FLYING)
            for flight in range(flights):
                timeline.play(self._fly(_line(number).midright, len(range(flight, count, flights))))
                yield 0.06
            yield 0.2

    def _fly(self, start: Point, worth: int) -> Script:
        self._flying.append(pearl := _Pearl(start))
        yield self.timeline.tween(pearl, 0.45, linear, flown=1)
        self._flying.remove(pearl)
        self.pearls += worth
        self.cue("pearl")

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(quay.waterfront(canvas.viewport, look_of(self.run.stop.port).dress.sky), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.draw_means(canvas)
        canvas.panel(_PAPERS, GOLD if self._visit.made else CORAL)
        canvas.box(FRect(_LINES.x - 30, _PAPERS.y + 30, 1, 380), faded(WHITE, 0.14))
        self._draw_toll(canvas)
        self._draw_earnings(canvas)
        if self.stamped:
            self._draw_outlook(canvas)

    def _draw_toll(self, canvas: Canvas) -> None:
        visit, x, y = self._visit, _LEFT.centerx, _PAPERS.y
        pleased = visit.made != bool(self.run.stop.boss)
        face = Expression.CALM if not self.stamped else Expression.SMILE if pleased else Expression.SORRY
        draw_host(canvas, self.run.stop, face, (x, y + 116), 86)
        ink, tally = AQUA if visit.made else SALMON, round(visit.tally * self.filled)
        row = FRect(_LEFT.x, y + 226, _LEFT.w, 36)
        if self.filled < 1:
            canvas.figure(amount(tally), row.midleft, heading(32, ink), "left")
        else:
            canvas.text(amount(tally), row.midleft, heading(32, ink), room=row.w / 2 - 20)
        canvas.text(_("Toll {toll:,}", toll=visit.toll), row.midright, heading(26), "right", row.w / 2 + 10)
        canvas.meter(FRect(row.x, row.bottom + 8, row.w, 16), tally / visit.toll, ink, SLATE)
        if not self.stamped:
            return
        drop = 40 * (1 - self.stamped)
        with canvas.fading(min(1, self.stamped)):
            style = heading(54, GOLD if visit.made else SALMON, shine=True)
            canvas.text(self._headline(), (x, y + 338 - drop), style, "centre", _LEFT.w)
            if not visit.made:
                canvas.text(
                    _("{needed:,} short", needed=visit.needed), (x, y + 390), bold(22, SALMON), "centre", _LEFT.w
                )
            elif visit.mended:
                canvas.text(self._mending(), (x, y + 390), bold(22, AQUA), "centre", _LEFT.w)

    def _draw_earnings(self, canvas: Canvas) -> None:
        listed = self._earnings[: self._listed]
        if not self._earnings:
            canvas.art("icons/plank-broken" if self.stamped else "icons/plank", _LINES.center, 260)
            return
        canvas.text(_("Pearls earned"), (_LINES.x, _PAPERS.y + 50), heading(28, AQUA), room=_LINES.w)
        for number, (title, count) in enumerate(listed):
            _draw_line(canvas, _line(number), title, count, 21)
        total = FRect(_LINES.x, _PAPERS.y + 356, _LINES.w, _ROW)
        canvas.box(FRect(total.x, total.y - 10, total.w, 2), faded(GOLD, 0.6))
        _draw_line(canvas, total, _("In all"), sum(count for __, count in listed), 28)

    def _draw_outlook(self, canvas: Canvas) -> None:
        number, y = self.run.stop.number, _PAPERS.bottom - 46
        if not self._visit.made or number > PORTS:
            canvas.text(self._outlook(), (_PAPERS.centerx, y), bold(22), "centre", _PAPERS.w - 60)
            return
        canvas.box(centred((_PAPERS.centerx, y), 90 * (PORTS - 1), 4), SLATE)
        bosses = {stop.number for stop in self.voyage.boss_stops}
        for port in range(1, PORTS + 1):
            at, passed = (_PAPERS.centerx + 90 * (port - (PORTS + 1) / 2), y), port <= number
            canvas.dot(at, 23, AQUA if passed else SLATE, CORAL if port in bosses else None, 2.5)
            if port in bosses and not passed:
                canvas.art("icons/skull", at, 32)
            else:
                canvas.text("✓" if passed else str(port), at, heading(22, INK if passed else CREAM), "centre")

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        end = self.pearls_at
        for pearl in self._flying:
            (x, y), share = pearl.start, pearl.flown**2
            at = x + (end[0] - x) * share + 50 * math.sin(math.pi * pearl.flown), y + (end[1] - y) * share
            canvas.art("icons/pearl", at, 32)


def _line(number: int) -> FRect:
    return FRect(_LINES.x, _LINES.y + _ROW * number, _LINES.w, _ROW)


def _draw_line(canvas: Canvas, rect: FRect, title: str, count: int, size: float) -> None:
    words = FRect(rect.topleft, (rect.w - 40, rect.h))
    canvas.row(title, f"+{amount(count)}", words, bold(size), heading(size + 6, CREAM))
    canvas.art("icons/pearl", (rect.right - 16, rect.centery), 32)

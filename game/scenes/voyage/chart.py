"""The chart: the next port is chosen on it, and the ship sails there. Over the table it is only read."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.language import _
from game.scenes.voyage import plaques
from game.scenes.voyage.base import RunScreen
from game.scenes.voyage.navigator import Navigator
from game.scenes.voyage.port_card import draw_port_card, stop_words
from game.scenes.voyage.sea_chart import SeaChartView, sea
from game.ui.canvas import Canvas, centred
from game.ui.intents import BACK
from game.ui.layout import split
from game.ui.theme import heading
from game.ui.timeline import Script, ease_in_out, ease_out, overshoot
from game.ui.widgets import Choice, Hotspot, Look, Widget, shortcut
from game.views import keys
from game.voyage.chart import Stop
from game.voyage.run import Leg

_PROMPT_Y, _CARDS = 424, FRect(40, 456, 1200, 248)
_CARD_WIDTH, _SAILING_SECONDS = 588, 1.3


class Id(Enum):
    PORT = auto()
    BOSS = auto()


def _places_for(count: int) -> list[FRect]:
    return split(centred(_CARDS.center, count * (_CARD_WIDTH + 24) - 24, _CARDS.h), count, 24)


class ChartScene(RunScreen):
    toast_y = _PROMPT_Y

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, _("The chart"))
        self._can_sail, stops = self.run.leg is Leg.HARBOUR, self.voyage.fork
        self.back_label = _("‹ Market") if self._can_sail else _("‹ Table")
        self._cards = dict(zip(stops, _places_for(len(stops)), strict=True))
        self._chart = SeaChartView(self.voyage, stops)
        self._bound_for: Stop | None = None
        self.sailed = self.dealt = 0.0
        self.focus = (Id.PORT, stops[0]) if self._can_sail else BACK
        self.perform(self._deal())

    def _prompt(self) -> str:
        if self._bound_for:
            return _("Sailing to {port}", port=self._bound_for.port.title)
        if boss := self._boss_pointed_at():
            return _("{name} waits at port {number}", name=boss.rule.title, number=boss.number)
        if not self._can_sail:
            return _("What lies past this port")
        first, *others = self._cards
        return (
            _("Choose your next port")
            if others
            else _("{name} is waiting", name=first.rule.title)
            if first.boss
            else _("Your next port")
        )

    def situation(self) -> str:
        if self._bound_for:
            return f"{self._prompt()}."
        return "\n".join((f"{self._prompt()}.", *(stop_words(self.voyage, stop) for stop in self._cards)))

    def details(self) -> str:
        return "\n".join((self.means(), *(stop_words(self.voyage, stop) for stop in self._chart.bosses_ahead)))

    def widgets(self) -> Iterator[Widget]:
        if self._bound_for:
            return
        for (stop, rect), key in zip(self._cards.items(), keys.NUMBERS, strict=False):
            yield Choice(
                stop.port.title,
                rect,
                partial(self._sail, stop),
                id=(Id.PORT, stop),
                intent=key,
                about=stop_words(self.voyage, stop),
                why_not=self.voyage.why_not_sail(stop),
                pause=0.5,
                paint=partial(self._draw_card, stop),
                radius=18,
                sound=None,
            )
        for stop in self._chart.bosses_ahead:
            about = stop_words(self.voyage, stop)
            yield Hotspot(stop.rule.title, self._chart.area_of(stop), id=(Id.BOSS, stop), about=about, radius=24)
        if self._can_sail:
            stop = next((stop for stop in self._cards if self.focus == (Id.PORT, stop)), next(iter(self._cards)))
            onward = shortcut(keys.CONTINUE, partial(self._sail, stop))
            yield replace(onward, label=_("Sail to {port}", port=stop.port.title), pause=0.5)
        else:
            yield shortcut(keys.CONTINUE, self.leave)
        yield replace(shortcut(keys.CHART, self.leave), label=_("Put the chart away"))
        yield from super().widgets()

    def interrupt(self) -> bool:
        return self._bound_for is not None and self.timeline.skip()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._bound_for and not self.timeline.busy:
            self.stage.audio.play("landfall")
            self.stage.pop()
            self.navigator.go_on()

    def leave(self) -> None:
        self.stage.pop()

    def _sail(self, stop: Stop) -> None:
        self.voyage.sail(stop)
        self._bound_for = stop
        self.stage.audio.play("sail")
        self.perform(self._cross())

    def _deal(self) -> Script:
        yield self.timeline.tween(self, 0.4, overshoot, dealt=1)

    def _cross(self) -> Script:
        yield self.timeline.tween(self, _SAILING_SECONDS, ease_in_out, sailed=1) + 0.15

    def _is_pointed_at(self, id: tuple[Id, Stop], rect: FRect) -> bool:
        return self.focus == id if self.stage.input.by_keyboard else rect.collidepoint(self.stage.input.pointer)

    def _boss_pointed_at(self) -> Stop | None:
        bosses = () if self._bound_for else self._chart.bosses_ahead
        return next((stop for stop in bosses if self._is_pointed_at((Id.BOSS, stop), self._chart.area_of(stop))), None)

    def _port_pointed_at(self) -> Stop | None:
        pointed = (stop for stop, rect in self._cards.items() if self._is_pointed_at((Id.PORT, stop), rect))
        return self._bound_for or next(pointed, None)

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(sea(canvas.viewport), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.draw_means(canvas)
        boss = self._boss_pointed_at()
        lit = boss or self._port_pointed_at()
        self._chart.draw(canvas, self.bob(3), lit, self._bound_for, self.sailed)
        canvas.text(self._prompt(), (_CARDS.centerx, _PROMPT_Y), heading(32, shine=True), "centre", _CARDS.w)
        if boss:
            draw_port_card(canvas, self.voyage, boss, _places_for(1)[0], True)
        if self._bound_for:
            rect = self._cards[self._bound_for]
            rect = rect.move((_CARDS.centerx - rect.centerx) * ease_out(self.sailed), 0)
            draw_port_card(canvas, self.voyage, self._bound_for, rect, True)

    def _draw_card(self, stop: Stop, canvas: Canvas, rect: FRect, look: Look) -> None:
        if self._boss_pointed_at():
            return
        rect = rect.move(0, 60 * (1 - self.dealt) - 5 * look.hovered)
        draw_port_card(canvas, self.voyage, stop, rect, stop == self._port_pointed_at())
        if self._can_sail:
            plaques.draw_hint(canvas, rect, keys.NUMBERS[list(self._cards).index(stop)], look)

"""The choices that are made over the chart: the first charm, and each next port. Then the ship sails."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.scenes.voyage import plaques, sea_chart
from game.scenes.voyage.afloat import RunScreen
from game.scenes.voyage.trip import Trip
from game.ui.canvas import Canvas, centred
from game.ui.intents import BACK
from game.ui.layout import split
from game.ui.theme import CREAM, GOLD, WHITE, faded, heading
from game.ui.timeline import Script, ease_in_out, ease_out, overshoot
from game.ui.widgets import Choice, Look, Widget, shortcut
from game.views import keys
from game.views.charms import cue_of
from game.voyage.charms import Charm
from game.voyage.chart import FIRST_STOP, STAGES, Stop
from game.voyage.run import Leg, hands_at

_PROMPT_Y, _CARDS = 424, FRect(40, 458, 1200, 240)
_PORT_WIDTH, _SAILING_SECONDS = 580, 1.3
_TAKEN = Look(hovered=True, pressed=False, focused=False, hinted=False)


class Id(Enum):
    CHARM = auto()
    PORT = auto()


class ChartScene(RunScreen):
    prompt = ""
    toast_y = _PROMPT_Y

    def __init__(self, trip: Trip, title: str, route: Sequence[Stop], in_sight: Sequence[Stop]) -> None:
        super().__init__(trip, title)
        self._route, self.in_sight = tuple(route), tuple(in_sight)
        self.bound_for: Stop | None = None
        self.sailed = self.dealt = 0.0
        self.perform(self._deal())

    def sail(self, stop: Stop, sound: str = "sail") -> None:
        self.bound_for = stop
        self.stage.audio.play(sound)
        self.perform(self._cross())

    def pointed_at(self) -> Stop | None:
        return self.bound_for

    def interrupt(self) -> bool:
        return self.bound_for is not None and self.timeline.skip()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.bound_for and not self.timeline.busy:
            self.stage.audio.play("landfall")
            self.arrive()

    def arrive(self) -> None:
        self.trip.go_on()

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(sea_chart.sea(canvas.viewport), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.draw_purse(canvas)
        route, lit = self._route, self.pointed_at()
        ship = start = sea_chart.berth(sea_chart.places(self.run.seed, route)[-1]) if route else sea_chart.OPEN_SEA
        ahead = {stop: sea_chart.place_in_fork(len(route), self.in_sight, stop) for stop in self.in_sight}
        for stop, at in ahead.items():
            sea_chart.draw_course(canvas, start, sea_chart.berth(at), CREAM if stop == lit else faded(WHITE, 0.4))
        if self.bound_for:
            end = sea_chart.berth(ahead[self.bound_for])
            ship = sea_chart.along(start, end, self.sailed)
            sea_chart.draw_course(canvas, start, end, GOLD, self.sailed)
        sea_chart.draw_route(canvas, self.run, route, self.in_sight)
        for stop, at in ahead.items():
            sea_chart.draw_island(canvas, stop, at, lit=stop == lit)
        sea_chart.draw_own_ship(canvas, ship, self.bob(3))
        words = f"Sailing to {self.bound_for.port.title}" if self.bound_for else self.prompt
        canvas.text(words, (_CARDS.centerx, _PROMPT_Y), heading(32, shine=True), "centre", _CARDS.w)

    def risen(self, rect: FRect, look: Look) -> FRect:
        return rect.move(0, 60 * (1 - self.dealt) - 5 * look.hovered)

    def taken(self, rect: FRect) -> FRect:
        """The card that was chosen glides to the middle."""
        return rect.move((_CARDS.centerx - rect.centerx) * ease_out(self.sailed), 0)

    def _deal(self) -> Script:
        yield self.timeline.tween(self, 0.4, overshoot, dealt=1)

    def _cross(self) -> Script:
        yield self.timeline.tween(self, _SAILING_SECONDS, ease_in_out, sailed=1)
        yield 0.15


class FirstCharm(ChartScene):
    prompt = "Pick a charm to take aboard"

    def __init__(self, trip: Trip) -> None:
        super().__init__(trip, f"Pay {STAGES} tolls to win", (), (FIRST_STOP,))
        self._offer = dict(zip(self.run.offer, split(_CARDS, len(self.run.offer), 24), strict=True))
        self.focus = Id.CHARM, self.run.offer[0]

    def situation(self) -> str:
        if self.bound_for:
            return f"Sailing to {self.bound_for.port.title}."
        return f"Your purse holds {self.run.chips:,}. {self.prompt}. " + " ".join(map(plaques.charm_words, self._offer))

    def details(self) -> str:
        return plaques.later_tolls(self.run, 1)

    def widgets(self) -> Iterator[Widget]:
        for (charm, rect), key in zip(() if self.bound_for else self._offer.items(), keys.NUMBERS, strict=False):
            pick, paint = partial(self._pick, charm), partial(self._draw_card, charm)
            yield Choice(
                charm.effect.name,
                rect,
                pick,
                id=(Id.CHARM, charm),
                intent=key,
                about=charm.effect.line,
                paint=paint,
                radius=18,
                sound=None,
            )
        yield from super().widgets()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for charm in self.run.charms:
            self._draw_card(charm, canvas, self.taken(self._offer[charm]), _TAKEN)

    def _pick(self, charm: Charm) -> None:
        self.voyage.pick(charm)
        self.stage.audio.play(cue_of(charm))
        self.sail(FIRST_STOP)

    def _draw_card(self, charm: Charm, canvas: Canvas, rect: FRect, look: Look) -> None:
        rect, number = self.risen(rect, look), list(self._offer).index(charm)
        plaques.draw_plaque(canvas, rect, plaques.colour_of(charm), look.hovered)
        plaques.draw_shining(canvas, charm, (rect.x + 86, rect.centery), 132, self.bob(4, number * 2))
        plaques.draw_charm_words(canvas, charm, (rect.x + 164, rect.y + 40, rect.w - 180, rect.h - 50), 19)
        plaques.draw_hint(canvas, rect, keys.NUMBERS[number], look)


class Fork(ChartScene):
    """It lies over the market, which stays open until the ship sails; or over the table, only to be read."""

    def __init__(self, trip: Trip) -> None:
        voyage, stops = trip.voyage, trip.voyage.fork
        super().__init__(trip, "The chart", trip.run.route, stops)
        self._open = trip.run.leg is Leg.HARBOUR
        if self._open:
            self.back_label = "‹ Market"
            self.prompt = "Choose your next port" if len(stops) > 1 else "One port is left: pay its toll, and you win"
        else:
            self.back_label, self.prompt = "‹ Table", f"What lies past this toll of {voyage.toll:,}"
        self._left = voyage.chips - (0 if self._open else voyage.toll)
        row = centred(_CARDS.center, len(stops) * (_PORT_WIDTH + 24) - 24, _CARDS.h)
        self._rects = dict(zip(stops, split(row, len(stops), 24), strict=True))
        self._terms = {
            stop: plaques.PortTerms(
                voyage.next_ante,
                hands_at(stop.house_rule, self.run.charms),
                voyage.toll_at(stop),
                voyage.stake_at(stop) if self._open else None,
            )
            for stop in stops
        }
        self.focus = (Id.PORT, stops[0]) if self._open else BACK

    def situation(self) -> str:
        if self.bound_for:
            return f"Sailing to {self.bound_for.port.title}."
        ports = (plaques.port_words(stop, ante, toll) for stop, (ante, _, toll, _) in self._terms.items())
        return f"Your purse holds {self.voyage.chips:,}. {self.prompt}. " + " ".join(ports)

    def widgets(self) -> Iterator[Widget]:
        if not self.bound_for:
            for (stop, rect), key in zip(self._rects.items(), keys.NUMBERS, strict=False):
                sail, paint = partial(self._sail, stop), partial(self._draw_card, stop)
                yield Choice(
                    stop.port.title,
                    rect,
                    sail,
                    id=(Id.PORT, stop),
                    intent=key,
                    about=f"{stop.house_rule.effect.line} {self._prospect(stop)}",
                    why_not=self.voyage.why_not_sail(stop),
                    pause=0.5,
                    paint=paint,
                    radius=18,
                    sound=None,
                )
            yield replace(shortcut(keys.CHART, self.leave), label="Put the chart away")
            yield from super().widgets()

    def details(self) -> str:
        return plaques.later_tolls(self.run)

    def _prospect(self, stop: Stop) -> str:
        terms, chips = self._terms[stop], self._left
        if terms.stake is not None and chips < terms.stake:
            return f"You would be wrecked there: a hand takes {terms.stake:,}."
        return f"{terms.hands} hands, and a toll of {terms.toll:,}: {plaques.against_words(chips, terms.toll)}."

    def pointed_at(self) -> Stop | None:
        def meant(stop: Stop) -> bool:
            if self.stage.input.by_keyboard:
                return self.focus == (Id.PORT, stop)
            return self._rects[stop].collidepoint(self.stage.input.pointer)

        return self.bound_for or next(filter(meant, self._rects), None)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.bound_for:
            self._draw_card(self.bound_for, canvas, self.taken(self._rects[self.bound_for]), _TAKEN)

    def leave(self) -> None:
        self.stage.pop()

    def arrive(self) -> None:
        self.stage.pop()
        self.trip.go_on()

    def _sail(self, stop: Stop) -> None:
        self.voyage.sail(stop)
        self.sail(stop)

    def _draw_card(self, stop: Stop, canvas: Canvas, rect: FRect, look: Look) -> None:
        rect = self.risen(rect, look)
        place, lit = (*rect.topleft, *rect.size), stop == self.pointed_at()
        plaques.draw_port_card(canvas, stop, place, self._terms[stop], self._left, lit)
        if self._open:
            plaques.draw_hint(canvas, rect, keys.NUMBERS[self.in_sight.index(stop)], look)

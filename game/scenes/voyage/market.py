"""A port's market: the wares on offer, what is aboard, and the port that comes next."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import particles
from game.art.dealer import Expression
from game.engine.cards import Cards, faces
from game.language import _, later, pgettext
from game.scenes.screen import in_bar
from game.scenes.voyage import hold, plaques, quay, stall
from game.scenes.voyage.base import RunScreen
from game.scenes.voyage.deck import DeckWorkScene
from game.scenes.voyage.hold import HeldDialog, TradeDialog
from game.scenes.voyage.navigator import Navigator
from game.scenes.voyage.port_card import draw_host, stop_words
from game.scenes.voyage.words import pearl_words
from game.ui.canvas import Canvas, Point
from game.ui.layout import stack
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, MUTED, NIGHT, SALMON, WHITE, body, bold, faded, heading
from game.ui.timeline import Script, ease_in_out, linear, overshoot
from game.ui.widgets import Button, Choice, Flat, Hotspot, Look, Widget, shortcut
from game.views import keys
from game.views.charms import cue_of
from game.views.ports import look_of
from game.voyage.charms import Charm
from game.voyage.chart import Stop
from game.voyage.market import REROLL_PRICE, Held
from game.voyage.wares import SeaChart, Tool, Ware, Work

_AHEAD, _REROLL, _ONWARD = FRect(1026, 64, 242, 342), FRect(1026, 414, 242, 42), FRect(1026, 466, 242, 68)
_NOTE_Y = 694
_ADVICE = later("Point at anything aboard to read it. Choose it to sell it or move it.")


class Id(Enum):
    WARE = auto()
    HELD = auto()


@dataclass(eq=False)
class _Flight:
    """A ware on its way aboard, or with no ware a Pearl that changes hands."""

    ware: Ware | None
    start: Point
    end: Point
    flown: float = 0


class Market(RunScreen):
    toast_y = _NOTE_Y

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, _("The market at {port}", port=navigator.run.stop.port.title))
        self.focus, self._staying = keys.CONTINUE, not self.run.visit.made
        self._flights: list[_Flight] = []
        self.laid = 1.0
        self._stock()
        if navigator.under_way:
            self.perform(self._lay_out())

    def _stock(self) -> None:
        self._cards = stall.lay_out(self.voyage.market.wares)
        self.context.profile.logbook.meet(self.run.offer.charms)
        # A ware that is bought leaves a note in its place, so that no other slides under the pointer.
        self._sold: dict[int, str] = {}

    def _on_offer(self) -> Iterator[tuple[int, Ware, FRect]]:
        return ((number, *card) for number, card in enumerate(self._cards) if number not in self._sold)

    def _aboard(self) -> list[tuple[Held, FRect]]:
        charms, tools = hold.places(self.voyage)
        return [*zip(self.run.charms, charms, strict=False), *zip(self.run.tools, tools, strict=False)]

    def _ware_words(self, ware: Ware) -> str:
        words = self.voyage.market.words(ware)
        return f"{ware.rarity.title}. {words}" if isinstance(ware, Charm) else words

    def situation(self) -> str:
        offer = (
            _(
                "{name}, for {pearls}. {description}",
                name=ware.title,
                pearls=pearl_words(self.voyage.market.price(ware)),
                description=self._ware_words(ware),
            )
            for ware in (card[1] for card in self._on_offer())
        )
        return "\n".join((*self._sold.values(), self.means(), *offer))

    def details(self) -> str:
        aboard = (
            _("Aboard, {name}: {description}", name=held.title, description=hold.held_words(self.voyage, held))
            for held, __ in self._aboard()
        )
        return "\n".join((*aboard, *(stop_words(self.voyage, stop) for stop in self.voyage.fork)))

    def widgets(self) -> Iterator[Widget]:
        voyage, navigator = self.voyage, self.navigator
        for number, ware, rect in self._on_offer():
            yield Choice(
                ware.title,
                rect,
                partial(self._take, number),
                id=(Id.WARE, number),
                intent=keys.NUMBERS[number],
                reading=_("for {pearls}", pearls=pearl_words(voyage.market.price(ware))),
                about=self._ware_words(ware),
                why_not=voyage.market.why_not_take(ware),
                paint=partial(self._draw_card, number),
                radius=18,
            )
        label = _("Redraw charms: {pearls}", pearls=pearl_words(REROLL_PRICE))
        yield Flat(
            label, _REROLL, self._reroll, intent=keys.REDRAW, why_not=voyage.market.why_not_reroll(), sound="shuffle"
        )
        label, onward = _("Set course"), navigator.show_chart
        if self._staying:
            label, onward = _("Try again") if self.run.hands_played else _("To the table"), self._sit_down
        yield Button(label, _ONWARD, onward, intent=keys.CONTINUE, colour=GOLD, size=30, radius=18, pause=0.4)
        flying = [flight.ware for flight in self._flights]
        for number, (held, rect) in enumerate(self._aboard()):
            yield Hotspot(
                held.title,
                rect,
                partial(self._inspect, held),
                id=(Id.HELD, number),
                name=_("Aboard, {name}", name=held.title),
                about=hold.held_words(voyage, held),
                paint=partial(hold.draw_held, held, held not in flying),
                radius=16,
            )
        if not self._staying:
            yield replace(shortcut(keys.CHART, navigator.show_chart), label=pgettext("map of the sea", "Chart"))
        yield Flat(
            pgettext("of cards", "Deck"),
            self._deck_button,
            navigator.show_deck,
            intent=keys.DECK,
            filled=False,
            size=18,
        )
        yield Flat(
            _("Rules"), in_bar(self.stage, 1164, 100), navigator.show_rules, intent=keys.RULES, filled=False, size=18
        )
        yield from super().widgets()

    @property
    def _deck_button(self) -> FRect:
        return in_bar(self.stage, 1054, 100)

    def _take(self, number: int) -> None:
        ware, buy = self._cards[number][0], partial(self._buy, number)
        if isinstance(ware, Work):
            self.stage.push(DeckWorkScene(self.navigator, ware, partial(buy, None)))
        elif isinstance(ware, Charm | Tool) and self.voyage.market.needs_trade(ware):
            self.stage.push(TradeDialog(self.stage, self.voyage, ware, buy))
        else:
            self.stage.audio.play("buy")
            buy()

    def _buy(self, number: int, trade: Held | None = None, cards: Cards = ()) -> None:
        (ware, rect), before = self._cards[number], self.run.pearls
        self.voyage.market.buy(ware, trade=trade, cards=cards)
        self._sold[number], self.focus = self._receipt(ware, cards), keys.CONTINUE
        if isinstance(ware, Work):
            self.pearls = self.run.pearls
            return
        self.perform(self._pay(self.pearls_at, rect.center, before - self.run.pearls))
        berths = [place.move(0, -12) for held, place in self._aboard() if held is ware] or [self._deck_button]
        self.perform(self._carry(_Flight(ware, stall.picture_at(ware, rect), berths[-1].center)))

    def _receipt(self, ware: Ware, cards: Cards) -> str:
        match ware:
            case SeaChart():
                category = ware.category
                return _("{hand} is now level {level}.", hand=category.label, level=self.voyage.build.levels[category])
            case Work():
                return (
                    _("Marked: {cards}.", cards=faces(cards))
                    if ware.mark
                    else _("Overboard: {cards}.", cards=faces(cards))
                )
        return _("{name} is now aboard.", name=ware.title)

    def _inspect(self, held: Held) -> None:
        self.stage.push(HeldDialog(self.stage, self.voyage, held, self._sell))

    def _sell(self, held: Held) -> None:
        place = next(place for one, place in self._aboard() if one is held)
        self.perform(self._pay(place.center, self.pearls_at, self._selling(held)))
        self.focus = keys.CONTINUE

    def _selling(self, held: Held) -> int:
        pearls = self.voyage.market.resale(held)
        self.voyage.market.sell(held)
        return pearls

    def _reroll(self) -> None:
        self.voyage.market.reroll()
        self._stock()
        self.perform(self._pay(self.pearls_at, _REROLL.center, REROLL_PRICE))
        self.perform(self._lay_out())

    def _sit_down(self) -> None:
        self.voyage.sail(self.voyage.fork[0])
        self.navigator.go_on()

    def _lay_out(self) -> Script:
        self.laid = 0
        yield self.timeline.tween(self, 0.7, linear, laid=1)

    def _pay(self, start: Point, end: Point, count: int) -> Script:
        self.timeline.tween(self, 0.4, pearls=self.run.pearls)
        for __ in range(count):
            self.timeline.play(self._fly(_Flight(None, start, end), 0.35))
            yield 0.04

    def _fly(self, flight: _Flight, seconds: float) -> Script:
        self._flights.append(flight)
        yield self.timeline.tween(flight, seconds, ease_in_out, flown=1)
        self._flights.remove(flight)

    def _carry(self, flight: _Flight) -> Script:
        yield from self._fly(flight, 0.5)
        ware = flight.ware
        self.cue(cue_of(ware) if isinstance(ware, Charm) else "tool" if isinstance(ware, Tool) else "level-up")
        self.shower(particles.firework(0, flight.end))

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(quay.waterfront(canvas.viewport, look_of(self.run.stop.port).dress.sky), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        quay_rect = stall.STALL
        super().paint(canvas)
        self.draw_means(canvas)
        quay.draw_stall(canvas, quay_rect.x, quay_rect.y, quay_rect.w, CORAL)
        for number, note in self._sold.items():
            stall.draw_sold(canvas, *self._cards[number], note)
        self._draw_ahead(canvas)
        hold.draw_empty_places(canvas, self.voyage)
        if held := self._held_pointed_at():
            canvas.pill(hold.held_words(self.voyage, held), (640, _NOTE_Y), bold(18), faded(NIGHT, 0.92), 1248)
        elif self._aboard():
            canvas.text(str(_ADVICE), (640, _NOTE_Y), body(16, MUTED), "centre", 1248)

    def _held_pointed_at(self) -> Held | None:
        state = self.stage.input
        for number, (held, rect) in enumerate(self._aboard()):
            if self.focus == (Id.HELD, number) if state.by_keyboard else rect.collidepoint(state.pointer):
                return held
        return None

    def _draw_card(self, number: int, canvas: Canvas, rect: FRect, look: Look) -> None:
        # Each card comes a little after the one before.
        laid = max(0, min(1, 2 * self.laid - number / len(self._cards)))
        rect = rect.move(0, -30 * (1 - overshoot(laid)) - 3 * look.hovered)
        with canvas.fading(min(1, 3 * laid)):
            stall.draw_card(canvas, self.voyage, self._cards[number][0], rect, look.hovered, self.bob(3, number * 2))
            plaques.draw_hint(canvas, rect.move(12, -14), keys.NUMBERS[number], look)

    def _draw_ahead(self, canvas: Canvas) -> None:
        stops, inner = self.voyage.fork, _AHEAD.inflate(-28, 0)
        canvas.panel(_AHEAD)
        title = (
            _("Port {number}, again", number=stops[0].number)
            if self._staying and self.run.hands_played
            else _("Next: port {number}", number=stops[0].number)
        )
        canvas.text(title, (inner.x, inner.y + 26), heading(23, AQUA), room=inner.w)
        cells = stack(FRect(inner.x, inner.y + 48, inner.w, inner.h - 52), 2)
        if len(stops) == 1:
            draw_host(canvas, stops[0], Expression.SLY, cells[0].move(0, -2).center, 64)
        for stop, cell in zip(stops, cells[-len(stops) :], strict=True):
            self._draw_stop(canvas, stop, cell)

    def _draw_stop(self, canvas: Canvas, stop: Stop, cell: FRect) -> None:
        canvas.box(FRect(cell.topleft, (cell.w, 1)), faded(WHITE, 0.14))
        name, ink = (stop.boss.title, SALMON) if stop.boss else (stop.port.title, CREAM)
        canvas.text(name, (cell.x, cell.y + 19), heading(20, ink), room=cell.w)
        canvas.text(_("Toll {toll:,}", toll=self.voyage.toll_at(stop)), (cell.x, cell.y + 44), heading(22), room=cell.w)
        canvas.paragraph(self.voyage.rule_words(stop), FRect(cell.x, cell.y + 59, cell.w, cell.h - 60), body(16))

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        for flight in self._flights:
            (x, y), (to_x, to_y), share = flight.start, flight.end, flight.flown
            at = x + (to_x - x) * share, y + (to_y - y) * share - 60 * math.sin(math.pi * share)
            if flight.ware:
                plaques.draw_shining(canvas, flight.ware, at, 104)
            else:
                canvas.art("icons/pearl", at, 32)

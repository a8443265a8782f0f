"""A port's market: three charms on offer, the ship's hold, and the tolls that every purchase is weighed against."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.scenes.voyage import plaques, quay
from game.scenes.voyage.afloat import RunScreen
from game.scenes.voyage.sailing import Fork
from game.scenes.voyage.toll import PAYING_SECONDS, Receipt
from game.scenes.voyage.trip import Trip
from game.ui.canvas import Canvas, Point, centred
from game.ui.layout import split, stack
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, MUTED, NIGHT, SALMON, WHITE, body, bold, faded, heading
from game.ui.timeline import Script, ease_in_out, linear, overshoot
from game.ui.widgets import Button, Flat, Widget
from game.views import keys
from game.views.charms import cue_of, draw_charm, draw_house_rule
from game.views.ports import look_of
from game.voyage.charms import Charm
from game.voyage.chart import STAGES, Stop
from game.voyage.run import HOLD, OFFERED, toll_at

_STALL = FRect(16, 58, 880, 466)
_WARES = split(FRect(50, 122, 812, 346), OFFERED, 16)
_REDRAW = centred((_STALL.centerx, 497), 380, 38)
_AHEAD, _ONWARD = FRect(912, 66, 352, 372), FRect(912, 450, 352, 66)
_HOLD = split(FRect(16, 544, 1248, 164), HOLD, 10)


class Id(Enum):
    BUY = auto()
    SELL = auto()


@dataclass(eq=False)
class _Carried:
    charm: Charm
    x: float
    y: float


def _emblem(slot: FRect) -> Point:
    return slot.x + 38, slot.y + 36


class Market(RunScreen):
    toast_y = _REDRAW.centery

    def __init__(self, trip: Trip) -> None:
        super().__init__(trip, f"The market at {trip.voyage.stop.port.title}")
        self.focus = keys.CONTINUE
        # A charm that is bought leaves a gap, so that no other slides under the pointer.
        self._wares = list(self.run.offer)
        self._stops = self.voyage.fork
        self._receipt: Receipt | None = None
        self._carried: list[_Carried] = []
        self.laid = 1.0
        if trip.under_way:
            self.stage.audio.play("toll")
            self.perform(self._pay())

    def situation(self) -> str:
        voyage, run = self.voyage, self.run
        offer = (f"For {voyage.price(charm):,}, {plaques.charm_words(charm)}" for charm in run.offer)
        ports = (plaques.port_words(stop, voyage.next_ante, voyage.toll_at(stop)) for stop in voyage.fork)
        aboard = ", ".join(charm.effect.name for charm in run.charms) or "nothing"
        passed = f"{len(run.tolls_paid)} of {STAGES}"
        paid = f"The toll of {run.tolls_paid[-1]:,} is paid: {passed}.\nYour purse holds {run.chips:,}."
        if self._receipt:
            return paid
        room = f"Room for {HOLD - len(run.charms)} more." if len(run.charms) < HOLD else "Sell one to make room."
        ahead = (f"{'Ahead' if len(voyage.fork) > 1 else 'Last port'}: {port}" for port in ports)
        return "\n".join((paid, *offer, f"Aboard: {aboard}. {room}", *ahead, f"You have {self._against(None)}."))

    def details(self) -> str:
        return "\n".join((*map(plaques.charm_words, self.run.charms), plaques.later_tolls(self.run)))

    def interrupt(self) -> bool:
        return self._receipt is not None and self.timeline.skip()

    def widgets(self) -> Iterator[Widget]:
        voyage = self.voyage
        if self._receipt:
            yield from super().widgets()
            return
        for charm, card, key in zip(self._wares, _WARES, keys.NUMBERS, strict=False):
            if charm in self.run.offer:
                yield Button(
                    f"Buy for {voyage.price(charm):,}",
                    FRect(card.x + 18, card.bottom - 84, card.w - 36, 50),
                    partial(self._buy, charm),
                    id=(Id.BUY, charm),
                    intent=key,
                    name=f"Buy the {charm.effect.name}",
                    reading=f"for {voyage.price(charm):,}",
                    about=charm.effect.line + ("" if voyage.why_not_buy(charm) else self._leaving((Id.BUY, charm))),
                    why_not=voyage.why_not_buy(charm),
                    colour=AQUA,
                    size=23,
                    sound="buy",
                )
        price, why_not = voyage.redraw_price, voyage.why_not_redraw()
        label = f"New offer for {price:,}" + ("" if why_not else f", leaving {self.run.chips - price:,}")
        about = "" if why_not else f"That is {self._against(keys.REDRAW)}."
        yield Flat(
            label, _REDRAW, self._redraw, intent=keys.REDRAW, about=about, why_not=why_not, sound="shuffle", radius=19
        )
        yield Button("Set course", _ONWARD, self._set_course, intent=keys.CONTINUE, colour=GOLD, size=32, radius=18)
        for charm, slot in zip(self.run.charms, _HOLD, strict=False):
            yield Flat(
                f"Sell for {voyage.resale(charm):,}",
                FRect(slot.x + 12, slot.bottom - 38, slot.w - 24, 30),
                partial(self._sell, charm),
                id=(Id.SELL, charm),
                name=f"Sell the {charm.effect.name}",
                reading=f"for {voyage.resale(charm):,}",
                about=charm.effect.line + self._leaving((Id.SELL, charm)),
                size=16,
                sound="sell",
            )
        yield from super().widgets()

    def _leaving(self, trade: Hashable) -> str:
        return f" It leaves {self._after(trade)[0]:,}: {self._against(trade)}."

    def _against(self, trade: Hashable) -> str:
        """The bars beside the stall, in words."""
        chips, charms = self._after(trade)
        margins = [plaques.against_words(chips, self._toll(stop, charms)) for stop in self._stops]
        if len(set(margins)) == 1:
            return f"{margins[0]} at the next toll"
        return ", and ".join(
            f"{margin} at {stop.port.title}" for margin, stop in zip(margins, self._stops, strict=True)
        )

    def _toll(self, stop: Stop, charms: tuple[Charm, ...]) -> int:
        return toll_at(self.run.level, self.run.stage + 1, stop.house_rule, charms)

    def _pay(self) -> Script:
        self._receipt, self.chips = Receipt(self.run), self.run.chips + self.run.tolls_paid[-1]
        self.timeline.tween(self, PAYING_SECONDS, linear, chips=self.run.chips)
        yield from self._receipt.script(self.timeline, self.cue)
        self._receipt = None
        yield from self._lay_out()

    def _lay_out(self) -> Script:
        self.laid = 0
        yield self.timeline.tween(self, 0.35, overshoot, laid=1)

    def _count(self) -> Script:
        yield self.timeline.tween(self, 0.4, chips=self.run.chips)

    def _carry(self, charm: Charm, card: FRect, slot: FRect) -> Script:
        carried, (x, y) = _Carried(charm, card.centerx, card.y + 66), _emblem(slot)
        self._carried.append(carried)
        yield self.timeline.tween(carried, 0.45, ease_in_out, x=x, y=y)
        self._carried.remove(carried)
        self.cue(cue_of(charm))

    def _buy(self, charm: Charm) -> None:
        self.voyage.buy(charm)
        self.focus = keys.CONTINUE
        self.perform(self._count())
        self.perform(self._carry(charm, _WARES[self._wares.index(charm)], _HOLD[len(self.run.charms) - 1]))

    def _sell(self, charm: Charm) -> None:
        self.voyage.sell(charm)
        self.focus = keys.CONTINUE
        self.perform(self._count())

    def _redraw(self) -> None:
        self.voyage.redraw()
        self._wares = list(self.run.offer)
        self.perform(self._count())
        self.perform(self._lay_out())

    def _set_course(self) -> None:
        self.stage.push(Fork(self.trip))

    def _pointed_at(self) -> Hashable:
        for widget in self.widgets():
            meant = (
                widget.id == self.focus
                if self.stage.input.by_keyboard
                else widget.rect.collidepoint(self.stage.input.pointer)
            )
            if meant and not widget.why_not:
                return widget.id
        return None

    def _after(self, trade: Hashable) -> tuple[int, tuple[Charm, ...]]:
        """The purse and the hold as the control with this id would leave them."""
        voyage, chips, charms = self.voyage, self.run.chips, tuple(self.run.charms)
        match trade:
            case (Id.BUY, Charm() as charm):
                return chips - voyage.price(charm), (*charms, charm)
            case (Id.SELL, Charm() as charm):
                return chips + voyage.resale(charm), tuple(kept for kept in charms if kept is not charm)
            case keys.REDRAW:
                return chips - voyage.redraw_price, charms
        return chips, charms

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(quay.waterfront(canvas.viewport, look_of(self.voyage.stop.port).dress.sky), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.draw_purse(canvas)
        if self._receipt:
            self._receipt.draw(canvas, self.purse_at)
            return
        quay.draw_stall(canvas, _STALL.x, _STALL.y, _STALL.w, CORAL)
        for number, card in enumerate(_WARES):
            if number < len(self._wares) and self._wares[number] in self.run.offer:
                self._draw_ware(canvas, self._wares[number], card, number)
            else:
                canvas.box(card, faded(NIGHT, 0.8), 18)
                canvas.text("Sold", card.center, heading(30, MUTED), "centre")
        self._draw_ahead(canvas)
        self._draw_hold(canvas)

    def paint_over(self, canvas: Canvas) -> None:
        for carried in self._carried:
            plaques.draw_shining(canvas, carried.charm, (carried.x, carried.y), 104, 0)

    def _draw_ware(self, canvas: Canvas, charm: Charm, card: FRect, number: int) -> None:
        plaques.draw_plaque(canvas, card, plaques.colour_of(charm), False)
        rise = self.bob(3, number * 2) - 40 * (1 - self.laid)
        plaques.draw_shining(canvas, charm, (card.centerx, card.y + 64), 104, rise)
        plaques.draw_charm_words(canvas, charm, (card.x + 14, card.y + 122, card.w - 28, 136), 17)
        left = self.run.chips - self.voyage.price(charm)
        if not self.voyage.why_not_buy(charm):
            note, ink = f"Leaves {left:,}", MUTED
        else:
            note, ink = "Sell one to make room" if len(self.run.charms) >= HOLD else "Too dear for your purse", SALMON
        canvas.text(note, (card.centerx, card.bottom - 19), bold(16, ink), "centre", card.w - 20)

    def _draw_ahead(self, canvas: Canvas) -> None:
        (chips, charms), inner, stops = self._after(self._pointed_at()), _AHEAD.inflate(-36, 0), self._stops
        canvas.panel(_AHEAD)
        title, top = "Next port" if len(stops) > 1 else "Last port", FRect(inner.x, inner.y + 14, inner.w, 28)
        if chips == self.run.chips:
            canvas.row(title, f"Ante {self.voyage.next_ante:,}", top, heading(24, AQUA), bold(18))
        else:
            canvas.row(title, f"with {chips:,} left", top, heading(24, AQUA), bold(18, GOLD))
        for stop, cell in zip(stops, stack(FRect(inner.x, inner.y + 50, inner.w, 288), 2), strict=False):
            _draw_stop(canvas, stop, cell, chips, self._toll(stop, charms))
        if later := self.run.level.terms.tolls[self.run.stage + 2 :]:
            words = "Then near " + " · ".join(f"{toll:,}" for toll in later)
            canvas.text(words, (inner.centerx, inner.bottom - 20), body(16, MUTED), "centre", inner.w + 16)
        else:
            words = "Pay this toll and you win. What is left in your purse is your score."
            canvas.paragraph(words, FRect(inner.x, inner.y + 230, inner.w, 110), body(19, MUTED), "centre", True)

    def _draw_hold(self, canvas: Canvas) -> None:
        aboard, flying = list(self.run.charms), [carried.charm for carried in self._carried]
        for number, slot in enumerate(_HOLD):
            if number >= len(aboard):
                canvas.box(slot, faded(NIGHT, 0.55), 16, faded(WHITE, 0.14))
                canvas.text("Room for a charm", slot.center, body(16, MUTED), "centre")
                continue
            charm = aboard[number]
            canvas.panel(slot, faded(plaques.colour_of(charm), 0.6))
            if charm not in flying:
                draw_charm(canvas, charm, _emblem(slot), 54)
            canvas.text(charm.effect.name, (slot.x + 72, slot.y + 36), heading(21, CREAM), room=slot.w - 80)
            canvas.paragraph(charm.effect.line, FRect(slot.x + 14, slot.y + 66, slot.w - 24, 58), body(15))


def _draw_stop(canvas: Canvas, stop: Stop, cell: FRect, chips: int, toll: int) -> None:
    rule = stop.house_rule
    canvas.box(FRect(cell.topleft, (cell.w, 1)), faded(WHITE, 0.14))
    canvas.text(stop.port.title, (cell.x, cell.y + 20), heading(22, CREAM))
    draw_house_rule(canvas, rule, (cell.x + 22, cell.y + 62), 44)
    canvas.paragraph(rule.effect.line, FRect(cell.x + 54, cell.y + 34, cell.w - 54, 56), body(16), centred=True)
    ink, row = AQUA if chips >= toll else SALMON, FRect(cell.x, cell.y + 91, cell.w, 24)
    canvas.row(f"Toll {toll:,}", plaques.against_words(chips, toll), row, heading(21), bold(17, ink))
    plaques.draw_against(canvas, FRect(cell.x, cell.y + 121, cell.w, 10), chips, toll)

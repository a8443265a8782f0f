"""The charms on the felt, and the house rule: what each does now, and its part of a win, counted out in turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art.felt import Box
from game.engine.events import Dealt, Event, Settled
from game.engine.words import signed
from game.scenes.table.controller import TableController
from game.scenes.table.layout import SOLO, chip_rack
from game.scenes.table.panel import Panel
from game.scenes.voyage.plaques import colour_of
from game.scenes.voyage.signboard import hand_on
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.layout import stack
from game.ui.theme import AQUA, BLACK, CREAM, GOLD, INK, NIGHT, SALMON, body, faded, heading, tone
from game.ui.timeline import Script, ease_in_out, linear
from game.ui.widgets import Hotspot, Look, Widget, shortcut
from game.views import keys
from game.views.charms import cue_of, draw_charm, draw_house_rule
from game.voyage.charms import Charm, in_order
from game.voyage.effects import Effect, Now
from game.voyage.replay import seeing, shares_of
from game.voyage.run import HOLD
from game.voyage.voyage import Voyage

_SLOTS = stack(FRect(976, 242, 228, 282), HOLD, 6)
_TOTAL = FRect(SOLO.raise_).move(26, -4).center
_MEDALLION, _SWELLINGS = 46, 4
_BASE_SECONDS, _CHARM_SECONDS = 0.3, 0.42
_NOTE_WIDTH = 316


class Id(Enum):
    CHARM = auto()
    HOUSE_RULE = auto()


@dataclass(eq=False)
class _Aboard:
    charm: Charm
    slot: FRect
    lit: float = 0
    # What it added to the hand on the felt, and how far that has flown to the total.
    part: int = 0
    flown: float = 1


def _rule_rect(controller: TableController) -> FRect:
    rack = chip_rack(controller.stage.viewport)
    return FRect(rack.x + 4, rack.bottom - 72, 300, 68)


class Hold(Panel):
    def __init__(self, voyage: Voyage) -> None:
        self._voyage = voyage
        charms = in_order(voyage.run.charms)
        self._aboard = {charm: _Aboard(charm, slot) for charm, slot in zip(charms, _SLOTS, strict=False)}

    def _now(self, controller: TableController) -> Now:
        voyage, run, hand = self._voyage, self._voyage.run, hand_on(controller, self._voyage)
        chips = run.chips - run.interest if controller.betting else hand.chips
        return Now(run.rules_of(hand), run.moment_of(hand), voyage.toll, chips)

    def situation(self, controller: TableController) -> str:
        now, rule = self._now(controller), self._voyage.stop.house_rule.effect
        charms = (
            f"{one.charm.effect.name}: {one.charm.effect.now(now)}"
            + f", which made {signed(one.part)}" * bool(one.part)
            for one in self._aboard.values()
        )
        return "\n".join((f"{rule.name}: {rule.line}", *(f"{words}." for words in charms)))

    def details(self, controller: TableController) -> str:
        rule = self._voyage.stop.house_rule.effect
        charms = (f"{charm.effect.name}: {charm.effect.line}" for charm in self._aboard)
        return "\n".join((f"{rule.name}, now: {rule.now(self._now(controller))}.", *charms))

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        if controller.busy:
            return
        notes: list[tuple[object, Effect, FRect]] = [
            *(((Id.CHARM, charm), charm.effect, one.slot) for charm, one in self._aboard.items()),
            (Id.HOUSE_RULE, self._voyage.stop.house_rule.effect, _rule_rect(controller)),
        ]
        for key, effect, rect in notes:
            paint = partial(_draw_note, effect, controller.stage.input.by_keyboard)
            yield Hotspot(effect.name, rect, id=key, about=effect.line, paint=paint, radius=14)
        ring, scene = [keys.DEAL, *(key for key, _, _ in notes)], controller.stage.top
        following = ring[(ring.index(scene.focus) + 1) % len(ring) if scene.focus in ring else 1]
        yield shortcut(keys.CHARMS, partial(setattr, scene, "focus", following), repeats=True)

    def react(self, controller: TableController, event: Event) -> Script:
        run = self._voyage.run
        if isinstance(event, Dealt):
            for one in self._aboard.values():
                one.part = 0
            for charm in seeing(run, run.hands[-1]):
                self._fire(controller, charm)
        elif isinstance(event, Settled):
            yield from self._count_out(controller)

    def shown(self, controller: TableController) -> None:
        if interest := self._voyage.run.interest:
            self._aboard[Charm.TREASURE_CHEST].part = interest
            self._fire(controller, Charm.TREASURE_CHEST)

    def _count_out(self, controller: TableController) -> Script:
        run, seat, timeline = self._voyage.run, controller.board.seats[0], controller.timeline
        shares = shares_of(run, run.hands[-1])
        total, counts = shares.base, shares.net > 0 and not seat.counted

        def count(seconds: float) -> None:
            if counts and total > 0:
                timeline.tween(seat, seconds, linear, counted=min(1, total / shares.net))

        if shares.parts and counts and total > 0:
            count(_BASE_SECONDS / 2)
            yield _BASE_SECONDS
        for step, (charm, part) in enumerate(shares.parts.items()):
            one, total = self._aboard[charm], total + part
            one.part, one.flown = part, not counts or controller.flourishes.calm
            self._fire(controller, charm)
            yield timeline.tween(one, _CHARM_SECONDS * 0.7, ease_in_out, flown=1)
            if counts and not timeline.skipping:
                controller.stage.audio.climb("pop", step)
            count(_CHARM_SECONDS * 0.3)
            yield _CHARM_SECONDS * 0.3

    def _fire(self, controller: TableController, charm: Charm) -> None:
        def swell() -> Script:
            yield timeline.tween(one, 0.12, lit=1)
            yield 0.18
            yield timeline.tween(one, 0.3, ease_in_out, lit=0)

        one, timeline = self._aboard[charm], controller.flourishes.timeline
        if not controller.timeline.skipping:
            controller.stage.audio.play(cue_of(charm))
            timeline.play(swell())

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        now, calm = self._now(controller), controller.flourishes.calm
        for slot in _SLOTS[len(self._aboard) :]:
            canvas.box(slot, faded(BLACK, 0.14), 14)
        for one in self._aboard.values():
            if one.lit:
                canvas.glow(one.slot, faded(colour_of(one.charm), 0.9), 14, 14, one.lit)
            slot, size = one.slot.move(0 if calm else -10 * one.lit, 0), _swollen(0 if calm else one.lit)
            _draw_slot(canvas, one.charm, (*slot.topleft, *slot.size), one.charm.effect.now(now), one.part)
            draw_charm(canvas, one.charm, (slot.x + 50 - size / 2, slot.centery), size)
        rect, rule = _rule_rect(controller), self._voyage.stop.house_rule
        canvas.box(rect, faded(NIGHT, 0.94), 14, faded(GOLD, 0.7), 1.5)
        draw_house_rule(canvas, rule, (rect.x + 36, rect.centery), 56)
        canvas.text(rule.effect.name, (rect.x + 72, rect.y + 22), heading(20), room=rect.w - 80)
        canvas.text(rule.effect.now(now), (rect.x + 72, rect.y + 47), body(17), room=rect.w - 80)

    def draw_over(self, canvas: Canvas, controller: TableController) -> None:
        for one in self._aboard.values():
            if one.flown < 1:
                (x, y), share = one.slot.midleft, one.flown
                at = x - 84 + (_TOTAL[0] - x + 84) * share**4, y + (_TOTAL[1] - y) * share**2
                with canvas.floating():
                    canvas.text(signed(one.part), at, heading(40, tone(one.part), shine=True), "centre")


def _swollen(lit: float) -> float:
    """In a few steps, so that its pictures can be made ahead."""
    return _MEDALLION * (1 + 0.6 * round(lit * _SWELLINGS) / _SWELLINGS)


def _draw_slot(canvas: Canvas, charm: Charm, place: Box, now: str, part: int) -> None:
    rect, made = FRect(place), signed(part) if part else ""
    canvas.box(rect, faded(NIGHT, 0.94), 14, tone(part) if part else faded(colour_of(charm), 0.45), 2 if part else 1)
    row = FRect(rect.x + 54, rect.y + 6, rect.w - 62, 22)
    canvas.row(charm.effect.name, made, row, heading(17), heading(19, AQUA if part > 0 else SALMON))
    canvas.text(now, (row.x, rect.y + 38), body(15), room=row.w + 4)


def _draw_note(effect: Effect, by_keyboard: bool, canvas: Canvas, rect: FRect, look: Look) -> None:
    if not (look.focused if by_keyboard else look.hovered):
        return
    style = body(18, INK)
    note = FRect(0, 0, _NOTE_WIDTH, text.height(effect.line, style, _NOTE_WIDTH - 28) + 50)
    if rect.x > _NOTE_WIDTH:
        note.midright = rect.x - 10, rect.centery
    else:
        note.bottomleft = rect.bottomleft
    with canvas.floating():
        canvas.glow(note.move(0, 3), faded(BLACK, 0.5), 14, 10)
        canvas.box(note, CREAM, 14)
        canvas.text(effect.name, (note.x + 14, note.y + 22), heading(20, INK))
        canvas.paragraph(effect.line, FRect(note.x + 14, note.y + 38, note.w - 28, note.h - 46), style)

"""Betting by hand: the rack of chips, the spots that take them, and the tags that open the other controls."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import chips
from game.engine.rules import JACKPOT_STAKE
from game.engine.settlement import BetKind
from game.language import _, labelled, pgettext, stated
from game.learn.pays import bet_name
from game.scenes.table.controller import TableController
from game.scenes.table.drawer import drawer
from game.scenes.table.layout import SeatPlace, chip_rack
from game.scenes.table.panel import Panel
from game.scenes.table.wager import Wager
from game.ui.canvas import Canvas, Point, centred
from game.ui.intents import BACK
from game.ui.layout import split
from game.ui.theme import CREAM, GOLD, INK, NIGHT, STEEL, bold, faded
from game.ui.widgets import Hotspot, Look, Widget, shortcut
from game.views import keys
from game.views.corner import draw_key

RACK_CHIP, _TAG, _SEAT_TAG = 52, (116, 24), (136, 24)
_SIDE_KEYS = {BetKind.JACKPOT: keys.JACKPOT, BetKind.FIVE_PLUS_ONE: keys.FIVE_PLUS_ONE}


class Id(Enum):
    SPOT = auto()
    TAG = auto()


@dataclass
class _Chip(Hotspot):
    dropped: Callable[[Point], None] = field(kw_only=True)

    def drop(self, at: Point) -> None:
        self.dropped(at)


def offered(controller: TableController) -> list[BetKind]:
    """The bets that a player places before the deal."""
    rules = controller.table.rules
    return (
        [BetKind.ANTE] + [BetKind.FIVE_PLUS_ONE] * bool(rules.five_plus_one) + [BetKind.JACKPOT] * bool(rules.jackpot)
    )


class Betting(Panel):
    def __init__(self) -> None:
        self._wager: Wager | None = None
        # The wager that the drawer was opened for. A deal makes a new wager, which closes the drawer.
        self._open_for: Wager | None = None
        # What a click on a spot adds: the last chip used.
        self._chip = chips.RACK[1]

    def wager(self, controller: TableController) -> Wager:
        if self._wager is None or not self._wager.current:
            self._wager = Wager(controller)
        return self._wager

    def wheel(self, controller: TableController, steps: int) -> None:
        wager = self.wager(controller)
        if wager.why_not() is None:
            amount = wager.step(1 if steps > 0 else -1)
            if refusal := wager.why_not(amount):
                controller.stage.say(refusal)
            else:
                wager.set(amount)

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        if controller.busy:
            return
        wager = self.wager(controller)
        shut, is_open = wager.why_not(), self._open_for is wager
        if shut:
            for intent in (*keys.NUMBERS[: len(chips.RACK)], *(_SIDE_KEYS[kind] for kind in offered(controller)[1:])):
                yield shortcut(intent, wager.undo, why_not=shut)
        else:
            yield from self._spots(controller, wager)
            yield from self._rack(controller, wager)
        yield from drawer(controller, wager, is_open and not shut)
        if is_open and not shut:
            yield shortcut(BACK, partial(setattr, self, "_open_for", None))

    def draw_over(self, canvas: Canvas, controller: TableController) -> None:
        """Where the chips' keys would be, a pad is told how to step the bet."""
        if canvas.keymap.by_pad and controller.betting and self.wager(controller).why_not() is None:
            less, more, rack = canvas.keymap.hint(keys.LESS), canvas.keymap.hint(keys.MORE), chip_rack(canvas.viewport)
            canvas.pill(
                _("{less_key} less   {more_key} more", less_key=less, more_key=more),
                (rack.centerx, rack.top - 8),
                bold(14, INK),
                CREAM,
                rack.w,
                padding=0.7,
            )

    def details(self, controller: TableController) -> str:
        bound = (
            (intent.meaning, controller.stage.keymap.aloud(intent)) for intent in (keys.MORE, keys.LESS, keys.AMOUNT)
        )
        return "\n".join(stated(meaning, key) for meaning, key in bound if key and controller.betting)

    def _rack(self, controller: TableController, wager: Wager) -> Iterator[Widget]:
        cells = split(chip_rack(controller.stage.viewport), len(chips.RACK), 0)
        for value, rect, intent in zip(chips.RACK, cells, keys.NUMBERS, strict=False):
            yield _Chip(
                _("Chip {amount:,}", amount=value),
                rect,
                partial(self._add_chip, controller, value, rect.center),
                intent=intent,
                secondary=partial(wager.attempt, max(0, wager.amount() - value)),
                dropped=partial(self._drop_chip, controller, value),
                paint=partial(self._draw_chip, controller, value),
                about=_("Adds it to the bet"),
                tip=_("Click or drag to bet; right-click to take back"),
                repeats=True,
                sound=None,
                radius=27,
            )

    def _spots(self, controller: TableController, wager: Wager) -> Iterator[Widget]:
        place, rules = controller.layout.seats[controller.bettor or 0], controller.table.rules
        for kind in offered(controller):
            name, toggles = bet_name(rules, kind), kind is BetKind.JACKPOT
            yield Hotspot(
                _("{bet} spot", bet=name),
                _ring(place, kind),
                partial(self._click_spot, controller, kind),
                id=(Id.SPOT, kind),
                secondary=partial(wager.attempt, 0 if toggles else max(0, wager.amount(kind) - self._chip), kind),
                paint=partial(self._draw_spot, controller, kind),
                tip=_("Place or take back the chip") if toggles else _("Add {amount:,}", amount=self._chip),
                repeats=not toggles,
                sound=None,
                radius=28,
            )
            if toggles:
                yield shortcut(keys.JACKPOT, partial(self._click_spot, controller, kind))
                continue
            if kind is BetKind.FIVE_PLUS_ONE:
                yield shortcut(keys.FIVE_PLUS_ONE, partial(self._switch_target, controller))
            yield Hotspot(
                _("{bet} controls", bet=name),
                _tag(place, kind),
                partial(self._toggle_drawer, wager, kind),
                id=(Id.TAG, kind),
                reading=pgettext("controls", "open")
                if self._open_for is wager and wager.target is kind
                else pgettext("controls", "closed"),
                paint=partial(_draw_tag, tag_words(controller, kind, wager.amount(kind))),
                tip="" if self._open_for is wager else _("Type, halve, double, undo or clear"),
            )

    def _toggle_drawer(self, wager: Wager, kind: BetKind) -> None:
        self._open_for = None if self._open_for is wager and wager.target is kind else wager
        wager.target = kind

    def _switch_target(self, controller: TableController) -> None:
        wager = self.wager(controller)
        wager.target = BetKind.FIVE_PLUS_ONE if wager.target is BetKind.ANTE else BetKind.ANTE
        if wager.target is BetKind.FIVE_PLUS_ONE:
            controller.stage.say(_("Chips now go to the 5+1."))
        else:
            home = controller.table.rules.terms.home
            controller.stage.say(_("Chips now go to the Bet.") if home else _("Chips now go to the Ante."))

    def _click_spot(self, controller: TableController, kind: BetKind) -> None:
        wager = self.wager(controller)
        if kind is BetKind.JACKPOT:
            wager.attempt(0 if wager.amount(kind) else JACKPOT_STAKE, kind)
        else:
            wager.target = kind
            rack = split(chip_rack(controller.stage.viewport), len(chips.RACK), 0)
            self._add_chip(controller, self._chip, rack[chips.RACK.index(self._chip)].center)

    def _add_chip(self, controller: TableController, value: int, start: Point | None) -> None:
        wager, place = self.wager(controller), controller.layout.seats[controller.bettor or 0]
        self._chip = value
        if wager.attempt(wager.with_chip(value)) and start:
            controller.flourishes.timeline.play(
                controller.flourishes.fly(value, start, place.spots[wager.target], place.chip)
            )

    def _drop_chip(self, controller: TableController, value: int, at: Point) -> None:
        wager, place = self.wager(controller), controller.layout.seats[controller.bettor or 0]
        kind = next((kind for kind in offered(controller) if _ring(place, kind).inflate(24, 40).collidepoint(at)), None)
        if kind is BetKind.JACKPOT:
            wager.attempt(JACKPOT_STAKE, kind)
        elif kind:
            wager.target = kind
            self._add_chip(controller, value, None)

    def _draw_chip(self, controller: TableController, value: int, canvas: Canvas, rect: FRect, look: Look) -> None:
        wager, intent = self.wager(controller), keys.NUMBERS[chips.RACK.index(value)]
        live = wager.why_not(wager.with_chip(value)) is None
        at = rect.centerx, rect.centery - 3 - (4 if live and look.hovered and not look.pressed else 0)
        if value == self._chip:
            canvas.glow(centred(at, RACK_CHIP - 2, RACK_CHIP), GOLD, RACK_CHIP / 2, 8)
        chips.draw_chip(canvas, value, at, RACK_CHIP, controller.currency, 1 if live else 0.35)
        if look.hinted:
            draw_key(canvas, intent, (rect.right - 10, rect.y - 2))
        if controller.stage.input.holds(intent) and not rect.collidepoint(controller.stage.input.pointer):
            chips.draw_chip(canvas, value, controller.stage.input.pointer, RACK_CHIP, controller.currency)

    def _draw_spot(self, controller: TableController, kind: BetKind, canvas: Canvas, rect: FRect, look: Look) -> None:
        chosen = BetKind.FIVE_PLUS_ONE in offered(controller) and self.wager(controller).target is kind
        if chosen or (rect.collidepoint(controller.stage.input.pointer) and not controller.stage.input.by_keyboard):
            chips.draw_spot(canvas, rect.center, rect.w + 10, CREAM, shade=0)
        if look.hinted and kind in _SIDE_KEYS:
            draw_key(canvas, _SIDE_KEYS[kind], (rect.right - 6, rect.y + 8))


def _ring(place: SeatPlace, kind: BetKind) -> FRect:
    return centred(place.spots[kind], place.ring, place.ring * chips.SPOT_SLANT)


def _tag(place: SeatPlace, kind: BetKind) -> FRect:
    x, y = place.spots[kind]
    if place.tag_drop > 0:
        return centred((x, y + place.tag_drop), *_TAG)
    return centred((place.purse[0], y + place.tag_drop), *_SEAT_TAG)


def tag_words(controller: TableController, kind: BetKind, amount: int) -> str:
    rules = controller.table.rules
    if kind is BetKind.FIVE_PLUS_ONE:
        return labelled("5+1", rules.amount(amount)) if amount else "5+1"
    name = bet_name(rules, kind).upper()
    return f"{name} {rules.amount(amount)}" if amount else name


def _draw_tag(words: str, canvas: Canvas, rect: FRect, look: Look) -> None:
    canvas.cover(rect.inflate(-8, -16))
    canvas.box(rect, STEEL if look.hovered else NIGHT, rect.h / 2, faded(GOLD, 0.8))
    canvas.text(words, (rect.centerx - 7, rect.centery), bold(15), "centre", rect.w - 26)
    canvas.art("icons/more", (rect.right - 13, rect.centery), 11, GOLD)

"""How a run ended: its route, its best paid hand and its charms. After a win the ship may sail on."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

from pygame import FRect

from game.art import cards
from game.engine.cards import faces
from game.engine.hands import arrange
from game.language import _, labelled, later, stated
from game.platform import clipboard
from game.scenes.screen import in_bar
from game.scenes.voyage.base import RunScreen
from game.scenes.voyage.ending_animation import EndingAnimation
from game.scenes.voyage.navigator import Navigator, open_run
from game.scenes.voyage.sea_chart import SeaChartView, sea
from game.scenes.voyage.words import port_words
from game.ui.canvas import Canvas, centred
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, SALMON, SLATE, body, bold, heading
from game.ui.timeline import Script
from game.ui.widgets import Button, Flat, Hotspot, Widget
from game.views import keys
from game.views.amounts import amount
from game.views.charms import STAT_COLOURS, STAT_NAMES, TIMES, draw_charm
from game.voyage.chart import PORTS
from game.voyage.effects import figure
from game.voyage.run import BestHand, Leg
from game.voyage.seeds import new_seed

_RESULT, _BEST, _BUILD = FRect(16, 400, 400, 228), FRect(428, 400, 440, 308), FRect(880, 400, 384, 308)
_ONWARD = FRect(16, 640, 400, 68)
_NO_RECORD, _NEW_BEST, _UNPAID = (
    later("A known seed sets no record."),
    later("Your best Voyage yet!"),
    later("No hand was paid."),
)


class Id(Enum):
    CHARM = auto()


class EndingScene(RunScreen):
    toast_y = 372
    title_room = 500.0

    def __init__(self, navigator: Navigator) -> None:
        run = navigator.run
        title = (
            _("Daily Voyage, {day}", day=run.day)
            if run.day
            else _("{ship}, as {level}", ship=run.ship.title, level=run.level.title)
        )
        super().__init__(navigator, title)
        self._afloat, self.focus = run.leg is Leg.WON, keys.CONTINUE
        self._chart = SeaChartView(self.voyage)
        self._animation: EndingAnimation | None = None
        if navigator.under_way:
            self.stage.audio.play("win-huge" if self._afloat else "wreck")
            self.perform(self._animate())

    def _headline(self) -> str:
        return _("You made it!") if self._afloat else _("What a Voyage!") if self.run.won else _("Sunk!")

    def _account(self) -> str:
        if self._afloat:
            return _("All {ports} tolls are paid.", ports=PORTS)
        visit = self.run.visit
        return _(
            "You were {needed:,} short of the toll of {toll:,} at {port}.",
            needed=visit.needed,
            toll=visit.toll,
            port=self.run.stop.port.title,
        )

    def _standing(self) -> str:
        log = self.context.profile.logbook
        return str(_NEW_BEST if log.new_best else "" if log.counts else _NO_RECORD)

    def _figures(self) -> Iterator[tuple[str, str]]:
        run = self.run
        yield _("Hands played"), amount(run.hands_played)
        yield _("Hands paid"), amount(sum(run.hands_paid.values()))
        if run.usual_hand is not None:
            yield _("Paid most often"), run.usual_hand.label

    def situation(self) -> str:
        best = self.run.best
        hand = str(_UNPAID)
        if best:
            hand = _(
                "Your best hand paid {pay}: {hand}, {cards}.",
                pay=amount(best.pay),
                hand=best.category.label,
                cards=faces(best.cards),
            )
        passed = f"{port_words(self.run.ports_passed)}."
        return "\n".join((f"{self._headline()} {self._account()}", passed, self._standing(), hand))

    def details(self) -> str:
        route = ", ".join(stop.port.title for stop in self.run.route)
        figures = (stated(title, value) for title, value in self._figures())
        return "\n".join((_("Route: {route}.", route=route), *figures, _("Seed {seed}.", seed=self.run.seed)))

    def interrupt(self) -> bool:
        self.stage.audio.hush_fanfare()
        return self.timeline.skip()

    def widgets(self) -> Iterator[Widget]:
        if self._animation:
            return
        if self._afloat:
            left, right = split(_ONWARD, 2, 10)
            about = _("Your win is kept. The tolls go on rising until the ship sinks.")
            yield Button(
                _("Sail on"), left, self._sail_on, intent=keys.CONTINUE, tip=about, colour=GOLD, size=28, pause=0.6
            )
            yield Button(_("New Voyage"), right, self._sail_again, intent=keys.NEW_VOYAGE, size=24, pause=0.6)
        else:
            yield Button(
                _("Sail again"), _ONWARD, self._sail_again, intent=keys.CONTINUE, colour=GOLD, size=34, pause=0.6
            )
        for charm, rect in zip(self.run.charms, self._charm_places(), strict=True):
            yield Hotspot(
                charm.title,
                rect,
                id=(Id.CHARM, charm),
                tip=labelled(charm.title, charm.words),
                about=charm.words,
                radius=30,
            )
        yield Flat(
            _("Copy seed {seed}", seed=self.run.seed), in_bar(self.stage, 660, 290), self._copy_seed, intent=keys.SEED
        )
        yield from super().widgets()

    def _charm_places(self) -> list[FRect]:
        count = len(self.run.charms)
        step = min(84, (_BUILD.w - 24) / max(1, count))
        return [centred(at, step - 2, step - 2) for at in cards.row_of((_BUILD.centerx, _BUILD.y + 104), step, count)]

    def _sail_on(self) -> None:
        self.voyage.sail_on()
        self.navigator.go_on()

    def _sail_again(self) -> None:
        profile = self.context.profile
        profile.logbook.start(new_seed(self.context.chance.voyages))
        replace(self.navigator, voyage=open_run(profile), under_way=False).go_on()

    def _copy_seed(self) -> None:
        clipboard.write(self.run.seed)
        self.stage.say(_("Seed {seed} is copied. Type it at the dock to meet the same cards.", seed=self.run.seed))

    def _animate(self) -> Script:
        self._animation = EndingAnimation(self, self._headline(), self._account(), self._afloat)
        yield from self._animation.script()
        self._animation = None

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(sea(canvas.viewport), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        if self._animation:
            self._animation.draw(canvas)
            return
        super().paint(canvas)
        self._chart.draw(canvas, self.bob(3))
        self._draw_result(canvas)
        self._draw_build(canvas)
        canvas.panel(_BEST)
        canvas.text(_("Best hand"), (_BEST.centerx, _BEST.y + 28), heading(24, AQUA), "centre", _BEST.w - 24)
        if self.run.best:
            self._draw_best(canvas, self.run.best)
        else:
            canvas.text(str(_UNPAID), _BEST.center, body(20), "centre", _BEST.w - 24)

    def _draw_result(self, canvas: Canvas) -> None:
        x, y, room, colour = _RESULT.centerx, _RESULT.y, _RESULT.w - 36, GOLD if self.run.won else SALMON
        canvas.panel(_RESULT, colour)
        canvas.text(self._headline(), (x, y + 42), heading(50, colour, shine=True), "centre", room)
        canvas.paragraph(self._account(), FRect(_RESULT.x + 18, y + 76, room, 50), body(18), "centre", True)
        canvas.text(port_words(self.run.ports_passed), (x, y + 154), heading(38, CREAM), "centre", room)
        if self.context.profile.logbook.new_best:
            canvas.pill(self._standing(), (x, y + 200), bold(17, INK), GOLD, room)
        else:
            canvas.text(self._standing(), (x, y + 200), body(16, MUTED), "centre", room)

    def _draw_best(self, canvas: Canvas, best: BestHand) -> None:
        x, y, room = _BEST.centerx, _BEST.y, _BEST.w - 24
        for card, at in zip(arrange(best.cards), cards.row_of((x, y + 96), 66), strict=True):
            cards.draw_face(canvas, card, at, 62, self.context.preferences.four_colour)
        canvas.text(
            _("{hand}, at port {port}", hand=best.category.label, port=best.port),
            (x, y + 158),
            bold(18),
            "centre",
            room,
        )
        values = zip(STAT_NAMES, (best.chips, best.odds, best.boost), strict=True)
        factors = [
            *((value, STAT_NAMES[stat], STAT_COLOURS[stat]) for stat, value in values),
            (best.times, TIMES, AQUA),
        ]
        cells = split(FRect(_BEST.x + 16, y + 178, _BEST.w - 32, 56), len(factors), 20)
        for (factor, name, colour), cell in zip(factors, cells, strict=True):
            canvas.box(cell, SLATE, 12, colour, 2)
            canvas.text(figure(factor), (cell.centerx, cell.y + 20), heading(24, colour), "centre", cell.w - 8)
            canvas.text(str(name), (cell.centerx, cell.y + 42), bold(14, colour), "centre", cell.w - 8)
            if cell is not cells[-1]:
                canvas.text("×", (cell.right + 10, cell.centery), bold(20), "centre")
        canvas.text(amount(best.pay), (x, y + 270), heading(48, shine=True), "centre", room)

    def _draw_build(self, canvas: Canvas) -> None:
        x, y, room = _BUILD.centerx, _BUILD.y, _BUILD.w - 48
        canvas.panel(_BUILD)
        canvas.text(_("Charms aboard"), (x, y + 28), heading(24, AQUA), "centre", room)
        for charm, rect in zip(self.run.charms, self._charm_places(), strict=True):
            draw_charm(canvas, charm, rect.center, rect.w)
        if not self.run.charms:
            canvas.text(_("The hold is empty."), (x, y + 104), body(18, MUTED), "centre", room)
        for number, (title, value) in enumerate(self._figures()):
            canvas.row(
                title, value, FRect(_BUILD.x + 24, y + 180 + 38 * number, room, 30), body(19, MUTED), heading(22, CREAM)
            )

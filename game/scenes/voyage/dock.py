"""The dock: where a Voyage is started or taken up again, and its ship and level are chosen."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import scenery
from game.language import _, labelled, later, stated
from game.profile.logbook import DAILY_LEVEL, Logbook, Record
from game.scenes.context import Context
from game.scenes.rules import Tab, rules_button
from game.scenes.screen import in_bar
from game.scenes.voyage import quay
from game.scenes.voyage.base import SeaScreen
from game.scenes.voyage.logbook import LogbookScene
from game.scenes.voyage.navigator import is_kept
from game.scenes.voyage.seed_form import SeedForm
from game.scenes.voyage.words import port_words, wins_words
from game.ui.canvas import Canvas, centred
from game.ui.dialogs import Confirm
from game.ui.layout import split
from game.ui.theme import AQUA, GOLD, MUTED, NIGHT, body, bold, faded, heading
from game.ui.timeline import Script
from game.ui.widgets import Button, Callback, Flat, Widget, choices, shortcut
from game.views import keys
from game.views.charms import draw_charm
from game.views.ports import draw_port, draw_ship
from game.voyage.charms import Charm
from game.voyage.chart import PORTS, Port
from game.voyage.seeds import daily_seed, new_seed
from game.voyage.ships import BASIC, STEPS, Ship

_PITCH = later("An arcade run of Caribbean Stud. Swap cards, gather charms, and make your hands worth thousands.")
_CARRIED_OVER = later(
    "The Voyage has new rules. Your ship goes on from its port, with its charms, and Pearls and levels to suit."
)
_KNOWN = later("You have sailed this seed before, so this Voyage sets no record.")
_WORDS, _SAIL = FRect(72, 148, 480, 76), FRect(72, 236, 480, 84)
_LEVELS, _ABOVE, _TERMS = FRect(72, 334, 480, 38), FRect(72, 378, 480, 32), FRect(72, 416, 480, 46)
_OTHERS = split(FRect(72, 472, 480, 42), 2, 10)
_SHIP_AT, _SHIP_CARD = (880, 268), FRect(690, 440, 380, 98)
_BOARDS = FRect(72, 566, 1136, 112)
_STEPS = (
    later("At each port, win the toll before your hands run out."),
    later("Spend Pearls on charms that multiply your hands."),
    later("Pass {ports} ports and their bosses to win.", ports=PORTS),
)


class Id(Enum):
    LEVEL = auto()
    SHIP = auto()
    LAST = auto()


class Dock(SeaScreen):
    toast_y = 545.0

    def __init__(self, context: Context, embark: Callback) -> None:
        super().__init__(context, later("The dock"))
        self._embark, self.focus = embark, keys.CONTINUE
        # How far a newly chosen ship still is from its berth, from -1 to 1.
        self.drift = 0.0

    @property
    def _log(self) -> Logbook:
        return self.context.profile.logbook

    @property
    def _has_records(self) -> bool:
        return bool(self._log.seasoned or self._log.days)

    @property
    def _shows_steps(self) -> bool:
        return self._log.level in (BASIC[-1], *STEPS)

    def situation(self) -> str:
        log, records = self._log, (f"{stated(title, best)} {note}." for title, best, note in self._records())
        chosen = labelled(log.ship.title, log.ship.words), labelled(log.level.title, log.level.words)
        return "\n".join((self._pitch(), *chosen, *(records if self._has_records else map(str, _STEPS))))

    def details(self) -> str:
        if is_kept(self.context):
            return _("A Voyage costs none of your chips, and is saved as you play.")
        return _("A Voyage costs none of your chips, and lasts until you quit.")

    def widgets(self) -> Iterator[Widget]:
        log, fresh = self._log, partial(self._ask, self._set_sail)
        main = partial(Button, intent=keys.CONTINUE, colour=GOLD, radius=22)
        if log.waiting:
            yield main(_("Continue"), FRect(_SAIL.topleft, (320, _SAIL.h)), self._embark, size=36)
            rect = FRect(_SAIL.right - 150, _SAIL.y, 150, _SAIL.h)
            yield Button(_("New"), rect, fresh, intent=keys.NEW_VOYAGE, name=_("New Voyage"), size=28, radius=22)
        else:
            yield main(_("Set sail"), _SAIL, fresh, size=46)
            yield shortcut(keys.NEW_VOYAGE, fresh)
        choose = partial(setattr, log, "level")
        yield from choices(Id.LEVEL, _LEVELS, {level: level.title for level in BASIC}, log.level, choose, _("Level"))
        if self._shows_steps:
            for number, (level, rect) in enumerate(zip(STEPS, split(_ABOVE, len(STEPS)), strict=True), 1):
                pick, chosen = partial(choose, level), level is log.level
                yield Flat(f"+{number}", rect, pick, id=(Id.LEVEL, level), name=level.title, selected=chosen, radius=10)
        daily, seed = partial(self._ask, self._sail_daily), partial(self._ask, self._type_seed)
        yield Flat(_("Daily Voyage"), _OTHERS[0], daily, intent=keys.DAILY, about=self._daily_note(), size=19)
        yield Flat(_("Type a seed"), _OTHERS[1], seed, intent=keys.SEED, size=19)
        for label, name, step in (("‹", _("Previous ship"), -1), ("›", _("Next ship"), 1)):
            rect = centred((_SHIP_CARD.centerx + step * (_SHIP_CARD.w / 2 + 32), _SHIP_CARD.centery), 48, 64)
            change = partial(self._change_ship, step)
            yield Flat(label, rect, change, id=(Id.SHIP, step), name=name, repeats=True, size=36, sound="slide")
        if log.run and log.run.over:
            yield Flat(_("Last Voyage"), in_bar(self.stage, 850, 150), self._embark, id=Id.LAST, filled=False, size=18)
        logbook = in_bar(self.stage, 1010, 140)
        yield Flat(_("Logbook"), logbook, self._open_logbook, intent=keys.LOGBOOK, filled=False, size=18)
        yield rules_button(self.context, 1164, Tab.VOYAGE)
        yield from super().widgets()

    def covered(self) -> None:
        super().covered()
        self.focus = keys.CONTINUE

    def _open_logbook(self) -> None:
        self.stage.push(LogbookScene(self.context))

    def _change_ship(self, step: int) -> None:
        def glide() -> Script:
            self.drift = step
            yield self.timeline.tween(self, 0.45, drift=0)

        ships = list(Ship)
        self._log.ship = ships[(ships.index(self._log.ship) + step) % len(ships)]
        self.perform(glide())

    def _ask(self, start: Callback) -> None:
        if (run := self._log.waiting) and not run.untouched:
            message = _("Your ship is at port {number}. A new Voyage ends that one for good.", number=run.stop.number)
            self.stage.push(Confirm(self.stage, _("Start again?"), message, _("Keep it"), _("Start again"), start))
        else:
            start()

    def _start(self, start: Callable[[], object], seed: str) -> None:
        known = self._log.knows(seed)
        start()
        self._embark()
        if known:
            self.stage.say(str(_KNOWN))

    def _set_sail(self) -> None:
        self._sail_by(new_seed(self.context.chance.voyages), typed=False)

    def _sail_by(self, seed: str, typed: bool = True) -> None:
        self._start(partial(self._log.start, seed, typed), seed)

    def _sail_daily(self) -> None:
        today = self.context.profile.today()
        self._start(partial(self._log.start_daily, today), daily_seed(today))

    def _type_seed(self) -> None:
        self.stage.push(SeedForm(self.context, self._sail_by))

    def _pitch(self) -> str:
        if not (run := self._log.waiting):
            return str(_PITCH)
        if run.carried_over:
            return str(_CARRIED_OVER)
        return _(
            "Your ship waits at {port}, port {number}, as {level}.",
            port=run.stop.port.title,
            number=run.stop.number,
            level=run.level.title,
        )

    def _daily_note(self) -> str:
        if self._log.knows(daily_seed(self.context.profile.today())):
            return _("Its seed is known: another try sets no record")
        return _("As {level}; the first try counts", level=DAILY_LEVEL.title)

    def _records(self) -> Iterator[tuple[str, str, str]]:
        def best(record: Record | None) -> str:
            return port_words(record.ports) if record and record.sailed else _("Not sailed yet")

        log = self._log
        record = log.record(log.ship, log.level)
        note = (
            _("{wins} · best hand {best_hand:,}", wins=wins_words(record), best_hand=record.best_hand)
            if record.best_hand
            else wins_words(record)
        )
        yield _("{ship}, as {level}", ship=log.ship.title, level=log.level.title), best(record), note
        yield _("Today's daily"), best(log.days.get(self.context.profile.today())), self._daily_note()
        yield (
            _("Charms"),
            _("{met} of {total} met", met=len(log.met), total=len(Charm)),
            _("Won with {won}", won=len(log.won_with)),
        )

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(quay.waterfront(canvas.viewport, scenery.DUSK), 0, 0)
        scenery.draw_glitter(canvas, quay.SUN[0], quay.HORIZON, self.ambient.seconds, scenery.DUSK.light, 0.8, 170)
        draw_port(canvas, Port.FIRE_MOUNTAIN, (1180, quay.HORIZON - 14), 170)
        with canvas.fading(1 - abs(self.drift)):
            draw_ship(canvas, self._log.ship, (_SHIP_AT[0] - 170 * self.drift, _SHIP_AT[1] + self.bob(5)), 370)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        log = self._log
        canvas.text(_("THE VOYAGE"), (_SAIL.centerx, 104), heading(80, shine=True), "centre", _SAIL.w + 20)
        terms = _TERMS if self._shows_steps else _TERMS.union(_ABOVE).inflate(0, -6)
        for words, rect, style in ((self._pitch(), _WORDS, bold(19)), (log.level.words, terms, body(17))):
            canvas.box(rect, faded(NIGHT, 0.85), 14)
            canvas.paragraph(words, rect.inflate(-24, -2), style, "centre", centred=True)
        card = _SHIP_CARD
        canvas.panel(card)
        canvas.text(log.ship.title, (card.centerx, card.y + 24), heading(26), "centre", card.w - 130)
        count = _("{place} of {total}", place=list(Ship).index(log.ship) + 1, total=len(Ship))
        canvas.text(count, (card.right - 14, card.y + 24), body(15, MUTED), "right", 52)
        canvas.paragraph(log.ship.words, FRect(card.x + 12, card.y + 42, card.w - 24, 50), body(17), "centre", True)
        if self._has_records:
            self._draw_records(canvas)
        else:
            _draw_steps(canvas)
        canvas.text(self.details(), (640, 700), body(16, MUTED), "centre", 1200)

    def _draw_records(self, canvas: Canvas) -> None:
        for (title, best, note), rect in zip(self._records(), split(_BOARDS, 3, 14), strict=True):
            canvas.panel(rect)
            canvas.text(title, (rect.centerx, rect.y + 22), bold(17, AQUA), "centre", rect.w - 24)
            canvas.text(best, (rect.centerx, rect.y + 56), heading(28), "centre", rect.w - 24)
            canvas.text(note, (rect.centerx, rect.y + 90), body(16, MUTED), "centre", rect.w - 24)


def _draw_steps(canvas: Canvas) -> None:
    boards = split(_BOARDS, len(_STEPS), 14)
    for words, rect in zip(_STEPS, boards, strict=True):
        canvas.panel(rect)
        canvas.paragraph(str(words), FRect(rect.x + 128, rect.y + 8, rect.w - 142, rect.h - 16), bold(20), centred=True)
    port, charm, finale = ((rect.x + 66, rect.centery) for rect in boards)
    draw_port(canvas, Port.PALM_HARBOUR, port, 112)
    draw_charm(canvas, Charm.CROWN, charm, 86)
    draw_port(canvas, Port.FIRE_MOUNTAIN, finale, 112)

"""The dock: where a Voyage is started or taken up again, and the records."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import scenery
from game.engine.typed import InputError
from game.engine.words import counted
from game.profile.logbook import DAILY_LEVEL, LevelRecord, Logbook
from game.scenes.context import Context
from game.scenes.screen import in_bar
from game.scenes.voyage import quay
from game.scenes.voyage.afloat import SeaScreen
from game.scenes.voyage.trip import is_kept
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm, Dialog
from game.ui.fields import Entry, Field
from game.ui.intents import ACTIVATE, BACK
from game.ui.layout import split
from game.ui.pad_dialogs import ScreenKeyboard
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, NIGHT, SALMON, body, bold, faded, heading
from game.ui.widgets import Button, Callback, Flat, Widget, choices
from game.views import keys
from game.views.charms import draw_charm
from game.views.ports import draw_port, draw_ship
from game.voyage.charms import Charm
from game.voyage.chart import FINALE, FIRST_PORT, HANDS, STAGES, Level
from game.voyage.run import Run
from game.voyage.seeds import LONGEST, new_seed, parse_seed

_PITCH = "An arcade run on one purse. Swap cards, gather charms, and bend the odds your way."
_SAIL, _LEVELS = FRect(72, 262, 460, 88), FRect(72, 366, 460, 42)
_OTHERS = split(FRect(72, 460, 460, 52), 2, 10)
_BOARDS = FRect(72, 566, 1136, 112)
_STEPS = (
    f"Play {HANDS} hands at a port, then pay its toll.",
    "Spend what is left on charms that change the rules.",
    "Pay the last toll, and what remains is your score.",
)
_DIFFICULTY = {Level.EASY: "Easy", Level.MIDDLE: "Fair", Level.HARD: "Hard"}


class Id(Enum):
    LEVEL = auto()
    NEW = auto()
    LAST = auto()
    SEED = auto()
    KEYBOARD = auto()


def _best(tally: LevelRecord | None) -> str:
    if tally is None:
        return "Not sailed yet"
    return f"Score {tally.score:,}" if tally.won else f"{tally.ports} of {STAGES} tolls"


class Dock(SeaScreen):
    def __init__(self, context: Context, embark: Callable[[Run], None]) -> None:
        super().__init__(context, "The dock")
        self._embark, self.focus = embark, keys.CONTINUE

    @property
    def _log(self) -> Logbook:
        return self.context.profile.logbook

    @property
    def _has_records(self) -> bool:
        return bool(self._log.levels or self._log.days)

    def situation(self) -> str:
        records = (f"{title}: {best}. {note}." for title, best, note in self._records())
        return "\n".join((self._pitch(), self._terms(), *(records if self._has_records else _STEPS)))

    def details(self) -> str:
        kept = "is saved as you play" if is_kept(self.context) else "lasts until you quit"
        return f"A Voyage has its own purse of play chips, and {kept}."

    def widgets(self) -> Iterator[Widget]:
        log, fresh = self._log, partial(self._ask, self._set_sail)
        main = partial(Button, intent=keys.CONTINUE, colour=GOLD, radius=22)
        if run := log.waiting:
            yield main("Continue", FRect(_SAIL.topleft, (300, _SAIL.h)), partial(self._embark, run), size=36)
            yield Button("New", FRect(_SAIL.right - 150, _SAIL.y, 150, _SAIL.h), fresh, id=Id.NEW, size=28, radius=22)
        else:
            yield main("Set sail", _SAIL, fresh, size=46)
        names = {level: level.terms.name for level in Level}
        yield from choices(Id.LEVEL, _LEVELS, names, log.level, partial(setattr, log, "level"), "Level")
        daily, seed = partial(self._ask, self._sail_daily), partial(self._ask, self._type_seed)
        yield Button("Daily Voyage", _OTHERS[0], daily, intent=keys.DAILY, colour=AQUA, size=22)
        yield Button("Type a seed", _OTHERS[1], seed, intent=keys.SEED, colour=AQUA, size=22)
        if log.run and log.run.over:
            yield Flat("Last Voyage", in_bar(self.stage, 1104, 160), partial(self._embark, log.run), id=Id.LAST)
        yield from super().widgets()

    def covered(self) -> None:
        self.focus = keys.CONTINUE

    def _ask(self, start: Callback) -> None:
        if run := self._log.waiting:
            message = f"Your ship is at port {run.stage + 1} of {STAGES}. A new Voyage ends that one for good."
            self.stage.push(Confirm(self.stage, "Start again?", message, "Keep it", "Start again", start))
        else:
            start()

    def _set_sail(self) -> None:
        self._embark(self._log.start(new_seed(self.context.chance.voyages)))

    def _sail_daily(self) -> None:
        self._embark(self._log.start_daily(self.context.profile.today()))

    def _type_seed(self) -> None:
        self.stage.push(SeedForm(self.context, lambda seed: self._embark(self._log.start(seed, typed=True))))

    def _pitch(self) -> str:
        if not (run := self._log.waiting):
            return _PITCH
        port = run.route[-1].port.title
        return f"Your ship waits at {port}: port {run.stage + 1} of {STAGES}, as {run.level.terms.name}."

    def _terms(self) -> str:
        level = self._log.level
        terms = level.terms
        return f"{_DIFFICULTY[level]}: a purse of {terms.purse:,}, and a last toll near {terms.tolls[-1]:,}."

    def _records(self) -> Iterator[tuple[str, str, str]]:
        log = self._log
        for level in Level:
            tally = log.levels.get(level)
            note = f"Won {tally.won:,} of {counted(tally.sailed, 'Voyage')}" if tally else _DIFFICULTY[level]
            yield level.terms.name, _best(tally), note
        best = max(log.days.values(), key=lambda tally: (tally.ports, tally.score), default=None)
        today = log.days.get(self.context.profile.today())
        note = f"As {DAILY_LEVEL.terms.name}; the first try counts"
        yield "Today's daily", _best(today), note if best is today else f"Best lately: {_best(best).lower()}"

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(quay.waterfront(canvas.viewport, scenery.DUSK), 0, 0)
        scenery.draw_glitter(canvas, quay.SUN[0], quay.HORIZON, self.ambient.seconds, scenery.DUSK.light, 0.8, 170)
        draw_port(canvas, FINALE, (1170, quay.HORIZON - 14), 170)
        draw_ship(canvas, (830, 334 + self.bob(5)), 380)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text("THE VOYAGE", (68, 128), heading(82, shine=True))
        canvas.box(FRect(72, 182, 460, 66), faded(NIGHT, 0.72), 14)
        canvas.paragraph(self._pitch(), FRect(86, 186, 432, 58), bold(19), "centre", centred=True)
        canvas.pill(self._terms(), (_LEVELS.centerx, 432), body(17), faded(NIGHT, 0.85), _LEVELS.w)
        if self._has_records:
            self._draw_records(canvas)
        else:
            _draw_steps(canvas)
        canvas.text(self.details(), (640, 700), body(16, MUTED), "centre")

    def _draw_records(self, canvas: Canvas) -> None:
        for (title, best, note), rect in zip(self._records(), split(_BOARDS, len(Level) + 1, 14), strict=True):
            canvas.panel(rect)
            canvas.text(title.upper(), (rect.centerx, rect.y + 22), bold(15, AQUA), "centre")
            style = body(20, MUTED) if best == _best(None) else heading(27)
            canvas.text(best, (rect.centerx, rect.y + 55), style, "centre", rect.w - 24)
            canvas.text(note, (rect.centerx, rect.y + 89), body(16, MUTED), "centre", rect.w - 24)


def _draw_steps(canvas: Canvas) -> None:
    boards = split(_BOARDS, len(_STEPS), 14)
    for words, rect in zip(_STEPS, boards, strict=True):
        canvas.panel(rect)
        canvas.paragraph(words, FRect(rect.x + 128, rect.y + 8, rect.w - 142, rect.h - 16), bold(20), centred=True)
    port, charm, finale = ((rect.x + 66, rect.centery) for rect in boards)
    draw_port(canvas, FIRST_PORT, port, 112)
    draw_charm(canvas, Charm.SPYGLASS, charm, 86)
    draw_port(canvas, FINALE, finale, 112)


class SeedForm(Dialog):
    def __init__(self, context: Context, sail: Callable[[str], None]) -> None:
        super().__init__(context.stage, "Type a seed", 560, 320)
        self._sail, self.focus = sail, Id.SEED
        self._entry = Entry("", 2 * LONGEST)
        self._refusal: str | None = None

    def situation(self) -> str:
        note = "Two players on one seed meet the same cards, ports and charms. A typed seed sets no record."
        return self._entry.refusal or self._refusal or note

    def widgets(self) -> Iterator[Widget]:
        field = Field(
            "Seed",
            FRect(self.inner.x, self.rect.y + 84, self.inner.w - 120, 52),
            self._finish if self.stage.input.by_keyboard else None,
            id=Id.SEED,
            entry=self._entry,
            changed=partial(setattr, self, "_refusal", None),
            placeholder="Any short word or number",
            wrong=bool(self._refusal),
            size=26,
        )
        yield field
        beside = FRect(field.rect.right + 10, field.rect.y, 110, field.rect.h)
        yield Flat("Keyboard", beside, lambda: self.stage.push(ScreenKeyboard(self.stage, field)), id=Id.KEYBOARD)
        left, right = split(self.footer, 2, 16)
        yield Button("Cancel", left, self.stage.pop, intent=BACK, colour=CREAM, size=22)
        yield Button("Set sail", right, self._finish, intent=ACTIVATE, colour=GOLD, size=22)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ink, box = (
            SALMON if self._entry.refusal or self._refusal else MUTED,
            FRect(self.inner.x, self.rect.y + 148, self.inner.w, 80),
        )
        canvas.paragraph(self.situation(), box, body(19, ink), "centre", centred=True)

    def _finish(self) -> None:
        try:
            seed = parse_seed(self._entry.value)
        except InputError as error:
            self._refusal = str(error)
            self.stage.audio.play("refuse")
            self._entry.select()
        else:
            self.stage.pop()
            self._sail(seed)

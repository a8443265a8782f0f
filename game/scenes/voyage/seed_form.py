"""Asks for a seed to sail by."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.typed import InputError
from game.language import _
from game.scenes.context import Context
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.fields import Entry, Field
from game.ui.intents import ACTIVATE, BACK
from game.ui.layout import split
from game.ui.pad_dialogs import ScreenKeyboard
from game.ui.theme import CREAM, GOLD, MUTED, SALMON, body
from game.ui.widgets import Button, Flat, Widget
from game.voyage.seeds import LONGEST, parse_seed


class Id(Enum):
    SEED = auto()
    KEYBOARD = auto()


class SeedForm(Dialog):
    def __init__(self, context: Context, sail: Callable[[str], None]) -> None:
        super().__init__(context.stage, _("Type a seed"), 560, 320)
        self._sail, self.focus = sail, Id.SEED
        self._entry = Entry("", 2 * LONGEST)
        self._refusal: str | None = None

    def situation(self) -> str:
        note = _("Two players on one seed meet the same cards, ports and charms. A typed seed sets no record.")
        return self._entry.refusal or self._refusal or note

    def widgets(self) -> Iterator[Widget]:
        field = Field(
            _("Seed"),
            FRect(self.inner.x, self.rect.y + 84, self.inner.w - 120, 52),
            self._finish if self.stage.input.by_keyboard else None,
            id=Id.SEED,
            entry=self._entry,
            changed=partial(setattr, self, "_refusal", None),
            placeholder=_("Any short word or number"),
            wrong=bool(self._refusal),
            size=26,
        )
        yield field
        beside = FRect(field.rect.right + 10, field.rect.y, 110, field.rect.h)
        yield Flat(_("Keyboard"), beside, lambda: self.stage.push(ScreenKeyboard(self.stage, field)), id=Id.KEYBOARD)
        left, right = split(self.footer, 2, 16)
        yield Button(_("Cancel"), left, self.stage.pop, intent=BACK, colour=CREAM, size=22)
        yield Button(_("Set sail"), right, self._finish, intent=ACTIVATE, colour=GOLD, size=22)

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

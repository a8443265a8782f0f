"""The screen that rebinds keys, and shows a pad's buttons."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from math import ceil

from pygame import FRect

from game.engine.words import sentence
from game.language import _, labelled, later
from game.platform.inputs import Device, Input, Key
from game.profile.preferences import can_bind
from game.scenes.context import Context
from game.scenes.screen import Screen, in_bar
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.intents import BACK, cap
from game.ui.keymap import meanings, movable
from game.ui.layout import split
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import AQUA, CREAM, INK, MUTED, SALMON, SLATE, body, bold
from game.ui.widgets import Button, Flat, Hotspot, Look, Widget

_PANEL = FRect(30, 68, 1220, 634)
_COLUMNS = 3


class Id(Enum):
    KEY = auto()
    RESET = auto()


def _uses(usual: str) -> str:
    return "; ".join(meanings(usual))


class KeySettings(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, later("Keys"))
        self.focus = Id.KEY, movable()[0]

    def widgets(self) -> Iterator[Widget]:
        usuals, area, keymap = movable(), _PANEL.inflate(-28, -28), self.stage.keymap
        rows = ceil(len(usuals) / _COLUMNS)
        for place, usual in enumerate(usuals):
            column, row = divmod(place, rows)
            line = FRect(area.x, area.y + row * area.h / rows, area.w, area.h / rows - 4)
            key = cap(keymap.key_for(usual))
            yield Hotspot(
                labelled(key, _uses(usual)),
                split(line, _COLUMNS, 10)[column],
                partial(self.stage.push, Rebinding(self.stage, usual)),
                id=(Id.KEY, usual),
                paint=partial(_draw_key, key, sentence(_uses(usual)), keymap.key_for(usual) != usual),
            )
        restore = partial(setattr, self.context.preferences, "keys", {})
        why_not = None if keymap.moved else _("These are the usual keys.")
        yield Flat(_("Use the usual keys"), in_bar(self.stage, 1060, 190), restore, id=Id.RESET, why_not=why_not)
        yield from super().widgets()

    def situation(self) -> str:
        return _("Choose a key to change it.")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(self.situation(), in_bar(self.stage, 240, 0).midleft, body(17, MUTED), room=700)
        canvas.panel(_PANEL)


def _draw_key(key: str, uses: str, changed: bool, canvas: Canvas, rect: FRect, look: Look) -> None:
    if look.hovered:
        canvas.box(rect, SLATE, 12)
    canvas.pill(key, (rect.x + 36, rect.centery), bold(17, INK), AQUA if changed else CREAM, 70, padding=1)
    canvas.paragraph(uses, FRect(rect.x + 74, rect.y, rect.w - 80, rect.h), body(16), centred=True)


class Rebinding(Dialog):
    """Waits for a key. One that is in use is named, and swapped only if it is pressed again."""

    def __init__(self, stage: Stage[Scene], usual: str) -> None:
        super().__init__(stage, _("Press the new key"), 620, 300)
        self._usual, self._clash, self._problem = usual, "", ""
        self.focus = BACK

    def widgets(self) -> Iterator[Widget]:
        yield Button(_("Cancel"), self.footer.inflate(240 - self.footer.w, 0), self.stage.pop, intent=BACK, size=22)

    def situation(self) -> str:
        return self._problem or _(
            "{key} is now for: {uses}.", key=cap(self.stage.keymap.key_for(self._usual)), uses=_uses(self._usual)
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = FRect(self.inner.x, self.rect.y + 76, self.inner.w, 130)
        canvas.paragraph(self.situation(), box, body(20, SALMON if self._problem else CREAM), "centre", centred=True)

    def intercept(self, event: Input) -> bool:
        if not isinstance(event, Key) or event.device is not Device.KEYBOARD or event.name in ("escape", "return"):
            return False
        if not self.stage.input.double_press.is_repeat(event, self, None):
            self._offer(event)
        return True

    def _offer(self, key: Key) -> None:
        keymap, name = self.stage.keymap, key.name
        other = keymap.usual(name)
        taken = other is not None and other != self._usual and _uses(other)
        if not (can_bind(name) and text.can_draw(name[0])) or key.control or (taken and other not in movable()):
            self._clash = ""
            if taken:
                self._problem = _("That key cannot be used: it is for: {uses}.", uses=taken)
            else:
                self._problem = _("That key cannot be used: use a letter, a sign or Space.")
        elif taken and self._clash != name:
            self._clash = name
            self._problem = _(
                "{key} is for: {uses}. Press it again to swap the two keys, or press another.",
                key=cap(name),
                uses=taken,
            )
        else:
            self.stage.preferences.keys = keymap.rebound(self._usual, name)
            self.stage.input.double_press.worked(key, self, next(self.widgets()))
            self.stage.pop()

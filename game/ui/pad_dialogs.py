"""What a pad has instead of a keyboard: a menu of the screen's commands, and keys on the screen to type with."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from math import ceil

from pygame import FRect

from game.language import _, later
from game.platform.inputs import Device, Key, TextInput
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.entry import spelt
from game.ui.fields import Field
from game.ui.intents import ACTIVATE, BACK, MENU, intent
from game.ui.layout import split
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import GOLD, SALMON, body
from game.ui.widgets import Button, Flat, Look, Widget, shortcut

_ROW, _GAP = 42, 6
_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.%", "♠♥♦♣/:'!éñ")
_ERASE, _SPACE, _CAPITALS = (
    intent("erase", pad=("west",)),
    intent(later("a space"), pad=("north",)),
    intent("capitals", pad=("lt",)),
)


class Id(Enum):
    COMMAND = auto()
    CHARACTER = auto()


def open_for(stage: Stage[Scene], key: Key) -> bool:
    """Answer a pad's press before the scene does, if it asks for one of these. Returns whether it did."""
    scene = stage.top
    if not (MENU.meant_by(key) or ACTIVATE.meant_by(key)):
        return False
    widgets = scene.controls()
    field = next((w for w in widgets if w.id == scene.focus and isinstance(w, Field)), None)
    if ACTIVATE.meant_by(key) and field and not field.why_not:
        control: Widget = field
        dialog: Scene = ScreenKeyboard(stage, field)
    elif MENU.meant_by(key) and not any(widget.intent and widget.intent.meant_by(key) for widget in widgets):
        scene.interrupt()
        control, dialog = shortcut(MENU, lambda: None), CommandMenu(stage)
    else:
        return False
    if stage.input.double_press.admit(key, scene, control):
        stage.push(dialog)
    return True


def commands(scene: Scene) -> list[Widget]:
    """The commands that a letter key could give now."""
    keyed: dict[object, Widget] = {}
    for widget in scene.controls():
        keys = widget.intent.bindings[Device.KEYBOARD] if widget.intent else ()
        if keys and not keys[0].isdigit() and widget.intent is not ACTIVATE and widget.action:
            keyed.setdefault(keys[0], widget)
    usable = [widget for widget in keyed.values() if not widget.why_not]
    return sorted(usable, key=lambda widget: not widget.focusable)


class CommandMenu(Dialog):
    def __init__(self, stage: Stage[Scene]) -> None:
        self._commands = [(w.id, _("Go back") if w.intent is BACK else w.label) for w in commands(stage.top)]
        self._columns = ceil(len(self._commands) / 8)
        rows = ceil(len(self._commands) / self._columns)
        super().__init__(stage, _("Menu"), min(1220, 100 + 360 * self._columns), 176 + rows * (_ROW + _GAP))
        self._rows, self.focus = rows, MENU

    def widgets(self) -> Iterator[Widget]:
        for place, (command, label) in enumerate(self._commands):
            column, row = divmod(place, self._rows)
            line = FRect(self.inner.x, self.rect.y + 80 + row * (_ROW + _GAP), self.inner.w, _ROW)
            yield Flat(
                label[0].upper() + label[1:],
                split(line, self._columns, 12)[column],
                partial(self._choose, command),
                id=(Id.COMMAND, command),
                sound=None,
            )
        yield Button(
            _("Carry on"), self.footer.inflate(280 - self.footer.w, 0), self.stage.pop, intent=MENU, colour=GOLD
        )
        yield shortcut(BACK, self.stage.pop)

    def situation(self) -> str:
        return _("All that can be done on this screen.")

    def _choose(self, command: object) -> None:
        self.stage.pop()
        # Find the widget again: opening this menu may have changed the scene, by closing a private hand.
        widget = next((widget for widget in self.stage.top.controls() if widget.id == command), None)
        if widget and widget.why_not:
            self.stage.refuse(widget.why_not)
        elif widget and widget.action:
            widget.action()


class ScreenKeyboard(Dialog):
    def __init__(self, stage: Stage[Scene], field: Field) -> None:
        super().__init__(stage, field.name, 760, 520)
        self._field, self._capitals = field, not field.entry.value[:1].isdigit()
        field.entry.select()
        self.focus = Id.CHARACTER, "g" if self._capitals else "1"

    def widgets(self) -> Iterator[Widget]:
        for number, row in enumerate(_ROWS):
            line = FRect(self.inner.x, self.rect.y + 170 + number * (_ROW + _GAP + 4), self.inner.w, _ROW + 4)
            for character, cell in zip(row, split(line, len(row), _GAP), strict=True):
                shown = character.upper() if self._capitals else character
                type_it = partial(self._type, shown)
                yield Flat(
                    shown,
                    cell,
                    type_it,
                    id=(Id.CHARACTER, character),
                    name=spelt(shown),
                    repeats=True,
                    size=22,
                    radius=8,
                )
        capitals, space, erase, done = split(self.footer, 4, 10)
        yield Flat(_("Capitals"), capitals, self._shift, intent=_CAPITALS, selected=self._capitals)
        yield Flat(_("Space"), space, partial(self._type, " "), intent=_SPACE, repeats=True)
        yield Flat(_("Erase"), erase, partial(self._field.key, Key("backspace")), intent=_ERASE, repeats=True)
        yield Button(_("Done"), done, self.stage.pop, intent=MENU, colour=GOLD, size=22)
        yield shortcut(BACK, self.stage.pop)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        field, box = self._field, FRect(self.inner.x, self.rect.y + 80, self.inner.w, 52)
        Field(field.label, box, id=field.id, entry=field.entry, size=26).draw(canvas, Look(False, False, True))
        canvas.text(field.entry.refusal or "", (box.centerx, box.bottom + 18), body(17, SALMON), "centre")

    def situation(self) -> str:
        entry = self._field.entry
        reads = _("It reads: {text}.", text=entry.value) if entry.value else _("It reads: nothing.")
        return "\n".join((_("Type with the keys on the screen."), reads, entry.refusal or ""))

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _type(self, character: str) -> None:
        self._field.typed(TextInput(character))
        self._capitals = character == " "

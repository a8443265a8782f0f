"""The field that shows an entry, and takes the pointer and the keys for it."""

from dataclasses import dataclass, field, replace

from pygame import FRect

from game.language import later, pgettext
from game.language.letters import letters
from game.platform.inputs import Device, Key, Press, TextInput
from game.ui import carets, text
from game.ui.canvas import Canvas, Point
from game.ui.entry import Entry
from game.ui.intents import ACTIVATE
from game.ui.theme import AQUA, CORAL, CREAM, MUTED, NIGHT, STEEL, Style, body, bold, faded, mix
from game.ui.widgets import Callback, Look, Widget

__all__ = ["Entry", "Field"]

_COUNTER = body(14, MUTED)


@dataclass
class Field(Widget):
    takes_keys = True
    takes_text = True
    role = later("text field")
    entry: Entry = field(kw_only=True)
    changed: Callback | None = None
    placeholder: str = ""
    wrong: bool = False
    counter: bool = False
    size: float = 19

    def __post_init__(self) -> None:
        super().__post_init__()
        self.radius, self.sound, self.repeats = 8, None, True

    @property
    def state(self) -> str:
        return self.entry.value or ", ".join(filter(None, (pgettext("text field", "empty"), self.placeholder)))

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused and self.entry.composing:
            replace(self, entry=self.entry.with_composed_text()).draw(canvas, look)
            return
        entry, inner, scale = self.entry, self._inner, canvas.scale
        edge = CORAL if self.wrong else AQUA if look.focused else MUTED if look.hovered else STEEL
        canvas.box(self.rect, mix(NIGHT, (0, 0, 0), 0.35), self.radius, edge, 2)
        if self.counter:
            canvas.text(self._count, (self.rect.right - 10, inner.centery), _COUNTER, "right")
        if not entry.value:
            canvas.text(self.placeholder, inner.midleft, body(self.size, MUTED), room=inner.w)
        left = self._left(scale)
        with canvas.clipped(inner.inflate(6, 4)):
            if look.focused and entry.selection:
                for start, end in carets.selection(entry.value, *entry.span, self._style, scale):
                    canvas.box(FRect(left + start, inner.y + 2, end - start + 1, inner.h - 4), faded(AQUA, 0.3), 3)
            canvas.text(entry.value, (left, inner.centery), self._style)
            if look.focused:
                top = inner.centery - self.size * 0.55
                canvas.box(FRect(self._x(entry.caret, scale) - 0.5, top, 2, self.size * 1.1), CREAM)

    def enter(self) -> None:
        self.entry.select()

    def press(self, press: Press, entering: bool, scale: float) -> None:
        entry = self.entry
        entry.scale = scale
        entry.pressed_at = index = self._index(press.at)
        if press.clicks == 2:
            entry.select_word(index)
        elif entering or press.clicks > 2:
            entry.select()
        else:
            entry.move(index)

    def drag(self, at: Point) -> None:
        entry, index = self.entry, self._index(at)
        # A click with a slight tremble is not a drag, and keeps the selection that the click made.
        if entry.pressed_at is not None and index != entry.pressed_at:
            entry.anchor, entry.pressed_at = entry.pressed_at, None
        if entry.pressed_at is None:
            entry.move(index, selecting=True)

    def key(self, key: Key) -> bool:
        if key.device is Device.PAD:
            return False
        if self.action is None and ACTIVATE.meant_by(key):
            self.entry.select()
            return True
        before = self.entry.value
        used = self.entry.key(key)
        if self.entry.value != before:
            self._edited()
        return used

    def typed(self, typed: TextInput) -> None:
        self.entry.composing = typed.text if typed.unfinished else ""
        if not typed.unfinished:
            self.entry.insert(typed.text)
            self._edited()

    def _edited(self) -> None:
        self.entry.pressed_at = None
        if self.changed:
            self.changed()

    @property
    def _count(self) -> str:
        return f"{len(letters(self.entry.value))}/{self.entry.limit}"

    @property
    def _inner(self) -> FRect:
        inner = self.rect.inflate(-20, -8)
        if self.counter:
            inner.w -= 4 + text.width(self._count, _COUNTER)
        return inner

    @property
    def _style(self) -> Style:
        return text.fitted(self.entry.value, bold(self.size), self._inner.w)

    def _left(self, scale: float) -> float:
        """Where the text starts. Text too long for the field is shifted to keep the caret in sight."""
        inner, caret = self._inner, carets.caret(self.entry.value, self.entry.caret, self._style, scale)
        return inner.x - max(0, caret - inner.w + 2)

    def _x(self, index: int, scale: float) -> float:
        return self._left(scale) + carets.caret(self.entry.value, index, self._style, scale)

    def _index(self, at: Point) -> int:
        return min(self.entry.stops, key=lambda index: abs(self._x(index, self.entry.scale) - at[0]))

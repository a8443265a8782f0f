"""Typing: the text being edited, and the field that shows it."""

import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame import FRect

from game.platform.inputs import Key
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, CORAL, CREAM, MUTED, NIGHT, STEEL, body, bold, faded, mix
from game.ui.widgets import Action, Look, Widget


class Entry:
    """A line of text. It starts selected, so that typing replaces it."""

    def __init__(self, value: str, limit: int) -> None:
        self.limit = limit
        self.set(value)

    def set(self, value: str) -> None:
        self.value = value
        self.caret = len(value)
        self.selected = True
        # Why the last thing typed was not taken.
        self.refusal: str | None = None

    def select(self) -> None:
        self.set(self.value)

    def insert(self, typed: str) -> None:
        before, after = ("", "") if self.selected else (self.value[: self.caret], self.value[self.caret :])
        too_long = f"The limit is {self.limit} characters."
        # Accents may arrive apart from their letters, so only a far longer text is refused unread.
        if len(typed) > 4 * self.limit:
            self.refusal = too_long
            return
        typed = "".join(" " if c.isspace() else c for c in typed if c not in "\ufe0e\ufe0f")
        before = unicodedata.normalize("NFC", before + typed.translate(str.maketrans("♤♡❤♢♧", "♠♥♥♦♣")))
        missing = next((character for character in before if not text.can_draw(character)), None)
        if missing:
            self.refusal = "The game's font cannot show that character."
        elif len(before + after) > self.limit:
            self.refusal = too_long
        else:
            self._edit(before, after)

    def key(self, key: Key) -> bool:
        before, after = self.value[: self.caret], self.value[self.caret :]
        match key.name:
            case "a" if key.control:
                self.select()
            case "v" if key.control:
                with suppress(pygame.error):
                    self.insert(pygame.scrap.get_text().strip())
            case "backspace" | "delete" if self.selected:
                self._edit("", "")
            case "backspace":
                self._edit(before[:-1], after)
            case "delete":
                self._edit(before, after[1:])
            case "left":
                self._edit(before[:-1], before[-1:] + after)
            case "right":
                self._edit(before + after[:1], after[1:])
            case "home":
                self._edit("", self.value)
            case "end":
                self._edit(self.value, "")
            case _:
                # Characters arrive as typed text; here they only must not work as shortcuts.
                return len(key.name) == 1 or key.name == "space"
        return True

    def _edit(self, before: str, after: str) -> None:
        self.value, self.caret, self.selected, self.refusal = before + after, len(before), False, None


@dataclass
class Field(Widget):
    takes_keys = True
    entry: Entry = field(kw_only=True)
    changed: Action | None = None
    placeholder: str = ""
    wrong: bool = False
    counter: bool = False
    size: float = 19

    def __post_init__(self) -> None:
        super().__post_init__()
        self.action = self.action or self.entry.select
        self.radius, self.sound = 8, None

    def draw(self, canvas: Canvas, look: Look) -> None:
        entry, rect = self.entry, self.rect
        edge = CORAL if self.wrong else AQUA if look.focused else MUTED if look.hovered else STEEL
        canvas.box(rect, mix(NIGHT, (0, 0, 0), 0.35), self.radius, edge, 2)
        inner = rect.inflate(-20, -8)
        if self.counter:
            inner.w -= 4 + canvas.text(f"{len(entry.value)}/{entry.limit}", inner.midright, body(14, MUTED), "right")
        if not entry.value:
            canvas.text(self.placeholder, inner.midleft, body(self.size, MUTED), room=inner.w)
        style = text.fitted(entry.value, bold(self.size), inner.w)
        caret = text.drawn_width(entry.value[: entry.caret], style, canvas.scale)
        left = inner.x - max(0, caret - inner.w + 2)
        with canvas.clipped(inner.inflate(6, 0)):
            if look.focused and entry.selected and entry.value:
                canvas.box(FRect(left - 2, inner.y + 2, caret + 4, inner.h - 4), faded(AQUA, 0.3), 3)
            canvas.text(entry.value, (left, inner.centery), style)
            if look.focused:
                canvas.box(FRect(left + caret, inner.centery - self.size * 0.55, 2, self.size * 1.1), CREAM)

    def key(self, key: Key) -> bool:
        before = self.entry.value
        used = self.entry.key(key)
        if self.changed and self.entry.value != before:
            self.changed()
        return used

    def typed(self, characters: str) -> None:
        self.entry.insert(characters)
        if self.changed:
            self.changed()

"""A line of text being edited: its caret, its selection, and what each key does to them."""

import re
import unicodedata
from itertools import accumulate

from game.language import _, plater
from game.language.letters import CHARACTERS_PER_LETTER, has_right_to_left, letters, too_long, without_stray_marks
from game.platform import clipboard
from game.platform.inputs import Key
from game.ui import text

_MARKS = {
    " ": plater("character", "space"),
    ",": plater("character", "comma"),
    ".": plater("character", "full stop"),
    "-": plater("character", "hyphen"),
    "%": plater("character", "percent sign"),
    "/": plater("character", "slash"),
    ":": plater("character", "colon"),
    "'": plater("character", "apostrophe"),
    "!": plater("character", "exclamation mark"),
    "♠": plater("character", "spades"),
    "♥": plater("character", "hearts"),
    "♦": plater("character", "diamonds"),
    "♣": plater("character", "clubs"),
}
_WORD = re.compile(r"\S+")


class Entry:
    """Its text starts wholly selected, so that typing replaces it."""

    def __init__(self, value: str, limit: int) -> None:
        self.limit = limit
        # Where the pointer went down, until a drag leaves that place, and the scale that the text was shown at.
        self.pressed_at: int | None = None
        self.scale = 1.0
        self.set(value)

    def set(self, value: str) -> None:
        # A number may come with no-break spaces, which cannot be typed.
        self.value = value.replace("\xa0", " ")
        # The selection lies between the anchor and the caret.
        self.anchor, self.caret = 0, len(value)
        # Why the last thing typed was not taken.
        self.refusal: str | None = None
        # What an input method has half composed. It is shown at the caret, but is not yet part of the value.
        self.composing = ""

    def with_composed_text(self) -> "Entry":
        """A copy to draw, with the half-composed text in place and marked as a selection."""
        start, end = self.span
        shown = Entry(self.value[:start] + self.composing + self.value[end:], self.limit)
        shown.anchor, shown.caret = start, start + len(self.composing)
        return shown

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selection(self) -> str:
        return self.value[slice(*self.span)]

    @property
    def stops(self) -> list[int]:
        """Where the caret can be: never between a letter and its marks."""
        return [0, *accumulate(map(len, letters(self.value)))]

    def select(self) -> None:
        self.set(self.value)

    def select_word(self, index: int) -> None:
        self.move(index)
        for word in _WORD.finditer(self.value):
            if word.start() <= index <= word.end():
                self.anchor, self.caret = word.span()

    def move(self, index: int, selecting: bool = False) -> None:
        self.caret, self.refusal = index, None
        if not selecting:
            self.anchor = index

    def insert(self, typed: str) -> None:
        start, end = self.span
        over_limit = _("The limit is {limit} characters.", limit=self.limit)
        # Accents may arrive apart from their letters, so only a far longer text is refused unread.
        if len(typed) > CHARACTERS_PER_LETTER * self.limit:
            self.refusal = over_limit
            return
        typed = "".join(" " if c.isspace() else c for c in without_stray_marks(typed))
        before = unicodedata.normalize("NFC", self.value[:start] + typed.translate(str.maketrans("♤♡❤♢♧", "♠♥♥♦♣")))
        if too_long(before + self.value[end:], self.limit):
            self.refusal = over_limit
        elif not all(map(text.can_draw, before)):
            self.refusal = _("No font on this computer can show that character.")
        else:
            self.value = before + self.value[end:]
            self.move(len(before))

    def key(self, key: Key) -> bool:
        """Returns whether the key was used."""
        # In a name that reads from the right, the left arrow goes on.
        onward = (key.name == "right") != has_right_to_left(self.value[:1])
        match key.name, key.control, key.shift:
            case "a", True, _:
                self.select()
            case ("c" | "insert", True, _):
                self._copy()
            case ("x", True, _) | ("delete", False, True):
                self._copy()
                self._remove(*self.span)
            case ("v", True, _) | ("insert", False, True):
                if pasted := clipboard.read().strip():
                    self.insert(pasted)
            case ("backspace" | "delete", by_word, _):
                reach = self._beside(key.name == "delete", by_word)
                self._remove(*(self.span if self.selection else sorted((self.caret, reach))))
            case ("left" | "right", False, False) if self.selection:
                self.move(self.span[onward])
            case ("left" | "right", by_word, selecting):
                self.move(self._beside(onward, by_word), selecting)
            case ("home" | "end", _, selecting):
                self.move(len(self.value) if key.name == "end" else 0, selecting)
            case _:
                # Characters arrive as typed text; here they only must not work as shortcuts.
                return len(key.name) == 1 or key.name == "space"
        return True

    def _beside(self, onward: bool, by_word: bool) -> int:
        """The place one letter or one word from the caret."""
        if not by_word and onward:
            return min((stop for stop in self.stops if stop > self.caret), default=len(self.value))
        if not by_word:
            return max((stop for stop in self.stops if stop < self.caret), default=0)
        words = list(_WORD.finditer(self.value))
        if onward:
            return min((word.end() for word in words if word.end() > self.caret), default=len(self.value))
        return max((word.start() for word in words if word.start() < self.caret), default=0)

    def _copy(self) -> None:
        if self.selection:
            clipboard.write(self.selection)

    def _remove(self, start: int, end: int) -> None:
        self.value = self.value[:start] + self.value[end:]
        self.move(start)


def spelt(characters: str) -> str:
    """Names a lone comma or space, which a voice would pass over in silence."""
    lone_mark = len(characters) == 1 and not characters.isalnum()
    return str(_MARKS.get(characters) or unicodedata.name(characters, "").lower()) if lone_mark else characters

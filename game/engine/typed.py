"""Normalises typed text for parsing, and keeps the original for error messages to quote."""

import unicodedata

from game.language import _, pgettext

MAX_TEXT = 400
_PLAIN = str.maketrans("♠♤♥♡❤♦♢♣♧‐‑‒–—−、‘’", "♠♠♥♥♥♦♦♣♣------,''", "\ufe0e\ufe0f")


class InputError(ValueError):
    """Text that cannot be read. The message is one line that names the cause."""


def quoted(text: str) -> str:
    """Someone's input, made short and safe enough to stand in a one-line message."""
    shown = "".join(char if char.isprintable() else " " if char.isspace() else "?" for char in text[:32])
    cut = shown + "..." if len(text) > len(shown) else shown
    return pgettext("quotation marks round what was typed", '"{text}"', text=cut)


def _plain(char: str) -> str:
    kind = unicodedata.category(char)
    if kind == "Cf":
        return ""
    if kind == "Nd":
        return str(unicodedata.decimal(char))
    # A superscript or a fraction is no digit: 10² must not become 102.
    if kind == "No":
        return char
    return " " if char.isspace() else unicodedata.normalize("NFKC", char).translate(_PLAIN).lower()


class NormalizedText:
    """`plain` is in lower case, with ordinary digits, dashes and spaces, and without invisible marks."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_TEXT:
            raise InputError(
                _("That is {count:,} characters long, and the limit is {max_text}.", count=len(text), max_text=MAX_TEXT)
            )
        forms = [_plain(char) for char in text]
        self._text = text
        self._source = [place for place, form in enumerate(forms) for __ in form] + [len(text)]
        self.plain = "".join(forms)
        for place, char in enumerate(self.plain):
            script = unicodedata.name(char, "").partition(" ")[0]
            if char.isalpha() and script != "LATIN":
                word = self.quote(self.plain.rfind(" ", 0, place) + 1, f"{self.plain} ".index(" ", place))
                letter = self.quote(place, place + 1)
                if script == "CYRILLIC":
                    raise InputError(
                        _("The {letter} in {word} is a Cyrillic letter: use Latin letters.", letter=letter, word=word)
                    )
                if script == "GREEK":
                    raise InputError(
                        _("The {letter} in {word} is a Greek letter: use Latin letters.", letter=letter, word=word)
                    )
                raise InputError(
                    _("The {letter} in {word} is from another alphabet: use Latin letters.", letter=letter, word=word)
                )

    def original(self, start: int, stop: int) -> str:
        """What was typed for this stretch of the plain form."""
        return self._text[self._source[start] : self._source[stop]]

    def quote(self, start: int = 0, stop: int = -1) -> str:
        return quoted(self.original(start, stop).strip())

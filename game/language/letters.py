"""Text as a person counts it: a letter is a character with its accents, vowel signs and joiners."""

import unicodedata

# They decide whether Persian or Indian letters join, so they are part of a name's spelling.
JOINERS = "\u200c\u200d\u180e"
LEFT_TO_RIGHT_MARK = "\u200e"
# Room for any real letter, but not for endless accents.
CHARACTERS_PER_LETTER = 8


def letters(text: str) -> list[str]:
    if text.isascii():
        return list(text)
    import regex  # Slow to load, and most players never need it.

    return regex.findall(r"\X", text)


def too_long(text: str, limit: int) -> bool:
    return len(text) > limit and (len(text) > CHARACTERS_PER_LETTER * limit or len(letters(text)) > limit)


def without_stray_marks(text: str) -> str:
    """Drops the invisible marks that a phone's keyboard or a paste adds."""
    return "".join(c for c in text if c in JOINERS or (unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f"))


def plain_name(name: str) -> str:
    """Two names are the same if these are."""
    visible = "".join(c for c in name if c not in JOINERS)
    return " ".join(unicodedata.normalize("NFC", visible).casefold().split())


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def set_apart(name: str) -> str:
    """Closes a right-to-left name, which would otherwise pull in the number or the name that follows it."""
    return name + LEFT_TO_RIGHT_MARK if has_right_to_left(name) and not name.endswith(LEFT_TO_RIGHT_MARK) else name

"""How a language writes numbers and lists. Its catalogue says, so a new language needs no code."""

from collections.abc import Iterable
from fractions import Fraction

from game.language.catalogues import catalogue
from game.language.letters import set_apart

_SWAPPED_MARKS = str.maketrans(",.", ".,")


def decimal_mark() -> str:
    return catalogue().pgettext("decimal mark", ".")


def thousands_mark() -> str:
    return catalogue().pgettext("thousands mark", ",")


def number(value: float | Fraction, spec: str = ",") -> str:
    """`format`, with the language's marks: 1.234,5 or 12,5 %."""
    english = format(float(value) if isinstance(value, Fraction) and spec else value, spec)
    written = english.translate({ord(","): thousands_mark(), ord("."): decimal_mark()})
    if written.endswith("%"):
        return catalogue().pgettext("percentage", "{number}%").format(number=written[:-1])
    return written


def with_english_marks(typed: str) -> str:
    """Typed digits for a reader of English numbers: where the comma is the decimal mark, 1.000,5 becomes 1,000.5."""
    return typed.translate(_SWAPPED_MARKS) if decimal_mark() == "," else typed


def labelled(label: object, value: object) -> str:
    """Label: value. French puts a space before the colon."""
    pattern = catalogue().pgettext("a label and its value", "{label}: {value}")
    return pattern.format(label=set_apart(str(label)), value=value)


def stated(label: object, value: object) -> str:
    """The same as a sentence, so that a voice pauses after it."""
    return f"{labelled(label, value)}."


def all_of(items: Iterable[object]) -> str:
    """A, B and C."""
    return _listed(items, catalogue().pgettext("end of a list", "{others} and {last}"))


def one_of(items: Iterable[object]) -> str:
    """A, B or C."""
    return _listed(items, catalogue().pgettext("end of a list", "{others} or {last}"))


def _listed(items: Iterable[object], ending: str) -> str:
    *others, last = [set_apart(str(item)) for item in items] or [""]
    return ending.format(others=", ".join(others), last=last) if others else last

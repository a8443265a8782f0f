"""Messages in the language in use, with their gaps filled."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from string import Formatter

from game.language.catalogues import catalogue, speaking
from game.language.letters import set_apart
from game.language.notation import number


class _Gaps(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int | float | Fraction):
            return number(value, format_spec)
        return set_apart(format(value, format_spec))


def _filled(text: str, gaps: dict[str, object]) -> str:
    return _Gaps().vformat(text, (), gaps) if gaps else text


def _(text: str, /, **gaps: object) -> str:
    return _filled(catalogue().gettext(text), gaps)


def ngettext(one: str, many: str, count: int, /, **gaps: object) -> str:
    """`count` chooses the form, and fills the gap of that name."""
    return _filled(catalogue().ngettext(one, many, abs(count)), {"count": count, **gaps})


def pgettext(context: str, text: str, /, **gaps: object) -> str:
    """`context` tells a translator which sense is meant."""
    return _filled(catalogue().pgettext(context, text), gaps)


def npgettext(context: str, one: str, many: str, count: int, /, **gaps: object) -> str:
    return _filled(catalogue().npgettext(context, one, many, abs(count)), {"count": count, **gaps})


class Message:
    """Text that is translated each time it is read, by `str` or in another message's gap."""

    def __init__(self, read: Callable[[], str]) -> None:
        self._read = read

    def __str__(self) -> str:
        return self._read()

    def __format__(self, spec: str) -> str:
        return format(self._read(), spec)


Words = str | Message


def later(text: str, /, **gaps: object) -> Message:
    return Message(partial(_, text, **gaps))


def nlater(one: str, many: str, count: int, /, **gaps: object) -> Message:
    return Message(partial(ngettext, one, many, count, **gaps))


def plater(context: str, text: str, /, **gaps: object) -> Message:
    return Message(partial(pgettext, context, text, **gaps))


Template = Callable[..., str]


def template(text: str, /) -> Template:
    """For data whose gaps are filled later: call the result with them."""
    return partial(_, text)


def ntemplate(one: str, many: str, /, count: str) -> Template:
    """`count` names the gap whose value is the count."""
    return lambda **gaps: ngettext(one, many, gaps[count], **gaps)


def joined(*sentences: Template) -> Template:
    """A message has one count, so two counts need a sentence each."""
    return lambda **gaps: " ".join(sentence(**gaps) for sentence in sentences)


def own_name(code: str) -> str:
    """What a language calls itself."""
    with speaking(code):
        return pgettext("the name of the catalogue's own language", "English")

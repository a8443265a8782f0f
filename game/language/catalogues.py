"""Which languages there are, and which one is in use."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
ENGLISH = "en"
_PACKAGE = Path(__file__).resolve().parent.parent
FOLDER = (_PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent) / "assets" / "languages"
# The catalogues read so far, by code. A tool may add one that has no file.
LOADED: dict[str, NullTranslations] = {ENGLISH: NullTranslations()}

_in_use = ENGLISH
_for_now: ContextVar[str | None] = ContextVar("language", default=None)


@cache
def codes() -> tuple[str, ...]:
    """The languages that a player can choose, English first."""
    return ENGLISH, *sorted(file.stem for file in FOLDER.glob("*.mo"))


def best(wanted: Iterable[str]) -> str:
    """The first that the game has of tags such as pt-BR or fr_CA, or else English."""
    languages = (re.split("[-_;.]", one.strip().lower())[0] for one in wanted)
    return next((code for code in languages if code in codes() or code in LOADED), ENGLISH)


def use(code: str) -> None:
    """Changes the game's language, on every thread."""
    global _in_use
    _in_use = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Another language inside this block, for this thread or task alone."""
    token = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(token)


def current() -> str:
    return _for_now.get() or _in_use


def catalogue() -> NullTranslations:
    if (code := current()) not in LOADED:
        with (FOLDER / f"{code}.mo").open("rb") as file:
            LOADED[code] = GNUTranslations(file)
    return LOADED[code]


def tag() -> str:
    """The language with its region, such as pt-BR, for a voice or a web page."""
    return catalogue().info().get("language", ENGLISH).replace("_", "-")


def cache_per_language(function: Callable[P, T]) -> Callable[P, T]:
    """In place of `lru_cache`, for a function whose result holds words or written numbers."""

    @lru_cache(256)
    def kept(code: str, /, *args: Any, **kwargs: Any) -> T:
        return function(*args, **kwargs)

    @wraps(function)
    def cached(*args: P.args, **kwargs: P.kwargs) -> T:
        return kept(current(), *args, **kwargs)  # type: ignore[arg-type]

    return cached

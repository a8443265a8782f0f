"""The game's symbols in words, since voices skip them or read each in their own way."""

import re
from collections.abc import Callable

from game.engine.cards import RANKS, SUIT_SYMBOLS, Suit, rank_index, rank_name

_RANKS = {rank_index(rank): rank_name(rank) for rank in RANKS}
_SUITS = {symbol: suit.name.lower() for symbol, suit in zip(SUIT_SYMBOLS, Suit, strict=True)}
_RANK, _SUIT = "(?:10|[2-9JQKA])", f"[{SUIT_SYMBOLS}]"
_WORDS = _SUITS | {"−": "minus", "+": "plus", "×": "times", "÷": "divided by", "=": "equals", "%": "percent"}
_WORDS |= {"½": "half", "<": "less than", ">": "more than", "≈": "about", "/": "slash", "*": "star", "&": "and"}
_WORDS |= {"↑": "Up", "↓": "Down", "←": "Left", "→": "Right", "\\": "backslash"}
_MONEY = {"$": "dollar", "€": "euro", "£": "pound", "¥": "yen"}
_KEYS = {"Esc": "Escape", "Bksp": "Backspace", "Del": "Delete", "PgUp": "Page Up", "PgDn": "Page Down"}


def _say_money(found: re.Match[str]) -> str:
    symbol, amount = found.groups()
    return f"{amount} {_MONEY[symbol]}{'s' * (amount != '1' and symbol != '¥')}"


_RULES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (f"(?<={_SUIT}) (?={_RANK}?{_SUIT})", ", "),
    (f"({_RANK})({_SUIT})", lambda card: f"{_RANKS[card[1]]} of {_SUITS[card[2]]}"),
    # A-K-10, but not a pay table's 5-4-3.
    (rf"\b(?=[\d-]*[JQKA]\b){_RANK}(?:-{_RANK})+\b", lambda run: " ".join(_RANKS[rank] for rank in run[0].split("-"))),
    (rf"([{''.join(_MONEY)}])(\d(?:[\d,.]*\d)?)", _say_money),
    (r"(?<=\d)-(?=\d)", ", "),
    (r"(?<=\d)(?::(?=1\b)|–(?=\d))", " to "),
    (r"(?<![\w-])-(?=\d)", "−"),
    (rf"\b({'|'.join(_KEYS)})\b", lambda key: _KEYS[key[0]]),
    (f"[{re.escape(''.join(_WORDS))}]", lambda symbol: f" {_WORDS[symbol[0]]} "),
    # A control's role, and then the pad's button that works it.
    (r"\bbutton, (?=button )", ""),
    # The words beside a tick, a cross or a star say the same.
    ('[✓✗★‹›“”"]', ""),
    ("[·–—]", ","),
    ("…", "."),
    (r"(?<=[^\s.,:;!?]) *\n", ". "),
    (r"\s+", " "),
    (r" (?=[.,:;!?](?: |$)|\))|(?<=\() ", ""),
    (r"(?<=[.!?])[.,]", ""),
)


def pronounce(text: str) -> str:
    for pattern, words in _RULES:
        text = re.sub(pattern, words, text)
    return text.strip()

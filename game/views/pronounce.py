"""The game's symbols in words, since voices skip them or read each in their own way."""

import re
from collections.abc import Callable

from game.engine import parse_visit
from game.engine.cards import RANKS, SUIT_SYMBOLS, Suit, rank_index, rank_name
from game.language import _, cache_per_language, ngettext, pgettext, plater
from game.ui.intents import cap

_RANK, _SUIT = "(?:10|[2-9JQKA])", f"[{SUIT_SYMBOLS}]"
_Rule = tuple[str, str | Callable[[re.Match[str]], str]]
_SYMBOLS = {
    "−": plater("said for −", "minus"),
    "+": plater("said for +", "plus"),
    "×": plater("said for ×", "times"),
    "÷": plater("said for ÷", "divided by"),
    "=": plater("said for =", "equals"),
    "%": plater("said for %", "percent"),
    "½": plater("said for ½", "half"),
    "<": plater("said for <", "less than"),
    ">": plater("said for >", "more than"),
    "≈": plater("said for ≈", "about"),
    "/": plater("said for /", "slash"),
    "*": plater("said for *", "star"),
    "&": plater("said for &", "and"),
    "↑": plater("said for ↑", "Up"),
    "↓": plater("said for ↓", "Down"),
    "←": plater("said for ←", "Left"),
    "→": plater("said for →", "Right"),
    "\\": plater("said for a backslash", "backslash"),
}
_KEYS = {
    "escape": plater("key, said in full", "Escape"),
    "backspace": plater("key, said in full", "Backspace"),
    "delete": plater("key, said in full", "Delete"),
    "page up": plater("key, said in full", "Page Up"),
    "page down": plater("key, said in full", "Page Down"),
}
_MONEY, _AMOUNT = "|".join(map(re.escape, parse_visit.SYMBOLS)), r"\d(?:[\d,.]*\d)?"


def _say_money(found: re.Match[str]) -> str:
    # Only a plain 1 is singular.
    amount = found["amount"]
    count = 1 if amount == "1" else 2
    return {
        "R$": ngettext("{amount} real", "{amount} reais", count, amount=amount),
        "$": ngettext("{amount} dollar", "{amount} dollars", count, amount=amount),
        "€": ngettext("{amount} euro", "{amount} euros", count, amount=amount),
        "£": ngettext("{amount} pound", "{amount} pounds", count, amount=amount),
        "¥": ngettext("{amount} yen", "{amount} yen", count, amount=amount),
    }[found["symbol"]]


@cache_per_language
def _rules() -> tuple[_Rule, ...]:
    ranks = {rank_index(rank): rank_name(rank) for rank in RANKS}
    suits = {symbol: suit.label for symbol, suit in zip(SUIT_SYMBOLS, Suit, strict=True)}
    words = suits | {symbol: str(word) for symbol, word in _SYMBOLS.items()}
    keys = {cap(key): str(name) for key, name in _KEYS.items()}
    role, button = pgettext("control", "button"), _("button {name}", name="")
    return (
        # Thousands that a space parts would be read as two numbers.
        (r"(?<=\d)\xa0(?=\d{3})", ""),
        (f"(?<={_SUIT}) (?={_RANK}?{_SUIT})", ", "),
        (f"({_RANK})({_SUIT})", lambda card: _("{rank} of {suit}", rank=ranks[card[1]], suit=suits[card[2]])),
        # A-K-10, but not a pay table's 5-4-3.
        (
            rf"\b(?=[\d-]*[JQKA]\b){_RANK}(?:-{_RANK})+\b",
            lambda run: " ".join(ranks[rank] for rank in run[0].split("-")),
        ),
        (rf"(?P<symbol>{_MONEY})\xa0?(?P<amount>{_AMOUNT})", _say_money),
        (rf"(?P<amount>{_AMOUNT})\xa0(?P<symbol>{_MONEY})", _say_money),
        (r"(?<=\d)-(?=\d)", ", "),
        (r"(?<=\d):(?=1\b)", " " + pgettext("said in odds, as in 3 to 1", "to") + " "),
        (r"(?<=\d)–(?=\d)", " " + pgettext("said in a range, as in 2 to 4", "to") + " "),
        (r"(?<![\w-])-(?=\d)", "−"),
        (rf"\b({'|'.join(map(re.escape, keys))})\b", lambda key: keys[key[0]]),
        (f"[{re.escape(''.join(words))}]", lambda symbol: f" {words[symbol[0]]} "),
        # A control's role, and then the pad's button that works it.
        (rf"\b{re.escape(role)}, (?={re.escape(button)})", ""),
        # The words beside a tick, a cross or a star say the same.
        ('[✓✗★‹›«»“”"]', ""),
        ("[·–—]", ","),
        ("…", "."),
        (r"(?<=[^\s.,:;!?]) *\n", ". "),
        (r"\s+", " "),
        (r" (?=[.,:;!?](?: |$)|\))|(?<=\() ", ""),
        (r"(?<=[.!?])[.,]", ""),
    )


def pronounce(text: str) -> str:
    for pattern, words in _rules():
        text = re.sub(pattern, words, text)
    return text.strip()

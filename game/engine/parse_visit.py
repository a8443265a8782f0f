"""Money and hours as people type them when they plan a visit."""

import re
from fractions import Fraction

from game.engine.parse import parse_number
from game.engine.rules import CENTS
from game.engine.typed import InputError, NormalizedText
from game.language import _, decimal_mark, number, with_english_marks

MAX_HOURS = 200
# R$ is looked for before the $ in it.
_NAMES = {
    "R$": r"r\$|brl|reais|real",
    "$": r"(?:us|ca?|au?|mx)\$|usd|cad|aud|mxn|dollars?|bucks|d[oó]lar(?:es)?|pesos?",
    "€": "euros?|eur",
    "£": "gbp|pounds?",
    "¥": "jpy|yen",
}
SYMBOLS = tuple(_NAMES)
# 7,50 and 1.234,50. Without a euro sign 25,00 is as likely a slip for 25,000, and is left to be refused.
_DECIMAL_COMMA = re.compile(r"(?<![0-9.,])([0-9]+),([0-9]{1,2})(?![0-9,.]| ?[km])")
_HALVES = {"¼": " 1/4", "½": " 1/2", "¾": " 3/4"}
_HOUR, _MINUTE = "(?:hours?|horas?|heures?|hrs?|h)", "(?:minut[eo]s?|mins?|m)"
_HOURS_AND_MINUTES = re.compile(
    rf"([0-9]+) ?(?::|{_HOUR}(?:,| and| y| et?)?) ?([0-5][0-9]|[0-9](?= ?m)) ?(?:{_MINUTE}|{_HOUR})?"
)
_MINUTES = re.compile(rf"([0-9]+) ?{_MINUTE}")
_HOURS = re.compile(rf"\+?(?:(?:([0-9]+) +)?([1-3]/[2-4])|([0-9]+(?:[.,][0-9]{{0,2}}|\.[0-9]+)?|[.,][0-9]+)) ?{_HOUR}?")


def _with_symbol(text: str) -> str:
    plain = NormalizedText(text).plain
    for symbol, names in _NAMES.items():
        plain = re.sub(rf"(?<![a-z])(?:{names})(?![a-z])", symbol, plain)
    return plain


def symbol_in(text: str) -> str | None:
    """The currency sign that a readable amount was typed with."""
    return next((symbol for symbol in SYMBOLS if symbol in _with_symbol(text)), None)


def parse_money(text: str, lowest: int, highest: int) -> Fraction:
    """An amount that may have cents."""
    plain, shown = _with_symbol(text).replace("R$", "$"), NormalizedText(text).quote()
    if decimal_mark() == "." and (comma := _DECIMAL_COMMA.search(plain)) and (int(comma[2]) or "€" in plain):
        plain = _DECIMAL_COMMA.sub(r"\1.\2", plain)
    amount = parse_number(plain, is_money=True, shown=shown)
    if (amount * CENTS).denominator != 1:
        raise InputError(_("{typed} has part of a cent.", typed=shown))
    if not lowest <= amount <= highest:
        raise InputError(
            _("{typed} is not from {lowest:,} to {highest:,}.", typed=shown, lowest=lowest, highest=highest)
        )
    return amount


def parse_hours(text: str) -> Fraction:
    """3, 2.5 hours, 2½, 2:30, 2h30 or 90 min."""
    typed = NormalizedText(text)
    plain = " ".join(typed.plain.translate(str.maketrans(_HALVES)).split()).removesuffix(".")
    plain = with_english_marks(plain) if re.search("[.,][0-9]{3}", plain) else plain
    if clock := re.fullmatch(rf"([0-9]+)[.,](15|30|45) ?{_HOUR}?", plain):
        raise InputError(
            _(
                "{typed} has two readings. For hours and minutes, type {hours}:{minutes}.",
                typed=typed.quote(),
                hours=clock[1],
                minutes=clock[2],
            )
        )
    if match := _HOURS_AND_MINUTES.fullmatch(plain):
        hours = int(match[1]) + Fraction(int(match[2]), 60)
    elif match := _MINUTES.fullmatch(plain):
        hours = Fraction(int(match[1]), 60)
    elif match := _HOURS.fullmatch(plain):
        hours = int(match[1] or 0) + Fraction(match[2] or match[3].replace(",", "."))
    else:
        raise InputError(
            _("{typed} is not a number of hours, such as 3, {example} or 2:30.", typed=typed.quote(), example=2.5)
        )
    if not 0 < hours <= MAX_HOURS:
        raise InputError(
            _("{typed} is not more than 0 and at most {max_hours} hours.", typed=typed.quote(), max_hours=MAX_HOURS)
        )
    return hours


def spell_hours(hours: Fraction) -> str:
    """As `parse_hours` reads it back: 3, 2.5 or 2:20."""
    whole, minutes = divmod(hours * 60, 60)
    return f"{whole}:{int(minutes):02}" if minutes.denominator == 1 and minutes % 30 else number(hours, ".10g")

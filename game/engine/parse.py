"""Cards, amounts and pay tables as people type them. One parser serves flags and text fields."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise

from game.engine.cards import HAND_SIZE, RANK_LETTERS, RANKS, SUIT_LETTERS, SUIT_SYMBOLS, Card, Cards, Suit, rank_name
from game.engine.deck import Deal, Origin
from game.engine.hands import Category
from game.engine.rules import MAX_DEAD, MAX_PAY, MAX_RAISE, MAX_SEATS, MAX_SHOWN, MAX_SWAP_FEE, RAISE_HANDS
from game.engine.spot import Spot
from game.engine.typed import MAX_TEXT as MAX_TEXT
from game.engine.typed import InputError as InputError
from game.engine.typed import NormalizedText
from game.engine.typed import quoted as quoted
from game.engine.words import counted

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_RANKS = {name.lower(): rank for rank in RANKS for name in (RANK_LETTERS[rank - 2], rank_name(rank))} | {"10": 10}
_SUITS = {
    name: suit
    for suit in Suit
    for name in (suit.name.lower(), suit.name.lower()[:-1], SUIT_LETTERS[suit], SUIT_SYMBOLS[suit])
}
_CARD_WORD = re.compile(r"""[^ ,;\-()\[\]{}<>'"“”]+""")
_CARD_PART = re.compile("|".join([*(name for name in (*_RANKS, *_SUITS) if len(name) > 2), "[0-9]+", "."]))

_AMOUNT = re.compile(
    r"(?P<sign>[+-]?)[$€£¥]? ?(?P<late_sign>-?)(?P<digits>[0-9.][0-9,.' ]*?) ?(?P<scale>[km]?) ?(?:[$€£¥]|chips?)?"
)
_SCALES = {"": 1, "k": 1000, "m": 1_000_000}
# The ways to write a number that have one reading, each with its decimal mark.
_NUMBERS = (
    (re.compile(r"([0-9]+|[0-9]{1,3}([, '])[0-9]{3}(\2[0-9]{3})*)(\.[0-9]*)?|\.[0-9]+"), "."),
    (re.compile(r"[0-9]{1,2}(,[0-9]{2})+,[0-9]{3}(\.[0-9]*)?"), "."),
    (re.compile(r"[0-9]{1,3}(\.[0-9]{3}){2,}|[0-9]{1,3}([. ][0-9]{3})+,[0-9]{1,2}"), ","),
)
_MARK_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_DECIMAL = r"[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+"
_COMMA_EITHER_WAY = re.compile(r"[0-9]+,[0-9]{1,2}")

_ODDS = r"(?P<odds> ?(?::|-?to-?|-?for-?) ?[0-9.]+)?"
_PAY = r"(?P<pay>(?:(?<![^ ,;(\[])-(?! ))?(?:{}(?:(?!-?to|-?for)[^ ,;:/|()\[\]\"-])*))"
# `_LISTED` takes only 000 as a thousands group, so 200,100 is two pays. `_GROUPED` takes any three digits: 2,500-200.
_LISTED = re.compile(_PAY.format(r"(?:[$€£¥]?[0-9]+(?:(?:, ?| )000(?![0-9]))+|[^ ,;/|()\[\]\"-])") + _ODDS)
_GROUPED = re.compile(_PAY.format(r"(?:[$€£¥]?[0-9]{1,3}(?:,[0-9]{3}(?![0-9]))+|[^ ,;/|()\[\]\"-])") + _ODDS)
_BOOKMAKERS_ODDS = re.compile(r"(?<![^ ,;(\[])([0-9]+)[/-]1(?![^ ,;)\]])")


def _read_cards(text: str) -> list[tuple[Card, str]]:
    """Each card with its spelling. No rank is spelt like a suit, so they may come in either order."""
    typed = NormalizedText(text)
    words = [word for word in _CARD_WORD.finditer(typed.plain) if word[0] != "of"]
    parts = [(part, word) for word in words for part in _CARD_PART.finditer(typed.plain, *word.span())]
    cards = []
    for (first, word), (second, next_word) in zip(parts[::2], [*parts[1::2], parts[-1]] if parts else [], strict=False):
        shown, where = typed.quote(*first.span()), typed.quote(*word.span())
        if first[0] not in _RANKS and first[0] not in _SUITS:
            raise InputError(f"Unknown rank {shown} in {where}: use 2 to 10, J, Q, K or A.")
        wanted, kind, hint = (
            (_SUITS, "suit", "s, h, d or c") if first[0] in _RANKS else (_RANKS, "rank", "2 to 10, J, Q, K or A")
        )
        # A rank and its suit may be two words only if neither word holds anything else: A ♠.
        apart = first[0] == word[0] and second[0] == next_word[0] and second[0] in wanted
        if second is first or (next_word is not word and not apart):
            raise InputError(f"The {shown}{'' if shown == where else f' in {where}'} has no {kind}: add {hint}.")
        if second[0] not in wanted:
            raise InputError(f"Unknown {kind} {typed.quote(*second.span())} in {where}: use {hint}.")
        rank, suit = (first[0], second[0]) if kind == "suit" else (second[0], first[0])
        cards.append((Card(_RANKS[rank], _SUITS[suit]), typed.quote(first.start(), second.end())))
    return cards


def _all_different(spelt: Iterable[tuple[Card, str]]) -> Cards:
    seen: dict[Card, str] = {}
    for card, spelling in spelt:
        if card in seen:
            again = "" if spelling == seen[card] else f" (also as {spelling})"
            raise InputError(f"The card {seen[card]} appears twice{again}, and the deck has only one.")
        seen[card] = spelling
    return tuple(seen)


def parse_cards(text: str) -> Cards:
    return _all_different(_read_cards(text))


def parse_hand(text: str, whose: str = "A hand") -> Cards:
    cards = parse_cards(text)
    if len(cards) != HAND_SIZE:
        raise InputError(f"{whose} needs five cards, and {quoted(text.strip())} has {len(cards)}.")
    return cards


def parse_spot(hand: str, up: str) -> Spot:
    shown = parse_cards(up)
    if len(shown) != 1:
        parse_hand(hand)
        raise InputError(f"The up card is one card, and {quoted(up.strip())} has {counted(len(shown), 'card')}.")
    return parse_seen(hand, up)


def parse_seen(hand: str, up: str, dead: str = "", fewest: int = 1) -> Spot:
    """A spot at any table: one to four of the dealer's cards, and any that are dead."""
    spot = Spot(parse_hand(hand), parse_cards(up), parse_cards(dead))
    if not fewest <= len(spot.shown) <= MAX_SHOWN:
        count = counted(len(spot.shown), "card")
        raise InputError(f"The dealer shows one to {_COUNTS[MAX_SHOWN]} cards, and {quoted(up.strip())} has {count}.")
    if len(spot.dead) > MAX_DEAD:
        raise InputError(f"At most {MAX_DEAD} cards can be dead, and {quoted(dead.strip())} has {len(spot.dead)}.")
    _all_different(_read_cards(hand) + _read_cards(up) + _read_cards(dead))
    return spot


def parse_deal(text: str) -> Deal:
    typed = NormalizedText(text)
    *seats, last = parts = [typed.original(*part.span(1)) for part in re.finditer("([^/]*)/", typed.plain + "/")]
    if not seats:
        raise InputError('A deal needs a slash between the hands: "HAND / DEALER".')
    if len(seats) > MAX_SEATS:
        raise InputError(f"A table has at most {MAX_SEATS} seats, and this deal has {len(seats)} hands.")
    hands, dealer = tuple(parse_hand(seat) for seat in seats), parse_hand(last, "The dealer")
    _all_different(card for part in parts for card in _read_cards(part))
    return Deal(hands, dealer, Origin.SET_UP)


def parse_number(text: str, kind: str, shown: str = "") -> Fraction:
    """A refusal names the `kind` that was wanted. It quotes `shown`, if `text` is not what was typed."""
    typed = NormalizedText(text)
    shown = shown or typed.quote()
    plain = re.sub(r" ?, ?", ",", " ".join(typed.plain.split()))
    if not plain:
        raise InputError("Type an amount, such as 25.")
    if match := _AMOUNT.fullmatch(plain):
        digits, scale = match["digits"], _SCALES[match["scale"]]
        # Before a k, a comma is as likely a decimal mark as a point is.
        if _MARK_EITHER_WAY.fullmatch(digits.replace(",", ".") if scale > 1 else digits):
            whole, part = re.split("[.,]", digits)
            readings = (
                f"{number}{match['scale']}" for number in (whole + part, f"{whole}.{part}".rstrip("0").rstrip("."))
            )
            raise InputError("{} has two readings: type {} or {}.".format(shown, *readings))
        if _COMMA_EITHER_WAY.fullmatch(digits):
            raise InputError(f"{shown} is unclear: a comma parts thousands (1,500), a point decimals (1.5k).")
        for form, mark in _NUMBERS:
            if form.fullmatch(digits) and not (match["sign"] and match["late_sign"]):
                size = scale * Fraction(re.sub(f"[^0-9{mark}]", "", digits).replace(mark, "."))
                return -size if "-" in (match["sign"], match["late_sign"]) else size
    if re.fullmatch("[0-9o,]+", plain) and "o" in plain and plain[0].isdigit():
        raise InputError(f"{shown} has the letter O in place of a zero.")
    raise InputError(f"{shown} is not {kind}.")


def parse_amount(text: str) -> int:
    """A whole number of either sign. The caller checks its range."""
    amount = parse_number(text, "a whole number")
    if amount.denominator != 1:
        raise InputError(f"{quoted(text.strip())} is not a whole number.")
    return int(amount)


def parse_within(text: str, lowest: int, highest: int) -> int:
    amount = parse_amount(text)
    if not lowest <= amount <= highest:
        raise InputError(f"{quoted(text.strip())} is not from {lowest:,} to {highest:,}.")
    return amount


def _decimal(digits: str) -> Fraction:
    """A small number, with a point or a comma as its decimal mark. 1,000 could as well be a thousand, so is refused."""
    pointed = digits.replace(",", ".")
    if "," in digits and _MARK_EITHER_WAY.fullmatch(pointed):
        meant = pointed.rstrip("0").rstrip(".")
        raise InputError(f'"{digits}" has two readings, as a comma can mark thousands. If you mean {meant}, type that.')
    return Fraction(pointed)


def parse_percent(text: str) -> Fraction:
    """A percentage, as a share of one."""
    typed = NormalizedText(text)
    match = re.fullmatch(rf"\+?({_DECIMAL}) *(?:%|per ?cent)?", typed.plain.strip())
    if not match or (share := _decimal(match[1]) / 100) > 1:
        raise InputError(f"{typed.quote()} is not a percentage from 0 to 100.")
    return share


def parse_fee(text: str) -> Fraction:
    """A number of Antes: 0.5, 1/2 or 50%."""
    typed = NormalizedText(text)
    match = re.fullmatch(rf"\+?({_DECIMAL}) *(?:[/⁄] *(0*[1-9][0-9]*)|(%))? *(?:[x×]|antes?)?", typed.plain.strip())
    if match:
        fee = _decimal(match[1]) / (100 if match[3] else int(match[2] or 1))
        if fee <= MAX_SWAP_FEE:
            return fee
    raise InputError(f"{typed.quote()} is not a number of Antes from 0 to {MAX_SWAP_FEE}, such as 0.5.")


def parse_multiple(text: str) -> int:
    """The largest Raise, in Antes: 4 or 4x."""
    return parse_within(re.sub(r"(?<=\d) *[xX×ｘＸ] *$", "", text), 2, MAX_RAISE)


def parse_choice(text: str, choices: Iterable[str]) -> str:
    typed = NormalizedText(text)
    *others, last = names = list(choices)
    for name in names:
        if re.sub("[ _-]", "", typed.plain) == name.replace("-", ""):
            return name
    raise InputError(f"{typed.quote()} is not one of {', '.join(others)} or {last}.")


def parse_pays(text: str, hands: Sequence[Category] = RAISE_HANDS) -> tuple[int, ...]:
    """What each of these hands pays, best hand first."""
    typed = NormalizedText(text)
    plain = _BOOKMAKERS_ODDS.sub(r"\1:1", typed.plain)
    found = list(_LISTED.finditer(plain))
    grouped = list(_GROUPED.finditer(plain))
    if len(found) > len(hands) == len(grouped) and not any(
        plain[one.end() : other.start()] == "," for one, other in pairwise(grouped)
    ):
        found = grouped
    pays = []
    for item in found:
        if item["odds"] and not re.fullmatch(r" ?(:|-?to-?) ?1", item["odds"]):
            raise InputError(f'{typed.quote(*item.span())} is not in odds to 1, such as "100 to 1" or 100.')
        pays.append(parse_within(typed.original(*item.span("pay")), 0, MAX_PAY))
    if len(pays) != len(hands):
        thousands = [typed.quote(*item.span("pay")) for item in found if re.search("[, ]", item["pay"])]
        raise InputError(
            f"This pay table has {_COUNTS[len(hands)]} numbers, {hands[0].label} down to {hands[-1].label}, "
            f"and {typed.quote()} has {len(pays)}" + (f": {thousands[0]} is one number." if thousands else ".")
        )
    return tuple(pays)


def pays_warning(pays: Sequence[int], hands: Sequence[Category] = RAISE_HANDS) -> str | None:
    """A line for a pay table that rises where it should fall. Such a table is legal, but seldom meant."""
    for (better, less), (worse, more) in pairwise(zip(hands, pays, strict=True)):
        if more > less:
            return f"{worse.label} pays {more:,}, more than {better.label} at {less:,}. The best hand comes first."
    return None

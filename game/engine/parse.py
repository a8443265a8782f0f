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
from game.language import ENGLISH, _, current, decimal_mark, ngettext, one_of, thousands_mark, with_english_marks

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
    r"(?P<sign>[+-]?)[$€£¥]? ?(?P<late_sign>-?)(?P<digits>[0-9.][0-9,.' ]*?) ?(?P<scale>[km]?) ?"
    r"(?:[$€£¥]|chips?|fichas?|jetons?)?"
)
_SCALES = {"": 1, "k": 1000, "m": 1_000_000}
# The ways to write a number that have one reading, each with its decimal mark.
_NUMBERS = (
    (re.compile(r"([0-9]+|[1-9][0-9]{0,2}([, '])[0-9]{3}(\2[0-9]{3})*)(\.[0-9]*)?|\.[0-9]+"), "."),
    (re.compile(r"[1-9][0-9]?(,[0-9]{2})+,[0-9]{3}(\.[0-9]*)?"), "."),
    (re.compile(r"[1-9][0-9]{0,2}((\.[0-9]{3}){2,}|([. ][0-9]{3})+,[0-9]{1,2})"), ","),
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
            raise InputError(_("Unknown rank {typed} in {word}: use 2 to 10, J, Q, K or A.", typed=shown, word=where))
        needs_suit = first[0] in _RANKS
        wanted = _SUITS if needs_suit else _RANKS
        # A rank and its suit may be two words only if neither word holds anything else: A ♠.
        apart = first[0] == word[0] and second[0] == next_word[0] and second[0] in wanted
        if second is first or (next_word is not word and not apart):
            raise InputError(_half_a_card(shown, where, needs_suit))
        if second[0] not in wanted:
            shown = typed.quote(*second.span())
            if needs_suit:
                raise InputError(_("Unknown suit {typed} in {word}: use s, h, d or c.", typed=shown, word=where))
            raise InputError(_("Unknown rank {typed} in {word}: use 2 to 10, J, Q, K or A.", typed=shown, word=where))
        rank, suit = (first[0], second[0]) if needs_suit else (second[0], first[0])
        cards.append((Card(_RANKS[rank], _SUITS[suit]), typed.quote(first.start(), second.end())))
    return cards


def _half_a_card(shown: str, where: str, needs_suit: bool) -> str:
    if shown == where:
        return (
            _("The {typed} has no suit: add s, h, d or c.", typed=shown)
            if needs_suit
            else _("The {typed} has no rank: add 2 to 10, J, Q, K or A.", typed=shown)
        )
    if needs_suit:
        return _("The {typed} in {word} has no suit: add s, h, d or c.", typed=shown, word=where)
    return _("The {typed} in {word} has no rank: add 2 to 10, J, Q, K or A.", typed=shown, word=where)


def _all_different(spelt: Iterable[tuple[Card, str]]) -> Cards:
    seen: dict[Card, str] = {}
    for card, spelling in spelt:
        if card in seen:
            if spelling == seen[card]:
                raise InputError(_("The card {spelling} appears twice, and the deck has only one.", spelling=spelling))
            raise InputError(
                _(
                    "The card {card} appears twice (also as {spelling}), and the deck has only one.",
                    card=seen[card],
                    spelling=spelling,
                )
            )
        seen[card] = spelling
    return tuple(seen)


def parse_cards(text: str) -> Cards:
    return _all_different(_read_cards(text))


def parse_hand(text: str, dealers: bool = False) -> Cards:
    cards = parse_cards(text)
    if len(cards) != HAND_SIZE:
        if dealers:
            raise InputError(
                _("The dealer needs five cards, and {typed} has {count}.", typed=quoted(text.strip()), count=len(cards))
            )
        raise InputError(
            _("A hand needs five cards, and {typed} has {count}.", typed=quoted(text.strip()), count=len(cards))
        )
    return cards


def parse_spot(hand: str, up: str) -> Spot:
    shown = parse_cards(up)
    if len(shown) != 1:
        parse_hand(hand)
        raise InputError(
            ngettext(
                "The up card is one card, and {typed} has {count} card.",
                "The up card is one card, and {typed} has {count} cards.",
                len(shown),
                typed=quoted(up.strip()),
            )
        )
    return parse_seen(hand, up)


def parse_seen(hand: str, up: str, dead: str = "", fewest: int = 1) -> Spot:
    """A spot at any table: one to four of the dealer's cards, and any that are dead."""
    spot = Spot(parse_hand(hand), parse_cards(up), parse_cards(dead))
    if not fewest <= len(spot.shown) <= MAX_SHOWN:
        raise InputError(
            ngettext(
                "The dealer shows one to four cards, and {typed} has {count} card.",
                "The dealer shows one to four cards, and {typed} has {count} cards.",
                len(spot.shown),
                typed=quoted(up.strip()),
            )
        )
    if len(spot.dead) > MAX_DEAD:
        raise InputError(
            _(
                "At most {max_dead} cards can be dead, and {typed} has {count}.",
                max_dead=MAX_DEAD,
                typed=quoted(dead.strip()),
                count=len(spot.dead),
            )
        )
    _all_different(_read_cards(hand) + _read_cards(up) + _read_cards(dead))
    return spot


def parse_deal(text: str) -> Deal:
    typed = NormalizedText(text)
    *seats, last = parts = [typed.original(*part.span(1)) for part in re.finditer("([^/]*)/", typed.plain + "/")]
    if not seats:
        raise InputError('A deal needs a slash between the hands: "HAND / DEALER".')
    if len(seats) > MAX_SEATS:
        raise InputError(f"A table has at most {MAX_SEATS} seats, and this deal has {len(seats)} hands.")
    hands, dealer = tuple(parse_hand(seat) for seat in seats), parse_hand(last, dealers=True)
    _all_different(card for part in parts for card in _read_cards(part))
    return Deal(hands, dealer, Origin.SET_UP)


def parse_number(text: str, is_money: bool = False, shown: str = "") -> Fraction:
    """With the marks of the language in use. A refusal quotes `shown`, if `text` is not what was typed."""
    typed = NormalizedText(text)
    shown = shown or typed.quote()
    plain = re.sub(r" ?, ?", ",", " ".join(with_english_marks(typed.plain).split()))
    if not plain:
        raise InputError(_("Type an amount, such as 25."))
    if match := _AMOUNT.fullmatch(plain):
        digits, scale = match["digits"], _SCALES[match["scale"]]
        # Before a k, a comma is as likely a decimal mark as a point is.
        if _MARK_EITHER_WAY.fullmatch(digits.replace(",", ".") if scale > 1 else digits):
            whole, part = re.split("[.,]", digits)
            # Three decimals would be refused again, so they are shortened or given a fourth.
            decimal = f"{whole}.{part}".rstrip("0").rstrip(".") if part.endswith("0") else f"{whole}.{part}0"
            large, small = (with_english_marks(reading) + match["scale"] for reading in (whole + part, decimal))
            raise InputError(
                _("{typed} has two readings: type {large} or {small}.", typed=shown, large=large, small=small)
            )
        if _COMMA_EITHER_WAY.fullmatch(digits):
            # Where a space parts thousands, as in French, 7.50 has no other reading than 7,50.
            if thousands_mark().isspace():
                return parse_number(typed.plain.replace(".", ","), is_money, shown)
            if decimal_mark() == ",":
                raise InputError(
                    _("{typed} is unclear: a point parts thousands (1.500), a comma decimals (1,5k).", typed=shown)
                )
            raise InputError(
                _("{typed} is unclear: a comma parts thousands (1,500), a point decimals (1.5k).", typed=shown)
            )
        for form, mark in _NUMBERS:
            if form.fullmatch(digits) and not (match["sign"] and match["late_sign"]):
                size = scale * Fraction(re.sub(f"[^0-9{mark}]", "", digits).replace(mark, "."))
                return -size if "-" in (match["sign"], match["late_sign"]) else size
    if re.fullmatch("[0-9o,]+", plain) and "o" in plain and plain[0].isdigit():
        raise InputError(_("{typed} has the letter O in place of a zero.", typed=shown))
    if is_money:
        raise InputError(_("{typed} is not an amount of money, such as {example:.2f}.", typed=shown, example=7.5))
    raise InputError(_("{typed} is not a whole number.", typed=shown))


def parse_amount(text: str) -> int:
    """A whole number of either sign. The caller checks its range."""
    amount = parse_number(text)
    if amount.denominator != 1:
        raise InputError(_("{typed} is not a whole number.", typed=quoted(text.strip())))
    return int(amount)


def parse_within(text: str, lowest: int, highest: int) -> int:
    amount = parse_amount(text)
    if not lowest <= amount <= highest:
        raise InputError(
            _(
                "{typed} is not from {lowest:,} to {highest:,}.",
                typed=quoted(text.strip()),
                lowest=lowest,
                highest=highest,
            )
        )
    return amount


def _decimal(digits: str) -> Fraction:
    """A small number, with a point or a comma as its decimal mark. 1,000 could as well be a thousand, so is refused."""
    pointed = digits.replace(",", ".")
    if "," in with_english_marks(digits) and _MARK_EITHER_WAY.fullmatch(pointed):
        meant = with_english_marks(pointed.rstrip("0").rstrip("."))
        if decimal_mark() == ",":
            raise InputError(
                _(
                    '"{digits}" has two readings, as a point can mark thousands. If you mean {meant}, type that.',
                    digits=digits,
                    meant=meant,
                )
            )
        raise InputError(
            _(
                '"{digits}" has two readings, as a comma can mark thousands. If you mean {meant}, type that.',
                digits=digits,
                meant=meant,
            )
        )
    return Fraction(pointed)


def parse_percent(text: str) -> Fraction:
    """A percentage, as a share of one."""
    typed = NormalizedText(text)
    match = re.fullmatch(rf"\+?({_DECIMAL}) *(?:%|per ?cent|por ?ci?ento|pour ?cent)?", typed.plain.strip())
    if not match or (share := _decimal(match[1]) / 100) > 1:
        raise InputError(_("{typed} is not a percentage from 0 to 100.", typed=typed.quote()))
    return share


def parse_fee(text: str) -> Fraction:
    """A number of Antes: 0.5, 1/2 or 50%."""
    typed = NormalizedText(text)
    match = re.fullmatch(rf"\+?({_DECIMAL}) *(?:[/⁄] *(0*[1-9][0-9]*)|(%))? *(?:[x×]|antes?)?", typed.plain.strip())
    if match:
        fee = _decimal(match[1]) / (100 if match[3] else int(match[2] or 1))
        if fee <= MAX_SWAP_FEE:
            return fee
    raise InputError(
        _(
            "{typed} is not a number of Antes from 0 to {max_swap_fee}, such as {example}.",
            typed=typed.quote(),
            max_swap_fee=MAX_SWAP_FEE,
            example=0.5,
        )
    )


def parse_multiple(text: str) -> int:
    """The largest Raise, in Antes: 4 or 4x."""
    return parse_within(re.sub(r"(?<=\d) *[xX×ｘＸ] *$", "", text), 2, MAX_RAISE)


def parse_choice(text: str, choices: Iterable[str]) -> str:
    typed = NormalizedText(text)
    names = list(choices)
    for name in names:
        if re.sub("[ _-]", "", typed.plain) == name.replace("-", ""):
            return name
    raise InputError(_("{typed} is not one of {choices}.", typed=typed.quote(), choices=one_of(names)))


def _refuse_decimal_commas(typed: NormalizedText, pays: list[re.Match[str]]) -> None:
    """Outside English, 7,5 in a list that is parted by something else means seven and a half, not two pays."""
    partings = {(one.start(), other.end()): typed.plain[one.end() : other.start()] for one, other in pairwise(pays)}
    if current() != ENGLISH and not all("," in parting for parting in partings.values()):
        for span, parting in partings.items():
            if parting == ",":
                raise InputError(_("{typed} is not a whole number.", typed=typed.quote(*span)))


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
    _refuse_decimal_commas(typed, found)
    pays = []
    for item in found:
        if item["odds"] and not re.fullmatch(r" ?(:|-?to-?) ?1", item["odds"]):
            raise InputError(
                _('{typed} is not in odds to 1, such as "100 to 1" or 100.', typed=typed.quote(*item.span()))
            )
        pays.append(parse_within(typed.original(*item.span("pay")), 0, MAX_PAY))
    if len(pays) != len(hands):
        thousands = [typed.quote(*item.span("pay")) for item in found if re.search("[, ]", item["pay"])]
        gaps = {"best": hands[0].label, "worst": hands[-1].label, "typed": typed.quote(), "count": len(pays)}
        gaps["needed"] = _COUNTS[len(hands)] if current() == ENGLISH else len(hands)
        if thousands:
            raise InputError(
                _(
                    "This pay table has {needed} numbers, {best} down to {worst}, and {typed} has {count}: "
                    "{pay} is one number.",
                    pay=thousands[0],
                    **gaps,
                )
            )
        raise InputError(
            _("This pay table has {needed} numbers, {best} down to {worst}, and {typed} has {count}.", **gaps)
        )
    return tuple(pays)


def pays_warning(pays: Sequence[int], hands: Sequence[Category] = RAISE_HANDS) -> str | None:
    """A line for a pay table that rises where it should fall. Such a table is legal, but seldom meant."""
    for (better, less), (worse, more) in pairwise(zip(hands, pays, strict=True)):
        if more > less:
            return _(
                "{worse} pays {more:,}, more than {better} at {less:,}. The best hand comes first.",
                worse=worse.label,
                more=more,
                better=better.label,
                less=less,
            )
    return None

"""Cards and amounts as people type them. One parser serves flags and text fields."""

import re
import unicodedata
from collections import Counter

from game.engine.cards import HAND_SIZE, RANK_LETTERS, SUIT_LETTERS, Card, Cards, Suit
from game.engine.deck import Deal, Origin
from game.engine.rules import MAX_SEATS, STANDARD_PAYS
from game.engine.spot import Spot
from game.engine.words import counted

MAX_TEXT = 400
MAX_PAY = 1_000_000
_SYMBOLS = str.maketrans("♠♤♥♡❤♦♢♣♧", "sshhhddcc", "\ufe0e\ufe0f\u200b\ufeff")
_GAPS = re.compile(r"""[\s,;\-‐–—−()\[\]{}<>'"‘’“”]+""")
_AMOUNT = re.compile(r"[+-]?([0-9]+|[0-9]{1,3}(,[0-9]{3})+|[0-9]{1,3}( [0-9]{3})+)")


class InputError(ValueError):
    """Text that cannot be read. The message is one line that names the cause."""


def quoted(text: str) -> str:
    """Someone's input, made short and safe enough to stand in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:20])
    return f'"{shown}..."' if len(text) > len(shown) else f'"{shown}"'


def _tidy(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise InputError(f"That is {len(text):,} characters long, and the limit is {MAX_TEXT}.")
    return unicodedata.normalize("NFKC", text).translate(_SYMBOLS).strip()


def parse_cards(text: str) -> Cards:
    cards = []
    for word in _GAPS.split(_tidy(text)):
        for rank, suit in re.findall(r"(10|[0-9]+|.)(.?)", word):
            letter = "T" if rank == "10" else rank.upper()
            if len(letter) != 1 or letter not in RANK_LETTERS:
                raise InputError(f"Unknown rank {quoted(rank)} in {quoted(word)}: use 2 to 10, J, Q, K or A.")
            if not suit:
                raise InputError(f"The {quoted(rank)} has no suit: add s, h, d or c.")
            if suit.lower() not in SUIT_LETTERS:
                raise InputError(f"Unknown suit {quoted(suit)} in {quoted(word)}: use s, h, d or c.")
            cards.append(Card(RANK_LETTERS.index(letter) + 2, Suit(SUIT_LETTERS.index(suit.lower()))))
    return _all_different(tuple(cards))


def _all_different(cards: Cards) -> Cards:
    for card, count in Counter(cards).items():
        if count > 1:
            raise InputError(f"The card {card} appears twice, and the deck has only one.")
    return cards


def parse_hand(text: str, whose: str = "A hand") -> Cards:
    cards = parse_cards(text)
    if len(cards) != HAND_SIZE:
        raise InputError(f"{whose} needs five cards, and this has {len(cards)}.")
    return cards


def parse_spot(hand: str, up: str) -> Spot:
    cards, shown = parse_hand(hand), parse_cards(up)
    if len(shown) != 1:
        raise InputError(f"The up card is one card, and this has {counted(len(shown), 'card')}.")
    _all_different(cards + shown)
    return Spot(cards, shown[0])


def parse_deal(text: str) -> Deal:
    *seats, last = _tidy(text).split("/")
    if not seats:
        raise InputError('A deal needs a slash between the hands: "HAND / DEALER".')
    if len(seats) > MAX_SEATS:
        raise InputError(f"A table has at most {MAX_SEATS} seats, and this deal has {len(seats)} hands.")
    hands, dealer = tuple(parse_hand(seat) for seat in seats), parse_hand(last, "The dealer")
    _all_different(sum(hands, dealer))
    return Deal(hands, dealer, Origin.SET_UP)


def parse_amount(text: str) -> int:
    """A whole number of either sign: whoever asked knows the limits, and words the refusal."""
    tidy = re.sub(r" ?, ?", ",", " ".join(_tidy(text).replace("−", "-").split()))
    if not tidy:
        raise InputError("Type an amount, such as 25.")
    if not _AMOUNT.fullmatch(tidy):
        raise InputError(f"{quoted(text.strip())} is not a whole number.")
    return int(re.sub("[, ]", "", tidy))


def parse_pays(text: str) -> tuple[int, ...]:
    pays = tuple(parse_amount(part.removesuffix(":1")) for part in re.findall(r"[^\s,;()\[\]]+", _tidy(text)))
    if len(pays) != len(STANDARD_PAYS):
        raise InputError(f"A pay table has nine numbers, Royal Flush down to One Pair, and this has {len(pays)}.")
    if not all(0 <= pay <= MAX_PAY for pay in pays):
        raise InputError(f"Each pay must be from 0 to {MAX_PAY:,}.")
    return pays

"""Pay tables and bets in words, for the table, the rule book and the lessons."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.hands import Category
from game.engine.rules import FIVE_PLUS_ONE_HANDS, JACKPOT_HANDS, METER_SHARES, Rules
from game.engine.settlement import SIDE_BET_NAMES, Bet, BetKind, Fate, Settlement
from game.engine.words import percent, signed
from game.language import _, cache_per_language, number, pgettext, stated


class SidePays(NamedTuple):
    kind: BetKind
    title: str
    hands: tuple[Category, ...]
    # Each hand's name, and what it pays.
    rows: tuple[tuple[str, str], ...]


def to_one(odds: int) -> str:
    return f"{number(odds)}:1"


def pay_rows(rules: Rules) -> list[tuple[tuple[Category, ...], str, str]]:
    """The pay table, best hand first, as (categories, label, odds)."""
    pays = rules.pay_table
    rows: list[tuple[tuple[Category, ...], str, str]] = [
        ((kind,), kind.label, to_one(pays[kind])) for kind in reversed(Category) if kind is not Category.HIGH_CARD
    ]
    if pays[Category.HIGH_CARD] == pays[Category.ONE_PAIR]:
        rows[-1] = (Category.ONE_PAIR, Category.HIGH_CARD), _("One Pair or less"), rows[-1][2]
    return rows


def pay_title(rules: Rules) -> str:
    if rules.has_bonus:
        return _("Bonus pays")
    return _("Double-up pays") if rules.terms.home else _("Raise pays")


def pays_in_words(rules: Rules) -> str:
    return stated(pay_title(rules), "; ".join(f"{label}, {pays}" for __, label, pays in pay_rows(rules)))


@cache_per_language
def side_pay_tables(rules: Rules) -> list[SidePays]:
    tables = []
    if rules.five_plus_one:
        odds = (to_one(pay) for pay in rules.five_plus_one.pays)
        tables.append((BetKind.FIVE_PLUS_ONE, _("5+1 bonus pays"), FIVE_PLUS_ONE_HANDS, tuple(odds)))
    if rules.jackpot:
        shares = (percent(Fraction(1, divisor), 0) for divisor in METER_SHARES.values())
        prizes = *shares, *(number(prize) for prize in rules.jackpot.pays)
        tables.append((BetKind.JACKPOT, _("Jackpot pays"), (*METER_SHARES, *JACKPOT_HANDS), prizes))
    return [
        SidePays(kind, title, hands, tuple(zip((hand.label for hand in hands), pays, strict=True)))
        for kind, title, hands, pays in tables
    ]


def bet_name(rules: Rules, kind: BetKind) -> str:
    names = {
        BetKind.ANTE: rules.terms.ante,
        BetKind.RAISE: rules.terms.raise_bet,
        BetKind.SWAP: pgettext("bet", "Swap"),
    }
    return names.get(kind) or str(SIDE_BET_NAMES[kind])


def bets_line(rules: Rules, settlement: Settlement) -> str:
    """What each bet of a hand came to. Only the 5+1's stake does not follow from the Ante."""

    def words(bet: Bet) -> str:
        name = bet_name(rules, bet.kind)
        if bet.kind is BetKind.FIVE_PLUS_ONE:
            name = _("{bet} of {stake:,}:", bet=name, stake=bet.stake)
        if bet.capped:
            return _("{bet} {amount} capped", bet=name, amount=signed(bet.net))
        # Translators: the bet is a label, such as "Ante". It may be set apart: "Ante: stake returned".
        return f"{name} {signed(bet.net)}" if bet.net else _("{bet} returned", bet=name)

    return " · ".join(map(words, settlement.bets))


def fate(bet: Bet) -> str:
    """For a cell of a table."""
    if -bet.stake < bet.net < 0:
        return pgettext("what becomes of a bet", "partly refunded")
    if bet.fate is Fate.WON:
        return pgettext("what becomes of a bet", "pays {odds:,}:1", odds=bet.odds)
    return (
        pgettext("what becomes of a bet", "lost")
        if bet.fate is Fate.LOST
        else pgettext("what becomes of a bet", "returned")
    )

"""Pay tables and bets in words, for the table, the rule book and the lessons."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.engine.hands import Category
from game.engine.rules import FIVE_PLUS_ONE_HANDS, JACKPOT_HANDS, METER_SHARES, Rules
from game.engine.settlement import SIDE_BET_NAMES, Bet, BetKind, Fate, Settlement
from game.engine.words import percent, signed


class SidePays(NamedTuple):
    kind: BetKind
    title: str
    hands: tuple[Category, ...]
    # Each hand's name, and what it pays.
    rows: tuple[tuple[str, str], ...]


def pay_rows(rules: Rules) -> list[tuple[tuple[Category, ...], str, str]]:
    """The pay table, best hand first, as (categories, label, odds)."""
    pays = rules.pay_table
    rows: list[tuple[tuple[Category, ...], str, str]] = [
        ((kind,), kind.label, f"{pays[kind]:,}:1") for kind in reversed(Category) if kind is not Category.HIGH_CARD
    ]
    if pays[Category.HIGH_CARD] == pays[Category.ONE_PAIR]:
        rows[-1] = (Category.ONE_PAIR, Category.HIGH_CARD), "One Pair or less", rows[-1][2]
    return rows


def pay_title(rules: Rules) -> str:
    return "Bonus pays" if rules.has_bonus else f"{rules.terms.raise_bet} pays"


def pays_in_words(rules: Rules) -> str:
    return f"{pay_title(rules)}: {'; '.join(f'{label}, {pays}' for _, label, pays in pay_rows(rules))}."


@lru_cache(maxsize=8)
def side_pay_tables(rules: Rules) -> list[SidePays]:
    tables = []
    if rules.five_plus_one:
        odds = (f"{pay:,}:1" for pay in rules.five_plus_one.pays)
        tables.append((BetKind.FIVE_PLUS_ONE, "5+1 bonus pays", FIVE_PLUS_ONE_HANDS, tuple(odds)))
    if rules.jackpot:
        shares = (percent(Fraction(1, divisor), 0) for divisor in METER_SHARES.values())
        prizes = *shares, *(f"{prize:,}" for prize in rules.jackpot.pays)
        tables.append((BetKind.JACKPOT, "Jackpot pays", (*METER_SHARES, *JACKPOT_HANDS), prizes))
    return [
        SidePays(kind, title, hands, tuple(zip((hand.label for hand in hands), pays, strict=True)))
        for kind, title, hands, pays in tables
    ]


def bet_name(rules: Rules, kind: BetKind) -> str:
    return str(
        ({BetKind.ANTE: rules.terms.ante, BetKind.RAISE: rules.terms.raise_bet, BetKind.SWAP: "Swap"} | SIDE_BET_NAMES)[
            kind
        ]
    )


def bets_line(rules: Rules, settlement: Settlement) -> str:
    """What each bet of a hand came to. Only the 5+1's stake does not follow from the Ante."""

    def words(bet: Bet) -> str:
        stake = f" of {bet.stake:,}:" * (bet.kind is BetKind.FIVE_PLUS_ONE)
        return (
            f"{bet_name(rules, bet.kind)}{stake} {signed(bet.net) if bet.net else 'returned'}{' capped' * bet.capped}"
        )

    return " · ".join(map(words, settlement.bets))


def fate(bet: Bet) -> str:
    if -bet.stake < bet.net < 0:
        return "partly refunded"
    return {Fate.LOST: "lost", Fate.RETURNED: "returned", Fate.WON: f"pays {bet.odds:,}:1"}[bet.fate]

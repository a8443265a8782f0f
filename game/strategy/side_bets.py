"""What the side bets cost. They depend on five or six cards alone, so formulas count them."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from game.engine.hands import Category
from game.engine.rules import JACKPOT_STAKE, METER_SHARES, FivePlusOne, Jackpot, Rules, SideBets
from game.engine.settlement import BetKind, side_stakes

_FIVES, _SIXES = comb(52, 5), comb(52, 6)
# The hands of five cards that the jackpot pays for.
BEST_OF_FIVE = {
    Category.ROYAL_FLUSH: 4,
    Category.STRAIGHT_FLUSH: 9 * 4,
    Category.FOUR_OF_A_KIND: 13 * 48,
    Category.FULL_HOUSE: 13 * 4 * 12 * 6,
    Category.FLUSH: 4 * (comb(13, 5) - 10),
}
# The sets of six cards that the 5+1 bonus pays for, by their best five.
BEST_OF_SIX = {
    Category.ROYAL_FLUSH: 4 * 47,
    # Any sixth card but the one that would make it higher.
    Category.STRAIGHT_FLUSH: 9 * 4 * 46,
    Category.FOUR_OF_A_KIND: 13 * comb(48, 2),
    # Two sets of three; or three, a pair and any other rank.
    Category.FULL_HOUSE: comb(13, 2) * 4 * 4 + 13 * 4 * 12 * 6 * 44,
    Category.FLUSH: 4 * (comb(13, 6) + comb(13, 5) * 39) - 4 * 47 - 9 * 4 * 46,
    # With a sixth rank that does not make it higher, or with a pair; each less the ways to have five in a suit.
    Category.STRAIGHT: (8 + 9 * 7) * (4**6 - 4 * (1 + 6 * 3)) + 10 * 5 * (6 * 4**4 - 4 * 3),
    Category.THREE_OF_A_KIND: 13 * 4 * comb(12, 3) * 4**3,
}


class Price(NamedTuple):
    """The share of the stake that the house keeps on average, and the share of hands that win."""

    house_edge: Fraction
    hit_rate: Fraction


def jackpot_price(jackpot: Jackpot, meter: int | None = None) -> Price:
    """At a meter, or else at the one that it starts with."""
    prizes = [(jackpot.prize(hand, meter or jackpot.meter), count) for hand, count in BEST_OF_FIVE.items()]
    paid = Fraction(sum(prize * count for prize, count in prizes), _FIVES)
    return Price(1 - paid / JACKPOT_STAKE, Fraction(sum(count for prize, count in prizes if prize), _FIVES))


def break_even_meter(jackpot: Jackpot) -> Fraction:
    """The meter at which the jackpot is a fair bet; 0 if its fixed prizes alone make it one."""
    fixed = sum(jackpot.prize(hand, 0) * count for hand, count in BEST_OF_FIVE.items())
    shares = sum(Fraction(BEST_OF_FIVE[hand], divisor) for hand, divisor in METER_SHARES.items())
    return max(0, _FIVES * JACKPOT_STAKE - fixed) / Fraction(shares)


def five_plus_one_price(bonus: FivePlusOne) -> Price:
    wins = [(odds, count) for hand, count in BEST_OF_SIX.items() if (odds := bonus.odds(hand)) is not None]
    returned = Fraction(sum((odds + 1) * count for odds, count in wins), _SIXES)
    return Price(1 - returned, Fraction(sum(count for odds, count in wins if odds), _SIXES))


def prices(rules: Rules, meter: int | None = None) -> dict[BetKind, Price]:
    """Of each side bet that the table offers."""
    found = {}
    if rules.jackpot:
        found[BetKind.JACKPOT] = jackpot_price(rules.jackpot, meter)
    if rules.five_plus_one:
        found[BetKind.FIVE_PLUS_ONE] = five_plus_one_price(rules.five_plus_one)
    return found


def side_bets_cost(rules: Rules, placed: SideBets, meter: int | None = None) -> Fraction:
    """The chips that one hand's side bets lose on average, before any card is seen."""
    stakes = side_stakes(placed)
    return sum((stakes.get(kind, 0) * price.house_edge for kind, price in prices(rules, meter).items()), Fraction(0))

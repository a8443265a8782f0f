"""Each stated limit is allowed, and one step past it is refused."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from game.engine.bankroll import Currency, Purse
from game.engine.deck import Shoe
from game.engine.hands import evaluate, kicker_place, made_count
from game.engine.parse import (
    InputError,
    parse_deal,
    parse_fee,
    parse_hand,
    parse_multiple,
    parse_percent,
    parse_seen,
    parse_within,
    pays_warning,
)
from game.engine.rules import FivePlusOne, Jackpot, SideBets, casino
from game.engine.settlement import BetKind, Decision, Outcome, Settlement
from game.engine.spot import SeatView
from game.engine.table import RefusedError, Seat, Table
from game.engine.typed import NormalizedText, quoted
from game.engine.validity import why_not_seats, why_not_stakes, why_not_table
from game.engine.words import percent, signed
from game.strategy.plan import Plan, why_not_visit
from tests.scenes import deals, judge

BOTH = casino(jackpot=Jackpot(), five_plus_one=FivePlusOne())
MOST = 999_999_999
LIMITS = {
    "ante": (lambda n: why_not_table(casino(), n), 1, 2500),
    "minimum": (lambda n: why_not_stakes(n, 50), 1, 50),
    "maximum": (lambda n: why_not_stakes(5, n), 5, 100_000),
    "pay": (lambda n: why_not_table(casino(pays=(n, *[1] * 8))), 0, 1_000_000),
    "maximum payout": (lambda n: why_not_table(casino(max_payout=n), 10), 20, MOST),
    "meter": (lambda n: why_not_table(casino(jackpot=Jackpot(n))), 10_000, MOST),
    "prize": (lambda n: why_not_table(casino(jackpot=Jackpot(pays=(1, 1, n)))), 0, 1_000_000),
    "5+1": (lambda n: why_not_table(BOTH, 1, SideBets(True, n)), 0, 2500),
    "shown": (lambda n: why_not_table(casino(shown=n)), 0, 4),
    "dead": (lambda n: why_not_table(casino(dead=n)), 0, 30),
    "fee": (lambda n: why_not_table(casino(swap_fee=Fraction(n))), 0, 10),
    "raise": (lambda n: why_not_table(replace(casino(), raise_to=n)), 2, 10),
    "hands": (lambda n: why_not_visit(Plan(casino(), 10, n)), 1, 2000),
    "bankroll": (lambda n: why_not_visit(Plan(casino(), 10, 5), n), 0, MOST),
    "risk": (lambda n: why_not_visit(Plan(casino(), 10, 5), risk=Fraction(n, 10**7)), 10, 10**7 - 1),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_is_allowed_and_the_next_value_is_not(name):
    why_not, least, most = LIMITS[name]
    assert [why_not(value) is None for value in (least - 1, least, most, most + 1)] == [False, True, True, False]


def test_the_deck_serves_seats_down_to_its_last_card():
    for fee, most in ((None, 12), (Fraction(1), 5)):
        assert [bool(why_not_seats(casino(dead=dead, swap_fee=fee), 7)) for dead in (most, most + 1)] == [False, True]


def test_a_low_maximum_payout_names_the_largest_ante_if_there_is_one():
    assert why_not_table(casino(max_payout=3), 10).endswith("below the Raise of 20: the largest Ante under it is 1.")
    assert why_not_table(casino(max_payout=1)).endswith("below the Raise of 2.")
    capped = casino(max_payout=5000)
    assert [capped.priced_ante(25), capped.priced_ante(26), casino().priced_ante(26)] == [1, 26, 1]


def test_typed_text_is_read_up_to_its_limits():
    hands = [" ".join(judge.DECK[start : start + 5]) for start in range(0, 45, 5)]
    assert len(parse_deal(" / ".join(hands[:8])).hands) == 7 and len(NormalizedText("a" * 400).plain) == 400
    assert (parse_within("3", 3, 3), parse_percent("100"), parse_percent("0,5 %")) == (3, 1, Fraction(1, 200))
    for refused in (
        lambda: parse_deal(" / ".join(hands)),
        lambda: NormalizedText("a" * 401),
        lambda: parse_percent("100.1"),
    ):
        with pytest.raises(InputError):
            refused()
    assert [quoted("a" * 32), quoted("a" * 33), quoted("a\n\0")] == [f'"{"a" * 32}"', f'"{"a" * 32}..."', '"a ?"']
    assert pays_warning((5,) * 9) is None
    with pytest.raises(InputError, match='The "К" in "Кh" is a Cyrillic letter'):
        parse_hand("As Кh Qd 7c 3s")
    with pytest.raises(InputError, match='The "К" in "К" is'):
        parse_hand(" К s")


def test_figures_round_without_saying_never_or_always():
    shares = (0, 1e-9, 0.5, 1 - 1e-9, 1)
    assert [percent(share, 1) for share in shares] == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]
    assert [signed(-0.04, 1), signed(0.5, 1), signed(1000, 1), signed(2**60)] == [
        "0.0",
        "+0.5",
        "+1,000.0",
        f"+{2**60:,}",
    ]


def test_the_cards_that_make_each_kind_of_hand_and_the_kicker_that_parts_two():
    rng = Random(1)
    hands = [" ".join(deals.hand_of(rng, kind)) for kind in judge.KINDS[:-1]] + ["As Kh 9d 7c 3s", "As Qh 9d 7c 3s"]
    assert [made_count(evaluate(parse_hand(hand))) for hand in hands] == [5, 5, 4, 5, 5, 5, 3, 4, 2, 2, 1]
    for pair, place in {
        "As Qh 9d 7c 3s / Ad Jh 9c 7s 3d": None,
        "As Qh 9d 7c 3s / Ad Qc 8c 7s 3d": 2,
        "Ks Qh 9d 7c 3s / Kd Jh 9c 7s 3d": 1,
        "As Qs 9s 7s 3s / Ad Jd 9d 7d 3d": 1,
        "9s 9h 4d 4c As / 9d 9c 4s 4h Ks": 4,
    }.items():
        assert kicker_place(*(evaluate(parse_hand(hand)) for hand in pair.split("/"))) == place


def seated(balance, rules=BOTH, **purse):
    return Table(rules, [Seat("You", Purse(Currency.CHIPS, balance, 100, **purse))], Shoe(Random(1)))


def test_side_bets_take_what_the_ante_leaves_and_no_more():
    table = seated(40)
    table.set_side_bets(0, SideBets(True, 29))
    assert (table.highest_five_plus_one(0), table.highest_ante(0), table.highest_with_raise(0)) == (29, 10, 3)
    assert table.why_not_ante(0, 11) == "11, with 30 on side bets, is more than the balance of 40."
    with pytest.raises(RefusedError, match="leaves 30 for side bets, not 31"):
        table.set_side_bets(0, SideBets(True, 30))
    assert [seated(*how).highest_five_plus_one(0) for how in ((40, casino()), (0,), (9000,))] == [0, 0, 2500]
    assert seated(0, bottomless=True, side_bets=SideBets(True)).highest_five_plus_one(0) == 2500
    fitted = [seated(chips, side_bets=SideBets(True, 5)).seats[0].purse.side_bets for chips in (10, 11, 13)]
    assert fitted == [SideBets(), SideBets(True), SideBets(True, 2)]


@pytest.mark.parametrize(("balance", "after"), [(35, 20), (34, 119)])
def test_a_bottomless_purse_is_topped_up_only_when_it_could_not_raise(balance, after):
    table = seated(balance, bottomless=True, side_bets=SideBets(False, 5))
    table.deal()
    assert (table.seats[0].purse.balance, table.view(0).can_raise) == (after, True)


@pytest.mark.parametrize(("balance", "refills"), [(2, 1), (3, 0)])
def test_a_computer_buys_in_only_below_a_full_bet(balance, refills):
    table = seated(balance, buys_in=True)
    table.deal()
    assert (table.seats[0].purse.refills, table.seats[0].purse.given) == (refills, balance + 100 * refills)


def test_nothing_between_hands_can_be_done_during_one():
    table = seated(100)
    table.deal()
    for command, *arguments in (
        ("clear_ante", 0), ("set_ante", 0, 5), ("set_side_bets", 0, SideBets()), ("refill", 0), ("sit_out", 0, True),
        ("set_stakes", 1, 5), ("set_rules", casino()), ("switch_purse", 0, table.seats[0].purse), ("deal",),
    ):  # fmt: skip
        with pytest.raises(RefusedError):
            getattr(table, command)(*arguments)
    table.decide(0, Decision.FOLD)
    assert (table.rounds, table.house_profit, Settlement(Outcome.FOLD, ())[BetKind.RAISE][1:]) == (
        1,
        10,
        (0, 0, 0, 0, 0, None),
    )


def test_the_further_cards_and_choices_are_typed_up_to_their_limits():
    hand, rest = " ".join(judge.DECK[:5]), judge.DECK[5:]
    spot = parse_seen(hand, " ".join(rest[:4]), " ".join(rest[4:34]))
    assert (len(spot.shown), len(spot.dead), len(spot.unseen), spot.is_plain) == (4, 30, 13, False)
    assert [parse_fee(text) for text in ("0", "10", "1/4", "25%", "0,25 Antes")] == [0, 10, *[Fraction(1, 4)] * 3]
    assert [parse_multiple(text) for text in ("2", "10x")] == [2, 10]
    for refused in (
        lambda: parse_seen(hand, ""),
        lambda: parse_seen(hand, " ".join(rest[:5])),
        lambda: parse_seen(hand, rest[0], " ".join(rest[1:32])),
        lambda: parse_seen(hand, rest[0], rest[0]),
        lambda: parse_fee("10.5"),
        lambda: parse_multiple("1"),
        lambda: parse_multiple("11"),
    ):
        with pytest.raises(InputError):
            refused()


def test_the_last_chip_pays_for_a_swap_or_a_raise():
    rules, spot = casino(swap_fee=Fraction(1, 4), raise_to=3), parse_seen("Kh 9h 6h 2h 5c", "8d")
    views = [SeatView(rules, spot, 10, chips >= 20, chips=chips) for chips in (2, 3, 22, 23, 29, 30)]
    found = [(view.can_swap, view.paying_fee().can_raise, len(view.raises)) for view in views]
    assert found == [(0, 0, 0), (1, 0, 0), (1, 0, 1), (1, 1, 1), (1, 1, 1), (1, 1, 2)]
    assert (casino().fee(10), casino().raise_sizes, rules.raise_sizes, rules.plain) == (0, "2×", "2–3×", casino())
    assert why_not_table(casino(five_plus_one=FivePlusOne(), shown=0)) == "The 5+1 bonus needs an up card."
    assert [
        casino(max_payout=600, raise_to=3).largest_unharmed_ante,
        casino(pays=(0,) * 9, max_payout=9).largest_unharmed_ante,
    ] == [2, 4]


def test_a_suit_may_be_named_in_the_singular():
    assert parse_hand("A spade, K heart, Q diamond, 7 club, 3 spade") == parse_hand("As Kh Qd 7c 3s")

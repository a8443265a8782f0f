"""One test for each clause and ruling of docs/rules.md."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.engine.bankroll import Currency, Purse
from game.engine.cards import DECK
from game.engine.deck import Shoe
from game.engine.events import Dealt, Folded, Revealed, Settled, TurnBegan
from game.engine.hands import Category, evaluate
from game.engine.parse import parse_deal, parse_hand
from game.engine.rules import Qualifier, casino, home
from game.engine.settlement import BetKind, Decision, Outcome, settle
from game.engine.table import Phase, RefusedError, Seat, Table

RAISE, FOLD = Decision.RAISE, Decision.FOLD
TWO_PAIR = "Qh Qs Jd Jc 4s / Kd Kc 9h 7s 2d"
UNQUALIFIED = "As Ks Qs Js Ts / Ad Qh Jc Td 9h"
TIE = "9s 9h Kd 7c 3s / 9d 9c Kh 7d 3h"
LOSS = "3s 3h 9d 7c 5s / Kd Kc 9h 7s 2d"


def table_for(rules, *deals, balance=1000, seats=1, ante=10, seed=0):
    chairs = [Seat(f"P{n}", Purse(Currency.CHIPS, balance, 1000, ante)) for n in range(seats)]
    return Table(rules, chairs, Shoe(Random(seed), map(parse_deal, deals)))


def play(rules, deal, decision=RAISE, ante=10):
    table = table_for(rules, deal, ante=ante)
    table.deal()
    table.decide(0, decision)
    assert table.seats[0].purse.profit == table.records[0].settlement.net == -table.house_profit
    return table.records[0].settlement


def test_every_reference_settlement(settlements_row):
    row = settlements_row
    deal = f"{row['hand']} / {row['dealer']}"
    assert play(casino(), deal).outcome.value == row["outcome"]
    columns = {"casino_net": casino(), "home_net": home(), "home_pair_qualifier_net": home(Qualifier.PAIR)}
    assert {name: play(rules, deal, ante=1).net for name, rules in columns.items()} == {n: int(row[n]) for n in columns}


def test_both_everyone_gets_five_cards_from_one_deck_shuffled_anew():
    shoe = Shoe(Random(1))
    deals = [shoe.deal(7) for _ in range(20)]
    assert all(len(set(sum(deal.hands, deal.dealer))) == 40 for deal in deals)
    assert len(set(deals)) == 20


def test_both_the_shuffle_is_uniform_by_card_and_position():
    shoe, rounds = Shoe(Random(2)), 10_400
    seen = Counter(
        pair for _ in range(rounds) for deal in [shoe.deal(7)] for pair in enumerate(sum(deal.hands, deal.dealer))
    )
    expected = rounds / 52
    chi_squares = [sum((seen[place, card] - expected) ** 2 / expected for card in DECK) for place in range(40)]
    # 51 degrees of freedom for each position: 100 is beyond one in 10,000, and the mean lies near 51.
    assert max(chi_squares) < 100
    assert 46 < sum(chi_squares) / 40 < 56


def test_both_suits_never_rank():
    assert evaluate(parse_hand("As Ks 9s 5s 3s")) == evaluate(parse_hand("Ac Kc 9c 5c 3c"))


def test_both_the_dealers_first_card_is_the_up_card():
    dealt = next(event for event in table_for(casino(), TWO_PAIR).deal() if isinstance(event, Dealt))
    assert str(dealt.up) == "Kd"


def test_both_pay_tables():
    won = [(settle(casino(), Outcome.WIN, kind), settle(home(), Outcome.WIN, kind)) for kind in reversed(Category)]
    assert [paid[BetKind.RAISE].odds for paid, _ in won] == [100, 50, 20, 7, 5, 4, 3, 2, 1, 1]
    assert [paid.bonus // paid.staked for _, paid in won] == [100, 50, 20, 7, 5, 4, 3, 2, 1, 0]


def test_casino_1_the_ante_is_1_to_2500():
    table = table_for(casino(), balance=10_000)
    assert [table.why_not_ante(0, amount) is None for amount in (-1, 0, 1, 2500, 2501)] == [
        False,
        False,
        True,
        True,
        False,
    ]


def test_casino_2_a_raise_is_exactly_twice_the_ante():
    assert play(casino(), TWO_PAIR, ante=7)[BetKind.RAISE].stake == 14


def test_casino_3_an_ante_too_large_to_raise_behind_is_legal():
    table = table_for(casino(), TWO_PAIR, balance=29)
    table.deal()
    with pytest.raises(RefusedError, match="costs 20"):
        table.decide(0, RAISE)
    assert (table.phase, table.seats[0].purse.balance) == (Phase.DECIDE, 19)


def test_casino_4_a_fold_loses_the_ante_and_never_shows_the_hidden_cards():
    def all_that_comes_out(hole):
        table = table_for(casino(), f"Qh Qs Jd Jc 4s / Kd {hole}")
        return table.deal(), table.view(0), table.decide(0, FOLD), table.records

    assert all_that_comes_out("Kc Kh Ks 2d") == all_that_comes_out("9h 7s 3c 2d")
    assert play(casino(), TWO_PAIR, FOLD).net == -10


@pytest.mark.parametrize(
    ("dealer", "qualifies"), [("Ad Kh 4c 3d 2h", True), ("Ad Qh Jc Td 9h", False), ("2d 2h 3c 4d 5h", True)]
)
def test_casino_5_the_dealer_qualifies_with_ace_king(dealer, qualifies):
    assert casino().qualifies(evaluate(parse_hand(dealer))) is qualifies


@pytest.mark.parametrize(
    ("deal", "nets"), [(UNQUALIFIED, (10, 0)), (TWO_PAIR, (10, 40)), (TIE, (0, 0)), (LOSS, (-10, -20))]
)
def test_casino_5_the_showdown(deal, nets):
    paid = play(casino(), deal)
    assert (paid[BetKind.ANTE].net, paid[BetKind.RAISE].net, paid.bonus) == (*nets, 0)


def test_casino_6_currencies_switch_only_between_hands():
    table, diamonds = table_for(casino(), TWO_PAIR), Purse(Currency.DIAMONDS, 50, 50)
    table.deal()
    with pytest.raises(RefusedError, match="between hands"):
        table.switch_purse(0, diamonds)
    table.decide(0, RAISE)
    table.switch_purse(0, diamonds)
    assert table.seats[0].purse.balance == 50


def test_home_1_the_host_changes_the_stakes_between_rounds_and_bets_follow():
    table = table_for(home(), seats=2)
    table.set_ante(1, 500)
    table.set_stakes(20, 100)
    assert [seat.purse.ante for seat in table.seats] == [20, 100]
    with pytest.raises(RefusedError, match="above the maximum"):
        table.set_stakes(200, 100)
    table.deal()
    with pytest.raises(RefusedError):
        table.set_stakes(1, 5)


def test_home_2_each_seat_sees_only_its_own_cards():
    def seen_by_first(other):
        table = table_for(home(), f"Qh Qs Jd Jc 4s / {other} / Kd Kc 9h 7s 2d", seats=2)
        return table.deal(), table.view(0), table.decide(0, RAISE), table.decide(1, FOLD)

    assert seen_by_first("As Ah Ad Ac 3c") == seen_by_first("8s 6h 5d 3c 2c")


def test_home_3_seats_decide_in_turn_for_an_equal_sum():
    table = table_for(home(), seats=3)
    assert table.deal()[-1] == TurnBegan(0)
    with pytest.raises(RefusedError, match="P0's turn"):
        table.decide(1, RAISE)
    assert table.decide(0, RAISE)[0].amount == 10
    assert table.decide(1, FOLD) == [Folded(1), TurnBegan(2)]


def test_home_4_the_dealer_shows_when_all_have_decided():
    table = table_for(home(), seats=2)
    early = table.deal() + table.decide(0, RAISE)
    assert not any(isinstance(event, Revealed | Settled) for event in early)
    assert isinstance(table.decide(1, RAISE)[1], Revealed)


def test_home_the_worked_example():
    paid = play(home(), TWO_PAIR, ante=50)
    assert (paid.net - paid.bonus, paid.bonus, paid.net) == (100, 200, 300)


def test_ruling_the_qualifier_is_the_hosts_option():
    deal = "3s 3h 9d 7c 5s / Ad Kh 4c 3d 2h"
    assert (play(home(), deal).outcome, play(home(Qualifier.PAIR), deal).outcome) == (Outcome.WIN, Outcome.NO_QUALIFY)


def test_ruling_the_bonus_is_the_hosts_option():
    assert play(home(bonus=False), TWO_PAIR).net == 20


def test_ruling_the_bonus_multiplies_the_whole_bet():
    assert [(bet.stake, bet.bonus) for bet in play(home(), TWO_PAIR).bets] == [(10, 20), (10, 20)]


def test_ruling_no_bonus_when_the_dealer_does_not_qualify():
    assert play(home(), UNQUALIFIED).net == 20


def test_ruling_ties_are_returned():
    assert play(home(), TIE).net == 0


def test_ruling_the_dealer_shows_even_if_everyone_goes_out():
    table = table_for(home(), TWO_PAIR)
    table.deal()
    assert isinstance(table.decide(0, FOLD)[1], Revealed)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("rules", [casino(), replace(home(), max_ante=60)], ids=["casino", "home"])
def test_chips_are_conserved_under_random_commands(rules, seed):
    rng = Random(seed)
    table = table_for(rules, balance=rng.choice((3, 40, 500)), seats=1 + seed % 7, seed=seed)

    def state():
        return table.phase, table.turn, table.rules, repr(table.seats)

    for _ in range(1500):
        seat, before = rng.randrange(len(table.seats)), state()
        command, *arguments = rng.choice(
            [
                (table.deal,),
                (table.deal,),
                (table.decide, seat, rng.choice(list(Decision))),
                *[(table.decide, table.turn or 0, rng.choice(list(Decision)))] * 3,
                (table.set_ante, seat, rng.randint(-5, 80)),
                (table.refill, seat),
                (table.sit_out, seat, rng.random() < 0.2),
                (table.set_stakes, rng.randint(0, 9), rng.randint(1, 90)),
            ]
        )
        try:
            command(*arguments)
        except RefusedError:
            assert state() == before
        assert all(chair.purse.balance >= 0 for chair in table.seats)
        if table.phase is Phase.ANTE:
            assert sum(chair.purse.profit for chair in table.seats) + table.house_profit == 0
    assert table.rounds > 20


def test_a_bet_comes_back_when_the_stakes_do_but_never_rises_past_one_that_was_played():
    table = table_for(home(), ante=50)
    antes = []
    for stakes in ((1000, 1000), (5, 1000), (5, 20), (5, 100), (5, 20)):
        table.set_stakes(*stakes)
        antes.append(table.seats[0].purse.ante)
    table.deal()
    table.decide(0, FOLD)
    table.set_stakes(5, 100)
    assert [*antes, table.seats[0].purse.ante] == [1000, 50, 20, 50, 20, 20]


@pytest.mark.parametrize("cards", [DECK[:4], DECK[::9], DECK[:4] + DECK[:1], ()])
def test_only_five_different_cards_are_a_hand(cards):
    with pytest.raises(ValueError, match="five different cards"):
        evaluate(cards)

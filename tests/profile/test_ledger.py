from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.bankroll import Currency, Purse
from game.engine.deck import Shoe
from game.engine.parse import parse_deal
from game.engine.rules import FivePlusOne, Jackpot, SideBets, casino
from game.engine.settlement import Decision
from game.engine.table import Seat, Table
from game.learn import swings
from game.learn.coach import grade
from game.learn.drills import DrillDealer
from game.learn.ideas import Idea
from game.learn.mastery import Mastery
from game.profile.ledger import Ledger
from game.strategy.odds import odds
from game.strategy.side_bets import five_plus_one_price, jackpot_price
from game.strategy.whole_game import perfect_play


def book(ledger, record):
    ledger.add(record, grade(record.view, record.decision))


@pytest.mark.parametrize("drilled", [False, True])
def test_the_three_parts_add_up_exactly_and_as_printed(counted, drilled):
    rng, edge = Random(4), counted(casino()).perfect.house_edge
    purse, ledger, shoe = Purse(Currency.GOLD, 100_000, 0), Ledger(100_000), Shoe(rng)
    table, anted, given_up, spots_worth = (
        Table(casino(), [Seat("", purse)], DrillDealer(rng, shoe, Mastery(), casino()) if drilled else shoe),
        0,
        0,
        0,
    )
    for _ in range(300):
        table.set_ante(0, ante := rng.randint(1, 99))
        table.deal()
        table.decide(0, decision := rng.choice(list(Decision)))
        book(ledger, table.records[0])
        raising = odds(casino(), table.view(0).spot).raise_ev
        anted, spots_worth = anted + ante, spots_worth + ante * max(raising, -1)
        given_up += ante * (max(raising, -1) - (raising if decision is Decision.RAISE else -1))
        assert sum(ledger.split([edge])) == sum(ledger.split([edge]).rounded()) == purse.profit
    assert ledger.split([edge])[:2] == (spots_worth if drilled else -edge * anted, -given_up)
    balance, expected = ledger.paths([edge], 40)
    assert (len(balance), balance[0], balance[-1]) == (41, 100_000, purse.balance)
    assert expected[-1] == pytest.approx(100_000 + ledger.split([edge]).house)


@settings(max_examples=25)
@given(
    seed=st.integers(0, 999),
    cap=st.sampled_from([None, 150, 5000]),
    meter=st.integers(10_000, 400_000),
    bets=st.lists(
        st.tuples(st.sampled_from([1, 25, 26, 75]), st.booleans(), st.integers(0, 50), st.sampled_from(Decision)),
        min_size=1,
        max_size=12,
    ),
)
def test_side_bets_and_capped_antes_have_their_own_price_and_all_adds_up(seed, cap, meter, bets):
    rules = casino(max_payout=cap, jackpot=Jackpot(meter), five_plus_one=FivePlusOne())
    purse, ledger, house, side = Purse(Currency.GOLD, 100_000, 0), Ledger(100_000), 0, 0
    table = Table(rules, [Seat("", purse)], Shoe(Random(seed)))
    for ante, chip, stake, decision in bets:
        purse.ante, purse.side_bets = ante, SideBets(chip, stake)
        house -= ante * perfect_play(rules, ante).house_edge
        side -= chip * jackpot_price(rules.jackpot, purse.meter(rules.jackpot)).house_edge
        side -= stake * five_plus_one_price(rules.five_plus_one).house_edge
        table.deal()
        table.decide(0, decision)
        book(ledger, table.records[0])
    edges = [perfect_play(*priced).house_edge for priced in ledger.tables]
    split = ledger.split(edges)
    assert (split.house, split.side_bets) == (house, side)
    assert sum(split) == sum(split.rounded()) == purse.profit
    assert ledger.paths(edges, 40)[1][-1] == pytest.approx(100_000 + house + side)


@pytest.mark.parametrize(("balance", "decisions", "weakest"), [(29, 0, None), (30, 1, Idea.PAIR)])
def test_a_fold_forced_by_the_balance_is_no_mistake(balance, decisions, weakest):
    shoe, ledger = Shoe(Random(0), [parse_deal("As Ah Jd 8c 3s / 8d Qc 9h 4s 2d")]), Ledger(balance)
    table = Table(casino(), [Seat("", Purse(Currency.GOLD, balance, 0))], shoe)
    table.deal()
    table.decide(0, Decision.FOLD)
    book(ledger, table.records[0])
    assert (ledger.decisions, ledger.weakest(), ledger.split([0]).mistakes < 0) == (decisions, weakest, bool(weakest))


def test_simulated_bankrolls_lose_at_the_house_edge(counted):
    totals = counted(casino()).perfect
    result = swings.simulate(Random(1), casino(), totals, swings.System.FLAT, 1000, lambda _: None)
    lost = (swings.BANKROLL - result.average[-1]) * swings.PLAYERS
    assert lost / result.anted == pytest.approx(float(totals.house_edge), abs=0.013)
    assert min(min(path) for path in result.paths) >= 0

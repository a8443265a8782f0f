"""What other pay tables, a maximum payout and the side bets cost, and the advice that follows."""

from collections import Counter
from concurrent.futures import CancelledError
from fractions import Fraction

import pytest

from game.engine.hands import Category
from game.engine.parse import parse_spot
from game.engine.rules import FivePlusOne, Jackpot, Qualifier, SideBets, casino, home
from game.engine.words import percent
from game.strategy import whole_game
from game.strategy.advice import SideBetRating, advise
from game.strategy.odds import HOLDINGS, odds
from game.strategy.side_bets import (
    BEST_OF_FIVE,
    BEST_OF_SIX,
    break_even_meter,
    five_plus_one_price,
    jackpot_price,
    side_bets_cost,
)
from game.strategy.whole_game import analyse, is_counted, perfect_deals, perfect_play

CAPPED = casino(max_payout=5000)


@pytest.mark.parametrize(
    ("rules", "ante", "edge"),
    [
        (casino(pays=(100, 50, 25, 10, 7, 5, 3, 2, 1)), 10, "3.7037%"),
        (casino(pays=(200, 50, 20, 7, 5, 4, 3, 2, 1)), 10, "5.2075%"),
        (CAPPED, 1, "5.2243%"),
        (CAPPED, 25, "5.2243%"),
        (CAPPED, 50, "5.2327%"),
        (CAPPED, 75, "5.2618%"),
        (CAPPED, 100, "5.2763%"),
        (CAPPED, 500, "6.0710%"),
    ],
)
def test_the_edge_of_a_table(rules, ante, edge):
    assert percent(perfect_play(rules, ante).house_edge, 4) == edge
    assert analyse(rules, ante=ante).perfect == perfect_play(rules, ante)


def test_the_largest_unharmed_ante_is_the_last_with_the_full_edge():
    largest, full = CAPPED.largest_unharmed_ante, perfect_play(casino()).house_edge
    assert perfect_play(CAPPED, largest).house_edge == full < perfect_play(CAPPED, largest + 1).house_edge


def test_a_spots_odds_feel_the_cap():
    spot = parse_spot("As Ks Qs Js Ts", "2d")
    whole, cut = odds(CAPPED, spot, 25), odds(CAPPED, spot, 75)
    assert whole.raise_ev - cut.raise_ev == (200 - Fraction(5000, 75)) * whole.win / HOLDINGS


def test_a_pay_table_can_change_the_best_decision_outside_ace_king():
    game = analyse(casino(pays=(100, 50, 20, 7, 5, 4, 3, 2, 0)))
    assert all(game.perfect.net > totals.net for name, totals in game.totals.items() if name != "perfect")
    assert game.perfect.raise_rate < Fraction(1_296_420, 2_598_960)


def test_the_whole_games_count_and_the_formulas_agree_on_five_and_six_cards():
    sixes = Counter()
    for (_, best, *_), deals in perfect_deals(casino()).items():
        sixes[best] += Fraction(deals, HOLDINGS * 6)
    published = [188, 1656, 14_664, 165_984, 205_792, 361_620, 732_160, 2_532_816, 9_730_740, 6_612_900]
    assert [sixes[hand] for hand in reversed(Category)] == published
    assert BEST_OF_SIX.items() <= sixes.items()
    assert BEST_OF_FIVE.items() <= analyse(casino()).hands_by_category.items()


def test_the_side_bets_prices():
    assert [percent(share, 4) for share in five_plus_one_price(FivePlusOne())] == ["8.5614%", "7.2798%"]
    edges = [percent(jackpot_price(Jackpot(), meter).house_edge, 4) for meter in (10_000, None, 150_000)]
    assert edges == ["60.8382%", "34.5200%", "19.8987%"]
    assert percent(jackpot_price(Jackpot()).hit_rate, 5) == "0.36615%"


@pytest.mark.parametrize(
    ("pays", "meter"),
    [((500, 100, 50), 218_047.4), ((100, 75, 50), 263_205.3), ((500, 150, 100), 159_810.5), ((900, 900, 900), 0)],
)
def test_the_break_even_meter(pays, meter):
    assert float(break_even_meter(Jackpot(pays=pays))) == pytest.approx(meter, abs=0.05)


def test_a_hands_side_bets_cost_their_stakes_times_their_edges():
    rules = casino(jackpot=Jackpot(), five_plus_one=FivePlusOne())
    assert float(side_bets_cost(rules, SideBets(True, 5), 150_000)) == pytest.approx(0.198987 + 5 * 0.085614, abs=5e-6)
    assert side_bets_cost(rules, SideBets()) == 0


def test_a_cancelled_count_is_not_kept(monkeypatch):
    def cancel(_):
        raise CancelledError

    monkeypatch.setattr(whole_game, "_counts_by_qualifier", {})
    with pytest.raises(CancelledError):
        analyse(casino(), cancel)
    assert not is_counted(Qualifier.ACE_KING)


def test_the_whole_game_is_counted_once_for_a_qualifier():
    analyse(casino())
    reports = []
    analyse(casino(pays=(9,) * 9, max_payout=77), reports.append, 30)
    assert is_counted(Qualifier.ACE_KING) and reports == []


@pytest.mark.parametrize(
    ("rules", "strategy", "cost"),
    [
        (casino(), "three-rules", "0.0002%"),
        (home(), "always", "0.0000%"),
        (casino(Qualifier.PAIR), "block", "0.1152%"),
    ],
)
def test_the_advice_is_the_simplest_near_perfect_strategy_or_else_the_nearest(rules, strategy, cost):
    advice = advise(rules)
    assert (advice.strategy.name, percent(advice.cost, 4)) == (strategy, cost)
    assert advice.near_perfect == (strategy != "block")


@pytest.mark.parametrize(
    ("meter", "rating"),
    [(150_000, SideBetRating.DEARER), (215_000, SideBetRating.CHEAPER), (218_050, SideBetRating.FAVOURABLE)],
)
def test_a_side_bets_verdict_follows_its_price(meter, rating):
    jackpot, five_plus_one = advise(casino(jackpot=Jackpot(meter), five_plus_one=FivePlusOne())).side_bets
    assert (jackpot.rating, five_plus_one.rating) == (rating, SideBetRating.DEARER)
    assert "218,047" in jackpot.reason and "8.56%" in five_plus_one.reason

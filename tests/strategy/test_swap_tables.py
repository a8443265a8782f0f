"""The whole game with a swap: against published figures, and against the odds of single hands."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from game import cli
from game.engine.cards import DECK, RANKS, Card, Suit, card_set
from game.engine.hands import evaluate
from game.engine.rules import FivePlusOne, Jackpot, Qualifier, SideBets, casino
from game.engine.spot import SeatView, Spot
from game.engine.words import percent
from game.strategy import swap_store
from game.strategy.actions import actions_for
from game.strategy.advice import advise
from game.strategy.plan import Plan
from game.strategy.side_bets import side_bets_cost
from game.strategy.strategies import THREE_RULES
from game.strategy.swap_classes import swap_classes
from game.strategy.swap_counts import UpRankCount, count_up_rank
from game.strategy.swap_rules import SWAP_RULES, followed, swap_by
from game.strategy.swap_table import NEXT_CARDS, SPOT_DEALS, SwapTable
from game.strategy.visit import hand_results
from game.strategy.whole_game import DEALS, is_slow, perfect_play

OASIS = casino(swap_fee=Fraction(1))
CARDS = sorted(DECK, key=lambda card: card_set([card]))


def hand_of(number):
    cards = int(swap_classes().hands.cards[number])
    return tuple(card for place, card in enumerate(CARDS) if cards >> place & 1)


def test_oasis_poker_has_the_published_edge():
    totals = perfect_play(OASIS)
    assert (percent(totals.house_edge, 6), percent(totals.swap_rate, 6)) == ("1.037153%", "8.397359%")
    assert totals.deals == DEALS * NEXT_CARDS


@pytest.mark.parametrize("rank", [RANKS[0], RANKS[-2]])
def test_the_stored_counts_are_what_the_counter_gives(rank):
    assert swap_store.stored_parts()[RANKS.index(rank)] == count_up_rank(swap_store.OASIS, THREE_RULES, rank)


def test_a_stopped_count_goes_on_to_the_published_edge_at_half_an_ante():
    rules, shares = casino(swap_fee=Fraction(1, 2)), []

    def stop(share):
        if share > 0.2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        perfect_play(rules, 2, stop)
    assert is_slow(rules, 2)
    totals = perfect_play(rules, 2, shares.append)
    assert (percent(-totals.house_edge, 6), percent(totals.swap_rate, 6)) == ("8.620085%", "50.181988%")
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (2 / 13, 1)
    assert not is_slow(rules, 10) and is_slow(rules, 5)


def test_each_class_is_worth_what_its_hand_is_under_other_pays_a_cap_and_a_pair_to_qualify():
    rules, ante = casino(Qualifier.PAIR, (200, 50, 25, 10, 7, 5, 3, 2, 1), 450, swap_fee=Fraction(1, 3)), 37
    table, up = SwapTable.of(rules, ante, Fraction(13, 37)), Card(9, Suit.SPADES)
    stay, swaps = UpRankCount(table, up.rank).perfect_values()
    for number in [*Random(1).sample(range(len(stay)), 150), *range(len(stay) - 30, len(stay))]:
        if up not in (hand := hand_of(number)):
            values = actions_for(SeatView(rules, Spot(hand, up), ante, can_raise=True))
            by_card = {action.card: ev + table.fee for action, ev in values if action.card}
            counted = [Fraction(int(total), table.ante * SPOT_DEALS) for total in (stay[number], *swaps[number])]
            assert counted == [next(ev for action, ev in values if not action.card), *map(by_card.get, hand)]


def test_the_rules_gain_what_following_them_hand_by_hand_does():
    """With every class but a sample left out, so that each can be played through."""
    up, rng = Card(8, Suit.SPADES), Random(2)
    count = UpRankCount(swap_store.OASIS, up.rank)
    sample = [number for number in rng.sample(range(len(count._spots)), 700) if up not in hand_of(number)]
    count._spots = 0 * count._spots
    count._spots[sample] = 1
    gains = count.rule_gains(THREE_RULES)

    def by_thumb(spot):
        view = SeatView(casino(), spot, 1, can_raise=True)
        raises = THREE_RULES.raises(evaluate(spot.hand), up.rank)
        return next(ev for action, ev in actions_for(view) if action.multiple) if raises else -1

    rules = [
        rule
        for rule in SWAP_RULES
        if rule in advise(OASIS).swap_rules or "three of a kind, swap your lower" in rule.text
    ]
    total, used = 0, set()
    for spot in (Spot(hand_of(number), up) for number in sample):
        if found := swap_by(rules, spot):
            after = [by_thumb(spot.after(found[1], drawn)) for drawn in spot.unseen]
            total += Fraction(sum(after), len(after)) - 1 - by_thumb(spot)
            used.add(found[0])
    assert used == set(rules) and sum(gains[case] for case in followed(rules, gains)) == total * SPOT_DEALS


def test_the_card_has_four_rules_and_their_cost():
    advice = advise(OASIS)
    assert (len(advice.swap_rules), advice.strategy, percent(advice.cost, 4)) == (4, THREE_RULES, "0.1250%")
    assert advice.house_edge - advice.cost == perfect_play(OASIS).house_edge


def test_a_visit_pays_the_fee_and_judges_side_bets_on_the_cards_as_dealt():
    rules, side = replace(OASIS, jackpot=Jackpot(), five_plus_one=FivePlusOne()), SideBets(True, 5)
    results = hand_results(plan := Plan(rules, 10, 100, side))
    mean = -10 * perfect_play(OASIS).house_edge - side_bets_cost(rules, side)
    assert (sum(results.values()), sum(net * chance for net, chance in results.items())) == (1, mean)
    assert plan.needed == -min(results) == 46


def test_the_commands_count_a_swap(capsys):
    def run(*words):
        assert cli.main([*words, "--swap-fee", "1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    edge, card, visit = run("edge"), run("card"), run("visit", "--bankroll", "5000", "--hours", "2")
    assert (edge["house_edge"], edge["swap_rate"]) == pytest.approx((0.01037153, 0.08397359), abs=1e-8)
    assert sum(row["deals"] for row in edge["outcomes"] if row["swapped"]) / edge["deals"] == edge["swap_rate"]
    assert card["house_edge"] - card["cost"] == pytest.approx(edge["house_edge"]) and len(card["swap_rules"]) == 4
    assert (visit["mean"], visit["cost_per_hour"]) == pytest.approx(
        (-1000 * edge["house_edge"], 500 * edge["house_edge"])
    )
    assert run("edge", "--strategy", "pair")["swap_rate"] == 0

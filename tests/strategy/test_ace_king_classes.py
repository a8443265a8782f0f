"""The explanation, the coach and the chart, over every class of Ace-King spot."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

import pytest

from game.engine.cards import ACE, KING, QUEEN, RANKS, Card, Suit, a_rank, rank_name, rank_plural
from game.engine.rules import casino
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.learn import coach
from game.learn.coach import Verdict
from game.strategy.chart import example_spot, rules_miss
from game.strategy.explain import decision_averages, explain
from game.strategy.odds import odds

# test_nothing_can_be_gamed.py asks about the same spots, so one worker takes both.
pytestmark = [pytest.mark.usefixtures("each_class_is_counted_once"), pytest.mark.xdist_group("spots")]
RULES = casino()
HANDS = [(ACE, KING, *kickers) for kickers in combinations(range(12, 1, -1), 3) if kickers != (12, 11, 10)]
OTHER_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.SPADES, Suit.HEARTS)


def classes(ranks, up_rank):
    """Only which ranks share the up card's suit matters."""
    up = Card(up_rank, Suit.DIAMONDS)
    for shares in product((False, True), repeat=5):
        hand = tuple(Card(r, up.suit if s else other) for r, s, other in zip(ranks, shares, OTHER_SUITS, strict=True))
        if up not in hand and not all(shares):
            yield Spot(hand, up)


def three_rules_raise(ranks, up):
    return (
        (up <= 12 and up in ranks)
        or (up >= 13 and ranks[2] >= 11)
        or (up not in ranks and 12 in ranks and ranks[3] > up)
    )


def pairing_percent(copies_left):
    missing = Fraction(1)
    for drawn in range(4):
        missing *= Fraction(46 - copies_left - drawn, 46 - drawn)
    return round(100 * (1 - missing))


@cache
def ace_king_ways(ranks, up):
    """For each set of hidden ranks that makes Ace-King high, the ways to deal it in any suits."""
    hidden = (set(hand) - {up} for hand in HANDS if up in hand)
    return [(four, prod(4 - (rank in ranks) for rank in four)) for four in hidden]


def dealer_ace_kings(spot):
    blockers = {card.rank for card in spot.hand if card.suit is spot.up.suit}
    ways = ace_king_ways(frozenset(card.rank for card in spot.hand), spot.up.rank)
    return sum(count - blockers.isdisjoint(four) for four, count in ways)


def check_explanation(spot, ranks, result):
    """Every sentence must be one whose claim is checked here."""
    text, up, ev = explain(RULES, spot, 10), spot.up.rank, result.raise_ev
    fact, verdict = re.split(r"(?<=\.) ", text)
    if found := re.fullmatch(r"You hold one of the (\w+), so the up card pairs less often: (\d+)%, not (\d+)%\.", fact):
        assert up in ranks and found.groups() == (rank_plural(up), str(pairing_percent(2)), str(pairing_percent(3)))
    elif found := re.fullmatch(r"Your (\w+) beats (\w+) of the dealer's Ace-King-Queen hands, .* the (\w+)\.", fact):
        theirs = [
            tuple(sorted((up, *four), reverse=True)) for four, _ in ace_king_ways(frozenset(ranks), up) if QUEEN in four
        ]
        beats = "some" if min(theirs) < tuple(ranks) else "none"
        assert found.groups() == (rank_name(ranks[3]), beats, rank_name(up))
    else:
        found = re.fullmatch(
            r"(.+) (\d+)% of dealers have (just )?Ace-King, and your kickers beat ([<>]?\d+)% of those\.", fact
        )
        assert found[1] == (f"With {a_rank(up)} up," if up >= KING else "No match and no Queen:")
        assert up >= KING or {up, QUEEN}.isdisjoint(ranks)
        ace_kings = dealer_ace_kings(spot)
        assert abs(int(found[2]) - ace_kings / 1631.85) <= 0.5
        assert abs(int(found[4].strip("<>")) - 100 * result.win / ace_kings) <= (0.5 if found[4].isdigit() else 1)
    if found := re.fullmatch(r"A near-tie: (\w+) is better by just ([\d.]+) of an Ante\.", verdict):
        assert abs(ev + 1) < 0.01 and (found[1] == "raising") == (ev > -1)
        assert float(found[2]) == pytest.approx(abs(ev + 1), rel=0.05)
    elif verdict == "Raising loses on average, but less than folding does.":
        assert -0.99 <= ev < 0
    else:
        assert verdict == "Raising loses more on average than folding." and ev <= -1.01
    assert len(set(decision_averages(result, 1).values())) == 2


def check_coach(spot, ranks, result):
    view, best = SeatView(RULES, spot, 10, True), Decision.RAISE if result.raise_ev > -1 else Decision.FOLD
    other = Decision.FOLD if best is Decision.RAISE else Decision.RAISE
    right, wrong = coach.grade(view, best), coach.grade(view, other)
    assert (right.verdict, right.cost, wrong.cost) == (Verdict.RIGHT, 0, abs(result.raise_ev + 1))
    followed = three_rules_raise(ranks, spot.up.rank) == (other is Decision.RAISE)
    assert wrong.verdict is (
        Verdict.WRONG if wrong.cost >= 0.01 else Verdict.RULES_MISS if followed else Verdict.NEAR_TIE
    )
    assert coach.answer(view).startswith(best.value.title())
    return followed


@pytest.mark.parametrize("up", RANKS)
def test_words_grades_and_chart_agree_with_the_exact_odds(counted, up):
    chart = counted(RULES).chart
    assert len(chart) == len(HANDS) * 13
    for ranks in HANDS:
        values, missed = [], False
        for spot in classes(ranks, up):
            result = odds(RULES, spot)
            values.append(float(result.raise_ev))
            check_explanation(spot, ranks, result)
            missed |= check_coach(spot, ranks, result)
        cell = chart[ranks, up]
        assert (cell.worst, cell.best, rules_miss(cell, ranks, up)) == (min(values), max(values), missed)
        opened = example_spot(RULES, cell, ranks, up)
        assert check_coach(opened, ranks, odds(RULES, opened)) == missed

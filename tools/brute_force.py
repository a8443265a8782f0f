"""The independent judge of the exact odds, and the benchmark's peer: every holding through phevaluator's C code."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import ceil

from phevaluator import _pheval
from phevaluator.card import Card

from game.engine.action import FOLD, Action, raise_by, swap
from game.engine.cards import Cards
from game.engine.hands import Category
from game.engine.rules import Qualifier
from game.engine.spot import SeatView, Spot

_LEAST = {Qualifier.ACE_KING: "As Kh 4d 3c 2s", Qualifier.PAIR: "2s 2h 5d 4c 3s", Qualifier.ANY: "7s 5h 4d 3c 2s"}
# phevaluator's worst number in each category, weakest category first.
_WORST = (7462, 6185, 3325, 2467, 1609, 1599, 322, 166, 10, 1)


def _ids(cards: Cards) -> list[int]:
    return [Card.to_id(str(card)) for card in cards]


def brute_force(spot: Spot, qualifier: Qualifier) -> tuple[int, int, int, int]:
    """(no qualifier, win, tie, lose). In phevaluator a smaller number is a better hand."""
    evaluate, shown, unseen = _pheval.evaluate_5cards, _ids(spot.shown), _ids(spot.unseen)
    player, least = evaluate(*_ids(spot.hand)), evaluate(*map(Card.to_id, _LEAST[qualifier].split()))
    if len(shown) == 1:
        # The benchmark's case, with nothing to unpack.
        (up,) = shown
        dealers = Counter([evaluate(up, a, b, c, d) for a, b, c, d in combinations(unseen, 4)])
    else:
        dealers = Counter([evaluate(*shown, *hidden) for hidden in combinations(unseen, 5 - len(shown))])
    counts = [0, 0, 0, 0]
    for dealer, ways in dealers.items():
        counts[0 if dealer > least else 1 if dealer > player else 2 if dealer == player else 3] += ways
    return counts[0], counts[1], counts[2], counts[3]


def _category(hand: Cards) -> Category:
    number = _pheval.evaluate_5cards(*_ids(hand))
    return Category(sum(number <= worst for worst in _WORST) - 1)


def brute_actions(view: SeatView) -> dict[Action, Fraction]:
    """Every legal action's value in Antes, with the pays worked out here and not by the game's settlement."""
    rules, spot, ante = view.rules, view.spot, view.ante
    chips, hand = 10**12 if view.chips is None else view.chips, _category(spot.hand)
    odds, values = rules.raise_pays[hand], {FOLD: Fraction(-1)}
    no_qualify, win, _, lose = counts = brute_force(spot, rules.qualifier)
    for multiple in rules.raises:
        if (stake := ante * multiple) <= chips:
            won = min(stake * odds, rules.max_payout or stake * odds)
            total = no_qualify * ante + win * (ante + won) - lose * (ante + stake)
            values[raise_by(multiple)] = Fraction(total, sum(counts) * ante)
    if rules.swap_fee is not None and not spot.swap and (fee := ceil(rules.swap_fee * ante)) <= chips:
        for card in spot.hand:
            results = []
            for drawn in spot.unseen:
                after = replace(view, spot=spot.after(card, drawn), chips=chips - fee)
                results.append(max(brute_actions(after).values()) - Fraction(fee, ante))
            values[swap(card)] = sum(results, Fraction(0)) / len(results)
    return values

"""The independent judge of the exact odds, and the benchmark's peer: every holding through phevaluator's C code."""

from collections import Counter
from itertools import combinations

from phevaluator import _pheval
from phevaluator.card import Card

from game.engine.cards import DECK
from game.engine.rules import Qualifier
from game.engine.spot import Spot

_LEAST = {Qualifier.ACE_KING: "As Kh 4d 3c 2s", Qualifier.PAIR: "2s 2h 5d 4c 3s"}


def brute_force(spot: Spot, qualifier: Qualifier) -> tuple[int, int, int, int]:
    """(no qualifier, win, tie, lose). In phevaluator a smaller number is a better hand."""
    evaluate = _pheval.evaluate_5cards
    up, *hand = (Card.to_id(str(card)) for card in (spot.up, *spot.hand))
    unseen = [Card.to_id(str(card)) for card in DECK if card != spot.up and card not in spot.hand]
    player, least = evaluate(*hand), evaluate(*map(Card.to_id, _LEAST[qualifier].split()))
    dealers = Counter([evaluate(up, a, b, c, d) for a, b, c, d in combinations(unseen, 4)])
    counts = [0, 0, 0, 0]
    for dealer, ways in dealers.items():
        counts[0 if dealer > least else 1 if dealer > player else 2 if dealer == player else 3] += ways
    return counts[0], counts[1], counts[2], counts[3]

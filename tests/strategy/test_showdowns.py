from itertools import combinations
from math import comb
from random import Random

import numpy as np
import pytest

from game.engine.cards import DECK, Suit, card_set
from game.engine.hands import Category, HandValue, evaluate
from game.engine.parse import parse_spot
from game.engine.rules import Qualifier, casino
from game.engine.settlement import showdown
from game.engine.spot import Spot
from game.learn.course.hands import hand_of
from game.strategy.hand_arrays import categories_of, strength, strengths_of, value_of_strength
from game.strategy.odds import SHOWDOWNS
from game.strategy.showdowns import count_showdowns
from game.strategy.spot_classes import hand_classes, hand_values
from tools.brute_force import brute_force


def thinned(rng, shown, left):
    """The shown cards and a few others. They lean to one suit, so that flushes matter."""
    suit = rng.choice(list(Suit))
    cards = sorted(DECK, key=lambda card: rng.random() - 0.5 * (card.suit is suit))
    return tuple(cards[:shown]), cards[shown : shown + left]


def count_every_draw(spot, qualifier):
    """For swaps of one, two and three cards: the new hands, by cards kept and cards drawn, and their showdowns."""
    for size in (1, 2, 3):
        kept = np.array([[card_set(cards)] for cards in combinations(spot.hand, len(spot.hand) - size)])
        drawn = np.array([sum(cards) for cards in combinations([card_set([card]) for card in spot.unseen], size)])
        hands = kept | drawn
        yield hands, count_showdowns(strengths_of(hands), card_set(spot.seen) | drawn, spot.shown, qualifier)


@pytest.mark.parametrize("qualifier", Qualifier)
@pytest.mark.parametrize("shown", range(5))
def test_many_hands_with_different_cards_gone_match_brute_force(shown, qualifier):
    rng = Random(f"{shown} {qualifier.name}")
    up, deck = thinned(rng, shown, 22)
    removed = tuple(card for card in DECK if card not in (*up, *deck))
    # More than one batch, and each hand has its own number of discards.
    dealt = [tuple(rng.sample(deck, rng.randint(7, 14))) for _ in range(300)]
    spots = [Spot(cards[:5], up, cards[5:] + removed) for cards in dealt]
    strengths = strengths_of(np.array([card_set(spot.hand) for spot in spots]))
    counts = count_showdowns(strengths, [card_set(spot.seen) for spot in spots], up, qualifier)
    assert [tuple(row) for row in counts.T.tolist()] == [brute_force(spot, qualifier) for spot in spots]


@pytest.mark.parametrize("qualifier", Qualifier)
@pytest.mark.parametrize("shown", range(5))
def test_a_hand_is_worth_what_the_caller_says(shown, qualifier):
    rng = Random(f"given {shown} {qualifier.name}")
    up, deck = thinned(rng, shown, 13)
    dealers = [evaluate(up + hidden) for hidden in combinations(deck, 5 - shown)]
    values = [
        HandValue(Category.FLUSH, (14, 11, 8, 3)),
        HandValue(Category.FLUSH, (9, 7, 4, 2)),
        HandValue(Category.STRAIGHT, (10, 9, 7, 6, 5)),
        HandValue(Category.STRAIGHT_FLUSH, (5, 4, 3, 2)),
        *(evaluate(hand_of(rng, category)) for category in Category),
        *rng.sample(dealers, 5),
    ]
    counts = count_showdowns([strength(value) for value in values], card_set(set(DECK) - set(deck)), up, qualifier)
    rules = casino(qualifier)
    for value, found in zip(values, counts.T.tolist(), strict=True):
        outcomes = [showdown(rules, value, dealer) for dealer in dealers]
        assert found == [outcomes.count(outcome) for outcome in SHOWDOWNS]


def test_a_whole_deck_with_no_card_shown():
    best, worst = HandValue(Category.ROYAL_FLUSH, (14, 13, 12, 11, 10)), HandValue(Category.HIGH_CARD, (7, 5, 4, 3, 2))
    counts = count_showdowns([strength(best), strength(worst)], 0, (), Qualifier.ANY)
    assert counts.T.tolist() == [[0, 2_598_956, 4, 0], [0, 0, 1020, 2_597_940]]


def test_every_draw_of_up_to_three_cards():
    spot = parse_spot("Kh 9h 6h 2h 5c", "8h")
    swaps = list(count_every_draw(spot, Qualifier.ACE_KING))
    assert sum(hands.size for hands, _ in swaps) == 162_380
    rng = Random(1)
    for size, (hands, counts) in enumerate(swaps, 1):
        assert (counts.sum(axis=0) == comb(46 - size, 4)).all()
        row, column = (rng.randrange(length) for length in hands.shape)
        hand = tuple(card for card in DECK if card_set([card]) & int(hands[row, column]))
        after = Spot(hand, spot.shown, tuple(card for card in spot.hand if card not in hand))
        assert tuple(counts[:, row, column]) == brute_force(after, Qualifier.ACE_KING)


def test_strengths_order_hands_as_their_values_do():
    values = hand_values()
    assert len(values) == 7462 and values == sorted(values)
    hands = [hand_of(Random(seed), category) for category in Category for seed in range(20)]
    strengths = strengths_of(np.array([card_set(hand) for hand in hands]))
    assert [value_of_strength(number) for number in strengths.tolist()] == [evaluate(hand) for hand in hands]


def test_the_classes_of_hands_add_up_to_the_published_totals():
    cards, hands = hand_classes()
    totals = np.bincount(categories_of(strengths_of(cards)), hands).tolist()
    assert totals == [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 36, 4]

from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest
from phevaluator import evaluate_cards

from game.engine.cards import DECK, RANKS, Card, Suit, spell
from game.engine.hands import Category, arrange, evaluate
from game.engine.parse import parse_hand
from game.engine.rules import casino
from game.engine.words import comparison, hand_name, percent, signed


def value(text):
    return evaluate(parse_hand(text))


def test_category_counts_over_every_hand():
    values = Counter(map(evaluate, combinations(DECK, 5)))
    categories = Counter()
    for kind, count in values.items():
        categories[kind.category] += count
    published = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]
    assert [categories[category] for category in Category] == published
    assert len(values) == 7462
    assert sum(count for kind, count in values.items() if casino().qualifies(kind)) == 1_463_700


def test_all_values_are_ordered_as_phevaluator_orders_them():
    hands = [[Card(rank, Suit.SPADES) for rank in ranks] for ranks in combinations(RANKS, 5)]
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            hands.append([Card(rank, Suit(place % 4)) for place, rank in enumerate(ranks)])
    hands.sort(key=evaluate, reverse=True)
    assert len(set(map(evaluate, hands))) == 7462
    assert [evaluate_cards(*map(str, hand)) for hand in hands] == list(range(1, 7463))


@pytest.mark.parametrize(
    ("cards", "name", "order"),
    [
        ("3s Kh 8c As Jd", "Ace-King high", "As Kh Jd 8c 3s"),
        ("As 6h 6s 2d Kc", "Pair of Sixes", "6s 6h As Kc 2d"),
        ("As 2h 3d 4c 5s", "Straight, Five high", "5s 4c 3d 2h As"),
        ("3h 3c 2s 2h 2c", "Full House, Twos over Threes", "2s 2h 2c 3h 3c"),
        ("Qs Kh Ad 2c 3s", "Ace-King high", "Ad Kh Qs 3s 2c"),
    ],
)
def test_names_and_arrangement(cards, name, order):
    assert (hand_name(value(cards)), spell(arrange(parse_hand(cards)))) == (name, order)


@pytest.mark.parametrize(
    ("one", "other", "why"),
    [
        ("8h 8s Ac 5h 3c", "8d 8c Ks 5d 3s", "Both have a Pair of Eights: the Ace kicker beats the King"),
        ("As Kh Qd 7c 3s", "Ad Kc Qh 7d 2h", "Both have Ace-King high: the Three kicker beats the Two"),
        ("Kd Kc 9h 7s 2d", "Qh Qs Jd Jc 4s", "Two Pair beats a Pair of Kings"),
        ("As 2h 3d 4c 5s", "2c 3h 4s 5d 6h", "Both have a Straight: Six high beats Five high"),
        ("9s 9h Kd 7c 3s", "9d 9c Kh 7d 3h", "Both have a Pair of Nines, equal card for card"),
    ],
)
def test_a_comparison_names_what_decides(one, other, why):
    assert comparison(value(one), value(other)) == why


def test_rounding_never_turns_rare_into_never():
    assert [percent(share) for share in (0, 1e-6, 0.5, 1 - 1e-6, 1)] == [
        "0.00%",
        "<0.01%",
        "50.00%",
        ">99.99%",
        "100.00%",
    ]
    assert [signed(1250), signed(-3), signed(-0.04, 1)] == ["+1,250", "−3", "0.0"]

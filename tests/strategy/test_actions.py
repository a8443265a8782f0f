from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from game.engine.action import FOLD, legal_actions, raise_by, swap
from game.engine.cards import DECK, Suit
from game.engine.hands import Category
from game.engine.parse import parse_seen
from game.engine.rules import MAX_PAY, Qualifier, casino
from game.engine.spot import SeatView, Spot
from game.learn.course.hands import hand_of
from game.strategy.actions import count_actions
from game.strategy.explain_actions import action_averages, explain_action
from game.strategy.odds import count_odds
from game.strategy.whole_game import UncountableError, analyse, why_not_countable
from tools.brute_force import brute_actions

HALF = Fraction(1, 2)


def test_every_reference_spot(actions_row):
    row, spot = actions_row, parse_seen(actions_row["hand"], actions_row["up"], actions_row["dead"])
    rules = casino(Qualifier(row["qualifier"]), swap_fee=Fraction(0))
    assert count_odds(rules, spot).counts == tuple(int(row[name]) for name in ("no_qualify", "win", "tie", "lose"))
    swaps = dict(count_actions(SeatView(rules, spot, 1, True)))
    raises = dict(count_actions(SeatView(replace(rules, raise_to=4), spot, 1, True)))
    found = {f"swap_{place}": swaps[swap(card)] for place, card in enumerate(spot.hand, 1)}
    found |= {f"raise_{multiple}": raises[raise_by(multiple)] for multiple in (2, 4)}
    assert {name: f"{float(ev):.9f}" for name, ev in found.items()} == {name: row[name] for name in found}


def random_view(rng, shown):
    """Few cards are left unseen, so that brute force is quick; and they lean to one suit, so that flushes matter."""
    hand, suit = hand_of(rng, rng.choice([*Category, *[Category.HIGH_CARD] * 4])), rng.choice(list(Suit))
    rest = sorted(
        (card for card in DECK if card not in hand), key=lambda card: rng.random() - 0.6 * (card.suit is suit)
    )
    spot = Spot(hand, tuple(rest[:shown]), tuple(rest[shown + 12 + 2 * shown :]))
    rules = casino(rng.choice(list(Qualifier)), max_payout=rng.choice([None, 40]), raise_to=rng.randint(3, 5))
    rules = replace(rules, raise_multiple=rng.randint(1, 3), swap_fee=Fraction(rng.randrange(4), 3))
    chips = rng.choice([None, None, rng.randrange(40)])
    return SeatView(rules, spot, 7, chips is None or chips >= 7 * rules.raise_multiple, chips=chips)


@pytest.mark.parametrize("shown", range(5))
def test_random_mixes_of_rules_match_brute_force(shown):
    rng = Random(shown)
    for _ in range(8):
        view = random_view(rng, shown)
        valued = count_actions(view)
        assert dict(valued) == brute_actions(view)
        assert set(dict(valued)) == set(legal_actions(view))
        assert [one.ev for one in valued] == sorted((one.ev for one in valued), reverse=True)
        after = view.after(view.spot.hand[0], view.spot.unseen[0])
        assert not view.can_swap or dict(count_actions(after)) == brute_actions(after)


def test_the_largest_pays_and_stakes_do_not_overflow():
    rules = replace(casino(pays=(MAX_PAY,) * 9, raise_to=10, swap_fee=HALF), shown=0)
    spot = Spot(parse_seen("As Ks Qs Js 2d", "3c").hand, ())
    small, large = (count_actions(SeatView(rules, spot, ante, True)) for ante in (2, 100_000))
    assert small == large


def test_a_swap_that_leaves_no_raise_is_worth_a_fold_less_its_fee():
    view = SeatView(casino(swap_fee=HALF), parse_seen("Kh 9h 6h 2h 5c", "8d"), 10, True, chips=24)
    assert dict(count_actions(view))[swap(view.spot.hand[4])] == Fraction(-3, 2)


def test_each_kind_of_action_is_explained():
    view = SeatView(casino(swap_fee=HALF, raise_to=3), parse_seen("Kh 9h 6h 2h 5c", "8d"), 10, True)
    assert [explain_action(view, action).split(": ")[0] for action in (swap(view.spot.hand[4]), FOLD)] == [
        "In place of the 5♣, 21 of 46 cards improve your hand, 9 of them to a Flush",
        "The dealer qualifies and beats your King high 56% of the time",
    ]
    assert explain_action(view, raise_by(2)).endswith("44% of the time, and wins 56%: Raise 2× averages −1.22 Antes.")
    assert action_averages(count_actions(view), 10)[FOLD] == "−10.0"


@pytest.mark.parametrize("change", [{"shown": 2}, {"dead": 1}, {"dead": 1, "swap_fee": Fraction(0)}, {"raise_to": 3}])
def test_an_edge_that_is_not_counted_is_never_guessed(change):
    assert why_not_countable(casino(**change).plain) is None
    with pytest.raises(UncountableError, match="not counted for a table with"):
        analyse(casino(**change))

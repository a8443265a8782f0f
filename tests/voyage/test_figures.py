"""The Voyage's exact figures against brute force, under benders, marks and a thinned deck."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import numpy as np
import pytest

from game.engine.cards import DECK, card_set
from game.scenes.voyage.table.words import name_of
from game.strategy.hand_arrays import strengths_of, value_of_strength
from game.voyage.charm_kinds import Kind
from game.voyage.charms import Charm
from game.voyage.forecast import prospect, prospects, type_chances
from game.voyage.house_rules import Boss, HouseRule
from game.voyage.port_rules import Bend
from game.voyage.ranking import rank_hands
from game.voyage.wares import Tool
from tests.voyage.judge import Judge, rank
from tests.voyage.runs import at_random, at_table, stack

BENDERS = [charm for charm in Charm if charm.kind is Kind.BEND]


def dealt(seed, *charms, **how):
    rng = Random(seed)
    voyage = at_random(rng, *rng.sample(BENDERS, 2), *charms, **how)
    voyage.deal()
    return voyage, voyage.view, Judge(voyage.run)


def unseen(voyage):
    """Worked out afresh from the run."""
    view, hand = voyage.view, voyage.run.hand
    seen = {*view.cards, *view.shown, *view.foreseen, *(card for swap in hand.swaps for card in swap.out)}
    return [card for card in voyage.run.deck if card not in seen and card != voyage.run.shuffled()[0]] + [
        card for card in voyage.run.shuffled()[:1] if not view.shown
    ]


def finals(voyage, out):
    view = voyage.view
    kept = *(card for card in view.cards if card not in out), *view.foreseen[: len(out)]
    return [(*kept, *drawn) for drawn in combinations(unseen(voyage), 5 - len(kept))]


def test_with_no_bender_a_hand_ranks_as_ever():
    rng = Random(1)
    hands = np.array([card_set(rng.sample(deck, 5)) for deck in (DECK, DECK[-24:], DECK[::4]) for _ in range(2_000)])
    assert (rank_hands(hands, Bend.NONE)[0] == strengths_of(hands)).all()


@pytest.mark.parametrize("seed", range(24))
def test_bent_hands_rank_as_the_words_say(seed):
    rng = Random(seed)
    voyage = at_table(*rng.sample(BENDERS, 1 + seed % 5), rule=Boss.WIDOW if seed % 4 == 0 else HouseRule.CALM)
    hands = [rng.sample(deck, 5) for deck in (DECK, DECK[-20:], DECK[:12] + DECK[-4:], DECK[::2]) for _ in range(60)]
    ranked, terms = voyage.build.rank(np.array([card_set(hand) for hand in hands]), 0), Judge(voyage.run).terms
    for cards, strength, contents in zip(hands, ranked.strengths.tolist(), ranked.contents.tolist(), strict=True):
        kind, ranks, contained = rank(cards, terms)
        assert value_of_strength(strength) == (kind, tuple(ranks)), cards
        assert {one for one in range(1, 6) if contents >> one & 1} == contained & set(range(1, 6)), cards


@pytest.mark.parametrize("seed", range(10))
def test_a_swaps_chances_are_those_of_every_draw(seed):
    voyage, view, judge = dealt(seed, overboard=16)
    out = view.cards[: min(1 + seed % 3, view.build.rules.swap_size)]
    counts = Counter(rank(hand, judge.terms)[0] for hand in finals(voyage, out))
    assert type_chances(view, out) == {kind: Fraction(count, counts.total()) for kind, count in counts.items()}


@pytest.mark.parametrize("seed", range(10))
def test_each_outcomes_chance_is_that_of_every_dealers_hand(seed):
    voyage, _, _ = dealt(seed, Charm.LANTERN, overboard=16, rule=[HouseRule.NEEDS_PAIR, Boss.WIDOW][seed % 2])
    voyage.run.tools = [Tool.BOAT_HOOK]
    voyage.swap(voyage.view.cards[:1])
    if seed % 3 == 0:
        voyage.use(Tool.BOAT_HOOK)
    view, judge = voyage.view, Judge(voyage.run)
    hand = judge.score(view.cards, 1)
    chances = judge.endings(hand, view.shown, unseen(voyage))
    wanted = {end: (chance, int(hand.worth * judge.times(end)), judge.spends(end)) for end, chance in chances.items()}
    assert {one.outcome.value: (one.chance, one.pay, one.spends_raise) for one in view.endings} == wanted


@pytest.mark.parametrize("seed", range(6))
def test_the_parrots_average_is_that_of_every_draw_and_every_dealers_hand(seed):
    voyage, view, judge = dealt(seed, Charm.LIGHTHOUSE, overboard=16, rule=HouseRule.CALM)
    voyage.run.visit.toll = 2 * view.score.pay()
    view, out = voyage.view, view.cards[: min(1 + seed % 2, view.build.rules.swap_size)]
    pays, hands = Counter(), finals(voyage, out)
    for cards in hands:
        hand = judge.score(cards, len(out))
        for end, chance in judge.endings(hand, view.shown, [one for one in unseen(voyage) if one not in cards]).items():
            pays[int(hand.worth * judge.times(end))] += chance / len(hands)
    found = prospect(view, out)
    assert found.average == pytest.approx(float(sum(pay * chance for pay, chance in pays.items())), rel=1e-12)
    assert found.toll_chance == sum(chance for pay, chance in pays.items() if pay >= view.needed)


def test_the_parrot_counts_all_162_380_draws_and_plays_for_the_toll_on_the_last_hand(monkeypatch):
    stack(monkeypatch, "Ah Jh 8h 3h 3s / 9c 7s 6d 5c 2d")
    voyage = at_table(toll=50)
    voyage.deal()
    view = voyage.view
    assert sum(len(view.hands_after(out)) for out in view.swaps[1:]) == 162_380
    by_pay = prospects(view)
    assert [one.average for one in by_pay] == sorted((one.average for one in by_pay), reverse=True)
    assert [str(card) for card in by_pay[0].out] == ["3s"]
    voyage.run.visit.hands_left = 1
    by_toll = prospects(voyage.view)
    assert by_toll[0].toll_chance == max(one.toll_chance for one in by_pay) > by_pay[0].toll_chance


def test_what_the_player_sees_does_not_depend_on_hidden_cards(monkeypatch):
    def seen(hidden):
        stack(monkeypatch, f"Ks Kh 9d 5c 2s / 7s {hidden}")
        voyage = at_table()
        voyage.deal()
        return {name: value for name, value in vars(voyage.view).items() if name != "build"}, voyage.run

    assert seen("7h 7d 7c 3s / Kd Kc") == seen("8h Jd Ac 3d / 4d 6c")


def test_the_charms_that_bend_this_hand_are_known(monkeypatch):
    stack(monkeypatch, "As 9h 8d 6c 5s / 7s 7h Qd 8c 3s")
    voyage = at_table(Charm.ROPE_LADDER, Charm.OCTOPUS, Charm.FLYING_FISH, Charm.CROWN)
    voyage.deal()
    assert voyage.view.bending == {Charm.ROPE_LADDER, Charm.FLYING_FISH}
    assert name_of(voyage.view) == "Straight, Nine high, by your charms"

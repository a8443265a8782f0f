from collections import Counter
from random import Random

import pytest

from game.engine.cards import DECK
from game.engine.deck import Origin, Shoe
from game.engine.hands import evaluate
from game.engine.parse import parse_spot
from game.engine.rules import casino
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.learn.coach import Verdict, grade, nudge, rule_for
from game.learn.drills import DrillDealer
from game.learn.ideas import ACE_KING_IDEAS, CASES, Idea, by_the_rules, drill_spot, idea_of, spot_for, spot_in
from game.learn.mastery import MASTERED, Drill, Mastery
from game.learn.sprint import PENALTY, SECONDS, Sprint

OTHER = {Decision.RAISE: Decision.FOLD, Decision.FOLD: Decision.RAISE}


def trainer_for(drill=Drill.SMART, seed=1):
    return DrillDealer(Random(seed), Shoe(Random(seed)), Mastery(drill), casino())


def next_spot(trainer):
    deal = trainer.deal(1)
    return Spot(deal.hands[0], deal.dealer[0])


def answer(trainer, spot, decision, hinted=False):
    graded = grade(SeatView(casino(), spot, 10, True), decision)
    trainer.mastery.learn(spot, graded, hinted)
    return graded


def spots_for_learner(weak=None, hands=1500):
    trainer, rng, spots = trainer_for(), Random(9), []
    for _ in range(hands):
        spots.append(spot := next_spot(trainer))
        slips = idea_of(spot) is weak and rng.random() < 0.5
        answer(trainer, spot, OTHER[by_the_rules(spot)] if slips else by_the_rules(spot))
    return spots


def test_smart_deals_about_half_ace_king_balanced_between_raise_and_fold():
    spots = [spot for spot in spots_for_learner() if evaluate(spot.hand).is_ace_king]
    assert 0.45 < len(spots) / 1500 < 0.55
    assert 0.44 < sum(by_the_rules(spot) is Decision.RAISE for spot in spots) / len(spots) < 0.56


@pytest.mark.parametrize("weak", ACE_KING_IDEAS)
def test_a_learner_with_one_weak_rule_meets_it_markedly_more_often(weak):
    met = Counter(map(idea_of, spots_for_learner(weak)))
    assert all(met[weak] > 2 * met[idea] for idea in ACE_KING_IDEAS if idea is not weak)


@pytest.mark.parametrize("seed", range(10))
def test_a_missed_idea_comes_back_in_other_cards(seed):
    trainer, missed = trainer_for(seed=seed), parse_spot("As Kh Jd 8c 3s", "Ad")
    assert answer(trainer, missed, Decision.FOLD).mistake
    later = [next_spot(trainer) for _ in range(6)]
    assert any(idea_of(s) is Idea.RULE_2 and by_the_rules(s) is Decision.RAISE and s != missed for s in later)


@pytest.mark.parametrize("idea", ACE_KING_IDEAS)
def test_a_one_rule_drill_deals_that_rule_both_ways(idea):
    trainer = trainer_for(Drill[idea.name])
    spots = [next_spot(trainer) for _ in range(40)]
    assert {(idea_of(spot), by_the_rules(spot)) for spot in spots} == {(idea, decision) for decision in Decision}


def test_only_real_shuffles_go_unmarked():
    assert {drill for drill in Drill if trainer_for(drill).deal(1).origin is Origin.SHUFFLED} == {Drill.REAL}


def test_the_hidden_cards_of_a_selected_deal_are_fair():
    trainer, seen, expected = trainer_for(Drill.ACE_KING), Counter(), Counter()
    for _ in range(4000):
        deal = trainer.deal(1)
        seen.update(deal.dealer[1:])
        expected.update({card: 4 / 46 for card in DECK if card not in (*deal.hands[0], deal.dealer[0])})
    assert sum((seen[card] - expected[card]) ** 2 / expected[card] for card in DECK) < 90


def test_my_mistakes_repeats_a_hand_until_it_is_right_without_a_hint():
    trainer, missed = trainer_for(), parse_spot("2s 2h 5d 4c 3s", "Ad")
    answer(trainer, missed, Decision.FOLD)
    trainer.mastery.drill = Drill.MISTAKES
    for hinted in (True, False):
        spot = next_spot(trainer)
        assert (evaluate(spot.hand), spot.up.rank) == (evaluate(missed.hand), 14)
        answer(trainer, spot, Decision.RAISE, hinted)
    assert (list(trainer.mastery.mistakes), trainer.mastery.drill) == ([], Drill.SMART)


def test_hinted_hands_earn_no_mastery():
    trainer, rng = trainer_for(), Random(1)
    for hinted, level in ((True, 0), (False, MASTERED)):
        for case in CASES[Idea.PAIR] * 2:
            answer(trainer, spot_in(rng, case), Decision.RAISE, hinted)
        assert trainer.mastery.skills[Idea.PAIR].level == level


def test_near_misses_keep_a_streak_and_a_mistake_breaks_it():
    trainer = trainer_for()
    plays = [
        ("As Kh 4d 3c 2s", "2d", Decision.RAISE, Verdict.RIGHT, 1),
        ("As Kh Qd 7c 3s", "5d", Decision.RAISE, Verdict.RULES_MISS, 2),
        ("Ac Kd 7h 4s 2c", "7s", Decision.FOLD, Verdict.NEAR_TIE, 3),
        ("As Kh 4d 3c 2s", "2d", Decision.FOLD, Verdict.WRONG, 0),
    ]
    for hand, up, decision, verdict, streak in plays:
        assert (answer(trainer, parse_spot(hand, up), decision).verdict, trainer.mastery.streak) == (verdict, streak)


@pytest.mark.parametrize("idea", Idea)
def test_a_nudge_does_not_give_the_answer(idea):
    words = nudge(spot_for(Random(1), idea))
    assert "Raise" not in words and "Fold" not in words


def test_sprint_gets_harder_multiplies_a_combo_and_charges_time_for_a_miss():
    sprint, ideas, gains = Sprint(Random(3), casino()), [], []
    for _ in range(30):
        ideas.append(idea_of(sprint.spot))
        before = sprint.score
        sprint.answer(by_the_rules(sprint.spot))
        gains.append(sprint.score - before)
    assert set(ideas[:4]) <= {Idea.PAIR, Idea.WEAK} and set(ideas[16:]) <= set(ACE_KING_IDEAS)
    assert (gains[:4], gains[-1]) == ([10, 10, 10, 20], 250)
    sprint.spot = missed = parse_spot("9s 9h 5d 4c 3s", "Ad")
    sprint.answer(Decision.FOLD)
    assert (sprint.seconds_left, sprint.multiplier, sprint.misses) == (SECONDS - PENALTY, 1, [missed])


def test_the_three_rules_excuse_nothing_that_costs_more_than_a_near_tie():
    view = SeatView(casino(pays=(100, 50, 20, 7, 5, 4, 3, 2, 50)), parse_spot("As Kh Jd 8c 3s", "9d"), 10, True)
    assert (by_the_rules(view.spot), grade(view, Decision.FOLD).verdict) == (Decision.FOLD, Verdict.WRONG)
    assert "Raise is better by 2.05 Antes" in rule_for(view)


@pytest.mark.parametrize("drill", [Drill.ACE_KING, Drill.RULE_1, Drill.RULE_3])
def test_a_drill_never_deals_a_spot_where_its_own_rule_is_a_mistake(drill):
    trainer = trainer_for(drill)
    views = [SeatView(casino(), next_spot(trainer), 1, True) for _ in range(400)]
    assert not any(grade(view, by_the_rules(view.spot)).mistake for view in views)


def test_a_drill_deals_on_at_a_table_where_no_rule_of_thumb_holds():
    rules = casino(pays=(1000,) * 9)
    assert idea_of(drill_spot(Random(1), rules, Idea.RULE_3, Decision.FOLD)) is Idea.RULE_3

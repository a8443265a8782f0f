"""Whatever a charm, a tool, a ship, a level or a rule says is exactly what it does."""

from copy import deepcopy
from random import Random

import pytest

from game.engine.parse import parse_cards
from game.voyage.charm_kinds import Kind, Rarity
from game.voyage.charms import Charm
from game.voyage.house_rules import Boss, HouseRule
from game.voyage.port_rules import PortRules
from game.voyage.scoring import score
from game.voyage.ships import STEPS, Level, Ship
from game.voyage.wares import Mark, Tool, Work
from tests.voyage.judge import Judge, outcome, read
from tests.voyage.runs import at_random, at_table

RARE_HANDS = [
    parse_cards(cards)
    for cards in (
        *("As Ks Qs Js Ts", "9h 8h 7h 6h 5h", "Qs Qh Qd Qc 2s", "Ks Kh Kd 4c 4s", "Ad Jd 8d 6d 3d", "As 2h 3d 4c 5s"),
        *("7s 7h 7d Ac 2s", "Ts Th 6d 6c As", "Js Jh Qd Kc Ks", "2s 2h 3d 4c 4s", "As Qh Td 8c 6s", "Ah 2h 3h 4h 9s"),
    )
]
NUMBERS = [name for name, value in vars(PortRules()).items() if type(value) in (int, bool) and name != "void"]


def check_scores(voyage, rng):
    judge, build = Judge(voyage.run), voyage.build
    assert {name: getattr(build.rules, name) for name in NUMBERS} == {name: judge.terms[name] for name in NUMBERS}
    assert build.rules.qualifier.value == judge.terms["qualifier"]
    for cards in (*rng.sample(RARE_HANDS, 6), *(tuple(rng.sample(voyage.run.deck, 5)) for _ in range(6))):
        swapped = rng.randrange(5)
        mine, theirs = score(build, cards, swapped), judge.score(cards, swapped)
        assert (mine.value.category, mine.chips, mine.odds) == (theirs.type, theirs.chips, theirs.odds), cards
        assert (mine.boost, mine.pearls, mine.pay(3)) == (theirs.boost, theirs.pearls, int(3 * theirs.worth)), cards
        steps = [(step.source.name, step.stat.value, step.amount) for step in mine.steps]
        assert sorted(steps) == sorted((source.name, stat, amount) for source, stat, amount in theirs.steps)
        assert [stat == "boost" for _, stat, _ in steps] == sorted(stat == "boost" for _, stat, _ in steps)


def check_hand(voyage, rng):
    run = voyage.run
    voyage.deal()
    if voyage.view.swaps_left:
        voyage.swap(voyage.view.cards[:1])
    before, view = deepcopy(run), voyage.view
    judge = Judge(before)
    assert (len(view.shown), len(view.foreseen)) == (judge.terms["shown"], judge.terms["foreseen"])
    hand, played = judge.score(view.cards, view.swapped), voyage.fold() if rng.random() < 0.3 else voyage.raise_()
    end = outcome(hand.ranked, played.dealer, judge.terms) if played.dealer else "fold"
    assert (played.outcome.value, played.pay) == (end, int(hand.worth * judge.times(end)))
    assert played.pearls == (hand.pearls if played.pay else judge.terms["fold_pearls"] * (end == "fold"))
    assert run.pearls == before.pearls + played.pearls + sum(run.visit.earnings.values())
    assert run.visit.raises_left == before.visit.raises_left - judge.spends(end)
    for charm in run.charms:
        said, grown = read(charm.words), before.growth.get(charm, 0)
        if said.grows and charm in judge.awake:
            grown = 0 if said.settings.get("fragile") and end == "lose" else grown + said.grows[2](end, hand.type)
        assert run.growth.get(charm, 0) == grown


@pytest.mark.parametrize("charm", Charm)
def test_a_charm_does_what_it_says(charm):
    rng = Random(charm.name)
    for _ in range(12 if charm.effect.growth else 5):
        check_scores(voyage := at_random(rng, charm), rng)
        for _ in range(4):
            if not voyage.why_not_deal():
                check_hand(voyage, rng)


@pytest.mark.parametrize("rule", [*HouseRule, *Boss])
def test_a_house_rule_or_a_boss_does_what_it_says(rule):
    rng = Random(rule.name)
    for _ in range(5):
        check_scores(voyage := at_random(rng, rule=rule), rng)
        check_hand(voyage, rng)


@pytest.mark.parametrize("tool", Tool)
def test_a_tools_numbers_are_what_it_says(tool):
    voyage = at_table(tools=[tool], broken_planks=1)
    voyage.run.visit.raises_spent = 1
    voyage.deal()
    voyage.use(tool)
    check_scores(voyage, Random(1))


@pytest.mark.parametrize(
    ("ship", "level"), [*((ship, Level.MIDDLE) for ship in Ship), *((Ship.SLOOP, n) for n in Level)]
)
def test_a_ship_or_a_level_does_what_it_says(ship, level):
    voyage = at_table(ship=ship, level=level)
    run, terms = voyage.run, Judge(voyage.run).terms
    check_scores(voyage, Random(1))
    assert (run.visit.hands_left, run.visit.raises_left) == (terms["hands"], terms["raises"])
    assert (run.pearls, voyage.planks, voyage.asks_left) == (terms["first_pearls"], terms["planks"], terms["asks"])
    assert {card.rank for card in run.overboard} == ({2, 3} if "Twos and Threes" in ship.words else set())
    assert len(run.overboard) in (0, 8)


def test_each_level_is_as_hard_as_it_says():
    easy, middle, hard = (level.tolls for level in (Level.EASY, Level.MIDDLE, Level.HARD))
    assert all(a < b < c for a, b, c in zip(easy, middle, hard, strict=True))
    assert all(list(tolls) == sorted(tolls) for tolls in (easy, middle, hard))
    for lower, step in zip((Level.HARD, *STEPS), STEPS, strict=False):
        assert step.words.startswith(f"As {lower.title},") and step.in_force == (*lower.in_force, step)


def test_work_on_the_deck_says_what_its_mark_does():
    for work in Work:
        assert str(work.cards) in work.words and (not work.mark or work.mark.words in work.words)
    assert {work.mark for work in Work} == {*Mark, None}


def test_there_is_as_much_to_find_as_is_promised():
    lively = [charm for charm in Charm if charm.kind in (Kind.MULTIPLY, Kind.GROW, Kind.BEND)]
    assert len(Charm) >= 60 and 3 * len(lively) >= len(Charm) and len({charm.words for charm in Charm}) == len(Charm)
    assert {charm.kind for charm in Charm} == set(Kind) and {charm.rarity for charm in Charm} == set(Rarity)
    assert (len(Tool) >= 8, len(Boss) >= 9, len(Ship), len(STEPS)) == (True, True, 5, 5)

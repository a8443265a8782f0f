"""What the coach, Sprint and a lesson's hand show, against the independent judge."""

import re
from random import Random
from unittest.mock import Mock

from game.learn.course.lessons import LESSONS
from game.learn.course.steps import COURSE_RULES, StepContext
from game.scenes.course.set_hand import Playing
from game.scenes.practice.sprint import SprintScene
from game.views import keys
from tests.scenes import deals, judge
from tests.scenes.onlooker import reads
from tests.scenes.solo_player import PLACE, SoloPlayer

TABLE = judge.Table()
NAMES = ("Fold", "Raise")


def spot_graded(rng, grade):
    """An Ace-King hand, a dealer, and the decision that earns this grade."""
    while True:
        hand = ["As", "Kh", *rng.sample(judge.DECK[:44], 3)]
        dealer, raised = rng.sample([card for card in judge.DECK if card not in hand], 5), rng.random() < 0.5
        if judge.kind(hand) == "High Card" and TABLE.grade(hand, dealer[0], 1, raised) == grade:
            return hand, dealer, raised


def check_coach(eye, played):
    text, raised = eye.game.text, played.dealer is not None
    chosen, other = NAMES[raised], NAMES[not raised]
    headlines = {"right": f"Right {chosen}!", "wrong": f"Wrong {chosen}"}
    assert eye.has(headlines.get(played.grade, f"A {played.grade}"))
    assert {"right", "wrong"} & set(eye.heard) == {"wrong" if played.grade == "wrong" else "right"}
    if played.grade == "wrong":
        antes, chips = re.search(rf"{other} does better by (\S+) Antes \((\S+) chips\)", text).groups()
        assert reads(antes, played.cost / played.ante) and reads(chips, played.cost)
    elif played.cost:
        words = "miss here by" if played.grade == "near miss" else f"{other} is better by a hair:"
        assert reads(re.search(rf"{words} (\S+) Antes", text)[1], played.cost / played.ante)
    won = judge.net(played.bets)
    assert ("Winning was luck" in text) == (played.grade == "wrong" and won > 0)
    assert ("It lost this time" in text) == (played.grade == "right" and raised and won < 0)
    rule = re.search(r"^Rule (\d)[: ].*so (Raise|Fold)\.", text, re.MULTILINE)
    idea, by_rule = judge.by_the_rules(played.hand, played.up)
    assert (rule and rule.groups()) == ((idea[5], NAMES[by_rule]) if idea.startswith("Rule") else None)
    eye.game.mean(keys.HINT)
    eye.check_odds(TABLE, played.hand, played.up, played.ante)


def test_the_coach_grades_and_prices_each_decision(eye):
    rng = Random(4)
    grades = ("right", "near-tie", "right", "wrong", "near miss", "wrong", "near-tie", "wrong", "right", "wrong")
    endings = [spot_graded(rng, grade) for grade in grades]
    endings += [(*(cards.split() for cards in deals.CLOSE[n].split(" / ")), n > 0) for n in (0, 3, 8)]
    eye.start("practice", deal=[deals.flag(hand, dealer) for hand, dealer, _ in endings])
    player, streak, best = SoloPlayer(eye, TABLE, 1000, coached=True), 0, 0
    player.bet(35)
    for number, (hand, dealer, raised) in enumerate(endings, 1):
        player.deal((hand, dealer))
        assert "best" not in eye.game.text.replace(f", best {best}", ""), "no answer is given away"
        assert eye.has(f"Streak {streak}, best {best}") and (
            number == 1 or eye.has(f"{player.right} of {number - 1} right")
        )
        check_coach(eye, played := player.decide(raised))
        streak = 0 if played.grade == "wrong" else streak + 1
        best = max(best, streak)
        assert eye.has(f"Streak {streak}")
    assert len({each.idea for each in player.played if each.grade == "wrong"}) > 2, "there is a weakest to choose"
    player.check_review(-judge.HOUSE_EDGE * 35 * len(endings))


def test_a_drill_is_expected_to_make_what_its_own_cards_are_worth(eye):
    rng, game = Random(5), eye.start("practice")
    player, expected = SoloPlayer(eye, TABLE, 1000, coached=True), 0
    for number in range(8):
        player.deal()
        worth = TABLE.worth(player.hand, player.up, 10)
        expected += max(worth.values()) if eye.has("Selected deal") else -judge.HOUSE_EDGE * 10
        if number % 3 == 0:
            game.mean(keys.HINT, keys.HINT)
            assert f"{NAMES[max(worth, key=worth.get)]} is best." in game.text
        check_coach(eye, player.decide(rng.random() < 0.5))
    player.check_review(expected)


def test_sprint_scores_the_cards_that_it_shows(eye):
    game = eye.start("practice")
    game.mean(keys.SPRINT)
    game.click("Start")
    score = right = combo = misses = 0
    for number in range(32):
        game.step(dt=0.2)
        hand, (up, *hidden) = eye.cards(PLACE.cards), eye.cards()
        worth = TABLE.worth(hand, up, 1)
        best = max(worth, key=worth.get)
        slip = number == 5 or 0 < abs(worth[True] - worth[False]) * 100 < 1
        grade = TABLE.grade(hand, up, 1, raised := best != slip)
        eye.forget()
        game.mean(keys.RAISE if raised else keys.FOLD)
        if grade == "wrong":
            was, cards = re.search(r"✗ −5 seconds. The last hand was a (\w+): (.*)", game.text).groups()
            assert (was, set(cards.split())) == (NAMES[best], {*judge.faces([*hand, up]), "against"})
            combo, misses = 0, misses + 1
        else:
            points = 10 * min(5, 1 + right // 4) * min(5, 1 + combo // 3)
            assert eye.has(f"✓ +{points}" + ", a near-tie" * slip)
            score, right, combo = score + points, right + 1, combo + 1
        assert hidden == [None] * 4 and eye.heard[0] == ("wrong" if grade == "wrong" else "right")
        assert f"SCORE\n{score:,}\nCombo ×{min(5, 1 + combo // 3)}\n" in game.text
        figures = [int(eye.figure(label)) for label in ("Right", "Misses", "Level")]
        assert figures == [right, misses, min(5, 1 + right // 4)]
    game.on(SprintScene).sprint.tick(60)
    game.step(dt=0.1)
    assert eye.has(f"{score:,} points: 31 right, 1 missed.") and eye.has("Silver medal!")
    assert (eye.has("✓ Silver"), eye.has("✓ Gold"), eye.figure("Best score")) == (True, False, f"{score:,}")


def test_a_lessons_hand_is_praised_only_for_the_better_decision(eye):
    game, kit = eye.start("learn"), StepContext(Random(6), COURSE_RULES, None)
    makers = [maker for lesson in LESSONS for maker in lesson.plan if "set_hand" in repr(maker)]
    steps = [maker(kit) for maker in makers]
    assert steps
    for step in steps:
        next(Playing(game.context, Mock(step=step), step, lambda: None).widgets()).action()
        game.settle()
        player = SoloPlayer(eye, TABLE, 1000, has_purse=False)
        for right in (False, True):
            player.deal(([*map(str, step.deal.hands[0])], [*map(str, step.deal.dealer)]))
            worth = TABLE.worth(player.hand, player.up, 10)
            best = max(worth, key=worth.get)
            player.decide(best == right)
            assert (eye.has("Well played!"), f"{NAMES[best]} is best." in game.text) == (right, not right)
        game.click("Continue")

"""Practice, Sprint, the review and the explorer, through the real app."""

import pygame
import pytest

from game.engine.bankroll import Currency
from game.engine.cards import spell
from game.engine.parse import parse_spot
from game.engine.rules import casino
from game.engine.settlement import Decision
from game.learn.ideas import by_the_rules
from game.learn.mastery import Drill
from game.scenes.explorer.scene import Explorer
from game.scenes.practice.sprint import SprintScene, State
from game.strategy.odds import odds
from game.views import keys
from tools.driver import press
from tools.hands import CLOSE_CALL
from tools.legibility import covered


@pytest.mark.parametrize(
    ("deal", "phrases", "streak"),
    [
        ("As Kh 4d 3c 2s / 2d 2h 9c 7s 5d", ["Right Raise!", "that was luck", "Rule 1", "50.42%"], 1),
        ("As Kh Qd 7c 3s / 5d 5c 9h 4s 2d", ["A near miss", "0.00089 Antes", "Rule 3"], 1),
        (
            "As Qh Jd Tc 9s / 9d 8c 5h 4s 2d",
            ["Wrong Raise", "0.035 Antes", "Winning was luck", "below Ace-King"],
            0,
        ),
    ],
)
def test_the_coach_grades_the_decision_and_the_feedback_stays(start, deal, phrases, streak):
    game = start("practice", deal=deal)
    game.press("space", "r")
    game.wait(20)
    game.click("Show the odds")
    assert [phrase for phrase in phrases if phrase not in game.text] == []
    assert game.context.profile.mastery.streak == streak
    game.press("space")
    assert phrases[0] not in game.text and "Selected deal" in game.text


def test_hints_come_in_two_steps(start):
    game = start("practice", deal=CLOSE_CALL)
    game.press("space", "t")
    assert "match the dealer's Eight?" in game.text and "is best" not in game.text
    game.click(keys.HINT)
    assert "Raise is best." in game.text
    game.press("r")
    assert "adds no mastery" in game.text


def test_practice_chips_never_run_out_and_never_touch_the_balances(start):
    game = start("practice")
    game.press("x", *("space", "f") * 10, "space", "r")
    assert len(game.context.profile.ledgers[Currency.CHIPS].entries) == 11
    assert [game.context.profile.purses[kind].balance for kind in (Currency.GOLD, Currency.DIAMONDS)] == [10_000, 1000]


def test_choosing_a_drill(start):
    game = start("practice")
    game.click("Drill", "My mistakes")
    assert "No mistakes" in game.toast
    game.click("Real shuffles", "Deal")
    assert "Drill: Real shuffles" in game.text and "Selected deal" not in game.text


@pytest.mark.parametrize("pause", [pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.KEYDOWN, key=pygame.K_p)])
def test_the_sprint_clock_stops_when_paused_or_out_of_focus(start, pause):
    game = start("practice")
    game.press("g", "space")
    game.wait(2)
    game.step(pause)
    game.wait(5)
    game.press("r", "f")
    sprint = game.on(SprintScene).sprint
    assert (round(sprint.seconds_left), sprint.right, sprint.misses) == (58, 0, [])


def test_a_sprint_ends_keeps_its_best_and_replays_the_misses(start):
    game = start(None)
    game.mean(keys.SPRINT)
    game.click("Start")
    scene = game.on(SprintScene)
    for right in (True, False, True):
        game.click("Raise" if (by_the_rules(scene.sprint.spot) is Decision.RAISE) == right else "Fold", times=2)
        game.wait(0.3)
    game.wait(56)
    assert (scene.state, game.context.profile.best_sprint) == (State.OVER, 20)
    game.click("Replay the misses")
    assert game.context.profile.mastery.drill is Drill.MISTAKES
    assert sorted(c.rank for c in game.controller.table.view(0).spot.hand) == sorted(
        c.rank for c in scene.sprint.misses[0].hand
    )


def test_the_review_is_per_currency_and_opens_a_hand_in_the_explorer(start):
    game = start(deal=CLOSE_CALL)
    press(game, "space", "f", "v")
    assert [
        phrase
        for phrase in ("−0.5", "−1.4", "−8.1", "−10.0", "8♦, the rest hidden", "Weak spot")
        if phrase not in game.text
    ] == []
    game.click("Diamonds")
    assert "No hands here yet" in game.text
    game.click("Gold Coins", "Hand 1")
    assert spell(game.on(Explorer).hand.spot.hand) == "As Kh Jd 8c 3s"


def test_the_explorer_answers_live_to_typing_and_picking(start):
    game = start(None)
    game.press("e")
    game.click("Type a hand")
    game.type("a♠ k♥ q♦ 7♣ 3♠")
    game.press("tab", "5", "d")
    assert "−1.0009" in game.text and "Fold · best" in game.text
    game.type("x")
    assert "Unknown rank" in game.text and "best" not in game.text
    game.press("backspace")
    game.click("Up card")
    game.click(game.widget("Deck").cell_rect((5, 1)).center)
    assert str(game.on(Explorer).hand.spot.up) == "7h" and "Raise · best" in game.text


def test_a_chart_cell_opens_its_hand_by_keys(start):
    game = start(None)
    press(game, "e", "2")
    game.tab_to("Chart")
    game.press("left", "down", "return")
    spot = game.on(Explorer).hand.spot
    assert ([card.rank for card in spot.hand], spot.up.rank) == ([14, 13, 4, 3, 2], 13)
    game.press("3")
    assert "16.607%" in game.text and "52.24" in game.text


def test_a_forced_fold_has_its_own_line_and_is_not_bad_luck(start):
    game = start(balance=1000, deal="As Ah Jd 8c 3s / 8d Qc 9h 4s 2d")
    game.press("a")
    game.type("900")
    press(game, "return", "space", "f", "v")
    worth = 900 * (odds(casino(), parse_spot("As Ah Jd 8c 3s", "8d")).raise_ev + 1)
    assert f"−{float(worth):,.1f}\nForced Folds" in game.text and "0.0\nMistakes" in game.text
    assert f"+{float(worth) - 900 + 47.0:,.1f}\nLuck" in game.text


def test_sprint_answers_count_towards_mastery_and_accuracy(start):
    game = start("practice")
    game.press("g", "space")
    sprint, profile = game.on(SprintScene).sprint, game.context.profile
    for right in (False, True, True, True):
        game.press("r" if (by_the_rules(sprint.spot) is Decision.RAISE) == right else "f")
    game.press("escape", "escape")
    assert (sum(skill.level for skill in profile.mastery.skills.values()), len(profile.mastery.mistakes)) == (3, 1)
    assert "3 of 4" in game.text


@pytest.mark.parametrize(("key", "streak"), [("r", 0), ("f", 1)])
def test_where_the_table_overturns_a_rule_the_hint_and_mastery_leave_that_rule_out(start, key, streak):
    game = start("practice", qualifier="pair", deal="Jh Kc 3h Qd Ad / 9s 9d 9c Ks Th")
    game.press("space", "t")
    assert "This dealer needs a pair" in game.text and "fourth" not in game.text
    game = start("practice", qualifier="pair", deal="Jh Kc 3h Qd Ad / 9s 9d 9c Ks Th")
    game.press("space", key)
    profile = game.context.profile
    assert "The rule of thumb fails here" in game.text and profile.mastery.streak == streak
    assert {(skill.level, skill.shakiness) for skill in profile.mastery.skills.values()} == {(0, 0)}
    assert not profile.mastery.mistakes and not profile.schedule.rests and not profile.diary.recent


def test_the_tip_of_odds_keeps_off_the_parrot_and_her_words(start):
    game = start("table", "--learning")
    game.press("space")
    game.settle()
    game.hover("Odds")
    (tip,) = game.frame.popups
    others = [game.frame.area_of(line) for line in game.frame.lines if not line.floating]
    assert tip.collidelist(others) < 0 and not list(covered(game.frame))

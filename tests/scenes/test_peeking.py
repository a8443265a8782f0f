"""Several people at one screen: holding to peek, deciding with the cards face down, and whose setting Odds is."""

import pygame
import pytest

from game.views import keys
from tests.scenes.test_home import three_people
from tools.driver import press


def is_open(game, seat=0):
    return any(sprite.card for sprite in game.controller.board.seats[seat].cards)


@pytest.mark.parametrize("speed", ["slow", "instant"])
@pytest.mark.parametrize("by", ["key", "pad", "Peek", "Your cards"])
def test_cards_show_while_held_and_the_decision_is_made_face_down(start, plug, by, speed):
    game = three_people(start, speed=speed)
    pad = plug(game)
    press(game, "space")

    def hold(down):
        if by == "pad":
            pad.hold("lt", down)
        elif by == "key":
            game.step(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.K_p))
        else:
            game.step(pygame.Event(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=at, button=1))

    at = game.hover(by) if by[0].isupper() else None
    game.pause()
    hold(True)
    game.wait(1.5)
    assert is_open(game) and "Hide" not in game.text and "\nTwo Pair\n" in game.text
    hold(False)
    assert not is_open(game) and "Queen" not in game.description and "Stay in or go out?" in game.text
    game.click(keys.RAISE)
    assert not any(is_open(game) for _ in game.frames(0.05)) and game.controller.table.turn == 1
    assert "Stay in 10" not in game.text


def test_a_click_on_your_own_cards_opens_them_until_the_next_and_nobody_elses_answer(start):
    game = three_people(start)
    game.press("space")
    game.click(game.controller.layout.seats[1].cards.centre)
    assert not is_open(game) and not is_open(game, 1)
    game.click("Your cards")
    game.wait(2)
    assert is_open(game)
    game.click("Your cards")
    assert not is_open(game)


def test_deciding_with_the_key_still_held_skips_nothing_when_it_is_let_go(start):
    game = three_people(start, speed="normal")
    press(game, "space")
    game.step(pygame.Event(pygame.KEYDOWN, key=pygame.K_p))
    game.wait(1)
    game.press("r")
    assert game.controller.busy and game.controller.table.turn == 1


def test_the_solo_odds_setting_stays_with_a_lone_player(start):
    game = start("home", "--learning")
    game.press("return", "space")
    assert "Stay in · best" in game.text
    game = start("home", "--learning")
    game.click("Person in seat 2", "Start", "Deal", "Peek")
    assert "best" not in game.text
    game.press("l")
    assert "Stay in · best" in game.text
    game.press("l")
    assert "best" not in game.text and game.context.preferences.learning

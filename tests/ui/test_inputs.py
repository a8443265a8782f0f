import pygame
import pytest

from game.platform.devices import Translator
from game.platform.inputs import Press
from game.ui.canvas import Viewport
from tools.tour import TWO_PAIR


def key_down(key, scancode=0, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)


@pytest.mark.parametrize(
    "event",
    [
        key_down(ord("а"), pygame.KSCAN_F),
        key_down(pygame.K_f, pygame.KSCAN_F, pygame.KMOD_CAPS),
        key_down(pygame.K_f, pygame.KSCAN_Y),
    ],
    ids=["russian", "caps lock", "dvorak"],
)
def test_fold_works_on_any_layout(start, event):
    game = start(deal=TWO_PAIR)
    game.press("space")
    game.step(event)
    assert "You folded" in game.text


def test_the_keypad_and_a_french_digit_row(start):
    game = start()
    game.step(key_down(pygame.K_KP3), key_down(ord("é"), pygame.KSCAN_2), key_down(pygame.K_KP_ENTER))
    assert game.play.table.view(0).ante == 40


def test_a_held_arrow_repeats_until_focus_is_lost_and_a_held_deal_key_never_does(start):
    game = start()
    game.step(key_down(pygame.K_UP))
    game.wait(1)
    game.step(pygame.Event(pygame.WINDOWFOCUSLOST))
    reached = game.play.table.seats[0].purse.ante
    game.wait(1)
    assert game.play.table.seats[0].purse.ante == reached > 30
    game.step(key_down(pygame.K_SPACE))
    game.wait(1)
    assert game.stage.toast == ""


def test_the_wheels_button_events_are_not_clicks(start):
    game = start()
    game.click("Deal", button=pygame.BUTTON_WHEELUP)
    assert game.play.table.rounds == 0


def test_mouse_points_become_pixels_on_a_dense_display():
    event = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(640, 360), button=1)
    assert Translator().translate(event, Viewport((2560, 1440)).to_stage, 2) == Press((640, 360))


def test_a_megabyte_of_text_is_refused_at_a_stated_limit(start):
    game = start()
    game.press("a")
    game.type("9" * 1_000_000)
    assert "The limit is 16 characters." in game.text

import pygame
import pytest

from game.platform.devices import Translator
from game.platform.inputs import Press
from game.ui.canvas import Viewport
from tools.hands import TWO_PAIR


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
    assert game.controller.table.view(0).ante == 40


def test_a_held_arrow_repeats_until_focus_is_lost_and_a_held_deal_key_never_does(start):
    game = start()
    game.step(key_down(pygame.K_UP))
    game.wait(1)
    game.step(pygame.Event(pygame.WINDOWFOCUSLOST))
    reached = game.controller.table.seats[0].purse.ante
    game.wait(1)
    assert game.controller.table.seats[0].purse.ante == reached > 30
    game.step(key_down(pygame.K_SPACE))
    game.wait(1)
    assert game.toast == ""


def test_the_wheels_button_events_are_not_clicks(start):
    game = start()
    game.click("Deal", button=pygame.BUTTON_WHEELUP)
    assert game.controller.table.rounds == 0


def test_mouse_points_become_pixels_on_a_dense_display():
    event = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(640, 360), button=1)
    assert Translator().translate(event, Viewport((2560, 1440)).to_stage, 2) == Press((640, 360))


def test_a_megabyte_of_text_is_refused_at_a_stated_limit(start):
    game = start()
    game.press("a")
    game.type("9" * 1_000_000)
    assert "The limit is 16 characters." in game.text


def text_input(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


def typed_so_far(game):
    return next(widget.entry.value for widget in game.stage.top.widgets() if widget.takes_text)


@pytest.mark.parametrize("alt", [pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_MODE])
@pytest.mark.parametrize("enter", [pygame.K_RETURN, pygame.K_KP_ENTER])
def test_alt_enter_toggles_fullscreen_and_never_deals(start, alt, enter):
    game = start()
    for expected in (True, False):
        game.wait(0.5)
        game.step(key_down(enter, mod=alt))
        assert (game.stage.preferences.fullscreen, game.controller.table.rounds) == (expected, 0)


def test_alt_enter_neither_skips_an_animation_nor_leaves_a_field(start):
    game = start(speed="normal")
    game.press("a")
    game.step(key_down(pygame.K_RETURN, mod=pygame.KMOD_RALT))
    assert game.stage.top.typing and game.stage.preferences.fullscreen
    game.press("escape")
    game.wait(1)
    game.press("space")
    game.step(key_down(pygame.K_RETURN, mod=pygame.KMOD_LALT))
    assert game.controller.busy and not game.stage.preferences.fullscreen


@pytest.mark.parametrize("alt", [pygame.KMOD_LALT, pygame.KMOD_RALT])
def test_other_alt_chords_do_nothing(start, alt):
    game = start()
    before = game.pixels()
    game.press("space", "m", "a", "up", "escape", "f11", mod=alt)
    assert game.pixels() == before
    game.press("a")
    game.press("f", "space", "backspace", mod=alt)
    assert typed_so_far(game) == "10"


@pytest.mark.parametrize("altgr", [pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_RALT | pygame.KMOD_LCTRL])
def test_altgr_types(start, altgr):
    game = start()
    game.press("a", "5")
    game.step(key_down(pygame.K_a, pygame.KSCAN_A, altgr), text_input("ą"))
    assert typed_so_far(game) == "5ą"


@pytest.mark.parametrize(
    "slash",
    [key_down(pygame.K_7, pygame.KSCAN_7, pygame.KMOD_LSHIFT), key_down(pygame.K_COLON, mod=pygame.KMOD_LSHIFT)],
    ids=["german", "french"],
)
def test_a_slash_that_needs_shift_halves_the_ante(start, slash):
    game = start()
    game.step(slash)
    assert game.controller.table.seats[0].purse.ante == 5


def test_the_held_key_that_opened_a_field_types_only_when_pressed_again(start):
    game = start()
    game.step(key_down(pygame.K_a))
    for _ in range(5):
        game.step(text_input("a"), dt=0.1)
    assert typed_so_far(game) == "10"
    game.step(pygame.Event(pygame.KEYUP, key=pygame.K_a, mod=0, scancode=0))
    game.press("a")
    assert typed_so_far(game) == "a"


def test_keys_in_the_frame_that_opens_a_field_are_typed_once(start):
    game = start()
    a, two, five = (pygame.Event(pygame.KEYDOWN, key=ord(c), unicode=c, mod=0, scancode=0) for c in "a25")
    game.step(a, two)
    game.step(five, text_input("5"))
    assert typed_so_far(game) == "25"


def test_a_held_delete_repeats_in_a_field(start):
    game = start()
    game.press("a")
    game.type("12345")
    game.press("home", "right")
    game.step(key_down(pygame.K_DELETE))
    game.wait(1)
    assert typed_so_far(game) == "1"

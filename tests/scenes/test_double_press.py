"""A double press of any control, by any device, does that control's job once."""

import pygame
import pytest
from pygame import FRect

from game.scenes.rules import RulesScene
from game.scenes.table.scene import TableScene
from game.ui import dialogs
from game.ui.intents import BACK, FULLSCREEN, MUTE
from game.ui.widgets import Flat
from game.views import keys
from tests.scenes.test_home import fill, three_people
from tools.driver import press
from tools.hands import TWO_PAIR

GAP = 0.15


def quickly(game, act, *targets):
    for number, target in enumerate(targets):
        game.deliberate = not number
        act(target)
        game.step(dt=GAP / 2)
        game.step(dt=GAP / 2)
    game.deliberate = True


def double_click(game, target):
    quickly(game, game.click, *[game.widget(target).rect.center] * 2)


def state(game):
    game.settle()
    # The address for phones is new each time.
    lines = [line.text for line in game.frame.lines if not line.floating and line.text != game.context.phones.address]
    return [type(scene) for scene in game.stage.scenes], lines, repr(game.context.preferences)


@pytest.mark.parametrize(
    ("screen", "way"),
    [
        (None, ()),
        (None, ("s",)),
        ("table", ()),
        ("table", ("space",)),
        ("table", ("a",)),
        ("practice", ("k",)),
        ("home", ()),
    ],
    ids=str,
)
def test_every_control_on_a_screen(start, screen, way):
    def opened():
        game = start(screen, "--reduced-motion", deal=TWO_PAIR)
        press(game, *way)
        return game

    def after(control, times):
        game = opened()
        if control.rect:
            quickly(game, game.click, *[control.rect.center] * times)
        else:
            quickly(game, game.mean, *[control.intent] * times)
        return state(game)

    controls = [control for control in opened().stage.top.widgets() if not control.repeats]
    # The seats of the home set-up are alike, so a few stand for them all.
    controls = controls[8:] if screen == "home" else controls
    assert controls and [control.name for control in controls if after(control, 1) != after(control, 2)] == []


def test_enter_twice_sets_a_typed_ante_and_deals_nothing(start):
    game = start()
    game.press("a")
    game.type("1,000")
    quickly(game, game.press, "return", "return")
    assert (game.on(TableScene).controller.table.rounds, game.controller.table.seats[0].purse.ante) == (0, 1000)


def test_the_key_that_opens_a_field_does_not_type_its_echo_there(start):
    game = start()
    quickly(game, game.press, "a", "a")
    assert game.widget((dialogs.Id.FIELD, 0)).entry.value == "10"


def test_buy_in_does_not_also_sit_out(start):
    game = start("home")
    fill(game, "Starting chips", "5")
    game.click("Start")
    double_click(game, keys.REFILL)
    assert (game.controller.table.seats[0].purse.refills, game.controller.table.seats[0].sitting_out) == (1, False)


@pytest.mark.parametrize("by", ["mouse", "back button", "key"])
def test_back_leaves_one_screen(start, by):
    game = start("practice")
    game.press("v", "escape", "h")
    if by == "mouse":
        double_click(game, BACK)
    elif by == "key":
        quickly(game, game.mean, BACK, BACK)
    else:
        quickly(game, game.step, *[pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(9, 300), button=pygame.BUTTON_X1)] * 2)
    assert game.on(TableScene)


@pytest.mark.parametrize(
    ("intent", "setting"), [(MUTE, "muted"), (FULLSCREEN, "fullscreen")], ids=["mute", "fullscreen"]
)
def test_keys_that_work_everywhere_switch_once(start, intent, setting):
    game = start()
    quickly(game, game.mean, intent, intent)
    assert getattr(game.context.preferences, setting)


def test_h_twice_leaves_the_rules_open(start):
    game = start()
    quickly(game, game.press, "h", "h")
    assert game.on(RulesScene)


def test_reset_flips_no_setting_underneath(start):
    game = start(None)
    game.press("s")
    before = repr(game.context.preferences)
    game.click("Reset balances")
    double_click(game, dialogs.Id.YES)
    assert repr(game.context.preferences) == before


@pytest.mark.parametrize("speed", ["slow", "normal", "fast", "instant"])
def test_peek_raise_peek_never_opens_the_next_persons_cards(start, speed):
    game = three_people(start, speed=speed)
    press(game, "space", "p")
    quickly(game, game.press, "r", "p", "p", "p")
    game.settle()
    assert (game.controller.table.turn, game.controller.board.looking) == (1, None)


def test_deliberate_fast_play_loses_no_press(start):
    game = start()
    game.deliberate = False
    game.press("2", "2", "2", "up", "up", "backspace", "backspace")
    game.click("Chip 1", times=2)
    assert game.controller.table.seats[0].purse.ante == 27
    game.press("space", "r", "space", "r", "space", "f", "space", "f")
    assert len(game.context.profile.ledgers[game.controller.currency].entries) == 4


@pytest.mark.parametrize(("gap", "left"), [(0.45, 1), (0.55, 0)])
def test_a_control_that_slides_under_the_pointer_waits_out_a_double_click(start, gap, left):
    game = start()
    sliding = [Flat("Sell", FRect(0, 0, 90, 40), lambda: sliding.pop(0), id=number) for number in range(2)]
    game.stage.top.widgets = lambda: sliding[:1]
    game.deliberate = False
    game.click((20, 20))
    game.wait(gap, frame=0.05)
    game.click((20, 20))
    assert len(sliding) == left

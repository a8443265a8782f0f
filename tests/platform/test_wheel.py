import pygame
import pytest


def turn(game, y, precise=None, flipped=False, dt=0.1):
    game.step(pygame.Event(pygame.MOUSEWHEEL, x=0, y=y, precise_y=precise or y, flipped=flipped), dt=dt)


def ante(game):
    return game.controller.table.seats[0].purse.ante


def antes_by_key(start, key, count):
    game, antes = start(), []
    for _ in range(count):
        game.press(key)
        antes.append(ante(game))
    return antes


@pytest.mark.parametrize(("y", "precise"), [(1, 1.0), (1, 0.2), (0, 0.2), (4, 4.0)])
def test_a_trackpad_stroke_moves_the_ante_a_few_steps(start, y, precise):
    few, game = antes_by_key(start, "up", 4), start()
    for _ in range(30):
        turn(game, y, precise, dt=1 / 60)
    assert ante(game) in few


def test_each_notch_of_a_briskly_turned_wheel_is_one_step(start):
    expected, game, antes = antes_by_key(start, "up", 8), start(), []
    for _ in expected:
        turn(game, 1, dt=1 / 15)
        antes.append(ante(game))
    assert antes == expected


@pytest.mark.parametrize(("y", "key"), [(-1, "up"), (1, "down")])
def test_natural_scrolling_does_not_reverse_the_ante(start, y, key):
    expected, game = antes_by_key(start, key, 1), start()
    turn(game, y, flipped=True)
    assert [ante(game)] == expected


@pytest.mark.parametrize("flipped", [False, True])
def test_the_rules_scroll_as_the_system_says_and_by_parts_of_a_notch(start, flipped):
    game = start()
    game.press("h")
    for _ in range(4):
        turn(game, 0, -0.25, flipped, dt=0)
    game.settle()
    assert game.stage.top.scroll == 80


@pytest.mark.parametrize("flipped", [False, True])
def test_parts_of_a_notch_add_up_to_a_row_of_the_review(start, flipped):
    game = start()
    game.press(*["space", "f"] * 14, "v")
    game.settle()
    top = game.text
    turn(game, -1)
    one_down = game.text
    turn(game, 1)
    assert game.text == top != one_down
    for _ in range(4):
        turn(game, 0, -0.25, flipped, dt=0)
    assert game.text == one_down

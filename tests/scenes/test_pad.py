import pygame
import pytest

from game.engine.settlement import Decision
from game.platform.inputs import ARROWS
from game.scenes.home.set_up import HomeSetUp
from game.scenes.table.scene import TableScene
from game.scenes.title import TitleScene
from game.ui import focus
from game.ui.pad_dialogs import CommandMenu, ScreenKeyboard


def steer(game, pad, target):
    """By the D-pad alone, along the shortest way."""
    widgets = [widget for widget in game.stage.top.controls() if widget.focusable]
    if game.stage.top.focus not in [widget.id for widget in widgets]:
        pad.press("up")
    ways, goal = {game.stage.top.focus: ()}, game.widget(target).id
    reached = [widget for widget in widgets if widget.id in ways]
    for widget in reached:
        for name, way in ARROWS.items():
            if (near := focus.toward(widgets, widget, way)).id not in ways:
                ways[near.id] = *ways[widget.id], name
                reached.append(near)
    pad.press(*ways[goal])
    assert game.stage.top.focus == goal


def work(game, pad, *targets):
    for target in targets:
        steer(game, pad, target)
        pad.press("south")


def purse(game, seat=0):
    return game.controller.table.seats[seat].purse


def decisions(game):
    return [entry.record.decision for entry in game.context.profile.ledgers[game.controller.currency].entries]


def test_a_pad_plays_from_the_title_with_a_button_each_for_deal_raise_and_fold(start, plug):
    game = start(None)
    pad = plug(game)
    pad.press("south", "rb", "rb", "lb")
    assert purse(game).ante == 15
    pad.press("rt", "north", "south", "west")
    assert decisions(game) == [Decision.RAISE, Decision.FOLD]
    pad.press("east")
    assert isinstance(game.stage.top, TitleScene)


def test_confirm_and_back_never_decide_a_hand(start, plug):
    game = start()
    pad = plug(game)
    pad.press("south", "south", "south", "rt", "east", "east")
    assert game.controller.table.turn == 0 and isinstance(game.stage.top, TableScene)


def test_hints_follow_the_device_last_used(start, plug):
    game = start()
    pad = plug(game)
    assert "Space" in game.text
    pad.press("rb")
    assert "RT" in game.text.split() and not {"Space", "Esc"} & set(game.text.split())
    game.press("up")
    assert "Space" in game.text and "RT" not in game.text.split()


def test_start_opens_a_menu_of_what_the_letters_do(start, plug):
    game = start()
    pad = plug(game)
    pad.press("start")
    assert isinstance(game.stage.top, CommandMenu) and "Raise, or stay in" not in game.text
    work(game, pad, "Double the Ante")
    assert purse(game).ante == 20 and isinstance(game.stage.top, TableScene)


def test_a_double_press_of_start_or_confirm_counts_once(start, plug):
    game = start(None)
    pad = plug(game)
    game.deliberate = False
    pad.press("south", "south")
    assert game.controller.table.rounds == 0 and game.controller.betting
    pad.press("start", "start")
    assert isinstance(game.stage.top, CommandMenu)


def test_amounts_and_names_are_typed_on_the_screen(start, plug):
    game = start()
    pad = plug(game)
    pad.press("start")
    work(game, pad, "Type an exact Ante")
    pad.press("south")
    assert isinstance(game.stage.top, ScreenKeyboard)
    work(game, pad, *"379")
    pad.press("west", "start")
    work(game, pad, "OK")
    assert purse(game).ante == 37
    pad.press("east")
    work(game, pad, "Home game")
    name = next(widget for widget in game.on(HomeSetUp).widgets() if widget.takes_text)
    work(game, pad, name.id, *"Zo", "é")
    pad.press("start")
    work(game, pad, "Start")
    assert game.controller.table.seats[0].name == "Zoé"


def test_a_drifting_stick_does_nothing_and_a_push_is_one_step(start, plug):
    game = start(None, "--reduced-motion")
    pad = plug(game)
    game.settle()
    frame, first = game.frame, game.stage.top.focus
    for share in (0.1, 0.3, -0.25, 0.45, 0.2):
        pad.lean(1, share)
        game.wait(0.5)
    assert game.frame is frame
    for share in (0.7, 0.55, 0.9, 0.5, 0.8, 0):
        pad.lean(1, share)
    pad.press("up")
    assert game.stage.top.focus == first


def test_a_held_shoulder_repeats_until_it_is_let_go_and_deal_never_does(start, plug):
    game = start()
    pad = plug(game)
    pad.hold("rb", True)
    game.wait(1)
    pad.hold("rb", False)
    ante = purse(game).ante
    pad.hold("rt", True)
    game.press("f")
    game.wait(1)
    assert 20 < ante == purse(game).ante and game.controller.betting


def test_a_pad_may_go_and_come_back_mid_hand(start, plug):
    game = start()
    pad = plug(game)
    pad.press("rt")
    pad.unplug()
    assert "Pad 1 is unplugged." in game.text and game.controller.table.turn == 0
    pad.plug()
    pad.press("north")
    assert decisions(game) == [Decision.RAISE]


def test_a_pad_picks_a_card_swaps_it_and_sizes_the_raise(start, plug):
    game = start("table", "--swap-fee", "0.5", "--raise-to", "4")
    pad = plug(game)
    pad.press("rt")
    first = game.controller.board.seats[0].cards[0].card
    pad.press("left", "south", "lt")
    assert game.controller.board.view.spot.swap.out == first
    pad.press("rb")
    assert "Raise 30" in game.text


@pytest.mark.parametrize("way", ARROWS)
def test_where_cards_can_be_swapped_the_first_move_finds_a_card_and_never_fold(start, plug, way):
    game = start("table", "--swap-fee", "0.5", "--raise-to", "4")
    pad = plug(game)
    pad.press("rt", way, "south")
    assert game.controller.board.picked and not decisions(game)
    shoulders = sorted((line.stamp[1], line.text) for line in game.frame.lines if line.text in ("LB", "RB"))
    assert [name for _, name in shoulders] == ["LB", "RB"]


def test_the_menu_does_not_say_where_else_a_command_works(start, plug):
    game = start("practice")
    plug(game).press("start")
    assert {"Sprint", "Describe this screen"} <= {widget.label for widget in game.stage.top.widgets()}


def test_each_pad_bets_and_plays_for_its_own_seat(start, plug):
    game = start("home", deal="As Ah 5d 4c 3s / Ks Kh 5c 4d 3h / Qs Qh 9d 7c 2s")
    game.click("Person in seat 2", "Start")
    one, two = plug(game), plug(game)
    one.press("lt")
    two.press("lt", "rb")
    antes = [purse(game, seat).ante for seat in (0, 1)]
    assert antes[1] > antes[0]
    one.press("rt")
    two.press("lt")
    assert game.controller.board.looking is None and "on pad 1" in game.text
    one.press("lt", "north", "lt")
    assert game.controller.table.turn == 1 and game.controller.board.looking is None
    two.press("lt")
    assert game.controller.board.looking == 1
    two.unplug()
    assert game.controller.board.looking is None
    one.press("lt", "west")
    assert game.controller.betting


def test_the_screen_stays_on_while_a_pad_is_in_use(start, plug):
    pad = plug(game := start())
    pad.press("up")
    assert not pygame.display.get_allow_screensaver()
    game.press("up")
    assert pygame.display.get_allow_screensaver()

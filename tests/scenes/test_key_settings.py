from random import Random

from game.scenes.key_settings import Id, KeySettings, Rebinding
from game.ui.keymap import Keymap, movable


def rebind(game, usual, *presses):
    game.press("s")
    game.click("Change the keys", (Id.KEY, usual))
    game.press(*presses)


def test_a_rebound_key_works_and_is_hinted_and_the_old_one_rests(start):
    game = start()
    rebind(game, "r", "q", "escape", "escape", "space", "r")
    assert game.controller.table.turn == 0 and "Q" in game.text.split() and "R" not in game.text.split()
    game.press("q")
    assert game.controller.table.rounds == 1 and game.controller.betting


def test_a_clash_is_named_and_swapped_only_on_a_second_press(start):
    game = start()
    rebind(game, "r", "f")
    assert "F is for: fold, or go out." in game.text and game.context.preferences.keys == {}
    game.press("f")
    assert game.context.preferences.keys == {"r": "f", "f": "r"}
    game.click(Id.RESET)
    assert game.context.preferences.keys == {} and isinstance(game.stage.top, KeySettings)


def test_keys_that_must_stay_are_refused_by_name(start):
    game = start()
    rebind(game, "r")
    for key, cause in (("3", "choice 3"), ("tab", "move the focus"), ("-", "Ante down"), ("f5", "use a letter")):
        game.press(key, key)
        assert cause in game.text and isinstance(game.stage.top, Rebinding)
    assert game.context.preferences.keys == {}


def test_a_rebound_letter_still_types_in_a_field(start):
    game = start()
    rebind(game, "a", "k", "k", "escape", "escape", "k", "2", "k", "return")
    assert game.controller.table.seats[0].purse.ante == 2000


def test_after_any_rebinding_every_key_has_one_of_its_own():
    rng, keymap = Random(1), Keymap()
    for _ in range(500):
        keymap = Keymap(moved=tuple(keymap.rebound(rng.choice(movable()), rng.choice([*movable(), *"qu;["])).items()))
        assert [keymap.usual(keymap.key_for(usual)) for usual in movable()] == movable()


def test_a_profile_keeps_the_keys(start, tmp_path):
    flags = ["--profile", str(tmp_path / "me.json")]
    game = start("table", *flags)
    rebind(game, "space", "q")
    assert start("table", *flags).context.preferences.keys == {"space": "q"}


def test_larger_text_is_switched_on_at_once_and_enlarges_small_words(start):
    game = start(size=(1280, 720))

    def width():
        return next(line.stamp[0].width for line in game.frame.lines if line.text == "Straight Flush")

    usual = width()
    game.press("s")
    game.click("Larger text")
    game.press("escape")
    assert width() > 1.2 * usual


def test_space_does_nothing_once_it_is_moved(start):
    game = start()
    rebind(game, "space", ";", "escape", "escape", "space")
    assert game.controller.betting and game.controller.table.turn is None
    game.press(";")
    assert game.controller.table.turn == 0

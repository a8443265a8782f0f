"""Names in any script: their fonts, their order on a line, and their letters in a field."""

import subprocess
import sys

import pygame
import pytest

from game.language import _, all_of
from game.language.letters import letters, too_long
from game.profile.tables import why_not_name
from game.ui import carets, fonts, text
from game.ui.runs import runs
from game.ui.theme import WHITE, bold

NAMES = ["美咲", "محمد", "דנה", "नमिता", "สมชาย", "민준", "علی\u200cرضا", "लक्ष्मीनारायण"]
SEAT = "Name of seat 1"


@pytest.fixture
def typed(start, fonts_for):
    def typed(name):
        game = start("home")
        fonts_for(name)
        game.click(SEAT)
        game.type(name)
        return game, game.widget(SEAT).entry

    return typed


def seen(line):
    return [run.text for run in runs(line, "semibold") if run.text.strip()]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_whole_from_the_field_to_the_podium(typed, name):
    game, entry = typed(name)
    assert entry.value == name and f"{len(letters(name))}/10" in game.text
    assert all(run.shaping for run in runs(name, "semibold"))
    game.click("Start")
    game.press("space", "r")
    game.click("End the evening", "End it")
    game.settle()
    assert name in game.text


def test_limits_count_what_a_person_sees():
    assert letters("नमिता") == ["न", "मि", "ता"] and letters("น้ำ") == ["น้ำ"]
    assert not too_long("मि" * 10, 10) and too_long("मि" * 11, 10) and too_long("a" + "\u0301" * 99, 10)
    assert why_not_name("मि" * 20, ()) is None and "at most 20" in why_not_name("मि" * 21, ())


def test_a_right_to_left_name_leaves_the_rest_of_its_sentence_in_order(start):
    start()
    assert seen(_("{name}: {chips:,} chips", name="דנה", chips=1200)) == ["דנה", ": 1,200 chips"]
    assert seen(_("{name} wins", name="דנה 12")) == ["12", "דנה", " wins"]
    assert seen("דנה לוי") == ["לוי", "דנה"]
    assert seen(all_of(["דנה", "محمد", "Ana"])) == ["דנה", ", ", "محمد", " and Ana"]


def test_arabic_letters_join_and_hebrew_starts_at_the_right(start, fonts_for):
    start()
    fonts_for("سםי")
    assert text.width("سسس", bold(40)) < 0.9 * 3 * text.width("س", bold(40))
    line = text.render("םי", "semibold", 60, WHITE)
    small, large = sorted(pygame.mask.from_surface(line).get_bounding_rects(), key=lambda rect: rect.h)
    assert small.right <= large.left


def test_the_caret_and_backspace_take_a_letter_with_its_marks(typed):
    game, entry = typed("नमिता")
    game.press("left")
    assert entry.caret == 3
    game.press("backspace")
    assert entry.value == "नता"


def test_the_caret_follows_a_right_to_left_name(typed):
    game, entry = typed("محمد")
    places = [carets.caret(entry.value, index, bold(19), 1) for index in entry.stops]
    assert places == sorted(set(places), reverse=True) and places[-1] == 0
    assert carets.selection(entry.value, 1, 3, bold(19), 1) == [(places[3], places[1])]
    game.press("right")
    assert entry.caret == 3


def test_with_no_font_for_a_name_the_field_says_so(start, monkeypatch):
    monkeypatch.setattr(fonts, "installed_font", lambda letter, bold: None)
    game = start("home")
    game.click(SEAT)
    game.type("美")
    assert "No font on this computer" in game.text and game.widget(SEAT).entry.value == "Player 1"


def test_a_game_with_no_such_name_looks_for_no_font():
    script = """
import sys, pygame.sysfont
from tools.driver import Driver
game = Driver("--start", "home", "--speed", "instant")
game.press("return", "space", "r")
game.close()
assert not {"regex", "bidi", "fontTools"} & set(sys.modules) and not pygame.sysfont.Sysfonts
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).returncode == 0

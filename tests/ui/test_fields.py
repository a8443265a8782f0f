import pygame
import pytest

from game.platform import clipboard
from game.ui import text
from game.ui.theme import bold

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI, "shift": pygame.KMOD_LSHIFT}
WORDS = "one two 3,000"


def fields(game):
    return [widget for widget in game.stage.top.widgets() if widget.takes_text]


def marked(game):
    """The first field's text, with its selection in brackets or its caret as a bar."""
    entry = fields(game)[0].entry
    start, end = entry.span
    return entry.value[:start] + (f"[{entry.selection}]" if entry.selection else "|") + entry.value[end:]


def chords(game, keys):
    for chord in keys.split():
        *held, name = chord.split("+")
        event = {"key": pygame.key.key_code(name), "mod": sum(MODIFIERS[word] for word in held), "scancode": 0}
        game.step(pygame.Event(pygame.KEYDOWN, event), pygame.Event(pygame.KEYUP, event))


def pointer(game, kind, index, clicks=1, size=26):
    field = fields(game)[0]
    x = field.rect.x + 10 + text.drawn_width(field.entry.value[:index], bold(size), game.stage.viewport.scale)
    pos = game.stage.viewport.to_pixels((x, field.rect.centery))
    game.step(pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT, clicks=clicks), dt=0.05)


def click(game, index, **options):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
        pointer(game, kind, index, **options)


@pytest.fixture
def game(start):
    game = start()
    game.press("a")
    game.wait(1)
    assert marked(game) == "[10]"
    game.type(WORDS)
    clipboard.write(" 25\r\n")
    return game


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("left shift+left shift+left", "one two 3,[00]0"),
        ("left left shift+home", "[one two 3,0]00"),
        ("home right shift+end", "o[ne two 3,000]"),
        ("shift+left shift+right", "one two 3,000|"),
        ("ctrl+a left", "|one two 3,000"),
        ("cmd+a right", "one two 3,000|"),
        ("ctrl+left ctrl+left", "one |two 3,000"),
        ("home ctrl+right ctrl+shift+right", "one[ two] 3,000"),
        ("ctrl+backspace ctrl+backspace", "one |"),
        ("home ctrl+delete delete", "|two 3,000"),
        ("delete home backspace left", "|one two 3,000"),
        ("left shift+left shift+left backspace", "one two 3,|0"),
        ("ctrl+a ctrl+v", "25|"),
        ("home shift+insert", "25|one two 3,000"),
        ("home ctrl+shift+right cmd+c end cmd+v", "one two 3,000one|"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "3,000|one two "),
        ("ctrl+x ctrl+c ctrl+v", "one two 3,00025|"),
    ],
)
def test_editing_keys(game, keys, result):
    chords(game, keys)
    assert marked(game) == result


@pytest.mark.parametrize(("pasted", "message"), [("9" * 17, "The limit is 16"), ("\u0378", "No font"), (" ", WORDS)])
def test_a_paste_that_is_not_taken_loses_nothing(game, pasted, message):
    clipboard.write(pasted)
    chords(game, "ctrl+a ctrl+v")
    assert marked(game) == f"[{WORDS}]" and message in game.text


@pytest.mark.parametrize("size", [(640, 360), (1700, 1100)])
def test_a_click_places_the_caret(game, size):
    game.resize(size)
    for index in (0, 5, 12):
        game.wait(0.6)
        click(game, index)
        assert marked(game) == f"{WORDS[:index]}|{WORDS[index:]}"


def test_a_drag_selects_and_typing_replaces_that(game):
    pointer(game, pygame.MOUSEBUTTONDOWN, 7)
    pointer(game, pygame.MOUSEMOTION, 4)
    pointer(game, pygame.MOUSEBUTTONUP, 4)
    assert marked(game) == "one [two] 3,000"
    game.type("2")
    assert marked(game) == "one 2| 3,000"


def test_a_double_click_selects_a_word_and_a_third_all(game):
    for clicks, result in enumerate(["one two 3,|000", "one two [3,000]", f"[{WORDS}]"], 1):
        click(game, 10, clicks=clicks)
        assert marked(game) == result


def test_a_first_click_or_tab_selects_all_and_a_further_click_places_the_caret(start):
    game = start("home")
    click(game, 3, size=19)
    assert marked(game) == "[Player 1]"
    game.wait(1)
    click(game, 3, size=19)
    assert marked(game) == "Pla|yer 1"
    chords(game, "tab shift+tab")
    assert marked(game) == "[Player 1]"


def test_half_composed_text_shows_and_is_not_yet_the_value(start):
    game = start("home")
    game.click("Name of seat 1")
    game.type("Ana")
    game.step(pygame.Event(pygame.TEXTEDITING, text="ño", start=2, length=0))
    assert "Anaño" in game.text and game.widget("Name of seat 1").entry.value == "Ana"
    game.step(pygame.Event(pygame.TEXTEDITING, text="", start=0, length=0))
    assert "Anaño" not in game.text

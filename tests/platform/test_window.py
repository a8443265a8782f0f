import re
import signal
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.table import Table
from game.platform.jobs import Jobs
from game.platform.window import fitted
from game.profile.preferences import LARGEST_WINDOW, SMALLEST_WINDOW
from game.ui.compositor import Compositor
from tools.tour import tours, visit


@pytest.mark.parametrize(
    ("wanted", "screen", "size"),
    [
        ((1280, 720), (1920, 1080), (1280, 720)),
        ((1280, 720), (1024, 600), (896, 504)),
        ((1280, 720), (1280, 720), (1109, 624)),
        ((7680, 4320), (1920, 1080), (1749, 984)),
        ((7680, 360), (1920, 1080), (1904, 360)),
        ((1280, 720), (640, 480), (624, 360)),
    ],
    ids=["roomy", "netbook", "1080p at 150%", "over-large", "a ribbon", "under the smallest"],
)
def test_the_size_on_a_screen(wanted, screen, size):
    assert fitted(wanted, SMALLEST_WINDOW, screen) == size


@given(
    st.tuples(*map(st.integers, SMALLEST_WINDOW, LARGEST_WINDOW)),
    st.tuples(st.integers(320, 8000), st.integers(240, 5000)),
)
def test_any_size_leaves_room_for_a_title_bar_and_never_grows(wanted, screen):
    width, height = fitted(wanted, SMALLEST_WINDOW, screen)
    assert 0 < width <= min(wanted[0], screen[0] - 4) and 0 < height <= min(wanted[1], screen[1] - 2 * 40)


def test_with_no_real_screen_any_size_is_honoured(start):
    assert start(size=(2560, 1440)).stage.viewport.size == (2560, 1440)


@pytest.mark.parametrize("tour", tours())
def test_a_window_with_an_alpha_channel_gets_the_same_solid_picture(counted_once, tour):
    compositor, window, wrong = Compositor(), pygame.Surface((640, 360), pygame.SRCALPHA), {}
    # As a window's surface is: it has the channel, and no blending of its own.
    window.set_alpha(None)
    for name, game in visit(tour, window.size, "--speed", "instant"):
        plain = game.app.window.get_surface()
        if plain.size == window.size:
            compositor.paint(window, game.frame.stamps)
            shown = pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(plain, "RGB")
            wrong[name] = not shown or set(window.get_buffer().raw[3::4]) != {255}
    assert wrong and [name for name in wrong if wrong[name]] == []


def test_no_artwork_takes_the_windows_format():
    sources = (Path(__file__).parents[2] / "game").rglob("*.py")
    lines = [line for path in sources for line in path.read_text(encoding="utf-8").splitlines()]
    made = [line for line in lines if re.search(r"\bSurface\(|\.convert\(\)", line)]
    assert made and [line for line in made if not re.search("SRCALPHA|_NO_ALPHA", line)] == []


@pytest.mark.parametrize(
    ("events", "silent"),
    [
        ([], False),
        ([pygame.WINDOWFOCUSLOST], True),
        ([pygame.WINDOWMINIMIZED], True),
        ([pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED], True),
        ([pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSGAINED], False),
    ],
)
def test_music_plays_only_while_the_player_is_at_the_window(start, events, silent):
    game = start()
    game.step(*map(pygame.Event, events))
    assert pygame.mixer.music.get_busy() != silent


def test_the_screensaver_is_allowed(start):
    start()
    assert pygame.display.get_allow_screensaver()


def test_text_input_is_on_only_in_a_field_and_sits_at_it(start, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    game = start()
    assert calls == ["off"]
    game.press("a", "5")
    field = game.stage.top.typing
    game.press("escape")
    assert calls == ["off", "on", pygame.Rect([length / 2 for length in field]), "off"]


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_inside_an_engine_command_ends_the_game_after_that_frame(start, monkeypatch, name):
    if not hasattr(signal, name):
        pytest.skip(f"this system has no {name}")
    number, deal, game = getattr(signal, name), Table.deal, start()

    def interrupted_deal(*arguments):
        signal.raise_signal(number)
        return deal(*arguments)

    monkeypatch.setattr(Table, "deal", interrupted_deal)
    # The tests may have been started with the signal ignored.
    before = signal.signal(number, signal.default_int_handler)
    pygame.event.clear()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0))
    try:
        game.app.run()
        interrupted = False
    except KeyboardInterrupt:
        interrupted = True
    assert (game.controller.table.rounds, interrupted) == (1, name == "SIGINT")
    # Opening another closes this one.
    start()
    assert signal.signal(number, before) is signal.default_int_handler


@pytest.mark.parametrize(("system", "interval"), [("win32", 0.001), ("linux", 0.0001)])
def test_threads_switch_quickly_but_never_by_a_busy_wait(monkeypatch, system, interval):
    asked = []
    monkeypatch.setattr(sys, "setswitchinterval", asked.append)
    monkeypatch.setattr(sys, "platform", system)
    Jobs().close()
    assert asked == [interval]

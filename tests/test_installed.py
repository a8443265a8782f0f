"""The game as a newcomer gets it: installed outside the checkout, and played in a real window."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from pygame import FRect

from game.scenes.table.layout import SOLO, deal_button
from game.ui.canvas import Viewport
from tools.hands import TWO_PAIR
from tools.phone import open_socket

ROOT = Path(__file__).parent.parent
MISSING = [tool for tool in ("Xvfb", "xdotool", "openbox", "xclip", "git") if not shutil.which(tool)]
pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the window is driven through X11"),
    pytest.mark.skipif(bool(MISSING) and not os.environ.get("CI"), reason=f"a real window needs {', '.join(MISSING)}"),
    pytest.mark.xdist_group("installed"),
]


def run(*words, **options):
    return subprocess.run(
        list(map(str, words)), check=True, capture_output=True, text=True, timeout=600, **options
    ).stdout


def install(folder, source):
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    run(sys.executable, "-m", "pip", "--python", folder / "venv/bin/python", "install", "--no-compile", source)
    return folder / "venv/bin/caribbean-stud"


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return install(folder, next(folder.glob("*.whl")))


@contextmanager
def running(*words, **options):
    process = subprocess.Popen(list(map(str, words)), **options)
    try:
        yield process
    finally:
        process.terminate()
        process.communicate(timeout=30)


@contextmanager
def x_server(screen):
    """The environment of a private X server with a window manager."""
    words = ("Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-noreset", "-screen", 0, f"{screen}x24")
    with running(*words, stdout=subprocess.PIPE, text=True) as server:
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYTHON", "WAYLAND"))
        }
        environment |= {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        with running("openbox", env=environment, stderr=subprocess.DEVNULL):
            yield environment


@pytest.fixture(scope="module")
def desktop():
    with x_server("1600x900") as environment:
        yield environment


@contextmanager
def window(command, desktop, folder, *flags):
    options = {
        "env": desktop | {"HOME": str(folder), "SDL_AUDIODRIVER": "dummy"},
        "cwd": folder,
        "stderr": subprocess.PIPE,
    }
    with running(command, "--start", "table", "--speed", "instant", *flags, **options) as game:
        found = run("xdotool", "search", "--sync", "--onlyvisible", "--pid", game.pid, env=desktop).split()[0]
        run("xdotool", "windowfocus", "--sync", found, env=desktop)
        yield game, found


def hands_after(act, history, count):
    """A new window may drop its first input, so the moves, which are safe to repeat, are made until they land."""
    for _ in range(10):
        act()
        for _ in range(60):
            if len(lines := history.read_text().splitlines()) >= count:
                return [json.loads(line) for line in lines]
            time.sleep(0.05)
    raise AssertionError("the hand was never settled")


def test_a_hand_by_keys_and_one_by_mouse_from_the_wheel(from_wheel, desktop, tmp_path):
    history = tmp_path / "history.jsonl"
    fold, deal = ([round(n) for n in rect.center] for rect in (FRect(SOLO.fold), deal_button(Viewport((1280, 720)))))
    with window(from_wheel, desktop, tmp_path, "--deal", TWO_PAIR, "--history", history) as (game, found):
        first = hands_after(lambda: run("xdotool", "key", "space", "r", env=desktop), history, 1)[0]
        clicks = [word for at in (deal, fold) for word in ("mousemove", "--window", found, *at, "click", 1)]
        second = hands_after(lambda: run("xdotool", *clicks, env=desktop), history, 2)[1]
        game.send_signal(signal.SIGTERM)
        assert (game.wait(20), game.stderr.read()) == (0, b"")
    assert [(hand["outcome"], hand["balance"]) for hand in (first, second)] == [("win", 10_050), ("fold", 10_040)]


def test_on_a_small_screen_it_fits_takes_a_paste_and_ends_on_a_hang_up(from_wheel, tmp_path):
    history = tmp_path / "history.jsonl"
    (tmp_path / "amount").write_text("125\n")
    with (
        x_server("1024x600") as small,
        running("xclip", "-quiet", "-selection", "clipboard", tmp_path / "amount", env=small, stderr=subprocess.PIPE),
        window(from_wheel, small, tmp_path, "--history", history) as (game, found),
    ):
        assert "Geometry: 896x504" in run("xdotool", "getwindowgeometry", found, env=small)
        # Shift comes first for the window to drop.
        names = ("shift", "a", "ctrl+v", "Return", "space", "f")
        keys = [word for name in names for word in ("key", name, "sleep", 0.6)]
        assert hands_after(lambda: run("xdotool", *keys, env=small), history, 1)[0]["balance"] == 10_000 - 125
        game.send_signal(signal.SIGHUP)
        assert (game.wait(20), game.stderr.read()) == (0, b"")


def test_a_phone_joins_the_game_from_the_wheel(from_wheel, tmp_path):
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": ""}
    words = from_wheel, "--phones", "127.0.0.1:0"
    with running(*words, env=unseen, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as game:
        host, code = game.stdout.readline().strip().removeprefix("http://").split("/")
        with open_socket(host, code) as phone:
            phone.recv(20)
            phone.send(json.dumps({"do": "join", "name": "Ana"}))
            assert "Welcome, Ana!" in phone.recv(20)
            game.send_signal(signal.SIGTERM)
            assert "The host has left" in phone.recv(20) and game.wait(20) == 0


def test_the_readmes_one_line_sets_up_and_plays(desktop, tmp_path):
    line = re.search(r"```sh\n(.+)\n", (ROOT / "README.md").read_text(encoding="utf-8"))[1]
    run("git", "clone", ROOT, tmp_path / "clone")
    # In two parts, so that the game has a process number to find its window by.
    set_up, _, play = line.rpartition("&&")
    options = {"env": desktop | {"SDL_AUDIODRIVER": "dummy"}, "cwd": tmp_path / "clone"}
    run("sh", "-c", set_up, **options)
    with running("sh", "-c", f"exec {play}", **options) as game:
        found = run("xdotool", "search", "--sync", "--onlyvisible", "--pid", game.pid, env=desktop).split()[0]
        assert run("xdotool", "getwindowname", found, env=desktop).strip() == "Caribbean Stud"


def test_from_a_git_url_it_has_all_its_assets_writes_nothing_and_stops_on_ctrl_c(desktop, tmp_path):
    command, home = install(tmp_path, f"git+{ROOT.as_uri()}"), tmp_path / "home"
    installed = next(tmp_path.glob("venv/lib/*/site-packages/game/assets"))
    committed = run("git", "ls-tree", "-r", "--name-only", "HEAD", "assets", cwd=ROOT).split()
    assert {f"assets/{path.relative_to(installed)}" for path in installed.rglob("*.*")} == set(committed)
    home.mkdir()
    with window(command, desktop, home) as (game, _):
        run("xdotool", "key", "--delay", 300, "space", "f", "space", env=desktop)
        game.send_signal(signal.SIGINT)
        assert (game.wait(20), game.stderr.read()) == (130, b"")
    assert list(home.iterdir()) == []

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__, cli
from game.cli.arguments import help_for, parse_arguments
from game.cli.flags import FLAGS, Command
from game.profile.preferences import Preferences

ROOT = Path(__file__).parent.parent
SPOT = ("odds", "As Kh Jd 8c 3s", "--up", "8d")


@pytest.fixture
def run(capsys, monkeypatch, counted):
    monkeypatch.setattr(cli.edge, "analyse", counted)
    return lambda *words: (cli.main(words), *capsys.readouterr())


def python(*words, **environment):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "DISPLAY", "WAYLAND"))}
    return subprocess.run(
        [sys.executable, *words], cwd=ROOT, env=kept | environment, capture_output=True, text=True, timeout=60
    )


def test_odds_as_json(run):
    assert json.loads(run(*SPOT, "--json")[1]) == {
        "holdings": 163185,
        "no_qualify": 81373,
        "win": 3860,
        "tie": 81,
        "lose": 77871,
        "raise_ev": pytest.approx(-0.861966, abs=1e-6),
        "fold_ev": -1.0,
        "best": "raise",
    }


def test_a_hand_may_be_five_arguments(run):
    assert run("odds", "a♠", "KH", "jd,", "8c", "3s", "--up", "8♦") == run(*SPOT)


def test_rule_options_reach_the_odds(run):
    answer = json.loads(run(*SPOT, "--rules", "home", "--qualifier", "pair", "--no-bonus", "--json")[1])
    assert answer["win"] == 0
    assert answer["raise_ev"] == pytest.approx(2 * (answer["no_qualify"] - answer["lose"]) / 163185)
    richer = json.loads(run(*SPOT, "--pays", "100,50,20,7,5,4,3,2,2", "--json")[1])
    assert richer["raise_ev"] == pytest.approx(-0.861966 + 2 * 3860 / 163185, abs=1e-6)


def test_edge_as_json_and_for_people(run):
    answer = json.loads(run("edge", "--json")[1])
    assert (answer["deals"], answer["net"]) == (19933230517200, -1041372912372)
    figures = [answer[name] for name in ("house_edge", "per_chip_staked", "standard_deviation")]
    assert figures == pytest.approx([0.052243, 0.025552, 2.24295], abs=1e-5)
    assert sum(row["net"] * row["deals"] for row in answer["outcomes"]) == answer["net"]
    assert "16.607%" in run("edge", "--strategy", "always")[1]
    assert "Player's edge" in run("edge", "--rules", "home")[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("odds", "As As Jd 8c 3s", "--up", "8d"), "twice"),
        (("odds", "As Kh Jd 8c 3s"), "--up"),
        (("edge", "--strategy", "lucky"), "three-rules"),
        (("edge", "--pays", "1,2,3"), "nine numbers"),
        (("edge", "--pays", "100,50,20,7,5,4,3,2,-1"), "from 0 to"),
        (("edge", "--pays", "1,000,50,20,7,5,4,3,2"), 'has 8: "1,000" is one number'),
        (("edge", "--pays"), "--pays needs a value"),
        (("edge", "--qualifier", "раir"), "Cyrillic"),
        (("edge", "--qualifier", "Trips"), '"Trips" is not one of ace-king or pair'),
        (("edge", "--jsno"), "Did you mean --json?"),
        (("edge", "--qual", "pair"), "Did you mean --qualifier?"),
        (("edge", "json"), "two hyphens"),
        (("edge", "odds"), "second command"),
        (("edge", "--json=no"), "takes no value"),
        (("egde",), "Did you mean edge?"),
        (("--strategy", "pair"), "belongs to edge"),
        (("--seed", "1", "edge"), "--seed does not apply to edge. It belongs to playing."),
        (("--balance", "2", "500"), "Put quotes round"),
        (("--balance", "1.000"), "two readings"),
        (("--balance", "-2k"), '"-2k" is not from 0'),
        (("edge", "--no-bonus"), "--rules home"),
        (("--size", "99999999x1"), "from 640x360 to 7680x4320"),
        (("--size", "big"), "such as 1280x720"),
        (("--balance", "-5"), "from 0 to 999,999,999"),
        (("--balance", "9" * 300), "from 0 to 999,999,999"),
        (("--balance", "9" * 1_000_000), "limit is 400"),
        (("--deal", "As Ks Qs Js Ts"), "slash"),
        (("--deal", "As Ks Qs Js Ts / As 2h 5c 7d 9h"), "twice"),
        (("--start", "table", "--deal", "As Ks Qs Js Ts / 2c 3c 4c 5c 7c / 2d 2h 5d 7d 9h"), "--start home"),
        (("--history", str(ROOT / "no" / "such" / "folder")), "No such file"),
        (("--history", str(ROOT)), "Cannot write the history"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_one_line_and_status_2(run, words, cause):
    status, out, err = run(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    "line",
    [
        "--qualifier pair --pays 200,50,20,7,5,4,3,2,1 --json odds AsKhJd8c3s --up 8d",
        "--up 8d ODDS As Kh --json Jd 8c 3s --qualifier=Pair --pays 200 50 20 7 5 4 3 2 1",
        "odds —json --pays 200, 50, 20, 7, 5, 4, 3, 2, 1 ♠A ♥K ♦J ♣8 ♠3 -up ♦8 --Qualifier pair",
    ],
)
def test_flags_work_wherever_they_stand(run, line):
    assert run(*line.split()) == run(*SPOT, "--qualifier", "pair", "--pays", "200,50,20,7,5,4,3,2,1", "--json")


@pytest.mark.parametrize("command", Command)
def test_a_flag_is_in_a_commands_help_or_refused_by_name(run, command):
    listed = help_for(command).format_help().replace(",", " ").split()
    for name, flag in FLAGS.items():
        assert (name in listed) == (command in flag.commands)
        if name not in listed:
            status, _, err = run(command.value, name)
            assert status == 2 and f"{name} does not apply" in err


@pytest.mark.parametrize("words", [SPOT, ("edge",)])
def test_an_answer_names_its_table_and_a_rising_one_is_warned_of(run, words):
    status, out, err = run(*words, "--pays", "1,2,3,4,5,7,20,50,100")
    assert (status, err.count("\n")) == (0, 1)
    assert "1-2-3-4-5-7-20-50-100" in out and "warning" in err and "Straight Flush pays 2" in err
    assert run(*words)[2] == ""


def test_every_setting_has_a_flag():
    words = (
        "--speed fast --effects-volume 5 --music-volume 6 --mute --fullscreen --four-colour --reduced-motion --learning"
    )
    chosen = cli.play.options_from(parse_arguments([*words.split(), "--read-own-cards"])).preferences
    assert all(value != getattr(Preferences(), name) for name, value in vars(chosen).items())


def test_version():
    assert python("-m", "game", "--version").stdout == f"caribbean-stud {__version__}\n"


def test_the_commands_never_load_pygame_and_odds_never_loads_numpy():
    script = (
        f"import sys, game.cli as c; c.main({SPOT}); assert 'numpy' not in sys.modules; "
        "c.main(['edge']); assert 'pygame' not in sys.modules"
    )
    assert python("-c", script).returncode == 0


def test_a_terminal_that_cannot_print_suits():
    good = python("-m", "game", "odds", "A♠K♥J♦8♣3♠", "--up", "8♦", PYTHONIOENCODING="ascii")
    bad = python("-m", "game", "odds", "A♠K♥J♦8♣3☃", "--up", "8♦", PYTHONIOENCODING="ascii")
    assert (good.returncode, good.stderr, bad.returncode, bad.stderr.count("\n")) == (0, "", 2, 1)


@pytest.mark.parametrize("words", [SPOT, ("--help",)])
def test_a_closed_output_pipe_is_quiet(words):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([sys.executable, "-m", "game", *words], cwd=ROOT, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_exits_with_one_clear_line():
    done = python("-m", "game")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "display" in done.stderr


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("import pygame; del pygame.IS_CE", "pip install pygame-ce"),
        ("import pathlib, game.ui.assets as a; a.folder = lambda: pathlib.Path('nowhere')", "app.svg is missing"),
    ],
)
def test_a_broken_install_says_how_to_mend_it(fault, cause):
    done = python("-c", f"{fault}; import game.__main__", SDL_VIDEODRIVER="dummy")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr


def test_no_sound_device_plays_silently():
    script = (
        "from tools.driver import *; g = Driver('--start', 'table', '--speed', 'instant', audio='none'); "
        "g.press('space', 'f', 'm'); print(g.stage.audio.available, g.play.table.rounds)"
    )
    done = python("-c", script)
    assert (done.stdout.splitlines()[-1], done.stderr) == ("False 1", "")

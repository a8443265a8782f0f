import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__, cli
from game.cli.arguments import parse_arguments, parser_for
from game.cli.flags import FLAGS, Command
from game.engine.rules import FivePlusOne, Jackpot, Qualifier, SideBets, casino
from game.profile.preferences import Preferences

ROOT = Path(__file__).parent.parent
SPOT = ("odds", "As Kh Jd 8c 3s", "--up", "8d")


@pytest.fixture
def run(capsys):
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
        "actions": [
            {"action": "raise", "multiple": 2, "ev": pytest.approx(-0.861966, abs=1e-6)},
            {"action": "fold", "ev": -1.0},
        ],
        "side_bets": {},
        "ante": 10,
        "table": json.loads(run("edge", "--json")[1])["table"],
    }


def test_a_swaps_fee_is_rounded_up_only_for_a_given_ante(run):
    def best(*flags):
        return json.loads(run("odds", "Kh 9h 6h 2h 5c", "--up", "8d", "--json", *flags)[1])["actions"][0]

    for flags, fee in ((("0.25",), 0.25), (("1/4", "--ante", "10"), 0.3), (("25%",), 0.25), (("0",), 0)):
        assert best("--swap-fee", *flags) == {"action": "swap", "card": "5c", "ev": pytest.approx(0.780604397 - fee)}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((*SPOT, "--dead", "8d"), "appears twice"),
        ((*SPOT[:3], "2c 3c 4c 5c 6c"), "one to four cards"),
        ((*SPOT, "--swap-fee", "-1"), "from 0 to 10"),
        ((*SPOT, "--swap-fee", "1/0"), "from 0 to 10"),
        ((*SPOT, "--raise-to", "1x"), "from 2 to 10"),
        ((*SPOT, "--rules", "home", "--swap-fee", "0"), "home game has no swap"),
        *(((command, "--raise-to", "4"), "not counted") for command in ("edge", "visit", "card")),
    ],
)
def test_a_bad_choice_of_actions_gets_its_cause(run, words, cause):
    status, _, error = run(*words)
    assert (status, error.count("\n")) == (2, 1) and cause in error


def test_repeated_cards_add_up(run):
    assert run(*SPOT, "--dead", "2c", "--dead=2d") == run(*SPOT, "--dead", "2c 2d")
    assert run(*SPOT, "--up", "6d") == run(*SPOT[:3], "8d 6d")
    assert "appears twice" in run(*SPOT, "--up", "8d")[2]


def test_any_other_repeated_value_gives_way_to_the_last_with_a_warning(run):
    status, out, err = run("--ante", "5", *SPOT, "--ante", "25", "--json")
    assert (status, json.loads(out)["ante"]) == (0, 25) and "--ante is given more than once" in err


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("As Kh Qd 7c 3s --up 5d 6d", "--up"),
        ("--up 5d 6d As Kh Qd 7c 3s", "--up"),
        ("As Kh Qd 7c 3s --up ace of clubs", "--up"),
        ("--up 5d As Kh Qd 7c 3s --dead 2c 2d", "--dead"),
        ("As Kh Qd 7c 3s --up 5d --max-payout 5 000", "--max-payout"),
    ],
)
def test_a_value_with_spaces_is_told_to_use_quotes(run, line, flag):
    status, _, err = run("odds", *line.split())
    assert status == 2 and f"after {flag}. Put quotes round" in err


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
        (("edge", "--seed", "1"), "--seed does not apply to edge. It belongs to playing."),
        (("--balance", "2", "500"), "Put quotes round"),
        (("--balance", "1.000"), "two readings"),
        (("--balance", "-2k"), '"-2k" is not from 0'),
        (("edge", "--max-payout", "100", "--ante", "51"), "below the Raise"),
        (("--max-payout", "19"), "below the Raise"),
        (("edge", "--jackpot", "9999"), "from 10,000"),
        (("card", "--jackpot-pays", "500,100"), "three numbers"),
        (("edge", "--rules", "home", "--five-plus-one", "5"), "home game has no 5+1"),
        (("--start", "home", "--ante", "5"), "--ante is for a casino table"),
        (("--start", "home", "--jackpot", "10k"), "--jackpot is for a casino table"),
        (("visit",), "either --bankroll"),
        (("visit", "--bankroll", "5", "--risk", "5"), "either --bankroll"),
        (("visit", "--bankroll", "500", "--hands", "2001"), "from 1 to 2,000"),
        (("visit", "--risk", "100"), "under 100%"),
        (("visit", "--risk", "1,000"), "two readings"),
        (("visit", "--risk", "12,500%"), "If you mean 12.5, type that"),
        (("--swap-fee", "1,000"), "two readings"),
        (("--seed=--",), "--seed needs a value"),
        (("odds", "--up", "8d", "As", "Kh", "Jd", "8c", "3x"), "Unknown suit"),
        (("visit", "--risk", "5", "--five-plus-one-pays", "7-6-5-4-3-2-1"), "add --five-plus-one"),
        (("card", "--out", "card.txt"), "end in .png"),
        (("card", "--overwrite"), "needs --out"),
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


def test_a_playing_flag_before_a_command_is_ignored_with_a_warning(run):
    status, out, err = run("--mute", "--seed", "3", *SPOT)
    assert (status, out) == run(*SPOT)[:2]
    assert "--mute is ignored" in err and "--seed is ignored" in err


@pytest.mark.parametrize("command", Command)
def test_a_flag_is_in_a_commands_help_or_refused_by_name(run, command):
    listed = parser_for(command).format_help().replace(",", " ").split()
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


def test_edge_prices_a_whole_table(run):
    words = ["edge", "--ante", "100", "--max-payout", "5k", "--jackpot", "150,000", "--five-plus-one", "$5"]
    answer = json.loads(run(*words, "--json")[1])
    assert (answer["house_edge"], answer["largest_unharmed_ante"]) == (pytest.approx(0.052763, abs=1e-6), 25)
    assert answer["side_bets"] == {
        "jackpot": pytest.approx({"house_edge": 0.198987, "hit_rate": 0.0036615, "break_even_meter": 218_047.4}, 2e-5),
        "five_plus_one": pytest.approx({"house_edge": 0.085614, "hit_rate": 0.072798}, 2e-5),
    }
    assert all(fact in run(*words)[1] for fact in ("5.276%", "up to 25", "19.899%", "8.561%", "218,047"))


def test_a_capped_win_may_be_part_of_an_ante(run):
    words = ["edge", "--ante", "75", "--max-payout", "5000"]
    assert json.loads(run(*words, "--json")[1])["outcomes"][0]["net"] == pytest.approx(1 + 5000 / 75)
    assert "+67.67" in run(*words)[1]


def test_odds_follow_the_cap_and_say_what_the_side_bets_pay(run):
    words = ["odds", "3s3h3d3c5s", "--up", "2d", "--jackpot", "10k", "--five-plus-one", "5", "--ante", "100", "--json"]
    whole, cut = json.loads(run(*words)[1]), json.loads(run(*words, "--max-payout", "1000")[1])
    assert whole["raise_ev"] - cut["raise_ev"] == pytest.approx(30 * whole["win"] / 163185)
    assert cut["side_bets"] == {"jackpot": {"stake": 1, "net": 499}, "five_plus_one": {"stake": 5, "net": 500}}
    assert "+499" in run(*words[:-1])[1]


def test_visit_from_a_bankroll_and_from_a_risk(run):
    words = ["visit", "--bankroll", "300", "--hands", "60", "--five-plus-one", "5", "--jackpot", "150k"]
    answer = json.loads(run(*words, "--json")[1])
    assert [answer[name] for name in ("broke", "ahead", "mean")] == pytest.approx([0.423806, 0.280499, -57.459], 1e-5)
    assert list(answer["percentiles"]) == ["5", "50", "95"]
    status, out, err = run(*words)
    assert (status, err) == (0, "") and all(fact in out for fact in ("42.38%", "28.05%", "-57.46", "under 36"))
    assert json.loads(run("visit", "--risk", "5%", "--ante", "25", "--hands", "150", "--json")[1])["bankroll"] == 1500


def test_card_prints_the_strategy_and_writes_nothing(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    out = " ".join(run("card", "--jackpot", "100k")[1].split())
    assert all(fact in out for fact in ("a pair or better", "fourth-highest card", "5.22%", "skip it", "34.52%"))
    assert json.loads(run("card", "--qualifier", "pair", "--json")[1])["strategy"] == "block"
    assert list(tmp_path.iterdir()) == []


def test_the_picture_needs_no_display_and_replaces_a_file_only_when_asked(tmp_path):
    out = tmp_path / "card.png"
    out.write_bytes(b"mine")
    refused = python("-m", "game", "card", "--out", str(out))
    assert (refused.returncode, refused.stdout, out.read_bytes()) == (2, "", b"mine")
    assert "--overwrite" in refused.stderr
    done = python("-m", "game", "card", "--out", str(out), "--overwrite")
    assert (done.returncode, done.stderr, out.read_bytes()[:4]) == (0, "", b"\x89PNG")


def test_the_table_flags_reach_the_game(start):
    game = start("table", "--pays", "200-50-20-7-5-4-3-2-1", "--max-payout", "5k", ante=25, qualifier="pair")
    assert game.controller.table.rules == casino(Qualifier.PAIR, (200, 50, 20, 7, 5, 4, 3, 2, 1), 5000)
    assert game.controller.table.seats[0].purse.ante == 25 and "200:1" in game.text


def test_the_side_bet_flags_offer_and_place_them(start):
    table = start("table", "--five-plus-one", "5", jackpot="150k").controller.table
    assert table.rules == casino(jackpot=Jackpot(150_000), five_plus_one=FivePlusOne())
    assert (table.seats[0].purse.side_bets, table.meter(0)) == (SideBets(True, 5), 150_000)
    table = start("table", "--jackpot-pays", "100-75-50").controller.table
    assert (table.rules.jackpot, table.seats[0].purse.side_bets) == (Jackpot(pays=(100, 75, 50)), SideBets())


def test_every_setting_has_a_flag():
    words = (
        "--speed fast --effects-volume 5 --music-volume 6 --mute --fullscreen --four-colour --reduced-motion --learning"
    )
    words += " --read-own-cards --larger-text --speech --size 800x600 --language fr"
    chosen = cli.play.options_from(parse_arguments(words.split())).settings
    # Keys are moved only in Settings.
    assert all(chosen[name] != usual for name, usual in vars(Preferences()).items() if name != "keys")


def test_version():
    assert python("-m", "game", "--version").stdout == f"caribbean-stud {__version__}\n"


def test_the_commands_never_load_pygame():
    script = (
        f"import sys, game.cli as c; c.main({SPOT}); "
        "c.main(['edge']); c.main(['card']); c.main(['visit', '--risk', '5']); assert 'pygame' not in sys.modules"
    )
    assert python("-c", script).returncode == 0


def test_a_terminal_that_cannot_print_suits():
    good = python("-m", "game", "odds", "A♠K♥J♦8♣3♠", "--up", "8♦", PYTHONIOENCODING="ascii")
    bad = python("-m", "game", "odds", "A♠K♥J♦8♣3☃", "--up", "8♦", PYTHONIOENCODING="ascii")
    assert (good.returncode, good.stderr, bad.returncode, bad.stderr.count("\n")) == (0, "", 2, 1)


@pytest.mark.parametrize("words", [SPOT, ("--help",)])
def test_a_closed_output_pipe_is_quiet(words, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([sys.executable, "-m", "game", *words], cwd=ROOT, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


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
        "g.press('space', 'f', 'm'); print(g.stage.audio.available, g.controller.table.rounds)"
    )
    done = python("-c", script)
    assert (done.stdout.splitlines()[-1], done.stderr) == ("False 1", "")

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from tools.driver import Driver
from tools.hands import CLOSE_CALL


def test_a_line_is_written_at_once_in_version_1(start, tmp_path):
    game = start(deal=[CLOSE_CALL] * 2, history=tmp_path / "h")
    game.press("space", "r", "space", "f")
    raised, folded = map(json.loads, (tmp_path / "h").read_text().splitlines())
    assert raised == {
        "version": 1,
        "mode": "table",
        "rules": "casino",
        "seat": 1,
        "currency": "gold",
        "ante": 10,
        "hand": ["As", "Kh", "Jd", "8c", "3s"],
        "up": "8d",
        "dealer": ["8d", "Qc", "9h", "4s", "2d"],
        "decision": "raise",
        "outcome": "no_qualify",
        "net": 10,
        "balance": 10010,
        "best": "raise",
        "cost": 0.0,
        "shuffled": False,
        "bets": [{"bet": "ante", "stake": 10, "net": 10}, {"bet": "raise", "stake": 20, "net": 0}],
        "table": raised["table"],
    }
    changed = {"dealer": None, "decision": "fold", "outcome": "fold", "net": -10, "balance": 10000}
    changed["bets"] = [{"bet": "ante", "stake": 10, "net": -10}]
    assert folded == raised | changed | {"cost": pytest.approx(0.138034, abs=1e-6)}


def test_a_forced_fold_is_the_best_legal_decision(start, tmp_path):
    start(deal=CLOSE_CALL, balance=29, history=tmp_path / "h").press("space", "f")
    line = json.loads((tmp_path / "h").read_text())
    assert (line["best"], line["cost"]) == ("fold", 0)


@pytest.mark.parametrize("before", [b'{"old": 1}\n', b'{"cut": \xff'])
def test_an_existing_file_is_appended_to_and_never_damaged(start, tmp_path, before):
    (tmp_path / "h").write_bytes(before)
    start("practice", history=tmp_path / "h").press("space", "f")
    old, new = (tmp_path / "h").read_bytes().splitlines()
    assert (old, json.loads(new)["mode"]) == (before.strip(), "practice")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_reported_and_play_goes_on(start):
    game = start(history="/dev/full")
    game.press("space", "f")
    assert "No space left" in game.text
    game.press("space", "f")
    assert game.controller.table.seats[0].purse.balance == 9980


def test_a_line_that_only_half_fits_is_taken_back(start, tmp_path, monkeypatch):
    game, write = start(history=tmp_path / "h"), os.write
    game.press("space", "f")
    whole = (tmp_path / "h").read_bytes()

    def fill_up(file, data):
        if not data.startswith(b"{"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(file, data[:20])

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", fill_up)
        game.press("space", "f")
    assert (tmp_path / "h").read_bytes() == whole


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines()]


@pytest.mark.parametrize(
    ("screen", "presses", "outcomes"),
    [
        ("table", ("space",), ["fold"]),
        ("table", ("space", "z", "h"), ["fold"]),
        ("table", ("space", "z", "escape"), ["fold"]),
        ("table", ("space", "z", "r"), ["no_qualify"]),
        ("table", (), []),
        ("practice", ("space",), ["fold"]),
    ],
)
def test_closing_the_window_books_the_hand_in_progress_once(counted_once, tmp_path, screen, presses, outcomes):
    game = Driver("--start", screen, "--deal", CLOSE_CALL, "--history", str(tmp_path / "h"), size=(640, 360))
    game.press(*presses)
    game.close()
    assert [line["outcome"] for line in lines_of(tmp_path / "h")] == outcomes
    assert sum(len(ledger.entries) for ledger in game.context.profile.ledgers.values()) == len(outcomes)


@pytest.mark.parametrize("meddle", [Path.unlink, lambda path: path.rename(path.with_name("old"))])
def test_a_deleted_or_moved_file_is_made_again(start, tmp_path, meddle):
    game = start(history=tmp_path / "h")
    game.press("space", "f")
    meddle(tmp_path / "h")
    game.press("space", "f")
    assert ([line["balance"] for line in lines_of(tmp_path / "h")], game.stage.notices) == ([9980], [])


def test_a_notice_stays_on_every_screen_until_it_is_put_away(start, tmp_path):
    (tmp_path / "folder").mkdir()
    game = start(history=tmp_path / "folder" / "h")
    shutil.rmtree(tmp_path / "folder")
    game.press("space", "f", "space", "f", "escape")
    game.wait(30)
    assert game.text.count("Cannot write the history file") == 1
    game.click("Got it")
    assert "Cannot write" not in game.text


@pytest.mark.parametrize("now", [b"", b"\xef\xbb\xbf", b'{"old": 1}\r\n'])
def test_no_blank_line_is_written_whatever_became_of_an_unfinished_one(start, tmp_path, now):
    (tmp_path / "h").write_bytes(b'{"cut": ')
    game = start(history=tmp_path / "h")
    (tmp_path / "h").write_bytes(now)
    game.press("space", "f")
    assert lines_of(tmp_path / "h")[-1]["net"] == -10


def test_a_home_line_keeps_its_qualifier_and_bonus(start, tmp_path):
    game = start("home", deal="Qh Qs Jd Jc 4s / Kd Kc 9h 7s 2d", history=tmp_path / "h")
    game.click("A pair", "Start")
    game.press("space", "r")
    line = lines_of(tmp_path / "h")[0]
    assert (line["table"]["qualifier"], line["table"]["bonus_pays"]) == ("pair", [100, 50, 20, 7, 5, 4, 3, 2, 1, 0])
    assert line["bets"] == [{"bet": "ante", "stake": 10, "net": 30}, {"bet": "raise", "stake": 10, "net": 30}]

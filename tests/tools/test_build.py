"""The built program's entry, and the checks that a build must pass. No test here runs PyInstaller."""

import io
import sys

import pytest

from game import __version__
from tools import build, program

SPOT = ["odds", "AsKhJd8c3s", "--up", "8d"]
ENTRY = f"import runpy, sys; sys.path[0] = {str(build.ROOT)!r}; runpy.run_module('tools.program', run_name='__main__')"


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr("pygame.display.message_box", lambda title, message: shown.append(message))
    return shown


@pytest.mark.parametrize(
    ("words", "status", "shown"),
    [
        (["--sede", "1"], 2, "There is no flag"),
        (["--version"], 0, __version__),
        (["--help"], 0, "> answer.txt"),
    ],
)
def test_with_no_console_the_player_gets_a_box(monkeypatch, boxes, words, status, shown):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert program.main(words) == status
    assert len(boxes) == 1 and shown in boxes[0]


def test_a_crash_after_a_double_click_is_shown(monkeypatch, boxes):
    monkeypatch.setattr(sys, "stderr", log := io.StringIO())
    monkeypatch.setattr("game.cli.main", lambda words: 1 / 0)
    assert program.main([]) == 1
    assert boxes[0].endswith("division by zero") and "Traceback" in log.getvalue()


def test_a_script_gets_its_streams_and_no_box(boxes, capsys):
    assert (program.main(SPOT), program.main(["--sede"]), boxes) == (0, 2, [])
    out, err = capsys.readouterr()
    assert "Raise" in out and "There is no flag" in err


def test_the_self_check_plays_the_hand_that_the_build_expects(tmp_path):
    build.check_play([sys.executable, "-c", ENTRY], tmp_path)
    assert '"net": 50' in (tmp_path / "history.jsonl").read_text()


@pytest.mark.parametrize(("code", "cause"), [("pass", "history should be"), ("import lost", "No module named")])
def test_a_program_that_does_not_play_fails_the_build(tmp_path, code, cause):
    with pytest.raises(build.BuildError, match=cause):
        build.check_play([sys.executable, "-c", code], tmp_path)


def test_sixty_megabytes_fail_the_build(tmp_path):
    with (download := tmp_path / "game").open("wb") as file:
        file.truncate(60_000_000)
    with pytest.raises(build.BuildError, match="under 60 MB"):
        build.check_size(download)

"""The built program's entry, and the checks that a build must pass. No test here runs PyInstaller."""

import io
import re
import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from game import __version__
from tools import build, notices, program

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


def test_every_library_in_pygames_wheel_has_a_notice():
    files = [Path(file.locate()) for file in distribution("pygame-ce").files]
    text = "".join(notices.library_sections([file for file in files if {".so", ".dll", ".dylib"} & {*file.suffixes}]))
    assert all(words in text for words in ("Sam Lantinga", "The FreeType Project LICENSE", "Xiph"))


@pytest.mark.parametrize("library", ["libreadline.so.8", "libstdc++.so.6", "libzstd.so.1"])
def test_a_library_with_no_notice_fails_the_build(library):
    with pytest.raises(notices.MissingLicenceError, match=re.escape(library)):
        list(notices.library_sections([Path("libz.so.1"), Path(library)]))


def test_every_licence_text_is_used():
    assert {file.stem for file in notices.LICENCES.iterdir()} == {text for *_, text in notices.LIBRARIES.values()}


@pytest.mark.parametrize(
    ("system", "machine", "version", "wanted"),
    [
        ("win32", "AMD64", "10.0.26100", True),
        ("win32", "ARM64", "10.0.26100", True),
        ("win32", "x86", "10.0.19045", False),
        ("darwin", "arm64", "Darwin Kernel Version 20.1.0", True),
        ("darwin", "x86_64", "Darwin Kernel Version 19.6.0", False),
        ("linux", "x86_64", "#1 SMP Debian 5.10.218-1", False),
        ("linux", "armv7l", "#1 SMP", False),
    ],
)
def test_prismatoid_is_required_only_where_it_has_a_wheel(system, machine, version, wanted):
    project = tomllib.loads((build.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    markers = [needed.marker for needed in map(Requirement, project["dependencies"]) if needed.name == "prismatoid"]
    there = {"sys_platform": system, "platform_machine": machine, "platform_version": version}
    assert any(marker.evaluate(there) for marker in markers) == wanted


def test_sixty_megabytes_fail_the_build(tmp_path):
    with (download := tmp_path / "game").open("wb") as file:
        file.truncate(60_000_000)
    with pytest.raises(build.BuildError, match="under 60 MB"):
        build.check_size(download)

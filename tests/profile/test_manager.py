"""The profile file, without a window."""

import errno
import os
import subprocess
import sys
import threading
from dataclasses import fields
from datetime import date, timedelta
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from game import cli
from game.cli.arguments import parse_arguments
from game.cli.play import options_from
from game.engine.bankroll import Currency
from game.engine.parse import parse_spot
from game.engine.rules import Jackpot, casino
from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.learn.coach import grade
from game.learn.course.progress import Bookmark, Certificate
from game.learn.ideas import Idea, spot_for
from game.profile.codec import decode, encode, snapshot
from game.profile.diary import MOST_DAYS
from game.profile.manager import ProfileManager, usual_file
from game.profile.party import CHARACTERS, Guest, Party
from game.profile.saved import Progress, Records
from game.profile.trophies import Trophy
from tools.kills import MODES, kill_once, stored
from tools.learner import set_day, study

ROOT = Path(__file__).parents[2]
SAMPLE = encode(snapshot(decode((ROOT / "tests/data/profile-1.json").read_bytes()).saved))
GOLD = Currency.GOLD


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "me.json").write_bytes(SAMPLE)
    return file


@pytest.fixture
def keep():
    managers = []

    def keep(*flags):
        managers.append(ProfileManager(options_from(parse_arguments(list(map(str, flags))))))
        return managers[-1]

    yield keep
    for profile_manager in managers:
        profile_manager.close()


def spend(profile_manager, chips=10):
    profile_manager.profile.purses[GOLD].balance -= chips
    profile_manager.flush()


def balance(file):
    return stored(file)[1]


def test_tests_cannot_reach_the_real_data_folder(data_folder):
    assert usual_file() == data_folder / "caribbean-stud/profile.json"


def test_by_default_nothing_is_written_and_no_file_library_is_loaded(data_folder):
    code = (
        "import sys, game.app as a; k = a.ProfileManager(a.Options()); k.update(9, True); k.close();"
        "sys.exit(any(name in sys.modules for name in ('cattrs', 'filelock')))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).returncode == 0
    assert list(data_folder.iterdir()) == []


def test_remember_holds_from_now_on_but_not_for_a_guest(keep):
    spend(first := keep("--remember"))
    first.close()
    before = usual_file().read_bytes()
    spend(guest := keep("--guest"), 500)
    assert (guest.profile.purses[GOLD].balance, usual_file().read_bytes()) == (9_500, before)
    assert keep().profile.purses[GOLD].balance == 9_990


def test_nothing_on_a_profile_is_left_out_by_oversight(keep):
    """Add a new attribute to `Progress` or `Records` in saved.py, or here if it should last only a sitting."""
    passing = {"starts", "ledgers", "rules", "today", "unannounced", "notices", "undecided", "on_hand", "_last_table"}
    kept = {"purses", *(one.name for one in (*fields(Progress), *fields(Records)))}
    assert set(vars(keep().profile)) - passing == kept


def test_everything_comes_back(keep, tmp_path):
    first = keep("--profile", tmp_path / "new/me.json")
    profile = first.profile
    study(profile, 4, date(2026, 3, 28))
    profile.course.award("ranks", 2)
    profile.course.certify(Certificate(19, 20, Fraction(7, 3)))
    profile.course.places["kickers"] = Bookmark(2**64 - 1, [True, False])
    profile.party = Party((Guest("Zoë 中"), Guest("लक्ष्मीनारायण"), Guest("علی\u200cرضا"), Guest("", CHARACTERS[1])))
    profile.record_sprint(2_500)
    profile.currency, first.preferences.speed, first.preferences.window = Currency.DIAMONDS, "fast", (900, 700)
    first.close()
    second = keep("--profile", first.path)
    assert second.profile.notices == [] and second.preferences == first.preferences
    for one in (*fields(Progress), *fields(Records)):
        assert getattr(second.profile, one.name) == getattr(profile, one.name)
    assert second.profile.mastery.mistakes.maxlen == profile.mastery.mistakes.maxlen


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"], ids="as Notepad saves {}".format
)
def test_the_version_1_sample_opens(keep, file, encoding):
    """Never remake this sample: every later release must read it."""
    file.write_bytes(SAMPLE.decode().replace("\n", "\r\n").encode(encoding))
    profile_manager = keep("--profile", file)
    profile = profile_manager.profile
    assert profile.notices == []
    assert (profile_manager.preferences.speed, profile_manager.preferences.window) == ("fast", (1600, 900))
    assert [(purse.balance, purse.profit) for purse in profile.purses.values()] == [(12_345, 0), (870, 0), (1_000, 0)]
    assert (profile.course.stars, profile.course.certificate.cost) == ({"ranks": 3, "round": 2}, Fraction(7, 30))
    assert profile.course.places == {"kickers": Bookmark(41, [True, False])}
    assert profile.party.guests == (Guest("Zoë"), Guest("Player 2", CHARACTERS[1]))
    assert profile.mastery.mistakes[-1] == parse_spot("As Kh Jd 8c 3s", "8d")
    assert (profile.best_sprint, profile.trophies[Trophy.FLUSH]) == (1_240, date(2026, 3, 26))
    assert profile.diary.days[date(2026, 3, 26)].decisions == 15
    assert profile.schedule.days_left(Idea.RULE_1, date(2026, 3, 28)) == 1


def test_absent_fields_take_their_defaults(keep, file):
    file.write_text('{"version": 1, "progress": {"mastery": {"skills": {"pair": {"level": 2}}}}, "note": "mine"}')
    profile = keep("--profile", file).profile
    assert [skill.level for skill in profile.mastery.skills.values()] == [2, 0, 0, 0, 0]
    assert (profile.purses[GOLD].balance, profile.notices) == (10_000, [])


def test_a_flag_holds_for_one_run_but_a_change_in_the_game_is_kept(keep, file):
    profile_manager = keep("--profile", file, "--speed", "normal", "--mute", "--size", "800x600", "--music-volume", "0")
    settings = profile_manager.preferences
    assert (settings.speed, settings.muted, settings.window, settings.music_volume) == ("normal", True, (800, 600), 0)
    for volume in (30, 0):
        settings.music_volume = volume
        profile_manager.flush()
    kept = decode(file.read_bytes()).saved.settings
    assert (kept.speed, kept.muted, kept.window, kept.music_volume) == ("fast", False, (1600, 900), 0)


def test_meters_are_kept_but_not_one_that_a_flag_starts(keep, file):
    options = options_from(parse_arguments(["--profile", str(file)]))
    options.rules = casino(jackpot=Jackpot(100_000))
    flagged = ProfileManager(options)
    purse = flagged.profile.purses[GOLD]
    assert purse.meter(Jackpot(100_000)) == 100_000
    for start in (100_000, 50_000):
        purse.move_meter(Jackpot(start), 500)
    flagged.close()
    purse = keep("--profile", file).profile.purses[GOLD]
    assert (purse.meter(Jackpot(100_000)), purse.meter(Jackpot(50_000))) == (100_148, 49_500)


@pytest.mark.parametrize(
    "flags",
    [("--seed", 0), ("--balance", 10_000), ("--diamonds", 0), ("--deal", "As Ks Qs Js Ts / 2d 2h 5c 7d 9h")],
    ids=lambda flags: flags[0],
)
def test_chosen_cards_or_balances_keep_out_of_purses_and_records(keep, file, flags):
    profile_manager = keep("--profile", file, *flags)
    profile = profile_manager.profile
    assert (profile.purses[GOLD].balance, profile.best_sprint, profile.mastery.best_streak) == (10_000, 0, 0)
    assert Trophy.FLUSH not in profile.trophies and profile.unannounced == []
    study(profile, 9, date(2026, 5, 1))
    profile.record_sprint(9_000)
    profile.course.award("round", 3)
    spend(profile_manager)
    before, after = decode(SAMPLE).saved, decode(file.read_bytes()).saved
    assert (after.purses, after.records) == (before.purses, before.records)
    assert after.progress.mastery.best_streak == before.progress.mastery.best_streak
    assert after.progress.course.stars["round"] == 3


DAMAGE = {
    "empty": (b"", "line 1"),
    "cut": (SAMPLE[:300], "bad JSON"),
    "cut in its first line": (SAMPLE[:9], "bad JSON"),
    "cut in UTF-16": (SAMPLE.decode().encode("utf-16")[:90], "bad JSON"),
    "no first line": (SAMPLE[2:], "line 1"),
    "comment": (b"// mine\n" + SAMPLE, "line 1"),
    "zeros": (bytes(len(SAMPLE)), "JSON"),
    "noise": (SAMPLE[:900] + bytes(range(128, 256)), "not JSON"),
    "comma": (SAMPLE.replace(b",", b",,", 1), "line 2"),
    "deep": (SAMPLE.replace(b"12345", b"[" * 100_000), "not JSON"),
    "huge": (SAMPLE + b" " * 5_000_000, "too large"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside_and_never_overwritten(keep, file, kind):
    data, cause = DAMAGE[kind]
    file.write_bytes(data)
    (older := file.with_name("me.json.damaged-1")).write_text("older")
    spend(profile_manager := keep("--profile", file))
    (notice,) = map(str, profile_manager.profile.notices)
    assert cause in notice and "me.json.damaged-2" in notice
    assert (older.read_text(), file.with_name("me.json.damaged-2").read_bytes()) == ("older", data)
    assert balance(file) == 9_990


@pytest.mark.parametrize(
    "newer", ['{"version": 99, "purses": "anything"}', '{"version": "99"}', SAMPLE.decode().replace(",", "99,", 1)]
)
def test_a_newer_file_is_left_untouched(keep, file, newer):
    file.write_text(newer)
    spend(profile_manager := keep("--profile", file))
    assert (
        "newer version" in str(profile_manager.profile.notices[0])
        and profile_manager.why_not_forget()
        and not profile_manager.saving
    )
    assert (file.read_text(), list(file.parent.iterdir())) == (newer, [file])


def test_a_second_copy_reads_but_never_writes(keep, file):
    first, second = keep("--profile", file), keep("--profile", file)
    assert second.profile.purses[GOLD].balance == 12_345 and "Another copy" in str(second.profile.notices[0])
    spend(first)
    first.close()
    spend(second, 1_000)
    assert balance(file) == 12_335


def test_switching_on_never_overwrites_a_profile_made_meanwhile(keep):
    late = keep()
    spend(other := keep("--remember"))
    other.close()
    assert "Start the game again" in late.remember()
    spend(late, 1_000)
    assert balance(usual_file()) == 9_990


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize(
    ("call", "stand_in", "cause"),
    [
        ("os.fsync", failing(errno.ENOSPC), "No space"),
        ("filelock.FileLock.acquire", failing(errno.EROFS), "Read-only"),
        ("os.access", lambda *_: False, "read-only"),
    ],
    ids=["full disk", "read-only folder", "read-only file"],
)
def test_a_failing_disk_is_told_once_and_tried_again(keep, file, monkeypatch, call, stand_in, cause):
    with monkeypatch.context() as patch:
        patch.setattr(call, stand_in)
        profile_manager = keep("--profile", file)
        spend(profile_manager)
        spend(profile_manager)
        (notice,) = map(str, profile_manager.profile.notices)
        assert cause in notice and not profile_manager.saving and not profile_manager.chips_unsaved
        assert file.read_bytes() == SAMPLE and not list(file.parent.glob("*.tmp"))
    profile_manager.flush()
    assert (balance(file), profile_manager.profile.notices, profile_manager.saving) == (12_325, [], True)


def test_a_stuck_disk_holds_up_no_frame(keep, file, monkeypatch):
    profile_manager, disk = keep("--profile", file), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(30))
    for _ in range(5):
        profile_manager.profile.purses[GOLD].balance -= 1
        profile_manager.update(0, pressed=True)
    assert profile_manager.chips_unsaved and balance(file) == 12_345
    disk.set()
    profile_manager.flush()
    assert not profile_manager.chips_unsaved and balance(file) == 12_340


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes")
def test_a_link_stays_a_link_and_a_private_file_private(keep, file):
    file.chmod(0o600)
    (link := file.with_name("link.json")).symlink_to(file)
    spend(keep("--profile", link))
    assert (link.is_symlink(), balance(file), file.stat().st_mode & 0o777) == (True, 12_335, 0o600)


def test_the_file_stays_small_after_100_000_hands(keep, file):
    profile_manager, rng = keep("--profile", file), Random(1)
    spots = [spot_for(rng, idea) for idea in Idea for _ in range(20)]
    answers = [(spot, grade(SeatView(casino(), spot, 1, True), one)) for spot in spots for one in Decision]
    # Most are right, since looking through the mistakes is what takes the time.
    answers = [*answers, *[answer for answer in answers if not answer[1].mistake] * 20]
    for hand in range(100_000):
        set_day(profile_manager.profile, date(2026, 4, 1) + timedelta(hand // 50))
        profile_manager.profile.record_answer(*rng.choice(answers))
    profile_manager.flush()
    assert len(decode(file.read_bytes()).saved.records.diary.days) == MOST_DAYS and file.stat().st_size < 100_000


@pytest.mark.parametrize("mode", MODES)
def test_real_kills_leave_a_whole_file_and_undo_nothing_shown(tmp_path, mode):
    for seconds in (0.2, 0.45):
        kill_once(tmp_path / "me.json", seconds, 0.05, mode)
    assert (tmp_path / "me.json").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--guest", "--remember"), "--guest keeps no profile"),
        (("--guest", "--profile", "me.json"), "--guest keeps no profile"),
        (("--profile", "."), "is a folder"),
        (("--profile", ""), "name of a file"),
        (("--profile", "me.json", "--history", "./me.json"), "same file"),
    ],
)
def test_flags_that_cannot_work_are_refused(flags, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli.main(flags) == 2
    assert cause in capsys.readouterr().err and list(tmp_path.iterdir()) == []

"""The writer behind the profile file: when it writes, what waits for it, and what it leaves behind."""

import os
import threading
from pathlib import Path

import pytest

from game.engine.bankroll import Currency
from game.profile import manager as keeping
from game.profile.codec import decode
from game.profile.manager import ProfileManager
from game.profile.options import Options
from game.profile.saved import Funds, Records, Saved
from game.profile.store import InUseError, Store
from game.profile.writer import ProfileWriter


def holding(balance, hands=0):
    return Saved(purses={Currency.GOLD: Funds(balance)}, records=Records(hands_played=hands))


@pytest.fixture
def disk(monkeypatch):
    """Writes wait while it is cleared, and are counted."""
    gate, write = threading.Event(), Store.write
    gate.set()
    gate.writes = []
    monkeypatch.setattr(Store, "write", lambda store, data: gate.writes.append(gate.wait(5) and write(store, data)))
    yield gate
    gate.set()


@pytest.fixture
def writer(tmp_path, disk):
    writer = ProfileWriter(tmp_path / "new" / "folder" / "me.json", [])
    writer.load()
    writer.save(holding(5))
    writer.flush()
    yield writer
    disk.set()
    writer.close()


@pytest.mark.parametrize(
    ("states", "waits"),
    [([(5, 0)], False), ([(5, 1)], False), ([(6, 0)], True), ([(5, 1), (6, 1)], True), ([(6, 0), (5, 0)], True)],
)
def test_only_a_balance_on_its_way_to_the_disk_is_waited_for(writer, disk, tmp_path, states, waits):
    disk.clear()
    for state in states:
        writer.save(holding(*state))
    assert writer.chips_unsaved == waits
    disk.set()
    writer.close()
    assert not writer.chips_unsaved and decode(next(tmp_path.rglob("me.json")).read_bytes()).saved == holding(
        *states[-1]
    )
    assert len(disk.writes) == 1 + len(states) * (states != [(5, 0)])


def test_forgetting_waits_for_a_write_and_leaves_nothing_behind(writer, disk, tmp_path):
    disk.clear()
    writer.save(holding(6))
    threading.Timer(0.05, disk.set).start()
    assert writer.delete() is None
    writer.flush()
    assert list((tmp_path / "new" / "folder").iterdir()) == []
    assert writer.delete() is None


def test_a_store_syncs_its_whole_draft_and_lets_go_when_asked(tmp_path, monkeypatch):
    one, other, synced = Store(path := tmp_path / "me.json", 9), Store(path, 9), []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_size))
    one.write(b"0123456789ab")
    assert (synced, other.read()) == ([12], b"0123456789")
    with pytest.raises(InUseError):
        other.claim()
    one.release()
    assert other.set_aside().name == "me.json.damaged-1"
    other.release()


def test_a_file_that_was_read_but_never_claimed_can_be_deleted(tmp_path):
    (path := tmp_path / "me.json").write_bytes(b"1")
    (store := Store(path, 9)).read()
    store.delete()
    assert list(tmp_path.iterdir()) == []


def test_a_failed_write_leaves_no_draft(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError

    store = Store(tmp_path / "me.json", 9)
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(OSError):
        store.write(b"1")
    assert not list(tmp_path.glob("*.tmp"))
    store.delete()


def test_a_change_is_saved_at_a_press_or_else_within_a_second(tmp_path, monkeypatch):
    manager, saved = ProfileManager(Options(profile_file=tmp_path / "me.json")), []
    monkeypatch.setattr(ProfileWriter, "save", lambda *_: saved.append(True))
    counts = []
    for dt, pressed in ((0, False), (0.5, False), (0.5, False), (0.25, False), (0, True), (0.75, False)):
        manager.update(dt, pressed)
        counts.append(len(saved))
    manager.close()
    assert (counts, len(saved)) == ([1, 1, 2, 2, 3, 3], 4)


def test_the_switch_makes_the_file_at_once_and_forgetting_lets_go_of_it():
    profile_manager = ProfileManager(Options())
    assert (
        profile_manager.offered,
        profile_manager.saving,
        profile_manager.why_not_remember(),
        profile_manager.why_not_forget(),
    ) == (
        False,
        False,
        None,
        None,
    )
    assert (profile_manager.remember(), profile_manager.offered, profile_manager.saving) == (None, True, True)
    profile_manager.flush()
    second = ProfileManager(Options())
    assert (second.saving, second.offered, second.why_not_forget()) == (False, True, second.trouble)
    assert "Another copy" in second.forget()
    second.close()
    assert (profile_manager.forget(), profile_manager.remembering, keeping.usual_file().exists()) == (
        None,
        False,
        False,
    )
    assert "--guest" in ProfileManager(Options(guest=True)).why_not_remember()


def test_pictures_go_to_their_folder_if_there_is_one(tmp_path, monkeypatch):
    for folder, wanted in ((tmp_path, tmp_path), (tmp_path / "none", Path.home())):
        monkeypatch.setattr(keeping, "user_pictures_path", lambda folder=folder: folder)
        assert ProfileManager(Options()).pictures == wanted


def test_a_disk_that_fails_again_after_working_is_told_of_again(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError

    writer, told = ProfileWriter(tmp_path / "me.json", notices := []), []
    writer.load()
    for balance, write in enumerate((refuse, Store.write, refuse)):
        monkeypatch.setattr(Store, "write", write)
        writer.save(holding(balance))
        writer.flush()
        told.append(len(notices))
    writer.close()
    assert told == [1, 0, 1]

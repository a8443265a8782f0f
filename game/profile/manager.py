"""Connects the player's `Profile` to its files: loads it, saves it as it changes, and writes the history."""

import os
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path, user_pictures_path

from game.engine.events import HandRecord
from game.language import ENGLISH, _, later, speaking
from game.profile.history import HistoryError
from game.profile.mode import Mode
from game.profile.options import Options
from game.profile.profile import Profile
from game.profile.saved import Saved, capture, restore

if TYPE_CHECKING:
    from game.profile.writer import ProfileWriter
    from game.voyage.voyage import PlayedHand

# Changes are saved after each press, and also this often, in seconds. That retries a failed write too.
_SAVE_INTERVAL = 1.0
_GUEST = later("The game was started with --guest, so it keeps nothing.")


def usual_file() -> Path:
    return user_data_path("caribbean-stud", appauthor=False) / "profile.json"


class ProfileManager:
    def __init__(self, options: Options) -> None:
        self.profile = Profile(options.balances)
        self.profile.on_hand = self._write_history
        self.path = options.profile_file or usual_file()
        self.guest, self.custom_start = options.guest, options.custom_start
        self._writer: ProfileWriter | None = None
        self._since_save = _SAVE_INTERVAL
        saved = Saved()
        if not self.guest and (options.remember or options.profile_file or os.path.exists(self.path)):
            self._writer = self._open()
            saved = self._writer.load()
        self._options, self._loaded = options, deepcopy(saved)
        restore(saved, self.profile, options)
        # Settings given by flags. They are not stored, unless the player changes them in the game.
        self._overrides = dict(options.settings)
        self.preferences = replace(saved.settings, **options.settings)
        # Whether the offer "Shall I remember you?" has been made, or is not needed.
        self.offered = self.guest or self.remembering

    @cached_property
    def pictures(self) -> Path:
        """The folder for a picture that the player asks to save."""
        folder = user_pictures_path()
        return folder if os.path.isdir(folder) else Path.home()

    @property
    def remembering(self) -> bool:
        return self._writer is not None

    @property
    def trouble(self) -> str | None:
        """Why nothing is being saved, although the player asked to be remembered."""
        return str(self._writer.trouble) if self._writer and self._writer.trouble else None

    @property
    def saving(self) -> bool:
        return self.remembering and not self.trouble

    @property
    def chips_unsaved(self) -> bool:
        return self._writer is not None and self._writer.chips_unsaved

    def why_not_remember(self) -> str | None:
        return str(_GUEST) if self.guest else None

    def why_not_forget(self) -> str | None:
        return self.trouble if self._writer and self._writer.disabled else None

    def remember(self) -> str | None:
        """Keep all that was earned so far, and what follows. Returns why it could not."""
        self.offered = True
        if os.path.exists(self.path):
            return _("A profile has been made since this game started. Start the game again to use it.")
        self._writer = self._open()
        self._writer.load()
        self._save_changes()
        return None

    def forget(self) -> str | None:
        """Delete the file. Play goes on as it is. Returns why it could not."""
        if self._writer:
            if refusal := self._writer.delete():
                return refusal
            self._writer.close()
            self._writer, self._loaded = None, Saved()
        return None

    def update(self, dt: float, pressed: bool) -> None:
        """Once a frame, after its input."""
        self._since_save += dt
        if pressed or self._since_save >= _SAVE_INTERVAL:
            self._save_changes()
        elif self._writer:
            self._writer.poll()

    def flush(self) -> None:
        """Save now, and wait until the write has succeeded or failed."""
        self._save_changes()
        if self._writer:
            self._writer.flush()

    def close(self) -> None:
        self._save_changes()
        if self._writer:
            self._writer.close()

    def _open(self) -> "ProfileWriter":
        # Imported late, so that a launch with no profile does not wait for cattrs and filelock.
        from game.profile.writer import ProfileWriter

        return ProfileWriter(self.path, self.profile.notices)

    def _write_history(self, mode: Mode, hand: "HandRecord | PlayedHand") -> None:
        if not self._options.history:
            return
        if mode is Mode.VOYAGE:
            # Save the run first. Otherwise a kill would resume the hand, and the history would get it again.
            self.flush()
        try:
            with speaking(ENGLISH):
                self._options.history.write(mode, hand)
        except HistoryError as error:
            notice = later("{error} Hands played meanwhile are missing from it.", error=error)
            if str(notice) not in map(str, self.profile.notices):
                self.profile.notices.append(notice)

    def _save_changes(self) -> None:
        self._since_save = 0
        self._overrides = {
            name: value for name, value in self._overrides.items() if getattr(self.preferences, name) == value
        }
        if self._writer:
            unflagged = {name: getattr(self._loaded.settings, name) for name in self._overrides}
            settings = replace(self.preferences, **unflagged)
            self._writer.save(capture(self.profile, settings, self._loaded, self._options))

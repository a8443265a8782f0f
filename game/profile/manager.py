"""Whether the player is remembered, and what of this run may be kept. With no profile it loads no file code."""

import os
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path, user_pictures_path

from game.profile.options import Options
from game.profile.profile import Profile
from game.profile.saved import Saved, capture, restore

if TYPE_CHECKING:
    from game.profile.writer import ProfileWriter

# Most changes follow a press. This catches the others, and tries a failed write again.
_LOOKS_EVERY = 1.0
_GUEST = "The game was started with --guest, so it keeps nothing."


def usual_file() -> Path:
    return user_data_path("caribbean-stud", appauthor=False) / "profile.json"


class ProfileManager:
    def __init__(self, options: Options) -> None:
        self.profile = Profile(options.balances, options.history)
        self.path = options.profile_file or usual_file()
        self.guest, self.staged = options.guest, options.staged
        self._writer: ProfileWriter | None = None
        self._since_look = _LOOKS_EVERY
        saved = Saved()
        if not self.guest and (options.remember or options.profile_file or os.path.exists(self.path)):
            self._writer = self._open()
            saved = self._writer.load()
        self._options, self._found = options, deepcopy(saved)
        restore(saved, self.profile, options)
        # The flags whose settings the player has not changed since.
        self._overrides = dict(options.settings)
        self.preferences = replace(saved.settings, **options.settings)
        # A player who has used the switch needs no offer either.
        self.offered = self.guest or self.remembering

    @cached_property
    def pictures(self) -> Path:
        """Where a picture goes, if the player asks for one."""
        folder = user_pictures_path()
        return folder if os.path.isdir(folder) else Path.home()

    @property
    def remembering(self) -> bool:
        return self._writer is not None

    @property
    def trouble(self) -> str | None:
        """Why a player who asked to be remembered is not."""
        return self._writer.trouble if self._writer else None

    @property
    def saving(self) -> bool:
        return self.remembering and not self.trouble

    @property
    def chips_unsaved(self) -> bool:
        return self._writer is not None and self._writer.chips_unsaved

    def why_not_remember(self) -> str | None:
        return _GUEST if self.guest else None

    def why_not_forget(self) -> str | None:
        return self.trouble if self._writer and self._writer.barred else None

    def remember(self) -> str | None:
        """Keep all that was earned so far, and what follows. Returns why it could not."""
        self.offered = True
        if os.path.exists(self.path):
            return "A profile has been made since this game started. Start the game again to use it."
        self._writer = self._open()
        self._writer.load()
        self._look()
        return None

    def forget(self) -> str | None:
        """Delete the file. The sitting goes on as it is. Returns why it could not."""
        if self._writer:
            if refusal := self._writer.delete():
                return refusal
            self._writer.close()
            self._writer, self._found = None, Saved()
        return None

    def update(self, dt: float, pressed: bool) -> None:
        """Once a frame, after its input."""
        self._since_look += dt
        if pressed or self._since_look >= _LOOKS_EVERY:
            self._look()
        elif self._writer:
            self._writer.follow()

    def flush(self) -> None:
        """Wait until the disk has all that it will take."""
        self._look()
        if self._writer:
            self._writer.flush()

    def close(self) -> None:
        self._look()
        if self._writer:
            self._writer.close()

    def _open(self) -> "ProfileWriter":
        from game.profile.writer import ProfileWriter

        return ProfileWriter(self.path, self.profile.notices)

    def _look(self) -> None:
        self._since_look = 0
        self._overrides = {
            name: value for name, value in self._overrides.items() if getattr(self.preferences, name) == value
        }
        if self._writer:
            unflagged = {name: getattr(self._found.settings, name) for name in self._overrides}
            settings = replace(self.preferences, **unflagged)
            self._writer.save(capture(self.profile, settings, self._found, self._options))

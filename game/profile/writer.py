"""One profile file in use: reading it, writing it on another thread, and what to tell the player when that fails."""

import json
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from game.language import Message, Words, _, later
from game.profile import codec
from game.profile.codec import DamagedError, ForeignError, NewerError
from game.profile.file_errors import cause_of
from game.profile.recognition import LARGEST_FILE
from game.profile.saved import Saved
from game.profile.store import InUseError, Store

_PLAY_ON = later("You can play on, but this sitting is not saved.")
_IN_USE = later("Another copy of the game is using your profile and any Voyage in it.")
_NEWER = later("Your profile is from a newer version of the game, so it is left untouched.")


def _repair_notice(repairs: dict[str, object], copy: str) -> Words:
    (path, now), *others = repairs.items()
    place, rest = ascii(path[:48])[1:-1], later("The rest is kept, and the old file is {copy}.", copy=copy[-32:])
    if others:
        return later(
            "Your profile had {count:,} bad values, now mended or dropped; the first was {place}. {rest}",
            count=len(repairs),
            place=place,
            rest=rest,
        )
    if now is None:
        return later("Your profile had a bad value in {place}, which is dropped. {rest}", place=place, rest=rest)
    return later(
        "Your profile had a bad value in {place}, which is now {value}. {rest}",
        place=place,
        value=json.dumps(now)[:24],
        rest=rest,
    )


def _chips_and_run(plain: dict[str, Any]) -> object:
    return plain["purses"], plain["records"]["logbook"]["run"]


class ProfileWriter:
    def __init__(self, path: Path, notices: list[Words]) -> None:
        self._store, self._notices = Store(path, LARGEST_FILE), notices
        # Why nothing is being saved just now.
        self.trouble: Words | None = None
        # Whether the file must be left alone until the game is next started.
        self.disabled = False
        self._pool = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        # The latest state, the one being written, and the one that the file holds.
        self._wanted: dict[str, Any] | None = None
        self._sent: dict[str, Any] | None = None
        self._written: dict[str, Any] | None = None
        self._told: list[Words] = []

    def load(self) -> Saved:
        """What the file holds, or a fresh start. It also locks the file against other copies of the game."""
        try:
            data = self._store.read()
            saved, repairs, upgraded = codec.Decoded(Saved(), {}, False) if data is None else codec.decode(data)
        except OSError as error:
            self._disable(later("Your profile cannot be read: {cause}.", cause=cause_of(error)))
        except NewerError:
            self._disable(_NEWER)
        except ForeignError:
            self._disable(later("{file} is not a profile, so it is left untouched.", file=self._store.path.name[-48:]))
        except DamagedError as damage:
            self._set_aside(damage)
        else:
            self._claim()
            if self.disabled:
                # Playing the stored Voyage in a second copy would show its cards before the first copy decides.
                saved.records.logbook.run = None
            elif repairs or upgraded:
                self._keep_copy(repairs)
            elif data is not None:
                self._written = codec.snapshot(saved)
            return saved
        return Saved()

    @property
    def chips_unsaved(self) -> bool:
        """Whether a change of balance, or a step of a Voyage, is on its way to the disk."""
        if not (self._writing and self._wanted and self._sent):
            return False
        if self._written is None:
            # This is the first write, so there is no stored balance to compare. Only a Voyage is worth waiting for.
            return self._wanted["records"]["logbook"]["run"] is not None
        return not _chips_and_run(self._wanted) == _chips_and_run(self._sent) == _chips_and_run(self._written)

    def save(self, saved: Saved) -> None:
        """Returns at once. If several states arrive during one write, only the latest is written next."""
        if not self.disabled:
            self._wanted = codec.snapshot(saved)
            self.poll()
            self._send()

    def poll(self) -> None:
        """Handle a write that has ended. One that failed is tried again at the next `save`."""
        if self._writing is None or not self._writing.done():
            return
        ended, self._writing = self._writing, None
        try:
            ended.result()
        except InUseError:
            self._disable(_IN_USE)
        except OSError as error:
            self._cannot_write(error)
        else:
            if self.trouble in self._notices:
                self._notices.remove(self.trouble)
            self._written, self.trouble = self._sent, None
            self._told.clear()
            self._send()

    def flush(self) -> None:
        while self._writing:
            wait([self._writing])
            self.poll()

    def delete(self) -> str | None:
        """Returns why it could not."""
        if self.disabled:
            return str(self.trouble)
        self.flush()
        try:
            self._store.delete()
        except InUseError:
            return _("Another copy of the game is using your profile. Close both, then try again.")
        except OSError as error:
            return _("Your profile cannot be deleted: {cause}.", cause=cause_of(error))
        return None

    def close(self) -> None:
        self.flush()
        self._pool.shutdown()
        self._store.release()

    def _send(self) -> None:
        if self._writing is None and not self.disabled and (plain := self._wanted) and plain != self._written:
            self._sent = plain
            self._writing = self._pool.submit(lambda: self._store.write(codec.encode(plain)))

    def _claim(self) -> None:
        try:
            self._store.claim()
        except InUseError:
            self._disable(_IN_USE)
        except OSError as error:
            self._cannot_write(error)

    def _keep_copy(self, repairs: dict[str, object]) -> None:
        try:
            name = self._store.keep_copy().name
        except InUseError:
            self._disable(_IN_USE)
        except OSError as error:
            self._disable(
                later("Your profile needs rewriting, but cannot be copied first: {cause}.", cause=cause_of(error))
            )
        else:
            if repairs:
                self._notices.append(_repair_notice(repairs, name))

    def _set_aside(self, damage: DamagedError) -> None:
        try:
            name = self._store.set_aside().name
        except InUseError:
            self._disable(_IN_USE)
        except OSError as error:
            self._disable(
                later(
                    "Your profile is damaged ({damage}) and cannot be set aside: {cause}.",
                    damage=damage,
                    cause=cause_of(error),
                )
            )
        else:
            self._notices.append(
                later(
                    "Your profile is damaged ({damage}). It is kept in its folder as {name}, and you start afresh.",
                    damage=damage,
                    name=name[-48:],
                )
            )

    def _cannot_write(self, error: OSError) -> None:
        self._tell(
            later(
                "Your profile cannot be saved: {cause}. You can play on, and the game will keep trying.",
                cause=cause_of(error),
            )
        )

    def _disable(self, trouble: Words) -> None:
        self.disabled = True
        self._tell(Message(lambda: f"{trouble} {_PLAY_ON}"))

    def _tell(self, trouble: Words) -> None:
        self.trouble = next((told for told in self._told if str(told) == str(trouble)), trouble)
        if self.trouble not in self._told:
            self._told.append(trouble)
            self._notices.append(trouble)

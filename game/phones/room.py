"""The guests on phones: who may come in, whose page is whose, and what each page was last sent."""

import json
import secrets
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.rules import MAX_SEATS
from game.language import Message, later, nlater, speaking
from game.language.letters import plain_name, too_long, without_stray_marks
from game.phones.commands import Command, Do, read_command
from game.phones.server import Closed, Connection, Opened, Received, Server
from game.phones.state import Seating, Standby, State
from game.phones.view import view_of
from game.profile.party import NAME_LIMIT, Guest, name_problem

# No vowels, so that a code spells nothing, and no letter that looks like a digit.
_CODE_LETTERS, _CODE_LENGTH = "CDFHJKMNPQRTVWXY", 6
SECONDS_BETWEEN_GUESSES = 2
_WRONG_CODE = later("That is not tonight's code.")


@dataclass
class _Page:
    secret: str
    language: str
    sent: State | None = None


class Room:
    """A guest is known to the rest of the game by name, which no two share."""

    def __init__(self, server: Server, can_draw: Callable[[str], bool]) -> None:
        """`can_draw` says whether any font at the table has a character."""
        self.server, self._can_draw = server, can_draw
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        # By their secrets, in the order that they came.
        self._names: dict[str, str] = {}
        self._removed: set[str] = set()
        self._pages: dict[Connection, _Page] = {}
        # When each network address last guessed wrongly.
        self._wrong_at: dict[str, float] = {}
        # Every guest's name, and whether they have a page open.
        self.connected: dict[str, bool] = {}

    def remove(self, name: str) -> None:
        secret = next(secret for secret, known in self._names.items() if known == name)
        del self._names[secret]
        del self.connected[name]
        self._removed.add(secret)

    def update(self, seating: Seating) -> bool:
        """Takes what has arrived, and sends each page what has changed for it. Returns whether anything happened."""
        arrived = self.server.inbox.qsize()
        for _ in range(arrived):
            match self.server.inbox.get():
                case Opened() as opened:
                    self._admit(opened)
                case Received(connection, message) if connection in self._pages:
                    page = self._pages[connection]
                    if refusal := self._obey(page, read_command(message), seating):
                        with speaking(page.language):
                            self.server.send(connection, json.dumps({"refusal": str(refusal)}))
                case Closed(connection):
                    self._pages.pop(connection, None)
        if arrived:
            present = {page.secret for page in self._pages.values()}
            self.connected = {name: secret in present for secret, name in self._names.items()}
        changed = seating.update(self.connected)
        for connection, page in self._pages.items():
            name = self._names.get(page.secret, "")
            if (state := seating.state(name) if name else self._nameless(page)) != page.sent:
                page.sent = state
                with speaking(page.language):
                    self.server.send(connection, json.dumps(view_of(state, name)))
        return changed or arrived > 0

    def close(self) -> None:
        for connection, page in self._pages.items():
            with speaking(page.language):
                self.server.send(connection, json.dumps(view_of(Standby.HOST_LEFT, "")))
        self.server.stop()

    def _nameless(self, page: _Page) -> Standby:
        return Standby.REMOVED if page.secret in self._removed else Standby.NEEDS_NAME

    def _admit(self, opened: Opened) -> None:
        """A guest with a seat needs no code, so nobody's wrong guesses can lock them out."""
        code, now = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", opened.code))).upper(), time.monotonic()
        if opened.secret in self._names:
            refusal = None
        elif now - self._wrong_at.get(opened.host, -SECONDS_BETWEEN_GUESSES) < SECONDS_BETWEEN_GUESSES:
            refusal = later("Wait a moment, then try the code again.")
        else:
            refusal = None if secrets.compare_digest(code.encode(), self.code.encode()) else _WRONG_CODE
        if refusal is None:
            self._pages[opened.connection] = _Page(opened.secret, opened.language)
            return
        with speaking(opened.language):
            view = view_of(Standby.NEEDS_CODE, "")
            # The address without a code is no guess.
            if code:
                view["refusal"] = str(refusal)
        if code and refusal is _WRONG_CODE:
            self._wrong_at[opened.host] = now
        self.server.send(opened.connection, json.dumps(view))
        self.server.close(opened.connection)

    def _obey(self, page: _Page, command: Command | None, seating: Seating) -> Message | None:
        """Returns the refusal, if there is one to tell."""
        if command is None:
            return later("The table could not read that message.")
        if name := self._names.get(page.secret):
            return None if command.do is Do.JOIN else seating.obey(name, command)
        if command.do is not Do.JOIN:
            return None
        name = _tidied(command.name)
        if refusal := self._why_not_join(name, seating):
            return refusal
        self._names[page.secret] = name
        return None

    def _why_not_join(self, name: str, seating: Seating) -> Message | None:
        others = [*seating.others(), *map(Guest, self._names.values())]
        # A computer player gives up its seat to a guest.
        if sum(not guest.character for guest in others) >= MAX_SEATS:
            return nlater("The {count} seat is taken.", "All {count} seats are taken.", MAX_SEATS)
        if not plain_name(name):
            return later("Type a name first.")
        if too_long(name, NAME_LIMIT):
            return nlater("A name has at most {count} character.", "A name has at most {count} characters.", NAME_LIMIT)
        if not all(map(self._can_draw, name)):
            return later("No font on the host's computer can show one of those characters. Spell the name another way.")
        return (
            later("That name is taken. If the seat is yours, ask the host to remove it, then join again.")
            if name_problem([*others, Guest(name)], len(others))
            else None
        )


def _tidied(name: str) -> str:
    """Without the spaces and invisible marks that a phone's keyboard or a paste adds."""
    return " ".join(unicodedata.normalize("NFC", without_stray_marks(name)).split())

"""A guest's phone without a browser, for tests, tours and the benchmark. It talks to a `Driver`'s game on loopback."""

import json
import secrets
import time
from contextlib import suppress
from typing import Any

from websockets import ConnectionClosed
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from tools.driver import Driver

_PATIENCE = 20


def open_socket(host: str, code: str, secret: str = "", languages: str = "", **options: Any) -> ClientConnection:
    options = {"origin": Origin(f"http://{host}"), "additional_headers": {"Cookie": f"seat={secret}"}} | options
    url = f"ws://{host}/table?code={code}&language={languages}"
    socket: ClientConnection = connect(url, proxy=None, close_timeout=1, legacy=True, **options)
    return socket


class Phone:
    """Each action returns once the game has had a frame to answer it."""

    def __init__(
        self, game: Driver, name: str = "", secret: str = "", code: str | None = None, languages: str = ""
    ) -> None:
        """With a name, it joins. With another phone's `secret`, it is a second tab on that phone."""
        assert game.context.phones.room
        self.game, self._room, self.name = game, game.context.phones.room, name
        self.secret, self._code = secret or secrets.token_hex(16), self._room.code if code is None else code
        # Every message that it was sent, as it came; the latest view; and the latest refusal.
        self.received: list[str] = []
        self._view: dict[str, Any] = {}
        self._refusal, self._languages = "", languages
        self.connect()
        if name:
            self.send(do="join", name=name)

    def connect(self) -> None:
        waiting = self._room.server.inbox.qsize()
        self.socket = open_socket(self._room.server.host, self._code, self.secret, self._languages)
        self.read()
        self._deliver(waiting)

    def disconnect(self) -> None:
        waiting = self._room.server.inbox.qsize()
        self.socket.close()
        self._deliver(waiting)

    def send(self, **command: object) -> None:
        self.send_raw(json.dumps(command))

    def send_raw(self, message: str | bytes) -> None:
        self.read()
        waiting, self._refusal = self._room.server.inbox.qsize(), ""
        self.socket.send(message)
        self._deliver(waiting)

    def command(self, label: str) -> dict[str, Any]:
        """What the page sends for the button whose words start so."""
        view = self.view
        buttons = [*view.get("buttons", ()), *view.get("rack", ())]
        found = [button for button in buttons if button.get("aloud", button["label"]).startswith(label)]
        assert found, f"no {label!r} on {view}"
        return {**found[0]["command"], "round_id": view["round_id"]}

    def tap(self, *labels: str) -> None:
        for label in labels:
            self.send(**self.command(label))

    @property
    def view(self) -> dict[str, Any]:
        self.read()
        return self._view

    @property
    def refusal(self) -> str:
        self.read()
        return self._refusal

    def read(self) -> None:
        """Takes all that the game has sent so far, since the answer to a ping comes after it."""
        with suppress(ConnectionClosed):
            self.socket.ping(ack_on_close=True).wait(_PATIENCE)
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                self.received.append(text := str(self.socket.recv(0)))
                message = json.loads(text or "{}")
                self._view = message if "screen" in message else self._view
                self._refusal = message.get("refusal", self._refusal)

    def _deliver(self, waiting: int) -> None:
        until = time.monotonic() + _PATIENCE
        while self._room.server.inbox.qsize() <= waiting:
            assert time.monotonic() < until, "the server took nothing in"
            time.sleep(0.0002)
        self.game.step()

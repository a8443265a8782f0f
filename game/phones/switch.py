"""The host's Phones switch. The server and its libraries are loaded only when it is turned on."""

import errno
import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.language import Message, later
from game.phones.addresses import Adapter, Address, adapters

if TYPE_CHECKING:
    from game.phones.room import Room

_NO_NETWORK = later("This computer is not on a local network. Join a Wi-Fi, or play without phones.")


def _problem(code: int, host: str, port: int) -> Message:
    match code:
        case errno.EADDRINUSE:
            return later("Another program is using port {port}. Try a free port, or play without phones.", port=port)
        case errno.EADDRNOTAVAIL:
            return later("{host} is not an address of this computer. You can play without phones.", host=host)
        case errno.EACCES:
            return later(
                "This computer does not let the game use port {port}. Try a free port, or play without phones.",
                port=port,
            )
        case _:
            return later(
                "The game cannot listen on {host}: {cause}. You can play without phones.",
                host=host,
                cause=os.strerror(code),
            )


class Phones:
    def __init__(self, wanted: Address, can_draw: Callable[[str], bool]) -> None:
        self.wanted, self._can_draw = wanted, can_draw
        # None while the switch is off.
        self.room: Room | None = None
        # Why it could not be turned on, and whether another port might help.
        self.problem: Message | None = None
        self.port_at_fault = False
        # What the host can choose between, with the chosen one first. It is empty if a flag chose the address.
        self.adapters: list[Adapter] = []

    @property
    def address(self) -> str:
        """What a guest types."""
        return f"{self.room.server.host}/{self.room.code}" if self.room else ""

    @property
    def url(self) -> str:
        return f"http://{self.address}"

    def turn_on(self) -> None:
        self.adapters = [] if self.wanted.host else adapters()
        self._listen()

    def turn_off(self) -> None:
        if self.room:
            self.room.close()
        self.room, self.problem, self.port_at_fault = None, None, False

    def use_next_adapter(self) -> None:
        """Guests must join again, since a browser keeps a secret for one address."""
        self.adapters.append(self.adapters.pop(0))
        self._listen()

    def use_free_port(self) -> None:
        self.wanted = self.wanted._replace(port=0)
        self._listen()

    def _listen(self) -> None:
        from game.phones.room import Room
        from game.phones.server import Server

        self.turn_off()
        host, port = self.adapters[0].host if self.adapters else self.wanted.host, self.wanted.port
        if not host:
            self.problem = _NO_NETWORK
            return
        try:
            self.room = Room(Server(Address(host, port)), self._can_draw)
        except OSError as error:
            self.problem = _problem(error.errno or 0, host, port)
            self.port_at_fault = error.errno in (errno.EADDRINUSE, errno.EACCES)

"""Serves the page and carries its messages, on a thread of its own. It holds the limits, and knows no poker.

What arrives waits in `inbox` for the game's thread, so nothing here ever touches the table.
"""

import asyncio
import gzip
import logging
import re
import secrets
import socket
import time
from contextlib import suppress
from http import HTTPStatus
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from websockets import ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import ServerConnection, broadcast, serve

from game.language import best
from game.phones.addresses import Address, is_local
from game.phones.files import File, Files

LARGEST_MESSAGE = 1024
# Open pages; and sockets of any kind, since a browser opens six at once to fetch a page's files.
MOST_CONNECTIONS, MOST_SOCKETS = 32, 96
MESSAGES_A_SECOND, BYTES_A_SECOND = 20, 32_768
# In seconds: for a request to arrive, between pings, and for a ping's answer.
LONGEST_SILENCE = 5
# In bytes. A phone that reads nothing must not fill the memory.
_LARGEST_BACKLOG = 65_536
_GOODBYE_SECONDS = 0.2
# The page is served for any code, right or wrong, so that fetching it tests no guess.
_PAGE = re.compile(r"/[\w%-]{0,40}/?")
_SOCKET_PATH = "/table"
_SECRET = re.compile(r"(?:^|; *)seat=([0-9a-f]{32})(?:;|$)")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# A client's faults are not the host's, so nothing is printed about them.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class _Rate:
    def __init__(self) -> None:
        self._since, self._used = time.monotonic(), 0

    def exceeds(self, limit: int, amount: int = 1) -> bool:
        """Adds the amount to this second's total."""
        if time.monotonic() - self._since >= 1:
            self._since, self._used = time.monotonic(), 0
        self._used += amount
        return self._used > limit


class Connection(ServerConnection):
    """Applies the limits that must hold before a request or a message is complete."""

    def __init__(self, sockets: set["Connection"], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._sockets, self._bytes = sockets, _Rate()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._sockets.add(self)
        if len(self._sockets) > MOST_SOCKETS or not (self.remote_address and is_local(self.remote_address[0])):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._sockets.discard(self)

    def data_received(self, data: bytes) -> None:
        if self._bytes.exceeds(BYTES_A_SECOND, len(data)):
            self.transport.abort()
        else:
            super().data_received(data)

    def send_at_once(self, message: str) -> None:
        if self.transport.get_write_buffer_size() > _LARGEST_BACKLOG:
            self.transport.abort()
        else:
            broadcast([self], message)


class Opened(NamedTuple):
    connection: Connection
    # The phone's network address.
    host: str
    code: str
    # The same for every tab of one browser.
    secret: str
    language: str


class Received(NamedTuple):
    connection: Connection
    message: str | bytes


class Closed(NamedTuple):
    connection: Connection


class Server:
    def __init__(self, address: Address) -> None:
        """Raises OSError if it cannot listen there."""
        self._files = Files()
        listener = socket.create_server(address)
        # Otherwise a message can wait 40 ms for the last one's receipt. Each connection inherits this.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.address = Address(*listener.getsockname())
        # As a browser writes it in Host and Origin.
        self.host = f"{self.address.host}:{self.address.port}".removesuffix(":80")
        self.inbox: SimpleQueue[Opened | Received | Closed] = SimpleQueue()
        self._sockets: set[Connection] = set()
        self._pages: set[ServerConnection] = set()
        # Windows' usual loop would take over the signals of the thread that makes it.
        self._loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = Thread(target=self._run, args=[listener], daemon=True)
        self._thread.start()

    # For the game's thread

    def send(self, connection: Connection, message: str) -> None:
        """It never waits for the phone."""
        self._loop.call_soon_threadsafe(connection.send_at_once, message)

    def close(self, connection: Connection) -> None:
        asyncio.run_coroutine_threadsafe(connection.close(), self._loop)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    # On the server's thread

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        options: dict[str, Any] = {"create_connection": lambda *args, **more: Connection(self._sockets, *args, **more)}
        async with serve(
            self._talk,
            sock=listener,
            process_request=self._answer,
            max_size=LARGEST_MESSAGE,
            open_timeout=LONGEST_SILENCE,
            ping_interval=LONGEST_SILENCE,
            ping_timeout=LONGEST_SILENCE,
            close_timeout=1,
            logger=_SILENT,
            compression=None,
            server_header=None,
            **options,
        ) as server:
            await self._stopping.wait()
            server.close()
            # A sleeping phone never answers, and must not keep the host waiting.
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), _GOODBYE_SECONDS)
            for connection in list(self._sockets):
                connection.transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the request become a WebSocket."""
        path = request.path.partition("?")[0]
        if _header(request, "Host") != self.host:
            return _refusal(connection, HTTPStatus.FORBIDDEN)
        if path == _SOCKET_PATH:
            if _header(request, "Origin") != f"http://{self.host}":
                return _refusal(connection, HTTPStatus.FORBIDDEN)
            self._pages &= self._sockets
            if len(self._pages) >= MOST_CONNECTIONS:
                return _refusal(connection, HTTPStatus.SERVICE_UNAVAILABLE)
            self._pages.add(connection)
            return None
        if file := self._files.listed.get(path):
            return self._response(request, file, "max-age=3600" if path.endswith((".svg", ".ttf")) else "no-store")
        if not _PAGE.fullmatch(path):
            return _refusal(connection, HTTPStatus.NOT_FOUND)
        language = best(_header(request, "Accept-Language").split(","))
        response = self._response(request, self._files.page(language), "no-store")
        response.headers["Set-Cookie"] = f"seat={_secret(request)}; Path=/; Max-Age=86400; HttpOnly; SameSite=Lax"
        return response

    def _response(self, request: Request, file: File, caching: str) -> Response:
        gzipped = "gzip" in _header(request, "Accept-Encoding")
        body = file.gzipped if gzipped else gzip.decompress(file.gzipped)
        headers = {
            "Content-Type": file.kind,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": _POLICY.format(host=self.host),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": caching,
            "Connection": "close",
        }
        return Response(200, "OK", Headers(headers | ({"Content-Encoding": "gzip"} if gzipped else {})), body)

    async def _talk(self, connection: ServerConnection) -> None:
        request, rate = connection.request, _Rate()
        assert request and isinstance(connection, Connection)
        query = dict(parse_qsl(request.path.partition("?")[2]))
        language = best(query.get("language", "").split(","))
        self.inbox.put(
            Opened(connection, connection.remote_address[0], query.get("code", ""), _secret(request), language)
        )
        with suppress(ConnectionClosed):
            async for message in connection:
                if rate.exceeds(MESSAGES_A_SECOND):
                    break
                if message:
                    self.inbox.put(Received(connection, message))
                else:
                    # A page's heartbeat. A browser gives it no other way to learn that its socket has died.
                    connection.send_at_once("")
        connection.transport.abort()
        self.inbox.put(Closed(connection))


def _header(request: Request, name: str) -> str:
    return "; ".join(request.headers.get_all(name))


def _secret(request: Request) -> str:
    """The one that this browser was given before, or a new one."""
    given = _SECRET.search(_header(request, "Cookie"))
    return given[1] if given else secrets.token_hex(16)


def _refusal(connection: ServerConnection, status: HTTPStatus) -> Response:
    return connection.respond(status, f"{status.value} {status.phrase}\n")

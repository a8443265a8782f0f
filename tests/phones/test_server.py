"""What the server gives and refuses, and its limits. Each test talks to a server of its own, on loopback."""

import gzip
import re
import socket
from contextlib import suppress
from http.client import HTTPConnection

import pytest
from websockets import ConnectionClosed, InvalidStatus

from game.phones import server as limits
from game.phones.files import PAGE_WORDS, Files
from game.ui import assets
from tools.phone import Phone, open_socket


@pytest.fixture
def game(host):
    return host()


@pytest.fixture
def room(game):
    return game.context.phones.room


def fetch(room, path, **headers):
    connection = HTTPConnection(*room.server.address, timeout=20)
    connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def is_closed(websocket):
    with pytest.raises(ConnectionClosed):
        while True:
            websocket.recv(20)
    return True


def test_the_page_has_a_strict_policy_and_a_secret_that_scripts_cannot_read(room):
    status, headers, body = fetch(room, f"/{room.code}")
    assert status == 200 and b"Hold or tap" in body and b"$" not in body
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none';") and f"connect-src ws://{room.server.host};" in policy
    assert "unsafe" not in policy and "*" not in policy
    cookie = re.fullmatch(r"(seat=[0-9a-f]{32}); .*HttpOnly.*", headers["Set-Cookie"])[1]
    assert fetch(room, "/", Cookie=cookie)[1]["Set-Cookie"].startswith(cookie)
    assert not fetch(room, "/")[1]["Set-Cookie"].startswith(cookie)


def test_fetching_the_page_tests_no_guess(room):
    assert fetch(room, "/WRONG")[::2] == fetch(room, f"/{room.code}")[::2] == fetch(room, "/")[::2]


@pytest.mark.parametrize(
    "path",
    ["/index.html", "/../pyproject.toml", "/%2e%2e/README.md", "/cards/../page.js", "/icons/gem.svg", "//page.js"],
)
def test_only_the_listed_files_are_served(room, path):
    assert fetch(room, path)[::2] == (404, b"404 Not Found\n")


def test_a_file_is_the_same_packed_or_not(room):
    packed = fetch(room, "/page.js", Accept_Encoding="gzip, deflate")[2]
    assert gzip.decompress(packed) == fetch(room, "/page.js")[2] == (assets.folder() / "phone/page.js").read_bytes()


def test_all_that_can_reach_a_phone_is_under_300_kb_and_names_no_other_place():
    files = Files()
    every = [*files.listed.values(), files.page("en")]
    assert sum(len(file.gzipped) for file in every) < 250_000
    texts = b"".join(gzip.decompress(file.gzipped) for file in every if file.kind != "font/ttf")
    assert set(re.findall(rb"\w+://[^\s\"'/]+", texts)) == {b"http://www.w3.org", b"ws://${location.host}"}


def test_the_pages_own_files_hold_no_words():
    page = (assets.folder() / "phone/index.html").read_text(encoding="utf-8")
    words = re.sub(r"<[^>]*>", " ", page).split() + re.findall(r'(?:aria-label|alt|title)="([^"]+)"', page)
    assert words and {word.removeprefix("$") for word in words} <= set(PAGE_WORDS)


@pytest.mark.parametrize("accepted", ["", "xx-YY,en-GB;q=0.8", "*", ";;,,"])
def test_a_language_that_the_game_lacks_gets_english(room, accepted):
    assert b'<html lang="en">' in fetch(room, "/", Accept_Language=accepted)[2]


def test_another_host_or_origin_is_refused(room):
    assert fetch(room, "/", Host="game.invalid")[0] == 403
    for origin in (None, "null", "http://game.invalid", "http://127.0.0.1"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(room.server.host, room.code, origin=origin)


def test_a_message_may_be_1_kb_and_no_more(game):
    phone = Phone(game)
    phone.send_raw('{"do": "join", "name": "Ana"}'.ljust(1024))
    assert phone.view["title"] == "Welcome, Ana!"
    phone.socket.send(" " * 1025)
    assert is_closed(phone.socket) and phone.socket.close_code == 1009


def test_the_33rd_page_is_refused_until_one_closes(game, room):
    phones = [Phone(game) for _ in range(32)]
    with pytest.raises(InvalidStatus, match="503"):
        open_socket(room.server.host, room.code)
    phones[0].disconnect()
    assert Phone(game, "Ana").view["title"] == "Welcome, Ana!"


@pytest.mark.parametrize("flood", ["messages", "pings"])
def test_a_flood_is_cut_off_and_the_others_play_on(game, room, flood):
    ana, noisy = Phone(game, "Ana"), open_socket(room.server.host, room.code)
    with pytest.raises(ConnectionClosed):
        for number in range(100_000):
            noisy.send("x") if flood == "messages" else noisy.ping(f"{number:100}")
        is_closed(noisy)
    game.click("Start")
    ana.tap("Add 5")
    assert game.controller.table.seats[-1].purse.ante == 15


def test_a_silent_socket_is_dropped(host, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_SILENCE", 0.05)
    with socket.create_connection(host().context.phones.room.server.address, 20) as silent:
        assert silent.recv(1) == b""


def test_a_phone_that_answers_no_ping_is_away(host, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_SILENCE", 1.5)
    game = host()
    room, ana = game.context.phones.room, Phone(game, "Ana")
    # Asleep: the socket stays open, and nothing more comes from it.
    ana.socket.protocol.send_frame = lambda frame: None
    room.server.inbox.put(room.server.inbox.get(timeout=20))
    game.step()
    assert "The phone is away" in game.text


def test_sockets_past_the_limit_are_dropped_at_once(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS", 0)
    with pytest.raises(ConnectionError):
        fetch(room, "/")


@pytest.mark.parametrize(
    "junk", [b"\x16\x03\x01\r\n\r\n", b"POST / HTTP/1.1\r\n\r\n", b"GET /" + b"x" * 20_000 + b"\r\n"]
)
def test_a_malformed_request_is_neither_served_nor_printed(game, room, junk, capfd, caplog):
    with socket.create_connection(room.server.address, 20) as client, suppress(ConnectionError):
        client.sendall(junk)
        assert b"200" not in client.recv(12)
    assert Phone(game, "Ana").view["title"] == "Welcome, Ana!"
    assert (capfd.readouterr().err, caplog.text) == ("", "")

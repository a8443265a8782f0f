"""The host's switch, the address, and a guest's way to a seat."""

import os
import socket
import subprocess
import sys
import threading
from types import SimpleNamespace

import pygame
import pytest
import segno

from game import cli
from game.cli.arguments import parse_arguments
from game.phones import room
from game.phones.addresses import Adapter, Address, adapters, parse_address
from game.scenes.home.set_up import HomeSetUp
from tools.phone import Phone


def test_nothing_listens_or_is_loaded_until_the_host_asks():
    script = """
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and print(event))
from tools.driver import Driver
game = Driver("--start", "home", "--speed", "instant")
game.press("return", "space", "r")
game.close()
print(*{"websockets", "segno", "ifaddr"} & set(sys.modules), end="")
"""
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, env=quiet).stdout == b""


@pytest.mark.parametrize("way", [("‹ Back",), ("Phones", "Turn off")])
def test_the_switch_starts_the_server_and_leaving_stops_it(start, way):
    game = start("home")
    threads = set(threading.enumerate())
    game.click("Phones")
    phones, (thread,) = game.context.phones, set(threading.enumerate()) - threads
    assert phones.address in game.text and "firewall" in game.text and "Guest Wi-Fi" in game.text
    address, ana = phones.room.server.address, Phone(game, "Ana")
    assert not pygame.display.get_allow_screensaver()
    game.click(*way)
    assert ana.view["title"] == "The host has left" and ana.view["last"] and "Ana" not in game.text
    assert not thread.is_alive() and pygame.display.get_allow_screensaver()
    socket.create_server(address).close()


def test_a_guests_name_is_not_kept_in_the_profile(host):
    Phone(game := host(), "Ana")
    game.click("‹ Back")
    assert [guest.name for guest in game.context.profile.party.guests] == [f"Player {n}" for n in range(1, 5)]


@pytest.mark.parametrize("size", [(640, 360), (1920, 1080)])
def test_the_qr_code_on_the_screen_is_the_address(host, size):
    game = host(size=size)
    rows = [list(row) for row in segno.make_qr(game.context.phones.url, error="m").matrix_iter(border=4)]
    side = len(rows) - 8
    picture, left, top, *_ = next(
        stamp
        for stamp in game.frame.stamps
        if stamp[0].width == stamp[0].height >= 4 * side and not stamp[0].width % side
    )
    step, window = picture.width // side, game.app.window.get_surface()
    places = [(square - 4) * step + step // 2 for square in range(len(rows))]
    assert [[int(window.get_at((left + x, top + y)).r < 128) for x in places] for y in places] == rows


def test_a_port_in_use_is_named_and_a_free_one_is_offered(start):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        game = start(None, "--phones", f"127.0.0.1:{port}")
        assert f"Another program is using port {port}." in game.text
        game.click("Use a free port")
    assert Phone(game, "Ana").view["title"] == "Welcome, Ana!"


def test_with_no_network_the_evening_goes_on_without_phones(start, monkeypatch):
    monkeypatch.setattr("game.phones.switch.adapters", list)
    game = start(None, "--phones")
    assert "not on a local network" in game.text and "not on a local network" in game.description
    game.press("return", "space", "r")
    assert game.controller.table.rounds == 1 and "Phones" not in game.text


def test_the_host_chooses_between_adapters_until_a_guest_has_joined(start, monkeypatch):
    monkeypatch.setattr(
        "game.phones.switch.adapters", lambda: [Adapter(name, "127.0.0.1") for name in ("Wi-Fi", "Cable")]
    )
    game = start(None, "--phones", ":0")
    first = game.context.phones.room
    assert "Network: Wi-Fi" in game.text
    game.click("Network")
    assert "Network: Cable" in game.text and game.context.phones.room is not first
    Phone(game, "Ana")
    game.click("Network")
    assert game.toast == "Guests have joined on this network."


def test_adapters_are_local_ones_with_the_likeliest_first(monkeypatch):
    listed = {"lo": "127.0.0.1", "docker0": "192.168.99.1", "wan": "203.0.113.5", "eth0": "10.0.0.7"}
    listed |= {"wlan0": "192.168.1.20", "six": ("fe80::1", 0, 2)}
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in listed.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert [adapter.name for adapter in adapters()] == ["wlan0", "eth0", "docker0"]


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.20", ("192.168.1.20", 8642)),
        (" HTTP://10.0.0.7:８０００/ ", ("10.0.0.7", 8000)),
        ("localhost:0", ("127.0.0.1", 0)),
        (":9000", ("", 9000)),
    ],
)
def test_an_address_as_people_type_it(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize("words", [["--phones"], ["--phones", "--mute"], ["--phones", "play"]])
def test_the_flag_needs_no_value(words):
    assert parse_arguments(words).phones == Address()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--phones 0.0.0.0", "not an address on a local network"),
        ("--phones 203.0.113.5", "not an address on a local network"),
        ("--phones kitchen", "not an address such as"),
        ("--phones 127.0.0.1:65536", "from 0 to 65535"),
        ("--phones 127.0.0.1:0 --start table", "--phones is for the home game"),
        ("--phones 127.0.0.1:0 --ante 5", "--ante is for a casino table"),
    ],
)
def test_a_bad_flag_gets_its_cause(words, cause, capsys, monkeypatch):
    monkeypatch.setattr("game.app.App", None)
    assert cli.main(words.split()) == 2 and cause in capsys.readouterr().err


def test_the_flag_prints_the_address_as_one_line(counted_once, monkeypatch, capsys):
    urls = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("game.app.App.run", lambda app: urls.append(app.context.phones.url))
    assert cli.main(["--phones", "127.0.0.1:0"]) == 0
    assert capsys.readouterr().out.splitlines() == urls and urls[0].startswith("http://127.0.0.1:")


def test_wrong_guesses_are_slowed_but_lock_out_no_seat(host, monkeypatch):
    game, clock = host(), SimpleNamespace(monotonic=lambda: 100)
    monkeypatch.setattr(room, "time", clock)
    ana, code = Phone(game, "Ana"), game.context.phones.room.code
    bare = Phone(game, code="")
    assert (bare.view["form"]["field"], bare.refusal) == ("code", "")
    assert Phone(game, code="AAAAAA").refusal == "That is not tonight's code."
    assert Phone(game).refusal == Phone(game, code="EEEEEE").refusal == "Wait a moment, then try the code again."
    assert Phone(game, secret=ana.secret, code="").view["title"] == "Welcome, Ana!"
    clock.monotonic = lambda: 102
    assert Phone(game, code=f"{code[:3]}-{code[3:]}".lower()).view["form"]["field"] == "name"


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        (" \u200b ", "Type a name first."),
        ("Bartholomew", "at most 10 characters"),
        ("\u0378", "No font"),
        ("\u200d", "Type a name first."),
        ("An\u200da", "is taken"),
        ("a\x00", "No font"),
        ("\ud800", "No font"),
        ("ANA ", "is taken"),
        ("marisol", "is taken"),
        ("House", "is taken"),
    ],
)
def test_a_name_that_cannot_be_used_is_told_why(host, name, refusal):
    Phone(game := host(), "Ana")
    assert refusal in Phone(game, name).refusal
    assert list(game.context.phones.room.connected) == ["Ana"]


@pytest.mark.parametrize(("typed", "name"), [(" Zoe\u0308\u00a0 B ", "Zoë B"), ("{name}%s", "{name}%s")])
def test_a_name_is_tidied_and_stays_text(host, typed, name):
    game = host()
    assert Phone(game, typed).view["title"] == f"Welcome, {name}!" and name in game.text


@pytest.mark.parametrize("name", ["علی\u200cرضا", "लक्ष्मीनारायण", "美咲"])
def test_a_name_in_another_script_joins_whole(host, fonts_for, name):
    game = host()
    fonts_for(name)
    assert name in Phone(game, f"\u200f{name}").view["title"] and list(game.context.phones.room.connected) == [name]


def test_computer_players_give_up_their_seats_and_people_do_not(host):
    game = host()
    phones = [Phone(game, f"Guest {number}") for number in range(7)]
    assert phones[-1].refusal == "All 7 seats are taken." and "Marisol" not in game.text
    game.click("Remove seat 2")
    assert "removed your seat" in phones[0].view["line"] and "Guest 0" not in game.text
    phones[-1].send(do="join", name="Guest 6")
    game.click("Start")
    assert [seat.name for seat in game.controller.table.seats] == ["Player 1", *(f"Guest {n}" for n in range(1, 7))]


def test_the_set_up_is_never_left_without_a_seat(host):
    Phone(game := host(), "Ana")
    game.click(*["Remove seat 1"] * 5)
    assert game.on(HomeSetUp) and "Player 1" in game.text and "Ana" not in game.text

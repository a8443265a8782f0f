"""The stops at a home game with phones."""

import socket
from unittest.mock import patch

from game.phones.addresses import Adapter, Address
from tools.driver import Driver, Stops, press
from tools.phone import Phone


def with_phones(game: Driver) -> Stops:
    phones = game.context.phones
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        phones.wanted = Address("", other_program.getsockname()[1])
        adapters = [Adapter(name, "127.0.0.1") for name in ("Intel(R) Wi-Fi 6E AX211 160MHz", "Ethernet")]
        with patch("game.phones.switch.adapters", lambda: adapters):
            press(game, "w")
    yield "port-in-use"
    game.click("Use a free port")
    game.settle()
    yield "invitation"
    guests = [Phone(game, name) for name in ("Ana", "WWWWWWWWWW", "Zoë Åström")]
    ana, wide, zoe = guests
    zoe.disconnect()
    yield "seated"
    game.click("House rules")
    yield "rules"
    game.click("Start")
    game.settle()
    ana.tap("Add 25", "Bet")
    yield "bets"
    press(game, "space")
    wide.tap("Stay in")
    press(game, "p", "r")
    yield "waiting"
    ana.tap("Go out")
    game.settle()
    yield "away"
    guests.append(Phone(game, "Joaquín"))
    press(game, "w")
    yield "guests"
    press(game, "escape", "g")
    yield "settled"
    game.click("Phones", "Remove Ana")
    press(game, "escape")
    game.settle()
    yield "gone-home"
    for guest in guests:
        guest.socket.close()

"""The benchmark's `phones` part: seven phones in a process of their own play a table that runs at its real pace."""

import gc
import json
import multiprocessing
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from random import Random
from statistics import median, quantiles

from game.engine.rules import MAX_SEATS
from tools.driver import FRAME, Driver
from tools.hands import deals
from tools.phone import open_socket

_ROUNDS = 20
# Everyone stays in and loses quietly, so that guests and computer players get the same animation.
_DEAL = " / ".join(
    [
        *("Qs Qh 2c 3c 4d", "Js Jh 2d 3d 4h", "Ts Th 2h 3h 4s", "9s 9h 2s 3s 4c"),
        *("8s 8h 5c 6c 7d", "Qd Qc 5d 6d 7h", "Jd Jc 5h 6h 7s", "5s As Ah Kd Kc"),
    ]
)
# When each thing happened, by the system's clock, which both processes share. The key is its kind, round and seat.
_Times = dict[tuple[str, int, int], float]


def _guest(host: str, code: str, seat: int, times: _Times) -> None:
    rng, number = Random(seat), 0
    with open_socket(host, code, secrets.token_hex(16)) as socket:
        socket.send(json.dumps({"do": "join", "name": f"Guest {seat}"}))
        for message in socket:
            now, view = time.monotonic(), json.loads(message)
            offered = {button["command"]["do"]: button["command"] for button in view.get("buttons", ())}
            do = next((do for do in ("ready", "stay_in") if do in offered), None)
            if do == "stay_in":
                number += 1
                times["received", number, seat] = now
            if do:
                time.sleep(rng.uniform(0.2, 1))
                times[do, number, seat] = time.monotonic()
                socket.send(json.dumps(offered[do] | {"round_id": view["round_id"]}))


def _guests(host: str, code: str, pipe: Connection) -> None:
    times: _Times = {}
    with ThreadPoolExecutor(MAX_SEATS) as pool:
        for seat in range(MAX_SEATS):
            pool.submit(_guest, host, code, seat, times)
    pipe.send(times)


def _frame(game: Driver, drawn: list[float]) -> tuple[float, float]:
    """One turn of the loop. Returns when its work began and ended."""
    before, began = game.frame, time.monotonic()
    game.step(dt=FRAME)
    ended = time.monotonic()
    drawn += [(ended - began) * 1000] * (game.frame is not before and game.controller.busy)
    game.app.use_spare_time()
    time.sleep(max(0, FRAME - (time.monotonic() - began)))
    return began, ended


def _open(*flags: str) -> Driver:
    game = Driver("--seed", "1", "--speed", "fast", *flags, *deals(*[_DEAL] * _ROUNDS), size=(1920, 1080))
    game.settle()
    gc.freeze()
    return game


def _without_phones() -> list[float]:
    game, drawn = _open("--start", "home"), list[float]()
    game.click("Computer in seat 1", "Start")
    for _ in range(4):
        game.press("space")
        while game.controller.busy:
            _frame(game, drawn)
    game.close()
    return drawn


def _with_phones() -> tuple[list[float], _Times]:
    game, drawn, seen = _open("--phones", "127.0.0.1:0"), list[float](), _Times()
    room, context = game.context.phones.room, multiprocessing.get_context("spawn")
    assert room
    game.click("Computer in seat 1", "House rules", "Rounds: 20")
    ours, theirs = context.Pipe()
    context.Process(target=_guests, args=(room.server.host, room.code, theirs), daemon=True).start()
    while len(room.connected) < MAX_SEATS:
        game.step()
        time.sleep(FRAME)
    game.click("Start")
    controller, table = game.controller, game.controller.table
    numbers = [int(seat.name[-1]) for seat in table.seats]
    while not (controller.betting and table.rounds == _ROUNDS):
        began, ended = _frame(game, drawn)
        for seat, number in enumerate(numbers):
            seen.setdefault(("dealt", table.rounds, number), began)
            if seat in controller.session.decided:
                seen.setdefault(("shown", table.rounds, number), ended)
    game.close()
    return drawn, seen | ours.recv()


def _spread(times: list[float]) -> tuple[float, float]:
    return median(times), quantiles(times, n=100, method="inclusive")[98]


def phones() -> Iterator[str]:
    # Before and after, so that a change in the machine's speed falls on both.
    plain = _without_phones()
    drawn, times = _with_phones()
    plain += _without_phones()
    hands = [(number, seat) for number in range(1, _ROUNDS + 1) for seat in range(MAX_SEATS)]
    for name, start, end in (("tap to table", "stay_in", "shown"), ("deal to phone", "dealt", "received")):
        middle, slow = _spread([(times[end, *hand] - times[start, *hand]) * 1000 for hand in hands])
        yield f"{name}: median {middle:.1f} ms, 99th {slow:.1f} ms of {len(hands)} (target {3000 * FRAME:.0f} ms)"
    for name, ours, theirs in zip(("median", "99th"), _spread(drawn), _spread(plain), strict=True):
        yield f"{name} frame: {ours:.2f} ms, and {theirs:.2f} ms without phones: {ours / theirs:.2f}x (target 1.2x)"

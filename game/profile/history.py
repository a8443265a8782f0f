"""The `--history` file: one JSON line for each settled hand."""

import json
import os
import stat
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.cards import spelt
from game.engine.deck import Origin
from game.engine.events import HandRecord
from game.engine.rules import Rules
from game.engine.settlement import Bet
from game.language import later
from game.profile.file_errors import cause_of
from game.profile.mode import Mode
from game.strategy.actions import best_action, cost_of

if TYPE_CHECKING:
    from game.voyage.voyage import PlayedHand

VERSION = 1
_TAIL = 4096


class HistoryError(Exception):
    pass


def line_for(mode: Mode, record: "HandRecord | PlayedHand") -> dict[str, object]:
    if not isinstance(record, HandRecord):
        # Imported here to keep NumPy off the start-up path.
        from game.profile.voyage_history import nearest_rules, voyage_fields

        table = table_for(nearest_rules(record.view))
        return {"version": VERSION, "mode": mode.value, **voyage_fields(record), "table": table}
    view, swap = record.view, record.view.spot.swap
    return {
        "version": VERSION,
        "mode": mode.value,
        "rules": view.rules.name,
        "seat": record.seat + 1,
        "currency": record.currency.value,
        "ante": view.ante,
        "hand": spelt(view.spot.as_dealt.hand),
        "up": str(view.spot.up) if view.spot.shown else None,
        "dealer": spelt(record.dealer) if record.dealer else None,
        "decision": record.decision.value,
        "outcome": record.settlement.outcome.value,
        "net": record.settlement.net,
        "balance": record.balance,
        "best": best_action(record.before_swap or view).move.value,
        "cost": float(sum(cost_of(*step) for step in record.steps)),
        "shuffled": record.origin is Origin.SHUFFLED,
        "bets": [bet_for(bet) for bet in record.settlement.bets],
        "table": table_for(view.rules, view.meter),
        **({"shown": spelt(view.spot.shown)} if len(view.spot.shown) != 1 else {}),
        **({"dead": spelt(view.spot.dead)} if view.spot.dead else {}),
        **({"swap": {"out": str(swap.out), "in": str(swap.drawn)}} if swap else {}),
    }


def bet_for(bet: Bet) -> dict[str, object]:
    fields: dict[str, object] = {"bet": bet.kind.value, "stake": bet.stake, "net": bet.net}
    return fields | {"capped": True} if bet.capped else fields


def table_for(rules: Rules, meter: int | None = None) -> dict[str, object]:
    """The table's rules, in enough detail to settle the hand again. Pays run from Royal Flush down to High Card."""
    jackpot, five_plus_one = rules.jackpot, rules.five_plus_one
    return {
        "qualifier": rules.qualifier.value,
        "raise_multiple": rules.raise_multiple,
        "raise_pays": rules.raise_pays[::-1],
        "bonus_pays": rules.bonus_pays[::-1],
        "unqualified_raise_pays": rules.unqualified_raise_pays,
        "min_ante": rules.min_ante,
        "max_ante": rules.max_ante,
        "dealer_always_shows": rules.dealer_always_shows,
        "max_payout": rules.max_payout,
        "jackpot": jackpot and {"meter": meter or jackpot.meter, "pays": jackpot.pays},
        "five_plus_one": five_plus_one and {"pays": five_plus_one.pays},
        "shown": rules.shown,
        "dead": rules.dead,
        "swap_fee": None if rules.swap_fee is None else str(rules.swap_fee),
        "raise_to": rules.raises[-1],
        # Only the earlier Voyage filled this in.
        "twists": None,
    }


class History:
    def __init__(self, path: Path) -> None:
        self._path = path
        # A pipe's reader stops when it is closed. An ordinary file is opened for each line, so that it can be
        # moved, deleted or saved anew between hands, which Windows refuses while it is open.
        self._stream: int | None = None
        try:
            file = self._open()
        except OSError as error:
            raise self._failure(error) from error
        if stat.S_ISREG(os.fstat(file).st_mode):
            os.close(file)
        else:
            self._stream = file

    def write(self, mode: Mode, record: "HandRecord | PlayedHand") -> None:
        line = json.dumps(line_for(mode, record)).encode() + b"\n"
        try:
            file = self._open() if self._stream is None else os.dup(self._stream)
            try:
                # If the file's last line is unfinished, start a new one.
                _append(file, b"\n" * self._ends_mid_line(file) + line)
            finally:
                os.close(file)
        except OSError as error:
            raise self._failure(error) from error

    def close(self) -> None:
        if self._stream is not None:
            os.close(self._stream)

    def _open(self) -> int:
        # Not blocking, so that a pipe without a reader is refused and a full one cannot freeze the window.
        flags = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
        return os.open(self._path, flags, 0o666)

    def _ends_mid_line(self, opened: int) -> bool:
        status = os.fstat(opened)
        if stat.S_ISREG(status.st_mode):
            with suppress(OSError), self._path.open("rb") as file:
                file.seek(max(0, status.st_size - _TAIL))
                return bool(file.read().rpartition(b"\n")[2].removeprefix(BOM_UTF8).strip())
        return False

    def _failure(self, error: OSError) -> HistoryError:
        return HistoryError(
            later(
                "Cannot write the history file {path}: {cause}.",
                path=repr(str(self._path)[-80:]),
                cause=cause_of(error),
            )
        )


def _append(file: int, data: bytes) -> None:
    """Write all of `data`, or take back the part that was written."""
    written = 0
    try:
        while written < len(data):
            written += os.write(file, data[written:])
    except OSError:
        if written:
            with suppress(OSError):
                os.ftruncate(file, os.fstat(file).st_size - written)
        raise

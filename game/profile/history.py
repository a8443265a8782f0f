"""The `--history` file: one JSON line for each settled hand. It is the only file the game ever writes."""

import json
import os
import stat
from contextlib import suppress
from pathlib import Path

from game.engine.deck import Origin
from game.engine.events import HandRecord
from game.strategy.odds import best_legal, cost_of

VERSION = 1


class HistoryError(Exception):
    pass


def line_for(mode: str, record: HandRecord) -> dict[str, object]:
    view = record.view
    return {
        "version": VERSION,
        "mode": mode,
        "rules": view.rules.name,
        "seat": record.seat + 1,
        "currency": record.currency.value,
        "ante": view.ante,
        "hand": [str(card) for card in view.spot.hand],
        "up": str(view.spot.up),
        "dealer": [str(card) for card in record.dealer] if record.dealer else None,
        "decision": record.decision.value,
        "outcome": record.settlement.outcome.value,
        "net": record.settlement.net,
        "balance": record.balance,
        "best": best_legal(view).value,
        "cost": float(cost_of(view, record.decision)),
        "shuffled": record.origin is Origin.SHUFFLED,
    }


class History:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            # Not blocking, so that a pipe without a reader is refused and a full one cannot freeze the window.
            flags = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
            self._file = os.open(path, flags, 0o666)
        except OSError as error:
            raise self._failure(error) from error
        # Somebody else's unfinished last line must not swallow our first.
        self._lead = b"\n" if self._ends_mid_line() else b""

    def write(self, mode: str, record: HandRecord) -> None:
        data = self._lead + json.dumps(line_for(mode, record)).encode() + b"\n"
        written = 0
        try:
            while written < len(data):
                written += os.write(self._file, data[written:])
        except OSError as error:
            if written:
                with suppress(OSError):
                    os.ftruncate(self._file, os.fstat(self._file).st_size - written)
            raise self._failure(error) from error
        self._lead = b""

    def close(self) -> None:
        os.close(self._file)

    def _ends_mid_line(self) -> bool:
        status = os.fstat(self._file)
        if stat.S_ISREG(status.st_mode) and status.st_size:
            with suppress(OSError), self._path.open("rb") as file:
                file.seek(-1, os.SEEK_END)
                return file.read() != b"\n"
        return False

    def _failure(self, error: OSError) -> HistoryError:
        return HistoryError(f"Cannot write the history file {str(self._path)[-80:]!r}: {error.strerror}.")

"""The `--history` file: one JSON line for each settled hand."""

import json
import os
import stat
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path

from game.engine.deck import Origin
from game.engine.events import HandRecord
from game.engine.rules import Rules
from game.engine.settlement import Bet
from game.profile.mode import Mode
from game.strategy.odds import best_legal, cost_of

VERSION = 1
_TAIL = 4096


class HistoryError(Exception):
    pass


def line_for(mode: Mode, record: HandRecord) -> dict[str, object]:
    view = record.view
    return {
        "version": VERSION,
        "mode": mode.value,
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
        "bets": [bet_for(bet) for bet in record.settlement.bets],
        "table": table_for(view.rules, view.meter),
    }


def bet_for(bet: Bet) -> dict[str, object]:
    fields: dict[str, object] = {"bet": bet.kind.value, "stake": bet.stake, "net": bet.net}
    return fields | {"capped": True} if bet.capped else fields


def table_for(rules: Rules, meter: int | None = None) -> dict[str, object]:
    """Enough to settle a line again. Pays run from Royal Flush down to High Card."""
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
    }


class History:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._file = self._open()
        except OSError as error:
            raise self._failure(error) from error

    def write(self, mode: Mode, record: HandRecord) -> None:
        written = 0
        try:
            self._follow_path()
            # Somebody else's unfinished last line must not swallow ours.
            data = b"\n" * self._ends_mid_line() + json.dumps(line_for(mode, record)).encode() + b"\n"
            while written < len(data):
                written += os.write(self._file, data[written:])
        except OSError as error:
            if written:
                with suppress(OSError):
                    os.ftruncate(self._file, os.fstat(self._file).st_size - written)
            raise self._failure(error) from error

    def close(self) -> None:
        os.close(self._file)

    def _open(self) -> int:
        # Not blocking, so that a pipe without a reader is refused and a full one cannot freeze the window.
        flags = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
        return os.open(self._path, flags, 0o666)

    def _follow_path(self) -> None:
        """A file that was deleted, moved or saved anew by an editor would take lines that nobody can read."""
        if not self._path.exists() or not os.path.samestat(self._path.stat(), os.fstat(self._file)):
            lost, self._file = self._file, self._open()
            os.close(lost)

    def _ends_mid_line(self) -> bool:
        status = os.fstat(self._file)
        if stat.S_ISREG(status.st_mode):
            with suppress(OSError), self._path.open("rb") as file:
                file.seek(max(0, status.st_size - _TAIL))
                return bool(file.read().rpartition(b"\n")[2].removeprefix(BOM_UTF8).strip())
        return False

    def _failure(self, error: OSError) -> HistoryError:
        return HistoryError(f"Cannot write the history file {str(self._path)[-80:]!r}: {error.strerror}.")

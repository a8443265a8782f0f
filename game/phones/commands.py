"""What a phone may ask for. Each message is one JSON object with the fields of `Command`."""

import json
from enum import StrEnum, auto
from typing import NamedTuple


class Do(StrEnum):
    JOIN = auto()
    BET = auto()
    # Bet, and be ready for the deal.
    READY = auto()
    STAY_IN = auto()
    GO_OUT = auto()
    BUY_IN = auto()
    SIT_OUT = auto()
    COME_BACK = auto()


class Command(NamedTuple):
    do: Do
    # The `round_id` that the phone was showing. A command for any other round is dropped.
    round_id: str = ""
    amount: int = 0
    name: str = ""


def read_command(text: str | bytes) -> Command | None:
    """None if it is anything else."""
    try:
        command = Command(**json.loads(text))
        command = command._replace(do=Do(command.do))
    except (ValueError, TypeError, RecursionError):
        return None
    return command if tuple(map(type, command)) == (Do, str, int, str) else None

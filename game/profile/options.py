"""The playing flags, parsed and checked."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.engine.bankroll import FIRST_ANTE, USUAL_START, Currency
from game.engine.deck import Deal
from game.engine.rules import NO_SIDE_BETS, Rules, SideBets, casino
from game.profile.history import History

SCREENS = ("table", "practice", "learn", "home", "sprint", "voyage")


@dataclass
class Options:
    start: str | None = None
    seed: int | None = None
    deals: tuple[Deal, ...] = ()
    balances: dict[Currency, int] = field(default_factory=USUAL_START.copy)
    # The casino table's rules, and the bets already placed when it opens.
    rules: Rules = field(default_factory=casino)
    ante: int = FIRST_ANTE
    side_bets: SideBets = NO_SIDE_BETS
    history: History | None = None
    # Whether phones are on from the start, and the address and port to listen on whenever they are.
    phones: bool = False
    phones_address: tuple[str, int] | None = None
    # The `Preferences` that flags gave, by name. They are not stored.
    settings: dict[str, Any] = field(default_factory=dict)
    profile_file: Path | None = None
    remember: bool = False
    guest: bool = False
    # Whether flags chose the cards or balances. Stored balances and records are then neither loaded nor changed.
    custom_start: bool = False

"""How a game starts: what the playing flags come to."""

from dataclasses import dataclass, field

from game.engine.bankroll import FIRST_ANTE, USUAL_START, Currency
from game.engine.deck import Deal
from game.engine.rules import NO_SIDE_BETS, Rules, SideBets, casino
from game.profile.history import History
from game.profile.preferences import USUAL_WINDOW, Preferences

SCREENS = ("table", "practice", "learn", "home")


@dataclass
class Options:
    start: str | None = None
    seed: int | None = None
    deals: tuple[Deal, ...] = ()
    balances: dict[Currency, int] = field(default_factory=USUAL_START.copy)
    # The casino table, and the bets that wait at it.
    rules: Rules = field(default_factory=casino)
    ante: int = FIRST_ANTE
    side_bets: SideBets = NO_SIDE_BETS
    size: tuple[int, int] = USUAL_WINDOW
    history: History | None = None
    preferences: Preferences = field(default_factory=Preferences)

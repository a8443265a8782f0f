"""How a game starts: what the playing flags come to."""

from dataclasses import dataclass, field

from game.engine.bankroll import USUAL_START, Currency
from game.engine.deck import Deal
from game.profile.history import History
from game.profile.preferences import USUAL_WINDOW, Preferences

SCREENS = ("table", "practice", "learn", "home")


@dataclass
class Options:
    start: str | None = None
    seed: int | None = None
    deals: tuple[Deal, ...] = ()
    balances: dict[Currency, int] = field(default_factory=USUAL_START.copy)
    size: tuple[int, int] = USUAL_WINDOW
    history: History | None = None
    preferences: Preferences = field(default_factory=Preferences)

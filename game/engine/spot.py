"""What one seat knows. Odds, the coach and computer players are given this and nothing more."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.cards import Card, Cards
from game.engine.rules import NO_SIDE_BETS, Rules, SideBets


class Spot(NamedTuple):
    hand: Cards
    up: Card


@dataclass(frozen=True, slots=True)
class SeatView:
    rules: Rules
    spot: Spot
    ante: int
    can_raise: bool
    side_bets: SideBets = NO_SIDE_BETS
    # The jackpot as it stood at the deal, in whole chips, if the table has one.
    meter: int | None = None

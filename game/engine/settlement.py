"""What a finished hand pays."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.engine.hands import Category, HandValue
from game.engine.rules import Rules


class Decision(Enum):
    RAISE = "raise"
    FOLD = "fold"


class Outcome(Enum):
    FOLD = "fold"
    NO_QUALIFY = "no_qualify"
    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


class BetKind(Enum):
    ANTE = "ante"
    RAISE = "raise"


class Fate(Enum):
    WON = auto()
    RETURNED = auto()
    LOST = auto()


class Bet(NamedTuple):
    """One bet's stake and what it came to, in chips."""

    kind: BetKind
    stake: int
    net: int
    # What it was paid at, to one.
    odds: int = 0
    # The part of the net that is the home game's bonus.
    bonus: int = 0

    @property
    def fate(self) -> Fate:
        return Fate.WON if self.net > 0 else Fate.LOST if self.net < 0 else Fate.RETURNED


@dataclass(frozen=True, slots=True)
class Settlement:
    """The outcome says who won the hand. The total need not agree with it."""

    outcome: Outcome
    bets: tuple[Bet, ...]

    def __getitem__(self, kind: BetKind) -> Bet:
        """A bet that was not placed has no stake."""
        return next((bet for bet in self.bets if bet.kind is kind), Bet(kind, 0, 0))

    @property
    def staked(self) -> int:
        return sum(bet.stake for bet in self.bets)

    @property
    def net(self) -> int:
        return sum(bet.net for bet in self.bets)

    @property
    def bonus(self) -> int:
        return sum(bet.bonus for bet in self.bets)


def showdown(rules: Rules, player: HandValue, dealer: HandValue) -> Outcome:
    if not rules.qualifies(dealer):
        return Outcome.NO_QUALIFY
    if player == dealer:
        return Outcome.TIE
    return Outcome.WIN if player > dealer else Outcome.LOSE


def settle(rules: Rules, outcome: Outcome, category: Category, ante: int = 1) -> Settlement:
    stakes = {BetKind.ANTE: ante, BetKind.RAISE: ante * rules.raise_multiple}

    def paid(kind: BetKind, odds: int, bonus: int = 0) -> Bet:
        return Bet(kind, stakes[kind], stakes[kind] * (odds + bonus), odds, stakes[kind] * bonus)

    def lost(kind: BetKind) -> Bet:
        return Bet(kind, stakes[kind], -stakes[kind])

    bets: tuple[Bet, ...]
    match outcome:
        case Outcome.FOLD:
            bets = (lost(BetKind.ANTE),)
        case Outcome.NO_QUALIFY:
            bets = paid(BetKind.ANTE, 1), paid(BetKind.RAISE, rules.unqualified_raise_pays)
        case Outcome.WIN:
            bonus = rules.bonus_pays[category]
            bets = paid(BetKind.ANTE, 1, bonus), paid(BetKind.RAISE, rules.raise_pays[category], bonus)
        case Outcome.TIE:
            bets = paid(BetKind.ANTE, 0), paid(BetKind.RAISE, 0)
        case Outcome.LOSE:
            bets = lost(BetKind.ANTE), lost(BetKind.RAISE)
    return Settlement(outcome, bets)

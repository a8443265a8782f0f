"""What a finished hand pays."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.hands import Category, HandValue, best_five, evaluate
from game.engine.rules import JACKPOT_STAKE, Rules, SideBets
from game.engine.spot import SeatView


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
    JACKPOT = "jackpot"
    FIVE_PLUS_ONE = "five_plus_one"


SIDE_BET_NAMES = {BetKind.JACKPOT: "Jackpot", BetKind.FIVE_PLUS_ONE: "5+1 bonus"}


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
    # What the maximum payout kept back from its win.
    withheld: int = 0
    # The hand that a side bet was paid for.
    hand: Category | None = None

    @property
    def capped(self) -> bool:
        return self.withheld > 0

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
    """The Ante and the Raise."""
    stakes = {BetKind.ANTE: ante, BetKind.RAISE: ante * rules.raise_multiple}

    def paid(kind: BetKind, odds: int, bonus: int = 0) -> Bet:
        stake, cap = stakes[kind], rules.max_payout if kind is BetKind.RAISE else None
        withheld = 0 if cap is None else max(0, stake * odds - cap)
        return Bet(kind, stake, stake * (odds + bonus) - withheld, odds, stake * bonus, withheld)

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


def side_stakes(placed: SideBets) -> dict[BetKind, int]:
    stakes = {BetKind.JACKPOT: placed.jackpot * JACKPOT_STAKE, BetKind.FIVE_PLUS_ONE: placed.five_plus_one}
    return {kind: stake for kind, stake in stakes.items() if stake}


def settle_side_bets(
    rules: Rules, placed: SideBets, hand: Category, best_of_six: Category, meter: int | None = None
) -> tuple[Bet, ...]:
    """They hang on the player's five cards, and on those with the up card; never on the dealer or the decision."""
    bets = []
    if placed.jackpot and rules.jackpot:
        prize = rules.jackpot.prize(hand, meter or rules.jackpot.meter)
        bets.append(Bet(BetKind.JACKPOT, JACKPOT_STAKE, prize - JACKPOT_STAKE, hand=hand if prize else None))
    if (stake := placed.five_plus_one) and rules.five_plus_one:
        if (odds := rules.five_plus_one.odds(best_of_six)) is None:
            bets.append(Bet(BetKind.FIVE_PLUS_ONE, stake, -stake))
        else:
            bets.append(Bet(BetKind.FIVE_PLUS_ONE, stake, stake * odds, odds, hand=best_of_six))
    return tuple(bets)


def side_bets_of(view: SeatView) -> tuple[Bet, ...]:
    """What a seat's side bets come to, which is known from the deal on."""
    if not view.side_bets.total:
        return ()
    hand, up = view.spot
    categories = evaluate(hand).category, evaluate(best_five((*hand, up))).category
    return settle_side_bets(view.rules, view.side_bets, *categories, view.meter)


def settle_hand(view: SeatView, dealer: Cards | None) -> Settlement:
    """All of a seat's bets: against the dealer's cards after a Raise, and without them after a Fold."""
    value = evaluate(view.spot.hand)
    outcome = showdown(view.rules, value, evaluate(dealer)) if dealer else Outcome.FOLD
    return Settlement(outcome, settle(view.rules, outcome, value.category, view.ante).bets + side_bets_of(view))

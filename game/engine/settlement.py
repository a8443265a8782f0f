"""What a finished hand pays."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.hands import Category, HandValue, best_five, evaluate
from game.engine.rules import Rules, SideBets
from game.engine.spot import SeatView
from game.language import plater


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
    SWAP = "swap"


SIDE_BET_NAMES = {BetKind.JACKPOT: plater("bet", "Jackpot"), BetKind.FIVE_PLUS_ONE: plater("bet", "5+1 bonus")}


class Fate(Enum):
    WON = auto()
    RETURNED = auto()
    LOST = auto()


class Bet(NamedTuple):
    """One bet's stake and what it came to, in chips."""

    kind: BetKind
    stake: int
    net: int
    # The odds that it was paid at: 3 is 3:1.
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
    """The outcome says who won the hand. With side bets, a lost hand can still net a gain, and a won hand a loss."""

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


def _paid(kind: BetKind, stake: int, odds: int, bonus: int = 0, cap: int | None = None) -> Bet:
    withheld = 0 if cap is None else max(0, stake * odds - cap)
    return Bet(kind, stake, stake * (odds + bonus) - withheld, odds, stake * bonus, withheld)


def settle(
    rules: Rules, outcome: Outcome, category: Category, ante: int = 1, multiple: int | None = None
) -> Settlement:
    """The Ante and the Raise, which is the smallest unless its multiple is given."""
    stake = ante * (multiple or rules.raise_multiple)
    if outcome is Outcome.FOLD:
        return Settlement(outcome, (Bet(BetKind.ANTE, ante, -ante),))
    if outcome is Outcome.LOSE:
        return Settlement(outcome, (Bet(BetKind.ANTE, ante, -ante), Bet(BetKind.RAISE, stake, -stake)))
    on_ante = on_raise = bonus = 0
    if outcome is Outcome.WIN:
        on_ante, on_raise, bonus = 1, rules.raise_pays[category], rules.bonus_pays[category]
    elif outcome is Outcome.NO_QUALIFY:
        on_ante, on_raise = 1, rules.unqualified_raise_pays
    bets = _paid(BetKind.ANTE, ante, on_ante, bonus), _paid(BetKind.RAISE, stake, on_raise, bonus, rules.max_payout)
    return Settlement(outcome, bets)


def side_stakes(placed: SideBets) -> dict[BetKind, int]:
    stakes = {BetKind.JACKPOT: placed.jackpot * placed.jackpot_stake, BetKind.FIVE_PLUS_ONE: placed.five_plus_one}
    return {kind: stake for kind, stake in stakes.items() if stake}


def settle_side_bets(
    rules: Rules, placed: SideBets, hand: Category, best_of_six: Category, meter: int | None = None
) -> tuple[Bet, ...]:
    """Side bets depend on the player's five cards and the up card, never on the hidden cards or the decision."""
    bets = []
    if placed.jackpot and rules.jackpot:
        chip, prize = placed.jackpot_stake, rules.jackpot.prize(hand, meter or rules.jackpot.meter)
        bets.append(Bet(BetKind.JACKPOT, chip, chip * (prize - 1), hand=hand if prize else None))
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
    hand = view.spot.as_dealt.hand
    categories = evaluate(hand).category, evaluate(best_five(hand + view.spot.shown[:1])).category
    return settle_side_bets(view.rules, view.side_bets, *categories, view.meter)


def swap_bet_of(view: SeatView) -> tuple[Bet, ...]:
    return (Bet(BetKind.SWAP, view.fee, -view.fee),) if view.spot.swap else ()


def settle_hand(view: SeatView, dealer: Cards | None, multiple: int | None = None) -> Settlement:
    """All of a seat's bets: against the dealer's cards after a Raise, and without them after a Fold."""
    rules, value = view.rules, evaluate(view.spot.hand)
    outcome = showdown(rules, value, evaluate(dealer)) if dealer else Outcome.FOLD
    main = settle(rules, outcome, value.category, view.ante, multiple)
    return Settlement(outcome, main.bets + swap_bet_of(view) + side_bets_of(view))

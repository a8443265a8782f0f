"""A place at the table, and what its purse can afford under some rules."""

from dataclasses import dataclass

from game.engine.bankroll import Purse
from game.engine.rules import JACKPOT_STAKE, MAX_FIVE_PLUS_ONE, Rules


@dataclass
class Seat:
    name: str
    purse: Purse
    sitting_out: bool = False
    # The Ante that the player chose, which comes back when the stakes allow it again.
    chosen_ante: int = 0

    def __post_init__(self) -> None:
        self.chosen_ante = self.purse.ante

    def will_buy_in(self, rules: Rules) -> bool:
        return self.purse.buys_in and self.purse.balance < rules.smallest_full_bet

    def refill_amount(self, rules: Rules) -> int:
        return max(self.purse.refill, rules.smallest_full_bet)

    def chips_at_deal(self, rules: Rules) -> int:
        """The balance at the next deal, with any automatic refill."""
        return self.purse.balance + (self.refill_amount(rules) if self.will_buy_in(rules) else 0)

    def highest_ante(self, rules: Rules, times: int = 1) -> int:
        """The largest Ante that the seat can pay `times` over, after its side bets."""
        if self.purse.bottomless:
            return rules.max_ante
        return min(rules.max_ante, (self.chips_at_deal(rules) - self.purse.side_bets.total) // times)

    def room_for_side_bets(self, rules: Rules) -> int:
        if self.purse.bottomless:
            return JACKPOT_STAKE + MAX_FIVE_PLUS_ONE
        return max(0, self.chips_at_deal(rules) - max(rules.min_ante, self.purse.ante))

    def fit_bets(self, rules: Rules) -> None:
        """Lower the bets that the table or the balance no longer allows: the 5+1 first, and the Ante last."""
        purse = self.purse
        covered = rules.max_ante if purse.bottomless else min(rules.max_ante, self.chips_at_deal(rules))
        # A seat that cannot cover the minimum keeps its usual Ante for after the refill.
        limit = covered if covered >= rules.min_ante else rules.max_ante
        purse.ante = max(rules.min_ante, min(purse.ante, limit))
        room, placed = self.room_for_side_bets(rules), purse.side_bets
        jackpot = bool(rules.jackpot) and placed.jackpot and room >= placed.jackpot_stake
        stake = min(placed.five_plus_one, room - jackpot * placed.jackpot_stake) if rules.five_plus_one else 0
        purse.side_bets = placed._replace(jackpot=jackpot, five_plus_one=stake)

"""How computer players play: by the exact odds of the table that they sit at, bent by their nerve."""

import math
from dataclasses import dataclass

from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.strategy.odds import FOLD_EV, odds_for


@dataclass(frozen=True)
class Temperament:
    title: str
    summary: str
    # The Antes that they would give up to stay in. Below zero, staying in must be better by that much.
    nerve: float
    # Their usual bet, in table minimums.
    boldness: int

    def decide(self, view: SeatView) -> Decision:
        staying = view.can_raise and (result := odds_for(view)).raise_ev - result.fold_ev > -self.nerve
        return Decision.RAISE if staying else Decision.FOLD


EXACT = Temperament("Exact", "always makes the best choice", 0, 3)
RECKLESS = Temperament("Reckless", "bets big, and never goes out", math.inf, 10)
STEADY = Temperament("Steady", "goes out on the close calls", -0.1, 4)
BOLD = Temperament("Bold", "stays in on the close calls", 0.1, 5)
HOPEFUL = Temperament("Hopeful", "stays in unless it looks hopeless", 0.3, 2)
TIMID = Temperament("Timid", "stays in only when it wins on average", float(FOLD_EV), 1)
CAREFUL = Temperament("Careful", "stays in only when that is clearly better", -0.4, 2)

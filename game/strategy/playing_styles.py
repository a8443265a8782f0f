"""How computer players play: by the exact odds of their table, with a bias towards raising or folding."""

import math
from dataclasses import dataclass

from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.language import Message, later
from game.strategy.odds import FOLD_EV, odds_for


@dataclass(frozen=True)
class PlayingStyle:
    _title: Message
    _summary: Message
    # The Antes that they would give up to stay in. Below zero, staying in must be better by that much.
    raise_bias: float
    # Their usual bet, in table minimums.
    usual_bet: int

    @property
    def title(self) -> str:
        return str(self._title)

    @property
    def summary(self) -> str:
        return str(self._summary)

    def decide(self, view: SeatView) -> Decision:
        staying = view.can_raise and (result := odds_for(view)).raise_ev - result.fold_ev > -self.raise_bias
        return Decision.RAISE if staying else Decision.FOLD


EXACT = PlayingStyle(later("Exact"), later("always makes the best choice"), 0, 3)
RECKLESS = PlayingStyle(later("Reckless"), later("bets big, and never goes out"), math.inf, 10)
STEADY = PlayingStyle(later("Steady"), later("goes out on the close calls"), -0.1, 4)
BOLD = PlayingStyle(later("Bold"), later("stays in on the close calls"), 0.1, 5)
HOPEFUL = PlayingStyle(later("Hopeful"), later("stays in unless it looks hopeless"), 0.3, 2)
TIMID = PlayingStyle(later("Timid"), later("stays in only when it wins on average"), float(FOLD_EV), 1)
CAREFUL = PlayingStyle(later("Careful"), later("stays in only when that is clearly better"), -0.4, 2)

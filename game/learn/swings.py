"""Many simulated bankrolls, drawn from the exact outcomes of perfect play."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from itertools import accumulate
from random import Random

from game.engine.rules import Rules
from game.engine.words import signed
from game.language import _, later, ngettext
from game.strategy.whole_game import StrategyTotals

PLAYERS = 300
BANKROLL = 1000
BASE_ANTE = 10
LENGTHS = (50, 200, 1000)
POINTS = 50


class System(Enum):
    FLAT = later("Same Ante")
    CHASE = later("Double on a loss")
    PRESS = later("Double on a win")

    @property
    def label(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Swings:
    # Each player's balance at evenly spaced hands.
    paths: list[tuple[float, ...]]
    anted: int

    @property
    def ahead(self) -> int:
        return sum(path[-1] > BANKROLL for path in self.paths)

    def broke(self, rules: Rules) -> int:
        return sum(path[-1] < rules.smallest_full_bet for path in self.paths)

    @property
    def average(self) -> tuple[float, ...]:
        return tuple(sum(column) / len(column) for column in zip(*self.paths, strict=True))

    def expected(self, edge: Fraction) -> Fraction:
        """One player's result in the long run."""
        return -edge * self.anted / PLAYERS

    def in_words(self, rules: Rules, edge: Fraction) -> str:
        """This simulation's result beside the long run's. With luck it can be better, or even a gain."""
        broke, result, expected = self.broke(rules), round(self.average[-1] - BANKROLL), self.expected(edge)
        if 2 * broke > PLAYERS:
            ruin = ngettext(
                "Most went broke, and {count} of {players} ended ahead.",
                "Most went broke, and {count} of {players} ended ahead.",
                self.ahead,
                players=PLAYERS,
            )
        elif broke:
            # Translators: the count chooses the form, so let no word agree with the number ahead.
            ruin = ngettext(
                "{count} went broke, and {ahead} of {players} ended ahead.",
                "{count} went broke, and {ahead} of {players} ended ahead.",
                broke,
                ahead=self.ahead,
                players=PLAYERS,
            )
        else:
            ruin = ngettext(
                "Nobody went broke, and {count} of {players} ended ahead.",
                "Nobody went broke, and {count} of {players} ended ahead.",
                self.ahead,
                players=PLAYERS,
            )
        average = _("Their average result was {amount}.", amount=signed(result))
        if result > 0:
            outlook = _("That gain is luck: in the long run it is {amount}. Try New players.", amount=signed(expected))
        else:
            outlook = _("In the long run it is {amount}.", amount=signed(expected))
        return f"{ruin} {average} {outlook}"


def simulate(
    rng: Random, rules: Rules, totals: StrategyTotals, system: System, hands: int, progress: Callable[[float], None]
) -> Swings:
    nets, weights = [int(row.net) for row in totals.rows], list(accumulate(row.deals for row in totals.rows))
    paths, anted, every = [], 0, hands // POINTS
    for player in range(PLAYERS):
        balance, wanted, path = BANKROLL, BASE_ANTE, [float(BANKROLL)]
        for hand, net in enumerate(rng.choices(nets, cum_weights=weights, k=hands), 1):
            # Nobody here antes more than leaves a Raise, or the hand would not be perfectly played.
            ante = min(wanted, rules.max_ante, balance // (1 + rules.raise_multiple))
            balance += ante * net
            anted += ante
            if net:
                wanted = 2 * max(1, ante) if system is (System.PRESS if net > 0 else System.CHASE) else BASE_ANTE
            if hand % every == 0:
                path.append(balance)
        paths.append(tuple(path))
        progress(player / PLAYERS)
    return Swings(paths, anted)

"""Every legal action of a seat, with its exact value. Buttons, odds, the coach and bots all read this list."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.engine.action import FOLD, Action, as_action, raise_by, swap
from game.engine.settlement import Decision
from game.engine.spot import SeatView
from game.strategy.odds import odds_for, raise_total


class ActionValue(NamedTuple):
    action: Action
    # The average in Antes, from here on. A swap's has its fee taken off, and assumes the best decision afterwards.
    ev: Fraction


def count_actions(view: SeatView, round_fee: bool = True) -> tuple[ActionValue, ...]:
    """Best first. Among equals the one that risks least comes first. `actions_for` is this with a cache."""
    result = odds_for(view)
    valued = [ActionValue(FOLD, result.fold_ev)]
    for multiple in view.raises:
        total = raise_total(view.rules, view.spot, result.counts, view.ante, multiple)
        valued.append(ActionValue(raise_by(multiple), Fraction(total, result.holdings * view.ante)))
    if view.can_swap:
        # Imported here to keep NumPy off the start-up path.
        from game.strategy.swaps import swap_totals

        totals, deals = swap_totals(view)
        fee = Fraction(view.fee, view.ante) if round_fee else view.rules.swap_fee or 0
        for card, total in zip(view.spot.hand, totals, strict=True):
            valued.append(ActionValue(swap(card), Fraction(total, deals * view.ante) - fee))
    return tuple(sorted(valued, key=lambda one: -one.ev))


actions_for = lru_cache(maxsize=256)(count_actions)


def best_action(view: SeatView) -> Action:
    return actions_for(view)[0].action


def value_of(view: SeatView, choice: Action | Decision) -> Fraction:
    """What a legal action is worth on average, in Antes."""
    return dict(actions_for(view))[as_action(view.rules, choice)]


def cost_of(view: SeatView, choice: Action | Decision) -> Fraction:
    """What a legal action gives up against the best one, in Antes."""
    return actions_for(view)[0].ev - value_of(view, choice)

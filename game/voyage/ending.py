"""What a run came to, and whether a stored one can be trusted."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.engine.action import Action
from game.engine.cards import HAND_SIZE
from game.engine.events import HandRecord
from game.engine.hands import evaluate
from game.engine.spot import SeatView
from game.strategy.actions import best_action, cost_of
from game.voyage.chart import STAGES, Stop
from game.voyage.replay import record_if_unchanged
from game.voyage.run import Leg, Run, Wreck
from game.voyage.seeds import SEED_PATTERN

COSTLIEST = 3


class Slip(NamedTuple):
    """A choice that was not the best. Its view opens in the explorer."""

    stop: Stop
    view: SeatView
    chosen: Action
    best: Action
    # On average, in chips.
    cost: Fraction


@dataclass(frozen=True)
class Ending:
    wreck: Wreck | None
    route: tuple[Stop, ...]
    ports_passed: int
    # What is left after the last toll; nothing for a wreck.
    score: int
    # The highest hand that was held, and the hand that won most. None if no hand was played.
    best_hand: HandRecord | None
    best_win: HandRecord | None
    costliest: tuple[Slip, ...]


def ending_of(run: Run) -> Ending:
    """It counts the odds of every hand again, which takes a few frames."""
    played = [
        (run.route[hand.stage], record)
        for hand in run.hands
        if hand.outcome and (record := record_if_unchanged(run, hand))
    ]
    records = [record for _, record in played]
    slips = [
        Slip(stop, view, action, best_action(view), cost * view.ante)
        for stop, record in played
        for view, action in record.steps
        if (cost := cost_of(view, action))
    ]
    return Ending(
        run.wreck,
        tuple(run.route),
        len(run.tolls_paid),
        run.chips if run.leg is Leg.WON else 0,
        max(records, key=lambda record: evaluate(record.view.spot.hand), default=None),
        max((one for one in records if one.settlement.net > 0), key=lambda one: one.settlement.net, default=None),
        tuple(sorted(slips, key=lambda slip: -slip.cost)[:COSTLIEST]),
    )


def is_valid(run: Run) -> bool:
    """Whether the parts of a stored run agree with one another. No price, toll or charm's effect is consulted."""
    paid = len(run.tolls_paid)
    return (
        re.fullmatch(SEED_PATTERN, run.seed) is not None
        and 0 < len(run.route) <= STAGES
        and (run.leg is Leg.WRECKED or paid == run.stage + (run.leg in (Leg.HARBOUR, Leg.WON)))
        and (run.leg is Leg.WON) == (paid == STAGES)
        and (run.leg is Leg.WRECKED) == (run.wreck is not None)
        and len(set(run.offer) - set(run.charms)) == len(run.offer)
        and (run.leg is not Leg.PICK or (bool(run.offer) and not run.hands and not run.charms))
        and all(hand.outcome for hand in run.hands[:-1])
        and (run.leg is Leg.TABLE or not run.in_play)
        and all(hand.stage <= run.stage and (hand.swapped or 0) < HAND_SIZE for hand in run.hands)
    )

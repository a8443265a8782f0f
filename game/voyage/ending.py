"""What a run came to, and whether a stored one can be trusted."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.engine.action import Action
from game.engine.cards import HAND_SIZE
from game.engine.events import HandRecord
from game.engine.hands import evaluate
from game.engine.spot import SeatView
from game.engine.table import RefusedError
from game.engine.typed import InputError
from game.strategy.actions import best_action, cost_of
from game.voyage.chart import FIRST_STOP, STAGES, Stop, fork
from game.voyage.replay import Decks, play_again, record_of, table_before
from game.voyage.run import HOLD, OFFERED, Leg, Run, Wreck
from game.voyage.seeds import parse_seed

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
    played = [(run.route[hand.stage], record_of(run, hand)) for hand in run.hands if hand.outcome]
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
    """Whether a run from a file can be resumed and ended. Its types are already checked."""
    route, paid = run.route, len(run.tolls_paid)
    fits = (
        route[:1] == [FIRST_STOP]
        and all(stop in fork(run.seed, route[:stage]) for stage, stop in enumerate(route) if stage)
        and (run.leg is Leg.WRECKED or paid == run.stage + (run.leg in (Leg.HARBOUR, Leg.WON)))
        and (run.leg is Leg.WON) == (paid == STAGES)
        and (run.leg is Leg.WRECKED) == (run.wreck is not None)
        and min(run.chips, run.redraws, *run.charms.values(), *run.tolls_paid) >= 0
        and len(run.charms) <= HOLD
        and len(set(run.offer) - set(run.charms)) == len(run.offer) <= OFFERED
        and (run.leg is not Leg.PICK or (bool(run.offer) and not run.hands and not run.charms))
        and all(hand.outcome for hand in run.hands[:-1])
        and (run.leg is Leg.TABLE or not run.in_play)
        and all(
            0 <= hand.stage <= run.stage
            and hand.swapped in (None, *range(HAND_SIZE))
            and len(set(hand.charms)) == len(hand.charms) <= HOLD
            for hand in run.hands
        )
    )
    try:
        if not fits or parse_seed(run.seed) != run.seed:
            return False
        for hand in run.hands:
            play_again(table_before(run, hand, Decks(run, hand)), hand)
    except (InputError, RefusedError):
        return False
    coming = run.coming_hand
    playable = run.moment_of(coming).hands_left > 0 and coming.chips >= run.rules_of(coming).smallest_full_bet
    return playable or run.leg not in (Leg.PICK, Leg.TABLE)

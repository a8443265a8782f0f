"""Quick estimates for the bots: the hands that a build tends to make, and how they fare against the dealer."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from game.engine.cards import DECK, HAND_SIZE, Card, Cards, Suit, card_set
from game.engine.rules import Qualifier
from game.strategy.hand_arrays import Ints, categories_of, rank_patterns
from game.strategy.showdowns import count_showdowns
from game.voyage.port_rules import Bend
from game.voyage.ranking import rank_hands
from game.voyage.scoring import Build, Floats, RankedHands, worths

DEALS, _DRAWS = 160, 20
BITS = np.array([card_set([card]) for card in DECK])
# Ways to swap, each by how much it wants every category: for sets, Two Pair, Straights, Flushes, and anything good.
_PLANS = np.array(
    [
        (0, 1, 2, 8, 2, 2, 10, 12, 4, 4),
        (0, 1, 8, 2, 2, 2, 10, 3, 3, 3),
        (0, 1, 1, 1, 10, 1, 1, 1, 14, 14),
        (0, 1, 1, 1, 1, 10, 1, 1, 14, 14),
        (1, 2, 4, 6, 8, 10, 14, 20, 30, 30),
    ]
)


@lru_cache
def _showdown_table(up: int | None, qualifier: Qualifier) -> tuple[Ints, Floats]:
    patterns = rank_patterns()
    strengths = np.unique([patterns.unsuited, patterns.suited])[::8]
    counts = count_showdowns(strengths, 0, (Card(up, Suit.SPADES),) if up else (), qualifier)
    return strengths, counts / counts.sum(axis=0)


def showdown_chances(strengths: Ints, shown: Cards, qualifier: Qualifier) -> Floats:
    """A row for each outcome, as if the player's own cards were still in the deck."""
    if len(shown) > 1:
        distinct, place = np.unique(strengths, return_inverse=True)
        counts = count_showdowns(distinct, 0, shown, qualifier)
        return np.asarray(counts / counts.sum(axis=0))[:, place]
    known, chances = _showdown_table(shown[0].rank if shown else None, qualifier)
    return chances.take(known.searchsorted(strengths), axis=1, mode="clip")


def _swap_by_plan(hands: Ints, shoes: Ints, bends: Bend, size: int, foreseen: int) -> tuple[Ints, Ints]:
    """Which cards each plan swaps from each hand, and the hand that it then has. Both arguments hold card sets."""
    rng = np.random.default_rng(1)
    choices = [out for count in range(size + 1) for out in combinations(range(HAND_SIZE), count)]
    outs = np.array([[place in out for place in range(HAND_SIZE)] for out in choices])
    orders = np.tile(np.arange(shoes.shape[1]), (_DRAWS, 1))
    orders[:, foreseen:] = rng.permuted(orders[:, foreseen:], axis=1)
    drawn = np.pad(shoes[:, orders[:, :size]].cumsum(axis=2), ((0, 0), (0, 0), (1, 0)))
    finals = (hands @ ~outs.T)[:, None, :] | drawn[:, :, outs.sum(axis=1)]
    categories = categories_of(rank_hands(finals.ravel(), bends)[0]).reshape(finals.shape)
    out = outs[_PLANS[:, categories].sum(axis=2).argmax(axis=2)]
    return out, np.where(out, shoes[np.arange(len(hands))[:, None], out.cumsum(axis=2) - 1], hands)


@lru_cache(maxsize=4096)
def _final_hands(bends: Bend, swaps: int, size: int, foreseen: int, overboard: int) -> tuple[Ints, Ints]:
    """For each plan in turn, its final hands and how many cards each swapped. The lowest cards are overboard."""
    decks = np.random.default_rng(0).permuted(np.tile(BITS, (DEALS, 1)), axis=1)
    decks = decks[np.isin(decks, BITS[overboard:])].reshape(DEALS, -1)
    hands, swapped = np.tile(decks[:, :HAND_SIZE], (len(_PLANS), 1, 1)), np.zeros((len(_PLANS), DEALS), np.int64)
    for turn in range(swaps):
        shoes = decks[:, HAND_SIZE + size * turn :]
        if turn == 0:
            out, hands = _swap_by_plan(hands[0], shoes, bends, size, foreseen)
        else:
            each = [_swap_by_plan(held, shoes, bends, size, foreseen) for held in hands]
            out, hands = (np.array([one[part][plan] for plan, one in enumerate(each)]) for part in (0, 1))
        swapped += out.sum(axis=2)
    return hands.sum(axis=2).ravel(), swapped.ravel()


@lru_cache(maxsize=4096)
def _ranked(bends: Bend, swaps: int, size: int, foreseen: int, overboard: int, void: int) -> RankedHands:
    cards, swapped = _final_hands(bends, swaps, size, foreseen, overboard)
    return RankedHands(cards & ~void, *rank_hands(cards, bends, void), swapped)


class Typical(NamedTuple):
    """The hands that a build makes, with a row for each plan."""

    cards: Ints
    worths: Floats
    # Such a table for each outcome.
    chances: Floats


def typical(build: Build) -> Typical:
    rules, number = build.rules, np.arange(len(_PLANS) * DEALS)
    overboard = build.moment.overboard // 4 * 4
    hands = _ranked(rules.bends, rules.swaps, rules.swap_size, min(3, rules.foreseen), overboard, rules.void)
    # Each hand is scored at another moment of a port: the scorer takes arrays as readily as numbers.
    spent = number % 7 // 2 % rules.raises
    common = np.bincount(categories_of(hands.strengths), minlength=10) > len(number) / 6
    moments: dict[str, Any] = {"raises_left": rules.raises - spent, "raises_spent": spent}
    moments["paid_here"] = (number % 5 < 3) * int(common @ 2 ** np.arange(len(common)))
    worth = worths(replace(build, moment=build.moment._replace(**moments)), hands)
    chances = showdown_chances(hands.strengths, (), rules.qualifier)
    return Typical(hands.cards.reshape(-1, DEALS), worth.reshape(-1, DEALS), chances.reshape(4, -1, DEALS))


def tallies(build: Build, hands: Typical) -> Floats:
    """For each plan, roughly the tally that a port can be relied on for, if only the better hands are raised."""
    rules, (misses, wins, _, losses) = build.rules, hands.chances
    pays = np.sort(hands.worths * (misses * rules.miss_times + wins * rules.win_times), axis=1)
    # A hand too rare to count on is worth no more than a good one.
    pays = np.minimum(pays, 1.5 * pays[:, [-DEALS // 10]])
    spending = (wins + losses * (not rules.loss_returns_raise) / 3).mean()
    raised = max(1, round(DEALS * min(1, 0.85 * rules.raises / spending / rules.hands)))
    return np.asarray(pays[:, -raised:].sum(axis=1) / DEALS * rules.hands)

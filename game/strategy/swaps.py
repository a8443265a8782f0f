"""What each one-card swap is worth, with the best decision after every card that could be drawn."""

from functools import lru_cache

import numpy as np

from game.engine.hands import Category, evaluate
from game.engine.rules import Rules
from game.engine.settlement import fold_net, settle
from game.engine.spot import SeatView, Spot
from game.strategy.hand_arrays import Ints, card_set, categories_of, strengths_of, value_of_strength
from game.strategy.odds import SHOWDOWNS
from game.strategy.showdowns import count_showdowns


def swap_totals(view: SeatView) -> tuple[list[int], int]:
    """The chips that swapping each card nets over all deals, before the fee; and the number of those deals."""
    rules, spot, raises = view.rules, view.spot, view.paying_fee().raises
    # Each array has a row for the card given up, and a column for the card drawn.
    kept = np.array([[card_set(spot.hand) - card_set([card])] for card in spot.hand])
    drawn = np.array([card_set([card]) for card in spot.unseen])
    strengths = strengths_of(kept | drawn)
    counts = count_showdowns(strengths, card_set(spot.seen) | drawn, spot.shown, rules.qualifier)
    categories, holdings = categories_of(strengths), int(counts[:, 0, 0].sum())

    best = np.full(strengths.shape, fold_net(rules, view.ante) * holdings)
    if raises:
        # Hands of one category and boost are paid alike, so each such kind is settled once.
        kinds = categories + len(Category) * _boosts(rules, spot, strengths)
        for kind in set(kinds.ravel().tolist()):
            boost, category = divmod(kind, len(Category))
            totals = raise_nets(rules, Category(category), boost, view.ante, raises) @ counts[:, kinds == kind]
            best[kinds == kind] = np.maximum(best[kinds == kind], totals.max(axis=0))
    if rules.twists.swap_refund:
        best += (categories > evaluate(spot.hand).category) * (view.fee * holdings)
    # Summed as Python's integers, which enormous pays cannot overflow.
    return [sum(row) for row in best.tolist()], holdings * len(drawn)


def _boosts(rules: Rules, spot: Spot, strengths: Ints) -> Ints:
    """The odds that the Voyage's charms add to each new hand."""
    odds = np.zeros_like(strengths)
    for boost in rules.twists.boosts:
        applies = [[boost.applies(value_of_strength(one), swapped=True) for one in row] for row in strengths.tolist()]
        held, drawn = (np.array([card in boost.each for card in cards], int) for cards in (spot.hand, spot.unseen))
        odds += boost.odds * np.array(applies) * ((held.sum() - held)[:, None] + drawn if boost.each else 1)
    return odds


@lru_cache(maxsize=1024)
def raise_nets(rules: Rules, hand: Category, boost: int, ante: int, raises: range) -> Ints:
    """A row for each size of Raise: what it nets in each of SHOWDOWNS."""
    return np.array([[settle(rules, end, hand, ante, multiple, boost).net for end in SHOWDOWNS] for multiple in raises])

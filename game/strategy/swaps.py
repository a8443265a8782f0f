"""What each one-card swap is worth, with the best decision after every card that could be drawn."""

from functools import lru_cache

import numpy as np

from game.engine.cards import card_set
from game.engine.hands import Category
from game.engine.rules import Rules
from game.engine.settlement import settle
from game.engine.spot import SeatView
from game.strategy.hand_arrays import Ints, categories_of, strengths_of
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

    best = np.full(strengths.shape, -view.ante * holdings)
    if raises:
        for category in set(categories.ravel().tolist()):
            alike = categories == category
            totals = raise_nets(rules, Category(category), view.ante, raises) @ counts[:, alike]
            best[alike] = np.maximum(best[alike], totals.max(axis=0))
    # Summed as Python's integers, which enormous pays cannot overflow.
    return [sum(row) for row in best.tolist()], holdings * len(drawn)


@lru_cache(maxsize=1024)
def raise_nets(rules: Rules, hand: Category, ante: int, raises: range) -> Ints:
    """A row for each size of Raise: what it nets in each of SHOWDOWNS."""
    return np.array([[settle(rules, end, hand, ante, multiple).net for end in SHOWDOWNS] for multiple in raises])

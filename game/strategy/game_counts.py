"""The whole game's counts for one qualifier, condensed to a few megabytes. Any pay table can be priced from them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import RANKS
from game.engine.hands import Category, HandValue
from game.engine.rules import Qualifier
from game.strategy.hand_arrays import Ints
from game.strategy.odds import HOLDINGS, SHOWDOWNS, UNSEEN
from game.strategy.spot_classes import SpotClasses, count_spot_classes, hand_values
from game.strategy.strategies import EVERY_STRATEGY, PERFECT, Ranks

# To merge equal classes with one sort, each is packed into an integer. These are the widths, in bits, of its pair of
# categories, its three counts and its number of spots.
_WIDTHS = (7, 18, 18, 9, 11)
_SHIFTS = [sum(_WIDTHS[place + 1 :]) for place in range(len(_WIDTHS))]


@dataclass(frozen=True)
class ClassCounts:
    """For each of many classes: how many spots it has, and its counts for the first three of SHOWDOWNS."""

    spots: NDArray[np.int32]
    counts: NDArray[np.int32]

    def raise_totals(self, nets: Sequence[int]) -> Ints:
        """What a Raise nets in each class over all holdings, from its net in each of SHOWDOWNS."""
        *others, lose = nets
        totals = np.full(len(self.spots), lose * HOLDINGS, dtype=np.int64)
        for counts, net in zip(self.counts, others, strict=True):
            totals += np.multiply(counts, net - lose, dtype=np.int64)
        return totals

    def raised_deals(self, nets: Sequence[int], fold_net: int) -> list[int]:
        """The deals that perfect play raises, by showdown."""
        raised = (self.spots * (self.raise_totals(nets) > fold_net * HOLDINGS)).astype(np.int64)
        deals = [int(counts @ raised) for counts in self.counts]
        return [*deals, int(raised.sum()) * HOLDINGS - sum(deals)]


@dataclass(frozen=True)
class GameCounts:
    # By the hand's category, and that of the best five among the hand and the up card.
    by_categories: dict[tuple[Category, Category], ClassCounts]
    # The deals that each rule of thumb raises, by showdown and category. They depend on no pay table.
    raised_by_strategy: dict[str, list[list[int]]]
    # The Ace-King classes in order, and the index of the first one in each cell of the chart.
    ace_king: ClassCounts
    cells: dict[tuple[Ranks, int], int]
    hands_by_category: dict[Category, int]
    qualifying_hands: int

    def chart(self, nets: Sequence[int], ante: int) -> list[list[float]]:
        """A Raise's worst, mean and best value in each cell, in Antes."""
        values, starts = self.ace_king.raise_totals(nets) / (HOLDINGS * ante), list(self.cells.values())
        mean = np.add.reduceat(values * self.ace_king.spots, starts) / np.add.reduceat(self.ace_king.spots, starts)
        table = np.column_stack([np.minimum.reduceat(values, starts), mean, np.maximum.reduceat(values, starts)])
        return list(table.tolist())


def count_game(qualifier: Qualifier, progress: Callable[[float], None]) -> GameCounts:
    values = hand_values()
    category = np.array([int(value.category) for value in values])
    ace_kings = [index for index, value in enumerate(values) if value.is_ace_king]
    raised = _RaisedDeals(values, category)
    parts: defaultdict[int, list[NDArray[np.int32]]] = defaultdict(list)
    ace_king: list[Ints] = []
    cells: dict[tuple[Ranks, int], int] = {}
    spots_by_value = np.zeros(len(values), dtype=np.int64)

    for classes in count_spot_classes(qualifier):
        columns = (classes.spots, classes.no_qualify, classes.win, classes.tie)
        starts = _starts(classes.hand)
        # By showdown and hand value. The last row holds all deals at first, and then only the lost ones.
        deals = np.zeros((len(columns), len(values)), dtype=np.int64)
        for row, weight in zip(deals, (*columns[1:], np.array(HOLDINGS)), strict=True):
            row[classes.hand[starts]] = np.add.reduceat(classes.spots * weight, starts)
        spots_by_value += deals[-1] // HOLDINGS
        deals[-1] -= deals[:-1].sum(axis=0)
        raised.add(classes.up_rank, deals)

        *firsts, stop = np.searchsorted(classes.hand, [*ace_kings, ace_kings[-1] + 1]).tolist()
        offset = sum(part.shape[1] for part in ace_king) - firsts[0]
        for index, first in zip(ace_kings, firsts, strict=True):
            cells[values[index].ranks, classes.up_rank] = offset + first
        ace_king.append(np.array([column[firsts[0] : stop] for column in columns]))

        kinds, merged = _merged(classes, category)
        for start, stop in pairwise([*_starts(kinds).tolist(), len(kinds)]):
            parts[int(kinds[start])].append(merged[:, start:stop].copy())
        progress((RANKS.index(classes.up_rank) + 1) / len(RANKS))

    hands = spots_by_value // (UNSEEN + 1)
    return GameCounts(
        by_categories={
            (Category(kind // len(Category)), Category(kind % len(Category))): _joined(parts.pop(kind))
            for kind in sorted(parts)
        },
        raised_by_strategy={name: deals.tolist() for name, deals in raised.by_strategy.items()},
        ace_king=_joined(ace_king),
        cells=cells,
        hands_by_category={kind: int(hands[category == kind].sum()) for kind in Category},
        qualifying_hands=int(hands[bisect_left(values, qualifier.floor) :].sum()),
    )


def _starts(ordered: Ints) -> Ints:
    """Where each run of equal entries begins."""
    return np.flatnonzero(np.concatenate([[True], ordered[1:] != ordered[:-1]]))


def _joined(parts: Sequence[NDArray[np.integer]]) -> ClassCounts:
    rows = np.concatenate(parts, axis=1, dtype=np.int32)
    return ClassCounts(rows[0], rows[1:])


def _merged(classes: SpotClasses, category: Ints) -> tuple[Ints, NDArray[np.int32]]:
    """Classes that agree in both categories and all counts become one: their categories, and rows for `ClassCounts`."""
    kinds = category[classes.hand] * len(Category) + classes.best_of_six
    packed = np.zeros_like(kinds)
    for column, width in zip(
        (kinds, classes.no_qualify, classes.win, classes.tie, classes.spots), _WIDTHS, strict=True
    ):
        packed <<= width
        packed |= column
    packed.sort()
    starts = _starts(packed >> _WIDTHS[-1])
    firsts = packed[starts]
    kinds, *counts = (firsts >> shift & (1 << width) - 1 for shift, width in zip(_SHIFTS[:-1], _WIDTHS, strict=False))
    return kinds, np.array([np.add.reduceat(packed & (1 << _WIDTHS[-1]) - 1, starts), *counts], dtype=np.int32)


class _RaisedDeals:
    """Adds up the deals that each rule of thumb raises."""

    def __init__(self, values: list[HandValue], category: Ints) -> None:
        self._firsts = _starts(category)
        self._weakest = [values[index] for index in self._firsts]
        high_cards = values[: self._firsts[Category.ONE_PAIR]]
        # Each strategy with the High Card hands that it judges one by one. It treats the rest of a category alike.
        self._judged = {
            strategy: {index: value.ranks for index, value in enumerate(high_cards) if strategy.judges(value)}
            for strategy in EVERY_STRATEGY.values()
            if strategy is not PERFECT
        }
        self.by_strategy = {s.name: np.zeros((len(SHOWDOWNS), len(Category)), dtype=np.int64) for s in self._judged}

    def add(self, up_rank: int, deals: Ints) -> None:
        """`deals` is by showdown and hand value."""
        by_category = np.add.reduceat(deals, self._firsts, axis=1)
        for strategy, judged in self._judged.items():
            assert strategy.with_ace_king
            alike = [strategy.raises(value, up_rank) for value in self._weakest]
            raised = np.array([strategy.with_ace_king(ranks, up_rank) for ranks in judged.values()], dtype=np.int64)
            totals = self.by_strategy[strategy.name]
            totals += by_category * alike
            totals[:, Category.HIGH_CARD] += deals[:, list(judged)] @ (raised - alike[Category.HIGH_CARD])

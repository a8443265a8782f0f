"""The whole game's counts for one qualifier, condensed to a few megabytes. Any pay table can be priced from them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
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
from game.strategy.strategies import EVERY_STRATEGY, PERFECT, Ranks, Strategy

# To merge equal classes with one sort, each is packed into an integer. These are upper bounds for its two
# categories, its three counts and its number of spots.
_BOUNDS = (len(Category), len(Category), HOLDINGS + 1, HOLDINGS + 1, 512, 2048)
_Rows = NDArray[np.int32]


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
    parts: defaultdict[tuple[Category, Category], list[_Rows]] = defaultdict(list)
    ace_king: list[_Rows] = []
    cells: dict[tuple[Ranks, int], int] = {}
    # By up rank, showdown and hand value.
    deals = np.zeros((len(RANKS), len(SHOWDOWNS), len(values)), dtype=np.int64)

    for up, classes in enumerate(count_spot_classes(qualifier)):
        rows = np.array([classes.spots, *classes.counts[:-1]], dtype=np.int32)
        starts = _starts(classes.hand)
        deals[up][:, classes.hand[starts]] = np.add.reduceat(classes.spots * classes.counts, starts, axis=1)

        *firsts, stop = np.searchsorted(classes.hand, [*ace_kings, ace_kings[-1] + 1]).tolist()
        offset = sum(part.shape[1] for part in ace_king) - firsts[0]
        for index, first in zip(ace_kings, firsts, strict=True):
            cells[values[index].ranks, classes.up_rank] = offset + first
        ace_king.append(rows[:, firsts[0] : stop].copy())

        for categories, merged in _merged(classes, category):
            parts[categories].append(merged)
        progress((up + 1) / len(RANKS))

    hands = deals.sum(axis=(0, 1)) // (HOLDINGS * (UNSEEN + 1))
    simple = [strategy for strategy in EVERY_STRATEGY.values() if strategy is not PERFECT]
    return GameCounts(
        by_categories={categories: _joined(parts[categories]) for categories in sorted(parts)},
        raised_by_strategy={strategy.name: _raised_deals(strategy, values, category, deals) for strategy in simple},
        ace_king=_joined(ace_king),
        cells=cells,
        hands_by_category={kind: int(hands[category == kind].sum()) for kind in Category},
        qualifying_hands=int(hands[bisect_left(values, qualifier.floor) :].sum()),
    )


def _starts(ordered: Ints) -> Ints:
    """Where each run of equal entries begins."""
    return np.flatnonzero(np.concatenate([[True], ordered[1:] != ordered[:-1]]))


def _joined(parts: Sequence[_Rows]) -> ClassCounts:
    rows = np.concatenate(parts, axis=1)
    return ClassCounts(rows[0], rows[1:])


def _merged(classes: SpotClasses, category: Ints) -> Iterator[tuple[tuple[Category, Category], _Rows]]:
    """Classes that agree in both categories and all counts become one. Yields each pair of categories with its rows."""
    columns = (category[classes.hand], classes.best_of_six, *classes.counts[:-1], classes.spots)
    packed = np.sort(np.ravel_multi_index(columns, _BOUNDS))
    starts = _starts(packed // _BOUNDS[-1])
    hand, best_of_six, *counts, _ = np.unravel_index(packed[starts], _BOUNDS)
    rows = np.array([np.add.reduceat(packed % _BOUNDS[-1], starts), *counts], dtype=np.int32)
    for start, stop in pairwise([*_starts(hand * len(Category) + best_of_six).tolist(), len(hand)]):
        yield (Category(hand[start]), Category(best_of_six[start])), rows[:, start:stop]


def raised_values(strategy: Strategy, values: list[HandValue]) -> NDArray[np.bool_]:
    """Whether a rule of thumb raises, by up rank and hand value."""
    firsts = [bisect_left(values, HandValue(kind, ())) for kind in Category]
    # It treats all of a category alike, but for the High Card hands that it judges one by one.
    alike = [[strategy.raises(values[first], up) for first in firsts] for up in RANKS]
    raised = np.repeat(alike, np.diff([*firsts, len(values)]), axis=1)
    judged = [index for index in range(firsts[Category.ONE_PAIR]) if strategy.judges(values[index])]
    raised[:, judged] = [[strategy.raises(values[index], up) for index in judged] for up in RANKS]
    return raised


def _raised_deals(strategy: Strategy, values: list[HandValue], category: Ints, deals: Ints) -> list[list[int]]:
    """The deals that a rule of thumb raises, by showdown and category."""
    raised = (deals * raised_values(strategy, values)[:, None]).sum(axis=0)
    return list(np.add.reduceat(raised, _starts(category), axis=1).tolist())

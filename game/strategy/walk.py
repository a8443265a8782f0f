"""The chance of every balance, carried from hand to hand with NumPy (see docs/mathematics.md). Nothing is sampled."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.language import _
from game.strategy.plan import VisitError

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Progress = Callable[[float], None]

# Runs of bad luck that are rarer than this, all together, are not followed.
_NEGLIGIBLE = 1e-10
# The multiplications allowed for one walk of 200 hands, and the balances held at once.
_WORK, _MOST_CELLS = 1.4e9, 2_000_000
# A grid must part the worst loss into at least this many cells.
_COARSEST = 20
# The numbers gathered for one product, few enough to stay in the processor's cache.
_BLOCK = 150_000


@dataclass(frozen=True)
class FinalBalances:
    """The net results up to some ceiling, lowest first, with their chances and the part of each that went broke."""

    nets: Ints
    chances: Floats
    broke: Floats
    hands_played: float
    # 0 if every chip was told apart; otherwise the grid's spacing, in chips.
    grain: int


@dataclass(frozen=True)
class _Grid:
    """After t hands, cell j is a net of origin × t + spacing × j. A hand moves a balance by one of the shifts."""

    origin: int
    spacing: Fraction
    # Lowest first.
    shifts: Ints
    chances: Floats
    grain: int

    def cell(self, hand: int, net: float) -> int:
        """The first cell at or above a net."""
        return math.ceil((Fraction(net) - self.origin * hand) / self.spacing)

    def nets(self, hand: int, start: int, count: int) -> Ints:
        exact = np.arange(start, start + count) * float(self.spacing) + self.origin * hand
        return np.array(np.rint(exact), dtype=np.int64)

    def advance(self, mass: Floats, start: int, low: int, high: int) -> Floats:
        """One hand: from chances that begin at cell `start`, to those of the cells from `low` up to `high`."""
        after = np.zeros(max(0, high - low))
        reaching = self.shifts < high - start
        shifts, chances = self.shifts[reaching], self.chances[reaching]
        size = max(1, min(len(after), _BLOCK // len(self.shifts)))
        windows = sliding_window_view(np.concatenate([np.zeros(size), mass, np.zeros(size)]), size)
        firsts = np.arange(0, len(after), size)
        # A source that lies off either end reads the zeros there.
        sources = np.clip(firsts[:, None] + (low - start + size) - shifts, 0, len(windows) - 1)
        for first, source in zip(firsts.tolist(), sources, strict=True):
            after[first : first + size] = (chances @ windows[source])[: len(after) - first]
        return after


class Walk:
    """A visit as a random walk of the balance."""

    def __init__(self, results: Mapping[int, Fraction], hands: int) -> None:
        """`results` is the chance of each net of one hand."""
        self._hands = hands
        self._nets = np.array(sorted(results))
        self._chances = np.array([float(results[net]) for net in sorted(results)])
        self._worst = max(1, -min(results))
        # For each number of hands, a loss that is almost never exceeded: Chernoff's bound, at its best slope.
        slopes = np.geomspace(1e-4, 30, 200) / self._worst
        growth = np.maximum(0, np.log(np.exp(-np.outer(slopes, self._nets)) @ self._chances))
        self._fall: Floats = ((np.outer(np.arange(hands + 1), growth) - math.log(_NEGLIGIBLE)) / slopes).min(axis=1)

    def likely_ceiling(self) -> int:
        """A net that few visits pass. Wins so rare that most visits never meet one are left out of the guess."""
        usual = np.cumsum(self._chances[::-1])[::-1] > 0.04 / self._hands
        nets, chances = self._nets[usual], self._chances[usual]
        mean = nets @ chances
        spread = math.sqrt((nets - mean) ** 2 @ chances * self._hands)
        return max(0, math.ceil(mean * self._hands + 3.2 * spread), 2 * self._worst)

    def ending(self, room: int, ceiling: int, progress: Progress) -> FinalBalances:
        """Play stops before a hand once the net is below −room."""
        hands = self._hands
        # After each hand, balances above these can be dropped: they neither go broke nor end under the ceiling.
        highs = ceiling + self._fall[::-1]
        grid = self._grid(int(self._nets[self._chances.argmax()]), highs + np.minimum(self._fall, room + self._worst))
        mass, start, played, stopped = np.ones(1), 0, 1.0, 0.0
        # The chance of going broke, by how many chips the player is short of the next hand.
        broke = np.zeros(self._worst + 2 * grid.grain + 2)
        for hand in range(1, hands + 1):
            low = max(start + int(grid.shifts[0]), grid.cell(hand, -self._fall[hand]))
            mass, start = grid.advance(mass, start, low, grid.cell(hand, highs[hand])), low
            if hand < hands:
                short = mass[: max(0, grid.cell(hand, -room - 0.5) - start)]
                broke[-room - grid.nets(hand, start, len(short))] += short
                stopped += short.sum()
                mass, start, played = mass[len(short) :], start + len(short), played + 1 - stopped
            progress(hand / hands)
        nets = np.concatenate([-room - np.arange(len(broke)), grid.nets(hands, start, len(mass))])
        chances = np.concatenate([broke, mass])
        order = np.flatnonzero(chances)
        order = order[np.argsort(nets[order], kind="stable")]
        return FinalBalances(
            nets[order], chances[order], chances[order] * (order < len(broke)), float(played), grid.grain
        )

    def least_room(self, risk: float, progress: Progress) -> int:
        """The least loss that a player must be able to bear for at most this share of visits to go broke.

        Read backwards, a visit's lowest point is where a walk ends that is put back to zero whenever it is ahead.
        So one walk answers for every bankroll.
        """
        grid = self._grid(0, self._fall)
        mass, start = np.ones(1), 0
        for hand in range(1, self._hands):
            low, alive = grid.cell(hand, -self._fall[hand]), mass.sum()
            mass, start = grid.advance(mass, start, low, 1), low
            mass[-1] += alive - mass.sum()
            progress(hand / self._hands)
        too_deep = int(np.searchsorted(np.cumsum(mass), risk, side="right"))
        return max(0, math.ceil(-(start + too_deep) * grid.spacing)) + grid.grain

    def _grid(self, origin: int, widths: Floats) -> _Grid:
        steps = self._nets - origin
        work = _WORK * max(1, self._hands / 200) ** 1.15
        finest = max(widths.sum() * len(steps) / work, widths.max() / _MOST_CELLS)
        unit = math.gcd(*steps.tolist()) or 1
        if finest <= unit:
            return _Grid(origin, Fraction(unit), steps // unit, self._chances, grain=0)
        # Sharing results between cells, below, doubles the shifts.
        finest *= 2
        if finest > self._worst / _COARSEST:
            raise VisitError(_("These pays are too large beside the bets to count. Try fewer hands or smaller pays."))
        # Too many balances to tell apart. Of the spacings that fit, take the one that the likely results lie nearest;
        # a result between two cells is shared between them, in the proportions that keep its mean.
        base = abs(int(steps[(self._chances * (steps != 0)).argmax()]))
        base *= math.ceil(self._worst / base)
        parts = np.arange(1, int(base / finest) + 1)
        offsets = np.outer(parts, steps) % base / base
        best = int(parts[((offsets * (1 - offsets)) @ self._chances / parts**2).argmin()])
        below, over = np.divmod(steps * best, base)
        shifts, place = np.unique([below, below + (over > 0)], return_inverse=True)
        shares = np.concatenate([self._chances * (1 - over / base), self._chances * over / base])
        chances = np.bincount(place.ravel(), shares).astype(np.float64)
        return _Grid(origin, Fraction(base, best), shifts, chances, math.ceil(base / best))

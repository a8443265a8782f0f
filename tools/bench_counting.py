"""The benchmark's parts that need no window. CPU time stands beside wall time, which a busy machine stretches."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from game.engine.parse import parse_spot
from game.engine.rules import FivePlusOne, Jackpot, Qualifier, casino
from game.engine.spot import Spot
from game.strategy.advice import advise

if TYPE_CHECKING:
    from game.strategy.hand_arrays import Ints

_SIDE_BETS = "--jackpot 187412 --five-plus-one"
_VISITS = (
    "--ante 10 --bankroll 500",
    f"--ante 37 {_SIDE_BETS} 7 --bankroll 5000",
    f"--ante 37 {_SIDE_BETS} 7 --risk 5",
    f"--ante 2499 {_SIDE_BETS} 613 --bankroll 300000",
    f"--ante 2499 {_SIDE_BETS} 613 --risk 5",
)


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    answer: dict[str, float]


def _cold(words: str) -> Run:
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "game", *words.split(), "--json"], stdout=subprocess.PIPE) as child:
        assert child.stdout
        answer = json.load(child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    return Run(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, answer)


def _timed(work: Callable[[], object]) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def count_every_draw(spot: Spot, qualifier: Qualifier) -> Iterator[tuple["Ints", "Ints"]]:
    """For swaps of one, two and three cards: the new hands, by cards kept and cards drawn, and their showdowns."""
    # Imported here, so that the parts that measure memory do not carry NumPy.
    import numpy as np

    from game.engine.cards import card_set
    from game.strategy.hand_arrays import strengths_of
    from game.strategy.showdowns import count_showdowns

    for size in (1, 2, 3):
        kept = np.array([[card_set(cards)] for cards in combinations(spot.hand, len(spot.hand) - size)])
        drawn = np.array([sum(cards) for cards in combinations([card_set([card]) for card in spot.unseen], size)])
        hands = kept | drawn
        yield hands, count_showdowns(strengths_of(hands), card_set(spot.seen) | drawn, spot.shown, qualifier)


def draws() -> Iterator[str]:
    from tools.brute_force import brute_force

    spot = parse_spot("As Kh Jd 8c 3s", "8d")
    for shown in (spot.shown, ()):
        ours = partial(lambda shown: list(count_every_draw(Spot(spot.hand, shown), Qualifier.ACE_KING)), shown)
        turns = [(_timed(ours)[1], _timed(partial(brute_force, spot, Qualifier.ACE_KING))[1]) for _ in range(9)]
        cpu, ratio = median(cpu for cpu, _ in turns), median(cpu / brute for cpu, brute in turns)
        yield f"up cards: {len(shown)}, {cpu * 1000:.0f} ms of CPU, {ratio:.1f}x the brute force (target 5x)"


def edge() -> Iterator[str]:
    # Imported here, so that the parts that measure memory do not carry its tables.
    from tools.brute_force import brute_force

    peer = partial(brute_force, parse_spot("As Kh Jd 8c 3s", "8d"), Qualifier.ACE_KING)
    # In turns, so that a change in the machine's speed falls on both.
    runs = [(_cold("edge"), _timed(peer)) for _ in range(9)]
    turns = [((run.wall, run.cpu), brute) for run, brute in runs]
    for clock, name in enumerate(("wall", "CPU")):
        ours, theirs = (median(turn[side][clock] for turn in turns) for side in (0, 1))
        ratio = median(run[clock] / brute[clock] for run, brute in turns)
        yield f"cold, {name}: {ours:.2f} s, {ratio:.1f}x the brute force's {theirs * 1000:.0f} ms (target 12x)"
    yield f"peak {max(run.megabytes for run, _ in runs):.0f} MB (target 300 MB)"
    advise(casino())
    tables = (
        casino(
            Qualifier.ACE_KING, (100 + n, 50, 25, 10, 7, 5, 3, 2, n % 3), 5000 + n, Jackpot(150_000 + n), FivePlusOne()
        )
        for n in range(20)
    )
    walls, cpus = zip(*(_timed(partial(advise, rules, 100)) for rules in tables), strict=True)
    yield f"a changed table, at worst: {max(walls) * 1000:.0f} ms, {max(cpus) * 1000:.0f} ms of CPU (target 100 ms)"


def visit() -> Iterator[str]:
    for hands, target in ((200, 2), (2000, 30)):
        yield f"{hands:,} hands from a cold start (target {target} s, 300 MB)"
        for flags in _VISITS:
            run = _cold(f"visit --hands {hands} {flags}")
            cost = f"{run.wall:5.2f} s, CPU {run.cpu:5.2f} s, {run.megabytes:3.0f} MB"
            yield f"{cost}, grain {run.answer['grain']:2}: {flags}"

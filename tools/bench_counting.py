"""The benchmark's parts that need no window. CPU time stands beside wall time, which a busy machine stretches."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

from game.engine.parse import parse_spot
from game.engine.rules import FivePlusOne, Jackpot, Qualifier, casino
from game.strategy.advice import advise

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


def parrot() -> Iterator[str]:
    # Imported here, so that the parts that measure memory do not carry NumPy.
    from game.voyage.charms import Charm
    from game.voyage.forecast import prospects, type_chances
    from game.voyage.run import new_run
    from game.voyage.voyage import Voyage
    from game.voyage.wares import Mark
    from tools.brute_force import brute_force

    peer = partial(brute_force, parse_spot("As Kh Jd 8c 3s", "8d"), Qualifier.ACE_KING)
    full = [Charm.ROPE_LADDER, Charm.RAINBOW, Charm.JELLYFISH, Charm.COMPASS, Charm.FULL_MOON]
    for name, charms in (("no charm", []), ("three benders and marks", full)):
        voyage, turns = Voyage(run := new_run("BENCH")), []
        run.charms, run.marks = charms, dict(zip(run.deck, list(Mark) * 3 * bool(charms), strict=False))
        for run.visit.hands_played in range(9):
            run.hand = None
            voyage.deal()
            view = voyage.view
            assert view
            work = partial(prospects, view), peer, partial(type_chances, view, view.swaps[-1])
            turns.append([_timed(one)[1] * 1000 for one in work])
        best, _, picked = map(median, zip(*turns, strict=True))
        ratio = median(ours / brute for ours, brute, _ in turns)
        yield f"{name}: the best swap {best:.0f} ms, {ratio:.1f}x the brute force (target 5x); a pick {picked:.1f} ms"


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

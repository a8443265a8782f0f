"""The benchmark: python -m tools.bench [PART ...]. Each part runs in a fresh process; docs/performance.md explains."""

import argparse
import gc
import os
import resource
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

import pygame

from game.engine.cards import DECK
from game.engine.hands import Category
from game.engine.rules import casino
from game.engine.spot import SeatView, Spot
from game.learn.course.hands import hand_of
from game.scenes.voyage.table.scene import PortScene
from game.strategy.actions import count_actions
from game.strategy.odds import count_odds
from game.ui.sprites import CACHE
from game.views import keys
from tools import bench_counting, bench_phones
from tools.driver import FRAME, Driver
from tools.hands import CLOSE_CALL, FULL_HOUSE, ROYAL, SEVEN_HANDS, SHOWDOWNS, TWO_PAIR, deals
from tools.tours.voyage import run_of

HD, UHD = (1920, 1080), (3840, 2160)
# A computer player gets the Royal Flush, so that the round is not mostly a celebration.
_FIRST, _SECOND, _OTHERS = SEVEN_HANDS.split(" / ", 2)
_SEVEN = f"{_SECOND} / {_FIRST} / {_OTHERS}"
_FIRST_VISITS = (
    "Play, Tables, ‹ Back, Deal, Learning, Raise 20, Review, Hand 1, Ace-King chart, Strategies, ‹ Back, ‹ Back, "
    "Diamonds, Rules, Hand ranks, ‹ Back, Settings, ‹ Back, Menu, Practice, Sprint, Start, Back, Back, Menu, "
    "Progress, ‹ Back, Learn, Hand ranks, Continue, ‹ Map, ‹ Back, Voyage, ‹ Back, Home game, Start, Deal"
)
_LAUNCH = """
import os, pygame, game.app, game.cli
def first_frame(app):
    app.step([], 0)
    before = app.stage.top.focus
    app.step([pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN)], 0)
    os._exit(app.stage.top.focus == before)
game.app.App.run = first_frame
game.cli.main([])
"""


def _open(*flags: str, size: tuple[int, int] = HD) -> Driver:
    game = Driver("--seed", "1", *flags, size=size, video=os.environ["SDL_VIDEODRIVER"])
    gc.freeze()
    return game


def _ms(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def _frames(game: Driver, seconds: float) -> list[float]:
    """At the real pace, so that background work gets the time between frames that it gets in play.

    Only frames that drew something count: the scenery ticks more slowly than the loop.
    """
    times = []
    for _ in range(round(seconds / FRAME)):
        before, took = game.frame, _ms(partial(game.step, dt=FRAME))
        times += [took] * (game.frame is not before)
        took += _ms(game.app.use_spare_time)
        time.sleep(max(0, FRAME - took / 1000))
    return times


def _animation(game: Driver, key: str) -> list[float]:
    """After a second's thought, as a player would take."""
    _frames(game, 1)
    times = [_ms(partial(game.press, key))]
    while scene.timeline.busy if isinstance(scene := game.stage.top, PortScene) else game.controller.busy:
        times.append(_ms(partial(game.step, dt=FRAME)))
    return times


def _megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def odds() -> Iterator[str]:
    from tools.brute_force import brute_force

    rng, rules, ours, theirs, ratios = Random(1), casino(), [], [], []
    for category in Category:
        hand = hand_of(rng, category)
        spot = Spot(hand, rng.choice([card for card in DECK if card not in hand]))
        # In turns, so that a change in the machine's speed falls on both.
        turns = [
            (
                _ms(partial(brute_force, spot, rules.qualifier)),
                median(_ms(partial(count_odds, rules, spot)) for _ in range(40)),
            )
            for _ in range(7)
        ]
        theirs += [slow for slow, _ in turns]
        ours += [quick for _, quick in turns]
        ratios.append(median(slow / quick for slow, quick in turns))
    yield f"one spot {median(ours):.3f} ms (target 2 ms), brute force {median(theirs):.1f} ms"
    yield f"{median(ratios):.0f}x as fast; {min(ratios):.0f}x for the slowest hand type"


def actions() -> Iterator[str]:
    from game.strategy import swaps
    from game.strategy.odds import odds as cached_odds
    from tools.brute_force import brute_force

    def afresh(view: SeatView) -> float:
        swaps.raise_nets.cache_clear()
        cached_odds.cache_clear()
        return _ms(partial(count_actions, view))

    rng, rules, turns = Random(1), casino(swap_fee=Fraction(1, 2), raise_to=4), []
    for category in Category:
        hand = hand_of(rng, category)
        view = SeatView(rules, Spot(hand, rng.choice([card for card in DECK if card not in hand])), 10, True)
        peer = partial(brute_force, view.spot, rules.qualifier)
        pairs = [(median(afresh(view) for _ in range(9)), _ms(peer)) for _ in range(3)]
        turns.append([median(times) for times in zip(*pairs, strict=True)])
    ours, theirs = (median(times) for times in zip(*turns, strict=True))
    yield f"Fold, three Raises and five swaps {ours:.2f} ms, brute force for one spot {theirs:.1f} ms"
    yield f"{ours / theirs:.3f} of its time; {max(a / b for a, b in turns):.3f} for the slowest hand type (target 0.25)"


def launch() -> Iterator[str]:
    times = [
        _ms(partial(subprocess.run, [sys.executable, "-c", _LAUNCH], check=True, capture_output=True)) for _ in range(5)
    ]
    yield f"{median(times) / 1000:.2f} s to a title that has answered a key (target 1 s)"


def frames(size: tuple[int, int]) -> Iterator[str]:
    game = _open(*deals(TWO_PAIR, CLOSE_CALL, FULL_HOUSE, SHOWDOWNS["lose"], ROYAL, _SEVEN, _SEVEN), size=size)
    _frames(game, 3)
    moments: defaultdict[str, list[float]] = defaultdict(list, title=_frames(game, 8))
    game.press("return")
    for moment in (*["reveal"] * 4, "Royal Flush"):
        moments["deal"] += _animation(game, "space")
        moments[moment] += _animation(game, "r")
    game.click("Menu", "Home game")
    game.settle()
    _frames(game, 2)
    game.click("Start")
    for _ in range(2):
        moments["seven seats"] += _animation(game, "space") + _animation(game, "r")
    game.press("escape")
    game.click("Leave", "‹ Back")
    game.click("Voyage")
    game.click("Set sail")
    game.settle()
    # A toll that three hands cannot make keeps them at the table.
    run_of(game).visit.toll = 10**6
    for _ in range(3):
        moments["Voyage"] += _animation(game, "space") + _animation(game, "r")
    for name, times in moments.items():
        middle, slow = median(times), quantiles(times, n=100, method="inclusive")[98]
        yield f"{name:12} median {middle:5.2f} ms, 99th {slow:5.2f} ms"


def first_sight() -> Iterator[str]:
    game, times, waits = _open(*deals(CLOSE_CALL, ROYAL)), list[float](), dict[str, float]()

    def watch(seconds: float) -> None:
        """At the loop's own pace. Making artwork early counts towards the frame before it."""
        for _ in range(round(seconds / FRAME)):
            times.append(_ms(partial(game.step, dt=FRAME)) + _ms(game.app.use_spare_time))
            time.sleep(max(0, FRAME - times[-1] / 1000))

    watch(4)
    for control in _FIRST_VISITS.split(", "):
        pixel = game.hover(control)
        watch(0.2)
        game.step(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1))
        times.append(_ms(partial(game.step, pygame.Event(pygame.MOUSEBUTTONUP, pos=pixel, button=1))))
        waits[control] = max(times[-1], waits.get(control, 0))
        watch(3.2 if control in ("Deal", "Raise 20") else 1)
    late = sum(took > FRAME * 1000 for took in times)
    yield f"{late} of {len(times):,} frames over 16.7 ms; the worst {max(times):.0f} ms"
    yield f"from a click to its picture: median {median(waits.values()):.0f} ms, worst {max(waits.values()):.0f} ms"
    yield ", ".join(f"{name} {wait:.0f}" for name, wait in waits.items()) + " (ms)"


def idle() -> Iterator[str]:
    def share(game: Driver) -> float:
        started = time.process_time()
        pygame.time.set_timer(pygame.QUIT, 5000, loops=1)
        game.app.run()
        # A game that has quit takes no further step.
        game.stage.running = True
        return (time.process_time() - started) / 5

    game = _open("--start", "table")
    game.press("space")
    for _ in range(2):
        share(game)
    yield f"waiting for a decision, with music, sea and dealer alive: {share(game):.1%} of a core (target 8%)"
    game.wait(15)
    yield f"after 30 s untouched: {share(game):.1%} (target 2%)"
    game.context.preferences.reduced_motion = True
    game.hover((640, 500))
    game.wait(1)
    yield f"with reduced motion: {share(game):.1%} (target 2%)"
    game.click(keys.FOLD)
    game.settle()
    game.click("Menu")
    game.step(pygame.Event(pygame.WINDOWMINIMIZED))
    game.settle()
    yield f"minimised on the title: {share(game):.1%} (target 2%)"


def endurance() -> Iterator[str]:
    game, rng, played = (
        _open("--start", "table", "--speed", "instant", "--learning", "--balance", "1000000"),
        Random(1),
        0,
    )
    for hands, resizes in ((1000, 20), (10_000, 180)):
        for _ in range(resizes):
            game.resize((rng.randint(960, 1920), rng.randint(540, 1080)))
            game.wait(0.2)
        game.resize(HD)
        game.settle()
        times = [_ms(partial(game.press, key)) for _ in range(hands - played) for key in ("space", rng.choice("rf"))]
        played, reviews = hands, []
        for _ in range(15):
            reviews.append(_ms(partial(game.press, "v")))
            game.press("escape")
        gc.collect()
        sprites = CACHE.currsize / 2**20
        yield (
            f"after {hands:,} hands: {_megabytes():.0f} MB, of which sprites {sprites:.0f} MB; "
            f"a frame {median(times[-500:]):.1f} ms, Review {median(reviews):.1f} ms"
        )
    yield f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB (target 400 MB)"


PARTS: dict[str, Callable[[], Iterator[str]]] = {
    "odds": odds,
    "parrot": bench_counting.parrot,
    "edge": bench_counting.edge,
    "visit": bench_counting.visit,
    "actions": actions,
    "launch": launch,
    "frames": partial(frames, HD),
    "frames-4k": partial(frames, UHD),
    "first-sight": first_sight,
    "phones": bench_phones.phones,
    "idle": idle,
    "endurance": endurance,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.update(SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    if len(parts) == 1:
        for line in PARTS[parts[0]]():
            print(f"{parts[0]:12} {line}", flush=True)
    else:
        for part in parts:
            subprocess.run([sys.executable, "-m", "tools.bench", part], check=True)


if __name__ == "__main__":
    main()

"""The Voyage's balance, measured with bots: python -m tools.balance [PART]. docs/voyage.md explains."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import sqrt
from random import Random
from statistics import fmean, median, stdev

from game.engine.action import Action
from game.engine.spot import SeatView
from game.voyage.charms import Charm
from game.voyage.chart import STAGES, Level
from game.voyage.run import Leg, Run
from tools.bots import BUILDS, Bot, Buying, Counts, best, habits, pair_or_fold

# What "Raise a pair, else Fold" must give up, in Antes, for a hand to hold a real decision.
REAL = Fraction(1, 20)
_COMPANY = 2
Player = tuple[str, Level]
_FIRST, _THIRD = "best action, sensible buying", "simple habits, buying at random"


def _won(runs: Sequence[Run]) -> list[Run]:
    return [run for run in runs if run.leg is Leg.WON]


def _play(bots: Mapping[Player, Bot], seeds: Sequence[str]) -> dict[Player, list[Run]]:
    played = defaultdict(list)
    for seed in seeds:
        counts = Counts()
        for (name, level), bot in bots.items():
            played[name, level].append(bot.play(seed, level, counts))
    return played


def _table(played: Mapping[Player, Sequence[Run]]) -> Iterator[str]:
    yield "| Player | Level | Wins | Tolls paid, first to last | Middle score |\n|---|---|---|---|---|"
    for (name, level), runs in played.items():
        paid = ", ".join(f"{fmean(len(run.tolls_paid) > stage for run in runs):.0%}" for stage in range(STAGES))
        score = f"{median(run.chips for run in wins):,.0f}" if (wins := _won(runs)) else "none"
        yield f"| {name} | {level.value} | {len(wins) / len(runs):.1%} | {paid} | {score} |"


def players(seeds: Sequence[str]) -> Iterator[str]:
    real: list[bool] = []

    def best_noting(view: SeatView, counts: Counts) -> Action:
        values = counts.values(view)
        if not view.spot.swap:
            real.append(max(values.values()) - values[pair_or_fold(view, counts)] >= REAL)
        return max(values, key=values.__getitem__)

    bots = {
        (_FIRST, Level.MIDDLE): Bot(best_noting, Buying.SENSIBLE),
        ("best action, never buying", Level.MIDDLE): Bot(best, Buying.NEVER),
        (_THIRD, Level.MIDDLE): Bot(habits, Buying.RANDOM),
        ("Raise a pair, else Fold; buying at random", Level.MIDDLE): Bot(pair_or_fold, Buying.RANDOM),
        (_THIRD, Level.EASY): Bot(habits, Buying.RANDOM),
        (_FIRST, Level.HARD): Bot(best, Buying.SENSIBLE),
    }
    played = _play(bots, seeds)
    yield from _table(played)
    yield f"\nReal decisions: {fmean(real):.1%} of the first player's {len(real):,} hands."
    wins = _won(played[_FIRST, Level.MIDDLE])
    held = Counter(charm for run in wins for charm in {charm for hand in run.hands for charm in hand.charms})
    shares = ", ".join(f"{charm.effect.name} {count / len(wins):.0%}" for charm, count in held.most_common())
    yield f"Held at any time in its {len(wins)} wins: {shares}."


def builds(seeds: Sequence[str]) -> Iterator[str]:
    bots = {(name, Level.MIDDLE): Bot(best, Buying.SENSIBLE, build) for name, build in BUILDS.items()}
    return _table(_play(bots, seeds))


def charms(seeds: Sequence[str]) -> Iterator[str]:
    """Each seed is played with and without each charm, beside others drawn at random, so that luck mostly cancels."""
    bot, lifts, plain = Bot(best, Buying.NEVER), defaultdict(list), []
    for seed in seeds:
        counts, company = Counts(), set(Random(seed).sample(list(Charm), _COMPANY))
        plain.append(bot.play(seed, Level.MIDDLE, counts, company).leg is Leg.WON)
        for charm in Charm:
            other = bot.play(seed, Level.MIDDLE, counts, company ^ {charm}).leg is Leg.WON
            lifts[charm].append(plain[-1] - other if charm in company else other - plain[-1])
    yield f"With {_COMPANY} charms at random and no buying, the best action wins {fmean(plain):.1%}.\n"
    yield "| Charm | Price, Antes | Lift, points | Standard error |\n|---|---|---|---|"
    for charm, lift in lifts.items():
        error = stdev(lift) / sqrt(len(lift))
        yield f"| {charm.effect.name} | {charm.effect.worth} | {100 * fmean(lift):+.1f} | {100 * error:.1f} |"


def main() -> None:
    parts = {"players": players, "builds": builds, "charms": charms}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, default="players")
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--seeds", default="M", help="the seeds' first letters: tune on T, and measure on M")
    arguments = parser.parse_args()
    if arguments.runs < 2:
        parser.error("--runs must be at least 2")
    for line in parts[arguments.part]([f"{arguments.seeds}{number}" for number in range(arguments.runs)]):
        print(line, flush=True)


if __name__ == "__main__":
    main()

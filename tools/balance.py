"""The Voyage's balance, measured with bots: python -m tools.balance [PART ...]. docs/voyage.md explains."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean, median

from game.engine.hands import Category
from game.voyage.charms import Charm
from game.voyage.chart import PORTS
from game.voyage.ships import Level, Ship
from game.voyage.voyage import PlayedHand
from game.voyage.wares import pays_at
from tools.bots.sailing import BUILDS, Bot, Sailed, sail

_HABIT = Bot(plays_well=False, buys_well=False)
_OTHERS = {
    "by habit, well": Bot(plays_well=False),
    "well, at random": Bot(buys_well=False),
    "by habit, at random": _HABIT,
    "by habit, at random, as Deckhand": replace(_HABIT, level=Level.EASY),
}
_HARDER = {"well, well, as Captain": Bot(level=Level.HARD), "well, with no misjudging": Bot(misjudging=0)}


def _port_ends(runs: Sequence[Sailed]) -> list[PlayedHand]:
    return [hand for one in runs for hand in one.hands if hand.after.earnings or hand is one.hands[-1]]


def _row(name: str, runs: Sequence[Sailed]) -> str:
    ends = _port_ends(runs)
    tries = ([hand.after.made for hand in ends if hand.port == port] for port in range(1, PORTS + 1))
    made = ", ".join(f"{100 * fmean(port):.0f}" for port in tries if port)
    return f"| {name} | {fmean(one.run.won for one in runs):.0%} | {made} |"


def _rows(title: str, bots: dict[str, Bot], seeds: Sequence[str]) -> Iterator[str]:
    yield f"| {title} | Wins | Tries at ports 1 to 7 that made the toll, % |\n|---|---|---|"
    for name, bot in bots.items():
        yield _row(name, [sail(bot, seed) for seed in seeds])


def _good(seeds: Sequence[str]) -> Iterator[str]:
    yield _row("well, well", runs := [sail(Bot(), seed) for seed in seeds])
    yield from _good_players_figures(runs)


def _went_to_the_wire(last: PlayedHand) -> bool:
    """Missed, or made on the last Raise or in the last two hands."""
    return not last.after.made or last.view.build.moment.raises_left == 1 or last.after.hands_left < 2


def _good_players_figures(runs: Sequence[Sailed]) -> Iterator[str]:
    hands, wins = [hand for one in runs for hand in one.hands], [one.run for one in runs if one.run.won]
    late = [hand.view.score.value.category >= Category.TWO_PAIR for hand in hands if hand.port >= 4]
    markets = [market for one in runs for market in one.markets]
    chips, odds = pays_at(Category.ONE_PAIR, 1)
    best = median(run.score[1] for run in wins)
    yield f"  hands a run: {len(hands) / len(runs):.0f}; paid: {fmean(hand.pay > 0 for hand in hands):.0%}"
    yield f"  ports that went to the wire: {fmean(map(_went_to_the_wire, _port_ends(runs))):.0%}"
    yield f"  Two Pair or better from port 4: {fmean(late):.0%}"
    yield f"  median best hand of a win: {best:,.0f}, or {best / (3 * chips * odds):,.0f} times a first pair that wins"
    last = fmean(bought for port, bought in markets if port == PORTS)
    yield f"  markets with a purchase: {fmean(bought for _, bought in markets):.0%}; before the last port: {last:.0%}"
    held, bought = Counter(c for run in wins for c in run.charms), Counter(c for one in runs for c in one.charms)
    shares = (f"{one.title} {held[one] / len(wins):.0%} ({bought[one]})" for one in sorted(Charm, key=held.__getitem__))
    yield "  share of wins with each charm (runs that bought it): " + ", ".join(shares)


PARTS: dict[str, Callable[[Sequence[str]], Iterator[str]]] = {
    "good": _good,
    "others": lambda seeds: _rows("Plays, buys", _OTHERS, seeds),
    "builds": lambda seeds: _rows("Build", {name: Bot(build=name) for name in BUILDS}, seeds),
    "ships": lambda seeds: _rows(
        "Ship", {ship.title: Bot(ship=ship) for ship in Ship if ship is not Ship.SLOOP}, seeds
    ),
    "levels": lambda seeds: _rows("Player", _HARDER, seeds),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--seeds", default="F", help="what each seed starts with; the tuning used others")
    arguments = parser.parse_args()
    for part in arguments.parts:
        for line in PARTS[part]([f"{arguments.seeds}{number}" for number in range(arguments.runs)]):
            print(line, flush=True)


if __name__ == "__main__":
    main()

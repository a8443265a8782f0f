"""The counts of tables with a swap. They take seconds to make, so they are kept, and Oasis Poker's are stored."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path

from game.engine.cards import RANKS
from game.engine.hands import Category
from game.engine.rules import casino
from game.engine.settlement import Outcome
from game.strategy.odds import Ending
from game.strategy.strategies import Strategy
from game.strategy.swap_rules import Discard, Holding, SwapCase, SwapRule, best_rules
from game.strategy.swap_table import SwapCounts, SwapTable

STORED = Path(__file__).with_name("oasis.jsonl")
OASIS = SwapTable.of(casino(), 1, Fraction(1))
# For each table, the up ranks that are counted so far, Two first. A count that was stopped goes on from there.
_parts: dict[SwapTable, list[SwapCounts]] = {}


@cache
def stored_parts() -> list[SwapCounts]:
    return from_json(STORED.read_text(encoding="utf-8"))


def is_counted(table: SwapTable) -> bool:
    return table == OASIS or len(_parts.get(table, ())) == len(RANKS)


def count_table(table: SwapTable, strategy: Strategy, progress: Callable[[float], None]) -> SwapCounts:
    """`strategy` is the table's rule of thumb, by which someone who follows the strategy card raises and folds."""
    while not is_counted(table):
        # Imported here to keep NumPy off the start-up path.
        from game.strategy.swap_counts import count_up_rank

        parts = _parts.setdefault(table, [])

        def report(share: float, done: int = len(parts)) -> None:
            progress((done + share) / len(RANKS))

        report(0)
        parts.append(count_up_rank(table, strategy, RANKS[len(parts)], report))
    return _totals(table)


@lru_cache(maxsize=32)
def _totals(table: SwapTable) -> SwapCounts:
    deals, gains = Counter[Ending](), defaultdict[SwapCase, Fraction](Fraction)
    for part in stored_parts() if table == OASIS else _parts[table]:
        deals.update(part.deals)
        for case, gain in part.gains.items():
            gains[case] += gain
    return SwapCounts(deals, gains)


@lru_cache(maxsize=32)
def card_rules(table: SwapTable) -> tuple[SwapRule, ...]:
    """The strategy card's rules for swapping, at a table that is counted."""
    deals, gains = _totals(table)
    total = sum(deals.values())
    return best_rules({case: float(gain / total) for case, gain in gains.items()})


def to_json(parts: Sequence[SwapCounts]) -> str:
    """A line for each up rank."""
    lines = [
        {
            "deals": [[*ending[:-1], ending.outcome.value, count] for ending, count in part.deals.items()],
            "gains": [
                [case.holding, case.offered.value, case.discard.value, str(gain)] for case, gain in part.gains.items()
            ],
        }
        for part in parts
    ]
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


def from_json(text: str) -> list[SwapCounts]:
    return [
        SwapCounts(
            {
                Ending(Category(dealt), Category(six), swapped, Category(hand), Outcome(outcome)): count
                for dealt, six, swapped, hand, outcome, count in line["deals"]
            },
            {
                SwapCase(Holding(holding), Discard(offered), Discard(discard)): Fraction(gain)
                for holding, offered, discard, gain in line["gains"]
            },
        )
        for line in map(json.loads, text.splitlines())
    ]

"""The `visit` command: the chances of a planned visit, or the bankroll that it needs."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.cli.output import answer, columns, wrapped
from game.cli.table import TableChoice, describe, table_from
from game.engine.parse import InputError
from game.engine.settlement import SIDE_BET_NAMES, side_stakes
from game.engine.words import counted, percent, signed
from game.profile.history import table_for
from game.strategy.plan import Plan, Visit, VisitError

_BAR_LENGTH = 40


def run(arguments: Namespace) -> int:
    if (arguments.bankroll is None) == (arguments.risk is None):
        raise InputError("visit needs either --bankroll, to find the risk, or --risk, to find the bankroll.")
    if arguments.jackpot_pays and not arguments.jackpot:
        raise InputError("--jackpot-pays changes a visit only if the chip is placed: add --jackpot METER.")
    if arguments.five_plus_one_pays and not arguments.five_plus_one:
        raise InputError("--five-plus-one-pays changes a visit only if it has a stake: add --five-plus-one STAKE.")
    table = table_from(arguments)
    plan = Plan(table.rules, table.ante, arguments.hands, table.side_bets)

    from game.strategy.visit import visit, visit_at_risk

    try:
        with _progress() as progress:
            if arguments.risk is None:
                result = visit(plan, arguments.bankroll, progress)
            else:
                result = visit_at_risk(plan, arguments.risk, progress)
    except VisitError as error:
        raise InputError(str(error)) from error
    return answer(json.dumps(_as_json(plan, result)) if arguments.json else _as_text(table, plan, result))


@contextmanager
def _progress() -> Iterator[Callable[[float], None]]:
    """Shows the percentage done on standard error, if that is a terminal, and erases it afterwards."""
    watched, shown = bool(sys.stderr) and sys.stderr.isatty(), ""

    def show(line: str) -> None:
        nonlocal shown
        if watched and line != shown:
            print(f"\r{' ' * len(shown)}\r{line}", end="", file=sys.stderr, flush=True)
            shown = line

    try:
        yield lambda share: show(f"Counting: {share:.0%}")
    finally:
        show("")


def _as_json(plan: Plan, result: Visit) -> dict[str, object]:
    return {
        "bankroll": result.bankroll,
        "broke": round(result.broke, 12),
        "ahead": round(result.ahead, 12),
        "mean": result.mean,
        "percentiles": result.percentiles,
        "spread": [{"low": bar.low, "high": bar.high, "chance": round(bar.chance, 12)} for bar in result.spread],
        "grain": result.grain,
        "hands": plan.hands,
        "ante": plan.ante,
        "table": table_for(plan.rules),
    }


def _as_text(table: TableChoice, plan: Plan, result: Visit) -> str:
    bets = "".join(f", {stake:,} on the {SIDE_BET_NAMES[kind]}" for kind, stake in side_stakes(plan.side_bets).items())
    low, middle, high = map(signed, result.percentiles.values())
    summary = [
        ("Bankroll", f"{result.bankroll:,}"),
        ("Chance of going broke", percent(result.broke)),
        ("Chance of ending ahead", percent(result.ahead)),
        ("Average result", signed(result.mean, 2)),
        ("Middle result", middle),
        ("Nine visits in ten", f"{low} to {high}"),
    ]
    note = f"Broke is a balance under {plan.needed:,} before a hand, which cannot cover its bets. Play stops there."
    if result.grain:
        note += f" There are too many balances to tell apart, so they were followed in steps of {result.grain:,}."
    heading = f"{counted(plan.hands, 'hand')} of perfect play at {plan.rules.terms.an_ante} of {plan.ante:,}{bets}"
    return "\n\n".join([f"{heading}\nUnder {describe(table)}", columns(summary), _plot(result), wrapped(note)])


def _plot(result: Visit) -> str:
    rows = columns([(f"{signed(bar.low)} to {signed(bar.high)}", percent(bar.chance, 1)) for bar in result.spread])
    tallest = max(bar.chance for bar in result.spread)
    bars = ["#" * round(_BAR_LENGTH * bar.chance / tallest) for bar in result.spread]
    return "\n".join(f"{row}  {bar}".rstrip() for row, bar in zip(rows.splitlines(), bars, strict=True))

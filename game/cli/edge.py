"""The `edge` command: the whole game's figures."""

import json
from argparse import Namespace
from dataclasses import replace
from fractions import Fraction

from game.cli.output import answer, columns, counting
from game.cli.table import TableChoice, describe, table_from
from game.engine.rules import Rules
from game.engine.settlement import SIDE_BET_NAMES, BetKind, Outcome
from game.engine.words import percent, signed
from game.profile.history import table_for
from game.strategy.explain import SHOWDOWN_LABELS
from game.strategy.side_bets import break_even_meter, prices
from game.strategy.strategies import EVERY_STRATEGY, PERFECT, Strategy
from game.strategy.whole_game import StrategyTotals, analyse


def run(arguments: Namespace) -> int:
    table, strategy = table_from(arguments), EVERY_STRATEGY[arguments.strategy]
    # No strategy but perfect play swaps.
    rules = table.rules if strategy is PERFECT else replace(table.rules, swap_fee=None)
    with counting() as progress:
        totals = analyse(rules, progress, table.ante, round_fee=arguments.ante is not None).totals[strategy.name]
    return answer(json.dumps(_as_json(table, totals)) if arguments.json else _as_text(table, strategy, totals))


def side_bets_json(rules: Rules) -> dict[str, dict[str, float]]:
    fields = {
        kind.value: {"house_edge": float(price.house_edge), "hit_rate": float(price.hit_rate)}
        for kind, price in prices(rules).items()
    }
    if rules.jackpot:
        fields[BetKind.JACKPOT.value]["break_even_meter"] = float(break_even_meter(rules.jackpot))
    return fields


def _number(antes: int | Fraction) -> float:
    return int(antes) if antes.denominator == 1 else float(antes)


def _in_antes(antes: int | Fraction) -> str:
    return signed(int(antes)) if antes.denominator == 1 else signed(antes, 2)


def _as_json(table: TableChoice, totals: StrategyTotals) -> dict[str, object]:
    return {
        "deals": totals.deals,
        "net": _number(totals.net),
        "house_edge": float(totals.house_edge),
        "per_chip_staked": float(totals.per_chip_staked),
        "standard_deviation": totals.standard_deviation,
        "raise_rate": float(totals.raise_rate),
        "swap_rate": float(totals.swap_rate),
        "outcomes": [
            {"outcome": row.outcome.value, "hand": row.hand, "net": _number(row.net), "deals": row.deals}
            | ({} if table.rules.swap_fee is None else {"swapped": row.swapped})
            for row in totals.rows
        ],
        "side_bets": side_bets_json(table.rules),
        "largest_unharmed_ante": table.rules.largest_unharmed_ante,
        "ante": table.ante,
        "table": table_for(table.rules),
    }


def _as_text(table: TableChoice, strategy: Strategy, totals: StrategyTotals) -> str:
    rules = table.rules
    labels, ante = SHOWDOWN_LABELS | {Outcome.FOLD: rules.terms.fold}, rules.terms.ante
    outcomes = [
        (
            ", ".join(filter(None, ("Swap" * row.swapped, labels[row.outcome], row.hand))),
            _in_antes(row.net),
            f"{row.deals:,}",
            percent(Fraction(row.deals, totals.deals), 5),
        )
        for row in totals.rows
    ]
    whose = "House edge" if totals.house_edge >= 0 else "Player's edge"
    summary = [
        (f"Player's total net, {ante}s", _in_antes(totals.net)),
        (f"{whose} per {ante}", f"{float(abs(totals.house_edge)):,.3%}"),
        (f"{whose} per chip staked", f"{float(abs(totals.per_chip_staked)):,.3%}"),
        (f"Standard deviation, {ante}s", f"{totals.standard_deviation:.5f}"),
        (f"{rules.terms.raise_} rate", percent(totals.raise_rate)),
    ]
    if rules.swap_fee is not None:
        summary.append(("Swap rate", percent(totals.swap_rate)))
    header, footer = ("Outcome", f"Net {ante}s", "Deals", "Chance"), ("All", "", f"{totals.deals:,}", "")
    parts = [f"{strategy.title}, {describe(table)}", columns([header, *outcomes, footer]), columns(summary)]
    if side := [
        (str(SIDE_BET_NAMES[kind]), f"{float(price.house_edge):,.3%}", percent(price.hit_rate, 3))
        for kind, price in prices(rules).items()
    ]:
        parts.append(columns([("Side bet", "House edge", "Hit rate"), *side]))
    if rules.jackpot:
        parts.append(f"The jackpot breaks even at a meter of {round(break_even_meter(rules.jackpot)):,}.")
    return "\n\n".join(parts)

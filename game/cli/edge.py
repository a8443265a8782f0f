"""The `edge` command: the whole game's figures."""

import json
from argparse import Namespace
from fractions import Fraction

from game.cli.output import answer, columns
from game.cli.table import describe, rules_from
from game.engine.rules import Rules
from game.engine.settlement import Outcome
from game.engine.words import percent, signed
from game.strategy.explain import SHOWDOWN_LABELS
from game.strategy.strategies import STRATEGIES, Strategy
from game.strategy.whole_game import Totals, analyse


def run(arguments: Namespace) -> int:
    rules, strategy = rules_from(arguments), STRATEGIES[arguments.strategy]
    totals = analyse(rules).totals[strategy.name]
    return answer(json.dumps(_as_json(totals)) if arguments.json else _as_text(rules, strategy, totals))


def _as_json(totals: Totals) -> dict[str, object]:
    return {
        "deals": totals.deals,
        "net": totals.net,
        "house_edge": float(totals.house_edge),
        "per_chip_staked": float(totals.per_chip_staked),
        "standard_deviation": totals.standard_deviation,
        "raise_rate": float(totals.raise_rate),
        "outcomes": [
            {"outcome": row.outcome.value, "hand": row.hand, "net": row.net, "deals": row.deals} for row in totals.rows
        ],
    }


def _as_text(rules: Rules, strategy: Strategy, totals: Totals) -> str:
    labels, ante = SHOWDOWN_LABELS | {Outcome.FOLD: rules.terms.fold}, rules.terms.ante
    outcomes = [
        (
            labels[row.outcome] + (f", {row.hand}" if row.hand else ""),
            signed(row.net),
            f"{row.deals:,}",
            percent(Fraction(row.deals, totals.deals), 5),
        )
        for row in totals.rows
    ]
    whose = "House edge" if totals.house_edge >= 0 else "Player's edge"
    summary = [
        (f"Player's total net, {ante}s", signed(totals.net)),
        (f"{whose} per {ante}", percent(abs(totals.house_edge), 3)),
        (f"{whose} per chip staked", percent(abs(totals.per_chip_staked), 3)),
        (f"Standard deviation, {ante}s", f"{totals.standard_deviation:.5f}"),
        (f"{rules.terms.raise_} rate", percent(totals.raise_rate)),
    ]
    header, footer = ("Outcome", f"Net {ante}s", "Deals", "Chance"), ("All", "", f"{totals.deals:,}", "")
    return "\n\n".join([f"{strategy.title}, {describe(rules)}", columns([header, *outcomes, footer]), columns(summary)])

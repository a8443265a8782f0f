"""What the `odds` and `edge` commands print, for people and as JSON."""

import textwrap
from collections.abc import Sequence
from fractions import Fraction

from game.engine.cards import spell
from game.engine.hands import evaluate
from game.engine.rules import Rules
from game.engine.settlement import Decision, Outcome
from game.engine.spot import Spot
from game.engine.words import hand_name, percent, signed
from game.strategy.explain import SHOWDOWN_LABELS, decision_name, explain, worth
from game.strategy.odds import FOLD_EV, HOLDINGS, SHOWDOWNS, odds
from game.strategy.strategies import Strategy
from game.strategy.whole_game import Totals


def odds_json(rules: Rules, spot: Spot) -> dict[str, object]:
    result = odds(rules, spot)
    return {
        "holdings": HOLDINGS,
        **{outcome.value: count for outcome, count in zip(SHOWDOWNS, result.counts, strict=True)},
        "raise_ev": float(result.raise_ev),
        "fold_ev": float(FOLD_EV),
        "best": result.best.value,
    }


def odds_text(rules: Rules, spot: Spot) -> str:
    result = odds(rules, spot)
    values = worth(result, 1, places=6)
    outcomes = [
        (SHOWDOWN_LABELS[outcome], f"{count:,}", percent(Fraction(count, HOLDINGS)))
        for outcome, count in zip(SHOWDOWNS, result.counts, strict=True)
    ]
    decisions = [(decision_name(rules, d), values[d], "best" if d is result.best else "") for d in Decision]
    return "\n\n".join(
        [
            f"{spell(spot.hand)} ({hand_name(evaluate(spot.hand))}) against {spot.up}, {_describe(rules)}",
            _table([("Outcome", "Holdings", "Chance"), *outcomes, ("All", f"{HOLDINGS:,}", "")]),
            _table([("Decision", f"Average, {rules.terms.ante}s", ""), *decisions]),
            textwrap.fill(explain(rules, spot), 78),
        ]
    )


def edge_json(totals: Totals) -> dict[str, object]:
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


def edge_text(rules: Rules, strategy: Strategy, totals: Totals) -> str:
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
    return "\n\n".join([f"{strategy.title}, {_describe(rules)}", _table([header, *outcomes, footer]), _table(summary)])


def _describe(rules: Rules) -> str:
    return f"{rules.name} rules, dealer qualifies with {rules.qualifier.label}"


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    )

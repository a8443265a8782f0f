"""The `odds` command: one hand against an up card."""

import json
import textwrap
from argparse import Namespace
from fractions import Fraction

from game.cli.output import answer, columns
from game.cli.table import describe, rules_from
from game.engine.cards import spell
from game.engine.hands import evaluate
from game.engine.parse import InputError, parse_spot
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.engine.words import hand_name, percent
from game.strategy.explain import SHOWDOWN_LABELS, decision_name, explain, worth
from game.strategy.odds import FOLD_EV, HOLDINGS, SHOWDOWNS, odds


def run(arguments: Namespace) -> int:
    if not arguments.cards or arguments.up is None:
        raise InputError('odds needs a hand and the dealer\'s card, as in: odds "As Kh Jd 8c 3s" --up 8d')
    spot = parse_spot(arguments.cards, arguments.up)
    rules = rules_from(arguments)
    return answer(json.dumps(_as_json(rules, spot)) if arguments.json else _as_text(rules, spot))


def _as_json(rules: Rules, spot: Spot) -> dict[str, object]:
    result = odds(rules, spot)
    return {
        "holdings": HOLDINGS,
        **{outcome.value: count for outcome, count in zip(SHOWDOWNS, result.counts, strict=True)},
        "raise_ev": float(result.raise_ev),
        "fold_ev": float(FOLD_EV),
        "best": result.best.value,
    }


def _as_text(rules: Rules, spot: Spot) -> str:
    result = odds(rules, spot)
    values = worth(result, 1, places=6)
    outcomes = [
        (SHOWDOWN_LABELS[outcome], f"{count:,}", percent(Fraction(count, HOLDINGS)))
        for outcome, count in zip(SHOWDOWNS, result.counts, strict=True)
    ]
    decisions = [(decision_name(rules, d), values[d], "best" if d is result.best else "") for d in Decision]
    return "\n\n".join(
        [
            f"{spell(spot.hand)} ({hand_name(evaluate(spot.hand))}) against {spot.up}, {describe(rules)}",
            columns([("Outcome", "Holdings", "Chance"), *outcomes, ("All", f"{HOLDINGS:,}", "")]),
            columns([("Decision", f"Average, {rules.terms.ante}s", ""), *decisions]),
            textwrap.fill(explain(rules, spot), 78),
        ]
    )

"""The `odds` command: one hand against an up card."""

import json
from argparse import Namespace
from fractions import Fraction

from game.cli.output import answer, columns, wrapped
from game.cli.table import Table, describe, table_from
from game.engine.cards import spell
from game.engine.hands import evaluate
from game.engine.parse import InputError, parse_spot
from game.engine.settlement import SIDE_BET_NAMES, Decision, side_bets_of
from game.engine.spot import SeatView
from game.engine.words import hand_name, percent, signed
from game.profile.history import table_for
from game.strategy.explain import SHOWDOWN_LABELS, decision_name, explain, worth
from game.strategy.odds import FOLD_EV, HOLDINGS, SHOWDOWNS, odds_for


def run(arguments: Namespace) -> int:
    if not arguments.cards or arguments.up is None:
        raise InputError('odds needs a hand and the dealer\'s card, as in: odds "As Kh Jd 8c 3s" --up 8d')
    spot = parse_spot(arguments.cards, arguments.up)
    table = table_from(arguments)
    view = SeatView(table.rules, spot, table.ante, can_raise=True, side_bets=table.side_bets)
    return answer(json.dumps(_as_json(view)) if arguments.json else _as_text(table, view))


def _as_json(view: SeatView) -> dict[str, object]:
    result = odds_for(view)
    return {
        "holdings": HOLDINGS,
        **{outcome.value: count for outcome, count in zip(SHOWDOWNS, result.counts, strict=True)},
        "raise_ev": float(result.raise_ev),
        "fold_ev": float(FOLD_EV),
        "best": result.best.value,
        "side_bets": {bet.kind.value: {"stake": bet.stake, "net": bet.net} for bet in side_bets_of(view)},
        "ante": view.ante,
        "table": table_for(view.rules),
    }


def _as_text(table: Table, view: SeatView) -> str:
    rules, spot, result = view.rules, view.spot, odds_for(view)
    values = worth(result, 1, places=6)
    outcomes = [
        (SHOWDOWN_LABELS[outcome], f"{count:,}", percent(Fraction(count, HOLDINGS)))
        for outcome, count in zip(SHOWDOWNS, result.counts, strict=True)
    ]
    decisions = [(decision_name(rules, d), values[d], "best" if d is result.best else "") for d in Decision]
    parts = [
        f"{spell(spot.hand)} ({hand_name(evaluate(spot.hand))}) against {spot.up}, {describe(table)}",
        columns([("Outcome", "Holdings", "Chance"), *outcomes, ("All", f"{HOLDINGS:,}", "")]),
        columns([("Decision", f"Average, {rules.terms.ante}s", ""), *decisions]),
    ]
    if side := [(SIDE_BET_NAMES[bet.kind], f"{bet.stake:,}", signed(bet.net)) for bet in side_bets_of(view)]:
        parts.append(columns([("Side bet, whatever you decide", "Stake", "Net chips"), *side]))
    return "\n\n".join([*parts, wrapped(explain(rules, spot, view.ante))])

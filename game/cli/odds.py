"""The `odds` command: one hand against the dealer's shown cards."""

import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from game.cli.output import answer, columns, wrapped
from game.cli.table import TableChoice, describe, table_from
from game.engine.action import Action
from game.engine.cards import spell
from game.engine.hands import evaluate
from game.engine.parse import InputError, parse_seen
from game.engine.settlement import SIDE_BET_NAMES, Decision, side_bets_of
from game.engine.spot import SeatView
from game.engine.words import hand_name, percent, signed
from game.profile.history import table_for
from game.strategy.actions import ActionValue, count_actions
from game.strategy.explain import SHOWDOWN_LABELS, decision_averages, decision_name, explain
from game.strategy.explain_actions import action_name, action_reason
from game.strategy.odds import SHOWDOWNS, odds_for


def run(arguments: Namespace) -> int:
    if not arguments.cards or not arguments.up:
        raise InputError('odds needs a hand and the dealer\'s card, as in: odds "As Kh Jd 8c 3s" --up 8d')
    spot = parse_seen(arguments.cards, " ".join(arguments.up), " ".join(arguments.dead))
    table = table_from(arguments)
    rules = replace(table.rules, shown=len(spot.shown), dead=len(spot.dead))
    view = SeatView(rules, spot, table.ante, can_raise=True, side_bets=table.side_bets)
    valued = count_actions(view, round_fee=arguments.ante is not None)
    return answer(json.dumps(_as_json(view, valued)) if arguments.json else _as_text(table, view, valued))


def _action_json(action: Action, ev: Fraction) -> dict[str, object]:
    detail = {"card": str(action.card)} if action.card else {"multiple": action.multiple} if action.multiple else {}
    return {"action": action.move.value, **detail, "ev": float(ev)}


def _as_json(view: SeatView, valued: Sequence[ActionValue]) -> dict[str, object]:
    result = odds_for(view)
    return {
        "holdings": result.holdings,
        **{outcome.value: count for outcome, count in zip(SHOWDOWNS, result.counts, strict=True)},
        "raise_ev": float(result.raise_ev),
        "fold_ev": float(result.fold_ev),
        "best": valued[0].action.move.value,
        "actions": [_action_json(*one) for one in valued],
        "side_bets": {bet.kind.value: {"stake": bet.stake, "net": bet.net} for bet in side_bets_of(view)},
        "ante": view.ante,
        "table": table_for(view.rules),
    }


def _as_text(table: TableChoice, view: SeatView, valued: Sequence[ActionValue]) -> str:
    rules, spot, result, best = view.rules, view.spot, odds_for(view), valued[0].action
    outcomes = [
        (SHOWDOWN_LABELS[outcome], f"{count:,}", percent(Fraction(count, result.holdings)))
        for outcome, count in zip(SHOWDOWNS, result.counts, strict=True)
    ]
    if rules.is_plain:
        values, words = decision_averages(result, 1, places=6), explain(rules, spot, view.ante)
        decisions = [(decision_name(rules, d), values[d], "best" if d is result.best else "") for d in Decision]
    else:
        words = f"{action_reason(view, best, letters=True)}."
        if view.can_swap:
            words += " A swap's average has its fee taken off, and assumes the best decision afterwards."
        decisions = [
            (action_name(rules, action, letters=True), signed(ev, 6), "best" if action == best else "")
            for action, ev in valued
        ]
    dead = f", with {spell(spot.dead)} dead" if spot.dead else ""
    parts = [
        f"{spell(spot.hand)} ({hand_name(evaluate(spot.hand))}) against {spell(spot.shown)}{dead}, {describe(table)}",
        columns([("Outcome", "Holdings", "Chance"), *outcomes, ("All", f"{result.holdings:,}", "")]),
        columns([("Decision", f"Average, {rules.terms.ante}s", ""), *decisions]),
    ]
    if side := [(str(SIDE_BET_NAMES[bet.kind]), f"{bet.stake:,}", signed(bet.net)) for bet in side_bets_of(view)]:
        parts.append(columns([("Side bet, whatever you decide", "Stake", "Net chips"), *side]))
    return "\n\n".join([*parts, wrapped(words)])

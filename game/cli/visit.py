"""The `visit` command: the chances of a planned visit, or the bankroll that it needs."""

import json
from argparse import Namespace
from collections.abc import Callable
from fractions import Fraction

from game.cli.output import answer, columns, counting, wrapped
from game.cli.table import TableChoice, describe, table_from
from game.engine.parse import InputError
from game.engine.settlement import SIDE_BET_NAMES, side_stakes
from game.engine.words import counted, money, percent, signed
from game.profile.history import table_for
from game.strategy.budget import Budget, why_not_budget
from game.strategy.plan import USUAL_HANDS, Plan, Visit, VisitError

_BAR_LENGTH = 40


def run(arguments: Namespace) -> int:
    if (arguments.bankroll is None) == (arguments.risk is None):
        raise InputError("visit needs either --bankroll, to find the risk, or --risk, to find the bankroll.")
    if arguments.jackpot_pays and not arguments.jackpot:
        raise InputError("--jackpot-pays changes a visit only if the chip is placed: add --jackpot METER.")
    if arguments.five_plus_one_pays and not arguments.five_plus_one:
        raise InputError("--five-plus-one-pays changes a visit only if it has a stake: add --five-plus-one STAKE.")
    if arguments.hours and arguments.hands:
        raise InputError("--hours and --hands both give the visit's length. Use one or the other.")
    table = table_from(arguments)
    budget = Budget(
        ante=Fraction(arguments.ante or table.ante),
        bankroll=Fraction(arguments.bankroll or 0),
        risk=Fraction(arguments.risk or 0),
        from_risk=arguments.risk is not None,
        hours=Fraction(arguments.hours or 0),
        hands=arguments.hands or USUAL_HANDS,
        in_hours=bool(arguments.hours),
        pace=arguments.pace,
        jackpot=table.side_bets.jackpot,
        five_plus_one=Fraction(arguments.five_plus_one or 0),
    )
    if refusal := why_not_budget(budget, table.rules):
        raise InputError(refusal)

    from game.strategy.visit import visit_for

    try:
        with counting() as progress:
            result = visit_for(budget, table.rules, progress=progress)
    except VisitError as error:
        raise InputError(str(error)) from error
    plan = budget.plan(table.rules)
    if arguments.json:
        return answer(json.dumps(_as_json(plan, result, budget.pace)))
    return answer(_as_text(table, plan, result, budget.pace))


def _as_json(plan: Plan, result: Visit, pace: int) -> dict[str, object]:
    def number(chips: int) -> float:
        return chips / plan.unit if chips % plan.unit else chips // plan.unit

    return {
        "bankroll": number(result.bankroll),
        "broke": round(result.broke, 12),
        "ahead": round(result.ahead, 12),
        "mean": result.mean / plan.unit,
        "percentiles": {share: number(net) for share, net in result.percentiles.items()},
        "spread": [
            {"low": number(bar.low), "high": number(bar.high), "chance": round(bar.chance, 12)} for bar in result.spread
        ],
        "grain": number(result.grain),
        "hands": plan.hands,
        "hours": plan.hands / pace,
        "pace": pace,
        "cost_per_hour": float(plan.money(-result.per_hand * pace)),
        "ante": number(plan.ante),
        "table": table_for(plan.rules),
    }


def _as_text(table: TableChoice, plan: Plan, result: Visit, pace: int) -> str:
    amount, net = plan.chip_rules.amount, plan.chip_rules.net
    stakes = side_stakes(plan.side_bets)
    bets = "".join(f", {amount(stake)} on the {SIDE_BET_NAMES[kind]}" for kind, stake in stakes.items())
    low, middle, high = map(net, result.percentiles.values())
    hourly = plan.money(result.per_hand * pace)
    summary = [
        ("Bankroll", amount(result.bankroll)),
        ("Chance of going broke", percent(result.broke)),
        ("Chance of ending ahead", percent(result.ahead)),
        ("Average result", signed(plan.money(result.mean), 2)),
        ("Gain per hour" if hourly > 0 else "Cost per hour", money(abs(hourly))),
        ("Middle result", middle),
        ("Nine visits in ten", f"{low} to {high}"),
    ]
    note = (
        f"An hour is {counted(pace, 'hand')}. "
        f"Broke is a balance under {amount(plan.needed)} before a hand, which cannot cover its bets. Play stops there."
    )
    if result.grain:
        note += f" There are too many balances to tell apart, so they were followed in steps of {amount(result.grain)}."
    bet = "a Bet" if plan.rules.terms.home else "an Ante"
    heading = f"{counted(plan.hands, 'hand')} of perfect play at {bet} of {amount(plan.ante)}"
    under = describe(table, plan.money(plan.ante))
    return "\n\n".join([f"{heading}{bets}\nUnder {under}", columns(summary), _plot(result, net), wrapped(note)])


def _plot(result: Visit, net: Callable[[int], str]) -> str:
    rows = columns([(f"{net(bar.low)} to {net(bar.high)}", percent(bar.chance, 1)) for bar in result.spread])
    tallest = max(bar.chance for bar in result.spread)
    bars = ["#" * round(_BAR_LENGTH * bar.chance / tallest) for bar in result.spread]
    return "\n".join(f"{row}  {bar}".rstrip() for row, bar in zip(rows.splitlines(), bars, strict=True))

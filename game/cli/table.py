"""The table that the flags describe, and how an answer names it."""

import math
from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from game.cli.flags import GROUPS, PLAY
from game.cli.output import remark
from game.engine.bankroll import FIRST_ANTE
from game.engine.hands import Category
from game.engine.parse import InputError, pays_warning
from game.engine.rules import (
    FIVE_PLUS_ONE_HANDS,
    JACKPOT_HANDS,
    RAISE_HANDS,
    STANDARD_PAYS,
    FivePlusOne,
    Jackpot,
    Qualifier,
    Rules,
    SideBets,
    casino,
    home,
)
from game.engine.validity import why_not_table
from game.engine.words import money
from game.strategy.advice import cap_note


class TableChoice(NamedTuple):
    rules: Rules
    ante: int
    side_bets: SideBets


def table_flags_given(arguments: Namespace) -> list[str]:
    """The names of the table flags on a command line that opens the game."""
    flags = (flag for flag in GROUPS["the table"] if PLAY in flag.commands)
    return [flag.name for flag in flags if getattr(arguments, flag.field) is not None]


def table_from(arguments: Namespace) -> TableChoice:
    """The bets of `visit` may have cents. They are rounded up here, to be checked against the table's limits."""
    rules = replace(_rules_from(arguments), min_ante=arguments.min_ante or 1)
    side_bets = SideBets(bool(arguments.jackpot), math.ceil(arguments.five_plus_one or 0))
    table = TableChoice(rules, math.ceil(arguments.ante or arguments.min_ante or FIRST_ANTE), side_bets)
    if refusal := why_not_table(*table):
        raise InputError(refusal)
    for flag, pays, hands in (
        ("--pays", arguments.pays, RAISE_HANDS),
        ("--jackpot-pays", arguments.jackpot_pays, JACKPOT_HANDS),
        ("--five-plus-one-pays", arguments.five_plus_one_pays, FIVE_PLUS_ONE_HANDS),
    ):
        if pays and (warning := pays_warning(pays, hands)):
            remark(f"warning: {flag}: {warning}")
    return table


def _rules_from(arguments: Namespace) -> Rules:
    qualifier, pays = Qualifier(arguments.qualifier or Qualifier.ACE_KING), arguments.pays or STANDARD_PAYS
    if arguments.no_bonus and arguments.rules != "home":
        raise InputError("--no-bonus needs --rules home: the casino game has no bonus.")
    if arguments.no_bonus and arguments.pays:
        raise InputError("--pays sets the home bonus, and --no-bonus turns it off. Use one or the other.")
    jackpot = five_plus_one = None
    if arguments.jackpot or arguments.jackpot_pays:
        jackpot = Jackpot(arguments.jackpot or Jackpot.meter, arguments.jackpot_pays or Jackpot.pays)
    if arguments.five_plus_one or arguments.five_plus_one_pays:
        five_plus_one = FivePlusOne(arguments.five_plus_one_pays or FivePlusOne.pays)
    if arguments.rules == "home":
        rules = home(qualifier, pays, bonus=not arguments.no_bonus)
        rules = replace(rules, swap_fee=arguments.swap_fee, raise_to=arguments.raise_to)
        return replace(rules, max_payout=arguments.max_payout, jackpot=jackpot, five_plus_one=five_plus_one)
    rules = casino(qualifier, pays, arguments.max_payout, jackpot, five_plus_one, raise_to=arguments.raise_to)
    return replace(rules, shown=arguments.shown or 1, dead=arguments.dead_cards or 0, swap_fee=arguments.swap_fee)


def describe(table: TableChoice, ante: Fraction | None = None) -> str:
    """`ante` stands in for the table's, where it has cents."""

    def paying(pays: Iterable[int], hands: Sequence[Category]) -> str:
        return f"pays {'-'.join(map(str, pays))}, {hands[0].label} down to {hands[-1].label}"

    rules = table.rules
    bet = "Bonus" if rules.has_bonus else rules.terms.raise_bet
    lines = [
        f"{rules.name} rules, dealer qualifies with {rules.qualifier.label}",
        f"{bet} {paying((rules.pay_table[hand] for hand in RAISE_HANDS), RAISE_HANDS)}",
    ]
    if rules.min_ante > 1:
        lines.append(f"The table's minimum is {rules.min_ante:,}")
    if len(rules.raises) > 1:
        lines.append(f"The Raise is from {rules.raise_multiple} to {rules.raise_to} Antes")
    if rules.swap_fee is not None:
        lines.append(f"One card can be swapped, for {float(rules.swap_fee):g} times the Ante")
    if note := cap_note(rules):
        lines.append(f"{note} The Ante here is {money(ante or table.ante)}.")
    if rules.jackpot:
        lines.append(f"Jackpot at {rules.jackpot.meter:,} also {paying(rules.jackpot.pays, JACKPOT_HANDS)}")
    if rules.five_plus_one:
        lines.append(f"5+1 bonus {paying(rules.five_plus_one.pays, FIVE_PLUS_ONE_HANDS)}")
    return "\n".join(lines)

"""The table that the flags describe, and how an answer names it."""

from argparse import Namespace

from game.cli.output import remark
from game.engine.parse import RAISE_HANDS, InputError, pays_warning
from game.engine.rules import STANDARD_PAYS, Qualifier, Rules, casino, home


def rules_from(arguments: Namespace) -> Rules:
    qualifier, pays = Qualifier(arguments.qualifier), arguments.pays or STANDARD_PAYS
    if arguments.no_bonus and arguments.rules != "home":
        raise InputError("--no-bonus needs --rules home: the casino game has no bonus.")
    if arguments.no_bonus and arguments.pays:
        raise InputError("--pays sets the home bonus, and --no-bonus turns it off. Use one or the other.")
    if warning := pays_warning(pays):
        remark(f"warning: --pays: {warning}")
    if arguments.rules == "home":
        return home(qualifier, pays, bonus=not arguments.no_bonus)
    return casino(qualifier, pays)


def describe(rules: Rules) -> str:
    pays = "-".join(str(rules.pay_table[hand]) for hand in RAISE_HANDS)
    paying = f"{'Bonus' if rules.has_bonus else rules.terms.raise_bet} pays {pays}, Royal Flush down to One Pair"
    return f"{rules.name} rules, dealer qualifies with {rules.qualifier.label}\n{paying}"

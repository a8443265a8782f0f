"""The `caribbean-stud` command. pygame is loaded only when a window is wanted."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from game import reports
from game.arguments import PROGRAM, build_parser
from game.engine import rules
from game.engine.bankroll import Currency
from game.engine.parse import InputError, parse_spot
from game.profile.history import History, HistoryError
from game.profile.options import Options
from game.profile.preferences import Preferences
from game.strategy.strategies import STRATEGIES
from game.strategy.whole_game import analyse

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    # The matrices are small: more threads only spin, and take a core from the window.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments = build_parser().parse_args(argv)
        if arguments.command is None:
            return _play(options_from(arguments))
        return _print(_answer(arguments))
    except (InputError, HistoryError) as error:
        return _fail(error, BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED


def options_from(arguments: Namespace) -> Options:
    if arguments.start in ("table", "practice") and any(len(deal.hands) > 1 for deal in arguments.deal):
        raise InputError(f"--deal has several hands, but --start {arguments.start} has one seat. Use --start home.")
    return Options(
        start=arguments.start,
        seed=arguments.seed,
        deals=tuple(arguments.deal),
        balances={Currency.GOLD: arguments.balance, Currency.DIAMONDS: arguments.diamonds},
        size=arguments.size,
        history=History(arguments.history) if arguments.history else None,
        preferences=Preferences(
            speed=arguments.speed,
            effects_volume=arguments.effects_volume,
            music_volume=arguments.music_volume,
            muted=arguments.mute,
            fullscreen=arguments.fullscreen,
            four_colour=arguments.four_colour,
            reduced_motion=arguments.reduced_motion,
            learning=arguments.learning,
        ),
    )


def _rules_from(arguments: Namespace) -> rules.Rules:
    qualifier, pays = rules.Qualifier(arguments.qualifier), arguments.pays or rules.STANDARD_PAYS
    if arguments.no_bonus and arguments.rules != "home":
        raise InputError("--no-bonus needs --rules home: the casino game has no bonus.")
    if arguments.no_bonus and arguments.pays:
        raise InputError("--pays sets the home bonus, and --no-bonus turns it off. Use one or the other.")
    if arguments.rules == "home":
        return rules.home(qualifier, pays, bonus=not arguments.no_bonus)
    return rules.casino(qualifier, pays)


def _answer(arguments: Namespace) -> str:
    chosen = _rules_from(arguments)
    if arguments.command == "odds":
        spot = parse_spot(" ".join(arguments.cards), arguments.up)
        return json.dumps(reports.odds_json(chosen, spot)) if arguments.json else reports.odds_text(chosen, spot)
    totals = analyse(chosen).totals[arguments.strategy]
    if arguments.json:
        return json.dumps(reports.edge_json(totals))
    return reports.edge_text(chosen, STRATEGIES[arguments.strategy], totals)


def _print(answer: str) -> int:
    try:
        # Plain ASCII, so that any terminal can show it.
        print(answer.replace("−", "-"), flush=True)
    except OSError as error:
        # Python would try the same stream again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        return _fail(f"Cannot write the answer: {error.strerror}.", FAILED)
    return 0


def _play(options: Options) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    mend = 'Run "pip uninstall pygame pygame-ce", then "pip install pygame-ce".'
    try:
        import pygame
    except ImportError as error:
        return _fail(f"pygame-ce cannot be loaded ({error}). {mend}", FAILED)
    if not getattr(pygame, "IS_CE", False):
        return _fail(f"Plain pygame has overwritten pygame-ce. {mend}", FAILED)

    from game.app import App, NoDisplayError
    from game.ui.assets import AssetError

    try:
        with ExitStack() as cleanup:
            if options.history:
                cleanup.callback(options.history.close)
            app = App(options)
            cleanup.callback(app.close)
            app.run()
    except (NoDisplayError, AssetError) as error:
        return _fail(error, FAILED)
    return 0


def _fail(problem: object, status: int) -> int:
    with suppress(OSError):
        print(f"{PROGRAM}: {problem}", file=sys.stderr)
    return status

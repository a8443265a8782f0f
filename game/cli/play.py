"""Playing: from the flags to a window."""

import os
from argparse import Namespace
from contextlib import ExitStack

from game.cli.output import FAILED, fail
from game.engine.bankroll import Currency
from game.engine.parse import InputError
from game.profile.history import History
from game.profile.options import Options
from game.profile.preferences import Preferences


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
            read_own_cards=arguments.read_own_cards,
        ),
    )


def run(arguments: Namespace) -> int:
    options = options_from(arguments)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    mend = 'Run "pip uninstall pygame pygame-ce", then "pip install pygame-ce".'
    try:
        import pygame
    except ImportError as error:
        return fail(f"pygame-ce cannot be loaded ({error}). {mend}", FAILED)
    if not getattr(pygame, "IS_CE", False):
        return fail(f"Plain pygame has overwritten pygame-ce. {mend}", FAILED)

    from game.app import App
    from game.platform.window import NoDisplayError
    from game.ui.assets import AssetError

    try:
        with ExitStack() as cleanup:
            if options.history:
                cleanup.callback(options.history.close)
            app = App(options)
            cleanup.callback(app.close)
            app.run()
    except (NoDisplayError, AssetError) as error:
        return fail(error, FAILED)
    return 0

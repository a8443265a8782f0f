"""Playing: from the flags to a window."""

from argparse import Namespace
from contextlib import ExitStack

from game.cli.output import FAILED, fail, why_no_pygame
from game.cli.table import table_flags_given, table_from
from game.engine.bankroll import Currency
from game.engine.parse import InputError
from game.profile.history import History
from game.profile.options import Options
from game.profile.preferences import Preferences


def options_from(arguments: Namespace) -> Options:
    if arguments.start in ("table", "practice") and any(len(deal.hands) > 1 for deal in arguments.deal):
        raise InputError(f"--deal has several hands, but --start {arguments.start} has one seat. Use --start home.")
    if arguments.start == "home" and (given := table_flags_given(arguments)):
        raise InputError(f"{given[0]} is for a casino table, and --start home opens the home game's own set-up.")
    rules, ante, side_bets = table_from(arguments)
    return Options(
        start=arguments.start,
        seed=arguments.seed,
        deals=tuple(arguments.deal),
        balances={Currency.GOLD: arguments.balance, Currency.DIAMONDS: arguments.diamonds},
        rules=rules,
        ante=ante,
        side_bets=side_bets,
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
    if problem := why_no_pygame():
        return fail(problem, FAILED)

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

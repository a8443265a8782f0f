"""The default command: checks the playing flags, then opens the window."""

import os
from argparse import Namespace
from contextlib import ExitStack, suppress
from dataclasses import fields
from pathlib import Path

from game.cli.output import FAILED, answer, fail, remark, why_no_pygame
from game.cli.table import table_flags_given, table_from
from game.engine.bankroll import USUAL_START, Currency
from game.engine.parse import InputError
from game.profile.history import History
from game.profile.manager import usual_file
from game.profile.options import Options
from game.profile.preferences import Preferences
from game.profile.recognition import LARGEST_FILE, is_profile

# The settings whose flag has a different name.
_FLAGS = {"muted": "mute", "window": "size"}


def options_from(arguments: Namespace) -> Options:
    if arguments.start in ("table", "practice") and any(len(deal.hands) > 1 for deal in arguments.deal):
        raise InputError(f"--deal has several hands, but --start {arguments.start} has one seat. Use --start home.")
    if arguments.phones and arguments.start not in (None, "home"):
        raise InputError(f"--phones is for the home game, and --start {arguments.start} opens another screen.")
    if (arguments.phones or arguments.start == "home") and (given := table_flags_given(arguments)):
        opener = "--phones" if arguments.phones else "--start home"
        raise InputError(f"{given[0]} is for a casino table, and {opener} opens the home game's own set-up.")
    rules, ante, side_bets = table_from(arguments)
    _check_profile_flags(arguments)
    balances = {Currency.GOLD: arguments.balance, Currency.DIAMONDS: arguments.diamonds}
    chosen = {kind: balance for kind, balance in balances.items() if balance is not None}
    settings = {one.name: getattr(arguments, _FLAGS.get(one.name, one.name), None) for one in fields(Preferences)}
    return Options(
        start=arguments.start,
        seed=arguments.seed,
        deals=tuple(arguments.deal),
        balances=USUAL_START | chosen,
        rules=rules,
        ante=ante,
        side_bets=side_bets,
        history=History(arguments.history) if arguments.history else None,
        phones=bool(arguments.phones),
        phones_address=arguments.phones,
        settings={name: value for name, value in settings.items() if value is not None and value is not False},
        profile_file=arguments.profile,
        remember=arguments.remember,
        guest=arguments.guest,
        custom_start=bool(chosen or arguments.deal) or arguments.seed is not None,
    )


def _check_profile_flags(arguments: Namespace) -> None:
    file, history = arguments.profile, arguments.history
    if arguments.guest and (arguments.remember or file):
        raise InputError(f"--guest keeps no profile, and {'--profile' if file else '--remember'} keeps one. Choose.")
    if file and os.path.exists(file) and not os.path.isfile(file):
        kind = "a folder" if os.path.isdir(file) else "not an ordinary file"
        raise InputError(f"--profile: {str(file)[-80:]!r} is {kind}. Name a file, such as me.json.")
    if file and (data := _contents(file)) and not is_profile(data):
        raise InputError(f"--profile: {str(file)[-80:]!r} is not a profile. Name a profile, or a file to be made.")
    if not history:
        return
    if file and os.path.realpath(file) == os.path.realpath(history):
        raise InputError("--profile and --history name the same file. Give each its own.")
    reserved = [os.path.realpath(one) + end for one in (usual_file(), file) if one for end in ("", ".tmp", ".lock")]
    if os.path.realpath(history) in reserved or ((data := _contents(history)).strip() and is_profile(data)):
        raise InputError(f"--history: {str(history)[-80:]!r} is for a profile. Give the history a file of its own.")


def _contents(file: Path) -> bytes:
    """Empty for a file that is absent, unreadable or a pipe. Whatever opens it next reports that."""
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as opened:
                return opened.read(LARGEST_FILE + 1)
    return b""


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
            if app.context.phones.problem:
                remark(app.context.phones.problem)
            elif options.phones:
                answer(app.context.phones.url)
            app.run()
    except (NoDisplayError, AssetError) as error:
        return fail(error, FAILED)
    return 0

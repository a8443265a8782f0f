"""The command line's grammar."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from game import __version__
from game.engine.bankroll import MAX_START, USUAL_START, Currency
from game.engine.parse import InputError, parse_amount, parse_deal, parse_pays, quoted
from game.engine.rules import STANDARD_PAYS, Qualifier
from game.profile.options import SCREENS
from game.profile.preferences import LARGEST_WINDOW, SMALLEST_WINDOW, SPEEDS, USUAL_WINDOW, Preferences
from game.strategy.strategies import PERFECT, STRATEGIES

T = TypeVar("T")
PROGRAM = "caribbean-stud"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(" ".join(message[:300].split()))


def _reading(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Keep the parser's own message, which argparse would replace with 'invalid value'."""

    def read(text: str) -> T:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return read


def _amount(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        amount = parse_amount(text)
        if not lowest <= amount <= highest:
            raise InputError(f"{quoted(text)} is not from {lowest:,} to {highest:,}.")
        return amount

    return _reading(parse)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×*,]\s*([0-9]{1,9})\s*", text)
    if not match:
        raise InputError(f"{quoted(text)} is not a size such as 1280x720.")
    size = int(match[1]), int(match[2])
    if not all(low <= side <= high for low, side, high in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
        raise InputError("The window must be from {}x{} to {}x{}.".format(*SMALLEST_WINDOW, *LARGEST_WINDOW))
    return size


def build_parser() -> Parser:
    parser = Parser(
        prog=PROGRAM,
        description="Caribbean Stud Poker, for play chips. With no command it opens the game.",
        # An abbreviation that works today would stop working when a flag is added.
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    _add_playing(parser)
    commands = parser.add_subparsers(dest="command", title="commands that need no window", metavar="{odds,edge}")

    odds = commands.add_parser("odds", help="the exact odds of one hand against an up card", allow_abbrev=False)
    odds.add_argument("cards", nargs="+", metavar="HAND", help='five cards, such as "As Kh Jd 8c 3s"')
    odds.add_argument("--up", required=True, metavar="CARD", help="the dealer's up card")
    _add_rules(odds)

    edge = commands.add_parser("edge", help="the exact house edge over every possible deal", allow_abbrev=False)
    edge.add_argument("--strategy", type=str.lower, choices=STRATEGIES, default=PERFECT.name, help="default: perfect")
    _add_rules(edge)
    return parser


def _add_playing(parser: Parser) -> None:
    add = parser.add_argument_group("playing").add_argument
    add("--start", type=str.lower, choices=SCREENS, help="open this screen directly")
    add("--seed", type=_reading(parse_amount), metavar="N", help="repeatable shuffles")
    add(
        "--deal",
        type=_reading(parse_deal),
        action="append",
        default=[],
        metavar='"HAND / DEALER"',
        help="set up a round; the dealer's first card is the up card; repeat it for further rounds",
    )
    for flag, currency in (("--balance", Currency.GOLD), ("--diamonds", Currency.DIAMONDS)):
        start = USUAL_START[currency]
        add(flag, type=_amount(0, MAX_START), default=start, metavar="N", help=f"starting {currency.label} ({start:,})")
    add("--history", type=Path, metavar="FILE", help="append one JSON line for each settled hand")

    add, usual = parser.add_argument_group("starting settings").add_argument, Preferences()
    add("--speed", type=str.lower, choices=SPEEDS, default=usual.speed, help="how fast cards and chips move")
    add("--size", type=_reading(_size), default=USUAL_WINDOW, metavar="1280x720", help="the window's size")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--mute", action="store_true", help="no sound")
    add("--effects-volume", type=_amount(0, 100), default=usual.effects_volume, metavar="0-100", help="in percent")
    add("--music-volume", type=_amount(0, 100), default=usual.music_volume, metavar="0-100", help="in percent")
    add("--four-colour", "--four-color", action="store_true", help="blue diamonds and green clubs")
    add("--reduced-motion", action="store_true", help="no shakes, particles or moving scenery")
    add("--learning", action="store_true", help="show the exact odds at the table")


def _add_rules(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rules", type=str.lower, choices=("casino", "home"), default="casino", help="default: casino")
    qualifiers = [qualifier.value for qualifier in Qualifier]
    add("--qualifier", type=str.lower, choices=qualifiers, default=qualifiers[0], help="what the dealer needs")
    add("--no-bonus", action="store_true", help="home rules without the bonus")
    add(
        "--pays",
        type=_reading(parse_pays),
        metavar=",".join(map(str, STANDARD_PAYS)),
        help="the pay table, Royal Flush down to One Pair",
    )
    add("--json", action="store_true", help="print JSON")

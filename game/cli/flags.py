"""Every flag: the commands that take it, and how its value is read."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path

from game.engine.bankroll import FIRST_ANTE, MAX_START, USUAL_START, Currency
from game.engine.hands import Category
from game.engine.parse import (
    InputError,
    parse_amount,
    parse_choice,
    parse_deal,
    parse_fee,
    parse_multiple,
    parse_pays,
    parse_percent,
    parse_within,
)
from game.engine.parse_visit import parse_hours, parse_money
from game.engine.rules import (
    FIVE_PLUS_ONE_HANDS,
    JACKPOT_HANDS,
    LEAST_METER,
    MAX_ANTE,
    MAX_CHIPS,
    MAX_DEAD,
    MAX_FIVE_PLUS_ONE,
    MAX_SHOWN,
    QUALIFIERS,
    RAISE_HANDS,
    STANDARD_PAYS,
    FivePlusOne,
    Jackpot,
)
from game.engine.typed import NormalizedText
from game.language import codes
from game.phones.addresses import Address, parse_address
from game.profile.options import SCREENS
from game.profile.preferences import LARGEST_WINDOW, SMALLEST_WINDOW, SPEEDS
from game.strategy.budget import MAX_PACE, USUAL_PACE
from game.strategy.plan import MAX_HANDS, USUAL_HANDS
from game.strategy.strategies import EVERY_STRATEGY, PERFECT


class Command(Enum):
    PLAY = "play"
    ODDS = "odds"
    EDGE = "edge"
    VISIT = "visit"
    CARD = "card"


PLAY, ODDS, EDGE, VISIT, CARD = EVERY = tuple(Command)
ANSWERS = (ODDS, EDGE, VISIT, CARD)
SUMMARIES = {
    PLAY: "open the game; the same as no command",
    ODDS: "the exact odds of one hand against an up card",
    EDGE: "the exact house edge over every possible deal",
    VISIT: "the chances of a visit to a casino, or the bankroll that it needs",
    CARD: "a strategy card for a table",
}


@dataclass(frozen=True)
class Flag:
    name: str
    commands: tuple[Command, ...]
    help: str
    # Turns the typed value into its Python value. A switch has none.
    read: Callable[[str], object] | None = None
    example: str = "N"
    default: object = None
    # Another spelling.
    also: str | None = None
    # Given again, it adds a value to a list.
    repeats: bool = False
    # The value is a list of numbers, which may be typed with spaces and no quotes.
    is_list: bool = False
    # Reads the value for `visit`, where money may have cents.
    read_cents: Callable[[str], object] | None = None
    # It sets a rule whose house edge cannot be counted, so `edge`, `visit` and `card` refuse it.
    uncountable: bool = False
    # The value that it has when given alone, if it may be.
    alone: object = None

    @property
    def field(self) -> str:
        return self.name[2:].replace("-", "_")


def _amount(lowest: int, highest: int) -> Callable[[str], int]:
    return partial(parse_within, lowest=lowest, highest=highest)


def _money(name: str, commands: tuple[Command, ...], help: str, limits: tuple[int, int], example: str = "N") -> Flag:
    with_cents = partial(parse_money, lowest=limits[0], highest=limits[1])
    return Flag(name, commands, help, _amount(*limits), example, read_cents=with_cents)


def _choice(name: str, commands: tuple[Command, ...], help: str, choices: Iterable[str], default: str | None) -> Flag:
    names = tuple(choices)
    return Flag(name, commands, help, partial(parse_choice, choices=names), "|".join(names), default)


def _pays(name: str, commands: tuple[Command, ...], help: str, hands: Sequence[Category], usual: Iterable[int]) -> Flag:
    help = f"{help}, {hands[0].label} down to {hands[-1].label}"
    return Flag(name, commands, help, partial(parse_pays, hands=hands), ",".join(map(str, usual)), is_list=True)


def _size(text: str) -> tuple[int, int]:
    typed = NormalizedText(text)
    match = re.fullmatch(r" *([0-9]{1,9}) *(?:[x×*,]|by) *([0-9]{1,9}) *", typed.plain)
    if not match:
        raise InputError(f"{typed.quote()} is not a size such as 1280x720.")
    size = int(match[1]), int(match[2])
    if not all(low <= side <= high for low, side, high in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
        raise InputError("{} is not from {}x{} to {}x{}.".format(typed.quote(), *SMALLEST_WINDOW, *LARGEST_WINDOW))
    return size


def _volume(text: str) -> int:
    return parse_within(text.strip().removesuffix("%"), 0, 100)


def _file(text: str) -> Path:
    if not text.strip() or text.endswith(("/", os.sep)):
        raise InputError("it needs the name of a file, such as me.json.")
    # No shell expands the tilde of --profile=~/me.json.
    return Path(os.path.expanduser(text))


def _purse(name: str, currency: Currency) -> Flag:
    start = USUAL_START[currency]
    return Flag(name, (PLAY,), f"starting {currency.label} ({start:,})", _amount(0, MAX_START))


GROUPS = {
    "playing": (
        _choice("--start", (PLAY,), "open this screen directly", SCREENS, None),
        Flag("--seed", (PLAY,), "repeatable shuffles", parse_amount),
        Flag(
            "--deal",
            (PLAY,),
            "set up a round; the dealer's first card is the up card; repeat it for further rounds",
            parse_deal,
            '"HAND / DEALER"',
            repeats=True,
        ),
        _purse("--balance", Currency.GOLD),
        _purse("--diamonds", Currency.DIAMONDS),
        Flag("--history", (PLAY,), "append one JSON line for each settled hand", Path, "FILE"),
        Flag(
            "--phones",
            (PLAY,),
            "open the home game with guests' phones as their hands, and print the address to join at",
            parse_address,
            "ADDRESS[:PORT]",
            alone=Address(),
        ),
    ),
    "being remembered": (
        Flag("--remember", (PLAY,), "keep a profile in your data folder, now and from now on"),
        Flag("--profile", (PLAY,), "keep it in this file instead", _file, "FILE"),
        Flag("--guest", (PLAY,), "neither read nor write a profile"),
    ),
    "settings for this run": (
        _choice("--language", (PLAY, CARD), "of the game, or of the card's picture", codes(), None),
        _choice("--speed", (PLAY,), "how fast cards and chips move", SPEEDS, None),
        Flag("--size", (PLAY,), "the window's size", _size, "1280x720"),
        Flag("--fullscreen", (PLAY,), "fill the screen"),
        Flag("--mute", (PLAY,), "no sound"),
        Flag("--effects-volume", (PLAY,), "in percent", _volume, "0-100"),
        Flag("--music-volume", (PLAY,), "in percent", _volume, "0-100"),
        Flag("--four-colour", (PLAY,), "blue diamonds and green clubs", also="--four-color"),
        Flag("--reduced-motion", (PLAY,), "no shakes, particles or moving scenery"),
        Flag("--larger-text", (PLAY,), "small text grows, as far as there is room"),
        Flag("--learning", (PLAY,), "show the exact odds at the table"),
        Flag("--speech", (PLAY,), "say everything aloud, through the screen reader if one is running"),
        Flag("--read-own-cards", (PLAY,), "your hand stays unsorted and unnamed until you decide"),
    ),
    "the question": (
        Flag("--up", (ODDS,), "the dealer's up card, or up to four", str, "CARDS", repeats=True),
        Flag("--dead", (ODDS,), "cards that were shown, and that nobody gets", str, "CARDS", repeats=True),
        _choice("--strategy", (EDGE,), "default: perfect", EVERY_STRATEGY, PERFECT.name),
        _money("--bankroll", (VISIT,), "the money that you bring", (0, MAX_CHIPS)),
        Flag("--risk", (VISIT,), "instead, the chance of going broke that you accept", parse_percent, "PERCENT"),
        Flag("--hands", (VISIT,), f"how many you mean to play ({USUAL_HANDS})", _amount(1, MAX_HANDS)),
        Flag("--hours", (VISIT,), "instead, how long you mean to play: 3, 2.5 or 2:30", parse_hours, "HOURS"),
        Flag("--pace", (VISIT,), f"hands an hour ({USUAL_PACE})", _amount(1, MAX_PACE), "N", USUAL_PACE),
        Flag("--out", (CARD,), "also write the card as a picture", Path, "FILE.png"),
        Flag("--overwrite", (CARD,), "replace that file if it exists", also="--force"),
        Flag("--json", ANSWERS, "print JSON"),
    ),
    "the table": (
        _choice("--rules", ANSWERS, "default: casino", ("casino", "home"), "casino"),
        Flag("--no-bonus", ANSWERS, "home rules without the bonus"),
        _choice("--qualifier", EVERY, "what the dealer needs (ace-king)", (q.value for q in QUALIFIERS), None),
        _pays("--pays", EVERY, "the pay table", RAISE_HANDS, STANDARD_PAYS),
        _money("--ante", EVERY, f"the Ante ({FIRST_ANTE}, or the table's minimum)", (1, MAX_ANTE)),
        Flag("--min-ante", EVERY, "the table's minimum (1)", _amount(1, MAX_ANTE)),
        Flag("--max-payout", EVERY, "the most that the Raise can win", _amount(1, MAX_CHIPS)),
        Flag("--jackpot", EVERY, "bet on a jackpot with this meter", _amount(LEAST_METER, MAX_CHIPS), "METER"),
        _pays("--jackpot-pays", EVERY, "the jackpot's fixed prizes", JACKPOT_HANDS, Jackpot().pays),
        _money("--five-plus-one", EVERY, "bet this on the 5+1 bonus", (1, MAX_FIVE_PLUS_ONE), "STAKE"),
        _pays("--five-plus-one-pays", EVERY, "the 5+1 bonus's odds", FIVE_PLUS_ONE_HANDS, FivePlusOne().pays),
        Flag("--swap-fee", EVERY, "allow a swap, for this many Antes", parse_fee, "0.5"),
        Flag("--raise-to", (PLAY, ODDS), "the largest Raise, in Antes (2)", parse_multiple, uncountable=True),
        Flag("--shown", (PLAY,), "the dealer's cards that lie face up (1)", _amount(1, MAX_SHOWN), uncountable=True),
        Flag("--dead-cards", (PLAY,), "cards shown that nobody gets (0)", _amount(0, MAX_DEAD), uncountable=True),
    ),
}
FLAGS = {name: flag for group in GROUPS.values() for flag in group for name in (flag.name, flag.also) if name}

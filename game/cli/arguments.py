"""Reads the command line: a command and its flags, in any order.

argparse reads the flags. `_split` first respells what people type and argparse would refuse, such as `—Seed -2k`.
"""

import io
import re
from argparse import ArgumentError, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout, suppress
from difflib import get_close_matches
from typing import NamedTuple

from game import __version__
from game.cli.flags import FLAGS, GROUPS, SUMMARIES, Command
from game.cli.output import PROGRAM, answer, remark
from game.engine.cards import HAND_SIZE
from game.engine.parse import InputError, parse_cards, quoted
from game.engine.typed import NormalizedText

# A word processor turns two hyphens into a dash.
_FLAG = re.compile(r"(?:--?|[–—]-?)([^\W\d][\w-]*)(=.*)?", re.DOTALL)
_MORE_OF_A_LIST = re.compile(r"[\d\s,;:/.$-]+[kK]?,?|to")
_COMMANDS = {command.value: command for command in Command}
_HELP_FLAGS = ("-h", "--help", "--version")


class _Part(NamedTuple):
    """A flag as `--name` or `--name=value`, and the loose words between it and the next flag."""

    flag: str
    words: list[str]

    @property
    def name(self) -> str:
        return self.flag.partition("=")[0]


def parse_arguments(argv: Sequence[str]) -> Namespace:
    """The command, the words of a hand as `cards`, and every flag's value or default, whatever the command."""
    parts = _split(argv)
    first = next((place for place, part in enumerate(parts) if part.words), len(parts) - 1)
    named = _COMMANDS.get("".join(parts[first].words[:1]).lower())
    if named:
        del parts[first].words[0]
    command = named or Command.PLAY
    parser = parser_for(command)
    if asked := [part.name for part in parts if part.name in _HELP_FLAGS]:
        # Printed by `answer`, which is quiet about a closed pipe.
        with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
            parser.parse_args(asked)
        raise SystemExit(answer(printed.getvalue().removesuffix("\n")))
    _check_words([part for part in parts if part.words], named)

    flags = [part for part in parts if part.flag]
    defaults = {flag.field: [] if flag.repeats else flag.default if flag.read else False for flag in FLAGS.values()}
    cards = " ".join(word for part in parts for word in part.words)
    try:
        arguments, unused = parser.parse_known_args(
            [part.flag for part in flags], Namespace(command=command, cards=cards, **defaults)
        )
    except ArgumentError as error:
        raise InputError(_why_refused(error)) from error
    leading = {part.name for part in parts[: first + 1]}
    for place, part in enumerate(flags, 1):
        flag = FLAGS[part.name]
        if part.flag in unused:
            if part.name not in leading or flag.commands != (Command.PLAY,):
                raise InputError(_why_misplaced(part.name, command))
            # An alias such as `caribbean-stud --mute` must still take a command.
            remark(f"{part.name} is ignored: it belongs to playing, not to {command.value}.")
        elif flag.read and not flag.repeats and any(later.name == part.name for later in flags[place:]):
            remark(f"{part.name} is given more than once, and only the last counts.")
    return arguments


def parser_for(command: Command) -> ArgumentParser:
    listed = "\n".join(f"  {other.value:8}{summary}" for other, summary in SUMMARIES.items())
    playing = command is Command.PLAY
    parser = ArgumentParser(
        prog=PROGRAM if playing else f"{PROGRAM} {command.value}",
        usage="%(prog)s " + {Command.PLAY: "[COMMAND] ", Command.ODDS: "HAND --up CARD "}.get(command, "") + "[FLAGS]",
        description=f"Caribbean Stud Poker, for play chips.\n\ncommands, each with its own --help:\n{listed}"
        if playing
        else f"Prints {SUMMARIES[command]}.",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
        exit_on_error=False,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    for title, flags in GROUPS.items():
        add = parser.add_argument_group(title).add_argument
        for flag in (flag for flag in flags if command in flag.commands):
            names = filter(None, (flag.name, flag.also))
            if flag.read and flag.alone:
                add(*names, nargs="?", const=flag.alone, type=flag.read, metavar=flag.example, help=flag.help)
            elif flag.read:
                action = "append" if flag.repeats else "store"
                read = flag.read_cents if flag.read_cents and command is Command.VISIT else flag.read
                add(*names, action=action, type=read, metavar=flag.example, help=flag.help)
            else:
                add(*names, action="store_true", help=flag.help)
    return parser


def _split(argv: Sequence[str]) -> list[_Part]:
    """The first part has no flag, and holds the words that come before any."""
    parts = [_Part("", [])]
    for place, word in enumerate(argv):
        last = parts[-1]
        flag = None if last.words else FLAGS.get(last.name)
        if word == "--":
            return [*parts, _Part("", list(argv[place + 1 :]))]
        if match := _FLAG.fullmatch(word):
            name = "-h" if word == "-h" else f"--{match[1].lower()}"
            if name not in FLAGS and name not in _HELP_FLAGS:
                NormalizedText(match[1])  # Refuses a look-alike letter by name.
                raise InputError(f"There is no flag {quoted(word.partition('=')[0])}. {_nearest(name, FLAGS)}")
            # argparse would turn a value of "--" into an empty list.
            parts.append(_Part(name if match[2] in (None, "=--") else name + match[2], []))
        elif flag and flag.read and last.flag == last.name and not (flag.alone and word.lower() in _COMMANDS):
            parts[-1] = _Part(f"{last.flag}={word}", [])
        elif flag and flag.is_list and _MORE_OF_A_LIST.fullmatch(word):
            parts[-1] = _Part(f"{last.flag} {word}", [])
        else:
            last.words.append(word)
    return parts


def _check_words(parts: list[_Part], command: Command | None) -> None:
    """Only `odds` takes loose words, for its hand. Any others are most often the rest of a value that needed quotes."""
    if command is Command.ODDS:
        counts = [_count_cards(part.words) for part in parts]
        if HAND_SIZE in counts and _count_cards(word for part in parts for word in part.words) != HAND_SIZE:
            del parts[counts.index(HAND_SIZE)]
        else:
            parts = [part for part in parts if sum(counts) > HAND_SIZE and part.name in ("--up", "--dead")]
        parts = [part for part in parts if "=" in part.flag]
    if parts:
        raise InputError(_why_stray(parts[0], command))


def _count_cards(words: Iterable[str]) -> int:
    try:
        return len(parse_cards(" ".join(words)))
    except InputError:
        return 0


def _nearest(word: str, known: Iterable[str]) -> str:
    close = [name for name in known if name.startswith(word)] or get_close_matches(word[:40], list(known), 1, 0.7)
    return f"Did you mean {close[0]}?" if close else f"{PROGRAM} --help lists them."


def _why_refused(error: ArgumentError) -> str:
    flag = FLAGS[str(error.argument_name).partition("/")[0]]
    if isinstance(error.__context__, InputError):
        return f"{flag.name}: {error.__context__}"
    return f"{flag.name} needs a value: {flag.name} {flag.example}" if flag.read else f"{flag.name} takes no value."


def _why_stray(part: _Part, command: Command | None) -> str:
    word = part.words[0]
    NormalizedText(word)  # Refuses a look-alike letter by name.
    if f"--{word.lower()}" in FLAGS:
        return f"{quoted(word)} needs two hyphens: --{word.lower()}."
    if word.lower() in _COMMANDS and command:
        return f"{quoted(word)} is a second command. Give one at a time."
    if "=" in part.flag and not get_close_matches(word.lower(), _COMMANDS, 1, 0.7):
        return f"{quoted(word)} is left over after {part.name}. Put quotes round a value that has spaces."
    if command:
        return f"{command.value} takes only flags, and {quoted(word)} is not one."
    return f"There is no command {quoted(word)}. {_nearest(word.lower(), _COMMANDS)}"


def _why_misplaced(name: str, command: Command) -> str:
    *others, last = ("playing" if home is Command.PLAY else home.value for home in FLAGS[name].commands)
    homes = f"{', '.join(others)} and {last}" if others else last
    if command is Command.PLAY:
        return f"{name} does not apply to playing. It belongs to {homes}, as in: {PROGRAM} {last} {name} ..."
    if FLAGS[name].uncountable and command is not Command.ODDS:
        return f"{name} does not apply to {command.value}: its whole game is not counted. It belongs to {homes}."
    return f"{name} does not apply to {command.value}. It belongs to {homes}."

"""The command line's grammar: a command and its flags, in any order."""

import argparse
import io
import re
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout, suppress
from difflib import get_close_matches
from typing import NamedTuple

from game import __version__
from game.cli.flags import FLAGS, GROUPS, SUMMARIES, Command, Flag
from game.cli.output import PROGRAM, answer, remark
from game.engine.parse import InputError, quoted
from game.engine.typed import NormalizedText

_ABOUT = ("-h", "--help", "--version")
# A word processor turns two hyphens into a dash.
_FLAG = re.compile(r"(--?|[–—]-?)([^\W\d][\w-]*)(=.*)?", re.DOTALL)
_MORE_OF_A_LIST = re.compile(r"[\d\s,;:/.$-]+[kK]?,?|to")
_COMMANDS = {command.value: command for command in Command}


class _Line(NamedTuple):
    # Each flag as it was typed, with its value.
    flags: list[tuple[str, str | None]]
    # Each other word, with the flag whose value came just before it.
    words: list[tuple[str, str | None]]
    # The flags that stood before the first word.
    leading: set[str]


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    """The command, the words of a hand as `cards`, and every flag's value or default, whatever the command."""
    flags, words, leading = _sort(argv)
    named = _COMMANDS.get(words[0][0].lower()) if words else None
    command, words = named or Command.PLAY, words[bool(named) :]
    if about := [name for name, _ in flags if name in _ABOUT]:
        # argparse would leave it unflushed, for Python to complain of a closed pipe on its way out.
        with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
            help_for(command).parse_args(about)
        raise SystemExit(answer(printed.getvalue().removesuffix("\n")))
    if words and command is not Command.ODDS:
        raise InputError(_stray(*words[0], named))

    values = {flag.field: [] if flag.repeats else flag.default if flag.read else False for flag in FLAGS.values()}
    for name, text in flags:
        flag = FLAGS[name]
        if command not in flag.commands:
            if name not in leading or flag.commands != (Command.PLAY,):
                raise InputError(_misplaced(name, command))
            # An alias such as `caribbean-stud --mute` must still take a command.
            remark(f"{name} is ignored: it belongs to playing, not to {command.value}.")
            continue
        value, before = _read(name, flag, text), values[flag.field]
        values[flag.field] = [*before, value] if isinstance(before, list) else value
    return argparse.Namespace(command=command, cards=" ".join(word for word, _ in words), **values)


def _sort(argv: Sequence[str]) -> _Line:
    line, rest, after = _Line([], [], set()), list(reversed(argv)), None
    while rest:
        word = rest.pop()
        if word == "--":
            line.words.extend((word, None) for word in reversed(rest))
            break
        if not (match := _FLAG.fullmatch(word)):
            line.words.append((word, after))
            continue
        name = "-h" if word == "-h" else f"--{match[2].lower()}"
        if name not in FLAGS and name not in _ABOUT:
            NormalizedText(match[2])
            raise InputError(f"There is no flag {quoted(word.partition('=')[0])}. {_nearest(name, FLAGS)}")
        value = match[3][1:] if match[3] else None
        flag = FLAGS.get(name)
        if flag and flag.read and value is None and rest and not _FLAG.fullmatch(rest[-1]):
            value = rest.pop()
        while flag and flag.is_list and value and rest and _MORE_OF_A_LIST.fullmatch(rest[-1]):
            value += " " + rest.pop()
        line.flags.append((name, value))
        if not line.words:
            line.leading.add(name)
        after = name if value else None
    return line


def _read(name: str, flag: Flag, text: str | None) -> object:
    if flag.read is None:
        if text is not None:
            raise InputError(f"{name} takes no value, and was given {quoted(text)}.")
        return True
    if text is None:
        raise InputError(f"{name} needs a value: {name} {flag.example}")
    try:
        return flag.read(text)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def _nearest(word: str, known: Iterable[str]) -> str:
    close = [name for name in known if name.startswith(word)] or get_close_matches(word[:40], list(known), 1, 0.7)
    return f"Did you mean {close[0]}?" if close else f"{PROGRAM} --help lists them."


def _stray(word: str, after: str | None, command: Command | None) -> str:
    NormalizedText(word)
    if f"--{word.lower()}" in FLAGS:
        return f"{quoted(word)} needs two hyphens: --{word.lower()}."
    if word.lower() in _COMMANDS and command:
        return f"{quoted(word)} is a second command. Give one at a time."
    if after and not get_close_matches(word.lower(), _COMMANDS, 1, 0.7):
        return f"{quoted(word)} is left over after {after}. Put quotes round a value that has spaces."
    if command:
        return f"{command.value} takes only flags, and {quoted(word)} is not one."
    return f"There is no command {quoted(word)}. {_nearest(word.lower(), _COMMANDS)}"


def _misplaced(name: str, command: Command) -> str:
    *others, last = ("playing" if home is Command.PLAY else home.value for home in FLAGS[name].commands)
    homes = f"{', '.join(others)} and {last}" if others else last
    if command is Command.PLAY:
        return f"{name} does not apply to playing. It belongs to {homes}, as in: {PROGRAM} {last} {name} ..."
    if FLAGS[name].uncountable and command is not Command.ODDS:
        return f"{name} does not apply to {command.value}: its whole game is not counted. It belongs to {homes}."
    return f"{name} does not apply to {command.value}. It belongs to {homes}."


def help_for(command: Command) -> argparse.ArgumentParser:
    """argparse lays out the help. It does not read the flags: its messages cannot say where one belongs."""
    listed = "\n".join(f"  {other.value:8}{summary}" for other, summary in SUMMARIES.items())
    playing = command is Command.PLAY
    parser = argparse.ArgumentParser(
        prog=PROGRAM if playing else f"{PROGRAM} {command.value}",
        usage="%(prog)s " + {Command.PLAY: "[COMMAND] ", Command.ODDS: "HAND --up CARD "}.get(command, "") + "[FLAGS]",
        description=f"Caribbean Stud Poker, for play chips.\n\ncommands, each with its own --help:\n{listed}"
        if playing
        else f"Prints {SUMMARIES[command]}.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    for title, flags in GROUPS.items():
        add = parser.add_argument_group(title).add_argument
        for flag in (flag for flag in flags if command in flag.commands):
            names = filter(None, (flag.name, flag.also))
            if flag.read:
                add(*names, metavar=flag.example, help=flag.help)
            else:
                add(*names, action="store_true", help=flag.help)
    return parser

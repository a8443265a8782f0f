"""Scores in words."""

from game.language import _, ngettext


def out_of(part: int, whole: int) -> str:
    return _("{part:,} of {whole:,}", part=part, whole=whole)


def right_of(right: int, asked: int) -> str:
    return ngettext("{count:,} of {asked:,} right", "{count:,} of {asked:,} right", right, asked=asked)

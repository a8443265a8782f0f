"""Amounts and records in words, for the Voyage's screens."""

from game.engine.hands import Category
from game.profile.logbook import Record
from game.voyage.chart import PORTS, Stop
from game.voyage.scoring import Build


def pearl_words(count: int) -> str:
    return "1 Pearl" if count == 1 else f"{count:,} Pearls"


def means_words(pearls: int, planks: int) -> str:
    return f"Pearls: {pearls:,}. Planks: {planks}."


def port_words(count: int) -> str:
    return "1 port passed" if count == 1 else f"{count} ports passed"


def port_title(stop: Stop) -> str:
    return f"Port {stop.number} of {PORTS}" if stop.number <= PORTS else f"Port {stop.number}"


def hands_left_words(count: int) -> str:
    return "Last hand" if count == 1 else f"{count} hands left"


def raises_left_words(count: int) -> str:
    return "Last Raise" if count == 1 else f"{count} Raises left"


def wins_words(record: Record) -> str:
    return f"Won {record.won:,} of {record.sailed:,}"


def pay_words(build: Build) -> str:
    rows = ((kind.label, build.levels[kind], *build.pays(kind)) for kind in reversed(Category))
    return "\n".join(f"{name}, level {level}: {chips} chips × {odds} odds." for name, level, chips, odds in rows)

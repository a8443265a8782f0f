"""Amounts and records in words, for the Voyage's screens."""

from game.engine.hands import Category
from game.language import _, ngettext
from game.profile.logbook import Record
from game.voyage.chart import PORTS, Stop
from game.voyage.scoring import Build


def pearl_words(count: int) -> str:
    return ngettext("{count:,} Pearl", "{count:,} Pearls", count)


def means_words(pearls: int, planks: int) -> str:
    return _("Pearls: {pearls:,}. Planks: {planks}.", pearls=pearls, planks=planks)


def port_words(count: int) -> str:
    return ngettext("{count} port passed", "{count} ports passed", count)


def port_title(stop: Stop) -> str:
    return (
        _("Port {number} of {ports}", number=stop.number, ports=PORTS)
        if stop.number <= PORTS
        else _("Port {number}", number=stop.number)
    )


def hands_left_words(count: int) -> str:
    return _("Last hand") if count == 1 else ngettext("{count} hand left", "{count} hands left", count)


def raises_left_words(count: int) -> str:
    return _("Last Raise") if count == 1 else ngettext("{count} Raise left", "{count} Raises left", count)


def wins_words(record: Record) -> str:
    return _("Won {won:,} of {sailed:,}", won=record.won, sailed=record.sailed)


def pay_words(build: Build) -> str:
    rows = ((kind.label, build.levels[kind], *build.pays(kind)) for kind in reversed(Category))
    return "\n".join(
        _("{name}, level {level}: {chips} chips × {odds} odds.", name=name, level=level, chips=chips, odds=odds)
        for name, level, chips, odds in rows
    )

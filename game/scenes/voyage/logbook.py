"""The logbook: the charms that were met and won with, and the wins by ship and level."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from math import ceil

from pygame import FRect

from game.language import _, ngettext
from game.profile.logbook import Record
from game.scenes.context import Context
from game.scenes.screen import Screen, in_bar
from game.scenes.voyage import plaques
from game.scenes.voyage.words import port_words, wins_words
from game.ui.canvas import Canvas
from game.ui.grid import Cursor, Grid
from game.ui.layout import split, stack
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, NIGHT, SLATE, STEEL, body, bold, heading, mix
from game.ui.widgets import Look, Widget, choices, shortcut
from game.views import keys
from game.views.charms import draw_charm
from game.views.ports import draw_ship
from game.voyage.charm_kinds import Kind
from game.voyage.charms import Charm
from game.voyage.ships import Level, Ship

_CHARMS = sorted(Charm, key=lambda charm: list(Kind).index(charm.kind))
_ACROSS = 9
_SHELF, _DETAIL = FRect(32, 80, 873, 616), FRect(932, 66, 332, 642)
_WINS, _EARLIER = FRect(16, 66, 1248, 540), FRect(16, 616, 1248, 92)


class Tab(Enum):
    CHARMS = auto()
    WINS = auto()


class Id(Enum):
    TAB = auto()
    CHARMS = auto()


def _record_words(record: Record) -> str:
    return _(
        "{wins}, {ports_passed}, best hand {best_hand:,}.",
        wins=wins_words(record),
        ports_passed=port_words(record.ports),
        best_hand=record.best_hand,
    )


class LogbookScene(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Logbook"))
        self._log, self._cursor = context.profile.logbook, Cursor()
        self._tab, self.focus = Tab.CHARMS, Id.CHARMS

    @property
    def page(self) -> Tab:
        return self._tab

    @property
    def _charm(self) -> Charm:
        column, row = self._cursor.cell
        return _CHARMS[min(row * _ACROSS + column, len(_CHARMS) - 1)]

    def _wins_with(self, charm: Charm) -> str:
        wins = self._log.won_with.get(charm, 0)
        if not wins:
            return _("You have not won with it yet.")
        return ngettext("★ You have won a Voyage with it.", "★ You have won {count:,} Voyages with it.", wins)

    def _charm_words(self, charm: Charm) -> str:
        if charm not in self._log.met:
            return _("You have not met this charm yet.")
        return f"{charm.title}. {charm.rarity.title}. {charm.words} {self._wins_with(charm)}"

    def _earlier(self) -> Iterator[str]:
        for level, record in self._log.earlier.items():
            if record.won:
                yield _(
                    "{level}: won {won:,} of {sailed:,}, best score {score:,}.",
                    level=level.title,
                    won=record.won,
                    sailed=record.sailed,
                    score=record.score,
                )
            else:
                yield _(
                    "{level}: won {won:,} of {sailed:,}, {ports_passed}.",
                    level=level.title,
                    won=record.won,
                    sailed=record.sailed,
                    ports_passed=port_words(record.ports),
                )

    def situation(self) -> str:
        log = self._log
        if self._tab is Tab.CHARMS:
            return _(
                "Charms met: {met} of {total}. Won with: {won}.",
                met=len(log.met),
                total=len(Charm),
                won=len(log.won_with),
            )
        sailed = (
            (ship, level, record) for ship in Ship for level in Level if (record := log.record(ship, level)).sailed
        )
        lines = [
            _("{ship}, as {level}: {record}", ship=ship.title, level=level.title, record=_record_words(record))
            for ship, level, record in sailed
        ]
        earlier = [_("The earlier Voyage, under other rules"), *self._earlier()] if log.earlier else []
        return "\n".join((*(lines or [_("No Voyage is in the logbook yet.")]), *earlier))

    def widgets(self) -> Iterator[Widget]:
        tabs = {
            Tab.CHARMS: _("Charms: {met} of {total}", met=len(self._log.met), total=len(Charm)),
            Tab.WINS: _("Wins"),
        }
        yield from choices(Id.TAB, in_bar(self.stage, 450, 380), tabs, self._tab, partial(setattr, self, "_tab"))
        if self._tab is Tab.CHARMS:
            yield self._grid()
        yield shortcut(keys.CONTINUE, self.leave)
        yield from super().widgets()

    def _grid(self) -> Grid:
        shape, reading = (_ACROSS, ceil(len(_CHARMS) / _ACROSS)), self._charm_words(self._charm)
        return Grid(
            _("Charms"), _SHELF, id=Id.CHARMS, shape=shape, cursor=self._cursor, reading=reading, paint=self._draw_shelf
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._tab is Tab.CHARMS:
            canvas.panel(FRect(16, 66, 904, 642))
            self._draw_detail(canvas, self._charm)
        else:
            self._draw_wins(canvas)

    def _draw_shelf(self, canvas: Canvas, rect: FRect, look: Look) -> None:
        grid = self._grid()
        for number, charm in enumerate(_CHARMS):
            at = grid.cell_rect((number % _ACROSS, number // _ACROSS)).center
            if charm in self._log.met:
                draw_charm(canvas, charm, at, 76)
            else:
                canvas.dot(at, 33, SLATE, mix(NIGHT, plaques.colour_of(charm), 0.45), 2)
                canvas.text("?", at, heading(28, MUTED), "centre")
            if charm in self._log.won_with:
                canvas.dot((at[0] + 30, at[1] + 26), 14, NIGHT, GOLD, 2)
                canvas.art("icons/star", (at[0] + 30, at[1] + 26), 20)

    def _draw_detail(self, canvas: Canvas, charm: Charm) -> None:
        x, y, inner = _DETAIL.centerx, _DETAIL.y, _DETAIL.inflate(-44, 0)
        plaques.draw_plaque(canvas, _DETAIL, plaques.colour_of(charm), False)
        canvas.text(f"{charm.rarity.title} · {charm.kind.title}", (x, y + 262), bold(18, MUTED), "centre", inner.w)
        if charm in self._log.met:
            plaques.draw_shining(canvas, charm, (x, y + 134), 190)
            canvas.text(charm.title, (x, y + 304), heading(34, CREAM), "centre", inner.w)
            canvas.paragraph(charm.words, FRect(inner.x, y + 340, inner.w, 170), body(21), "centre")
            ink = GOLD if charm in self._log.won_with else MUTED
            canvas.paragraph(self._wins_with(charm), FRect(inner.x, y + 520, inner.w, 56), bold(18, ink), "centre")
        else:
            canvas.dot((x, y + 134), 84, SLATE, STEEL, 3)
            canvas.text("?", (x, y + 134), heading(90, MUTED), "centre")
            words = _("You have not met this charm yet. Keep an eye on the markets.")
            canvas.paragraph(words, FRect(inner.x, y + 310, inner.w, 170), body(21), "centre")
        canvas.text(
            _("★ Won with {won} of {total}", won=len(self._log.won_with), total=len(Charm)),
            (x, _DETAIL.bottom - 28),
            bold(18),
            "centre",
            inner.w,
        )

    def _draw_wins(self, canvas: Canvas) -> None:
        canvas.panel(_WINS)
        table = FRect(_WINS.x + 150, _WINS.y + 56, _WINS.w - 164, _WINS.h - 70)
        for level, cell in zip(Level, split(table, len(Level)), strict=True):
            canvas.text(level.title, (cell.centerx, _WINS.y + 32), heading(20, AQUA), "centre", cell.w)
        for ship, row in zip(Ship, stack(table, len(Ship), 6), strict=True):
            draw_ship(canvas, ship, (_WINS.x + 78, row.y + 32), 68)
            canvas.text(ship.title, (_WINS.x + 78, row.bottom - 11), heading(18, CREAM), "centre", 130)
            for level, cell in zip(Level, split(row, len(Level)), strict=True):
                self._draw_record(canvas, ship, level, cell)
        canvas.panel(_EARLIER)
        title, words = (
            _("A Voyage's score"),
            _("It is the ports passed, then the best single hand. A known seed sets no record."),
        )
        if self._log.earlier:
            title, words = _("The earlier Voyage, under other rules"), " ".join(self._earlier())
        canvas.text(title, (_EARLIER.centerx, _EARLIER.y + 22), heading(20, AQUA), "centre", _EARLIER.w - 40)
        canvas.paragraph(words, FRect(_EARLIER.x + 20, _EARLIER.y + 38, _EARLIER.w - 40, 48), body(18), "centre", True)

    def _draw_record(self, canvas: Canvas, ship: Ship, level: Level, cell: FRect) -> None:
        record, x, room = self._log.record(ship, level), cell.centerx, cell.w - 10
        canvas.box(cell, SLATE if record.sailed else mix(NIGHT, SLATE, 0.4), 12, GOLD if record.won else None, 2)
        if record.sailed:
            canvas.text(
                wins_words(record), (x, cell.y + 20), heading(19, GOLD if record.won else CREAM), "centre", room
            )
            canvas.text(port_words(record.ports), (x, cell.y + 46), body(15), "centre", room)
            canvas.text(
                _("Best {best_hand:,}", best_hand=record.best_hand), (x, cell.y + 68), body(15, MUTED), "centre", room
            )

"""The complete Ace-King chart: every set of kickers against every up rank."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import cached_property

from pygame import FRect

from game.engine.cards import JACK, QUEEN, RANKS, TEN, a_rank, rank_index
from game.engine.rules import Rules
from game.engine.spot import Spot
from game.engine.words import signed
from game.language import Words, _, later, pgettext
from game.scenes.context import Context
from game.strategy.chart import example_spot, rules_miss
from game.strategy.strategies import Ranks, three_rules_raise
from game.strategy.whole_game import Cell, WholeGame
from game.ui.canvas import Canvas, centred
from game.ui.grid import Cursor, Grid
from game.ui.theme import CREAM, GOLD, INK, MUTED, SLATE, WHITE, Colour, body, bold, mix
from game.ui.widgets import Look, Widget, choices
from game.views.progress import draw_progress

_PANEL = FRect(20, 66, 1240, 640)
_CELLS = FRect(84, 194, 1160, 416)
# The pages, by the highest kicker.
_PAGES: tuple[tuple[Words, Sequence[int]], ...] = (
    ("A-K-Q", (QUEEN,)),
    ("A-K-J", (JACK,)),
    (later("A-K-10 and A-K-9"), (TEN, 9)),
    (later("A-K-8 and lower"), range(4, 9)),
)
_UP_RANKS = RANKS[::-1]
_SHADES = 8


class Id(Enum):
    PAGE = auto()
    CHART = auto()


def _heat(worth: float) -> Colour:
    """Brighter the further a Raise is from a Fold: green above it, and red below."""
    if worth > -1:
        return mix((36, 160, 146), (150, 255, 230), round(min(1, (worth + 1) / 0.25) * _SHADES) / _SHADES)
    return mix((52, 48, 74), (150, 44, 60), round(min(1, (-1 - worth) / 0.3) ** 0.6 * _SHADES) / _SHADES)


def _draw_cell(canvas: Canvas, rect: FRect, cell: Cell, missed: bool) -> None:
    canvas.box(rect, GOLD if cell.suits_matter else _heat(cell.mean), 3)
    if cell.suits_matter or cell.mean > -1:
        letter = pgettext("initial of Suits", "S") if cell.suits_matter else pgettext("initial of Raise", "R")
        canvas.text(letter, rect.center, bold(15, INK), "centre", rect.w)
    else:
        canvas.text(pgettext("initial of Fold", "F"), rect.center, body(14, (232, 214, 222)), "centre", rect.w)
    if missed:
        canvas.dot((rect.right - 4, rect.top + 4), 5.5, WHITE, INK, 1.5)


class ChartTab:
    def __init__(self, context: Context, rules: Rules, ante: int, open_hand: Callable[[Spot], None]) -> None:
        self._context, self._rules, self._ante, self._open_hand = context, rules, ante, open_hand
        self._page = 0
        self._cursor = Cursor()

    @property
    def _game(self) -> WholeGame | None:
        return self._context.figures.whole_game(self._rules, self._ante).result

    @cached_property
    def _pages(self) -> list[list[Ranks]]:
        assert self._game
        hands = sorted({ranks for ranks, __ in self._game.chart}, reverse=True)
        return [[ranks for ranks in hands if ranks[2] in tops] for __, tops in _PAGES]

    def widgets(self) -> Iterator[Widget]:
        if self._game:
            yield from choices(
                Id.PAGE,
                FRect(_CELLS.x, 80, 760, 36),
                {page: str(title) for page, (title, __) in enumerate(_PAGES)},
                self._page,
                self._turn_to,
            )
            yield self._grid()

    def situation(self) -> str:
        if not (game := self._game):
            return _("Counting.")
        cells = [(game.chart[ranks, up], ranks, up) for ranks in self._pages[self._page] for up in _UP_RANKS]
        suited = sum(cell.suits_matter for cell, *__ in cells)
        raises = sum(cell.mean > -1 and not cell.suits_matter for cell, *__ in cells)
        folds, misses = len(cells) - raises - suited, sum(rules_miss(*cell) for cell in cells)
        page, count = _PAGES[self._page][0], len(cells)
        tally = _(
            "{page}: of {count} cells, {raises} say Raise, {folds} say Fold, and suits decide {suited}. The three"
            " rules miss {misses}.",
            page=page,
            count=count,
            raises=raises,
            folds=folds,
            suited=suited,
            misses=misses,
        )
        return _("Your kickers go across the chart, and the up card down.") + f"\n{tally}"

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        if not self._game:
            draw_progress(canvas, _PANEL, self._context.figures.whole_game(self._rules, self._ante).progress)
            return
        count = _(
            "{hands} hands against {ranks} up cards. Choose a cell to open it.",
            hands=len(self._game.chart) // len(RANKS),
            ranks=len(RANKS),
        )
        canvas.text(count, (_CELLS.right, 98), body(16, MUTED), "right", 400)
        grid, (at_column, at_row) = self._grid(), self._cursor.cell
        canvas.paragraph(_("Your kickers"), FRect(24, 132, 58, 46), body(15, MUTED), "centre", centred=True)
        # Translators: each line has room for about five letters.
        canvas.paragraph(_("Up\ncard"), centred((41, _CELLS.centery), 40, 60), body(15, MUTED), "centre", centred=True)
        for column, ranks in enumerate(self._pages[self._page]):
            for line, rank in enumerate(ranks[2:]):
                at = grid.cell_rect((column, 0)).centerx, 139.0 + line * 19
                canvas.text(rank_index(rank), at, bold(16, GOLD if column == at_column else CREAM), "centre")
        for row, rank in enumerate(_UP_RANKS):
            at = _CELLS.x - 15, grid.cell_rect((0, row)).centery
            canvas.text(rank_index(rank), at, bold(18, GOLD if row == at_row else CREAM), "centre")
        canvas.box(FRect(_CELLS.x, 620, _CELLS.w, 36), SLATE, 8)
        canvas.text(self._reading(), (_CELLS.centerx, 638), bold(18), "centre", _CELLS.w - 20)
        self._draw_legend(canvas)

    def _grid(self) -> Grid:
        shape = len(self._pages[self._page]), len(_UP_RANKS)
        return Grid(
            pgettext("the Ace-King grid", "Chart"),
            _CELLS,
            self._choose,
            id=Id.CHART,
            reading=self._reading(),
            paint=self._draw_cells,
            shape=shape,
            cursor=self._cursor,
            overrun=self._overrun,
            radius=4,
        )

    def _turn_to(self, page: int, column: int = 0) -> None:
        self._page = page
        self._cursor.cell = column % len(self._pages[page]), self._cursor.cell[1]

    def _overrun(self, step: int) -> bool:
        self._turn_to((self._page + step) % len(_PAGES), min(0, step))
        return True

    def _under_cursor(self) -> tuple[Cell, Ranks, int]:
        assert self._game
        ranks, up = self._pages[self._page][self._cursor.cell[0]], _UP_RANKS[self._cursor.cell[1]]
        return self._game.chart[ranks, up], ranks, up

    def _choose(self) -> None:
        self._open_hand(example_spot(self._rules, *self._under_cursor(), self._ante))

    def _reading(self) -> str:
        cell, ranks, up = self._under_cursor()
        answer = (
            _("suits decide")
            if cell.suits_matter
            else pgettext("decision", "Raise")
            if cell.mean > -1
            else pgettext("decision", "Fold")
        )
        hand = "-".join(map(rank_index, ranks))
        worth = _(
            "A Raise is worth {least} to {most} Antes, by suit.", least=signed(cell.worst, 4), most=signed(cell.best, 4)
        )
        decision = pgettext("decision", "Raise") if three_rules_raise(ranks, up) else pgettext("decision", "Fold")
        if not rules_miss(cell, ranks, up):
            thumb = _("The three rules say {decision}.", decision=decision)
        elif cell.suits_matter:
            thumb = _("The three rules say {decision}, which misses in some suits.", decision=decision)
        else:
            thumb = _("The three rules say {decision}, and miss.", decision=decision)
        return (
            _("{hand} against {a_rank}: {answer}.", hand=hand, a_rank=a_rank(up), answer=answer) + f" {worth} {thumb}"
        )

    def _draw_cells(self, canvas: Canvas, rect: FRect, look: Look) -> None:
        game, grid = self._game, self._grid()
        assert game
        for column, ranks in enumerate(self._pages[self._page]):
            for row, up in enumerate(_UP_RANKS):
                cell = game.chart[ranks, up]
                _draw_cell(canvas, grid.cell_rect((column, row)).inflate(-2, -2), cell, rules_miss(cell, ranks, up))

    @staticmethod
    def _draw_legend(canvas: Canvas) -> None:
        def even(worth: float) -> Cell:
            return Cell(worth, worth, worth)

        x = _CELLS.x + 14
        for cells, missed, room, words in (
            ((even(-0.75), even(-0.99)), False, 190, _("Raise: clearly, barely")),
            ((even(-1.01), even(-1.3)), False, 190, _("Fold: barely, clearly")),
            ((Cell(-1.1, -1, -0.9),), False, 200, _("Suits change the answer")),
            ((even(-1.01),), True, 330, _("The three rules miss, in some suits or all")),
        ):
            for cell in cells:
                _draw_cell(canvas, centred((x, 681), 24, 26), cell, missed)
                x += 27
            x += 24 + canvas.text(words, (x - 6, 681), body(17, MUTED)._replace(final=True), room=room)

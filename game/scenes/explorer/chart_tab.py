"""The complete Ace-King chart: every set of kickers against every up rank."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import cached_property

from pygame import FRect

from game.engine.cards import JACK, QUEEN, RANKS, TEN, a_rank, rank_index
from game.engine.rules import Rules
from game.engine.spot import Spot
from game.engine.words import signed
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
_PAGES = (("A-K-Q", (QUEEN,)), ("A-K-J", (JACK,)), ("A-K-10 and A-K-9", (TEN, 9)), ("A-K-8 and lower", range(4, 9)))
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
        canvas.text("S" if cell.suits_matter else "R", rect.center, bold(15, INK), "centre")
    else:
        canvas.text("F", rect.center, body(14, (232, 214, 222)), "centre")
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
        hands = sorted({ranks for ranks, _ in self._game.chart}, reverse=True)
        return [[ranks for ranks in hands if ranks[2] in tops] for _, tops in _PAGES]

    def widgets(self) -> Iterator[Widget]:
        if self._game:
            yield from choices(
                Id.PAGE,
                FRect(_CELLS.x, 80, 760, 36),
                {page: title for page, (title, _) in enumerate(_PAGES)},
                self._page,
                self._turn_to,
            )
            yield self._grid()

    def situation(self) -> str:
        if not (game := self._game):
            return "Counting."
        cells = [(game.chart[ranks, up], ranks, up) for ranks in self._pages[self._page] for up in _UP_RANKS]
        suited = sum(cell.suits_matter for cell, *_ in cells)
        raises = sum(cell.mean > -1 and not cell.suits_matter for cell, *_ in cells)
        return (
            "Your kickers go across the chart, and the up card down.\n"
            f"{_PAGES[self._page][0]}: of {len(cells)} cells, {raises} say Raise, {len(cells) - raises - suited} say "
            f"Fold, and suits decide {suited}. The three rules miss {sum(rules_miss(*cell) for cell in cells)}."
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        if not self._game:
            draw_progress(canvas, _PANEL, self._context.figures.whole_game(self._rules, self._ante).progress)
            return
        count = f"{len(self._game.chart) // len(RANKS)} hands against {len(RANKS)} up cards. Choose a cell to open it."
        canvas.text(count, (_CELLS.right, 98), body(16, MUTED), "right", 400)
        grid, (at_column, at_row) = self._grid(), self._cursor.cell
        canvas.text("Your", (52, 146), body(15, MUTED), "centre")
        canvas.text("kickers", (52, 164), body(15, MUTED), "centre")
        canvas.text("Up", (40, _CELLS.centery - 9), body(15, MUTED), "centre")
        canvas.text("card", (40, _CELLS.centery + 9), body(15, MUTED), "centre")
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
            "Chart",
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
        answer = "suits decide" if cell.suits_matter else "Raise" if cell.mean > -1 else "Fold"
        worth = f"A Raise is worth {signed(cell.worst, 4)} to {signed(cell.best, 4)} Antes, by suit."
        thumb = f"The three rules say {'Raise' if three_rules_raise(ranks, up) else 'Fold'}"
        miss = (
            (", which misses in some suits." if cell.suits_matter else ", and miss.")
            if rules_miss(cell, ranks, up)
            else "."
        )
        return f"{'-'.join(map(rank_index, ranks))} against {a_rank(up)}: {answer}. {worth} {thumb}{miss}"

    def _draw_cells(self, canvas: Canvas, _: FRect, __: Look) -> None:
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
        for cells, missed, words in (
            ((even(-0.75), even(-0.99)), False, "Raise: clearly, barely"),
            ((even(-1.01), even(-1.3)), False, "Fold: barely, clearly"),
            ((Cell(-1.1, -1, -0.9),), False, "Suits change the answer"),
            ((even(-1.01),), True, "The three rules miss, in some suits or all"),
        ):
            for cell in cells:
                _draw_cell(canvas, centred((x, 681), 24, 26), cell, missed)
                x += 27
            x += 60 + canvas.text(words, (x - 6, 681), body(17, MUTED)._replace(final=True))

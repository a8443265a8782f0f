"""The named strategies side by side."""

from collections.abc import Iterable

from pygame import FRect

from game.engine.bankroll import FIRST_ANTE
from game.engine.rules import Rules
from game.engine.words import percent, sentence, signed
from game.scenes.context import Context
from game.strategy.strategies import PERFECT, STRATEGIES, THREE_RULES
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, CORAL, MUTED, NIGHT, SLATE, body, bold, heading
from game.ui.widgets import Widget
from game.views.progress import draw_progress

_PANEL = FRect(20, 66, 1240, 640)
_HANDS = 100
_COLUMNS = {830: "House edge", 960: "Per chip staked", 1100: f"Cost of {_HANDS} hands", 1228: "Against perfect"}


class StrategiesTab:
    def __init__(self, context: Context, rules: Rules) -> None:
        self._context, self._rules = context, rules

    def widgets(self) -> Iterable[Widget]:
        return ()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        job = self._context.figures.whole_game(self._rules)
        if job.result is None:
            draw_progress(canvas, _PANEL, job.progress)
            return
        game, anted = job.result, _HANDS * FIRST_ANTE
        worst = max(totals.house_edge for totals in game.totals.values())
        canvas.text("What each way of playing costs", (52, 102), heading(26, AQUA))
        for x, title in _COLUMNS.items():
            canvas.text(title, (x, 116), bold(16, MUTED), "right")
        for number, strategy in enumerate(STRATEGIES.values()):
            row, totals = FRect(36, 136 + number * 71, 1208, 65), game.totals[strategy.name]
            extra = totals.house_edge - game.perfect.house_edge
            canvas.box(row, SLATE, 10)
            canvas.text(strategy.title, (52, row.y + 22), heading(22))
            canvas.text(sentence(strategy.summary), (52, row.y + 47), body(17, MUTED))
            canvas.meter(
                FRect(420, row.centery - 8, 300, 16),
                float(totals.house_edge / worst),
                AQUA if strategy in (PERFECT, THREE_RULES) else CORAL,
                NIGHT,
            )
            figures = (
                percent(totals.house_edge, 3),
                percent(totals.per_chip_staked, 3),
                f"{float(totals.house_edge * anted):.2f}",
                signed(extra * anted, 3 if extra * anted < 0.01 else 2) if extra else "–",
            )
            for x, figure in zip(_COLUMNS, figures, strict=True):
                canvas.text(figure, (x, row.centery), bold(21), "right")
        note = (
            f"Costs are average chips lost at an Ante of {FIRST_ANTE}. Each figure is an exact count over all "
            f"{game.perfect.deals:,} deals.\n"
            "All but the last strategy raise any pair or better, and fold below Ace-King."
        )
        canvas.paragraph(note, FRect(52, 644, 1176, 50), body(17, MUTED), "centre")

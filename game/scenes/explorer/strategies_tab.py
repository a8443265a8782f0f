"""The named strategies side by side."""

from collections.abc import Iterable
from fractions import Fraction

from pygame import FRect

from game.engine.rules import Rules
from game.engine.words import percent, sentence, signed
from game.language import _, later, number, stated
from game.learn.rulebook import compared
from game.scenes.context import Context
from game.strategy.strategies import NEAR_PERFECT
from game.strategy.whole_game import WholeGame
from game.ui.canvas import Canvas
from game.ui.layout import stack
from game.ui.theme import AQUA, CORAL, MUTED, NIGHT, SLATE, body, bold, heading
from game.ui.widgets import Widget
from game.views.progress import draw_progress

_PANEL = FRect(20, 66, 1240, 640)
_HANDS = 100
_COLUMNS = {
    830: later("House edge"),
    960: later("Per chip staked"),
    1100: later("Cost of {hands} hands", hands=_HANDS),
    1228: later("Against perfect"),
}


class StrategiesTab:
    def __init__(self, context: Context, rules: Rules, ante: int) -> None:
        self._context, self._rules, self._ante = context, rules, ante

    def widgets(self) -> Iterable[Widget]:
        return ()

    def situation(self) -> str:
        game = self._context.figures.whole_game(self._rules, self._ante).result
        if game is None:
            return _("Counting.")
        lines = [_("What each way of playing costs, in chips at an Ante of {ante:,}.", ante=self._ante)]
        for strategy in compared(game):
            figures = zip(_COLUMNS.values(), self._figures(game, strategy.name), strict=True)
            told = "; ".join(f"{title}, {figure}" for title, figure in figures if figure)
            lines.append(f"{stated(strategy.title, strategy.summary)} {told}.")
        return "\n".join(lines)

    def _figures(self, game: WholeGame, strategy: str) -> tuple[str, ...]:
        totals, anted = game.totals[strategy], _HANDS * self._ante
        extra = totals.house_edge - game.perfect.house_edge
        return (
            percent(totals.house_edge, 3),
            percent(totals.per_chip_staked, 3),
            number(totals.house_edge * anted, ",.2f"),
            signed(extra * anted, 3 if extra * anted < 0.01 else 2) if extra else "",
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        job = self._context.figures.whole_game(self._rules, self._ante)
        if job.result is None:
            draw_progress(canvas, _PANEL, job.progress)
            return
        game = job.result
        strategies, least = compared(game), min(Fraction(0), game.perfect.house_edge)
        # Where the table favours the player, the bars start from perfect play.
        worst = max(game.totals[strategy.name].house_edge for strategy in strategies) - least
        canvas.text(_("What each way of playing costs"), (52, 102), heading(26, AQUA), room=640)
        for x, title in _COLUMNS.items():
            canvas.text(str(title), (x, 116), bold(16, MUTED), "right", 124)
        for row, strategy in zip(stack(FRect(36, 136, 1208, 491), len(strategies), 6), strategies, strict=True):
            totals = game.totals[strategy.name]
            extra = totals.house_edge - game.perfect.house_edge
            canvas.box(row, SLATE, 10)
            canvas.text(strategy.title, (52, row.centery - 11), heading(22), room=356)
            canvas.text(sentence(strategy.summary), (52, row.centery + 14), body(17, MUTED), room=356)
            canvas.meter(
                FRect(420, row.centery - 8, 300, 16),
                float((totals.house_edge - least) / (worst or 1)),
                AQUA if extra <= NEAR_PERFECT else CORAL,
                NIGHT,
            )
            for x, figure in zip(_COLUMNS, self._figures(game, strategy.name), strict=True):
                canvas.text(figure.replace("-", "−") or "–", (x, row.centery), bold(21), "right", 108)
        note = _(
            "Costs are average chips lost at an Ante of {ante:,}. Each figure is an exact count over all "
            "{deals:,} deals.\nUnless it says otherwise, a strategy raises any pair or better, and folds below "
            "Ace-King.",
            ante=self._ante,
            deals=game.perfect.deals,
        )
        if self._rules.swap_fee is not None:
            note += " " + _("Only perfect play swaps.")
        canvas.paragraph(note, FRect(52, 644, 1176, 50), body(17, MUTED), "centre")

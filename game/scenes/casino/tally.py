"""The casino table's right panel."""

from collections.abc import Iterator

from pygame import FRect

from game.engine.hands import evaluate
from game.engine.settlement import Outcome
from game.engine.words import counted, short_name, signed
from game.profile.ledger import Entry, Ledger
from game.scenes.review import ReviewScene
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, CREAM, MUTED, STEEL, body, bold, heading, tone
from game.ui.widgets import Flat, Widget
from game.views import keys
from game.views.ledger import draw_balance_chart, draw_split
from game.views.progress import draw_progress

_RECENT = 9


class Tally(Panel):
    """The last few hands, or in Learning mode a small review."""

    def widgets(self, play: Play) -> Iterator[Widget]:
        rect = FRect(play.layout.right)
        review = FRect(rect.x + 16, rect.bottom - 52, rect.w - 32, 38)
        yield Flat(
            "Review", review, lambda: play.stage.push(ReviewScene(play.context, play.currency)), intent=keys.REVIEW
        )

    def draw(self, canvas: Canvas, play: Play) -> None:
        rect, ledger = FRect(play.layout.right), play.context.profile.ledgers[play.currency]
        learning = play.context.preferences.learning
        canvas.panel(rect)
        canvas.text("Luck and skill" if learning else "Your hands", (rect.x + 18, rect.y + 28), heading(24, AQUA))
        inner = FRect(rect.x + 18, rect.y + 54, rect.w - 36, rect.h - 116)
        entries = ledger.entries[-_RECENT - 1 : -1] if play.lagging else ledger.entries[-_RECENT:]
        if not entries:
            words = (
                "Deal, and the exact odds of your hand appear here."
                if learning
                else "Each hand you play is noted here.\n\nNew? Turn on Learning to see the odds and the best play."
            )
            canvas.paragraph(words, inner, body(18, MUTED))
        elif learning and not play.lagging:
            self._draw_luck(canvas, play, ledger, inner)
        else:
            self._draw_recent(canvas, entries, len(ledger.entries) - play.lagging, inner)

    @staticmethod
    def _draw_recent(canvas: Canvas, entries: list[Entry], count: int, rect: FRect) -> None:
        for number, entry in enumerate(reversed(entries)):
            paid, row = entry.record.settlement, FRect(rect.x, rect.y + number * 30, rect.w, 30)
            name = "Folded" if paid.outcome is Outcome.FOLD else short_name(evaluate(entry.record.view.spot.hand))
            canvas.row(name, signed(paid.net), row, body(17, MUTED if number else CREAM), bold(17, tone(paid.net)))
        total, net = FRect(rect.x, rect.bottom - 32, rect.w, 32), entries[-1].running.net
        canvas.box(FRect(total.x, total.y - 4, total.w, 1), STEEL)
        canvas.row(counted(count, "hand"), signed(net), total, bold(18), bold(20, tone(net)))

    @staticmethod
    def _draw_luck(canvas: Canvas, play: Play, ledger: Ledger, rect: FRect) -> None:
        edges = play.context.figures.edges(ledger.tables)
        if edges is None:
            draw_progress(canvas, rect, play.context.figures.whole_game(ledger.tables[-1]).progress)
            return
        draw_balance_chart(canvas, ledger, edges, FRect(rect.x, rect.y + 6, rect.w, 150))
        right = f"{ledger.right:,} of {ledger.decisions:,}"
        canvas.row("Right decisions", right, FRect(rect.x, rect.y + 170, rect.w, 28), body(17), bold(17))
        draw_split(canvas, ledger, edges, FRect(rect.x, rect.y + 198, rect.w, 116), 17)

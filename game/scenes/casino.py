"""The casino table: one seat, two currencies, and a note of how it is going."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.art.chips import coin_art
from game.engine.bankroll import Currency
from game.engine.events import HandRecord
from game.engine.hands import evaluate
from game.engine.settlement import Outcome
from game.engine.table import Seat, Table
from game.engine.words import counted, short_name, signed
from game.learn.ledger import Ledger
from game.scenes import keys
from game.scenes.context import Context
from game.scenes.ledger_view import draw_balance_chart, draw_split
from game.scenes.review import ReviewScene
from game.scenes.screen import draw_progress, in_bar
from game.scenes.table.betting import Betting
from game.scenes.table.layout import SOLO
from game.scenes.table.learning import Learning
from game.scenes.table.pays import PayTable
from game.scenes.table.play import Play
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import Panel, TableSetup
from game.scenes.table.solo import SoloFelt
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, CREAM, GOLD, ICE, INK, MUTED, SLATE, STEEL, Colour, body, bold, heading, tone
from game.ui.widgets import Flat, Hotspot, Look, Widget, draw_hint, split

_COLOURS = {Currency.GOLD: GOLD, Currency.DIAMONDS: ICE}
_RECENT = 9


def casino_table(context: Context) -> TableScene:
    table = Table(context.rules, [Seat("You", context.purses[context.currency])], context.shoe)
    panels = [SoloFelt(), Betting(), PayTable(), Learning(Tally()), Purses()]
    return TableScene(context, TableSetup("Caribbean Stud", table, SOLO, panels, mode="table"))


def draw_purse(canvas: Canvas, rect: FRect, currency: Currency, label: str, balance: int, ink: Colour) -> None:
    canvas.art(coin_art(currency), (rect.x + 20, rect.centery), 26)
    canvas.row(label, f"{balance:,}", FRect(rect.x + 38, rect.y, rect.w - 52, rect.h), bold(16, ink), bold(21, ink))


class Purses(Panel):
    """Both balances, which are also the switch between them."""

    def widgets(self, play: Play) -> Iterator[Widget]:
        for currency, rect in zip(_COLOURS, split(in_bar(play.stage, 340, 472), 2, 0), strict=True):
            other = currency is not play.currency
            yield Hotspot(
                currency.label,
                rect,
                partial(self._switch, play, currency) if other else None,
                intent=keys.CURRENCY if other else None,
                why_not=play.table.why_not_switch(),
                paint=partial(self._draw_purse, play, currency),
                radius=19,
            )

    def draw(self, canvas: Canvas, play: Play) -> None:
        rect = in_bar(play.stage, 340, 472)
        canvas.box(rect, SLATE, 19)
        draw_hint(canvas, keys.CURRENCY, (rect.right + 18, rect.centery), MUTED)

    @staticmethod
    def _draw_purse(play: Play, currency: Currency, canvas: Canvas, rect: FRect, look: Look) -> None:
        active = currency is play.currency
        if active or look.hovered:
            canvas.box(rect, _COLOURS[currency] if active else STEEL, 19)
        balance = play.shown_balance(0) if active else play.context.purses[currency].balance
        draw_purse(canvas, rect, currency, currency.label, balance, INK if active else CREAM)

    @staticmethod
    def _switch(play: Play, currency: Currency) -> None:
        play.table.switch_purse(0, play.context.purses[currency])
        play.context.currency = currency
        play.clear_board()


class Tally(Panel):
    """The last few hands, or in Learning mode a small review."""

    def settled(self, play: Play, record: HandRecord) -> None:
        ledger = play.context.ledgers[record.currency]
        ledger.add(record)
        play.context.trainer.remember(record.view.spot, ledger.entries[-1].grade)

    def widgets(self, play: Play) -> Iterator[Widget]:
        rect = FRect(play.layout.right)
        review = FRect(rect.x + 16, rect.bottom - 52, rect.w - 32, 38)
        yield Flat(
            "Review", review, lambda: play.stage.push(ReviewScene(play.context, play.currency)), intent=keys.REVIEW
        )

    def draw(self, canvas: Canvas, play: Play) -> None:
        rect, ledger = FRect(play.layout.right), play.context.ledgers[play.currency]
        learning = play.context.preferences.learning
        canvas.panel(rect)
        canvas.text("Luck and skill" if learning else "Your hands", (rect.x + 18, rect.y + 28), heading(24, AQUA))
        inner = FRect(rect.x + 18, rect.y + 54, rect.w - 36, rect.h - 116)
        if not ledger.entries:
            words = (
                "Deal, and the exact odds of your hand appear here."
                if learning
                else "Each hand you play is noted here.\n\nNew? Turn on Learning to see the odds and the best play."
            )
            canvas.paragraph(words, inner, body(18, MUTED))
        elif learning:
            self._draw_luck(canvas, play, ledger, inner)
        else:
            self._draw_recent(canvas, ledger, inner)

    @staticmethod
    def _draw_recent(canvas: Canvas, ledger: Ledger, rect: FRect) -> None:
        for number, entry in enumerate(reversed(ledger.entries[-_RECENT:])):
            paid, row = entry.record.settlement, FRect(rect.x, rect.y + number * 30, rect.w, 30)
            name = "Folded" if paid.outcome is Outcome.FOLD else short_name(evaluate(entry.record.view.spot.hand))
            canvas.row(name, signed(paid.net), row, body(17, MUTED if number else CREAM), bold(17, tone(paid.net)))
        total, net = FRect(rect.x, rect.bottom - 32, rect.w, 32), ledger.running.net
        canvas.box(FRect(total.x, total.y - 4, total.w, 1), STEEL)
        canvas.row(counted(len(ledger.entries), "hand"), signed(net), total, bold(18), bold(20, tone(net)))

    @staticmethod
    def _draw_luck(canvas: Canvas, play: Play, ledger: Ledger, rect: FRect) -> None:
        job = play.context.whole_game(play.table.rules)
        if job.result is None:
            draw_progress(canvas, rect, job.progress)
            return
        edge = job.result.perfect.house_edge
        draw_balance_chart(canvas, ledger, edge, FRect(rect.x, rect.y + 6, rect.w, 150))
        right = f"{ledger.right:,} of {ledger.decisions:,}"
        canvas.row("Right decisions", right, FRect(rect.x, rect.y + 170, rect.w, 28), body(17), bold(17))
        draw_split(canvas, ledger, edge, FRect(rect.x, rect.y + 198, rect.w, 116), 17)

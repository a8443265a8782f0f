"""The middle of a one-seat table: the betting spots, the felt's printing, and the result."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.art import chips
from game.engine.settlement import Decision
from game.engine.words import signed
from game.scenes.table import result
from game.scenes.table.layout import MIDDLE
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import CREAM, GOLD, INK, MUTED, NIGHT, SALMON, body, bold, faded, heading, tone
from game.ui.widgets import Button, Widget
from game.views import keys

_PRINT = (255, 240, 190)
_NOTICE_Y = 626


class SoloFelt(Panel):
    def __init__(self, invitation: str = "Place your Ante, then Deal") -> None:
        self._invitation = invitation

    def widgets(self, play: Play) -> Iterator[Widget]:
        if play.betting and play.table.why_not_refill(0) is None:
            label, rect = "Free refill", FRect(804, 582, 200, 52)
            yield Button(
                label,
                rect,
                partial(play.table.refill, 0),
                sound="sweep",
                intent=keys.REFILL,
                colour=GOLD,
                size=21,
            )

    def draw(self, canvas: Canvas, play: Play) -> None:
        rules, seat, place = play.table.rules, play.board.seats[0], play.layout.seats[0]
        ante = play.shown_ante(0)
        self._draw_spot(canvas, play, place.ante, rules.terms.ante, ante, "")
        self._draw_spot(
            canvas,
            play,
            place.raised,
            rules.terms.raise_bet,
            seat.raised,
            f"{rules.raise_multiple}× {rules.terms.ante}",
        )
        if seat.settlement:
            self._draw_result(canvas, play)
        else:
            self._draw_printing(canvas, play)
        if notice := self._notice(play):
            canvas.pill(notice, (MIDDLE, _NOTICE_Y), bold(16, INK), SALMON, 740)

    @staticmethod
    def _notice(play: Play) -> str | None:
        table = play.table
        if play.betting and table.leaves_no_raise(0):
            if table.why_not_refill(0) is None:
                # Short, to leave room for the refill.
                return "This Ante leaves no Raise."
            purse = table.seats[0].purse
            cost, left = purse.ante * table.rules.raise_multiple, purse.balance - purse.ante
            return f"This Ante leaves no Raise: it would cost {cost:,}, and you would have {left:,}."
        return table.why_not_decide(0, Decision.RAISE) if table.turn is not None and not play.busy else None

    @staticmethod
    def _draw_spot(canvas: Canvas, play: Play, at: Point, name: str, amount: int, empty: str) -> None:
        chips.draw_spot(canvas, amount, at, play.layout.seats[0].chip, play.currency)
        canvas.text(name.upper(), (at[0], at[1] + 60), heading(18, _PRINT), "centre")
        canvas.text(f"{amount:,}" if amount else empty, (at[0], at[1] + 82), bold(19), "centre", 106)

    def _draw_printing(self, canvas: Canvas, play: Play) -> None:
        rect, rules = FRect(play.layout.centre), play.table.rules
        with canvas.fading(0.22):
            canvas.text("CARIBBEAN STUD", (MIDDLE, rect.y + 40), heading(52, CREAM), "centre")
        qualifier = f"Dealer qualifies with {rules.qualifier.label} or better".upper()
        canvas.text(qualifier, (MIDDLE, rect.y + 86), heading(19, _PRINT), "centre")
        if not play.busy:
            prompt = self._invitation if play.betting else "Raise or Fold?"
            canvas.pill(prompt, (MIDDLE, rect.y + 128), bold(19), faded(NIGHT, 0.6))

    @staticmethod
    def _draw_result(canvas: Canvas, play: Play) -> None:
        seat, rules = play.board.seats[0], play.table.rules
        paid = seat.settlement
        assert paid and seat.value
        rect = FRect(play.layout.centre).move(0, 10 * (1 - seat.result_in))
        with canvas.fading(seat.result_in):
            canvas.panel(rect, GOLD if paid.net > 0 else None)
            style = heading(42, GOLD, shine=True) if paid.net > 0 else heading(36, SALMON if paid.net else CREAM)
            canvas.text(result.headline(paid), (MIDDLE, rect.y + 32), style, "centre", rect.w - 40)
            why = result.why(rules, paid.outcome, seat.value, play.board.dealer.value)
            canvas.paragraph(why, FRect(rect.x + 12, rect.y + 60, rect.w - 24, 44), bold(19), "centre", centred=True)
            for number, (name, fate, net) in enumerate(result.bet_lines(rules, paid)):
                row = centred((MIDDLE, rect.y + 118 + number * 22), 290, 22)
                canvas.row(f"{name} {fate}", signed(net), row, body(17, MUTED), bold(17, tone(net)))

"""Who is up and who is down. With the House, the changes always sum to zero."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.words import counted, signed
from game.profile.party import HOUSE, Guest
from game.scenes.home.seats import draw_portrait
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, MUTED, STEEL, body, bold, heading, tone


class Standings(Panel):
    def __init__(self, guests: Sequence[Guest]) -> None:
        self._guests = guests

    def draw(self, canvas: Canvas, play: Play) -> None:
        rect, board = FRect(play.layout.right), play.board
        canvas.panel(rect)
        canvas.text("Standings", (rect.x + 18, rect.y + 26), heading(24, AQUA))
        step = min(42, (rect.h - 56) / (len(self._guests) + 1))
        ranked = sorted(range(len(self._guests)), key=lambda seat: -board.seats[seat].profit)
        for place, seat in enumerate(ranked):
            row, guest = FRect(rect.x + 50, rect.y + 48 + place * step, rect.w - 66, step), self._guests[seat]
            profit, refills = board.seats[seat].profit, play.table.seats[seat].purse.refills
            draw_portrait(canvas, guest, seat, (rect.x + 29, row.centery), min(32, step - 5))
            canvas.row(guest.name, signed(profit), row.move(0, -6 if refills else 0), body(17), bold(18, tone(profit)))
            if refills:
                canvas.text(counted(refills, "extra buy-in"), (row.x, row.centery + 9), body(14, MUTED))
        house = FRect(rect.x + 50, rect.bottom - step - 6, rect.w - 66, step)
        canvas.box(FRect(rect.x + 16, house.y - 1, rect.w - 32, 1), STEEL)
        canvas.art("faces/house", (rect.x + 29, house.centery), min(32, step - 5))
        canvas.row(HOUSE, signed(board.house_profit), house, bold(17), bold(18, tone(board.house_profit)))

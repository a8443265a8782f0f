"""The pay table, with the row of the hand in view lit."""

from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.views.pay_table import draw_pay_table


class PayTable(Panel):
    def draw(self, canvas: Canvas, play: Play) -> None:
        seat = play.board.looking if play.board.looking is not None else play.sitting.lone_person
        value = play.board.seats[seat].value if seat is not None else None
        draw_pay_table(canvas, play.table.rules, play.layout.left, value.category if value else None)

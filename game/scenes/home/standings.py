"""Who is up and who is down. With the House, the changes always sum to zero."""

from game.engine.rules import MAX_SEATS
from game.engine.words import signed
from game.language import _
from game.profile.party import HOUSE
from game.scenes.home.evening import Evening
from game.scenes.table.controller import TableController
from game.scenes.table.panel import Panel
from game.ui.canvas import Canvas
from game.views.pay_table import print_pays


def ranked(controller: TableController) -> list[int]:
    """The seats, best first."""
    return sorted(range(len(controller.board.seats)), key=lambda seat: -controller.board.seats[seat].profit)


class Standings(Panel):
    def __init__(self, evening: Evening) -> None:
        self._evening = evening

    def details(self, controller: TableController) -> str:
        return _("Standings: {rows}.", rows="; ".join(map(" ".join, self._rows(controller))))

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        rows, (x, y, width, height) = self._rows(controller), controller.layout.right
        # A full table, the House and those who have left need a little more room.
        place = (x, y - 6, width, height + 8) if len(rows) > MAX_SEATS + 1 else controller.layout.right
        print_pays(canvas, _("Standings"), rows, place, None, False)

    def _rows(self, controller: TableController) -> tuple[tuple[str, str], ...]:
        guests, departed = self._evening.guests, self._evening.departed
        rows = [(guests[seat].name, signed(controller.board.seats[seat].profit)) for seat in ranked(controller)]
        if taken := sum(seat.purse.profit for seat in departed):
            rows.append((_("Gone home"), signed(taken)))
        return *rows, (str(HOUSE), signed(controller.board.house_profit))

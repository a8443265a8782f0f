"""Who is up and who is down. With the House, the changes always sum to zero."""

from collections.abc import Sequence

from game.engine.words import signed
from game.profile.party import HOUSE, Guest
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.views.pay_table import print_pays


def ranked(play: Play) -> list[int]:
    """The seats, best first."""
    return sorted(range(len(play.board.seats)), key=lambda seat: -play.board.seats[seat].profit)


class Standings(Panel):
    def __init__(self, guests: Sequence[Guest]) -> None:
        self._guests = guests

    def details(self, play: Play) -> str:
        return f"Standings: {'; '.join(map(' '.join, self._rows(play)))}."

    def draw(self, canvas: Canvas, play: Play) -> None:
        print_pays(canvas, "Standings", self._rows(play), play.layout.right, None, False)

    def _rows(self, play: Play) -> tuple[tuple[str, str], ...]:
        rows = [(self._guests[seat].name, signed(play.board.seats[seat].profit)) for seat in ranked(play)]
        return *rows, (HOUSE, signed(play.board.house_profit))

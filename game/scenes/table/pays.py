"""The pay table, printed on the felt. A row is lit only while it can pay, or once it has."""

from game.engine.hands import Category
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.language import cache_per_language
from game.learn.pays import pay_rows, pay_title, pays_in_words
from game.scenes.table.controller import TableController
from game.scenes.table.panel import Panel
from game.scenes.table.tiers import paid_for_its_cards
from game.ui.canvas import Canvas
from game.views.pay_table import print_pays


@cache_per_language
def _printed(rules: Rules) -> tuple[tuple[tuple[str, str], ...], dict[Category, int]]:
    """The rows, and which of them each hand is on."""
    rows = pay_rows(rules)
    return tuple(row[1:] for row in rows), {kind: number for number, row in enumerate(rows) for kind in row[0]}


def paying_hand(controller: TableController) -> tuple[Category | None, bool]:
    """The hand in view, if the table can pay it, and whether it has."""
    number = controller.board.looking if controller.board.looking is not None else controller.session.lone_person
    seat = controller.board.seats[number] if number is not None else None
    if not seat or not seat.value:
        return None, False
    if seat.settlement:
        won = paid_for_its_cards(seat.settlement)
        return seat.value.category if won else None, won
    view = controller.board.view
    # A hand that would not qualify itself can never beat a dealer who does.
    live = view and view.can_raise and seat.decision is not Decision.FOLD and view.rules.qualifies(seat.value)
    return seat.value.category if live else None, False


class PayTable(Panel):
    def details(self, controller: TableController) -> str:
        return pays_in_words(controller.table.rules)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        (rows, row_of), (hand, paid) = _printed(controller.table.rules), paying_hand(controller)
        print_pays(
            canvas,
            pay_title(controller.table.rules),
            rows,
            controller.layout.left,
            None if hand is None else row_of.get(hand),
            paid,
        )

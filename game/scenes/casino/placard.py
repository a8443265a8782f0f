"""The right of the casino's felt: its side bets' pays or its name, and in Learning mode a small review."""

from fractions import Fraction

from pygame import FRect

from game.art.felt import PRINT
from game.engine.rules import Rules
from game.engine.settlement import side_bets_of
from game.language import Words, _, stated
from game.learn.pays import side_pay_tables
from game.profile.ledger import Ledger
from game.scenes.table.controller import TableController
from game.scenes.table.layout import SOLO
from game.scenes.table.learning import mistakes_told
from game.scenes.table.panel import Panel
from game.ui.canvas import Canvas
from game.ui.layout import Column
from game.ui.theme import INK, NIGHT, WHITE, body, bold, faded, heading
from game.views.ledger import draw_split, split_in_words
from game.views.parrot import draw_perched
from game.views.pay_table import print_pays


class FeltNotice(Panel):
    def __init__(self, name: Words) -> None:
        self._name = name

    def details(self, controller: TableController) -> str:
        ledger = controller.context.profile.ledgers[controller.currency]
        lines = [
            stated(table.title, "; ".join(map(", ".join, table.rows)))
            for table in side_pay_tables(controller.table.rules)
        ]
        if controller.context.preferences.learning and controller.betting and ledger.entries:
            edges = controller.context.figures.edges(ledger.tables)
            lines += _right_so_far(ledger), split_in_words(ledger, edges) if edges is not None else ""
        return "\n".join(lines)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        rules, ledger = controller.table.rules, controller.context.profile.ledgers[controller.currency]
        learning = controller.context.preferences.learning and controller.betting
        edges = controller.context.figures.edges(ledger.tables) if learning and ledger.entries else None
        if learning and not mistakes_told(controller):
            words = _("Deal, and I'll count the exact odds of your hand.")
            if ledger.decisions:
                words = _right_so_far(ledger)
            draw_perched(canvas, "idle", ((words, body(17, INK)),), SOLO.speech)
        if edges is not None and not _side_pays_matter(controller):
            _draw_luck(canvas, ledger, edges)
        elif rules.jackpot or rules.five_plus_one:
            draw_side_pays(canvas, controller)
        else:
            _draw_name(canvas, str(self._name), rules)


def _side_pays_matter(controller: TableController) -> bool:
    """The side bets' pays are shown while bets are being placed, and once a side bet has won."""
    rules, seat = controller.table.rules, controller.board.seats[0]
    won = seat.settlement and any(bet.hand is not None for bet in seat.settlement.bets)
    return bool((rules.jackpot or rules.five_plus_one) and (won or not seat.paid))


def _right_so_far(ledger: Ledger) -> str:
    return _("Right decisions so far: {right:,} of {decisions:,}.", right=ledger.right, decisions=ledger.decisions)


def _draw_name(canvas: Canvas, name: str, rules: Rules) -> None:
    column = Column(FRect(SOLO.right).move(0, 62))
    with canvas.fading(0.55):
        canvas.art("suits/spades", column.take(44, 6).center, 36, PRINT)
    for word in name.upper().split():
        canvas.text(word, column.take(30).center, heading(29, PRINT), "centre", column.rest.w)
    column.take(6)
    limits = _("Ante {lowest:,} to {highest:,}", lowest=rules.min_ante, highest=rules.max_ante)
    canvas.text(limits, column.take(24).center, bold(16), "centre", column.rest.w)


def _draw_luck(canvas: Canvas, ledger: Ledger, edges: list[Fraction]) -> None:
    card = FRect(SOLO.odds)
    canvas.box(card, faded(NIGHT, 0.9), 14, faded(WHITE, 0.2))
    column = Column(card.inflate(-28, -20))
    canvas.text(_("Luck and skill"), column.take(26).midleft, heading(20), room=column.rest.w)
    draw_split(canvas, ledger, edges, column.rest, 16)


def draw_side_pays(canvas: Canvas, controller: TableController) -> None:
    seat, view, tables = controller.board.seats[0], controller.board.view, side_pay_tables(controller.table.rules)
    bets = seat.settlement.bets if seat.settlement else side_bets_of(view) if view and seat.value else ()
    column = Column(FRect(SOLO.right))
    line = column.rest.h / max(11, sum(len(rows) + 1.3 for *__, rows in tables))
    for kind, title, hands, rows in tables:
        hand = next((bet.hand for bet in bets if bet.kind is kind), None)
        box = column.take(line * (len(rows) + 1.15), line * 0.3)
        lit = None if hand is None else hands.index(hand)
        canvas.keep_clear(box)
        print_pays(canvas, title, rows, (*box.topleft, *box.size), lit, seat.settlement is not None)

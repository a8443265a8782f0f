"""Over the sea: the purse against the toll, and the hands that are left."""

from pygame import FRect

from game.art.felt import Box
from game.engine.words import counted
from game.scenes.table.controller import TableController
from game.scenes.table.panel import Panel
from game.scenes.voyage.plaques import against_words, draw_against
from game.ui.canvas import Canvas
from game.ui.layout import Anchor, anchored
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, NIGHT, SALMON, STEEL, bold, faded, heading
from game.views.ports import draw_port
from game.voyage.chart import STAGES
from game.voyage.run import Hand
from game.voyage.voyage import Voyage

_SIZE = (388, 160)
_ISLAND, _ISLAND_WIDTH = (800, 142), 132


def hand_on(controller: TableController, voyage: Voyage) -> Hand:
    """The hand that lies on the felt, or else the one to come. The run itself may be a hand ahead."""
    return voyage.run.hands[-1] if controller.board.origin else voyage.run.coming_hand


class Signboard(Panel):
    def __init__(self, voyage: Voyage) -> None:
        self._voyage = voyage

    def _hands(self, controller: TableController) -> tuple[int, bool]:
        """How many are done, and whether one is in play."""
        board = controller.board
        return hand_on(controller, self._voyage).number + board.finished, bool(board.origin) and not board.finished

    def _hands_words(self, controller: TableController) -> str:
        done, playing = self._hands(controller)
        left = self._voyage.hands - done
        return "Last hand" if left == 1 and playing else f"{counted(left, 'hand')} left" if left else "The toll is due"

    def _port_words(self) -> str:
        return f"Port {self._voyage.run.stage + 1} of {STAGES}"

    def situation(self, controller: TableController) -> str:
        toll = self._voyage.toll
        against = against_words(controller.shown_balance(0), toll)
        return f"{self._port_words()}.\nToll {toll:,}: {against}.\n{self._hands_words(controller)}."

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        voyage, chips = self._voyage, controller.shown_balance(0)
        draw_port(canvas, voyage.stop.port, _ISLAND, _ISLAND_WIDTH)
        rect = anchored(canvas.bounds, Anchor.TOP_LEFT, _SIZE, 14)
        words = voyage.stop.port.title, self._port_words(), self._hands_words(controller)
        _draw_frame(canvas, (*rect.topleft, *rect.size), words, voyage.toll, voyage.hands, *self._hands(controller))
        ink, draw = AQUA if chips >= voyage.toll else SALMON, canvas.figure if controller.counting(0) else canvas.text
        draw(f"{chips:,}", (rect.x + 54, rect.y + 62), heading(34, ink), "left")
        draw_against(canvas, FRect(rect.x + 18, rect.y + 92, rect.w - 36, 12), chips, voyage.toll)
        if not controller.counting(0):
            canvas.text(against_words(chips, voyage.toll), (rect.right - 18, rect.y + 74), bold(15, ink), "right")


def _draw_frame(
    canvas: Canvas, place: Box, words: tuple[str, str, str], toll: int, hands: int, done: int, playing: bool
) -> None:
    rect, (port, stage, left) = FRect(place), words
    inner = rect.inflate(-36, 0)
    canvas.box(rect, faded(NIGHT, 0.94), 18, faded(GOLD, 0.7), 2)
    canvas.row(port, stage, FRect(inner.x, rect.y + 12, inner.w, 22), heading(19, CREAM), bold(16, MUTED))
    canvas.art("icons/coin", (inner.x + 14, rect.y + 62), 30)
    canvas.text(f"Toll {toll:,}", (inner.right, rect.y + 53), heading(23), "right")
    for number in range(hands):
        colour = STEEL if number < done else GOLD if number == done and playing else CREAM
        canvas.box(FRect(inner.x + 21 * number, rect.y + 121, 16, 23), colour, 3)
    canvas.text(left, (inner.right, rect.y + 133), bold(19, GOLD if hands - done <= 1 else CREAM), "right")

"""The movements that only a table with bets and private hands has."""

from game.engine.cards import Cards
from game.scenes.table.board import Board, Flight
from game.ui.canvas import Point
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.timeline import Script, Timeline, ease_in_out, linear
from game.views.banter import Banter, TableEvent
from game.views.card_moves import CHIPS, FLIP, CardMoves, HandBoard
from game.views.dealer import Dealer


class Moves(CardMoves):
    board: Board

    def __init__(self, stage: Stage[Scene], timeline: Timeline, board: Board, dealer: Dealer, banter: Banter) -> None:
        super().__init__(stage, timeline, board, dealer)
        self._banter = banter

    def remark(self, moment: TableEvent) -> None:
        self.dealer.say(*self._banter.on(moment))

    def turn_up(self, hand: HandBoard, cards: Cards) -> Script:
        """A whole face-down hand at once."""
        self.cue("flip")
        for sprite, card in zip(hand.cards, cards, strict=True):
            sprite.card = card
            self.timeline.tween(sprite, FLIP, ease_in_out, turn=1)
        yield FLIP

    def turn_down(self, hand: HandBoard) -> Script:
        hand.value = None
        for sprite in hand.cards:
            self.timeline.tween(sprite, FLIP, ease_in_out, turn=0)
        yield FLIP
        for sprite in hand.cards:
            sprite.card = None

    def fly(self, amount: int, start: Point, end: Point, width: float, vanish: bool = False) -> Script:
        flight = Flight(amount, *start, width)
        self.board.flights.append(flight)
        self.timeline.tween(flight, CHIPS, ease_in_out, x=end[0], y=end[1])
        yield CHIPS * 0.7
        yield self.timeline.tween(flight, CHIPS * 0.3, linear, opacity=0 if vanish else 1)
        self.board.flights.remove(flight)

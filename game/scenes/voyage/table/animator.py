"""Plays what has happened in the run onto a port's board. It changes nothing of the run."""

from copy import copy
from dataclasses import replace

from game.art.dealer import Grip
from game.engine.cards import HAND_SIZE, Card
from game.engine.hands import arrange
from game.scenes.table.layout import DEALER, SHOE
from game.scenes.voyage.table.board import PortBoard
from game.scenes.voyage.table.count_out import count_out
from game.scenes.voyage.table.layout import HAND
from game.scenes.voyage.table.lines import Occasion, line_for
from game.ui.timeline import Script
from game.views.card_moves import FLIP, SLIDE, CardMoves, HandBoard
from game.views.hand import Spread
from game.voyage.forecast import HandView
from game.voyage.voyage import PlayedHand, Voyage

_CARD_GAP, _REVEAL_GAP, _NEW_CARD_LOOK, _SUSPENSE = 0.05, 0.13, 0.25, 0.5
_SHOE_LIP = SHOE[0] - 40, SHOE[1] - 14
_CARD_TOP = DEALER.centre[1] - 52


class PortAnimator:
    def __init__(self, moves: CardMoves, board: PortBoard, voyage: Voyage) -> None:
        self._moves, self._timeline, self._board, self._voyage = moves, moves.timeline, board, voyage

    def remark(self, occasion: Occasion) -> None:
        run = self._voyage.run
        self._moves.dealer.say(*line_for(occasion, run.stop.boss, run.hands_played + run.stop.number))

    def deal(self, view: HandView) -> Script:
        board, moves, dealer = self._board, self._moves, self._moves.dealer
        moves.clear_away(board.player)
        board.dealer, board.player, board.played, board.count = HandBoard(), HandBoard(), None, None
        board.build = view.build
        dealer.say("")
        moves.cue("shuffle", telling=True)
        yield moves.reach(_SHOE_LIP, Grip.PINCH, 0.12)
        dealer.reach(self._timeline, dealer.right, (HAND.centre[0] + 90, 330), _CARD_GAP * HAND_SIZE, Grip.PINCH)
        for place, card in enumerate(arrange(view.cards)):
            moves.deal_card(board.player, HAND, place, card)
            yield _CARD_GAP
        dealer.reach(self._timeline, dealer.right, (DEALER.places[2][0], _CARD_TOP), _CARD_GAP * HAND_SIZE, Grip.PINCH)
        for place in reversed(range(HAND_SIZE)):
            moves.deal_card(board.dealer, DEALER, place, view.shown[place] if place < len(view.shown) else None)
            yield _CARD_GAP
        board.dealer.cards.reverse()
        moves.rest(SLIDE)
        yield SLIDE + FLIP - _CARD_GAP
        board.view = view

    def change(self, view: HandView) -> Script:
        """After a swap or a tool: whatever cards differ are taken away, dealt or turned over."""
        board, moves = self._board, self._moves
        new = [card for card in view.cards if card not in board.cards]
        leaving = [place for place, card in enumerate(board.cards) if card not in view.cards]
        board.view, board.picked = None, ()
        if new:
            yield from self._replace(board.player, HAND, dict(zip(leaving, new, strict=True)))
            yield _NEW_CARD_LOOK
            yield from moves.sort(board.player, HAND)
        if (first := board.dealer.cards[0].card) and first != view.shown[0]:
            yield from self._replace(board.dealer, DEALER, {0: view.shown[0]})
        yield from self._turn_over(view.shown)
        self._catch_up()
        board.view, board.build = view, view.build

    def _replace(self, hand: HandBoard, spread: Spread, cards: dict[int, Card]) -> Script:
        moves = self._moves
        for place in reversed(cards):
            self._timeline.play(moves.take_card(hand, place, _SHOE_LIP))
            yield _CARD_GAP
        yield SLIDE
        for place, card in cards.items():
            moves.deal_card(hand, spread, place, card)
            hand.cards.insert(place, hand.cards.pop())
            yield 2 * _CARD_GAP
        moves.rest(SLIDE)
        yield SLIDE + FLIP - _CARD_GAP

    def _turn_over(self, cards: tuple[Card, ...], suspense: float = 0) -> Script:
        """`suspense` is a wait before the last card."""
        hidden = [
            (sprite, card) for sprite, card in zip(self._board.dealer.cards, cards, strict=False) if not sprite.card
        ]
        for sprite, card in hidden:
            yield self._moves.reach((sprite.x + 1, _CARD_TOP), Grip.PINCH, _REVEAL_GAP)
            yield suspense * (card == cards[-1])
            sprite.in_perspective = True
            self._timeline.play(self._moves.flip(sprite, card))
        if hidden:
            yield FLIP
            self._moves.rest()

    def settle(self, played: PlayedHand) -> Script:
        board, moves = self._board, self._moves
        moves.dealer.say("")
        if played.dealer:
            moves.cue("chip")
            yield from self._turn_over(played.dealer, _SUSPENSE * (0 < played.view.toll_chance < 1))
            yield from moves.sort(board.dealer, DEALER)
        board.view, board.played = None, played
        if played.pay:
            yield from count_out(moves, board, played)
        else:
            moves.cue("loss" if played.dealer else "fold", telling=True)
            moves.dim_all_but(board.player, ())
            yield 0.2
        self._catch_up()
        board.pearls = played.view.build.moment.pearls + played.pearls
        # The port's rule stays on show after its last hand.
        board.build = replace(self._voyage.build, rule=board.build.rule)
        self.remark(_occasion_of(played))
        if played.after.made:
            moves.cue("toll-made", telling=True)

    def _catch_up(self) -> None:
        board, voyage = self._board, self._voyage
        board.visit, board.tally = copy(voyage.run.visit), voyage.run.visit.tally
        # A plank that this hand broke is broken on the receipt.
        board.planks = max(board.planks, voyage.planks)


def _occasion_of(played: PlayedHand) -> Occasion:
    after = played.after
    if after.made:
        return Occasion.TOLL_MADE
    if not (after.hands_left and after.raises_left):
        return Occasion.TOLL_MISSED
    if played.pay:
        return Occasion.WELL_PAID if 3 * played.pay >= after.toll else Occasion.PAID
    return Occasion.UNPAID if played.dealer else Occasion.FOLD

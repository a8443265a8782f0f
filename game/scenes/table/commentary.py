"""A table's cards in words. Only the board is read, so nothing is told that is not yet face up."""

from game.engine.cards import faces
from game.engine.words import hand_name
from game.language import _
from game.scenes.table.controller import TableController
from game.views.card_moves import HandBoard
from game.views.dead_cards import in_order


def face_up(hand: HandBoard) -> str:
    """A seat's face-up cards, with the hand's name if the screen shows it."""
    cards = faces(tuple(sprite.card for sprite in hand.cards if sprite.card))
    return f"{cards}, {hand_name(hand.value)}" if hand.value else cards


def dealers_cards(controller: TableController) -> str:
    """The up cards while anybody decides, and the whole hand once it is all turned over."""
    board = controller.board
    if board.dealer.value:
        return _("The dealer has {cards}.", cards=face_up(board.dealer))
    shown = tuple(sprite.card for sprite in board.dealer.cards if sprite.card)
    if (
        board.origin is None
        or board.dealing
        or board.finished
        or len(shown) > (board.rules or controller.table.rules).shown
    ):
        return ""
    shows = _("The dealer shows {cards}.", cards=faces(shown)) if shown else _("The dealer shows no card.")
    return shows + " " + _("Dead cards: {cards}.", cards=faces(in_order(board.dead))) if board.dead else shows


def celebration(controller: TableController) -> str:
    show = controller.board.spectacle
    return f"{show.title.capitalize()} {show.note}" if show and show.title_in else ""

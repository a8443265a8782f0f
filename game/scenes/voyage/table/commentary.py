"""A port's hand in words, for speech. Only the board is read, so nothing is told that is not yet face up."""

from collections.abc import Iterator

from game.engine.cards import faces
from game.language import _, ngettext, stated
from game.scenes.table.commentary import face_up
from game.scenes.voyage.table import words
from game.scenes.voyage.table.board import PortBoard
from game.scenes.voyage.table.pays import picked_chances
from game.views.amounts import amount


def result(board: PortBoard) -> Iterator[str]:
    if board.played and board.played.dealer:
        yield _("The dealer has {cards}.", cards=face_up(board.dealer))
    if board.played:
        yield words.verdict(board.played)


def hand(board: PortBoard) -> Iterator[str]:
    if board.played and board.played.pay:
        yield _("You are paid {pay}.", pay=amount(board.played.pay))
    if not (view := board.view):
        return
    yield _("You hold {cards}: {hand}.", cards=faces(board.cards), hand=words.name_of(view))
    yield _("The dealer shows {cards}.", cards=faces(view.shown)) if view.shown else _("The dealer shows no card.")
    if view.foreseen:
        yield _("Next in the shoe: {cards}.", cards=faces(view.foreseen))
    if board.picked:
        chances = words.type_words(picked_chances(view, board.picked))
        yield " ".join((_("Picked: {cards}.", cards=faces(board.picked)), chances))
    else:
        endings = (stated(headline, result) for headline, result in map(words.ending_words, view.endings))
        yield " ".join((words.worth_words(view.score), _("If you Raise:"), *endings))
        yield prompt(board)


def prompt(board: PortBoard) -> str:
    if not board.view or not (swaps := board.view.swaps_left):
        return ""
    pick = ngettext("Pick a card to swap.", "Pick up to {count} cards to swap.", board.view.build.rules.swap_size)
    return " ".join((pick, _("This hand has {swaps} swaps left.", swaps=swaps))) if swaps > 1 else pick

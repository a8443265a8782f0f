"""Over the sea: the tally against the toll, the hands and Raises that are left, and the Pearls and planks."""

from pygame import FRect

from game.language import _
from game.scenes.voyage.table.board import PortBoard
from game.scenes.voyage.words import hands_left_words, port_title, raises_left_words
from game.ui.canvas import Canvas, Point
from game.ui.layout import Anchor, anchored
from game.ui.theme import AQUA, CREAM, GOLD, MUTED, NIGHT, SALMON, SLATE, STEEL, bold, faded, heading, mix
from game.views.amounts import amount
from game.voyage.chart import Stop

_SIZE = (400, 168)


def _place(canvas: Canvas) -> FRect:
    return anchored(canvas.bounds, Anchor.TOP_LEFT, _SIZE, 14)


def tally_at(canvas: Canvas) -> Point:
    return _place(canvas).x + 70, _place(canvas).y + 60


def standing(board: PortBoard) -> str:
    visit = board.visit
    if visit.made:
        return _(
            "The tally is {tally}, and the toll of {toll} is made.", tally=amount(visit.tally), toll=amount(visit.toll)
        )
    left = f"{hands_left_words(visit.hands_left)}. {raises_left_words(visit.raises_left)}."
    return "\n".join(
        (_("The tally is {tally}, and the toll is {toll}.", tally=amount(visit.tally), toll=amount(visit.toll)), left)
    )


def draw_signboard(canvas: Canvas, board: PortBoard, stop: Stop) -> None:
    rect, visit = _place(canvas), board.visit
    inner = rect.inflate(-36, 0)
    canvas.box(rect, faded(NIGHT, 0.94), 18, faded(GOLD, 0.7), 2)
    canvas.keep_clear(rect)
    canvas.row(
        stop.port.title, port_title(stop), FRect(inner.x, rect.y + 13, inner.w, 22), heading(19, CREAM), bold(16, MUTED)
    )
    toll = canvas.text(
        _("Toll {toll}", toll=amount(visit.toll)), (inner.right, rect.y + 62), heading(25), "right", inner.w / 2
    )
    at, tally = (inner.x, rect.y + 60), amount(round(board.tally))
    if board.tally == visit.tally:
        canvas.text(tally, at, heading(38, AQUA), room=inner.w - toll - 12)
    else:
        canvas.figure(tally, at, heading(min(38, 330 // len(tally)), AQUA), "left")
    _draw_bar(canvas, FRect(inner.x, rect.y + 86, inner.w, 13), board)

    hands = visit.hands_played + visit.hands_left
    step = min(17, 180 / hands)
    for number in range(hands):
        canvas.box(
            FRect(inner.x + step * number, rect.y + 111, step - 3.5, 21),
            CREAM if number < visit.hands_left else STEEL,
            3,
        )
    raises = visit.raises_left + visit.raises_spent
    step = min(36, 150 / max(1, raises - 1))
    for number in range(raises):
        at = inner.right - 15 - step * (raises - 1 - number), rect.y + 122
        left = number < visit.raises_left
        canvas.dot(at, 14, AQUA if left else SLATE, CREAM if left else STEEL, 2.5)
        canvas.dot(at, 7, None, NIGHT if left else STEEL, 2)
    ink = [SALMON if left <= 1 and not visit.made else CREAM for left in (visit.hands_left, visit.raises_left)]
    words = hands_left_words(visit.hands_left), raises_left_words(visit.raises_left)
    canvas.row(*words, FRect(inner.x, rect.y + 140, inner.w, 20), bold(17, ink[0]), bold(17, ink[1]))


def _draw_bar(canvas: Canvas, rect: FRect, board: PortBoard) -> None:
    """Behind the tally lie the places that each paying outcome of a Raise would take it to."""
    toll = max(1, board.visit.toll)
    canvas.box(rect, SLATE, rect.h / 2)
    pays = (
        sorted({ending.pay for ending in board.view.endings} - {0}, reverse=True)
        if board.view and not board.picked
        else []
    )
    reaches = [(board.tally + pay, mix(SLATE, AQUA, 0.25 + 0.2 * place)) for place, pay in enumerate(pays)]
    for reach, colour in (*reaches, (board.tally, AQUA)):
        if reach:
            canvas.box(FRect(rect.topleft, (max(rect.h, rect.w * min(1, reach / toll)), rect.h)), colour, rect.h / 2)


def draw_means(canvas: Canvas, board: PortBoard, most_planks: int) -> None:
    beside = _place(canvas)
    rect = FRect(beside.right + 8, beside.y, 24 + 28 * max(3, most_planks), 70)
    canvas.box(rect, faded(NIGHT, 0.94), 16)
    canvas.keep_clear(rect)
    canvas.art("icons/pearl", (rect.x + 26, rect.y + 21), 26)
    canvas.text(amount(board.pearls), (rect.x + 46, rect.y + 21), heading(22, CREAM), room=rect.w - 54)
    for plank in range(most_planks):
        whole, at = plank < board.planks, (rect.x + 26 + 28 * plank, rect.y + 51)
        canvas.art("icons/plank" if whole else "icons/plank-broken", at, 28, opacity=1 if whole else 0.45)

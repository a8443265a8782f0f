"""Paints a port's beach, table and cards."""

from pygame import FRect

from game.art import cards, felt
from game.art.felt import Dress
from game.language import pgettext
from game.scenes.table.drawing import SHOE_WIDTH, draw_empty_places
from game.scenes.table.layout import MIDDLE, SHOE, SOLO
from game.scenes.voyage.table.aboard import draw_tags
from game.scenes.voyage.table.board import PortBoard
from game.scenes.voyage.table.layout import FORESEEN
from game.scenes.voyage.table.words import name_of
from game.ui.canvas import Canvas, centred
from game.ui.theme import CREAM, GOLD, NIGHT, SALMON, body, bold, faded, heading
from game.views.charms import draw_house_rule, draw_mark
from game.views.dealer import Dealer
from game.views.hand import CardStyle, draw_hand
from game.voyage.chart import Stop
from game.voyage.house_rules import HouseRule
from game.voyage.wares import Mark


def draw_setting(canvas: Canvas, dress: Dress, dealer: Dealer) -> None:
    canvas.stamp(felt.table(canvas.viewport, SOLO.shape, dress), 0, 0)
    felt.draw_sea_life(canvas, dress.sky, dealer.ambient.seconds)
    canvas.art("table/shoe", SHOE, SHOE_WIDTH)
    dealer.draw_body(canvas)


def draw_welcome(canvas: Canvas, stop: Stop, rule_words: str) -> None:
    """Until the first deal, the port's rule lies in the middle of the felt."""
    if stop.rule is HouseRule.CALM:
        return
    rect, ink = centred((MIDDLE, 432), 560, 116), SALMON if stop.boss else GOLD
    canvas.panel(rect, ink)
    canvas.keep_clear(rect)
    draw_house_rule(canvas, stop.rule, (rect.x + 62, rect.centery), 92)
    words = FRect(rect.x + 122, rect.y + 50, rect.w - 138, rect.h - 56)
    canvas.text(stop.rule.title, (words.x, rect.y + 30), heading(30, ink), room=words.w)
    canvas.paragraph(rule_words, words, body(20))


def draw_cards(canvas: Canvas, board: PortBoard, style: CardStyle) -> None:
    if not board.player.cards and not board.sweep:
        draw_empty_places(canvas, SOLO)
    if board.view and (foreseen := board.view.foreseen):
        for card, at in zip(
            foreseen, cards.row_of(FORESEEN, min(42, 72 / max(1, len(foreseen) - 1)), len(foreseen)), strict=True
        ):
            cards.draw_face(canvas, card, at, 40, style.four_colour)
        canvas.pill(
            pgettext("cards in the shoe", "Next"),
            (FORESEEN[0], FORESEEN[1] - 40),
            bold(14),
            faded(NIGHT, 0.92),
            90,
            padding=0.9,
        )
    board.draw_cards(canvas, style)
    draw_hand(canvas, board.player.cards, style, board.sway)
    _draw_marks(canvas, board)
    if view := board.view or (board.played and board.played.view):
        canvas.pill(name_of(view), (MIDDLE, 700), bold(18, CREAM), faded(NIGHT, 0.94), 420)


def _draw_marks(canvas: Canvas, board: PortBoard) -> None:
    count = board.count
    for sprite in board.player.cards:
        if sprite.card and sprite.turn == 1 and (mark := board.build.marks.get(sprite.card)):
            x, y = sprite.swayed(board.sway)
            with canvas.fading(1 if board.build.rules.marks_count else 0.3):
                draw_mark(canvas, mark, (x, y), sprite.width)
            steps = [step for step in board.steps if isinstance(step.source, Mark) and sprite.card in step.cards]
            if sprite.card not in board.picked:
                draw_tags(canvas, steps, (x + 12, y + 12), count.pulse if count and count.firing in steps else 0)

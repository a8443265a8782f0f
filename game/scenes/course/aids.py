"""What a step shows besides cards: the pay table, a bar chart, or piles of chips."""

from pygame import FRect

from game.art import cards, chips
from game.engine.bankroll import Currency
from game.language import _, number
from game.learn.course.steps import COURSE_RULES, Aid, Beside, Chart, Piles
from game.learn.pays import pays_in_words
from game.scenes.course.exhibit import AID, FELT
from game.ui.canvas import Canvas, centred
from game.ui.theme import AQUA, BLACK, CORAL, CREAM, GOLD, MUTED, SLATE, body, bold, faded, heading
from game.views.pay_table import draw_pay_table


def aid_in_words(aid: Aid | None) -> str:
    match aid:
        case Beside.PAY_TABLE:
            return pays_in_words(COURSE_RULES)
        case Chart():
            bars = "; ".join(f"{bar.label}, {bar.figure}" for bar in aid.bars)
            return _("A chart: {title}.", title=aid.title) + f" {bars}. {aid.caption}"
        case Piles():
            return "\n".join(f"{pile.label} {number(pile.chips)}. {pile.note}" for row in aid.rows for pile in row)
    return ""


def draw_aid(canvas: Canvas, aid: Aid | None) -> None:
    match aid:
        case Beside.PAY_TABLE:
            draw_pay_table(canvas, COURSE_RULES, (*AID.topleft, *AID.size), None)
        case Chart():
            _draw_chart(canvas, aid)
        case Piles():
            _draw_piles(canvas, aid)


def _draw_chart(canvas: Canvas, chart: Chart) -> None:
    card = FELT.inflate(-60, -60)
    canvas.panel(card)
    canvas.text(chart.title, (card.centerx, card.y + 40), heading(26, AQUA), "centre", card.w - 40)
    canvas.text(chart.caption, (card.centerx, card.bottom - 30), body(17, MUTED), "centre", card.w - 40)
    room = FRect(card.x + 36, card.y + 76, card.w - 72, card.h - (136 if chart.caption else 100))
    pitch, longest = min(92, room.h / len(chart.bars)), max(bar.length for bar in chart.bars)
    for index, bar in enumerate(chart.bars):
        y = room.centery + (index - (len(chart.bars) - 1) / 2) * pitch
        canvas.text(bar.label, (room.x, y), body(21), room=210)
        canvas.text(bar.figure, (room.right, y), bold(22), "right", room.w - 628)
        canvas.meter(FRect(room.x + 220, y - 10, 400, 20), bar.length / longest, GOLD if bar.good else CORAL, SLATE)


def _draw_piles(canvas: Canvas, piles: Piles) -> None:
    """The chips lie side by side, so that a beginner can count them."""
    for index, row in enumerate(piles.rows):
        y = FELT.centery + (index - (len(piles.rows) - 1) / 2) * 256
        for pile, (x, __) in zip(row, cards.row_of((FELT.centerx, y), 408, len(row)), strict=True):
            canvas.box(centred((x, y), 388, 236), faded(BLACK, 0.18), 20, faded(GOLD, 0.6), 2)
            canvas.text(f"{pile.label} {number(pile.chips)}", (x, y - 78), heading(30, CREAM), "centre", 360)
            values = chips.as_chips(pile.chips)
            for value, at in zip(values, cards.row_of((x, y + 4), 90, len(values)), strict=True):
                chips.draw_chip(canvas, value, at, 84, Currency.CHIPS)
            canvas.text(pile.note, (x, y + 84), bold(21), "centre", 360)

"""The middle of a port's felt: chips × odds × boost, what a Raise can come to, and the result."""

import math

from pygame import FRect

from game.engine.settlement import Outcome
from game.language import _
from game.scenes.table.layout import MIDDLE
from game.scenes.voyage.table import words
from game.scenes.voyage.table.board import CountOut, PortBoard
from game.scenes.voyage.table.layout import ENDINGS, FORMULA_Y, VERDICT_Y
from game.scenes.voyage.table.signboard import tally_at
from game.ui import text
from game.ui.canvas import Canvas, centred
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, NIGHT, PINK, Colour, bold, faded, heading, mix
from game.views.amounts import amount
from game.views.charms import STAT_COLOURS, STAT_NAMES, TIMES
from game.voyage.effects import Stat, figure
from game.voyage.forecast import Ending

_BOX, _SIGN, _ROOM = (88, 56), 26, 660
_ORDER = Outcome.WIN, Outcome.NO_QUALIFY, Outcome.LOSE, Outcome.TIE


def draw_middle(canvas: Canvas, board: PortBoard, with_boost: bool) -> None:
    if board.count:
        _draw_formula(canvas, board.count, with_boost, board.sway)
    elif board.view and not board.picked:
        score = board.view.score
        _draw_formula(canvas, CountOut(score.chips, score.odds, score.boost), with_boost, 0)
        _draw_endings(canvas, board.view.endings)
    if board.played:
        ink, fill = (INK, AQUA) if board.played.pay else (CREAM, faded(NIGHT, 0.94))
        canvas.pill(words.verdict(board.played), (MIDDLE + 16, VERDICT_Y), bold(18, ink), fill, _ROOM)


def _draw_formula(canvas: Canvas, count: CountOut, with_boost: bool, sway: float) -> None:
    values = {Stat.CHIPS: count.chips, Stat.ODDS: count.odds, Stat.BOOST: count.boost}
    boxes = [
        (
            figure(value),
            str(STAT_NAMES[stat]),
            STAT_COLOURS[stat],
            count.firing is not None and count.firing.stat is stat,
        )
        for stat, value in values.items()
        if stat is not Stat.BOOST or with_boost or value != 1
    ]
    if count.times > 1:
        boxes.append((str(count.times), str(TIMES), AQUA, True))
    # Text is made for each size, so sizes move in a few large steps.
    total, style = amount(count.total), heading(36 + 8 * round(2 * count.heat + count.pulse), shine=True)
    room = _ROOM - len(boxes) * (_BOX[0] + _SIGN)
    width = min(room, max(120, text.width(total, heading(52))))
    x = MIDDLE + 16 + sway - (_ROOM - room + width) / 2
    for box in boxes:
        _draw_box(canvas, FRect(x, FORMULA_Y - _BOX[1] / 2, *_BOX), *box[:3], count.pulse * box[3])
        if box[3] and count.firing and count.pulse:
            # What has just fired rises out of its box.
            with canvas.floating(), canvas.fading(min(1, 3 * count.pulse)):
                at = x + _BOX[0] / 2, FORMULA_Y - 78 + 30 * count.pulse**2
                canvas.text(words.tag_of(count.firing), at, heading(48, box[2], shine=True), "centre", 240)
        x += _BOX[0] + _SIGN
        canvas.text("=" if box is boxes[-1] else "×", (x - _SIGN / 2, FORMULA_Y), heading(22, CREAM), "centre")
    at = x + width / 2, FORMULA_Y - 2
    if count.heat:
        canvas.glow(centred(at, 150, 40), faded(mix(GOLD, PINK, 0.5), 0.9), 20, 30, count.heat)
    canvas.text(total, at, style, "centre", min(room, width + 16))
    canvas.keep_clear(centred((MIDDLE + 16, FORMULA_Y), _ROOM, _BOX[1]))


def _draw_box(canvas: Canvas, rect: FRect, value: str, name: str, colour: Colour, pulse: float) -> None:
    if pulse:
        canvas.glow(rect, colour, 14, 16, pulse)
    rect = rect.move(0, -8 * math.sin(math.pi * pulse))
    canvas.box(rect, NIGHT, 14, colour, 2.5)
    style = heading(28 + 6 * round(pulse), colour)
    canvas.text(value, (rect.centerx, rect.y + 21), style, "centre", rect.w - 10)
    canvas.text(name, (rect.centerx, rect.y + 44), bold(14, colour), "centre", rect.w - 10)


def draw_flight(canvas: Canvas, count: CountOut) -> None:
    """The total, on its way to the tally."""
    if 0 < count.flown < 1:
        (x, y), (to_x, to_y), share = (MIDDLE + 220, FORMULA_Y), tally_at(canvas), count.flown
        at = x + (to_x - x) * share, y + (to_y - y) * share - 90 * math.sin(math.pi * share)
        with canvas.floating():
            canvas.text(f"+{amount(count.total)}", at, heading(52, shine=True), "centre", 320)


def _draw_endings(canvas: Canvas, endings: tuple[Ending, ...]) -> None:
    """A tie is nearly always too rare for a card of its own, so it shares the last one."""
    ordered = sorted(endings, key=lambda ending: _ORDER.index(ending.outcome))
    tie = ordered.pop() if len(ordered) == len(_ORDER) else None
    row = centred(ENDINGS.center, ENDINGS.w / 3 * len(ordered), ENDINGS.h)
    for ending, rect in zip(ordered, split(row, len(ordered), 8), strict=True):
        headline, result = words.ending_words(ending)
        if tie and ending is ordered[-1]:
            headline = _(
                "{chance} dealer wins, {tie} tie", chance=words.chance(ending.chance), tie=words.chance(tie.chance)
            )
        ink, fill = (INK, AQUA) if ending.makes_toll else (GOLD if ending.pay else MUTED, faded(NIGHT, 0.92))
        canvas.box(rect, fill, 14)
        canvas.keep_clear(rect)
        canvas.text(
            headline, (rect.centerx, rect.y + 15), bold(15, INK if ending.makes_toll else CREAM), "centre", rect.w - 12
        )
        canvas.text(result, (rect.centerx, rect.y + 35), bold(17, ink), "centre", rect.w - 12)

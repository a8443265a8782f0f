"""The last few hands, in a slim strip on the far rail that opens the review."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from pygame import FRect

from game.art.furniture import RAIL, RAIL_TOP
from game.engine.words import signed
from game.language import _, labelled
from game.scenes.review import ReviewScene
from game.scenes.table.controller import TableController
from game.scenes.table.panel import Panel
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.theme import CREAM, NIGHT, STEEL, bold, tone
from game.ui.widgets import Hotspot, Look, Widget, shortcut
from game.views import keys
from game.views.corner import draw_key

_STRIP = FRect(138, RAIL_TOP, 300, RAIL)
_MOST = 6
_TITLE_ROOM, _GAP = 86, 9


class Recent(Panel):
    def widgets(self, controller: TableController) -> Iterator[Widget]:
        entries = controller.context.profile.ledgers[controller.currency].entries
        shown = entries[-_MOST - 1 : -1] if controller.lagging else entries[-_MOST:]
        nets = tuple(entry.record.settlement.net for entry in reversed(shown))
        review = partial(self._review, controller)
        if nets and not controller.board.spectacle:
            strip = FRect(_STRIP.topleft, (_width(nets), RAIL))
            tip = _("Your last hands, newest first")
            about = labelled(tip, ", ".join(map(signed, nets))) if controller.context.preferences.speech else ""
            yield Hotspot(
                _("Review"), strip, review, intent=keys.REVIEW, paint=partial(_paint, nets), tip=tip, about=about
            )
        else:
            yield shortcut(keys.REVIEW, review)

    @staticmethod
    def _review(controller: TableController) -> None:
        controller.stage.push(ReviewScene(controller.context, controller.currency))


def _room_for(net: int) -> float:
    return text.width(signed(net), bold(14)) + _GAP


def _fitting(nets: tuple[int, ...]) -> tuple[int, ...]:
    ends = accumulate(map(_room_for, nets), initial=_TITLE_ROOM)
    return nets[: sum(end <= _STRIP.w for end in ends) - 1]


def _width(nets: tuple[int, ...]) -> float:
    return _TITLE_ROOM + sum(map(_room_for, _fitting(nets)))


def _paint(nets: tuple[int, ...], canvas: Canvas, rect: FRect, look: Look) -> None:
    canvas.box(rect, STEEL if look.hovered else NIGHT, RAIL / 2)
    canvas.text(_("Review") + " ›", (rect.x + 14, rect.centery), bold(15, CREAM), room=_TITLE_ROOM - 22)
    x = rect.x + _TITLE_ROOM - 4
    for net in _fitting(nets):
        canvas.text(signed(net), (x, rect.centery), bold(14, CREAM if look.hovered else tone(net)))
        x += _room_for(net)
    if look.hinted:
        draw_key(canvas, keys.REVIEW, (rect.x - 8, rect.centery))

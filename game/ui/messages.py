"""Words over any scene: a toast that passes, and a notice that stays until it is put away."""

from dataclasses import dataclass

from pygame import FRect

from game.ui import text
from game.ui.canvas import Canvas, Point, centred
from game.ui.intents import DISMISS
from game.ui.theme import BLACK, CREAM, INK, SALMON, WIDTH, Colour, bold, faded
from game.ui.widgets import Callback, Look, Widget, draw_hint

_STYLE = bold(18, INK)
_ROOM = 900


def _draw_card(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    canvas.glow(rect.move(0, 3), faded(BLACK, 0.6), 16, 10)
    canvas.box(rect, colour, 18)


def draw_toast(canvas: Canvas, words: str, colour: Colour, at: Point) -> None:
    rect = centred(at, min(_ROOM, text.width(words, _STYLE) + 12), text.height(words, _STYLE, _ROOM))
    rect.clamp_ip(canvas.bounds.inflate(-48, -24))
    with canvas.floating():
        _draw_card(canvas, rect.inflate(36, 14), colour)
        canvas.paragraph(words, rect, _STYLE, "centre", centred=True)


@dataclass
class _Notice(Widget):
    words: str = ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        button = centred((self.rect.right - 76, self.rect.centery), 124, 38)
        with canvas.floating():
            _draw_card(canvas, self.rect, SALMON)
            canvas.paragraph(self.words, FRect(self.rect.x + 18, self.rect.y + 8, 610, 72), _STYLE, centred=True)
            canvas.box(button, CREAM if look.hovered else faded(CREAM, 0.7), 12)
            canvas.text(self.label, (button.x + 20, button.centery), _STYLE)
            draw_hint(canvas, DISMISS, (button.right - 26, button.centery), INK)


def notice(words: str, dismiss: Callback) -> Widget:
    rect = centred((WIDTH / 2, 108), 780, 88)
    return _Notice("Got it", rect, dismiss, intent=DISMISS, anytime=True, radius=18, words=words, about=words)

"""Words over any scene: a tip beside a control, a toast that passes, and a notice that stays until it is put away."""

from dataclasses import dataclass

from pygame import FRect

from game.language import _
from game.ui import text
from game.ui.canvas import Canvas, Point, centred
from game.ui.intents import DISMISS
from game.ui.placement import free_place, place_popup
from game.ui.theme import BLACK, CREAM, INK, SALMON, WIDTH, Colour, Style, bold, faded
from game.ui.widgets import Callback, Look, Widget, draw_hint

_STYLE, _TIP = bold(18, INK), bold(15, INK)
# A popup wraps its words more narrowly where that finds it room.
_WIDTHS = (900, 560, 360, 220)
_SECONDS, _LETTERS_A_SECOND = 4.0, 40
_BUTTON = 140, 38


def _sizes(words: str, style: Style, padding: Point) -> list[Point]:
    sizes: list[Point] = []
    for room in _WIDTHS:
        width = max(text.width(line, style) for line in text.wrap(words, style, room)) + 2
        sizes.append((width + padding[0], text.height(words, style, width) + padding[1]))
    return sizes


def _draw_card(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    canvas.glow(rect.move(0, 3), faded(BLACK, 0.6), 16, 10)
    canvas.box(rect, colour, 18)


def draw_tip(canvas: Canvas, widget: Widget) -> None:
    y = widget.rect.top - 20 if widget.rect.top > canvas.bounds.top + 60 else widget.rect.bottom + 20
    rect = place_popup(canvas, _sizes(widget.tip, _TIP, (22, 6)), (widget.rect.centerx, y), reach=60)
    with canvas.floating():
        canvas.box(rect, CREAM, 13)
        canvas.paragraph(widget.tip, rect.inflate(-21, -6), _TIP, "centre", centred=True)


@dataclass(eq=False)
class Toast:
    words: str
    colour: Colour
    _age: float = 0

    def expires(self, dt: float) -> bool:
        self._age += dt
        return self._age >= _SECONDS + len(self.words) / _LETTERS_A_SECOND

    def draw(self, canvas: Canvas, at: Point) -> None:
        rect = place_popup(canvas, _sizes(self.words, _STYLE, (46, 14)), at, reach=320)
        with canvas.floating():
            _draw_card(canvas, rect, self.colour)
            canvas.paragraph(self.words, rect.inflate(-45, -14), _STYLE, "centre", centred=True)


class _Notice(Widget):
    def draw(self, canvas: Canvas, look: Look) -> None:
        button, words = centred((self.rect.right - 84, self.rect.centery), *_BUTTON), self.rect.inflate(-36, -16)
        words.w -= button.w + 9
        canvas.popups.append(self.rect)
        with canvas.floating():
            _draw_card(canvas, self.rect, SALMON)
            canvas.paragraph(self.about, words, _STYLE, centred=True)
            canvas.box(button, CREAM if look.hovered else faded(CREAM, 0.7), 12)
            canvas.text(self.label, (button.x + 16, button.centery), _STYLE, room=button.w - 62)
            draw_hint(canvas, DISMISS, (button.right - 26, button.centery), INK)


def notice(words: str, dismiss: Callback, bounds: FRect, others: list[Widget]) -> Widget:
    sizes = [(width, max(height, _BUTTON[1] + 12)) for width, height in _sizes(words, _STYLE, (_BUTTON[0] + 46, 16))]
    at = WIDTH / 2, 108
    rect = free_place(sizes, at, bounds, [other.rect for other in others]) or centred(at, *sizes[0])
    return _Notice(_("Got it"), rect, dismiss, intent=DISMISS, anytime=True, radius=18, about=words)

"""Good news in a corner. It takes no input, so play goes on beside it."""

from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.placement import place_popup
from game.ui.theme import AQUA, BLACK, CREAM, GOLD, body, bold, faded, heading

SECONDS = 4.0
_FADE = 0.25
_SIZE, _ART = (316, 76), 64


class News(NamedTuple):
    art: str
    kind: str
    title: str
    words: str


class NewsBox:
    def __init__(self) -> None:
        self.showing: News | None = None
        self._age = 0.0

    def show(self, news: News) -> None:
        self.showing, self._age = news, 0

    def advance(self, dt: float) -> bool:
        """Returns whether it looks any different."""
        before = self.showing, self._presence
        self._age += dt
        if self.showing is None or self._age >= SECONDS:
            self.showing, self._age = None, 0
        return before != (self.showing, self._presence)

    @property
    def _presence(self) -> float:
        return min(1, self._age / _FADE, (SECONDS - self._age) / _FADE)

    def draw(self, canvas: Canvas, still: bool) -> None:
        if self.showing is None:
            return
        news, presence = self.showing, 1 if still else self._presence
        corner = canvas.bounds.right - _SIZE[0] / 2, canvas.bounds.top + _SIZE[1] / 2
        rect = place_popup(canvas, [_SIZE], corner, reach=400).move(60 * (1 - presence) ** 2, 0)
        x, room = rect.x + _ART + 16, rect.w - _ART - 26
        with canvas.floating(), canvas.fading(presence):
            canvas.glow(rect.move(0, 3), faded(BLACK, 0.6), 16, 10)
            canvas.cover(rect)
            canvas.panel(rect, GOLD)
            canvas.art(news.art, (rect.x + 8 + _ART / 2, rect.centery), _ART)
            used = canvas.text(news.kind.upper(), (x + room, rect.y + 18), bold(14, AQUA), "right", room / 3)
            canvas.text(news.title, (x, rect.y + 18), heading(22), room=room - used - 8)
            canvas.paragraph(news.words, FRect(x, rect.y + 32, room, 40), body(15, CREAM))

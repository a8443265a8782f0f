"""The round buttons in the top right corner, each with its name beneath."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.language import pgettext
from game.ui.canvas import Canvas, Viewport
from game.ui.intents import Intent, cap
from game.ui.keymap import FACE_BUTTONS
from game.ui.layout import Anchor, anchored, split
from game.ui.theme import AQUA, CREAM, GOLD, INK, NIGHT, STEEL, WHITE, bold, faded
from game.ui.widgets import Look, Widget, draw_face_button

_CELL, _RADIUS = (58, 64), 21


@dataclass
class CornerButton(Widget):
    icon: str = ""
    # None unless it is a switch.
    on: bool | None = None
    # What waits behind it. It shows as a small dot, and in words only as a tip or aloud.
    mark: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tip = self.mark or self.tip

    @property
    def state(self) -> str:
        return "" if self.on is None else pgettext("switch", "on") if self.on else pgettext("switch", "off")

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, fill = self.rect, AQUA if self.on else STEEL if look.hovered else faded(NIGHT, 0.92)
        at = rect.centerx, rect.y + _RADIUS
        canvas.dot(at, _RADIUS, fill, faded(WHITE, 0.4), 1.5)
        canvas.art(f"icons/{self.icon}", at, 21, INK if self.on else CREAM)
        if self.mark:
            canvas.dot((at[0] + 15, at[1] - 15), 7, GOLD, NIGHT, 2)
        if self.intent and look.hinted:
            draw_key(canvas, self.intent, (at[0] + 16, at[1] - 16))
        canvas.pill(self.label, (rect.centerx, rect.bottom - 10), bold(14), faded(NIGHT, 0.6), rect.w + 12, padding=0.7)


def draw_key(canvas: Canvas, intent: Intent, at: tuple[float, float]) -> None:
    """A key's cap, for a control that has no room for it inside."""
    button = canvas.keymap.button(intent)
    if button in FACE_BUTTONS:
        canvas.dot(at, 13, CREAM)
        draw_face_button(canvas, button, at, INK)
    elif button:
        canvas.pill(cap(button), at, bold(14, INK), CREAM, padding=0.7)


def place_in_corner(buttons: Sequence[CornerButton], viewport: Viewport) -> Sequence[CornerButton]:
    row = anchored(viewport.bounds, Anchor.TOP_RIGHT, (_CELL[0] * len(buttons), _CELL[1]), 12).move(-2, 3)
    for button, cell in zip(buttons, split(row, len(buttons), 0), strict=True):
        button.rect = cell
    return buttons

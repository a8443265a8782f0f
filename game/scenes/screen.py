"""What most screens share: the dusk backdrop, and a top bar with a title and a way back."""

from collections.abc import Iterator

from pygame import FRect

from game.art import felt
from game.language import Words, later
from game.platform.inputs import Device, Input, Key, Press
from game.scenes.context import Context
from game.ui.canvas import Canvas
from game.ui.fields import Field
from game.ui.intents import BACK
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import NIGHT, WHITE, faded, heading
from game.ui.widgets import Flat, Widget

BAR = 52


def in_bar(stage: Stage[Scene], x: float, width: float) -> FRect:
    """The bar stays at the top of the window, which is above the stage when the window is tall."""
    return FRect(x, stage.viewport.bounds.top + 7, width, BAR - 14)


class Screen(Scene):
    back_label: Words = later("‹ Back")
    title_room = 300.0

    def __init__(self, context: Context, title: Words) -> None:
        super().__init__(context.stage)
        self.context = context
        self.title = title
        self._presses = 0

    def intercept(self, event: Input) -> bool:
        self._presses += isinstance(event, Key | Press)
        return False

    def widgets(self) -> Iterator[Widget]:
        yield Flat(str(self.back_label), in_bar(self.stage, 8, 116), self.leave, intent=BACK, filled=False, size=18)

    def leave(self) -> None:
        """Esc in a text field leaves only the field, unless the screen has just opened in it."""
        typing = any(isinstance(widget, Field) and widget.id == self.focus for widget in self.widgets())
        if typing and self.stage.input.device is Device.KEYBOARD and self._presses > 1:
            self.focus = None
        else:
            self.stage.pop()

    def covered(self) -> None:
        self.context.figures.stop_slow_count()

    def closed(self) -> None:
        self.context.figures.stop_slow_count()

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas)
        bounds = canvas.bounds
        canvas.box(FRect(bounds.topleft, (bounds.w, BAR)), faded(NIGHT, 0.94))
        canvas.box(FRect(bounds.x, bounds.y + BAR - 1, bounds.w, 1), faded(WHITE, 0.12))
        canvas.text(str(self.title), (140, bounds.top + BAR / 2), heading(25), room=self.title_room)

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(felt.dusk(canvas.viewport), 0, 0)

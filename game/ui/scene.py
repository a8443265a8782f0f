"""What every screen is: it lists its widgets, paints itself from its state, and says what it shows."""

from collections.abc import Hashable, Iterable

from pygame import FRect

from game.language import Words
from game.platform.inputs import Input, Key, Wheel
from game.ui.canvas import Canvas
from game.ui.global_controls import global_controls
from game.ui.stage import Stage
from game.ui.timeline import Timeline
from game.ui.widgets import Widget


class Scene:
    # An overlay shows the scene below it, dimmed.
    overlay = False
    # The height at which a toast looks for room first.
    toast_y = 672.0
    title: Words = ""

    def __init__(self, stage: "Stage[Scene]") -> None:
        self.stage = stage
        self.timeline = Timeline()
        # The id of the widget that has the focus.
        self.focus: Hashable = None

    # Controls

    def widgets(self) -> Iterable[Widget]:
        return ()

    def controls(self) -> list[Widget]:
        """The scene's own widgets, and those that work on every screen."""
        own = list(self.widgets())
        return [*own, *global_controls(self.stage, own)]

    def focused(self, widgets: Iterable[Widget]) -> Widget | None:
        return next((widget for widget in widgets if widget.id == self.focus and widget.focusable), None)

    @property
    def typing(self) -> FRect | None:
        """Where the text field with the focus is, if there is one."""
        focused = self.focused(self.widgets()) if self.focus else None
        return focused.rect if focused and focused.takes_text else None

    @property
    def hinted(self) -> bool:
        """Whether every control shows its key, and not only the one under the pointer."""
        return self.stage.input.by_keyboard

    # The picture

    def paint(self, canvas: Canvas) -> None:
        """Everything under the widgets. Painting changes nothing."""

    def paint_over(self, canvas: Canvas) -> None:
        """Everything over the widgets."""

    def update(self, dt: float) -> None:
        self.timeline.advance(self.stage.preferences.paced(dt))

    @property
    def animating(self) -> bool:
        """Whether the picture changes by itself, and so needs drawing without any input."""
        return self.timeline.busy

    # Speech

    def situation(self) -> str:
        """What is on show besides the controls. It is said on arrival, and each line again when that line changes."""
        return ""

    def details(self) -> str:
        """The rest of what is on show, which is said only on request."""
        return ""

    @property
    def page(self) -> Hashable:
        """When this changes, the whole situation is said, even lines that the last page had too."""
        return None

    # Input that is not for a widget

    def intercept(self, event: Input) -> bool:
        """Sees each input before the widgets do. Returns whether to keep it from them."""
        return False

    def interrupt(self) -> bool:
        """A key or button went down. Returns whether that skipped an animation, which uses up the press."""
        return False

    def key(self, key: Key) -> bool:
        """A key that no widget took. Returns whether the scene did."""
        return False

    def wheel(self, wheel: Wheel) -> None:
        pass

    def why_not_pad(self, pad: int) -> str | None:
        """A pad has been pressed. Returns why it has to wait."""
        return None

    # Coming and going

    def covered(self) -> None:
        """Another scene has opened over this one, which now stands still."""

    def closed(self) -> None:
        """This scene is leaving the stage, or the game is ending."""

    def lost_focus(self) -> None:
        """The player has switched to another window."""

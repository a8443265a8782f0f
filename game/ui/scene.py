"""A screen: it lists its widgets and paints itself, and this base routes input to them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pygame import FRect

from game.platform.inputs import ARROWS, Input, Key, Move, Press, Release, Typed, Wheel
from game.ui import focus, text
from game.ui.canvas import Canvas, Point, Stamp, centred
from game.ui.intents import ACTIVATE, NEXT_FOCUS
from game.ui.theme import BLACK, CREAM, INK, WHITE, bold, faded
from game.ui.timeline import Timeline
from game.ui.widgets import Action, Look, Widget

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Scene:
    # An overlay shows the scene below it, dimmed.
    overlay = False
    toast_y = 672.0

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.timeline = Timeline()
        self.focus = ""
        # Held so that its artwork is still there when the player comes back to it.
        self.last_stamps: list[Stamp] = []
        self._pressed: tuple[str, bool] | None = None

    def widgets(self) -> Iterable[Widget]:
        return ()

    def paint(self, canvas: Canvas) -> None:
        """Everything under the widgets. Painting changes nothing."""

    def paint_over(self, canvas: Canvas) -> None:
        """Everything over the widgets."""

    def preparations(self, canvas: Canvas) -> Iterable[Action]:
        """Slow drawing that will be wanted soon. The stage does it a piece at a time, in spare frames."""
        return ()

    @property
    def animating(self) -> bool:
        return self.timeline.busy

    @property
    def typing(self) -> FRect | None:
        """The text field that has the focus."""
        focused = self._focused(list(self.widgets())) if self.focus else None
        return focused.rect if focused and focused.takes_text else None

    def update(self, dt: float) -> None:
        self.timeline.advance(self.stage.preferences.paced(dt))

    def interrupt(self) -> bool:
        """A key or button went down. Returns whether that skipped something, which uses up the press."""
        return False

    def key(self, key: Key) -> bool:
        """A key that no widget took. Returns whether the scene did."""
        return False

    def wheel(self, wheel: Wheel) -> None:
        pass

    def covered(self) -> None:
        """Another scene has opened over this one, which now stands still."""

    def lost_focus(self) -> None:
        """The player has switched to another window."""

    def draw(self, canvas: Canvas, active: bool) -> None:
        self.paint(canvas)
        widgets = list(self.widgets())
        hovered = self._at(widgets, self.stage.pointer) if active and not self.stage.by_keyboard else None
        focused = self._focused(widgets) if active else None
        for widget in widgets:
            held = self._pressed is not None and self._pressed[0] == widget.name
            widget.draw(canvas, Look(widget is hovered, held and widget is hovered, widget is focused))
        if focused and self.stage.by_keyboard:
            canvas.box(focused.rect.inflate(10, 10), None, focused.radius + 5, faded(BLACK, 0.6), 5)
            canvas.box(focused.rect.inflate(8, 8), None, focused.radius + 4, WHITE, 2.5)
        self.paint_over(canvas)
        if hovered and hovered.tip and not self.stage.toast:
            with canvas.floating():
                _draw_tip(canvas, hovered)

    def handle(self, event: Input) -> bool:
        """Returns whether the input was used."""
        skipped = isinstance(event, Key | Press) and self.interrupt()
        widgets = list(self.widgets())
        match event:
            case Key():
                return self._key(event, widgets, skipped)
            case Typed() if focused := self._focused(widgets):
                focused.typed(event.text)
            case Wheel():
                self.wheel(event)
            case Press():
                self._pressed = None
                if (widget := self._at(widgets, event.at)) and (widget.anytime or not skipped):
                    self._pressed = widget.name, event.secondary
                    widget.press(event, widget is not self._focused(widgets), self.stage.viewport.scale)
                    self.focus = widget.name if widget.takes_keys else self.focus
            case Move() if self._pressed:
                for widget in widgets:
                    if widget.name == self._pressed[0]:
                        widget.drag(event.at)
            case Move() if hovered := self._at(widgets, event.at):
                hovered.hover(event.at)
            case Release() if self._pressed:
                (name, secondary), self._pressed = self._pressed, None
                if (widget := self._at(widgets, event.at)) and widget.name == name:
                    self._work(widget, widget.secondary if secondary else widget.action)
        return True

    def release_pointer(self) -> None:
        self._pressed = None

    def _key(self, key: Key, widgets: list[Widget], skipped: bool) -> bool:
        focused = self._focused(widgets)
        if focused and not skipped and focused.key(key):
            return True
        target = next((widget for widget in widgets if widget.intent and widget.intent.meant_by(key)), None)
        if ACTIVATE.meant_by(key) or (key.name == "space" and target is None):
            # Enter means the focused widget, whichever one carries its hint.
            target = focused or target
        if target:
            if target.anytime or not skipped:
                self._work(target, target.action)
            return True
        if self.key(key):
            return True
        reachable = [widget for widget in widgets if widget.focusable]
        if reachable and NEXT_FOCUS.meant_by(key):
            self.focus = focus.in_order(reachable, focused, -1 if key.shift else 1).name
        elif reachable and key.name in ARROWS:
            self.focus = focus.toward(reachable, focused, ARROWS[key.name]).name
        else:
            return False
        if (entered := self._focused(widgets)) and entered is not focused:
            entered.enter()
        return True

    def _work(self, widget: Widget, action: Action | None) -> None:
        if action is None:
            return
        if widget.why_not:
            self.stage.refuse(widget.why_not)
            return
        if widget.sound:
            self.stage.audio.play(widget.sound)
        action()

    def _focused(self, widgets: list[Widget]) -> Widget | None:
        return next((widget for widget in widgets if widget.name == self.focus and widget.focusable), None)

    @staticmethod
    def _at(widgets: list[Widget], point: Point) -> Widget | None:
        return next((widget for widget in reversed(widgets) if widget.rect.collidepoint(point)), None)


def _draw_tip(canvas: Canvas, widget: Widget) -> None:
    style = bold(15, INK)
    y = widget.rect.top - 20 if widget.rect.top > canvas.bounds.top + 60 else widget.rect.bottom + 20
    place = centred((widget.rect.centerx, y), text.width(widget.tip, style) + 36, 26).clamp(canvas.bounds)
    canvas.pill(widget.tip, place.center, style, CREAM)

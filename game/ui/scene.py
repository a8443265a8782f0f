"""A screen: it lists its widgets and paints itself, and this base routes input to them."""

from collections.abc import Hashable, Iterable
from functools import partial

from pygame import FRect

from game.platform.inputs import ARROWS, Input, Key, PointerMove, Press, Release, TextInput, Wheel
from game.ui import focus, text
from game.ui.canvas import Canvas, Point, Stamp, centred
from game.ui.intents import ACTIVATE, NEXT_FOCUS
from game.ui.stage import Stage
from game.ui.theme import BLACK, CREAM, INK, WHITE, bold, faded
from game.ui.timeline import Timeline
from game.ui.widgets import Callback, Look, Widget


class Scene:
    # An overlay shows the scene below it, dimmed.
    overlay = False
    toast_y = 672.0
    title = ""

    def __init__(self, stage: "Stage[Scene]") -> None:
        self.stage = stage
        self.timeline = Timeline()
        # The id of the widget that has the focus.
        self.focus: Hashable = None
        # Held so that its artwork is still there when the player comes back to it.
        self.last_stamps: list[Stamp] = []
        # The second half of a double press must not type its letter into a field that the first half opened.
        self._echoed = False
        self._aimed: Hashable = None
        self._kept_controls: tuple[Hashable, list[Widget]] = None, []
        self._pressed: tuple[Hashable, Press] | None = None

    def widgets(self) -> Iterable[Widget]:
        return ()

    def controls(self) -> list[Widget]:
        return [*self.widgets(), *self.stage.controls()]

    def live_controls(self) -> list[Widget]:
        """The same, listed once for each revision."""
        revision = self.revision
        if revision is None or revision != self._kept_controls[0]:
            self._kept_controls = revision, self.controls()
        return self._kept_controls[1]

    def describe(self) -> str:
        """Where the player is and what can be done there, in words. It tells nothing that the screen hides."""
        widgets = [widget for widget in self.controls() if widget.focusable]
        usable = "; ".join(widget.offer(self.stage.keymap) for widget in widgets if not widget.why_not)
        focused = self._focused(widgets)
        focus = f"The focus is on {focused.spoken(self.stage.keymap)}" if focused else ""
        parts = f"{self.title}.", self.situation(), self.details(), focus, f"Controls: {usable}."
        return "\n".join(filter(None, parts))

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

    def paint(self, canvas: Canvas) -> None:
        """Everything under the widgets. Painting changes nothing."""

    def paint_over(self, canvas: Canvas) -> None:
        """Everything over the widgets."""

    def preparations(self, canvas: Canvas) -> Iterable[Callback]:
        """Slow drawing that will be wanted soon. The stage does it a piece at a time, in spare frames."""
        return ()

    def behind(self, widget: Hashable) -> "Scene | None":
        """What the widget with this id opens, to be drawn ahead once the pointer or the focus is on it."""
        return None

    @property
    def animating(self) -> bool:
        return self.timeline.busy

    @property
    def revision(self) -> Hashable:
        """While this stays the same, and is not None, the controls are not listed or drawn again."""
        return None

    @property
    def typing(self) -> FRect | None:
        """The text field that has the focus."""
        focused = self._focused(self.live_controls()) if self.focus else None
        return focused.rect if focused and focused.takes_text else None

    @property
    def hinted(self) -> bool:
        """Whether every control shows its key, and not only the one under the pointer."""
        return self.stage.by_keyboard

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

    def why_not_pad(self, pad: int) -> str | None:
        """A pad has been pressed. Returns why it has to wait."""
        return None

    def covered(self) -> None:
        """Another scene has opened over this one, which now stands still."""

    def closed(self) -> None:
        """This scene is leaving the stage, or the game is ending."""

    def lost_focus(self) -> None:
        """The player has switched to another window."""

    def draw(self, canvas: Canvas, active: bool) -> None:
        self.paint(canvas)
        canvas.layer(self._draw_live if active else self._draw_covered, self.revision)

    def _draw_live(self, canvas: Canvas) -> None:
        self._draw_controls(canvas, active=True)

    def _draw_covered(self, canvas: Canvas) -> None:
        self._draw_controls(canvas, active=False)

    def _draw_controls(self, canvas: Canvas, active: bool) -> None:
        widgets = self.live_controls() if active else list(self.widgets())
        hovered = self._at(widgets, self.stage.pointer) if active and not self.stage.by_keyboard else None
        focused = self._focused(widgets) if active else None
        hinted = self.hinted
        for widget in widgets:
            held = self._pressed is not None and self.held == widget.id
            widget.draw(
                canvas,
                Look(widget is hovered, held and widget is hovered, widget is focused, hinted or widget is hovered),
            )
        if focused and self.stage.by_keyboard:
            canvas.box(focused.rect.inflate(10, 10), None, focused.radius + 5, faded(BLACK, 0.6), 5)
            canvas.box(focused.rect.inflate(8, 8), None, focused.radius + 4, WHITE, 2.5)
        self.paint_over(canvas)
        if hovered and hovered.tip and not (self.stage.toast or self._pressed):
            with canvas.floating():
                _draw_tip(canvas, hovered)

    def handle(self, event: Input) -> None:
        skipped = isinstance(event, Key | Press) and self.interrupt()
        widgets = self.live_controls()
        match event:
            case Key():
                self._key(event, widgets, skipped)
            case TextInput() if not self._echoed and (focused := self._focused(widgets)):
                focused.typed(event.text)
            case Wheel():
                self.wheel(event)
            case Press():
                self._press(event, self._at(widgets, event.at), skipped)
            case PointerMove() if self._pressed:
                for widget in widgets:
                    if widget.id == self._pressed[0]:
                        widget.drag(event.at)
            case PointerMove() if hovered := self._at(widgets, event.at):
                hovered.hover(event.at)
                self._aim(hovered)
            case Release() if self._pressed:
                (held, press), self._pressed = self._pressed, None
                if (under := self._at(widgets, event.at)) and under.id == held:
                    self._work(press, under, under.secondary if press.secondary else under.action)
                else:
                    for widget in widgets:
                        if widget.id == held:
                            widget.drop(event.at)

    @property
    def held(self) -> Hashable:
        """The id of the widget that the pointer is holding down."""
        return self._pressed and self._pressed[0]

    def release_pointer(self) -> None:
        self._pressed = None

    def _press(self, press: Press, widget: Widget | None, skipped: bool) -> None:
        self._pressed = None
        if widget and (widget.anytime or not skipped) and not self.stage.presses.is_echo(press, self, widget):
            self._pressed = widget.id, press
            widget.press(press, widget.id != self.focus, self.stage.viewport.scale)
            self.focus = widget.id if widget.takes_keys else self.focus

    def _key(self, key: Key, widgets: list[Widget], skipped: bool) -> None:
        focused, presses = self._focused(widgets), self.stage.presses
        meant = self.stage.keymap.meant(key)
        target = next((widget for widget in widgets if widget.intent and widget.intent.meant_by(meant)), None)
        if ACTIVATE.meant_by(key) or (key.name == "space" and target is None):
            # Enter means the focused widget, whichever one carries its hint.
            target = focused or target
        self._echoed = presses.is_echo(key, self, target)
        if self._echoed:
            return
        if focused and not skipped and focused.key(key):
            presses.moved_on()
        elif target:
            if target.anytime or not skipped:
                self._work(key, target, target.action)
        elif self.key(key) or self._move_focus(key, widgets, focused):
            presses.moved_on()

    def _move_focus(self, key: Key, widgets: list[Widget], focused: Widget | None) -> bool:
        reachable = [widget for widget in widgets if widget.focusable]
        if reachable and NEXT_FOCUS.meant_by(key):
            self.focus = focus.in_order(reachable, focused, -1 if key.shift or key.name == "lb" else 1).id
        elif reachable and key.name in ARROWS:
            self.focus = focus.toward(reachable, focused, ARROWS[key.name]).id
        else:
            return False
        if (entered := self._focused(widgets)) and entered is not focused:
            entered.enter()
            self._aim(entered)
        return True

    def _aim(self, widget: Widget) -> None:
        if widget.id != self._aimed:
            self._aimed, self.stage.likeliest = widget.id, partial(self.behind, widget.id)

    def _work(self, press: Key | Press, widget: Widget, action: Callback | None) -> None:
        if action is None:
            return
        if widget.why_not:
            self.stage.refuse(widget.why_not)
            return
        if widget.sound:
            self.stage.audio.play(widget.sound)
        self.stage.presses.worked(press, self, widget)
        action()

    def _focused(self, widgets: list[Widget]) -> Widget | None:
        return next((widget for widget in widgets if widget.id == self.focus and widget.focusable), None)

    @staticmethod
    def _at(widgets: list[Widget], point: Point) -> Widget | None:
        return next((widget for widget in reversed(widgets) if widget.rect.collidepoint(point)), None)


def rehearsal(canvas: Canvas, scene: Scene) -> Callback:
    """A preparation that draws a scene unseen, so that its artwork is ready for the first visit."""
    return partial(scene.draw, canvas, active=False)


def _draw_tip(canvas: Canvas, widget: Widget) -> None:
    style = bold(15, INK)
    y = widget.rect.top - 20 if widget.rect.top > canvas.bounds.top + 60 else widget.rect.bottom + 20
    place = centred((widget.rect.centerx, y), text.width(widget.tip, style) + 36, 26).clamp(canvas.bounds)
    canvas.pill(widget.tip, place.center, style, CREAM)

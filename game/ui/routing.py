"""Hands each input to the widget that it is meant for, or else to the top scene."""

from game.platform.inputs import ARROWS, Device, Input, Key, PointerMove, Press, Release, TextInput, Wheel
from game.ui import focus, pad_dialogs
from game.ui.input_state import Held
from game.ui.intents import ACTIVATE, FULLSCREEN, NEXT_FOCUS
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets import Callback, Widget, shortcut, widget_at


class InputRouter:
    def __init__(self, stage: Stage[Scene]) -> None:
        self._stage, self._input, self._double_press = stage, stage.input, stage.input.double_press
        # The second half of a double press must not type its letter into a field that the first half opened.
        self._repeated = False

    def handle(self, event: Input) -> None:
        stage, scene = self._stage, self._stage.top
        self._input.note(event)
        if isinstance(event, Key) and self._handle_outside_scene(event):
            return
        if isinstance(event, Key | Press):
            stage.toast = None
        if scene.intercept(event):
            return
        skipped = isinstance(event, Key | Press) and scene.interrupt()
        widgets = scene.controls()
        match event:
            case Key():
                self._key(event, widgets, skipped)
            case TextInput() if not self._repeated and (focused := scene.focused(widgets)):
                focused.typed(event)
            case Wheel():
                scene.wheel(event)
            case Press():
                self._press(event, widget_at(widgets, event.at), skipped)
            case PointerMove() if held := self._held(widgets):
                held.drag(event.at)
            case PointerMove() if not self._input.held and (hovered := widget_at(widgets, event.at)):
                hovered.hover(event.at)
            case Release():
                self._release(event, widgets)

    def _handle_outside_scene(self, key: Key) -> bool:
        """Returns whether the key is used up. At a table, any key that reached the scene would skip an animation."""
        stage = self._stage
        if FULLSCREEN.meant_by(key):
            if self._double_press.admit(key, stage, shortcut(FULLSCREEN, lambda: None)):
                stage.preferences.fullscreen = not stage.preferences.fullscreen
            return True
        if key.device is not Device.PAD:
            return False
        if refusal := stage.top.why_not_pad(key.pad):
            stage.refuse(refusal)
            return True
        return pad_dialogs.open_for(stage, key)

    def _held(self, widgets: list[Widget]) -> Widget | None:
        return next((widget for widget in widgets if self._input.holds(widget.id)), None)

    def _press(self, press: Press, widget: Widget | None, skipped: bool) -> None:
        scene, self._input.held = self._stage.top, None
        if widget and (widget.anytime or not skipped) and not self._double_press.is_repeat(press, scene, widget):
            self._input.held = Held(widget.id, press)
            widget.press(press, widget.id != scene.focus, self._stage.viewport.scale)
            if widget.takes_keys:
                scene.focus = widget.id

    def _release(self, release: Release, widgets: list[Widget]) -> None:
        widget, held = self._held(widgets), self._input.held
        self._input.held = None
        if widget is None or held is None:
            return
        if (under := widget_at(widgets, release.at)) and under.id == widget.id:
            self._work(held.press, under, under.secondary if held.press.secondary else under.action)
        else:
            widget.drop(release.at)

    def _key(self, key: Key, widgets: list[Widget], skipped: bool) -> None:
        scene = self._stage.top
        # Only a text field sees the key as it was pressed. All else sees the key that it stands for after rebinding.
        focused, meant = scene.focused(widgets), self._stage.keymap.meant(key)
        target = next((widget for widget in widgets if widget.intent and widget.intent.meant_by(meant)), None)
        if ACTIVATE.meant_by(meant) or (meant.name == "space" and target is None):
            # Enter means the focused widget, whichever one carries its hint.
            target = focused or target
        self._repeated = self._double_press.is_repeat(key, scene, target)
        if self._repeated:
            return
        if focused and not skipped and focused.key(key if focused.takes_text else meant):
            self._double_press.moved_on()
        elif target:
            if target.anytime or not skipped:
                self._work(key, target, target.action)
        elif scene.key(meant) or self._move_focus(meant, widgets, focused):
            self._double_press.moved_on()

    def _move_focus(self, key: Key, widgets: list[Widget], focused: Widget | None) -> bool:
        reachable = [widget for widget in widgets if widget.focusable]
        if reachable and NEXT_FOCUS.meant_by(key):
            entered = focus.in_order(reachable, focused, -1 if key.shift or key.name == "lb" else 1)
        elif reachable and key.name in ARROWS:
            entered = focus.toward(reachable, focused, ARROWS[key.name])
        else:
            return False
        self._stage.top.focus = entered.id
        if entered is not focused:
            entered.enter()
        return True

    def _work(self, press: Key | Press, widget: Widget, action: Callback | None) -> None:
        if action is None:
            return
        if widget.why_not:
            self._stage.refuse(widget.why_not)
            return
        if widget.sound:
            self._stage.audio.play(widget.sound)
        self._double_press.worked(press, self._stage.top, widget)
        action()

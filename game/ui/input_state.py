"""The state of the player's devices: which is in use, where the pointer is, and which control it holds down."""

from collections.abc import Hashable
from typing import NamedTuple

from game.platform.inputs import Device, Input, Key, Plugged, Point, PointerMove, Press, Release, TextInput
from game.ui.presses import DoublePressFilter


class Held(NamedTuple):
    widget_id: Hashable
    press: Press


class InputState:
    def __init__(self) -> None:
        self.pointer: Point = (-1e4, -1e4)
        self.held: Held | None = None
        self.key_down = False
        # The device last used, the pad last used, and the pads that are plugged in.
        self.device, self.pad = Device.KEYBOARD, 0
        self.pads: set[int] = set()
        self.idle_seconds = 0.0
        self.double_press = DoublePressFilter()
        # How often each has happened, so that the narrator notices the same thing happening again.
        self.presses = self.releases = self.describe_requests = 0

    @property
    def by_keyboard(self) -> bool:
        """Whether the focus leads, as with keys or a pad, and not the pointer."""
        return self.device is not Device.MOUSE

    @property
    def button_down(self) -> bool:
        """Whether the last key, pad button or click has not been let go yet."""
        return self.key_down or self.held is not None

    def holds(self, widget_id: Hashable) -> bool:
        return self.held is not None and self.held.widget_id == widget_id

    def note(self, event: Input) -> None:
        self.idle_seconds = 0
        self.presses += isinstance(event, Key | Press | TextInput)
        self.releases += isinstance(event, Release)
        if isinstance(event, Press | Release | PointerMove):
            self.pointer, self.device = event.at, Device.MOUSE
        elif isinstance(event, Key) and event.device is not Device.MOUSE:
            self.device, self.pad, self.key_down = event.device, event.pad, True

    def plug(self, event: Plugged) -> None:
        self.pads = self.pads | {event.pad} if event.present else self.pads - {event.pad}
        if not self.pads and self.device is Device.PAD:
            self.device = Device.KEYBOARD

    def advance(self, dt: float) -> None:
        self.idle_seconds += dt
        self.double_press.advance(dt)

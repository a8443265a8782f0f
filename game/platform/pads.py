"""Gamepads: they come and go, and their buttons, sticks and triggers become named keys."""

import ctypes
import os
import sys
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from game.platform.inputs import ARROWS, Device, Key, KeyUp, Plugged
from game.platform.repeat import Repeater

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "south",
    pygame.CONTROLLER_BUTTON_B: "east",
    pygame.CONTROLLER_BUTTON_X: "west",
    pygame.CONTROLLER_BUTTON_Y: "north",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# What each axis presses towards its low end and its high end.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, "lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, "rt"),
}
# Far past any drift. The gap between them keeps a trembling thumb from pressing twice.
_PRESSED, _RELEASED = 0.6 * 2**15, 0.4 * 2**15
_REPEATING = {*ARROWS, "lb", "rb"}

EVENTS = frozenset(
    getattr(pygame, name) for name in dir(pygame) if name.startswith(("JOY", "CONTROLLER")) and "_" not in name
)


class Pads:
    def __init__(self) -> None:
        # By place, so that south is the lowest button on every maker's pad.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        if sys.platform == "win32":
            # Held for good: SDL unloads it on closing, and under Wine it still has a thread running.
            with suppress(OSError):
                ctypes.WinDLL("xinput1_4")
        controller.init()
        # By SDL's id for it: the number that players know it by, and the handle that keeps it open.
        self._open: dict[int, tuple[int, controller.Controller]] = {}
        self._leaning: dict[tuple[int, int], str] = {}
        self.repeater = Repeater(every=0.12)

    def close(self) -> None:
        self._open.clear()
        controller.quit()

    def translate(self, event: pygame.Event) -> Key | KeyUp | Plugged | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                return self._plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED if event.instance_id in self._open:
                return self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return self._down(event.instance_id, _BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                self._up(event.instance_id, _BUTTONS[event.button])
                return KeyUp()
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._lean(event.instance_id, event.axis, event.value)
        return None

    def release(self) -> None:
        self.repeater.hold(None)
        self._leaning.clear()

    def _plug(self, index: int) -> Plugged | None:
        try:
            pad = controller.Controller(index)
        except (pygame.error, RuntimeError):
            # It was pulled out again before this event was read.
            return None
        instance, taken = pad.as_joystick().get_instance_id(), {number for number, _ in self._open.values()}
        if instance in self._open:
            return None
        number = next(number for number in count(1) if number not in taken)
        self._open[instance] = number, pad
        return Plugged(number, True)

    def _unplug(self, instance: int) -> Plugged:
        self.release()
        return Plugged(self._open.pop(instance)[0], False)

    def _key(self, instance: int, name: str) -> Key | None:
        return Key(name, device=Device.PAD, pad=self._open[instance][0]) if instance in self._open else None

    def _down(self, instance: int, name: str) -> Key | None:
        key = self._key(instance, name)
        self.repeater.hold(key if name in _REPEATING else None)
        return key

    def _up(self, instance: int, name: str) -> None:
        if self.repeater.held == self._key(instance, name):
            self.repeater.hold(None)

    def _lean(self, instance: int, axis: int, value: int) -> Key | KeyUp | None:
        name, held = _AXES[axis][value > 0], self._leaning.get((instance, axis))
        let_go = held and (held != name or abs(value) < _RELEASED)
        if let_go:
            self._up(instance, self._leaning.pop((instance, axis)))
        # A slanting push is one step: the way it went first.
        stick_busy = name in ARROWS and any(
            pad == instance and way in ARROWS for (pad, _), way in self._leaning.items()
        )
        if name is None or abs(value) < _PRESSED or (instance, axis) in self._leaning or stick_busy:
            return KeyUp() if let_go else None
        self._leaning[instance, axis] = name
        return self._down(instance, name)

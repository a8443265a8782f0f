"""A pad that SDL takes for a real one, for tests and tools. pygame does not expose it, so this calls SDL itself."""

import ctypes
import os
from functools import cache
from pathlib import Path

import pygame

from game.platform import pads
from tools.driver import Driver

# In SDL's order.
_BUTTONS = ("south", "east", "west", "north", "select", "guide", "start", "ls", "rs", "lb", "rb")
_BUTTONS_AND_ARROWS = (*_BUTTONS, "up", "down", "left", "right")
_TRIGGERS = {"lt": 4, "rt": 5}
PAD_BUTTONS = (*_BUTTONS_AND_ARROWS, *_TRIGGERS)
_CONTROLLER, _AXES = 1, 6
# The dummy window never has the focus.
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"


@cache
def _sdl() -> ctypes.CDLL:
    package = Path(pygame.__file__).parent
    places = ("../pygame_ce.libs/libSDL2-2*", "SDL2.dll", ".dylibs/libSDL2-2*")
    sdl = ctypes.CDLL(str(next(path for place in places for path in package.glob(place))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    """Unplug it before the game closes."""

    def __init__(self, game: Driver) -> None:
        self._game, self.present = game, False
        self.plug()

    def plug(self) -> None:
        index = _sdl().SDL_JoystickAttachVirtual(_CONTROLLER, _AXES, len(_BUTTONS_AND_ARROWS), 0)
        self._handle, self.present = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index)), True
        for axis in _TRIGGERS.values():
            self.lean(axis, -1)

    def unplug(self) -> None:
        if self.present:
            sdl, self.present = _sdl(), False
            instances = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
            index = instances.index(sdl.SDL_JoystickInstanceID(self._handle))
            sdl.SDL_JoystickClose(self._handle)
            sdl.SDL_JoystickDetachVirtual(index)
            self._deliver()

    def press(self, *names: str) -> None:
        for name in names:
            self._game.pause()
            self.hold(name, True)
            self.hold(name, False)

    def hold(self, name: str, down: bool) -> None:
        if name in _TRIGGERS:
            self.lean(_TRIGGERS[name], 1 if down else -1)
        else:
            _sdl().SDL_JoystickSetVirtualButton(self._handle, _BUTTONS_AND_ARROWS.index(name), down)
            self._deliver()

    def lean(self, axis: int, share: float) -> None:
        """From -1 to 1. A trigger rests at -1."""
        _sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(round(share * 32767)))
        self._deliver()

    def _deliver(self) -> None:
        self._game.step(*(event for event in pygame.event.get() if event.type in pads.EVENTS))

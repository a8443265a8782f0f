"""Turns pygame's events into inputs."""

import sys
from collections.abc import Callable

import pygame

from game.platform.inputs import ARROWS, Device, Input, Key, KeyUp, Point, PointerMove, Press, Release, TextInput
from game.platform.repeat import Repeater
from game.platform.wheel import WheelReader

_REPEATING = {*ARROWS, "backspace", "page up", "page down"}
_NAMED = {
    pygame.K_KP_ENTER: "return",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_MULTIPLY: "*",
    pygame.K_KP_DIVIDE: "/",
}
_KEYPAD = {getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "super", "lock", "gui", "command", "option", "windows", "altgr", "switch")
_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI
# With text input off, nothing says what Shift makes of a key. These are the common layouts' ways to / and *.
_SHIFTED = {pygame.K_7: "/", pygame.K_COLON: "/", pygame.K_8: "*", pygame.K_PLUS: "*"}


def key_name(event: pygame.Event) -> str:
    if event.key in _KEYPAD:
        return _KEYPAD[event.key]
    if getattr(event, "unicode", "") in ("/", "*"):
        return str(event.unicode)
    if getattr(event, "mod", 0) & pygame.KMOD_SHIFT and event.key in _SHIFTED:
        return _SHIFTED[event.key]
    scancode = getattr(event, "scancode", 0)
    # The digit row needs Shift on some layouts, and others have no Latin letters: there the key's place decides.
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        return "1234567890"[scancode - pygame.KSCAN_1]
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and not 0 < event.key < 128:
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return _NAMED.get(event.key) or pygame.key.name(event.key)


def typed_early(event: pygame.Event) -> TextInput | None:
    """What a key types when it came in the very frame that opened a field, before text input was switched on."""
    text = getattr(event, "unicode", "")
    return TextInput(text) if text and text.isprintable() and not event.mod & (_CONTROL | pygame.KMOD_ALT) else None


class Translator:
    def __init__(self) -> None:
        self._wheel = WheelReader()
        # The code of the last key to go down, while it is held. The system repeats the text of no other.
        self._down: int | None = None
        # Only keys that move something repeat, so a held key never deals or decides.
        self.repeater = Repeater(every=0.06)
        # A key that went down outside a field must not type into one that it opened.
        self._shortcut = False
        # The letter of an Alt chord. AltGr and Option type something else, which is let through.
        self._chord = ""

    def advance(self, dt: float) -> None:
        self._wheel.advance(dt)

    def translate(
        self, event: pygame.Event, to_stage: Callable[[Point], Point], density: float, in_field: bool = False
    ) -> Input | KeyUp | None:
        """`density` is pixels per point: mouse events come in points. `in_field` matters for a key going down."""
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event, in_field)
            case pygame.KEYUP if event.key == self._down:
                self.release_keys()
                return KeyUp()
            case pygame.TEXTINPUT if not self._shortcut and event.text.lower() != self._chord:
                return TextInput(event.text)
            case pygame.TEXTEDITING:
                return TextInput(event.text, unfinished=True)
            case pygame.MOUSEWHEEL:
                return self._wheel.read(event)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                at = to_stage((event.pos[0] * density, event.pos[1] * density))
                if event.type == pygame.MOUSEMOTION:
                    return PointerMove(at)
                if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_X1:
                    return Key("back", device=Device.MOUSE)
                if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                    if event.type == pygame.MOUSEBUTTONUP:
                        return Release(at)
                    return Press(at, event.button == pygame.BUTTON_RIGHT, getattr(event, "clicks", 1))
        return None

    def release_keys(self) -> None:
        self._down, self._shortcut, self._chord = None, False, ""
        self.repeater.hold(None)

    def _key_down(self, event: pygame.Event, in_field: bool) -> Key | None:
        name, modifiers = key_name(event), getattr(event, "mod", 0)
        if name.lower().endswith(_MODIFIERS):
            return None
        self.release_keys()
        self._down, self._shortcut = event.key, not in_field
        if modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE):
            self._chord = chr(event.key) if event.key <= sys.maxunicode else name
            return Key("alt+return") if name == "return" else None
        key = Key(name, bool(modifiers & pygame.KMOD_SHIFT), bool(modifiers & _CONTROL))
        if name in _REPEATING or (in_field and name == "delete"):
            self.repeater.hold(key)
        return key

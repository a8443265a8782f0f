"""Turns pygame's events into inputs."""

from collections.abc import Callable

import pygame

from game.platform.inputs import ARROWS, Device, Input, Key, Move, Point, Press, Release, Typed, Wheel

_REPEATING = {*ARROWS, "backspace", "page up", "page down"}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.06
_NAMED = {
    pygame.K_KP_ENTER: "return",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_MULTIPLY: "*",
    pygame.K_KP_DIVIDE: "/",
}
_KEYPAD = {getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "super", "lock", "gui", "command", "option", "windows")


def key_name(event: pygame.Event) -> str:
    if event.key in _KEYPAD:
        return _KEYPAD[event.key]
    if getattr(event, "unicode", "") in ("/", "*"):
        return str(event.unicode)
    scancode = getattr(event, "scancode", 0)
    # The digit row needs Shift on some layouts, and others have no Latin letters: there the key's place decides.
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        return "1234567890"[scancode - pygame.KSCAN_1]
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and not 0 < event.key < 128:
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return _NAMED.get(event.key) or pygame.key.name(event.key)


class Translator:
    def __init__(self) -> None:
        # Only keys that move something repeat, so a held key never deals or decides.
        self._held: Key | None = None
        self._until_repeat = 0.0

    def translate(self, event: pygame.Event, to_stage: Callable[[Point], Point], density: float) -> Input | None:
        """`density` is pixels per point: mouse events come in points."""
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP if self._held and self._held.name == key_name(event):
                self.release_keys()
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(event.y)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                at = to_stage((event.pos[0] * density, event.pos[1] * density))
                if event.type == pygame.MOUSEMOTION:
                    return Move(at)
                if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_X1:
                    return Key("back", device=Device.MOUSE)
                if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                    down = event.type == pygame.MOUSEBUTTONDOWN
                    return Press(at, event.button == pygame.BUTTON_RIGHT) if down else Release(at)
        return None

    def repeat(self, dt: float) -> Key | None:
        self._until_repeat -= dt
        if self._held is None or self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return self._held

    def release_keys(self) -> None:
        self._held = None

    def _key_down(self, event: pygame.Event) -> Key | None:
        name, modifiers = key_name(event), getattr(event, "mod", 0)
        if name.lower().endswith(_MODIFIERS) or modifiers & pygame.KMOD_LALT:
            return None
        control = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        key = Key(name, bool(modifiers & pygame.KMOD_SHIFT), control)
        self._held, self._until_repeat = key if name in _REPEATING else None, _FIRST_REPEAT
        return key

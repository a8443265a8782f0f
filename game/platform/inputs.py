"""The few inputs that scenes understand, whatever the device and the system."""

from dataclasses import dataclass
from enum import Enum, auto

Point = tuple[float, float]
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    PAD = auto()


@dataclass(frozen=True)
class Key:
    """A named button of any device."""

    name: str
    shift: bool = False
    control: bool = False
    device: Device = Device.KEYBOARD
    # Which pad, from 1.
    pad: int = 0


@dataclass(frozen=True)
class KeyUp:
    """A key or a pad's button has been let go. No scene is told: `InputState.button_down` follows it."""


@dataclass(frozen=True)
class Plugged:
    pad: int
    present: bool


@dataclass(frozen=True)
class TextInput:
    text: str
    # An input method is still composing it, and will send it again, changed or finished.
    unfinished: bool = False


@dataclass(frozen=True)
class Press:
    at: Point
    secondary: bool = False
    # 2 for the second press of a double click.
    clicks: int = 1


@dataclass(frozen=True)
class Release:
    at: Point


@dataclass(frozen=True)
class PointerMove:
    at: Point


@dataclass(frozen=True)
class Wheel:
    # For pages, in notches or parts of one. Positive is towards the top, whichever way the system has that set.
    scroll: float
    # For amounts: 1 away from the player, -1 towards, and 0 for most of a trackpad's stroke.
    steps: int


Input = Key | TextInput | Press | Release | PointerMove | Wheel

"""What a player can mean. Bindings, hints, the list of keys and the test driver all read these."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.platform.inputs import Device, Key


@dataclass(frozen=True, eq=False)
class Intent:
    """Two intents may share a key, and are still two."""

    meaning: str
    # The buttons of each device, the usual one first.
    bindings: Mapping[Device, tuple[str, ...]]

    @property
    def hint(self) -> str:
        key = self.bindings[Device.KEYBOARD][0]
        return _KEY_CAPS.get(key, key.title())

    def meant_by(self, key: Key) -> bool:
        return key.name in self.bindings.get(key.device, ()) and not key.control


def intent(meaning: str, *keys: str, mouse: tuple[str, ...] = ()) -> Intent:
    return Intent(meaning, {Device.KEYBOARD: keys, Device.MOUSE: mouse})


_KEY_CAPS = {"escape": "Esc", "return": "Enter", "backspace": "Bksp", "delete": "Del", "up": "↑", "down": "↓"}
_KEY_CAPS |= {"page up": "PgUp", "page down": "PgDn"}

BACK = intent("go back", "escape", mouse=("back",))
ACTIVATE = intent("use what has the focus", "return")
NEXT_FOCUS = intent("move the focus; Shift+Tab moves it back", "tab")
DISMISS = intent("put a notice away", "z")
MUTE = intent("mute", "m")
FULLSCREEN = intent("fullscreen (Alt+Enter too)", "f11", "alt+return")

"""What a player can mean. Bindings, hints, the list of keys and the test driver all read these."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.platform.inputs import Device, Key


@dataclass(frozen=True, eq=False)
class Intent:
    """One thing that a player can ask for, such as Deal. Two intents with the same key are still distinct."""

    meaning: str
    # The buttons of each device, the usual one first.
    bindings: Mapping[Device, tuple[str, ...]]
    # The meaning without a prefix such as "Voyage:", which only the list of keys needs.
    brief: str

    def meant_by(self, key: Key) -> bool:
        return key.name in self.bindings.get(key.device, ()) and not key.control


EVERY_INTENT: list[Intent] = []


def intent(meaning: str, *keys: str, mouse: tuple[str, ...] = (), pad: tuple[str, ...] = (), brief: str = "") -> Intent:
    bindings = {Device.KEYBOARD: keys, Device.MOUSE: mouse, Device.PAD: pad}
    EVERY_INTENT.append(Intent(meaning, bindings, brief or meaning))
    return EVERY_INTENT[-1]


def cap(button: str) -> str:
    return _KEY_CAPS.get(button, button.title())


_KEY_CAPS = {"escape": "Esc", "return": "Enter", "backspace": "Bksp", "delete": "Del", "up": "↑", "down": "↓"}
_KEY_CAPS |= {"page up": "PgUp", "page down": "PgDn", "lb": "LB", "rb": "RB", "lt": "LT", "rt": "RT"}

BACK = intent("go back", "escape", mouse=("back",), pad=("east",))
ACTIVATE = intent("use what has the focus", "return", pad=("south",))
MENU = intent("a menu of all that can be done on this screen", pad=("start",))
NEXT_FOCUS = intent("move the focus; Shift+Tab moves it back", "tab", pad=("rb", "lb"))
DISMISS = intent("put a notice away", "z")
MUTE = intent("mute", "m")
SPEECH = intent("speech on or off", "f2")
DESCRIBE = intent(
    "say again what is on the table; with speech, on any screen (F3 too)", "i", "f3", brief="describe this screen"
)
FULLSCREEN = intent("fullscreen (Alt+Enter too)", "f11", "alt+return")

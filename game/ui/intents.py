"""What a player can mean. Bindings, hints, the list of keys and the test driver all read these."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.language import Words, later, plater
from game.platform.inputs import Device, Key


@dataclass(frozen=True, eq=False)
class Intent:
    """One thing that a player can ask for, such as Deal. Two intents with the same key are still distinct."""

    _meaning: Words
    # The buttons of each device, the usual one first.
    bindings: Mapping[Device, tuple[str, ...]]
    # The meaning without a prefix such as "Voyage:", which only the list of keys needs.
    _brief: Words

    @property
    def meaning(self) -> str:
        return str(self._meaning)

    @property
    def brief(self) -> str:
        return str(self._brief)

    def meant_by(self, key: Key) -> bool:
        return key.name in self.bindings.get(key.device, ()) and not key.control


EVERY_INTENT: list[Intent] = []


def intent(
    meaning: Words, *keys: str, mouse: tuple[str, ...] = (), pad: tuple[str, ...] = (), brief: Words = ""
) -> Intent:
    bindings = {Device.KEYBOARD: keys, Device.MOUSE: mouse, Device.PAD: pad}
    EVERY_INTENT.append(Intent(meaning, bindings, brief or meaning))
    return EVERY_INTENT[-1]


def cap(button: str) -> str:
    return str(_KEY_CAPS.get(button, button.title()))


_KEY_CAPS: dict[str, Words] = {
    "up": "↑",
    "down": "↓",
    "lb": "LB",
    "rb": "RB",
    "lt": "LT",
    "rt": "RT",
    "escape": plater("key", "Esc"),
    "return": plater("key", "Enter"),
    "backspace": plater("key", "Bksp"),
    "delete": plater("key", "Del"),
    "page up": plater("key", "PgUp"),
    "page down": plater("key", "PgDn"),
    "tab": plater("key", "Tab"),
    "start": plater("pad button", "Start"),
    "select": plater("pad button", "Select"),
    "north": plater("pad button", "North"),
    "south": plater("pad button", "South"),
    "east": plater("pad button", "East"),
    "west": plater("pad button", "West"),
    "space": plater("key", "Space"),
}

BACK = intent(later("go back"), "escape", mouse=("back",), pad=("east",))
ACTIVATE = intent(later("use what has the focus"), "return", pad=("south",))
MENU = intent(later("a menu of all that can be done on this screen"), pad=("start",))
NEXT_FOCUS = intent(later("move the focus; Shift+Tab moves it back"), "tab", pad=("rb", "lb"))
DISMISS = intent(later("put a notice away"), "z")
MUTE = intent(later("mute"), "m")
SPEECH = intent(later("speech on or off"), "f2")
DESCRIBE = intent(
    later("say again what is on the table; with speech, on any screen (F3 too)"),
    "i",
    "f3",
    brief=later("describe this screen"),
)
FULLSCREEN = intent(later("fullscreen (Alt+Enter too)"), "f11", "alt+return")

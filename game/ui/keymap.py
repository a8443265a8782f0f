"""Which key stands for which after rebinding, and which device's buttons the hints show."""

from dataclasses import dataclass, replace

from game.language import _
from game.platform.inputs import Device, Key
from game.profile.preferences import can_bind
from game.ui.intents import DISMISS, EVERY_INTENT, MUTE, Intent, cap

# The four buttons under the right thumb, and where each lies. Makers disagree on their letters.
FACE_BUTTONS = {"south": (0, 1), "east": (1, 0), "west": (-1, 0), "north": (0, -1)}


@dataclass(frozen=True)
class Keymap:
    """Rebinding moves a whole key, so intents that shared the old key share the new one."""

    by_pad: bool = False
    # Each usual key that was moved, and where to.
    moved: tuple[tuple[str, str], ...] = ()

    def key_for(self, usual: str) -> str:
        return dict(self.moved).get(usual, usual)

    def usual(self, name: str) -> str | None:
        """The usual key that this one now stands for. One that was moved away stands for none."""
        stands_for = next((usual for usual, chosen in self.moved if chosen == name), None)
        return stands_for or (name if self.key_for(name) == name else None)

    def meant(self, key: Key) -> Key:
        return replace(key, name=self.usual(key.name) or "") if self.moved and key.device is Device.KEYBOARD else key

    def button(self, intent: Intent) -> str | None:
        """The intent's button on the device in use, if it has one. A pad has too few buttons for every intent."""
        if self.by_pad:
            return next(iter(intent.bindings[Device.PAD]), None)
        return next(map(self.key_for, intent.bindings[Device.KEYBOARD]), None)

    def hint(self, intent: Intent) -> str:
        return cap(self.button(intent) or "")

    def aloud(self, intent: Intent | None) -> str:
        hint = self.hint(intent) if intent else ""
        return hint and (_("button {name}", name=hint) if self.by_pad else _("key {name}", name=hint))

    def rebound(self, usual: str, name: str) -> dict[str, str]:
        """The new `moved`, once `name` does the work of `usual`. If `name` was in use, the two keys swap jobs."""
        moved, ousted = dict(self.moved), self.usual(name)
        if ousted and meanings(ousted):
            moved[ousted] = self.key_for(usual)
        moved[usual] = name
        return {old: new for old, new in moved.items() if old != new}


USUAL = Keymap()


def meanings(usual: str) -> list[str]:
    return [intent.meaning for intent in EVERY_INTENT if usual in intent.bindings[Device.KEYBOARD]]


def movable() -> list[str]:
    """The usual keys that can be rebound. The rest edit text, move the focus, or are counted on, as digits are."""
    intents = sorted(EVERY_INTENT, key=lambda intent: intent in (MUTE, DISMISS))
    firsts = (keys[0] for intent in intents if (keys := intent.bindings[Device.KEYBOARD]))
    return list(filter(can_bind, dict.fromkeys(firsts)))

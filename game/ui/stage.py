"""The stack of open scenes, and the services that they share."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from game.language import Words
from game.platform.inputs import Device
from game.platform.jobs import Jobs
from game.profile.preferences import Preferences
from game.ui import text
from game.ui.audio import Audio
from game.ui.canvas import Viewport
from game.ui.input_state import InputState
from game.ui.keymap import Keymap
from game.ui.news import NewsBox
from game.ui.popups import Toast
from game.ui.theme import CREAM, SALMON, Colour

_FADE_SECONDS = 0.16


class Stackable(Protocol):
    """What the stage needs of a `Scene`."""

    overlay: bool

    @property
    def animating(self) -> bool: ...
    def update(self, dt: float) -> None: ...
    def covered(self) -> None: ...
    def closed(self) -> None: ...


S = TypeVar("S", bound=Stackable)


class Stage(Generic[S]):
    def __init__(self, preferences: Preferences, notices: list[Words], viewport: Viewport) -> None:
        self.preferences, self.viewport = preferences, viewport
        # Messages that stay on screen, one at a time, until the player puts them away.
        self.notices = notices
        text.larger.set(preferences.larger_text)
        self.input = InputState()
        self.audio = Audio(preferences)
        self.jobs = Jobs()
        self.news = NewsBox()
        self.toast: Toast | None = None
        self.scenes: list[S] = []
        # How dark the fade into a new scene still is, from 1 down to 0.
        self.fade = 0.0
        self.running = True
        # Set while input can come over the network, which wakes neither the loop nor the screen. It is called in every
        # frame, whichever scene is on top, and returns whether the picture may have changed.
        self.poll_remote: Callable[[], bool] | None = None

    @property
    def top(self) -> S:
        return self.scenes[-1]

    @property
    def keymap(self) -> Keymap:
        return Keymap(self.input.device is Device.PAD, tuple(self.preferences.keys.items()))

    def push(self, scene: S) -> None:
        if self.scenes:
            self.top.covered()
            self._changed_scene(fade=not scene.overlay)
        self.scenes.append(scene)

    def pop(self) -> None:
        self.top.closed()
        self._changed_scene(fade=not self.scenes.pop().overlay)

    def say(self, message: str, colour: Colour = CREAM) -> None:
        self.toast = Toast(message, colour)

    def refuse(self, reason: str) -> None:
        self.audio.play("refuse")
        self.say(reason, SALMON)

    def update(self, dt: float) -> bool:
        """Returns whether the picture may have changed."""
        changed = any([self.top.animating, self.fade > 0, self.news.advance(dt), self.jobs.changed()])
        self.fade = max(0, self.fade - dt / _FADE_SECONDS)
        if self.toast and self.toast.expires(dt):
            self.toast, changed = None, True
        self.input.advance(dt)
        self.top.update(dt)
        return bool(self.poll_remote and self.poll_remote()) or changed

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """However the game ends, every scene is closed, so that a hand in play is settled."""
        while self.scenes:
            self.pop()
        text.larger.set(False)
        self.jobs.close()
        self.audio.close()

    def _changed_scene(self, fade: bool) -> None:
        self.toast = self.input.held = None
        if fade and not (self.preferences.reduced_motion or self.preferences.instant):
            self.fade = 1

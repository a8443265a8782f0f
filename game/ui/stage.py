"""The stack of scenes, and what they all share: the pointer, sound, the toast and the fade between them."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from game.platform.inputs import Device, Input, Key, Plugged, PointerMove, Press, Release, TextInput
from game.platform.jobs import Jobs
from game.profile.preferences import Preferences
from game.ui import messages, text
from game.ui.audio import Audio
from game.ui.canvas import Canvas, Point, Stamp, Viewport
from game.ui.intents import DESCRIBE, FULLSCREEN, MUTE, SPEECH
from game.ui.keymap import Keymap
from game.ui.news import NewsBox
from game.ui.presses import Presses
from game.ui.theme import CREAM, HEIGHT, SALMON, WIDTH, Colour
from game.ui.timeline import Timeline
from game.ui.widgets import Callback, Widget, shortcut

_FADE_SECONDS = 0.16
_TOAST_SECONDS = 4.0


class Layer(Protocol):
    """What the stage needs of a scene. `Scene` says what each part means."""

    overlay: bool
    toast_y: float
    timeline: Timeline
    last_stamps: list[Stamp]

    @property
    def animating(self) -> bool: ...
    def handle(self, event: Input) -> None: ...
    def update(self, dt: float) -> None: ...
    def draw(self, canvas: Canvas, active: bool) -> None: ...
    def preparations(self, canvas: Canvas) -> Iterable[Callback]: ...
    def release_pointer(self) -> None: ...
    def covered(self) -> None: ...
    def closed(self) -> None: ...


S = TypeVar("S", bound=Layer)


@dataclass
class EventCounts:
    """How often each has happened, so that the narrator notices the same thing happening again."""

    presses: int = 0
    releases: int = 0
    toasts: int = 0
    repeats: int = 0

    def copy(self) -> "EventCounts":
        return replace(self)


class Stage(Generic[S]):
    def __init__(self, preferences: Preferences, notices: list[str]) -> None:
        self.preferences = preferences
        # Its owner adds to this list, and the player takes from it.
        self.notices = notices
        text.larger.set(preferences.larger_text)
        self.presses = Presses()
        self.audio = Audio(preferences)
        self.jobs = Jobs()
        self.viewport = Viewport((WIDTH, HEIGHT))
        self.scenes: list[S] = []
        self.pointer: Point = (-1e4, -1e4)
        # Whether the focus leads, as with keys or a pad, and not the pointer.
        self.by_keyboard = True
        # The device last used, the pad last used, and the pads that are plugged in.
        self.device, self.pad = Device.KEYBOARD, 0
        self.pads: set[int] = set()
        self.running = True
        # Goes up with every change but a scene's own animation and a job's progress, which has a count of its own.
        self.revision = self.job_revision = 0
        self.news = NewsBox()
        self.counts = EventCounts()
        self.toast = ""
        self._toast_colour = CREAM
        self._toast_left = 0.0
        self._fade_left = 0.0
        # Makes the scene that the next press would open, if there is one.
        self.likeliest: Callable[[], S | None] | None = None
        self._preparations: Iterator[Callback] | None = None
        self._piece: Callback | None = None

    @property
    def top(self) -> S:
        return self.scenes[-1]

    @property
    def keymap(self) -> Keymap:
        return Keymap(self.device is Device.PAD, tuple(self.preferences.keys.items()))

    def push(self, scene: S) -> None:
        if self.scenes:
            self.top.release_pointer()
            self.top.covered()
            self._changed_scene(fade=not scene.overlay)
        self.scenes.append(scene)

    def pop(self) -> None:
        self.top.closed()
        self.top.last_stamps = []
        self._changed_scene(fade=not self.scenes.pop().overlay)

    def close(self) -> None:
        """However the game ends, every scene gets to finish its business."""
        while self.scenes:
            self.pop()
        text.larger.set(False)
        self.jobs.close()
        self.audio.close()

    def controls(self) -> Iterator[Widget]:
        """What works over every scene."""
        yield shortcut(MUTE, self._toggle_mute, anytime=True)
        yield shortcut(SPEECH, self._toggle_speech, anytime=True)
        if self.preferences.speech:
            yield shortcut(DESCRIBE, self._repeat, anytime=True)
        if self.notices:
            yield messages.notice(self.notices[0], lambda: self.notices.pop(0))

    def quit(self) -> None:
        self.running = False

    def resize(self, viewport: Viewport) -> None:
        self.viewport, self._preparations = viewport, None
        for scene in self.scenes:
            scene.last_stamps = []

    def say(self, message: str, colour: Colour = CREAM) -> None:
        self.toast, self._toast_colour, self._toast_left = message, colour, _TOAST_SECONDS + len(message) / 40
        self.counts.toasts += 1

    def refuse(self, reason: str) -> None:
        self.audio.play("refuse")
        self.say(reason, SALMON)

    def handle(self, event: Input) -> None:
        self.counts.presses += isinstance(event, Key | Press | TextInput)
        self.counts.releases += isinstance(event, Release)
        if isinstance(event, Key) and FULLSCREEN.meant_by(event):
            self._toggle_fullscreen(event)
            return
        if isinstance(event, Key | Press):
            self.toast = ""
        self.note_device(event)
        self.top.handle(event)

    def note_device(self, event: Input) -> None:
        before = self.pointer, self.device
        if isinstance(event, Press | Release | PointerMove):
            self.pointer, self.by_keyboard, self.device = event.at, False, Device.MOUSE
        elif isinstance(event, Key) and event.device is not Device.MOUSE:
            self.by_keyboard, self.device, self.pad = True, event.device, event.pad
        self.revision += before != (self.pointer, self.device)

    def plug(self, event: Plugged) -> None:
        self.pads = self.pads | {event.pad} if event.present else self.pads - {event.pad}
        if not event.present:
            self.say(f"Pad {event.pad} is unplugged.")
            self.device = self.device if self.pads else Device.KEYBOARD

    def update(self, dt: float) -> bool:
        """Returns whether the picture may have changed."""
        moving = self.top.animating or self._fade_left > 0
        moving |= self.news.advance(dt)
        if self.jobs.changed():
            moving, self.job_revision = True, self.job_revision + 1
        self._fade_left = max(0, self._fade_left - dt)
        self._toast_left -= dt
        if self.toast and self._toast_left <= 0:
            self.toast, moving, self.revision = "", True, self.revision + 1
        self.top.update(dt)
        return moving

    def prepare(self, until: float) -> bool:
        """Do the top scene's slow drawing early, up to a time on the clock. Returns whether more may be left."""
        if self._fade_left or self.top.timeline.busy:
            return True
        if self.likeliest and (ahead := self.likeliest()):
            ahead.draw(Canvas(self.viewport, None, self.keymap), active=False)
        self.likeliest = None
        if self._preparations is None:
            self._preparations, self._piece = (
                iter(self.top.preparations(Canvas(self.viewport, None, self.keymap))),
                None,
            )
        while piece := self._piece or next(self._preparations, None):
            # A piece that runs out of time is taken up again.
            self._piece = piece
            piece()
            self._piece = None
            if time.perf_counter() > until:
                return True
        return False

    def prepare_again(self) -> None:
        """What the top scene will want next has changed."""
        self._preparations = None

    def draw(self, last: Canvas) -> Canvas:
        text.larger.set(self.preferences.larger_text)
        canvas = Canvas(self.viewport, last, self.keymap)
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[base:]:
            if scene.overlay:
                canvas.veil(0.65)
                canvas.lines.clear()
            scene.draw(canvas, active=scene is self.top)
        self.news.draw(canvas, self.preferences.reduced_motion, None if self.by_keyboard else self.pointer)
        if self.toast:
            messages.draw_toast(canvas, self.toast, self._toast_colour, (WIDTH / 2, self.top.toast_y))
        if self._fade_left:
            canvas.veil(0.8 * self._fade_left / _FADE_SECONDS)
        self.top.last_stamps = canvas.stamps
        return canvas

    def _toggle_mute(self) -> None:
        self.preferences.muted = not self.preferences.muted
        back = self.keymap.hint(MUTE) or "The menu"
        self.say(f"Sound is off. {back} turns it on." if self.preferences.muted else "Sound is on.")

    def _toggle_speech(self) -> None:
        self.preferences.speech = not self.preferences.speech
        back = self.keymap.hint(SPEECH) or "The menu"
        self.say(f"Speech is on. {back} turns it off." if self.preferences.speech else "Speech is off.")

    def _repeat(self) -> None:
        self.counts.repeats += 1

    def _toggle_fullscreen(self, key: Key) -> None:
        """It is kept from the scene, where any key would skip an animation."""
        if self.presses.admit(key, self, shortcut(FULLSCREEN, lambda: None)):
            self.preferences.fullscreen = not self.preferences.fullscreen

    def _changed_scene(self, fade: bool) -> None:
        self.toast, self._preparations, self.likeliest = "", None, None
        self.revision += 1
        if fade and not (self.preferences.reduced_motion or self.preferences.instant):
            self._fade_left = _FADE_SECONDS

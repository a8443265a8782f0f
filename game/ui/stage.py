"""The stack of scenes, and what they all share: the pointer, sound, the toast and the fade between them."""

from collections.abc import Iterator

from game.platform.inputs import Input, Key, Move, Press, Release
from game.platform.jobs import Jobs
from game.profile.preferences import Preferences
from game.ui import text
from game.ui.audio import Audio
from game.ui.canvas import Canvas, Point, Viewport, centred
from game.ui.intents import FULLSCREEN, MUTE
from game.ui.scene import Scene
from game.ui.theme import BLACK, CREAM, HEIGHT, INK, SALMON, WIDTH, Colour, bold, faded
from game.ui.widgets import Action

_FADE_SECONDS = 0.16
_TOAST_SECONDS = 4.0


class Stage:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.audio = Audio(preferences)
        self.jobs = Jobs()
        self.viewport = Viewport((WIDTH, HEIGHT))
        self.scenes: list[Scene] = []
        self.pointer: Point = (-1e4, -1e4)
        self.by_keyboard = True
        self.running = True
        self.toast = ""
        self._toast_colour = CREAM
        self._toast_left = 0.0
        self._fade_left = 0.0
        self._preparations: Iterator[Action] | None = None
        self._piece: Action | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.release_pointer()
            self.top.covered()
            self._changed_scene(fade=not scene.overlay)
        self.scenes.append(scene)

    def pop(self) -> None:
        self._changed_scene(fade=not self.scenes.pop().overlay)

    def quit(self) -> None:
        self.running = False

    def resize(self, viewport: Viewport) -> None:
        self.viewport, self._preparations = viewport, None
        for scene in self.scenes:
            scene.last_stamps = []

    def say(self, message: str, colour: Colour = CREAM) -> None:
        self.toast, self._toast_colour, self._toast_left = message, colour, _TOAST_SECONDS + len(message) / 40

    def refuse(self, reason: str) -> None:
        self.audio.play("refuse")
        self.say(reason, SALMON)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and FULLSCREEN.meant_by(event):
            self.preferences.fullscreen = not self.preferences.fullscreen
            return
        if isinstance(event, Key | Press):
            self.toast = ""
        if isinstance(event, Press | Release | Move):
            self.pointer, self.by_keyboard = event.at, False
        elif isinstance(event, Key):
            self.by_keyboard = True
        if self.top.handle(event) or not isinstance(event, Key):
            return
        if MUTE.meant_by(event):
            self.preferences.muted = not self.preferences.muted
            self.say("Sound is off. M turns it on." if self.preferences.muted else "Sound is on.")

    def update(self, dt: float) -> bool:
        """Returns whether the picture may have changed."""
        moving = self.top.animating or self._fade_left > 0 or self.jobs.changed()
        self._fade_left = max(0, self._fade_left - dt)
        self._toast_left -= dt
        if self.toast and self._toast_left <= 0:
            self.toast, moving = "", True
        self.top.update(dt)
        return moving

    def prepare(self) -> None:
        """Do one piece of the top scene's slow drawing ahead of need, unless something is moving."""
        if self._fade_left or self.top.timeline.busy:
            return
        if self._preparations is None:
            self._preparations, self._piece = iter(self.top.preparations(Canvas(self.viewport))), None
        # A piece that runs out of time is taken up again.
        self._piece = self._piece or next(self._preparations, None)
        if self._piece:
            self._piece()
            self._piece = None

    def draw(self, last: Canvas) -> Canvas:
        canvas = Canvas(self.viewport, last)
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[base:]:
            if scene.overlay:
                canvas.veil(0.65)
                canvas.lines.clear()
            scene.draw(canvas, active=scene is self.top)
        if self.toast:
            with canvas.floating():
                self._draw_toast(canvas)
        if self._fade_left:
            canvas.veil(0.8 * self._fade_left / _FADE_SECONDS)
        self.top.last_stamps = canvas.stamps
        return canvas

    def _draw_toast(self, canvas: Canvas) -> None:
        style, room = bold(18, INK), 900
        size = min(room, text.width(self.toast, style) + 12), text.height(self.toast, style, room)
        rect = centred((WIDTH / 2, self.top.toast_y), *size)
        canvas.glow(rect.inflate(36, 14).move(0, 3), faded(BLACK, 0.6), 16, 10)
        canvas.box(rect.inflate(36, 14), self._toast_colour, 18)
        canvas.paragraph(self.toast, rect, style, "centre", centred=True)

    def _changed_scene(self, fade: bool) -> None:
        self.toast, self._preparations = "", None
        if fade and not (self.preferences.reduced_motion or self.preferences.instant):
            self._fade_left = _FADE_SECONDS

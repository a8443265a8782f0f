"""The main loop."""

import math
import time
from collections.abc import Callable, Iterable

import pygame

from game.platform import pads
from game.platform.devices import Translator, typed_early
from game.platform.inputs import Key, Plugged
from game.platform.memory import calm_the_collector, release_freed_memory
from game.platform.pads import Pads
from game.platform.signals import EndSignals
from game.platform.speech import SystemVoice, Voice
from game.platform.window import Window
from game.profile.manager import ProfileManager
from game.profile.options import Options
from game.profile.preferences import LARGEST_WINDOW, SMALLEST_WINDOW
from game.scenes.context import open_context
from game.scenes.opening import open_scenes
from game.scenes.progress.notifier import TrophyNotifier
from game.ui import pad_dialogs, shapes
from game.ui.canvas import Canvas, Viewport
from game.ui.compositor import Compositor
from game.ui.narrator import Narrator
from game.ui.sprites import CACHE, OutOfTimeError
from game.views.pronounce import pronounce

_FRAME = 1 / 60
# At rest the loop takes the longest steps, and only looks for input in between.
_RESTS_AFTER, _RESTING_POLLS = 1.0, 3
# Dragging a window can block the loop; the game then loses the time and does not jump.
_LONGEST_STEP = 0.1
# While resizes come faster than this, the last frame is stretched and nothing is rasterised.
_RESIZE_PAUSE = 0.15
TIME_BUDGET = 0.012
_PREPARING = 0.008
# A frame that needs more than the cache holds would never finish in slices.
_MOST_BEHIND = 60
# A result waits this long for the disk to have it, so that killing the game on seeing it undoes nothing.
LONGEST_WAIT_FOR_DISK = 0.25
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONUP)
_LEFT = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
# After these the window may no longer hold the last frame.
_UNCOVERED = (
    *(pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN),
    *(pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED),
)


class App:
    def __init__(self, options: Options, new_voice: Callable[[], Voice] = SystemVoice) -> None:
        calm_the_collector()
        self._profile_manager = ProfileManager(options)
        self.window = Window("Caribbean Stud", self._profile_manager.preferences.window, SMALLEST_WINDOW)
        self._windowed_size = self.window.size
        self.window.show(shapes.artwork("icons/app", 64))
        pygame.font.init()
        self.context = open_context(options, self._profile_manager)
        self.stage = self.context.stage
        self.frame = Canvas(self.stage.viewport)
        self._translator = Translator()
        self._pads = Pads()
        self._compositor = Compositor()
        self._signals = EndSignals()
        self._notifier = TrophyNotifier(self.context)
        self._narrator = Narrator(self.stage, pronounce, new_voice)
        self._waited_for_disk = 0.0
        self._stale = True
        self._since_resize = _RESIZE_PAUSE
        # Seconds since anything needed drawing.
        self._still = 0.0
        self._dragging = False
        # The last frame at its own size, to stretch over a resized window until there is a new one.
        self._last_picture: pygame.Surface | None = None
        # For how many frames the picture has waited for its artwork.
        self.behind = 0
        self._follow_window()
        open_scenes(self.context, options.start)

    def run(self) -> None:
        """Until the game is told to end. From here until `close` is done, no signal breaks into anything."""
        self._signals.listen()
        last = time.perf_counter()
        while self.stage.running and not self._signals.received:
            now = time.perf_counter()
            self.step(pygame.event.get(), now - last, TIME_BUDGET)
            last = now
            self._sleep(since=now)
        if self._signals.interrupted:
            raise KeyboardInterrupt

    def _sleep(self, since: float) -> None:
        """Sleeping and polling costs a third of the CPU that waiting for an event does."""
        if self.window.minimised or self._still > _RESTS_AFTER:
            for _ in range(_RESTING_POLLS):
                time.sleep(_LONGEST_STEP / _RESTING_POLLS)
                if pygame.event.peek():
                    return
        elif not self.behind:
            time.sleep(max(0, _FRAME - (time.perf_counter() - since)))

    def step(self, events: Iterable[pygame.Event], dt: float, time_budget: float = math.inf) -> None:
        """One whole frame. If its artwork takes over `time_budget` seconds, the last picture stays while it is made."""
        stage = self.stage
        dt = max(0.0, min(dt, _LONGEST_STEP))
        self._since_resize += dt
        self._translator.advance(dt)
        pressed = False
        for event in events:
            if event.type in pads.EVENTS:
                pressed |= self._handle_pad(self._pads.translate(event))
                continue
            stage.jobs.hold(True)
            pressed |= event.type in _PRESSES
            self._follow_window()
            self._handle(event)
            self._note_change()
            if not stage.running:
                return
        self._handle_pad(self._pads.repeater.due(dt))
        if key := self._translator.repeater.due(dt):
            stage.handle(key)
            self._note_change()
        stage.audio.sync(self.window.away)
        handled, focus = self._stale, (stage.top, stage.top.focus)
        stage.presses.advance(dt)
        self._stale |= stage.update(0 if self.behind else dt)
        self._note_change(self._notifier.update(dt, self._stale))
        self._keep(dt, pressed)
        self._follow_window()
        # Finding the field lists every widget, which a frame of animation can do without.
        if handled or focus != (stage.top, stage.top.focus) or self._since_resize == 0:
            self._follow_field()
        self._still = 0 if self._stale else self._still + dt
        changed, waiting = self._stale, self.waits_for_disk
        if not self.window.minimised and not waiting:
            self._present(time_budget)
        # The voice is never ahead of the picture.
        if not waiting and (self.window.minimised or not self.behind):
            self._note_change(self._narrator.update(dt, changed))
        stage.jobs.hold(self.behind > 0 and not self.window.minimised)

    @property
    def waits_for_disk(self) -> bool:
        """Only a skipped or instant hand gets ahead of the disk. Input is still taken meanwhile."""
        ahead = self._profile_manager.chips_unsaved and not self.stage.top.timeline.busy
        return ahead and self._waited_for_disk < LONGEST_WAIT_FOR_DISK

    def close(self) -> None:
        self._narrator.close()
        self.stage.close()
        self._profile_manager.close()
        self._pads.close()
        self.window.close()
        self._signals.close()

    def _note_change(self, changed: bool = True) -> None:
        """After any change but animation. Controls are then listed afresh, and no layer is kept."""
        self._stale |= changed
        self.stage.revision += changed

    def _keep(self, dt: float, pressed: bool) -> None:
        profile_manager = self._profile_manager
        before = profile_manager.trouble, len(self.stage.notices)
        profile_manager.update(dt, pressed)
        self._note_change(before != (profile_manager.trouble, len(self.stage.notices)))
        self._waited_for_disk = self._waited_for_disk + dt if profile_manager.chips_unsaved else 0

    def _handle(self, event: pygame.Event) -> None:
        stage = self.stage
        self.window.follow(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            stage.quit()
        elif event.type in _LEFT:
            self._translator.release_keys()
            self._pads.release()
            stage.top.release_pointer()
            stage.top.lost_focus()
        elif event.type in _UNCOVERED:
            self._compositor.forget()
        else:
            in_field = event.type == pygame.KEYDOWN and self._in_field
            if translated := self._translator.translate(event, stage.viewport.to_stage, self.window.density, in_field):
                stage.handle(translated)
            if in_field and not self.window.typing and (typed := typed_early(event)):
                stage.handle(typed)

    @property
    def _in_field(self) -> bool:
        """The window knows, unless something has happened since the last picture."""
        return self.stage.top.typing is not None if self._stale else self.window.typing

    def _handle_pad(self, event: Key | Plugged | None) -> bool:
        """Returns whether it was a press. A drifting stick comes to nothing here, and so redraws nothing."""
        stage = self.stage
        if event is None or not stage.running:
            return False
        if isinstance(event, Plugged):
            stage.plug(event)
            if not event.present:
                stage.top.lost_focus()
        else:
            stage.note_device(event)
            # A pad's press also chooses its seat, before any control is worked.
            self._note_change()
            if refusal := stage.top.why_not_pad(event.pad):
                stage.refuse(refusal)
            elif not pad_dialogs.open_for(stage, event):
                stage.handle(event)
        self._note_change()
        return isinstance(event, Key)

    def _follow_field(self) -> None:
        field, viewport = self.stage.top.typing, self.stage.viewport
        if field is None:
            self.window.type_into(None)
        else:
            size = field.w * viewport.scale, field.h * viewport.scale
            self.window.type_into(pygame.Rect(viewport.to_pixels(field.topleft), size))

    def _follow_window(self) -> None:
        self.window.set_fullscreen(self.stage.preferences.fullscreen)
        size = self.window.get_surface().size
        if size != self.stage.viewport.size:
            self._dragging = self._since_resize < _RESIZE_PAUSE
            self._since_resize = 0
            self._note_change()
            self.stage.resize(Viewport(size))
            CACHE.fit_window(size)
            release_freed_memory()
            self._compositor.forget()
            self._note_window_size()

    def _note_window_size(self) -> None:
        """Only a size that the player chose: not the screen's, nor what the window was shrunk to when it opened."""
        size, preferences = self.window.size, self.stage.preferences
        if not preferences.fullscreen and size != self._windowed_size:
            width, height = (sorted(sides)[1] for sides in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True))
            self._windowed_size, preferences.window = size, (width, height)

    def _present(self, time_budget: float) -> None:
        surface = self.window.get_surface()
        self._dragging &= self._since_resize < _RESIZE_PAUSE
        try:
            with CACHE.within(time_budget if self.frame.stamps and self.behind < _MOST_BEHIND else math.inf):
                if not self._dragging:
                    self._draw(prepares=time_budget < math.inf)
        except OutOfTimeError:
            self.behind += self._stale
        if self.frame.viewport.size == surface.size:
            self._last_picture = None
            changed = self._compositor.paint(surface, self.frame.stamps)
        else:
            if self._last_picture is None:
                self._last_picture = shapes.opaque(self.frame.viewport.size)
                Compositor().paint(self._last_picture, self.frame.stamps)
            changed = bool(surface.blit(pygame.transform.scale(self._last_picture, surface.size)))
        if changed:
            self.window.flip()

    def _draw(self, prepares: bool) -> None:
        if self._stale:
            self.frame = self.stage.draw(self.frame)
            self._stale, self.behind = False, 0
        elif prepares:
            # It stays so if a piece runs out of time.
            still, self._still = self._still, 0
            if not self.stage.prepare(until=time.perf_counter() + _PREPARING):
                self._still = still

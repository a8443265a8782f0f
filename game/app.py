"""The window and the main loop."""

import math
import os
import time
from collections.abc import Iterable

import pygame

from game.platform.devices import Translator
from game.platform.hush import hushed
from game.platform.memory import release_freed_memory
from game.profile.options import Options
from game.profile.preferences import SMALLEST_WINDOW
from game.scenes.context import Context
from game.scenes.opening import open_scenes
from game.ui import shapes
from game.ui.canvas import Canvas, Viewport
from game.ui.compositor import Compositor
from game.ui.sprites import CACHE, OutOfTimeError
from game.ui.stage import Stage

_FRAME = 1 / 60
_RESTING_FRAME, _MINIMISED_FRAME = 1 / 30, 1 / 10
_RESTS_AFTER = 3.0
# Dragging a window can block the loop; the game then loses the time and does not jump.
_LONGEST_STEP = 0.1
# While resizes come faster than this, the last frame is stretched and nothing is rasterised.
_RESIZE_PAUSE = 0.15
PATIENCE = 0.012
# A frame that needs more than the cache holds would never finish in slices.
_MOST_BEHIND = 60
_INVISIBLE_DRIVERS = ("offscreen", "dummy")


class NoDisplayError(Exception):
    pass


def _open_window(size: tuple[int, int]) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    advice = "Run the game on a desktop; the odds and edge commands need none."
    try:
        with hushed():
            pygame.display.init()
        if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError(f"There is no display to open a window on. {advice}")
        window = pygame.Window("Caribbean Stud", size, resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        raise NoDisplayError(f"Cannot open a window on the display ({error}). {advice}") from error
    pygame.font.init()
    window.minimum_size = SMALLEST_WINDOW
    window.set_icon(shapes.artwork("icons/app", 64))
    return window


class App:
    def __init__(self, options: Options) -> None:
        self.window = _open_window(options.size)
        self.stage = Stage(options.preferences)
        self.context = Context(self.stage, options)
        self.frame = Canvas(self.stage.viewport)
        self._translator = Translator()
        self._compositor = Compositor()
        self._fullscreen = False
        self._minimised = False
        self._stale = True
        self._since_resize = _RESIZE_PAUSE
        # Seconds since anything needed drawing.
        self._still = 0.0
        self._dragging = False
        # The last frame at its own size, to stretch over a resized window until there is a new one.
        self._last_picture: pygame.Surface | None = None
        # For how many frames the picture has waited for its artwork.
        self._behind = 0
        self._follow_window()
        open_scenes(self.context, options.start)

    def run(self) -> None:
        last = time.perf_counter()
        while self.stage.running:
            now = time.perf_counter()
            self.step(pygame.event.get(), now - last, PATIENCE)
            last = now
            # Sleeping and polling costs a third of the CPU that waiting for an event does.
            frame = _MINIMISED_FRAME if self._minimised else _RESTING_FRAME if self._still > _RESTS_AFTER else _FRAME
            time.sleep(max(0, frame - (time.perf_counter() - now)))

    def step(self, events: Iterable[pygame.Event], dt: float, patience: float = math.inf) -> None:
        """One whole frame. If its artwork takes over `patience` seconds, the last picture stays while it is made."""
        stage = self.stage
        dt = max(0.0, min(dt, _LONGEST_STEP))
        self._since_resize += dt
        for event in events:
            self._follow_window()
            self._handle(event)
            self._stale = True
            if not stage.running:
                return
        if key := self._translator.repeat(dt):
            stage.handle(key)
            self._stale = True
        self._stale |= stage.update(0 if self._behind else dt)
        self._follow_window()
        self._still = 0 if self._stale else self._still + dt
        stage.audio.sync(self._minimised)
        if not self._minimised:
            self._present(patience)

    def close(self) -> None:
        self.stage.jobs.close()
        self.stage.audio.close()
        self.window.destroy()

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.stage.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._minimised |= event.type == pygame.WINDOWMINIMIZED
                self._translator.release_keys()
                self.stage.top.release_pointer()
                self.stage.top.lost_focus()
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED | pygame.WINDOWSHOWN:
                self._minimised = False
                self._compositor.forget()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._compositor.forget()
            case _:
                viewport = self.stage.viewport
                density = viewport.size[0] / max(1, self.window.size[0])
                if translated := self._translator.translate(event, viewport.to_stage, density):
                    self.stage.handle(translated)

    def _follow_window(self) -> None:
        if self._fullscreen != self.stage.preferences.fullscreen:
            self._fullscreen = self.stage.preferences.fullscreen
            if self._fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        size = self.window.get_surface().size
        if size != self.stage.viewport.size:
            self._dragging = self._since_resize < _RESIZE_PAUSE
            self._since_resize, self._stale = 0, True
            self.stage.resize(Viewport(size))
            CACHE.fit_window(size)
            release_freed_memory()
            self._compositor.forget()

    def _present(self, patience: float) -> None:
        surface = self.window.get_surface()
        self._dragging &= self._since_resize < _RESIZE_PAUSE
        try:
            with CACHE.within(patience if self.frame.stamps and self._behind < _MOST_BEHIND else math.inf):
                if not self._dragging:
                    self._draw()
        except OutOfTimeError:
            self._behind += self._stale
        if self.frame.viewport.size == surface.size:
            self._last_picture = None
            changed = self._compositor.paint(surface, self.frame.stamps)
        else:
            if self._last_picture is None:
                self._last_picture = pygame.Surface(self.frame.viewport.size)
                Compositor().paint(self._last_picture, self.frame.stamps)
            changed = bool(surface.blit(pygame.transform.scale(self._last_picture, surface.size)))
        if changed:
            self.window.flip()

    def _draw(self) -> None:
        started = time.perf_counter()
        if self._stale:
            self.frame = self.stage.draw(self.frame)
            self._stale, self._behind = False, 0
        if time.perf_counter() - started < _FRAME / 2:
            self.stage.prepare()

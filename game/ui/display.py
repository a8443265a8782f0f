"""Keeps the stage and the window in step: its size, its picture, and where text is being typed."""

import pygame

from game.platform.inputs import Device
from game.platform.window import Window
from game.profile.preferences import LARGEST_WINDOW, SMALLEST_WINDOW
from game.ui import shapes
from game.ui.canvas import Canvas, Viewport
from game.ui.compositor import Compositor
from game.ui.frame import draw_frame
from game.ui.scene import Scene
from game.ui.sprites import CACHE
from game.ui.stage import Stage

# While resizes come faster than this, the last picture is stretched and no artwork is made.
_RESIZE_PAUSE = 0.15
# The system does not see a pad's presses as activity, so the game keeps the screen on for this long after one.
_AWAKE_SECONDS = 600


class Display:
    def __init__(self, window: Window, stage: Stage[Scene]) -> None:
        self._window, self._stage = window, stage
        self._compositor = Compositor()
        self._windowed_size = window.size
        self._since_resize = _RESIZE_PAUSE
        # The last picture at its own size, while the window's edge is being dragged.
        self._stretched: pygame.Surface | None = None
        self.frame = Canvas(stage.viewport)
        # Whether anything has changed since `frame` was drawn.
        self.stale = True

    def uncovered(self) -> None:
        """The window may no longer hold the last picture."""
        self._compositor.forget()

    def follow_size(self) -> None:
        self._window.set_fullscreen(self._stage.preferences.fullscreen)
        size = self._window.get_surface().size
        if size == self._stage.viewport.size:
            return
        if self._since_resize < _RESIZE_PAUSE and self._stretched is None:
            self._stretched = shapes.opaque(self.frame.viewport.size)
            Compositor().paint(self._stretched, self.frame.stamps)
        self._stage.viewport, self._since_resize, self.stale = Viewport(size), 0, True
        CACHE.clear()
        self._compositor.forget()
        self._remember_size()

    def follow_field(self) -> None:
        field, viewport = self._stage.top.typing, self._stage.viewport
        self._window.type_into(viewport.rect_in_pixels(field) if field else None)

    def update(self, dt: float) -> None:
        self._since_resize += dt
        self.follow_size()
        if self._since_resize >= _RESIZE_PAUSE:
            self._stretched = None
        used = self._stage.input
        by_pad = used.device is Device.PAD and used.idle_seconds < _AWAKE_SECONDS
        self._window.keep_awake(by_pad or self._stage.poll_remote is not None)

    def present(self) -> None:
        surface = self._window.get_surface()
        if self._stretched:
            surface.blit(pygame.transform.scale(self._stretched, surface.size))
            self._window.flip()
            return
        if self.stale:
            self.frame, self.stale = draw_frame(self._stage), False
        if self._compositor.paint(surface, self.frame.stamps):
            self._window.flip()

    def _remember_size(self) -> None:
        """Only a size that the player chose: not the screen's, nor what the window was shrunk to when it opened."""
        size, preferences = self._window.size, self._stage.preferences
        if not preferences.fullscreen and size != self._windowed_size:
            width, height = (sorted(sides)[1] for sides in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True))
            self._windowed_size, preferences.window = size, (width, height)

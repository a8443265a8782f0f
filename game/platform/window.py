"""The one window: opening it where it fits, fullscreen, whether the player is at it, and text input."""

import os
import sys

import pygame

from game.platform.stderr import hushed

Size = tuple[int, int]
_INVISIBLE_DRIVERS = ("offscreen", "dummy")
# Points left free for the frame. The window opens centred, so a title bar or a task bar needs its room on both sides.
_MARGIN = (16, 96)


class NoDisplayError(Exception):
    pass


def fitted(wanted: Size, smallest: Size, screen: Size) -> Size:
    """`wanted`, shrunk until it fits a screen with its frame. Its shape gives way only to keep a side at `smallest`."""
    room = max(1, screen[0] - _MARGIN[0]), max(1, screen[1] - _MARGIN[1])
    share = min(1, room[0] / wanted[0], room[1] / wanted[1])
    width, height = (min(room[side], max(smallest[side], round(wanted[side] * share))) for side in (0, 1))
    return width, height


class Window:
    """Sizes are in points, except the surface's, which is in pixels."""

    def __init__(self, title: str, size: Size, smallest: Size) -> None:
        """It stays hidden until `show`."""
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        advice = "Run the game on a desktop; the odds and edge commands need none."
        try:
            with hushed():
                pygame.display.init()
            invisible = pygame.display.get_driver() in _INVISIBLE_DRIVERS
            if invisible and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError(f"There is no display to open a window on. {advice}")
            size = size if invisible else fitted(size, smallest, _screen())
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True, hidden=True)
            self._window.minimum_size = min(smallest[0], size[0]), min(smallest[1], size[1])
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(f"Cannot open a window on the display ({error}). {advice}") from error
        # It starts switched on, and an input method would swallow the letter keys.
        pygame.key.stop_text_input()
        self._field: pygame.Rect | None = None
        self._fullscreen = False
        self._focused = True
        self.minimised = False

    def show(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)
        self._window.show()

    @property
    def size(self) -> Size:
        return self._window.size

    @size.setter
    def size(self, size: Size) -> None:
        self._window.size = size

    @property
    def density(self) -> float:
        """Pixels per point."""
        return self.get_surface().width / max(1, self.size[0])

    @property
    def away(self) -> bool:
        """Whether the player has turned to something else."""
        return self.minimised or not self._focused

    @property
    def typing(self) -> bool:
        return self._field is not None

    def get_surface(self) -> pygame.Surface:
        """Good until the next resize, so never keep it."""
        return self._window.get_surface()

    def flip(self) -> None:
        self._window.flip()

    def follow(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._focused = False
            case pygame.WINDOWFOCUSGAINED:
                self._focused, self.minimised = True, False
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.minimised = False

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def keep_awake(self, awake: bool) -> None:
        """Holds off the screensaver, unless the player has turned to another window."""
        pygame.display.set_allow_screensaver(self.away or not awake)

    def type_into(self, field: pygame.Rect | None) -> None:
        """Text input is on only while there is a field, given in pixels. An input method opens beside it."""
        if field == self._field:
            return
        if field is None:
            pygame.key.stop_text_input()
        else:
            if self._field is None:
                pygame.key.start_text_input()
            # macOS forgets a place that is given before text input starts.
            pygame.key.set_text_input_rect(pygame.Rect([round(length / self.density) for length in field]))
        self._field = field

    def close(self) -> None:
        self._window.destroy()


def _screen() -> Size:
    """The main screen, in points."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32":
        # Windows answers in pixels, and only a window can tell how many make a point.
        probe = pygame.Window(size=(400, 400), allow_high_dpi=True, hidden=True)
        density = probe.get_surface().width / probe.size[0]
        probe.destroy()
        width, height = int(width / density), int(height / density)
    return width, height

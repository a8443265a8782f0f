"""Plays the real app as a person would, under SDL's dummy drivers. Tests and tools share it."""

import math
import os
import shutil
import tempfile
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TypeVar

import pygame

from game.app import App
from game.cli.arguments import parse_arguments
from game.cli.play import options_from
from game.language import ENGLISH, speaking
from game.language.catalogues import catalogue
from game.platform.inputs import Device
from game.platform.speech import SystemVoice
from game.scenes.table.controller import TableController
from game.scenes.table.scene import TableScene
from game.ui.canvas import Canvas
from game.ui.intents import NEXT_FOCUS, Intent
from game.ui.narrator import describe
from game.ui.scene import Scene
from game.ui.widgets import Widget
from tools.listener import Listener
from tools.sandbox import use_data_folder

S = TypeVar("S", bound=Scene)
FRAME = 1 / 60
# A control by its id or intent, or as a player would know it: by its name or label.
Target = Hashable
# A tour yields a name wherever there is something to see.
Stops = Iterator[str]
_SCRATCH = tempfile.TemporaryDirectory()
use_data_folder(Path(_SCRATCH.name))


def _named(widgets: list[Widget], target: Target) -> list[Widget]:
    return [w for w in widgets if target in (w.id, w.intent, w.name)] or [w for w in widgets if w.label == target]


class Driver:
    def __init__(
        self,
        *flags: str,
        size: tuple[int, int] | None = (1280, 720),
        video: str = "dummy",
        audio: str = "dummy",
        data: Path | None = None,
        aloud: bool = False,
        language: str = ENGLISH,
    ):
        """`data` stands in for the user's data folder. Without it the folder is empty, and no offer is made."""
        shutil.rmtree(scratch := Path(_SCRATCH.name, "data"), ignore_errors=True)
        use_data_folder(data or scratch)
        os.environ.update(SDL_VIDEODRIVER=video, SDL_AUDIODRIVER=audio)
        with speaking(ENGLISH):
            self.options = options_from(
                parse_arguments([*(["--size", f"{size[0]}x{size[1]}"] if size else []), *flags])
            )
        # Whoever turns phones on here, even the monkey, is reached by no other computer.
        self.options.phones_address = self.options.phones_address or ("127.0.0.1", 0)
        self.ear = Listener()
        self.app = App(self.options, SystemVoice if aloud else lambda: self.ear, [language])
        self.stage, self.context = self.app.stage, self.app.context
        self.context.profile_manager.offered |= data is None
        self.context.profile_manager.pictures = Path(tempfile.mkdtemp(dir=_SCRATCH.name))
        self.events_sent = 0
        self._gathered: list[pygame.Event] | None = None
        # Whether a result is shown without the wait for the disk that a player would have.
        self.instant_disk = True
        # Whether each press is taken as thought about, and not as the second half of a double press.
        self.deliberate = True
        self.step()

    def close(self) -> None:
        self.app.close()
        if self.options.history:
            self.options.history.close()

    def on(self, kind: type[S]) -> S:
        scene = self.stage.top
        assert isinstance(scene, kind), f"{type(scene).__name__} is on top, not {kind.__name__}"
        return scene

    @property
    def controller(self) -> TableController:
        return next(scene.controller for scene in reversed(self.stage.scenes) if isinstance(scene, TableScene))

    # Time

    def step(self, *events: pygame.Event, dt: float = 0) -> None:
        self.events_sent += len(events)
        if self._gathered is None:
            self._frame(events, dt)
        else:
            self._gathered += events

    @contextmanager
    def in_one_frame(self, dt: float) -> Iterator[None]:
        """Send all the input made inside at once, as a slow frame would get it."""
        self._gathered = []
        yield
        events, self._gathered = self._gathered, None
        self._frame(events, dt)

    def _frame(self, events: Iterable[pygame.Event], dt: float) -> None:
        self.app.step(events, dt)
        if self.instant_disk and self.app.waits_for_disk:
            self.context.profile_manager.flush()
            self.app.step((), 0)

    def wait(self, seconds: float, frame: float = 0.1) -> None:
        for _ in range(round(seconds / frame)):
            self.step(dt=frame)

    def frames(self, frame: float = FRAME) -> Iterator[float]:
        """Step until the top scene's animation is over, giving the time so far after each frame."""
        for number in count(1):
            if not self.stage.top.timeline.busy:
                return
            self.step(dt=frame)
            yield number * frame

    def settle(self) -> None:
        """Let animations, fades and background counting finish."""
        for _ in range(2):
            self.stage.jobs.wait()
            self.step(dt=0.1)
            for _ in self.frames(0.1):
                pass

    def pause(self) -> None:
        if self.deliberate:
            self.stage.input.double_press.advance(math.inf)

    # Keyboard

    def mean(self, *intents: Intent) -> None:
        self.press(*(intent.bindings[Device.KEYBOARD][0] for intent in intents))

    def press(self, *names: str, mod: int = 0) -> None:
        for name in names:
            self.pause()
            code = pygame.key.key_code(name)
            events = [pygame.Event(pygame.KEYDOWN, key=code, mod=mod, scancode=0)]
            if (len(name) == 1 or name == "space") and not mod & pygame.KMOD_CTRL:
                events.append(pygame.Event(pygame.TEXTINPUT, text=" " if name == "space" else name))
            self.step(*events, pygame.Event(pygame.KEYUP, key=code, mod=mod, scancode=0))

    def type(self, text: str) -> None:
        self.step(pygame.Event(pygame.TEXTINPUT, text=text))

    def tab_to(self, target: Target) -> None:
        wanted = self.widget(target).id
        for _ in self.stage.top.controls():
            if self.stage.top.focus != wanted:
                self.mean(NEXT_FOCUS)
        assert self.stage.top.focus == wanted, f"Tab never reaches {target!r}"

    def key_in(self, target: Target) -> None:
        """Work a control by Tab and Enter alone."""
        self.tab_to(target)
        self.press("return")

    # Mouse

    def widget(self, target: Target) -> Widget:
        widgets = self.stage.top.controls()
        # A tour names a control in English, whatever the language.
        with speaking(ENGLISH):
            ids = [widget.id for widget in _named(self.stage.top.controls(), target)]
        found = [widget for widget in widgets if widget.id in ids[:1]] or _named(widgets, target)
        if not found and isinstance(target, str):
            found = _named(widgets, catalogue().gettext(target))
        assert found, f"no {target!r} among {[widget.name for widget in widgets]}"
        return found[0]

    def hover(self, target: Target) -> tuple[int, int]:
        """The target may also be a point on the stage."""
        match target:
            case (float() | int() as x, float() | int() as y):
                pixel = self.stage.viewport.to_pixels((x, y))
            case _:
                pixel = self.stage.viewport.to_pixels(self.widget(target).rect.center)
        self.step(pygame.Event(pygame.MOUSEMOTION, pos=pixel))
        return pixel

    def click(self, *targets: Target, button: int = pygame.BUTTON_LEFT, times: int = 1) -> None:
        for target in targets:
            pixel = self.hover(target)
            self.pause()
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * times:
                self.step(pygame.Event(kind, pos=pixel, button=button))

    def wheel(self, steps: int) -> None:
        self.step(pygame.Event(pygame.MOUSEWHEEL, x=0, y=steps))

    # Window

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        self.step(pygame.Event(pygame.WINDOWSIZECHANGED))

    @property
    def frame(self) -> Canvas:
        return self.app.display.frame

    @property
    def toast(self) -> str:
        return self.stage.toast.words if self.stage.toast else ""

    @property
    def description(self) -> str:
        return describe(self.stage.top)

    @property
    def text(self) -> str:
        """All that can be read on screen: a paragraph to a line."""
        return "".join((" " if line.continues else "\n") + line.text for line in self.frame.lines)

    def pixels(self) -> bytes:
        return self.app.window.get_surface().get_buffer().raw

    def save(self, path: Path) -> None:
        pygame.image.save(self.app.window.get_surface(), path)


def press(game: Driver, *names: str) -> None:
    """Each key in turn, once the last one's work is done."""
    for key in names:
        game.press(key)
        game.settle()

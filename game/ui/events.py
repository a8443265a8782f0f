"""Takes pygame's events: the window's own are acted on, and the devices' become inputs for the router."""

from collections.abc import Iterable

import pygame

from game.language import _
from game.platform import pads
from game.platform.devices import Translator, typed_early
from game.platform.inputs import Input, Key, KeyUp, Plugged, Release
from game.platform.pads import Pads
from game.platform.window import Window
from game.ui.display import Display
from game.ui.routing import InputRouter
from game.ui.scene import Scene
from game.ui.stage import Stage

_LEFT = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_UNCOVERED = (
    *(pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN),
    *(pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED),
)


class EventHandler:
    def __init__(self, window: Window, stage: Stage[Scene], display: Display) -> None:
        self._window, self._stage, self._display = window, stage, display
        self._router = InputRouter(stage)
        self._translator = Translator()
        self._pads = Pads()
        # Whether the last events held a key press or a click.
        self.pressed = False

    def handle(self, events: Iterable[pygame.Event], dt: float) -> None:
        self.pressed = False
        self._translator.advance(dt)
        for event in events:
            if event.type in pads.EVENTS:
                self._deliver(self._pads.translate(event))
            else:
                self._handle(event)
        for repeater in (self._pads.repeater, self._translator.repeater):
            self._deliver(repeater.due(dt))

    def close(self) -> None:
        self._pads.close()

    def _handle(self, event: pygame.Event) -> None:
        stage, window = self._stage, self._window
        self._display.follow_size()
        self._display.stale = True
        window.follow(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            stage.quit()
        elif event.type in _LEFT:
            self._translator.release_keys()
            self._pads.release()
            stage.input.held, stage.input.key_down = None, False
            stage.top.lost_focus()
        elif event.type in _UNCOVERED:
            self._display.uncovered()
        else:
            in_field = event.type == pygame.KEYDOWN and stage.top.typing is not None
            self._deliver(self._translator.translate(event, stage.viewport.to_stage, window.density, in_field))
            if in_field and not window.typing:
                self._deliver(typed_early(event))

    def _deliver(self, event: Input | KeyUp | Plugged | None) -> None:
        if event is None or not self._stage.running:
            return
        self._display.stale = True
        self.pressed |= isinstance(event, Key | Release)
        if isinstance(event, KeyUp):
            self._stage.input.key_down = False
        elif isinstance(event, Plugged):
            self._plug(event)
        else:
            self._router.handle(event)

    def _plug(self, event: Plugged) -> None:
        self._stage.input.plug(event)
        if not event.present:
            self._stage.say(_("Pad {pad} is unplugged.", pad=event.pad))
            self._stage.top.lost_focus()

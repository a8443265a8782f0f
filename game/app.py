"""The main loop: take input, move time on, show the picture, and rest."""

import gc
import time
from collections.abc import Callable, Iterable, Sequence

import pygame

from game import language
from game.platform.locales import system_languages
from game.platform.signals import EndSignals
from game.platform.speech import SystemVoice, Voice
from game.platform.window import Window
from game.profile.manager import ProfileManager
from game.profile.options import Options
from game.profile.preferences import SMALLEST_WINDOW
from game.scenes.context import open_context
from game.scenes.opening import open_scenes
from game.scenes.progress.notifier import TrophyNotifier
from game.scenes.warm_up import WarmUp
from game.ui import shapes
from game.ui.canvas import Viewport
from game.ui.display import Display
from game.ui.events import EventHandler
from game.ui.narrator import Narrator
from game.views.pronounce import pronounce

_FRAME = 1 / 60
# After this long with nothing to draw, the loop takes its longest steps, and only looks for input in between.
_RESTS_AFTER, _RESTING_POLLS = 1.0, 3
# Dragging a window can block the loop; the game then loses the time and does not jump.
_LONGEST_STEP = 0.1
# A result waits this long for the disk to have it, so that killing the game on seeing it undoes nothing.
LONGEST_WAIT_FOR_DISK = 0.25


class App:
    def __init__(
        self, options: Options, new_voice: Callable[[], Voice] = SystemVoice, languages: Sequence[str] | None = None
    ) -> None:
        """`languages` stands in for those that the system prefers."""
        self._languages = system_languages() if languages is None else languages
        # Opening the profile may have something to tell, before its own choice of language is known.
        self._use_language(options.settings.get("language", ""))
        self._profile_manager = ProfileManager(options)
        self._use_language(self._profile_manager.preferences.language)
        self.window = Window("Caribbean Stud", self._profile_manager.preferences.window, SMALLEST_WINDOW)
        self.window.show(shapes.artwork("icons/app", 64))
        pygame.font.init()
        self.context = open_context(options, self._profile_manager, Viewport(self.window.get_surface().size))
        self.stage = self.context.stage
        self.display = Display(self.window, self.stage)
        self._events = EventHandler(self.window, self.stage, self.display)
        self._signals = EndSignals()
        self._notifier = TrophyNotifier(self.context)
        self._narrator = Narrator(self.stage, pronounce, new_voice)
        self._warm_up = WarmUp(self.context)
        self._waited_for_disk = 0.0
        # Seconds since anything needed drawing.
        self._still = 0.0
        open_scenes(self.context, options.start, options.phones)

    def run(self) -> None:
        """Until the game is told to end. From here until `close` is done, no signal breaks into anything."""
        self._signals.listen()
        # A full garbage collection would otherwise walk every loaded module, and stall a frame for 60 ms.
        gc.freeze()
        last = time.perf_counter()
        while self.stage.running and not self._signals.received:
            now = time.perf_counter()
            self.step(pygame.event.get(), now - last)
            last = now
            self._sleep(since=now, busy=self.use_spare_time())
        if self._signals.interrupted:
            raise KeyboardInterrupt

    def step(self, events: Iterable[pygame.Event], dt: float) -> None:
        stage, display = self.stage, self.display
        dt = max(0.0, min(dt, _LONGEST_STEP))
        self._events.handle(events, dt)
        if not stage.running:
            return
        if stage.preferences.language != self._chosen_language:
            self._use_language(stage.preferences.language)
            display.stale = True
        stage.audio.sync(self.window.away)
        display.update(dt)
        had_input, focus = display.stale, (stage.top, stage.top.focus)
        display.stale |= stage.update(dt)
        display.stale |= self._notifier.update(dt, display.stale)
        display.stale |= self._save(dt)
        if had_input or focus != (stage.top, stage.top.focus):
            display.follow_field()
        changed = display.stale
        self._still = 0 if changed else self._still + dt
        if not self.waits_for_disk:
            if not self.window.minimised:
                display.present()
            display.stale |= self._narrator.update(dt, changed)

    def use_spare_time(self) -> bool:
        """After a frame that drew nothing, makes some slow artwork early. Returns whether it did."""
        return self._still > 0 and not self.window.minimised and self._warm_up.do_next()

    @property
    def waits_for_disk(self) -> bool:
        """Only a skipped or instant hand gets ahead of the disk. Input is still taken meanwhile."""
        ahead = self._profile_manager.chips_unsaved and not self.stage.top.timeline.busy
        return ahead and self._waited_for_disk < LONGEST_WAIT_FOR_DISK

    def close(self) -> None:
        self._narrator.close()
        self.stage.close()
        self._profile_manager.close()
        self._events.close()
        self.window.close()
        self._signals.close()
        language.use(language.ENGLISH)

    def _use_language(self, chosen: str) -> None:
        self._chosen_language = chosen
        language.use(language.best([chosen, *self._languages]))

    def _save(self, dt: float) -> bool:
        """Returns whether saving has something new to say on screen."""
        manager = self._profile_manager
        before = manager.trouble, len(self.stage.notices)
        manager.update(dt, self._events.pressed)
        self._waited_for_disk = self._waited_for_disk + dt if manager.chips_unsaved else 0
        return before != (manager.trouble, len(self.stage.notices))

    def _sleep(self, since: float, busy: bool) -> None:
        """Sleeping and polling costs a third of the CPU that waiting for an event does."""
        if self.window.minimised or (self._still > _RESTS_AFTER and not busy and not self.stage.poll_remote):
            for _ in range(_RESTING_POLLS):
                time.sleep(_LONGEST_STEP / _RESTING_POLLS)
                if pygame.event.peek():
                    return
        else:
            time.sleep(max(0, _FRAME - (time.perf_counter() - since)))

"""Effects and music. Without a sound device, or without a sound's file, the game plays on in silence."""

from contextlib import suppress
from random import Random

import pygame
from pygame import mixer

from game.platform.hush import hushed
from game.profile.preferences import Preferences
from game.ui import assets

_CHANNELS = 16


class Audio:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._takes: dict[str, list[mixer.Sound]] = {}
        # Apart from the shuffle's generator, so that sound cannot change a seeded game.
        self._rng = Random(0)
        self._levels: tuple[float, float] | None = None
        self._music_started = False
        try:
            with hushed():
                mixer.init(44100, -16, 2, 1024, allowedchanges=0)
            mixer.set_num_channels(_CHANNELS)
            self.available = True
        except (pygame.error, NotImplementedError):
            self.available = False

    def load(self, name: str) -> list[mixer.Sound]:
        if name not in self._takes:
            self._takes[name] = []
            if self.available:
                with suppress(pygame.error, OSError):
                    paths = sorted((assets.folder() / "sounds").glob(f"{name}-[0-9].ogg"))
                    self._takes[name] = [mixer.Sound(path) for path in paths]
        return self._takes[name]

    def play(self, name: str) -> None:
        volume = self._level(self._preferences.effects_volume)
        if volume and (takes := self.load(name)):
            # The last take played goes to the end, and is never the next.
            takes.append(takes.pop(self._rng.randrange(max(1, len(takes) - 1))))
            takes[-1].set_volume(volume)
            takes[-1].play()

    def sync(self, hidden: bool) -> None:
        """Follow the settings, and rest the music while the window is minimised."""
        levels = (
            self._level(self._preferences.effects_volume),
            self._level(self._preferences.music_volume * (not hidden)),
        )
        if not self.available or levels == self._levels:
            return
        self._levels = effects, music = levels
        if not effects:
            mixer.stop()
        mixer.music.set_volume(music)
        if not music:
            mixer.music.pause()
        elif self._music_started:
            mixer.music.unpause()
        else:
            self._music_started = True
            with suppress(pygame.error, OSError):
                mixer.music.load(assets.folder() / "sounds" / "music.ogg")
                mixer.music.play(-1, fade_ms=1500)

    def close(self) -> None:
        self._takes.clear()
        if self.available:
            mixer.quit()

    def _level(self, volume: int) -> float:
        return 0 if self._preferences.muted else volume / 100

"""What a scene calls to make a sound. Without a sound device the game plays on in silence."""

import time
from collections.abc import Callable
from random import Random

import pygame
from pygame import mixer

from game.platform.stderr import hushed
from game.profile.preferences import Preferences
from game.ui.music import FINALE, MUSIC_PEAK, Music
from game.ui.sound_effects import BUFFER, CHANNELS, LONG_SOUNDS, SoundEffects
from game.ui.sounds import FANFARES, NAMES, RATE, Take, load_takes
from game.ui.sounds import LADDERS as LADDERS

# The most that music and effects may add up to: -1.2 dBFS.
CEILING = 0.87
# After a stalled frame, a fade moves on by no more than this, since a large step would click.
_LONGEST_STEP = 0.05


class Audio:
    def __init__(self, preferences: Preferences, clock: Callable[[], float] = time.perf_counter) -> None:
        self._preferences = preferences
        # Real time, not the game's: sound plays on through a stalled frame and ignores the speed setting.
        self._clock = clock
        self._synced = clock()
        self._takes: dict[str, list[Take]] = {}
        self._last_take: dict[str, Take] = {}
        # Apart from the shuffle's generator, so that sound cannot change a seeded game.
        self._rng = Random(0)
        self._hidden = False
        self._effects, self.music = SoundEffects(), Music()
        try:
            with hushed():
                mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
            mixer.set_num_channels(CHANNELS)
            self.available = True
        except (pygame.error, NotImplementedError):
            self.available = False

    @staticmethod
    def names() -> tuple[str, ...]:
        return NAMES

    def load(self, name: str) -> list[Take]:
        if name not in self._takes:
            self._takes[name] = load_takes(name) if self.available else []
        return self._takes[name]

    def play(self, name: str) -> None:
        """Play a take of the sound, never the same one twice running."""
        if self._volume(self._preferences.effects_volume) and (takes := self.load(name)):
            if name in FANFARES:
                self._effects.fade_out(set(FANFARES))
            others = [take for take in takes if take is not self._last_take.get(name)]
            self._effects.queued[name] = self._last_take[name] = self._rng.choice(others or takes)

    def climb(self, name: str, step: int) -> None:
        """Play a note of one of the `LADDERS`, from step 0. A step past either end gives the note at that end."""
        if self._volume(self._preferences.effects_volume) and (notes := self.load(name)):
            self._effects.queued[name] = notes[max(0, min(step, len(notes) - 1))]

    def set_intensity(self, level: int | None) -> None:
        """Play the Voyage's music for a stage, from 0, or the ordinary music for None."""
        self.music.intensity = None if level is None else max(0, min(level, FINALE))

    def hush_fanfare(self) -> None:
        """Fade out the fanfare and the coins."""
        self._effects.fade_out(LONG_SOUNDS)

    def sync(self, hidden: bool) -> None:
        """Once a frame: follow the settings, move fades on and start what was asked for. A hidden window is silent."""
        self._hidden = hidden
        if not self.available:
            return
        now, effects, music = self._clock(), self._effects, self.music
        dt, self._synced = min(now - self._synced, _LONGEST_STEP), now
        if not (volume := self._volume(self._preferences.effects_volume)):
            effects.stop()
        effects.fade(now, dt, volume, CEILING - music.gain * MUSIC_PEAK)
        music_volume = self._volume(self._preferences.music_volume)
        music.fade(dt, music_volume, effects.music_share(now), CEILING - effects.peak(now))
        effects.start_queued(now, volume, CEILING - music.gain * MUSIC_PEAK)

    def close(self) -> None:
        if self.available:
            self._effects.stop()
            self._last_take.clear()
            self._takes.clear()
            self.available = False
            mixer.quit()

    def _volume(self, percent: int) -> float:
        return 0 if self._preferences.muted or self._hidden else percent / 100

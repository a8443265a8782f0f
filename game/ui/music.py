"""Streams the music. The Voyage has a track for each intensity, all of one length and beat."""

from contextlib import suppress

import pygame
from pygame import mixer

from game.ui import assets

FINALE = 6
VOYAGE_SECONDS = 32.0
# A stream's peak cannot be read here, so the synthesiser masters every track to this.
MUSIC_PEAK = 0.45
_FADE_IN_SECONDS, _FADE_OUT_SECONDS = 1.5, 0.3


def track_of(intensity: int | None) -> str:
    return "music" if intensity is None else f"voyage-{intensity}"


class Music:
    def __init__(self) -> None:
        # The Voyage's track that is wanted, or None for the ordinary music.
        self.intensity: int | None = None
        self.gain = 0.0
        self._loaded: int | None = None
        # How far into the loaded track playing began, in seconds.
        self._offset = 0.0
        self._started = False

    def fade(self, dt: float, volume: float, share: float, limit: float) -> None:
        """Move towards `share` of `volume`, without letting the music's peak rise past `limit`."""
        if not volume:
            self._set_gain(0)
            mixer.music.pause()
            return
        # Only one track can stream, so it fades out before the next fades in.
        if not self.gain:
            if self._started and self._loaded == self.intensity:
                mixer.music.unpause()
            else:
                self._start_track()
        wanted = volume * share if self._loaded == self.intensity else 0
        if self.gain > wanted:
            self._set_gain(max(wanted, self.gain - max(volume, 0.5) * dt / _FADE_OUT_SECONDS))
        elif self.gain < (most := min(wanted, limit / MUSIC_PEAK)):
            self._set_gain(min(most, self.gain + volume * dt / _FADE_IN_SECONDS))

    def _start_track(self) -> None:
        same_tune = {self._loaded, self.intensity}.isdisjoint({None, FINALE})
        self._offset = (self._offset + mixer.music.get_pos() / 1000) % VOYAGE_SECONDS if same_tune else 0
        self._loaded, self._started = self.intensity, True
        self._set_gain(0)
        with suppress(pygame.error, OSError):
            mixer.music.load(assets.folder() / "sounds" / f"{track_of(self.intensity)}.ogg")
            mixer.music.play(-1, self._offset)

    def _set_gain(self, gain: float) -> None:
        self.gain = gain
        mixer.music.set_volume(gain)

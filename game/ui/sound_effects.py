"""Plays sound effects, and keeps their sum from clipping.

SDL's mixer has no limiter. So a sound starts, or is turned up, only as far as the peaks still to come in all the
playing sounds add up to less than a limit.
"""

import math
from dataclasses import dataclass

from pygame import mixer

from game.ui.sounds import FANFARES, RATE, Take

BUFFER, CHANNELS = 1024, 32
# Long enough to be turned up after a quiet start, and to need cutting short when a celebration is skipped.
LONG_SOUNDS = {*FANFARES, "coins"}
# How far the mixer may be behind the clock: a sound waits for the next buffer, and that may be late.
_LAG_SECONDS = 2 * BUFFER / RATE
# The share of the headroom that a new sound may take. A fanfare takes less, since it is turned up afterwards.
_EFFECTS_SHARE, _FANFARE_SHARE = 0.8, 0.65
# A repeat sooner than this would be heard as one louder sound.
_REPEAT_SECONDS = 0.025
# How long a full fade takes. A sudden change of volume clicks.
_FADE_IN_SECONDS, _FADE_OUT_SECONDS = 0.3, 0.25
# The music starts to come back this long before a fanfare ends.
_RING_SECONDS = 0.4


@dataclass
class _Playing:
    name: str
    take: Take
    channel: mixer.Channel
    started: float
    gain: float
    stopping: bool = False

    def peak(self, now: float) -> float:
        return self.take.peak_after(now - self.started - _LAG_SECONDS)

    def set_gain(self, gain: float) -> None:
        self.gain = gain
        self.channel.set_volume(gain)


class SoundEffects:
    def __init__(self) -> None:
        # A frame's sounds start together, so that the first to be asked for does not take all the headroom.
        self.queued: dict[str, Take] = {}
        self._playing: dict[int, _Playing] = {}

    def fade_out(self, names: set[str]) -> None:
        self.queued = {name: take for name, take in self.queued.items() if name not in names}
        for sound in self._playing.values():
            sound.stopping |= sound.name in names

    def stop(self) -> None:
        for sound in self._playing.values():
            sound.channel.stop()
        self.queued, self._playing = {}, {}

    def peak(self, now: float) -> float:
        """The most that the playing sounds can still add up to."""
        return sum(sound.gain * sound.peak(now) for sound in self._playing.values())

    def music_share(self, now: float) -> float:
        """The share of its volume that the music should have: under 1 during a fanfare."""
        shares = [
            FANFARES.get(sound.name, 1)
            for sound in self._playing.values()
            if not sound.stopping and now - sound.started < sound.take.seconds - _RING_SECONDS
        ]
        return min(shares, default=1)

    def fade(self, now: float, dt: float, volume: float, limit: float) -> None:
        """Move each sound towards its proper gain. Fanfares go first, to have first use of the headroom."""
        self._playing = {number: sound for number, sound in self._playing.items() if sound.channel.get_busy()}
        for sound in sorted(self._playing.values(), key=lambda sound: sound.name not in FANFARES):
            wanted = 0 if sound.stopping else self._proper_gain(sound.name, now, volume)
            if sound.gain > wanted:
                sound.set_gain(max(wanted, sound.gain - dt / _FADE_OUT_SECONDS))
            elif sound.stopping:
                sound.channel.stop()
            elif sound.name in LONG_SOUNDS:
                rise = min(dt / _FADE_IN_SECONDS, max(0, limit - self.peak(now)) / sound.peak(now))
                sound.set_gain(min(wanted, sound.gain + rise))

    def start_queued(self, now: float, volume: float, limit: float) -> None:
        queued, self.queued = self.queued, {}
        for sound in self._playing.values():
            if not sound.stopping and now - sound.started < _REPEAT_SECONDS:
                queued.pop(sound.name, None)
        free = (number for number in range(CHANNELS) if number not in self._playing)
        for fanfares, share in ((True, _FANFARE_SHARE), (False, _EFFECTS_SHARE)):
            if names := [name for name in queued if (name in FANFARES) == fanfares]:
                most = share * max(0, limit - self.peak(now)) / sum(queued[name].peak_after(0) for name in names)
                gain = min(most, self._proper_gain(names[0], now, volume))
                for name, number in zip(names, free, strict=False):
                    channel = mixer.Channel(number)
                    # `Sound.play` would start at full volume; a channel keeps the volume that it is given first.
                    channel.set_volume(gain)
                    channel.play(queued[name].sound)
                    self._playing[number] = _Playing(name, queued[name], channel, now, gain)

    def _proper_gain(self, name: str, now: float, volume: float) -> float:
        # Other effects make way for a fanfare too, by a third as many decibels as the music.
        return volume * (1 if name in FANFARES else math.cbrt(self.music_share(now)))

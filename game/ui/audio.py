"""Effects and music. Without a sound device, or without a sound's file, the game plays on in silence.

SDL's mixer has no limiter, so `Audio` keeps a budget. It knows the highest sample that each playing sound has still
to come, and starts a sound or turns one up only as far as the sum of those stays under `CEILING`.
"""

import math
import sys
import time
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from random import Random

import pygame
from pygame import mixer

from game.platform.stderr import hushed
from game.profile.preferences import Preferences
from game.ui import assets
from game.ui.music import FINALE, VOYAGE_SECONDS, keeps_place, track_of

# -1.2 dBFS.
CEILING = 0.87
# The music is streamed, so its peak cannot be read here; the synthesiser masters it to this.
MUSIC_PEAK = 0.45

# One plays at a time. Each has the share of its level that the music keeps under it.
FANFARES = {
    "win-small": 0.7,
    "win-medium": 0.5,
    "win-big": 0.3,
    "win-huge": 0.12,
    "win-royal": 0.12,
    "honour": 0.3,
    "broke": 0.3,
    "podium": 0.12,
    "wreck": 0.12,
    "landfall": 0.12,
}
# How many rising notes each has.
LADDERS = {"pop": 5, "count": 12}
# These, and the charms' cues, are loaded only when they are first played. A table loads `NAMES` ahead of need.
VOYAGE_NAMES = ("toll", "buy", "sell", "sail", "swap", "wreck", "landfall")
NAMES = (
    *("shuffle", "slide", "flip", "chip", "sweep", "fold", "button", "refuse", "tick", "coins", "firework"),
    *("no-qualify", "push", "loss", "big-deal", "refill", "right", "wrong", "star", "turn", "medal"),
    *LADDERS,
    *(name for name in FANFARES if name not in VOYAGE_NAMES),
)
# Long enough to be turned up after a quiet start, and to need cutting short when a celebration is skipped.
_SUSTAINED = {*FANFARES, "coins"}

_RATE, _BUFFER, _CHANNELS = 44_100, 1024, 32
_FULL = 128
# For each high byte of a sample, the most that its size can be, in 128ths.
_LEVELS = bytes([*range(1, _FULL + 1), *range(_FULL, 0, -1)])
# How far the mixer may be behind the clock: a sound waits for the next buffer, and that may be late.
_LAG_SECONDS = 2 * _BUFFER / _RATE
# A new sound leaves some of the room for the next. A fanfare leaves more, since it can swell afterwards.
_EFFECTS_SHARE, _FANFARE_SHARE = 0.8, 0.65
# Closer than this, a repeat is heard as one louder sound.
_REPEAT_SECONDS = 0.025
# Seconds for a whole swing of level. SDL changes a volume in steps, which click if they are large.
_SWELL_SECONDS, _HUSH_SECONDS, _DUCK_SECONDS, _RECOVER_SECONDS = 0.3, 0.25, 0.3, 1.5
_LONGEST_GLIDE_STEP = 0.05
# The music starts back while the fanfare's last chord rings.
_RING_SECONDS = 0.4


class Take:
    """One recording of a sound."""

    def __init__(self, sound: mixer.Sound) -> None:
        self.sound = sound
        self.seconds = sound.get_length()
        # A sample's high byte gives its level closely enough, and bytes can be searched thirty times as fast.
        levels = sound.get_raw()[sys.byteorder == "little" :: 2].translate(_LEVELS)
        last_heard = (levels.rfind(level) for level in range(_FULL, 0, -1))
        # From the full level down: the last sample that is as loud.
        self._heard_until = list(accumulate(last_heard, max))

    def peak_after(self, seconds: float) -> float:
        """Never less than the true one."""
        sample = 2 * int(max(0, seconds) * _RATE)
        return max(1, _FULL - bisect_left(self._heard_until, sample)) / _FULL


@dataclass
class _Voice:
    name: str
    take: Take
    channel: mixer.Channel
    started: float
    gain: float
    hushed: bool = False

    def peak(self, now: float) -> float:
        return self.take.peak_after(now - self.started - _LAG_SECONDS)

    def set_gain(self, gain: float) -> None:
        self.gain = gain
        self.channel.set_volume(gain)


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
        # What this frame asked for. It starts together in `sync`, so that the order of asking does not matter.
        self._waiting: dict[str, Take] = {}
        self._voices: dict[int, _Voice] = {}
        self._hidden = False
        self.intensity: int | None = None
        # The intensity of the track that is loaded, and how far into it playing began.
        self._loaded: int | None = None
        self._music_offset = 0.0
        self._music_gain = 0.0
        self._music_started = self._music_playing = False
        try:
            with hushed():
                mixer.init(_RATE, -16, 2, _BUFFER, allowedchanges=0)
            mixer.set_num_channels(_CHANNELS)
            self.available = True
        except (pygame.error, NotImplementedError):
            self.available = False

    @staticmethod
    def names() -> tuple[str, ...]:
        return NAMES

    def load(self, name: str) -> list[Take]:
        if name not in self._takes:
            self._takes[name] = []
            if self.available:
                with suppress(pygame.error, OSError):
                    paths = (assets.folder() / "sounds").glob(f"{name}-[0-9]*.ogg")
                    in_order = sorted(paths, key=lambda path: (len(path.name), path.name))
                    self._takes[name] = [Take(sound) for sound in map(mixer.Sound, in_order) if sound.get_length()]
        return self._takes[name]

    def play(self, name: str) -> None:
        """Play a take of the sound, never the same one twice running."""
        if self._effects_level and (takes := self.load(name)):
            others = [take for take in takes if take is not self._last_take.get(name)]
            self._last_take[name] = self._rng.choice(others or takes)
            if name in FANFARES:
                self._hush(set(FANFARES))
            self._waiting[name] = self._last_take[name]

    def climb(self, name: str, step: int) -> None:
        """Play a note of a ladder. The lowest is step 0, and steps past either end give the note at that end."""
        if self._effects_level and (notes := self.load(name)):
            self._waiting[name] = notes[max(0, min(step, len(notes) - 1))]

    def set_intensity(self, level: int | None) -> None:
        """Play the Voyage's music for a stage, from 0, or the ordinary music for None."""
        self.intensity = None if level is None else max(0, min(level, FINALE))

    def hush_fanfare(self) -> None:
        """Fade out the fanfare and the coins."""
        self._hush(_SUSTAINED)

    def sync(self, hidden: bool) -> None:
        """Once a frame: start what was asked for, follow the settings and move the fades on. Hidden is silent."""
        self._hidden = hidden
        if not self.available:
            return
        now = self._clock()
        dt, self._synced = min(now - self._synced, _LONGEST_GLIDE_STEP), now
        if not self._effects_level:
            self._waiting.clear()
            if self._voices:
                mixer.stop()
        self._voices = {number: voice for number, voice in self._voices.items() if voice.channel.get_busy()}
        self._run_music()
        # Up before down: the mixer's thread must never see a sound turned up into room not yet given back.
        duck = self._duck(now)
        self._turn_up(now, dt, duck)
        self._turn_down(dt, duck)
        if self._waiting:
            self._start_waiting(now, duck)

    def close(self) -> None:
        self._voices.clear()
        self._waiting.clear()
        self._last_take.clear()
        self._takes.clear()
        if self.available:
            self.available = False
            mixer.quit()

    # Levels

    @property
    def _effects_level(self) -> float:
        return self._level(self._preferences.effects_volume)

    @property
    def _music_level(self) -> float:
        return self._level(self._preferences.music_volume)

    def _level(self, volume: int) -> float:
        return 0 if self._preferences.muted or self._hidden else volume / 100

    def _duck(self, now: float) -> float:
        """The share of its level that the music keeps."""
        shares = [
            FANFARES.get(voice.name, 1)
            for voice in self._voices.values()
            if not voice.hushed and now - voice.started < voice.take.seconds - _RING_SECONDS
        ]
        return min(shares, default=1)

    def _wanted_gain(self, name: str, duck: float) -> float:
        # Other effects make way for a fanfare too, by a third as many decibels as the music.
        return self._effects_level * (1 if name in FANFARES else math.cbrt(duck))

    def _wanted_music_gain(self, duck: float) -> float:
        """Only one track can stream, so it fades out before the next fades in."""
        return self._music_level * duck if self._loaded == self.intensity else 0

    def _room(self, now: float) -> float:
        effects = sum(voice.gain * voice.peak(now) for voice in self._voices.values())
        return max(0, CEILING - self._music_gain * MUSIC_PEAK - effects)

    def _turn_up(self, now: float, dt: float, duck: float) -> None:
        for voice in sorted(self._voices.values(), key=lambda voice: voice.name not in FANFARES):
            if voice.name in _SUSTAINED and not voice.hushed:
                rise = min(self._wanted_gain(voice.name, duck) - voice.gain, dt / _SWELL_SECONDS)
                if rise > 0:
                    voice.set_gain(voice.gain + _fitted(rise, voice.peak(now), self._room(now)))
        rise = min(self._wanted_music_gain(duck) - self._music_gain, self._music_level * dt / _RECOVER_SECONDS)
        if rise > 0:
            self._set_music_gain(self._music_gain + _fitted(rise, MUSIC_PEAK, self._room(now)))

    def _turn_down(self, dt: float, duck: float) -> None:
        for voice in self._voices.values():
            wanted = 0 if voice.hushed else self._wanted_gain(voice.name, duck)
            if voice.gain > wanted:
                voice.set_gain(max(wanted, voice.gain - dt / _HUSH_SECONDS))
            elif voice.hushed:
                voice.channel.stop()
        wanted = self._wanted_music_gain(duck)
        if self._music_gain > wanted:
            self._set_music_gain(max(wanted, self._music_gain - max(self._music_level, 0.5) * dt / _DUCK_SECONDS))

    # Effects

    def _hush(self, names: set[str]) -> None:
        self._waiting = {name: take for name, take in self._waiting.items() if name not in names}
        for voice in self._voices.values():
            voice.hushed |= voice.name in names

    def _start_waiting(self, now: float, duck: float) -> None:
        """A fanfare has first call on the room, and the rest share what it leaves."""
        waiting, self._waiting = self._waiting, {}
        just_started = {
            voice.name for voice in self._voices.values() if not voice.hushed and now - voice.started < _REPEAT_SECONDS
        }
        for fanfares, share in ((True, _FANFARE_SHARE), (False, _EFFECTS_SHARE)):
            names = [name for name in waiting if (name in FANFARES) == fanfares and name not in just_started]
            if names:
                peaks = sum(waiting[name].peak_after(0) for name in names)
                gain = _fitted(self._wanted_gain(names[0], duck), peaks, share * self._room(now))
                for name in names:
                    self._start(name, waiting[name], gain)

    def _start(self, name: str, take: Take, gain: float) -> None:
        number = next((number for number in range(_CHANNELS) if number not in self._voices), None)
        if number is not None:
            channel = mixer.Channel(number)
            # `Sound.play` would start at full volume; a channel keeps the volume that it is given first.
            channel.set_volume(gain)
            channel.play(take.sound)
            self._voices[number] = _Voice(name, take, channel, self._clock(), gain)

    # Music

    def _run_music(self) -> None:
        if self._music_playing and self._loaded != self.intensity and not self._music_gain:
            self._start_track()
        if self._music_playing == bool(self._music_level):
            return
        self._music_playing = not self._music_playing
        self._set_music_gain(0)
        if not self._music_playing:
            mixer.music.pause()
        elif self._music_started:
            mixer.music.unpause()
        else:
            self._music_started = True
            self._start_track()

    def _start_track(self) -> None:
        place = 0.0
        if keeps_place(self._loaded, self.intensity):
            place = (self._music_offset + mixer.music.get_pos() / 1000) % VOYAGE_SECONDS
        self._loaded, self._music_offset = self.intensity, place
        with suppress(pygame.error, OSError):
            mixer.music.load(assets.folder() / "sounds" / f"{track_of(self.intensity)}.ogg")
            mixer.music.play(-1, place)

    def _set_music_gain(self, gain: float) -> None:
        self._music_gain = gain
        mixer.music.set_volume(gain)


def _fitted(gain: float, peak: float, room: float) -> float:
    """As much of `gain` as keeps `peak` within `room`."""
    return gain if gain * peak <= room else room / peak

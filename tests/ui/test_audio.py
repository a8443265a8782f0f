"""`Audio` over a stand-in mixer that adds up the real files' samples on a clock of the test's own."""

from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import pygame
import pytest
import soundfile

from game.profile.preferences import Preferences
from game.ui import assets
from game.ui.audio import Audio
from game.ui.music import FINALE, MUSIC_PEAK, VOYAGE_SECONDS
from game.ui.sounds import FANFARES, LADDERS, NAMES
from game.views.charms import cue_of
from game.voyage.charms import Charm

RATE = 44_100
MINUS_1_DBFS = 10 ** (-1 / 20)
FRAME = 1 / 60


@cache
def decode(path):
    return soundfile.read(path, dtype="int16")[0]


class Sound:
    def __init__(self, path):
        self.stem, self.samples = path.stem, decode(path)

    def get_length(self):
        return len(self.samples) / RATE

    def get_raw(self):
        return self.samples.repeat(2).tobytes()


class Channel:
    def __init__(self, mixer):
        self.mixer, self.volume, self.stem, self.left = mixer, 1, "", np.zeros(0)

    def set_volume(self, volume):
        assert 0 <= volume <= 1
        self.volume = volume

    def play(self, sound):
        assert not self.get_busy(), "cutting a sound off would click"
        self.stem = sound.stem
        self.left = np.pad(np.abs(sound.samples / 32768), (self.mixer.delay, 0))
        self.mixer.started.append(sound.stem)

    def get_busy(self):
        return len(self.left) > 0

    def stop(self):
        self.left = np.zeros(0)


class Music:
    volume, playing, seconds = 1, False, 0

    def set_volume(self, volume):
        self.volume = volume

    def load(self, path):
        assert path.exists()
        assert not (self.playing and self.volume), "cutting the music off would click"
        self.track = path.stem

    def play(self, loops, start):
        self.playing, self.start, self.seconds = True, start, 0

    def get_pos(self):
        return 1000 * self.seconds

    def unpause(self):
        self.playing = True

    def pause(self):
        self.playing = False


class Mixer:
    """The worst case: every sample has the same sign, and the music is always at its peak."""

    Sound = Sound

    def __init__(self):
        self.music, self.started, self.delay = Music(), [], 0

    def init(self, *_, **__):
        pass

    def set_num_channels(self, count):
        self.channels = [Channel(self) for _ in range(count)]
        self.Channel = self.channels.__getitem__

    def sounding(self):
        return {channel.stem: channel.volume for channel in self.channels if channel.get_busy()}

    def peak_of_next(self, samples):
        total = np.full(samples, MUSIC_PEAK * self.music.volume * self.music.playing, dtype=float)
        for channel in self.channels:
            now, channel.left = channel.left[:samples], channel.left[samples:]
            total[: len(now)] += channel.volume * now
        return total.max()


class Rig:
    def __init__(self, mixer):
        self.mixer, self.now, self.preferences = mixer, 0.0, Preferences(music_volume=100)
        self.audio = Audio(self.preferences, lambda: self.now)

    def run(self, seconds=FRAME, frame=FRAME, hidden=False):
        """Returns the highest that the mix could have been."""
        peaks = []
        for _ in range(round(seconds / frame)):
            self.audio.sync(hidden)
            self.now += frame
            self.mixer.music.seconds += frame * self.mixer.music.playing
            peaks.append(self.mixer.peak_of_next(round(frame * RATE)))
        return max(peaks)


@pytest.fixture
def rig(monkeypatch):
    mixer = Mixer()
    for module in ("audio", "music", "sounds", "sound_effects"):
        monkeypatch.setattr(f"game.ui.{module}.mixer", mixer)
    rig = Rig(mixer)
    rig.run(2)
    return rig


@pytest.mark.parametrize("frame", [1 / 240, FRAME, 1 / 10])
@pytest.mark.parametrize("sounds_a_second", [3, 20, 200])
def test_nothing_that_is_asked_for_takes_the_mix_over_minus_1_dbfs(rig, frame, sounds_a_second):
    rng, highest = Random(sounds_a_second), 0
    for _ in range(round(8 / frame)):
        for _ in range(int(sounds_a_second * frame + rng.random())):
            rig.audio.play(rng.choice(NAMES))
        if rng.random() < frame:
            rig.audio.hush_fanfare()
            rig.preferences.music_volume = rng.choice((0, 60, 100, 100))
            rig.preferences.effects_volume = rng.choice((30, 100, 100))
        rig.mixer.delay = rng.randrange(2048)
        highest = max(highest, rig.run(frame, frame))
    assert 0.5 < highest < MINUS_1_DBFS


def test_the_largest_celebration_fits_with_every_part_heard(rig):
    for name in ("sweep", "chip", "coins", "win-royal"):
        rig.audio.play(name)
    for tick in range(48):
        rig.audio.climb("count", tick // 4)
        if tick % 6 == 5:
            rig.audio.play("firework")
        assert rig.run(4 * FRAME) < MINUS_1_DBFS
        if tick > 8:
            sounding = rig.mixer.sounding()
            assert sounding["win-royal-1"] > 0.95
            assert min(sounding.values()) > 0.1


@pytest.mark.parametrize("name", FANFARES)
def test_the_music_ducks_smoothly_under_a_fanfare_and_comes_back(rig, name):
    rig.audio.play(name)
    volumes = [1]
    for _ in range(round((rig.audio.load(name)[0].seconds + 1.5) / FRAME)):
        rig.run()
        volumes.append(rig.mixer.music.volume)
    assert min(volumes) == pytest.approx(FANFARES[name])
    assert volumes[-1] == pytest.approx(1)
    assert max(abs(after - before) for before, after in pairwise(volumes)) < 0.06


def test_a_new_fanfare_fades_the_last(rig):
    rig.audio.play("win-royal")
    rig.run(1)
    rig.audio.play("win-huge")
    rig.run(0.1)
    assert 0 < rig.mixer.sounding()["win-royal-1"] < 1
    rig.run(0.4)
    assert rig.mixer.sounding() == {"win-huge-1": pytest.approx(1)}


def test_hushing_fades_the_fanfare_and_the_coins_and_nothing_else(rig):
    for name in ("win-royal", "coins", "medal"):
        rig.audio.play(name)
    rig.run(0.4)
    rig.audio.hush_fanfare()
    rig.run(0.3)
    assert list(rig.mixer.sounding()) == ["medal-1"]
    rig.run(1.5)
    assert rig.mixer.music.volume == pytest.approx(1)


def test_a_fanfare_hushed_in_its_own_frame_never_starts(rig):
    rig.audio.play("win-big")
    rig.audio.hush_fanfare()
    rig.run()
    assert not rig.mixer.started


def test_a_hidden_window_is_silent_and_saves_nothing_up(rig):
    rig.audio.play("win-royal")
    rig.run(0.5)
    for _ in range(2):
        rig.audio.play("chip")
        rig.audio.climb("pop", 0)
        assert rig.run(hidden=True) == 0
    rig.audio.play("chip")
    rig.run(2)
    assert rig.mixer.started == ["win-royal-1"]
    assert rig.mixer.music.playing
    assert rig.mixer.music.volume == pytest.approx(1)


def test_muting_is_silent_at_once(rig):
    rig.audio.play("win-royal")
    rig.run(0.5)
    rig.preferences.muted = True
    assert rig.run() == 0


def test_the_volumes_are_followed(rig):
    rig.preferences.effects_volume, rig.preferences.music_volume = 40, 20
    rig.run(1)
    rig.audio.play("refuse")
    rig.run()
    assert rig.mixer.sounding() == {"refuse-1": 0.4}
    assert rig.mixer.music.volume == 0.2


def test_a_ladder_is_climbed_in_order_and_clamped(rig):
    for step in range(-1, 14):
        rig.audio.climb("count", step)
        rig.run(4 * FRAME)
    assert rig.mixer.started == [f"count-{note}" for note in (1, *range(1, 13), 12, 12)]


def test_a_take_is_not_repeated_nor_a_sound_doubled_in_one_frame(rig):
    for _ in range(20):
        rig.audio.play("chip")
        rig.run(0.1)
    assert all(first != second for first, second in pairwise(rig.mixer.started))
    rig.audio.play("chip")
    rig.audio.play("chip")
    rig.run()
    assert len(rig.mixer.started) == 21


def test_the_voyages_music_builds_without_losing_its_place(rig):
    music = rig.mixer.music
    rig.audio.set_intensity(0)
    rig.run(20, 0.1)
    assert (music.track, music.start) == ("voyage-0", 0)
    since = music.seconds
    for level in (1, 2):
        rig.audio.set_intensity(level)
        rig.run(20, 0.1)
        since += 20
        assert (music.track, music.volume) == (f"voyage-{level}", pytest.approx(1))
        assert (music.start + music.seconds) % VOYAGE_SECONDS == pytest.approx(since % VOYAGE_SECONDS)
    for level, track in ((FINALE, "voyage-6"), (None, "music")):
        rig.audio.set_intensity(level)
        rig.run(3)
        assert (music.track, music.start) == (track, 0)


def test_music_that_changes_while_muted_stays_silent_until_it_is_wanted(rig):
    rig.preferences.muted = True
    rig.audio.set_intensity(3)
    assert rig.run(1) == 0
    rig.preferences.muted = False
    rig.run(2)
    assert (rig.mixer.music.track, rig.mixer.music.volume) == ("voyage-3", pytest.approx(1))


def test_five_cues_in_a_row_are_heard_over_the_finale_and_a_fanfare(rig):
    rig.audio.set_intensity(FINALE)
    rig.run(2)
    rig.audio.play("landfall")
    for charm in (Charm.CANNON, Charm.POWDER_KEG, Charm.ANCHOR, Charm.DRUM, Charm.CROWN):
        assert rig.run(0.25) < MINUS_1_DBFS
        rig.audio.play(cue_of(charm))
        rig.run()
        assert rig.mixer.sounding()[f"{cue_of(charm)}-1"] > 0.2
    assert rig.run(1) < MINUS_1_DBFS


def test_a_sound_with_no_file_is_silent(rig):
    rig.audio.play("kazoo")
    rig.audio.climb("kazoo", 1)
    rig.run()
    assert not rig.mixer.started


def test_the_real_mixer_loads_every_sound_and_starts_one_at_its_budgeted_volume(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio = Audio(Preferences(effects_volume=50))
    try:
        assert all(audio.load(name) for name in audio.names())
        assert {name: len(audio.load(name)) for name in LADDERS} == LADDERS
        samples = decode(assets.folder() / "sounds" / "win-royal-1.ogg")
        for seconds in (0, 1, 2.5, 3.5):
            peak = np.abs(samples[int(seconds * 44_100) :]).max() / 32768
            assert -0.001 < audio.load("win-royal")[0].peak_after(seconds) - peak < 0.009
        audio.play("win-royal")
        audio.sync(hidden=False)
        assert pygame.mixer.Channel(0).get_volume() == 0.5
        audio.sync(hidden=True)
        assert not pygame.mixer.get_busy()
        assert not pygame.mixer.music.get_busy()
    finally:
        audio.close()

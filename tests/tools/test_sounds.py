"""Checks of the committed sound files, as decoded."""

from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pyloudnorm
import pytest
import soundfile

from game.ui.audio import CEILING
from game.ui.music import FINALE, MUSIC_PEAK, VOYAGE_SECONDS, track_of
from game.ui.sounds import LADDERS, NAMES, VOYAGE_NAMES
from game.views.charms import cue_of
from game.voyage.charms import Charm

SOUNDS = Path(__file__).parents[2] / "assets" / "sounds"
RATE = 44_100
CUES = sorted(f"charm-{drawing.stem}" for drawing in (SOUNDS.parent / "charms").iterdir())
VOYAGE_TRACKS = [track_of(level) for level in range(FINALE + 1)]
TRACKS = [track_of(None), *VOYAGE_TRACKS]
TAKES = {
    **dict.fromkeys([*NAMES, *VOYAGE_NAMES, *CUES], 1),
    **dict.fromkeys(["slide", "flip", "chip"], 4),
    "firework": 3,
    **dict.fromkeys(["shuffle", "sweep", "button", "win-small", "right", "coins"], 2),
    **LADDERS,
}
WINS = ["win-small", "win-medium", "win-big", "win-huge", "win-royal"]
TOTALS = ["total-small", "total-medium", "total-large"]
F_MAJOR = {5, 7, 9, 10, 0, 2, 4}  # semitones above C


@cache
def decode(stem):
    samples, rate = soundfile.read(SOUNDS / f"{stem}.ogg", dtype="float32")
    assert rate == RATE
    return samples


def stems(name):
    return [f"{name}-{take}" for take in range(1, TAKES[name] + 1)]


def takes(name):
    return [decode(stem) for stem in stems(name)]


def peak(samples):
    return np.abs(samples).max()


def test_the_folder_holds_every_take_and_stays_small():
    files = list(SOUNDS.glob("*.ogg"))
    assert {file.stem for file in files} == {*TRACKS, *(stem for name in TAKES for stem in stems(name))}
    assert sum(file.stat().st_size for file in files) < 5_000_000


def test_the_music_keeps_to_the_peak_that_the_budget_allows_it():
    assert 0.9 * MUSIC_PEAK < peak(decode("music")) <= MUSIC_PEAK


def test_any_one_sound_fits_over_the_music_at_its_default_volume():
    assert max(peak(take) for name in TAKES for take in takes(name)) + 0.6 * MUSIC_PEAK < CEILING


@pytest.mark.parametrize("tiers", [WINS, TOTALS])
def test_each_tier_of_win_is_longer_and_louder_than_the_last(tiers):
    for lesser, greater in pairwise(takes(name)[0] for name in tiers):
        assert len(greater) > 1.3 * len(lesser)
        assert greater.std() > lesser.std()


@pytest.mark.parametrize("name", LADDERS)
def test_ladders_rise_in_the_key_of_the_music(name):
    hertz = np.array([np.abs(np.fft.rfft(note, RATE)).argmax() for note in takes(name)])
    semitones = 12 * np.log2(hertz / 440) + 9
    assert all(np.diff(semitones) > 1)
    assert peak(semitones - semitones.round()) < 0.15
    assert set(semitones.round() % 12) <= F_MAJOR


@pytest.mark.parametrize("name", TAKES)
def test_effects_start_at_once_and_have_clean_ends(name):
    for samples in takes(name):
        assert peak(samples[: RATE * 8 // 1000]) > 0.1 * peak(samples)
        assert peak(samples[:8]) < 0.0005
        assert peak(samples[-8:]) < 0.0005
        assert abs(samples.mean()) < 0.0001


@pytest.mark.parametrize("name", [name for name, count in TAKES.items() if count > 1])
def test_takes_differ(name):
    for first, second in combinations(takes(name), 2):
        length = min(len(first), len(second))
        assert abs(np.corrcoef(first[:length], second[:length])[0, 1]) < 0.8


def test_the_shuffle_is_short():
    assert all(len(samples) <= 0.45 * RATE for samples in takes("shuffle"))


def test_the_music_is_a_long_stereo_loop():
    music = decode("music")
    assert music.shape[1] == 2
    assert 45 <= len(music) / RATE <= 70


@pytest.mark.parametrize("track", TRACKS)
def test_the_loop_has_no_click_or_gap_at_its_seam(track):
    music = decode(track)
    before, after = music[-RATE // 50 :], music[: RATE // 50]
    usual_step = np.diff(np.concatenate([before, after]), axis=0).std()
    assert peak(after[0] - before[-1]) < 3 * usual_step
    assert 0.5 < after.std() / before.std() < 2


def test_the_voyages_music_grows_within_its_budget_and_its_tracks_line_up():
    tracks = [decode(track) for track in VOYAGE_TRACKS]
    assert {len(track) for track in tracks} == {VOYAGE_SECONDS * RATE}
    assert max(map(peak, tracks)) <= MUSIC_PEAK
    ordinary, *levels = (pyloudnorm.Meter(RATE).integrated_loudness(decode(track)[: 8 * RATE]) for track in TRACKS)
    assert levels == sorted(levels)
    assert all(abs(level - ordinary) < 2.5 for level in levels)


def voiceprint(samples):
    """How strong each band of pitch is in each tenth of a second."""
    spectra = np.abs(np.fft.rfft(np.pad(samples, (0, RATE - len(samples))).reshape(10, -1)))
    return np.sqrt(np.add.reduceat(spectra**2, np.geomspace(8, 800, 24).astype(int), axis=1)).ravel()


def test_each_charm_has_a_short_cue_unlike_any_other():
    assert {cue_of(charm) for charm in Charm} <= set(CUES)
    assert all(len(takes(cue)[0]) < 0.85 * RATE for cue in CUES)
    prints = {cue: voiceprint(takes(cue)[0]) for cue in CUES}
    alike = [pair for pair in combinations(CUES, 2) if np.corrcoef(*map(prints.get, pair))[0, 1] > 0.8]
    assert not alike

"""Checks of the committed sound files, as decoded."""

from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
import soundfile

from game.ui.audio import CEILING, LADDERS, MUSIC_PEAK, NAMES

SOUNDS = Path(__file__).parents[2] / "assets" / "sounds"
RATE = 44_100
TAKES = {
    **dict.fromkeys(NAMES, 1),
    **dict.fromkeys(["slide", "flip", "chip"], 4),
    "firework": 3,
    **dict.fromkeys(["shuffle", "sweep", "button", "win-small", "right", "coins"], 2),
    **LADDERS,
}
WINS = ["win-small", "win-medium", "win-big", "win-huge", "win-royal"]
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
    assert {file.stem for file in files} == {"music", *(stem for name in TAKES for stem in stems(name))}
    assert sum(file.stat().st_size for file in files) < 2_500_000


def test_the_music_keeps_to_the_peak_that_the_budget_allows_it():
    assert 0.9 * MUSIC_PEAK < peak(decode("music")) <= MUSIC_PEAK


def test_any_one_sound_fits_over_the_music_at_its_default_volume():
    assert max(peak(take) for name in TAKES for take in takes(name)) + 0.6 * MUSIC_PEAK < CEILING


def test_each_tier_of_win_is_longer_and_louder_than_the_last():
    for lesser, greater in pairwise(takes(name)[0] for name in WINS):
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


def test_the_loop_has_no_click_or_gap_at_its_seam():
    music = decode("music")
    before, after = music[-RATE // 50 :], music[: RATE // 50]
    usual_step = np.diff(np.concatenate([before, after]), axis=0).std()
    assert peak(after[0] - before[-1]) < 3 * usual_step
    assert 0.5 < after.std() / before.std() < 2

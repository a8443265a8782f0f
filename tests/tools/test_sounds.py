"""Checks of the committed sound files, as decoded."""

from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import soundfile

SOUNDS = Path(__file__).parents[2] / "assets" / "sounds"
RATE = 44_100
MINUS_1_DBFS = 10 ** (-1 / 20)
TAKES = {
    **dict.fromkeys(["slide", "flip", "chip"], 4),
    "firework": 3,
    **dict.fromkeys(["shuffle", "sweep", "button", "win-small", "right"], 2),
    **dict.fromkeys(["refuse", "fold", "no-qualify", "push", "loss", "win-medium", "win-big"], 1),
    **dict.fromkeys(["wrong", "star", "tick", "turn"], 1),
}
STACKS = {
    "big win": {"win-big": 1, "sweep": 1, "chip": 3, "flip": 2, "firework": 3},
    "deal": {"shuffle": 1, "slide": 10, "flip": 5},
}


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
    assert sum(file.stat().st_size for file in files) < 1_500_000


@pytest.mark.parametrize("stack", STACKS)
def test_the_worst_stacks_leave_headroom(stack):
    # No choice of takes or offsets can exceed the sum of the highest peaks.
    effects = sum(count * max(map(peak, takes(name))) for name, count in STACKS[stack].items())
    assert peak(decode("music")) + effects < MINUS_1_DBFS


@pytest.mark.parametrize("name", TAKES)
def test_effects_start_at_once_and_have_clean_ends(name):
    for samples in takes(name):
        assert peak(samples[: RATE * 5 // 1000]) > 0.1 * peak(samples)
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

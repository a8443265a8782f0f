"""Record the game's real mix and measure it: python -m tools.capture_audio [FOLDER_FOR_WAVS]"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pyloudnorm
import soundfile

from game.ui.audio import LADDERS, Audio
from game.ui.music import FINALE
from game.views.charms import cue_of
from game.voyage.charms import Charm
from tools.driver import FRAME, Driver
from tools.synth.dsp import RATE, Signal, fade, peak

ROYAL = "As Ks Qs Js Ts / 2d 2h 5c 7d 9h"
FULL_VOLUME = ("--effects-volume", "100", "--music-volume", "100")
# The music has faded in by then.
LEAD_IN = 2.0

# Seconds from the end of the lead-in, and what happens then.
Moment = tuple[float, Callable[[], None]]
Script = Callable[[Driver], Iterator[Moment]]


def ordinary_play(game: Driver) -> Iterator[Moment]:
    """A hand every 4 to 6 seconds, of which about half are raised, as by the best strategy."""
    rng, start = Random(1), 0.0
    for hand in range(8):
        yield start, partial(game.press, "space")
        yield start + 2, partial(game.press, "fr"[hand % 2])
        start += rng.uniform(4, 6)


def royal_flush(game: Driver) -> Iterator[Moment]:
    yield 0, partial(game.press, "space")
    yield 2.5, partial(game.press, "r")


def largest_celebration(audio: Audio) -> Iterator[Moment]:
    """Everything that a table may play at once, whatever the table of the day does play."""
    for name in ("sweep", "chip", "coins", "win-royal"):
        yield 0, partial(audio.play, name)
    for tick in range(48):
        yield tick / 16, partial(audio.climb, "count", tick * LADDERS["count"] // 48)
    for number in range(1, 13):
        yield 0.4 * number, partial(audio.play, "firework")
        yield 0.15 * number, partial(audio.play, "chip")


def voyage(game: Driver) -> Iterator[Moment]:
    """Ordinary play as the music builds, with a charm's cue in each hand."""
    audio = game.stage.audio
    audio.set_intensity(0)
    yield from ordinary_play(game)
    for level, charm in enumerate(Random(1).sample(list(Charm), FINALE + 1)):
        yield 5.5 * level, partial(audio.set_intensity, level)
        yield 5.5 * level + 3, partial(audio.play, cue_of(charm))


def finale(audio: Audio) -> Iterator[Moment]:
    """Five charms in a row under a fanfare, then the win."""
    audio.set_intensity(FINALE)
    yield 1, partial(audio.play, "win-big")
    for number, charm in enumerate((Charm.CANNON, Charm.POWDER_KEG, Charm.ANCHOR, Charm.DRUM, Charm.CROWN)):
        yield 1 + 0.2 * number, partial(audio.play, cue_of(charm))
    yield 3, partial(audio.play, "toll")
    yield 3.5, partial(audio.play, "landfall")


def hammering(game: Driver) -> Iterator[Moment]:
    """Twenty keys a second, each with some other sound on top."""
    rng, audio = Random(1), game.stage.audio
    for press in range(160):
        yield press / 20, partial(game.press, rng.choice(("space", "r", "f")))
        yield press / 20, partial(audio.play, rng.choice(audio.names()))


def record(script: Script, seconds: float, *flags: str) -> Signal:
    """Play in real time, and return what SDL mixed after the lead-in."""
    with tempfile.TemporaryDirectory() as folder:
        raw = Path(folder) / "mix.raw"
        os.environ["SDL_DISKAUDIOFILE"] = str(raw)
        # A small window keeps a slow machine's frames, and so the fades, as smooth as a fast one's.
        game = Driver("--start", "table", "--seed", "1", *flags, size=(640, 360), audio="disk")
        for name in game.stage.audio.names():
            game.stage.audio.load(name)
        moments = sorted(script(game), key=lambda moment: moment[0])
        last = time.perf_counter()
        start, skipped_bytes = last + LEAD_IN, 0
        while (now := time.perf_counter()) < start + seconds:
            if now < start:
                skipped_bytes = raw.stat().st_size // 4 * 4
            while moments and start + moments[0][0] <= now:
                moments.pop(0)[1]()
            game.step(dt=now - last)
            last = now
            time.sleep(max(0, FRAME - (time.perf_counter() - now)))
        game.close()
        return np.fromfile(raw, dtype=np.int16, offset=skipped_bytes).reshape(-1, 2) / 32768


def _decibels(signal: Signal) -> float:
    return float(20 * np.log10(max(peak(signal), 1e-9)))


def describe(stereo: Signal) -> str:
    # The sounds have next to nothing above 19 kHz, so a cut or a gap, which is broadband, would stand out there.
    spectrum = np.fft.rfft(fade(stereo.mean(axis=1), 0.05, 0.05))
    spectrum[: len(spectrum) * 19_000 * 2 // RATE] = 0
    return (
        f"{pyloudnorm.Meter(RATE).integrated_loudness(stereo):.1f} LUFS; peak {_decibels(stereo):.1f} dBFS; "
        f"{(np.abs(stereo) > 0.999).sum()} clipped samples; "
        f"loudest moment above 19 kHz (clicks) {_decibels(np.fft.irfft(spectrum)):.0f} dBFS"
    )


def main() -> None:
    captures: dict[str, tuple[Script, float, tuple[str, ...]]] = {
        "ordinary-play": (ordinary_play, 40, ()),
        "royal-flush": (royal_flush, 12, (*FULL_VOLUME, "--deal", ROYAL)),
        "largest-celebration": (lambda game: largest_celebration(game.stage.audio), 8, FULL_VOLUME),
        "voyage": (voyage, 40, ()),
        "finale": (lambda game: finale(game.stage.audio), 10, FULL_VOLUME),
        "hammering": (hammering, 8, FULL_VOLUME),
    }
    for name, (script, seconds, flags) in captures.items():
        stereo = record(script, seconds, *flags)
        print(f"{name}, at {'full' if flags else 'default'} volume: {describe(stereo)}", flush=True)
        if len(sys.argv) > 1:
            folder = Path(sys.argv[1])
            folder.mkdir(parents=True, exist_ok=True)
            soundfile.write(folder / f"{name}.wav", stereo, RATE)


if __name__ == "__main__":
    main()

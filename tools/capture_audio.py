"""Record the real mix of a Royal Flush and measure it: python -m tools.capture_audio [OUT.wav]"""

import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.ui import assets
from tools.driver import FRAME, Driver
from tools.tour import ROYAL

RATE = 44_100


def _onset(mix: NDArray[np.float64], sound: str) -> float:
    """Where a sound's file best matches the mix, in seconds."""
    take = soundfile.read(assets.folder() / "sounds" / f"{sound}-1.ogg")[0]
    match = np.fft.irfft(np.fft.rfft(mix) * np.conj(np.fft.rfft(take, len(mix))), len(mix))
    return float(match.argmax() / RATE)


def _record(raw: Path) -> float:
    """Plays in real time. Returns how many seconds of sound had been mixed when the result first showed."""
    os.environ["SDL_DISKAUDIOFILE"] = str(raw)
    game, shown_at = Driver("--start", "table", "--music-volume", "100", "--deal", ROYAL, audio="disk"), 0.0
    for key, seconds in (("4", 2), ("space", 2), ("r", 6)):
        game.press(key)
        last = started = time.perf_counter()
        while (now := time.perf_counter()) < started + seconds:
            game.step(dt=now - last)
            if not shown_at and "You win" in game.text:
                shown_at = raw.stat().st_size / 4 / RATE
            last = now
            time.sleep(max(0, FRAME - (time.perf_counter() - now)))
    game.close()
    return shown_at


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        raw = Path(folder) / "mix.raw"
        shown_at = _record(raw)
        stereo = np.fromfile(raw, dtype=np.int16).reshape(-1, 2) / 32768
    mix = stereo.mean(axis=1)
    # The sounds have next to nothing above 19 kHz, so a cut or a gap, which is broadband, would stand out there.
    spectrum = np.fft.rfft(mix * np.minimum(1, np.minimum(ramp := np.arange(len(mix)) / 2000, ramp[::-1])))
    spectrum[: len(spectrum) * 19_000 * 2 // RATE] = 0
    print(f"peak {20 * np.log10(np.abs(stereo).max()):.1f} dBFS; {(np.abs(stereo) > 0.999).sum()} clipped samples")
    print(f"loudest moment above 19 kHz (clicks): {20 * np.log10(np.abs(np.fft.irfft(spectrum)).max()):.0f} dBFS")
    print(f"the fanfare starts {1000 * (_onset(mix, 'win-big') - shown_at):+.0f} ms from the result's first frame")
    if len(sys.argv) > 1:
        soundfile.write(sys.argv[1], stereo, RATE)


if __name__ == "__main__":
    main()

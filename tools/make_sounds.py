"""Synthesise every sound in assets/sounds. Run `python -m tools.make_sounds` from the repository's root."""

import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.random import Generator

from tools.synth import effects, jingles
from tools.synth.dsp import Signal
from tools.synth.mastering import NOISE_LIMITER_SECONDS, TONE_LIMITER_SECONDS, master_effect, master_music
from tools.synth.music import music
from tools.synth.vorbis import encode

SOUNDS = Path(__file__).parent.parent / "assets" / "sounds"
SEED = 1
EFFECT_COMPRESSION = 0.2
MUSIC_COMPRESSION = 0.55

Recipe = Callable[[Generator], Signal]

# The game has no limiter, so the peaks are a budget. Each of these stacks adds up to less than -1 dBFS (0.891):
#   music + win-big + sweep + 3 chips + 2 flips + 3 fireworks
#   music + shuffle + 10 slides + 5 flips
MUSIC_PEAK = 0.062
# Each name has its peak, and a recipe for each take.
EFFECTS: dict[str, tuple[float, list[Recipe]]] = {
    "shuffle": (0.08, [effects.shuffle] * 2),
    "slide": (0.042, [effects.slide] * 4),
    "flip": (0.06, [effects.flip] * 4),
    "chip": (0.084, [effects.chip] * 4),
    "sweep": (0.07, [effects.sweep] * 2),
    "button": (0.07, [effects.button] * 2),
    "refuse": (0.1, [effects.refuse]),
    "fold": (0.06, [effects.fold]),
    "firework": (0.052, [effects.firework] * 3),
    "tick": (0.08, [effects.tick]),
}
JINGLES: dict[str, tuple[float, list[Recipe]]] = {
    "no-qualify": (0.1, [jingles.no_qualify]),
    "push": (0.08, [jingles.push]),
    "loss": (0.07, [jingles.loss]),
    "win-small": (0.125, [jingles.win_small_arpeggio, jingles.win_small_skip]),
    "win-medium": (0.175, [jingles.win_medium]),
    "win-big": (0.22, [jingles.win_big]),
    "right": (0.07, [jingles.right_fourth, jingles.right_third]),
    "wrong": (0.07, [jingles.wrong]),
    "star": (0.1, [jingles.star]),
    "turn": (0.08, [jingles.turn]),
}


def generator_for(name: str) -> Generator:
    """Each file has its own seed, so that changing one sound leaves the others as they are."""
    return np.random.default_rng([SEED, zlib.crc32(name.encode())])


def render_all() -> Iterator[tuple[str, bytes]]:
    for family, limiter_seconds in ((EFFECTS, NOISE_LIMITER_SECONDS), (JINGLES, TONE_LIMITER_SECONDS)):
        for sound, (ceiling, recipes) in family.items():
            for take, recipe in enumerate(recipes, start=1):
                name = f"{sound}-{take}.ogg"
                mastered = master_effect(recipe(generator_for(name)), limiter_seconds)
                yield name, encode(mastered, ceiling, EFFECT_COMPRESSION)
    yield "music.ogg", encode(master_music(music(generator_for("music.ogg"))), MUSIC_PEAK, MUSIC_COMPRESSION)


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    sizes = [(SOUNDS / name).write_bytes(stream) for name, stream in render_all()]
    print(f"Wrote {len(sizes)} sounds, {sum(sizes) // 1000} kB, to {SOUNDS}")


if __name__ == "__main__":
    main()

"""Synthesise every sound in assets/sounds. Run `python -m tools.make_sounds` from the repository's root."""

import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator

from game.ui.audio import MUSIC_PEAK
from tools.synth import effects, fanfares, jingles
from tools.synth.dsp import Signal
from tools.synth.mastering import BAND_LIMITER, NOISE_LIMITER, TONE_LIMITER, master_effect, master_music
from tools.synth.music import music
from tools.synth.vorbis import encode

SOUNDS = Path(__file__).parent.parent / "assets" / "sounds"
SEED = 1
EFFECT_COMPRESSION = 0.2
MUSIC_COMPRESSION = 0.55

Recipe = Callable[[Generator], Signal]

# Each name has its peak, and a recipe for each take or each note of a ladder. The peaks set the balance of the mix;
# `Audio` turns sounds down when too many meet. At the default volume the music leaves 0.6 for the effects.
EFFECTS: dict[str, tuple[float, list[Recipe]]] = {
    "shuffle": (0.22, [effects.shuffle] * 2),
    "slide": (0.17, [effects.slide] * 4),
    "flip": (0.28, [effects.flip] * 4),
    "chip": (0.34, [effects.chip] * 4),
    "sweep": (0.25, [effects.sweep] * 2),
    "button": (0.36, [effects.button] * 2),
    "refuse": (0.4, [effects.refuse]),
    "fold": (0.38, [effects.fold]),
    "firework": (0.28, [effects.firework] * 3),
    "tick": (0.38, [effects.tick]),
    "coins": (0.22, [effects.coins] * 2),
}
JINGLES: dict[str, tuple[float, list[Recipe]]] = {
    "no-qualify": (0.38, [jingles.no_qualify]),
    "push": (0.28, [jingles.push]),
    "loss": (0.26, [jingles.loss]),
    "win-small": (0.39, [jingles.win_small_arpeggio, jingles.win_small_skip]),
    "right": (0.32, [jingles.right_fourth, jingles.right_third]),
    "wrong": (0.28, [jingles.wrong]),
    "star": (0.36, [jingles.star]),
    "turn": (0.34, [jingles.turn]),
    "big-deal": (0.3, [jingles.big_deal]),
    "refill": (0.36, [jingles.refill]),
    "medal": (0.4, [jingles.medal]),
    "honour": (0.4, [fanfares.honour]),
    "broke": (0.34, [fanfares.broke]),
    "pop": (0.32, [partial(jingles.pop, note=note) for note in jingles.POP_NOTES]),
    "count": (0.24, [partial(jingles.count, note=note) for note in jingles.COUNT_NOTES]),
}
FANFARES: dict[str, tuple[float, list[Recipe]]] = {
    "win-medium": (0.42, [fanfares.win_medium]),
    "win-big": (0.44, [fanfares.win_big]),
    "win-huge": (0.46, [fanfares.win_huge]),
    "win-royal": (0.52, [fanfares.win_royal]),
    "podium": (0.44, [fanfares.podium]),
}


def generator_for(name: str) -> Generator:
    """Each file has its own seed, so that changing one sound leaves the others as they are."""
    return np.random.default_rng([SEED, zlib.crc32(name.encode())])


def render_all() -> Iterator[tuple[str, bytes]]:
    for family, limiter in ((EFFECTS, NOISE_LIMITER), (JINGLES, TONE_LIMITER), (FANFARES, BAND_LIMITER)):
        for sound, (ceiling, recipes) in family.items():
            for take, recipe in enumerate(recipes, start=1):
                name = f"{sound}-{take}.ogg"
                mastered = master_effect(recipe(generator_for(name)), limiter)
                yield name, encode(mastered, ceiling, EFFECT_COMPRESSION)
    yield "music.ogg", encode(master_music(music(generator_for("music.ogg"))), MUSIC_PEAK, MUSIC_COMPRESSION)


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    sizes = [(SOUNDS / name).write_bytes(stream) for name, stream in render_all()]
    print(f"Wrote {len(sizes)} sounds, {sum(sizes) // 1000} kB, to {SOUNDS}")


if __name__ == "__main__":
    main()

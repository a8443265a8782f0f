"""Synthesise assets/sounds, or the files whose names start as given: python -m tools.make_sounds [START ...]"""

import sys
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator

from game.ui.music import MUSIC_PEAK, track_of
from tools.synth import charm_cues, count_out, effects, fanfares, jingles, voyage
from tools.synth.dsp import Signal, peak
from tools.synth.mastering import BAND_LIMITER, NOISE_LIMITER, TONE_LIMITER, Limiter, master_effect, master_music
from tools.synth.music import music
from tools.synth.shanty import shanty
from tools.synth.vorbis import encode

SOUNDS = Path(__file__).parent.parent / "assets" / "sounds"
SEED = 1
EFFECT_COMPRESSION = 0.2
CUE_COMPRESSION = 0.5
MUSIC_COMPRESSION = 0.55
# The Voyage's music at each intensity. A thin band hides less of the codec's error at the loop's seam.
VOYAGE_COMPRESSIONS = (0.85, 0.7, 0.85, 0.85, 0.85, 0.85, 0.85)
VOYAGE_PEAKS = (0.36, 0.38, 0.385, 0.42, 0.43, 0.44, MUSIC_PEAK)
# A whistle is far louder than a knock of the same peak, so a cue is held to an RMS as well.
CUE_PEAK, CUE_RMS = 0.42, 0.1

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
    "toll": (0.4, [voyage.toll]),
    "buy": (0.36, [voyage.buy]),
    "sell": (0.34, [voyage.sell]),
    "swap": (0.3, [voyage.swap]),
    "sail": (0.36, [voyage.sail]),
    "plank": (0.42, [voyage.plank]),
    "pearl": (0.24, [voyage.pearl]),
    "level-up": (0.38, [voyage.level_up]),
    "tool": (0.34, [voyage.tool]),
    "mark": (0.36, [voyage.mark]),
    "overboard": (0.34, [voyage.overboard]),
    "chips": (0.3, [partial(count_out.chips, note=note) for note in count_out.NOTES]),
    "odds": (0.3, [partial(count_out.odds, note=note) for note in count_out.NOTES]),
    "boost": (0.36, [partial(count_out.boost, note=note) for note in count_out.NOTES]),
    "slam": (0.5, [count_out.slam]),
    "total-small": (0.3, [count_out.total_small]),
    "total-medium": (0.38, [count_out.total_medium]),
    "wreck": (0.38, [voyage.wreck]),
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
    "total-large": (0.46, [count_out.total_large]),
    "toll-made": (0.46, [voyage.toll_made]),
    "boss": (0.44, [voyage.boss]),
    "landfall": (0.5, [voyage.landfall]),
}


def generator_for(name: str) -> Generator:
    """Each file has its own seed, so that changing one sound leaves the others as they are."""
    return np.random.default_rng([SEED, zlib.crc32(name.encode())])


def _effect(recipe: Recipe, limiter: Limiter, ceiling: float, rng: Generator) -> bytes:
    return encode(master_effect(recipe(rng), limiter), ceiling, EFFECT_COMPRESSION)


def _cue(charm: str, rng: Generator) -> bytes:
    sound = master_effect(charm_cues.cue(rng, charm), TONE_LIMITER)
    return encode(sound, min(CUE_PEAK, CUE_RMS * peak(sound) / float(sound.std())), CUE_COMPRESSION)


def _loop(recipe: Recipe, ceiling: float, compression: float, rng: Generator) -> bytes:
    return encode(master_music(recipe(rng)), ceiling, compression)


def makers() -> Iterator[tuple[str, Callable[[Generator], bytes]]]:
    """Each file's name, and what makes it."""
    for family, limiter in ((EFFECTS, NOISE_LIMITER), (JINGLES, TONE_LIMITER), (FANFARES, BAND_LIMITER)):
        for sound, (ceiling, recipes) in family.items():
            for take, recipe in enumerate(recipes, start=1):
                yield f"{sound}-{take}.ogg", partial(_effect, recipe, limiter, ceiling)
    for charm in charm_cues.SCORES:
        yield f"charm-{charm}-1.ogg", partial(_cue, charm)
    yield "music.ogg", partial(_loop, music, MUSIC_PEAK, MUSIC_COMPRESSION)
    for level, (ceiling, compression) in enumerate(zip(VOYAGE_PEAKS, VOYAGE_COMPRESSIONS, strict=True)):
        yield f"{track_of(level)}.ogg", partial(_loop, partial(shanty, intensity=level), ceiling, compression)


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    wanted = ((name, make) for name, make in makers() if name.startswith(tuple(sys.argv[1:]) or ""))
    sizes = [(SOUNDS / name).write_bytes(make(generator_for(name))) for name, make in wanted]
    print(f"Wrote {len(sizes)} sounds, {sum(sizes) // 1000} kB, to {SOUNDS}")


if __name__ == "__main__":
    main()

"""What happens on a Voyage: tolls, trade, work on the deck, bosses, sailing, and its two endings."""

from collections.abc import Iterable, Iterator

from numpy.random import Generator

from tools.synth.dsp import Cue, Signal
from tools.synth.effects import COIN, TABLE, WOOD, burst, knock
from tools.synth.fanfares import CALYPSO_DRUMS, band_of, crashes, shakes
from tools.synth.instruments import play_bass, play_brass, play_chimes, play_drums, play_marimba, play_pan
from tools.synth.notation import pitch
from tools.synth.props import LINK, bell, boom, bubble, creak, glide, play_strings, splash, thunder, wind


def _coins(rng: Generator, tunings: Iterable[float]) -> Iterator[Cue]:
    return ((0.045 * number, knock(rng, COIN, tuning, 0.15)) for number, tuning in enumerate(tunings))


def _ships_bell(*starts: float) -> Iterator[Cue]:
    return ((start, bell(pitch("F5"), 0.3)) for start in starts)


def toll(rng: Generator) -> Signal:
    """Coins on the counter, the purse set down, and the harbour's bell."""
    parts = (
        (0.5, _coins(rng, (1, 5 / 6, 3 / 4, 5 / 6, 5 / 8))),
        (0.7, [(0.24, knock(rng, TABLE, 1, 0.4))]),
        (1.0, _ships_bell(0.36, 0.56)),
    )
    return band_of(rng, parts, 1.4, 0.5)


def toll_made(rng: Generator) -> Signal:
    """The first bar of the Voyage's tune, and the harbour's bell."""
    beat = 0.08
    parts = (
        (0.9, play_pan(rng, "C5:1 F5:1 G5:1 A5:2 G5:1 A5+C6~:7 F5+C6:1", beat, 1.0, 0.2)),
        (0.5, play_brass(rng, "F4+A4:2 -:1 F4+Bb4+D5:3 F4+A4+C5+F5:9", beat, 0.9)),
        (0.7, play_bass("F2:3 Bb2:3 F2:9", beat)),
        (0.5, play_drums(rng, "F3:2 C4:1 F3:1 C4:1 C4:1 F3:1", beat)),
        (0.6, _ships_bell(6 * beat, 9 * beat)),
        (0.13, crashes(rng, [6], beat)),
    )
    return band_of(rng, parts, 1.9, 0.55)


def plank(rng: Generator) -> Signal:
    """Wood strains, snaps and drops into the sea."""
    snap = 0.22
    parts = (
        (0.6, [(0, creak(rng, snap + 0.03, 35, 120))]),
        (1.0, [(snap, burst(rng, 500, 5000, 0.001, 0.018)), (snap, 1.5 * knock(rng, TABLE, 0.7, 0.8))]),
        (0.5, [(snap + 0.035 * bit, 0.8**bit * knock(rng, WOOD, rng.uniform(0.9, 2.4), 0.7)) for bit in range(7)]),
        (0.6, [(0.55, splash(rng, 0.5))]),
        (0.6, play_bass("-:3 A2:2 D2:5", 0.11)),
    )
    return band_of(rng, parts, 1.2, 0.3, hall=0.7)


def pearl(rng: Generator) -> Signal:
    """It drops into a shell, and bounces once."""
    parts = ((0.6, [(0, bubble(880))]), (1.0, play_chimes("A6:1 D7:1", 0.06, 0.04)))
    return band_of(rng, parts, 0.3, 0.12, hall=0.4)


def level_up(rng: Generator) -> Signal:
    """The same three notes, each time higher."""
    parts = (
        (1.0, play_marimba(rng, "F4:1 A4:1 C5:1 G4:1 Bb4:1 D5:1 A4:1 C5:1 F5:1", 0.05, 0.06)),
        (0.7, play_pan(rng, "-:9 F5+A5+C6:1", 0.05, 0.9, 0.18)),
        (0.3, play_chimes("-:10 F6:1 A6:1 C7:1", 0.05, 0.1)),
    )
    return band_of(rng, parts, 1.1, 0.35, hall=0.7)


def tool(rng: Generator) -> Signal:
    """It comes off its hook, and is put to work."""
    parts = (
        (0.7, [(0, knock(rng, LINK, 0.9, 0.5)), (0.05, knock(rng, LINK, 1.2, 0.4))]),
        (0.2, [(0.03, wind(rng, 0.16, 900, 3200))]),
        (1.0, play_marimba(rng, "-:3 G4+D5:1 G5:1", 0.055, 0.06)),
    )
    return band_of(rng, parts, 0.55, 0.2, hall=0.5)


def mark(rng: Generator) -> Signal:
    """A seal is pressed on, and gleams."""
    parts = ((1.0, [(0, knock(rng, TABLE, 1.3, 0.6))]), (0.4, play_chimes("-:2 C6:1 G6:1 C7:1", 0.05, 0.08)))
    return band_of(rng, parts, 0.55, 0.2, hall=0.5)


def overboard(rng: Generator) -> Signal:
    """A flick, a fall and a splash."""
    parts = (
        (0.35, [(0, burst(rng, 1100, 4200, 0.001, 0.012))]),
        (0.3, [(0.02, glide([1100, 1300, 1000, 500], 0.32))]),
        (1.0, [(0.33, bubble(260)), (0.34, splash(rng, 0.45))]),
    )
    return band_of(rng, parts, 0.85, 0.2, hall=0.5)


def boss(rng: Generator) -> Signal:
    """A pantomime villain's entrance, in D minor."""
    beat = 0.11
    parts = (
        (0.8, [(step * beat, boom(rng, 58, 0.11)) for step in (0, 8)]),
        (0.7, play_brass(rng, "D3+D4:2 F3+F4:2 A3+A4:1 Bb3+Bb4:1 A3+A4:2 D3+A3+F4+D5:8", beat, 0.95)),
        (0.6, play_bass("D2:4 A2:4 D2:9", beat)),
        (0.4, play_marimba(rng, "-:8 D5+F5~:7", beat, 0.06)),
        (0.25, [(8 * beat, thunder(rng, 1.3))]),
        (0.12, crashes(rng, [8], beat)),
    )
    return band_of(rng, parts, 2.3, 0.6, hall=1.4)


def buy(rng: Generator) -> Signal:
    parts = ((0.5, _coins(rng, (3 / 4, 1))), (1.0, play_pan(rng, "-:1 C5:1 F5:1 A5+C6:1", 0.065, 0.9, 0.15)))
    return band_of(rng, parts, 0.7, 0.25, hall=0.6)


def sell(rng: Generator) -> Signal:
    parts = ((1.0, play_marimba(rng, "C5:1 A4:1 F4:1", 0.07, 0.07)), (0.45, _coins(rng, (5 / 8, 3 / 4, 5 / 6, 1, 1))))
    return band_of(rng, parts, 0.55, 0.2, hall=0.6)


def swap(rng: Generator) -> Signal:
    """One card goes, and another comes."""
    parts = (
        (0.3, [(0, wind(rng, 0.12, 3000, 1200)), (0.12, wind(rng, 0.12, 1200, 3400))]),
        (0.5, [(0.23, burst(rng, 1100, 4200, 0.001, 0.006))]),
        (1.0, play_strings("C5:3 G5:1", 0.07, 0.06)),
    )
    return band_of(rng, parts, 0.45, 0.12, hall=0.4)


def sail(rng: Generator) -> Signal:
    """The canvas fills, the mast takes the strain, and the bow meets a wave."""
    parts = (
        (0.5, [(0.07 * flap, burst(rng, 150, 1200, 0.003, 0.02)) for flap in range(3)]),
        (0.25, [(0.2, creak(rng, 0.35, 28, 60))]),
        (0.25, [(0, wind(rng, 1.4, 400, 1500))]),
        (0.5, [(0.6, splash(rng, 0.8))]),
        (0.8, play_strings("-:2 C4:1 F4:2 A4:1 F4+C5:1", 0.11, 0.22)),
    )
    return band_of(rng, parts, 1.6, 0.5)


def wreck(rng: Generator) -> Signal:
    """Timber on rock, and a gentle way down."""
    beat = 0.14
    parts = (
        (0.8, [(0, boom(rng, 65, 0.12))]),
        (0.5, [(0.1, creak(rng, 0.6, 70, 18))]),
        (0.7, [(0.45, splash(rng, 0.9))]),
        (0.55, play_brass(rng, "-:5 F4+A4:2 E4+G4:2 D4+F4:2 A3+D4:6", beat, 0.5)),
        (0.45, play_bass("-:5 D3:2 C3:2 Bb2:2 D2:7", beat)),
        (0.3, [(1.9 + 0.13 * number, bubble(620 - 60 * number)) for number in range(5)]),
    )
    return band_of(rng, parts, 2.9, 0.5, hall=1.4)


def landfall(rng: Generator) -> Signal:
    """The Voyage's own tune from the whole band, with bells and a salute."""
    beat = 0.1
    tune = "C5:2 F5:2 F5:3 G5:1 A5:4 F5:4  Bb5:3 A5:1 G5:2 F5:2 G5:2 A5:2 Bb5:2 G5:2 "
    horns = "F4+A4:4 F4+A4+C5:3 G4+C5:1 A4+C5+F5:8  F4+Bb4+D5:3 F4+Bb4+D5:5 G4+C5+E5:4 Bb4+E5+G5:4 F4+C5+F5+A5:13"
    parts = (
        (0.9, play_pan(rng, tune + "A5+C6~:11 F5+C6:1", beat, 1.0, 0.24)),
        (0.5, play_brass(rng, horns, beat, 1.0)),
        (0.7, play_bass("F2:6 C3:2 A2:4 F2:4  Bb2:3 D3:5 C3:4 G2:4  F2:11 F2:6", beat)),
        (0.55, play_drums(rng, CALYPSO_DRUMS * 3 + "F3:2 C4:2 C4:1 C4:1 C4:1 C4:1 F3:11 F3:1", beat)),
        (0.3, play_chimes("-:64 F5:1 A5:1 C6:1 F6:1 A6:1 C7:3 F6:2 A6:2 C7:4 F7:1", beat / 2, 0.22)),
        (0.6, _ships_bell(0, 2 * beat, 32 * beat, 34 * beat)),
        (0.7, [(step * beat, boom(rng, 65, 0.12)) for step in (32, 43)]),
        (0.16, shakes(rng, range(43), beat)),
        (0.14, crashes(rng, [0, 16, 32, 43], beat)),
    )
    return band_of(rng, parts, 5.5, 0.75, hall=1.6)

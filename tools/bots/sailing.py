"""A bot's whole run, and what is noted of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from zlib import crc32

from game.voyage.charms import Charm
from game.voyage.chart import Stop
from game.voyage.run import Leg, Run, new_run
from game.voyage.ships import Level, Ship
from game.voyage.voyage import PlayedHand, Voyage
from game.voyage.wares import SeaChart, Ware
from tools.bots.buying import AtRandom, GoodBuyer
from tools.bots.playing import GoodPlayer, by_habit


def _build(charms: str, *charts: SeaChart) -> tuple[Ware, ...]:
    return (*(Charm[name] for name in charms.split()), *(charts or SeaChart))


# No charm is in two builds.
BUILDS = {
    "Flushes": _build("OCTOPUS RAINBOW SEA_SERPENT HIBISCUS CORAL_HEART PINEAPPLE FLAMINGO PALM_TREE", SeaChart.FLUSH),
    "Straights": _build("ROPE_LADDER FLYING_FISH DOLPHIN SEXTANT SEAHORSE CROWS_NEST TIDE_CHART", SeaChart.STRAIGHT),
    "Three of a Kind": _build("JELLYFISH PUFFERFISH TRIDENT KRAKEN FISHING_NET MANGO", SeaChart.THREE),
    "Face cards and Aces": _build("FIGUREHEAD CROWN FULL_MOON COMPASS SHARK_TOOTH DINGHY HOOK"),
    "Low cards and Two Pair": _build("MINNOW STARFISH HUMMINGBIRD TWIN_PEARLS CRAB GULL STEEL_PAN"),
    "Growing, with no bender": _build(
        "DRUM COCONUT HAMMOCK SANDCASTLE VOLCANO MESSAGE_BOTTLE BLACK_FLAG CUTLASS CONCH POWDER_KEG MIRROR ROYAL_SEAL"
    ),
}


@dataclass(frozen=True)
class Bot:
    plays_well: bool = True
    buys_well: bool = True
    misjudging: float = 0.3
    level: Level = Level.MIDDLE
    ship: Ship = Ship.SLOOP
    # A key of BUILDS.
    build: str | None = None


@dataclass
class Sailed:
    run: Run
    hands: list[PlayedHand] = field(default_factory=list)
    # For each market, the port that it led to and whether anything was bought.
    markets: list[tuple[int, bool]] = field(default_factory=list)
    # Every charm that was ever aboard.
    charms: set[Charm] = field(default_factory=set)


def sail(bot: Bot, seed: str) -> Sailed:
    sailed, dice = Sailed(replace(new_run(seed, bot.level, bot.ship), leg=Leg.OUTFITTING)), crc32(seed.encode())
    run, voyage = sailed.run, Voyage(sailed.run, sailed.hands.append)
    play: Callable[[Voyage], None] = GoodPlayer(dice) if bot.plays_well else by_habit
    build = BUILDS[bot.build] if bot.build else None
    shop: Callable[[Voyage], Stop] = GoodBuyer(dice, bot.misjudging, build) if bot.buys_well else AtRandom(dice)
    while not run.over:
        if run.leg is Leg.TABLE:
            play(voyage)
            voyage.go_ashore()
        else:
            before = _possessions(run)
            stop = shop(voyage)
            sailed.markets.append((stop.number, _possessions(run) != before))
            sailed.charms |= set(run.charms)
            voyage.sail(stop)
    return sailed


def _possessions(run: Run) -> object:
    return set(run.charms), list(run.tools), dict(run.levels), dict(run.marks), len(run.overboard)

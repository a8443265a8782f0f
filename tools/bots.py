"""The Voyage's bots. Each plays a real run through its commands, and sees only what a player sees."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from game.engine.action import FOLD, Action, raise_by, swap
from game.engine.cards import JACK
from game.engine.hands import Category, evaluate
from game.engine.rules import Qualifier
from game.engine.settlement import fold_net
from game.engine.spot import SeatView, Spot
from game.strategy.odds import count_spot, raise_total
from game.strategy.swaps import swap_totals
from game.voyage.charms import Charm
from game.voyage.chart import STAGES, Level
from game.voyage.run import HOLD, Leg, Run, new_run
from game.voyage.voyage import Voyage

# In Antes of the next port: what the sensible buyer keeps back to play with, and keeps before paying for a new offer.
_RESERVE, _RICH = 10, 22

# No charm is in two of them.
BUILDS = {
    "draws": (
        Charm.HOOK,
        Charm.FISHING_NET,
        Charm.GULL,
        Charm.TIDE_CHART,
        Charm.SEA_SERPENT,
        Charm.TWIN_PEARLS,
        Charm.TRIDENT,
        Charm.BLACK_FLAG,
    ),
    "sight and large Raises": (
        Charm.SPYGLASS,
        Charm.LANTERN,
        Charm.CROWS_NEST,
        Charm.CANNON,
        Charm.POWDER_KEG,
        Charm.DINGHY,
        Charm.LIFEBUOY,
        Charm.TURTLE_SHELL,
        Charm.CONCH,
    ),
    "pairs and streaks": (
        Charm.ANCHOR,
        Charm.MINNOW,
        Charm.CROWN,
        Charm.CORAL_HEART,
        Charm.COMPASS,
        Charm.DRUM,
        Charm.COCONUT,
        Charm.SUNSET,
    ),
}


class Counts:
    """A seed deals every bot the same cards, and counts hold no pay or price, so they are shared."""

    def __init__(self) -> None:
        self._showdowns: dict[tuple[Spot, Qualifier], list[int]] = {}
        self._values: dict[object, dict[Action, float]] = {}

    def values(self, view: SeatView) -> dict[Action, float]:
        """As `actions_for` gives them, less the Raises between the smallest and largest where those cannot be best."""
        key = view.rules, view.spot, view.ante, view.raises, view.can_swap and view.paying_fee().raises
        if (values := self._values.get(key)) is None:
            values = self._values[key] = self._price(view)
        return values

    def _price(self, view: SeatView) -> dict[Action, float]:
        rules, spot, ante, raises = view.rules, view.spot, view.ante, view.raises
        if (counts := self._showdowns.get((spot, rules.qualifier))) is None:
            counts = count_spot(spot, rules.qualifier)
            self._showdowns[spot, rules.qualifier] = counts
        values = {FOLD: fold_net(rules, ante) / ante}
        for multiple in raises if rules.max_payout or len(raises) < 3 else (raises[0], raises[-1]):
            values[raise_by(multiple)] = raise_total(rules, spot, counts, ante, multiple) / (sum(counts) * ante)
        if view.can_swap:
            totals, deals = swap_totals(view)
            for card, total in zip(spot.hand, totals, strict=True):
                values[swap(card)] = (total - view.fee * deals) / (deals * ante)
        return values


def best(view: SeatView, counts: Counts) -> Action:
    values = counts.values(view)
    return max(values, key=values.__getitem__)


def habits(view: SeatView, _: Counts) -> Action:
    """Swap the lowest card of a pairless hand. Raise a pair, and by the most with Jacks or better."""
    value = evaluate(view.spot.hand)
    if value.category is Category.HIGH_CARD:
        return swap(min(view.spot.hand)) if view.can_swap and view.paying_fee().can_raise else FOLD
    if not view.raises:
        return FOLD
    strong = value.category > Category.ONE_PAIR or value.ranks[0] >= JACK
    return raise_by(view.raises[-1 if strong else 0])


def pair_or_fold(view: SeatView, _: Counts) -> Action:
    paired = evaluate(view.spot.hand).category > Category.HIGH_CARD
    return raise_by(view.raises[0]) if paired and view.raises else FOLD


class Buying(Enum):
    SENSIBLE = auto()
    RANDOM = auto()
    NEVER = auto()


@dataclass(frozen=True)
class Bot:
    choose: Callable[[SeatView, Counts], Action]
    buying: Buying
    # The only charms that it will buy.
    build: Collection[Charm] = tuple(Charm)

    def play(self, seed: str, level: Level, counts: Counts, first: Collection[Charm] | None = None) -> Run:
        """`first` takes the place of the charm that it would pick."""
        voyage, rng = Voyage(run := new_run(seed, level)), Random(f"bot {seed}")
        # Among charms of one price it has a taste of its own, which differs from run to run.
        liking = {charm: (charm in self.build) * (charm.effect.worth + 2 * rng.random()) for charm in Charm}
        voyage.pick(rng.choice(run.offer) if self.buying is Buying.RANDOM else max(run.offer, key=liking.__getitem__))
        if first is not None:
            run.charms = {charm: charm.effect.worth * voyage.ante for charm in first}
        while not run.over:
            if run.leg is Leg.TOLL:
                voyage.pay_toll()
            elif run.leg is Leg.HARBOUR:
                self._call_in(voyage, rng, liking)
            else:
                voyage.deal()
                while run.in_play and (view := voyage.table.view(0)):
                    voyage.decide(self.choose(view, counts))
        return run

    def _call_in(self, voyage: Voyage, rng: Random, liking: dict[Charm, float]) -> None:
        if self.buying is Buying.RANDOM:
            if not voyage.why_not_buy(charm := rng.choice(voyage.run.offer)):
                voyage.buy(charm)
        elif self.buying is Buying.SENSIBLE:
            _shop(voyage, liking)
            if len(voyage.run.charms) < HOLD and voyage.chips >= _RICH * voyage.next_ante:
                voyage.redraw()
                _shop(voyage, liking)
        voyage.sail(rng.choice(voyage.fork))


def _shop(voyage: Voyage, liking: dict[Charm, float]) -> None:
    """Fill the hold with the best that leaves a reserve, and trade up while there are ports left to gain by it."""
    run = voyage.run
    for charm in sorted(run.offer, key=liking.__getitem__, reverse=True):
        if not liking[charm] or voyage.chips - voyage.price(charm) < _RESERVE * voyage.next_ante:
            continue
        if len(run.charms) == HOLD:
            worst = min(run.charms, key=liking.__getitem__)
            if (liking[charm] - liking[worst]) * (STAGES - 1 - run.stage) < charm.effect.worth:
                continue
            voyage.sell(worst)
        voyage.buy(charm)

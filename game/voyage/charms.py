"""The charms, as data. They apply in the order of `Charm`, whatever the order they were bought in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from game.engine.cards import ACE, DECK, JACK, Suit
from game.engine.hands import Category
from game.engine.rules import MAX_SHOWN, Boost, Qualifier
from game.engine.words import counted
from game.voyage import effects as does
from game.voyage.effects import Effect, Moment, Now

HALF, QUARTER = Fraction(1, 2), Fraction(1, 4)
_LONGEST_STREAK = 3
_RARE_WORTH = 6
_SUNSET_HANDS, _LOOKOUT_HANDS = 2, 4
_INTEREST, _MOST_INTEREST = Fraction(1, 5), 5


class Family(Enum):
    SIGHT = auto()
    HAND = auto()
    BET = auto()
    PAY = auto()
    STREAK = auto()
    PURSE = auto()


class Charm(Enum):
    """The profile knows one by its name, and its drawing and sound by its value."""

    SPYGLASS = "spyglass"
    LANTERN = "lantern"
    CROWS_NEST = "crows-nest"
    TIDE_CHART = "tide-chart"
    HOOK = "hook"
    FISHING_NET = "fishing-net"
    GULL = "gull"
    ANCHOR = "anchor"
    CANNON = "cannon"
    POWDER_KEG = "powder-keg"
    DINGHY = "dinghy"
    LIFEBUOY = "lifebuoy"
    TURTLE_SHELL = "turtle-shell"
    CONCH = "conch"
    DOUBLOON = "doubloon"
    BLACK_FLAG = "black-flag"
    TWIN_PEARLS = "twin-pearls"
    TRIDENT = "trident"
    SEA_SERPENT = "sea-serpent"
    MINNOW = "minnow"
    CROWN = "crown"
    CORAL_HEART = "coral-heart"
    COMPASS = "compass"
    DRUM = "drum"
    COCONUT = "coconut"
    # After all that add to the odds, since it multiplies them.
    SUNSET = "sunset"
    TREASURE_CHEST = "treasure-chest"
    ROYAL_SEAL = "royal-seal"
    HOURGLASS = "hourglass"

    @property
    def effect(self) -> "CharmEffect":
        return _CHARMS[self]


@dataclass(frozen=True, kw_only=True)
class CharmEffect(Effect):
    family: Family
    # Its price, in Antes of the next port.
    worth: int

    @property
    def rare(self) -> bool:
        return self.worth >= _RARE_WORTH


def in_order(charms: Iterable[Charm]) -> list[Charm]:
    return sorted(charms, key=_ORDER.__getitem__)


def interest(chips: int, ante: int) -> int:
    """What the Treasure Chest pays after a port's last hand."""
    return min(int(chips * _INTEREST), _MOST_INTEREST * ante)


def _drum(moment: Moment) -> int:
    return min(max(0, moment.streak), _LONGEST_STREAK)


def _coconut(moment: Moment) -> int:
    return 1 if moment.streak < 0 else 0


def _now_added(odds: Callable[[Moment], int], asleep: str) -> Callable[[Now], str]:
    return lambda now: f"This hand pays +{odds(now.moment)}" if odds(now.moment) else asleep


def _charm(
    family: Family, worth: int, name: str, line: str, now: str | Callable[[Now], str], *changes: does.Change
) -> CharmEffect:
    return CharmEffect(name, line, does.says(now) if isinstance(now, str) else now, changes, family=family, worth=worth)


def _boost(family: Family, worth: int, name: str, line: str, now: str, boost: Boost) -> CharmEffect:
    """Both lines have a gap for the odds."""

    def words(at: Now) -> str:
        scaled = (one for one in at.rules.twists.boosts if (one.each, one.pairs) == (boost.each, boost.pairs))
        same = [one.odds for one in scaled if one.swapped == boost.swapped]
        return does.now_fee(at) if boost.swapped and at.rules.swap_fee is None else now.format(sum(same) or boost.odds)

    return _charm(family, worth, name, line.format(boost.odds), words, does.boosts(boost))


def _pay(worth: int, name: str, subject: str, more: int, *hands: Category) -> CharmEffect:
    return _charm(PAY, worth, name, f"{subject} {more} more to 1.", does.now_pays(hands[0]), does.pays(more, *hands))


SIGHT, HAND, BET, PAY, STREAK, PURSE = Family
_ORDER = {charm: place for place, charm in enumerate(Charm)}
_HEARTS = tuple(card for card in DECK if card.suit is Suit.HEARTS)
_ACES = tuple(card for card in DECK if card.rank == ACE)
_CHARMS = {
    Charm.SPYGLASS: _charm(
        SIGHT, 4, "Spyglass", f"The dealer shows three more cards, up to {MAX_SHOWN}.", does.now_shown, does.shows(3)
    ),
    Charm.LANTERN: _charm(
        SIGHT,
        4,
        "Lantern",
        "The dealer shows two more cards, and a win pays the Ante 1 more to 1.",
        does.now_shown,
        does.shows(2),
        does.ante(1),
    ),
    Charm.CROWS_NEST: _charm(
        SIGHT,
        4,
        "Crow's Nest",
        f"In a port's last {_LOOKOUT_HANDS} hands, see {MAX_SHOWN} dealer cards and Raise up to one Ante more.",
        does.now_in_last(_LOOKOUT_HANDS, lambda now: f"{MAX_SHOWN} cards shown; Raise {now.rules.raise_sizes}"),
        does.in_last(_LOOKOUT_HANDS, does.shows(MAX_SHOWN)),
        does.in_last(_LOOKOUT_HANDS, does.raises(largest=1)),
    ),
    Charm.TIDE_CHART: _charm(
        SIGHT,
        4,
        "Tide Chart",
        "You see 10 dead cards, and a Straight pays 18 more to 1.",
        does.now_pays(Category.STRAIGHT),
        does.deadens(10),
        does.pays(18, Category.STRAIGHT),
    ),
    Charm.HOOK: _charm(
        HAND, 3, "Hook", "A swap costs half an Ante less: at most ports, nothing.", does.now_fee, does.fee(-HALF)
    ),
    Charm.FISHING_NET: _charm(
        HAND,
        4,
        "Fishing Net",
        "A swap to a better type of hand is refunded, and Two Pair pays 2 more to 1.",
        lambda now: does.now_fee(now) if not now.rules.swap_fee else "A good swap is refunded",
        does.twist(swap_refund=True),
        does.pays(2, Category.TWO_PAIR),
    ),
    Charm.GULL: _boost(
        HAND,
        5,
        "Gull",
        "After a swap, a winning Raise pays {} more to 1.",
        "After a swap, pays +{}",
        Boost(1, swapped=True),
    ),
    Charm.ANCHOR: _boost(
        HAND,
        4,
        "Anchor",
        "With no swap, a winning Raise pays {} more to 1.",
        "With no swap, pays +{}",
        Boost(2, swapped=False),
    ),
    Charm.CANNON: _charm(
        BET, 4, "Cannon", "The largest Raise is one Ante more.", does.now_raises, does.raises(largest=1)
    ),
    Charm.POWDER_KEG: _charm(
        BET,
        6,
        "Powder Keg",
        "The largest Raise is two Antes more, and so is the smallest.",
        does.now_raises,
        does.raises(2, 2),
    ),
    Charm.DINGHY: _charm(
        BET,
        3,
        "Dinghy",
        "The smallest Raise is one Ante less, and a swap a quarter of an Ante less.",
        does.now_raises,
        does.raises(smallest=-1),
        does.fee(-QUARTER),
    ),
    Charm.LIFEBUOY: _charm(
        BET, 3, "Lifebuoy", "A Fold returns the Ante.", "A Fold costs nothing", does.twist(fold_refund=Fraction(1))
    ),
    Charm.TURTLE_SHELL: _charm(
        BET,
        3,
        "Turtle Shell",
        "A lost showdown returns the Ante, and a Fold returns half of it.",
        "A loss returns the Ante",
        does.twist(loss_refund=Fraction(1)),
        does.refunds_fold(HALF),
    ),
    Charm.CONCH: _charm(
        BET,
        4,
        "Conch",
        "When the dealer does not qualify, the Ante pays 1 more to 1.",
        lambda now: (
            "This dealer always qualifies"
            if now.rules.qualifier is Qualifier.ANY
            else f"No qualifier: Ante pays {now.rules.twists.unqualified_ante_pays}:1"
        ),
        does.unqualified_ante(1),
    ),
    Charm.DOUBLOON: _charm(
        BET,
        4,
        "Doubloon",
        "When you beat the dealer, the Ante pays 2 more to 1.",
        lambda now: f"A win pays the Ante {now.rules.twists.ante_pays}:1",
        does.ante(2),
    ),
    Charm.BLACK_FLAG: _charm(
        BET,
        7,
        "Black Flag",
        "With Two Pair or better, the Raise is paid even if the dealer does not qualify.",
        "Two Pair up is always paid",
        does.twist(always_paid=Category.TWO_PAIR),
    ),
    Charm.TWIN_PEARLS: _pay(4, "Twin Pearls", "Two Pair pays", 3, Category.TWO_PAIR),
    Charm.TRIDENT: _pay(
        4, "Trident", "Three of a Kind and a Full House pay", 6, Category.THREE_OF_A_KIND, Category.FULL_HOUSE
    ),
    Charm.SEA_SERPENT: _pay(4, "Sea Serpent", "A Flush pays", 25, Category.FLUSH),
    Charm.MINNOW: _boost(
        PAY,
        4,
        "Minnow",
        "A pair of Twos to Eights pays {} more to 1.",
        "Pairs of 2 to 8 pay +{}",
        Boost(4, pairs=tuple(range(2, 9))),
    ),
    Charm.CROWN: _boost(
        PAY,
        4,
        "Crown",
        "A pair of Jacks to Aces pays {} more to 1.",
        "Pairs of J to A pay +{}",
        Boost(2, pairs=tuple(range(JACK, ACE + 1))),
    ),
    Charm.CORAL_HEART: _boost(
        PAY,
        7,
        "Coral Heart",
        "Each Heart in a winning hand adds {} to the odds.",
        "Each Heart pays +{}",
        Boost(1, each=_HEARTS),
    ),
    Charm.COMPASS: _boost(
        PAY, 4, "Compass", "Each Ace in a winning hand adds {} to the odds.", "Each Ace pays +{}", Boost(1, each=_ACES)
    ),
    Charm.DRUM: _charm(
        STREAK,
        5,
        "Drum",
        f"Each hand won in a row adds 1 to the next one's odds, up to {_LONGEST_STREAK}.",
        _now_added(_drum, "Win a hand to start it"),
        does.pays(_drum),
    ),
    Charm.COCONUT: _charm(
        STREAK,
        3,
        "Coconut",
        "After a hand that you do not win, the next pays 1 more to 1.",
        _now_added(_coconut, "Wakes after a loss or Fold"),
        does.pays(_coconut),
    ),
    Charm.SUNSET: _charm(
        STREAK,
        4,
        "Sunset",
        f"In a port's last {_SUNSET_HANDS} hands, the Raise's odds are doubled.",
        does.now_in_last(_SUNSET_HANDS, does.says("The Raise pays double")),
        does.in_last(_SUNSET_HANDS, does.multiplies(2)),
    ),
    Charm.TREASURE_CHEST: _charm(
        PURSE,
        4,
        "Treasure Chest",
        f"Before each toll, your purse grows by a fifth, up to {_MOST_INTEREST} Antes.",
        lambda now: f"Adds {interest(now.chips, now.moment.ante):,} before the toll",
    ),
    Charm.ROYAL_SEAL: CharmEffect(
        "Royal Seal",
        "Every toll is a quarter lower.",
        lambda now: f"The toll is cut to {now.toll:,}",
        toll_share=3 * QUARTER,
        family=PURSE,
        worth=4,
    ),
    Charm.HOURGLASS: CharmEffect(
        "Hourglass",
        "You play two more hands at each port.",
        lambda now: f"{counted(now.moment.hands_left, 'hand')} left",
        extra_hands=2,
        family=PURSE,
        worth=4,
    ),
}

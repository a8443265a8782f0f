"""The charms, as data."""

from enum import Enum, auto
from functools import partial

from game.engine.cards import ACE, JACK, KING, QUEEN, Suit
from game.engine.hands import Category
from game.engine.rules import Qualifier
from game.engine.settlement import Outcome
from game.voyage.effects import (
    Becomes,
    Bonus,
    Effect,
    EffectEnum,
    Growth,
    More,
    Part,
    Stat,
    contains,
    of_ranks,
    of_suits,
)
from game.voyage.port_rules import Bend


class Kind(Enum):
    ADD = "Adds"
    MULTIPLY = "Multiplies"
    GROW = "Grows"
    BEND = "Bends the hand"
    SEE = "Sees ahead"
    TABLE = "Turns the table"
    EARN = "Earns or echoes"

    @property
    def title(self) -> str:
        return self.value


class Rarity(Enum):
    """Each has a price in Pearls, and a weight in a market's draw."""

    COMMON = "Common", 4, 10
    UNCOMMON = "Uncommon", 7, 7
    RARE = "Rare", 10, 3

    def __init__(self, title: str, price: int, weight: int) -> None:
        self.title, self.price, self.weight = title, price, weight


class Need(Enum):
    """What a ship must have before a market offers it a charm, which would otherwise be a waste of Pearls."""

    NOTHING = auto()
    FLUSHES = auto()
    STRAIGHTS = auto()
    SETS = auto()
    CARDS_OVERBOARD = auto()
    LEVELS = auto()
    TWOS = auto()


class CharmEffect(Effect):
    def __init__(
        self, kind: Kind, rarity: Rarity, title: str, sentence: str, *parts: Part, needs: Need = Need.NOTHING
    ) -> None:
        super().__init__(title, sentence, *parts)
        self.kind, self.rarity, self.needs = kind, rarity, needs


adds, multiplies, grows, bends, sees, turns, earns = (partial(CharmEffect, kind) for kind in Kind)
chips, odds, boost, pearls = (partial(Bonus, stat) for stat in Stat)
COMMON, UNCOMMON, RARE = Rarity
FACES, ACES = of_ranks(JACK, QUEEN, KING), of_ranks(ACE)
RED, BLACK = of_suits(Suit.HEARTS, Suit.DIAMONDS), of_suits(Suit.SPADES, Suit.CLUBS)
PAIR, TWO_PAIR, THREE = map(contains, (Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND))
STRAIGHT, FLUSH = contains(Category.STRAIGHT), contains(Category.FLUSH)
BEATING_THE_DEALER = Growth(lambda outcome, category, paid: outcome is Outcome.WIN)


class Charm(EffectEnum):
    CROWN = adds(COMMON, "Crown", "+{chips} chips for each face card.", chips(13, each=FACES))
    CORAL_HEART = adds(COMMON, "Coral Heart", "+{odds} odds for each Heart.", odds(5, each=of_suits(Suit.HEARTS)))
    PINEAPPLE = adds(COMMON, "Pineapple", "+{chips} chips for each Diamond.", chips(16, each=of_suits(Suit.DIAMONDS)))
    PALM_TREE = adds(COMMON, "Palm Tree", "+{odds} odds for each black card.", odds(3, each=BLACK))
    COMPASS = adds(
        COMMON, "Compass", "+{chips} chips and +{odds} odds for each Ace.", chips(16, each=ACES), odds(4, each=ACES)
    )
    STARFISH = adds(
        COMMON, "Starfish", "+{chips} chips for each card from Two to Six.", chips(11, each=of_ranks(2, 3, 4, 5, 6))
    )
    SEAHORSE = adds(
        COMMON, "Seahorse", "+{odds} odds for each card from Seven to Ten.", odds(4, each=of_ranks(7, 8, 9, 10))
    )
    MANGO = adds(COMMON, "Mango", "+{odds} odds if the hand contains a pair.", odds(7, PAIR))
    TWIN_PEARLS = adds(COMMON, "Twin Pearls", "+{odds} odds if the hand contains Two Pair.", odds(16, TWO_PAIR))
    TRIDENT = adds(
        COMMON, "Trident", "+{chips} chips if the hand contains Three of a Kind.", chips(30, THREE), needs=Need.SETS
    )
    SEXTANT = adds(
        COMMON, "Sextant", "+{chips} chips if the hand contains a Straight.", chips(40, STRAIGHT), needs=Need.STRAIGHTS
    )
    HIBISCUS = adds(
        COMMON, "Hibiscus", "+{chips} chips if the hand contains a Flush.", chips(35, FLUSH), needs=Need.FLUSHES
    )
    GULL = adds(COMMON, "Gull", "+{chips} chips for each card that you swapped.", chips(8, lambda h, m: h.swapped))
    ANCHOR = adds(COMMON, "Anchor", "+{odds} odds if you swapped no card.", odds(16, lambda h, m: h.swapped == 0))
    BARREL = adds(UNCOMMON, "Barrel", "+{chips} chips for each Pearl that you hold.", chips(3, lambda h, m: m.pearls))
    MARACAS = adds(
        COMMON, "Maracas", "+{chips} chips for each Raise that is left.", chips(6, lambda h, m: m.raises_left)
    )

    SEA_SERPENT = multiplies(
        UNCOMMON, "Sea Serpent", "×{boost} if the hand contains a Flush.", boost(2, FLUSH), needs=Need.FLUSHES
    )
    DOLPHIN = multiplies(
        UNCOMMON, "Dolphin", "×{boost} if the hand contains a Straight.", boost(2.5, STRAIGHT), needs=Need.STRAIGHTS
    )
    PUFFERFISH = multiplies(
        UNCOMMON, "Pufferfish", "×{boost} if the hand contains Three of a Kind.", boost(2, THREE), needs=Need.SETS
    )
    CRAB = multiplies(COMMON, "Crab", "×{boost} if the hand contains Two Pair.", boost(2.5, TWO_PAIR))
    SUNSET = multiplies(COMMON, "Sunset", "×{boost} on your last Raise.", boost(3, lambda h, m: m.raises_left == 1))
    CANNON = multiplies(
        COMMON, "Cannon", "×{boost} until you spend a Raise at the port.", boost(2.5, lambda h, m: m.raises_spent == 0)
    )
    FLAMINGO = multiplies(
        UNCOMMON, "Flamingo", "×{boost} with three or more red cards.", boost(2, lambda h, m: h.held(RED) >= 3)
    )
    SHARK_TOOTH = multiplies(
        UNCOMMON, "Shark Tooth", "×{boost} with an Ace in the hand.", boost(2.5, lambda h, m: h.held(ACES) > 0)
    )
    HUMMINGBIRD = multiplies(
        UNCOMMON, "Hummingbird", "×{boost} with no face card.", boost(2.5, lambda h, m: h.held(FACES) == 0)
    )
    STEEL_PAN = multiplies(
        UNCOMMON,
        "Steel Pan",
        "×{boost} if this type of hand has been paid at the port before.",
        boost(2, lambda h, m: m.paid_here >> h.categories & 1),
    )
    FULL_MOON = multiplies(RARE, "Full Moon", "×{boost} for each face card.", boost(1.5, each=FACES))
    GHOST_SHIP = multiplies(
        UNCOMMON, "Ghost Ship", "×{boost} for each empty place in the hold.", boost(2.5, lambda h, m: m.empty_places)
    )
    POWDER_KEG = multiplies(
        RARE, "Powder Keg", "×{boost}, but each port has {raises} Raise fewer.", boost(2), More("raises", -1)
    )

    DRUM = grows(
        UNCOMMON, "Drum", "Gains +{odds} odds each time that you beat the dealer.", odds(2), BEATING_THE_DEALER
    )
    COCONUT = grows(
        COMMON,
        "Coconut",
        "Gains +{chips} chips with each paid hand.",
        chips(2),
        Growth(lambda outcome, category, paid: paid),
    )
    HAMMOCK = grows(
        COMMON,
        "Hammock",
        "Gains +{chips} chips with each Fold.",
        chips(4),
        Growth(lambda outcome, category, paid: outcome is Outcome.FOLD),
    )
    SANDCASTLE = grows(
        UNCOMMON,
        "Sandcastle",
        "Gains +{boost} boost with each paid hand of Two Pair or better, and loses it all when the dealer wins.",
        boost(0.25),
        Growth(lambda outcome, category, paid: paid and category >= Category.TWO_PAIR, lost_on_defeat=True),
    )
    VOLCANO = grows(
        RARE, "Volcano", "Gains +{boost} boost each time that you beat the dealer.", boost(0.25), BEATING_THE_DEALER
    )
    KRAKEN = grows(
        RARE,
        "Kraken",
        "Gains +{boost} boost with each paid hand of Three of a Kind or better.",
        boost(0.25),
        Growth(lambda outcome, category, paid: paid and category >= Category.THREE_OF_A_KIND),
    )
    MESSAGE_BOTTLE = grows(
        UNCOMMON,
        "Message in a Bottle",
        "+{odds} odds for each level that you have gained.",
        odds(2, lambda h, m: m.charts),
        needs=Need.LEVELS,
    )
    DINGHY = grows(
        COMMON,
        "Dinghy",
        "+{chips} chips for each card that is overboard.",
        chips(4, lambda h, m: m.overboard),
        needs=Need.CARDS_OVERBOARD,
    )

    OCTOPUS = bends(
        COMMON,
        "Octopus",
        "Four cards of one suit make a Flush. +{chips} chips if the hand contains one.",
        Bend.FOUR_CARD_FLUSH,
        chips(10, FLUSH),
    )
    RAINBOW = bends(
        COMMON,
        "Rainbow",
        "Cards of one colour count as one suit in a Flush. +{odds} odds if the hand contains one.",
        Bend.COLOURS_ARE_SUITS,
        odds(2, FLUSH),
    )
    ROPE_LADDER = bends(
        COMMON,
        "Rope Ladder",
        "Four cards in a row make a Straight. +{chips} chips if the hand contains one.",
        Bend.FOUR_CARD_STRAIGHT,
        chips(20, STRAIGHT),
    )
    FLYING_FISH = bends(
        COMMON,
        "Flying Fish",
        "Each step of a Straight may skip a rank. +{odds} odds if the hand contains one.",
        Bend.STRAIGHT_SKIPS,
        odds(6, STRAIGHT),
    )
    FIGUREHEAD = bends(COMMON, "Figurehead", "Jacks, Queens and Kings all pair with one another.", Bend.FACES_PAIR)
    MINNOW = bends(
        COMMON, "Minnow", "Twos, Threes and Fours all pair with one another.", Bend.LOW_CARDS_PAIR, needs=Need.TWOS
    )
    JELLYFISH = bends(
        COMMON,
        "Jellyfish",
        "Each Two joins your best pair or set, or makes one.",
        Bend.TWOS_PAIR_WITH_ANY,
        needs=Need.TWOS,
    )
    FISHING_NET = bends(COMMON, "Fishing Net", "Each hand has {swaps} more swap.", More("swaps", 1))
    HOOK = bends(
        COMMON,
        "Hook",
        "Each Ace counts as any suit in a Flush. +{odds} odds for each Ace.",
        Bend.ACES_SUIT_ANY,
        odds(6, each=ACES),
    )

    SPYGLASS = sees(
        COMMON, "Spyglass", "+{odds} odds, and the dealer shows {shown} more cards.", odds(5), More("shown", 2)
    )
    LANTERN = sees(
        COMMON, "Lantern", "+{chips} chips, and the dealer shows {shown} more card.", chips(20), More("shown", 1)
    )
    CROWS_NEST = sees(
        UNCOMMON, "Crow's Nest", "+{odds} odds, and you see the next card of the shoe.", odds(5), More("foreseen", 1)
    )
    TIDE_CHART = sees(
        RARE,
        "Tide Chart",
        "×{boost}, and you see the next {foreseen} cards of the shoe.",
        boost(1.5),
        More("foreseen", 3),
    )
    LIGHTHOUSE = sees(
        RARE, "Lighthouse", "×{boost}, and the dealer shows {shown} more cards.", boost(1.5), More("shown", 3)
    )

    BLACK_FLAG = turns(
        UNCOMMON,
        "Black Flag",
        "The dealer always qualifies, and each port has {raises} more Raises.",
        Becomes("qualifier", Qualifier.ANY),
        More("raises", 2),
    )
    CUTLASS = turns(
        UNCOMMON, "Cutlass", "Beating the dealer pays the hand {win_times} more times.", More("win_times", 2)
    )
    CONCH = turns(
        UNCOMMON, "Conch", "A dealer who does not qualify pays the hand {miss_times} more times.", More("miss_times", 2)
    )
    SHIPS_BELL = turns(
        COMMON, "Ship's Bell", "+{chips} chips, and each port has {raises} more Raises.", chips(16), More("raises", 2)
    )
    TURTLE_SHELL = turns(
        COMMON,
        "Turtle Shell",
        "+{odds} odds, and your Raise comes back when the dealer wins.",
        odds(6),
        Becomes("loss_returns_raise", True),
    )
    HOURGLASS = turns(
        UNCOMMON, "Hourglass", "+{chips} chips, and each port has {hands} more hands.", chips(12), More("hands", 3)
    )
    ROYAL_SEAL = turns(UNCOMMON, "Royal Seal", "Every toll is {toll_cut}% lower.", More("toll_cut", 35))

    DOUBLOON = earns(
        COMMON, "Doubloon", "+{chips} chips, and each paid hand earns {pearls} Pearl.", chips(12), pearls(1)
    )
    LIFEBUOY = earns(
        COMMON, "Lifebuoy", "+{odds} odds, and each Fold earns {fold_pearls} Pearl.", odds(4), More("fold_pearls", 1)
    )
    TREASURE_CHEST = earns(
        UNCOMMON,
        "Treasure Chest",
        "+{chips} chips, and each toll earns {toll_pearls} more Pearls.",
        chips(14),
        More("toll_pearls", 5),
    )
    SHIPS_WHEEL = earns(
        UNCOMMON,
        "Ship's Wheel",
        "+{chips} chips, and every mark on a card counts twice.",
        chips(8),
        More("marks_count", 1),
    )
    # The scorer knows this one by name.
    MIRROR = earns(RARE, "Mirror", "The charm to its left counts twice in a paid hand.")

    @property
    def kind(self) -> Kind:
        effect: CharmEffect = self.value
        return effect.kind

    @property
    def needs(self) -> Need:
        effect: CharmEffect = self.value
        return effect.needs

    @property
    def rarity(self) -> Rarity:
        effect: CharmEffect = self.value
        return effect.rarity

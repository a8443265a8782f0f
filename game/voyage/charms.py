"""The charms, as data."""

from functools import partial

from game.engine.cards import ACE, JACK, KING, QUEEN, Suit
from game.engine.hands import Category
from game.engine.rules import Qualifier
from game.engine.settlement import Outcome
from game.language import later, ntemplate, template
from game.voyage.charm_kinds import CharmEffect, Kind, Need, Rarity
from game.voyage.effects import (
    Becomes,
    Bonus,
    EffectEnum,
    Growth,
    More,
    Stat,
    contains,
    of_ranks,
    of_suits,
)
from game.voyage.port_rules import Bend

adds, multiplies, grows, bends, sees, turns, earns = (partial(CharmEffect, kind) for kind in Kind)
chips, odds, boost, pearls = (partial(Bonus, stat) for stat in Stat)
COMMON, UNCOMMON, RARE = Rarity
FACES, ACES = of_ranks(JACK, QUEEN, KING), of_ranks(ACE)
RED, BLACK = of_suits(Suit.HEARTS, Suit.DIAMONDS), of_suits(Suit.SPADES, Suit.CLUBS)
PAIR, TWO_PAIR, THREE = map(contains, (Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND))
STRAIGHT, FLUSH = contains(Category.STRAIGHT), contains(Category.FLUSH)
BEATING_THE_DEALER = Growth(lambda outcome, category, paid: outcome is Outcome.WIN)


class Charm(EffectEnum):
    CROWN = adds(COMMON, later("Crown"), template("+{chips} chips for each face card."), chips(13, each=FACES))
    CORAL_HEART = adds(
        COMMON, later("Coral Heart"), template("+{odds} odds for each Heart."), odds(5, each=of_suits(Suit.HEARTS))
    )
    PINEAPPLE = adds(
        COMMON,
        later("Pineapple"),
        template("+{chips} chips for each Diamond."),
        chips(16, each=of_suits(Suit.DIAMONDS)),
    )
    PALM_TREE = adds(COMMON, later("Palm Tree"), template("+{odds} odds for each black card."), odds(3, each=BLACK))
    COMPASS = adds(
        COMMON,
        later("Compass"),
        template("+{chips} chips and +{odds} odds for each Ace."),
        chips(16, each=ACES),
        odds(4, each=ACES),
    )
    STARFISH = adds(
        COMMON,
        later("Starfish"),
        template("+{chips} chips for each card from Two to Six."),
        chips(11, each=of_ranks(2, 3, 4, 5, 6)),
    )
    SEAHORSE = adds(
        COMMON,
        later("Seahorse"),
        template("+{odds} odds for each card from Seven to Ten."),
        odds(4, each=of_ranks(7, 8, 9, 10)),
    )
    MANGO = adds(COMMON, later("Mango"), template("+{odds} odds if the hand contains a pair."), odds(7, PAIR))
    TWIN_PEARLS = adds(
        COMMON, later("Twin Pearls"), template("+{odds} odds if the hand contains Two Pair."), odds(16, TWO_PAIR)
    )
    TRIDENT = adds(
        COMMON,
        later("Trident"),
        template("+{chips} chips if the hand contains Three of a Kind."),
        chips(40, THREE),
        needs=Need.SETS,
    )
    SEXTANT = adds(
        COMMON,
        later("Sextant"),
        template("+{chips} chips if the hand contains a Straight."),
        chips(40, STRAIGHT),
        needs=Need.STRAIGHTS,
    )
    HIBISCUS = adds(
        COMMON,
        later("Hibiscus"),
        template("+{chips} chips if the hand contains a Flush."),
        chips(35, FLUSH),
        needs=Need.FLUSHES,
    )
    GULL = adds(
        COMMON,
        later("Gull"),
        template("+{chips} chips for each card that you swapped."),
        chips(8, lambda h, m: h.swapped),
    )
    ANCHOR = adds(
        COMMON, later("Anchor"), template("+{odds} odds if you swapped no card."), odds(16, lambda h, m: h.swapped == 0)
    )
    BARREL = adds(
        UNCOMMON,
        later("Barrel"),
        template("+{chips} chips for each Pearl that you hold."),
        chips(3, lambda h, m: m.pearls),
    )
    MARACAS = adds(
        COMMON,
        later("Maracas"),
        template("+{chips} chips for each Raise that is left."),
        chips(6, lambda h, m: m.raises_left),
    )

    SEA_SERPENT = multiplies(
        UNCOMMON,
        later("Sea Serpent"),
        template("×{boost} if the hand contains a Flush."),
        boost(2.5, FLUSH),
        needs=Need.FLUSHES,
    )
    DOLPHIN = multiplies(
        UNCOMMON,
        later("Dolphin"),
        template("×{boost} if the hand contains a Straight."),
        boost(2.5, STRAIGHT),
        needs=Need.STRAIGHTS,
    )
    PUFFERFISH = multiplies(
        UNCOMMON,
        later("Pufferfish"),
        template("×{boost} if the hand contains Three of a Kind."),
        boost(2.5, THREE),
        needs=Need.SETS,
    )
    CRAB = multiplies(COMMON, later("Crab"), template("×{boost} if the hand contains Two Pair."), boost(3, TWO_PAIR))
    SUNSET = multiplies(
        COMMON, later("Sunset"), template("×{boost} on your last Raise."), boost(3, lambda h, m: m.raises_left == 1)
    )
    CANNON = multiplies(
        COMMON,
        later("Cannon"),
        template("×{boost} until you spend a Raise at the port."),
        boost(2.5, lambda h, m: m.raises_spent == 0),
    )
    FLAMINGO = multiplies(
        UNCOMMON,
        later("Flamingo"),
        template("×{boost} with three or more red cards."),
        boost(2, lambda h, m: h.held(RED) >= 3),
    )
    SHARK_TOOTH = multiplies(
        UNCOMMON,
        later("Shark Tooth"),
        template("×{boost} with an Ace in the hand."),
        boost(2.5, lambda h, m: h.held(ACES) > 0),
    )
    HUMMINGBIRD = multiplies(
        UNCOMMON,
        later("Hummingbird"),
        template("×{boost} with no face card."),
        boost(2.5, lambda h, m: h.held(FACES) == 0),
    )
    STEEL_PAN = multiplies(
        UNCOMMON,
        later("Steel Pan"),
        template("×{boost} if this type of hand has been paid at the port before."),
        boost(2, lambda h, m: m.paid_here >> h.categories & 1),
    )
    FULL_MOON = multiplies(RARE, later("Full Moon"), template("×{boost} for each face card."), boost(1.5, each=FACES))
    GHOST_SHIP = multiplies(
        UNCOMMON,
        later("Ghost Ship"),
        template("×{boost} for each empty place in the hold."),
        boost(2.5, lambda h, m: m.empty_places),
    )
    POWDER_KEG = multiplies(
        RARE,
        later("Powder Keg"),
        ntemplate(
            "×{boost}, but each port has {count} Raise fewer.",
            "×{boost}, but each port has {count} Raises fewer.",
            count="raises",
        ),
        boost(2),
        More("raises", -1),
    )

    DRUM = grows(
        UNCOMMON,
        later("Drum"),
        template("Gains +{odds} odds each time that you beat the dealer."),
        odds(2),
        BEATING_THE_DEALER,
    )
    COCONUT = grows(
        COMMON,
        later("Coconut"),
        template("Gains +{chips} chips with each paid hand."),
        chips(2),
        Growth(lambda outcome, category, paid: paid),
    )
    HAMMOCK = grows(
        COMMON,
        later("Hammock"),
        template("Gains +{chips} chips with each Fold."),
        chips(4),
        Growth(lambda outcome, category, paid: outcome is Outcome.FOLD),
    )
    SANDCASTLE = grows(
        UNCOMMON,
        later("Sandcastle"),
        template(
            "Gains +{boost} boost with each paid hand of Two Pair or better, and loses it all when the dealer wins."
        ),
        boost(0.25),
        Growth(lambda outcome, category, paid: paid and category >= Category.TWO_PAIR, lost_on_defeat=True),
    )
    VOLCANO = grows(
        RARE,
        later("Volcano"),
        template("Gains +{boost} boost each time that you beat the dealer."),
        boost(0.25),
        BEATING_THE_DEALER,
    )
    KRAKEN = grows(
        RARE,
        later("Kraken"),
        template("Gains +{boost} boost with each paid hand of Three of a Kind or better."),
        boost(0.25),
        Growth(lambda outcome, category, paid: paid and category >= Category.THREE_OF_A_KIND),
    )
    MESSAGE_BOTTLE = grows(
        UNCOMMON,
        later("Message in a Bottle"),
        template("+{odds} odds for each level that you have gained."),
        odds(2, lambda h, m: m.charts),
        needs=Need.LEVELS,
    )
    DINGHY = grows(
        COMMON,
        later("Dinghy"),
        template("+{chips} chips for each card that is overboard."),
        chips(4, lambda h, m: m.overboard),
        needs=Need.CARDS_OVERBOARD,
    )

    OCTOPUS = bends(
        COMMON,
        later("Octopus"),
        template("Four cards of one suit make a Flush. +{chips} chips if the hand contains one."),
        Bend.FOUR_CARD_FLUSH,
        chips(10, FLUSH),
    )
    RAINBOW = bends(
        COMMON,
        later("Rainbow"),
        template("Cards of one colour count as one suit in a Flush. +{odds} odds if the hand contains one."),
        Bend.COLOURS_ARE_SUITS,
        odds(2, FLUSH),
    )
    ROPE_LADDER = bends(
        COMMON,
        later("Rope Ladder"),
        template("Four cards in a row make a Straight. +{chips} chips if the hand contains one."),
        Bend.FOUR_CARD_STRAIGHT,
        chips(25, STRAIGHT),
    )
    FLYING_FISH = bends(
        COMMON,
        later("Flying Fish"),
        template("Each step of a Straight may skip a rank. +{odds} odds if the hand contains one."),
        Bend.STRAIGHT_SKIPS,
        odds(8, STRAIGHT),
    )
    FIGUREHEAD = bends(
        UNCOMMON, later("Figurehead"), template("Jacks, Queens and Kings all pair with one another."), Bend.FACES_PAIR
    )
    MINNOW = bends(
        COMMON,
        later("Minnow"),
        template("Twos, Threes and Fours all pair with one another."),
        Bend.LOW_CARDS_PAIR,
        needs=Need.TWOS,
    )
    JELLYFISH = bends(
        COMMON,
        later("Jellyfish"),
        template("Each Two joins your best pair or set, or makes one."),
        Bend.TWOS_PAIR_WITH_ANY,
        needs=Need.TWOS,
    )
    FISHING_NET = bends(
        COMMON,
        later("Fishing Net"),
        ntemplate("Each hand has {count} more swap.", "Each hand has {count} more swaps.", count="swaps"),
        More("swaps", 1),
    )
    HOOK = bends(
        COMMON,
        later("Hook"),
        template("Each Ace counts as any suit in a Flush. +{odds} odds for each Ace."),
        Bend.ACES_SUIT_ANY,
        odds(6, each=ACES),
    )

    SPYGLASS = sees(
        COMMON,
        later("Spyglass"),
        ntemplate(
            "+{odds} odds, and the dealer shows {count} more card.",
            "+{odds} odds, and the dealer shows {count} more cards.",
            count="shown",
        ),
        odds(5),
        More("shown", 2),
    )
    LANTERN = sees(
        COMMON,
        later("Lantern"),
        ntemplate(
            "+{chips} chips, and the dealer shows {count} more card.",
            "+{chips} chips, and the dealer shows {count} more cards.",
            count="shown",
        ),
        chips(20),
        More("shown", 1),
    )
    CROWS_NEST = sees(
        UNCOMMON,
        later("Crow's Nest"),
        template("+{odds} odds, and you see the next card of the shoe."),
        odds(5),
        More("foreseen", 1),
    )
    TIDE_CHART = sees(
        RARE,
        later("Tide Chart"),
        ntemplate(
            "×{boost}, and you see the next card of the shoe.",
            "×{boost}, and you see the next {count} cards of the shoe.",
            count="foreseen",
        ),
        boost(1.5),
        More("foreseen", 3),
    )
    LIGHTHOUSE = sees(
        RARE,
        later("Lighthouse"),
        ntemplate(
            "×{boost}, and the dealer shows {count} more card.",
            "×{boost}, and the dealer shows {count} more cards.",
            count="shown",
        ),
        boost(1.5),
        More("shown", 3),
    )

    BLACK_FLAG = turns(
        UNCOMMON,
        later("Black Flag"),
        ntemplate(
            "The dealer always qualifies, and each port has {count} more Raise.",
            "The dealer always qualifies, and each port has {count} more Raises.",
            count="raises",
        ),
        Becomes("qualifier", Qualifier.ANY),
        More("raises", 2),
    )
    CUTLASS = turns(
        UNCOMMON,
        later("Cutlass"),
        ntemplate(
            "Beating the dealer pays the hand {count} more time.",
            "Beating the dealer pays the hand {count} more times.",
            count="win_times",
        ),
        More("win_times", 2),
    )
    CONCH = turns(
        UNCOMMON,
        later("Conch"),
        ntemplate(
            "A dealer who does not qualify pays the hand {count} more time.",
            "A dealer who does not qualify pays the hand {count} more times.",
            count="miss_times",
        ),
        More("miss_times", 2),
    )
    SHIPS_BELL = turns(
        COMMON,
        later("Ship's Bell"),
        ntemplate(
            "+{chips} chips, and each port has {count} more Raise.",
            "+{chips} chips, and each port has {count} more Raises.",
            count="raises",
        ),
        chips(16),
        More("raises", 2),
    )
    TURTLE_SHELL = turns(
        COMMON,
        later("Turtle Shell"),
        template("+{odds} odds, and your Raise comes back when the dealer wins."),
        odds(6),
        Becomes("loss_returns_raise", True),
    )
    HOURGLASS = turns(
        UNCOMMON,
        later("Hourglass"),
        ntemplate(
            "+{chips} chips, and each port has {count} more hand.",
            "+{chips} chips, and each port has {count} more hands.",
            count="hands",
        ),
        chips(12),
        More("hands", 3),
    )
    ROYAL_SEAL = turns(
        UNCOMMON, later("Royal Seal"), template("Every toll is {toll_cut}% lower."), More("toll_cut", 35)
    )

    DOUBLOON = earns(
        COMMON,
        later("Doubloon"),
        ntemplate(
            "+{chips} chips, and each paid hand earns {count} Pearl.",
            "+{chips} chips, and each paid hand earns {count} Pearls.",
            count="pearls",
        ),
        chips(12),
        pearls(1),
    )
    LIFEBUOY = earns(
        COMMON,
        later("Lifebuoy"),
        ntemplate(
            "+{odds} odds, and each Fold earns {count} Pearl.",
            "+{odds} odds, and each Fold earns {count} Pearls.",
            count="fold_pearls",
        ),
        odds(4),
        More("fold_pearls", 1),
    )
    TREASURE_CHEST = earns(
        UNCOMMON,
        later("Treasure Chest"),
        ntemplate(
            "+{chips} chips, and each toll earns {count} more Pearl.",
            "+{chips} chips, and each toll earns {count} more Pearls.",
            count="toll_pearls",
        ),
        chips(14),
        More("toll_pearls", 5),
    )
    SHIPS_WHEEL = earns(
        UNCOMMON,
        later("Ship's Wheel"),
        template("+{chips} chips, and every mark on a card counts twice."),
        chips(8),
        More("marks_count", 1),
    )
    # The scorer knows this one by name.
    MIRROR = earns(RARE, later("Mirror"), template("The charm to its left counts twice in a paid hand."))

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

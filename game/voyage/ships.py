"""The ways to start a Voyage: a ship and a level. None is locked."""

from game.engine.cards import DECK, Cards
from game.language import joined, later, ntemplate, plater, template
from game.voyage.effects import Effect, EffectEnum, More

_CLIPPER_OVERBOARD = tuple(card for card in DECK if card.rank <= 3)


class Ship(EffectEnum):
    SLOOP = Effect(later("Sloop"), template("A plain, sound ship, and a good one to learn on."))
    CLIPPER = Effect(
        later("Clipper"),
        ntemplate(
            "The Twos and Threes start overboard, but each port has {count} hand fewer.",
            "The Twos and Threes start overboard, but each port has {count} hands fewer.",
            count="hands",
        ),
        More("hands", -1),
    )
    GALLEON = Effect(
        later("Galleon"),
        joined(
            ntemplate("Room for {count} more charm.", "Room for {count} more charms.", count="hold"),
            ntemplate("Each port has {count} hand fewer.", "Each port has {count} hands fewer.", count="hands"),
        ),
        More("hold", 1),
        More("hands", -2),
    )
    RAFT = Effect(
        later("Raft"),
        joined(
            ntemplate(
                "{count} plank fewer, but every toll is {toll_cut}% lower.",
                "{count} planks fewer, but every toll is {toll_cut}% lower.",
                count="planks",
            ),
            ntemplate(
                "Each toll earns {count} more Pearl.", "Each toll earns {count} more Pearls.", count="toll_pearls"
            ),
        ),
        More("planks", -2),
        More("toll_cut", 40),
        More("toll_pearls", 8),
    )
    CATAMARAN = Effect(
        later("Catamaran"),
        joined(
            ntemplate("Each hand has {count} more swap.", "Each hand has {count} more swaps.", count="swaps"),
            ntemplate("A swap takes {count} card fewer.", "A swap takes {count} cards fewer.", count="swap_size"),
        ),
        More("swaps", 1),
        More("swap_size", -2),
    )

    @property
    def overboard(self) -> Cards:
        return _CLIPPER_OVERBOARD if self is Ship.CLIPPER else ()


class Level(EffectEnum):
    """Each level above Captain has the terms of those below it too."""

    EASY = Effect(
        later("Deckhand"),
        joined(
            ntemplate("Lower tolls, and {count} more plank.", "Lower tolls, and {count} more planks.", count="planks"),
            ntemplate("The parrot gives {count} more answer.", "The parrot gives {count} more answers.", count="asks"),
        ),
        More("planks", 1),
        More("asks", 2),
    )
    MIDDLE = Effect(plater("rank on a ship", "Mate"), template("The Voyage as it is meant to be sailed."))
    HARD = Effect(
        later("Captain"),
        ntemplate(
            "Higher tolls, and {count} answer fewer from the parrot.",
            "Higher tolls, and {count} answers fewer from the parrot.",
            count="asks",
        ),
        More("asks", -1),
    )
    STEP_1 = Effect(
        later("Captain +1"),
        ntemplate(
            "As Captain, and the most interest is {count} Pearl less.",
            "As Captain, and the most interest is {count} Pearls less.",
            count="most_interest",
        ),
        More("most_interest", -2),
    )
    STEP_2 = Effect(
        later("Captain +2"),
        ntemplate(
            "As Captain +1, and each port has {count} hand fewer.",
            "As Captain +1, and each port has {count} hands fewer.",
            count="hands",
        ),
        More("hands", -1),
    )
    STEP_3 = Effect(
        later("Captain +3"),
        ntemplate(
            "As Captain +2, and each charm costs {count} more Pearl.",
            "As Captain +2, and each charm costs {count} more Pearls.",
            count="dearer",
        ),
        More("dearer", 1),
    )
    STEP_4 = Effect(
        later("Captain +4"),
        ntemplate(
            "As Captain +3, and each toll earns {count} Pearl fewer.",
            "As Captain +3, and each toll earns {count} Pearls fewer.",
            count="toll_pearls",
        ),
        More("toll_pearls", -2),
    )
    STEP_5 = Effect(
        later("Captain +5"), template("As Captain +4, and every toll is {toll_rise}% higher."), More("toll_rise", 25)
    )

    @property
    def in_force(self) -> tuple["Level", ...]:
        """This level, and those whose terms it has too."""
        return (Level.HARD, *STEPS[: STEPS.index(self) + 1]) if self in STEPS else (self,)

    @property
    def tolls(self) -> tuple[int, ...]:
        """Before house rules and charms."""
        return _TOLLS[self.in_force[0]]


BASIC, STEPS = tuple(Level)[:3], tuple(Level)[3:]
_TOLLS = {
    Level.EASY: (160, 500, 1_100, 2_400, 5_000, 10_000, 24_000),
    Level.MIDDLE: (360, 1_000, 2_400, 5_400, 11_000, 23_000, 86_000),
    Level.HARD: (500, 1_500, 3_600, 8_000, 17_000, 38_000, 130_000),
}

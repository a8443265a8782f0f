"""The ways to start a Voyage: a ship and a level. None is locked."""

from game.engine.cards import DECK, Cards
from game.language import later, plater, template
from game.voyage.effects import Effect, EffectEnum, More

_CLIPPER_OVERBOARD = tuple(card for card in DECK if card.rank <= 3)


class Ship(EffectEnum):
    SLOOP = Effect(later("Sloop"), template("A plain, sound ship, and a good one to learn on."))
    CLIPPER = Effect(
        later("Clipper"),
        template("The Twos and Threes start overboard, but each port has {hands} hand fewer."),
        More("hands", -1),
    )
    GALLEON = Effect(
        later("Galleon"),
        template("Room for {hold} more charm, but each port has {hands} hands fewer."),
        More("hold", 1),
        More("hands", -2),
    )
    RAFT = Effect(
        later("Raft"),
        template(
            "{planks} planks fewer, but every toll is {toll_cut}% lower, and each toll earns {toll_pearls} more Pearls."
        ),
        More("planks", -2),
        More("toll_cut", 40),
        More("toll_pearls", 8),
    )
    CATAMARAN = Effect(
        later("Catamaran"),
        template("Each hand has {swaps} more swap, but a swap takes {swap_size} cards fewer."),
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
        template("Lower tolls, {planks} more plank, and {asks} more answers from the parrot."),
        More("planks", 1),
        More("asks", 2),
    )
    MIDDLE = Effect(plater("rank on a ship", "Mate"), template("The Voyage as it is meant to be sailed."))
    HARD = Effect(
        later("Captain"), template("Higher tolls, and {asks} answer fewer from the parrot."), More("asks", -1)
    )
    STEP_1 = Effect(
        later("Captain +1"),
        template("As Captain, and the most interest is {most_interest} Pearls less."),
        More("most_interest", -2),
    )
    STEP_2 = Effect(
        later("Captain +2"), template("As Captain +1, and each port has {hands} hand fewer."), More("hands", -1)
    )
    STEP_3 = Effect(
        later("Captain +3"), template("As Captain +2, and each charm costs {dearer} more Pearl."), More("dearer", 1)
    )
    STEP_4 = Effect(
        later("Captain +4"),
        template("As Captain +3, and each toll earns {toll_pearls} Pearls fewer."),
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

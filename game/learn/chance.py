"""The game's random number generators."""

from collections.abc import Iterable
from random import Random, SystemRandom

from game.engine.deck import Deal, Shoe


class Chance:
    """A generator for each purpose, so that a lesson or a drill never changes a seeded game's shuffles."""

    def __init__(self, seed: int | None, deals: Iterable[Deal] = ()) -> None:
        def generator(purpose: str) -> Random:
            return SystemRandom() if seed is None else Random(f"{seed} {purpose}")

        self.shoe = Shoe(generator("shoe"), deals)
        self.drills, self.lessons = generator("drills"), generator("lessons")
        self.voyages = generator("voyages")

"""Exact chances, from what the player can see: of each type after a swap, of each outcome, and of every swap's pay."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from game.engine.cards import DECK, Cards, card_set
from game.engine.hands import Category
from game.engine.settlement import Outcome
from game.strategy.hand_arrays import Ints, categories_of, strength
from game.strategy.showdowns import count_showdowns
from game.voyage.charms import Charm
from game.voyage.ranking import rank_hands
from game.voyage.scoring import Build, Score, score, worths

# In the order that `count_showdowns` gives them.
SHOWDOWNS = Outcome.NO_QUALIFY, Outcome.WIN, Outcome.TIE, Outcome.LOSE


class Ending(NamedTuple):
    """One way that a Raise can end."""

    outcome: Outcome
    chance: Fraction
    pay: int
    makes_toll: bool
    spends_raise: bool


@dataclass(frozen=True, eq=False)
class HandView:
    """All that the player knows in a hand, and nothing else."""

    build: Build
    cards: Cards
    shown: Cards
    # The next cards of the shoe, where they can be seen.
    foreseen: Cards
    # Overboard, or out of this hand's play.
    gone: Cards
    swaps_left: int
    # How many cards have been swapped so far.
    swapped: int
    # What the tally lacks of the toll.
    needed: int
    last_hand: bool

    @cached_property
    def unseen(self) -> Cards:
        seen = {*self.cards, *self.shown, *self.foreseen, *self.gone}
        return tuple(card for card in DECK if card not in seen)

    @cached_property
    def score(self) -> Score:
        return score(self.build, self.cards, self.swapped)

    @cached_property
    def endings(self) -> tuple[Ending, ...]:
        """Only those that can happen."""
        rules, seen = self.build.rules, card_set((*self.cards, *self.foreseen, *self.gone))
        counts = count_showdowns(strength(self.score.value), seen, self.shown, rules.qualifier).tolist()
        pays = (self.score.pay(rules.times(outcome)) for outcome in SHOWDOWNS)
        return tuple(
            Ending(outcome, Fraction(count, sum(counts)), pay, pay >= self.needed, rules.spends_raise(outcome))
            for outcome, count, pay in zip(SHOWDOWNS, counts, pays, strict=True)
            if count
        )

    @cached_property
    def bending(self) -> set[Charm]:
        """The charms without which this would be a lesser type of hand."""
        rules, cards, category = self.build.rules, np.array([card_set(self.cards)]), self.score.value.category
        benders = (charm for charm in self.build.awake if charm.effect.bends)
        without = {charm: rank_hands(cards, rules.bends & ~charm.effect.bends, rules.void)[0] for charm in benders}
        return {charm for charm, strengths in without.items() if categories_of(strengths) < category}

    @property
    def toll_chance(self) -> Fraction:
        """That a Raise now makes the toll."""
        return sum((ending.chance for ending in self.endings if ending.makes_toll), Fraction(0))

    @property
    def swaps(self) -> list[Cards]:
        """Every choice of cards to swap, starting with none."""
        most = self.build.rules.swap_size if self.swaps_left else 0
        return [out for count in range(most + 1) for out in combinations(self.cards, count)]

    def hands_after(self, out: Cards) -> Ints:
        """Each hand that swapping these cards can give, as a card set. All are equally likely."""
        known = self.foreseen[: len(out)]
        kept = card_set(self.cards) & ~card_set(out) | card_set(known)
        return kept | _draws(self.unseen, len(out) - len(known))


def _draws(cards: Cards, count: int) -> Ints:
    """Every set of `count` of these cards. Those within the first n cards come first, which each step relies on."""
    sets = np.zeros(1, np.int64)
    for size in range(count):
        sets = np.concatenate([sets[: comb(place, size)] | card_set([card]) for place, card in enumerate(cards)])
    return sets


def type_chances(view: HandView, out: Cards) -> dict[Category, Fraction]:
    """Of each type of hand that swapping these cards can give."""
    hands = view.build.rank(view.hands_after(out), 0)
    counts = np.bincount(hands.categories).tolist()
    return {Category(kind): Fraction(count, sum(counts)) for kind, count in enumerate(counts) if count}


class Prospect(NamedTuple):
    """What a swap comes to, if it is followed by a Raise."""

    out: Cards
    average: float
    toll_chance: Fraction


def prospect(view: HandView, out: Cards) -> Prospect:
    build, rules, finals = view.build, view.build.rules, view.hands_after(out)
    hands = build.rank(finals, view.swapped + len(out))
    seen = finals | card_set((*out, *view.foreseen, *view.gone))
    counts = count_showdowns(hands.strengths, seen, view.shown, rules.qualifier)
    pays = np.floor(np.outer([rules.times(outcome) for outcome in SHOWDOWNS], worths(build, hands)))
    ways = int(counts.sum())
    return Prospect(out, float((counts * pays).sum() / ways), Fraction(int(counts[pays >= view.needed].sum()), ways))


def prospects(view: HandView, report: Callable[[float], None] = lambda share: None) -> list[Prospect]:
    """Of every swap and of none, best first: by average pay, or on a port's last hand by the chance of the toll."""
    found, swaps = list[Prospect](), view.swaps
    for out in swaps:
        report(len(found) / len(swaps))
        found.append(prospect(view, out))
    return sorted(found, key=lambda one: (one.toll_chance * view.last_hand, one.average), reverse=True)

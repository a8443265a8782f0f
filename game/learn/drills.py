"""Practice: which spot to deal next."""

from functools import partial
from random import Random

from game.engine.cards import Card, Suit
from game.engine.deck import Deal, Shoe, complete_deal, selected
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.learn.ideas import ACE_KING_IDEAS, Idea, drill_spot
from game.learn.mastery import RULE_DRILLS, Drill, Mastery

_ACE_KING_SHARE = 0.5
# A missed idea returns this many hands later: long enough to need recalling, soon enough to stick.
_RETURNS_AFTER = (3, 6)


class DrillDealer:
    """A deck source. It chooses only the player's hand and the up card; the hidden cards come from a fair shuffle."""

    def __init__(self, rng: Random, shoe: Shoe, mastery: Mastery, rules: Rules) -> None:
        self._rng, self._shoe, self.mastery, self._rules = rng, shoe, mastery, rules
        self._dealt = 0
        self._due: dict[Idea, int] = {}

    def deal(self, seats: int) -> Deal:
        if self._shoe.set_up or self.mastery.drill is Drill.REAL or not self._rules.is_plain:
            return self._shoe.deal(seats)
        for idea in self.mastery.returning:
            if idea not in self._due:
                self._due[idea] = self._dealt + self._rng.randint(*_RETURNS_AFTER)
        self._dealt += 1
        return complete_deal(self._rng, selected(self._next_spot()), seats)

    def _next_spot(self) -> Spot:
        rng, mastery = self._rng, self.mastery
        unproven = [case for idea in Idea for case in mastery.unproven(idea)]
        spot_for = partial(drill_spot, rng, self._rules, first=unproven)
        if mastery.drill is Drill.MISTAKES and mastery.mistakes:
            mastery.mistakes.rotate(-1)
            return in_other_suits(rng, mastery.mistakes[-1])
        if mastery.drill in RULE_DRILLS:
            return spot_for(RULE_DRILLS[mastery.drill], rng.choice(list(Decision)))
        if mastery.drill is Drill.PAIR_OR_FOLD:
            return spot_for(self._weak_among((Idea.PAIR, Idea.WEAK)), tempting=True)
        if mastery.drill is Drill.ACE_KING:
            return spot_for(rng.choice(ACE_KING_IDEAS), rng.choice(list(Decision)))
        for idea in mastery.returning:
            if self._due[idea] <= self._dealt:
                del self._due[idea]
                return spot_for(idea, mastery.returning.pop(idea), tempting=True)
        if rng.random() < _ACE_KING_SHARE:
            return spot_for(self._weak_among(ACE_KING_IDEAS), rng.choice(list(Decision)))
        return spot_for(self._weak_among((Idea.PAIR, Idea.WEAK)), tempting=rng.random() < 0.6)

    def _weak_among(self, ideas: tuple[Idea, ...]) -> Idea:
        return self._rng.choices(ideas, [self.mastery.skills[idea].weight for idea in ideas])[0]


def in_other_suits(rng: Random, spot: Spot) -> Spot:
    suits = rng.sample(list(Suit), len(Suit))
    *hand, up = (Card(card.rank, suits[card.suit]) for card in (*spot.hand, spot.up))
    return Spot(tuple(hand), up)

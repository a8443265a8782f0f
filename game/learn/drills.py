"""Practice: which spot to deal next."""

from functools import partial
from random import Random

from game.engine.bankroll import FIRST_ANTE
from game.engine.cards import DECK, HAND_SIZE, Card, Suit
from game.engine.deck import Deal, Shoe, complete_deal, selected
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.learn.ideas import ACE_KING_IDEAS, Idea, drill_spot
from game.learn.mastery import RULE_DRILLS, Drill, Mastery
from game.learn.search import find
from game.strategy.actions import best_action
from game.strategy.swap_rules import Discard, discard_kinds, swap_by
from game.strategy.whole_game import known_swap_rules, why_not_countable

_ACE_KING_SHARE = 0.5
# A missed idea returns this many hands later: long enough to need recalling, soon enough to stick.
_RETURNS_AFTER = (3, 6)
# Most hands of the drill of swaps are one card from a flush or a straight. At some fees no hand has the answer wanted.
_DRAW_SHARE, _SWAP_TRIES = 0.85, 12


def drill_at(rules: Rules, chosen: Drill) -> Drill:
    """The drill that is dealt at a table, which may not suit the one that was chosen."""
    if chosen is Drill.REAL or why_not_countable(rules):
        return Drill.REAL
    if rules.swap_fee is not None:
        return Drill.SWAPS
    return Drill.SMART if chosen is Drill.SWAPS else chosen


def swap_spot(rng: Random, rules: Rules) -> Spot:
    """A hand where swapping is right about half the time, and where the strategy card, if known, is right too."""
    ante = max(FIRST_ANTE, rules.min_ante)
    swaps, card_rules = rng.random() < 1 / 2, known_swap_rules(rules, ante)

    def any_spot() -> Spot:
        *hand, up = rng.sample(DECK, HAND_SIZE + 1)
        return Spot(tuple(hand), up)

    def has_draw(spot: Spot) -> bool:
        return any(discard_kinds(spot, card) & (Discard.FLUSH | Discard.STRAIGHT) for card in spot.hand)

    for _ in range(_SWAP_TRIES):
        spot = find(any_spot, has_draw) if rng.random() < _DRAW_SHARE else any_spot()
        best, by_card = best_action(SeatView(rules, spot, ante, can_raise=True)).card, swap_by(card_rules or (), spot)
        if bool(best) == swaps and (card_rules is None or best == (by_card and by_card[1])):
            break
    return spot


class DrillDealer:
    """A deck source. It chooses only the player's hand and the up card; the hidden cards come from a fair shuffle."""

    def __init__(self, rng: Random, shoe: Shoe, mastery: Mastery, rules: Rules) -> None:
        self._rng, self._shoe, self.mastery, self._rules = rng, shoe, mastery, rules
        self._dealt = 0
        self._due: dict[Idea, int] = {}

    def deal(self, seats: int) -> Deal:
        drill = drill_at(self._rules, self.mastery.drill)
        if self._shoe.set_up or drill is Drill.REAL:
            return self._shoe.deal(seats)
        if drill is Drill.SWAPS:
            return complete_deal(self._rng, selected(swap_spot(self._rng, self._rules)), seats)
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

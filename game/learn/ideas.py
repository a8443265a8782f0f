"""The five ideas that make up good casino play, the cases of each, and fresh spots that exercise them."""

from collections.abc import Collection, Sequence
from enum import Enum
from functools import cache, partial
from itertools import combinations
from random import Random

from game.engine.cards import ACE, HAND_SIZE, JACK, KING, QUEEN, RANKS, TEN, Card, Cards, Suit, a_rank
from game.engine.hands import Category, HandValue, evaluate, value_of_ranks
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.engine.words import sentence
from game.language import Words, _, later, plater
from game.learn.ranks import the_rank, your_rank
from game.learn.search import NoExampleError, find
from game.strategy.odds import odds

_LARGEST_SMALL_PAIR = 6
_SUITS = tuple(Suit)


class Idea(Enum):
    PAIR = later("Raise any pair")
    WEAK = later("Fold below Ace-King")
    RULE_1 = later("Rule 1: match it")
    RULE_2 = later("Rule 2: Queen or Jack")
    RULE_3 = later("Rule 3: fourth card")

    @property
    def label(self) -> str:
        return str(self.value)


ACE_KING_IDEAS = (Idea.RULE_1, Idea.RULE_2, Idea.RULE_3)


class Case(Enum):
    """A kind of spot within an idea, with one right decision. Every spot is in exactly one case."""

    SMALL_PAIR = Idea.PAIR, Decision.RAISE, later("a small pair")
    GOOD_PAIR = Idea.PAIR, Decision.RAISE, later("a good pair or more")
    STRAIGHT_OR_FLUSH = Idea.PAIR, Decision.RAISE, later("a straight or a flush")
    LONE_ACE = Idea.WEAK, Decision.FOLD, later("an Ace with no King")
    NO_ACE = Idea.WEAK, Decision.FOLD, later("a hand with no Ace")
    MATCH = Idea.RULE_1, Decision.RAISE, later("a match")
    NO_MATCH = Idea.RULE_1, Decision.FOLD, later("no match")
    QUEEN_HELD = Idea.RULE_2, Decision.RAISE, plater("rank", "a Queen")
    JACK_HELD = Idea.RULE_2, Decision.RAISE, plater("rank", "a Jack")
    NEITHER_HELD = Idea.RULE_2, Decision.FOLD, later("no Queen or Jack")
    FOURTH_ABOVE = Idea.RULE_3, Decision.RAISE, later("a high fourth card")
    FOURTH_BELOW = Idea.RULE_3, Decision.FOLD, later("a low fourth card")
    NO_QUEEN = Idea.RULE_3, Decision.FOLD, later("no Queen")

    def __init__(self, idea: Idea, decision: Decision, label: Words) -> None:
        self.idea, self.decision, self._label = idea, decision, label

    @property
    def label(self) -> str:
        return str(self._label)


CASES = {idea: tuple(case for case in Case if case.idea is idea) for idea in Idea}
# A drill picks among an idea's cases by weight, which is 3 unless listed. The second set favours easy mistakes.
_WEIGHTS = {Case.STRAIGHT_OR_FLUSH: 1, Case.GOOD_PAIR: 5}
_TEMPTING_WEIGHTS = {Case.SMALL_PAIR: 6, Case.STRAIGHT_OR_FLUSH: 2, Case.GOOD_PAIR: 1, Case.NO_ACE: 1}


def case_for(value: HandValue, up: int) -> Case:
    ranks = value.ranks
    if value.category is not Category.HIGH_CARD:
        if len(set(ranks)) == HAND_SIZE:
            return Case.STRAIGHT_OR_FLUSH
        small = value.category is Category.ONE_PAIR and ranks[0] <= _LARGEST_SMALL_PAIR
        return Case.SMALL_PAIR if small else Case.GOOD_PAIR
    if not value.is_ace_king:
        return Case.LONE_ACE if ACE in ranks else Case.NO_ACE
    if up >= KING:
        return Case.QUEEN_HELD if QUEEN in ranks else Case.JACK_HELD if JACK in ranks else Case.NEITHER_HELD
    if up in ranks:
        return Case.MATCH
    if QUEEN in ranks:
        return Case.FOURTH_ABOVE if ranks[3] > up else Case.FOURTH_BELOW
    return Case.NO_QUEEN if ranks[3] > up else Case.NO_MATCH


def case_of(spot: Spot) -> Case:
    return case_for(evaluate(spot.hand), spot.up.rank)


def idea_of(spot: Spot) -> Idea:
    """The idea that settles a spot, whether it comes out as Raise or as Fold."""
    return case_of(spot).idea


def by_the_rules(spot: Spot) -> Decision:
    return case_of(spot).decision


def proves_case(spot: Spot) -> bool:
    """Whether a right answer shows that the player knows this case, and could not have come from another rule."""
    value = evaluate(spot.hand)
    if case_for(value, spot.up.rank) is Case.MATCH:
        # Rule 3 leads to some of these Raises as well.
        return not (QUEEN in value.ranks and value.ranks[3] > spot.up.rank)
    return value.category < Category.STRAIGHT_FLUSH


def rule_applied(spot: Spot) -> str:
    """The rule of thumb, worked through on these cards."""
    value, up, case = evaluate(spot.hand), spot.up.rank, case_of(spot)
    fourth_card, up_card = the_rank(value.ranks[3]), the_rank(up)
    match case:
        case Case.SMALL_PAIR | Case.GOOD_PAIR:
            return _("Raise with any pair or better.")
        case Case.STRAIGHT_OR_FLUSH:
            return sentence(_("{a_hand} is better than a pair, so Raise.", a_hand=value.category.in_sentence))
        case Case.LONE_ACE | Case.NO_ACE:
            return _("Fold anything below Ace-King.")
        case Case.MATCH:
            return _("Rule 1: {your_rank} matches the up card, so Raise.", your_rank=your_rank(up))
        case Case.NO_MATCH:
            return _("Rule 1 needs {a_rank} in your hand, and you have none, so Fold.", a_rank=a_rank(up))
        case Case.QUEEN_HELD:
            return _("Rule 2: {a_rank} is up and you hold a Queen, so Raise.", a_rank=a_rank(up))
        case Case.JACK_HELD:
            return _("Rule 2: {a_rank} is up and you hold a Jack, so Raise.", a_rank=a_rank(up))
        case Case.NEITHER_HELD:
            return _("Rule 2: {a_rank} is up and you hold no Queen or Jack, so Fold.", a_rank=a_rank(up))
        case Case.FOURTH_ABOVE:
            return _(
                "Rule 3: you hold a Queen, and your fourth card, {fourth_card}, is above {up_card}, so Raise.",
                fourth_card=fourth_card,
                up_card=up_card,
            )
        case Case.FOURTH_BELOW:
            return _(
                "Rule 3: you hold a Queen, but your fourth card, {fourth_card}, is below {up_card}, so Fold.",
                fourth_card=fourth_card,
                up_card=up_card,
            )
        case Case.NO_QUEEN:
            return _(
                "Rule 3: your fourth card, {fourth_card}, is above {up_card}, but you have no Queen, so Fold.",
                fourth_card=fourth_card,
                up_card=up_card,
            )


def with_suits(rng: Random, ranks: Sequence[int], taken: Sequence[Card] = ()) -> Cards | None:
    """Cards of these ranks in random suits, or None if too few are left."""
    cards: list[Card] = []
    for rank in ranks:
        gone = [card.suit for card in (*cards, *taken) if card.rank == rank]
        left = [suit for suit in _SUITS if suit not in gone]
        if not left:
            return None
        cards.append(Card(rank, rng.choice(left)))
    return tuple(cards)


@cache
def _ace_king_ranks(case: Case) -> list[tuple[int, ...]]:
    """The five ranks and then the up rank, of every spot in an Ace-King case."""
    values = [value_of_ranks((ACE, KING, *kickers)) for kickers in combinations(range(2, KING), 3)]
    return [(*value.ranks, up) for value in values for up in RANKS if case_for(value, up) is case]


def _likely_ranks(rng: Random, case: Case) -> Sequence[int]:
    """Five ranks and an up rank that stand a fair chance of being in the case."""
    match case:
        case Case.SMALL_PAIR | Case.GOOD_PAIR:
            pair = rng.randint(2, _LARGEST_SMALL_PAIR if case is Case.SMALL_PAIR else ACE)
            hand = [pair, pair, *rng.choices(RANKS, k=3)]
        case Case.STRAIGHT_OR_FLUSH:
            low = rng.randint(1, TEN)
            hand = [ACE if rank == 1 else rank for rank in range(low, low + HAND_SIZE)]
        case Case.LONE_ACE:
            hand = [ACE, *rng.sample(range(2, KING), 4)]
        case Case.NO_ACE:
            hand = rng.sample(range(2, ACE), HAND_SIZE)
        case _:
            return rng.choice(_ace_king_ranks(case))
    return [*hand, rng.choice(RANKS)]


def spot_in(rng: Random, case: Case) -> Spot:
    """Its cards are in no order."""

    def attempt() -> Spot | None:
        cards = with_suits(rng, _likely_ranks(rng, case))
        if cards and case is Case.STRAIGHT_OR_FLUSH and rng.random() < 0.5:
            suit = rng.choice(_SUITS)
            cards = (*(Card(rank, suit) for rank in rng.sample(RANKS, HAND_SIZE)), cards[-1])
        if not cards or cards[-1] in cards[:-1]:
            return None
        return Spot(tuple(rng.sample(cards[:-1], HAND_SIZE)), cards[-1])

    return find(attempt, lambda spot: case_of(spot) is case)


def spot_for(
    rng: Random, idea: Idea, decision: Decision | None = None, tempting: bool = False, first: Collection[Case] = ()
) -> Spot:
    """A spot that an idea settles, from the cases in `first` if any fits. A tempting one is easy to misjudge."""
    cases = [case for case in CASES[idea] if decision in (None, case.decision)] or CASES[idea]
    cases = [case for case in cases if case in first] or cases
    weights = _TEMPTING_WEIGHTS if tempting else _WEIGHTS
    return spot_in(rng, rng.choices(cases, [weights.get(case, 3) for case in cases])[0])


def drill_spot(
    rng: Random,
    rules: Rules,
    idea: Idea,
    decision: Decision | None = None,
    tempting: bool = False,
    first: Collection[Case] = (),
) -> Spot:
    """A spot for an idea whose rule is right at this table, or any spot for it if such spots are rare."""

    def borne_out(spot: Spot) -> bool:
        result = odds(rules, spot)
        return result.best is by_the_rules(spot) or result.near_tie

    attempt = partial(spot_for, rng, idea, decision, tempting, first)
    try:
        return find(attempt, borne_out, tries=8)
    except NoExampleError:
        return attempt()

"""The five ideas that make up good casino play, and fresh spots that exercise each."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from random import Random

from game.engine.cards import ACE, DECK, JACK, KING, QUEEN, RANKS, Card, Cards, Suit, a_rank, rank_name
from game.engine.hands import Category, evaluate
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.learn.search import NoExampleError, find
from game.strategy.odds import odds
from game.strategy.strategies import THREE_RULES


class Idea(Enum):
    PAIR = "Raise any pair"
    WEAK = "Fold below Ace-King"
    RULE_1 = "Rule 1: match it"
    RULE_2 = "Rule 2: Queen or Jack"
    RULE_3 = "Rule 3: fourth card"


ACE_KING_IDEAS = (Idea.RULE_1, Idea.RULE_2, Idea.RULE_3)


def idea_of(spot: Spot) -> Idea:
    """The idea that settles a spot, whether it comes out as Raise or as Fold."""
    value = evaluate(spot.hand)
    if not value.is_ace_king:
        return Idea.WEAK if value.category is Category.HIGH_CARD else Idea.PAIR
    if spot.up.rank >= KING:
        return Idea.RULE_2
    return Idea.RULE_3 if QUEEN in value.ranks and spot.up.rank not in value.ranks else Idea.RULE_1


def by_the_rules(spot: Spot) -> Decision:
    return Decision.RAISE if THREE_RULES.raises(evaluate(spot.hand), spot.up.rank) else Decision.FOLD


def rule_applied(spot: Spot) -> str:
    """The rule of thumb, worked through on these cards."""
    ranks, up, raises = evaluate(spot.hand).ranks, spot.up.rank, by_the_rules(spot) is Decision.RAISE
    match idea_of(spot):
        case Idea.PAIR:
            return "Raise with any pair or better."
        case Idea.WEAK:
            return "Fold anything below Ace-King."
        case Idea.RULE_1 if raises:
            return f"Rule 1: your {rank_name(up)} matches the up card, so Raise."
        case Idea.RULE_1:
            return f"Rule 1 needs {a_rank(up)} in your hand, and you have none, so Fold."
        case Idea.RULE_2 if raises:
            return f"Rule 2: {a_rank(up)} is up and you hold {a_rank(QUEEN if QUEEN in ranks else JACK)}, so Raise."
        case Idea.RULE_2:
            return f"Rule 2: {a_rank(up)} is up and you hold no Queen or Jack, so Fold."
        case Idea.RULE_3:
            fourth = (
                f"Rule 3: you hold a Queen, {'and' if raises else 'but'} your fourth card, the {rank_name(ranks[3])},"
            )
            return (
                f"{fourth} is {'above' if raises else 'below'} the {rank_name(up)}, so {'Raise' if raises else 'Fold'}."
            )


def with_suits(rng: Random, ranks: Sequence[int], taken: Sequence[Card] = ()) -> Cards | None:
    """Cards of these ranks in random suits, or None if too few are left."""
    cards: list[Card] = []
    for rank in ranks:
        left = [card for suit in Suit if (card := Card(rank, suit)) not in cards and card not in taken]
        if not left:
            return None
        cards.append(rng.choice(left))
    return tuple(cards)


def find_spot(rng: Random, ranks: Callable[[], Sequence[int]], wanted: Callable[[Spot], bool]) -> Spot:
    def attempt() -> Spot | None:
        if not (hand := with_suits(rng, ranks())):
            return None
        return Spot(tuple(rng.sample(hand, len(hand))), rng.choice([card for card in DECK if card not in hand]))

    return find(attempt, wanted)


def spot_for(rng: Random, idea: Idea, decision: Decision | None = None, tempting: bool = False) -> Spot:
    """A spot that an idea settles. A tempting one is a small pair, or an Ace that just misses Ace-King."""

    def ranks() -> Sequence[int]:
        if idea is Idea.PAIR:
            pair = rng.choice(range(2, 7) if tempting else RANKS)
            others = [rank for rank in RANKS if rank != pair]
            return [pair, pair, *(rng.sample(others, 3) if tempting else rng.choices(RANKS, k=3))]
        if idea is Idea.WEAK:
            return (
                [*rng.choice(((ACE, QUEEN), (ACE, JACK), (KING, QUEEN))), *rng.sample(range(2, JACK), 3)]
                if tempting
                else rng.sample(RANKS, 5)
            )
        return [ACE, KING, *rng.sample(range(2, KING), 3)]

    return find_spot(rng, ranks, lambda spot: idea_of(spot) is idea and decision in (None, by_the_rules(spot)))


def drill_spot(rng: Random, rules: Rules, idea: Idea, decision: Decision | None = None, tempting: bool = False) -> Spot:
    """A spot for an idea, where this table's odds bear its rule out. At a table where they seldom do, any spot."""

    def borne_out(spot: Spot) -> bool:
        result = odds(rules, spot)
        return result.best is by_the_rules(spot) or result.near_tie

    attempt = partial(spot_for, rng, idea, decision, tempting)
    try:
        return find(attempt, borne_out, tries=8)
    except NoExampleError:
        return attempt()

"""The rules for swapping that a strategy card can have, and the choice of the few that gain most at a table."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Flag, IntEnum, auto
from typing import NamedTuple

from game.engine.cards import ACE, HAND_SIZE, RANKS, Card, Cards
from game.engine.hands import Category, evaluate
from game.engine.spot import Spot
from game.language import Message, later

MOST_RULES = 5
# A rule is worth remembering if it gains at least this share of the Ante.
_WORTH_A_RULE = 0.0002


class Discard(Flag):
    """A kind of card to give up. All but the spare ones are named for the draw that the other four cards make."""

    STRAIGHT_FLUSH = auto()
    FLUSH = auto()
    OPEN_STRAIGHT = auto()
    STRAIGHT = auto()
    # A card that is in no pair or better.
    SPARE = auto()
    # The same two, where all four cards that are kept outrank the up card.
    HIGH_STRAIGHT = auto()
    HIGH_SPARE = auto()


class Holding(IntEnum):
    NO_PAIR = auto()
    # Lower than the up card.
    LOW_PAIR = auto()
    HIGH_PAIR = auto()
    TWO_PAIR = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT_OR_BETTER = auto()


class SwapCase(NamedTuple):
    """Swapping one kind of card, in the spots with this holding that offer just these kinds."""

    holding: Holding
    offered: Discard
    discard: Discard


class SwapRule(NamedTuple):
    discard: Discard
    holdings: tuple[Holding, ...]
    message: Message

    @property
    def text(self) -> str:
        return str(self.message)


_NO_PAIR = (Holding.NO_PAIR,)
_UP_TO_LOW_PAIR = (*_NO_PAIR, Holding.LOW_PAIR)
_UP_TO_ANY_PAIR = (*_UP_TO_LOW_PAIR, Holding.HIGH_PAIR)
# In the order of a card, where the first rule that fits is followed.
SWAP_RULES = (
    SwapRule(Discard.STRAIGHT_FLUSH, _NO_PAIR, later("Draw to a straight flush if you have no pair.")),
    SwapRule(Discard.STRAIGHT_FLUSH, _UP_TO_ANY_PAIR, later("Draw to a straight flush, even if it breaks a pair.")),
    SwapRule(Discard.FLUSH, _NO_PAIR, later("Draw to a flush if you have no pair.")),
    SwapRule(
        Discard.FLUSH, _UP_TO_LOW_PAIR, later("Draw to a flush with no pair, or with a pair lower than the up card.")
    ),
    SwapRule(Discard.FLUSH, _UP_TO_ANY_PAIR, later("Draw to a flush, even if it breaks a pair.")),
    SwapRule(Discard.OPEN_STRAIGHT, _NO_PAIR, later("Draw to an open-ended straight if you have no pair.")),
    SwapRule(
        Discard.OPEN_STRAIGHT,
        _UP_TO_LOW_PAIR,
        later("Draw to an open-ended straight with no pair, or with a pair lower than the up card."),
    ),
    SwapRule(
        Discard.OPEN_STRAIGHT, _UP_TO_ANY_PAIR, later("Draw to an open-ended straight, even if it breaks a pair.")
    ),
    SwapRule(
        Discard.HIGH_STRAIGHT,
        _NO_PAIR,
        later("Draw to any straight with no pair, if all four cards outrank the up card."),
    ),
    SwapRule(Discard.STRAIGHT, _NO_PAIR, later("Draw to any straight if you have no pair.")),
    SwapRule(
        Discard.HIGH_SPARE, _NO_PAIR, later("With no pair, swap your lowest card if the rest outrank the up card.")
    ),
    SwapRule(Discard.SPARE, _NO_PAIR, later("With no pair, swap your lowest card.")),
    SwapRule(Discard.SPARE, (Holding.LOW_PAIR,), later("With a pair lower than the up card, swap your lowest kicker.")),
    SwapRule(Discard.SPARE, (Holding.LOW_PAIR, Holding.HIGH_PAIR), later("With one pair, swap your lowest kicker.")),
    SwapRule(Discard.SPARE, (Holding.THREE_OF_A_KIND,), later("With three of a kind, swap your lower kicker.")),
    SwapRule(
        Discard.SPARE,
        (Holding.TWO_PAIR, Holding.THREE_OF_A_KIND),
        later("With two pair or three of a kind, swap your lowest kicker."),
    ),
    SwapRule(
        Discard.SPARE,
        (Holding.LOW_PAIR, Holding.TWO_PAIR, Holding.THREE_OF_A_KIND),
        later("With a pair lower than the up card, two pair or three of a kind, swap your lowest kicker."),
    ),
    SwapRule(
        Discard.SPARE,
        (Holding.LOW_PAIR, Holding.HIGH_PAIR, Holding.TWO_PAIR, Holding.THREE_OF_A_KIND),
        later("With a pair, two pair or three of a kind, swap your lowest kicker."),
    ),
)


def followed(rules: Sequence[SwapRule], cases: Iterable[SwapCase]) -> list[SwapCase]:
    """The swaps that are made by following the first rule that fits."""
    kinds = {holding: [rule.discard for rule in rules if holding in rule.holdings] for holding in Holding}
    return [
        case
        for case in cases
        if next((kind for kind in kinds[case.holding] if kind in case.offered), None) is case.discard
    ]


def best_rules(gains: Mapping[SwapCase, float]) -> tuple[SwapRule, ...]:
    """From no rules, it adds, drops or replaces one at a time while that helps. `gains` are shares of the Ante."""

    def score(rules: tuple[SwapRule, ...]) -> float:
        return sum(gains[case] for case in followed(rules, gains)) - _WORTH_A_RULE * len(rules)

    chosen: tuple[SwapRule, ...] = ()
    while True:
        changes = dict.fromkeys(
            tuple(rule for rule in SWAP_RULES if rule is added or (rule in chosen and rule is not dropped))
            for added in (None, *SWAP_RULES)
            for dropped in (None, *chosen)
        )
        best = max((rules for rules in changes if len(rules) <= MOST_RULES), key=score)
        if best == chosen:
            return chosen
        chosen = best


def swap_by(rules: Sequence[SwapRule], spot: Spot) -> tuple[SwapRule, Card] | None:
    """The first rule that fits a hand as dealt, and the card that it gives up. `swap_counts.py` does this for all."""
    holding, kinds = _holding(spot), {card: discard_kinds(spot, card) for card in spot.hand}
    for rule in rules:
        if holding in rule.holdings and (fitting := [card for card in spot.hand if rule.discard in kinds[card]]):
            return rule, min(fitting, key=lambda card: (card.rank, Discard.FLUSH not in kinds[card]))
    return None


def discard_kinds(spot: Spot, card: Card) -> Discard:
    kept = tuple(held for held in spot.hand if held != card)
    suited, ends = len({held.suit for held in kept}) == 1, _ranks_for_a_straight(kept)
    spare, high = all(held.rank != card.rank for held in kept), all(held.rank > spot.up.rank for held in kept)
    fits = {
        Discard.STRAIGHT_FLUSH: suited and ends,
        Discard.FLUSH: suited,
        Discard.OPEN_STRAIGHT: ends > 1,
        Discard.STRAIGHT: ends,
        Discard.SPARE: spare,
        Discard.HIGH_STRAIGHT: high and ends,
        Discard.HIGH_SPARE: high and spare,
    }
    return Discard(sum(kind.value for kind in Discard if fits[kind]))


def _ranks_for_a_straight(four: Cards) -> int:
    """How many ranks would complete one."""
    runs = [{*range(low, low + HAND_SIZE)} for low in RANKS[: 1 - HAND_SIZE]] + [{ACE, *RANKS[: HAND_SIZE - 1]}]
    return sum(len(run - {card.rank for card in four}) == 1 for run in runs)


def _holding(spot: Spot) -> Holding:
    value = evaluate(spot.hand)
    return {
        Category.HIGH_CARD: Holding.NO_PAIR,
        Category.ONE_PAIR: Holding.LOW_PAIR if value.ranks[0] < spot.up.rank else Holding.HIGH_PAIR,
        Category.TWO_PAIR: Holding.TWO_PAIR,
        Category.THREE_OF_A_KIND: Holding.THREE_OF_A_KIND,
    }.get(value.category, Holding.STRAIGHT_OR_BETTER)

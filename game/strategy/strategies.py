"""The named ways to play. All but two raise any pair and fold below Ace-King, and differ only in between."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from game.engine.cards import ACE, JACK, KING, QUEEN
from game.engine.hands import Category, HandValue
from game.language import Message, Words, later

Ranks = tuple[int, ...]
THREE_RULES_TEXT = (
    later("the up card is a Queen or lower, and you hold a card of the same rank"),
    later("the up card is an Ace or King, and you hold a Queen or Jack"),
    later("you hold a Queen, nothing matches the up card, and your fourth-highest card outranks it"),
)


def three_rules_raise(ranks: Ranks, up_rank: int) -> bool:
    """Whether any of Michael Shackleford's three rules raises this Ace-King hand."""
    if up_rank >= KING:
        return QUEEN in ranks or JACK in ranks
    return up_rank in ranks or (QUEEN in ranks and ranks[3] > up_rank)


@dataclass(frozen=True)
class Strategy:
    name: str
    _title: Words
    _summary: Message
    # Whether to raise Ace-King high, from its ranks and the up card's. None follows the exact odds in every spot.
    with_ace_king: Callable[[Ranks, int], bool] | None
    raises_weak_hands: bool = False
    # Whether `with_ace_king` decides every hand below a pair.
    judges_weak_hands: bool = False

    @property
    def title(self) -> str:
        return str(self._title)

    @property
    def summary(self) -> str:
        return str(self._summary)

    def judges(self, value: HandValue) -> bool:
        """Whether `with_ace_king` decides this hand."""
        return value.category is Category.HIGH_CARD if self.judges_weak_hands else value.is_ace_king

    def raises(self, value: HandValue, up_rank: int) -> bool:
        assert self.with_ace_king is not None, "perfect play depends on suits as well"
        if self.judges(value):
            return self.with_ace_king(value.ranks, up_rank)
        return self.raises_weak_hands or value.category is not Category.HIGH_CARD


PERFECT = Strategy("perfect", later("Perfect play"), later("always makes the best choice"), None)
THREE_RULES = Strategy(
    "three-rules", later("Three rules"), later("raises Ace-King by the three rules"), three_rules_raise
)
STRATEGIES = {
    strategy.name: strategy
    for strategy in (
        PERFECT,
        THREE_RULES,
        Strategy(
            "akj83", "A-K-J-8-3", later("raises A-K-J-8-3 or better"), lambda ranks, _: ranks >= (ACE, KING, JACK, 8, 3)
        ),
        Strategy(
            "match",
            later("Match the up card"),
            later("raises Ace-King if it holds the up rank"),
            lambda ranks, up: up in ranks,
        ),
        Strategy("pair", later("Pair or better"), later("folds every Ace-King"), lambda *_: False),
        Strategy("ace-king", later("Ace-King or better"), later("raises every Ace-King"), lambda *_: True),
        Strategy("always", later("Never fold"), later("raises every hand"), lambda *_: True, raises_weak_hands=True),
    )
}
# For a dealer who needs a pair, against whom Ace-King is no better than any other High Card.
BLOCK = Strategy(
    "block",
    later("Block the pair"),
    later("raises any High Card that holds the up rank"),
    lambda ranks, up: up in ranks,
    judges_weak_hands=True,
)
EVERY_STRATEGY = STRATEGIES | {BLOCK.name: BLOCK}
_SIMPLEST_FIRST = ("always", "pair", "ace-king", "akj83", "match", "block", "three-rules")
# A strategy is near perfect if it gives up at most this share of the Ante.
NEAR_PERFECT = Fraction(1, 10_000)


def rule_of_thumb(edges: Mapping[str, Fraction]) -> Strategy:
    """From each strategy's house edge: the simplest that is near perfect, or else the nearest."""
    return EVERY_STRATEGY[min(_SIMPLEST_FIRST, key=lambda name: max(edges[name] - edges[PERFECT.name], NEAR_PERFECT))]

"""Random hands of a wanted kind, for questions that differ on every replay."""

from collections.abc import Callable, Sequence
from random import Random

from game.engine.cards import ACE, HAND_SIZE, KING, QUEEN, RANKS, TEN, Card, Cards, Suit
from game.engine.hands import SUITED, Category, HandValue, arrange, evaluate
from game.learn.ideas import with_suits
from game.learn.search import find

_GROUPS = {
    Category.ONE_PAIR: (2, 1, 1, 1),
    Category.TWO_PAIR: (2, 2, 1),
    Category.THREE_OF_A_KIND: (3, 1, 1),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4, 1),
}
_RUNS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


def hand_of(
    rng: Random, category: Category, taken: Cards = (), wanted: Callable[[HandValue], bool] = lambda _: True
) -> Cards:
    def attempt() -> Cards | None:
        if category in _RUNS:
            low = TEN if category is Category.ROYAL_FLUSH else rng.randint(2, TEN)
            ranks = list(range(low, low + HAND_SIZE))
        else:
            groups = _GROUPS.get(category, (1,) * HAND_SIZE)
            ranks = [
                rank for rank, size in zip(rng.sample(RANKS, len(groups)), groups, strict=True) for _ in range(size)
            ]
        suit = rng.choice(list(Suit))
        cards = tuple(Card(rank, suit) for rank in ranks) if category in SUITED else with_suits(rng, ranks, taken)
        return cards if cards and not set(cards) & set(taken) else None

    return arrange(find(attempt, lambda cards: (value := evaluate(cards)).category is category and wanted(value)))


def hands_of(rng: Random, *categories: Category) -> list[Cards]:
    """From one deck. The rarest is dealt first, while its cards are surely there."""
    hands: dict[int, Cards] = {}
    for place in sorted(range(len(categories)), key=categories.__getitem__, reverse=True):
        hands[place] = hand_of(rng, categories[place], sum(hands.values(), ()))
    return [hands[place] for place in range(len(categories))]


def of_ranks(rng: Random, *hands: Sequence[int]) -> list[Cards]:
    """Hands of these ranks from one deck, none of them a flush."""

    def attempt() -> list[Cards] | None:
        dealt: list[Cards] = []
        for ranks in hands:
            cards = with_suits(rng, ranks, sum(dealt, ()))
            if not cards or len({card.suit for card in cards}) == 1:
                return None
            dealt.append(arrange(cards))
        return dealt

    return find(attempt)


def ace_high(rng: Random, second: int, taken: Cards = ()) -> Cards:
    return hand_of(rng, Category.HIGH_CARD, taken, lambda value: value.ranks[:2] == (ACE, second))


def unqualified(rng: Random, taken: Cards = ()) -> Cards:
    return hand_of(rng, Category.HIGH_CARD, taken, lambda value: value.ranks[0] in (QUEEN, KING))

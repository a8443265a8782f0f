"""The odds after every possible swap, counted at once with NumPy (see docs/mathematics.md).

The dealer's holdings depend on the card drawn, and not on the card given up. So one running total over the sorted
patterns, less those that need the drawn card, answers for every new hand.
"""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import DECK, HAND_SIZE, RANKS, Cards, Suit
from game.engine.hands import Category, HandValue, evaluate, value_of_ranks
from game.engine.rules import Boost, Qualifier, Rules
from game.engine.settlement import Outcome, fold_net, settle
from game.engine.spot import SeatView, Spot

Numbers = NDArray[np.int64]
_SUITS = len(Suit)
# Five ranks as one number, with a digit for how many there are of each.
_DIGITS = (_SUITS + 1) ** np.arange(len(RANKS))
_CHOOSE = np.array([[comb(left, taken) for taken in range(HAND_SIZE + 1)] for left in range(_SUITS + 1)])
_NUMBERS = {card: number for number, card in enumerate(DECK)}
_SHOWDOWNS = (Outcome.NO_QUALIFY, Outcome.WIN, Outcome.TIE, Outcome.LOSE)


class _Order(NamedTuple):
    """Every hand value, weakest first. A value's place in it is its strength."""

    values: list[HandValue]
    categories: Numbers
    # Each set of five ranks, with its strength in mixed suits and in one.
    keys: Numbers
    plain: Numbers
    suited: Numbers
    floors: dict[Qualifier, int]


class _Patterns(NamedTuple):
    """The hidden ranks behind some shown ones, weakest first."""

    strengths: Numbers
    # By rank and pattern: how many of that rank it takes.
    taken: NDArray[np.int8]
    # Those that can be a flush: a bit for each rank that they take, and their strength as one.
    flushable: Numbers
    bits: Numbers
    as_flush: Numbers


class Draws(NamedTuple):
    """Every swap of a spot, by the place given up and the card drawn. No pay, fee or qualifier is in it."""

    drawn: NDArray[np.int8]
    strengths: NDArray[np.int16]
    # The dealer's holdings that are weaker than the new hand, and those no stronger.
    weaker: NDArray[np.int32]
    no_stronger: NDArray[np.int32]
    # By qualifier and card drawn.
    failing: NDArray[np.int32]
    holdings: int


@cache
def _rank_sets(size: int) -> NDArray[np.int8]:
    sets = np.array(list(combinations_with_replacement(range(len(RANKS)), size)))
    return np.asarray((sets[:, :, None] == np.arange(len(RANKS))).sum(1), np.int8)


@cache
def _order() -> _Order:
    sets = [ranks for ranks in combinations_with_replacement(RANKS, HAND_SIZE) if ranks[0] != ranks[-1]]
    plain = [value_of_ranks(ranks) for ranks in sets]
    suited = [value_of_ranks(ranks, suited=True) for ranks in sets]
    values = sorted({*plain, *suited})
    strength = {value: place for place, value in enumerate(values)}
    keys = _DIGITS[np.array(sets) - RANKS.start].sum(1)
    by_key = keys.argsort()
    return _Order(
        values,
        np.array([value.category for value in values]),
        keys[by_key],
        np.array([strength[value] for value in plain])[by_key],
        np.array([strength[value] for value in suited])[by_key],
        {qualifier: sum(value < qualifier.floor for value in values) for qualifier in Qualifier},
    )


@lru_cache(maxsize=1024)
def _patterns(shown_ranks: tuple[int, ...]) -> _Patterns:
    order, hidden = _order(), _rank_sets(HAND_SIZE - len(shown_ranks))
    whole = hidden + np.bincount(np.array(shown_ranks, int) - RANKS.start, minlength=len(RANKS))
    possible = whole.max(1) <= _SUITS
    places = order.keys.searchsorted(whole[possible] @ _DIGITS)
    weakest_first = order.plain[places].argsort()
    places, hidden = places[weakest_first], hidden[possible][weakest_first]
    flushable = np.flatnonzero(order.suited[places] != order.plain[places])
    bits = hidden[flushable] @ (1 << np.arange(len(RANKS)))
    return _Patterns(order.plain[places], hidden.T.copy(), flushable, bits, order.suited[places[flushable]])


def _running(weights: Numbers, taken: NDArray[np.int8]) -> tuple[Numbers, Numbers]:
    """Totals of the weights before each pattern: plain, and for each rank times the cards of it that are taken."""
    totals = np.zeros((len(RANKS) + 1, len(weights) + 1), np.int64)
    totals[0, 1:] = weights
    np.multiply(taken, weights, out=totals[1:, 1:])
    totals.cumsum(1, out=totals)
    return totals[0], totals[1:]


def _numbers(cards: Cards) -> Numbers:
    return np.array([_NUMBERS[card] for card in cards], np.int64)


def count_draws(spot: Spot) -> Draws:
    order, patterns = _order(), _patterns(tuple(sorted(card.rank for card in spot.shown)))
    live = np.ones(len(DECK), bool)
    live[_numbers(spot.seen)] = False
    drawn = np.flatnonzero(live)
    rank, suit = np.divmod(drawn, _SUITS)
    by_rank = live.reshape(len(RANKS), _SUITS)
    left = by_rank.sum(1)

    held = _DIGITS[_numbers(spot.hand) // _SUITS]
    places = order.keys.searchsorted((held.sum() - held)[:, None] + _DIGITS[rank])
    kept_suits = [{card.suit for card in spot.hand if card != out} for out in spot.hand]
    wanted = np.array([min(suits) if len(suits) == 1 else -1 for suits in kept_suits])
    strengths = np.where(wanted[:, None] == suit, order.suited[places], order.plain[places])
    floors = np.array(list(order.floors.values()))[:, None].repeat(len(drawn), 1)
    cuts = np.concatenate([strengths, strengths + 1, floors])

    ways = np.ones(len(patterns.strengths), np.int64)
    for number, taken in enumerate(patterns.taken):
        ways *= _CHOOSE[left[number]].take(taken)
    every, needing = _running(ways, patterns.taken)
    at = patterns.strengths.searchsorted(cuts)
    # The drawn card is one of `left` of its rank, so it is in that share of the cards of its rank that are taken.
    below = every[at] - needing[rank, at] // left[rank]

    for flush_suit in (one for one in Suit if all(card.suit is one for card in spot.shown)):
        gone = ~by_rank[:, flush_suit] @ (1 << np.arange(len(RANKS)))
        alive = patterns.bits & gone == 0
        flushes = patterns.flushable[alive]
        every, needing = _running(np.ones(len(flushes), np.int64), patterns.taken[:, flushes])
        for sign, ranked in ((-1, patterns.strengths[flushes]), (1, patterns.as_flush[alive])):
            at = ranked.searchsorted(cuts)
            below += sign * (every[at] - needing[rank, at] * (suit == flush_suit))

    weaker, no_stronger, failing = np.split(below.astype(np.int32), [HAND_SIZE, 2 * HAND_SIZE])
    holdings = comb(len(drawn) - 1, HAND_SIZE - len(spot.shown))
    return Draws(drawn.astype(np.int8), strengths.astype(np.int16), weaker, no_stronger, failing, holdings)


@lru_cache(maxsize=64)
def _boost_parts(boost: Boost) -> tuple[Numbers, Numbers]:
    """Its odds after a swap for each strength, and how often each card makes it count."""
    odds = [boost.odds * boost.applies(value, swapped=True) for value in _order().values]
    return np.array(odds), np.array([card in boost.each for card in DECK], np.int64)


class _Prices(dict[int, list[list[int]]]):
    """What each showdown nets at each Raise, by boost and category. It depends on no cards."""

    def __init__(self, rules: Rules, ante: int, raises: range) -> None:
        # Without a maximum payout the average is a straight line in the Raise, so one of its ends is best.
        multiples = raises if rules.max_payout else {raises[0], raises[-1]}
        self._table = rules, ante, multiples

    def __missing__(self, key: int) -> list[list[int]]:
        (rules, ante, multiples), (boost, hand) = self._table, divmod(key, len(Category))
        self[key] = [
            [settle(rules, outcome, Category(hand), ante, multiple, boost).net for outcome in _SHOWDOWNS]
            for multiple in multiples
        ]
        return self[key]


prices_at = lru_cache(maxsize=256)(_Prices)


def swap_totals(view: SeatView, draws: Draws) -> tuple[list[int], int]:
    """The chips that each swap nets with the best decision after it, before its fee; and over how many deals."""
    rules, hand, raises = view.rules, view.spot.hand, view.paying_fee().raises
    categories = _order().categories[draws.strengths]
    best = np.full(categories.shape, fold_net(rules, view.ante) * draws.holdings)
    if raises:
        keys = categories.copy()
        for boost in rules.twists.boosts:
            odds, counts = _boost_parts(boost)
            held = counts[_numbers(hand)]
            times = (held.sum() - held)[:, None] + counts[draws.drawn] if boost.each else 1
            keys += len(Category) * odds[draws.strengths] * times
        kinds, prices = sorted(set(keys.ravel().tolist())), prices_at(rules, view.ante, raises)
        nets = np.array([prices[key] for key in kinds])[np.searchsorted(kinds, keys)]
        failing = draws.failing[list(Qualifier).index(rules.qualifier)]
        showdowns = np.empty((*keys.shape, len(_SHOWDOWNS), 1), np.int64)
        beaten, unbeating = np.maximum(draws.weaker, failing), np.maximum(draws.no_stronger, failing)
        for number, count in enumerate((failing, beaten - failing, unbeating - beaten, draws.holdings - unbeating)):
            showdowns[:, :, number, 0] = count
        best = np.maximum(best, (nets @ showdowns).max((2, 3)))
    if rules.twists.swap_refund:
        best += (categories > evaluate(hand).category) * (view.fee * draws.holdings)
    # Summed as Python's integers, which enormous pays cannot overflow.
    return [sum(row) for row in best.tolist()], draws.holdings * len(draws.drawn)

"""The whole game's figures for a set of rules: each strategy's outcomes and edge, and the Ace-King chart."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import comb, sqrt
from typing import TYPE_CHECKING, NamedTuple

from game.engine.cards import HAND_SIZE
from game.engine.hands import Category, HandValue
from game.engine.rules import Rules
from game.engine.settlement import Outcome, settle
from game.strategy.odds import HOLDINGS, SHOWDOWNS, UNSEEN
from game.strategy.strategies import PERFECT, STRATEGIES, Ranks

if TYPE_CHECKING:
    from game.strategy.census import Classes, Ints

HANDS = comb(52, HAND_SIZE)
DEALS = HANDS * (UNSEEN + 1) * HOLDINGS


class OutcomeRow(NamedTuple):
    outcome: Outcome
    # The player's hand, for a win.
    hand: str | None
    net: int
    deals: int


@dataclass(frozen=True)
class Totals:
    """One strategy over every deal, in Antes."""

    rows: tuple[OutcomeRow, ...]
    raise_multiple: int

    @property
    def deals(self) -> int:
        return sum(row.deals for row in self.rows)

    @property
    def net(self) -> int:
        return sum(row.net * row.deals for row in self.rows)

    @property
    def house_edge(self) -> Fraction:
        return Fraction(-self.net, self.deals)

    @property
    def raise_rate(self) -> Fraction:
        return Fraction(sum(row.deals for row in self.rows if row.outcome is not Outcome.FOLD), self.deals)

    @property
    def per_chip_staked(self) -> Fraction:
        return self.house_edge / (1 + self.raise_multiple * self.raise_rate)

    @property
    def standard_deviation(self) -> float:
        return sqrt(Fraction(sum(row.net**2 * row.deals for row in self.rows), self.deals) - self.house_edge**2)


class Cell(NamedTuple):
    """What a Raise is worth, in Antes, for one Ace-King hand and up rank, over all their suits."""

    worst: float
    mean: float
    best: float

    @property
    def suits_matter(self) -> bool:
        return self.worst <= -1 < self.best


@dataclass(frozen=True)
class WholeGame:
    totals: dict[str, Totals]
    # By the hand's five ranks and the up rank.
    chart: dict[tuple[Ranks, int], Cell]
    hands_by_category: dict[Category, int]
    ace_king_share: Fraction
    qualify_share: Fraction

    @property
    def perfect(self) -> Totals:
        return self.totals[PERFECT.name]


def analyse(rules: Rules, progress: Callable[[float], None] = lambda _: None) -> WholeGame:
    # Imported here to keep NumPy off the start-up path.
    import numpy as np

    from game.strategy.census import census, hand_values

    values = hand_values()
    category = np.array([value.category for value in values])
    nets = np.array([[settle(rules, outcome, kind).net for kind in Category] for outcome in SHOWDOWNS])
    ace_kings = [index for index, value in enumerate(values) if value.is_ace_king]
    # Outside Ace-King a rule of thumb ignores the up card, so those hands are asked about once.
    thumb = {
        name: np.array([strategy.raises(value, 2) for value in values])
        for name, strategy in STRATEGIES.items()
        if strategy is not PERFECT
    }
    tallies = {name: np.zeros((len(SHOWDOWNS), len(Category)), dtype=np.int64) for name in STRATEGIES}
    chart: dict[tuple[Ranks, int], Cell] = {}
    spots_by_value = np.zeros(len(values), dtype=np.int64)

    for classes in census(values, rules.qualifier, progress):
        lose = HOLDINGS - classes.no_qualify - classes.win - classes.tie
        counts = np.array([classes.no_qualify, classes.win, classes.tie, lose])
        kinds = category[classes.hand]
        raise_total = (counts * nets[:, kinds]).sum(axis=0)
        for raises_value, strategy in ((thumb[name], STRATEGIES[name]) for name in thumb):
            raises_value[ace_kings] = [strategy.raises(values[index], classes.up_rank) for index in ace_kings]
        for name, tally in tallies.items():
            raises = thumb[name][classes.hand] if name in thumb else raise_total > -HOLDINGS
            for row, count in zip(tally, counts, strict=True):
                np.add.at(row, kinds, count * classes.spots * raises)
        np.add.at(spots_by_value, classes.hand, classes.spots)
        chart |= _chart_column(classes, raise_total, {index: values[index] for index in ace_kings})

    hands = (spots_by_value // (UNSEEN + 1)).tolist()
    by_category: Counter[Category] = Counter()
    for value, count in zip(values, hands, strict=True):
        by_category[value.category] += count
    return WholeGame(
        totals={name: _totals(rules, tally.tolist()) for name, tally in tallies.items()},
        chart=chart,
        hands_by_category=dict(by_category),
        ace_king_share=Fraction(sum(hands[index] for index in ace_kings), HANDS),
        qualify_share=Fraction(sum(n for value, n in zip(values, hands, strict=True) if rules.qualifies(value)), HANDS),
    )


def _chart_column(
    classes: "Classes", raise_total: "Ints", hands: dict[int, HandValue]
) -> dict[tuple[Ranks, int], Cell]:
    wanted = (classes.hand >= min(hands)) & (classes.hand <= max(hands))
    hand, spots, ev = classes.hand[wanted], classes.spots[wanted], raise_total[wanted] / HOLDINGS
    column = {}
    for index, value in hands.items():
        own, weights = ev[hand == index], spots[hand == index]
        mean = (own * weights).sum() / weights.sum()
        column[value.ranks, classes.up_rank] = Cell(float(own.min()), float(mean), float(own.max()))
    return column


def _totals(rules: Rules, tally: list[list[int]]) -> Totals:
    """From the raised deals by showdown and category; all other deals were folded."""
    deals = dict(zip(SHOWDOWNS, tally, strict=True))
    rows = [
        OutcomeRow(Outcome.WIN, kind.label, settle(rules, Outcome.WIN, kind).net, deals[Outcome.WIN][kind])
        for kind in reversed(Category)
    ]
    pair, high_card = rows[-2:]
    if pair.net == high_card.net:
        rows[-2:] = [pair._replace(hand="One Pair or less", deals=pair.deals + high_card.deals)]
    deals[Outcome.FOLD] = [DEALS - sum(map(sum, tally))]
    for outcome in (Outcome.NO_QUALIFY, Outcome.TIE, Outcome.FOLD, Outcome.LOSE):
        rows.append(OutcomeRow(outcome, None, settle(rules, outcome, Category.HIGH_CARD).net, sum(deals[outcome])))
    return Totals(tuple(rows), rules.raise_multiple)

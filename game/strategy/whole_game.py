"""The whole game's figures for a set of rules: each strategy's outcomes and edge, and the Ace-King chart."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import comb, sqrt
from typing import TYPE_CHECKING, NamedTuple

from game.engine.cards import HAND_SIZE
from game.engine.hands import Category
from game.engine.rules import Qualifier, Rules
from game.engine.settlement import Outcome, settle
from game.strategy.odds import HOLDINGS, SHOWDOWNS, UNSEEN
from game.strategy.strategies import PERFECT, Ranks

if TYPE_CHECKING:
    from game.strategy.game_counts import GameCounts

HANDS = comb(52, HAND_SIZE)
DEALS = HANDS * (UNSEEN + 1) * HOLDINGS
_counts_by_qualifier: dict[Qualifier, "GameCounts"] = {}


class OutcomeRow(NamedTuple):
    outcome: Outcome
    # The player's hand, for a win.
    hand: str | None
    # In Antes: a fraction only where a maximum payout cuts the win.
    net: int | Fraction
    deals: int


@dataclass(frozen=True)
class StrategyTotals:
    """One strategy over every deal, in Antes."""

    rows: tuple[OutcomeRow, ...]
    raise_multiple: int

    @property
    def deals(self) -> int:
        return sum(row.deals for row in self.rows)

    @property
    def net(self) -> int | Fraction:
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
    totals: dict[str, StrategyTotals]
    # By the hand's five ranks and the up rank.
    chart: dict[tuple[Ranks, int], Cell]
    hands_by_category: dict[Category, int]
    ace_king_share: Fraction
    qualify_share: Fraction

    @property
    def perfect(self) -> StrategyTotals:
        return self.totals[PERFECT.name]


class UncountableError(Exception):
    """Its message is for the player."""


def why_not_countable(rules: Rules) -> str | None:
    """Why a table has no whole-game figures (the edge, the chart, a strategy card or a visit), or None."""
    if rules.is_plain:
        return None
    causes = {
        "a swap": rules.swap_fee is not None,
        "a choice of Raise": len(rules.raises) > 1,
        "more than one up card": rules.shown > 1,
        "dead cards": rules.dead > 0,
    }
    cause = next((cause for cause, found in causes.items() if found), "these rules")
    return f"The whole game's edge is not counted for a table with {cause}. Each hand's odds are still exact."


def is_counted(qualifier: Qualifier) -> bool:
    """Whether the whole game is already counted for this qualifier, so that pricing a table is quick."""
    return qualifier in _counts_by_qualifier


def _game_counts(rules: Rules, progress: Callable[[float], None]) -> "GameCounts":
    if refusal := why_not_countable(rules):
        raise UncountableError(refusal)
    qualifier = rules.qualifier
    if qualifier not in _counts_by_qualifier:
        # Imported here to keep NumPy off the start-up path.
        from game.strategy.game_counts import count_game

        _counts_by_qualifier[qualifier] = count_game(qualifier, progress)
    return _counts_by_qualifier[qualifier]


def _showdown_nets(rules: Rules, hand: Category, ante: int) -> list[int]:
    return [settle(rules, outcome, hand, ante).net for outcome in SHOWDOWNS]


def perfect_deals(
    rules: Rules, ante: int = 1, progress: Callable[[float], None] = lambda _: None
) -> dict[tuple[Category, Category, Outcome], int]:
    """Every deal under perfect play: by the hand, the best five of it and the up card, and the outcome."""
    deals = {}
    for (hand, best_of_six), classes in _game_counts(rules, progress).by_categories.items():
        raised = classes.raised_deals(_showdown_nets(rules, hand, ante), settle(rules, Outcome.FOLD, hand, ante).net)
        folded = int(classes.spots.sum()) * HOLDINGS - sum(raised)
        for outcome, count in zip((*SHOWDOWNS, Outcome.FOLD), (*raised, folded), strict=True):
            deals[hand, best_of_six, outcome] = count
    return deals


def perfect_play(rules: Rules, ante: int = 1, progress: Callable[[float], None] = lambda _: None) -> StrategyTotals:
    """The Ante and Raise alone. The Ante's size matters only under a maximum payout."""
    raised_deals = [[0] * len(Category) for _ in SHOWDOWNS]
    for (hand, _, outcome), count in perfect_deals(rules, ante, progress).items():
        if outcome is not Outcome.FOLD:
            raised_deals[SHOWDOWNS.index(outcome)][hand] += count
    return _totals(rules, ante, raised_deals)


def analyse(rules: Rules, progress: Callable[[float], None] = lambda _: None, ante: int = 1) -> WholeGame:
    counts = _game_counts(rules, progress)
    simple = {name: _totals(rules, ante, raised_deals) for name, raised_deals in counts.raised_by_strategy.items()}
    cells = counts.chart(_showdown_nets(rules, Category.HIGH_CARD, ante), ante)
    return WholeGame(
        totals={PERFECT.name: perfect_play(rules, ante)} | simple,
        chart=dict(zip(counts.cells, map(Cell._make, cells), strict=True)),
        hands_by_category=counts.hands_by_category,
        ace_king_share=Fraction(int(counts.ace_king.spots.sum()), HANDS * (UNSEEN + 1)),
        qualify_share=Fraction(counts.qualifying_hands, HANDS),
    )


def _totals(rules: Rules, ante: int, raised_deals: list[list[int]]) -> StrategyTotals:
    """From the raised deals by showdown and category; all other deals were folded."""

    def net(outcome: Outcome, hand: Category = Category.HIGH_CARD) -> int | Fraction:
        chips = settle(rules, outcome, hand, ante).net
        return Fraction(chips, ante) if chips % ante else chips // ante

    deals = dict(zip(SHOWDOWNS, raised_deals, strict=True))
    rows = [
        OutcomeRow(Outcome.WIN, kind.label, net(Outcome.WIN, kind), deals[Outcome.WIN][kind])
        for kind in reversed(Category)
    ]
    pair, high_card = rows[-2:]
    if pair.net == high_card.net:
        rows[-2:] = [pair._replace(hand="One Pair or less", deals=pair.deals + high_card.deals)]
    deals[Outcome.FOLD] = [DEALS - sum(map(sum, raised_deals))]
    for outcome in (Outcome.NO_QUALIFY, Outcome.TIE, Outcome.FOLD, Outcome.LOSE):
        rows.append(OutcomeRow(outcome, None, net(outcome), sum(deals[outcome])))
    return StrategyTotals(tuple(rows), rules.raise_multiple)

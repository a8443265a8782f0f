"""The whole game's figures for a set of rules: each strategy's outcomes and edge, and the Ace-King chart."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import comb, sqrt
from typing import TYPE_CHECKING, NamedTuple

from game.engine.cards import HAND_SIZE
from game.engine.hands import Category
from game.engine.rules import Qualifier, Rules
from game.engine.settlement import Outcome, settle
from game.language import _
from game.strategy import swap_store
from game.strategy.odds import HOLDINGS, OUTCOMES, SHOWDOWNS, UNSEEN, Ending, showdown_nets
from game.strategy.strategies import PERFECT, Ranks, Strategy, rule_of_thumb
from game.strategy.swap_rules import SwapRule, followed
from game.strategy.swap_table import NEXT_CARDS, SwapCounts, SwapTable

if TYPE_CHECKING:
    from game.strategy.game_counts import GameCounts

Progress = Callable[[float], None]
HANDS = comb(52, HAND_SIZE)
DEALS = HANDS * (UNSEEN + 1) * HOLDINGS
_counts_by_qualifier: dict[Qualifier, "GameCounts"] = {}


class OutcomeRow(NamedTuple):
    outcome: Outcome
    # The player's hand, for a win.
    hand: str | None
    # In Antes: a fraction only where a maximum payout cuts the win, or with a swap's fee taken off.
    net: int | Fraction
    deals: int
    swapped: bool = False


@dataclass(frozen=True)
class StrategyTotals:
    """One strategy over every deal, in Antes."""

    rows: tuple[OutcomeRow, ...]
    raise_multiple: int
    swap_fee: Fraction = Fraction(0)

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
    def swap_rate(self) -> Fraction:
        return Fraction(sum(row.deals for row in self.rows if row.swapped), self.deals)

    @property
    def per_chip_staked(self) -> Fraction:
        return self.house_edge / (1 + self.raise_multiple * self.raise_rate + self.swap_fee * self.swap_rate)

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
    # Of these strategies, only perfect play ever swaps.
    totals: dict[str, StrategyTotals]
    # By the hand's five ranks and the up rank.
    chart: dict[tuple[Ranks, int], Cell]
    hands_by_category: dict[Category, int]
    ace_king_share: Fraction
    qualify_share: Fraction
    # What the strategy card teaches, and the share of the Ante that its rules for swapping gain.
    rule_of_thumb: Strategy
    swap_rules: tuple[SwapRule, ...] = ()
    swap_gain: Fraction = Fraction(0)

    @property
    def perfect(self) -> StrategyTotals:
        return self.totals[PERFECT.name]


class UncountableError(Exception):
    """Its message is for the player."""


def why_not_countable(rules: Rules) -> str | None:
    """Why a table has no whole-game figures (the edge, the chart, a strategy card or a visit), or None."""
    if replace(rules, swap_fee=None).is_plain:
        return None
    if len(rules.raises) > 1:
        refusal = _("The whole game's edge is not counted for a table with a choice of Raise.")
    elif rules.shown > 1:
        refusal = _("The whole game's edge is not counted for a table with more than one up card.")
    elif rules.dead:
        refusal = _("The whole game's edge is not counted for a table with dead cards.")
    else:
        refusal = _("The whole game's edge is not counted for a table with these rules.")
    return " ".join((refusal, _("Each hand's odds are still exact.")))


def is_counted(qualifier: Qualifier) -> bool:
    """Whether the whole game is already counted for this qualifier, so that pricing a table is quick."""
    return qualifier in _counts_by_qualifier


def is_slow(rules: Rules, ante: int) -> bool:
    """Whether a countable table takes many seconds to count: it has a swap, and is not counted yet."""
    return rules.swap_fee is not None and not swap_store.is_counted(_swap_table(rules, ante))


def is_always_quick(rules: Rules, ante: int) -> bool:
    """Whether a table can be counted, and has no swap or the stored counts of Oasis Poker."""
    return not why_not_countable(rules) and (rules.swap_fee is None or _swap_table(rules, ante) == swap_store.OASIS)


def known_swap_rules(rules: Rules, ante: int) -> tuple[SwapRule, ...] | None:
    """The strategy card's rules for swapping, if the table has a swap and is already counted."""
    if rules.swap_fee is None or why_not_countable(rules) or is_slow(rules, ante):
        return None
    return swap_store.card_rules(_swap_table(rules, ante))


def _game_counts(rules: Rules, progress: Progress) -> "GameCounts":
    if refusal := why_not_countable(rules):
        raise UncountableError(refusal)
    qualifier = rules.qualifier
    if qualifier not in _counts_by_qualifier:
        # Imported here to keep NumPy off the start-up path.
        from game.strategy.game_counts import count_game

        _counts_by_qualifier[qualifier] = count_game(qualifier, progress)
    return _counts_by_qualifier[qualifier]


def _fee(rules: Rules, ante: int, round_fee: bool = True) -> Fraction:
    """In Antes."""
    return Fraction(rules.fee(ante), ante) if round_fee else rules.swap_fee or Fraction(0)


@lru_cache(maxsize=256)
def _swap_table(rules: Rules, ante: int, round_fee: bool = True) -> SwapTable:
    return SwapTable.of(rules, ante, _fee(rules, ante, round_fee))


@lru_cache(maxsize=4)
def _without_swap(rules: Rules, ante: int) -> WholeGame:
    return _analyse_plain(replace(rules, swap_fee=None), lambda __: None, ante)


def _swap_counts(rules: Rules, ante: int, progress: Progress, round_fee: bool) -> SwapCounts:
    strategy = _without_swap(rules, ante).rule_of_thumb
    return swap_store.count_table(_swap_table(rules, ante, round_fee), strategy, progress)


def perfect_deals(
    rules: Rules, ante: int = 1, progress: Progress = lambda __: None, round_fee: bool = True
) -> dict[Ending, int]:
    """Every deal under perfect play. With a swap there are NEXT_CARDS times as many."""
    if rules.swap_fee is not None:
        return _swap_counts(rules, ante, progress, round_fee).deals
    deals = {}
    for (hand, best_of_six), classes in _game_counts(rules, progress).by_categories.items():
        raised = classes.raised_deals(showdown_nets(rules, hand, ante), settle(rules, Outcome.FOLD, hand, ante).net)
        folded = int(classes.spots.sum()) * HOLDINGS - sum(raised)
        for outcome, count in zip(OUTCOMES, (*raised, folded), strict=True):
            deals[Ending(hand, best_of_six, False, hand, outcome)] = count
    return deals


def perfect_play(
    rules: Rules, ante: int = 1, progress: Progress = lambda __: None, round_fee: bool = True
) -> StrategyTotals:
    """With no side bets. The Ante's size matters only under a maximum payout, or where it rounds a swap's fee."""
    kept, swapped = Counter[tuple[Outcome, Category]](), Counter[tuple[Outcome, Category]]()
    for ending, count in perfect_deals(rules, ante, progress, round_fee).items():
        (swapped if ending.swapped else kept)[ending.outcome, ending.hand] += count
    fee = _fee(rules, ante, round_fee)
    after_swap = [row._replace(net=row.net - fee, swapped=True) for row in _rows(rules, ante, swapped) if row.deals]
    return StrategyTotals((*_rows(rules, ante, kept), *after_swap), rules.raise_multiple, fee)


def analyse(rules: Rules, progress: Progress = lambda __: None, ante: int = 1, round_fee: bool = True) -> WholeGame:
    if rules.swap_fee is None:
        return _analyse_plain(rules, progress, ante)
    game, gains = _without_swap(rules, ante), _swap_counts(rules, ante, progress, round_fee).gains
    swap_rules = swap_store.card_rules(_swap_table(rules, ante, round_fee))
    return replace(
        game,
        totals=game.totals | {PERFECT.name: perfect_play(rules, ante, round_fee=round_fee)},
        swap_rules=swap_rules,
        swap_gain=Fraction(sum(gains[case] for case in followed(swap_rules, gains)), DEALS * NEXT_CARDS),
    )


def _analyse_plain(rules: Rules, progress: Progress, ante: int) -> WholeGame:
    counts = _game_counts(rules, progress)
    totals = {PERFECT.name: perfect_play(rules, ante)}
    for name, raised in counts.raised_by_strategy.items():
        deals = {(end, hand): row[hand] for end, row in zip(SHOWDOWNS, raised, strict=True) for hand in Category}
        deals[Outcome.FOLD, Category.HIGH_CARD] = DEALS - sum(deals.values())
        totals[name] = StrategyTotals(_rows(rules, ante, deals), rules.raise_multiple)
    cells = counts.chart(showdown_nets(rules, Category.HIGH_CARD, ante), ante)
    return WholeGame(
        totals=totals,
        chart=dict(zip(counts.cells, map(Cell._make, cells), strict=True)),
        hands_by_category=counts.hands_by_category,
        ace_king_share=Fraction(int(counts.ace_king.spots.sum()), HANDS * (UNSEEN + 1)),
        qualify_share=Fraction(counts.qualifying_hands, HANDS),
        rule_of_thumb=rule_of_thumb({name: one.house_edge for name, one in totals.items()}),
    )


def _rows(rules: Rules, ante: int, deals: Mapping[tuple[Outcome, Category], int]) -> tuple[OutcomeRow, ...]:
    def net(outcome: Outcome, hand: Category = Category.HIGH_CARD) -> int | Fraction:
        chips = settle(rules, outcome, hand, ante).net
        return Fraction(chips, ante) if chips % ante else chips // ante

    rows = [
        OutcomeRow(Outcome.WIN, kind.label, net(Outcome.WIN, kind), deals.get((Outcome.WIN, kind), 0))
        for kind in reversed(Category)
    ]
    pair, high_card = rows[-2:]
    if pair.net == high_card.net:
        rows[-2:] = [pair._replace(hand="One Pair or less", deals=pair.deals + high_card.deals)]
    for outcome in (Outcome.NO_QUALIFY, Outcome.TIE, Outcome.FOLD, Outcome.LOSE):
        rows.append(OutcomeRow(outcome, None, net(outcome), sum(deals.get((outcome, kind), 0) for kind in Category)))
    return tuple(rows)

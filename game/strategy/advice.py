"""What a strategy card says about a table: the simplest good strategy, and a verdict on each side bet."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.settlement import SIDE_BET_NAMES, BetKind
from game.engine.words import percent
from game.strategy.side_bets import Price, break_even_meter, five_plus_one_price, jackpot_price
from game.strategy.strategies import NEAR_PERFECT, THREE_RULES_TEXT, Strategy
from game.strategy.swap_rules import SwapRule
from game.strategy.whole_game import WholeGame, analyse

SWAP_LEAD = "Swap by the first rule that fits. If none does, keep your cards."
SWAP_NOTE = (
    "To draw, keep four cards of that hand and swap the fifth: the lowest, if there is a choice. "
    "Never break a straight or better."
)


class StrategyWords(NamedTuple):
    """A strategy in words: the hands to raise, those to fold, and when to raise those in between."""

    raises: str
    folds: str | None = None
    conditions: tuple[str, ...] = ()
    between: str = "Ace-King high"


_PAIR, _BELOW = "a pair or better", "anything below Ace-King"
_MATCH = ("you hold a card of the up card's rank",)
STRATEGY_WORDS = {
    "always": StrategyWords("every hand"),
    "pair": StrategyWords(_PAIR, "anything less"),
    "ace-king": StrategyWords("Ace-King or better", _BELOW),
    "akj83": StrategyWords("A-K-J-8-3 or better", "anything less"),
    "match": StrategyWords(_PAIR, _BELOW, _MATCH),
    "block": StrategyWords(_PAIR, None, _MATCH, "Less than a pair"),
    "three-rules": StrategyWords(_PAIR, _BELOW, THREE_RULES_TEXT),
}


class SideBetRating(Enum):
    """How a side bet's house edge compares with the main game's, for each chip staked."""

    DEARER = "dearer"
    CHEAPER = "cheaper"
    FAVOURABLE = "favourable"


_HEADLINES = {
    SideBetRating.DEARER: "Skip it",
    SideBetRating.CHEAPER: "Cheap, but still a loss",
    SideBetRating.FAVOURABLE: "No house edge",
}


@dataclass(frozen=True)
class SideBetVerdict:
    kind: BetKind
    price: Price
    rating: SideBetRating
    reason: str

    @property
    def name(self) -> str:
        return SIDE_BET_NAMES[self.kind]

    @property
    def headline(self) -> str:
        return _HEADLINES[self.rating]


@dataclass(frozen=True)
class Advice:
    rules: Rules
    ante: int
    strategy: Strategy
    # The edge with this strategy, and how much of it perfect play would save. Both are shares of the Ante.
    house_edge: Fraction
    cost: Fraction
    side_bets: tuple[SideBetVerdict, ...]
    swap_rules: tuple[SwapRule, ...] = ()
    # In Antes, after any rounding.
    swap_fee: Fraction = Fraction(0)

    @property
    def swap_lead(self) -> str | None:
        """What is said above the rules for swapping, at a table with a swap."""
        if self.rules.swap_fee is None:
            return None
        return SWAP_LEAD if self.swap_rules else "No rule for swapping is worth its fee here. Keep your cards."

    @property
    def swap_lines(self) -> list[str]:
        """All that is said of swapping, a paragraph to a line."""
        if not self.swap_rules:
            return [self.swap_lead] if self.swap_lead else []
        numbered = (f"{number}. {rule.text}" for number, rule in enumerate(self.swap_rules, 1))
        return [SWAP_LEAD, *numbered, SWAP_NOTE]

    @property
    def steps(self) -> StrategyWords:
        return STRATEGY_WORDS[self.strategy.name]

    @property
    def near_perfect(self) -> bool:
        return self.cost <= NEAR_PERFECT

    @property
    def conditions_lead(self) -> str:
        terms, any_of = self.rules.terms, " any of these holds" if len(self.steps.conditions) > 1 else ""
        return f"{terms.raise_} only if{any_of}:"

    @property
    def edge_line(self) -> str:
        return f"{edge_words(self.house_edge)} of the {self.rules.terms.ante}"

    @property
    def closeness(self) -> str:
        if not self.cost:
            return "This is perfect play."
        cost = f"{percent(self.cost, 4 if self.near_perfect else 2)} of the {self.rules.terms.ante}"
        if self.near_perfect:
            return f"This strategy costs just {cost} more than perfect play."
        if self.swap_rules:
            return f"With its rules for swapping, this strategy costs {cost} more than perfect play."
        return f"This is the nearest rule of thumb. Perfect play saves {cost}."


def edge_words(edge: Fraction) -> str:
    whose = "House" if edge >= 0 else "Player's"
    return f"{whose} edge {float(abs(edge)):,.2%}"


def advise(
    rules: Rules, ante: int = 1, progress: Callable[[float], None] = lambda _: None, round_fee: bool = True
) -> Advice:
    return advice_from(analyse(rules, progress, ante, round_fee), rules, ante)


def advice_from(game: WholeGame, rules: Rules, ante: int) -> Advice:
    edge = game.totals[game.rule_of_thumb.name].house_edge - game.swap_gain
    verdicts = side_bet_verdicts(rules, game.perfect.per_chip_staked)
    cost, fee = edge - game.perfect.house_edge, game.perfect.swap_fee
    return Advice(rules, ante, game.rule_of_thumb, edge, cost, verdicts, game.swap_rules, fee)


def side_bet_verdicts(rules: Rules, main_edge: Fraction) -> tuple[SideBetVerdict, ...]:
    """`main_edge` is what the house keeps of each chip staked on the Ante and Raise."""

    def verdict(kind: BetKind, price: Price, at: str, more: str) -> SideBetVerdict:
        edge = price.house_edge
        rating = (
            SideBetRating.FAVOURABLE
            if edge <= 0
            else SideBetRating.DEARER
            if edge > main_edge
            else SideBetRating.CHEAPER
        )
        return SideBetVerdict(kind, price, rating, f"{edge_words(edge)}{at}. {more}")

    verdicts = []
    if jackpot := rules.jackpot:
        even = round(break_even_meter(jackpot))
        more = f"Breaks even at {even:,}." if even else "Its fixed prizes alone pay for it."
        verdicts.append(verdict(BetKind.JACKPOT, jackpot_price(jackpot), f" at a meter of {jackpot.meter:,}", more))
    if rules.five_plus_one:
        price = five_plus_one_price(rules.five_plus_one)
        verdicts.append(verdict(BetKind.FIVE_PLUS_ONE, price, "", f"It wins {percent(price.hit_rate)} of hands."))
    return tuple(verdicts)


def cap_note(rules: Rules) -> str | None:
    """What a maximum payout does, for a placard or a card."""
    if rules.max_payout is None:
        return None
    most, unharmed = rules.amount(rules.max_payout), rules.amount(rules.largest_unharmed_ante or 0)
    if not rules.cap_cuts(rules.max_ante):
        return f"The Raise wins at most {most}. That never cuts a win at this table."
    if rules.cap_cuts(rules.min_ante):
        return f"The Raise wins at most {most}. That cuts the best win at any Ante."
    return f"The Raise wins at most {most}. Antes up to {unharmed} lose nothing to that."


def cap_effect(rules: Rules, ante: int) -> str | None:
    """Which Ante a page's figures are for, and whether the maximum payout changes them."""
    if rules.max_payout is None:
        return None
    if rules.cap_cuts(ante):
        return f"These figures are for an Ante of {ante:,}, where the maximum payout cuts the best wins."
    return f"These figures are for an Ante of {ante:,}, where the maximum payout cuts nothing."

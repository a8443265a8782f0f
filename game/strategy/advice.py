"""What a strategy card says about a table: the simplest good strategy, and a verdict on each side bet."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from game.engine.rules import Jackpot, Rules
from game.engine.settlement import SIDE_BET_NAMES, BetKind
from game.engine.words import percent
from game.language import _, later
from game.strategy.side_bets import Price, break_even_meter, five_plus_one_price, jackpot_price
from game.strategy.strategies import NEAR_PERFECT, THREE_RULES_TEXT, Strategy
from game.strategy.swap_rules import SwapRule
from game.strategy.whole_game import WholeGame, analyse

SWAP_LEAD = later("Swap by the first rule that fits. If none does, keep your cards.")
SWAP_NOTE = later(
    "To draw, keep four cards of that hand and swap the fifth: the lowest, if there is a choice. Never "
    "break a straight or better."
)


class StrategyWords(NamedTuple):
    """A strategy in words: the hands to raise, those to fold, and when to raise those in between."""

    raises: str
    folds: str | None
    conditions: tuple[str, ...]
    between: str


def strategy_words() -> dict[str, StrategyWords]:
    pair, below, less = _("a pair or better"), _("anything below Ace-King"), _("anything less")
    matching, ace_king = (_("you hold a card of the up card's rank"),), _("Ace-King high")
    return {
        "always": StrategyWords(_("every hand"), None, (), ace_king),
        "pair": StrategyWords(pair, less, (), ace_king),
        "ace-king": StrategyWords(_("Ace-King or better"), below, (), ace_king),
        "akj83": StrategyWords(_("A-K-J-8-3 or better"), less, (), ace_king),
        "match": StrategyWords(pair, below, matching, ace_king),
        "block": StrategyWords(pair, None, matching, _("Less than a pair")),
        "three-rules": StrategyWords(pair, below, tuple(map(str, THREE_RULES_TEXT)), ace_king),
    }


class SideBetRating(Enum):
    """How a side bet's house edge compares with the main game's, for each chip staked."""

    DEARER = "dearer"
    CHEAPER = "cheaper"
    FAVOURABLE = "favourable"


_HEADLINES = {
    SideBetRating.DEARER: later("Skip it"),
    SideBetRating.CHEAPER: later("Cheap, but still a loss"),
    SideBetRating.FAVOURABLE: later("No house edge"),
}


@dataclass(frozen=True)
class SideBetVerdict:
    kind: BetKind
    price: Price
    rating: SideBetRating
    # The table's jackpot, if this is that bet.
    jackpot: Jackpot | None = None

    @property
    def name(self) -> str:
        return str(SIDE_BET_NAMES[self.kind])

    @property
    def headline(self) -> str:
        return str(_HEADLINES[self.rating])

    @property
    def reason(self) -> str:
        edge = edge_words(self.price.house_edge)
        if not self.jackpot:
            return _("{edge}. It wins {percent} of hands.", edge=edge, percent=percent(self.price.hit_rate))
        even = round(break_even_meter(self.jackpot))
        more = _("Breaks even at {even:,}.", even=even) if even else _("Its fixed prizes alone pay for it.")
        return _("{edge} at a meter of {meter:,}.", edge=edge, meter=self.jackpot.meter) + f" {more}"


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
        return str(SWAP_LEAD) if self.swap_rules else _("No rule for swapping is worth its fee here. Keep your cards.")

    @property
    def swap_lines(self) -> list[str]:
        """All that is said of swapping, a paragraph to a line."""
        if not self.swap_rules:
            return [self.swap_lead] if self.swap_lead else []
        numbered = (f"{number}. {rule.text}" for number, rule in enumerate(self.swap_rules, 1))
        return [str(SWAP_LEAD), *numbered, str(SWAP_NOTE)]

    @property
    def steps(self) -> StrategyWords:
        return strategy_words()[self.strategy.name]

    @property
    def near_perfect(self) -> bool:
        return self.cost <= NEAR_PERFECT

    @property
    def conditions_lead(self) -> str:
        if len(self.steps.conditions) > 1:
            return (
                _("Stay in only if any of these holds:")
                if self.rules.terms.home
                else _("Raise only if any of these holds:")
            )
        return _("Stay in only if:") if self.rules.terms.home else _("Raise only if:")

    @property
    def edge_line(self) -> str:
        edge = edge_words(self.house_edge)
        # Translators: the edge is a phrase such as "House edge 5.22%".
        return _("{edge} of the Bet", edge=edge) if self.rules.terms.home else _("{edge} of the Ante", edge=edge)

    @property
    def closeness(self) -> str:
        if not self.cost:
            return _("This is perfect play.")
        part = percent(self.cost, 4 if self.near_perfect else 2)
        cost = (
            _("{percent} of the Bet", percent=part)
            if self.rules.terms.home
            else _("{percent} of the Ante", percent=part)
        )
        if self.near_perfect:
            return _("This strategy costs just {cost} more than perfect play.", cost=cost)
        if self.swap_rules:
            return _("With its rules for swapping, this strategy costs {cost} more than perfect play.", cost=cost)
        return _("This is the nearest rule of thumb. Perfect play saves {cost}.", cost=cost)


def edge_words(edge: Fraction) -> str:
    return _("House edge {edge:,.2%}", edge=edge) if edge >= 0 else _("Player's edge {edge:,.2%}", edge=-edge)


def advise(
    rules: Rules, ante: int = 1, progress: Callable[[float], None] = lambda __: None, round_fee: bool = True
) -> Advice:
    return advice_from(analyse(rules, progress, ante, round_fee), rules, ante)


def advice_from(game: WholeGame, rules: Rules, ante: int) -> Advice:
    edge = game.totals[game.rule_of_thumb.name].house_edge - game.swap_gain
    verdicts = side_bet_verdicts(rules, game.perfect.per_chip_staked)
    cost, fee = edge - game.perfect.house_edge, game.perfect.swap_fee
    return Advice(rules, ante, game.rule_of_thumb, edge, cost, verdicts, game.swap_rules, fee)


def side_bet_verdicts(rules: Rules, main_edge: Fraction) -> tuple[SideBetVerdict, ...]:
    """`main_edge` is what the house keeps of each chip staked on the Ante and Raise."""

    def verdict(kind: BetKind, price: Price, jackpot: Jackpot | None = None) -> SideBetVerdict:
        edge = price.house_edge
        rating = (
            SideBetRating.FAVOURABLE
            if edge <= 0
            else SideBetRating.DEARER
            if edge > main_edge
            else SideBetRating.CHEAPER
        )
        return SideBetVerdict(kind, price, rating, jackpot)

    verdicts = []
    if rules.jackpot:
        verdicts.append(verdict(BetKind.JACKPOT, jackpot_price(rules.jackpot), rules.jackpot))
    if rules.five_plus_one:
        verdicts.append(verdict(BetKind.FIVE_PLUS_ONE, five_plus_one_price(rules.five_plus_one)))
    return tuple(verdicts)


def cap_note(rules: Rules) -> str | None:
    """What a maximum payout does, for a placard or a card."""
    if rules.max_payout is None:
        return None
    most, unharmed = rules.amount(rules.max_payout), rules.amount(rules.largest_unharmed_ante or 0)
    if not rules.cap_cuts(rules.max_ante):
        return _("The Raise wins at most {most}. That never cuts a win at this table.", most=most)
    if rules.cap_cuts(rules.min_ante):
        return _("The Raise wins at most {most}. That cuts the best win at any Ante.", most=most)
    return _(
        "The Raise wins at most {most}. Antes up to {unharmed} lose nothing to that.", most=most, unharmed=unharmed
    )


def cap_effect(rules: Rules, ante: int) -> str | None:
    """Which Ante a page's figures are for, and whether the maximum payout changes them."""
    if rules.max_payout is None:
        return None
    if rules.cap_cuts(ante):
        return _("These figures are for an Ante of {ante:,}, where the maximum payout cuts the best wins.", ante=ante)
    return _("These figures are for an Ante of {ante:,}, where the maximum payout cuts nothing.", ante=ante)

"""The coach grades the decision, never the luck."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from game.engine.cards import rank_name
from game.engine.events import HandRecord
from game.engine.settlement import Decision, Outcome
from game.engine.spot import SeatView, Spot
from game.learn.ideas import Idea, by_the_rules, case_of, idea_of, rule_applied
from game.strategy.explain import decision_name, explain, in_antes, reason
from game.strategy.odds import NEAR_TIE, cost_of, odds_for


class Verdict(Enum):
    RIGHT = auto()
    # Not the best decision, but by less than NEAR_TIE.
    NEAR_TIE = auto()
    # Such a near-tie, where the three rules give this decision.
    RULES_MISS = auto()
    WRONG = auto()
    # A Fold with no chips to Raise.
    FORCED = auto()


@dataclass(frozen=True, slots=True)
class Grade:
    verdict: Verdict
    idea: Idea
    # In Antes.
    cost: Fraction
    # Whether the rules of thumb give the same decision.
    by_the_rules: bool = False

    @property
    def mistake(self) -> bool:
        return self.verdict is Verdict.WRONG


@dataclass(frozen=True)
class Feedback:
    verdict: Verdict
    headline: str
    # The cost, and what luck had to do with it.
    remark: str
    reason: str
    rule: str


def grade(view: SeatView, decision: Decision) -> Grade:
    cost, case = cost_of(view, decision), case_of(view.spot)
    if not view.can_raise:
        verdict = Verdict.FORCED
    elif not cost:
        verdict = Verdict.RIGHT
    elif cost >= NEAR_TIE:
        verdict = Verdict.WRONG
    else:
        verdict = Verdict.RULES_MISS if decision is case.decision else Verdict.NEAR_TIE
    return Grade(verdict, case.idea, cost, view.can_raise and decision is case.decision)


def feedback(record: HandRecord) -> Feedback:
    view, outcome = record.view, record.settlement.outcome
    graded, best = grade(view, record.decision), odds_for(view).best
    chosen, better = decision_name(view.rules, record.decision), decision_name(view.rules, best)
    price = f"{in_antes(graded.cost)} Antes"
    match graded.verdict:
        case Verdict.RIGHT:
            headline, remark = f"Right {chosen}!", "The best play: it gave up nothing."
            if outcome is Outcome.LOSE:
                remark = "It lost this time, but that was luck. The decision gave up nothing."
        case Verdict.RULES_MISS:
            headline, remark = "A near miss", f"You followed the three rules, which miss here by {price}."
        case Verdict.NEAR_TIE:
            headline, remark = "A near-tie", f"{better} is better by a hair: {price}."
        case Verdict.FORCED:
            headline, remark = "No choice", f"The balance could not cover the {view.rules.terms.raise_bet}."
        case Verdict.WRONG:
            headline, remark = (
                f"Wrong {chosen}",
                f"{better} does better by {price} ({in_antes(graded.cost * view.ante)} chips) on average.",
            )
            if outcome in (Outcome.WIN, Outcome.NO_QUALIFY):
                remark += " Winning was luck."
    # The remark has already given the size of a near-tie.
    close = graded.verdict in (Verdict.NEAR_TIE, Verdict.RULES_MISS)
    why = reason(view.rules, view.spot) if close else explain(view.rules, view.spot, view.ante)
    return Feedback(graded.verdict, headline, remark, why, rule_for(view))


def rule_for(view: SeatView) -> str:
    """The rule of thumb for these cards, wherever this table's rules leave it true or nearly so."""
    result, thumb = odds_for(view), by_the_rules(view.spot)
    best = decision_name(view.rules, result.best)
    if thumb is result.best or not result.margin:
        return rule_applied(view.spot)
    if result.near_tie:
        return f"{rule_applied(view.spot)} Here, though, {best} is a hair better."
    return f"The rule of thumb fails here: {best} is better by {in_antes(result.margin)} Antes."


def nudge(spot: Spot) -> str:
    """Where to look, without the answer."""
    up = rank_name(spot.up.rank)
    match idea_of(spot):
        case Idea.PAIR | Idea.WEAK:
            return (
                "Name your hand first. Is it above Ace-King, below it, or exactly that? Only then look at the up card."
            )
        case Idea.RULE_1:
            return f"You have Ace-King, so the up card counts. Does any of your cards match the dealer's {up}?"
        case Idea.RULE_2:
            return f"The dealer shows the {up} and may have Ace-King too. How good is your third card?"
        case Idea.RULE_3:
            return f"Nothing matches the {up}. Do you hold a Queen, and is your fourth-highest card above the up card?"


def answer(view: SeatView) -> str:
    return f"{decision_name(view.rules, odds_for(view).best)} is best. {rule_for(view)}"

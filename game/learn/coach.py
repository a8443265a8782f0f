"""The coach grades the decision, never the luck."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from game.engine.action import Action, as_action, legal_actions
from game.engine.cards import ACE, rank_name
from game.engine.events import HandRecord
from game.engine.hands import evaluate
from game.engine.rules import Qualifier, Rules
from game.engine.settlement import Decision, Outcome
from game.engine.spot import SeatView, Spot
from game.engine.words import signed
from game.learn.ideas import Idea, by_the_rules, case_for, idea_of, rule_applied
from game.strategy.actions import best_action, cost_of, value_of
from game.strategy.explain import decision_name, explain, in_antes, reason
from game.strategy.explain_actions import action_name, action_reason, explain_action
from game.strategy.odds import NEAR_TIE, odds, odds_for
from game.strategy.swap_rules import swap_by
from game.strategy.whole_game import known_swap_rules

_THINK_IT_THROUGH = "From the cards that you can see, how often will the dealer qualify, and then beat you?"


class Verdict(Enum):
    RIGHT = auto()
    # Not the best decision, but by less than NEAR_TIE.
    NEAR_TIE = auto()
    # Such a near-tie, where the three rules give this decision.
    RULES_MISS = auto()
    WRONG = auto()
    # A Fold with no chips for anything else.
    FORCED = auto()


@dataclass(frozen=True, slots=True)
class Grade:
    verdict: Verdict
    idea: Idea
    # In Antes.
    cost: Fraction
    # Whether the rules of thumb give the same decision.
    by_the_rules: bool = False
    # Whether the rules of thumb are clearly wrong for this hand at this table. It then counts for no skill.
    rule_fails: bool = False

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
    # The rule of thumb; or, at a table that has none, what a choice other than the best was worth.
    rule: str


def grade(view: SeatView, choice: Action | Decision) -> Grade:
    spot, free = view.spot, len(legal_actions(view)) > 1
    cost, case = cost_of(view, choice), case_for(evaluate(spot.hand), spot.up.rank if spot.shown else ACE)
    follows_rules = free and view.rules.is_plain and as_action(view.rules, choice).decision is case.decision
    if not free:
        verdict = Verdict.FORCED
    elif not cost:
        verdict = Verdict.RIGHT
    elif cost >= NEAR_TIE:
        verdict = Verdict.WRONG
    else:
        verdict = Verdict.RULES_MISS if follows_rules else Verdict.NEAR_TIE
    return Grade(verdict, case.idea, cost, follows_rules, view.rules.is_plain and _rule_fails(view.rules, spot))


def _rule_fails(rules: Rules, spot: Spot) -> bool:
    result = odds(rules, spot)
    return result.best is not by_the_rules(spot) and not result.near_tie


def grade_hand(record: HandRecord) -> Grade:
    """The verdict on the hand's costliest choice, with the total cost of all its choices."""
    grades = [grade(*step) for step in record.steps]
    return replace(max(grades, key=lambda one: one.cost), cost=sum((one.cost for one in grades), Fraction(0)))


def costliest_step(record: HandRecord) -> tuple[SeatView, Action]:
    """Of a hand with a swap, the choice that cost more; the swap, if neither cost anything."""
    return max(record.steps, key=lambda step: cost_of(*step))


def feedback(record: HandRecord) -> Feedback:
    (view, action), outcome = costliest_step(record), record.settlement.outcome
    graded, best = grade(view, action), best_action(view)
    chosen, better = "swap" if action.card else action_name(view.rules, action), action_name(view.rules, best)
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
    if (total := grade_hand(record).cost) > graded.cost:
        remark += f" Both choices together cost {in_antes(total)} Antes ({in_antes(total * view.ante)} chips)."
    if not view.rules.is_plain:
        other = (
            ""
            if action == best
            else f"{action_name(view.rules, action)} averages {signed(value_of(view, action), 2)} Antes."
        )
        return Feedback(graded.verdict, headline, remark, explain_action(view, best), _swap_rule(view) or other)
    # The remark has already given the size of a near-tie.
    close = graded.verdict in (Verdict.NEAR_TIE, Verdict.RULES_MISS)
    why = reason(view.rules, view.spot) if close else explain(view.rules, view.spot, view.ante)
    return Feedback(graded.verdict, headline, remark, why, rule_for(view))


def _swap_rule(view: SeatView) -> str | None:
    """What the strategy card says about swapping here, if it is known and right."""
    if not view.can_swap or (rules := known_swap_rules(view.rules, view.ante)) is None:
        return None
    best, found = best_action(view).card, swap_by(rules, view.spot)
    if found:
        return found[0].text if found[1] == best else None
    return None if best else "No rule for swapping fits, so keep your cards."


def rule_for(view: SeatView) -> str:
    """The rule of thumb for these cards, wherever this table's rules leave it true or nearly so."""
    if not view.rules.is_plain:
        return explain_action(view, best_action(view))
    result, by_rule = odds_for(view), by_the_rules(view.spot)
    best = decision_name(view.rules, result.best)
    if by_rule is result.best or not result.margin:
        return rule_applied(view.spot)
    if result.near_tie:
        return f"{rule_applied(view.spot)} Here, though, {best} is a hair better."
    return f"The rule of thumb fails here: {best} is better by {in_antes(result.margin)} Antes."


def nudge(spot: Spot, rules: Rules | None = None) -> str:
    """A hint that says where to look, without giving the answer."""
    if rules and rules.swap_fee is not None and not spot.swap:
        return "Which card does least for your hand, and how many cards would improve it? Weigh that against the fee."
    if not spot.is_plain or (rules and not rules.is_plain):
        return _THINK_IT_THROUGH
    up = rank_name(spot.up.rank)
    if rules and rules.qualifier is Qualifier.PAIR and idea_of(spot) is not Idea.PAIR:
        return f"This dealer needs a pair. Have you one? If not, does any of your cards block the dealer's {up}?"
    if rules and _rule_fails(rules, spot):
        return _THINK_IT_THROUGH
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
    if not view.rules.is_plain:
        return f"{action_name(view.rules, best_action(view))} is best. {action_reason(view, best_action(view))}."
    return f"{decision_name(view.rules, odds_for(view).best)} is best. {rule_for(view)}"

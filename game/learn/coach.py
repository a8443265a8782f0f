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
from game.language import _, later
from game.learn.ideas import Idea, by_the_rules, case_for, idea_of, rule_applied
from game.learn.ranks import the_rank
from game.strategy.actions import best_action, cost_of, value_of
from game.strategy.explain import decision_name, explain, in_antes, reason
from game.strategy.explain_actions import action_name, action_reason, explain_action
from game.strategy.odds import NEAR_TIE, odds, odds_for
from game.strategy.swap_rules import swap_by
from game.strategy.whole_game import known_swap_rules

_THINK_IT_THROUGH = later("From the cards that you can see, how often will the dealer qualify, and then beat you?")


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


def _headline(rules: Rules, action: Action, right: bool) -> str:
    if action.card:
        return _("Right swap!") if right else _("Wrong swap")
    decision = action_name(rules, action)
    # Translators: the decision is a button's label, such as "Raise". It may be set apart: "Raise: well played!"
    return _("Right {decision}!", decision=decision) if right else _("Wrong {decision}", decision=decision)


def feedback(record: HandRecord) -> Feedback:
    (view, action), outcome = costliest_step(record), record.settlement.outcome
    graded, best = grade(view, action), best_action(view)
    rules, decision, antes = view.rules, action_name(view.rules, best), in_antes(graded.cost)
    match graded.verdict:
        case Verdict.RIGHT:
            headline, remark = _headline(rules, action, right=True), _("The best play: it gave up nothing.")
            if outcome is Outcome.LOSE:
                remark = _("It lost this time, but that was luck. The decision gave up nothing.")
        case Verdict.RULES_MISS:
            headline, remark = (
                _("A near miss"),
                _("You followed the three rules, which miss here by {antes} Antes.", antes=antes),
            )
        case Verdict.NEAR_TIE:
            headline, remark = (
                _("A near-tie"),
                _("{decision} is better by a hair: {antes} Antes.", decision=decision, antes=antes),
            )
        case Verdict.FORCED:
            headline = _("No choice")
            remark = (
                _("The balance could not cover the Double-up.")
                if rules.terms.home
                else _("The balance could not cover the Raise.")
            )
        case Verdict.WRONG:
            headline = _headline(rules, action, right=False)
            remark = _(
                "{decision} does better by {antes} Antes ({chips} chips) on average.",
                decision=decision,
                antes=antes,
                chips=in_antes(graded.cost * view.ante),
            )
            if outcome in (Outcome.WIN, Outcome.NO_QUALIFY):
                remark += " " + _("Winning was luck.")
    if (total := grade_hand(record).cost) > graded.cost:
        remark += " " + _(
            "Both choices together cost {antes} Antes ({chips} chips).",
            antes=in_antes(total),
            chips=in_antes(total * view.ante),
        )
    if not view.rules.is_plain:
        other = (
            ""
            if action == best
            else _(
                "{decision} averages {antes} Antes.",
                decision=action_name(rules, action),
                antes=signed(value_of(view, action), 2),
            )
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
    return None if best else _("No rule for swapping fits, so keep your cards.")


def rule_for(view: SeatView) -> str:
    """The rule of thumb for these cards, wherever this table's rules leave it true or nearly so."""
    if not view.rules.is_plain:
        return explain_action(view, best_action(view))
    result, by_rule = odds_for(view), by_the_rules(view.spot)
    decision = decision_name(view.rules, result.best)
    if by_rule is result.best or not result.margin:
        return rule_applied(view.spot)
    if result.near_tie:
        return rule_applied(view.spot) + " " + _("Here, though, {decision} is a hair better.", decision=decision)
    return _(
        "The rule of thumb fails here: {decision} is better by {antes} Antes.",
        decision=decision,
        antes=in_antes(result.margin),
    )


def nudge(spot: Spot, rules: Rules | None = None) -> str:
    """A hint that says where to look, without giving the answer."""
    if rules and rules.swap_fee is not None and not spot.swap:
        return _(
            "Which card does least for your hand, and how many cards would improve it? Weigh that against the fee."
        )
    if not spot.is_plain or (rules and not rules.is_plain):
        return str(_THINK_IT_THROUGH)
    up = spot.up.rank
    if rules and rules.qualifier is Qualifier.PAIR and idea_of(spot) is not Idea.PAIR:
        return _(
            "This dealer needs a pair. Have you one? If not, does any of your cards block the dealer's {rank}?",
            rank=rank_name(up),
        )
    if rules and _rule_fails(rules, spot):
        return str(_THINK_IT_THROUGH)
    match idea_of(spot):
        case Idea.PAIR | Idea.WEAK:
            return _(
                "Name your hand first. Is it above Ace-King, below it, or exactly that? Only then look at the up card."
            )
        case Idea.RULE_1:
            return _(
                "You have Ace-King, so the up card counts. Does any of your cards match the dealer's {rank}?",
                rank=rank_name(up),
            )
        case Idea.RULE_2:
            return _(
                "The dealer shows {the_rank} and may have Ace-King too. How good is your third card?",
                the_rank=the_rank(up),
            )
        case Idea.RULE_3:
            return _(
                "Nothing matches {the_rank}. Do you hold a Queen, and is your fourth-highest card above the up card?",
                the_rank=the_rank(up),
            )


def answer(view: SeatView) -> str:
    if view.rules.is_plain:
        decision, why = decision_name(view.rules, odds_for(view).best), rule_for(view)
    else:
        decision, why = action_name(view.rules, best_action(view)), action_reason(view, best_action(view)) + "."
    return _("{decision} is best.", decision=decision) + f" {why}"

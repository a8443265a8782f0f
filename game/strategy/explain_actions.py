"""Any action in words: its name, and a sentence on what it is worth. Every claim is counted for this very spot."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from game.engine.action import Action, Move
from game.engine.cards import Card
from game.engine.hands import Category, evaluate
from game.engine.rules import Rules
from game.engine.spot import SeatView, Spot
from game.engine.words import percent, short_name, signed
from game.language import _, ngettext
from game.strategy.actions import ActionValue, value_of
from game.strategy.odds import odds_for

_MOST_PLACES = 6


def action_name(rules: Rules, action: Action, letters: bool = False) -> str:
    """`letters` spells a suit with a letter, for a terminal."""
    if action.card:
        return _("Swap {card}", card=action.card if letters else action.card.face)
    if action.move is Move.FOLD:
        return rules.terms.fold
    size = f" {action.multiple}{'x' if letters else '×'}" if len(rules.raises) > 1 else ""
    return rules.terms.raise_ + size


def action_averages(valued: Sequence[ActionValue], ante: int, places: int = 1) -> dict[Action, str]:
    """Each average in chips, with as many digits as it takes to tell the best from the next that differs."""
    gap = next((one.ev - other.ev for one, other in pairwise(valued) if one.ev != other.ev), None)
    while gap and gap * ante * 10**places < 2 and places < _MOST_PLACES:
        places += 1
    return {action: signed(ev * ante, places) for action, ev in valued}


def outs(spot: Spot, card: Card) -> Counter[Category]:
    """How many of the unseen cards make each better type of hand, in place of this one."""
    kept, now = tuple(held for held in spot.hand if held != card), evaluate(spot.hand).category
    return Counter(made for drawn in spot.unseen if (made := evaluate((*kept, drawn)).category) > now)


def action_reason(view: SeatView, action: Action, letters: bool = False) -> str:
    """The fact that matters most about an action."""
    spot, result = view.spot, odds_for(view)
    if action.card:
        better, face = outs(spot, action.card), action.card if letters else action.card.face
        if not better:
            return _("No card in place of the {card} makes a better type of hand", card=face)
        top = max(better)
        gaps = {"card": face, "unseen": len(spot.unseen), "a_hand": top.in_sentence}
        if len(better) > 1:
            return _(
                "In place of the {card}, {count} of {unseen} cards improve your hand, {best} of them to {a_hand}",
                count=better.total(),
                best=better[top],
                **gaps,
            )
        return ngettext(
            "In place of the {card}, {count} of {unseen} cards improves your hand, to {a_hand}",
            "In place of the {card}, {count} of {unseen} cards improve your hand, to {a_hand}",
            better.total(),
            **gaps,
        )
    paid, lost = (
        percent(Fraction(count, result.holdings), 0) for count in (result.no_qualify + result.win, result.lose)
    )
    if action.move is Move.FOLD:
        return _(
            "The dealer qualifies and beats your {hand} {lost} of the time",
            hand=short_name(evaluate(spot.hand)),
            lost=lost,
        )
    return _("The dealer fails to qualify or loses {paid} of the time, and wins {lost}", paid=paid, lost=lost)


def explain_action(view: SeatView, action: Action) -> str:
    """One sentence on a legal action."""
    reason, name, average = (
        action_reason(view, action),
        action_name(view.rules, action),
        signed(value_of(view, action), 2),
    )
    if action.card and view.fee:
        return _(
            "{reason}: {action} averages {average} Antes after the fee.", reason=reason, action=name, average=average
        )
    return _("{reason}: {action} averages {average} Antes.", reason=reason, action=name, average=average)

"""What charms and house rules are made of: functions from rules to rules, and words for what they come to."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from game.engine.hands import Category
from game.engine.rules import MAX_DEAD, MAX_RAISE, MAX_SHOWN, Boost, Rules
from game.engine.words import counted


class Moment(NamedTuple):
    """What an effect may know of the hand that is about to be dealt."""

    ante: int
    # At this port, this hand included.
    hands_left: int
    # Hands won in a row; below zero, hands in a row that were not.
    streak: int


class Now(NamedTuple):
    """What an effect's second line is written from. `rules` have every effect in them."""

    rules: Rules
    moment: Moment
    toll: int
    chips: int


Change = Callable[[Rules, Moment], Rules]


@dataclass(frozen=True)
class Effect:
    name: str
    # Exactly what it does, and in a few words what that comes to in this hand.
    line: str
    now: Callable[[Now], str]
    changes: tuple[Change, ...] = ()
    extra_hands: int = 0
    toll_share: Fraction = Fraction(1)

    def apply(self, rules: Rules, moment: Moment) -> Rules:
        for change in self.changes:
            rules = change(rules, moment)
        return rules


def table(**values: Any) -> Change:
    return lambda rules, _: replace(rules, **values)


def twist(**values: Any) -> Change:
    return lambda rules, _: replace(rules, twists=replace(rules.twists, **values))


def shows(more: int) -> Change:
    return lambda rules, _: replace(rules, shown=min(MAX_SHOWN, rules.shown + more))


def deadens(more: int) -> Change:
    return lambda rules, _: replace(rules, dead=min(MAX_DEAD, rules.dead + more))


def fee(more: Fraction) -> Change:
    """A table with no swap stays without one."""
    return lambda rules, _: (
        rules if rules.swap_fee is None else replace(rules, swap_fee=max(Fraction(0), rules.swap_fee + more))
    )


def raises(smallest: int = 0, largest: int = 0) -> Change:
    def change(rules: Rules, _: Moment) -> Rules:
        least = rules.raise_multiple + smallest
        return replace(rules, raise_multiple=least, raise_to=max(least, min(MAX_RAISE, rules.raises[-1] + largest)))

    return change


def pays(more: int | Callable[[Moment], int], *hands: Category) -> Change:
    """Adds to the odds of these hands, or of all."""

    def change(rules: Rules, moment: Moment) -> Rules:
        added = more if isinstance(more, int) else more(moment)
        odds = (pay + added * (hand in hands or not hands) for hand, pay in enumerate(rules.raise_pays))
        return replace(rules, raise_pays=tuple(odds))

    return change


def boosts(boost: Boost) -> Change:
    return lambda rules, moment: twist(boosts=(*rules.twists.boosts, boost))(rules, moment)


def unqualified_ante(more: int) -> Change:
    return lambda rules, moment: twist(unqualified_ante_pays=rules.twists.unqualified_ante_pays + more)(rules, moment)


def ante(more: int) -> Change:
    return lambda rules, moment: twist(ante_pays=rules.twists.ante_pays + more)(rules, moment)


def refunds_fold(share: Fraction) -> Change:
    """Never more than the Ante."""
    return lambda rules, moment: twist(fold_refund=min(Fraction(1), rules.twists.fold_refund + share))(rules, moment)


def multiplies(times: int) -> Change:
    def change(rules: Rules, moment: Moment) -> Rules:
        larger = tuple(replace(boost, odds=boost.odds * times) for boost in rules.twists.boosts)
        return twist(boosts=larger)(replace(rules, raise_pays=tuple(pay * times for pay in rules.raise_pays)), moment)

    return change


def in_last(hands: int, change: Change) -> Change:
    return lambda rules, moment: change(rules, moment) if moment.hands_left <= hands else rules


def says(words: str) -> Callable[[Now], str]:
    return lambda _: words


def now_shown(now: Now) -> str:
    return f"Dealer shows {counted(now.rules.shown, 'card') if now.rules.shown else 'no card'}"


def now_fee(now: Now) -> str:
    if now.rules.swap_fee is None:
        return "No swaps at this port"
    return f"A swap costs {now.rules.fee(now.moment.ante):,}" if now.rules.swap_fee else "Swaps are free"


def now_raises(now: Now) -> str:
    return f"Raise {now.rules.raise_sizes}"


def now_pays(hand: Category) -> Callable[[Now], str]:
    return lambda now: f"{hand.label} pays {now.rules.raise_pays[hand]}:1"


def now_in_last(hands: int, then: Callable[[Now], str]) -> Callable[[Now], str]:
    def words(now: Now) -> str:
        wait = now.moment.hands_left - hands
        return then(now) if wait <= 0 else f"Wakes in {counted(wait, 'hand')}"

    return words

"""A Voyage's hand as a line of the history. It has every field of any other line, and `voyage`."""

from dataclasses import replace
from fractions import Fraction

from game.engine.cards import spelt
from game.engine.hands import Category
from game.engine.rules import Rules, casino
from game.engine.settlement import BetKind, Decision, Outcome
from game.language import ENGLISH, speaking
from game.voyage.forecast import HandView, prospects
from game.voyage.voyage import PlayedHand


def nearest_rules(view: HandView) -> Rules:
    """The casino table that is most like this hand's."""
    rules = view.build.rules
    table = casino(rules.qualifier, shown=rules.shown, swap_fee=Fraction(0) if rules.swaps else None)
    return replace(table, raise_pays=tuple(view.build.pays(category)[1] for category in Category), max_ante=1)


def voyage_fields(played: PlayedHand) -> dict[str, object]:
    dealt, view, swaps, after = played.dealt, played.view, played.hand.swaps, played.after
    score, on_ante = view.score, view.score.pay() if played.pay else 0
    single = swaps[0] if view.swapped == 1 else None
    best, cost = _judged(played)
    with speaking(ENGLISH):
        name = score.value.category.label
    bets = [(BetKind.ANTE, on_ante), *[(BetKind.RAISE, played.pay - on_ante)] * (played.dealer is not None)]
    return {
        "rules": "casino",
        "seat": 1,
        "currency": "chips",
        "ante": 1,
        "hand": spelt(dealt.cards),
        "up": str(view.shown[0]) if view.shown else None,
        "dealer": spelt(played.dealer) if played.dealer else None,
        "decision": (Decision.RAISE if played.dealer else Decision.FOLD).value,
        "outcome": played.outcome.value,
        "net": played.pay,
        "balance": after.tally,
        "best": best,
        "cost": cost,
        "shuffled": True,
        "bets": [{"bet": kind.value, "stake": 0, "net": net} for kind, net in bets],
        **({"shown": spelt(view.shown)} if len(view.shown) != 1 else {}),
        **({"swap": {"out": str(single.out[0]), "in": str(single.drawn[0])}} if single else {}),
        "voyage": {
            "port": played.port,
            "toll": after.toll,
            "hands_left": after.hands_left,
            "raises_left": after.raises_left,
            "charms": [charm.name.lower() for charm in view.build.charms],
            "swaps": [{"out": spelt(swap.out), "in": spelt(swap.drawn)} for swap in swaps],
            "final": spelt(view.cards),
            "type": name,
            "chips": score.chips,
            "odds": score.odds,
            "boost": int(score.boost) if score.boost.is_integer() else score.boost,
            "times": played.times,
        },
    }


def _judged(played: PlayedHand) -> tuple[str, float]:
    """By average pay alone: the best first choice for the hand as dealt, and what the one that was made gave up."""
    averages = {one.out: one.average for one in prospects(played.dealt)}
    best, swaps = max(averages, key=averages.__getitem__), played.hand.swaps
    # A swap that only a tool allowed is not among them, and is not judged.
    chosen = (
        averages.get(swaps[0].out, averages[best]) if swaps else averages[()] * (played.outcome is not Outcome.FOLD)
    )
    return "swap" if best else "raise", averages[best] - chosen

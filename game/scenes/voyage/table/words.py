"""A port's hands in words, for the felt and for speech."""

from fractions import Fraction

from game.engine.hands import Category, evaluate
from game.engine.settlement import Outcome
from game.engine.words import a_hand, hand_name, percent
from game.language import _, template
from game.views.amounts import amount
from game.voyage.effects import Stat, figure
from game.voyage.forecast import Ending, HandView
from game.voyage.scoring import Score, Step
from game.voyage.voyage import PlayedHand

_STEPS = {
    Stat.CHIPS: template("{source}: +{amount} chips."),
    Stat.ODDS: template("{source}: +{amount} odds."),
    Stat.BOOST: template("{source}: ×{amount}."),
    Stat.PEARLS: template("{source}: +{amount} to your Pearls."),
}
_HEADLINES = {
    Outcome.WIN: template("{chance} you beat the dealer"),
    Outcome.NO_QUALIFY: template("{chance} dealer does not qualify"),
    Outcome.LOSE: template("{chance} the dealer wins"),
    Outcome.TIE: template("{chance} a tie"),
}


def chance(share: Fraction) -> str:
    return percent(share, 0 if share in (0, 1) else 1)


def name_of(view: HandView) -> str:
    value = view.score.value
    bent = value.category is not evaluate(view.cards).category
    return _("{hand}, by your charms", hand=hand_name(value)) if bent and view.bending else hand_name(value)


def tag_of(step: Step) -> str:
    return f"×{figure(step.amount)}" if step.stat is Stat.BOOST else f"+{figure(step.amount)}"


def step_words(step: Step) -> str:
    return _STEPS[step.stat](source=step.source.title, amount=figure(step.amount))


def worth_words(score: Score) -> str:
    chips, odds, boost, worth = *map(figure, (score.chips, score.odds, score.boost)), amount(score.pay())
    if score.boost == 1:
        return _("It is worth {chips} chips × {odds} odds = {worth}.", chips=chips, odds=odds, worth=worth)
    return _(
        "It is worth {chips} chips × {odds} odds × {boost} boost = {worth}.",
        chips=chips,
        odds=odds,
        boost=boost,
        worth=worth,
    )


def ending_words(ending: Ending) -> tuple[str, str]:
    """How likely it is, and what it comes to."""
    headline, pay = _HEADLINES[ending.outcome](chance=chance(ending.chance)), amount(ending.pay)
    if ending.makes_toll:
        return headline, _("{pay}, and the toll!", pay=pay)
    if ending.pay:
        return headline, _("{pay}, Raise spent", pay=pay) if ending.spends_raise else _("{pay}, Raise back", pay=pay)
    return headline, _("Nothing, Raise spent") if ending.spends_raise else _("Nothing, Raise back")


def type_words(chances: dict[Category, Fraction]) -> str:
    listed = ", ".join(f"{category.label} {chance(share)}" for category, share in reversed(chances.items()))
    return _("After this swap: {listed}.", listed=listed)


def verdict(played: PlayedHand) -> str:
    theirs = a_hand(evaluate(played.dealer)) if played.dealer else ""
    match played.outcome:
        case Outcome.WIN:
            return _("You beat {theirs}: paid ×{times}, and the Raise is spent.", theirs=theirs, times=played.times)
        case Outcome.NO_QUALIFY if played.times > 1:
            return _("The dealer does not qualify: paid ×{times}, and the Raise comes back.", times=played.times)
        case Outcome.NO_QUALIFY:
            return _("The dealer does not qualify: the hand is paid, and the Raise comes back.")
        case Outcome.TIE:
            return _("It is a tie: nothing is paid, and the Raise comes back.")
        case Outcome.LOSE if played.view.build.rules.loss_returns_raise:
            return _("You lose to {theirs}, but the Raise comes back.", theirs=theirs)
        case Outcome.LOSE:
            return _("You lose to {theirs}, and the Raise is spent.", theirs=theirs)
        case Outcome.FOLD:
            return _("You folded. That costs the hand, but no Raise.")

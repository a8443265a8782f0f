"""A port's hands in words, for the felt and for speech."""

from fractions import Fraction

from game.engine.hands import Category, evaluate
from game.engine.settlement import Outcome
from game.engine.words import hand_name, percent
from game.views.amounts import amount
from game.voyage.effects import Stat, figure
from game.voyage.forecast import Ending, HandView
from game.voyage.scoring import Score, Step
from game.voyage.voyage import PlayedHand

_STEPS = {
    Stat.CHIPS: "{source}: +{amount} chips.",
    Stat.ODDS: "{source}: +{amount} odds.",
    Stat.BOOST: "{source}: ×{amount}.",
    Stat.PEARLS: "{source}: +{amount} to your Pearls.",
}
_HEADLINES = {
    Outcome.WIN: "{chance} you beat the dealer",
    Outcome.NO_QUALIFY: "{chance} dealer does not qualify",
    Outcome.LOSE: "{chance} the dealer wins",
    Outcome.TIE: "{chance} a tie",
}


def chance(share: Fraction) -> str:
    return percent(share, 0 if share in (0, 1) else 1)


def name_of(view: HandView) -> str:
    """A bent hand goes by its type alone, since its ranks are not quite those on the cards."""
    value = view.score.value
    return hand_name(value) if value == evaluate(view.cards) else value.category.label


def tag_of(step: Step) -> str:
    return f"×{figure(step.amount)}" if step.stat is Stat.BOOST else f"+{figure(step.amount)}"


def step_words(step: Step) -> str:
    return _STEPS[step.stat].format(source=step.source.title, amount=figure(step.amount))


def worth_words(score: Score) -> str:
    chips, odds, boost, worth = *map(figure, (score.chips, score.odds, score.boost)), amount(score.pay())
    if score.boost == 1:
        return f"It is worth {chips} chips × {odds} odds = {worth}."
    return f"It is worth {chips} chips × {odds} odds × {boost} boost = {worth}."


def ending_words(ending: Ending) -> tuple[str, str]:
    """How likely it is, and what it comes to."""
    headline, pay = _HEADLINES[ending.outcome].format(chance=chance(ending.chance)), amount(ending.pay)
    if ending.makes_toll:
        return headline, f"{pay}, and the toll!"
    if ending.pay:
        return headline, f"{pay}, Raise spent" if ending.spends_raise else f"{pay}, Raise back"
    return headline, "Nothing, Raise spent" if ending.spends_raise else "Nothing, Raise back"


def type_words(chances: dict[Category, Fraction]) -> str:
    listed = ", ".join(f"{category.label} {chance(share)}" for category, share in reversed(chances.items()))
    return f"After this swap: {listed}."


def verdict(played: PlayedHand) -> str:
    theirs = hand_name(evaluate(played.dealer)) if played.dealer else ""
    match played.outcome:
        case Outcome.WIN:
            return f"You beat the dealer's {theirs}: paid ×{played.times}, and the Raise is spent."
        case Outcome.NO_QUALIFY if played.times > 1:
            return f"The dealer does not qualify: paid ×{played.times}, and the Raise comes back."
        case Outcome.NO_QUALIFY:
            return "The dealer does not qualify: the hand is paid, and the Raise comes back."
        case Outcome.TIE:
            return "It is a tie: nothing is paid, and the Raise comes back."
        case Outcome.LOSE if played.view.build.rules.loss_returns_raise:
            return f"You lose to the dealer's {theirs}, but the Raise comes back."
        case Outcome.LOSE:
            return f"You lose to the dealer's {theirs}, and the Raise is spent."
        case Outcome.FOLD:
            return "You folded. That costs the hand, but no Raise."

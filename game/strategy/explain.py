"""Why one decision is better, in a sentence or two. Every claim comes from the counts for this very spot."""

from dataclasses import replace
from fractions import Fraction
from math import comb

from game.engine.cards import KING, QUEEN, a_rank, rank_name, rank_plural
from game.engine.hands import evaluate
from game.engine.rules import Qualifier, Rules
from game.engine.settlement import Decision, Outcome
from game.engine.spot import Spot
from game.engine.words import percent, short_name, signed
from game.language import _, number
from game.strategy.odds import HIDDEN, HOLDINGS, UNSEEN, Odds, odds

SHOWDOWN_LABELS = {
    Outcome.NO_QUALIFY: "Dealer doesn't qualify",
    Outcome.WIN: "You win",
    Outcome.TIE: "Tie",
    Outcome.LOSE: "Dealer wins",
}


def decision_name(rules: Rules, decision: Decision) -> str:
    return rules.terms.raise_ if decision is Decision.RAISE else rules.terms.fold


def decision_averages(result: Odds, ante: int, places: int = 1) -> dict[Decision, str]:
    """Both decisions' averages in chips, with as many digits as it takes to tell them apart."""
    while result.margin and result.margin * ante * 10**places < 2:
        places += 1
    return {
        Decision.FOLD: signed(result.fold_ev * ante, places),
        Decision.RAISE: signed(result.raise_ev * ante, places),
    }


def in_antes(amount: Fraction) -> str:
    """A small positive amount, to two significant digits at least."""
    places = 2
    while amount and amount * 10**places < 10:
        places += 1
    return number(amount, f",.{places}f")


def up_card_pairs(copies_held: int) -> Fraction:
    """The chance that the hidden cards hold another of the up card's rank."""
    return 1 - Fraction(comb(UNSEEN - (3 - copies_held), HIDDEN), HOLDINGS)


def explain(rules: Rules, spot: Spot, ante: int = 1) -> str:
    return f"{reason(rules, spot)} {verdict(rules, odds(rules, spot, ante))}"


def reason(rules: Rules, spot: Spot) -> str:
    """The fact about these cards that matters most."""
    result, value = odds(rules, spot), evaluate(spot.hand)

    def share(count: int, places: int = 0) -> str:
        return percent(Fraction(count, result.holdings), places)

    if not (result.no_qualify or result.win or result.tie):
        return _("The dealer is sure to qualify and beat your {hand}.", hand=short_name(value))
    if not rules.qualifies(value):
        return _(
            "{hand} wins only if the dealer fails to qualify: {percent} of the time.",
            hand=short_name(value),
            percent=share(result.no_qualify),
        )
    if not (value.is_ace_king and spot.is_plain and rules.qualifier is Qualifier.ACE_KING):
        if not result.lose:
            return _("No dealer hand can beat your {hand}.", hand=short_name(value))
        return _(
            "The dealer beats your {hand} {percent} of the time.", hand=short_name(value), percent=share(result.lose, 1)
        )
    up = spot.up.rank
    if up < KING and up in value.ranks:
        blocked, free = percent(up_card_pairs(1), 0), percent(up_card_pairs(0), 0)
        return _(
            "You hold one of the {ranks}, so the up card pairs less often: {blocked}, not {free}.",
            ranks=rank_plural(up),
            blocked=blocked,
            free=free,
        )
    # The dealer's Ace-King hands are those that would fail if a pair were needed.
    ace_kings = odds(replace(rules, qualifier=Qualifier.PAIR), spot).no_qualify - result.no_qualify
    just, beaten = share(ace_kings), percent(Fraction(result.win, ace_kings), 0)
    if up >= KING:
        return _(
            "With {a_rank} up, {just} of dealers have just Ace-King, and your kickers beat {beaten} of those.",
            a_rank=a_rank(up),
            just=just,
            beaten=beaten,
        )
    if QUEEN not in value.ranks:
        return _(
            "No match and no Queen: {just} of dealers have just Ace-King, and your kickers beat {beaten} of those.",
            just=just,
            beaten=beaten,
        )
    # The up card is one of the dealer's last two, so the dealer's fourth card is at least that high.
    fourth = rank_name(value.ranks[3])
    if value.ranks[3] > up:
        return _(
            "Your {fourth} beats some of the dealer's Ace-King-Queen hands, which all hold the {rank}.",
            fourth=fourth,
            rank=rank_name(up),
        )
    return _(
        "Your {fourth} beats none of the dealer's Ace-King-Queen hands, which all hold the {rank}.",
        fourth=fourth,
        rank=rank_name(up),
    )


def verdict(rules: Rules, result: Odds) -> str:
    """What the two averages say."""
    home = rules.terms.home
    if not result.margin:
        return (
            _("Staying in and going out are worth exactly the same.")
            if home
            else _("Raising and folding are worth exactly the same.")
        )
    if result.near_tie:
        return _near_tie(home, result.best, in_antes(result.margin))
    if result.best is Decision.FOLD:
        return (
            _("Staying in loses more on average than going out.")
            if home
            else _("Raising loses more on average than folding.")
        )
    if result.raise_total < 0:
        return (
            _("Staying in loses on average, but less than going out does.")
            if home
            else _("Raising loses on average, but less than folding does.")
        )
    if result.raise_total == 0:
        return (
            _("Staying in breaks even, while going out loses the Bet.")
            if home
            else _("Raising breaks even, while folding loses the Ante.")
        )
    return _("Staying in wins chips on average.") if home else _("Raising wins chips on average.")


def _near_tie(home: bool, best: Decision, margin: str) -> str:
    if best is Decision.RAISE:
        return (
            _("A near-tie: staying in is better by just {margin} of a Bet.", margin=margin)
            if home
            else _("A near-tie: raising is better by just {margin} of an Ante.", margin=margin)
        )
    return (
        _("A near-tie: going out is better by just {margin} of a Bet.", margin=margin)
        if home
        else _("A near-tie: folding is better by just {margin} of an Ante.", margin=margin)
    )

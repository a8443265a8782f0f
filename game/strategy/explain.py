"""Why one decision is better, in a sentence or two. Every claim comes from the counts for this very spot."""

from dataclasses import replace
from fractions import Fraction
from math import comb

from game.engine.cards import KING, QUEEN, a_rank, rank_name, rank_plural
from game.engine.hands import evaluate
from game.engine.rules import Qualifier, Rules
from game.engine.settlement import Decision, Outcome
from game.engine.spot import Spot
from game.engine.words import percent, sentence, short_name, signed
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
    return f"{float(amount):,.{places}f}"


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
        return f"The dealer is sure to qualify and beat your {short_name(value)}."
    if not rules.qualifies(value):
        return f"{short_name(value)} wins only if the dealer fails to qualify: {share(result.no_qualify)} of the time."
    if not (value.is_ace_king and spot.is_plain and rules.qualifier is Qualifier.ACE_KING):
        if not result.lose:
            return f"No dealer hand can beat your {short_name(value)}."
        return f"The dealer beats your {short_name(value)} {share(result.lose, 1)} of the time."
    up = spot.up.rank
    if up < KING and up in value.ranks:
        blocked, free = percent(up_card_pairs(1), 0), percent(up_card_pairs(0), 0)
        return f"You hold one of the {rank_plural(up)}, so the up card pairs less often: {blocked}, not {free}."
    # The dealer's Ace-King hands are those that would fail if a pair were needed.
    ace_kings = odds(replace(rules, qualifier=Qualifier.PAIR), spot).no_qualify - result.no_qualify
    beaten = f"your kickers beat {percent(Fraction(result.win, ace_kings), 0)} of those"
    if up >= KING:
        return f"With {a_rank(up)} up, {share(ace_kings)} of dealers have just Ace-King, and {beaten}."
    if QUEEN not in value.ranks:
        return f"No match and no Queen: {share(ace_kings)} of dealers have just Ace-King, and {beaten}."
    # The up card is one of the dealer's last two, so the dealer's fourth card is at least that high.
    fourth, beats = rank_name(value.ranks[3]), "some" if value.ranks[3] > up else "none"
    return f"Your {fourth} beats {beats} of the dealer's Ace-King-Queen hands, which all hold the {rank_name(up)}."


def verdict(rules: Rules, result: Odds) -> str:
    """What the two averages say."""
    terms = rules.terms
    raising = sentence(terms.raising)
    if not result.margin:
        return f"{raising} and {terms.folding} are worth exactly the same."
    if result.near_tie:
        better = terms.raising if result.best is Decision.RAISE else terms.folding
        return f"A near-tie: {better} is better by just {in_antes(result.margin)} of {terms.an_ante}."
    if result.best is Decision.FOLD:
        return f"{raising} loses more on average than {terms.folding}."
    if result.raise_total < 0:
        return f"{raising} loses on average, but less than {terms.folding} does."
    if result.raise_total == 0:
        return f"{raising} breaks even, while {terms.folding} loses the {terms.ante}."
    return f"{raising} wins chips on average."

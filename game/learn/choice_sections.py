"""How a hand goes at a casino table, with whatever further cards, choices and twists its rules have."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.hands import Category
from game.engine.rules import Qualifier, Rules
from game.engine.words import counted, percent, spell_fee
from game.learn.blocks import Block, Paragraph


def _seen(rules: Rules) -> str:
    theirs = f"{rules.shown or 'none'} of the dealer's" if rules.shown != 1 else "one of the dealer's: the up card"
    words = f"You see all your cards, and {theirs}."
    if rules.dead:
        words += f" The dealer also lays out {counted(rules.dead, 'dead card')} from the deck, which nobody gets."
    return words + " Nobody draws." * (rules.swap_fee is None)


def steps_of_a_hand(rules: Rules, how_often: str) -> Iterator[str]:
    """The steps from the deal on. `how_often` ends the sentence about the dealer qualifying."""
    yield _seen(rules)
    if (fee := rules.swap_fee) is not None:
        price = f"That costs {spell_fee(fee)}× the Ante, rounded up to a whole chip." if fee else "That is free."
        yield f"You may once swap one of your cards for the next from the deck. {price}"
    size = (
        f"{rules.raise_sizes} the Ante, as you choose"
        if len(rules.raises) > 1
        else f"exactly {rules.raise_sizes} the Ante"
    )
    lost = f"{_share(1 - rules.twists.fold_refund)} the Ante" if rules.twists.fold_refund else "the Ante"
    yield f"Raise, by adding {size}, or Fold. A Fold loses {lost}, and the dealer's hidden cards are never shown."
    needs = f"qualifies with {rules.qualifier.label} or better{how_often}"
    if rules.qualifier is Qualifier.ANY:
        needs = "always qualifies"
    yield f"After a Raise the dealer turns the cards over, and {needs}."


def unqualified(rules: Rules) -> Iterator[Block]:
    if rules.qualifier is Qualifier.ANY:
        return
    words, paid = "When the dealer does not qualify, the hands are not compared.", rules.twists.always_paid
    if paid is not None:
        hands = "any hand" if paid is Category.HIGH_CARD else f"{paid.label} or better"
        words += f" Here the Raise is paid all the same, with {hands}."
    elif rules.twists.unqualified_ante_pays:
        words += " The worst hand then wins its Ante, and even a Royal Flush wins no more than that."
    yield Paragraph(words)


def twists(rules: Rules) -> Iterator[Block]:
    """The Voyage's rule changes that neither the steps nor the showdown's table explain."""
    if refund := rules.twists.loss_refund:
        yield Paragraph(f"A lost showdown gives back {_share(refund)} the Ante, rounded down.", "•")
    if rules.twists.swap_refund:
        yield Paragraph("A swap that makes a better type of hand gets its fee back.", "•")
    if rules.twists.boosts:
        yield Paragraph("Some hands add to the pay table's odds. Each charm says which.", "•")


def _share(share: Fraction) -> str:
    return f"{percent(share, 0)} of"

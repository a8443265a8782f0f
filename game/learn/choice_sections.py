"""How a hand goes at a casino table, with whatever further cards and choices its rules have."""

from collections.abc import Iterator

from game.engine.rules import Rules
from game.engine.words import counted, spell_fee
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
    yield f"Raise, by adding {size}, or Fold. A Fold loses the Ante, and the dealer's hidden cards are never shown."
    needs = rules.qualifier.label
    yield f"After a Raise the dealer turns the cards over, and qualifies with {needs} or better{how_often}."


def unqualified() -> Block:
    return Paragraph(
        "When the dealer does not qualify, the hands are not compared. "
        "The worst hand then wins its Ante, and even a Royal Flush wins no more than that."
    )

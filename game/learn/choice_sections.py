"""How a hand goes at a casino table, with whatever further cards and choices its rules have."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.rules import Rules
from game.engine.words import percent, spell_fee
from game.language import _, ngettext
from game.learn.blocks import Block, Paragraph


def _seen(rules: Rules) -> Iterator[str]:
    if rules.shown == 1:
        yield _("You see all your cards, and one of the dealer's: the up card.")
    elif rules.shown:
        yield ngettext(
            "You see all your cards, and {count} of the dealer's.",
            "You see all your cards, and {count} of the dealer's.",
            rules.shown,
        )
    else:
        yield _("You see all your cards, and none of the dealer's.")
    if rules.dead:
        yield ngettext(
            "The dealer also lays out {count} dead card from the deck, which nobody gets.",
            "The dealer also lays out {count} dead cards from the deck, which nobody gets.",
            rules.dead,
        )
    if rules.swap_fee is None:
        yield _("Nobody draws.")


def steps_of_a_hand(rules: Rules, qualify_share: Fraction | None) -> Iterator[str]:
    """The steps from the deal on. How often the dealer qualifies is left out until it is counted."""
    yield " ".join(_seen(rules))
    if (fee := rules.swap_fee) is not None:
        price = (
            _("That costs {fee}× the Ante, rounded up to a whole chip.", fee=spell_fee(fee))
            if fee
            else _("That is free.")
        )
        yield _("You may once swap one of your cards for the next from the deck.") + f" {price}"
    choice = (
        _("Raise, by adding {raise_sizes} the Ante, as you choose, or Fold.", raise_sizes=rules.raise_sizes)
        if len(rules.raises) > 1
        else _("Raise, by adding exactly {raise_sizes} the Ante, or Fold.", raise_sizes=rules.raise_sizes)
    )
    yield choice + " " + _("A Fold loses the Ante, and the dealer's hidden cards are never shown.")
    qualifier = rules.qualifier.label
    if qualify_share is None:
        yield _(
            "After a Raise the dealer turns the cards over, and qualifies with {qualifier} or better.",
            qualifier=qualifier,
        )
    else:
        yield _(
            "After a Raise the dealer turns the cards over, and qualifies with {qualifier} or better, which is "
            "{percent} of hands.",
            qualifier=qualifier,
            percent=percent(qualify_share, 1),
        )


def unqualified() -> Block:
    return Paragraph(
        _(
            "When the dealer does not qualify, the hands are not compared. The worst hand then wins its Ante, and"
            " even a Royal Flush wins no more than that."
        )
    )

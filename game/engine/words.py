"""Hands, showdowns and amounts in plain words."""

from fractions import Fraction

from game.engine.cards import ACE, full_house_rank, rank_name, rank_plural
from game.engine.hands import Category, HandValue, kicker_place
from game.language import _, decimal_mark, number, pgettext


def short_name(value: HandValue) -> str:
    first = value.ranks[0]
    match value.category:
        case Category.HIGH_CARD if first == ACE:
            return pgettext("hand", "Ace-{rank} high", rank=rank_name(value.ranks[1]))
        case Category.HIGH_CARD:
            return pgettext("hand", "{rank} high", rank=rank_name(first))
        case Category.ONE_PAIR:
            return pgettext("hand", "Pair of {ranks}", ranks=rank_plural(first))
        case Category.THREE_OF_A_KIND:
            return pgettext("hand", "Three {ranks}", ranks=rank_plural(first))
        case Category.FOUR_OF_A_KIND:
            return pgettext("hand", "Four {ranks}", ranks=rank_plural(first))
        case _:
            return value.category.label


def _detail(value: HandValue) -> str | None:
    """What the short name leaves out, which matters only between hands of one category."""
    first = value.ranks[0]
    match value.category:
        case Category.TWO_PAIR:
            return pgettext("two pair", "{high} and {low}", high=rank_plural(first), low=rank_plural(value.ranks[2]))
        case Category.FULL_HOUSE:
            return pgettext(
                "full house", "{three} over {pair}", three=full_house_rank(first), pair=full_house_rank(value.ranks[3])
            )
        case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
            return pgettext("top card of a straight or flush", "{rank} high", rank=rank_name(first))
        case _:
            return None


def hand_name(value: HandValue) -> str:
    detail = _detail(value)
    if value.category is Category.FULL_HOUSE:
        # Translators: the ranks are the message "{three} over {pair}".
        return pgettext("hand", "Full House, {ranks}", ranks=detail)
    return f"{short_name(value)}, {detail}" if detail else short_name(value)


def a_hand(value: HandValue) -> str:
    """The short name as it stands in a sentence: 'a Flush', 'Two Pair'."""
    first = value.ranks[0]
    match value.category:
        case Category.HIGH_CARD if first == ACE:
            return pgettext("hand, inside a sentence", "Ace-{rank} high", rank=rank_name(value.ranks[1]))
        case Category.HIGH_CARD:
            return pgettext("hand, inside a sentence", "{rank} high", rank=rank_name(first))
        case Category.ONE_PAIR:
            return pgettext("hand, inside a sentence", "a Pair of {ranks}", ranks=rank_plural(first))
        case Category.THREE_OF_A_KIND:
            return pgettext("hand, inside a sentence", "Three {ranks}", ranks=rank_plural(first))
        case Category.FOUR_OF_A_KIND:
            return pgettext("hand, inside a sentence", "Four {ranks}", ranks=rank_plural(first))
        case _:
            return value.category.in_sentence


def comparison(one: HandValue, other: HandValue) -> str:
    """Why the higher of two hands is higher."""
    winner, loser = max(one, other), min(one, other)
    if winner == loser:
        return _("Both have {a_hand}, equal card for card", a_hand=a_hand(winner))
    place = kicker_place(winner, loser)
    if place is not None:
        high, low = rank_name(winner.ranks[place]), rank_name(loser.ranks[place])
        return _("Both have {a_hand}: the {high} kicker beats the {low}", a_hand=a_hand(winner), high=high, low=low)
    if winner.category is loser.category and _detail(winner):
        return _(
            "Both have {a_hand}: {high} beats {low}", a_hand=a_hand(winner), high=_detail(winner), low=_detail(loser)
        )
    if winner.category in (Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND):
        # Translators: the winner is three or four of a kind, such as "Three Nines".
        return sentence(_("{winner} beat {loser}", winner=a_hand(winner), loser=a_hand(loser)))
    return sentence(_("{winner} beats {loser}", winner=a_hand(winner), loser=a_hand(loser)))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(amount: float | Fraction, places: int = 0) -> str:
    """+1,250 or −0.86, with a real minus sign, and no sign on what rounds to nothing."""
    digits = number(amount, "," if isinstance(amount, int) and not places else f",.{places}f").lstrip("-")
    if not set(digits) & set("123456789"):
        return digits
    return ("−" if amount < 0 else "+") + digits


def money(amount: float | Fraction, symbol: str = "", sign: bool = False) -> str:
    """$600 or $7.50: with cents only if it has them. With `sign`, a gain has a plus."""
    cents = round(Fraction(amount) * 100)
    whole, part = divmod(abs(cents), 100)
    mark = "−" if cents < 0 else "+" if cents and sign else ""
    digits = number(whole) + (f"{decimal_mark()}{part:02}" if part else "")
    # Translators: the symbol is a currency sign, such as $.
    return mark + (pgettext("money", "{symbol}{amount}", symbol=symbol, amount=digits) if symbol else digits)


def percent(share: float | Fraction, places: int = 2) -> str:
    """A share in percent. What is merely rare or nearly sure is never rounded to never or always."""
    spec, step = f".{places}%", 10**-places / 100
    rounded = round(float(share) * 100, places)
    if share > 0 and rounded == 0:
        return "<" + number(step, spec)
    if share < 1 and rounded == 100:
        return ">" + number(1 - step, spec)
    return number(share, spec)


def spell_fee(fee: Fraction) -> str:
    """In Antes, exactly if that is short: 0.5 or 1/3."""
    short = f"{float(fee):.6g}"
    return number(fee, ".6g") if Fraction(short) == fee or fee.denominator > 999 else str(fee)


def counted(count: int, noun: str) -> str:
    """English only, for the terminal. A player's text uses `ngettext`."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")

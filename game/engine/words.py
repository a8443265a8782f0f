"""Hands, showdowns and amounts in plain words."""

from fractions import Fraction

from game.engine.cards import ACE, rank_name, rank_plural
from game.engine.hands import Category, HandValue, kicker_place


def short_name(value: HandValue) -> str:
    first = value.ranks[0]
    match value.category:
        case Category.HIGH_CARD:
            return f"Ace-{rank_name(value.ranks[1])} high" if first == ACE else f"{rank_name(first)} high"
        case Category.ONE_PAIR:
            return f"Pair of {rank_plural(first)}"
        case Category.THREE_OF_A_KIND:
            return f"Three {rank_plural(first)}"
        case Category.FOUR_OF_A_KIND:
            return f"Four {rank_plural(first)}"
        case _:
            return value.category.label


def _detail(value: HandValue) -> str | None:
    """What the short name leaves out, which matters only between hands of one category."""
    first = value.ranks[0]
    match value.category:
        case Category.TWO_PAIR:
            return f"{rank_plural(first)} and {rank_plural(value.ranks[2])}"
        case Category.FULL_HOUSE:
            return f"{rank_plural(first)} over {rank_plural(value.ranks[3])}"
        case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
            return f"{rank_name(first)} high"
        case _:
            return None


def hand_name(value: HandValue) -> str:
    detail = _detail(value)
    return f"{short_name(value)}, {detail}" if detail else short_name(value)


def a_hand(value: HandValue) -> str:
    """The short name as it stands in a sentence: 'a Flush', 'Two Pair'."""
    bare = (Category.HIGH_CARD, Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)
    return ("" if value.category in bare else "a ") + short_name(value)


def comparison(one: HandValue, other: HandValue) -> str:
    """Why the higher of two hands is higher."""
    winner, loser = max(one, other), min(one, other)
    if winner == loser:
        return f"Both have {a_hand(winner)}, equal card for card"
    place = kicker_place(winner, loser)
    if place is not None:
        high, low = rank_name(winner.ranks[place]), rank_name(loser.ranks[place])
        return f"Both have {a_hand(winner)}: the {high} kicker beats the {low}"
    if winner.category is loser.category and _detail(winner):
        return f"Both have {a_hand(winner)}: {_detail(winner)} beats {_detail(loser)}"
    verb = "beat" if winner.category in (Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND) else "beats"
    return f"{sentence(a_hand(winner))} {verb} {a_hand(loser)}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(amount: float | Fraction, places: int = 0) -> str:
    """+1,250 or −0.86, with a real minus sign, and no sign on what rounds to nothing."""
    digits = f"{abs(amount):,}" if isinstance(amount, int) and not places else f"{abs(float(amount)):,.{places}f}"
    if not digits.strip("0.,"):
        return digits
    return ("−" if amount < 0 else "+") + digits


def money(amount: float | Fraction, symbol: str = "", sign: bool = False) -> str:
    """$600 or $7.50: with cents only if it has them. With `sign`, a gain has a plus."""
    cents = round(Fraction(amount) * 100)
    whole, part = divmod(abs(cents), 100)
    mark = "−" if cents < 0 else "+" if cents and sign else ""
    return f"{mark}{symbol}{whole:,}.{part:02}".removesuffix(".00")


def percent(share: float | Fraction, places: int = 2) -> str:
    """A share in percent. What is merely rare or nearly sure is never rounded to never or always."""
    text = f"{float(share) * 100:.{places}f}"
    step = 10**-places
    if share > 0 and float(text) == 0:
        return f"<{step:.{places}f}%"
    if share < 1 and float(text) == 100:
        return f">{100 - step:.{places}f}%"
    return text + "%"


def spell_fee(fee: Fraction) -> str:
    """In Antes, exactly if that is short: 0.5 or 1/3."""
    short = f"{float(fee):.6g}"
    return short if Fraction(short) == fee or fee.denominator > 999 else str(fee)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")

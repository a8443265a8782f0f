"""A Voyage's numbers, which can grow without end."""

from game.language import decimal_mark, number

_MOST_IN_FULL = 10**12


def amount(value: int) -> str:
    """In full below a trillion. From there, its first three digits and its power of ten: 1.23e12."""
    digits = str(value)
    return number(value) if value < _MOST_IN_FULL else f"{digits[0]}{decimal_mark()}{digits[1:3]}e{len(digits) - 1}"

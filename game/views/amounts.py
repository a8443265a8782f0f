"""A Voyage's numbers, which can grow without end."""

_MOST_IN_FULL = 10**12


def amount(number: int) -> str:
    """In full below a trillion. From there, its first three digits and its power of ten: 1.23e12."""
    digits = str(number)
    return f"{number:,}" if number < _MOST_IN_FULL else f"{digits[0]}.{digits[1:3]}e{len(digits) - 1}"

"""Whether a table, and bets at it, make sense. Each function gives the cause in one line, or None."""

from collections.abc import Sequence

from game.engine.cards import DECK, HAND_SIZE
from game.engine.hands import Category
from game.engine.rules import (
    FIVE_PLUS_ONE_HANDS,
    JACKPOT_HANDS,
    LEAST_METER,
    MAX_CHIPS,
    MAX_DEAD,
    MAX_FIVE_PLUS_ONE,
    MAX_PAY,
    MAX_RAISE,
    MAX_SHOWN,
    MAX_SWAP_FEE,
    NO_SIDE_BETS,
    RAISE_HANDS,
    Rules,
    SideBets,
)

MAX_STAKE = 100_000


def why_not_table(rules: Rules, ante: int | None = None, side_bets: SideBets = NO_SIDE_BETS) -> str | None:
    """The one check of a table, with the bets that are meant for it if they are known."""
    return (
        _why_not_extras(rules)
        or _why_not_choices(rules)
        or _why_not_pays("The pay table", rules.raise_pays[1:], RAISE_HANDS)
        or _why_not_pays("The bonus", rules.bonus_pays[1:], RAISE_HANDS)
        or _why_not_cap(rules, ante)
        or why_not_stakes(rules.min_ante, rules.max_ante)
        or (None if ante is None else why_not_ante_size(rules, ante))
        or why_not_side_bet_sizes(rules, side_bets)
    )


def why_not_stakes(minimum: int, maximum: int) -> str | None:
    if minimum < 1:
        return "The minimum must be at least 1."
    if maximum > MAX_STAKE:
        return f"The maximum can be at most {MAX_STAKE:,}."
    if minimum > maximum:
        return f"The minimum, {minimum:,}, is above the maximum, {maximum:,}."
    return None


def why_not_ante_size(rules: Rules, ante: int) -> str | None:
    if ante < rules.min_ante:
        return f"The smallest {rules.terms.ante} is {rules.min_ante:,}."
    if ante > rules.max_ante:
        return f"The largest {rules.terms.ante} is {rules.max_ante:,}."
    return None


def why_not_side_bet_sizes(rules: Rules, side_bets: SideBets) -> str | None:
    if side_bets.jackpot and not rules.jackpot:
        return "This table has no jackpot."
    if side_bets.five_plus_one and not rules.five_plus_one:
        return "This table has no 5+1 bonus."
    if not 0 <= side_bets.five_plus_one <= MAX_FIVE_PLUS_ONE:
        return f"The 5+1 bonus takes from 1 to {MAX_FIVE_PLUS_ONE:,}."
    return None


def why_not_seats(rules: Rules, seats: int) -> str | None:
    needed = HAND_SIZE * (seats + 1) + seats * (rules.swap_fee is not None) + rules.dead
    return f"The deck cannot serve {seats} seats and {rules.dead} dead cards." if needed > len(DECK) else None


def _why_not_choices(rules: Rules) -> str | None:
    if not 0 <= rules.shown <= MAX_SHOWN:
        return f"The dealer can show at most {MAX_SHOWN} cards."
    if not 0 <= rules.dead <= MAX_DEAD:
        return f"A table has at most {MAX_DEAD} dead cards."
    if not 0 <= (rules.swap_fee or 0) <= MAX_SWAP_FEE:
        return f"The swap's fee must be from 0 to {MAX_SWAP_FEE} Antes."
    if rules.raise_to is not None and not rules.raise_multiple <= rules.raise_to <= MAX_RAISE:
        return f"The largest Raise must be from {rules.raise_multiple} to {MAX_RAISE} Antes."
    if rules.five_plus_one and not rules.shown:
        return "The 5+1 bonus needs an up card."
    return None


def _why_not_extras(rules: Rules) -> str | None:
    jackpot, five_plus_one = rules.jackpot, rules.five_plus_one
    # A table that always shows the dealer's cards is a home table, whatever it pays.
    if rules.dealer_always_shows:
        extras: dict[str, object] = {"jackpot": jackpot, "5+1 bonus": five_plus_one, "maximum payout": rules.max_payout}
        extras |= {"swap": rules.swap_fee, "choice of Raise": rules.raise_to}
        for name, extra in extras.items():
            if extra is not None:
                return f"The home game has no {name}: that belongs to a casino table."
    if jackpot and not LEAST_METER <= jackpot.meter <= MAX_CHIPS:
        return f"The jackpot's meter must be from {LEAST_METER:,} to {MAX_CHIPS:,}, not {jackpot.meter:,}."
    if jackpot and (refusal := _why_not_pays("The jackpot", jackpot.pays, JACKPOT_HANDS)):
        return refusal
    return _why_not_pays("The 5+1 bonus", five_plus_one.pays, FIVE_PLUS_ONE_HANDS) if five_plus_one else None


def _why_not_pays(name: str, pays: Sequence[int], hands: Sequence[Category]) -> str | None:
    if len(pays) != len(hands):
        return f"{name} needs {len(hands)} pays, {hands[0].label} down to {hands[-1].label}, and has {len(pays)}."
    if not all(0 <= pay <= MAX_PAY for pay in pays):
        return f"{name} must pay from 0 to {MAX_PAY:,} for each hand."
    return None


def _why_not_cap(rules: Rules, ante: int | None) -> str | None:
    if rules.max_payout is None:
        return None
    if rules.max_payout > MAX_CHIPS:
        return f"The maximum payout can be at most {MAX_CHIPS:,}."
    allowed = rules.max_payout // rules.raise_multiple
    largest = max(rules.min_ante, rules.max_ante, ante or 0)
    if largest <= allowed:
        return None
    advice = f": the largest Ante under it is {allowed:,}" if allowed >= rules.min_ante else ""
    stake = largest * rules.raise_multiple
    return f"A maximum payout of {rules.max_payout:,} is below the Raise of {stake:,}{advice}."

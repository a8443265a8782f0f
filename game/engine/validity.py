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
from game.language import _

MAX_STAKE = 100_000


def why_not_table(rules: Rules, ante: int | None = None, side_bets: SideBets = NO_SIDE_BETS) -> str | None:
    """The one check of a table, with the bets that are meant for it if they are known."""
    return (
        _why_not_extras(rules)
        or _why_not_choices(rules)
        or _why_not_pays(_("The pay table"), rules.raise_pays[1:], RAISE_HANDS)
        or _why_not_pays(_("The bonus"), rules.bonus_pays[1:], RAISE_HANDS)
        or _why_not_cap(rules, ante)
        or why_not_stakes(rules.min_ante, rules.max_ante)
        or (None if ante is None else why_not_ante_size(rules, ante))
        or why_not_side_bet_sizes(rules, side_bets)
    )


def why_not_stakes(minimum: int, maximum: int) -> str | None:
    if minimum < 1:
        return _("The minimum must be at least 1.")
    if maximum > MAX_STAKE:
        return _("The maximum can be at most {max_stake:,}.", max_stake=MAX_STAKE)
    if minimum > maximum:
        return _("The minimum, {minimum:,}, is above the maximum, {maximum:,}.", minimum=minimum, maximum=maximum)
    return None


def why_not_ante_size(rules: Rules, ante: int) -> str | None:
    if ante < rules.min_ante:
        return (
            _("The smallest Bet is {min_ante:,}.", min_ante=rules.min_ante)
            if rules.terms.home
            else _("The smallest Ante is {min_ante:,}.", min_ante=rules.min_ante)
        )
    if ante > rules.max_ante:
        return (
            _("The largest Bet is {max_ante:,}.", max_ante=rules.max_ante)
            if rules.terms.home
            else _("The largest Ante is {max_ante:,}.", max_ante=rules.max_ante)
        )
    return None


def why_not_side_bet_sizes(rules: Rules, side_bets: SideBets) -> str | None:
    if side_bets.jackpot and not rules.jackpot:
        return _("This table has no jackpot.")
    if side_bets.five_plus_one and not rules.five_plus_one:
        return _("This table has no 5+1 bonus.")
    if not 0 <= side_bets.five_plus_one <= MAX_FIVE_PLUS_ONE:
        return _("The 5+1 bonus takes from 1 to {max_five_plus_one:,}.", max_five_plus_one=MAX_FIVE_PLUS_ONE)
    return None


def why_not_seats(rules: Rules, seats: int) -> str | None:
    needed = HAND_SIZE * (seats + 1) + seats * (rules.swap_fee is not None) + rules.dead
    return (
        _("The deck cannot serve {seats} seats and {dead} dead cards.", seats=seats, dead=rules.dead)
        if needed > len(DECK)
        else None
    )


def _why_not_choices(rules: Rules) -> str | None:
    if not 0 <= rules.shown <= MAX_SHOWN:
        return _("The dealer can show at most {max_shown} cards.", max_shown=MAX_SHOWN)
    if not 0 <= rules.dead <= MAX_DEAD:
        return _("A table has at most {max_dead} dead cards.", max_dead=MAX_DEAD)
    if not 0 <= (rules.swap_fee or 0) <= MAX_SWAP_FEE:
        return _("The swap's fee must be from 0 to {max_swap_fee} Antes.", max_swap_fee=MAX_SWAP_FEE)
    if rules.raise_to is not None and not rules.raise_multiple <= rules.raise_to <= MAX_RAISE:
        return _(
            "The largest Raise must be from {raise_multiple} to {max_raise} Antes.",
            raise_multiple=rules.raise_multiple,
            max_raise=MAX_RAISE,
        )
    if rules.five_plus_one and not rules.shown:
        return _("The 5+1 bonus needs an up card.")
    return None


def _why_not_extras(rules: Rules) -> str | None:
    jackpot, five_plus_one = rules.jackpot, rules.five_plus_one
    # A table that always shows the dealer's cards is a home table, whatever it pays.
    if rules.dealer_always_shows:
        # Only flags can ask for these, so this stays in English.
        extras: dict[str, object] = {"jackpot": jackpot, "5+1 bonus": five_plus_one, "maximum payout": rules.max_payout}
        extras |= {"swap": rules.swap_fee, "choice of Raise": rules.raise_to}
        for name, extra in extras.items():
            if extra is not None:
                return f"The home game has no {name}: that belongs to a casino table."
    if jackpot and not LEAST_METER <= jackpot.meter <= MAX_CHIPS:
        return _(
            "The jackpot's meter must be from {least_meter:,} to {max_chips:,}, not {meter:,}.",
            least_meter=LEAST_METER,
            max_chips=MAX_CHIPS,
            meter=jackpot.meter,
        )
    if jackpot and (refusal := _why_not_pays(_("The jackpot"), jackpot.pays, JACKPOT_HANDS)):
        return refusal
    return _why_not_pays(_("The 5+1 bonus"), five_plus_one.pays, FIVE_PLUS_ONE_HANDS) if five_plus_one else None


def _why_not_pays(name: str, pays: Sequence[int], hands: Sequence[Category]) -> str | None:
    if len(pays) != len(hands):
        return _(
            "{pay_table} needs {needed} pays, {best} down to {worst}, and has {count}.",
            pay_table=name,
            needed=len(hands),
            best=hands[0].label,
            worst=hands[-1].label,
            count=len(pays),
        )
    if not all(0 <= pay <= MAX_PAY for pay in pays):
        return _("{pay_table} must pay from 0 to {max_pay:,} for each hand.", pay_table=name, max_pay=MAX_PAY)
    return None


def _why_not_cap(rules: Rules, ante: int | None) -> str | None:
    if rules.max_payout is None:
        return None
    if rules.max_payout > MAX_CHIPS:
        return _("The maximum payout can be at most {max_chips:,}.", max_chips=MAX_CHIPS)
    allowed = rules.max_payout // rules.raise_multiple
    largest = max(rules.min_ante, rules.max_ante, ante or 0)
    if largest <= allowed:
        return None
    stake = largest * rules.raise_multiple
    if allowed >= rules.min_ante:
        return _(
            "A maximum payout of {max_payout:,} is below the Raise of {stake:,}: the largest Ante under it is "
            "{allowed:,}.",
            max_payout=rules.max_payout,
            stake=stake,
            allowed=allowed,
        )
    return _(
        "A maximum payout of {max_payout:,} is below the Raise of {stake:,}.", max_payout=rules.max_payout, stake=stake
    )

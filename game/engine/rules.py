"""A game's rules as one value. Settlement, odds, the felt and the rule book all read it."""

from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from game.engine.cards import ACE, KING
from game.engine.hands import Category, HandValue
from game.engine.words import money
from game.language import pgettext

# The hands of each pay table, best first.
RAISE_HANDS = tuple(reversed(Category))[:-1]
JACKPOT_HANDS = (Category.FOUR_OF_A_KIND, Category.FULL_HOUSE, Category.FLUSH)
FIVE_PLUS_ONE_HANDS = RAISE_HANDS[: RAISE_HANDS.index(Category.TWO_PAIR)]
STANDARD_PAYS = (100, 50, 20, 7, 5, 4, 3, 2, 1)
MAX_SEATS = 7
MAX_ANTE = 2500
MAX_PAY = 1_000_000
MAX_CHIPS = 999_999_999
CENTS = 100

JACKPOT_STAKE = 1
# The jackpot's meter is kept in hundredths of a chip. Each jackpot bet adds METER_FEED of them.
HUNDREDTHS, METER_FEED = 100, 70
LEAST_METER = 10_000
# The hands that win a share of the meter: 1 is all of it, and 10 a tenth.
METER_SHARES = {Category.ROYAL_FLUSH: 1, Category.STRAIGHT_FLUSH: 10}
MAX_FIVE_PLUS_ONE = 2500

MAX_SHOWN, MAX_DEAD = 4, 30
# Both in Antes.
MAX_SWAP_FEE, MAX_RAISE = 10, 10


class Qualifier(Enum):
    ACE_KING = "ace-king"
    PAIR = "pair"
    # Only in a Voyage.
    ANY = "any"

    @property
    def floor(self) -> HandValue:
        """A value that the qualifying hands reach, and no others."""
        if self is Qualifier.PAIR:
            return HandValue(Category.ONE_PAIR, ())
        return HandValue(Category.HIGH_CARD, (ACE, KING) if self is Qualifier.ACE_KING else ())

    @property
    def label(self) -> str:
        return {
            Qualifier.ACE_KING: pgettext("qualifies with", "Ace-King"),
            Qualifier.PAIR: pgettext("qualifies with", "a pair"),
            Qualifier.ANY: pgettext("qualifies with", "any hand"),
        }[self]


# The qualifiers that a player can choose for a table.
QUALIFIERS = (Qualifier.ACE_KING, Qualifier.PAIR)


@dataclass(frozen=True)
class Terms:
    """What a game calls its bets and decisions."""

    # The home game has plainer words. A sentence that names a bet is written once for each game.
    home: bool = False

    @property
    def ante(self) -> str:
        return pgettext("bet", "Bet") if self.home else pgettext("bet", "Ante")

    @property
    def raise_bet(self) -> str:
        return pgettext("bet", "Double-up") if self.home else pgettext("bet", "Raise")

    @property
    def raise_(self) -> str:
        return pgettext("decision", "Stay in") if self.home else pgettext("decision", "Raise")

    @property
    def fold(self) -> str:
        return pgettext("decision", "Go out") if self.home else pgettext("decision", "Fold")


@dataclass(frozen=True)
class Jackpot:
    """A side bet of one chip on the player's own five cards."""

    # The meter's starting figure. Each purse keeps its own current one.
    meter: int = 100_000
    # In chips, for JACKPOT_HANDS.
    pays: tuple[int, ...] = (500, 100, 50)

    def prize(self, hand: Category, meter: int) -> int:
        if hand in METER_SHARES:
            return meter // METER_SHARES[hand]
        return self.pays[JACKPOT_HANDS.index(hand)] if hand in JACKPOT_HANDS else 0


@dataclass(frozen=True)
class FivePlusOne:
    """A side bet on the best five of the player's cards and the up card."""

    # To one, for FIVE_PLUS_ONE_HANDS.
    pays: tuple[int, ...] = (1000, 200, 100, 20, 15, 10, 7)

    def odds(self, hand: Category) -> int | None:
        return self.pays[FIVE_PLUS_ONE_HANDS.index(hand)] if hand in FIVE_PLUS_ONE_HANDS else None


class SideBets(NamedTuple):
    """What a player places beside the Ante."""

    jackpot: bool = False
    five_plus_one: int = 0
    # The chips that the jackpot takes. Its prizes are for each of them.
    jackpot_stake: int = JACKPOT_STAKE

    @property
    def total(self) -> int:
        return self.jackpot * self.jackpot_stake + self.five_plus_one


NO_SIDE_BETS = SideBets()


@dataclass(frozen=True)
class Rules:
    name: str
    # The smallest Raise, in Antes.
    raise_multiple: int
    # Both indexed by category: the odds on a winning Raise, and the bonus odds on a winner's whole bet.
    raise_pays: tuple[int, ...]
    bonus_pays: tuple[int, ...]
    # The odds on the Raise when the dealer does not qualify; 0 returns it.
    unqualified_raise_pays: int
    qualifier: Qualifier = Qualifier.ACE_KING
    min_ante: int = 1
    max_ante: int = MAX_ANTE
    dealer_always_shows: bool = False
    terms: Terms = Terms()
    # The most that the Raise can win, in chips.
    max_payout: int | None = None
    jackpot: Jackpot | None = None
    five_plus_one: FivePlusOne | None = None
    # How many of the dealer's cards lie face up, and how many of the rest of the deck.
    shown: int = 1
    dead: int = 0
    # In Antes; None where there is no swap.
    swap_fee: Fraction | None = None
    # The largest Raise, in Antes, where there is a choice.
    raise_to: int | None = None
    # How many chips are written as 1. It is CENTS in a planned visit whose bets have cents.
    unit: int = 1

    def amount(self, chips: int) -> str:
        return money(Fraction(chips, self.unit))

    def net(self, chips: int) -> str:
        return money(Fraction(chips, self.unit), sign=True)

    @property
    def raises(self) -> range:
        return range(self.raise_multiple, (self.raise_to or self.raise_multiple) + 1)

    @property
    def raise_sizes(self) -> str:
        return f"{self.raise_multiple}–{self.raise_to}×" if len(self.raises) > 1 else f"{self.raise_multiple}×"

    def fee(self, ante: int) -> int:
        """For a swap, rounded up to a whole chip."""
        return -(-ante * self.swap_fee.numerator // self.swap_fee.denominator) if self.swap_fee else 0

    @property
    def is_plain(self) -> bool:
        """One up card, and Raise or Fold: the game that the course and its rules of thumb know."""
        choices = self.shown, self.dead, self.swap_fee, len(self.raises)
        return choices == (1, 0, None, 1)

    @property
    def plain(self) -> "Rules":
        """This table with one up card, no dead cards, no swap and one size of Raise."""
        return replace(self, shown=1, dead=0, swap_fee=None, raise_to=None)

    def qualifies(self, dealer: HandValue) -> bool:
        return dealer >= self.qualifier.floor

    @property
    def has_bonus(self) -> bool:
        return any(self.bonus_pays)

    @property
    def pay_table(self) -> tuple[int, ...]:
        """The odds that grow with the hand, by category."""
        return self.bonus_pays if self.has_bonus else self.raise_pays

    @property
    def largest_unharmed_ante(self) -> int | None:
        """The largest Ante at which the maximum payout cuts no win: 0 if there is none, and None without a maximum."""
        if self.max_payout is None:
            return None
        best = self.raises[-1] * max(1, *self.raise_pays, self.unqualified_raise_pays)
        return min(self.max_ante, self.max_payout // best)

    def cap_cuts(self, ante: int) -> bool:
        """Whether the maximum payout cuts any win at this Ante."""
        unharmed = self.largest_unharmed_ante
        return unharmed is not None and ante > unharmed

    def priced_ante(self, ante: int) -> int:
        """The Ante to count this one's odds at. All whose wins are not cut and whose fee is not rounded share one."""
        least = self.swap_fee.denominator if self.swap_fee else 1
        return ante if self.cap_cuts(ante) or ante % least else least

    @property
    def smallest_full_bet(self) -> int:
        """The least that covers an Ante and its Raise."""
        return self.min_ante * (1 + self.raise_multiple)


def casino(
    qualifier: Qualifier = Qualifier.ACE_KING,
    pays: tuple[int, ...] = STANDARD_PAYS,
    max_payout: int | None = None,
    jackpot: Jackpot | None = None,
    five_plus_one: FivePlusOne | None = None,
    *,
    shown: int = 1,
    dead: int = 0,
    swap_fee: Fraction | None = None,
    raise_to: int | None = None,
    min_ante: int = 1,
) -> Rules:
    """The values are not checked here: `why_not_table` says whether the table can be played."""
    raise_multiple = 2
    return Rules(
        name="casino",
        raise_multiple=raise_multiple,
        raise_pays=(*pays[-1:], *reversed(pays)),
        bonus_pays=(0,) * len(Category),
        unqualified_raise_pays=0,
        qualifier=qualifier,
        min_ante=min_ante,
        max_ante=MAX_ANTE if max_payout is None else min(MAX_ANTE, max_payout // raise_multiple),
        max_payout=max_payout,
        jackpot=jackpot,
        five_plus_one=five_plus_one,
        shown=shown,
        dead=dead,
        swap_fee=swap_fee,
        raise_to=None if raise_to == raise_multiple else raise_to,
    )


def home(qualifier: Qualifier = Qualifier.ACE_KING, pays: tuple[int, ...] = STANDARD_PAYS, bonus: bool = True) -> Rules:
    return Rules(
        name="home",
        raise_multiple=1,
        raise_pays=(1,) * len(Category),
        bonus_pays=(0, *reversed(pays)) if bonus else (0,) * len(Category),
        unqualified_raise_pays=1,
        qualifier=qualifier,
        dealer_always_shows=True,
        terms=Terms(home=True),
    )

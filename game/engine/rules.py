"""A game's rules as one value. Settlement, odds, the felt and the rule book all read it."""

from dataclasses import dataclass
from enum import Enum

from game.engine.cards import ACE, KING
from game.engine.hands import Category, HandValue

# Royal Flush down to One Pair.
STANDARD_PAYS = (100, 50, 20, 7, 5, 4, 3, 2, 1)
MAX_SEATS = 7


class Qualifier(Enum):
    ACE_KING = "ace-king"
    PAIR = "pair"

    @property
    def floor(self) -> HandValue:
        """A value that the qualifying hands reach, and no others."""
        if self is Qualifier.PAIR:
            return HandValue(Category.ONE_PAIR, ())
        return HandValue(Category.HIGH_CARD, (ACE, KING))

    @property
    def label(self) -> str:
        return "a pair" if self is Qualifier.PAIR else "Ace-King"


@dataclass(frozen=True)
class Terms:
    """What a game calls its bets and decisions."""

    ante: str = "Ante"
    an_ante: str = "an Ante"
    raise_bet: str = "Raise"
    raise_: str = "Raise"
    fold: str = "Fold"
    raising: str = "raising"
    folding: str = "folding"
    folded: str = "folded"


@dataclass(frozen=True)
class Rules:
    name: str
    raise_multiple: int
    # Both indexed by category: the odds on a winning Raise, and the bonus odds on a winner's whole bet.
    raise_pays: tuple[int, ...]
    bonus_pays: tuple[int, ...]
    # The odds on the Raise when the dealer does not qualify; 0 returns it.
    unqualified_raise_pays: int
    qualifier: Qualifier = Qualifier.ACE_KING
    min_ante: int = 1
    max_ante: int = 2500
    dealer_always_shows: bool = False
    terms: Terms = Terms()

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
    def smallest_full_bet(self) -> int:
        """The least that covers an Ante and its Raise."""
        return self.min_ante * (1 + self.raise_multiple)


def casino(qualifier: Qualifier = Qualifier.ACE_KING, pays: tuple[int, ...] = STANDARD_PAYS) -> Rules:
    return Rules(
        name="casino",
        raise_multiple=2,
        raise_pays=(pays[-1], *reversed(pays)),
        bonus_pays=(0,) * len(Category),
        unqualified_raise_pays=0,
        qualifier=qualifier,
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
        terms=Terms("Bet", "a Bet", "Double-up", "Stay in", "Go out", "staying in", "going out", "went out"),
    )

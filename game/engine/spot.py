"""What one seat knows. Odds, the coach and computer players are given this and nothing more."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.engine.cards import DECK, Card, Cards
from game.engine.rules import NO_SIDE_BETS, Rules, SideBets


class Swap(NamedTuple):
    out: Card
    drawn: Card


@dataclass(frozen=True, slots=True, init=False)
class Spot:
    """Every card that a player has seen in this hand."""

    hand: Cards
    # The dealer's cards that lie face up.
    shown: Cards
    dead: Cards
    # The swap that has been made. Its new card lies in `hand` where the old one did.
    swap: Swap | None

    def __init__(self, hand: Cards, shown: Card | Cards, dead: Cards = (), swap: Swap | None = None) -> None:
        values = hand, (shown,) if isinstance(shown, Card) else shown, dead, swap
        for name, value in zip(("hand", "shown", "dead", "swap"), values, strict=True):
            object.__setattr__(self, name, value)

    @property
    def up(self) -> Card:
        """The dealer's first card. Check `shown` first where a Voyage's house rule may hide it."""
        return self.shown[0]

    @property
    def is_plain(self) -> bool:
        """Five cards and one up card, as at the standard table."""
        return len(self.shown) == 1 and not self.dead and not self.swap

    @property
    def seen(self) -> Cards:
        return self.hand + self.shown + self.dead + ((self.swap.out,) if self.swap else ())

    @property
    def unseen(self) -> Cards:
        seen = set(self.seen)
        return tuple(card for card in DECK if card not in seen)

    @property
    def as_dealt(self) -> "Spot":
        return Spot(self._with(*reversed(self.swap)), self.shown, self.dead) if self.swap else self

    def after(self, out: Card, drawn: Card) -> "Spot":
        return Spot(self._with(out, drawn), self.shown, self.dead, Swap(out, drawn))

    def _with(self, old: Card, new: Card) -> Cards:
        return tuple(new if card == old else card for card in self.hand)


@dataclass(frozen=True, slots=True)
class SeatView:
    rules: Rules
    spot: Spot
    ante: int
    can_raise: bool
    side_bets: SideBets = NO_SIDE_BETS
    # The jackpot as it stood at the deal, in whole chips, if the table has one.
    meter: int | None = None
    # What is left to pay for a swap and a Raise; None is no limit.
    chips: int | None = None

    @property
    def raises(self) -> range:
        """The Raises that the chips cover, in Antes."""
        allowed = self.rules.raises if self.can_raise else range(0)
        return allowed if self.chips is None else range(allowed.start, min(allowed.stop, self.chips // self.ante + 1))

    @property
    def fee(self) -> int:
        """What a swap costs, in chips."""
        return self.rules.fee(self.ante)

    @property
    def can_swap(self) -> bool:
        offered = self.rules.swap_fee is not None and not self.spot.swap
        return offered and (self.chips is None or self.fee <= self.chips)

    def paying_fee(self) -> "SeatView":
        if self.chips is None:
            return self
        left = self.chips - self.fee
        return replace(self, chips=left, can_raise=left >= self.ante * self.rules.raise_multiple)

    def after(self, out: Card, drawn: Card) -> "SeatView":
        return replace(self.paying_fee(), spot=self.spot.after(out, drawn))

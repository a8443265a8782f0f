"""The round's state machine. Each command has one validator, `why_not_...`, which gives the refusal or None."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.engine.bankroll import Purse
from game.engine.deck import Deal, DeckSource
from game.engine.events import (
    AntePlaced,
    Dealt,
    Event,
    Folded,
    HandRecord,
    Raised,
    Revealed,
    RoundEnded,
    Settled,
    TurnBegan,
)
from game.engine.hands import evaluate
from game.engine.rules import Rules
from game.engine.settlement import Decision, Outcome, settle, showdown
from game.engine.spot import SeatView, Spot

MAX_STAKE = 100_000


class RefusedError(Exception):
    """A command that the rules do not allow now. Nothing has changed."""


class Phase(Enum):
    """A table rests only in ANTE and DECIDE; it passes through the others inside one command."""

    ANTE = auto()
    DEAL = auto()
    DECIDE = auto()
    REVEAL = auto()
    SETTLE = auto()


@dataclass
class Seat:
    name: str
    purse: Purse
    sitting_out: bool = False
    # The Ante that the player chose, which comes back when the stakes allow it again.
    chosen_ante: int = 0

    def __post_init__(self) -> None:
        self.chosen_ante = self.purse.ante


def why_not_stakes(minimum: int, maximum: int) -> str | None:
    if minimum < 1:
        return "The minimum must be at least 1."
    if maximum > MAX_STAKE:
        return f"The maximum can be at most {MAX_STAKE:,}."
    if minimum > maximum:
        return f"The minimum, {minimum:,}, is above the maximum, {maximum:,}."
    return None


def _require(refusal: str | None) -> None:
    if refusal:
        raise RefusedError(refusal)


class Table:
    """Seats are numbered from the dealer's left, which is the order of play."""

    def __init__(self, rules: Rules, seats: Sequence[Seat], source: DeckSource) -> None:
        self.rules = rules
        self.seats = tuple(seats)
        self.phase = Phase.ANTE
        self.rounds = 0
        self.house_profit = 0
        # The last round's hands, each private to its seat.
        self.records: tuple[HandRecord, ...] = ()
        self._source = source
        self._deal: Deal | None = None
        self._views: dict[int, SeatView] = {}
        self._decisions: dict[int, Decision] = {}
        self._fit_antes()

    @property
    def turn(self) -> int | None:
        return next((seat for seat in self._views if seat not in self._decisions), None)

    @property
    def playing(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.sitting_out]

    def view(self, seat: int) -> SeatView | None:
        """What a seat knows of the round in play, or of the last one."""
        return self._views.get(seat)

    def why_not_between_hands(self) -> str | None:
        return None if self.phase is Phase.ANTE else "Finish this hand first."

    # Ante

    def means(self, seat: int) -> int:
        """What a seat will have to bet with at the next deal."""
        return self.seats[seat].purse.balance + (self.refill_amount(seat) if self._will_buy_in(seat) else 0)

    def highest_ante(self, seat: int) -> int:
        purse = self.seats[seat].purse
        return self.rules.max_ante if purse.bottomless else min(self.rules.max_ante, self.means(seat))

    def covers_minimum(self, seat: int) -> bool:
        return self.highest_ante(seat) >= self.rules.min_ante

    def highest_with_raise(self, seat: int) -> int:
        """The largest Ante that leaves a Raise, or the minimum if none does."""
        rules, purse = self.rules, self.seats[seat].purse
        covered = rules.max_ante if purse.bottomless else self.means(seat) // (1 + rules.raise_multiple)
        return max(rules.min_ante, min(rules.max_ante, covered))

    def why_not_ante(self, seat: int, amount: int) -> str | None:
        rules = self.rules
        if refusal := self.why_not_between_hands():
            return refusal
        if amount < rules.min_ante:
            return f"The smallest {rules.terms.ante} is {rules.min_ante:,}."
        if amount > rules.max_ante:
            return f"The largest {rules.terms.ante} is {rules.max_ante:,}."
        if amount > self.highest_ante(seat):
            return f"{amount:,} is more than the balance of {self.seats[seat].purse.balance:,}."
        return None

    def set_ante(self, seat: int, amount: int) -> None:
        _require(self.why_not_ante(seat, amount))
        self.seats[seat].purse.ante = self.seats[seat].chosen_ante = amount

    def clear_ante(self, seat: int) -> None:
        _require(self.why_not_between_hands())
        self.seats[seat].purse.ante = self.seats[seat].chosen_ante = 0

    def leaves_no_raise(self, seat: int) -> bool:
        """Whether the Ante waiting at this seat is legal, but too large to Raise behind."""
        purse = self.seats[seat].purse
        legal = self.why_not_ante(seat, purse.ante) is None
        return legal and not purse.bottomless and purse.ante * (1 + self.rules.raise_multiple) > self.means(seat)

    # Between hands

    def why_not_switch(self) -> str | None:
        return self.why_not_between_hands() and "You can switch currency only between hands."

    def switch_purse(self, seat: int, purse: Purse) -> None:
        _require(self.why_not_switch())
        self.seats[seat].purse, self.seats[seat].chosen_ante = purse, purse.ante
        self._fit_antes()

    def why_not_refill(self, seat: int) -> str | None:
        purse = self.seats[seat].purse
        enough = purse.bottomless or purse.balance >= self.rules.smallest_full_bet
        return self.why_not_between_hands() or ("There are still enough chips to play." if enough else None)

    def refill_amount(self, seat: int) -> int:
        return max(self.seats[seat].purse.refill, self.rules.smallest_full_bet)

    def refill(self, seat: int) -> None:
        _require(self.why_not_refill(seat))
        purse = self.seats[seat].purse
        purse.give(self.refill_amount(seat))
        purse.refills += 1
        self.seats[seat].sitting_out = False
        self._fit_antes()

    def sit_out(self, seat: int, out: bool) -> None:
        _require(self.why_not_between_hands())
        self.seats[seat].sitting_out = out

    def set_stakes(self, minimum: int, maximum: int) -> None:
        _require(self.why_not_between_hands() or why_not_stakes(minimum, maximum))
        self.rules = replace(self.rules, min_ante=minimum, max_ante=maximum)
        for seat in self.seats:
            seat.purse.ante = seat.chosen_ante
        self._fit_antes()

    def _will_buy_in(self, seat: int) -> bool:
        purse = self.seats[seat].purse
        return purse.buys_in and purse.balance < self.rules.smallest_full_bet

    def _fit_antes(self) -> None:
        for number, seat in enumerate(self.seats):
            # A seat that cannot cover the minimum keeps its usual Ante for after the refill.
            limit = self.highest_ante(number) if self.covers_minimum(number) else self.rules.max_ante
            seat.purse.ante = max(self.rules.min_ante, min(seat.purse.ante, limit))

    # Deal

    def why_not_deal(self) -> str | None:
        if refusal := self.why_not_between_hands():
            return refusal
        if not self.playing:
            return "Every seat is sitting out."
        for number in self.playing:
            seat = self.seats[number]
            if not self.covers_minimum(number):
                refusal = f"A balance of {seat.purse.balance:,} cannot cover the smallest {self.rules.terms.ante}."
            elif refusal := self.why_not_ante(number, seat.purse.ante):
                refusal = f"Place {self.rules.terms.an_ante} first. {refusal}"
            if refusal:
                return f"{seat.name}: {refusal}" if len(self.seats) > 1 else refusal
        return None

    def deal(self) -> list[Event]:
        _require(self.why_not_deal())
        for number in filter(self._will_buy_in, self.playing):
            self.refill(number)
        self.phase = Phase.DEAL
        self.rounds += 1
        playing = self.playing
        deal = self._deal = self._source.deal(len(playing))
        self._views, self._decisions, self.records = {}, {}, ()
        events: list[Event] = []
        for number, hand in zip(playing, deal.hands, strict=True):
            purse = self.seats[number].purse
            raise_size = purse.ante * self.rules.raise_multiple
            while purse.bottomless and purse.balance < purse.ante + raise_size:
                purse.give(purse.refill)
            purse.balance -= purse.ante
            # Nobody's bet should rise by itself from one that they have played.
            self.seats[number].chosen_ante = min(self.seats[number].chosen_ante, purse.ante)
            spot = Spot(hand, deal.dealer[0])
            self._views[number] = SeatView(self.rules, spot, purse.ante, can_raise=purse.balance >= raise_size)
            events.append(AntePlaced(number, purse.ante, purse.balance))
        self.phase = Phase.DECIDE
        return [*events, Dealt(tuple(playing), deal.dealer[0], deal.origin), TurnBegan(playing[0])]

    # Decide, reveal, settle

    def why_not_decide(self, seat: int, decision: Decision) -> str | None:
        if self.turn is None:
            return "Deal a hand first."
        if seat != self.turn:
            return f"It is {self.seats[self.turn].name}'s turn."
        view = self._views[seat]
        if decision is Decision.RAISE and not view.can_raise:
            needed, left = view.ante * self.rules.raise_multiple, self.seats[seat].purse.balance
            return f"A {self.rules.terms.raise_bet} costs {needed:,}, and the balance is only {left:,}."
        return None

    def decide(self, seat: int, decision: Decision) -> list[Event]:
        _require(self.why_not_decide(seat, decision))
        self._decisions[seat] = decision
        events: list[Event] = [Folded(seat)]
        if decision is Decision.RAISE:
            purse, amount = self.seats[seat].purse, self._views[seat].ante * self.rules.raise_multiple
            purse.balance -= amount
            events = [Raised(seat, amount, purse.balance)]
        if self.turn is not None:
            return [*events, TurnBegan(self.turn)]
        return [*events, *self._finish_round()]

    def _finish_round(self) -> Iterator[Event]:
        assert self._deal is not None
        self.phase = Phase.REVEAL
        dealer = self._deal.dealer
        shown = dealer if self.rules.dealer_always_shows or Decision.RAISE in self._decisions.values() else None
        if shown:
            yield Revealed(shown)
        self.phase = Phase.SETTLE
        for number, view in self._views.items():
            value, raised = evaluate(view.spot.hand), self._decisions[number] is Decision.RAISE
            outcome = showdown(self.rules, value, evaluate(dealer)) if raised else Outcome.FOLD
            settlement = settle(self.rules, outcome, value.category, view.ante)
            purse = self.seats[number].purse
            purse.balance += settlement.staked + settlement.net
            self.house_profit -= settlement.net
            self.records += (
                HandRecord(number, purse.currency, view, self._deal.origin, shown, settlement, purse.balance),
            )
            yield Settled(number, view.spot.hand if raised else None, settlement, purse.balance)
        self._deal = None
        self.phase = Phase.ANTE
        self._fit_antes()
        yield RoundEnded()

"""The round's state machine. Each command has one validator, `why_not_...`, which gives the refusal or None."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto

from game.engine.action import FOLD, Action, Move, as_action, why_not_action
from game.engine.bankroll import Purse
from game.engine.cards import Card
from game.engine.deck import Deal, DeckSource
from game.engine.events import (
    AntePlaced,
    Dealt,
    Event,
    Folded,
    HandRecord,
    MeterMoved,
    Raised,
    Revealed,
    RoundEnded,
    Settled,
    SideBetPlaced,
    Swapped,
    TurnBegan,
)
from game.engine.rules import JACKPOT_STAKE, MAX_FIVE_PLUS_ONE, Rules, SideBets
from game.engine.seat import Seat as Seat
from game.engine.settlement import BetKind, Decision, settle_hand, side_stakes
from game.engine.spot import SeatView, Spot
from game.engine.validity import why_not_ante_size, why_not_seats, why_not_side_bet_sizes, why_not_stakes, why_not_table
from game.language import _, labelled


class RefusedError(Exception):
    """A command that the rules do not allow now. Nothing has changed."""


class Phase(Enum):
    """A table rests only in ANTE and DECIDE; it passes through the others inside one command."""

    ANTE = auto()
    DEAL = auto()
    DECIDE = auto()
    REVEAL = auto()
    SETTLE = auto()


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
        self._decisions: dict[int, Action] = {}
        self._before_swaps: dict[int, SeatView] = {}
        self._fit_bets()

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
        return None if self.phase is Phase.ANTE else _("Finish this hand first.")

    # Ante

    def chips_at_deal(self, seat: int) -> int:
        return self.seats[seat].chips_at_deal(self.rules)

    def highest_ante(self, seat: int) -> int:
        return self.seats[seat].highest_ante(self.rules)

    def covers_minimum(self, seat: int) -> bool:
        return self.highest_ante(seat) >= self.rules.min_ante

    def highest_with_raise(self, seat: int) -> int:
        """The largest Ante that leaves a Raise beside the side bets, or the minimum if none does."""
        return max(self.rules.min_ante, self.seats[seat].highest_ante(self.rules, 1 + self.rules.raise_multiple))

    def why_not_ante(self, seat: int, amount: int) -> str | None:
        if refusal := self.why_not_between_hands() or why_not_ante_size(self.rules, amount):
            return refusal
        if amount > self.highest_ante(seat):
            purse = self.seats[seat].purse
            if side := purse.side_bets.total:
                return _(
                    "{amount:,}, with {side:,} on side bets, is more than the balance of {balance:,}.",
                    amount=amount,
                    side=side,
                    balance=purse.balance,
                )
            return _("{amount:,} is more than the balance of {balance:,}.", amount=amount, balance=purse.balance)
        return None

    def set_ante(self, seat: int, amount: int) -> None:
        _require(self.why_not_ante(seat, amount))
        self.seats[seat].purse.ante = self.seats[seat].chosen_ante = amount

    def clear_ante(self, seat: int) -> None:
        _require(self.why_not_between_hands())
        self.seats[seat].purse.ante = self.seats[seat].chosen_ante = 0

    def leaves_no_raise(self, seat: int) -> bool:
        """Whether the bets waiting at this seat are legal, but leave too little for a Raise."""
        ante = self.seats[seat].purse.ante
        covered = self.seats[seat].highest_ante(self.rules, 1 + self.rules.raise_multiple)
        return self.why_not_ante(seat, ante) is None and ante > covered

    # Side bets

    def meter(self, seat: int) -> int | None:
        """The jackpot for this seat's purse, in whole chips, if the table has one."""
        return self.seats[seat].purse.meter(self.rules.jackpot) if self.rules.jackpot else None

    def highest_five_plus_one(self, seat: int) -> int:
        jackpot = self.seats[seat].purse.side_bets.jackpot * JACKPOT_STAKE
        room = self.seats[seat].room_for_side_bets(self.rules) - jackpot
        return min(MAX_FIVE_PLUS_ONE, room) if self.rules.five_plus_one else 0

    def why_not_side_bets(self, seat: int, bets: SideBets) -> str | None:
        if refusal := self.why_not_between_hands() or why_not_side_bet_sizes(self.rules, bets):
            return refusal
        if bets.total > (room := self.seats[seat].room_for_side_bets(self.rules)):
            return _(
                "Beside the Ante, the balance leaves {room:,} for side bets, not {total:,}.",
                room=room,
                total=bets.total,
            )
        return None

    def set_side_bets(self, seat: int, bets: SideBets) -> None:
        """They stay placed from hand to hand, as the Ante does."""
        _require(self.why_not_side_bets(seat, bets))
        self.seats[seat].purse.side_bets = bets

    # Between hands

    def why_not_switch(self) -> str | None:
        return self.why_not_between_hands() and _("You can switch currency only between hands.")

    def switch_purse(self, seat: int, purse: Purse) -> None:
        _require(self.why_not_switch())
        self.seats[seat].purse, self.seats[seat].chosen_ante = purse, purse.ante
        self._fit_bets()

    def why_not_refill(self, seat: int) -> str | None:
        purse = self.seats[seat].purse
        if not purse.refillable:
            return _("These chips are never refilled.")
        enough = purse.bottomless or purse.balance >= self.rules.smallest_full_bet
        return self.why_not_between_hands() or (_("There are still enough chips to play.") if enough else None)

    def refill_amount(self, seat: int) -> int:
        return self.seats[seat].refill_amount(self.rules)

    def refill(self, seat: int) -> None:
        _require(self.why_not_refill(seat))
        purse = self.seats[seat].purse
        purse.give(self.refill_amount(seat))
        purse.refills += 1
        self.seats[seat].sitting_out = False
        self._fit_bets()

    def sit_out(self, seat: int, out: bool) -> None:
        _require(self.why_not_between_hands())
        self.seats[seat].sitting_out = out

    def why_not_seat(self, count: int) -> str | None:
        return self.why_not_between_hands() or (None if count else _("A table needs one seat at least."))

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Players join or leave. Seats get new numbers, so the last round is forgotten."""
        _require(self.why_not_seat(len(seats)) or why_not_seats(self.rules, len(seats)))
        self.seats, self._views, self.records = tuple(seats), {}, ()
        self._fit_bets()

    def set_stakes(self, minimum: int, maximum: int) -> None:
        _require(self.why_not_between_hands() or why_not_stakes(minimum, maximum))
        self.set_rules(replace(self.rules, min_ante=minimum, max_ante=maximum))

    def why_not_rules(self, rules: Rules) -> str | None:
        return self.why_not_between_hands() or why_not_table(rules)

    def set_rules(self, rules: Rules) -> None:
        """A side bet that the new table lacks is taken back, and does not return by itself."""
        _require(self.why_not_rules(rules))
        self.rules = rules
        for seat in self.seats:
            seat.purse.ante = seat.chosen_ante
        self._fit_bets()

    def _fit_bets(self) -> None:
        for seat in self.seats:
            seat.fit_bets(self.rules)

    # Deal

    def why_not_deal(self) -> str | None:
        if refusal := self.why_not_between_hands():
            return refusal
        if not self.playing:
            return _("Every seat is sitting out.")
        if refusal := why_not_seats(self.rules, len(self.playing)):
            return refusal
        for number in self.playing:
            seat = self.seats[number]
            if not self.covers_minimum(number):
                refusal = (
                    _("A balance of {balance:,} cannot cover the smallest Bet.", balance=seat.purse.balance)
                    if self.rules.terms.home
                    else _("A balance of {balance:,} cannot cover the smallest Ante.", balance=seat.purse.balance)
                )
            elif refusal := self.why_not_ante(number, seat.purse.ante):
                refusal = (
                    _("Place a Bet first.") if self.rules.terms.home else _("Place an Ante first.")
                ) + f" {refusal}"
            if refusal:
                return labelled(seat.name, refusal) if len(self.seats) > 1 else refusal
        return None

    def deal(self) -> list[Event]:
        _require(self.why_not_deal())
        for number in self.playing:
            if self.seats[number].will_buy_in(self.rules):
                self.refill(number)
        self.phase = Phase.DEAL
        self.rounds += 1
        playing = self.playing
        deal = self._deal = self._source.deal(len(playing))
        self._views, self._decisions, self._before_swaps, self.records = {}, {}, {}, ()
        shown, dead = deal.dealer[: self.rules.shown], deal.rest[::-1][: self.rules.dead]
        events: list[Event] = []
        for number, hand in zip(playing, deal.hands, strict=True):
            events += self._take_bets(number, Spot(hand, shown, dead))
        self.phase = Phase.DECIDE
        return [*events, Dealt(tuple(playing), shown, deal.origin, dead), TurnBegan(playing[0])]

    def _take_bets(self, number: int, spot: Spot) -> Iterator[Event]:
        seat, purse = self.seats[number], self.seats[number].purse
        raise_size = purse.ante * self.rules.raise_multiple
        most = purse.ante * (1 + self.rules.raises[-1]) + self.rules.fee(purse.ante) + purse.side_bets.total
        while purse.bottomless and purse.balance < most:
            purse.give(purse.refill)
        # Once a lowered Ante has been played, it must not go back up by itself.
        seat.chosen_ante = min(seat.chosen_ante, purse.ante)
        purse.balance -= purse.ante
        yield AntePlaced(number, purse.ante, purse.balance)
        for kind, stake in side_stakes(purse.side_bets).items():
            purse.balance -= stake
            yield SideBetPlaced(number, kind, stake, purse.balance)
        can_raise = purse.balance >= raise_size
        self._views[number] = SeatView(
            self.rules, spot, purse.ante, can_raise, purse.side_bets, self.meter(number), purse.balance
        )

    # Decide, reveal, settle

    def why_not_decide(self, seat: int, choice: Action | Decision) -> str | None:
        if self.turn is None:
            return _("Deal a hand first.")
        if seat != self.turn:
            return _("It is {name}'s turn.", name=self.seats[self.turn].name)
        return why_not_action(self._views[seat], as_action(self.rules, choice))

    def decide(self, seat: int, choice: Action | Decision) -> list[Event]:
        _require(self.why_not_decide(seat, choice))
        action = as_action(self.rules, choice)
        if action.card:
            return [self._swap(seat, action.card)]
        self._decisions[seat] = action
        events: list[Event] = [Folded(seat)]
        if action.move is Move.RAISE:
            purse, amount = self.seats[seat].purse, self._views[seat].ante * action.multiple
            purse.balance -= amount
            events = [Raised(seat, amount, purse.balance)]
        if self.turn is not None:
            return [*events, TurnBegan(self.turn)]
        return [*events, *self._finish_round()]

    def _swap(self, seat: int, card: Card) -> Swapped:
        assert self._deal is not None
        view, purse = self._views[seat], self.seats[seat].purse
        self._views[seat] = view.after(card, self._deal.rest[len(self._before_swaps)])
        self._before_swaps[seat] = view
        purse.balance -= view.fee
        return Swapped(seat, view.spot.hand.index(card), view.fee, purse.balance)

    def _finish_round(self) -> Iterator[Event]:
        assert self._deal is not None
        self.phase = Phase.REVEAL
        dealer = self._deal.dealer
        shown = dealer if self.rules.dealer_always_shows or set(self._decisions.values()) != {FOLD} else None
        if shown:
            yield Revealed(shown)
        self.phase = Phase.SETTLE
        for number, view in self._views.items():
            raised = self._decisions[number].multiple
            settlement = settle_hand(view, dealer if raised else None, raised)
            purse = self.seats[number].purse
            purse.balance += settlement.staked + settlement.net
            self.house_profit -= settlement.net
            origin, before = self._deal.origin, self._before_swaps.get(number)
            self.records += (
                HandRecord(number, purse.currency, view, origin, shown, settlement, purse.balance, before),
            )
            yield Settled(number, view.spot.hand if raised else None, settlement, purse.balance)
            if self.rules.jackpot and (chip := settlement[BetKind.JACKPOT]).stake:
                purse.move_meter(self.rules.jackpot, prize=chip.stake + chip.net)
                yield MeterMoved(number, purse.meter(self.rules.jackpot))
        self._deal = None
        self.phase = Phase.ANTE
        self._fit_bets()
        yield RoundEnded()

"""One home game: who sits where, who has left, and whom the table is waiting for."""

import secrets

from game.engine.bankroll import Currency, Purse
from game.engine.deck import DeckSource
from game.engine.table import Seat, Table
from game.language.letters import plain_name
from game.profile.mode import Mode
from game.profile.party import Guest
from game.profile.profile import Profile
from game.profile.session import TableSession
from game.scenes.home.form import Form
from game.strategy.playing_styles import PlayingStyle


class Evening:
    def __init__(self, form: Form, shoe: DeckSource, profile: Profile) -> None:
        self.guests, self._chips = form.guests, form.chips()
        # 0 if it lasts until the host ends it.
        self.rounds = form.rounds
        self._phone_names = set(form.phone_names)
        self.table = Table(form.rules, [self._new_seat(guest) for guest in self.guests], shoe)
        self.session = TableSession(self.table, profile, Mode.HOME, self._computers(), self._phones())
        # Their chips still count in the standings, and are theirs again if they come back.
        self.departed: list[Seat] = []
        # Guests whose phones have no page open.
        self.away: set[str] = set()
        # The round and the amount of each bet that a phone has confirmed.
        self._confirmed: dict[str, tuple[int, int]] = {}
        # It tells a late message from an earlier game from one for this.
        self.id = secrets.token_hex(4)
        # Whether it has reached the podium.
        self.ended = False

    @property
    def all_dealt(self) -> bool:
        return 0 < self.rounds <= self.table.rounds

    def seat_of(self, name: str) -> int | None:
        return next((seat for seat, guest in enumerate(self.guests) if guest.name == name), None)

    def rank(self, seat: int) -> int:
        """From 1. Equal results share a place."""
        return 1 + sum(other.purse.profit > self.table.seats[seat].purse.profit for other in self.table.seats)

    # Coming and going, between rounds

    def add_phone(self, name: str) -> None:
        guest, people = Guest(name), [seat for seat in self.departed if not seat.purse.buys_in]
        seat = next((seat for seat in people if plain_name(seat.name) == plain_name(name)), self._new_seat(guest))
        self.departed = [other for other in self.departed if other is not seat]
        seat.name, seat.sitting_out = name, False
        self.guests.append(guest)
        self._phone_names.add(name)
        self.session.reseat([*self.table.seats, seat], self._computers(), self._phones())

    def remove(self, number: int) -> None:
        seats, name = list(self.table.seats), self.guests.pop(number).name
        self.departed.append(seats.pop(number))
        self._phone_names.discard(name)
        self.confirm_bet(name, None)
        self.session.reseat(seats, self._computers(), self._phones())

    # Waiting

    def confirm_bet(self, name: str, amount: int | None) -> None:
        """None takes it back."""
        self._confirmed[name] = self.table.rounds, amount or 0

    def is_ready(self, seat: int) -> bool:
        """A bet that new stakes have moved must be confirmed again."""
        waiting = self.table.seats[seat]
        confirmed = self._confirmed.get(waiting.name) == (self.table.rounds, waiting.purse.ante)
        return confirmed and self.table.covers_minimum(seat)

    def yet_to_bet(self) -> tuple[str, ...]:
        phones = (seat for seat in self.table.playing if seat in self.session.on_phones)
        return tuple(self.guests[seat].name for seat in phones if not self.is_ready(seat))

    def yet_to_decide(self) -> tuple[str, ...]:
        turn, session = self.table.turn, self.session
        later = (seat for seat in self.table.playing if turn is not None and seat >= turn)
        return tuple(
            self.guests[seat].name for seat in later if not (seat in session.computers or seat in session.decided)
        )

    def _new_seat(self, guest: Guest) -> Seat:
        return Seat(guest.name, Purse(Currency.CHIPS, self._chips, self._chips, buys_in=bool(guest.character)))

    def _computers(self) -> dict[int, PlayingStyle]:
        return {seat: guest.character.temperament for seat, guest in enumerate(self.guests) if guest.character}

    def _phones(self) -> list[int]:
        return [seat for seat, guest in enumerate(self.guests) if guest.name in self._phone_names]

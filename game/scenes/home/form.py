"""What the host has filled in on the set-up screen, and what is wrong with it."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from game.engine.parse import InputError, parse_amount
from game.engine.rules import MAX_SEATS, Rules
from game.language import ENGLISH, _, current, number, speaking
from game.profile import party
from game.profile.party import CHARACTERS, Amount, Character, Guest, Party
from game.ui.fields import Entry

_LADDER = [step * 10**power for power in range(7) for step in (1, 2, 5)]


def _usual_name(seat: int) -> str:
    # Translators: a name, of at most 10 characters with its digit.
    return _("Player {number}", number=seat)


def _name_in(language: str, name: str, written_in: str) -> str:
    """A seat's usual name follows the language. Any other is the player's own."""
    with speaking(written_in):
        seat = next((seat for seat in range(1, MAX_SEATS + 1) if _usual_name(seat) == name), None)
    with speaking(language):
        return _usual_name(seat) if seat else name


def _amount_in(language: str, typed: str, written_in: str) -> str:
    """What is not an amount stays as it was typed."""
    try:
        with speaking(written_in):
            amount = parse_amount(typed)
    except InputError:
        return typed
    with speaking(language):
        return typed if language == written_in else number(amount)


@dataclass(eq=False)
class Chair:
    entry: Entry
    character: Character | None
    on_phone: bool = False

    @property
    def guest(self) -> Guest:
        return Guest(self.character.name if self.character else self.entry.value.strip(), self.character)


class Form:
    def __init__(self, kept: Party, seats: int) -> None:
        self.chairs = [Chair(Entry(guest.name, party.NAME_LIMIT), guest.character) for guest in kept.guests[:seats]]
        self.amounts = {field: Entry(typed, 11) for field, typed in kept.typed.items()}
        self.qualifier, self.payouts, self.rounds = kept.qualifier, kept.payouts, kept.rounds
        # What the fields are written in. A profile keeps them in English.
        self._language = ENGLISH
        self.follow_language()
        while len(self.chairs) < seats:
            self.add_chair()

    def follow_language(self) -> None:
        if self._language == current():
            return
        for chair in self.chairs:
            if not chair.on_phone:
                chair.entry.set(_name_in(current(), chair.entry.value, self._language))
        for entry in self.amounts.values():
            entry.set(_amount_in(current(), entry.value, self._language))
        self._language = current()

    def to_keep(self) -> Party:
        guests = tuple(
            Guest(_name_in(ENGLISH, chair.entry.value, self._language), chair.character)
            for chair in self.chairs
            if not chair.on_phone
        )
        typed = {field: _amount_in(ENGLISH, entry.value, self._language) for field, entry in self.amounts.items()}
        return Party(guests, typed, self.qualifier, self.payouts, self.rounds)

    @property
    def guests(self) -> list[Guest]:
        return [chair.guest for chair in self.chairs]

    @property
    def phone_names(self) -> list[str]:
        return [chair.entry.value for chair in self.chairs if chair.on_phone]

    def seat_phones(self, names: Collection[str]) -> None:
        """These guests get a chair each, and no other phone keeps one. At a full table, a computer makes room."""
        self.chairs = [chair for chair in self.chairs if not chair.on_phone or chair.entry.value in names]
        for name in names:
            if name not in self.phone_names:
                if len(self.chairs) == MAX_SEATS:
                    self.chairs.remove([chair for chair in self.chairs if chair.character][-1])
                self.chairs.append(Chair(Entry(name, party.NAME_LIMIT), None, on_phone=True))
        if not self.chairs:
            self.add_chair()

    @property
    def rules(self) -> Rules:
        """With the stakes, once they can be read."""
        rules = party.house_rules(self.payouts, self.qualifier)
        with suppress(InputError):
            minimum, maximum = self._stakes()
            return replace(rules, min_ante=minimum, max_ante=maximum)
        return rules

    def chips(self) -> int:
        return party.read_chips(self.amounts[Amount.CHIPS].value, self._stakes()[0])

    def add_chair(self) -> None:
        """The first is a person's, and the others start as computers'."""
        names = {chair.entry.value for chair in self.chairs}
        name = next(name for name in map(_usual_name, count(1)) if name not in names)
        self.chairs.append(Chair(Entry(name, party.NAME_LIMIT), self._free_character() if self.chairs else None))

    def set_kind(self, chair: Chair, computer: bool) -> None:
        chair.character = (chair.character or self._free_character()) if computer else None

    def next_character(self, chair: Chair) -> None:
        assert chair.character
        chair.character = self._free_character(CHARACTERS.index(chair.character) + 1) or chair.character

    def step(self, field: Amount, direction: int) -> None:
        amount, ladder = 0, _LADDER[::direction]
        with suppress(InputError):
            amount = parse_amount(self.amounts[field].value)
        self.amounts[field].set(number(next((rung for rung in ladder if (rung - amount) * direction > 0), ladder[-1])))

    def seat_problem(self, seat: int) -> str | None:
        return party.name_problem(self.guests, seat)

    def amount_problem(self) -> tuple[str | None, list[Amount]]:
        """What is wrong with the amounts, if anything, and the fields at fault."""
        checks: list[tuple[Callable[[], object], list[Amount]]] = [
            (partial(parse_amount, entry.value), [field]) for field, entry in self.amounts.items()
        ]
        checks += [(self._stakes, [Amount.MINIMUM, Amount.MAXIMUM]), (self.chips, [Amount.CHIPS])]
        for check, fields in checks:
            try:
                check()
            except InputError as error:
                return str(error), fields
        return None, []

    def why_not_start(self) -> str | None:
        for seat in range(len(self.chairs)):
            if problem := self.seat_problem(seat):
                return _("Seat {number}: {problem}", number=seat + 1, problem=problem)
        return self.amount_problem()[0]

    def _stakes(self) -> tuple[int, int]:
        return party.read_stakes(self.amounts[Amount.MINIMUM].value, self.amounts[Amount.MAXIMUM].value)

    def _free_character(self, start: int = 0) -> Character | None:
        seated = [chair.character for chair in self.chairs]
        return next((who for who in CHARACTERS[start:] + CHARACTERS[:start] if who not in seated), None)

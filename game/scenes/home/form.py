"""What the host has filled in on the set-up screen, and what is wrong with it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from game.engine.parse import InputError, parse_amount
from game.engine.rules import Qualifier, Rules
from game.profile import party
from game.profile.party import CHARACTERS, Character, Guest, Payouts
from game.ui.fields import Entry

CHIPS, MINIMUM, MAXIMUM = "Starting chips", "Table minimum", "Table maximum"
_LADDER = [step * 10**power for power in range(7) for step in (1, 2, 5)]


@dataclass(eq=False)
class Chair:
    entry: Entry
    character: Character | None

    @property
    def guest(self) -> Guest:
        return Guest(self.character.name if self.character else self.entry.value.strip(), self.character)


class Form:
    def __init__(self, seats: int) -> None:
        self.chairs: list[Chair] = []
        for _ in range(seats):
            self.add_chair()
        self.amounts = {CHIPS: Entry("1,000", 11), MINIMUM: Entry("5", 11), MAXIMUM: Entry("100", 11)}
        self.qualifier, self.payouts = Qualifier.ACE_KING, Payouts.BONUS

    @property
    def guests(self) -> list[Guest]:
        return [chair.guest for chair in self.chairs]

    @property
    def rules(self) -> Rules:
        """With the stakes, once they can be read."""
        rules = party.house_rules(self.payouts, self.qualifier)
        with suppress(InputError):
            minimum, maximum = self._stakes()
            return replace(rules, min_ante=minimum, max_ante=maximum)
        return rules

    def chips(self) -> int:
        return party.read_chips(self.amounts[CHIPS].value, self._stakes()[0])

    def add_chair(self) -> None:
        """The first is a person's, and the others start as computers'."""
        names = {chair.entry.value for chair in self.chairs}
        name = next(name for number in count(1) if (name := f"Player {number}") not in names)
        self.chairs.append(Chair(Entry(name, party.NAME_LIMIT), self._free_character() if self.chairs else None))

    def set_kind(self, chair: Chair, computer: bool) -> None:
        chair.character = (chair.character or self._free_character()) if computer else None

    def next_character(self, chair: Chair) -> None:
        assert chair.character
        chair.character = self._free_character(CHARACTERS.index(chair.character) + 1) or chair.character

    def step(self, label: str, direction: int) -> None:
        amount, ladder = 0, _LADDER[::direction]
        with suppress(InputError):
            amount = parse_amount(self.amounts[label].value)
        self.amounts[label].set(f"{next((rung for rung in ladder if (rung - amount) * direction > 0), ladder[-1]):,}")

    def seat_problem(self, number: int) -> str | None:
        return party.name_problem(self.guests, number)

    def amount_problem(self) -> tuple[str | None, list[str]]:
        """What is wrong with the amounts, if anything, and the labels of the fields at fault."""
        checks: list[tuple[Callable[[], object], list[str]]] = [
            (partial(parse_amount, entry.value), [label]) for label, entry in self.amounts.items()
        ]
        checks += [(self._stakes, [MINIMUM, MAXIMUM]), (self.chips, [CHIPS])]
        for check, labels in checks:
            try:
                check()
            except InputError as error:
                return str(error), labels
        return None, []

    def why_not_start(self) -> str | None:
        for number in range(len(self.chairs)):
            if problem := self.seat_problem(number):
                return f"Seat {number + 1}: {problem}"
        return self.amount_problem()[0]

    def _stakes(self) -> tuple[int, int]:
        return party.read_stakes(self.amounts[MINIMUM].value, self.amounts[MAXIMUM].value)

    def _free_character(self, start: int = 0) -> Character | None:
        seated = [chair.character for chair in self.chairs]
        return next((who for who in CHARACTERS[start:] + CHARACTERS[:start] if who not in seated), None)

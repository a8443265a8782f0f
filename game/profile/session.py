"""Playing at a table with no screen: computer players take their turns, and the profile records each settled hand."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from game.engine.action import Action
from game.engine.events import Event
from game.engine.settlement import Decision
from game.engine.table import Seat, Table
from game.profile.mode import Mode
from game.profile.profile import Profile, RecordedHand
from game.strategy.playing_styles import PlayingStyle


@dataclass
class TableSession:
    table: Table
    profile: Profile
    mode: Mode
    computers: Mapping[int, PlayingStyle] = field(default_factory=dict)
    on_phones: Collection[int] = ()
    # What guests on phones have decided in this round. Each decision waits here for its seat's turn.
    decided: dict[int, Decision] = field(default_factory=dict)
    # How many hints the coach has given for the hand in play.
    hints: int = 0
    # The last round's hands, until the next deal.
    recorded_hands: tuple[RecordedHand, ...] = ()

    def __post_init__(self) -> None:
        self._place_computer_bets()

    @property
    def people(self) -> list[int]:
        """The seats that are played at this screen."""
        return [seat for seat in range(len(self.table.seats)) if not (seat in self.computers or seat in self.on_phones)]

    @property
    def lone_person(self) -> int | None:
        """The seat of the only person at the table, if there is just one. Their cards lie face up."""
        return self.people[0] if self.people and not self.has_guests else None

    @property
    def has_guests(self) -> bool:
        return bool(self.on_phones) or len(self.people) > 1

    @property
    def over(self) -> bool:
        """Whether the last hand at this table has been played."""
        return False

    def why_not_deal(self) -> str | None:
        return self.table.why_not_deal()

    def deal(self) -> list[Event]:
        events = self.table.deal()
        self.hints, self.recorded_hands, self.decided = 0, (), {}
        return self._play_on(events)

    def decide(self, choice: Action | Decision) -> list[Event]:
        return self._play_on(self.table.decide(self.table.turn or 0, choice))

    def abandon(self) -> None:
        """Leave in mid-round: people who have not decided fold, and the round is settled."""
        while self.table.turn is not None:
            self.decide(self.decided.get(self.table.turn, Decision.FOLD))

    def reseat(self, seats: Sequence[Seat], computers: Mapping[int, PlayingStyle], on_phones: Collection[int]) -> None:
        self.table.reseat(seats)
        self.computers, self.on_phones, self.decided, self.recorded_hands = computers, on_phones, {}, ()

    def set_stakes(self, minimum: int, maximum: int) -> None:
        self.table.set_stakes(minimum, maximum)
        self._place_computer_bets()

    def _play_on(self, events: list[Event]) -> list[Event]:
        table = self.table
        while (seat := table.turn) is not None and seat in self.computers and (view := table.view(seat)):
            events += table.decide(seat, self.computers[seat].decide(view))
        if self.mode is Mode.TABLE:
            self.profile.undecided = None if table.turn is None else table.view(0)
        if table.turn is None:
            self.recorded_hands = tuple(self.profile.record(hand, self.mode, self.hints > 0) for hand in table.records)
            self._place_computer_bets()
        return events

    def _place_computer_bets(self) -> None:
        """A computer player always keeps enough chips back to Raise."""
        for seat, computer in self.computers.items():
            usual = self.table.rules.min_ante * computer.usual_bet
            self.table.set_ante(seat, min(usual, self.table.highest_with_raise(seat)))

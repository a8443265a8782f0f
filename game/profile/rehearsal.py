"""A planned visit, played with chips of its own: the same bets on every hand, until the last hand or going broke."""

from dataclasses import replace
from fractions import Fraction

from game.engine.bankroll import Currency, Purse
from game.engine.deck import DeckSource
from game.engine.events import Event, MeterMoved
from game.engine.table import Seat, Table
from game.language import _
from game.profile.mode import Mode
from game.profile.profile import Profile, RecordedHand
from game.profile.session import TableSession
from game.strategy.plan import Plan


class Rehearsal(TableSession):
    def __init__(self, plan: Plan, bankroll: int, profile: Profile, source: DeckSource) -> None:
        self.plan, self.bankroll = plan, bankroll
        self.purse = Purse(
            Currency.CHIPS, bankroll, refill=0, refillable=False, ante=plan.ante, side_bets=plan.side_bets
        )
        self.played: list[RecordedHand] = []
        super().__init__(Table(plan.played_rules, [Seat("You", self.purse)], source), profile, Mode.REHEARSAL)

    @property
    def net(self) -> int:
        return sum(hand.record.settlement.net for hand in self.played)

    @property
    def broke(self) -> bool:
        return len(self.played) < self.plan.hands and self.bankroll + self.net < self.plan.needed

    @property
    def over(self) -> bool:
        return self.broke or len(self.played) == self.plan.hands

    @property
    def compared_with(self) -> Plan:
        """A rehearsal that was ended early is compared with visits of its own length."""
        return self.plan if self.over else replace(self.plan, hands=len(self.played))

    @property
    def mistakes(self) -> list[RecordedHand]:
        """The costliest first."""
        return sorted((hand for hand in self.played if hand.grade.mistake), key=lambda hand: -hand.grade.cost)

    @property
    def cost_of_mistakes(self) -> Fraction:
        """In chips, on average."""
        return sum((hand.grade.cost for hand in self.mistakes), Fraction(0)) * self.plan.ante

    def why_not_deal(self) -> str | None:
        return _("This visit is over.") if self.over else super().why_not_deal()

    def _play_on(self, events: list[Event]) -> list[Event]:
        events = super()._play_on(events)
        if self.table.turn is None:
            self.played += self.recorded_hands
        # As in the plan, the meter stands still.
        self.purse.meters.clear()
        return [event for event in events if not isinstance(event, MeterMoved)]

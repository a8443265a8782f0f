"""Turns the player's commands at a table into engine calls, and hands their events to the animator."""

from collections.abc import Callable, Mapping

from game.engine.action import Action
from game.engine.bankroll import Currency
from game.engine.events import Event
from game.engine.settlement import BetKind, Decision, side_stakes
from game.engine.table import Phase
from game.language import _, later
from game.profile.profile import RecordedHand
from game.profile.session import TableSession
from game.scenes.context import Context
from game.scenes.table.animator import TableAnimator
from game.scenes.table.board import Board, SeatBoard
from game.scenes.table.layout import Layout
from game.scenes.table.moves import Moves
from game.scenes.table.venue import Venue
from game.ui.timeline import Script, Timeline
from game.views.ambient import Ambient
from game.views.banter import Banter
from game.views.dealer import Dealer
from game.views.hand import CardStyle

_BUSY = later("One moment.")


class TableController:
    def __init__(
        self,
        context: Context,
        session: TableSession,
        layout: Layout,
        venue: Venue,
        timeline: Timeline,
        shown: Callable[[], None],
    ) -> None:
        self.context, self.stage, self.session = context, context.stage, session
        self.table, self.layout, self.venue = session.table, layout, venue
        self.board = Board([SeatBoard() for __ in self.table.seats], unit=self.table.rules.unit)
        self.ambient = Ambient()
        self.dealer, banter = Dealer(venue.dealer, self.ambient), Banter(context.profile.hands_played)
        # The seat that the betting controls work for.
        self.bettor = next(iter(session.people), None)
        # Chips that move during betting must not block input, so they have a timeline of their own.
        self.flourishes = Moves(self.stage, Timeline(), self.board, self.dealer, banter)
        self._moves = Moves(self.stage, timeline, self.board, self.dealer, banter)
        self.timeline = timeline
        self._odds_for_guests = False
        self._animator = TableAnimator(self._moves, session, layout, context.preferences, shown)

    @property
    def busy(self) -> bool:
        return self.timeline.busy

    @property
    def betting(self) -> bool:
        return not self.busy and self.table.phase is Phase.ANTE

    @property
    def shown(self) -> tuple[RecordedHand, ...]:
        """The last round's hands, once the board has caught up with them."""
        return self.session.recorded_hands if self.board.finished else ()

    @property
    def lagging(self) -> bool:
        """Whether the engine has settled a round that the screen has not finished showing."""
        return self.busy and bool(self.session.recorded_hands) and not self.board.finished

    @property
    def currency(self) -> Currency:
        return self.table.seats[0].purse.currency

    @property
    def deck(self) -> CardStyle:
        return CardStyle(self.currency, self.context.preferences.four_colour)

    @property
    def shows_odds(self) -> bool:
        """A table with guests has a switch of its own, which starts off whatever the host's own setting is."""
        return self._odds_for_guests if self.session.has_guests else self.context.preferences.learning

    def switch_odds(self) -> None:
        if self.session.has_guests:
            self._odds_for_guests = not self._odds_for_guests
        else:
            self.context.preferences.learning = not self.context.preferences.learning

    def why_not_betting(self) -> str | None:
        return str(_BUSY) if self.busy else self.table.why_not_between_hands()

    def shown_balance(self, seat: int) -> int:
        return round(self.board.seats[seat].balance) if self.busy else self.table.seats[seat].purse.balance

    def counting(self, seat: int) -> bool:
        """Whether a seat's balance is between two amounts."""
        return self.busy and self.board.seats[seat].balance % 1 != 0

    def shown_meter(self) -> int | None:
        meter = self.table.meter(0)
        return round(self.board.meter) if self.busy and meter is not None else meter

    def shown_stakes(self, seat: int) -> Mapping[BetKind, int]:
        """The chips on a seat's spots: the waiting bets between hands, and the board's during one."""
        if not self.betting or self.session.over:
            return self.board.seats[seat].stakes
        waiting = self.table.seats[seat]
        payable = not waiting.sitting_out and self.table.why_not_ante(seat, waiting.purse.ante) is None
        return {BetKind.ANTE: waiting.purse.ante * payable, **side_stakes(waiting.purse.side_bets)}

    def clear_board(self) -> None:
        self.flourishes.timeline.skip()
        self.board.reset()

    def rearrange(self, layout: Layout, seats: list[SeatBoard]) -> None:
        """After players have joined or left. The last round's cards move with their seats."""
        self.flourishes.timeline.skip()
        self.layout = self._animator.layout = layout
        self.board.seats, self.bettor = seats, next(iter(self.session.people), None)
        for seat, place in zip(seats, layout.seats, strict=True):
            for sprite, (x, y) in zip(seat.cards, place.cards.places, strict=False):
                sprite.x, sprite.y, sprite.width = x, y, place.cards.width

    def clear_results(self) -> None:
        """Last hand's results would be misread beside a new bet."""
        for seat in self.board.seats:
            seat.paid = ()

    def why_not_deal(self) -> str | None:
        return str(_BUSY) if self.busy else self.session.why_not_deal()

    def deal(self) -> None:
        self.flourishes.timeline.skip()
        self.board.finished, self.board.meter = False, self.table.meter(0) or 0
        for seat, shown in zip(self.table.seats, self.board.seats, strict=True):
            shown.balance = seat.purse.balance
        self._perform(self.session.deal())

    def why_not_decide(self, choice: Action | Decision) -> str | None:
        turn = self.table.turn
        if self.busy:
            return str(_BUSY)
        if turn is not None and turn in self.session.on_phones:
            return _("{name} decides on their phone.", name=self.table.seats[turn].name)
        # Pause before the next person's turn, so that a double press cannot decide their hand.
        if turn is not None and not self.board.deciding:
            return _("{name}, peek at your cards first.", name=self.table.seats[turn].name)
        return self.table.why_not_decide(turn or 0, choice)

    def decide(self, choice: Action | Decision) -> None:
        self._perform(self.session.decide(choice))

    def toggle_peek(self) -> None:
        seat = self.table.turn
        view = self.table.view(seat) if seat is not None else None
        if seat is not None and view:
            self._start(self._animator.hide() if self.board.looking == seat else self._animator.peek(seat, view))

    def close_private_hand(self) -> None:
        """Nobody should come back to the table and find somebody's hand open."""
        if self.session.lone_person is None and self.table.turn is not None:
            self.timeline.skip()
            self.timeline.play(self._animator.hide())
            self.timeline.skip()

    def _perform(self, events: list[Event]) -> None:
        self._start(self._animator.perform(events, self.currency))

    def _start(self, script: Script) -> None:
        moves = self._moves
        moves.last_cue = None
        self.timeline.play(script)
        # At instant speed this finishes the script, so the very next press counts.
        self.timeline.advance(self.context.preferences.paced(0))
        if self.context.preferences.instant and moves.last_cue:
            self.stage.audio.play(moves.last_cue)

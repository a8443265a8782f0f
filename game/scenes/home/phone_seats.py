"""The seats that phones play: their commands go to the engine, and their states come from the board, which lags."""

from collections.abc import Mapping

from game.engine.action import as_action, why_not_action
from game.engine.rules import MAX_SEATS
from game.engine.settlement import Decision
from game.language import Message, later
from game.phones.commands import Command, Do
from game.phones.state import Hand, NextBet, Placed, Seated, Standby, State
from game.profile.party import Guest
from game.scenes.home.evening import Evening
from game.scenes.table.board import SeatBoard
from game.scenes.table.layout import ring
from game.scenes.table.scene import TableScene

_DECISIONS = {Do.STAY_IN: Decision.RAISE, Do.GO_OUT: Decision.FOLD}


class PhoneSeats:
    """The `Seating` of an open table."""

    def __init__(self, evening: Evening, scene: TableScene) -> None:
        self._evening, self._scene, self._controller = evening, scene, scene.controller
        self._table, self._session = evening.table, evening.session
        # Each guest's finished hand, until they turn to the next bet.
        self._last_hands: dict[str, Hand | None] = {}
        self._waiting_for: tuple[str, ...] = ()

    @property
    def is_open(self) -> bool:
        return self._scene in self._controller.stage.scenes

    @property
    def _takes_bets(self) -> bool:
        return self._controller.betting and not self._evening.all_dealt

    @property
    def _round_id(self) -> str:
        return f"{self._evening.id}-{self._table.rounds}"

    def others(self) -> list[Guest]:
        return [guest for seat, guest in enumerate(self._evening.guests) if seat not in self._session.on_phones]

    # Commands

    def obey(self, name: str, command: Command) -> Message | None:
        """A command that is late, or comes a second time, does nothing and is not answered."""
        seat = self._evening.seat_of(name)
        if seat is None or command.round_id != self._round_id:
            return None
        self._controller.ambient.touch()
        if command.do in _DECISIONS:
            return self.decide(seat, _DECISIONS[command.do])
        return self.prepare(seat, command.do, command.amount) if self._takes_bets else None

    def decide(self, seat: int, decision: Decision) -> Message | None:
        view = self._table.view(seat)
        if view is None or self._table.turn is None or seat in self._session.decided:
            return None
        if why_not_action(view, as_action(view.rules, decision)):
            return later("You have too few chips to stay in.")
        self._session.decided[seat] = decision
        return None

    def prepare(self, seat: int, do: Do, amount: int = 0) -> Message | None:
        """Whatever is done between rounds."""
        table, name, audio = self._table, self._evening.guests[seat].name, self._controller.stage.audio
        if do in (Do.BET, Do.READY):
            if table.seats[seat].sitting_out or table.why_not_ante(seat, amount):
                return later("The table cannot take that bet.")
            table.set_ante(seat, amount)
            audio.play("chip")
        elif do is Do.BUY_IN:
            if table.why_not_refill(seat):
                return None
            table.refill(seat)
            audio.play("refill")
        else:
            table.sit_out(seat, do is Do.SIT_OUT)
        self._evening.confirm_bet(name, amount if do is Do.READY else None)
        self._controller.board.seats[seat].paid = ()
        self._last_hands.pop(name, None)
        return None

    # Every frame

    def update(self, connected: Mapping[str, bool]) -> bool:
        evening, controller = self._evening, self._controller
        evening.away = {name for name in connected if not connected[name]}
        newcomers = [name for name in connected if evening.seat_of(name) is None] if self._takes_bets else []
        for name in newcomers:
            self._seat(name)
        # A table stands still under a dialog.
        played = controller.stage.top is self._scene and not controller.busy and self._play_on()
        self._waiting_for = evening.yet_to_bet() if controller.betting else evening.yet_to_decide()
        return played or bool(newcomers)

    def _play_on(self) -> bool:
        """Plays the decision whose turn has come, or deals if nobody at this screen has a bet to place."""
        table, session = self._table, self._session
        if table.turn in session.decided:
            self._controller.decide(session.decided[table.turn])
            return True
        people = [seat for seat in table.playing if seat not in session.computers]
        if self._takes_bets and people and all(map(self._evening.is_ready, people)) and not session.why_not_deal():
            self._controller.deal()
            return True
        return False

    # Coming and going

    def _seat(self, name: str) -> None:
        evening, controller = self._evening, self._controller
        if len(evening.guests) == MAX_SEATS:
            self.remove(max(self._session.computers))
        evening.add_phone(name)
        shown = SeatBoard(profit=self._table.seats[-1].purse.profit)
        controller.rearrange(ring(len(evening.guests)), [*controller.board.seats, shown])
        controller.dealer.say(later("Welcome, {name}!", name=name))
        controller.stage.audio.play("refill")

    def remove(self, seat: int) -> None:
        self._last_hands.pop(self._evening.guests[seat].name, None)
        self._evening.remove(seat)
        staying = [shown for number, shown in enumerate(self._controller.board.seats) if number != seat]
        self._controller.rearrange(ring(len(staying)), staying)

    # What each phone shows

    def keep_results(self) -> None:
        self._last_hands = {self._evening.guests[seat].name: self._hand(seat) for seat in self._session.on_phones}

    def state(self, name: str) -> State:
        evening, controller, table = self._evening, self._controller, self._table
        seat = evening.seat_of(name)
        if seat is None:
            return Standby.BEFORE_GAME if evening.all_dealt else Standby.NEXT_ROUND
        hand = self._last_hands.get(name) if controller.betting else self._hand(seat)
        balance = table.seats[seat].purse.balance
        if hand and not hand.settlement:
            # The engine's balance may have the result in it already.
            view = hand.view
            balance = (view.chips or 0) - view.ante * view.rules.raise_multiple * (hand.decision is Decision.RAISE)
        next_bet = self._next_bet(seat) if self._takes_bets else None
        waits = next_bet.ready if next_bet else hand and hand.decision
        return Seated(
            self._round_id,
            table.rounds + bool(next_bet and not hand),
            evening.rounds,
            table.rules,
            balance,
            hand,
            next_bet,
            self._waiting_for if waits else (),
            controller.shows_odds,
            controller.context.preferences.four_colour,
        )

    def last_word(self, name: str) -> State | None:
        """What a guest's phone says once this table has closed, or None if they never sat at it."""
        evening, seat = self._evening, self._evening.seat_of(name)
        if seat is None or seat not in self._session.on_phones:
            return None
        placed = Placed(evening.rank(seat), len(evening.guests), self._table.seats[seat].purse.profit)
        return placed if evening.ended else Standby.TABLE_CLOSED

    def _hand(self, seat: int) -> Hand | None:
        view, board = self._table.view(seat), self._controller.board
        if view is None:
            return None
        shown = tuple(sprite.card for sprite in board.dealer.cards if sprite.card) if board.dealer.value else ()
        return Hand(view, shown or view.spot.shown, self._session.decided.get(seat), board.seats[seat].settlement)

    def _next_bet(self, seat: int) -> NextBet:
        table = self._table
        return NextBet(
            table.seats[seat].purse.ante,
            table.highest_ante(seat),
            table.leaves_no_raise(seat),
            self._evening.is_ready(seat),
            table.seats[seat].sitting_out,
            0 if table.why_not_refill(seat) else table.refill_amount(seat),
        )

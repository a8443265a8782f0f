"""Turns the engine's events into motion on the board. It never moves money: that has already happened."""

from collections.abc import Callable, Sequence

from game.engine.bankroll import Currency
from game.engine.cards import DECK, HAND_SIZE, Cards, a_rank
from game.engine.events import AntePlaced, Dealt, Event, Folded, Raised, Revealed, RoundEnded, Settled, TurnBegan
from game.engine.hands import Category, HandValue, evaluate, kicker_place, made_count
from game.engine.rules import Rules
from game.engine.settlement import BetKind, Decision, Fate, Outcome, showdown
from game.engine.spot import SeatView
from game.engine.words import hand_name, short_name
from game.profile.sitting import Sitting
from game.scenes.table.board import Board, HandBoard, SeatBoard
from game.scenes.table.layout import Layout
from game.scenes.table.moves import CHIPS, FLIP, SLIDE, Moves
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.timeline import Script, Timeline

_CARD_GAP, _WHOLE_DEAL = 0.06, 1.0
_REVEAL_GAP, BREATH, _THINKING = 0.16, 0.3, 0.3
_LAST_LOOK = 0.1
_QUIET = {Outcome.NO_QUALIFY: "no-qualify", Outcome.TIE: "push", Outcome.LOSE: "loss"}
_FANFARES = ("win-small", "win-medium", "win-big", "win-big")
# The least hand for each size of celebration.
_SIZES = (Category.HIGH_CARD, Category.THREE_OF_A_KIND, Category.FULL_HOUSE, Category.ROYAL_FLUSH)


def hangs_on_last_card(rules: Rules, hands: Sequence[Cards], shown: Cards) -> bool:
    """Whether any unseen card could still change a result. It reads only cards that are face up."""
    seen = {*shown, *(card for hand in hands for card in hand)}
    dealers = {evaluate((*shown, last)) for last in DECK if last not in seen}
    if not hands:
        return len({rules.qualifies(dealer) for dealer in dealers}) > 1
    return any(len({showdown(rules, player, dealer) for dealer in dealers}) > 1 for player in map(evaluate, hands))


def telling_places(value: HandValue, against: HandValue | None) -> set[int]:
    """The arranged cards that decide a showdown: the made ones, and the kicker that counts."""
    made = set(range(made_count(value)))
    if against is None:
        return made
    if value == against:
        return set(range(HAND_SIZE))
    place = kicker_place(value, against)
    return made if place is None else made | {place}


class Director:
    def __init__(
        self,
        stage: Stage[Scene],
        timeline: Timeline,
        sitting: Sitting,
        layout: Layout,
        board: Board,
        ended: Callable[[], None],
    ):
        self._timeline, self._sitting, self._board, self._ended = timeline, sitting, board, ended
        self._layout = layout
        self.moves = Moves(stage, timeline, layout, board)

    @property
    def _rules(self) -> Rules:
        return self._sitting.table.rules

    @property
    def _alone(self) -> bool:
        return len(self._layout.seats) == 1

    def perform(self, events: Sequence[Event], currency: Currency) -> Script:
        for event in events:
            match event:
                case AntePlaced():
                    self._board.seats[event.seat].ante = event.amount
                    self._timeline.tween(self._board.seats[event.seat], 0.2, balance=event.balance)
                case Dealt():
                    yield from self._deal(event)
                case TurnBegan():
                    yield from self._turn(event.seat)
                case Raised():
                    yield from self._raise(event)
                case Folded():
                    yield from self._fold(event.seat)
                case Revealed():
                    yield from self._reveal(event.dealer)
                case Settled():
                    yield from self._settle(event, currency)
                case RoundEnded():
                    self._board.finished = True
                    self._board.turn = self._board.looking = self._board.view = None
                    self._ended()

    def peek(self, seat: int, view: SeatView) -> Script:
        yield from self.moves.turn_up(self._board.seats[seat], view.spot.hand)
        self._name(self._board.seats[seat])
        self._board.looking, self._board.view = seat, view

    def hide(self) -> Script:
        """Close the hand that is being peeked at, if there is one."""
        seat = self._board.looking
        if seat is not None and seat != self._sitting.lone_person:
            self._board.looking = self._board.view = None
            yield from self.moves.turn_down(self._board.seats[seat])

    def _name(self, hand: HandBoard) -> None:
        assert hand.value
        hand.label = hand_name(hand.value) if self._alone else short_name(hand.value)

    def _deal(self, event: Dealt) -> Script:
        board, moves, person = self._board, self.moves, self._sitting.lone_person
        self._timeline.play(moves.clear_away())
        board.dealer, board.origin, board.finished = HandBoard(), event.origin, False
        for number, seat in enumerate(board.seats):
            seat.new_round(playing=number in event.seats)
        moves.cue("shuffle", telling=True)
        yield 0.08
        view = self._sitting.table.view(person) if person is not None else None
        gap = min(_CARD_GAP, _WHOLE_DEAL / (HAND_SIZE * (len(event.seats) + 1)))
        for place in range(HAND_SIZE):
            for number in event.seats:
                card = view.spot.hand[place] if view and number == person else None
                self._timeline.play(moves.deal_card(board.seats[number], self._layout.seats[number].cards, place, card))
                yield gap
            self._timeline.play(moves.deal_card(board.dealer, self._layout.dealer, place, None if place else event.up))
            yield gap
        yield SLIDE + FLIP - 2 * gap
        board.dealer.label = f"Dealer shows {a_rank(event.up.rank)}"
        if view and person is not None:
            yield from moves.sort(board.seats[person], self._layout.seats[person].cards)
            self._name(board.seats[person])

    def _turn(self, seat: int) -> Script:
        self._board.turn = seat
        if seat in self._sitting.computers:
            yield _THINKING
            return
        if not self._alone:
            self.moves.cue("turn", telling=True)
        if seat == self._sitting.lone_person:
            self._board.looking, self._board.view = seat, self._sitting.table.view(seat)

    def _raise(self, event: Raised) -> Script:
        seat, place = self._board.seats[event.seat], self._layout.seats[event.seat]
        seat.decision = Decision.RAISE

        def push_chips() -> Script:
            self._timeline.tween(seat, CHIPS, balance=event.balance)
            yield from self.moves.fly(event.amount, place.purse, place.raised, place.chip)
            seat.raised = event.amount
            self.moves.cue("chip")

        self._timeline.play(push_chips())
        yield from self.hide()
        yield 0.14

    def _fold(self, number: int) -> Script:
        seat, place = self._board.seats[number], self._layout.seats[number]
        seat.decision = Decision.FOLD
        self.moves.cue("fold", telling=True)
        yield from self.hide()
        self.moves.spotlight(seat, set(), winner=False)
        ante, seat.ante = seat.ante, 0
        self._timeline.play(self.moves.fly(ante, place.ante, self._layout.tray, place.chip, vanish=True))
        yield 0.14

    def _reveal(self, cards: Cards) -> Script:
        board, dealer = self._board, self._board.dealer
        board.turn, dealer.label = None, "The dealer reveals…"
        staying = [seat for seat in board.seats if seat.decision is Decision.RAISE and seat.value]
        open_hands = [tuple(sprite.card for sprite in seat.cards if sprite.card) for seat in staying]
        for place in range(1, HAND_SIZE - 1):
            self._timeline.play(self.moves.flip(dealer.cards[place], cards[place]))
            yield _REVEAL_GAP
        if hangs_on_last_card(self._rules, open_hands, cards[:-1]):
            yield BREATH
        yield from self.moves.flip(dealer.cards[-1], cards[-1])
        yield _LAST_LOOK
        yield from self.moves.sort(dealer, self._layout.dealer)
        assert dealer.value
        standing = "qualifies" if self._rules.qualifies(dealer.value) else "does not qualify"
        dealer.label = f"{hand_name(dealer.value)} · {standing}"

    def _settle(self, event: Settled, currency: Currency) -> Script:
        board, seat, outcome = self._board, self._board.seats[event.seat], event.settlement.outcome
        board.turn = event.seat
        if event.hand and not seat.value:
            yield from self.moves.turn_up(seat, event.hand)
            self._name(seat)
        seat.settlement = event.settlement
        seat.profit += event.settlement.net
        board.house_profit -= event.settlement.net
        self._timeline.tween(seat, 0.16, result_in=1)
        if outcome is not Outcome.FOLD:
            self._show_why(seat, outcome)
            self._sound_result(event.seat, outcome, currency)
        self._timeline.play(self._move_chips(event))
        yield 0 if self._alone else 0.12 if outcome is Outcome.FOLD else 0.36

    def _show_why(self, seat: SeatBoard, outcome: Outcome) -> None:
        player, dealer = seat.value, self._board.dealer
        assert player and dealer.value
        if outcome is Outcome.NO_QUALIFY:
            self.moves.spotlight(dealer, set(), winner=False)
            return
        self.moves.spotlight(seat, telling_places(player, dealer.value), winner=outcome is Outcome.WIN)
        against = player if self._alone else None
        self.moves.spotlight(dealer, telling_places(dealer.value, against), self._alone and outcome is Outcome.LOSE)

    def _sound_result(self, number: int, outcome: Outcome, currency: Currency) -> None:
        value, place = self._board.seats[number].value, self._layout.seats[number]
        if number in self._sitting.computers:
            return
        if outcome is not Outcome.WIN or value is None:
            self.moves.cue(_QUIET[outcome], telling=True)
            return
        size = sum(value.category >= least for least in _SIZES)
        self.moves.cue(_FANFARES[size - 1], telling=True)
        self._timeline.play(self.moves.celebrate(size, currency, [place.ante, place.raised]))

    def _move_chips(self, event: Settled) -> Script:
        seat, place, paid = self._board.seats[event.seat], self._layout.seats[event.seat], event.settlement
        spots, tray = {BetKind.ANTE: place.ante, BetKind.RAISE: place.raised}, self._layout.tray
        if paid.outcome is Outcome.FOLD:
            return
        if won := [bet for bet in paid.bets if bet.fate is Fate.WON]:
            for bet in won:
                self._timeline.play(self.moves.fly(bet.net, tray, spots[bet.kind], place.chip))
            yield CHIPS
            self.moves.cue("chip")
            seat.ante, seat.raised = (paid[kind].stake + paid[kind].net for kind in spots)
            yield 0.16
        self.moves.cue("sweep")
        for bet in paid.bets:
            amount, to = (bet.stake, tray) if bet.fate is Fate.LOST else (bet.stake + bet.net, place.purse)
            self._timeline.play(self.moves.fly(amount, spots[bet.kind], to, place.chip, True))
        seat.ante = seat.raised = 0
        yield self._timeline.tween(seat, CHIPS + 0.08, balance=event.balance)

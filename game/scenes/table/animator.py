"""Turns the engine's events into motion on the board. It never moves money: that has already happened."""

from collections.abc import Callable, Sequence

from game.art.dealer import Expression, Grip
from game.engine.bankroll import Currency
from game.engine.cards import DECK, HAND_SIZE, Cards
from game.engine.events import (
    AntePlaced,
    Dealt,
    Event,
    Folded,
    MeterMoved,
    Raised,
    Revealed,
    RoundEnded,
    Settled,
    SideBetPlaced,
    Swapped,
    TurnBegan,
)
from game.engine.hands import Category, arrange, evaluate, made_count
from game.engine.rules import Rules
from game.engine.settlement import BetKind, Decision, showdown
from game.engine.spot import SeatView
from game.language import later
from game.profile.preferences import Preferences
from game.profile.session import TableSession
from game.scenes.table.layout import DEALER, SHOE, Layout
from game.scenes.table.moves import Moves
from game.scenes.table.paying import Paying
from game.ui.timeline import Script
from game.views.banter import TableEvent
from game.views.card_moves import CHIPS, FLIP, SLIDE, SORT, SWEEP, HandBoard

_CARD_GAP, _WHOLE_DEAL = 0.05, 1.1
_REVEAL_GAP, BREATH, _THINKING, _LAST_LOOK = 0.16, 0.28, 0.34, 0.06
_NEW_CARD_LOOK = 0.2
_SHOE_LIP = SHOE[0] - 40, SHOE[1] - 14
_BESIDE_SHOE = SHOE[0] - 100, SHOE[1]
_CARD_TOP = DEALER.centre[1] - 52
_BIG_DEAL = Category.THREE_OF_A_KIND


def hangs_on_last_card(rules: Rules, hands: Sequence[Cards], shown: Cards) -> bool:
    """Whether any unseen card could still change a result. It reads only cards that are face up."""
    seen = {*shown, *(card for hand in hands for card in hand)}
    dealers = {evaluate((*shown, last)) for last in DECK if last not in seen}
    if not hands:
        return len({rules.qualifies(dealer) for dealer in dealers}) > 1
    return any(len({showdown(rules, player, dealer) for dealer in dealers}) > 1 for player in map(evaluate, hands))


class TableAnimator:
    def __init__(
        self,
        moves: Moves,
        session: TableSession,
        layout: Layout,
        preferences: Preferences,
        ended: Callable[[], None],
    ) -> None:
        self._moves, self._timeline, self._board = moves, moves.timeline, moves.board
        self._session, self.layout, self._preferences, self._ended = session, layout, preferences, ended

    @property
    def _alone(self) -> bool:
        return len(self.layout.seats) == 1 and self._session.lone_person is not None

    def perform(self, events: Sequence[Event], currency: Currency) -> Script:
        board, house_had = self._board, self._board.house_profit
        for event in events:
            match event:
                case AntePlaced() | SideBetPlaced():
                    kind = event.kind if isinstance(event, SideBetPlaced) else BetKind.ANTE
                    board.seats[event.seat].stakes[kind] = event.amount
                    # Seven balances counting down at once would be noise.
                    self._timeline.tween(board.seats[event.seat], SWEEP * self._alone, balance=event.balance)
                case Dealt():
                    yield from self._deal(event)
                case TurnBegan():
                    yield from self._turn(event.seat)
                case Swapped():
                    yield from self._swap(event)
                case Raised():
                    yield from self._raise(event)
                case Folded():
                    yield from self._fold(event.seat)
                case Revealed():
                    yield from self._reveal(event.dealer)
                case Settled():
                    yield from self._settle(event, currency)
                case MeterMoved():
                    self._timeline.tween(board, 0.2, meter=event.meter)
                case RoundEnded():
                    if not self._alone and self._moves.dealer.expression is Expression.CALM:
                        self._moves.remark(
                            TableEvent.HOUSE_UP if board.house_profit > house_had else TableEvent.HOUSE_DOWN
                        )
                    board.finished = True
                    board.turn = board.looking = board.view = None
                    self._ended()

    def peek(self, seat: int, view: SeatView) -> Script:
        hand = self._board.seats[seat]
        yield from self._moves.turn_up(hand, arrange(view.spot.hand))
        hand.value = evaluate(view.spot.hand)
        self._board.looking, self._board.view, self._board.peeked = seat, view, view

    def hide(self) -> Script:
        """Close the hand that is being peeked at, if there is one."""
        seat = self._board.looking
        if seat is not None and seat != self._session.lone_person:
            self._board.looking = self._board.view = None
            yield from self._moves.turn_down(self._board.seats[seat])

    def _deal(self, event: Dealt) -> Script:
        board, moves, dealer, person = self._board, self._moves, self._moves.dealer, self._session.lone_person
        moves.clear_away(*board.seats)
        board.reset()
        board.origin, board.rules = event.origin, self._session.table.rules
        dealer.say("")
        moves.cue("shuffle", telling=True)
        view = self._session.table.view(person) if person is not None else None
        reading = self._preferences.read_own_cards and self._alone
        own = (view.spot.hand if reading else arrange(view.spot.hand)) if view else None
        # For one player the dealer stays turned to the shoe, and only his arm moves.
        dealer.right.turned_to = _BESIDE_SHOE if self._alone else None
        yield from self._lay(event, own)
        if event.dead:
            board.dead = event.dead
            self._timeline.tween(board, SLIDE, dead_in=1)
        for sprite in board.dealer.cards:
            sprite.in_perspective = True
        yield moves.reach((DEALER.places[0][0], _CARD_TOP), Grip.PINCH, SLIDE - _CARD_GAP)
        dealer.right.turned_to = None
        yield FLIP / 2
        moves.rest(0.2)
        if own and person is not None and not reading:
            self._announce(board.seats[person], own)
        elif self._alone:
            moves.remark(TableEvent.DECIDE)

    def _lay(self, event: Dealt, own: Cards | None) -> Script:
        """`own` are the cards that turn face up for the one person at the table."""
        board, moves, dealer, person = self._board, self._moves, self._moves.dealer, self._session.lone_person
        gap = min(_CARD_GAP, _WHOLE_DEAL / (HAND_SIZE * len(event.seats)))
        yield moves.reach(_SHOE_LIP, Grip.PINCH, 0.12)
        for number in event.seats:
            spread = self.layout.seats[number].cards
            dealer.reach(self._timeline, dealer.right, (spread.centre[0] + 90, 330), gap * HAND_SIZE, Grip.PINCH)
            for place in range(HAND_SIZE):
                moves.deal_card(board.seats[number], spread, place, own[place] if own and number == person else None)
                yield gap
        yield moves.reach(_SHOE_LIP, Grip.PINCH, 0.09 if self._alone else 0.18)
        # His own row he lays from the shoe's end, so that the up card comes last.
        dealer.reach(self._timeline, dealer.right, (DEALER.places[2][0], _CARD_TOP), _CARD_GAP * HAND_SIZE, Grip.PINCH)
        for place in reversed(range(HAND_SIZE)):
            moves.deal_card(board.dealer, DEALER, place, event.shown[place] if place < len(event.shown) else None)
            yield _CARD_GAP
        board.dealer.cards.reverse()

    def _announce(self, hand: HandBoard, cards: Cards) -> None:
        """A made hand is shown off as it lands. The dealer keeps quiet about it unless the player sits alone."""
        value = hand.value = evaluate(cards)
        big = value.category >= _BIG_DEAL
        if value.category > Category.HIGH_CARD:
            for sprite in hand.cards[: made_count(value)]:
                self._moves.pop(sprite, glow=0.6 * big, seconds=0.18)
        if big:
            self._moves.cue("big-deal", telling=True)
        if self._alone:
            self._moves.remark(TableEvent.BIG_DEAL if big else TableEvent.DECIDE)

    def _turn(self, seat: int) -> Script:
        self._board.turn = seat
        if not self._alone:
            self._moves.dealer.say(later("Your turn, {name}.", name=self._session.table.seats[seat].name))
        if seat in self._session.computers or seat in self._session.decided:
            yield _THINKING
            return
        if not self._alone:
            self._moves.cue("turn", telling=True)
        if seat == self._session.lone_person:
            self._board.looking, self._board.view = seat, self._session.table.view(seat)

    def _swap(self, event: Swapped) -> Script:
        """The fee lies on its spot until the settlement."""
        board, moves, place = self._board, self._moves, self.layout.seats[event.seat]
        seat, view = board.seats[event.seat], self._session.table.view(event.seat)
        assert view and view.spot.swap
        number = [sprite.card for sprite in seat.cards].index(view.spot.swap.out)
        named, seat.value = seat.value, None
        moves.dealer.say("")
        if event.fee:
            self._timeline.play(self._push_chips(event.seat, BetKind.SWAP, event.fee, event.balance))
        for sprite in seat.cards:
            self._timeline.tween(sprite, SORT, glow=0, lift=0)
        yield from moves.take_card(seat, number, _SHOE_LIP)
        moves.deal_card(seat, place.cards, number, view.spot.swap.drawn)
        seat.cards.insert(number, seat.cards.pop())
        moves.rest(SLIDE)
        yield SLIDE + FLIP
        if named:
            yield _NEW_CARD_LOOK
            yield from moves.sort(seat, place.cards)
            self._announce(seat, view.spot.hand)
        board.view = view

    def _push_chips(self, number: int, kind: BetKind, amount: int, balance: int) -> Script:
        seat, place = self._board.seats[number], self.layout.seats[number]
        self._timeline.tween(seat, CHIPS, balance=balance)
        yield from self._moves.fly(amount, place.purse, place.spots[kind], place.chip)
        seat.stakes[kind] = amount
        self._moves.cue("chip")

    def _raise(self, event: Raised) -> Script:
        seat = self._board.seats[event.seat]
        seat.decision, seat.face = Decision.RAISE, Expression.SLY
        self._timeline.play(self._push_chips(event.seat, BetKind.RAISE, event.amount, event.balance))
        yield from self._decided(event.seat)

    def _fold(self, number: int) -> Script:
        seat = self._board.seats[number]
        seat.decision = Decision.FOLD
        self._moves.cue("fold", telling=True)
        self._moves.dim_all_but(seat, ())
        yield from self._decided(number)

    def _decided(self, number: int) -> Script:
        seat, self._board.peeked = self._board.seats[number], None
        if self._board.dead and self._alone:
            # Fade the dead cards out: the decision is made, and the result needs their room.
            self._timeline.tween(self._board, SORT, dead_in=0)
        if number == self._session.lone_person and seat.value is None:
            self._timeline.play(self._moves.sort(seat, self.layout.seats[number].cards))
            yield SORT
        yield from self.hide()
        yield 0.02 if self._alone else 0.14

    def _reveal(self, cards: Cards) -> Script:
        board, moves, dealer = self._board, self._moves, self._board.dealer
        board.turn = None
        if self._alone:
            moves.dealer.say("")
        else:
            moves.remark(TableEvent.SHOWDOWN)
        staying = [seat for seat in board.seats if seat.decision is Decision.RAISE and seat.value]
        open_hands = [tuple(sprite.card for sprite in seat.cards if sprite.card) for seat in staying]
        for place in range(self._session.table.rules.shown, HAND_SIZE):
            yield moves.reach((DEALER.places[place][0] + 1, _CARD_TOP), Grip.PINCH, _REVEAL_GAP)
            if place == HAND_SIZE - 1 and hangs_on_last_card(self._session.table.rules, open_hands, cards[:-1]):
                yield BREATH
            self._timeline.play(moves.flip(dealer.cards[place], cards[place]))
        yield FLIP
        moves.rest()
        yield _LAST_LOOK
        yield from moves.sort(dealer, DEALER)

    def _settle(self, event: Settled, currency: Currency) -> Script:
        board, seat = self._board, self._board.seats[event.seat]
        board.turn = event.seat
        if event.hand and not seat.value:
            yield from self._moves.turn_up(seat, arrange(event.hand))
            seat.value = evaluate(event.hand)
        paying = Paying(self._moves, event, self.layout.seats[event.seat], currency, self._alone)
        view = self._session.table.view(event.seat)
        assert view
        yield from (paying.for_computer() if event.seat in self._session.computers else paying.for_person(view.spot))
        yield 0 if self._alone else 0.4 if event.hand else 0.15

"""Shows one seat's settlement: why it came out so, and each bet paid or swept where it lies."""

from game.art.dealer import CHEER_RIGHT, Expression, Grip
from game.engine.bankroll import Currency
from game.engine.cards import HAND_SIZE
from game.engine.events import Settled
from game.engine.hands import Category, HandValue, kicker_place, made_count
from game.engine.settlement import Bet, BetKind, Fate, Outcome, Settlement
from game.engine.spot import Spot
from game.scenes.table import celebration
from game.scenes.table.board import SeatBoard
from game.scenes.table.layout import TRAY, SeatPlace
from game.scenes.table.moves import Moves
from game.scenes.table.tiers import Occasion, Tier, occasion, paid_for_its_cards
from game.ui.timeline import Script, linear
from game.views.banter import TableEvent
from game.views.card_moves import CHIPS

_POP_GAP = 0.11
_SHRUG = (150, -46)
_QUIET_SOUNDS = {Outcome.TIE: "push", Outcome.LOSE: "loss"}
_CHEERS = {Tier.SMALL: TableEvent.WIN, Tier.POPPING: TableEvent.GOOD_WIN, Tier.BANNER: TableEvent.GOOD_WIN}
_FACES = {Outcome.WIN: Expression.SMILE, Outcome.NO_QUALIFY: Expression.SMILE, Outcome.LOSE: Expression.SORRY}


def telling_places(value: HandValue, against: HandValue | None) -> set[int]:
    """The arranged cards that decide a showdown: the made ones, and the kicker that counts."""
    made = set(range(made_count(value)))
    if against is None:
        return made
    if value == against:
        return set(range(HAND_SIZE))
    place = kicker_place(value, against)
    return made if place is None else made | {place}


def moment_of(paid: Settlement, value: HandValue, tier: Tier) -> TableEvent:
    if tier >= Tier.GRAND:
        return TableEvent.GREAT_WIN
    match paid.outcome:
        case _ if paid_for_its_cards(paid):
            return _CHEERS.get(tier, TableEvent.WIN)
        case Outcome.NO_QUALIFY if paid[BetKind.ANTE].fate is Fate.RETURNED:
            return TableEvent.UNPAID
        case Outcome.NO_QUALIFY:
            return TableEvent.UNANSWERED if value.category >= Category.STRAIGHT else TableEvent.NO_QUALIFY
        case _ if tier > Tier.QUIET:
            return TableEvent.SIDE_WIN
        case Outcome.TIE:
            return TableEvent.TIE
        case Outcome.LOSE:
            return TableEvent.BAD_BEAT if value.category >= Category.TWO_PAIR else TableEvent.LOSE
        case _:
            return TableEvent.FOLD


class Paying:
    def __init__(self, moves: Moves, event: Settled, place: SeatPlace, currency: Currency, alone: bool) -> None:
        self._moves, self._event, self._place, self._currency, self._alone = moves, event, place, currency, alone
        self._paid, self._seat = event.settlement, moves.board.seats[event.seat]

    def for_person(self, spot: Spot) -> Script:
        """Shows a person's result: the dealer's line, a sound and any celebration."""
        moves, seat = self._moves, self._seat
        self._announce()
        if seat.value is None:
            moves.timeline.play(self._move_chips())
            return
        earned = occasion(self._paid, spot)
        moment = moment_of(self._paid, seat.value, earned.tier)
        if self._alone or moment in (TableEvent.UNANSWERED, TableEvent.GREAT_WIN):
            moves.remark(moment)
        yield from self._light_cards(earned.tier, honoured=moment is TableEvent.UNANSWERED)
        self._sound(earned.tier, moment)
        yield from self._celebrate(earned)
        if moment is TableEvent.UNANSWERED:
            yield moves.dealer.open_hands(moves.timeline, _SHRUG, 0.2) + 0.45
        if self._alone:
            yield from self._move_chips()
        else:
            moves.timeline.play(self._move_chips())

    def for_computer(self) -> Script:
        self._announce()
        self._moves.timeline.play(self._move_chips())
        yield from self._light_cards(Tier.QUIET, honoured=False)

    def _announce(self) -> None:
        seat, paid = self._seat, self._paid
        seat.settlement = paid
        seat.profit += paid.net
        self._moves.board.house_profit -= paid.net
        great = paid.outcome is Outcome.WIN and seat.value and seat.value.category >= Category.STRAIGHT
        seat.face = Expression.WOW if great else _FACES.get(paid.outcome, seat.face)
        self._moves.timeline.tween(seat, 0.14, result_in=1)

    def _light_cards(self, tier: Tier, honoured: bool) -> Script:
        moves, seat, dealer, outcome = self._moves, self._seat, self._moves.board.dealer, self._paid.outcome
        if outcome is Outcome.FOLD or not seat.value or not dealer.value:
            return
        places = telling_places(seat.value, None if outcome is Outcome.NO_QUALIFY else dealer.value)
        if outcome is Outcome.NO_QUALIFY:
            moves.dim_all_but(dealer, ())
        else:
            moves.dim_all_but(seat, places)
            theirs = telling_places(dealer.value, seat.value if self._alone else None)
            moves.dim_all_but(dealer, theirs)
        seat.winner = paid_for_its_cards(self._paid) or honoured
        for step, place in enumerate(sorted(places) if seat.winner else ()):
            moves.pop(seat.cards[place])
            if tier >= Tier.POPPING or honoured:
                moves.climb("pop", step)
                yield _POP_GAP

    def _sound(self, tier: Tier, moment: TableEvent) -> None:
        if moment is TableEvent.UNANSWERED:
            self._moves.cue("honour", telling=True)
        elif tier is Tier.SMALL and self._paid.outcome is Outcome.NO_QUALIFY:
            self._moves.cue("no-qualify", telling=True)
        elif sound := celebration.FANFARES.get(tier) or _QUIET_SOUNDS.get(self._paid.outcome):
            self._moves.cue(sound, telling=True)

    def _celebrate(self, earned: Occasion) -> Script:
        moves = self._moves
        if earned.tier >= Tier.GRAND:
            moves.timeline.tween(
                self._seat, celebration.counted_after(earned.tier), linear, balance=self._event.balance
            )
            yield from celebration.spectacle(moves, earned, self._paid.net, self._place, self._currency)
            self._seat.counted = 1
        elif earned.tier is Tier.BANNER:
            moves.timeline.play(celebration.banner(moves, earned, self._place, self._currency))
            yield moves.dealer.open_hands(moves.timeline, CHEER_RIGHT, 0.2) + 0.5

    def _move_chips(self) -> Script:
        moves, seat, paid = self._moves, self._seat, self._paid
        if lost := [bet for bet in paid.bets if bet.fate is Fate.LOST]:
            yield from _sweep(moves, seat, self._place, lost)
        won = [bet for bet in paid.bets if bet.fate is Fate.WON]
        if won and self._alone and not seat.counted and paid.net > 0:
            moves.timeline.play(moves.count_up(seat, CHIPS * len(won) + 0.2))
        else:
            seat.counted = 1
        for bet in won:
            if self._alone:
                yield from self._pay(bet)
            else:
                moves.timeline.play(self._pay(bet))
        yield 0 if self._alone or not won else CHIPS + 0.1
        seat.paid = tuple(bet.kind for bet in paid.bets if bet.stake)
        moves.rest()
        if seat.stakes:
            yield 0.2
            moves.cue("sweep")
            for kind, amount in seat.stakes.items():
                moves.timeline.play(
                    moves.fly(amount, self._place.spots[kind], self._place.purse, self._place.chip, True)
                )
            seat.stakes = {}
            yield moves.timeline.tween(seat, CHIPS, balance=self._event.balance)

    def _pay(self, bet: Bet) -> Script:
        moves, spot = self._moves, self._place.spots[bet.kind]
        yield moves.reach((TRAY[0] + 40, TRAY[1] - 20), Grip.PINCH, 0.09)
        moves.reach(spot, Grip.PUSH, CHIPS * 0.7)
        yield from moves.fly(bet.net, TRAY, spot, self._place.chip)
        moves.cue("chip")
        self._seat.stakes[bet.kind] = bet.stake + bet.net
        self._seat.paid += (bet.kind,)


def _sweep(moves: Moves, seat: SeatBoard, place: SeatPlace, bets: list[Bet]) -> Script:
    """The dealer draws lost bets to his tray. What is refunded stays on its spot."""
    lying = tuple(bet.kind for bet in bets)
    seat.paid += lying
    yield moves.reach(place.spots[lying[0]], Grip.PUSH, 0.12)
    moves.cue("sweep")
    for bet in bets:
        if refund := seat.stakes.pop(bet.kind) + bet.net:
            seat.stakes[bet.kind] = refund
        moves.timeline.play(moves.fly(-bet.net, place.spots[bet.kind], TRAY, place.chip, vanish=True))
    yield moves.reach((TRAY[0] + 40, TRAY[1] - 20), Grip.PUSH, CHIPS * 0.8)

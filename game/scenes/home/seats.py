"""The seats of a home table: their name plates, their chips, and what each bet came to."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.art import chips
from game.art.dealer import Expression
from game.engine.bankroll import Currency
from game.engine.settlement import Bet, BetKind, Decision
from game.engine.words import counted, sentence, short_name, signed
from game.profile.party import Guest
from game.scenes.home.announcer import result_of
from game.scenes.home.portraits import draw_portrait
from game.scenes.table import commentary, result
from game.scenes.table.controller import TableController
from game.scenes.table.layout import SeatPlace
from game.scenes.table.panel import Panel
from game.ui import text
from game.ui.canvas import Canvas, centred, replayed
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, NIGHT, SALMON, STEEL, Colour, body, bold, faded, tone
from game.ui.widgets import Callback, Widget

_PLATE, _PORTRAIT = (174, 46), 48
_RESULT = 80, 40


class Id(Enum):
    SEAT = auto()


class _Plate(NamedTuple):
    balance: int
    refills: int
    status: str
    colour: Colour
    face: Expression
    on_turn: bool
    chosen: bool


class Seats(Panel):
    """A seat is drawn from plain values, so one that rests costs a look-up."""

    def __init__(self, guests: Sequence[Guest]) -> None:
        self._guests = guests

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        for seat, guest in enumerate(self._guests if controller.betting else ()):
            yield Widget(
                guest.name,
                centred(controller.layout.seats[seat].purse, *_PLATE),
                None if guest.character else partial(setattr, controller, "bettor", seat),
                id=(Id.SEAT, seat),
                name=f"Seat {seat + 1}",
                reading=guest.name,
                tip=sentence(guest.character.temperament.summary) if guest.character else "Bet for this seat",
                focusable=not guest.character,
            )

    def commentary(self, controller: TableController) -> str:
        board, terms = controller.board, controller.table.rules.terms
        decisions, hands = [], []
        for seat, (guest, shown) in enumerate(zip(self._guests, board.seats, strict=True)):
            if shown.decision and not board.finished:
                decisions.append(f"{guest.name}: {terms.raise_ if shown.decision is Decision.RAISE else terms.fold}.")
            if shown.value:
                hands.append(f"{guest.name} holds {commentary.face_up(shown)}.")
            if shown.settlement:
                said = result_of(controller, seat)
                hands.append(f"{said.title}. {said.words}")
        return "\n".join((commentary.dealers_cards(controller), *decisions, *hands, commentary.celebration(controller)))

    def situation(self, controller: TableController) -> str:
        """Only the people's chips: the computers' are among the details."""
        return "\n".join(self._standing(controller, seat) for seat in controller.session.people if controller.betting)

    def details(self, controller: TableController) -> str:
        told = controller.session.people if controller.betting else ()
        return " ".join(self._standing(controller, seat) for seat in range(len(self._guests)) if seat not in told)

    def _standing(self, controller: TableController, seat: int) -> str:
        ante = controller.shown_stakes(seat).get(BetKind.ANTE, 0)
        bet = (
            "sitting out"
            if controller.table.seats[seat].sitting_out
            else f"{controller.table.rules.terms.ante} {ante:,}"
        )
        return f"{self._guests[seat].name}: {controller.shown_balance(seat):,} chips, {bet}."

    def preparations(self, canvas: Canvas, controller: TableController) -> Iterator[Callback]:
        for seat, guest in enumerate(self._guests):
            for face in Expression:
                yield partial(draw_portrait, canvas, guest, seat, (0, 0), _PORTRAIT, face)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        betting = controller.betting
        for seat, (shown, place) in enumerate(zip(controller.board.seats, controller.layout.seats, strict=True)):
            paid = tuple(bet for bet in shown.settlement.bets if bet.kind in shown.paid) if shown.settlement else ()
            stakes = controller.shown_stakes(seat)
            _draw_bets(canvas, place, stakes.get(BetKind.ANTE, 0), stakes.get(BetKind.RAISE, 0), paid)
            chosen = betting and controller.bettor == seat and len(controller.session.people) > 1
            plate = _Plate(
                controller.shown_balance(seat),
                controller.table.seats[seat].purse.refills,
                *self._status(controller, seat),
                shown.face,
                controller.board.turn == seat,
                chosen,
            )
            _draw_plate(canvas, place, self._guests[seat], seat, plate)
            self._draw_label(canvas, controller, seat)

    def _draw_label(self, canvas: Canvas, controller: TableController, seat: int) -> None:
        """Under the cards: the hand's name once it is known, and until then what a computer player said."""
        shown, place, character = (
            controller.board.seats[seat],
            controller.layout.seats[seat],
            self._guests[seat].character,
        )
        at = place.purse[0], place.label_y
        if shown.value:
            ink, fill = (INK, GOLD) if shown.winner else (CREAM, faded(NIGHT, 0.92))
            canvas.pill(short_name(shown.value), at, bold(place.label_size, ink), fill, _PLATE[0], padding=0.9)
        elif character and shown.decision:
            line = character.staying if shown.decision is Decision.RAISE else character.leaving
            canvas.pill(f"“{line}”", at, bold(place.label_size, INK), CREAM, _PLATE[0], padding=0.9)

    @staticmethod
    def _status(controller: TableController, seat: int) -> tuple[str, Colour]:
        table, shown, terms = controller.table, controller.board.seats[seat], controller.table.rules.terms
        if table.seats[seat].sitting_out:
            return "Sitting out", MUTED
        if controller.betting and not shown.paid:
            ante = table.seats[seat].purse.ante
            if table.why_not_ante(seat, ante):
                return f"No {terms.ante}", SALMON
            return f"{terms.ante} {ante:,}", SALMON if table.leaves_no_raise(seat) else MUTED
        if shown.settlement:
            return f"{signed(shown.settlement.net)} in all", tone(shown.settlement.net)
        if shown.decision:
            return (
                (f"In for {sum(shown.stakes.values()):,}", AQUA)
                if shown.decision is Decision.RAISE
                else ("Out", SALMON)
            )
        return f"{terms.ante} {shown.stakes.get(BetKind.ANTE, 0):,}", MUTED


@replayed
def _draw_bets(canvas: Canvas, place: SeatPlace, first: int, second: int, paid: tuple[Bet, ...]) -> None:
    for (kind, at), amount in zip(place.spots.items(), (first, second), strict=True):
        bet = next((bet for bet in paid if bet.kind is kind), None)
        if bet is None:
            chips.draw_spot(canvas, at, place.ring)
            chips.draw_stack(canvas, amount, at, place.chip, Currency.CHIPS)
            continue
        box, (net, how) = centred((at[0], at[1] + 4), *_RESULT).inflate(-2, 0), result.fate_words(bet)
        canvas.box(box, faded(NIGHT, 0.92), 10)
        canvas.text(net, (at[0], box.y + 12), bold(17, tone(bet.net)), "centre", box.w - 2)
        canvas.text(how, (at[0], box.y + 29), body(14, MUTED), "centre", box.w - 2)


@replayed
def _draw_plate(canvas: Canvas, place: SeatPlace, guest: Guest, seat: int, plate: _Plate) -> None:
    rect, ink = centred(place.purse, *_PLATE), INK if plate.on_turn else None
    canvas.box(
        rect, GOLD if plate.on_turn else NIGHT, rect.h / 2, AQUA if plate.chosen else STEEL, 3 if plate.chosen else 1
    )
    draw_portrait(canvas, guest, seat, (rect.x + rect.h / 2, rect.centery), _PORTRAIT, plate.face)
    x, room = rect.x + _PORTRAIT + 3, rect.w - _PORTRAIT - 14
    canvas.text(guest.name, (x, rect.y + 13), bold(16, ink or CREAM), room=room + 4)
    balance, bought = f"{plate.balance:,}", counted(1 + plate.refills, "buy-in")
    used = canvas.text(balance, (x, rect.y + 32), bold(15, ink or GOLD), room=room)
    if plate.refills:
        fits = used + text.width(bought, body(14)) + 4 <= room
        canvas.text(
            bought if fits else f"×{1 + plate.refills}", (x + room, rect.y + 32), body(14, ink or MUTED), "right"
        )
    status_at = rect.centerx, place.spots[BetKind.ANTE][1] - 32
    canvas.pill(plate.status, status_at, bold(14, plate.colour), faded(NIGHT, 0.85), rect.w, padding=0.8)

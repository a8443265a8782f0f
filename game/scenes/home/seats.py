"""The seats of a home table: their name plates, their chips, and what each bet came to."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import chips
from game.engine.settlement import Decision, Outcome
from game.engine.words import sentence, signed
from game.profile.party import Guest
from game.scenes.table import result
from game.scenes.table.layout import RING_BETS_Y
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import (
    AQUA,
    CREAM,
    GOLD,
    ICE,
    INK,
    MUTED,
    NIGHT,
    SALMON,
    STEEL,
    Colour,
    body,
    bold,
    faded,
    tone,
)
from game.ui.widgets import Hotspot, Look, Widget

_BADGES: tuple[Colour, ...] = (AQUA, SALMON, ICE, (205, 170, 255), (170, 225, 110), (255, 170, 215), CREAM)
_PLATE = 172, 62


class Id(Enum):
    SEAT = auto()


def draw_portrait(canvas: Canvas, guest: Guest, seat: int, at: Point, size: float) -> None:
    if guest.character:
        canvas.art(f"faces/{guest.character.key}", at, size)
    else:
        canvas.dot(at, size / 2, _BADGES[seat])
        # The usual names differ only in their last character.
        initial = guest.name[-1] if guest.name[-1:].isdigit() else guest.name[:1].upper()
        canvas.text(initial, at, bold(max(14, round(size * 0.58)), INK), "centre")


class Seats(Panel):
    def __init__(self, guests: Sequence[Guest]) -> None:
        self._guests = guests

    def widgets(self, play: Play) -> Iterator[Widget]:
        for seat, (guest, place) in enumerate(zip(self._guests, play.layout.seats, strict=True)):
            yield Hotspot(
                guest.name,
                centred(place.purse, *_PLATE),
                None if guest.character else partial(setattr, play, "bettor", seat),
                id=(Id.SEAT, seat),
                name=f"Seat {seat + 1}",
                why_not=play.why_not_betting(),
                tip=sentence(guest.character.temperament.summary) if guest.character else "",
                focusable=not guest.character,
                paint=partial(self._draw_plate, play, seat),
            )

    def draw(self, canvas: Canvas, play: Play) -> None:
        for seat, (shown, place) in enumerate(zip(play.board.seats, play.layout.seats, strict=True)):
            if play.board.turn == seat:
                canvas.box(
                    centred((place.purse[0], 488), max(_PLATE[0], place.cards.reach + 14), 224),
                    faded(GOLD, 0.2),
                    16,
                    GOLD,
                    2.5,
                )
            if not shown.settlement:
                for amount, at in ((play.shown_ante(seat), place.ante), (shown.raised, place.raised)):
                    chips.draw_spot(canvas, amount, at, place.chip, play.currency)
                continue
            with canvas.fading(shown.result_in):
                self._draw_itemised(canvas, play, seat)

    @staticmethod
    def _draw_itemised(canvas: Canvas, play: Play, seat: int) -> None:
        paid = play.board.seats[seat].settlement
        assert paid
        lines = result.bet_lines(play.table.rules, paid)
        rect = centred((play.layout.seats[seat].purse[0], RING_BETS_Y - 4), _PLATE[0] - 8, 58)
        canvas.box(rect, faded(NIGHT, 0.92), 10)
        for number, (name, _, net) in enumerate(lines):
            row = centred((rect.centerx, rect.centery + (number - (len(lines) - 1) / 2) * 17), rect.w - 16, 17)
            canvas.row(name, signed(net), row, body(15, MUTED), bold(15, tone(net)))

    def _draw_plate(self, play: Play, seat: int, canvas: Canvas, rect: FRect, look: Look) -> None:
        guest, on_turn = self._guests[seat], play.board.turn == seat
        chosen = play.betting and play.bettor == seat and len(play.sitting.people) > 1
        hovered = look.hovered and play.betting and not guest.character
        canvas.box(
            rect, GOLD if on_turn else STEEL if hovered else NIGHT, 12, AQUA if chosen else STEEL, 3 if chosen else 1
        )
        draw_portrait(canvas, guest, seat, (rect.x + 25, rect.centery), 40)
        x, room = rect.x + 50, rect.w - 54
        status, colour = self._status(play, seat)
        canvas.text(guest.name, (x, rect.y + 14), bold(17, INK if on_turn else CREAM), room=room)
        canvas.text(f"{play.shown_balance(seat):,}", (x, rect.y + 32), bold(16, INK if on_turn else GOLD), room=room)
        canvas.text(status, (x, rect.y + 49), body(15, INK if on_turn else colour), room=room)
        paid = play.board.seats[seat].settlement
        if paid and paid.outcome is not Outcome.FOLD:
            with canvas.fading(play.board.seats[seat].result_in):
                canvas.pill(
                    signed(paid.net) if paid.net else "Push",
                    (rect.centerx, 522),
                    bold(20, tone(paid.net)),
                    NIGHT,
                    rect.w,
                )

    @staticmethod
    def _status(play: Play, seat: int) -> tuple[str, Colour]:
        table, shown, terms = play.table, play.board.seats[seat], play.table.rules.terms
        if table.seats[seat].sitting_out:
            return "Sitting out", MUTED
        if play.betting:
            ante = table.seats[seat].purse.ante
            if table.why_not_ante(seat, ante):
                return f"No {terms.ante}", SALMON
            return f"{terms.ante} {ante:,}", SALMON if table.leaves_no_raise(seat) else MUTED
        if shown.decision:
            return ("In", AQUA) if shown.decision is Decision.RAISE else ("Out", SALMON)
        return f"{terms.ante} {shown.ante:,}", MUTED

"""The seats of a home table: their name plates, their chips, and what each bet came to."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import partial

from game.art import chips
from game.engine.bankroll import Currency
from game.engine.rules import Rules
from game.engine.settlement import Bet, BetKind, Decision
from game.engine.words import sentence, short_name, signed
from game.language import _, ngettext, number, pgettext, stated
from game.scenes.home.announcer import result_of
from game.scenes.home.evening import Evening
from game.scenes.home.portraits import draw_portrait
from game.scenes.table import commentary, result
from game.scenes.table.controller import TableController
from game.scenes.table.layout import SeatPlace
from game.scenes.table.panel import Panel
from game.ui import text
from game.ui.canvas import Canvas, centred
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, NIGHT, SALMON, STEEL, Colour, body, bold, faded, tone
from game.ui.widgets import Widget

PLATE, PORTRAIT = (174, 46), 48
_RESULT = 80, 40


class Id(Enum):
    SEAT = auto()


class Seats(Panel):
    def __init__(self, evening: Evening) -> None:
        self._evening, self._guests = evening, evening.guests

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        for seat, guest in enumerate(self._guests if controller.betting else ()):
            here = seat in controller.session.people
            yield Widget(
                guest.name,
                centred(controller.layout.seats[seat].purse, *PLATE),
                partial(setattr, controller, "bettor", seat) if here else None,
                id=(Id.SEAT, seat),
                name=_("Seat {number}", number=seat + 1),
                reading=guest.name,
                tip=sentence(guest.character.temperament.summary) if guest.character else _("Bet for this seat"),
                focusable=here,
            )

    def commentary(self, controller: TableController) -> str:
        board, terms = controller.board, controller.table.rules.terms
        decisions, hands = [], []
        for seat, (guest, shown) in enumerate(zip(self._guests, board.seats, strict=True)):
            if shown.decision and not board.finished:
                decisions.append(stated(guest.name, terms.raise_ if shown.decision is Decision.RAISE else terms.fold))
            if shown.value:
                hands.append(_("{name} holds {cards}.", name=guest.name, cards=commentary.face_up(shown)))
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
        name, balance = self._guests[seat].name, controller.shown_balance(seat)
        if controller.table.seats[seat].sitting_out:
            return ngettext(
                "{name}: {count:,} chip, sitting out.", "{name}: {count:,} chips, sitting out.", balance, name=name
            )
        bet = f"{controller.table.rules.terms.ante} {number(ante)}"
        return ngettext(
            "{name}: {count:,} chip, {bet}.", "{name}: {count:,} chips, {bet}.", balance, name=name, bet=bet
        )

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        for seat, (shown, place) in enumerate(zip(controller.board.seats, controller.layout.seats, strict=True)):
            paid = [bet for bet in shown.settlement.bets if bet.kind in shown.paid] if shown.settlement else []
            _draw_bets(canvas, controller.table.rules, place, controller.shown_stakes(seat), paid)
            self._draw_plate(canvas, controller, seat)
            self._draw_label(canvas, controller, seat)

    def draw_over(self, canvas: Canvas, controller: TableController) -> None:
        for seat, (shown, place) in enumerate(zip(controller.board.seats, controller.layout.seats, strict=True)):
            status, colour = self._status(controller, seat)
            y = place.spots[BetKind.ANTE][1] + place.tag_drop
            if shown.settlement and controller.betting and controller.bettor == seat:
                # The tag for this seat's next bet lies there, so its total moves down onto its cards.
                y = place.label_y - 24
            canvas.pill(status, (place.purse[0], y), bold(14, colour), faded(NIGHT, 0.92), PLATE[0], padding=0.8)

    def _draw_plate(self, canvas: Canvas, controller: TableController, seat: int) -> None:
        guest, rect = self._guests[seat], centred(controller.layout.seats[seat].purse, *PLATE)
        on_turn, refills = controller.board.turn == seat, controller.table.seats[seat].purse.refills
        chosen = controller.betting and controller.bettor == seat and len(controller.session.people) > 1
        canvas.box(rect, GOLD if on_turn else NIGHT, rect.h / 2, AQUA if chosen else STEEL, 3 if chosen else 1)
        face = controller.board.seats[seat].face
        draw_portrait(canvas, guest, seat, (rect.x + rect.h / 2, rect.centery), PORTRAIT, face)
        x, room, ink = rect.x + PORTRAIT + 3, rect.w - PORTRAIT - 14, INK if on_turn else None
        canvas.text(guest.name, (x, rect.y + 12), bold(16, ink or CREAM), room=room + 4)
        used = canvas.text(number(controller.shown_balance(seat)), (x, rect.y + 34), bold(15, ink or GOLD), room=room)
        if refills:
            bought = ngettext("{count:,} buy-in", "{count:,} buy-ins", 1 + refills)
            fits = used + text.width(bought, body(14)) + 4 <= room
            canvas.text(
                bought if fits else f"×{1 + refills}", (x + room, rect.y + 34), body(14, ink or MUTED), "right", room
            )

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
            canvas.pill(short_name(shown.value), at, bold(place.label_size, ink), fill, PLATE[0], padding=0.9)
        elif character and shown.decision:
            line = character.staying if shown.decision is Decision.RAISE else character.leaving
            canvas.pill(
                pgettext("quotation", "“{line}”", line=line),
                at,
                bold(place.label_size, INK),
                CREAM,
                PLATE[0],
                padding=0.9,
            )

    def _status(self, controller: TableController, seat: int) -> tuple[str, Colour]:
        table, shown, terms = controller.table, controller.board.seats[seat], controller.table.rules.terms
        if table.seats[seat].sitting_out:
            return _("Sitting out"), MUTED
        if controller.betting and not shown.paid:
            ante = table.seats[seat].purse.ante
            if table.why_not_ante(seat, ante):
                return _("No Bet") if terms.home else _("No Ante"), SALMON
            if self._evening.is_ready(seat):
                return f"✓ {terms.ante} {number(ante)}", AQUA
            return f"{terms.ante} {number(ante)}", SALMON if table.leaves_no_raise(seat) else MUTED
        if shown.settlement:
            return _("{net} in all", net=signed(shown.settlement.net)), tone(shown.settlement.net)
        if shown.decision:
            return (
                (_("In for {amount:,}", amount=sum(shown.stakes.values())), AQUA)
                if shown.decision is Decision.RAISE
                else (pgettext("a player who went out", "Out"), SALMON)
            )
        if seat in controller.session.decided:
            return _("✓ Decided"), CREAM
        return f"{terms.ante} {number(shown.stakes.get(BetKind.ANTE, 0))}", MUTED


def _draw_bets(canvas: Canvas, rules: Rules, place: SeatPlace, stakes: Mapping[BetKind, int], paid: list[Bet]) -> None:
    for kind, at in place.spots.items():
        bet = next((bet for bet in paid if bet.kind is kind), None)
        if bet is None:
            chips.draw_spot(canvas, at, place.ring)
            chips.draw_stack(canvas, stakes.get(kind, 0), at, place.chip, Currency.CHIPS)
            continue
        box, (net, how) = centred((at[0], at[1] + 4), *_RESULT).inflate(-2, 0), result.fate_words(rules, bet)
        canvas.box(box, faded(NIGHT, 0.92), 10)
        canvas.keep_clear(box)
        canvas.text(net, (at[0], box.y + 12), bold(17, tone(bet.net)), "centre", box.w - 2)
        canvas.text(how, (at[0], box.y + 29), body(14, MUTED), "centre", box.w - 2)

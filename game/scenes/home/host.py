"""The middle of a home table: it says what happens now and who acts, and holds the controls for that."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.engine.events import HandRecord
from game.engine.parse import InputError
from game.engine.settlement import Decision, Outcome
from game.engine.words import signed
from game.scenes import keys
from game.scenes.home import party
from game.scenes.home.party import Guest
from game.scenes.table import result
from game.scenes.table.play import Play
from game.scenes.table.setup import Panel
from game.scenes.table.solo import draw_origin
from game.ui.canvas import Canvas, centred
from game.ui.dialogs import AmountForm
from game.ui.theme import CREAM, GOLD, SALMON, Colour, body, heading
from game.ui.widgets import Button, Flat, Widget, split


def _who(names: list[str]) -> str:
    return " and ".join(names) if len(names) < 3 else f"{len(names)} players"


class Host(Panel):
    def __init__(self, guests: Sequence[Guest]) -> None:
        self._guests = guests

    def settled(self, play: Play, record: HandRecord) -> None:
        if record is play.table.records[-1]:
            self._ready_seats(play)

    def _ready_seats(self, play: Play) -> None:
        party.place_computer_bets(play.table, self._guests)
        short = [seat for seat in play.setup.people if self._short(play, seat)]
        play.bettor = next(iter(short), play.bettor)

    @staticmethod
    def _short(play: Play, seat: int) -> bool:
        return not play.table.seats[seat].sitting_out and play.table.highest_ante(seat) < play.table.rules.min_ante

    def widgets(self, play: Play) -> Iterator[Widget]:
        rect, table, seat = FRect(play.layout.centre), play.table, play.bettor
        row = FRect(rect.x + 12, rect.bottom - 42, rect.w - 24, 34)
        if play.betting:
            buttons = [partial(Flat, "Stakes", action=partial(self._ask_stakes, play), intent=keys.STAKES)]
            if len(play.setup.people) > 1:
                buttons.append(
                    partial(Flat, "Next seat", action=partial(self._next_bettor, play), intent=keys.NEXT_SEAT)
                )
            if seat is not None:
                label = "Come back" if table.seats[seat].sitting_out else "Sit out"
                buttons.append(
                    partial(
                        Flat,
                        label,
                        action=partial(self._toggle_sitting, play, seat),
                        intent=keys.SIT_OUT,
                        name="Sit out",
                    )
                )
                if table.why_not_refill(seat) is None:
                    buttons.append(
                        partial(
                            Flat,
                            f"Buy in {table.seats[seat].purse.refill:,}",
                            name="Buy in",
                            action=partial(self._buy_in, play, seat),
                            intent=keys.REFILL,
                            selected=True,
                        )
                    )
            for button, cell in zip(
                buttons, split(row.inflate(min(0, 140 * len(buttons) - row.w), 0), len(buttons)), strict=True
            ):
                yield button(rect=cell, size=16)
        elif table.turn is not None and play.setup.lone_person is None and not play.busy:
            label = "Hide" if play.board.looking == table.turn else f"Peek as {table.seats[table.turn].name}"
            yield Button(
                label,
                centred((row.centerx, row.centery - 2), 320, 42),
                play.toggle_peek,
                intent=keys.PEEK,
                name="Peek",
                colour=GOLD,
                size=22,
                sound=None,
            )

    def draw(self, canvas: Canvas, play: Play) -> None:
        rect = FRect(play.layout.centre)
        title, words, colour = self._between_rounds(play) if play.betting else self._in_round(play)
        canvas.panel(rect, GOLD if play.board.turn is not None else None)
        buttons = any(self.widgets(play))
        canvas.text(
            title,
            (rect.centerx, rect.y + (22 if buttons else 36)),
            heading(26 if buttons else 32),
            "centre",
            rect.w - 24,
        )
        box = FRect(rect.x + 12, rect.y + (39 if buttons else 62), rect.w - 24, 38 if buttons else 50)
        canvas.paragraph(words, box, body(18, colour), "centre", centred=True)
        draw_origin(canvas, play)

    def _between_rounds(self, play: Play) -> tuple[str, str, Colour]:
        table, rules, seat = play.table, play.table.rules, play.bettor
        several = seat is not None and len(play.setup.people) > 1
        title = f"{table.seats[seat or 0].name}'s {rules.terms.ante}" if several else "Place your bets"
        if seat is not None and table.seats[seat].sitting_out:
            title = f"{table.seats[seat].name} is sitting out"
        if short := [table.seats[number].name for number in play.setup.people if self._short(play, number)]:
            return title, f"{_who(short)} cannot cover the minimum. Buy in again, or sit out.", SALMON
        if thin := [table.seats[number].name for number in table.playing if table.leaves_no_raise(number)]:
            return title, f"{_who(thin)} would have too little left for the {rules.terms.raise_bet}.", SALMON
        lone = play.setup.lone_person
        if lone is not None and play.board.seats[lone].settlement:
            return self._result(play, lone)
        return title, f"The dealer qualifies with {rules.qualifier.label} or better.", CREAM

    def _in_round(self, play: Play) -> tuple[str, str, Colour]:
        seat, rules = play.board.turn, play.table.rules
        if seat is None:
            decided = any(shown.decision for shown in play.board.seats)
            if play.board.finished:
                return "Round settled", f"The House: {signed(play.board.house_profit)} so far.", CREAM
            return (
                "Showdown" if decided else "Dealing",
                f"The dealer qualifies with {rules.qualifier.label} or better.",
                CREAM,
            )
        if play.board.dealer.value:
            return self._result(play, seat)
        guest = self._guests[seat]
        title = f"{guest.name}'s turn"
        if guest.character:
            return title, f"{guest.name} plays “{guest.character.strategy.title}”.", CREAM
        if play.board.looking != seat:
            return title, "Everyone else, look away. Then peek at your cards.", CREAM
        if not play.busy and (refusal := play.table.why_not_decide(seat, Decision.RAISE)):
            return title, refusal, SALMON
        return title, f"{rules.terms.raise_} or {rules.terms.fold.lower()}?", CREAM

    def _result(self, play: Play, seat: int) -> tuple[str, str, Colour]:
        shown, name, rules = play.board.seats[seat], self._guests[seat].name, play.table.rules
        paid = shown.settlement
        if paid is None:
            return f"{name} shows", "", CREAM
        if paid.outcome is Outcome.FOLD or shown.value is None:
            return (
                f"{name} {rules.terms.folded}",
                f"The House collects the {rules.terms.ante} of {paid.staked:,}.",
                CREAM,
            )
        title = f"{name} {'wins' if paid.net > 0 else 'loses'} {abs(paid.net):,}" if paid.net else f"{name} ties"
        return title, result.why(rules, paid.outcome, shown.value, play.board.dealer.value), CREAM

    @staticmethod
    def _next_bettor(play: Play) -> None:
        people = play.setup.people
        play.bettor = people[(people.index(play.bettor or 0) + 1) % len(people)]

    def _toggle_sitting(self, play: Play, seat: int) -> None:
        play.table.sit_out(seat, not play.table.seats[seat].sitting_out)
        self._ready_seats(play)

    def _buy_in(self, play: Play, seat: int) -> None:
        play.table.refill(seat)
        self._ready_seats(play)

    def _ask_stakes(self, play: Play) -> None:
        def submit(minimum: str, maximum: str) -> str | None:
            try:
                play.table.set_stakes(*party.read_stakes(minimum, maximum))
            except InputError as error:
                return str(error)
            self._ready_seats(play)
            return None

        stakes = {"Minimum": play.table.rules.min_ante, "Maximum": play.table.rules.max_ante}
        note = "Bets outside the new limits are brought inside them."
        play.stage.push(AmountForm(play.stage, "Table stakes", note, stakes, submit))

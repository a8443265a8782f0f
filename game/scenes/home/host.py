"""The middle of a home table: the announcement, and the controls for stakes, seats and peeking."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.parse import InputError
from game.profile import party
from game.profile.party import Guest
from game.scenes.home.announcer import announce
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas, centred
from game.ui.dialogs import AmountForm
from game.ui.theme import CREAM, GOLD, SALMON, body, heading
from game.ui.widgets import Button, Flat, Widget, split
from game.views import keys

# A late press by the last person must not open the next person's cards.
_HANDING_OVER = 0.6


class Host(Panel):
    def __init__(self, guests: Sequence[Guest]) -> None:
        self._guests = guests

    def shown(self, play: Play) -> None:
        self._ready_seats(play)

    def widgets(self, play: Play) -> Iterator[Widget]:
        rect, turn = FRect(play.layout.centre), play.table.turn
        row = FRect(rect.x + 12, rect.bottom - 42, rect.w - 24, 34)
        if play.betting:
            buttons = list(self._seat_controls(play, row))
            cells = split(row.inflate(min(0, 150 * len(buttons) - row.w), 0), len(buttons))
            yield from (replace(button, rect=cell, size=16) for button, cell in zip(buttons, cells, strict=True))
        elif turn is not None and play.sitting.lone_person is None and not play.busy:
            label = "Hide" if play.board.looking == turn else f"Peek as {play.table.seats[turn].name}"
            place = centred((row.centerx, row.centery - 2), 320, 42)
            yield Button(
                label,
                place,
                play.toggle_peek,
                intent=keys.PEEK,
                id=(keys.PEEK, turn),
                name="Peek",
                pause=_HANDING_OVER if turn != play.table.playing[0] else 0,
                colour=GOLD,
                size=22,
                sound=None,
            )

    def _seat_controls(self, play: Play, row: FRect) -> Iterator[Flat]:
        table, seat = play.table, play.bettor
        yield Flat("Stakes", row, partial(self._ask_stakes, play), intent=keys.STAKES)
        if seat is None:
            return
        if play.sitting.lone_person is None:
            people = play.sitting.people
            following = people[(people.index(seat) + 1) % len(people)]
            yield Flat("Next seat", row, partial(setattr, play, "bettor", following), intent=keys.NEXT_SEAT)
        label = "Come back" if table.seats[seat].sitting_out else "Sit out"
        yield Flat(label, row, partial(self._toggle_sitting, play, seat), intent=keys.SIT_OUT, name="Sit out")
        if table.why_not_refill(seat) is None:
            buy_in, tip = partial(self._buy_in, play, seat), f"Adds {table.refill_amount(seat):,} chips"
            yield Flat("Buy in", row, buy_in, intent=keys.REFILL, selected=True, tip=tip, sound="sweep")

    def draw(self, canvas: Canvas, play: Play) -> None:
        rect, said = FRect(play.layout.centre), announce(play, self._guests)
        title_y, size, words_y, room = (22, 26, 39, 38) if any(self.widgets(play)) else (36, 32, 62, 50)
        canvas.panel(rect, GOLD if play.board.turn is not None else None)
        canvas.text(said.title, (rect.centerx, rect.y + title_y), heading(size), "centre", rect.w - 24)
        box = FRect(rect.x + 12, rect.y + words_y, rect.w - 24, room)
        canvas.paragraph(said.words, box, body(18, SALMON if said.warning else CREAM), "centre", centred=True)

    def _ready_seats(self, play: Play) -> None:
        """The controls turn to anyone who has to buy in."""
        table = play.table
        play.bettor = next((seat for seat in table.playing if not table.covers_minimum(seat)), play.bettor)

    def _toggle_sitting(self, play: Play, seat: int) -> None:
        play.table.sit_out(seat, not play.table.seats[seat].sitting_out)
        self._ready_seats(play)

    def _buy_in(self, play: Play, seat: int) -> None:
        play.table.refill(seat)
        self._ready_seats(play)

    def _ask_stakes(self, play: Play) -> None:
        def submit(minimum: str, maximum: str) -> str | None:
            try:
                play.sitting.set_stakes(*party.read_stakes(minimum, maximum))
            except InputError as error:
                return str(error)
            self._ready_seats(play)
            return None

        stakes = {"Minimum": play.table.rules.min_ante, "Maximum": play.table.rules.max_ante}
        note = "Bets outside the new limits are brought inside them."
        play.stage.push(AmountForm(play.stage, "Table stakes", note, stakes, submit))

"""The middle of a home table: the announcement, and the controls for stakes and seats."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.parse import InputError
from game.language import _, later, ngettext, pgettext
from game.profile import party
from game.scenes.home.announcer import Announcement, announce, result_of
from game.scenes.home.evening import Evening
from game.scenes.home.podium import Placing, Podium
from game.scenes.home.standings import ranked
from game.scenes.table.betting import Betting
from game.scenes.table.controller import TableController
from game.scenes.table.layout import MIDDLE, VERDICT_Y
from game.scenes.table.panel import Panel
from game.ui import text
from game.ui.canvas import Canvas, centred
from game.ui.dialogs import AmountForm, Confirm
from game.ui.layout import split
from game.ui.theme import AQUA, CREAM, NIGHT, SALMON, bold, faded, heading
from game.ui.widgets import Button, Flat, Widget
from game.views import keys
from game.views.purse import purse_rect

_CONTROLS = FRect(356, 668, 690, 38)
_ANNOUNCEMENT_ROOM = 680


class Id(Enum):
    END = auto()


class Host(Panel):
    def __init__(self, evening: Evening) -> None:
        self._evening, self._rounds = evening, evening.rounds

    def is_over(self, controller: TableController) -> bool:
        return controller.betting and self._evening.all_dealt

    def opened(self, controller: TableController) -> None:
        controller.dealer.say(later("Place your bets, everyone."))

    def shown(self, controller: TableController) -> None:
        self._ready_seats(controller)

    def situation(self, controller: TableController) -> str:
        said = announce(controller, self._evening)
        seat = controller.bettor
        # The seats' commentary has told a lone player's result already.
        told = seat is not None and controller.board.seats[seat].settlement and said == result_of(controller, seat)
        return f"{self._progress(controller)}.\n" + f"{said.title}. {said.words}" * (not told)

    def instead_of_deal(self, controller: TableController, rect: FRect) -> Widget | None:
        if not self.is_over(controller):
            return None
        return Button(
            _("Podium"), rect, partial(self._end, controller), intent=keys.DEAL, colour=AQUA, size=28, radius=18
        )

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        if controller.betting and not self.is_over(controller):
            buttons = list(self._seat_controls(controller))
            cells = split(_CONTROLS.inflate(min(0, 140 * len(buttons) - _CONTROLS.w), 0), len(buttons))
            yield from (replace(button, rect=cell, size=16) for button, cell in zip(buttons, cells, strict=True))

    def _seat_controls(self, controller: TableController) -> Iterator[Flat]:
        table, seat, unplaced = controller.table, controller.bettor, FRect()
        yield Flat(_("Stakes"), unplaced, partial(self._ask_stakes, controller), intent=keys.STAKES)
        if seat is not None:
            if len(controller.session.people) > 1:
                people = controller.session.people
                following = people[(people.index(seat) + 1) % len(people)]
                yield Flat(
                    _("Next seat"), unplaced, partial(setattr, controller, "bettor", following), intent=keys.NEXT_SEAT
                )
            label = _("Come back") if table.seats[seat].sitting_out else _("Sit out")
            yield Flat(
                label,
                unplaced,
                partial(self._toggle_sitting, controller, seat),
                intent=keys.SIT_OUT,
                name=_("Sit out"),
                reading=pgettext("switch", "on") if table.seats[seat].sitting_out else pgettext("switch", "off"),
            )
            if table.why_not_refill(seat) is None:
                buy_in, tip = (
                    partial(self._buy_in, controller, seat),
                    ngettext("Adds {count:,} chip", "Adds {count:,} chips", table.refill_amount(seat)),
                )
                yield Flat(_("Buy in"), unplaced, buy_in, intent=keys.REFILL, selected=True, tip=tip, sound="refill")
        if table.rounds and not self._rounds:
            yield Flat(_("End the evening"), unplaced, partial(self._ask_to_end, controller), id=Id.END)

    def draw_over(self, canvas: Canvas, controller: TableController) -> None:
        said = announce(controller, self._evening)
        _draw_announcement(canvas, said)
        at = purse_rect(canvas.viewport).center
        canvas.pill(self._progress(controller), at, heading(22), faded(NIGHT, 0.94), 250)

    def _progress(self, controller: TableController) -> str:
        number = max(1, controller.table.rounds)
        if self._rounds:
            return _("Round {number:,} of {rounds:,}", number=number, rounds=self._rounds)
        return _("Round {number:,}", number=number)

    def _ask_to_end(self, controller: TableController) -> None:
        message, end = _("The table closes, and the winners take the podium."), partial(self._end, controller)
        controller.stage.push(
            Confirm(controller.stage, _("End the evening?"), message, _("Keep playing"), _("End it"), end)
        )

    def _end(self, controller: TableController) -> None:
        evening, board = self._evening, controller.board
        placings = [
            Placing(evening.guests[seat], seat, evening.rank(seat), board.seats[seat].profit)
            for seat in ranked(controller)
        ]
        evening.ended = True
        controller.stage.pop()
        controller.stage.push(Podium(controller.context, placings, controller.table.rounds, board.house_profit))

    def _ready_seats(self, controller: TableController) -> None:
        """The controls turn to anyone at this screen who has to buy in."""
        table = controller.table
        playing = (seat for seat in controller.session.people if seat in table.playing)
        controller.bettor = next((seat for seat in playing if not table.covers_minimum(seat)), controller.bettor)

    def _toggle_sitting(self, controller: TableController, seat: int) -> None:
        controller.table.sit_out(seat, not controller.table.seats[seat].sitting_out)
        controller.clear_results()
        self._ready_seats(controller)

    def _buy_in(self, controller: TableController, seat: int) -> None:
        controller.table.refill(seat)
        controller.clear_results()
        self._ready_seats(controller)

    def _ask_stakes(self, controller: TableController) -> None:
        def submit(minimum: str, maximum: str) -> str | None:
            try:
                controller.session.set_stakes(*party.read_stakes(minimum, maximum))
            except InputError as error:
                return str(error)
            controller.clear_results()
            self._ready_seats(controller)
            return None

        stakes = {_("Minimum"): controller.table.rules.min_ante, _("Maximum"): controller.table.rules.max_ante}
        note = _("Bets outside the new limits are brought inside them.")
        controller.stage.push(AmountForm(controller.stage, _("Table stakes"), note, stakes, submit))


class EveningBetting(Betting):
    """No bet is taken after the last round."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        if not self._host.is_over(controller):
            yield from super().widgets(controller)

    def wheel(self, controller: TableController, steps: int) -> None:
        if not self._host.is_over(controller):
            super().wheel(controller, steps)


def _draw_announcement(canvas: Canvas, said: Announcement) -> None:
    title, words = heading(19), bold(16, SALMON if said.warning else CREAM)
    words = text.fitted(said.words, words, _ANNOUNCEMENT_ROOM - 20)
    width = max(text.width(said.title, title), text.width(said.words, words)) + 32
    box = centred((MIDDLE, VERDICT_Y + 8), min(width, _ANNOUNCEMENT_ROOM), 50)
    canvas.box(box, faded(NIGHT, 0.92), 16)
    canvas.keep_clear(box)
    canvas.text(said.title, (MIDDLE, box.y + 14), title, "centre", box.w - 12)
    canvas.text(said.words, (MIDDLE, box.y + 37), words, "centre", box.w - 12)

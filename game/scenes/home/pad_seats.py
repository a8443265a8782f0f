"""Pads that have taken a seat at the home table: each bets for its own, and no other pad plays that seat's hand."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.language import _
from game.platform.inputs import Device
from game.scenes.table.controller import TableController
from game.scenes.table.panel import Panel
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, INK, bold
from game.ui.widgets import Flat, Widget
from game.views import keys
from game.views.purse import purse_rect


class PadSeats(Panel):
    def __init__(self) -> None:
        # By name, since seats move up when a guest leaves. An unplugged pad's claim counts again when it is back.
        self._pad_of: dict[str, int] = {}

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        stage = controller.stage
        if controller.betting and stage.input.device is Device.PAD and len(controller.session.people) > 1:
            progress = purse_rect(stage.viewport)
            label = _("Take a seat") if self._seat_of(controller, stage.input.pad) is None else _("Change seat")
            take = partial(self._move_on, controller, stage.input.pad)
            yield Flat(label, FRect(progress.right + 8, progress.y + 3, 170, 38), take, intent=keys.TAKE_SEAT)

    def why_not_pad(self, controller: TableController, pad: int) -> str | None:
        turn, own = controller.table.turn, self._seat_of(controller, pad)
        if turn is None:
            controller.bettor = controller.bettor if own is None else own
            return None
        holder = self._held(controller).get(turn, pad)
        return (
            None
            if holder == pad
            else _("It is {name}'s turn, on pad {pad}.", name=controller.table.seats[turn].name, pad=holder)
        )

    def draw_over(self, canvas: Canvas, controller: TableController) -> None:
        for seat, pad in self._held(controller).items():
            x, y = controller.layout.seats[seat].purse
            canvas.dot((x - 84, y - 17), 11, AQUA)
            canvas.text(str(pad), (x - 84, y - 17), bold(15, INK), "centre")

    def situation(self, controller: TableController) -> str:
        return " ".join(
            _("Pad {pad} plays for {name}.", pad=pad, name=controller.table.seats[seat].name)
            for seat, pad in self._held(controller).items()
        )

    def _held(self, controller: TableController) -> dict[int, int]:
        claims = {number: self._pad_of.get(seat.name, 0) for number, seat in enumerate(controller.table.seats)}
        return {seat: pad for seat, pad in claims.items() if pad in controller.stage.input.pads}

    def _seat_of(self, controller: TableController, pad: int) -> int | None:
        return next((seat for seat, holder in self._held(controller).items() if holder == pad), None)

    def _move_on(self, controller: TableController, pad: int) -> None:
        """To the next free seat, or after the last to none."""
        own, held = self._seat_of(controller, pad), self._held(controller)
        free = [seat for seat in controller.session.people if seat not in held and (own is None or seat > own)]
        if own is not None:
            del self._pad_of[controller.table.seats[own].name]
        if free:
            self._pad_of[controller.table.seats[free[0]].name], controller.bettor = pad, free[0]
            controller.stage.say(_("Pad {pad} plays for {name}.", pad=pad, name=controller.table.seats[free[0]].name))
        else:
            controller.stage.say(_("Every seat has a pad.") if own is None else _("Pad {pad} has no seat.", pad=pad))

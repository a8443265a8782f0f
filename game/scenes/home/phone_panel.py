"""What the table shows of its phones, and the host's controls for an absent guest."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.language import _, stated
from game.phones.commands import Do
from game.scenes.home.evening import Evening
from game.scenes.home.invitation import draw_invitation, draw_phone_badge, invitation_in_words
from game.scenes.home.peeking import HANDING_OVER
from game.scenes.home.phone_seats import PhoneSeats
from game.scenes.home.seats import PLATE
from game.scenes.table.controller import TableController
from game.scenes.table.layout import MIDDLE
from game.scenes.table.panel import Panel
from game.strategy.playing_styles import EXACT
from game.ui.canvas import Canvas, centred
from game.ui.dialogs import Dialog
from game.ui.intents import BACK
from game.ui.theme import AQUA, GOLD, MUTED, SALMON, body, bold
from game.ui.widgets import Button, Flat, Widget, shortcut
from game.views import keys
from game.views.corner import CornerButton


class Id(Enum):
    PLATE = auto()
    SIT_OUT = auto()
    REMOVE = auto()


class PhonePanel(Panel):
    def __init__(self, evening: Evening, seats: PhoneSeats) -> None:
        self._evening, self._seats = evening, seats

    def corner(self, controller: TableController) -> Iterator[CornerButton]:
        show, tip = partial(self._show_guests, controller), _("The code to join by, and the guests")
        yield CornerButton(_("Phones"), FRect(), show, intent=keys.PHONES, icon="phone", tip=tip, anytime=True)

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        turn, session = controller.table.turn, controller.session
        for seat in session.on_phones if controller.betting else ():
            yield Widget(
                self._evening.guests[seat].name,
                centred(controller.layout.seats[seat].purse, *PLATE),
                partial(self._show_guests, controller),
                id=(Id.PLATE, seat),
                tip=_("Sit this guest out, or remove them"),
                focusable=False,
            )
        if turn is not None and turn in session.on_phones and turn not in session.decided and not controller.busy:
            yield Flat(
                _("Play on for {name}", name=self._evening.guests[turn].name),
                centred((MIDDLE, 687), 300, 38),
                partial(self._play_for, controller, turn),
                intent=keys.PLAY_FOR,
                id=(keys.PLAY_FOR, turn),
                pause=HANDING_OVER,
                tip=_("Makes the best choice by the odds, and shows no card"),
                size=16,
            )

    def _show_guests(self, controller: TableController) -> None:
        controller.stage.push(GuestList(controller, self._evening, self._seats))

    def _play_for(self, controller: TableController, seat: int) -> None:
        view = controller.table.view(seat)
        assert view
        self._seats.decide(seat, EXACT.decide(view))

    def shown(self, controller: TableController) -> None:
        self._seats.keep_results()

    def situation(self, controller: TableController) -> str:
        return "\n".join(_("{name}'s phone is away.", name=name) for name in sorted(self._evening.away))

    def draw_over(self, canvas: Canvas, controller: TableController) -> None:
        for seat in controller.session.on_phones:
            x, y = controller.layout.seats[seat].purse
            draw_phone_badge(canvas, (x - 80, y - 21), self._evening.guests[seat].name not in self._evening.away)


class GuestList(Dialog):
    def __init__(self, controller: TableController, evening: Evening, seats: PhoneSeats) -> None:
        super().__init__(controller.stage, _("Phones"), 1000, 600)
        self._controller, self._evening, self._seats = controller, evening, seats
        self._phones = controller.context.phones
        assert self._phones.room
        self._room = self._phones.room
        self.focus = BACK

    def _row(self, number: int) -> FRect:
        return FRect(self.inner.x + 470, self.rect.y + 92 + number * 58, self.inner.w - 470, 46)

    def widgets(self) -> Iterator[Widget]:
        controller, table = self._controller, self._controller.table
        for number, name in enumerate(self._room.connected):
            row, seat, why_not = self._row(number), self._evening.seat_of(name), None
            if seat is not None:
                out, why_not = table.seats[seat].sitting_out, controller.why_not_betting()
                yield Flat(
                    _("Come back") if out else _("Sit out"),
                    FRect(row.right - 218, row.y, 116, row.h),
                    partial(self._seats.prepare, seat, Do.COME_BACK if out else Do.SIT_OUT),
                    id=(Id.SIT_OUT, name),
                    name=_("Bring {name} back", name=name) if out else _("Sit {name} out", name=name),
                    why_not=why_not,
                    size=16,
                )
                why_not = why_not or table.why_not_seat(len(table.seats) - 1)
            yield Flat(
                _("Remove"),
                FRect(row.right - 94, row.y, 94, row.h),
                partial(self._remove, name),
                id=(Id.REMOVE, name),
                name=_("Remove {name}", name=name),
                why_not=why_not,
                tip=_("Joining again by the same name brings the chips back"),
                size=16,
            )
        done = FRect(self._row(0).x, self.footer.y, self._row(0).w, self.footer.h)
        yield Button(_("Done"), done, self.stage.pop, intent=BACK, colour=GOLD)
        yield shortcut(keys.PHONES, self.stage.pop)

    def _remove(self, name: str) -> None:
        if (seat := self._evening.seat_of(name)) is not None:
            self._seats.remove(seat)
        self._room.remove(name)
        self.focus = BACK

    def _status(self, name: str) -> str:
        if not self._room.connected[name]:
            return _("The phone is away")
        return _("Joins the next round") if self._evening.seat_of(name) is None else _("Connected")

    def situation(self) -> str:
        guests = (stated(name, self._status(name)) for name in self._room.connected)
        return "\n".join((invitation_in_words(self._phones), *guests))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_invitation(canvas, self._phones, FRect(self.inner.x, self.rect.y + 92, 440, 480))
        for number, (name, connected) in enumerate(self._room.connected.items()):
            row = self._row(number)
            draw_phone_badge(canvas, (row.x + 14, row.centery), connected)
            canvas.text(name, (row.x + 38, row.y + 12), bold(20), room=200)
            canvas.text(self._status(name), (row.x + 38, row.y + 35), body(16, AQUA if connected else SALMON), room=200)
        if not self._room.connected:
            canvas.text(_("Nobody has joined yet."), self._row(3).center, body(19, MUTED), "centre", self._row(3).w)

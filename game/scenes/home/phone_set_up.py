"""The set-up's Phones switch, and the invitation that takes the place of the house rules."""

from collections.abc import Iterator
from enum import Enum, auto

from pygame import FRect

from game.language import _
from game.scenes.context import Context
from game.scenes.home.form import Form
from game.scenes.home.invitation import draw_invitation, invitation_in_words
from game.scenes.home.waiting_room import WaitingRoom
from game.ui.canvas import Canvas, centred
from game.ui.dialogs import Confirm
from game.ui.theme import SALMON, body
from game.ui.widgets import Flat, Toggle, Widget
from game.views import keys


class Id(Enum):
    PAGE = auto()
    ADAPTER = auto()
    PORT = auto()


class PhoneSetUp:
    def __init__(self, context: Context, form: Form, panel: FRect) -> None:
        self._stage, self._phones, self._form = context.stage, context.phones, form
        self._page = FRect(panel.x + 20, panel.y + 60, panel.w - 40, panel.h - 150)
        self.waiting_room = WaitingRoom(form, context.stage.audio)
        # Whether the panel shows the invitation, or why there is none, and not the house rules.
        self.showing = False

    def turn_on(self) -> None:
        self._phones.turn_on()
        self._listening_changed()

    def turn_off(self) -> None:
        self._phones.turn_off()
        self._listening_changed()

    def _listening_changed(self) -> None:
        self._form.seat_phones(())
        self.waiting_room.table = None
        self._stage.poll_remote = self._poll if self._phones.room else None
        self.showing = bool(self._phones.room or self._phones.problem)

    def _poll(self) -> bool:
        room, table = self._phones.room, self.waiting_room.table
        return bool(room and room.update(table if table and table.is_open else self.waiting_room))

    def switch(self, rect: FRect) -> Widget:
        action = self._ask_to_turn_off if self._phones.room else self.turn_on
        tip = _("Guests see their cards on their own phones, over your local network")
        return Toggle(_("Phones"), rect, action, intent=keys.PHONES, on=bool(self._phones.room), tip=tip)

    def _ask_to_turn_off(self) -> None:
        if not self._form.phone_names:
            self.turn_off()
            return
        message = _("Guests on phones lose their seats, and the code stops working.")
        self._stage.push(
            Confirm(self._stage, _("Turn phones off?"), message, _("Keep them"), _("Turn off"), self.turn_off)
        )

    def widgets(self) -> Iterator[Widget]:
        phones, page = self._phones, self._page
        if phones.room or self.showing:
            name = _("House rules") if self.showing else _("Join by phone")
            label, rect = f"{name} ›", FRect(page.right - 200, page.y - 48, 200, 36)
            yield Flat(label, rect, self._turn_page, id=Id.PAGE, name=name, size=16)
        if self.showing and phones.port_at_fault:
            yield Flat(_("Use a free port"), centred(page.move(0, 70).center, 240, 44), self._use_free_port, id=Id.PORT)
        if self.showing and len(phones.adapters) > 1:
            yield Flat(
                _("Network: {name}", name=phones.adapters[0].name),
                FRect(page.x, page.bottom - 36, page.w, 36),
                self._use_next_adapter,
                id=Id.ADAPTER,
                name=_("Network"),
                reading=phones.adapters[0].name,
                why_not=_("Guests have joined on this network.") if self._form.phone_names else None,
                tip=_("Try this computer's next network"),
                size=16,
            )

    def _turn_page(self) -> None:
        self.showing = not self.showing

    def _use_free_port(self) -> None:
        self._phones.use_free_port()
        self._listening_changed()

    def _use_next_adapter(self) -> None:
        self._phones.use_next_adapter()
        self._listening_changed()

    def situation(self) -> str:
        return str(self._phones.problem or invitation_in_words(self._phones))

    def paint(self, canvas: Canvas) -> None:
        page = self._page
        if problem := self._phones.problem:
            canvas.art("icons/phone-away", page.move(0, -130).center, 72, SALMON)
            canvas.paragraph(
                str(problem), centred(page.move(0, -24).center, page.w - 40, 110), body(20), "centre", True
            )
        else:
            draw_invitation(
                canvas, self._phones, FRect(page.topleft, (page.w, page.h - 40 * (len(self._phones.adapters) > 1)))
            )

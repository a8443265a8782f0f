"""Seeing one's own cards on the shared screen. They show while held, or from one tap to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial

from game.art.cards import ASPECT
from game.language import _
from game.platform.inputs import Press
from game.scenes.table.controller import TableController
from game.scenes.table.layout import MIDDLE
from game.scenes.table.panel import Panel
from game.ui.canvas import centred
from game.ui.theme import GOLD
from game.ui.widgets import Button, Callback, Widget
from game.views import keys

# A late press by the last person must not open the next person's cards.
HANDING_OVER = 0.6
# A press that lasts longer is a hold, in seconds.
_LONGEST_TAP = 0.35
_BUTTON = centred((MIDDLE, 685), 220, 54)


class Id(Enum):
    CARDS = auto()


@dataclass
class _Holdable(Widget):
    """It works as the pointer goes down, and not as it comes up."""

    pressed: Callback = field(kw_only=True)

    def press(self, press: Press, entering: bool, scale: float) -> None:
        self.pressed()


@dataclass
class _HoldableButton(_Holdable, Button):
    pass


class Peeking(Panel):
    def __init__(self) -> None:
        # The seat whose cards were opened by a press that is still down, and for how long.
        self._holder: int | None = None
        self._seconds = 0.0

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        turn, session = controller.table.turn, controller.session
        if turn is None or turn not in session.people or turn == session.lone_person:
            return
        if controller.busy and self._holder != turn:
            return
        is_open, spread = controller.board.looking == turn, controller.layout.seats[turn].cards
        toggle, by_key = partial(self._toggle, controller), partial(self._toggle_by_key, controller)
        pause = HANDING_OVER if turn != controller.table.playing[0] else 0
        yield _HoldableButton(
            _("Hide") if is_open and self._holder is None else _("Peek"),
            _BUTTON,
            by_key,
            pressed=toggle,
            intent=keys.PEEK,
            id=(keys.PEEK, turn),
            name=_("Peek"),
            reading=_("your cards are open") * is_open,
            pause=pause,
            colour=GOLD,
            size=26,
            sound=None,
        )
        cards = centred(spread.centre, spread.reach, spread.width * ASPECT)
        yield _Holdable(
            _("Your cards"),
            cards,
            by_key,
            pressed=toggle,
            id=(Id.CARDS, turn),
            pause=pause,
            sound=None,
            focusable=False,
        )

    def update(self, controller: TableController, dt: float) -> None:
        if self._holder is None:
            return
        still_deciding = controller.table.turn == self._holder
        if still_deciding and controller.stage.input.button_down:
            self._seconds += dt
            return
        if still_deciding and self._seconds > _LONGEST_TAP:
            controller.close_private_hand()
        self._holder = None

    def _toggle(self, controller: TableController) -> None:
        turn = controller.table.turn
        self._holder, self._seconds = None if controller.board.looking == turn else turn, 0
        controller.toggle_peek()

    def _toggle_by_key(self, controller: TableController) -> None:
        """A click has done its work already, on the way down."""
        if controller.stage.input.by_keyboard:
            self._toggle(controller)

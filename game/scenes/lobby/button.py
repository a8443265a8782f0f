"""At a table: which one it is, and the way to the others."""

from collections.abc import Iterator

from pygame import FRect

from game.art.felt import PRINT
from game.language import Words, _
from game.profile.tables import Listing
from game.scenes.lobby.scene import Opener, TableLobby
from game.scenes.table.controller import TableController
from game.scenes.table.layout import SOLO
from game.scenes.table.panel import Panel
from game.ui.canvas import Canvas
from game.ui.theme import bold
from game.ui.widgets import Widget, shortcut
from game.views import keys
from game.views.corner import CornerButton

_CAPTION = FRect(SOLO.left).centerx, FRect(SOLO.left).top - 13
_CAPTION_ROOM = 210


class LobbyButton(Panel):
    def __init__(self, here: Listing, caption: Words, sit: Opener, practise: Opener | None = None) -> None:
        self._here, self._caption, self._sit, self._practise = here, caption, sit, practise

    def corner(self, controller: TableController) -> Iterator[CornerButton]:
        def enter() -> None:
            controller.stage.push(TableLobby(controller.context, self._here, self._sit, self._practise))

        tip = _("Other tables, and planning a visit")
        if controller.betting:
            yield CornerButton(_("Tables"), FRect(), enter, intent=keys.TABLES, icon="tables", tip=tip)

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        if not (controller.betting or controller.busy):
            yield shortcut(keys.TABLES, lambda: None, why_not=controller.why_not_betting())

    def situation(self, controller: TableController) -> str:
        return f"{self._caption}." * bool(self._caption)

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        canvas.text(str(self._caption), _CAPTION, bold(15, PRINT), "centre", _CAPTION_ROOM)

"""At a table: which one it is, and the way to the others."""

from collections.abc import Hashable, Iterator

from pygame import FRect

from game.art.felt import PRINT
from game.profile.tables import Listing
from game.scenes.lobby.scene import Lobby, Opener
from game.scenes.table.layout import SOLO
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.ui.canvas import Canvas
from game.ui.scene import rehearsal
from game.ui.theme import bold
from game.ui.widgets import Action, Widget, shortcut
from game.views import keys
from game.views.corner import Round

_CAPTION = FRect(SOLO.left).centerx, FRect(SOLO.left).top - 13


class Door(Panel):
    def __init__(self, here: Listing, caption: str, sit: Opener, practise: Opener | None = None) -> None:
        self._here, self._caption, self._sit, self._practise = here, caption, sit, practise

    def corner(self, play: Play) -> Iterator[Round]:
        def enter() -> None:
            play.stage.push(self._lobby(play))

        tip = "Other tables, and planning a visit"
        if play.betting:
            yield Round("Tables", FRect(), enter, intent=keys.TABLES, icon="tables", tip=tip)

    def widgets(self, play: Play) -> Iterator[Widget]:
        if not (play.betting or play.busy):
            yield shortcut(keys.TABLES, lambda: None, why_not=play.why_not_betting())

    def situation(self, play: Play) -> str:
        return f"{self._caption}." * bool(self._caption)

    def draw(self, canvas: Canvas, play: Play) -> None:
        canvas.text(self._caption, _CAPTION, bold(15, PRINT), "centre")

    def preparations(self, canvas: Canvas, play: Play) -> Iterator[Action]:
        if not play.table.rounds:
            yield rehearsal(canvas, self._lobby(play))

    def behind(self, play: Play, widget: Hashable) -> Lobby | None:
        return self._lobby(play) if widget is keys.TABLES else None

    def _lobby(self, play: Play) -> Lobby:
        return Lobby(play.context, self._here, self._sit, self._practise)

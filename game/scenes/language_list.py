"""The list of languages, over the settings."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.language import _, codes, current, later, own_name
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.intents import BACK
from game.ui.layout import split
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import GOLD, MUTED, body
from game.ui.widgets import Button, Flat, Widget

_ROW, _COLUMNS = 54, 2


class Id(Enum):
    LANGUAGE = auto()
    SYSTEM = auto()


class LanguageList(Dialog):
    def __init__(self, stage: Stage[Scene]) -> None:
        rows = 1 + -(-len(codes()) // _COLUMNS)
        super().__init__(stage, later("Language"), 580, 270 + rows * _ROW)
        self.focus = (Id.LANGUAGE, current()) if self._chosen else Id.SYSTEM

    @property
    def _chosen(self) -> str:
        code = self.stage.preferences.language
        return code if code in codes() else ""

    def widgets(self) -> Iterator[Widget]:
        choose, top = (
            partial(setattr, self.stage.preferences, "language"),
            FRect(self.inner.x, self.rect.y + 84, self.inner.w, 44),
        )
        yield Flat(
            _("Same as this computer"), top, partial(choose, ""), id=Id.SYSTEM, selected=not self._chosen, radius=10
        )
        for place, code in enumerate(codes()):
            row, column = divmod(place, _COLUMNS)
            cell = split(top.move(0, (row + 1) * _ROW), _COLUMNS, 10)[column]
            yield Flat(
                own_name(code),
                cell,
                partial(choose, code),
                id=(Id.LANGUAGE, code),
                selected=code == self._chosen,
                radius=10,
            )
        yield Button(_("Done"), self.footer.inflate(280 - self.footer.w, 0), self.stage.pop, intent=BACK, colour=GOLD)

    def situation(self) -> str:
        return _(
            "Spanish, French and Portuguese are translated by a language model. "
            "To send a correction, see docs/translating.md in the game's source."
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = FRect(self.inner.x, self.footer.y - 100, self.inner.w, 88)
        canvas.paragraph(self.situation(), box, body(17, MUTED), "centre", centred=True)

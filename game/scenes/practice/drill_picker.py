"""The box that chooses a drill."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.language import _, later
from game.learn.mastery import Drill, Mastery
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.intents import BACK
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import MUTED, body
from game.ui.widgets import Flat, Widget
from game.views import keys

_PITCH = 54


class DrillPicker(Dialog):
    def __init__(self, stage: Stage[Scene], mastery: Mastery, dealt: Drill, choose: Callable[[Drill], None]) -> None:
        super().__init__(stage, later("Choose a drill"), 820, 168 + _PITCH * len(Drill))
        self._mastery, self._dealt, self._chosen = mastery, dealt, choose
        self.focus = dealt

    def widgets(self) -> Iterator[Widget]:
        for number, drill in enumerate(Drill):
            why_not = (
                _("No mistakes to replay. Well played!")
                if drill is Drill.MISTAKES and not self._mastery.mistakes
                else None
            )
            chosen, choose = drill is self._dealt, partial(self._choose, drill)
            yield Flat(
                drill.title,
                self._row(number),
                choose,
                id=drill,
                intent=keys.NUMBERS[number],
                why_not=why_not,
                selected=chosen,
                about=drill.summary,
                size=19,
            )
        yield Flat(_("Close"), FRect(self.rect.centerx - 80, self.footer.y + 12, 160, 42), self.stage.pop, intent=BACK)

    def situation(self) -> str:
        return _("A drill decides which hands you are dealt. There are {count}.", count=len(Drill))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for number, drill in enumerate(Drill):
            canvas.text(
                drill.summary,
                (self._row(number).right + 18, self._row(number).centery),
                body(18, MUTED),
                room=self.inner.w - 228,
            )

    def _row(self, number: int) -> FRect:
        return FRect(self.inner.x, self.rect.y + 84 + number * _PITCH, 210, _PITCH - 8)

    def _choose(self, drill: Drill) -> None:
        self.stage.pop()
        self._chosen(drill)

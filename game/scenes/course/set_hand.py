"""A lesson's hand, played at the real table with the coach beside it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import FRect

from game.engine.deck import Deal
from game.engine.settlement import Decision
from game.engine.table import Seat, Table
from game.language import _, later
from game.learn import coach
from game.learn.course.run import LessonRun
from game.learn.course.steps import COURSE_RULES, Row, SetHand
from game.profile.mode import Mode
from game.profile.profile import practice_purse
from game.profile.session import TableSession
from game.scenes.context import Context
from game.scenes.course.activities import ANSWERS, Activity
from game.scenes.course.exhibit import Exhibit
from game.scenes.table.controller import TableController
from game.scenes.table.layout import SOLO
from game.scenes.table.panel import Panel
from game.scenes.table.pays import PayTable
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt
from game.scenes.table.venue import CLUBHOUSE
from game.ui.canvas import Canvas, centred
from game.ui.theme import GOLD, INK, body, heading
from game.ui.widgets import Button, Widget
from game.views import keys
from game.views.parrot import APPROVING, CORRECTING, Mood, Speech, draw_perched, in_lines


@dataclass(frozen=True)
class _SameDeal:
    cards: Deal

    def deal(self, seats: int) -> Deal:
        return self.cards


class _Guide(Panel):
    def __init__(
        self, step: Callable[[], SetHand], graded: Callable[[bool, Decision | None], None], finished: Callable[[], None]
    ) -> None:
        self._step, self._graded, self._finished = step, graded, finished
        self._passed = False

    def opened(self, controller: TableController) -> None:
        controller.dealer.say("")

    def shown(self, controller: TableController) -> None:
        recorded = controller.shown[0]
        self._passed = not recorded.grade.mistake
        self._graded(self._passed, recorded.record.steps[-1][1].decision)

    def instead_of_deal(self, controller: TableController, rect: FRect) -> Widget | None:
        if not self._passed:
            return None
        return Button(
            _("Continue"), rect, self._finished, intent=keys.CONTINUE, id=keys.DEAL, colour=GOLD, size=26, radius=18
        )

    def situation(self, controller: TableController) -> str:
        return in_lines(self._speech(controller)[1])

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        mood, speech = self._speech(controller)
        draw_perched(canvas, mood, tuple(speech), controller.layout.speech)

    def _speech(self, controller: TableController) -> tuple[Mood, Speech]:
        mood: Mood = "idle"
        speech: Speech = [(self._step().advice if controller.board.view else _("Press Deal."), body(20, INK))]
        if self._passed:
            mood, speech = "happy", [(_("Well played!"), heading(23, APPROVING)), (self._step().moral, body(20, INK))]
        elif controller.shown:
            correction = coach.answer(controller.shown[0].record.view) + " " + _("Deal the same hand again.")
            mood, speech = "oops", [(_("Not quite"), heading(23, CORRECTING)), (correction, body(20, INK))]
        elif controller.busy and not controller.board.view:
            speech = [(_("Here they come…"), body(20, INK))]
        return mood, speech


class Playing(Activity):
    def __init__(self, context: Context, run: LessonRun, step: SetHand, move_on: Callable[[], None]) -> None:
        super().__init__(context, run, step.text)
        self.done = False
        self._run, self._step, self._move_on = run, step, move_on

    def widgets(self) -> Iterator[Widget]:
        if not self.done:
            yield Button(
                _("To the table"),
                centred(ANSWERS.center, 300, ANSWERS.h),
                self._sit_down,
                intent=keys.CONTINUE,
                colour=GOLD,
            )

    def draw(self, canvas: Canvas, arrival: float) -> None:
        Exhibit([Row(_("Dealer"), ()), Row(_("You"), ())]).draw(canvas, False, arrival)

    def _sit_down(self) -> None:
        table = Table(COURSE_RULES, [Seat("You", practice_purse())], _SameDeal(self._step.deal))
        panels = [SoloFelt(), PayTable(), _Guide(self._reworded, self._graded, self._finished)]
        self.context.stage.push(
            TableScene(
                self.context,
                TableSetup(
                    later("Learn"),
                    TableSession(table, self.context.profile, Mode.LESSON),
                    SOLO,
                    CLUBHOUSE,
                    panels,
                    way_back=later("Lesson"),
                ),
            )
        )

    def _reworded(self) -> SetHand:
        """The language can change while the table covers the lesson."""
        self._run.reword()
        step = self._run.step
        assert isinstance(step, SetHand)
        return step

    def _graded(self, right: bool, decision: Decision | None) -> None:
        self.score.note(right, decision)
        self.done = right

    def _finished(self) -> None:
        self.context.stage.pop()
        self._move_on()

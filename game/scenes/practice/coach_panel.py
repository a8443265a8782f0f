"""The coach at the practice table: hints before the decision, and feedback after it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine.events import HandRecord
from game.engine.settlement import Decision
from game.learn import coach
from game.learn.coach import Feedback, Verdict
from game.learn.drills import MASTERED, Drill
from game.scenes.table.play import Play
from game.scenes.table.setup import Panel
from game.strategy.odds import odds
from game.ui.canvas import Canvas
from game.ui.theme import INK, body, bold, heading
from game.ui.widgets import Flat, Widget
from game.views import keys
from game.views.odds import draw_chances, draw_values
from game.views.parrot import APPROVING, ASIDE, CORRECTING, Mood, Speech, draw_bubble, draw_parrot

PANEL = FRect(1012, 60, 260, 572)
_ODDS_HEIGHT = 152
_HINT_STEPS = ("Hint", "Answer")
_CHEER_EVERY = 5


class CoachPanel(Panel):
    def __init__(self) -> None:
        self._hints = 0
        self._said: tuple[HandRecord, Feedback] | None = None
        self._news = ""

    def dealt(self, play: Play) -> None:
        self._hints, self._said, self._news = 0, None, ""

    def settled(self, play: Play, record: HandRecord) -> None:
        ledger, trainer = play.context.ledgers[record.currency], play.context.trainer
        ledger.add(record)
        graded, drill = ledger.entries[-1].grade, trainer.drill
        before = trainer.skills[graded.idea].level
        trainer.learn(record.view.spot, graded, hinted=self._hints > 0)
        self._said = record, coach.feedback(record)
        if self._hints and not graded.mistake:
            self._news = "Hinted, so not yet mastered."
        elif drill is Drill.MISTAKES and trainer.drill is not drill:
            self._news = "No mistakes left. Back to Smart!"
        elif before < trainer.skills[graded.idea].level == MASTERED:
            self._news = "★ That idea is mastered!"
        play.stage.audio.play("wrong" if graded.mistake else "right")

    def widgets(self, play: Play) -> Iterator[Widget]:
        why_not = play.why_not_decide(Decision.FOLD) or (
            "That is all I can tell you." if self._hints == len(_HINT_STEPS) else None
        )
        label, rect = _HINT_STEPS[min(self._hints, 1)], FRect(PANEL.x + 12, PANEL.y + 14, 118, 38)
        yield Flat(
            label,
            rect,
            partial(setattr, self, "_hints", self._hints + 1),
            intent=keys.HINT,
            why_not=why_not,
            name="Hint",
        )

    def draw(self, canvas: Canvas, play: Play) -> None:
        canvas.panel(PANEL)
        mood, speech = self._speech(play)
        view = self._said[0].view if self._said else play.board.view if self._hints == len(_HINT_STEPS) else None
        draw_parrot(canvas, mood, (PANEL.right - 66, PANEL.y + 50), 98)
        room = FRect(PANEL.x + 8, PANEL.y + 102, PANEL.w - 16, PANEL.h - 110 - (_ODDS_HEIGHT + 8 if view else 0))
        draw_bubble(canvas, speech, room, PANEL.x + 138, tail_up=True)
        if view:
            chances = FRect(PANEL.x + 14, PANEL.bottom - _ODDS_HEIGHT - 6, PANEL.w - 28, 98)
            draw_chances(canvas, odds(view.rules, view.spot), chances, 16)
            draw_values(canvas, view, FRect(chances.x, chances.bottom + 3, chances.w, 46))

    def _speech(self, play: Play) -> tuple[Mood, Speech]:
        view, trainer = play.board.view, play.context.trainer
        if self._said:
            said = self._said[1]
            colour = {Verdict.RIGHT: APPROVING, Verdict.WRONG: CORRECTING}.get(said.verdict, ASIDE)
            moods: dict[Verdict, Mood] = {Verdict.RIGHT: "happy", Verdict.WRONG: "oops"}
            cheering = said.verdict is Verdict.RIGHT and not self._hints and trainer.streak % _CHEER_EVERY == 0
            speech = [(said.headline, heading(23, colour)), (said.remark, bold(17, INK)), (said.reason, body(17, INK))]
            speech += [(said.rule, bold(17, colour))] + [(self._news, body(17, ASIDE))] * bool(self._news)
            return "cheer" if cheering else moods.get(said.verdict, "think"), speech
        if view and self._hints:
            hints = (coach.nudge(view.spot), body(18, INK)), (coach.answer(view), bold(18, APPROVING))
            return "think", hints[: self._hints]
        if view:
            return "idle", [
                ("Your call: Raise or Fold?", bold(19, INK)),
                ("Ask for a hint if you like.", body(18, INK)),
            ]
        if play.busy:
            return "idle", [("Let's see…", bold(19, INK))]
        words = "I judge your decision, never your luck. These chips never run out. Press Deal!"
        return "idle", [("I'm Calypso.", heading(23, APPROVING)), (words, body(18, INK))]

"""The coach at the practice table: hints before the decision, and feedback after it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine.settlement import Decision
from game.learn import coach
from game.learn.coach import Verdict
from game.profile.profile import Booking
from game.scenes.table.panel import Panel
from game.scenes.table.play import Play
from game.strategy.odds import odds_for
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


def _news(booking: Booking) -> str:
    if booking.hinted and not booking.grade.mistake:
        return "Hinted, so not yet mastered."
    if booking.ended_drill:
        return "No mistakes left. Back to Smart!"
    return "★ That idea is mastered!" if booking.newly_mastered else ""


class CoachPanel(Panel):
    def shown(self, play: Play) -> None:
        play.stage.audio.play("wrong" if play.shown[0].grade.mistake else "right")

    def widgets(self, play: Play) -> Iterator[Widget]:
        why_not = play.why_not_decide(Decision.FOLD) or (
            "That is all I can tell you." if play.sitting.hints == len(_HINT_STEPS) else None
        )
        label, rect = _HINT_STEPS[min(play.sitting.hints, 1)], FRect(PANEL.x + 12, PANEL.y + 14, 118, 38)
        yield Flat(
            label,
            rect,
            partial(setattr, play.sitting, "hints", play.sitting.hints + 1),
            intent=keys.HINT,
            why_not=why_not,
            name="Hint",
        )

    def draw(self, canvas: Canvas, play: Play) -> None:
        canvas.panel(PANEL)
        mood, speech = self._speech(play)
        view = (
            play.shown[0].record.view
            if play.shown
            else play.board.view
            if play.sitting.hints == len(_HINT_STEPS)
            else None
        )
        draw_parrot(canvas, mood, (PANEL.right - 66, PANEL.y + 50), 98)
        room = FRect(PANEL.x + 8, PANEL.y + 102, PANEL.w - 16, PANEL.h - 110 - (_ODDS_HEIGHT + 8 if view else 0))
        draw_bubble(canvas, speech, room, PANEL.x + 138, tail_up=True)
        if view:
            chances = FRect(PANEL.x + 14, PANEL.bottom - _ODDS_HEIGHT - 6, PANEL.w - 28, 98)
            draw_chances(canvas, odds_for(view), chances, 16)
            draw_values(canvas, view, FRect(chances.x, chances.bottom + 3, chances.w, 46))

    def _speech(self, play: Play) -> tuple[Mood, Speech]:
        view, trainer = play.board.view, play.context.profile.mastery
        if play.shown:
            said, news = coach.feedback(play.shown[0].record), _news(play.shown[0])
            colour = {Verdict.RIGHT: APPROVING, Verdict.WRONG: CORRECTING}.get(said.verdict, ASIDE)
            moods: dict[Verdict, Mood] = {Verdict.RIGHT: "happy", Verdict.WRONG: "oops"}
            cheering = said.verdict is Verdict.RIGHT and not play.sitting.hints and trainer.streak % _CHEER_EVERY == 0
            speech = [(said.headline, heading(23, colour)), (said.remark, bold(17, INK)), (said.reason, body(17, INK))]
            speech += [(said.rule, bold(17, colour))] + [(news, body(17, ASIDE))] * bool(news)
            return "cheer" if cheering else moods.get(said.verdict, "think"), speech
        if view and play.sitting.hints:
            hints = (coach.nudge(view.spot), body(18, INK)), (coach.answer(view), bold(18, APPROVING))
            return "think", hints[: play.sitting.hints]
        if view:
            return "idle", [
                ("Your call: Raise or Fold?", bold(19, INK)),
                ("Ask for a hint if you like.", body(18, INK)),
            ]
        if play.busy:
            return "idle", [("Let's see…", bold(19, INK))]
        words = "I judge your decision, never your luck. These chips never run out. Press Deal!"
        return "idle", [("I'm Calypso.", heading(23, APPROVING)), (words, body(18, INK))]

"""The coach at the practice table: hints before the decision, and feedback after it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine.settlement import Decision
from game.language import _, cache_per_language, later, plater
from game.learn import coach
from game.learn.coach import Verdict
from game.learn.drills import drill_at
from game.learn.ideas import Case
from game.learn.mastery import MASTERED, Drill
from game.profile.profile import RecordedHand
from game.scenes.table.controller import TableController
from game.scenes.table.deciding import in_mind
from game.scenes.table.layout import SOLO
from game.scenes.table.panel import Panel
from game.ui.canvas import Canvas, centred
from game.ui.theme import INK, body, bold, heading
from game.ui.widgets import Flat, Widget, shortcut
from game.views import keys
from game.views.odds import draw_odds_card, odds_in_words
from game.views.parrot import APPROVING, ASIDE, CORRECTING, Mood, Speech, draw_perched, in_lines

_HINT_BUTTON = centred((FRect(SOLO.speech).centerx, 300), 150, 38)
# The verdict takes the room of the odds too, until they are asked for.
_VERDICT = FRect(SOLO.speech).inflate(0, 130).move(0, 65)
_ODDS_BUTTON = centred((_VERDICT.centerx - 14, _VERDICT.bottom + 28), 210, 38)
_HINT_STEPS = (later("Hint"), plater("show it", "Answer"))
_CHEER_EVERY = 5


def _news(recorded: RecordedHand, lacking: Case | None) -> str:
    if recorded.hinted and not recorded.grade.mistake:
        return _("A hinted hand adds no mastery.")
    if recorded.ended_drill:
        return _("No mistakes left. Back to Smart!")
    if lacking:
        return _("Still to show for this idea: {kind_of_hand}.", kind_of_hand=lacking.label)
    return "★ " + _("That idea is mastered!") if recorded.newly_mastered else ""


class CoachPanel(Panel):
    """After a hand the coach alone speaks, and the odds wait until they are asked for."""

    def __init__(self) -> None:
        self._odds_asked = False

    def opened(self, controller: TableController) -> None:
        controller.dealer.say("")

    def shown(self, controller: TableController) -> None:
        self._odds_asked = False
        controller.dealer.say("", controller.dealer.expression)
        controller.stage.audio.play("wrong" if controller.shown[0].grade.mistake else "right")

    def widgets(self, controller: TableController) -> Iterator[Widget]:
        if controller.shown and not self._odds_asked and not controller.board.spectacle:
            show = partial(setattr, self, "_odds_asked", True)
            yield Flat(_("Show the odds"), _ODDS_BUTTON, show, intent=keys.HINT, radius=19, size=18)
            return
        given = controller.session.hints
        ask = partial(setattr, controller.session, "hints", given + 1)
        why_not = controller.why_not_decide(Decision.FOLD) or (
            _("That is all I can tell you.") if given == len(_HINT_STEPS) else None
        )
        if why_not:
            yield shortcut(keys.HINT, ask, why_not=why_not)
        else:
            yield Flat(str(_HINT_STEPS[given]), _HINT_BUTTON, ask, intent=keys.HINT, radius=19, size=18)

    def situation(self, controller: TableController) -> str:
        odds = self.details(controller) if controller.shown and self._odds_asked else ""
        return "\n".join(filter(None, (in_lines(self._speech(controller)[1]), odds)))

    def details(self, controller: TableController) -> str:
        if controller.shown:
            return odds_in_words(coach.costliest_step(controller.shown[0].record)[0])
        view = controller.board.view
        return odds_in_words(view) if view and controller.session.hints == len(_HINT_STEPS) else ""

    def draw(self, canvas: Canvas, controller: TableController) -> None:
        answered = controller.session.hints == len(_HINT_STEPS)
        if controller.shown and self._odds_asked:
            faced, action = coach.costliest_step(controller.shown[0].record)
            draw_odds_card(canvas, faced, SOLO.odds, (action,))
        elif answered and controller.board.view and not controller.shown:
            draw_odds_card(canvas, controller.board.view, SOLO.odds, in_mind(controller))
        mood, speech = self._speech(controller)
        room = _VERDICT if controller.shown and not self._odds_asked else FRect(SOLO.speech)
        draw_perched(canvas, mood, tuple(speech), (*room.topleft, *room.size))

    def _speech(self, controller: TableController) -> tuple[Mood, Speech]:
        view, hints = controller.board.view, controller.session.hints
        if controller.shown and not controller.table.rules.is_plain:
            return _verdict(controller.shown[0], None, None)
        if controller.shown:
            mastery, idea = controller.context.profile.mastery, controller.shown[0].grade.idea
            unproven = mastery.unproven(idea)
            # Said only once it is all that holds the next pip back.
            held = unproven and mastery.skills[idea].level == MASTERED - len(unproven)
            return _verdict(controller.shown[0], mastery.streak, unproven[0] if held else None)
        if view and hints:
            said = (coach.nudge(view.spot, view.rules), body(17, INK)), (coach.answer(view), bold(17, APPROVING))
            return "think", said[:hints]
        if view or controller.busy:
            return "idle", []
        chosen = controller.context.profile.mastery.drill
        drill = drill_at(controller.table.rules, chosen)
        if drill is Drill.SWAPS or (drill is not Drill.SMART and controller.table.rules.is_plain):
            return "happy", [(drill.title, heading(23, APPROVING)), (drill.summary, body(18, INK))]
        words = _("I judge your decision, never your luck. These chips never run out.")
        return "happy", [(_("I'm Calypso."), heading(23, APPROVING)), (words, body(18, INK))]


@cache_per_language
def _verdict(recorded: RecordedHand, streak: int | None, lacking: Case | None) -> tuple[Mood, Speech]:
    """There is no streak, and nothing to master, at a table with further cards or choices."""
    said, news = coach.feedback(recorded.record), "" if streak is None else _news(recorded, lacking)
    colour = {Verdict.RIGHT: APPROVING, Verdict.WRONG: CORRECTING}.get(said.verdict, ASIDE)
    moods: dict[Verdict, Mood] = {Verdict.RIGHT: "happy", Verdict.WRONG: "oops"}
    cheering = (
        said.verdict is Verdict.RIGHT and not recorded.hinted and streak is not None and streak % _CHEER_EVERY == 0
    )
    speech = [(said.headline, heading(30, colour)), (said.remark, bold(19, INK)), (said.reason, body(18, INK))]
    speech += [(f"{said.rule} {news}".strip(), bold(18, colour))]
    return "cheer" if cheering else moods.get(said.verdict, "think"), [part for part in speech if part[0]]

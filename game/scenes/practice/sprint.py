"""The Sprint screen."""

import math
from collections.abc import Hashable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art.dealer import Expression
from game.art.felt import PRINT
from game.engine.bankroll import Currency
from game.engine.cards import HAND_SIZE, faces
from game.engine.hands import arrange
from game.engine.settlement import Decision
from game.engine.spot import Spot
from game.language import Message, Words, _, labelled, later, ngettext, number, pgettext
from game.learn import sprint
from game.learn.sprint import MEDALS, Medal, Sprint
from game.profile.tables import CLASSIC, Listing, TableId
from game.scenes.context import Context
from game.scenes.table.drawing import draw_setting
from game.scenes.table.layout import DEALER, MIDDLE, SOLO, deal_button
from game.scenes.table.venue import CLUBHOUSE
from game.strategy.odds import odds
from game.ui.canvas import Canvas, centred
from game.ui.intents import BACK
from game.ui.layout import Column, split
from game.ui.scene import Scene
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, INK, MUTED, NIGHT, SALMON, body, bold, faded, heading
from game.ui.widgets import Button, Callback, Widget
from game.views import keys
from game.views.ambient import Ambient
from game.views.corner import CornerButton, place_in_corner
from game.views.dealer import Dealer
from game.views.decision_button import decision_button
from game.views.hand import CardStyle, draw_hand, laid
from game.views.parrot import Mood, draw_parrot
from game.views.purse import draw_caption

_CLOCK, _SCORE = FRect(SOLO.left), FRect(SOLO.left).move(2 * (MIDDLE - FRect(SOLO.left).centerx), 0)
_NOTICE = centred((MIDDLE, 446), 690, 440)
_LAST_SECONDS = 5
# A late answer must not land on the buttons that appear when time is up.
_SETTLING = 0.7
_MEDAL_WON = {
    Medal.BRONZE: later("Bronze medal!"),
    Medal.SILVER: later("Silver medal!"),
    Medal.GOLD: later("Gold medal!"),
}


class Id(Enum):
    GO = auto()
    REPLAY = auto()


class State(Enum):
    READY = auto()
    RUNNING = auto()
    PAUSED = auto()
    OVER = auto()


class SprintScene(Scene):
    def __init__(self, context: Context, deal: Callback, table: Listing) -> None:
        """`deal` deals a hand at the practice table, once this scene has left."""
        super().__init__(context.stage)
        self.context, self.title = context, later("Sprint")
        self._dealer = Dealer(CLUBHOUSE.dealer, Ambient())
        self._deal, self._rules, self._table = deal, table.rules, table
        # Rules of the player's own can make every answer the same.
        self._ranked = table.id is not TableId.OWN or table.rules == CLASSIC.rules
        self.state = State.READY
        self.sprint = Sprint(context.chance.lessons, table.rules)
        self.focus = Id.GO
        self.arrival = 1.0
        # What is said of the last answer, and after a miss, what the hand was.
        self._remark: Words = ""
        self._missed: Spot | None = None
        self._new_best = False

    @property
    def _caption(self) -> str:
        return _("Rules: {table}", table=self._table.label)

    def widgets(self) -> Iterator[Widget]:
        if self.state is State.RUNNING:
            fold, raise_, pause = (
                FRect(SOLO.fold),
                FRect(SOLO.raise_),
                deal_button(self.stage.viewport).inflate(-50, -18),
            )
            yield decision_button(
                Decision.FOLD, pgettext("decision", "Fold"), fold, partial(self._answer, Decision.FOLD), size=30
            )
            yield Button(_("Pause"), pause, self.lost_focus, intent=keys.PAUSE, id=Id.GO)
            yield decision_button(
                Decision.RAISE, pgettext("decision", "Raise"), raise_, partial(self._answer, Decision.RAISE), size=30
            )
        else:
            replayable = self.state is State.OVER and bool(self.sprint.misses)
            rects = split(centred((MIDDLE, _NOTICE.bottom - 46), 540 if replayable else 280, 56), 1 + replayable, 16)
            label = {State.READY: _("Start"), State.PAUSED: _("Resume"), State.OVER: _("Again")}[self.state]
            wait = _SETTLING if self.state is State.OVER else 0
            intent = keys.PAUSE if self.state is State.PAUSED else keys.CONTINUE
            yield Button(label, rects[0], self._run, intent=intent, id=Id.GO, pause=wait, colour=GOLD)
            if replayable:
                yield Button(
                    _("Replay the misses"), rects[1], self._replay, id=Id.REPLAY, pause=wait, colour=AQUA, size=22
                )
        leave = CornerButton(_("Back"), FRect(), self.leave, intent=BACK, icon="leave")
        yield from place_in_corner([leave], self.stage.viewport)

    @property
    def animating(self) -> bool:
        return super().animating or self.state is State.RUNNING or self._dealer.ambient.changed

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.state is State.RUNNING:
            self._dealer.ambient.touch()
        self._dealer.ambient.advance(dt, self.context.preferences.reduced_motion)
        if self.state is State.RUNNING:
            before = math.ceil(self.sprint.seconds_left)
            self.sprint.tick(dt)
            if 0 < math.ceil(self.sprint.seconds_left) < before <= _LAST_SECONDS + 1:
                self.stage.audio.play("tick")
            self._finish_if_over()

    def lost_focus(self) -> None:
        if self.state is State.RUNNING:
            self.state, self.focus = State.PAUSED, Id.GO

    def leave(self) -> None:
        if self.state is State.RUNNING:
            self.lost_focus()
        else:
            self.stage.pop()

    def _run(self) -> None:
        if self.state is State.OVER:
            self.sprint, self._remark, self._missed = Sprint(self.context.chance.lessons, self._rules), "", None
        self.state, self.focus = State.RUNNING, None

    def _answer(self, decision: Decision) -> None:
        spot, score = self.sprint.spot, self.sprint.score
        graded = self.sprint.answer(decision)
        self.context.profile.record_answer(spot, graded)
        self.stage.audio.play("wrong" if graded.mistake else "right")
        self._dealer.say("", Expression.SORRY if graded.mistake else Expression.SMILE)
        self._missed, points = spot if graded.mistake else None, self.sprint.score - score
        if graded.mistake:
            self._remark = self._miss(spot)
        else:
            self._remark = later("✓ +{points}, a near-tie", points=points) if graded.cost else f"✓ +{points}"
        if not self.context.preferences.reduced_motion:
            self.arrival = 0
            self.timeline.tween(self, 0.14, arrival=1)
        self._finish_if_over()

    def _miss(self, spot: Spot) -> Message:
        if odds(self._rules, spot).best is Decision.RAISE:
            return later("✗ −{seconds} seconds. The last hand was a Raise", seconds=sprint.PENALTY)
        return later("✗ −{seconds} seconds. The last hand was a Fold", seconds=sprint.PENALTY)

    def _finish_if_over(self) -> None:
        if self.sprint.over:
            self.state, self.focus = State.OVER, Id.GO
            profile = self.context.profile
            self._new_best = self._ranked and profile.record_sprint(self.sprint.score, self.sprint.medal)
            self.stage.audio.play("medal" if self._medalled else "win-medium" if self._new_best else "push")
            self._dealer.say("", Expression.WOW if self._medalled else Expression.CALM)

    @property
    def _medalled(self) -> bool:
        return self._ranked and self.sprint.medal is not Medal.NONE

    def _replay(self) -> None:
        self.context.profile.mastery.replay(self.sprint.misses)
        self.stage.pop()
        self._deal()

    @property
    def page(self) -> Hashable:
        return self.state, self.sprint.right, len(self.sprint.misses)

    def situation(self) -> str:
        spot = self.sprint.spot
        if self.state is not State.RUNNING:
            return "\n".join(self._notice()[1:])
        # The clock is running, so a miss is not gone over.
        hurry = (
            _("Last {seconds} seconds.", seconds=2 * _LAST_SECONDS)
            if self.sprint.seconds_left <= 2 * _LAST_SECONDS
            else ""
        )
        hand = _("{cards}, against {up_card}.", cards=faces(spot.hand), up_card=spot.up.face)
        return f"{self._remark}\n{hand}\n{hurry}"

    def details(self) -> str:
        game = self.sprint
        said = [
            ngettext("{count} second left.", "{count} seconds left.", math.ceil(game.seconds_left)),
            _(
                "Score {score:,}, level {level}, combo ×{multiplier}. Best score {best_sprint:,}.",
                score=game.score,
                level=game.level,
                multiplier=game.multiplier,
                best_sprint=self.context.profile.best_sprint,
            ),
            f"{self._caption}.",
        ]
        if self.state is not State.RUNNING:
            medals = "; ".join(
                ngettext(
                    "{medal}, {right} right and {count} missed at most",
                    "{medal}, {right} right and {count} missed at most",
                    misses,
                    medal=medal.label,
                    right=right,
                )
                for medal, (right, misses) in MEDALS.items()
            )
            said.append(_("Medals: {medals}.", medals=medals))
        return " ".join(said)

    def paint(self, canvas: Canvas) -> None:
        draw_setting(canvas, SOLO, CLUBHOUSE.dress, self._dealer)
        self._dealer.draw_arms(canvas)
        canvas.text(_("SPRINT"), (24, canvas.bounds.top + 38), heading(44, shine=True), room=220)
        draw_caption(canvas, self._caption, FRect(24, canvas.bounds.top, 140, 66))
        self._draw_meters(canvas)
        if self.state is State.RUNNING:
            self._draw_spot(canvas)
        else:
            self._draw_notice(canvas)

    def _draw_spot(self, canvas: Canvas) -> None:
        """The hand comes as it was dealt: reading it is part of the race."""
        spot, deck = self.sprint.spot, CardStyle(Currency.CHIPS, self.context.preferences.four_colour)
        for spread, cards in ((DEALER, (spot.up, *[None] * (HAND_SIZE - 1))), (SOLO.seats[0].cards, spot.hand)):
            draw_hand(canvas, laid(spread, cards), deck, sway=50 * (1 - self.arrival))
        words, colour = str(self._remark), AQUA if self._remark else CREAM
        if missed := self._missed:
            hand = _("{cards} against {up_card}", cards=faces(arrange(missed.hand)), up_card=missed.up.face)
            words, colour = labelled(words, hand), SALMON
        canvas.pill(words or _("Raise or Fold?"), (MIDDLE, 430), bold(26, colour), faded(NIGHT, 0.94), 690)

    def _draw_meters(self, canvas: Canvas) -> None:
        game, seconds = self.sprint, math.ceil(self.sprint.seconds_left)
        hurry = CORAL if seconds <= 2 * _LAST_SECONDS else AQUA
        clock, score = Column(_CLOCK), Column(_SCORE)
        for column, title, figure, colour in (
            (clock, _("SECONDS"), seconds, hurry),
            (score, _("SCORE"), game.score, GOLD),
        ):
            canvas.text(title, column.take(26).center, heading(20, PRINT), "centre", _CLOCK.w)
            canvas.text(number(figure), column.take(84).center, heading(72, colour, shine=True), "centre", _CLOCK.w)
        canvas.meter(clock.take(36, 6).inflate(0, -22), seconds / sprint.SECONDS, hurry, faded(NIGHT, 0.6))
        combo = _("Combo ×{multiplier}", multiplier=game.multiplier)
        canvas.pill(combo, score.take(36, 6).center, bold(20, INK), GOLD if game.multiplier > 1 else MUTED, _SCORE.w)
        for column, label, figure in (
            (clock, pgettext("count of answers", "Right"), game.right),
            (clock, pgettext("count of answers", "Misses"), len(game.misses)),
            (score, _("Level"), game.level),
            (score, _("Best score"), self.context.profile.best_sprint),
        ):
            canvas.row(label, number(figure), column.take(30), bold(18), bold(20))

    def _notice(self) -> tuple[Mood, str, str]:
        game = self.sprint
        if self.state is State.READY:
            return (
                "happy",
                ngettext("{count} second", "{count} seconds", sprint.SECONDS),
                (
                    _(
                        "Raise (R) or Fold (F) as many hands as you can. They get harder as you go. "
                        "Every {run} in a "
                        "row lift your combo, and a miss costs {seconds} seconds.",
                        run=sprint.COMBO_STEP,
                        seconds=sprint.PENALTY,
                    )
                ),
            )
        if self.state is State.PAUSED:
            return "idle", _("Paused"), _("The clock has stopped, and the cards are hidden.")
        title = str(_MEDAL_WON[game.medal]) if self._medalled else _("A new best!") if self._new_best else _("Time!")
        # Translators: the count chooses the form, so let no word agree with the other two numbers.
        words = ngettext(
            "{count:,} point: {right} right, {missed} missed.",
            "{count:,} points: {right} right, {missed} missed.",
            game.score,
            right=game.right,
            missed=len(game.misses),
        )
        if not self._ranked:
            words += " " + _("Under rules of your own it sets no record.")
        return "cheer" if self._medalled or self._new_best else "happy", title, words

    def _draw_notice(self, canvas: Canvas) -> None:
        mood, title, words = self._notice()
        canvas.panel(_NOTICE, GOLD)
        draw_parrot(canvas, mood, (_NOTICE.right - 64, _NOTICE.y - 74), 112)
        column = Column(_NOTICE.inflate(-60, -40))
        canvas.text(title, column.take(52).center, heading(44, shine=True), "centre", column.rest.w)
        canvas.paragraph(words, column.take(84), body(19), "centre", centred=True)
        held = self.sprint.medal if self.state is State.OVER else self.context.profile.best_medal
        for (medal, (right, misses)), cell in zip(MEDALS.items(), split(column.take(176), len(MEDALS)), strict=True):
            won = medal.value <= held.value
            canvas.art(f"icons/medal-{medal.name.lower()}", (cell.centerx, cell.y + 56), 84, opacity=1 if won else 0.4)
            canvas.text(
                "✓ " * won + medal.label,
                (cell.centerx, cell.y + 128),
                bold(19, GOLD if won else CREAM),
                "centre",
                cell.w - 8,
            )
            if misses:
                needs = ngettext(
                    "{right} right, {count} miss at most", "{right} right, {count} misses at most", misses, right=right
                )
            else:
                needs = _("{right} right, no miss", right=right)
            canvas.text(needs, (cell.centerx, cell.y + 152), body(16, MUTED), "centre", cell.w)

"""The Sprint screen."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cards, felt
from game.engine.bankroll import Currency
from game.engine.cards import faces
from game.engine.hands import arrange
from game.engine.settlement import Decision
from game.engine.words import counted
from game.learn import sprint
from game.learn.sprint import Sprint
from game.scenes.context import Context
from game.scenes.screen import Screen
from game.scenes.table.layout import MIDDLE, SOLO
from game.strategy.explain import decision_name
from game.strategy.odds import odds
from game.ui.canvas import Canvas, centred
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, SALMON, STEEL, body, bold, heading
from game.ui.widgets import Action, Button, Widget, split
from game.views import keys
from game.views.decision_button import decision_button
from game.views.parrot import Mood, draw_parrot

_CLOCK, _SCORE = FRect(12, 168, 256, 300), FRect(1012, 168, 256, 300)
_NOTICE = centred((MIDDLE, 345), 600, 440)
_LAST_SECONDS = 5
# A late answer must not land on the buttons that appear when time is up.
_SETTLING = 0.7


class Id(Enum):
    GO = auto()
    REPLAY = auto()


class State(Enum):
    READY = auto()
    RUNNING = auto()
    PAUSED = auto()
    OVER = auto()


class SprintScene(Screen):
    def __init__(self, context: Context, deal: Action) -> None:
        """`deal` deals a hand at the practice table below."""
        super().__init__(context, "Sprint")
        self._deal = deal
        self.state = State.READY
        self.sprint = Sprint(context.chance.lessons, context.profile.rules)
        self.focus = Id.GO
        self.arrival = 1.0
        self._remark = "", CREAM
        self._new_best = False

    def widgets(self) -> Iterator[Widget]:
        if self.state is State.RUNNING:
            fold, pause, raise_ = split(centred((MIDDLE, 682), 620, 58), 3, 16)
            yield decision_button(Decision.FOLD, "Fold", fold, partial(self._answer, Decision.FOLD))
            yield Button("Pause", pause, self.lost_focus, intent=keys.PAUSE, id=Id.GO)
            yield decision_button(Decision.RAISE, "Raise", raise_, partial(self._answer, Decision.RAISE))
        else:
            replayable = self.state is State.OVER and bool(self.sprint.misses)
            rects = split(centred((MIDDLE, _NOTICE.bottom - 56), 540 if replayable else 280, 56), 1 + replayable, 16)
            label = {State.READY: "Start", State.PAUSED: "Resume", State.OVER: "Again"}[self.state]
            wait = _SETTLING if self.state is State.OVER else 0
            intent = keys.PAUSE if self.state is State.PAUSED else keys.CONTINUE
            yield Button(label, rects[0], self._run, intent=intent, id=Id.GO, pause=wait, colour=GOLD)
            if replayable:
                yield Button(
                    "Replay the misses", rects[1], self._replay, id=Id.REPLAY, pause=wait, colour=AQUA, size=22
                )
        yield from super().widgets()

    @property
    def animating(self) -> bool:
        return super().animating or self.state is State.RUNNING

    def update(self, dt: float) -> None:
        super().update(dt)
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
            super().leave()

    def _run(self) -> None:
        if self.state is State.OVER:
            self.sprint, self._remark = Sprint(self.context.chance.lessons, self.context.profile.rules), ("", CREAM)
        self.state, self.focus = State.RUNNING, None

    def _answer(self, decision: Decision) -> None:
        spot, score = self.sprint.spot, self.sprint.score
        graded = self.sprint.answer(decision)
        self.context.profile.record_answer(spot, graded)
        self.stage.audio.play("wrong" if graded.mistake else "right")
        if graded.mistake:
            better = decision_name(self.context.profile.rules, odds(self.context.profile.rules, spot).best)
            was = f"The last hand was a {better}:\n{faces(arrange(spot.hand))} against {spot.up.face}"
            self._remark = f"✗ −{sprint.PENALTY} seconds. {was}", SALMON
        else:
            self._remark = f"✓ +{self.sprint.score - score}" + (", a near-tie" if graded.cost else ""), AQUA
        if not self.context.preferences.reduced_motion:
            self.arrival = 0
            self.timeline.tween(self, 0.14, arrival=1)
        self._finish_if_over()

    def _finish_if_over(self) -> None:
        if self.sprint.over:
            self.state, self.focus = State.OVER, Id.GO
            self._new_best = self.context.profile.record_sprint(self.sprint.score)
            self.stage.audio.play("win-medium" if self._new_best else "push")

    def _replay(self) -> None:
        self.context.profile.mastery.replay(self.sprint.misses)
        self.stage.pop()
        self._deal()

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(felt.table(canvas.viewport, SOLO.outline, SOLO.corner, Currency.CHIPS), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._draw_meters(canvas)
        if self.state is State.RUNNING:
            self._draw_spot(canvas)
        else:
            self._draw_notice(canvas)

    def _draw_spot(self, canvas: Canvas) -> None:
        spot, four_colour, slide = self.sprint.spot, self.context.preferences.four_colour, 70 * (1 - self.arrival)
        for place, (x, y) in enumerate(cards.row_of((MIDDLE + slide, 172), 108)):
            if place:
                cards.draw_back(canvas, (x, y), 100)
            else:
                cards.draw_face(canvas, spot.up, (x, y), 100, four_colour)
        for card, at in zip(arrange(spot.hand), cards.row_of((MIDDLE + slide, 490), 134), strict=True):
            cards.draw_face(canvas, card, at, 126, four_colour)
        words, colour = self._remark
        rect = centred((MIDDLE, 322), 620, 84)
        canvas.panel(rect, colour if words else None)
        canvas.paragraph(
            words or "Raise or Fold?",
            rect.inflate(-32, -16),
            bold(28),
            "centre",
            centred=True,
        )

    def _draw_meters(self, canvas: Canvas) -> None:
        game, seconds = self.sprint, math.ceil(self.sprint.seconds_left)
        hurry = SALMON if seconds <= 2 * _LAST_SECONDS else AQUA
        for rect, title, figure, colour in ((_CLOCK, "Seconds", seconds, hurry), (_SCORE, "Score", game.score, GOLD)):
            canvas.panel(rect)
            canvas.text(title, (rect.centerx, rect.y + 32), heading(24, colour), "centre")
            canvas.text(f"{figure:,}", (rect.centerx, rect.y + 100), bold(72, colour), "centre", rect.w - 30)
        canvas.meter(centred((_CLOCK.centerx, _CLOCK.y + 160), 210, 12), seconds / sprint.SECONDS, hurry, STEEL)
        canvas.pill(
            f"Combo ×{game.multiplier}",
            (_SCORE.centerx, _SCORE.y + 164),
            bold(20, INK),
            GOLD if game.multiplier > 1 else MUTED,
        )
        rows = (
            (_CLOCK, 0, "Level", game.level),
            (_CLOCK, 1, "Misses", len(game.misses)),
            (_SCORE, 0, "In a row", game.combo),
            (_SCORE, 1, "Best score", self.context.profile.best_sprint),
        )
        for rect, line, label, figure in rows:
            canvas.row(
                label, f"{figure:,}", FRect(rect.x + 24, rect.y + 206 + line * 36, rect.w - 48, 32), body(19), bold(21)
            )

    def _draw_notice(self, canvas: Canvas) -> None:
        game = self.sprint
        mood: Mood = "idle"
        title, words = "Paused", "The clock has stopped, and the cards are hidden."
        if self.state is State.READY:
            mood, title = "happy", f"{sprint.SECONDS} seconds"
            words = (
                f"Raise (R) or Fold (F) as many hands as you can. They get harder as you go. Every {sprint.COMBO_STEP} "
                f"in a row lift your combo, and a miss costs {sprint.PENALTY} seconds."
            )
        elif self.state is State.OVER:
            mood, title = ("cheer", "A new best!") if self._new_best else ("happy", "Time!")
            words = f"{counted(game.score, 'point')}: {game.right} right, {len(game.misses)} missed."
        canvas.panel(_NOTICE, GOLD)
        draw_parrot(canvas, mood, (MIDDLE, _NOTICE.y + 96), 160)
        canvas.text(title, (MIDDLE, _NOTICE.y + 212), heading(42, shine=True), "centre")
        canvas.paragraph(words, centred((MIDDLE, _NOTICE.y + 296), 530, 90), body(20), "centre", centred=True)

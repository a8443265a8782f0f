"""The table screen. Every way of playing uses this one scene, with its own set-up."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.art import felt
from game.engine.settlement import Decision
from game.platform.inputs import Wheel
from game.scenes.context import Context
from game.scenes.rules import rules_button
from game.scenes.screen import Screen, in_bar
from game.scenes.settings import SettingsScene
from game.scenes.table import drawing
from game.scenes.table.layout import action_buttons, controls_bar
from game.scenes.table.play import Play
from game.scenes.table.preparing import table_preparations
from game.scenes.table.setup import TableSetup
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.theme import GOLD, NIGHT
from game.ui.widgets import Action, Button, Flat, Widget, shortcut
from game.views import keys
from game.views.decision_button import decision_button

_NO_LEARNING = "Learning mode is for the casino and home tables. Here the coach explains."


class TableScene(Screen):
    title_room = 190

    def __init__(self, context: Context, setup: TableSetup) -> None:
        super().__init__(context, setup.title)
        self.setup = setup
        self.play = Play(context, setup.sitting, setup.layout, self.timeline, self._shown)
        self.focus, self.back_label, self.toast_y = keys.DEAL, setup.way_back, setup.layout.toast_y

    def widgets(self) -> Iterator[Widget]:
        play = self.play
        yield from self._decisions()
        for panel in self.setup.panels:
            yield from panel.widgets(play)
        yield rules_button(self.context, 1040, self.setup.rules_tab, play.table.rules)
        settings = in_bar(self.stage, 1146, 126)
        yield Flat("Settings", settings, self._open_settings, intent=keys.SETTINGS, filled=False, size=18, anytime=True)
        yield shortcut(keys.LEARNING, partial(self.stage.say, _NO_LEARNING))
        yield from super().widgets()

    def _decisions(self) -> Iterator[Widget]:
        play, rules = self.play, self.play.table.rules
        fold, deal, raise_ = action_buttons(self.stage.viewport)
        view = None if play.busy else play.board.view
        label = rules.terms.raise_ + (f" {view.ante * rules.raise_multiple:,}" if view else "")

        def deciding(label: str, rect: FRect, decision: Decision) -> Widget:
            act, why_not = partial(self._decide, decision), play.why_not_decide(decision)
            return decision_button(decision, label, rect, act, why_not)

        yield deciding(rules.terms.fold, fold, Decision.FOLD)
        stand_in = next(filter(None, (panel.instead_of_deal(play, deal) for panel in self.setup.panels)), None)
        yield stand_in or Button(
            "Deal", deal, play.deal, intent=keys.DEAL, why_not=play.why_not_deal(), colour=GOLD, sound=None
        )
        yield deciding(label, raise_, Decision.RAISE)

    def _decide(self, decision: Decision) -> None:
        # Left where it is, the focus would let a stray Enter decide the next hand, or the next person's.
        self.focus = keys.DEAL
        self.play.decide(decision)

    def interrupt(self) -> bool:
        return self.timeline.skip()

    def wheel(self, wheel: Wheel) -> None:
        if wheel.steps:
            for panel in self.setup.panels:
                panel.wheel(self.play, wheel.steps)

    @property
    def animating(self) -> bool:
        return super().animating or self.play.flourishes.busy

    def update(self, dt: float) -> None:
        super().update(dt)
        self.play.flourishes.advance(self.context.preferences.paced(dt))

    def covered(self) -> None:
        self.play.flourishes.skip()
        self.play.close_private_hand()

    def lost_focus(self) -> None:
        self.play.close_private_hand()

    def closed(self) -> None:
        self.play.sitting.abandon()

    def preparations(self, canvas: Canvas) -> Iterator[Action]:
        yield from table_preparations(canvas, self.context, self.play.layout, self.play.currency)

    def leave(self) -> None:
        play = self.play
        terms, farewell = play.table.rules.terms, self.setup.farewell()
        if play.table.turn is not None:
            message = f"A hand is in play. Leaving now counts as {terms.folding}, which loses the {terms.ante}."
            message, yes = f"{message} {farewell or ''}".strip(), f"{terms.fold} and leave"
        elif farewell:
            message, yes = farewell, "Leave"
        else:
            self.stage.pop()
            return
        self.stage.push(Confirm(self.stage, "Leave the table?", message, "Keep playing", yes, self.stage.pop))

    def _shown(self) -> None:
        for panel in self.setup.panels:
            panel.shown(self.play)

    def _open_settings(self) -> None:
        self.stage.push(SettingsScene(self.context, self.play.why_not_betting()))

    def paint_backdrop(self, canvas: Canvas) -> None:
        layout = self.play.layout
        canvas.stamp(felt.table(canvas.viewport, layout.outline, layout.corner, self.play.currency), 0, 0)
        drawing.draw_fittings(canvas, layout)
        bar = controls_bar(canvas.viewport)
        canvas.box(bar.inflate(2, 0).move(0, 1), NIGHT)
        canvas.box(FRect(bar.x - 1, bar.y, bar.w + 2, 2), felt.BRASS)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        play = self.play
        for panel in self.setup.panels:
            panel.draw(canvas, play)
        drawing.draw_cards(canvas, play.layout, play.board, play.currency, self.context.preferences.four_colour)

    def paint_over(self, canvas: Canvas) -> None:
        drawing.draw_motion(canvas, self.play.board, self.play.currency)

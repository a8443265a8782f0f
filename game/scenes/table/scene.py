"""The table screen. Every way of playing uses this one scene, with its own set-up."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect

from game.art import cards
from game.engine.cards import HAND_SIZE
from game.language import _, later, pgettext
from game.platform.inputs import Input, Key, Wheel
from game.scenes.context import Context
from game.scenes.rules import RulesScene
from game.scenes.settings import SettingsScene
from game.scenes.table import drawing
from game.scenes.table.controller import TableController
from game.scenes.table.deciding import Deciding
from game.scenes.table.layout import deal_button
from game.scenes.table.setup import TableSetup
from game.ui.canvas import Canvas, centred
from game.ui.dialogs import Confirm
from game.ui.intents import BACK, DESCRIBE
from game.ui.scene import Scene
from game.ui.theme import GOLD
from game.ui.widgets import Button, Widget, shortcut
from game.views import keys
from game.views.banter import TableEvent
from game.views.corner import CornerButton, place_in_corner
from game.views.hand import CardSprite

_NO_LEARNING = later("Learning mode is for the casino and home tables. Here the coach explains.")
# For this many hands a newcomer is shown the keys, whatever they play with.
_FIRST_HANDS = 3
_HOVER_LIFT = 12


class TableScene(Scene):
    def __init__(self, context: Context, setup: TableSetup) -> None:
        super().__init__(context.stage)
        self.context, self.setup, self.title = context, setup, setup.title
        self.controller = TableController(context, setup.session, setup.layout, setup.venue, self.timeline, self._shown)
        self.focus, self.toast_y = keys.DEAL, setup.layout.toast_y
        self._deciding = Deciding()
        self._lifted: CardSprite | None = None
        self.controller.flourishes.remark(
            TableEvent.WELCOME if context.profile.hands_played else TableEvent.FIRST_VISIT
        )
        for panel in setup.panels:
            panel.opened(self.controller)

    def widgets(self) -> Iterator[Widget]:
        controller, push = self.controller, self.stage.push
        if not controller.busy:
            yield self._deal()
        yield from self._deciding.widgets(controller)
        for panel in self.setup.panels:
            yield from panel.widgets(controller)
        corner = [
            *(button for panel in self.setup.panels for button in panel.corner(controller)),
            CornerButton(
                _("Rules"), FRect(), lambda: push(self._rules()), intent=keys.RULES, icon="rules", anytime=True
            ),
            CornerButton(
                _("Settings"),
                FRect(),
                lambda: push(self._settings()),
                intent=keys.SETTINGS,
                icon="settings",
                anytime=True,
            ),
            CornerButton(str(self.setup.way_back), FRect(), self.setup.leave or self.leave, intent=BACK, icon="leave"),
        ]
        yield from place_in_corner(corner, self.stage.viewport)
        if not controller.busy:
            yield shortcut(keys.LEARNING, partial(self.stage.say, str(_NO_LEARNING)), anytime=True)
            if not self.context.preferences.speech:
                yield shortcut(DESCRIBE, lambda: self.stage.say(" ".join(self.situation().split())), anytime=True)

    def _deal(self) -> Widget:
        controller = self.controller
        if not controller.betting:
            return shortcut(keys.DEAL, controller.deal, why_not=controller.why_not_deal())
        rect = deal_button(self.stage.viewport)
        stand_in = next(filter(None, (panel.instead_of_deal(controller, rect) for panel in self.setup.panels)), None)
        return stand_in or Button(
            pgettext("verb", "Deal"),
            rect,
            controller.deal,
            intent=keys.DEAL,
            why_not=controller.why_not_deal(),
            colour=GOLD,
            size=32,
            radius=18,
            sound=None,
        )

    def situation(self) -> str:
        """While anything moves, only the cards and the results are told."""
        panels = (*self.setup.panels, self._deciding)
        lines = [panel.commentary(self.controller) for panel in panels]
        if not self.controller.busy:
            lines += (panel.situation(self.controller) for panel in panels)
        return "\n".join(filter(None, lines))

    def details(self) -> str:
        controller = self.controller
        asides = (
            str(drawing.ORIGINS.get(controller.board.origin, "")),
            controller.dealer.line and _("The dealer says: {line}", line=controller.dealer.line),
        )
        return "\n".join(filter(None, (*(panel.details(controller) for panel in self.setup.panels), *asides)))

    @property
    def hinted(self) -> bool:
        return super().hinted or self.context.profile.hands_played < _FIRST_HANDS

    def intercept(self, event: Input) -> bool:
        self.controller.ambient.touch()
        return False

    def interrupt(self) -> bool:
        if self.controller.board.spectacle or self.controller.board.banner:
            self.stage.audio.hush_fanfare()
        return self.timeline.skip()

    def key(self, key: Key) -> bool:
        """From where Deal was, the arrows lead to Fold and Raise, or first to cards that can be swapped."""
        view, ways = self.controller.board.deciding, {"left": keys.FOLD, "right": keys.RAISE}
        starts: tuple[Hashable, ...] = keys.DEAL, keys.FOLD, keys.RAISE
        if view and view.can_swap:
            first, __, middle, __, last = keys.NUMBERS[:HAND_SIZE]
            starts, ways = (keys.DEAL,), {"left": first, "up": middle, "down": middle, "right": last}
        if view and key.name in ways and self.focus in starts:
            self.focus = ways[key.name]
            return True
        return False

    def wheel(self, wheel: Wheel) -> None:
        if wheel.steps:
            for panel in (self._deciding, *self.setup.panels):
                panel.wheel(self.controller, wheel.steps)

    @property
    def animating(self) -> bool:
        return super().animating or self.controller.flourishes.timeline.busy or self.controller.ambient.changed

    def update(self, dt: float) -> None:
        preferences, was_busy = self.context.preferences, self.timeline.busy
        super().update(dt)
        if was_busy:
            self.controller.ambient.touch()
        for panel in self.setup.panels:
            panel.update(self.controller, dt)
        self._lift_card_under_pointer()
        self.controller.flourishes.timeline.advance(preferences.paced(dt))
        self.controller.ambient.advance(dt, preferences.reduced_motion)

    def _lift_card_under_pointer(self) -> None:
        board, under = self.controller.board, None
        if board.looking is not None and not (
            self.controller.busy or self.stage.input.by_keyboard or self.controller.flourishes.calm
        ):
            for sprite in board.seats[board.looking].cards:
                if centred((sprite.x, sprite.y), sprite.width, sprite.width * cards.ASPECT).collidepoint(
                    self.stage.input.pointer
                ):
                    under = sprite
        if under is not self._lifted:
            for card, height in ((self._lifted, 0), (under, _HOVER_LIFT)):
                if card:
                    self.controller.flourishes.timeline.tween(card, 0.1, hover=height)
            self._lifted = under

    def why_not_pad(self, pad: int) -> str | None:
        return next(filter(None, (panel.why_not_pad(self.controller, pad) for panel in self.setup.panels)), None)

    def covered(self) -> None:
        self.controller.flourishes.timeline.skip()
        self.controller.close_private_hand()

    def lost_focus(self) -> None:
        self.controller.close_private_hand()

    def closed(self) -> None:
        self.controller.session.abandon()

    def leave(self) -> None:
        controller = self.controller
        terms, farewell = controller.table.rules.terms, self.setup.farewell()
        if controller.table.turn is not None:
            if terms.home:
                message = _("A hand is in play. Leaving now counts as going out, which loses the Bet.")
                yes = _("Go out and leave")
            else:
                message = _("A hand is in play. Leaving now counts as folding, which loses the Ante.")
                yes = _("Fold and leave")
            message = f"{message} {farewell or ''}".strip()
        elif farewell:
            message, yes = farewell, _("Leave")
        else:
            self.stage.pop()
            return
        self.stage.push(Confirm(self.stage, _("Leave the table?"), message, _("Keep playing"), yes, self.stage.pop))

    def _shown(self) -> None:
        for panel in self.setup.panels:
            panel.shown(self.controller)

    def _rules(self) -> Scene:
        if self.setup.rules_page:
            return self.setup.rules_page()
        table = self.controller.table
        ante = max(table.rules.min_ante, table.seats[0].purse.ante)
        return RulesScene(self.context, self.setup.rules_tab, table.rules, ante)

    def _settings(self) -> Scene:
        controller = self.controller
        after_reset = controller.clear_board if controller.currency in self.context.profile.starts else None
        return SettingsScene(self.context, controller.why_not_betting(), after_reset)

    def paint(self, canvas: Canvas) -> None:
        controller, board, panels = self.controller, self.controller.board, self.setup.panels
        layout, style = controller.layout, controller.deck
        if not (board.spectacle and board.spectacle.dim == 1):
            drawing.draw_setting(canvas, layout, controller.venue.dress_for(controller.currency), controller.dealer)
            for panel in (*panels, self._deciding):
                panel.draw(canvas, controller)
            drawing.draw_marks(canvas, layout, board.rules or controller.table.rules, board, style)
            drawing.draw_cards(canvas, board, style)
            controller.dealer.draw_arms(canvas)
            controller.dealer.draw_line(canvas)
            for panel in panels:
                panel.draw_over(canvas, controller)
        drawing.draw_motion(canvas, board, style)
        for panel in panels:
            panel.draw_last(canvas, controller)

"""The table screen. Every way of playing uses this one scene, with its own set-up."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect

from game.art import cards
from game.engine.cards import HAND_SIZE
from game.engine.events import Event
from game.platform.inputs import Input, Key, Wheel
from game.scenes.context import Context
from game.scenes.rules import RulesScene
from game.scenes.settings import SettingsScene
from game.scenes.table import drawing
from game.scenes.table.deciding import Deciding
from game.scenes.table.layout import deal_button
from game.scenes.table.play import Play
from game.scenes.table.preparing import hand_preparations, table_preparations
from game.scenes.table.setup import TableSetup
from game.ui.canvas import Canvas, centred
from game.ui.dialogs import Confirm
from game.ui.intents import BACK, DESCRIBE
from game.ui.scene import Scene, rehearsal
from game.ui.theme import GOLD
from game.ui.timeline import Script
from game.ui.widgets import Action, Button, Widget, shortcut
from game.views import keys
from game.views.banter import Moment
from game.views.corner import Round, place_in_corner
from game.views.hand import CardSprite

_NO_LEARNING = "Learning mode is for the casino and home tables. Here the coach explains."
# For this many hands a newcomer is shown the keys, whatever they play with.
_FIRST_HANDS = 3
_HOVER_LIFT = 12


class TableScene(Scene):
    def __init__(self, context: Context, setup: TableSetup) -> None:
        super().__init__(context.stage)
        self.context, self.setup, self.title = context, setup, setup.title
        self.play = Play(context, setup.sitting, setup.layout, setup.venue, self.timeline, self._shown, self._react)
        self.focus, self.toast_y = keys.DEAL, setup.layout.toast_y
        self._deciding = Deciding()
        self._lifted: CardSprite | None = None
        self.play.flourishes.remark(Moment.WELCOME if context.profile.hands_played else Moment.FIRST_VISIT)
        for panel in setup.panels:
            panel.opened(self.play)

    def widgets(self) -> Iterator[Widget]:
        play, push = self.play, self.stage.push
        if not play.busy:
            yield self._deal()
        yield from self._deciding.widgets(play)
        for panel in self.setup.panels:
            yield from panel.widgets(play)
        corner = [
            *(button for panel in self.setup.panels for button in panel.corner(play)),
            Round("Rules", FRect(), lambda: push(self._rules()), intent=keys.RULES, icon="rules", anytime=True),
            Round(
                "Settings", FRect(), lambda: push(self._settings()), intent=keys.SETTINGS, icon="settings", anytime=True
            ),
            Round(self.setup.way_back, FRect(), self.setup.leave or self.leave, intent=BACK, icon="leave"),
        ]
        yield from place_in_corner(corner, self.stage.viewport)
        if not play.busy:
            yield shortcut(keys.LEARNING, partial(self.stage.say, _NO_LEARNING), anytime=True)
            if not self.context.preferences.speech:
                yield shortcut(DESCRIBE, lambda: self.stage.say(" ".join(self.situation().split())), anytime=True)

    def _deal(self) -> Widget:
        play = self.play
        if not play.betting:
            return shortcut(keys.DEAL, play.deal, why_not=play.why_not_deal())
        rect = deal_button(self.stage.viewport)
        stand_in = next(filter(None, (panel.instead_of_deal(play, rect) for panel in self.setup.panels)), None)
        return stand_in or Button(
            "Deal",
            rect,
            play.deal,
            intent=keys.DEAL,
            why_not=play.why_not_deal(),
            colour=GOLD,
            size=32,
            radius=18,
            sound=None,
        )

    def situation(self) -> str:
        """While anything moves, only the cards and the results are told."""
        panels = (*self.setup.panels, self._deciding)
        lines = [panel.commentary(self.play) for panel in panels]
        if not self.play.busy:
            lines += (panel.situation(self.play) for panel in panels)
        return "\n".join(filter(None, lines))

    def details(self) -> str:
        play = self.play
        asides = drawing.ORIGINS.get(play.board.origin), play.dealer.line and f"The dealer says: {play.dealer.line}"
        return "\n".join(filter(None, (*(panel.details(play) for panel in self.setup.panels), *asides)))

    @property
    def hinted(self) -> bool:
        return super().hinted or self.context.profile.hands_played < _FIRST_HANDS

    def handle(self, event: Input) -> None:
        self.play.ambient.touch()
        super().handle(event)

    def interrupt(self) -> bool:
        if self.play.board.spectacle or self.play.board.banner:
            self.stage.audio.hush_fanfare()
        return self.timeline.skip()

    def key(self, key: Key) -> bool:
        """From where Deal was, the arrows lead to Fold and Raise, or first to cards that can be swapped."""
        view, ways = self.play.board.view, {"left": keys.FOLD, "right": keys.RAISE}
        starts: tuple[Hashable, ...] = keys.DEAL, keys.FOLD, keys.RAISE
        if view and view.can_swap:
            first, _, middle, _, last = keys.NUMBERS[:HAND_SIZE]
            starts, ways = (keys.DEAL,), {"left": first, "up": middle, "down": middle, "right": last}
        if view and key.name in ways and self.focus in starts:
            self.focus = ways[key.name]
            return True
        return False

    def wheel(self, wheel: Wheel) -> None:
        if wheel.steps:
            for panel in (self._deciding, *self.setup.panels):
                panel.wheel(self.play, wheel.steps)

    @property
    def animating(self) -> bool:
        return super().animating or self.play.flourishes.timeline.busy or self.play.ambient.changed

    @property
    def revision(self) -> Hashable:
        """Panels and controls read nothing loose, so they are kept while only cards, chips, arms and the sea move."""
        play, stage = self.play, self.stage
        return (
            stage.revision,
            stage.job_revision,
            self.timeline.revision,
            play.flourishes.timeline.revision,
            play.ambient.blinks,
        )

    def update(self, dt: float) -> None:
        preferences, was_busy = self.context.preferences, self.timeline.busy
        super().update(dt)
        if was_busy:
            self.play.ambient.touch()
        self._lift_card_under_pointer()
        self.play.flourishes.timeline.advance(preferences.paced(dt))
        # The sea waits for the second in which ten cards fly: those frames have the most to draw.
        self.play.ambient.advance(0 if self.play.board.dealing else dt, preferences.reduced_motion)

    def _lift_card_under_pointer(self) -> None:
        board, under = self.play.board, None
        if board.looking is not None and not (self.play.busy or self.stage.by_keyboard or self.play.flourishes.calm):
            for sprite in board.seats[board.looking].cards:
                if centred((sprite.x, sprite.y), sprite.width, sprite.width * cards.ASPECT).collidepoint(
                    self.stage.pointer
                ):
                    under = sprite
        if under is not self._lifted:
            for card, height in ((self._lifted, 0), (under, _HOVER_LIFT)):
                if card:
                    self.play.flourishes.timeline.tween(card, 0.1, hover=height)
            self._lifted = under

    def why_not_pad(self, pad: int) -> str | None:
        return next(filter(None, (panel.why_not_pad(self.play, pad) for panel in self.setup.panels)), None)

    def covered(self) -> None:
        self.play.flourishes.timeline.skip()
        self.play.close_private_hand()

    def lost_focus(self) -> None:
        self.play.close_private_hand()

    def closed(self) -> None:
        self.play.sitting.abandon()

    def behind(self, widget: Hashable) -> Scene | None:
        if widget in (keys.RULES, keys.SETTINGS):
            return self._rules() if widget is keys.RULES else self._settings()
        return next(filter(None, (panel.behind(self.play, widget) for panel in self.setup.panels)), None)

    def preparations(self, canvas: Canvas) -> Iterator[Action]:
        play = self.play
        own = partial(table_preparations, canvas, self.context, play.layout, play.venue, play.currency)
        yield from own()
        for panel in (*self.setup.panels, self._deciding):
            yield from panel.preparations(canvas, play)
        if not play.table.rounds:
            yield rehearsal(canvas, self._rules())
            # The screens beside the table may have pushed some out.
            yield from own()
        # Last, so that nothing pushes these out of the cache, which has not been asked lately for what stands still.
        yield rehearsal(canvas, self)
        if play.board.view:
            yield from hand_preparations(canvas, play.board.view, play.deck)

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

    def _react(self, event: Event) -> Script:
        for panel in self.setup.panels:
            yield from panel.react(self.play, event)

    def _shown(self) -> None:
        for panel in self.setup.panels:
            panel.shown(self.play)

    def _rules(self) -> Scene:
        table = self.play.table
        ante = max(table.rules.min_ante, table.seats[0].purse.ante)
        return RulesScene(self.context, self.setup.rules_tab, table.rules, ante, self.setup.limits)

    def _settings(self) -> Scene:
        play = self.play
        after_reset = play.clear_board if play.currency in self.context.profile.starts else None
        return SettingsScene(self.context, play.why_not_betting(), after_reset)

    def paint(self, canvas: Canvas) -> None:
        play, board, revision = self.play, self.play.board, self.revision
        if not (board.spectacle and board.spectacle.dim == 1):
            drawing.draw_setting(canvas, play.layout, play.venue.dress_for(play.currency), play.dealer)
            canvas.layer(self._draw_under_cards, revision)
            drawing.draw_cards(canvas, board, play.deck)
            play.dealer.draw_arms(canvas)
            canvas.layer(self._draw_over_cards, revision)
        drawing.draw_motion(canvas, board, play.deck)
        canvas.layer(self._draw_last, revision)

    def _draw_under_cards(self, canvas: Canvas) -> None:
        play = self.play
        for panel in (*self.setup.panels, self._deciding):
            panel.draw(canvas, play)
        drawing.draw_marks(canvas, play.layout, play.board.rules or play.table.rules, play.board, play.deck)

    def _draw_over_cards(self, canvas: Canvas) -> None:
        self.play.dealer.draw_line(canvas)
        for panel in self.setup.panels:
            panel.draw_over(canvas, self.play)

    def _draw_last(self, canvas: Canvas) -> None:
        for panel in self.setup.panels:
            panel.draw_last(canvas, self.play)

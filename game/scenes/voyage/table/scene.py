"""A port's table: its controls, and what is said of it."""

from collections.abc import Hashable, Iterator
from copy import copy
from functools import partial

from pygame import FRect

from game.art import cards
from game.art.felt import PRINT
from game.engine.bankroll import Currency
from game.engine.cards import HAND_SIZE, Card, Cards
from game.engine.settlement import Decision
from game.language import Message, _, labelled, ngettext, pgettext
from game.platform.inputs import Input, Key
from game.scenes.settings import SettingsScene
from game.scenes.table.deciding import PICKED_LIFT, draw_pick
from game.scenes.table.layout import MIDDLE, SOLO, deal_button
from game.scenes.voyage.navigator import Navigator
from game.scenes.voyage.table import commentary, drawing, formula, pays, signboard, words
from game.scenes.voyage.table.aboard import Aboard, Id
from game.scenes.voyage.table.adviser import Adviser
from game.scenes.voyage.table.animator import PortAnimator
from game.scenes.voyage.table.board import PortBoard
from game.scenes.voyage.table.layout import HAND, PROMPT_Y, SWAP
from game.scenes.voyage.table.lines import Occasion
from game.scenes.voyage.words import means_words, pay_words, port_title
from game.ui.canvas import Canvas, centred
from game.ui.dialogs import Confirm
from game.ui.intents import BACK, DESCRIBE
from game.ui.scene import Scene
from game.ui.theme import AQUA, GOLD, bold
from game.ui.timeline import Script, Timeline
from game.ui.widgets import Button, Hotspot, Widget, shortcut, widget_at
from game.views import keys
from game.views.ambient import Ambient
from game.views.card_moves import CardMoves
from game.views.corner import CornerButton, place_in_corner
from game.views.dealer import Dealer
from game.views.decision_button import decision_button
from game.views.hand import CardStyle
from game.views.note import draw_note
from game.views.parrot import in_lines
from game.views.ports import dealer_at, look_of
from game.voyage.run import Leg
from game.voyage.wares import Tool

_HOVER_LIFT = 10


class PortScene(Scene):
    toast_y = PROMPT_Y

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.context.stage)
        self._navigator, self._voyage, run = navigator, navigator.voyage, navigator.run
        voyage, self._stop = self._voyage, run.stop
        self.title, self.focus = Message(lambda: self._stop.port.title), keys.DEAL
        # A newcomer's first port has the swap, the Raise and the toll, and nothing else.
        self._teaching = not navigator.context.profile.logbook.seasoned and run.stop.number == 1 and not run.charms
        board = self.board = PortBoard(
            build=voyage.build, visit=copy(run.visit), tally=run.visit.tally, pearls=run.pearls, planks=voyage.planks
        )
        self._ambient = Ambient()
        # Lifting a card must not hold up the controls, as the scene's own timeline does.
        self._lifts = Timeline()
        self.dealer = Dealer(dealer_at(run.stop), self._ambient)
        self._moves = CardMoves(self.stage, self.timeline, board, self.dealer)
        self._animator = PortAnimator(self._moves, board, voyage)
        self._aboard = Aboard(board, voyage, self._use)
        self._adviser = Adviser(board, voyage, self.stage.jobs, self._teaching, self._pick)
        if view := voyage.view:
            self.timeline.play(self._animator.deal(view))
            self.timeline.skip()
        self._animator.remark(Occasion.WELCOME)
        if run.stop.boss and navigator.under_way:
            self.stage.audio.play("boss")

    # Controls

    def widgets(self) -> Iterator[Widget]:
        if not self.timeline.busy:
            yield from self._deciding() if self.board.view else self._between_hands()
            yield from self._adviser.widgets()
            if self._aboard.notes():
                yield shortcut(keys.CHARMS, self._read_next, repeats=True)
            if not self.stage.preferences.speech:
                yield shortcut(DESCRIBE, lambda: self.stage.say(" ".join(signboard.standing(self.board).split())))
        yield from self._aboard.widgets(self.timeline.busy)
        yield from place_in_corner(list(self._corner()), self.stage.viewport)

    def _corner(self) -> Iterator[CornerButton]:
        navigator, button = self._navigator, partial(CornerButton, rect=FRect())
        if not self._teaching:
            yield button(
                pgettext("map of the sea", "Chart"), action=navigator.show_chart, intent=keys.CHART, icon="chart"
            )
            yield button(pgettext("of cards", "Deck"), action=navigator.show_deck, intent=keys.DECK, icon="deck")
        yield button(_("Rules"), action=navigator.show_rules, intent=keys.RULES, icon="rules", anytime=True)
        yield button(_("Settings"), action=self._open_settings, intent=keys.SETTINGS, icon="settings", anytime=True)
        yield button(_("Dock"), action=navigator.leave, intent=BACK, icon="leave")

    def _open_settings(self) -> None:
        self.stage.push(SettingsScene(self._navigator.context))

    def _between_hands(self) -> Iterator[Widget]:
        rect, why_not = deal_button(self.stage.viewport), self._voyage.why_not_decide()
        if self._voyage.run.leg is Leg.TABLE:
            yield Button(
                pgettext("verb", "Deal"),
                rect,
                self._deal,
                intent=keys.DEAL,
                colour=GOLD,
                size=32,
                radius=18,
                sound=None,
            )
        else:
            yield Button(_("Go on"), rect, self._navigator.go_on, intent=keys.DEAL, colour=AQUA, size=32, radius=18)
        yield from (shortcut(intent, self._deal, why_not=why_not) for intent in (keys.FOLD, keys.RAISE, keys.SWAP))

    def _deciding(self) -> Iterator[Widget]:
        board, voyage, picked = self.board, self._voyage, self.board.picked
        unswapped = _("Swap the picked cards first, or put them back.") if picked and self._teaching else None
        yield decision_button(Decision.FOLD, pgettext("decision", "Fold"), FRect(SOLO.fold), self._ask_to_fold, size=30)
        yield decision_button(
            Decision.RAISE,
            pgettext("decision", "Raise"),
            FRect(SOLO.raise_),
            partial(self._decide, Decision.RAISE),
            unswapped,
            size=30,
        )
        if picked:
            label = ngettext("Swap {count} card", "Swap {count} cards", len(picked))
            yield Button(label, SWAP, self._swap, intent=keys.SWAP, colour=GOLD, size=30, radius=18, sound="swap")
        else:
            yield shortcut(keys.SWAP, self._swap, why_not=voyage.why_not_swap(()))
        yield shortcut(keys.DEAL, self._swap, why_not=None if picked else voyage.why_not_deal())
        for place, (card, at) in enumerate(zip(board.cards, HAND.places, strict=True)):
            chosen, toggle = card in picked, partial(self._toggle, card)
            if why_not := voyage.why_not_swap((card,)):
                yield shortcut(keys.NUMBERS[place], toggle, why_not=why_not)
                continue
            mark = board.build.marks.get(card)
            yield Hotspot(
                _("Keep {card}", card=card.face) if chosen else _("Pick {card}", card=card.face),
                centred(at, HAND.width, HAND.width * cards.ASPECT).move(0, -PICKED_LIFT * chosen),
                toggle,
                intent=keys.NUMBERS[place],
                about=mark.words if mark else "",
                why_not=None if chosen else voyage.why_not_swap((*picked, card)),
                paint=partial(draw_pick, place, chosen),
                sound="slide",
            )

    def key(self, key: Key) -> bool:
        """From where Deal was, the arrows lead to the cards, or with no swap left to Fold and Raise."""
        view, (first, __, middle, __, last) = self.board.view, keys.NUMBERS[:HAND_SIZE]
        ways = {"left": keys.FOLD, "right": keys.RAISE}
        if view and view.swaps_left:
            ways = {"left": first, "up": middle, "down": middle, "right": last}
        if view and self.focus == keys.DEAL and key.name in ways:
            self.focus = ways[key.name]
            return True
        return False

    def interrupt(self) -> bool:
        if self.timeline.busy:
            self.stage.audio.hush_fanfare()
        return self.timeline.skip()

    def intercept(self, event: Input) -> bool:
        self._ambient.touch()
        return False

    def covered(self) -> None:
        self.timeline.skip()

    # Commands

    def _perform(self, script: Script) -> None:
        # Left where it is, the focus would let a stray Enter decide the next hand.
        self.focus, self._moves.last_cue = keys.DEAL, None
        self.timeline.play(script)
        self.timeline.advance(self.stage.preferences.paced(0))
        if self.stage.preferences.instant and self._moves.last_cue:
            self.stage.audio.play(self._moves.last_cue)

    def _deal(self) -> None:
        self._voyage.deal()
        view = self._voyage.view
        assert view
        self._perform(self._animator.deal(view))

    def _toggle(self, card: Card) -> None:
        self._pick(tuple(one for one in self.board.cards if (one in self.board.picked) != (one == card)))

    def _pick(self, picked: Cards) -> None:
        self.board.picked = picked
        for sprite in self.board.player.cards:
            chosen = sprite.card in picked
            self._lifts.tween(sprite, 0.12, picked=PICKED_LIFT * chosen, glow=0.7 * chosen)

    def _swap(self) -> None:
        self._voyage.swap(self.board.picked)
        self._show_change()

    def _use(self, tool: Tool) -> None:
        self._voyage.use(tool)
        self._show_change()
        self.stage.say(labelled(tool.title, tool.words))

    def _show_change(self) -> None:
        self._pick(())
        view = self._voyage.view
        assert view
        self._perform(self._animator.change(view))

    def _ask_to_fold(self) -> None:
        view, fold = self.board.view, partial(self._decide, Decision.FOLD)
        assert view
        if view.toll_chance == 1:
            message = _("This hand is sure to make the toll if you Raise.")
        elif view.last_hand and view.toll_chance:
            message = _(
                "This is the last hand, and a Raise has a {chance} chance of the toll.",
                chance=words.chance(view.toll_chance),
            )
        else:
            fold()
            return
        self.stage.push(
            Confirm(self.stage, _("Fold this hand?"), message, _("Keep it"), pgettext("decision", "Fold"), fold)
        )

    def _decide(self, decision: Decision) -> None:
        self._pick(())
        self._lifts.skip()
        self._perform(
            self._animator.settle(self._voyage.fold() if decision is Decision.FOLD else self._voyage.raise_())
        )

    def _read_next(self) -> None:
        """Moves the focus through all that is aboard, and then back to Deal."""
        ids: list[Hashable] = [*self._aboard.notes(), keys.DEAL]
        self.focus = ids[(ids.index(self.focus) + 1) % len(ids)] if self.focus in ids else ids[0]

    # Time

    @property
    def animating(self) -> bool:
        return super().animating or self._lifts.busy or self._ambient.changed

    @property
    def hinted(self) -> bool:
        return super().hinted or self._teaching

    def update(self, dt: float) -> None:
        preferences = self.stage.preferences
        if self.timeline.busy:
            self._ambient.touch()
        super().update(dt)
        self._adviser.update()
        self._lift_card_under_pointer()
        self._lifts.advance(preferences.paced(dt))
        self._ambient.advance(dt, preferences.reduced_motion)

    def _lift_card_under_pointer(self) -> None:
        view, state, sprites = self.board.view, self.stage.input, self.board.player.cards
        live = view and view.swaps_left and not (self.timeline.busy or state.by_keyboard or self._moves.calm)
        under = [
            one
            for one in sprites
            if live and centred((one.x, one.y), one.width, one.width * cards.ASPECT).collidepoint(state.pointer)
        ]
        for sprite in sprites:
            height = _HOVER_LIFT * (sprite in under[-1:])
            if sprite.hover == _HOVER_LIFT - height:
                self._lifts.tween(sprite, 0.1, hover=height)

    # Speech

    def situation(self) -> str:
        """While anything moves, only the result is told."""
        board, rule = self.board, self._aboard.notes().get(Id.RULE)
        lines = list(commentary.result(board))
        if not self.timeline.busy:
            if rule and not board.player.cards:
                lines.append(f"{rule.title}. {rule.words}")
            lines += [*commentary.hand(board), signboard.standing(board), in_lines(self._adviser.speech())]
        return "\n".join(lines)

    def details(self) -> str:
        board, notes = self.board, (f"{note.title}. {note.spoken}" for note in self._aboard.notes().values())
        aside = _("The dealer says: {line}", line=self.dealer.line) if self.dealer.line else ""
        lines = f"{port_title(self._stop)}.", means_words(board.pearls, board.planks)
        return "\n".join((*lines, *map(words.step_words, board.steps), *notes, pay_words(board.build), aside))

    # The picture

    def paint(self, canvas: Canvas) -> None:
        board, busy = self.board, self.timeline.busy
        drawing.draw_setting(canvas, look_of(self._stop.port).dress, self.dealer)
        signboard.draw_signboard(canvas, board, self._stop)
        if not self._teaching:
            signboard.draw_means(canvas, board, self._voyage.most_planks)
        pays.draw_pays(canvas, board)
        # A charm's note takes the place of her bubble.
        self._adviser.draw(canvas, silent=busy or self._pointed_at() is not None)
        self._aboard.draw_used_tools(canvas)
        drawing.draw_cards(canvas, board, CardStyle(Currency.GOLD, self.stage.preferences.four_colour))
        formula.draw_middle(canvas, board, with_boost=not self._teaching)
        if not (board.player.cards or self._teaching):
            drawing.draw_welcome(canvas, self._stop, self._voyage.rule_words(self._stop))
        if not busy:
            canvas.text(
                commentary.prompt(board), (MIDDLE, PROMPT_Y - 34 * bool(board.picked)), bold(17, PRINT), "centre", 560
            )
        self.dealer.draw_arms(canvas)
        self.dealer.draw_line(canvas)

    def paint_over(self, canvas: Canvas) -> None:
        for shower in self.board.showers:
            shower.draw(canvas)
        if self.board.count:
            formula.draw_flight(canvas, self.board.count)
        if pointed := self._pointed_at():
            draw_note(canvas, self._aboard.notes()[pointed.id], pointed.rect)

    def _pointed_at(self) -> Widget | None:
        """The charm, tool or rule under the pointer or the focus."""
        if self.stage.top is not self or self.timeline.busy:
            return None
        state, widgets = self.stage.input, list(self._aboard.widgets(False))
        return self.focused(widgets) if state.by_keyboard else widget_at(widgets, state.pointer)

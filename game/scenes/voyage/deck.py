"""The deck, with its marks and what is overboard, beside the levels of the hands. Deck work picks its cards here."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto

from pygame import FRect

from game.art import cards
from game.engine.cards import ACE, RANKS, Card, Cards, Suit, faces
from game.engine.hands import Category
from game.language import _, labelled, ngettext, pgettext
from game.scenes.voyage import plaques
from game.scenes.voyage.base import RunScreen
from game.scenes.voyage.navigator import Navigator
from game.scenes.voyage.words import pay_words, pearl_words
from game.ui.canvas import Canvas, Point
from game.ui.grid import Cursor, Grid
from game.ui.theme import AQUA, CREAM, GOLD, ICE, MUTED, NIGHT, SALMON, WHITE, body, bold, faded, heading
from game.ui.timeline import Script, linear, overshoot
from game.ui.widgets import Button, Look, Widget, shortcut
from game.views import keys
from game.voyage.run import Leg
from game.voyage.wares import Work

_CARDS, _LEVELS, _FOOT = FRect(28, 132, 936, 420), FRect(988, 66, 276, 498), FRect(16, 576, 1248, 132)
_DONE = FRect(_FOOT.right - 316, _FOOT.y + 30, 296, 72)
_SUITS, _WIDTH = list(Suit), 66


class Id(Enum):
    CARDS = auto()


class DeckScene(RunScreen):
    toast_y = 100.0

    def __init__(self, navigator: Navigator, title: str = "") -> None:
        super().__init__(navigator, title or _("Your deck"))
        self.back_label = _("‹ Table") if self.run.leg is Leg.TABLE else _("‹ Market")
        self.cursor, self.focus = Cursor(), Id.CARDS

    @property
    def card(self) -> Card:
        """The one under the cursor."""
        return Card(ACE - self.cursor.cell[0], _SUITS[self.cursor.cell[1]])

    def card_words(self, card: Card) -> str:
        if card in self.run.overboard:
            return _("{card} is overboard.", card=card.face)
        mark = self.run.marks.get(card)
        return labelled(card.face, mark.words) if mark else _("{card} has no mark.", card=card.face)

    def summary(self) -> str:
        return _("The deck has {count} cards, for you and the dealer alike.", count=len(self.run.deck))

    def situation(self) -> str:
        marked = (self.card_words(card) for card in self.run.marks)
        overboard = _("Overboard: {cards}.", cards=faces(tuple(self.run.overboard))) if self.run.overboard else ""
        return "\n".join((self.summary(), *marked, overboard))

    def details(self) -> str:
        return pay_words(self.voyage.build)

    def grid(self) -> Grid:
        return Grid(
            _("Cards"),
            _CARDS,
            id=Id.CARDS,
            shape=(len(RANKS), len(_SUITS)),
            cursor=self.cursor,
            reading=self.card_words(self.card),
            paint=self._draw_cards,
            repeats=True,
            sound=None,
        )

    def own_widgets(self) -> Iterator[Widget]:
        yield self.grid()
        yield Button(_("Done"), _DONE, self.leave, intent=keys.CONTINUE, colour=GOLD, size=30, radius=18)
        yield replace(shortcut(keys.DECK, self.leave), label=_("Put the deck away"))

    def widgets(self) -> Iterator[Widget]:
        yield from self.own_widgets()
        yield from super().widgets()

    def leave(self) -> None:
        self.stage.pop()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.draw_means(canvas)
        canvas.panel(FRect(16, 66, 960, 498))
        canvas.text(self.summary(), (_CARDS.centerx, 100), heading(26, CREAM), "centre", _CARDS.w)
        canvas.panel(_FOOT)
        self.draw_foot(canvas, FRect(_FOOT.x + 130, _FOOT.y + 14, _DONE.x - _FOOT.x - 150, _FOOT.h - 28))
        self._draw_levels(canvas)

    def draw_foot(self, canvas: Canvas, words: FRect) -> None:
        self.draw_card(canvas, self.card, (_FOOT.x + 66, _FOOT.centery))
        canvas.paragraph(self.card_words(self.card), words, bold(22), centred=True)

    def _draw_cards(self, canvas: Canvas, rect: FRect, look: Look) -> None:
        grid = self.grid()
        for row, suit in enumerate(_SUITS):
            for rank in RANKS:
                self.draw_card(canvas, Card(rank, suit), grid.cell_rect((ACE - rank, row)).center)

    def draw_card(self, canvas: Canvas, card: Card, at: Point) -> None:
        if card in self.run.overboard:
            cards.draw_slot(canvas, at, _WIDTH)
            canvas.art("icons/overboard", (at[0], at[1] + 14), 40, opacity=0.6)
            canvas.text(card.face, (at[0], at[1] - 24), bold(17, MUTED), "centre")
            return
        cards.draw_face(canvas, card, at, _WIDTH, self.context.preferences.four_colour)
        if mark := self.run.marks.get(card):
            canvas.art(f"marks/{mark.file}", (at[0] + 17, at[1] - 28), 36)

    def _draw_levels(self, canvas: Canvas) -> None:
        build, inner = self.voyage.build, _LEVELS.inflate(-32, 0)
        canvas.panel(_LEVELS)
        head = FRect(inner.x, inner.y + 20, inner.w, 28)
        canvas.row(pgettext("types of hand", "Hands"), _("chips × odds"), head, heading(24, AQUA), body(16, MUTED))
        for number, kind in enumerate(reversed(Category)):
            y, level, (chips, odds) = inner.y + 80 + 43 * number, build.levels[kind], build.pays(kind)
            canvas.box(FRect(inner.x, y - 21, inner.w, 1), faded(WHITE, 0.1))
            canvas.text(kind.label, (inner.x, y - 8 * (level > 1)), bold(17), room=130)
            if level > 1:
                canvas.text(_("★ Level {level}", level=level), (inner.x, y + 11), bold(14, GOLD), room=130)
            canvas.text(str(chips), (inner.right - 66, y), heading(20, ICE), "right", 44)
            canvas.text("×", (inner.right - 55, y), bold(16, MUTED), "centre")
            canvas.text(str(odds), (inner.right - 44, y), heading(20), room=46)


class DeckWorkScene(DeckScene):
    """Nothing is paid until the cards are picked and confirmed."""

    def __init__(self, navigator: Navigator, work: Work, buy: Callable[[Cards], None]) -> None:
        super().__init__(navigator, work.title)
        self._work, self._buy, self._most = work, buy, self.voyage.market.most_cards(work)
        self._picked: list[Card] = []
        self._bought = False
        self.worked = 0.0

    def summary(self) -> str:
        return ngettext("Pick a card.", "Pick up to {count} cards.", self._most)

    def situation(self) -> str:
        picked = _("Picked: {cards}.", cards=faces(tuple(self._picked))) if self._picked else _("No card is picked.")
        return "\n".join((self._work.words, self.summary(), picked))

    def own_widgets(self) -> Iterator[Widget]:
        if self._bought:
            return
        yield replace(self.grid(), action=self._toggle)
        yield replace(shortcut(keys.NUMBERS[0], self._toggle, repeats=True), label=_("Pick this card"))
        onward = Button(_("Not now"), _DONE, self.leave, intent=keys.CONTINUE, size=28, radius=18)
        if self._picked:
            why_not = self.voyage.market.why_not_buy(self._work, cards=tuple(self._picked))
            price = self.voyage.market.price(self._work)
            label = _("Pay {pearls}", pearls=pearl_words(price)) if price else _("Take it free")
            onward = replace(
                onward, label=label, name=label, action=self._confirm, colour=GOLD, why_not=why_not, sound="buy"
            )
        yield onward

    def _toggle(self) -> None:
        card, picked = self.card, self._picked
        if card in self.run.overboard:
            self.stage.refuse(self.card_words(card))
            return
        self.stage.audio.play("slide")
        # One card too many lets the earliest go.
        self._picked = [one for one in picked if one != card] if card in picked else [*picked, card][-self._most :]

    def _confirm(self) -> None:
        self._buy(tuple(self._picked))
        self._bought = True
        self.perform(self._show_work())

    def _show_work(self) -> Script:
        self.timeline.tween(self, 0.4, pearls=self.run.pearls)
        self.cue("mark" if self._work.mark else "overboard")
        yield self.timeline.tween(self, 0.7, overshoot if self._work.mark else linear, worked=1) + 0.35

    def interrupt(self) -> bool:
        return self.timeline.skip()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._bought and not self.timeline.busy:
            self.leave()

    def draw_foot(self, canvas: Canvas, words: FRect) -> None:
        plaques.draw_shining(canvas, self._work, (_FOOT.x + 66, _FOOT.centery), 84)
        canvas.paragraph(self._work.words, FRect(words.topleft, (words.w, 64)), bold(22), centred=True)
        if not self._bought:
            replaced = self._work.mark and self.card in self.run.marks
            note = (
                _("A new mark on {card} takes the place of its old one.", card=self.card.face)
                if replaced
                else self.card_words(self.card)
            )
            canvas.text(note, (words.x, words.y + 84), body(18, SALMON if replaced else MUTED), room=words.w)

    def draw_card(self, canvas: Canvas, card: Card, at: Point) -> None:
        (x, y), four_colour, mark = at, self.context.preferences.four_colour, self._work.mark
        if card not in self._picked:
            super().draw_card(canvas, card, at)
        elif mark:
            cards.draw_face(canvas, card, (x, y - 6), _WIDTH, four_colour, glow=1)
            drop = 26 * (1 - self.worked) * self._bought
            canvas.dot((x + 17, y - 34 - drop), 19, NIGHT, GOLD, 2)
            canvas.art(f"marks/{mark.file}", (x + 17, y - 34 - drop), 36)
        else:
            if self._bought:
                super().draw_card(canvas, card, at)
            with canvas.fading(1 - self.worked):
                y += 420 * self.worked**2 - 130 * self.worked - 6
                cards.draw_face(canvas, card, (x, y), _WIDTH, four_colour, glow=1, dim=0.5)
                canvas.art("icons/overboard", (x, y + 10), 52)

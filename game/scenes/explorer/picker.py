"""The cards of the explorer's spot: typed in, or picked from the deck."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cards
from game.engine.cards import HAND_SIZE, RANKS, Card, Cards, Suit, faces, rank_index, spell
from game.engine.hands import arrange, evaluate
from game.engine.parse import InputError, parse_seen
from game.engine.rules import MAX_DEAD, MAX_SHOWN
from game.engine.spot import Spot
from game.engine.words import hand_name
from game.language import _, ngettext, pgettext
from game.scenes.context import Context
from game.ui.canvas import Canvas, Point, centred
from game.ui.fields import Entry, Field
from game.ui.grid import Cursor, Grid
from game.ui.layout import split
from game.ui.theme import CREAM, GOLD, MUTED, NIGHT, SALMON, SLATE, STEEL, body, heading
from game.ui.widgets import Flat, Hotspot, Look, Widget
from game.views.dead_cards import in_order as by_rank

_PANEL, _DECK = FRect(20, 66, 900, 486), FRect(41, 374, 858, 168)
_CARD, _HAND_AT, _DEALER_AT, _DEALER_ROOM = 92, (330, 178), (760, 178), 270
_HAND, _UP, _COUNT = FRect(80, 260, 500, 38), FRect(640, 260, 160, 38), FRect(804, 260, 76, 38)
_DEAD_MODE, _DEAD = FRect(80, 305, 124, 36), FRect(210, 305, 670, 36)


class Id(Enum):
    SLOT = auto()
    HAND_FIELD = auto()
    UP_FIELD = auto()
    DEAD_FIELD = auto()
    DEAD = auto()
    FEWER = auto()
    MORE = auto()
    DECK = auto()


class Picker:
    def __init__(self, context: Context, spot: Spot) -> None:
        self._context = context
        self._hand, self._up, self._dead = Entry("", 60), Entry("", 48), Entry("", 400)
        self._cursor = Cursor()
        # Which card the deck replaces; with none, it marks dead cards.
        self._slot: int | None = 0
        # Only a Voyage deals a spot with no up card.
        self._fewest = min(1, len(spot.shown))
        self.show(spot)

    def show(self, spot: Spot, in_order: bool = True) -> None:
        self._take(Spot(arrange(spot.hand), spot.shown, by_rank(spot.dead), spot.swap) if in_order else spot)
        for entry, held in ((self._hand, self.spot.hand), (self._up, spot.shown), (self._dead, self.spot.dead)):
            entry.set(spell(held))

    def _take(self, spot: Spot) -> None:
        self.spot = spot
        self.problem: str | None = None
        # The chosen up card may be gone.
        if self._slot is not None and self._slot >= len(self._places()):
            self._slot = 0

    def _edited(self, hand: Cards, shown: Cards, dead: Cards) -> Spot:
        """The spot after an edit. It keeps its record of a swap as long as the cards still agree with it."""
        swap = self.spot.swap
        stands = swap and swap.drawn in hand and swap.out not in hand + shown + dead
        return Spot(hand, shown, dead, swap if stands else None)

    def _places(self) -> list[Point]:
        count = len(self.spot.shown)
        step = min(102, (_DEALER_ROOM - _CARD) / max(1, count - 1))
        return [*cards.row_of(_HAND_AT, 102), *cards.row_of(_DEALER_AT, step, count)]

    def widgets(self) -> Iterator[Widget]:
        shown = len(self.spot.shown)
        for slot, at in enumerate(self._places()):
            up = _("Up card") if shown == 1 else _("Up card {number}", number=slot + 1 - HAND_SIZE)
            yield Hotspot(
                _("Card {number}", number=slot + 1) if slot < HAND_SIZE else up,
                centred(at, _CARD, _CARD * cards.ASPECT),
                partial(setattr, self, "_slot", slot),
                id=(Id.SLOT, slot),
                reading=(*self.spot.hand, *self.spot.shown)[slot].face,
                about=_("The deck replaces this card")
                if slot == self._slot
                else _("The deck replaces this card if you choose it"),
                paint=partial(self._draw_slot, slot),
                radius=8,
            )
        field = partial(Field, changed=self._read, wrong=self.problem is not None)
        example = _("Five cards, such as As Kh Jd 8c 3s")
        yield field(_("Type a hand"), _HAND, id=Id.HAND_FIELD, entry=self._hand, placeholder=example)
        yield field(_("Type an up card"), _UP, id=Id.UP_FIELD, entry=self._up, placeholder=_("Such as 8d"))
        least = _("The dealer can show no fewer.") if shown <= self._fewest else None
        most = _("The dealer shows at most {max_shown} cards.", max_shown=MAX_SHOWN) if shown == MAX_SHOWN else None
        steps = ("−", _("Fewer up cards"), -1, Id.FEWER, least), ("+", _("More up cards"), 1, Id.MORE, most)
        for (sign, name, more, id, why_not), cell in zip(steps, split(_COUNT, 2, 4), strict=True):
            step = partial(self._count, more)
            yield Flat(sign, cell, step, id=id, name=name, tip=name, why_not=why_not, repeats=True, radius=8, size=22)
        marking = self._slot is None
        switch = partial(setattr, self, "_slot", 0 if marking else None)
        yield Flat(_("Dead cards"), _DEAD_MODE, switch, id=Id.DEAD, selected=marking, radius=8)
        yield field(
            _("Type dead cards"),
            _DEAD,
            id=Id.DEAD_FIELD,
            entry=self._dead,
            placeholder=pgettext("no dead cards", "None"),
            size=16,
        )
        yield self._deck()

    @property
    def _fault(self) -> str | None:
        return self._hand.refusal or self._up.refusal or self._dead.refusal or self.problem

    @property
    def words(self) -> str:
        spot = self.spot
        cards, hand, up_cards = faces(spot.hand), hand_name(evaluate(spot.hand)), faces(spot.shown) or _("no up card")
        if self._fault:
            return self._fault
        if spot.dead:
            return ngettext(
                "{cards}, {hand}, against {up_cards}, with {dead} dead.",
                "{cards}, {hand}, against {up_cards}, with {dead} dead.",
                len(spot.dead),
                cards=cards,
                hand=hand,
                up_cards=up_cards,
                dead=faces(spot.dead),
            )
        return _("{cards}, {hand}, against {up_cards}.", cards=cards, hand=hand, up_cards=up_cards)

    def draw(self, canvas: Canvas) -> None:
        spot = self.spot
        canvas.panel(_PANEL)
        canvas.text(
            _("Your hand: {hand}", hand=hand_name(evaluate(spot.hand))),
            (_HAND_AT[0], 90),
            heading(22),
            "centre",
            _HAND.w,
        )
        title = {0: _("No up card"), 1: _("Up card")}.get(len(spot.shown), _("Up cards"))
        canvas.text(title, (_DEALER_AT[0], 90), heading(22), "centre", _DEALER_ROOM)
        if not spot.shown:
            cards.draw_back(canvas, _DEALER_AT, _CARD)
        words = _("Type in the boxes, or choose from the deck to replace the glowing card.")
        if self._slot is None:
            words = _("Choose from the deck the cards that were shown, and that nobody gets.")
        elif spot.swap:
            words = _(
                "This is after swapping the {old_card} for the {new_card}.",
                old_card=spot.swap.out.face,
                new_card=spot.swap.drawn.face,
            )
        problem = self._fault
        style = body(17, SALMON if problem else MUTED)
        canvas.text(problem or words, (_PANEL.centerx, 358), style, "centre", _PANEL.w - 30)

    def _read(self) -> None:
        try:
            typed = parse_seen(self._hand.value, self._up.value, self._dead.value, self._fewest)
        except InputError as error:
            self.problem = str(error)
            return
        self._take(self._edited(typed.hand, typed.shown, typed.dead))

    def _count(self, more: int) -> None:
        spot = self.spot
        shown = (*spot.shown, spot.unseen[0]) if more > 0 else spot.shown[:-1]
        self.show(self._edited(spot.hand, shown, spot.dead), in_order=False)
        self._slot = HAND_SIZE + len(shown) - 1

    def _draw_slot(self, slot: int, canvas: Canvas, rect: FRect, look: Look) -> None:
        card, chosen = (*self.spot.hand, *self.spot.shown)[slot], slot == self._slot
        at = rect.centerx, rect.centery - 3 * look.hovered
        four_colour = self._context.preferences.four_colour
        cards.draw_face(canvas, card, at, _CARD, four_colour, glow=chosen, dim=bool(self.problem))
        if chosen:
            canvas.box(centred((rect.centerx, rect.bottom + 10), 40, 5), GOLD, 2)

    def _deck(self) -> Grid:
        shape, (column, row) = (len(RANKS), len(Suit)), self._cursor.cell
        return Grid(
            pgettext("of cards", "Deck"),
            _DECK,
            self._pick,
            id=Id.DECK,
            reading=Card(RANKS[column], Suit(row)).face,
            paint=self._draw_deck,
            shape=shape,
            cursor=self._cursor,
            sound="flip",
        )

    def _pick(self) -> None:
        column, row = self._cursor.cell
        card, held = Card(RANKS[column], Suit(row)), [*self.spot.hand, *self.spot.shown]
        dead = tuple(other for other in self.spot.dead if other != card)
        if self._slot is not None:
            if card in held:
                held[held.index(card)] = held[self._slot]
            held[self._slot] = card
            self._slot = (self._slot + 1) % len(held)
        elif card in held or len(dead) == MAX_DEAD:
            limit = _("At most {max_dead} cards can be dead.", max_dead=MAX_DEAD)
            self._context.stage.refuse(
                _("The {card} is in play, so it cannot be dead.", card=card.face) if card in held else limit
            )
            return
        elif card not in self.spot.dead:
            dead = by_rank((*dead, card))
        self.show(self._edited(tuple(held[:HAND_SIZE]), tuple(held[HAND_SIZE:]), dead), in_order=False)

    def _draw_deck(self, canvas: Canvas, area: FRect, look: Look) -> None:
        grid, held, seen = self._deck(), (*self.spot.hand, *self.spot.shown), self.spot.seen
        for column, rank in enumerate(RANKS):
            for suit in Suit:
                rect, card = grid.cell_rect((column, suit)).inflate(-5, -5), Card(rank, suit)
                ink = MUTED if card in seen else cards.suit_colour(suit, self._context.preferences.four_colour)
                fill, edge = (SLATE, GOLD) if card in held else (NIGHT, STEEL) if card in seen else (CREAM, None)
                canvas.box(rect, fill, 6, edge, 2)
                canvas.text(rank_index(rank), (rect.centerx - 11, rect.centery), heading(21, ink), "centre")
                canvas.art(cards.suit_art(suit), (rect.centerx + 14, rect.centery), 19, ink)
                if card in seen and card not in held:
                    canvas.art("icons/cross", (rect.right - 5, rect.top + 4), 13, SALMON)

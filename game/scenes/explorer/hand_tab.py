"""Pick or type any hand and up card, and see its odds."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cards
from game.engine.cards import HAND_SIZE, RANKS, Card, Suit, rank_index, spell
from game.engine.hands import arrange, evaluate
from game.engine.parse import InputError, parse_spot
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.engine.words import hand_name, signed
from game.learn.coach import rule_for
from game.scenes.context import Context
from game.strategy.explain import decision_name
from game.strategy.odds import odds
from game.ui.canvas import Canvas, centred
from game.ui.fields import Entry, Field
from game.ui.grid import Cursor, Grid
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, SALMON, SLATE, body, bold, heading
from game.ui.widgets import Hotspot, Look, Widget
from game.views.odds import draw_analysis

_PICKING, _STRIP = FRect(20, 66, 900, 486), FRect(20, 564, 900, 142)
_ODDS, _RULE = FRect(932, 66, 328, 486), FRect(932, 564, 328, 142)
_CARD = 92
_SLOTS = (*cards.row_of((330, 182), 102), (760, 182))
_DECK, _UPS = FRect(41, 356, 858, 180), FRect(41, 606, 858, 86)


class Id(Enum):
    SLOT = auto()
    HAND_FIELD = auto()
    UP_FIELD = auto()
    DECK = auto()
    UP_CARDS = auto()


class HandTab:
    def __init__(self, context: Context, rules: Rules, spot: Spot, ante: int) -> None:
        self._context, self._rules = context, rules
        # Without a maximum payout every Ante is alike, and the figures are in Antes.
        self._ante = 1 if rules.max_payout is None else ante
        self._hand, self._up = Entry("", 60), Entry("", 12)
        self._deck_cursor, self._up_cursor = Cursor(), Cursor()
        self._slot = 0
        self.show(spot)

    def show(self, spot: Spot, in_order: bool = True) -> None:
        self.spot = Spot(arrange(spot.hand), spot.up) if in_order else spot
        self._hand.set(spell(self.spot.hand))
        self._up.set(str(spot.up))
        self._problem: str | None = None

    def widgets(self) -> Iterator[Widget]:
        for slot, at in enumerate(_SLOTS):
            rect, label = (
                centred(at, _CARD, _CARD * cards.ASPECT),
                f"Card {slot + 1}" if slot < HAND_SIZE else "Up card",
            )
            yield Hotspot(
                label,
                rect,
                partial(setattr, self, "_slot", slot),
                id=(Id.SLOT, slot),
                paint=partial(self._draw_slot, slot),
                radius=8,
            )
        wrong = self._problem is not None
        yield Field(
            "Type a hand",
            FRect(80, 266, 500, 40),
            id=Id.HAND_FIELD,
            entry=self._hand,
            changed=self._read,
            placeholder="Five cards, such as As Kh Jd 8c 3s",
            wrong=wrong,
        )
        yield Field(
            "Type an up card",
            FRect(700, 266, 120, 40),
            id=Id.UP_FIELD,
            entry=self._up,
            changed=self._read,
            placeholder="Such as 8d",
            wrong=wrong,
        )
        yield self._deck()
        if not wrong:
            yield self._strip()

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        for rect in (_PICKING, _STRIP, _RULE):
            canvas.panel(rect)
        canvas.text(f"Your hand: {hand_name(evaluate(self.spot.hand))}", (330, 92), heading(22), "centre")
        canvas.text("Up card", (760, 92), heading(22), "centre")
        problem = self._hand.refusal or self._up.refusal or self._problem
        words = problem or "Type in the boxes, or choose from the deck to replace the glowing card."
        canvas.text(words, (_PICKING.centerx, 331), body(17, SALMON if problem else MUTED), "centre", _PICKING.w - 30)
        canvas.text("Against every up card", (_STRIP.x + 22, _STRIP.y + 23), heading(20, AQUA))
        canvas.text(
            "what a Raise is worth, in Antes; a Fold is −1",
            (_STRIP.right - 22, _STRIP.y + 24),
            body(16, MUTED),
            "right",
        )
        canvas.text("Rule of thumb", (_RULE.x + 16, _RULE.y + 23), heading(20, AQUA))
        if self._problem:
            canvas.panel(_ODDS)
            canvas.paragraph(
                "Finish or correct the cards to see their odds.",
                _ODDS.inflate(-60, -60),
                body(19, MUTED),
                "centre",
                True,
            )
            return
        view = SeatView(rules, self.spot, self._ante, can_raise=True)
        unit = "Antes" if self._ante == 1 else f"chips, at an Ante of {self._ante:,}"
        draw_analysis(canvas, view, _ODDS, unit, places=4 if self._ante == 1 else 2)
        canvas.paragraph(rule_for(view), FRect(_RULE.x + 16, _RULE.y + 42, _RULE.w - 32, 92), body(17))

    def _read(self) -> None:
        try:
            self.spot, self._problem = parse_spot(self._hand.value, self._up.value), None
        except InputError as error:
            self._problem = str(error)

    def _draw_slot(self, slot: int, canvas: Canvas, rect: FRect, look: Look) -> None:
        card, chosen = (*self.spot.hand, self.spot.up)[slot], slot == self._slot
        at = rect.centerx, rect.centery - 3 * look.hovered
        cards.draw_face(
            canvas, card, at, _CARD, self._context.preferences.four_colour, glow=chosen, dim=bool(self._problem)
        )
        if chosen:
            canvas.box(centred((rect.centerx, rect.bottom + 10), 40, 5), GOLD, 2)

    def _deck(self) -> Grid:
        return Grid(
            "Deck",
            _DECK,
            self._pick,
            id=Id.DECK,
            paint=self._draw_deck,
            shape=(len(RANKS), len(Suit)),
            cursor=self._deck_cursor,
            sound="flip",
        )

    def _pick(self) -> None:
        column, row = self._deck_cursor.cell
        card, held = Card(RANKS[column], Suit(row)), [*self.spot.hand, self.spot.up]
        if card in held:
            held[held.index(card)] = held[self._slot]
        held[self._slot] = card
        self._slot = (self._slot + 1) % len(_SLOTS)
        self.show(Spot(tuple(held[:HAND_SIZE]), held[-1]), in_order=False)

    def _draw_deck(self, canvas: Canvas, _: FRect, __: Look) -> None:
        grid, held = self._deck(), (*self.spot.hand, self.spot.up)
        for column, rank in enumerate(RANKS):
            for suit in Suit:
                rect, used = grid.cell_rect((column, suit)).inflate(-5, -5), Card(rank, suit) in held
                ink = MUTED if used else cards.suit_colour(suit, self._context.preferences.four_colour)
                canvas.box(rect, SLATE if used else CREAM, 6, GOLD if used else None, 2)
                canvas.text(rank_index(rank), (rect.centerx - 11, rect.centery), heading(21, ink), "centre")
                canvas.art(cards.suit_art(suit), (rect.centerx + 14, rect.centery), 19, ink)

    def _strip(self) -> Grid:
        return Grid(
            "Up cards",
            _UPS,
            self._pick_up,
            id=Id.UP_CARDS,
            paint=self._draw_strip,
            shape=(len(RANKS), 1),
            cursor=self._up_cursor,
            sound="flip",
        )

    def _against(self, rank: int) -> Spot | None:
        """The same hand against a rank, in the up card's suit where that card is free."""
        free = (card for suit in (self.spot.up.suit, *Suit) if (card := Card(rank, suit)) not in self.spot.hand)
        return next((Spot(self.spot.hand, card) for card in free), None)

    def _pick_up(self) -> None:
        if spot := self._against(RANKS[self._up_cursor.cell[0]]):
            self.show(spot, in_order=False)
        else:
            self._context.stage.refuse("You hold all four cards of that rank.")

    def _draw_strip(self, canvas: Canvas, _: FRect, __: Look) -> None:
        grid, rules = self._strip(), self._rules
        for column, rank in enumerate(RANKS):
            rect, spot = grid.cell_rect((column, 0)).inflate(-5, -4), self._against(rank)
            result = odds(rules, spot, self._ante) if spot else None
            raising = result is not None and result.best is Decision.RAISE
            canvas.box(rect, AQUA if raising else SLATE, 8, GOLD if rank == self.spot.up.rank else None, 3)
            ink = INK if raising else CREAM
            canvas.text(
                spot.up.face if spot else rank_index(rank), (rect.centerx, rect.y + 19), heading(20, ink), "centre"
            )
            canvas.text(
                decision_name(rules, result.best) if result else "held",
                (rect.centerx, rect.y + 44),
                bold(17, ink),
                "centre",
            )
            if result:
                worth = signed(result.raise_ev, 3 if abs(result.raise_ev) < 10 else 1)
                canvas.text(worth, (rect.centerx, rect.y + 65), body(15, ink), "centre")

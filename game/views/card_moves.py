"""The single movements of the cards and the dealer, which any table strings together. Times are at normal speed."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain

from game.art.dealer import Grip
from game.art.particles import Shower
from game.engine.cards import Card
from game.engine.hands import HandValue, arrange, evaluate
from game.ui.audio import LADDERS
from game.ui.canvas import Canvas, Point
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.timeline import Script, Timeline, ease_in_out, linear
from game.views.dealer import Dealer
from game.views.hand import CardSprite, CardStyle, Spread, draw_hand

SLIDE, FLIP, SORT, CHIPS, POP, REACH, SWEEP = 0.22, 0.18, 0.2, 0.28, 0.3, 0.14, 0.12
# How wide a card is as it leaves the dealer's hand.
_IN_HAND = 60
_SWEPT = 90


@dataclass
class HandBoard:
    cards: list[CardSprite] = field(default_factory=list)
    # Known once all five cards are face up, and the hand may be named.
    value: HandValue | None = None
    winner: bool = False


@dataclass(eq=False)
class Sweep:
    """The last round's cards, on their way off the table."""

    hands: list[list[CardSprite]]
    gone: float = 0


@dataclass(kw_only=True)
class CardBoard:
    """What every table shows, besides the players' own cards."""

    dealer: HandBoard = field(default_factory=HandBoard)
    sweep: Sweep | None = None
    leaving: list[CardSprite] = field(default_factory=list)
    showers: list[Shower] = field(default_factory=list)
    shake: float = 0

    @property
    def sway(self) -> float:
        return 7 * self.shake * math.sin(self.shake * 26)

    def draw_cards(self, canvas: Canvas, deck: CardStyle) -> None:
        if self.sweep:
            with canvas.fading(1 - self.sweep.gone):
                for sprites in self.sweep.hands:
                    draw_hand(canvas, sprites, deck, -_SWEPT * self.sweep.gone)
        draw_hand(canvas, self.leaving, deck)
        draw_hand(canvas, self.dealer.cards, deck)


class CardMoves:
    def __init__(self, stage: Stage[Scene], timeline: Timeline, board: CardBoard, dealer: Dealer) -> None:
        self.timeline, self.board, self.dealer = timeline, board, dealer
        self._stage = stage
        self.last_cue: str | None = None

    @property
    def calm(self) -> bool:
        return self._stage.preferences.reduced_motion

    def cue(self, sound: str, telling: bool = False) -> None:
        """Plays a sound unless the animation is being skipped. At instant speed only the last `telling` one plays."""
        if not self.timeline.skipping:
            self._stage.audio.play(sound)
        if telling:
            self.last_cue = sound

    def climb(self, ladder: str, step: int) -> None:
        if not self.timeline.skipping:
            self._stage.audio.climb(ladder, step)

    def reach(self, target: Point, grip: Grip, seconds: float = REACH) -> float:
        """The dealer reaches with the nearer hand, while the other rests."""
        dealer, hand = self.dealer, self.dealer.nearer(target)
        dealer.rest(self.timeline, seconds, dealer.right if hand is dealer.left else dealer.left)
        return dealer.reach(self.timeline, hand, target, seconds, grip)

    def rest(self, seconds: float = 0.2) -> float:
        return self.dealer.rest(self.timeline, seconds)

    def clear_away(self, *hands: HandBoard) -> None:
        board = self.board
        sweep = board.sweep = Sweep([hand.cards for hand in (board.dealer, *hands)])

        def fade() -> Script:
            for sprite in chain(*sweep.hands):
                sprite.glow = 0
            yield self.timeline.tween(sweep, SWEEP, linear, gone=1)
            board.sweep = None

        self.timeline.play(fade())

    def deal_card(self, hand: HandBoard, spread: Spread, place: int, card: Card | None) -> None:
        """From the dealer's hand to its place, then over if it is to be seen."""
        start, (x, y) = self.dealer.palm(self.dealer.right), spread.places[place]
        sprite = CardSprite(*start, spread.width, lean=spread.leans[place], size=_IN_HAND / spread.width)
        hand.cards.append(sprite)

        def travel() -> Script:
            self.cue("slide")
            self.timeline.tween(sprite, SLIDE / 2, linear, size=1)
            yield self.timeline.tween(sprite, SLIDE, x=x, y=y)
            if card:
                yield from self.flip(sprite, card)

        self.timeline.play(travel())

    def take_card(self, hand: HandBoard, place: int, to: Point) -> Script:
        """The dealer takes a card off the table."""
        sprite = hand.cards.pop(place)
        self.board.leaving.append(sprite)
        self.cue("slide", telling=True)
        self.reach(to, Grip.PINCH, SLIDE)
        yield self.timeline.tween(sprite, SLIDE, ease_in_out, x=to[0], y=to[1], size=_IN_HAND / sprite.width)
        yield self.timeline.tween(sprite, 0.08, linear, opacity=0)
        self.board.leaving.remove(sprite)

    def flip(self, sprite: CardSprite, card: Card) -> Script:
        sprite.card = card
        self.cue("flip")
        yield self.timeline.tween(sprite, FLIP, ease_in_out, turn=1)

    def sort(self, hand: HandBoard, spread: Spread) -> Script:
        cards = [sprite.card for sprite in hand.cards if sprite.card]
        order = arrange(cards)
        hand.cards = [hand.cards[cards.index(card)] for card in order]
        for sprite, (x, y), lean in zip(hand.cards, spread.places, spread.leans, strict=True):
            sprite.lean = lean
            self.timeline.tween(sprite, SORT, ease_in_out, x=x, y=y)
        yield SORT if list(order) != cards else 0
        hand.value = evaluate(cards)

    def dim_all_but(self, hand: HandBoard, places: Collection[int]) -> None:
        for place, sprite in enumerate(hand.cards):
            if place not in places:
                self.timeline.tween(sprite, 0.2, dim=1, glow=0)

    def pop(self, sprite: CardSprite, glow: float = 1, seconds: float = POP) -> None:
        """A card jumps, and settles a little raised with `glow` left on it."""

        def jump() -> Script:
            height = 0 if self.calm else sprite.width * 0.14
            yield self.timeline.tween(sprite, seconds / 2, glow=1, lift=height)
            yield self.timeline.tween(sprite, seconds / 2, ease_in_out, glow=glow, lift=glow * height / 3)

        self.timeline.play(jump())

    def shower(self, shower: Shower) -> None:
        def fall() -> Script:
            self.board.showers.append(shower)
            yield self.timeline.tween(shower, shower.seconds, linear, elapsed=shower.seconds)
            self.board.showers.remove(shower)

        if not self.calm:
            self.timeline.play(fall())

    def shake(self) -> None:
        if not self.calm:
            self.board.shake = 1
            self.timeline.tween(self.board, 0.45, linear, shake=0)

    def count_up(self, target: object, seconds: float) -> Script:
        """Runs the owner's `counted` from 0 to 1, on rising notes."""
        self.timeline.tween(target, seconds, linear, counted=1)
        ticks = max(1, round(seconds * 12))
        for tick in range(ticks):
            self.climb("count", LADDERS["count"] * tick // ticks)
            yield seconds / ticks
